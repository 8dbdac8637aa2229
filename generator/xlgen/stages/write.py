"""From the bytes of all specs to the output folder, which changes wholly or not at all."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from importlib import import_module
from pathlib import Path
from typing import Any, NamedTuple

from xlgen.model.pieces import DECK
from xlgen.model.problems import Warn, settle
from xlgen.model.proofs import Proof
from xlgen.output import manifest
from xlgen.output.disk import FileSet, content_of, reading
from xlgen.output.folder import Changes, Folder, Pressed, in_the_way
from xlgen.output.index import SIGNATURE, index
from xlgen.output.lock import locked
from xlgen.output.manifest import Manifest, read_manifest
from xlgen.output.swap import mend, swap_in
from xlgen.stages.load.job import Job
from xlgen.stages.load.options import Options
from xlgen.support.digest import digest
from xlgen.targets import target_named

_INDEX = "index.html"


class Destination(NamedTuple):
    """The output folder, while it is this run's turn."""

    path: Path
    inputs: FileSet


def ready_to_write() -> None:
    """Load the lock and the index page's template."""
    import_module("filelock")
    index({})


@contextmanager
def taking_turns(out: Path, read: Iterable[Path], warn: Warn) -> Iterator[Destination]:
    """Hold the folder, from reading its records to the end of the writing. The files that were `read` are spared."""
    with locked(out, warn):
        with reading():
            inputs = FileSet(read)
        mend(out, inputs)
        yield Destination(out, inputs)


def open_folder(destination: Destination, job: Job, design: Any, proof: Proof, options: Options | None) -> Folder:
    """The spec's folder, as this run finds it. Without options the run is no build, and every earlier file stays."""
    targets = options.targets if options else ()
    folder = Folder(
        destination.path / job.name,
        destination.inputs,
        title=str(job.resources.title),
        fingerprint=digest(job.fingerprint, repr(design)),
        settings={name: target_named(name).setting(job.settings) for name in targets},
    )
    if options and options.cards:
        # A lost card is often reprinted elsewhere, or with a later xlgen. Only another deck makes the rest stale.
        same_cards = folder.fingerprints_of(proof)
        folder.keep(lambda entry: entry.spec in same_cards and not options.covers(entry.label))
    elif options:
        folder.keep(lambda entry: folder.is_current(entry) and not options.covers(entry.label))
    return folder


def fill_folder(folder: Folder, pressed: Pressed, proof: Proof, options: Options) -> Changes:
    """The changes of a build, with a word about the earlier files that it did not ask for and that do not match."""
    changes = folder.fill(pressed, proof)
    changes.problems += folder.swept_along(changes, is_asked_for=options.covers)
    if options.cards:
        changes.problems += folder.made_otherwise(DECK)
    return changes


@reading()
def write(destination: Destination, parts: Iterable[Changes], warn: Warn, *, is_build: bool) -> dict[str, Manifest]:
    """Make the changes of all specs, or raise a Refusal and make none. Returns the record of each spec's folder."""
    changes = Changes.of(parts)
    settle(changes.problems, warn)
    if not changes.manifests:
        return {}
    out = destination.path
    page = content_of(out / _INDEX)
    is_own_page = page is not None and SIGNATURE.encode() in page
    if is_build and page and not is_own_page:
        raise in_the_way(out / _INDEX)
    if is_build or is_own_page:  # after a proof, the page of an earlier build must not vouch for other cards
        changes.writes[_INDEX] = index(_all_manifests(out, changes.manifests))
    swap_in(out, changes.writes, changes.removals, digests=changes.digests)
    return changes.manifests


def _all_manifests(out: Path, new: dict[str, Manifest]) -> dict[str, Manifest]:
    """Those of earlier builds too. A folder that has two names, as in other letter case, is there once."""
    rebuilt = FileSet(out / name for name in new)
    found = dict(new)
    for file in out.glob(f"[!.]*/{manifest.NAME}"):
        with suppress(OSError):
            if file.parent not in rebuilt and (record := read_manifest(file.parent)) and record.files:
                found[file.parent.name] = record
    return dict(sorted(found.items()))
