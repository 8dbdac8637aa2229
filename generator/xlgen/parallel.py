"""Runs independent work on several cores. The results are the same on any number of them."""

import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable, Sequence
from contextlib import ExitStack, suppress
from typing import TYPE_CHECKING, Any, TypeVar

from xlgen import progress
from xlgen.model.problems import Problem, Refusal

if TYPE_CHECKING:
    from multiprocessing.connection import Connection

T = TypeVar("T")
R = TypeVar("R")

_MOST_WORKERS = 4  # to bound the memory
_KILLED = Problem("a worker process was killed, perhaps for lack of memory", "build fewer specs at once")

_task: Callable[[int], Any]  # set in each worker


def each(label: str, work: Callable[[T], R], items: Sequence[T]) -> list[R]:
    """Return the result of `work` for each item, in order. `label` names the progress bar.

    There is never more than one pool: while one is open, further items are simply worked on one after another.
    """
    workers = min(_cores(), len(items))
    if workers < 2:
        return [work(item) for item in progress.each(label, items)]

    from concurrent.futures.process import BrokenProcessPool, ProcessPoolExecutor

    # With a core for each item, this process takes the first one, which saves the memory of a worker.
    own = 1 if len(items) == workers else 0

    # Forked workers inherit the task, so neither the work nor the items have to be pickled.
    lifeline = multiprocessing.Pipe()
    arguments = (lambda index: work(items[index]), *lifeline)
    futures = {}
    try:
        with ExitStack() as started, lifeline[0], lifeline[1]:
            # Under a limit on files or processes, the system may deny us a pool. This process then does all the work.
            with suppress(OSError):
                pool = ProcessPoolExecutor(workers - own, multiprocessing.get_context("fork"), _start_worker, arguments)
                started.enter_context(pool)
                futures = {index: pool.submit(_run_task, index) for index in range(own, len(items))}
            indices = progress.each(label, range(len(items)))
            return [futures[index].result() if index in futures else work(items[index]) for index in indices]
    except BrokenProcessPool as error:
        raise Refusal(_KILLED) from error


def _cores() -> int:
    """Return how many processes may work at once.

    Without fork, each worker would have to import and load everything again. Forking is safe only on Linux, and only
    while no other thread runs. An open pool has a thread of its own, so no second pool is started beside it.
    """
    if sys.platform != "linux" or threading.active_count() > 1 or multiprocessing.parent_process():
        return 1
    return min(len(os.sched_getaffinity(0)), _MOST_WORKERS)


def _start_worker(task: Callable[[int], Any], own_end: "Connection", parents_end: "Connection") -> None:
    global _task
    _task = task
    progress.hide()
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the main process answers Ctrl+C
    signal.signal(signal.SIGTERM, signal.SIG_DFL)
    signal.signal(signal.SIGHUP, signal.SIG_IGN)
    parents_end.close()
    threading.Thread(target=_stop_with_parent, args=[own_end], daemon=True).start()


def _stop_with_parent(lifeline: "Connection") -> None:
    """End this worker when the main process closes the pipe or dies, so that it cannot hold the output's lock."""
    with suppress(EOFError):
        lifeline.recv()
    signal.raise_signal(signal.SIGTERM)


def _run_task(index: int) -> Any:
    return _task(index)
