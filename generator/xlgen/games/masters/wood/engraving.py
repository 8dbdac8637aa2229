"""What is engraved: figures, words and lines on the table, and the symbols of the colours."""

from typing import NamedTuple

import shapely
from shapely import LineString, Polygon, affinity
from shapely.geometry.base import BaseGeometry

from xlgen.draw.regions import TOLERANCE, disc, lettered, slab
from xlgen.draw.shapes import PT, Box, Group, Point
from xlgen.draw.style import Style
from xlgen.draw.typesetter import CENTRE, LEFT, RIGHT
from xlgen.games.masters.artwork.lettering import in_each_language, title, underline
from xlgen.games.masters.sight import breaker_line
from xlgen.games.masters.symbols import SYMBOLS
from xlgen.games.masters.wood.plan import WoodPlan
from xlgen.games.masters.words import marks_in_use
from xlgen.games.resources import Resources

_LINE = 0.6  # the width of a guide
_LEAST_LETTERS = 7.0  # points

# In places.
_FIGURE = 0.44
_QUESTION = 0.6
_WORDS = 0.2
_TITLE = 0.5
_CLEAR = 0.15


class Engravings(NamedTuple):
    base: BaseGeometry
    top: BaseGeometry
    lid: BaseGeometry
    has_key: bool


def symbol(name: str, centre: Point, radius: float) -> BaseGeometry:
    """That of a colour, as an area."""
    unit = shapely.union_all([Polygon(outline).buffer(0) for outline in SYMBOLS[name]])
    return affinity.affine_transform(unit, (radius, 0, 0, radius, *centre)).simplify(TOLERANCE)


def guide(region: Polygon) -> BaseGeometry:
    """A line just outside the region, which shows where a part goes."""
    return region.buffer(_LINE, join_style="mitre").difference(region)


def engravings(plan: WoodPlan, resources: Resources) -> Engravings:
    """The key takes the first of three rooms that it fits: beside the tray, beside the hood, or on the lid.

    The title takes the last two, where they are free.
    """
    layout = plan.layout
    wall = plan.wood.thickness
    clear = _CLEAR * layout.unit
    rows = layout.lanes[0].box
    end_right = plan.tray.floor.x - clear if plan.tray.on_table else rows.right
    end = layout.tray._replace(x=rows.x / 2, width=end_right - rows.x / 2)
    corner_left = plan.hood.box.right + wall + clear
    corner = layout.compartment._replace(x=corner_left, width=rows.right - corner_left)
    lid = plan.tray.floor._replace(x=0, y=0).grown(-wall - clear)

    words: dict[Box, BaseGeometry] = {end: Polygon()}
    words |= {room: _heading(plan, resources, room) for room in (corner, lid)}
    has_key = False
    for room in words:
        if key := _peg_key(plan, resources, room):
            words[room] = key
            has_key = True
            break
    top = [_row_numbers(plan, resources), _line(plan, resources), *_stands(plan), words[end], words[corner]]
    return Engravings(_question_marks(plan, resources), shapely.union_all(top), words[lid], has_key)


def _question_marks(plan: WoodPlan, resources: Resources) -> BaseGeometry:
    """On the floor of the code's places, for the codemaker."""
    mark = resources.theme.type.line("?", 0, 0, _letters(_QUESTION * plan.layout.unit, bold=True), CENTRE)
    return lettered(Group((mark,), place.x, place.y, turn=180) for place in plan.layout.code)


def _stands(plan: WoodPlan) -> list[BaseGeometry]:
    """Where the hood and the tray go."""
    hood = plan.hood.box.grown(plan.wood.thickness + _LINE / 2)
    foot = LineString([(hood.x, hood.y), (hood.x, hood.bottom), (hood.right, hood.bottom), (hood.right, hood.y)])
    line = foot.buffer(_LINE / 2, join_style="mitre")
    return [line, guide(slab(plan.tray.floor))] if plan.tray.on_table else [line]


def _heading(plan: WoodPlan, resources: Resources, room: Box) -> BaseGeometry:
    """The title; nothing if it does not fit."""
    words = title(resources, room, _letters(_TITLE * plan.layout.unit))
    return lettered(words.shapes if words else ())


def _peg_key(plan: WoodPlan, resources: Resources, room: Box) -> BaseGeometry | None:
    """Each peg beside what it means; None if the room is too small."""
    marks = marks_in_use(plan.spec)
    line = min(room.height / len(marks), plan.layout.unit)
    radius = min(0.3 * line, 0.07 * room.width)
    if radius <= 0:
        return None
    indent = 2.8 * radius
    keys = [f"masters-key-{mark}" for mark in marks]
    blocks = in_each_language(resources, keys, room.width - indent, 0.8 * line, _letters(_WORDS * plan.layout.unit))
    if blocks is None:
        return None
    regions = []
    for index, (mark, block) in enumerate(zip(marks, blocks, strict=True)):
        y = room.centre[1] + (index - (len(marks) - 1) / 2) * line
        regions.append(_peg_sign(mark, room.x + radius, y, radius))
        regions.append(lettered([block.at(room.x + indent, y - block.height / 2)]))
    return shapely.union_all(regions)


def _peg_sign(mark: str, x: float, y: float, radius: float) -> BaseGeometry:
    whole = disc(x, y, radius)
    if mark == "black":
        return whole
    ring = whole.difference(disc(x, y, 0.85 * radius))
    if mark == "blank":
        return ring
    stroke = LineString([(x - radius, y + radius), (x + radius, y - radius)]).buffer(0.075 * radius)
    return ring.union(stroke.intersection(whole))


def _row_numbers(plan: WoodPlan, resources: Resources) -> BaseGeometry:
    """For each player."""
    look = _letters(_FIGURE * plan.layout.unit, bold=True)
    regions = []
    for number, lane in enumerate(plan.layout.lanes, 1):
        figure = lettered([resources.theme.type.line(str(number), 0, 0, look, CENTRE)])
        if bar := underline(number, look):
            figure = figure.union(slab(bar))
        for x, facing in zip(lane.numbers, (1, -1), strict=True):
            regions.append(affinity.affine_transform(figure, (facing, 0, 0, facing, x, lane.box.centre[1])))
    return shapely.union_all(regions)


def _line(plan: WoodPlan, resources: Resources) -> BaseGeometry:
    """What the codebreaker stays behind: bold in both edges, with its words beside it."""
    layout = plan.layout
    y = breaker_line(layout)
    if y is None:
        return Polygon()
    rows = layout.lanes[0].box
    tab = rows.x / 1.5
    bold = 0.05 * layout.unit
    regions: list[BaseGeometry] = [slab(Box(rows.x, y - _LINE, rows.width, 2 * _LINE))]
    regions += [slab(Box(x, y - bold, tab, 2 * bold)) for x in (rows.x - tab, rows.right)]
    start = y + _CLEAR * layout.unit
    length = rows.bottom - start
    look = _letters(_WORDS * layout.unit)
    for align, x, turn in ((LEFT, rows.x, 90), (RIGHT, rows.right, -90)):  # each is read from its own side
        if length > 0 and (words := in_each_language(resources, ["masters-line"], length, tab, look, align=align)):
            regions.append(lettered([Group(words[0].shapes, x, start + align * length, turn)]))
    return shapely.union_all(regions)


def _letters(size: float, *, bold: bool = False) -> Style:
    """Of `size` mm."""
    return Style(max(size / PT, _LEAST_LETTERS), bold=bold, leading=1.02, least=_LEAST_LETTERS)
