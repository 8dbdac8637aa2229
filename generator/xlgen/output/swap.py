"""Changes a folder completely or not at all."""

import errno
import os
import shutil
import tempfile
import time
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from pathlib import Path

from xlgen.model.problems import Problem, Refusal

_STAGE = ".xlgen-stage-"
_ABANDONED = 3600  # seconds, after which a stage was left by a process that was killed


def swap_in(out: Path, writes: Mapping[str, bytes], removals: Sequence[str] = ()) -> None:
    """Put all new files on the disk first, then swap them in; if anything fails, swap everything back."""
    created: list[Path] = []
    try:
        changed = {out / path: data for path, data in writes.items() if not _same(out / path, data)}
        for folder in {out, *(path.parent for path in changed)}:
            created += [parent for parent in (folder, *folder.parents) if not parent.exists()]
            folder.mkdir(parents=True, exist_ok=True)
        _sweep(out)
        with tempfile.TemporaryDirectory(prefix=_STAGE, dir=out, ignore_cleanup_errors=True) as stage:
            _swap(Path(stage), {**changed, **dict.fromkeys(out / path for path in removals)})
    except BaseException as error:
        _prune(created)
        if not isinstance(error, OSError):
            raise
        advice = "make room on the disk" if error.errno == errno.ENOSPC else "close any program that has it open"
        file = next((name for name in (error.filename2, error.filename) if name and _STAGE not in str(name)), out)
        message = f"cannot write {file}: {error.strerror}; nothing was changed; {advice}, or choose another folder"
        raise Refusal(Problem(message)) from error
    _prune((out / path).parent for path in removals)


def _swap(stage: Path, changes: Mapping[Path, bytes | None]) -> None:
    steps = [
        (path, data, stage / f"new-{index}", stage / f"old-{index}")
        for index, (path, data) in enumerate(changes.items())
    ]
    for path, data, new, _ in steps:
        if path.is_dir():
            raise IsADirectoryError(errno.EISDIR, os.strerror(errno.EISDIR), str(path))
        if data is not None:
            new.write_bytes(data)
    try:
        for path, data, new, old in steps:
            if os.path.lexists(path):
                path.replace(old)
            if data is not None:
                new.replace(path)
    except BaseException:
        for path, data, new, old in reversed(steps):
            if os.path.lexists(old):
                old.replace(path)
            elif data is not None and not new.exists():
                path.unlink()
        raise


def _same(path: Path, data: bytes) -> bool:
    return path.is_file() and path.stat().st_size == len(data) and path.read_bytes() == data


def _sweep(out: Path) -> None:
    for stage in out.glob(f"{_STAGE}*"):
        with suppress(OSError):
            if stage.stat().st_mtime < time.time() - _ABANDONED:
                shutil.rmtree(stage)


def _prune(folders: Iterable[Path]) -> None:
    """Remove those that are empty."""
    for folder in sorted(set(folders), reverse=True):
        with suppress(OSError):
            folder.rmdir()
