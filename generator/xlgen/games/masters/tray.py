"""The tray, which has one field for the pawns, unsorted, and one for the pegs."""

import math
from typing import NamedTuple

from xlgen.draw.shapes import Box
from xlgen.games.masters.spec import Masters

STABLE_STACK = 2.0  # a loose stack stands until it is this many times as high as it is wide
SMALLEST_HANDY_PEG = 10.0  # mm; a pencil is offered in place of smaller printed pegs
_PEG_BOARD = 4.0  # mm; thinner pegs are hard to pick up


class Discs(NamedTuple):
    """All the pawns, or all the pegs."""

    number: int
    diameter: float
    thickness: float

    @property
    def per_stack(self) -> int:
        """Return how many make the highest stable stack."""
        return max(1, times_in(STABLE_STACK * self.diameter, self.thickness))

    @property
    def fewest_stacks(self) -> int:
        return math.ceil(self.number / self.per_stack)

    def stacks_in(self, field: Box) -> int:
        """Return how many stacks can stand side by side in a field."""
        return times_in(field.width, self.diameter) * times_in(field.height, self.diameter)

    def fit_in(self, field: Box) -> bool:
        return self.fewest_stacks <= self.stacks_in(field)

    def height_in(self, field: Box) -> float:
        """Return the height of the highest stack when the discs are spread evenly over a field that they fit."""
        return math.ceil(self.number / self.stacks_in(field)) * self.thickness


class TrayFields(NamedTuple):
    pawns: Box
    pegs: Box


def pawn_discs(spec: Masters) -> Discs:
    return Discs(spec.pawns.count, spec.pawns.diameter, spec.pawn_thickness)


def peg_discs(spec: Masters) -> Discs:
    """Return the printed pegs, which are cut from thicker board than the pawns unless they are very small."""
    thickness = max(spec.pawn_thickness, min(_PEG_BOARD, spec.pegs.diameter // 4))
    return Discs(spec.pegs.count, spec.pegs.diameter, thickness)


def split_tray(tray: Box, pegs: Discs, *, peg_width: float, gap: float) -> TrayFields:
    """Give the pegs a field of `peg_width` at the right, or a wider one if they need it, and the pawns the rest."""
    columns = math.ceil(pegs.fewest_stacks / max(1, times_in(tray.height, pegs.diameter)))
    width = max(peg_width, min(columns * pegs.diameter, tray.width / 2))
    return TrayFields(tray._replace(width=tray.width - width - gap), tray._replace(x=tray.right - width, width=width))


def times_in(room: float, size: float) -> int:
    """Return how often `size` fits into `room`."""
    return max(0, math.floor(room / size + 1e-6))
