"""A good strategy at once, by taking the most even of a sample of guesses. It proves only that its depth is enough."""

from collections.abc import Callable

import numpy as np

from xlgen import progress
from xlgen.games.masters.search.counting import unevenness
from xlgen.games.masters.search.plan import Candidates, Plan, join
from xlgen.games.masters.search.space import Indices
from xlgen.games.masters.search.splitter import Splitter

EFFORT = 40_000_000  # replies to look at for each level of the tree
FEW = 20
SPREAD = 2_654_435_761  # a large prime: its multiples visit every index once, well scattered


def greedy(splitter: Splitter) -> Plan:
    width = EFFORT // len(splitter.everything)

    def sample(guesses: Indices, offset: int) -> Indices:
        if len(guesses) <= width:
            return guesses
        return guesses[np.arange(offset, offset + width) * SPREAD % len(guesses)]

    def choose(candidates: Candidates) -> int:
        if candidates is splitter.everything:
            guesses = splitter.openings
        else:
            guesses = sample(np.array(candidates), 0)
            if len(candidates) <= FEW:  # nothing beats a candidate that tells all the others apart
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

    with progress.bar("Finding a strategy", len(splitter.everything)) as advance:
        return plan(splitter.everything, advance)
