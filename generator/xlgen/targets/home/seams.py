"""Where a large piece is parted into tiles: on few sheets, and through little of what should stay whole."""

import math
from collections import defaultdict
from collections.abc import Iterable, Sequence
from itertools import pairwise
from typing import NamedTuple

from xlgen.draw.shapes import Box

OVERLAP = 10.0

# Costs. That of crossing a thing is its weight times the side of a square of its area, in mm.
SHEET_COST = 25.0
WHOLE_WEIGHT = 5.0
TEXT_WEIGHT = 1.0

_CLEAR = 0.4  # between a seam and what it avoids
_STRIDE = 10.0  # between the other places that are tried
_NARROWEST = 1.5  # tile
_ROUNDING = 1e-9

_Span = tuple[float, float, float]  # the start, the end and the cost of an obstacle
_Way = tuple[float, list[float]]  # the cost of some seams, and their places


class Obstacle(NamedTuple):
    box: Box
    weight: float

    @property
    def cost(self) -> float:
        return self.weight * math.sqrt(abs(self.box.width * self.box.height))


class Tiling(NamedTuple):
    paper: Box
    xs: list[float]  # the seams, and both ends
    ys: list[float]
    damage: float  # the cost of all that they cross

    @property
    def columns(self) -> int:
        return len(self.xs) - 1

    @property
    def tiles(self) -> list[Box]:
        """Row by row, without their overlap."""
        return [Box(x, y, right - x, foot - y) for y, foot in pairwise(self.ys) for x, right in pairwise(self.xs)]


def tiling_of(piece: Box, obstacles: Sequence[Obstacle], *, paper: Box, window: Box) -> Tiling:
    """`window` is what one sheet can show."""
    across = _Axis(piece.width, window.width, _merged((one.box.x, one.box.right, one.cost) for one in obstacles))
    down = _Axis(piece.height, window.height, _merged((one.box.y, one.box.bottom, one.cost) for one in obstacles))
    xs = across.seams(strip_cost=SHEET_COST * down.fewest_tiles)
    ys = down.seams(strip_cost=SHEET_COST * across.fewest_tiles)
    damage = sum(map(across.damage, xs[1:-1])) + sum(map(down.damage, ys[1:-1]))
    return Tiling(paper, xs, ys, damage)


def _merged(spans: Iterable[_Span]) -> list[_Span]:
    """Things in a row have the same span, and count as one."""
    costs: defaultdict[tuple[float, float], float] = defaultdict(float)
    for start, end, cost in spans:
        costs[round(start, 4), round(end, 4)] += cost
    return [(start, end, cost) for (start, end), cost in costs.items()]


class _Axis(NamedTuple):
    length: float
    window: float
    spans: list[_Span]

    @property
    def step(self) -> float:
        """The longest tile, but for the last, which needs no overlap."""
        return self.window - OVERLAP

    @property
    def fewest_tiles(self) -> int:
        return max(1, math.ceil((self.length - OVERLAP) / self.step))

    def damage(self, place: float) -> float:
        return sum(cost for start, end, cost in self.spans if start < place < end)

    def seams(self, *, strip_cost: float) -> list[float]:
        """The cheapest way from end to end over the places worth trying. Of equal ways, early tiles are the longest."""
        ways = {0.0: (0.0, [0.0])}  # to each place: the cost and the seams
        for place in self._places():
            if way := _cheapest(ways, earliest=place - self.step, latest=place - _NARROWEST):
                cost, seams = way
                ways[place] = cost + strip_cost + self.damage(place), [*seams, place]
        way = _cheapest(ways, earliest=self.length - self.window, latest=self.length)
        assert way, "whole steps always reach the end"
        return [*way[1], self.length]

    def _places(self) -> list[float]:
        places = {stride * count for stride in (self.step, _STRIDE) for count in range(int(self.length / stride) + 1)}
        places |= {start - _CLEAR for start, _, _ in self.spans}
        places |= {end + _CLEAR for _, end, _ in self.spans}
        return sorted(place for place in places if 0 < place < self.length - OVERLAP)


def _cheapest(ways: dict[float, _Way], *, earliest: float, latest: float) -> _Way | None:
    best = None
    for place in reversed(ways):
        if place < earliest - _ROUNDING:
            break
        if place <= latest and (best is None or ways[place][0] < best[0] - _ROUNDING):
            best = ways[place]
    return best
