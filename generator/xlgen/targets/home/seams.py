"""Divides a large piece into tiles that take few sheets, with seams that cross little of what should stay whole."""

import math
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from xlgen.draw.shapes import Box
from xlgen.targets.seams import SeamChoices, clearances

OVERLAP = 10.0

SHEET_COST = 25.0
WHOLE_COST = 10_000.0  # of a seam through a word or an icon, which is worth any number of sheets
CIRCLE_COST = 1.0

_CLEARANCE = 0.4  # between a seam and the obstacle that it avoids
_STEP = 10.0  # between the other positions that are tried
_NARROWEST_TILE = 1.5


class Obstacle(NamedTuple):
    box: Box
    cost: float  # of a seam that crosses it


class Tiling(NamedTuple):
    paper: Box
    xs: list[float]  # the seams, and both ends
    ys: list[float]
    damage: float  # the cost of the obstacles that the seams cross

    @property
    def columns(self) -> int:
        return len(self.xs) - 1

    @property
    def tiles(self) -> list[Box]:
        """Return the tiles row by row, without their overlap."""
        return [Box(x, y, right - x, foot - y) for y, foot in pairwise(self.ys) for x, right in pairwise(self.xs)]


def tiling_of(piece: Box, obstacles: Sequence[Obstacle], *, paper: Box, window: Box) -> Tiling:
    """Return the cheapest tiling of a piece, where `window` is the area that one sheet can show."""
    costs = np.array([obstacle.cost for obstacle in obstacles])
    boxes = [obstacle.box for obstacle in obstacles]
    across = np.array([(box.x, box.right) for box in boxes])
    down = np.array([(box.y, box.bottom) for box in boxes])
    columns = _fewest_tiles(piece.width, window.width)
    rows = _fewest_tiles(piece.height, window.height)
    xs, x_damage = _seams(piece.width, window.width, across, costs, strip_cost=SHEET_COST * rows)
    ys, y_damage = _seams(piece.height, window.height, down, costs, strip_cost=SHEET_COST * columns)
    return Tiling(paper, xs, ys, x_damage + y_damage)


def _fewest_tiles(length: float, window: float) -> int:
    return max(1, math.ceil((length - OVERLAP) / (window - OVERLAP)))


def _seams(
    length: float, window: float, spans: np.ndarray, costs: np.ndarray, *, strip_cost: float
) -> tuple[list[float], float]:
    """Return the seams in one direction with both ends, and the cost of the obstacles that they cross."""
    beside_obstacles = spans.reshape(-1, 2).round(4) + np.array([-_CLEARANCE, _CLEARANCE])
    full_tiles = np.arange(0, length, window - OVERLAP)
    positions = np.unique(np.r_[beside_obstacles.ravel(), full_tiles, np.arange(0, length, _STEP)])
    positions = positions[(positions > 0) & (positions < length - OVERLAP)]
    damages = costs @ (clearances(positions, spans) < 0)
    choices = SeamChoices(0, length, positions, damages + strip_cost)
    seams = choices.cheapest(longest=window, overlap=OVERLAP, shortest=_NARROWEST_TILE)
    assert seams is not None, "full tiles always reach the end"
    return [0, *seams, length], float(damages[np.isin(positions, seams)].sum())
