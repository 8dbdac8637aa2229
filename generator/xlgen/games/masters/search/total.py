"""The least total of rows over all codes, by branch and bound."""

from contextlib import suppress

import numpy as np
from numpy.typing import NDArray

from xlgen.games.masters.search.budget import OutOfSteps
from xlgen.games.masters.search.counting import branching, capacity, least_total, least_totals
from xlgen.games.masters.search.plan import Candidates, Plan, join
from xlgen.games.masters.search.space import Indices
from xlgen.games.masters.search.splitter import Splitter
from xlgen.games.masters.search.symmetry import Relabellings, Symmetry

NEVER = 10**9  # the total of a position that cannot be won in its rows

Position = tuple[Candidates, int]  # with the rows that are left


class TotalSearch:
    def __init__(self, splitter: Splitter, symmetry: Symmetry) -> None:
        self.splitter = splitter
        self.symmetry = symmetry
        self._floors: dict[Position, int] = {}  # no plan has a smaller total
        self._plans: dict[Position, Plan] = {}  # the best so far

    def improve(self, candidates: Candidates, rows: int, moves: Relabellings, plan: Plan) -> Plan:
        """The best plan that the steps allow. It works from the leaves up, so that stopping early still gains."""
        if plan.total < 2 * len(candidates):
            return plan
        with suppress(OutOfSteps):
            after = self.symmetry.after(moves, plan.guess)
            parts = self.splitter.split(candidates, plan.guess)
            plans = {reply: self.improve(part, rows - 1, after, plan.next[reply]) for reply, part in parts.items()}
            plan = join(candidates, plan.guess, plans)
            self.below(candidates, rows, moves, plan.total)
        found = self._plans.get(_position(candidates, rows), plan)
        return found if found.total < plan.total else plan

    def proved(self, candidates: Candidates, rows: int, plan: Plan) -> bool:
        """Whether the search has shown that no plan has a smaller total."""
        return plan.total <= self._floors.get(_position(candidates, rows), 2 * len(candidates) - 1)

    def below(self, candidates: Candidates, rows: int, moves: Relabellings, limit: int) -> Plan | None:
        """The plan with the least total, or None if that total is not below `limit`."""
        if len(candidates) <= 2:
            fits = len(candidates) <= rows and 2 * len(candidates) - 1 < limit
            return self.splitter.obvious(candidates) if fits else None
        position = _position(candidates, rows)
        floor = self._floors.get(position, 0)
        best = self._plans.get(position)
        if best and best.total < limit:
            limit = best.total
        else:
            best = None
        if floor >= limit:
            return best
        guesses, floors, branches = self._look_ahead(candidates, rows, moves)
        hopeful = np.flatnonzero(floors < limit)
        tried = set()
        for index in hopeful[floors[hopeful].argsort(kind="stable")]:
            if max(floor, floors[index]) >= limit:
                break
            guess = int(guesses[index])
            parts = self.splitter.split(candidates, guess)
            partition = frozenset(parts.values())
            if partition in tried:
                continue
            tried.add(partition)
            after = self.symmetry.after(moves, guess)
            if plans := self._follow(parts, rows - 1, after, branches=branches, limit=limit - len(candidates)):
                best = join(candidates, guess, plans)
                self._plans[position] = best
                limit = best.total
        self._floors[position] = limit
        return best

    def _follow(
        self, parts: dict[int, Candidates], rows: int, moves: Relabellings, *, branches: int, limit: int
    ) -> dict[int, Plan] | None:
        """The best plan for each part, or None if their totals cannot stay below `limit` together."""
        floors = {
            reply: self._floors.get(_position(part, rows)) or least_total(len(part), branches)
            for reply, part in parts.items()
        }
        slack = limit - sum(floors.values())
        # A look one guess ahead in every part dismisses most guesses before any part is searched.
        for reply, part in parts.items():
            if slack <= 0:
                return None
            if len(part) > 3 and (position := _position(part, rows)) not in self._floors:
                _, floors_by_guess, _ = self._look_ahead(part, rows, moves)
                floor = int(floors_by_guess.min())
                self._floors[position] = floor
                slack -= floor - floors[reply]
                floors[reply] = floor
        plans = {}
        for reply, part in parts.items():
            if not (plan := self.below(part, rows, moves, floors[reply] + slack)):
                return None
            plans[reply] = plan
            slack -= plan.total - floors[reply]
        return plans

    def _look_ahead(
        self, candidates: Candidates, rows: int, moves: Relabellings
    ) -> tuple[Indices, NDArray[np.int32], int]:
        """The guesses, a floor under the total that each leads to, and the most parts that any of them makes."""
        guesses = self.symmetry.distinct_guesses(moves)
        sizes = self.splitter.sizes(candidates, guesses)
        self.splitter.meter.spend(40 + len(guesses) // 50)
        branches = branching(sizes)
        floors = len(candidates) + least_totals(sizes, branches)
        floors[sizes.max(axis=0) > min(capacity(rows - 1, branches), len(candidates) - 1)] = NEVER
        return guesses, floors, branches


def _position(candidates: Candidates, rows: int) -> Position:
    return candidates, min(rows, len(candidates))  # each guess worth laying removes a candidate
