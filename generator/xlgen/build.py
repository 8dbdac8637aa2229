"""A build, in seven stages: load, check, design, prove, draw, render and write."""

from collections.abc import Iterable, Sequence
from functools import partial
from pathlib import Path

from xlgen import parallel
from xlgen.job import Job
from xlgen.model.problems import UsageError, Warn, has_error
from xlgen.options import Options
from xlgen.output.folder import Changes
from xlgen.spec.names import Specs, files_read
from xlgen.stages.check import check, check_options
from xlgen.stages.design import design
from xlgen.stages.draw import draw
from xlgen.stages.load import load
from xlgen.stages.prove import objections, prove
from xlgen.stages.render import render
from xlgen.stages.write import Built, Destination, open_folder, open_output, plan_changes, write


def build(specs: Specs, out: Path, options: Options, warn: Warn) -> Built:
    """Write the files of every spec, or raise a Refusal and write nothing."""
    loaded = {path: load(path, options, files) for path, files in specs.items()}
    jobs = check(loaded, options, warn)
    check_options(jobs, options)
    built = build_jobs(jobs, out, options, warn, inputs=files_read(specs))
    if not built:
        raise UsageError("none of these specs has cards to reprint; leave out --cards")
    return built


def build_jobs(jobs: Sequence[Job], out: Path, options: Options, warn: Warn, *, inputs: Iterable[Path]) -> Built:
    """Build specs that have been loaded and checked. Their `inputs` are never replaced or removed."""
    with open_output(out, inputs, warn) as destination:
        changes = parallel.each("building", partial(_make_files, destination, options), jobs)
        return write(destination, changes, warn, is_build=True)


def _make_files(destination: Destination, options: Options, job: Job) -> Changes:
    """Make the files of one spec in memory, and return the changes that would put them in its folder."""
    with job.locating_problems():
        designed = design(job)
        proof = prove(job, designed, options.proving)
        problems = objections(job, proof)
        if has_error(problems):
            return Changes(problems)
        folder = open_folder(destination, job, proof, options)
        drawings = draw(job, designed, proof, options, folder.kept_labels)
        if not drawings.documents:  # this is a reprint, and the game has no cards
            return Changes()
        rendered = render(job, drawings)
        return plan_changes(folder, job, rendered, proof, options, [*problems, *drawings.warnings])
