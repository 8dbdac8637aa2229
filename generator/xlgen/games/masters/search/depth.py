"""Can every code be cracked within so many rows? An exhaustive search, which finds a plan or shows there is none."""

from collections.abc import Iterator

import numpy as np

from xlgen.games.masters.search.counting import branching, capacity, unevenness
from xlgen.games.masters.search.plan import Candidates, Plan, join
from xlgen.games.masters.search.splitter import Splitter
from xlgen.games.masters.search.symmetry import Relabellings, Symmetry


class DepthSearch:
    def __init__(self, splitter: Splitter, symmetry: Symmetry) -> None:
        self.splitter = splitter
        self.symmetry = symmetry
        self.positions = 0
        self._plans: dict[Candidates, Plan] = {}
        self._too_few: dict[Candidates, int] = {}

    def within(self, candidates: Candidates, rows: int, moves: Relabellings, known: Plan | None = None) -> Plan | None:
        """A plan of at most `rows` rows, or None if there is none. A `known` plan is mended before others are tried."""
        if len(candidates) <= 2:
            return self.splitter.obvious(candidates) if len(candidates) <= rows else None
        for plan in (known, self._plans.get(candidates)):
            if plan and plan.depth <= rows:
                return plan
        if rows <= self._too_few.get(candidates, 1):
            return None
        self.positions += 1
        tried = set()
        for guess in self._guesses(candidates, rows, moves, known):
            parts = self.splitter.split(candidates, guess)
            partition = frozenset(parts.values())
            if partition in tried:
                continue
            tried.add(partition)
            hints = known.next if known and known.guess == guess else {}
            after = self.symmetry.after(moves, guess)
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

    def _guesses(self, candidates: Candidates, rows: int, moves: Relabellings, known: Plan | None) -> Iterator[int]:
        """Every guess that counting does not rule out, the most promising first."""
        if known:
            yield known.guess
        guesses = self.symmetry.distinct_guesses(moves)
        sizes = self.splitter.sizes(candidates, guesses)
        room = min(capacity(rows - 1, branching(sizes)), len(candidates) - 1)
        hopeful = np.flatnonzero(sizes.max(axis=0) <= room)
        if len(hopeful):
            self.splitter.meter.spend(20 + len(hopeful) // 5)
            evenest_first = unevenness(sizes[:, hopeful]).argsort(kind="stable")
            yield from map(int, guesses[hopeful[evenest_first]])
