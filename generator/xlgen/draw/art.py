"""A piece as drawn."""

from typing import NamedTuple

from xlgen.draw.shapes import Box, Circle, Ink, Line, Rect, Shape
from xlgen.model.problems import Problem


class Face(NamedTuple):
    shapes: tuple[Shape, ...]
    ground: Ink | None = None  # the press runs it out into the bleed


class Art(NamedTuple):
    """Items of one size, each with one or two faces."""

    width: float
    height: float
    items: tuple[tuple[Face, ...], ...]
    cuts: tuple[Line, ...] = ()  # where the outline is no rectangle
    folds: tuple[Line, ...] = ()
    whole: tuple[Box, ...] = ()  # what no seam between tiles should cross
    layers: tuple[tuple[str, tuple[Rect | Circle, ...]], ...] = ()  # the outlines of a cutting piece, by name
    warnings: tuple[Problem, ...] = ()  # what could not be drawn as it should be

    @property
    def box(self) -> Box:
        return Box(0, 0, self.width, self.height)


class Page(NamedTuple):
    """Shapes on paper. A page for a shop says where it is cut, and how far the colour runs on."""

    width: float
    height: float
    shapes: tuple[Shape, ...]
    trim: Box | None = None
    bleed: float = 0
