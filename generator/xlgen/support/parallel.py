"""Shares work out over the cores, where processes can be forked. The results are the same either way."""

import gc
import multiprocessing
import os
import pickle
import signal
import sys
import threading
import traceback
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import Any, TypeVar

from xlgen.model.problems import Misuse, Problem, Refusal
from xlgen.support import progress

T = TypeVar("T")
R = TypeVar("R")

_MOST = 4  # processes, to bound the memory
_REDRAW = 0.2  # seconds between looks at the progress bar
_PR_SET_PDEATHSIG = 1  # see prctl(2)


def each(label: str, work: Callable[[T], R], items: Sequence[T]) -> list[R]:
    """The result of the work on each item, in order. `label` is for the progress bar."""
    count = min(len(items), _cores(), _MOST)
    if count < 2:
        return [work(item) for item in progress.each(label, items)]
    import ctypes  # here, so that each worker need not

    libc = ctypes.CDLL(None)
    context = multiprocessing.get_context("fork")
    tasks = list(enumerate(items))
    parent = os.getpid()

    def serve(first: int, writer: Any) -> None:
        _end_with(parent, libc)
        _serve(work, tasks[first::count], writer)

    workers: dict[Any, Any] = {}  # by the pipe that each reports through
    try:
        for first in range(count):
            reader, writer = context.Pipe(duplex=False)
            worker = context.Process(target=serve, args=(first, writer))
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
            ready: list[Any] = wait(readers, timeout=_REDRAW)
            for reader in ready:
                try:
                    index, result = reader.recv()
                except (EOFError, OSError):
                    readers.remove(reader)
                else:
                    results[index] = result
            advance(len(results) - before)
    killed = Refusal(Problem("a worker process was killed, perhaps for lack of memory; build fewer specs at once"))
    return [results.get(index, killed) for index in range(total)]


def _end_with(parent: int, libc: Any) -> None:
    """Have the kernel kill this worker when the main process ends, however that happens."""
    libc.prctl(_PR_SET_PDEATHSIG, signal.SIGKILL, 0, 0, 0)
    if os.getppid() != parent:  # it has ended already
        os._exit(1)
    for number in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
        if signal.getsignal(number) != signal.SIG_IGN:
            signal.signal(number, signal.SIG_DFL)  # end without a word: the main process answers for all


def _serve(work: Callable[[T], R], tasks: Sequence[tuple[int, T]], writer: Any) -> None:
    gc.freeze()  # collecting would touch, and so copy, every page that we share with the main process
    progress.hush()
    with suppress(BrokenPipeError):
        for index, item in tasks:
            try:
                message = pickle.dumps((index, work(item)))
            except Exception as error:
                message = pickle.dumps((index, _portable(error)))
            writer.send_bytes(message)


def _portable(error: Exception) -> Exception:
    """The error in a form that reaches the main process. A traceback cannot be pickled, so it goes as a note."""
    if isinstance(error, Refusal | Misuse):
        return error
    note = "In the worker process:\n" + "".join(traceback.format_exception(error))
    try:
        copy: Exception = pickle.loads(pickle.dumps(error))
    except Exception:
        copy = RuntimeError(repr(error))
    copy.add_note(note)
    return copy
