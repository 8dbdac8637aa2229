"""Finds strategies with few rows: a greedy one at once, and the shallowest by an exhaustive search."""

from collections.abc import Callable, Iterator

import numpy as np

from xlgen import progress
from xlgen.games.masters.search.space import Indices
from xlgen.games.masters.search.splitter import Candidates, Plan, Splitter, branching, capacity, join, unevenness
from xlgen.games.masters.search.symmetry import Relabellings, Symmetry

GREEDY_WORK = 40_000_000  # replies that the greedy strategy looks at for each level of its tree
FEW_CANDIDATES = 20
SCATTER = 2_654_435_761  # a large prime, whose multiples visit every index once in a scattered order


class DepthSearch:
    """A depth-first search that decides whether every code can be cracked within a number of rows."""

    def __init__(self, splitter: Splitter, symmetry: Symmetry) -> None:
        self.splitter = splitter
        self.symmetry = symmetry
        self.positions = 0
        self._plans: dict[Candidates, Plan] = {}
        self._too_few: dict[Candidates, int] = {}

    def within(
        self, candidates: Candidates, rows: int, symmetries: Relabellings, known: Plan | None = None
    ) -> Plan | None:
        """Return a plan of at most `rows` rows, or None if there is none. The guesses of a `known` plan go first."""
        if len(candidates) <= 2:
            return self.splitter.obvious(candidates) if len(candidates) <= rows else None
        for plan in (known, self._plans.get(candidates)):
            if plan and plan.depth <= rows:
                return plan
        if rows <= self._too_few.get(candidates, 1):
            return None
        self.positions += 1
        tried = set()
        for guess in self._guesses(candidates, rows, symmetries, known):
            parts = self.splitter.split(candidates, guess)
            partition = frozenset(parts.values())
            if partition in tried:
                continue
            tried.add(partition)
            hints = known.next if known and known.guess == guess else {}
            after = self.symmetry.after(symmetries, guess)
            plans = {}
            for reply, part in parts.items():
                plan = self.within(part, rows - 1, after, known=hints.get(reply))
                if not plan:
                    break
                plans[reply] = plan
            else:
                self._plans[candidates] = join(candidates, guess, plans)
                return self._plans[candidates]
        self._too_few[candidates] = rows
        return None

    def _guesses(
        self, candidates: Candidates, rows: int, symmetries: Relabellings, known: Plan | None
    ) -> Iterator[int]:
        """Yield every guess that counting does not rule out, the most promising first."""
        if known:
            yield known.guess
        guesses = self.symmetry.distinct_guesses(symmetries)
        sizes = self.splitter.sizes(candidates, guesses)
        room = min(capacity(rows - 1, branching(sizes)), len(candidates) - 1)
        hopeful = np.flatnonzero(sizes.max(axis=0) <= room)
        if len(hopeful):
            self.splitter.meter.spend(20 + len(hopeful) // 5)
            evenest_first = unevenness(sizes[:, hopeful]).argsort(kind="stable")
            yield from map(int, guesses[hopeful[evenest_first]])


def greedy(splitter: Splitter) -> Plan:
    """Return the plan that always lays the guess with the most even parts, from a sample of the guesses."""
    width = GREEDY_WORK // len(splitter.all_codes)

    def sample(guesses: Indices, offset: int) -> Indices:
        if len(guesses) <= width:
            return guesses
        return guesses[np.arange(offset, offset + width) * SCATTER % len(guesses)]

    def choose(candidates: Candidates) -> int:
        if candidates is splitter.all_codes:
            guesses = splitter.openings
        else:
            guesses = sample(np.array(candidates), 0)
            if len(candidates) <= FEW_CANDIDATES:  # nothing beats a candidate that tells all the others apart
                largest = splitter.sizes(candidates, guesses).max(axis=0)
                if largest.min() == 1:
                    return int(guesses[largest.argmin()])
            guesses = np.concatenate([guesses, sample(splitter.guesses, candidates[0])])
        return int(guesses[unevenness(splitter.sizes(candidates, guesses)).argmin()])

    def plan(candidates: Candidates, advance: Callable[[int], object]) -> Plan:
        if len(candidates) <= 2:
            advance(len(candidates))
            return splitter.obvious(candidates)
        guess = choose(candidates)
        parts = splitter.split(candidates, guess)
        advance(len(candidates) - sum(map(len, parts.values())))
        return join(candidates, guess, {reply: plan(part, advance) for reply, part in parts.items()})

    with progress.bar("Finding a strategy", len(splitter.all_codes)) as advance:
        return plan(splitter.all_codes, advance)
