"""Where a part that is too large may be divided: straight seams, clear of its holes and of other layers' seams."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
import shapely

from xlgen.draw.kit import KitPart
from xlgen.draw.regions import polygons
from xlgen.targets.wood.machine import corners

X, Y = 0, 1  # directions, as places in a point

STAGGER = 25.0  # at least, between the seams of two layers
_LEAST_CLEAR = 1.5  # of wood between a seam and a hole
_GOOD_CLEAR = 7.0
_LEAST_SPAN = 30.0
_STEP = 2.0  # between the positions that are tried, besides those midway between two holes

# Costs, in which one more seam outweighs all else.
_SEAM = 1e6
_THIN = 40.0  # for each mm that a seam is nearer a hole than is good
_THROUGH_ENGRAVING = 60.0
_LATE = 0.001  # a gain for each mm, so that a remainder comes last


class SeamGrid(NamedTuple):
    """The seams of a part."""

    xs: tuple[float, ...] = ()
    ys: tuple[float, ...] = ()


class Axis(NamedTuple):
    """The positions where a seam may cross a part in one direction."""

    start: float
    end: float
    positions: np.ndarray
    costs: np.ndarray

    def seams(self, longest: float, *, reach: float, even: bool) -> tuple[float, ...] | None:
        """The fewest that leave no span above `longest`, with the keys that `reach` out of it.

        The spans are about equal, or else as long as can be with one short remainder. None if the holes forbid it.
        """
        if self.end - self.start <= longest:
            return ()
        stops = np.array([self.start, *self.positions, self.end])
        costs = np.array([0, *(self.costs + _SEAM - _LATE * self.positions), 0])
        best = np.full(len(stops), np.inf)
        best[0] = 0
        before = np.zeros(len(stops), int)
        for index in range(1, len(stops)):
            spans = stops[index] - stops[:index]
            is_last = index == len(stops) - 1
            keyed = spans if is_last else spans + reach  # keys point away from the start
            unevenness = spans**2 / longest
            totals = best[:index] + costs[index] + (unevenness if even else -unevenness)
            totals[(keyed > longest) | (spans < max(_LEAST_SPAN, 2 * reach))] = np.inf
            before[index] = totals.round(6).argmin()
            best[index] = totals[before[index]]
        if best[-1] == np.inf:
            return None
        chosen = [before[-1]]
        while before[chosen[-1]]:
            chosen.append(before[chosen[-1]])
        return tuple(stops[chosen[::-1]].tolist())


def axis(part: KitPart, direction: int, *, avoid: Sequence[float]) -> Axis:
    """In the direction X or Y. `avoid` are the seams of the layers that it is glued to."""
    start, end = part.outline.bounds[direction::2]
    sharp = corners(part.outline)
    points = sharp.real if direction == X else sharp.imag  # a seam beside a finger's corner would leave a sliver
    obstacles = np.vstack([_spans(list(part.outline.interiors), direction), np.c_[points, points]])
    midway = (obstacles[:, :1] + obstacles[:, 1]) / 2
    positions = np.unique(np.r_[np.arange(start, end, _STEP), midway.ravel()].round(2))

    clear = _distance(positions, obstacles)
    staggered = _distance(positions, np.c_[avoid, avoid]) >= STAGGER
    engraved = _distance(positions, _spans(polygons(part.engraving) if part.engraving else [], direction)) < 1
    costs = _THIN * np.maximum(0, _GOOD_CLEAR - clear) + _THROUGH_ENGRAVING * engraved
    allowed = (clear >= _LEAST_CLEAR) & staggered & (start < positions) & (positions < end)
    return Axis(start, end, positions[allowed], costs[allowed])


def _spans(regions: Sequence[shapely.Geometry], direction: int) -> np.ndarray:
    """From where to where each reaches in that direction."""
    return np.unique(shapely.bounds(regions).reshape(-1, 4)[:, direction::2].round(3), axis=0)


def _distance(positions: np.ndarray, spans: np.ndarray) -> np.ndarray:
    """From each position to the nearest span; negative inside one."""
    outside = np.maximum(spans[:, :1] - positions, positions - spans[:, 1:])
    nearest: np.ndarray = outside.min(axis=0, initial=np.inf)
    return nearest
