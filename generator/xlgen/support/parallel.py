"""Shares work out over the cores, where processes can be forked. The results are the same either way."""

import gc
import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import Any, TypeVar

from xlgen.model.problems import Problem, Refusal
from xlgen.support import progress

T = TypeVar("T")
R = TypeVar("R")

_MOST = 4  # processes, to bound the memory


def each(label: str, work: Callable[[T], R], items: Sequence[T]) -> list[R]:
    if (count := min(len(items), _cores(), _MOST)) < 2:
        return [work(item) for item in progress.each(label, items)]
    context, tasks, workers = multiprocessing.get_context("fork"), list(enumerate(items)), dict[Any, Any]()
    try:
        for first in range(count):
            reader, writer = context.Pipe(duplex=False)
            worker = context.Process(target=_serve, args=(work, tasks[first::count], [*workers, reader], writer))
            worker.start()
            workers[reader] = worker
            writer.close()
        results = _collect(label, list(workers), len(items))
    finally:
        for reader, worker in workers.items():
            worker.kill()
            worker.join()
            reader.close()
    for result in results:
        if isinstance(result, Exception):
            raise result
    return results


def _cores() -> int:
    # Elsewhere a new process would have to import everything again, and forking beside threads is not safe.
    if sys.platform != "linux" or threading.active_count() > 1 or multiprocessing.parent_process():
        return 1
    return len(os.sched_getaffinity(0))


def _collect(label: str, readers: list[Any], total: int) -> list[Any]:
    from multiprocessing.connection import wait

    results: dict[int, Any] = {}
    with progress.bar(label, total) as advance:
        while readers:
            before = len(results)
            ready: list[Any] = wait(readers, timeout=0.2)
            for reader in ready:
                try:
                    results.update([reader.recv()])
                except (EOFError, OSError):
                    readers.remove(reader)
            advance(len(results) - before)
    killed = Refusal(Problem("a worker process was killed, perhaps for lack of memory; build fewer specs at once"))
    return [results.get(index, killed) for index in range(total)]


def _serve(work: Callable[[T], R], tasks: Sequence[tuple[int, T]], readers: Sequence[Any], writer: Any) -> None:
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, signal.SIG_DFL)  # end without a word: the main process answers for all
    for reader in readers:
        reader.close()  # so that sending fails if the main process is gone
    gc.freeze()  # collecting would touch, and so copy, every page that we share with the main process
    progress.hush()
    with suppress(BrokenPipeError):
        for index, item in tasks:
            try:
                result: object = work(item)
            except Exception as error:
                result = error
            writer.send((index, result))
