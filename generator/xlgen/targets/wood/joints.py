"""Cuts a part along its seams, with keys like those of a jigsaw, which hold a joint shut and suit a router's bit."""

from collections.abc import Iterator
from itertools import pairwise, product
from typing import NamedTuple

import numpy as np
import shapely
from shapely import Polygon, affinity
from shapely.geometry.base import BaseGeometry

from xlgen.draw.kit import KitPart
from xlgen.draw.regions import disc, largest, polygons, quarter_steps
from xlgen.draw.shapes import Box

X, Y = 0, 1  # directions, as indices into a point

# The shape of a key, in radii of its head.
_HEAD = 1.2  # from the seam to the middle of the head
_FILLET = 0.4  # at the neck
_FOOT = 1.15  # half of the key's width on the seam
_FROM_CROSSING = 3.7  # so that the keys of two seams keep apart

_RADII = (8.0, 6.0, 4.5, 3.0)
_LEAST_RADIUS = 1.3  # in kerfs: the bit must get into the fillet
_WEB = 2.5  # mm of wood round a key
_KEY_PITCH = 130.0
_LEAST_FOR_TWO = 90.0  # a seam of that length gets two keys, so that it cannot pivot
_STEP = 1.0
_DETOUR = 60.0  # how far a key moves to avoid an engraving

Cell = tuple[int, int]  # a column and a row of the grid


class SeamGrid(NamedTuple):
    """The positions of a part's seams."""

    xs: tuple[float, ...] = ()
    ys: tuple[float, ...] = ()

    def crosses(self, box: Box) -> bool:
        return any(box.x < x < box.right for x in self.xs) or any(box.y < y < box.bottom for y in self.ys)


class _Seam(NamedTuple):
    """The stretch of a seam between two cells."""

    direction: int  # in which its keys point: X or Y
    position: float
    start: float
    end: float
    with_keys: Cell
    with_sockets: Cell

    def points(self, along: np.ndarray, *, beyond: float) -> np.ndarray:
        pairs = np.c_[np.full_like(along, self.position + beyond), along]
        return np.asarray(shapely.points(pairs[:, ::-1] if self.direction == Y else pairs))


def _key_radii(kerf: float) -> list[float]:
    """Return the sizes of key to try, largest first."""
    least = _LEAST_RADIUS * kerf
    return [radius for radius in _RADII if radius >= least] or [least]


def key_reach(kerf: float) -> float:
    """Return how far the largest key stands out of its tile."""
    return (_HEAD + 1) * _key_radii(kerf)[0]


def cut_apart(part: KitPart, grid: SeamGrid, kerf: float) -> list[Polygon] | None:
    """Return the tiles row by row, or None if the part needs keys and a seam has no room for one."""
    left, top, right, bottom = part.outline.bounds
    xs = [left, *grid.xs, right]
    ys = [top, *grid.ys, bottom]
    cells: dict[Cell, BaseGeometry] = {
        (column, row): shapely.box(x, y, next_x, next_y)
        for (row, (y, next_y)), (column, (x, next_x)) in product(enumerate(pairwise(ys)), enumerate(pairwise(xs)))
    }
    finder = _KeyFinder(part, grid)
    for seam in _seams(xs, ys):
        keys = finder.keys(seam, _key_radii(kerf))
        if keys.is_empty and part.needs_keys:
            return None
        cells[seam.with_keys] = shapely.union(cells[seam.with_keys], keys)
        cells[seam.with_sockets] = shapely.difference(cells[seam.with_sockets], keys)
    tiles = [polygons(part.outline.intersection(cell)) for cell in cells.values()]
    if part.needs_keys and any(len(pieces) != 1 for pieces in tiles):
        return None
    return [piece for pieces in tiles for piece in pieces]


def _seams(xs: list[float], ys: list[float]) -> Iterator[_Seam]:
    for column, row in product(range(len(xs) - 1), range(len(ys) - 1)):
        if column:
            yield _Seam(X, xs[column], ys[row], ys[row + 1], (column - 1, row), (column, row))
        if row:
            yield _Seam(Y, ys[row], xs[column], xs[column + 1], (column, row - 1), (column, row))


class _KeyFinder:
    """Finds room for keys on a part's seams, clear of its edges and holes and, where possible, of its engraving."""

    def __init__(self, part: KitPart, grid: SeamGrid) -> None:
        self.grid = grid
        self.outline = part.outline
        self.edges = part.outline.boundary
        self.engraving = part.engraving or Polygon()
        self.words = shapely.union_all(shapely.convex_hull(part.words))
        shapely.prepare([self.outline, self.edges, self.engraving, self.words])

    def keys(self, seam: _Seam, radii: list[float]) -> BaseGeometry:
        """Spread keys along the seam. Each stretch gets the largest key that has room, near its middle."""
        length = seam.end - seam.start
        count = max(2, round(length / _KEY_PITCH)) if length >= _LEAST_FOR_TWO else 1
        taken: list[float] = []
        keys = []
        for start, end in pairwise(np.linspace(seam.start, seam.end, count + 1)):
            along = np.arange(start, end, _STEP)
            for other in taken:
                along = along[abs(along - other) > _FROM_CROSSING * radii[0]]
            for radius, spares_words in [(radius, spares) for spares in (True, False) for radius in radii]:
                free = self._free(seam, along, radius, spares_words=spares_words)
                if len(free):
                    cuts_engraving = shapely.dwithin(self.engraving, seam.points(free, beyond=_HEAD * radius), radius)
                    costs = abs(free - (start + end) / 2) + _DETOUR * cuts_engraving
                    best = free[costs.argmin()]
                    taken.append(best)
                    keys.append(_placed(_key(radius), seam, best))
                    break
        return shapely.union_all(keys)

    def _free(self, seam: _Seam, along: np.ndarray, radius: float, *, spares_words: bool) -> np.ndarray:
        """Return those positions along the seam where a key of this radius has room."""
        crossings = self.grid.ys if seam.direction == X else self.grid.xs
        for crossing in crossings:
            along = along[abs(along - crossing) > _FROM_CROSSING * radius + _WEB]
        for beyond, size in ((_HEAD, 1), (0, _FOOT)):
            middles = seam.points(along, beyond=beyond * radius)
            crowded = shapely.dwithin(self.edges, middles, size * radius + _WEB)
            if spares_words:
                crowded |= shapely.dwithin(self.words, middles, size * radius + _WEB / 2)
            along = along[shapely.contains(self.outline, middles) & ~crowded]
        return along


def _key(radius: float) -> Polygon:
    """Return a key that points to the right from a seam at x = 0."""
    fillet = _FILLET * radius
    steps = quarter_steps(radius)
    body = disc(_HEAD * radius, 0, radius).union(shapely.box(-radius, -3 * radius, 0, 3 * radius))
    rounded = body.buffer(fillet, quad_segs=steps).buffer(-fillet, quad_segs=steps)
    return largest(rounded.intersection(shapely.box(-fillet, -_FOOT * radius, 3 * radius, _FOOT * radius)))


def _placed(key: Polygon, seam: _Seam, along: float) -> Polygon:
    if seam.direction == Y:
        return affinity.affine_transform(key, (0, 1, 1, 0, along, seam.position))
    return affinity.translate(key, seam.position, along)
