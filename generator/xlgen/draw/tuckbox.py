"""What a game and a target tell each other about a tuck box. All sizes are in mm."""

from collections.abc import Iterable
from itertools import pairwise
from typing import NamedTuple

from xlgen.draw.shapes import Box, Shape, Size
from xlgen.model.papers import INCH
from xlgen.spec.shop import ShopBox


class Measures(NamedTuple):
    width: float
    height: float
    depth: float

    def __str__(self) -> str:
        return " × ".join(f"{round(side, 1):g}" for side in self) + " mm"

    def widest_first(self) -> "Measures":
        """Turn a stack that is deeper than it is wide, since one tuck cannot hold a lid longer than its hinge."""
        return Measures(max(self.width, self.depth), self.height, min(self.width, self.depth))


class Walls(NamedTuple):
    """The four walls of a box that lies flat."""

    front: Box  # carries the lid
    back: Box  # has the thumb notch
    spine: Box  # the side between the front and the back
    end: Box  # the other side
    hinge: float = 0  # how far below the front's top a further crease crosses it

    @property
    def lid(self) -> Box:
        return Box(self.front.x, self.front.y - self.spine.width, self.front.width, self.spine.width)


class BoxTemplate(NamedTuple):
    """The page on which a shop wants the artwork for one size of box."""

    cards: int  # how many cards the box holds, according to the shop
    size: Size
    walls: Walls


class TuckBox(NamedTuple):
    """The facts that an order needs about a game's box."""

    cards: int  # the deck and the rule cards
    inside: Measures  # the least inner size by which to choose a shop's box
    outside: Measures  # the finished size of our own box
    template: BoxTemplate | None = None  # the smallest of the shop's templates that holds the cards
    faces: tuple[tuple[Shape, ...], ...] = ()  # the artwork in that template, for each set


def box_templates(boxes: Iterable[ShopBox], dpi: int | None) -> tuple[BoxTemplate, ...]:
    """Convert the templates of a preset, which are in pixels if the preset has a `dpi`."""
    return tuple(_template(box, unit=INCH / dpi if dpi else 1) for box in boxes)


def _template(box: ShopBox, *, unit: float) -> BoxTemplate:
    width, height = (unit * side for side in box.size)
    top, bottom = (unit * y for y in box.y)
    walls = [Box(unit * left, top, unit * (right - left), bottom - top) for left, right in pairwise(box.x)]
    if walls[0].width < walls[1].width:
        end, left, spine, right = walls
    else:
        left, spine, right, end = walls
    front, back = (left, right) if box.lid == "left" else (right, left)
    return BoxTemplate(box.cards, (width, height), Walls(front, back, spine, end, unit * box.hinge))
