"""Gives each spec a core of its own, where processes can be forked. The results are the same either way."""

import os
import signal
import sys
import threading
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import Any, TypeVar

from xlgen import progress
from xlgen.core import Problem, Refusal

T = TypeVar("T")
R = TypeVar("R")

_MOST = 4  # processes, to bound the memory


def each(label: str, work: Callable[[T], R], items: Sequence[T]) -> list[R]:
    # Elsewhere a new process would have to import everything again, and forking beside threads is not safe.
    cores = len(os.sched_getaffinity(0)) if sys.platform == "linux" and threading.active_count() == 1 else 1
    if (count := min(len(items), cores, _MOST)) < 2:
        return [work(item) for item in progress.each(label, items)]
    from multiprocessing import connection, get_context

    context, tasks = get_context("fork"), list(enumerate(items))
    workers, results = dict[Any, Any](), dict[int, R]()
    try:
        for first in range(count):
            reader, writer = context.Pipe(duplex=False)
            worker = context.Process(target=_serve, args=(work, tasks[first::count], [*workers, reader], writer))
            worker.start()
            workers[reader] = worker
            writer.close()
        with progress.bar(label, len(items)) as advance:
            busy: list[Any] = list(workers)
            while busy:
                ready: list[Any] = connection.wait(busy, timeout=0.2)
                advance(sum(_receive(reader, busy, results) for reader in ready))
    finally:
        for reader, worker in workers.items():
            worker.kill()
            worker.join()
            reader.close()
    if len(results) < len(items):
        raise Refusal(Problem("a worker process was killed, perhaps for lack of memory; build fewer specs at once"))
    return [results[index] for index in range(len(items))]


def _receive(reader: Any, busy: list[Any], results: dict[int, R]) -> bool:
    try:
        index, result = reader.recv()
    except (EOFError, OSError):
        busy.remove(reader)
        return False
    if isinstance(result, Exception):
        raise result
    results[index] = result
    return True


def _serve(work: Callable[[T], R], tasks: Sequence[tuple[int, T]], readers: Sequence[Any], writer: Any) -> None:
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, signal.SIG_DFL)  # end without a word: the main process answers for all
    for reader in readers:
        reader.close()  # so that sending fails if the main process is gone
    progress.hush()
    with suppress(BrokenPipeError):
        for index, item in tasks:
            try:
                result: object = work(item)
            except Exception as error:
                result = error
            writer.send((index, result))
