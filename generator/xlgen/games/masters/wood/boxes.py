"""The panels of the lid and the hood, whose edges interlock in fingers.

A wall's y runs down from its upper edge. The top panel has the corners, and the first and last finger of each edge.
"""

from collections.abc import Iterable
from itertools import pairwise
from typing import NamedTuple

import shapely
from shapely import Polygon, affinity

from xlgen.draw.regions import largest
from xlgen.games.masters.sight import Cover

_FINGER = 3.0  # in thicknesses
_USUAL_FINGER = 20.0
_LEAST_FINGER = 4.0
_BITS_IN_A_GAP = 2.5

Run = tuple[float, float]  # along an edge


class Joiner(NamedTuple):
    """Lengths are those inside the box."""

    thickness: float
    kerf: float

    def top(self, width: float, depth: float, *, is_open: bool = False) -> Polygon:
        """The front is at y = 0. An open one has no wall at the far edge."""
        wall = self.thickness
        panel = shapely.box(0, 0, width + 2 * wall, depth + (wall if is_open else 2 * wall))
        across = self._runs(width)[1::2]
        along = self._runs(depth)[1::2]
        gaps = [*self._level(across, 0), *self._upright(along, 0), *self._upright(along, width + wall)]
        return _without(panel, [*gaps, *self._level(across, depth + wall)])

    def wall(self, length: float, height: float, *, is_side: bool) -> Polygon:
        """The front and the back have the first finger of their upright edges, and the sides the second."""
        wall = self.thickness
        panel = shapely.box(0, 0, length + 2 * wall, height + wall)
        upper = [(0, wall), *self._runs(length)[::2], (length + wall, length + 2 * wall)]
        first_gap = 0 if is_side else 1
        ends = self._runs(height)[first_gap::2]
        return _without(panel, [*self._level(upper, 0), *self._upright(ends, 0), *self._upright(ends, length + wall)])

    def wing(self, hood: Cover) -> Polygon:
        """A side of the hood, with the front at x = 0. It slopes down from the end of the roof."""
        wall = self.thickness
        foot = hood.height + wall
        end = hood.box.height + wall
        roof = hood.roof + wall
        panel = Polygon([(0, 0), (roof, 0), (roof, wall), (end, foot - hood.wing_end), (end, foot), (0, foot)])
        upper = [(0, wall), *self._runs(hood.roof)[::2]]
        return _without(panel.buffer(0), [*self._level(upper, 0), *self._upright(self._runs(hood.height)[::2], 0)])

    def _runs(self, length: float) -> list[Run]:
        """An odd number, so that an edge is the same from both ends."""
        least = max(_LEAST_FINGER, _BITS_IN_A_GAP * self.kerf)
        usual = max(_FINGER * self.thickness, _USUAL_FINGER, least)
        count = 1
        if length >= 3 * least:
            count = max(3, 2 * int((length / usual - 1) / 2) + 1)
        starts = [self.thickness + length * index / count for index in range(count)]
        return list(pairwise([*starts, self.thickness + length]))

    def _level(self, runs: Iterable[Run], y: float) -> list[Polygon]:
        return [shapely.box(start, y, end, y + self.thickness) for start, end in runs]

    def _upright(self, runs: Iterable[Run], x: float) -> list[Polygon]:
        return [shapely.box(x, start, x + self.thickness, end) for start, end in runs]


def mirrored(panel: Polygon) -> Polygon:
    return affinity.scale(panel, xfact=-1)


def _without(panel: shapely.Geometry, gaps: Iterable[Polygon]) -> Polygon:
    """On a grid, so that edges which should meet leave no hair of wood between them."""
    rest = shapely.difference(panel, shapely.union_all(list(gaps), grid_size=0.001), grid_size=0.001)
    assert isinstance(rest, Polygon)
    return largest(shapely.set_precision(rest, 0).simplify(0))
