"""Strategies: as the search holds them, and as it hands them out."""

from typing import NamedTuple

Candidates = tuple[int, ...]  # the codes that are still possible, as rising indices


class Node(NamedTuple):
    """A guess, and how to go on after each (blacks, blanks) that it can earn short of winning."""

    guess: tuple[int, ...]
    next: dict[tuple[int, int], "Node"]


class Plan(NamedTuple):
    """A strategy for one set of candidates, with guesses and replies as numbers."""

    guess: int
    next: dict[int, "Plan"]
    depth: int
    total: int


def join(candidates: Candidates, guess: int, plans: dict[int, Plan]) -> Plan:
    """The plan that lays `guess`, and goes on with a plan for each reply."""
    depth = 1 + max(plan.depth for plan in plans.values())
    return Plan(guess, plans, depth, len(candidates) + sum(plan.total for plan in plans.values()))
