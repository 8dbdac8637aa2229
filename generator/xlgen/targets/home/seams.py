"""Where a large piece is parted into tiles."""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from xlgen.draw.art import Art
from xlgen.draw.shapes import Box

OVERLAP = 10.0
_CLEARANCES = (1, 0.01)  # between a seam and what it avoids, best first
_NARROWEST = 1.5  # tile

Span = tuple[float, float]


class Tiling(NamedTuple):
    paper: Box
    xs: list[float]  # the seams, and both ends
    ys: list[float]

    @property
    def columns(self) -> int:
        return len(self.xs) - 1

    @property
    def tiles(self) -> list[Box]:
        """Row by row, without their overlap."""
        return [Box(x, y, right - x, foot - y) for y, foot in pairwise(self.ys) for x, right in pairwise(self.xs)]


def tiling_of(art: Art, paper: Box, window: Box) -> Tiling:
    """`window` is what one sheet can show."""
    xs = _seams(art.width, window.width, [(box.x, box.right) for box in art.whole])
    ys = _seams(art.height, window.height, [(box.y, box.bottom) for box in art.whole])
    return Tiling(paper, xs, ys)


def _seams(length: float, window: float, whole: Sequence[Span]) -> list[float]:
    """Go as far as a sheet reaches, then back to the nearest gap. What no sheet can hold has to be crossed."""
    spans = [(start, end) for start, end in set(whole) if end - start <= window]

    def widest_crossed(place: float) -> float:
        return max((end - start for start, end in spans if start < place < end), default=0)

    seams = [0.0]
    while length - seams[-1] > window:
        reach = seams[-1] + window - OVERLAP
        places = [reach, *(start - clearance for start, _ in spans for clearance in _CLEARANCES)]
        farthest_first = sorted((place for place in places if seams[-1] + _NARROWEST < place <= reach), reverse=True)
        seams.append(min(farthest_first, key=widest_crossed))
    return [*seams, length]
