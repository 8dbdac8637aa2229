"""Shapes, measured in mm from the top left corner. They are plain values that can be compared and cached."""

import math
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from xlgen.draw.fonts import Font, Step
from xlgen.draw.script.shaping import Context
from xlgen.model.inks import Ink as Ink
from xlgen.model.papers import INCH

PT = INCH / 72
HAIRLINE = 0.2  # just above the 0.5 pt that shops ask for

Point = tuple[float, float]
Size = tuple[float, float]  # a width and a height

PAPER: Ink = (0, 0, 0, 0)
BLACK: Ink = (0, 0, 0, 100)


class Spot(NamedTuple):
    """A colour with a plate of its own, for lines that are cut or folded and not printed."""

    name: str
    look: Ink
    step: str = ""  # what ISO 19593 calls the job, such as Cutting; such lines get a layer of their own


class Box(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def bottom(self) -> float:
        return self.y + self.height

    @property
    def size(self) -> Size:
        return self.width, self.height

    @property
    def centre(self) -> Point:
        return self.x + self.width / 2, self.y + self.height / 2

    @property
    def corners(self) -> tuple[Point, Point, Point, Point]:
        """The corners, clockwise from the top left."""
        return (self.x, self.y), (self.right, self.y), (self.right, self.bottom), (self.x, self.bottom)

    def moved(self, right: float, down: float) -> "Box":
        return Box(self.x + right, self.y + down, self.width, self.height)

    def contains(self, x: float, y: float) -> bool:
        return self.x <= x <= self.right and self.y <= y <= self.bottom

    def overlaps(self, other: "Box", *, by: float = 0) -> bool:
        """Return whether the boxes overlap by more than `by` in both directions."""
        shared = self.intersection(other)
        return min(shared.width, shared.height) > by

    def grown(self, by: float) -> "Box":
        return Box(self.x - by, self.y - by, self.width + 2 * by, self.height + 2 * by)

    def intersection(self, other: "Box") -> "Box":
        """Return the intersection of the two boxes."""
        x = max(self.x, other.x)
        y = max(self.y, other.y)
        return Box(x, y, min(self.right, other.right) - x, min(self.bottom, other.bottom) - y)


class Rect(NamedTuple):
    box: Box
    fill: Ink | None = None
    stroke: Ink | Spot | None = None
    weight: float = HAIRLINE
    radius: float = 0


class Circle(NamedTuple):
    x: float
    y: float
    radius: float
    fill: Ink | None = None
    stroke: Ink | Spot | None = None
    weight: float = HAIRLINE

    @property
    def box(self) -> Box:
        return square(self.x, self.y, self.radius)


class Line(NamedTuple):
    """Straight lines through the points; a polygon if it has a fill."""

    points: tuple[Point, ...]
    stroke: Ink | Spot | None = None
    weight: float = HAIRLINE
    fill: Ink | None = None
    dash: float = 0

    @property
    def is_closed(self) -> bool:
        return bool(self.fill) or (len(self.points) > 2 and self.points[0] == self.points[-1])


class Curves(NamedTuple):
    """Any outline. Its stroke has round corners."""

    steps: tuple[Step, ...]
    fill: Ink | None = None
    stroke: Ink | None = None
    weight: float = HAIRLINE
    even_odd: bool = False


class Pixels(NamedTuple):
    """A picture's samples, a byte each, row by row from the top."""

    width: int
    height: int
    cmyk: bytes
    rgb: bytes  # the colours that those inks have on paper


class Picture(NamedTuple):
    box: Box
    pixels: Pixels


class Text(NamedTuple):
    """A line or a part of a line, as a Typesetter makes it. The string is in reading order."""

    x: float  # of its left end
    y: float  # of the baseline
    string: str
    font: Font
    size: float  # in points
    ink: Ink
    context: Context = Context()


class Group(NamedTuple):
    """Shapes that are clipped, then scaled, then turned clockwise (in degrees), then moved."""

    shapes: tuple["Shape", ...]
    x: float = 0
    y: float = 0
    turn: float = 0
    scale: float = 1
    clip: Box | Circle | None = None
    shared: bool = False  # stored once in a PDF, however often it is placed; it cannot hold overprint or die lines


Outlined = Rect | Circle | Line | Curves  # a path that is filled or stroked
Shape = Outlined | Picture | Text | Group


class Block(NamedTuple):
    """Shapes that take up some height, for stacking."""

    shapes: tuple[Shape, ...]
    height: float

    def at(self, x: float, y: float) -> Group:
        return Group(self.shapes, x, y)


def stack(blocks: Iterable[Block], gap: float) -> Block:
    """Put the blocks under one another. An empty text takes no room, and no gap either."""
    shapes = []
    y = 0.0
    for block in blocks:
        if block.shapes or block.height:
            shapes.append(block.at(0, y))
            y += block.height + gap
    return Block(tuple(shapes), max(0, y - gap))


def beside(*placed: tuple[float, Block]) -> Block:
    """Put the blocks side by side with their tops level, each at its own x."""
    return Block(tuple(block.at(x, 0) for x, block in placed), max(block.height for _, block in placed))


def rows_of(blocks: Sequence[Block], *, across: int, pitch: float) -> list[Block]:
    """Arrange the blocks in rows of `across`, with `pitch` from one left edge to the next."""
    rows = []
    for start in range(0, len(blocks), across):
        placed = [(place * pitch, block) for place, block in enumerate(blocks[start : start + across])]
        rows.append(beside(*placed))
    return rows


def in_rows(blocks: Sequence[Block], *, across: int, pitch: float, gap: float) -> Block:
    """Arrange the blocks in rows, and stack the rows with a gap between them."""
    return stack(rows_of(blocks, across=across, pitch=pitch), gap)


def square(x: float, y: float, radius: float) -> Box:
    """Return the bounding box of a circle."""
    return Box(x, y, 0, 0).grown(radius)


def box_around(points: Sequence[Point]) -> Box:
    """Return the bounding box of the points."""
    xs = [x for x, _ in points] or [0]
    ys = [y for _, y in points] or [0]
    return Box(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))


def rule(x: float, y: float, length: float, ink: Ink, weight: float = HAIRLINE) -> Line:
    """Return a horizontal line."""
    return Line(((x, y), (x + length, y)), ink, weight)


def arc(x: float, y: float, radius: float, start: float, end: float) -> list[Point]:
    """Return points along a circle. The angles are in degrees, clockwise from three o'clock."""
    steps = max(2, round(abs(end - start) / 5))
    return [polar(x, y, radius, start + (end - start) * step / steps) for step in range(steps + 1)]


def star(points: int, *, outer: float, inner: float) -> list[Point]:
    """Return the corners of a star around the origin, starting at the top."""
    return [polar(0, 0, inner if step % 2 else outer, 180 * step / points - 90) for step in range(2 * points)]


def polar(x: float, y: float, radius: float, angle: float) -> Point:
    """Return the point at that distance from (x, y). The angle is in degrees, clockwise from three o'clock."""
    # Rounding hides the last bit of sin and cos, which differs between machines.
    return round(x + radius * math.cos(math.radians(angle)), 6), round(y + radius * math.sin(math.radians(angle)), 6)
