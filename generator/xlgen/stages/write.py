"""From the bytes of all specs to the output folder, which changes wholly or not at all."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from xlgen.output.folder import Changes, Folder, index_page
from xlgen.output.swap import swap_in
from xlgen.stages.load.job import Job
from xlgen.stages.load.options import Options
from xlgen.support.digest import digest
from xlgen.targets import target_named


def open_folder(out: Path, job: Job, design: Any, options: Options | None) -> Folder:
    """The spec's folder, as this run finds it. Without options the run is no build, and every earlier file stays."""
    targets = options.targets if options else ()
    settings: Mapping[str, str] = {name: target_named(name).setting(job.settings) for name in targets}
    return Folder(
        out / job.name,
        title=str(job.resources.title),
        fingerprint=digest(job.fingerprint, repr(design)),
        settings=settings,
        covers=options.covers if options else None,
    )


def write(out: Path, changes: Changes, *, with_index: bool) -> None:
    index = {"index.html": index_page(out, changes)} if with_index else {}
    swap_in(out, {**changes.writes, **index}, changes.removals if with_index else ())
