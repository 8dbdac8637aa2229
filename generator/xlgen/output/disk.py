"""Questions to the disk. Unlike pathlib's, these never take an error for a no, which could cost a file."""

import os
import stat
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

from xlgen.model.problems import Problem, Refusal
from xlgen.spec.files import as_on_disk


class FileSet:
    """Knows a file by any of its names: through a link, with `..`, or in other letter case."""

    def __init__(self, paths: Iterable[Path] = ()) -> None:
        self._identities = {_identity(as_on_disk(path)) for path in paths} - {None}

    def __contains__(self, path: Path) -> bool:
        return bool(self._identities) and _identity(path) in self._identities


def exists(path: Path) -> bool:
    """A link that leads nowhere does too."""
    return _status(path, follow_links=False) is not None


def is_regular(path: Path) -> bool:
    status = _status(path)
    return status is not None and stat.S_ISREG(status.st_mode)


def content_of(path: Path) -> bytes | None:
    return path.read_bytes() if is_regular(path) else None


@contextmanager
def reading() -> Iterator[None]:
    """Turn an error on the way through the output folder into a message."""
    try:
        yield
    except OSError as error:
        message = f"cannot read {error.filename or 'the output folder'}: {error.strerror}"
        raise Refusal(Problem(f"{message}; nothing was changed; choose another folder with --out")) from error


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
