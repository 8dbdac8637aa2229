"""Progress bars: on a terminal only, and only for work that turns out to take a while."""

import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import TypeVar

T = TypeVar("T")
PATIENCE = 0.7  # seconds before a bar appears


@contextmanager
def bar(label: str, total: int) -> Iterator[Callable[[int], object]]:
    """Yield a function that takes the number of steps done since its last call."""
    if not sys.stderr.isatty():
        yield lambda steps: None
        return
    from tqdm import tqdm

    look = "{desc} {percentage:3.0f}% |{bar:30}| {elapsed}"
    with tqdm(desc=label, total=total, delay=PATIENCE, leave=False, bar_format=look) as meter:
        yield meter.update


def each(label: str, items: Sequence[T]) -> Iterator[T]:
    with bar(label, len(items)) as advance:
        for item in items:
            yield item
            advance(1)
