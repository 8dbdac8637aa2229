"""Checks any PDF against a shop's requirements. docs/preflight.md lists the checks and their limits.

A small PDF can unpack to gigabytes or draw without end, inside libraries that cannot be interrupted. So the checks run
in a process of their own, which this module ends when it takes too much time or memory.
"""

import multiprocessing
import time
from contextlib import suppress
from multiprocessing.connection import Connection
from pathlib import Path
from tempfile import TemporaryDirectory

import psutil

from xlgen import progress
from xlgen.preflight.checks import send_results
from xlgen.preflight.findings import Finding
from xlgen.preflight.plates import Ghostscript, find_ghostscript
from xlgen.spec.shop import Shop

MOST_SECONDS = 180
MOST_GIGABYTES = 2


def preflight(path: Path, shop: Shop) -> tuple[Shop, list[Finding]]:
    """Check a PDF, and return the shop whose requirements were applied, with the findings.

    A piece of ours that `shop` does not make is checked against the generic shop.
    """
    receiver, sender = multiprocessing.Pipe(duplex=False)
    with TemporaryDirectory(prefix="xlgen-") as folder:
        ghostscript = Ghostscript(find_ghostscript(), Path(folder))
        worker = multiprocessing.Process(target=send_results, args=(path, shop, ghostscript, sender))
        worker.start()
        sender.close()
        process = psutil.Process(worker.pid)
        try:
            return _collect(receiver, process, shop, label=path.name)
        finally:
            _kill(process)
            worker.join()


def _collect(receiver: Connection, worker: psutil.Process, shop: Shop, label: str) -> tuple[Shop, list[Finding]]:
    """Receive the worker's results until it has finished, crashed or exceeded a limit."""
    findings = []
    shown = 0
    deadline = time.monotonic() + MOST_SECONDS
    cause = "the check crashed"
    with progress.bar(label, 100) as advance, suppress(EOFError, BrokenPipeError):
        while time.monotonic() < deadline:
            if not receiver.poll(0.05):
                advance(0)  # keeps the bar's clock going
                if _gigabytes(worker) > MOST_GIGABYTES:
                    cause = f"it needs more than {MOST_GIGABYTES} GB of memory"
                    break
                continue
            match receiver.recv():
                case Shop() as shop:
                    pass
                case Finding() as finding:
                    findings.append(finding)
                case int(percent):
                    advance(percent - shown)
                    shown = percent
                case None:
                    return shop, findings
        else:
            cause = f"it takes more than {MOST_SECONDS} seconds"
    return shop, [*findings, Finding(f"the file was not measured, because {cause}", "split or simplify it")]


def _gigabytes(process: psutil.Process) -> float:
    """Return the memory that a process and its children use."""
    with suppress(psutil.NoSuchProcess):  # one of them has just ended
        return sum(member.memory_info().rss for member in [process, *process.children()]) / 1e9
    return 0


def _kill(process: psutil.Process) -> None:
    """End a process and its children."""
    with suppress(psutil.NoSuchProcess):
        process.suspend()  # so that it starts no further child
        children = process.children()
        for member in [*children, process]:
            with suppress(psutil.NoSuchProcess):
                member.kill()
        psutil.wait_procs(children, timeout=1)  # Windows cannot delete the files of a process that is still ending
