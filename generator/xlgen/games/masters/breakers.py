"""Simulated codebreakers. Each yields its guesses for a round, and learns from what the rules engine replies."""

from collections import deque
from collections.abc import Callable, Generator
from random import Random

import numpy as np
from numpy.typing import NDArray

from xlgen.games.masters.rules import Reply, Row
from xlgen.games.masters.search import Node, Space

Breaker = Generator[Row, Reply, None]

BEGINNERS_ROWS = 2  # how many rows a beginner takes into account


def any_code(space: Space, chance: Random) -> Row:
    return space.code_rows[int(chance.random() * len(space.code_rows))]


def at_random(space: Space, chance: Random) -> Breaker:
    """Lay any legal code, and ignore the pegs."""
    while True:
        yield any_code(space, chance)


def consistent(space: Space, chance: Random) -> Breaker:
    """Lay any code that agrees with all pegs so far."""
    candidates = np.arange(len(space.codes))
    while True:
        guess = space.code_rows[candidates[int(chance.random() * len(candidates))]]
        reply = yield guess
        candidates = space.matching(candidates, guess, reply)


def forgetful(space: Space, chance: Random) -> Breaker:
    """Lay any code that agrees with the pegs of the last few rows, and is not on the table yet."""
    untried = np.ones(len(space.codes), bool)
    remembered: deque[NDArray[np.bool_]] = deque(maxlen=BEGINNERS_ROWS)
    while True:
        possible = untried
        for agreeing in remembered:
            possible = possible & agreeing
        (candidates,) = possible.nonzero()
        index = candidates[int(chance.random() * len(candidates))]
        untried[index] = False
        guess = space.code_rows[index]
        reply = yield guess
        remembered.append(space.agreeing(guess, reply))


def following(node: Node) -> Breaker:
    """Lay the guesses of a strategy."""
    while True:
        reply = yield node.guess
        node = node.next[reply]


# The codebreakers by their names in proof.json, and in its order.
BREAKERS: dict[str, Callable[[Space, Node, Random], Breaker]] = {
    "random": lambda space, strategy, chance: at_random(space, chance),
    "consistent": lambda space, strategy, chance: consistent(space, chance),
    "best": lambda space, strategy, chance: following(strategy),
    "beginner": lambda space, strategy, chance: forgetful(space, chance),
}
