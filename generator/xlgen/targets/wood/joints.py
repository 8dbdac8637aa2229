"""Divides a part along its seams, with keys like those of a jigsaw: they pull a joint shut, and a bit can cut them."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import pairwise, product
from typing import NamedTuple

import numpy as np
import shapely
from shapely import Polygon, affinity
from shapely.geometry.base import BaseGeometry

from xlgen.draw.kit import KitPart
from xlgen.draw.regions import disc, largest, polygons, quarter_steps
from xlgen.targets.wood.seams import SeamGrid, X, Y

# In radii of a key's head.
_HEAD = 1.2  # from the seam to its middle
_FILLET = 0.4  # at its neck
_FOOT = 1.15  # half its width on the seam
_FROM_CROSSING = 3.7  # so that the keys of two seams keep apart

_RADII = (8.0, 6.0, 4.5, 3.0)
_LEAST_RADIUS = 1.3  # in kerfs: the bit must get into the fillet
_WEB = 2.5  # of wood round a key
_KEY_PITCH = 130.0
_LEAST_FOR_TWO = 90.0  # a seam of that length gets two keys, so that it cannot pivot
_STEP = 1.0
_NEAR_ENGRAVING = 60.0  # mm that a key would rather move than cut through an engraving

Cell = tuple[int, int]  # a column and a row of the grid


class _Seam(NamedTuple):
    """Between two cells."""

    direction: int  # in which its keys point: X or Y
    position: float
    start: float
    end: float
    giver: Cell
    taker: Cell

    def points(self, along: np.ndarray, *, beyond: float) -> np.ndarray:
        pairs = np.c_[np.full_like(along, self.position + beyond), along]
        return np.asarray(shapely.points(pairs[:, ::-1] if self.direction == Y else pairs))


def key_radii(kerf: float) -> list[float]:
    """The sizes to try, largest first."""
    least = _LEAST_RADIUS * kerf
    return [radius for radius in _RADII if radius >= least] or [least]


def key_reach(kerf: float) -> float:
    """How far a key stands out of its part, at most."""
    return (_HEAD + 1) * key_radii(kerf)[0]


def divided(part: KitPart, grid: SeamGrid, kerf: float) -> list[Polygon] | None:
    """Row by row. None if a seam has no room for a key, or a cell would fall apart."""
    left, top, right, bottom = part.outline.bounds
    xs = [left, *grid.xs, right]
    ys = [top, *grid.ys, bottom]
    cells: dict[Cell, BaseGeometry] = {
        (column, row): shapely.box(x, y, next_x, next_y)
        for (row, (y, next_y)), (column, (x, next_x)) in product(enumerate(pairwise(ys)), enumerate(pairwise(xs)))
    }
    finder = _KeyFinder(part, grid)
    for seam in _seams(xs, ys):
        keys = finder.keys(seam, key_radii(kerf))
        if keys.is_empty:
            return None
        cells[seam.giver] = shapely.union(cells[seam.giver], keys)
        cells[seam.taker] = shapely.difference(cells[seam.taker], keys)
    tiles = [polygons(part.outline.intersection(cell)) for cell in cells.values()]
    return [tile for (tile,) in tiles] if all(len(tile) == 1 for tile in tiles) else None


def _seams(xs: list[float], ys: list[float]) -> Iterator[_Seam]:
    for column, row in product(range(len(xs) - 1), range(len(ys) - 1)):
        if column:
            yield _Seam(X, xs[column], ys[row], ys[row + 1], giver=(column - 1, row), taker=(column, row))
        if row:
            yield _Seam(Y, ys[row], xs[column], xs[column + 1], giver=(column, row - 1), taker=(column, row))


class _KeyFinder:
    def __init__(self, part: KitPart, grid: SeamGrid) -> None:
        self.grid = grid
        self.outline = part.outline
        self.edges = part.outline.boundary
        self.engraving = part.engraving or Polygon()
        shapely.prepare([self.outline, self.edges, self.engraving])

    def keys(self, seam: _Seam, radii: list[float]) -> BaseGeometry:
        """Spread along the seam: in each stretch, the largest that has room, as near its middle as can be."""
        length = seam.end - seam.start
        count = max(2, round(length / _KEY_PITCH)) if length >= _LEAST_FOR_TWO else 1
        taken: list[float] = []
        keys = []
        for start, end in pairwise(np.linspace(seam.start, seam.end, count + 1)):
            along = np.arange(start, end, _STEP)
            for other in taken:
                along = along[abs(along - other) > _FROM_CROSSING * radii[0]]
            for radius in radii:
                free = self._free(seam, along, radius)
                if len(free):
                    spoils = shapely.dwithin(self.engraving, seam.points(free, beyond=_HEAD * radius), radius)
                    costs = abs(free - (start + end) / 2) + _NEAR_ENGRAVING * spoils
                    best = free[costs.argmin()]
                    taken.append(best)
                    keys.append(_placed(_key(radius), seam, best))
                    break
        return shapely.union_all(keys)

    def _free(self, seam: _Seam, along: np.ndarray, radius: float) -> np.ndarray:
        crossings = self.grid.ys if seam.direction == X else self.grid.xs
        for crossing in crossings:
            along = along[abs(along - crossing) > _FROM_CROSSING * radius + _WEB]
        for beyond, size in ((_HEAD, 1), (0, _FOOT)):
            middles = seam.points(along, beyond=beyond * radius)
            crowded = shapely.dwithin(self.edges, middles, size * radius + _WEB)
            along = along[shapely.contains(self.outline, middles) & ~crowded]
        return along


@lru_cache
def _key(radius: float) -> Polygon:
    """On a seam at x = 0, pointing right, with a root in its own part."""
    fillet = _FILLET * radius
    steps = quarter_steps(radius)
    body = disc(_HEAD * radius, 0, radius).union(shapely.box(-radius, -3 * radius, 0, 3 * radius))
    rounded = body.buffer(fillet, quad_segs=steps).buffer(-fillet, quad_segs=steps)
    return largest(rounded.intersection(shapely.box(-fillet, -_FOOT * radius, 3 * radius, _FOOT * radius)))


def _placed(key: Polygon, seam: _Seam, along: float) -> Polygon:
    if seam.direction == Y:
        return affinity.affine_transform(key, (0, 1, 1, 0, along, seam.position))
    return affinity.translate(key, seam.position, along)
