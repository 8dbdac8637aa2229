"""PDF matrices, and bounding boxes in mm with y pointing up."""

import math
from collections.abc import Iterable
from typing import Any, NamedTuple

Matrix = tuple[float, ...]
IDENTITY: Matrix = (1, 0, 0, 1, 0, 0)


class Extent(NamedTuple):
    left: float
    bottom: float
    right: float
    top: float

    @property
    def width(self) -> float:
        return self.right - self.left

    @property
    def height(self) -> float:
        return self.top - self.bottom

    def grown(self, by: float) -> "Extent":
        return Extent(self.left - by, self.bottom - by, self.right + by, self.top + by)

    def meets(self, other: "Extent") -> bool:
        left, bottom, right, top = self
        return left < other[2] and other[0] < right and bottom < other[3] and other[1] < top

    def holds(self, other: "Extent") -> bool:
        left, bottom, right, top = self
        return left <= other[0] and bottom <= other[1] and other[2] <= right and other[3] <= top

    def within(self, other: "Extent") -> "Extent":
        """Return the intersection of the two boxes."""
        if other.holds(self):
            return self
        if not self.meets(other):
            return NOWHERE
        return Extent(*map(max, self[:2], other[:2]), *map(min, self[2:], other[2:]))

    def joined(self, other: "Extent") -> "Extent":
        return Extent(*map(min, self[:2], other[:2]), *map(max, self[2:], other[2:]))

    def margins(self, inner: "Extent") -> tuple[float, float, float, float]:
        """Return how far this box reaches past `inner` on each side."""
        return inner.left - self.left, inner.bottom - self.bottom, self.right - inner.right, self.top - inner.top


NOWHERE = Extent(math.inf, math.inf, -math.inf, -math.inf)
EVERYWHERE = Extent(-math.inf, -math.inf, math.inf, math.inf)


def floats(operands: Iterable[Any]) -> tuple[float, ...]:
    return tuple(map(float, operands))


def concatenated(first: Matrix, then: Matrix) -> Matrix:
    a, b, c, d, e, f = first
    g, h, i, j, k, m = then
    return a * g + b * i, a * h + b * j, c * g + d * i, c * h + d * j, e * g + f * i + k, e * h + f * j + m


def mapped(matrix: Matrix, x0: float, y0: float, x1: float, y1: float) -> Extent:
    """Transform the rectangle with these opposite corners, and return its bounds."""
    a, b, c, d, e, f = matrix
    x = (x0 + x1) / 2
    y = (y0 + y1) / 2
    middle_x = a * x + c * y + e
    middle_y = b * x + d * y + f
    reach_x = abs(a * (x1 - x)) + abs(c * (y1 - y))
    reach_y = abs(b * (x1 - x)) + abs(d * (y1 - y))
    return Extent(middle_x - reach_x, middle_y - reach_y, middle_x + reach_x, middle_y + reach_y)


def keeps_upright(matrix: Matrix) -> bool:
    a, b, c, d = matrix[:4]
    return abs(b) + abs(c) < 1e-9 or abs(a) + abs(d) < 1e-9


def stretches(matrix: Matrix) -> tuple[float, float]:
    """Return the factors by which the matrix scales lengths along x and along y."""
    return math.hypot(matrix[0], matrix[1]), math.hypot(matrix[2], matrix[3])
