"""Locks an output folder, so that runs which write to it take turns."""

import errno
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import TYPE_CHECKING

from xlgen.model.problems import Problem, Refusal, Warn
from xlgen.output.disk import cannot_write
from xlgen.output.swap import missing_folders, prune

if TYPE_CHECKING:
    from filelock import BaseFileLock

NAME = ".xlgen.lock"
_NO_LOCKS = (errno.ENOLCK, errno.ENOSYS, errno.EOPNOTSUPP)  # as some network disks answer


@contextmanager
def locked(folder: Path, warn: Warn) -> Iterator[None]:
    """Wait until the folder is free, and lock it. The system frees the lock of a process that is killed."""
    from filelock import FileLock

    path = folder / NAME
    lock = FileLock(path, fallback_to_soft=False)  # a killed run would never free a soft lock
    created = missing_folders(path)
    try:
        try:
            _acquire(lock, folder, warn)
        except OSError as error:
            if error.errno not in _NO_LOCKS:
                raise Refusal(cannot_write(path, error, shown=f"to {folder}")) from error
            message = f"the disk of {folder} has no locks, so make sure that no other build writes there now"
            warn(Problem(message, severity="warning"))
        yield
    finally:
        if lock.is_locked:
            _release(lock, path)
        prune(created)


def _release(lock: "BaseFileLock", path: Path) -> None:
    with suppress(OSError):
        try:
            path.unlink()  # while we hold it: a run that gets the lock of a deleted file sees that, and tries again
        finally:
            lock.release()


def _acquire(lock: "BaseFileLock", folder: Path, warn: Warn) -> None:
    from filelock import Timeout

    waiting = False
    while not lock.is_locked:
        folder.mkdir(parents=True, exist_ok=True)
        try:
            lock.acquire(blocking=waiting)
        except Timeout:
            warn(Problem(f"waiting for another run that writes to {folder}", severity="note"))
            waiting = True
        except FileNotFoundError:
            if folder.exists():  # if it is gone, a failed run has removed it, so we create it and try again
                raise
