"""Bounds the rows that a game needs: from above by a strategy, and from below by proof. See docs/proofs.md."""

from dataclasses import dataclass
from functools import lru_cache
from itertools import count
from typing import Literal, NamedTuple

from xlgen.games.masters.search.budget import Meter
from xlgen.games.masters.search.depth import DepthSearch, greedy
from xlgen.games.masters.search.space import Space
from xlgen.games.masters.search.splitter import Plan, Splitter, branching, capacity
from xlgen.games.masters.search.symmetry import Symmetry
from xlgen.games.masters.search.total import TotalSearch

__all__ = ["DEFAULT_BUDGET", "Node", "Solution", "Space", "solve"]

DEFAULT_BUDGET = 15_000_000  # steps for deciding whether the rows are enough, and again for the least total
SPARE_SHARE = 10  # a search that the verdict does not depend on gets the budget divided by this


class Node(NamedTuple):
    """A strategy: a guess, and how to go on after each reply of (blacks, blanks) except the winning one."""

    guess: tuple[int, ...]
    next: dict[tuple[int, int], "Node"]


@dataclass(frozen=True, kw_only=True)
class Solution:
    strategy: Node | None  # None if the game can never be won
    rows_enough: int | None  # the depth of the strategy
    rows_too_few: int  # the most rows proved not to suffice
    too_few_method: Literal["exhaustive", "argument"]
    total: int | None  # the strategy's rows, summed over all codes
    optimal: bool  # proved: no strategy within the rows has a smaller total
    steps: int
    positions: int  # examined to prove `rows_too_few`
    tried_every_guess: bool = True  # if only a sample was tried, more steps cannot prove a lower bound


def solve(space: Space, rows: int, *, optimal: bool = False, budget: int = DEFAULT_BUDGET) -> Solution:
    """Find the shallowest strategy or, if `optimal`, the one within `rows` that has the least total."""
    if not space.winnable:
        return Solution(
            strategy=None,
            rows_enough=None,
            rows_too_few=rows,
            too_few_method="argument",
            total=None,
            optimal=False,
            steps=0,
            positions=0,
        )
    if not optimal:
        _, first_plan = _start(space)
        rows = min(rows, first_plan.depth)  # any higher number gives the same result
    return _search(space, rows, optimal=optimal, budget=budget)


# `fit`, `aim` and `compare` ask about one game again and again, so the results of both steps are kept.
@lru_cache(maxsize=4)
def _start(space: Space) -> tuple[Splitter, Plan]:
    splitter = Splitter(space, Meter())
    return splitter, greedy(splitter)


@lru_cache(maxsize=8)
def _search(space: Space, rows: int, *, optimal: bool, budget: int) -> Solution:
    shared, first_plan = _start(space)
    meter = Meter(steps=shared.meter.steps)
    splitter = shared.with_meter(meter)
    symmetry = Symmetry(splitter)
    bounds = _Bounds(splitter, symmetry, first_plan)
    # The row counts next to the known bounds are the quickest to decide, so the spare steps go there.
    with meter.allow("Raising the lower bound", budget // SPARE_SHARE):
        while bounds.is_open(bounds.failed + 1):
            bounds.decide(bounds.failed + 1)
    with meter.allow(f"Deciding {rows} rows", budget):
        if bounds.is_open(rows):
            bounds.decide(rows)
    with meter.allow("Lowering the upper bound", budget // SPARE_SHARE):
        while bounds.is_open(bounds.plan.depth - 1):
            bounds.decide(bounds.plan.depth - 1)
    plan = bounds.plan
    proved = False
    if optimal and plan.depth <= rows:
        plan, proved = _least_total(splitter, symmetry, plan, rows, budget)
    return Solution(
        strategy=_node(splitter, plan),
        rows_enough=plan.depth,
        rows_too_few=bounds.too_few,
        too_few_method="exhaustive" if bounds.positions else "argument",
        total=plan.total,
        optimal=proved,
        steps=meter.steps,
        positions=bounds.positions,
        tried_every_guess=splitter.has_every_guess,
    )


class _Bounds:
    """The best upper and lower bounds so far. They start from the greedy plan and from counting."""

    def __init__(self, splitter: Splitter, symmetry: Symmetry, plan: Plan) -> None:
        self.splitter = splitter
        self.start = symmetry.start
        self.search = DepthSearch(splitter, symmetry)
        self.plan = plan
        branches = branching(splitter.sizes(splitter.all_codes, splitter.openings))
        self.too_few = next(rows for rows in count() if capacity(rows + 1, branches) >= len(splitter.all_codes))
        self.failed = self.too_few  # equal to too_few, unless the guesses were only a sample
        self.positions = 0

    def is_open(self, rows: int) -> bool:
        return self.failed < rows < self.plan.depth

    def decide(self, rows: int) -> None:
        if plan := self.search.within(self.splitter.all_codes, rows, self.start, known=self.plan):
            self.plan = plan
            return
        self.failed = rows
        if self.splitter.has_every_guess:
            self.too_few = rows
            self.positions = self.search.positions


def _least_total(splitter: Splitter, symmetry: Symmetry, shallow: Plan, rows: int, budget: int) -> tuple[Plan, bool]:
    search = TotalSearch(splitter, symmetry)
    all_codes = splitter.all_codes
    plan = shallow
    with splitter.meter.allow("Minimising the total", budget):
        plan = search.improve(all_codes, rows, symmetry.start, shallow)
    proved = splitter.has_every_guess and search.proved(all_codes, rows, plan)
    if proved and plan.depth > shallow.depth:
        with splitter.meter.allow("Looking for as good a strategy in fewer rows", budget // SPARE_SHARE):
            plan = search.below(all_codes, shallow.depth, symmetry.start, plan.total + 1) or plan
    return plan, proved


def _node(splitter: Splitter, plan: Plan) -> Node:
    after = {divmod(reply, splitter.space.length + 1): _node(splitter, plan.next[reply]) for reply in sorted(plan.next)}
    return Node(tuple(splitter.rows[plan.guess].tolist()), after)
