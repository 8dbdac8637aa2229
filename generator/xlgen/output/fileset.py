"""A set of files, such as those that a run has read and so must leave as they are."""

import os
from collections.abc import Iterable
from pathlib import Path

from xlgen.spec.files import as_on_disk


class FileSet:
    """Knows a file by any of its names: through a link, with `..`, or in other letter case."""

    def __init__(self, paths: Iterable[Path] = ()) -> None:
        self._identities = {_identity(as_on_disk(path)) for path in paths} - {None}

    def __contains__(self, path: Path) -> bool:
        return _identity(path) in self._identities


def _identity(path: Path) -> object:
    try:
        status = path.stat()
    except OSError:
        return None
    if not status.st_ino:  # some network disks do not number their files
        return os.path.normcase(path.resolve())
    return status.st_dev, status.st_ino
