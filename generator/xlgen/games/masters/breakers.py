"""Simulated codebreakers. Each yields its guesses for a round, and learns from what the rules engine replies."""

from collections import deque
from collections.abc import Callable, Generator
from random import Random

import numpy as np
from numpy.typing import NDArray

from xlgen.games.masters.rules import Reply, Row
from xlgen.games.masters.search import Node, Space

Breaker = Generator[Row, Reply, None]

BEGINNERS_ROWS = 2  # how many rows a beginner heeds


def any_code(space: Space, chance: Random) -> Row:
    return space.code_rows[int(chance.random() * len(space.code_rows))]


def at_random(space: Space, chance: Random) -> Breaker:
    """Lays any legal code, and ignores the pegs."""
    while True:
        yield any_code(space, chance)


def consistent(space: Space, chance: Random) -> Breaker:
    """Lays any code that agrees with all pegs so far."""
    candidates = np.arange(len(space.codes))
    while True:
        guess = space.code_rows[candidates[int(chance.random() * len(candidates))]]
        reply = yield guess
        candidates = space.matching(candidates, guess, reply)


def forgetful(space: Space, chance: Random) -> Breaker:
    """Lays any code that agrees with the pegs of the last rows, and is not on the table yet."""
    untried = np.ones(len(space.codes), bool)
    heeded: deque[NDArray[np.bool_]] = deque(maxlen=BEGINNERS_ROWS)
    while True:
        possible = untried
        for agreeing in heeded:
            possible = possible & agreeing
        (candidates,) = possible.nonzero()
        index = candidates[int(chance.random() * len(candidates))]
        untried[index] = False
        guess = space.code_rows[index]
        reply = yield guess
        heeded.append(space.agreeing(guess, reply))


def following(node: Node) -> Breaker:
    """Lays what a strategy says."""
    while True:
        reply = yield node.guess
        node = node.next[reply]


# By their names in proof.json, in its order.
BREAKERS: dict[str, Callable[[Space, Node, Random], Breaker]] = {
    "random": lambda space, strategy, chance: at_random(space, chance),
    "consistent": lambda space, strategy, chance: consistent(space, chance),
    "best": lambda space, strategy, chance: following(strategy),
    "beginner": lambda space, strategy, chance: forgetful(space, chance),
}
