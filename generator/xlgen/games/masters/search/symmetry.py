"""Finds which guesses are equivalent, given the guesses so far, so that the search tries only one of each class."""

from itertools import permutations
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from xlgen.games.masters.search.space import Indices, Rows
from xlgen.games.masters.search.splitter import Splitter

MOST_RELABELLINGS = 720  # any subset of the symmetries is sound; the simplest ones do most of the good
UNUSED = -1


class Relabelling(NamedTuple):
    """A reordering of places and a renaming of the used colours that together leave every guess so far unchanged."""

    places: tuple[int, ...]
    names: tuple[int, ...]  # by colour; UNUSED for those that no guess has held

    def keeping(self, row: list[int]) -> "Relabelling | None":
        """Return this relabelling, extended to leave `row` unchanged too, if it can be."""
        names = list(self.names)
        for place, colour in zip(self.places, row, strict=True):
            if names[row[place]] == UNUSED and colour not in names:
                names[row[place]] = colour
            elif names[row[place]] != colour:
                return None
        return Relabelling(self.places, tuple(names))


Relabellings = tuple[Relabelling, ...]  # the first one changes nothing


class Symmetry:
    """Tracks the relabellings that remain after each guess, and the guesses that they leave distinct."""

    def __init__(self, splitter: Splitter) -> None:
        self.splitter = splitter
        space = splitter.space
        orders = sorted(permutations(range(space.length)), key=lambda order: sum(a != b for a, b in enumerate(order)))
        self.start = tuple(Relabelling(order, (UNUSED,) * space.colours) for order in orders[:MOST_RELABELLINGS])
        self._distinct = {self.start: splitter.openings}

    def after(self, symmetries: Relabellings, guess: int) -> Relabellings:
        """Return the relabellings that also leave this guess unchanged."""
        self.splitter.meter.spend(2 * len(symmetries))
        row = self.splitter.rows[guess].tolist()
        return tuple(kept for relabelling in symmetries if (kept := relabelling.keeping(row)))

    def distinct_guesses(self, symmetries: Relabellings) -> Indices:
        """Return the guesses that no relabelling turns into an earlier row. They include the first of each class."""
        if symmetries not in self._distinct:
            splitter = self.splitter
            guesses = splitter.guesses
            # The relabelling that changes nothing still renames the unused colours, if there are two to swap.
            useful = symmetries if symmetries[0].names.count(UNUSED) > 1 else symmetries[1:]
            for relabelling in useful:
                splitter.meter.spend((25 + len(guesses) // 25) * splitter.space.length)
                guesses = guesses[_no_earlier(splitter.rows[guesses], relabelling)]
            self._distinct[symmetries] = guesses
        return self._distinct[symmetries]


def _no_earlier(rows: Rows, relabelling: Relabelling) -> NDArray[np.bool_]:
    """Return whether each row's image sorts no earlier than the row. Unused colours are renamed as they appear."""
    each = np.arange(len(rows))
    names = np.tile(np.array(relabelling.names, np.int8), (len(rows), 1))
    unused = np.flatnonzero(names[0] == UNUSED)
    taken = np.zeros(len(rows), np.int64)
    difference = np.zeros(len(rows), np.int64)
    for place, colour in zip(relabelling.places, rows.T, strict=True):
        source = rows[:, place]
        new = np.flatnonzero(names[each, source] == UNUSED)
        names[new, source[new]] = unused[taken[new]]
        taken[new] += 1
        difference = difference * len(relabelling.names) + names[each, source] - colour
    return np.greater_equal(difference, 0)
