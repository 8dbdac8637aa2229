"""Shares work out over the cores, where processes can be forked. The results are the same either way.

Whoever has items to work on forks a worker whenever a core is free, and all take the next item as they finish one.
Work that is shared out may share out its own parts, so a core that is done with one game helps to press the other.
"""

import gc
import mmap
import os
import pickle
import select
import signal
import sys
import threading
import traceback
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager, nullcontext, suppress
from typing import Any, BinaryIO, Generic, NoReturn, TypeVar

from xlgen.model.problems import Misuse, Problem, Refusal
from xlgen.support import progress

T = TypeVar("T")
R = TypeVar("R")

_MOST = 4  # processes, to bound the memory
_MOST_LOTS = 256  # a byte names each
_REDRAW = 0.2  # seconds between looks at the progress bar
_PR_SET_PDEATHSIG = 1  # see prctl(2)
_KILLED = Problem("a worker process was killed, perhaps for lack of memory; build fewer specs at once")


def each(
    label: str,
    work: Callable[[T], R],
    items: Sequence[T],
    *,
    meanwhile: Callable[[], object] | None = None,
    trifles: int = 0,
) -> list[R]:
    """The result of the work on each item, in order. `label` is for the progress bar.

    `meanwhile` is a head start on later work. This process runs it while others begin, and not at all on one core.
    `trifles` is how many items at the end are, together, not worth the 15 ms that a fork costs.
    """
    tasks = len(items) + 1 if meanwhile else len(items)
    if tasks < 2 or _cores() < 2:
        return [work(item) for item in progress.each(label, items)]
    with _counting_cores() as cores, ExitStack() as cleanup:
        results = _Sharing(work, items, cores, cleanup).run(label, meanwhile, trifles)
    for result in results:
        if isinstance(result, Exception):
            raise result
    return results


def _cores() -> int:
    # Elsewhere a new process would have to import everything again, and forking beside threads is not safe.
    if sys.platform != "linux" or threading.active_count() > 1:
        return 1
    if (pools := sys.modules.get("multiprocessing")) and pools.parent_process():  # a script shares out its own work
        return 1
    return min(len(os.sched_getaffinity(0)), _MOST)


class _Cores:
    """How many are free, in memory that all our processes share. It has no lock: a miscount only costs time."""

    current: "_Cores | None" = None

    def __init__(self) -> None:
        self._shared = memoryview(mmap.mmap(-1, 4)).cast("i")
        self._shared[0] = _cores() - 1

    @property
    def has_free(self) -> bool:
        return self._shared[0] > 0

    def take(self) -> None:
        self._shared[0] -= 1

    def release(self) -> None:
        self._shared[0] += 1


@contextmanager
def _counting_cores() -> Iterator[_Cores]:
    """Work within work goes by the count of the outermost."""
    outer = _Cores.current
    _Cores.current = outer or _Cores()
    try:
        yield _Cores.current
    finally:
        _Cores.current = outer


