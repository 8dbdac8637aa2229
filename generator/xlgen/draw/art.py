"""The drawn faces of a piece, and the pages that targets lay them out on."""

import math
from typing import NamedTuple

from xlgen.draw.kit import Kit
from xlgen.draw.shapes import PT, Box, Circle, Ink, Line, Rect, Shape
from xlgen.draw.tuckbox import TuckBox
from xlgen.model.problems import Problem

MOST_UNITS = 14_400  # the longest page that PDF readers open, in units of its user space
LONGEST_PAGE = MOST_UNITS * PT


class Face(NamedTuple):
    shapes: tuple[Shape, ...]
    ground: Ink | None = None  # the background colour, which is extended into the bleed


Item = tuple[Face, ...]  # the sides of one card, disc or flat piece, or the pages of a sheet


class Outlines(NamedTuple):
    """One layer of a cutting piece."""

    name: str
    shapes: tuple[Rect | Circle, ...]
    through: bool = False  # whether they are cut right through, and not engraved or pocketed


class Art(NamedTuple):
    """The drawn items of a piece, which all have the same size and number of faces.

    Cuts, folds and `whole` are measured on the first face.
    """

    width: float
    height: float
    items: tuple[Item, ...]
    cuts: tuple[Line, ...] = ()  # the outline, if it is not a rectangle
    folds: tuple[Line, ...] = ()
    whole: tuple[Box, ...] = ()  # areas that no seam between tiles should cross
    layers: tuple[Outlines, ...] = ()  # of a cutting piece
    kit: Kit | None = None  # the parts of a piece to build
    tuck_box: TuckBox | None = None  # set if the piece is the game's box
    warnings: tuple[Problem, ...] = ()  # what could not be drawn as it should be

    @property
    def box(self) -> Box:
        return Box(0, 0, self.width, self.height)

    def runs(self, sets: int) -> list[tuple[Item, ...]]:
        """Split the items into one run for each set."""
        length = len(self.items) // sets
        return [self.items[index * length : (index + 1) * length] for index in range(sets)]


class Page(NamedTuple):
    """Shapes on paper. A page for a shop also has a trim box and a bleed."""

    width: float
    height: float
    shapes: tuple[Shape, ...]
    trim: Box | None = None
    bleed: float = 0
    imposed: bool = False  # the trim holds many cards
    transparent: bool = False  # as a picture, it is transparent where nothing is drawn

    @property
    def unit(self) -> int:
        """The PDF's UserUnit in points, which is more than 1 only for a page that would be too long."""
        return math.ceil(max(self.width, self.height) / LONGEST_PAGE)
