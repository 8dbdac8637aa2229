"""Measures the time and the memory of whole processes."""

import shutil
import subprocess
import time
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

import psutil


class Work(NamedTuple):
    name: str
    command: Sequence[str]
    status: int = 0

    def seconds(self) -> float:
        _clear()
        start = time.perf_counter()
        self._finish(self._start())
        return time.perf_counter() - start

    def megabytes(self) -> float:
        """Return the peak memory of the process and its workers. Polling slows them, so this is a separate run."""
        _clear()
        running = self._start()
        peak = 0
        while running.poll() is None:
            peak = max(peak, _memory(running.pid))
        self._finish(running)
        return peak / 1e6

    def _start(self) -> subprocess.Popen[bytes]:
        with Path("errors.txt").open("wb") as errors:
            return subprocess.Popen(self.command, stdout=subprocess.DEVNULL, stderr=errors)

    def _finish(self, running: subprocess.Popen[bytes]) -> None:
        if running.wait() != self.status:
            raise SystemExit(f"{self.name} failed:\n{Path('errors.txt').read_text()}")


class Rebuild(NamedTuple):
    """Measures --watch, from saving a spec with one word changed until the build is written."""

    name: str
    command: Sequence[str]
    spec: str  # with WORD where the word goes

    def seconds(self) -> float:
        return self._run()[0]

    def megabytes(self) -> float:
        return self._run()[1]

    def _run(self) -> tuple[float, float]:
        _clear()
        Path("watched.yaml").write_text(self.spec.replace("WORD", "before"))
        command = [*self.command, "watched.yaml"]
        with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, text=True) as running:
            try:
                self._await(running)
                start = time.perf_counter()
                Path("watched.yaml").write_text(self.spec.replace("WORD", "after"))
                self._await(running)
                return time.perf_counter() - start, _memory(running.pid) / 1e6
            finally:
                running.terminate()

    def _await(self, running: subprocess.Popen[str]) -> None:
        if not (line := running.stderr.readline() if running.stderr else "").startswith("Watching"):
            raise SystemExit(f"{self.name} failed: {line}")


def _clear() -> None:
    """Remove the output before timing starts, so that no job pays for deleting it."""
    shutil.rmtree("output", ignore_errors=True)


def _memory(pid: int) -> int:
    """Return the bytes that a process and its children use. Shared pages count once where the system reports PSS."""
    processes = []
    with suppress(psutil.Error):
        parent = psutil.Process(pid)
        processes = [parent, *parent.children(recursive=True)]
    total = 0
    for process in processes:
        with suppress(psutil.Error):  # a worker may end at any time
            memory = process.memory_full_info()
            total += getattr(memory, "pss", memory.rss)
    return total
