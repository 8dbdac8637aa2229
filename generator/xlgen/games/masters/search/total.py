"""Finds the strategy with the least total of rows over all codes, by branch and bound."""

from contextlib import suppress

import numpy as np
from numpy.typing import NDArray

from xlgen.games.masters.search.budget import OutOfSteps
from xlgen.games.masters.search.space import Indices
from xlgen.games.masters.search.splitter import (
    Candidates,
    Plan,
    Splitter,
    branching,
    capacity,
    join,
    least_total,
    least_totals,
)
from xlgen.games.masters.search.symmetry import Relabellings, Symmetry

NEVER = 10**9  # the total of a position that cannot be won in its rows

Position = tuple[Candidates, int]  # with the rows that are left


class TotalSearch:
    """A branch-and-bound search, which remembers a lower bound and the best plan for each position."""

    def __init__(self, splitter: Splitter, symmetry: Symmetry) -> None:
        self.splitter = splitter
        self.symmetry = symmetry
        self._bounds: dict[Position, int] = {}  # lower bounds on the total
        self._plans: dict[Position, Plan] = {}  # the best so far

    def improve(self, candidates: Candidates, rows: int, symmetries: Relabellings, plan: Plan) -> Plan:
        """Return the best plan that the steps allow. Leaves are improved first, so that an early stop still gains."""
        if plan.total < 2 * len(candidates):
            return plan
        with suppress(OutOfSteps):
            after = self.symmetry.after(symmetries, plan.guess)
            parts = self.splitter.split(candidates, plan.guess)
            plans = {reply: self.improve(part, rows - 1, after, plan.next[reply]) for reply, part in parts.items()}
            plan = join(candidates, plan.guess, plans)
            self.below(candidates, rows, symmetries, plan.total)
        found = self._plans.get(_position(candidates, rows), plan)
        return found if found.total < plan.total else plan

    def proved(self, candidates: Candidates, rows: int, plan: Plan) -> bool:
        """Return whether the search has shown that no plan has a smaller total."""
        return plan.total <= self._bounds.get(_position(candidates, rows), 2 * len(candidates) - 1)

    def below(self, candidates: Candidates, rows: int, symmetries: Relabellings, limit: int) -> Plan | None:
        """Return the plan with the least total, or None if that total is not below `limit`."""
        if len(candidates) <= 2:
            fits = len(candidates) <= rows and 2 * len(candidates) - 1 < limit
            return self.splitter.obvious(candidates) if fits else None
        position = _position(candidates, rows)
        bound = self._bounds.get(position, 0)
        best = self._plans.get(position)
        if best and best.total < limit:
            limit = best.total
        else:
            best = None
        if bound >= limit:
            return best
        guesses, bounds, branches = self._look_ahead(candidates, rows, symmetries)
        hopeful = np.flatnonzero(bounds < limit)
        tried = set()
        for index in hopeful[bounds[hopeful].argsort(kind="stable")]:
            if max(bound, bounds[index]) >= limit:
                break
            guess = int(guesses[index])
            parts = self.splitter.split(candidates, guess)
            partition = frozenset(parts.values())
            if partition in tried:
                continue
            tried.add(partition)
            after = self.symmetry.after(symmetries, guess)
            if plans := self._follow(parts, rows - 1, after, branches=branches, limit=limit - len(candidates)):
                best = join(candidates, guess, plans)
                self._plans[position] = best
                limit = best.total
        self._bounds[position] = limit
        return best

    def _follow(
        self, parts: dict[int, Candidates], rows: int, symmetries: Relabellings, *, branches: int, limit: int
    ) -> dict[int, Plan] | None:
        """Return the best plan for each part, or None if their totals cannot stay below `limit` together."""
        bounds = {
            reply: self._bounds.get(_position(part, rows)) or least_total(len(part), branches)
            for reply, part in parts.items()
        }
        slack = limit - sum(bounds.values())
        # A look one guess ahead in every part dismisses most guesses before any part is searched.
        for reply, part in parts.items():
            if slack <= 0:
                return None
            if len(part) > 3 and (position := _position(part, rows)) not in self._bounds:
                _, bounds_by_guess, _ = self._look_ahead(part, rows, symmetries)
                bound = int(bounds_by_guess.min())
                self._bounds[position] = bound
                slack -= bound - bounds[reply]
                bounds[reply] = bound
        plans = {}
        for reply, part in parts.items():
            if not (plan := self.below(part, rows, symmetries, bounds[reply] + slack)):
                return None
            plans[reply] = plan
            slack -= plan.total - bounds[reply]
        return plans

    def _look_ahead(
        self, candidates: Candidates, rows: int, symmetries: Relabellings
    ) -> tuple[Indices, NDArray[np.int32], int]:
        """Return the guesses, a lower bound on the total for each, and the most parts that any of them makes."""
        guesses = self.symmetry.distinct_guesses(symmetries)
        sizes = self.splitter.sizes(candidates, guesses)
        self.splitter.meter.spend(40 + len(guesses) // 50)
        branches = branching(sizes)
        bounds = len(candidates) + least_totals(sizes, branches)
        bounds[sizes.max(axis=0) > min(capacity(rows - 1, branches), len(candidates) - 1)] = NEVER
        return guesses, bounds, branches


def _position(candidates: Candidates, rows: int) -> Position:
    return candidates, min(rows, len(candidates))  # each guess worth laying removes a candidate
