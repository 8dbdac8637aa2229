"""Looks at files on the disk, and explains why one cannot be read or written.

Unlike pathlib's tests, these raise on an I/O error. If that counted as "no such file", a file could be overwritten.
"""

import errno
import os
import stat
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

from xlgen.model.problems import Problem, Refusal
from xlgen.spec.files import as_on_disk

_OTHER_FOLDER = "choose another folder"
_MAKE_ROOM = f"make room on the disk, or {_OTHER_FOLDER}"
_CLOSE_IT = f"close any program that has it open, or {_OTHER_FOLDER}"
_ADVICE = {
    errno.ENOSPC: _MAKE_ROOM,
    errno.EDQUOT: _MAKE_ROOM,
    errno.EFBIG: _MAKE_ROOM,
    errno.EBUSY: _CLOSE_IT,
    errno.EACCES: f"get permission to write there, or {_OTHER_FOLDER}",
    errno.EPERM: f"get permission to write there, or {_OTHER_FOLDER}",
    errno.ENAMETOOLONG: "choose a shorter name",
}
# Windows says "access denied" (5) or "sharing violation" (32, 33) when another program has the file open.
_WINDOWS_DENIED = 5
_WINDOWS_IN_USE = (32, 33)


class FileSet:
    """Recognises a file under any of its names: through a link, with `..`, or in other letter case."""

    def __init__(self, paths: Iterable[Path] = ()) -> None:
        self._identities = {_identity(as_on_disk(path)) for path in paths} - {None}

    def __contains__(self, path: Path) -> bool:
        return bool(self._identities) and _identity(path) in self._identities


def exists(path: Path) -> bool:
    """Return whether anything has this name, even a broken link."""
    return _status(path, follow_links=False) is not None


def is_regular(path: Path) -> bool:
    status = _status(path)
    return status is not None and stat.S_ISREG(status.st_mode)


def content_of(path: Path) -> bytes | None:
    return path.read_bytes() if is_regular(path) else None


@contextmanager
def reading() -> Iterator[None]:
    """Turn an error while reading the output folder into a message."""
    try:
        yield
    except OSError as error:
        message = f"cannot read {error.filename or 'the output folder'}: {error.strerror}"
        raise Refusal(Problem(message, "nothing was changed; choose another folder with --out")) from error


def cannot_write(path: Path, error: OSError, outcome: str = "nothing was changed", *, shown: str = "") -> Problem:
    """Return a problem with the cause, the state of the folder and a remedy. `shown` replaces the path in it."""
    obstacle = _obstacle(path)
    cause = f"cannot write {shown or path}: {obstacle or error.strerror or error}; {outcome}"
    return Problem(cause, f"move that, or {_OTHER_FOLDER}" if obstacle else _advice(path, error))


def _obstacle(path: Path) -> str | None:
    for folder in path.parents:
        if os.path.lexists(folder) and not os.path.isdir(folder):  # noqa: PTH112 (Path.is_dir can raise)
            is_broken_link = not os.path.exists(folder)  # noqa: PTH110
            return f"{folder} is a broken link" if is_broken_link else f"{folder} is a file, not a folder"
    return None


def _advice(path: Path, error: OSError) -> str:
    windows_code = getattr(error, "winerror", None)
    if windows_code in _WINDOWS_IN_USE or (windows_code == _WINDOWS_DENIED and os.access(path, os.W_OK)):
        return _CLOSE_IT
    if error.errno == errno.EISDIR:
        return f"move that folder, or {_OTHER_FOLDER}"
    return _ADVICE.get(error.errno or 0, _OTHER_FOLDER)


def _status(path: Path, *, follow_links: bool = True) -> os.stat_result | None:
    try:
        return path.stat(follow_symlinks=follow_links)
    except (FileNotFoundError, NotADirectoryError):
        return None


def _identity(path: Path) -> object:
    status = _status(path)
    if status is None:
        return None
    if not status.st_ino:  # some network disks do not number their files
        return os.path.normcase(path.resolve())
    return status.st_dev, status.st_ino
