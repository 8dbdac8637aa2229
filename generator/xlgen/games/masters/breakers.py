"""Simulated codebreakers. Each yields its guesses for a round, and learns from what the rules engine replies."""

from collections.abc import Callable, Generator
from random import Random

import numpy as np

from xlgen.games.masters.rules import Reply, Row
from xlgen.games.masters.search import Node, Space

Breaker = Generator[Row, Reply, None]


def any_code(space: Space, chance: Random) -> Row:
    return tuple(space.codes[int(chance.random() * len(space.codes))].tolist())


def at_random(space: Space, chance: Random) -> Breaker:
    """Lays any legal code, and ignores the pegs."""
    while True:
        yield any_code(space, chance)


def consistent(space: Space, chance: Random) -> Breaker:
    """Lays any code that agrees with all pegs so far."""
    candidates = np.arange(len(space.codes))
    while True:
        guess = tuple(space.codes[candidates[int(chance.random() * len(candidates))]].tolist())
        candidates = space.matching(candidates, guess, (yield guess))


def following(node: Node) -> Breaker:
    while True:
        node = node.next[(yield node.guess)]


def breakers(space: Space, strategy: Node, chance: Random) -> dict[str, Callable[[], Breaker]]:
    return {
        "random": lambda: at_random(space, chance),
        "consistent": lambda: consistent(space, chance),
        "best": lambda: following(strategy),
    }
