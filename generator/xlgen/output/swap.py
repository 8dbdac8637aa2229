"""Changes a folder completely or not at all. The caller holds the folder's lock.

A journal names every file before any is touched. Each new file is written beside its place, so on the same disk and
with that folder's rights, and each old one is kept there as a backup. Renaming the journal is the one step that makes
the change count. Whoever finds a journal, this run after an error or the next after a kill, undoes the change if that
step was not taken, and clears the backups away if it was.
"""

import errno
import json
import os
import shutil
import time
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from xlgen.model.digest import digest
from xlgen.model.problems import Problem, Refusal
from xlgen.output.causes import cannot_write
from xlgen.output.disk import FileSet, content_of, exists, reading

_BEGUN = ".xlgen-begun.json"
_DONE = ".xlgen-done.json"
_RELEASE_STAGE = ".xlgen-stage-*"  # where xlgen 1.0, which takes no lock, puts its new files
_ABANDONED = 3600  # seconds, after which such a stage was left by a process that was killed
_FILES_SHOWN = 5


class _Step(NamedTuple):
    path: Path
    existed: bool
    digest: str | None  # of the new content; None removes the file

    @property
    def draft(self) -> Path:
        return self.path.with_name(f".xlgen-new-{self.path.name}")

    @property
    def backup(self) -> Path:
        return self.path.with_name(f".xlgen-old-{self.path.name}")


@dataclass
class _Mending:
    """What could not be mended."""

    errors: list[tuple[Path, OSError]] = field(default_factory=list)
    not_undone: list[_Step] = field(default_factory=list)
    unread: bool = False  # the journal is no help, so the state of the files is not known

    @property
    def outcome(self) -> str:
        if not self.errors:
            return "nothing was changed"
        if self.unread:
            return "files may be half changed, with their backups beside them as .xlgen-old-*, until the next build"
        if not self.not_undone:
            return "some files named .xlgen-* are left over, which the next build clears away"
        states = [
            f"{step.path} (its earlier content is in {step.backup})" if step.existed else f"{step.path} (it is new)"
            for step in self.not_undone[:_FILES_SHOWN]
        ]
        if more := len(self.not_undone[_FILES_SHOWN:]):
            states.append(f"and {more} more, likewise")
        return f"all is as it was but for {', '.join(states)}, which the next build puts right"


def swap_in(
    out: Path, writes: Mapping[str, bytes], removals: Sequence[str] = (), *, digests: Mapping[str, str] | None = None
) -> None:
    """Write and remove these files, by their paths from `out`. `digests` are those of the writes, where known."""
    known = {out / name: value for name, value in (digests or {}).items()}
    path = out / _BEGUN  # the file at hand, for the message
    try:
        contents: dict[Path, bytes | None] = {out / name: None for name in removals}
        for name, content in writes.items():
            path = out / name
            if not _is_there(path, content):
                contents[path] = content
        if not contents:
            return
        path = out / _BEGUN
        steps = [
            _Step(file, existed=exists(file), digest=None if data is None else known.get(file) or digest(data))
            for file, data in contents.items()
        ]
        _write_journal(out, steps)
        for step in steps:
            path = step.path
            if (data := contents[path]) is not None:
                path.parent.mkdir(parents=True, exist_ok=True)
                step.draft.write_bytes(data)
        for step in steps:
            path = step.path
            _take(step)
        path = out / _DONE
        (out / _BEGUN).replace(path)
    except OSError as error:
        raise Refusal(Problem(cannot_write(path, error, _mend(out, FileSet()).outcome))) from error
    except BaseException as interruption:
        if (mending := _mend(out, FileSet())).errors:
            raise Refusal(Problem(f"interrupted; {mending.outcome}")) from interruption
        raise
    _mend(out, FileSet())  # the change counts, so backups that will not go now can wait for the next run


def mend(out: Path, inputs: FileSet) -> None:
    """Put right what a run that was killed left half done."""
    with reading():
        was_cut_short = exists(out / _BEGUN) or exists(out / _DONE)
    if was_cut_short and (mending := _mend(out, inputs)).errors:
        path, error = mending.errors[0]
        raise Refusal(Problem(cannot_write(path, error, f"an earlier run was cut short, and {mending.outcome}")))
    with suppress(OSError):
        for stage in out.glob(_RELEASE_STAGE):
            if stage.stat().st_mtime < time.time() - _ABANDONED:
                shutil.rmtree(stage)


