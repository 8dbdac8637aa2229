"""Guesses that are alike, given the guesses so far: the search needs only one of each kind."""

from itertools import permutations
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from xlgen.games.masters.search.space import Indices, Rows
from xlgen.games.masters.search.splitter import Splitter

MOST_MOVES = 720  # any subset of the symmetries is sound; the simplest ones do most of the good
UNUSED = -1


class Relabelling(NamedTuple):
    """A reordering of places and a renaming of the used colours that together leave every guess so far unchanged."""

    places: tuple[int, ...]
    names: tuple[int, ...]  # by colour; UNUSED for those that no guess has held

    def keeping(self, row: list[int]) -> "Relabelling | None":
        """This move, extended to leave `row` unchanged too, if it can be."""
        names = list(self.names)
        for place, colour in zip(self.places, row, strict=True):
            if names[row[place]] == UNUSED and colour not in names:
                names[row[place]] = colour
            elif names[row[place]] != colour:
                return None
        return Relabelling(self.places, tuple(names))


Relabellings = tuple[Relabelling, ...]  # the first one changes nothing


class Symmetry:
    def __init__(self, splitter: Splitter) -> None:
        self.splitter = splitter
        space = splitter.space
        orders = sorted(permutations(range(space.length)), key=lambda order: sum(a != b for a, b in enumerate(order)))
        self.start = tuple(Relabelling(order, (UNUSED,) * space.colours) for order in orders[:MOST_MOVES])
        self._distinct = {self.start: splitter.openings}

    def after(self, moves: Relabellings, guess: int) -> Relabellings:
        """The moves that are left once this guess lies on the table."""
        self.splitter.meter.spend(2 * len(moves))
        row = self.splitter.rows[guess].tolist()
        return tuple(kept for move in moves if (kept := move.keeping(row)))

    def distinct_guesses(self, moves: Relabellings) -> Indices:
        """The guesses that no move turns into an earlier row. The earliest of each kind is among them."""
        if moves not in self._distinct:
            splitter = self.splitter
            guesses = splitter.guesses
            # The move that changes nothing still renames the unused colours, if there are two to swap.
            useful = moves if moves[0].names.count(UNUSED) > 1 else moves[1:]
            for move in useful:
                splitter.meter.spend((25 + len(guesses) // 25) * splitter.space.length)
                guesses = guesses[_no_earlier(splitter.rows[guesses], move)]
            self._distinct[moves] = guesses
        return self._distinct[moves]


def _no_earlier(rows: Rows, move: Relabelling) -> NDArray[np.bool_]:
    """Whether each row's image comes no earlier than the row, with unused colours renamed in order of appearance."""
    each = np.arange(len(rows))
    names = np.tile(np.array(move.names, np.int8), (len(rows), 1))
    unused = np.flatnonzero(names[0] == UNUSED)
    taken = np.zeros(len(rows), np.int64)
    difference = np.zeros(len(rows), np.int64)
    for place, colour in zip(move.places, rows.T, strict=True):
        source = rows[:, place]
        new = np.flatnonzero(names[each, source] == UNUSED)
        names[new, source[new]] = unused[taken[new]]
        taken[new] += 1
        difference = difference * len(move.names) + names[each, source] - colour
    return np.greater_equal(difference, 0)
