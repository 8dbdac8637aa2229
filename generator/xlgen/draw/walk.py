"""Walks through nested groups, and finds where each shape ends up."""

import cmath
import math
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from xlgen.draw.script import shaping
from xlgen.draw.shapes import PT, Box, Circle, Curves, Group, Line, Outlined, Picture, Shape, Text, box_around

_ASCENT = 0.8  # of a line of text, in ems


class Frame(NamedTuple):
    """A group's coordinates. Its point x + iy lies at `origin + factor * (x + iy)`."""

    origin: complex = 0
    factor: complex = 1
    clip: Box | None = None

    @property
    def scale(self) -> float:
        return abs(self.factor)

    def inside(self, group: Group) -> "Frame":
        origin = self.origin + self.factor * complex(group.x, group.y)
        factor = self.factor * cmath.rect(group.scale, math.radians(group.turn))
        inner = Frame(origin, factor, self.clip)
        if group.clip is None:
            return inner
        clip = group.clip.box if isinstance(group.clip, Circle) else group.clip
        return inner._replace(clip=inner.place(clip))

    def place(self, box: Box) -> Box:
        """Return the bounding box of what shows of a box in these coordinates."""
        corners = [self.origin + self.factor * complex(x, y) for x, y in box.corners]
        placed = box_around([(corner.real, corner.imag) for corner in corners])
        return placed.intersection(self.clip) if self.clip else placed


class Placed(NamedTuple):
    shape: Outlined | Picture | Text
    frame: Frame

    @property
    def box(self) -> Box:
        return self.frame.place(_bounds(self.shape))


def walk(shapes: Iterable[Shape], frame: Frame = Frame()) -> Iterator[Placed]:  # noqa: B008 (it is immutable)
    """Yield every shape that is not a group, in the order of painting."""
    for shape in shapes:
        if isinstance(shape, Group):
            yield from walk(shape.shapes, frame.inside(shape))
        else:
            yield Placed(shape, frame)


def _bounds(shape: Outlined | Picture | Text) -> Box:
    if isinstance(shape, Text):
        em = shape.size * PT
        width = shaping.shape(shape.string, shape.font, shape.context).width
        return Box(shape.x, shape.y - _ASCENT * em, width * em, em)
    if isinstance(shape, Picture):
        return shape.box
    if isinstance(shape, Line):
        box = box_around(shape.points)
    elif isinstance(shape, Curves):
        box = box_around([point for _, points in shape.steps for point in points])
    else:
        box = shape.box
    return box.grown(shape.weight / 2) if shape.stroke else box
