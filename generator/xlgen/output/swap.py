"""Changes a folder completely or not at all. The caller holds the folder's lock.

A journal lists every file before any is touched. Each new file is written as a draft beside its place, so that it is
on the same disk and gets that folder's permissions, and each old file gets a backup there. Renaming the journal commits
the change. A run that finds a journal rolls the change back if it was not committed, and removes the backups if it was.
"""

import errno
import json
import os
import shutil
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from xlgen.model.digest import digest
from xlgen.model.problems import Interrupted, Refusal
from xlgen.output.disk import FileSet, cannot_write, content_of, exists, reading

_BEGUN = ".xlgen-begun.json"
_DONE = ".xlgen-done.json"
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
class _Recovery:
    """What went wrong while a change was rolled back or its backups were removed."""

    errors: list[tuple[Path, OSError]] = field(default_factory=list)
    not_undone: list[_Step] = field(default_factory=list)
    unread: bool = False  # the journal could not be read, so the state of the files is unknown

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
        return f"nothing was changed except {', '.join(states)}, which the next build restores"


def swap_in(out: Path, files: Mapping[Path, bytes | None]) -> None:
    """Give these files in `out` their new content, and remove those for which it is None."""
    is_committed = False
    path = out / _BEGUN  # the file at hand, for the message
    try:
        contents = {}
        for path, content in files.items():
            if not _has_content(path, content):
                contents[path] = content
        if not contents:
            return
        path = out / _BEGUN
        steps = [
            _Step(file, existed=exists(file), digest=None if data is None else digest(data))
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
            _apply(step)
        path = out / _DONE
        (out / _BEGUN).replace(path)
        is_committed = True
        _recover(out, FileSet())  # backups that cannot be removed now can wait for the next run
    except OSError as error:
        raise Refusal(cannot_write(path, error, _recover(out, FileSet()).outcome)) from error
    except KeyboardInterrupt as interruption:
        is_committed = is_committed or os.path.lexists(out / _DONE)
        recovery = _recover(out, FileSet())
        outcome = "all new files were already in place" if is_committed else recovery.outcome
        raise Interrupted(f"interrupted; {outcome}") from interruption


def recover(out: Path, inputs: FileSet) -> None:
    """Finish or roll back the change that a killed run left half done. The `inputs` are left as they are."""
    with reading():
        was_cut_short = exists(out / _BEGUN) or exists(out / _DONE)
    if was_cut_short and (recovery := _recover(out, inputs)).errors:
        path, error = recovery.errors[0]
        raise Refusal(cannot_write(path, error, f"an earlier run was cut short, and {recovery.outcome}"))


def missing_folders(path: Path) -> list[Path]:
    """Return the folders that have to be created for this file."""
    return [folder for folder in path.parents if not os.path.lexists(folder)]


def prune(folders: Iterable[Path]) -> None:
    """Remove the folders that are empty, the deepest first."""
    for folder in sorted(set(folders), reverse=True):
        with suppress(OSError):
            folder.rmdir()


def _has_content(path: Path, data: bytes | None) -> bool:
    if data is not None and path.is_dir():
        raise IsADirectoryError(errno.EISDIR, "there is a folder of that name")
    return content_of(path) == data


def _apply(step: _Step) -> None:
    if step.digest is None:
        step.path.replace(step.backup)
        return
    if step.existed:
        # A move would leave the name unused for a moment, and Windows cannot delete a hard link to an open file.
        shutil.copyfile(step.path, step.backup, follow_symlinks=False)
    step.draft.replace(step.path)


def _write_journal(out: Path, steps: Sequence[_Step]) -> None:
    folders = {folder for step in steps for folder in missing_folders(step.path) if out in folder.parents}
    journal = {
        "files": [(step.path.relative_to(out).as_posix(), step.existed, step.digest) for step in steps],
        "new_folders": sorted(folder.relative_to(out).as_posix() for folder in folders),
    }
    (out / _BEGUN).write_text(json.dumps(journal), "ascii")


def _read_journal(journal: Path) -> tuple[list[_Step], list[Path]]:
    """Return the steps and the new folders. An incomplete journal has none, because no step had begun yet."""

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


def _recover(out: Path, inputs: FileSet) -> _Recovery:
    recovery = _Recovery()
    for journal in (out / _DONE, out / _BEGUN):
        steps: list[_Step] = []
        try:
            if not exists(journal):
                continue
            steps, new_folders = _read_journal(journal)
            if journal.name == _BEGUN:
                _undo(steps, inputs, recovery)
                emptied = new_folders
            else:
                removed = (step.path.relative_to(out) for step in steps if step.digest is None)
                emptied = [out / folder for path in removed for folder in path.parents[:-1]]
            _remove_leftovers([step for step in steps if step not in recovery.not_undone], recovery)
            prune(emptied)
            if not recovery.errors:
                journal.unlink()
        except OSError as error:
            recovery.errors.append((journal, error))
            recovery.unread = not steps
    return recovery


def _undo(steps: Sequence[_Step], inputs: FileSet, recovery: _Recovery) -> None:
    for step in reversed(steps):
        try:
            if step.path not in inputs:
                _restore(step)
        except OSError as error:
            recovery.errors.append((step.path, error))
            recovery.not_undone.append(step)


def _restore(step: _Step) -> None:
    """Undo one step. This is safe to repeat, and it spares a file that someone has changed since."""
    is_gone = not exists(step.path)
    content = content_of(step.path)
    is_new = content is not None and digest(content) == step.digest
    if (is_gone or is_new) and exists(step.backup):
        step.backup.replace(step.path)
    elif is_new and not step.existed:
        step.path.unlink()


def _remove_leftovers(steps: Sequence[_Step], recovery: _Recovery) -> None:
    for step in steps:
        for leftover in (step.draft, step.backup):
            try:
                if exists(leftover):
                    leftover.unlink()
            except OSError as error:
                recovery.errors.append((leftover, error))
