"""Splits the codes that are still possible by their replies to a guess, and derives bounds from the parts' sizes."""

from copy import copy
from functools import cache
from itertools import combinations_with_replacement
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from xlgen.games.masters.search.budget import Meter
from xlgen.games.masters.search.space import Indices, Rows, Space, bits_of, replies_between

MOST_GUESSES = 600_000  # beyond this, guesses that are not codes are only sampled
SAMPLE_STRIDE = 101  # a prime above any number of colours, so that the sample varies in every place
LARGEST_TABLE = 20_000_000
CHUNK = 1 << 16  # replies handled at once, to stay in the processor's cache

Candidates = tuple[int, ...]  # the codes that are still possible, as ascending indices
Sizes = NDArray[np.unsignedinteger]  # (reply, guess): how many candidates are left; the winning reply is left out


class Plan(NamedTuple):
    """A strategy for one set of candidates, with guesses and replies as numbers."""

    guess: int
    next: dict[int, "Plan"]
    depth: int
    total: int


def join(candidates: Candidates, guess: int, plans: dict[int, Plan]) -> Plan:
    """Return the plan that lays `guess`, and goes on with a plan for each reply."""
    depth = 1 + max(plan.depth for plan in plans.values())
    return Plan(guess, plans, depth, len(candidates) + sum(plan.total for plan in plans.values()))


