"""Counts the work of a search in steps, so that it stops at the same point on every machine.

Each operation costs steps in proportion to its size, weighted so that all steps take roughly the same time.
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from math import inf

from xlgen import progress


class OutOfSteps(Exception):
    pass


class Meter:
    def __init__(self, steps: int = 0) -> None:
        self.steps = steps
        self._limit: float = inf
        self._advance: Callable[[int], object] | None = None

    def spend(self, steps: int) -> None:
        """Count work that is about to be done, or raise OutOfSteps if it would exceed the limit."""
        if self.steps + steps > self._limit:
            raise OutOfSteps
        self.steps += steps
        if self._advance:
            self._advance(steps)

    @contextmanager
    def allow(self, label: str, steps: int) -> Iterator[None]:
        """Run a block until it ends or has used up its steps."""
        with progress.bar(label, steps) as advance, suppress(OutOfSteps):
            self._limit = self.steps + steps
            self._advance = advance
            try:
                yield
            finally:
                self._limit = inf
                self._advance = None
