"""Progress bars. They appear only on a terminal, and only for work that turns out to take a while."""

import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import TypeVar

T = TypeVar("T")
DELAY = 0.7  # seconds before a bar appears

_is_hidden = False


def hide() -> None:
    """Show no more bars in this process."""
    global _is_hidden
    _is_hidden = True


@contextmanager
def bar(label: str, total: int) -> Iterator[Callable[[int], object]]:
    """Yield a function that advances the bar by a number of steps."""
    if _is_hidden or not sys.stderr or not sys.stderr.isatty():
        yield lambda steps: None
        return
    from tqdm import tqdm

    tqdm.monitor_interval = 0  # its monitor is a thread, and a thread would keep us from forking
    layout = "{desc} {percentage:3.0f}% |{bar:30}| {elapsed}"
    with tqdm(desc=label, total=total, delay=DELAY, leave=False, miniters=0, bar_format=layout) as meter:
        yield meter.update


def each(label: str, items: Sequence[T]) -> Iterator[T]:
    """Yield the items, and advance a bar after each."""
    with bar(label, len(items)) as advance:
        for item in items:
            yield item
            advance(1)
