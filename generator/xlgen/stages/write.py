"""Writes the files of all specs to the output folder, which changes wholly or not at all."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import NamedTuple

from xlgen.job import Job
from xlgen.model.pieces import DECK
from xlgen.model.problems import Problem, Warn, warn_or_refuse
from xlgen.model.proofs import AnyProof
from xlgen.options import Options
from xlgen.output import manifest
from xlgen.output.disk import FileSet, content_of, reading
from xlgen.output.folder import Changes, Folder, Rendered, in_the_way
from xlgen.output.index import SIGNATURE, index
from xlgen.output.lock import locked
from xlgen.output.manifest import Manifest, read_manifest
from xlgen.output.swap import recover, swap_in
from xlgen.targets import target_named

_INDEX = "index.html"

Built = dict[str, Manifest]  # the record of each spec's folder, by the folder's name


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


def open_folder(destination: Destination, job: Job, proof: AnyProof, options: Options | None) -> Folder:
    """Return the spec's folder as this run finds it. `xlgen prove` has no options, and keeps every earlier file."""
    targets = options.targets if options else ()
    folder = Folder(
        destination.path / job.name,
        destination.inputs,
        title=str(job.resources.title),
        fingerprint=job.fingerprint,
        wordings=job.wordings,
        settings={name: target_named(name).setting(job.settings) for name in targets},
    )
    if options and options.cards:
        # A lost card is often reprinted elsewhere, or with a later xlgen. Only another deck makes the rest stale.
        same_cards = folder.fingerprints_of(proof)
        folder.keep(lambda entry: entry.spec in same_cards and not options.covers(entry.label))
    elif options:
        folder.keep(lambda entry: folder.is_current(entry) and not options.covers(entry.label))
    return folder


def plan_changes(
    folder: Folder, job: Job, rendered: Rendered, proof: AnyProof, options: Options, warnings: list[Problem]
) -> Changes:
    """Return the changes of a build, with a warning about earlier files that do not match it."""
    changes = folder.fill(rendered, proof)
    changes.problems[:0] = warnings
    changes.problems += folder.stale_files_warning(changes, is_asked_for=options.covers)
    changes.problems += folder.old_upload_warning(target_named("press").setting(job.settings), rendered)
    if options.cards:
        changes.problems += folder.other_settings_warning(DECK)
    return changes


@reading()
def write(destination: Destination, parts: Iterable[Changes], warn: Warn, *, is_build: bool) -> Built:
    """Make the changes of all specs, or raise a Refusal and make none."""
    changes = Changes.of(parts)
    warn_or_refuse(changes.problems, warn)
    if not changes.manifests:
        return {}
    out = destination.path
    page = content_of(out / _INDEX)
    is_own_page = page is not None and SIGNATURE.encode() in page
    if is_build and page and not is_own_page:
        raise in_the_way(out / _INDEX)
    if is_build or is_own_page:  # after a proof, the page of an earlier build must not vouch for other cards
        changes.writes[_INDEX] = index(_all_manifests(out, changes.manifests))
    swap_in(out, changes.writes, changes.removals)
    return changes.manifests


def _all_manifests(out: Path, new: dict[str, Manifest]) -> dict[str, Manifest]:
    """Return the records of this build and of earlier ones. A folder with two names is listed once."""
    rebuilt = FileSet(out / name for name in new)
    found = dict(new)
    for file in out.glob(f"[!.]*/{manifest.NAME}"):
        with suppress(OSError):
            if file.parent not in rebuilt and (record := read_manifest(file.parent)) and record.files:
                found[file.parent.name] = record
    return dict(sorted(found.items()))
