"""The panels of the lid and the hood, whose edges interlock in fingers.

A wall's y runs down from its upper edge. The top panel has the corners, and the first and last finger of each edge.
"""

from collections.abc import Iterable
from itertools import pairwise
from typing import NamedTuple

import shapely
from shapely import LineString, Polygon
from shapely.ops import substring

from xlgen.draw.regions import largest
from xlgen.draw.shapes import Point

_FINGER = 3.0  # the usual length of a finger, in thicknesses
_USUAL_FINGER = 20.0  # mm, for thin wood
_LEAST_FINGER = 4.0  # mm, for a short edge
_BITS_IN_A_GAP = 2.5  # the narrowest gap between fingers, in widths of the router's bit

_OVERLAP = 0.01  # mm by which a slanted finger reaches into its panel, so that rounding cannot part them

Run = tuple[float, float]  # the start and the end of a finger or a gap


class Joiner(NamedTuple):
    """Makes the panels of a box from its inside measures."""

    thickness: float
    kerf: float

    def top(self, width: float, depth: float) -> Polygon:
        wall = self.thickness
        panel = shapely.box(0, 0, width + 2 * wall, depth + 2 * wall)
        across = self._runs(width)[1::2]
        along = self._runs(depth)[1::2]
        gaps = [*self._horizontal_gaps(across, 0), *self._horizontal_gaps(across, depth + wall)]
        return _without(panel, [*gaps, *self._vertical_gaps(along, 0), *self._vertical_gaps(along, width + wall)])

    def span(self, width: float, length: float) -> Polygon:
        """Return a panel that joins two sides, and has plain edges otherwise."""
        wall = self.thickness
        panel = shapely.box(0, wall, width + 2 * wall, wall + length)
        ends = self._runs(length)[1::2]
        return _without(panel, [*self._vertical_gaps(ends, 0), *self._vertical_gaps(ends, width + wall)])

    def side(self, *corners: Point, joined: int) -> Polygon:
        """Return a side with these clockwise corners. Its first `joined` edges have fingers, each for a span."""
        parts: list[shapely.Geometry] = [Polygon(corners)]
        for edge in map(LineString, pairwise(corners[: joined + 1])):
            for start, end in self._runs(edge.length)[1::2]:
                root = substring(edge, start - self.thickness, end - self.thickness)
                finger = root.buffer(-self.thickness, single_sided=True)
                parts.append(finger.union(root.buffer(_OVERLAP, cap_style="flat")))
        return _without(shapely.union_all(parts), [])

    def wall(self, length: float, height: float, *, is_side: bool) -> Polygon:
        """Return a wall. A side has the second finger of its upright edges."""
        wall = self.thickness
        panel = shapely.box(0, 0, length + 2 * wall, height + wall)
        upper = [(0, wall), *self._runs(length)[::2], (length + wall, length + 2 * wall)]
        first_gap = 0 if is_side else 1
        ends = self._runs(height)[first_gap::2]
        return _without(
            panel,
            [
                *self._horizontal_gaps(upper, 0),
                *self._vertical_gaps(ends, 0),
                *self._vertical_gaps(ends, length + wall),
            ],
        )

    def _runs(self, length: float) -> list[Run]:
        """Divide an edge into an odd number of fingers and gaps, so that it is the same from both ends."""
        least = max(_LEAST_FINGER, _BITS_IN_A_GAP * self.kerf)
        usual = max(_FINGER * self.thickness, _USUAL_FINGER, least)
        count = 1
        if length >= 3 * least:
            count = max(3, 2 * int((length / usual - 1) / 2) + 1)
        starts = [self.thickness + length * index / count for index in range(count)]
        return list(pairwise([*starts, self.thickness + length]))

    def _horizontal_gaps(self, runs: Iterable[Run], y: float) -> list[Polygon]:
        return [shapely.box(start, y, end, y + self.thickness) for start, end in runs]

    def _vertical_gaps(self, runs: Iterable[Run], x: float) -> list[Polygon]:
        return [shapely.box(x, start, x + self.thickness, end) for start, end in runs]


def _without(panel: shapely.Geometry, gaps: Iterable[Polygon]) -> Polygon:
    """Cut the gaps out, snapping to a grid so that edges which should meet leave no hair of wood."""
    rest = shapely.difference(panel, shapely.union_all([Polygon(), *gaps], grid_size=0.001), grid_size=0.001)
    assert isinstance(rest, Polygon)
    return largest(shapely.set_precision(rest, 0).simplify(0))
