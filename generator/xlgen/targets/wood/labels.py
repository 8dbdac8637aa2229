"""Where a tile's label is engraved: on a face that will be hidden, or else on the waste next to it."""

from functools import lru_cache

from shapely import Polygon, affinity
from shapely.geometry.base import BaseGeometry

from xlgen.draw.regions import extent, lettered, widest_circle
from xlgen.draw.shapes import PT
from xlgen.draw.style import Style
from xlgen.draw.typesetter import CAP, CENTRE, Typesetter

LABEL_STRIP = 5.0  # beside a tile that has no other room for its label
_HEIGHTS = (6.0, 4.0, 2.5)  # of the capitals
_CLEAR = 0.5
_COARSE = 0.2  # a label needs no finer outline to find its room


def label_within(text: str, region: BaseGeometry, typesetter: Typesetter) -> BaseGeometry | None:
    """As large as there is room for, in the widest place."""
    if not region.area:
        return None
    room = widest_circle(region.simplify(_COARSE), _COARSE)
    for height in _HEIGHTS:
        label = affinity.translate(_letters(text, height, typesetter), room.x, room.y)
        if region.contains(label.envelope.buffer(_CLEAR)):
            return label
    return None


def label_on_waste(text: str, cut_away: Polygon, typesetter: Typesetter) -> BaseGeometry:
    """In a hole or a corner of the tile's own rectangle, or else below it. `cut_away` is the tile with its kerf."""
    label = label_within(text, cut_away.envelope.difference(cut_away), typesetter)
    if label:
        return label
    box = extent(cut_away)
    return affinity.translate(_letters(text, _HEIGHTS[-1], typesetter), box.centre[0], box.bottom + LABEL_STRIP / 2)


@lru_cache
def _letters(text: str, height: float, typesetter: Typesetter) -> BaseGeometry:
    """Round the origin."""
    return lettered([typesetter.line(text, 0, 0, Style(height / CAP / PT, bold=True), CENTRE)])