class _Sharing(Generic[T]):
    """One list of items. They go out in lots, of one item each unless there are very many."""

    def __init__(self, work: Callable[[T], Any], items: Sequence[T], cores: _Cores, cleanup: ExitStack) -> None:
        self.work = work
        self.items = items
        self.cores = cores
        self.cleanup = cleanup
        self.reports: list[BinaryIO] = []  # a pipe from each worker
        self.done = cleanup.enter_context(mmap.mmap(-1, len(items)))  # a flag for each item, for the progress bar
        self.lots, writer = _pipe(buffering=0)  # whoever reads a lot's number has it
        cleanup.enter_context(self.lots)
        with writer:
            writer.write(bytes(range(min(len(items), _MOST_LOTS))))

    def run(self, label: str, meanwhile: Callable[[], object] | None, trifles: int) -> list[Any]:
        """For each item, its result or its error."""
        results: dict[int, Any] = {}
        if meanwhile:
            self._enlist()
            meanwhile()
        with self._showing(label) as show:
            while lot := self._next_lot():
                items_left = len(self.items) - lot.start - 1
                if items_left > trifles:
                    self._enlist()
                results |= self._work_on(lot)
                show()
            self.cores.release()
            for report in self.reports:
                while not _is_ready(report):
                    show()
                results |= _read(report)
            self.cores.take()
        return [results.get(index, Refusal(_KILLED)) for index in range(len(self.items))]

    @contextmanager
    def _showing(self, label: str) -> Iterator[Callable[[], None]]:
        """Yield a function that brings the progress bar up to date. A lone item shows bars of its own."""
        shown = 0

        def show() -> None:
            nonlocal shown
            done = sum(self.done[:])
            advance(done - shown)
            shown = done

        bar = progress.bar(label, len(self.items)) if len(self.items) > 1 else nullcontext(progress.unseen)
        with bar as advance:
            yield show

    def _next_lot(self) -> range:
        """Empty when all have gone out."""
        number = self.lots.read(1)
        return range(number[0], len(self.items), _MOST_LOTS) if number else range(0)

    def _work_on(self, lot: range) -> dict[int, Any]:
        results = {}
        for index in lot:
            try:
                results[index] = self.work(self.items[index])
            except Exception as error:
                results[index] = error
            self.done[index] = 1
        return results

    def _enlist(self) -> None:
        """Fork a worker for each free core, while there are lots for them."""
        while self.cores.has_free and (lot := self._next_lot()):
            self.cores.take()
            reader, writer = _pipe()
            self.reports.append(self.cleanup.enter_context(reader))
            parent = os.getpid()
            with writer:
                worker = os.fork()
                if worker == 0:
                    self._serve(lot, parent, writer)
                self.cleanup.callback(_end, worker)

    def _serve(self, lot: range, parent: int, writer: BinaryIO) -> NoReturn:
        """The whole life of a worker. It never returns into the code that it was forked from."""
        try:
            _end_with(parent)
            gc.freeze()  # collecting would touch, and so copy, every page that we share with the parent
            if len(self.items) > 1:
                progress.hush()
            results: dict[int, Any] = {}
            while lot:
                results |= self._work_on(lot)
                lot = self._next_lot()
            self.cores.release()
            pickle.dump({index: _portable(result) for index, result in results.items()}, writer)
            writer.flush()
        except Exception:  # a result that cannot be pickled
            traceback.print_exc()
        finally:
            os._exit(0)


def _pipe(buffering: int = -1) -> tuple[BinaryIO, BinaryIO]:
    reading, writing = os.pipe()
    return os.fdopen(reading, "rb", buffering), os.fdopen(writing, "wb", buffering)


def _is_ready(report: BinaryIO) -> bool:
    """Waits a moment for it."""
    watched = select.poll()
    watched.register(report, select.POLLIN)
    return bool(watched.poll(1000 * _REDRAW))


def _read(report: BinaryIO) -> dict[int, Any]:
    """A worker's results, or none if it was killed."""
    try:
        results: dict[int, Any] = pickle.load(report)
    except (EOFError, pickle.UnpicklingError):
        return {}
    return results


def _end(worker: int) -> None:
    with suppress(ProcessLookupError, ChildProcessError):  # where SIGCHLD is ignored, it is gone at once
        os.kill(worker, signal.SIGKILL)
        os.waitpid(worker, 0)


def _end_with(parent: int) -> None:
    """Have the kernel kill this worker when its parent ends, however that happens."""
    import ctypes

    ctypes.CDLL(None).prctl(_PR_SET_PDEATHSIG, signal.SIGKILL, 0, 0, 0)
    if os.getppid() != parent:  # it has ended already
        os._exit(1)
    for number in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
        if signal.getsignal(number) != signal.SIG_IGN:
            signal.signal(number, signal.SIG_DFL)  # end without a word: the main process answers for all


def _portable(result: object) -> object:
    """In a form that reaches the parent. The traceback of an error cannot be pickled, so it goes as a note."""
    if not isinstance(result, Exception) or isinstance(result, Refusal | Misuse):
        return result
    note = "In the worker process:\n" + "".join(traceback.format_exception(result))
    try:
        copy: Exception = pickle.loads(pickle.dumps(result))
    except Exception:
        copy = RuntimeError(repr(result))
    copy.add_note(note)
    return copy
