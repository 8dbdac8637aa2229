"""Progress bars: on a terminal only, and only for work that turns out to take a while."""

import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import TypeVar

T = TypeVar("T")
PATIENCE = 0.7  # seconds before a bar appears


_hushed = False


def hush() -> None:
    """Show no more bars in this process."""
    global _hushed
    _hushed = True


def unseen(steps: int) -> None:
    """The bar that is not shown."""


@contextmanager
def bar(label: str, total: int) -> Iterator[Callable[[int], object]]:
    """Yield a function that takes the number of steps done since its last call."""
    if _hushed or not sys.stderr or not sys.stderr.isatty():
        yield unseen
        return
    from tqdm import tqdm

    tqdm.monitor_interval = 0  # no thread, which would stand in the way of forking
    look = "{desc} {percentage:3.0f}% |{bar:30}| {elapsed}"
    with tqdm(desc=label, total=total, delay=PATIENCE, leave=False, miniters=0, bar_format=look) as meter:
        yield meter.update


def each(label: str, items: Sequence[T]) -> Iterator[T]:
    with bar(label, len(items)) as advance:
        for item in items:
            yield item
            advance(1)