class Splitter:
    """Holds the codes and guesses of a game as numbers. Its methods are the inner loop of every search."""

    def __init__(self, space: Space, meter: Meter) -> None:
        self.space = space
        self.meter = meter
        length = space.length
        codes = len(space.codes)
        extra = space.guess_repeats and not space.code_repeats
        self.has_every_guess = not extra or space.colours**length <= MOST_GUESSES
        others = space.codes[:0]
        if extra:
            others = _rows_with_repeats(space, stride=1 if self.has_every_guess else SAMPLE_STRIDE)
        openings = _openings(space)
        # Codes come first, so a code has the same index as a candidate and as a guess.
        self.rows = np.concatenate([space.codes, others, openings])
        self.guesses = np.arange(codes + len(others))
        self.openings = np.arange(len(self.guesses), len(self.rows))
        self.all_codes = tuple(range(codes))
        self._bits = bits_of(self.rows, space.colours)
        self._win = length * (length + 1)
        replies = [blacks * (length + 1) + blanks for blacks in range(length) for blanks in range(length - blacks + 1)]
        possible = replies[:-1]  # with all pawns but one in place, the last cannot earn a blank
        self._replies = np.array(possible, np.uint8)[:, None, None]
        self._table: NDArray[np.uint8] | None = None
        if codes * len(self.rows) <= LARGEST_TABLE:
            chunks = np.array_split(self._bits[..., :codes], 1 + codes * len(self.rows) // CHUNK, axis=2)
            self._table = np.concatenate([replies_between(chunk, self._bits, length) for chunk in chunks])

    def with_meter(self, meter: Meter) -> "Splitter":
        """Return a splitter for another search, which shares the tables and counts its own steps."""
        other = copy(self)
        other.meter = meter
        return other

    def sizes(self, candidates: Candidates, guesses: Indices) -> Sizes:
        """Return the sizes of the parts that each of the guesses makes."""
        count = len(candidates)
        table = self._table
        # Reading whole lines of the table is quicker than picking many entries from them.
        whole = table is not None and 3 * len(guesses) > len(self.rows)
        width = len(self.rows) if whole else len(guesses)
        passes = len(self._replies) + (40 * self._bits.shape[1] if table is None else 0)
        self.meter.spend(30 + (count + 8) * (width + 50) * passes // 8000)
        bits = self._bits.take(guesses, axis=2) if table is None else self._bits
        sizes = np.zeros((len(self._replies), width), np.min_scalar_type(count))
        stride = min(255, 1 + CHUNK // width)  # sums of bytes are the quickest
        for start in range(0, count, stride):
            chunk = candidates[start : start + stride]
            if table is None:
                replies = replies_between(self._bits.take(chunk, axis=2), bits, self.space.length)
            elif whole:
                replies = table.take(chunk, axis=0)
            else:
                replies = table.take(chunk, axis=0).take(guesses, axis=1)
            sizes += (replies == self._replies).view(np.uint8).sum(axis=1, dtype=np.uint8)
        if not whole:
            return sizes
        return sizes[:, : len(guesses)] if guesses is self.guesses else sizes.take(guesses, axis=1)

    def split(self, candidates: Candidates, guess: int) -> dict[int, Candidates]:
        """Return the candidates that are left after each reply except the winning one, the largest part first."""
        self.meter.spend((30 if self._table is None else 15) + len(candidates) // 5)
        if self._table is None:
            bits = self._bits.take(candidates, axis=2)
            replies = replies_between(self._bits[..., guess : guess + 1], bits, self.space.length)[0]
        else:
            replies = self._table[candidates, guess]
        parts: dict[int, list[int]] = {}
        for code, reply in zip(candidates, replies.tolist(), strict=True):
            parts.setdefault(reply, []).append(code)
        parts.pop(self._win, None)
        return {reply: tuple(parts[reply]) for reply in sorted(parts, key=lambda reply: -len(parts[reply]))}

    def obvious(self, candidates: Candidates) -> Plan:
        """Return the best plan for one or two candidates, which is to lay them in turn."""
        last = Plan(guess=candidates[-1], next={}, depth=1, total=1)
        if len(candidates) == 1:
            return last
        (reply,) = self.split(candidates, candidates[0])
        return Plan(guess=candidates[0], next={reply: last}, depth=2, total=3)


def _rows_with_repeats(space: Space, stride: int) -> Rows:
    numbers = np.arange(0, space.colours**space.length, stride)
    rows = np.array(np.unravel_index(numbers, (space.colours,) * space.length), np.int8).T
    return rows.compress((np.diff(np.sort(rows)) == 0).any(axis=1), axis=0)


def _openings(space: Space) -> Rows:
    """Return one guess for each pattern of repeats, since all first guesses with one pattern are equivalent."""
    if not space.guess_repeats:
        return space.codes[:1]
    colours = range(min(space.length, space.colours))
    rows = combinations_with_replacement(colours, space.length)
    return np.array([row for row in rows if all(row.count(c) >= row.count(c + 1) for c in colours)], np.int8)


def branching(sizes: Sizes) -> int:
    """Return the most parts that any of the guesses makes. No guess splits a subset of the candidates into more."""
    return int((sizes > 0).view(np.uint8).sum(axis=0, dtype=np.uint8).max())


@cache
def capacity(rows: int, branches: int) -> int:
    """Return the most codes that so many rows can crack, given that each guess in the tree cracks at most one."""
    return 1 + branches * capacity(rows - 1, branches) if rows > 0 else 0


@cache
def least_total(codes: int, branches: int) -> int:
    """Return a lower bound on the total of rows: every code that the earlier rows cannot crack needs one more."""
    total = 0
    rows = 0
    while (left := codes - capacity(rows, branches)) > 0:
        total += left
        rows += 1
    return total


def least_totals(sizes: Sizes, branches: int) -> NDArray[np.int32]:
    """Return for each guess the sum of `least_total` over its parts."""
    totals: NDArray[np.int32] = sizes.sum(axis=0, dtype=np.int32)
    largest = int(sizes.max())
    rows = 1
    while (cracked := capacity(rows, branches)) < largest:
        totals += ((sizes - cracked) * (sizes > cracked)).sum(axis=0, dtype=sizes.dtype)
        rows += 1
    return totals


def unevenness(sizes: Sizes) -> NDArray[np.int64]:
    """Return for each guess the sum of size ** 1.25 over its parts, which ranks guesses much as entropy does.

    Square roots, unlike logarithms, are rounded the same way on every machine.
    """
    size = np.arange(int(sizes.max()) + 1)
    weights = (1024 * size * np.sqrt(np.sqrt(size))).astype(np.int64)
    scores: NDArray[np.int64] = weights.take(sizes).sum(axis=0)
    return scores
