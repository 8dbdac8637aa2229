"""A build, in seven stages: load, check, design, prove, draw, render and write."""

from collections.abc import Iterable, Sequence
from functools import partial
from pathlib import Path

from xlgen import parallel
from xlgen.job import Job
from xlgen.model.pieces import DECK
from xlgen.model.problems import Warn, refuse_errors
from xlgen.options import Options
from xlgen.output.folder import Folder, Update
from xlgen.reprint import reprint
from xlgen.spec.names import Specs, files_read
from xlgen.stages.check import check
from xlgen.stages.design import design
from xlgen.stages.draw import draw
from xlgen.stages.load import load
from xlgen.stages.prove import objections, prove
from xlgen.stages.render import render
from xlgen.stages.write import open_output, summary, write
from xlgen.usage import check_options


def build(specs: Specs, out: Path, options: Options, warn: Warn) -> list[Update]:
    """Write the files of every spec, or raise a Refusal and write nothing."""
    loaded = {path: load(path, options, files) for path, files in specs.items()}
    jobs = check(loaded, options, warn)
    check_options(jobs, options)
    return build_jobs(jobs, out, options, warn, inputs=files_read(specs))


def build_jobs(jobs: Sequence[Job], out: Path, options: Options, warn: Warn, *, inputs: Iterable[Path]) -> list[Update]:
    """Build specs that have been loaded and checked. Their `inputs` are never replaced or removed."""
    if options.cards:
        jobs = [job for job in jobs if job.spec.makes(DECK)]
    with open_output(out, inputs, warn) as destination:
        updates = parallel.each("building", partial(_make_files, out, options), jobs)
        write(destination, updates, warn, with_index=not options.cards)
    return updates


def _make_files(out: Path, options: Options, job: Job) -> Update:
    """Make the files of one spec in memory, and return the changes that would put them in its folder."""
    with job.locating_problems():
        designed = design(job)
        proof = prove(job, designed, options.proving, options.targets)
        warnings = refuse_errors(objections(job, proof))
        if options.cards:
            folder, drawings = reprint(job, designed, proof, options, out / job.name)
        else:
            folder = Folder(out / job.name, job.whole_spec)
            drawings = draw(job, designed, proof, options, folder.kept)
        warnings += refuse_errors(drawings.problems)
        rendered = render(job, drawings)
        return folder.update(rendered, summary(job, proof))._replace(problems=warnings)