def missing_folders(path: Path) -> list[Path]:
    """Those that have to be made for this file."""
    return [folder for folder in path.parents if not os.path.lexists(folder)]


def prune(folders: Iterable[Path]) -> None:
    """Remove those that are empty, the deepest first."""
    for folder in sorted(set(folders), reverse=True):
        with suppress(OSError):
            folder.rmdir()


def _is_there(path: Path, data: bytes) -> bool:
    if path.is_dir():
        raise IsADirectoryError(errno.EISDIR, "there is a folder of that name")
    return content_of(path) == data


def _take(step: _Step) -> None:
    if step.digest is None:
        step.path.replace(step.backup)
        return
    if step.existed and not _linked(step):
        step.path.replace(step.backup)
    step.draft.replace(step.path)


def _linked(step: _Step) -> bool:
    """Give the old file a second name, where the disk can: then its first name is never without a file."""
    if step.path.is_symlink():
        return False
    try:
        step.backup.hardlink_to(step.path)
    except OSError:
        return False
    return True


def _write_journal(out: Path, steps: Sequence[_Step]) -> None:
    folders = {folder for step in steps for folder in missing_folders(step.path) if out in folder.parents}
    journal = {
        "files": [(step.path.relative_to(out).as_posix(), step.existed, step.digest) for step in steps],
        "new_folders": sorted(folder.relative_to(out).as_posix() for folder in folders),
    }
    (out / _BEGUN).write_text(json.dumps(journal), "ascii")


def _read_journal(journal: Path) -> tuple[list[_Step], list[Path]]:
    """The steps and the new folders. A journal that was itself cut short has none, for nothing else had begun."""

    def inside(name: str) -> Path:
        path = Path(name)
        if path.anchor or ".." in path.parts or not path.name or "\0" in name:
            raise ValueError(name)
        return journal.parent / path

    try:
        data = json.loads(journal.read_bytes())
        steps = [_Step(inside(name), existed, new_digest) for name, existed, new_digest in data["files"]]
        return steps, [inside(name) for name in data["new_folders"]]
    except (ValueError, TypeError, KeyError, RecursionError):
        return [], []


def _mend(out: Path, inputs: FileSet) -> _Mending:
    mending = _Mending()
    for journal in (out / _DONE, out / _BEGUN):
        steps: list[_Step] = []
        try:
            if not exists(journal):
                continue
            steps, new_folders = _read_journal(journal)
            if journal.name == _BEGUN:
                _undo(steps, inputs, mending)
                emptied = new_folders
            else:
                removed = (step.path.relative_to(out) for step in steps if step.digest is None)
                emptied = [out / folder for path in removed for folder in path.parents[:-1]]
            _clear_away([step for step in steps if step not in mending.not_undone], mending)
            prune(emptied)
            if not mending.errors:
                journal.unlink()
        except OSError as error:
            mending.errors.append((journal, error))
            mending.unread = not steps
    return mending


def _undo(steps: Sequence[_Step], inputs: FileSet, mending: _Mending) -> None:
    for step in reversed(steps):
        try:
            if step.path not in inputs:
                _put_back(step)
        except OSError as error:
            mending.errors.append((step.path, error))
            mending.not_undone.append(step)


def _put_back(step: _Step) -> None:
    """This can be done any number of times, and spares a file that someone has changed since."""
    is_gone = not exists(step.path)
    content = content_of(step.path)
    is_new = content is not None and digest(content) == step.digest
    if (is_gone or is_new) and exists(step.backup):
        step.backup.replace(step.path)
    elif is_new and not step.existed:
        step.path.unlink()


def _clear_away(steps: Sequence[_Step], mending: _Mending) -> None:
    for step in steps:
        for leftover in (step.draft, step.backup):
            try:
                if exists(leftover):
                    leftover.unlink()
            except OSError as error:
                mending.errors.append((leftover, error))
