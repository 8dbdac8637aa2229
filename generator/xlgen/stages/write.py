"""Writes the files of all specs to the output folder, which changes wholly or not at all."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from xlgen.job import Job
from xlgen.model.digest import digest
from xlgen.model.problems import Place, Problem, Warn, warn_or_refuse
from xlgen.model.proofs import AnyProof
from xlgen.model.wording import counted
from xlgen.output.disk import FileSet, content_of, exists, reading
from xlgen.output.folder import Update
from xlgen.output.index import index, is_as_written
from xlgen.output.lock import locked
from xlgen.output.record import NAME, Record, Summary, read_record
from xlgen.output.swap import recover, swap_in

INDEX = "index.html"
_MOVE_IT = "move it out of the output folder, or choose another folder with --out"


class Destination(NamedTuple):
    """The locked output folder, and the files in it that this run reads."""

    path: Path
    inputs: FileSet


@contextmanager
def open_output(out: Path, inputs: Iterable[Path], warn: Warn) -> Iterator[Destination]:
    """Lock the output folder for this run, and repair what a killed run has left there."""
    with locked(out, warn):
        with reading():
            spared = FileSet(inputs)
        recover(out, spared)
        yield Destination(out, spared)


def summary(job: Job, proof: AnyProof) -> Summary:
    claims = tuple((claim.verdict, claim.statement) for claim in proof.claims)
    title = str(job.resources.title)
    return Summary(title=title, about=job.game.about, verdict=proof.verdict, claims=claims, gameplay=proof.gameplay)


@reading()
def write(destination: Destination, updates: Sequence[Update], warn: Warn, *, with_index: bool) -> None:
    """Make the changes of all specs, or raise a Refusal and make none."""
    out = destination.path
    problems = []
    files: dict[Path, bytes | None] = {}
    for update in updates:
        problems += [*update.problems, *_in_the_way(update, destination.inputs)]
        files |= update.files
    if with_index:
        page = content_of(out / INDEX)
        if page and not is_as_written(page):
            problems.append(_keeps("xlgen did not write this page as it is now", out / INDEX))
        files[out / INDEX] = index(_all_records(out, updates))
    warn_or_refuse(problems, warn)
    notes = [note for update in updates for note in _afresh(update)]
    swap_in(out, files)
    for note in notes:
        warn(note)


def _in_the_way(update: Update, inputs: FileSet) -> Iterator[Problem]:
    """Yield an error for each file that would be replaced or removed, although it is the user's."""
    for name in (*update.writes, *update.removals):
        path = update.folder / name
        content = content_of(path)
        if content in (None, update.writes.get(name)) or path.name == NAME:
            continue
        if name not in update.earlier:
            yield _keeps("xlgen did not write this file", path)
        elif digest(content or b"") != update.earlier[name]:
            yield _keeps("someone has edited this file since xlgen wrote it", path)
        elif path in inputs:
            yield _keeps("this build reads this file", path)


def _keeps(reason: str, path: Path) -> Problem:
    return Problem(f"{reason}, so xlgen will not replace or remove it", _MOVE_IT, place=Place(str(path)))


def _afresh(update: Update) -> Iterator[Problem]:
    """Say so if a folder loses files that this run does not make again."""
    lost = [name for name in update.removals if exists(update.folder / name) and not name.endswith(NAME)]
    if lost:
        files = f"{counted(len(lost), 'file')} that this run does not make, such as {lost[0]}"
        yield Problem(f"{update.folder} held another version of the spec, so xlgen removed {files}", severity="note")


def _all_records(out: Path, updates: Sequence[Update]) -> dict[str, Record]:
    """Return the records of this build and of earlier ones. A folder with two names is listed once."""
    rebuilt = FileSet(update.folder for update in updates)
    found = {update.folder.name: update.record for update in updates}
    for file in out.glob(f"[!.]*/{NAME}"):
        with suppress(OSError):
            if file.parent not in rebuilt and (record := read_record(file.parent)).version:
                present = {path: record.files[path] for path in record.labels(file.parent)}
                found[file.parent.name] = replace(record, files=present)
    return dict(sorted(found.items()))
