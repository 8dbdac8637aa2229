"""The flow: load, check, design, prove, draw, press, write."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from xlgen.model.problems import Problem, Warn, has_error, settle
from xlgen.model.proofs import Effort, Proof
from xlgen.output.folder import Changes
from xlgen.stages.check import check_options, checked, examine
from xlgen.stages.design import design
from xlgen.stages.draw import draw, report
from xlgen.stages.load.job import Job
from xlgen.stages.load.names import Specs, name_clashes
from xlgen.stages.load.options import Options
from xlgen.stages.press import press
from xlgen.stages.prove import objections, prove
from xlgen.stages.write import open_folder, write
from xlgen.support import parallel


def build_specs(specs: Specs, out: Path, options: Options, warn: Warn) -> dict[str, list[Path]]:
    """Write every spec's files, or raise a Refusal and write nothing."""
    jobs = checked(specs, options, warn)
    check_options(jobs, options)
    changes = Changes.of(parallel.each("building", partial(_build_one, out, options), jobs))
    settle(changes.problems, warn)
    write(out, changes, with_index=True)
    return {name: [out / name / path for path in record.files] for name, record in changes.manifests.items()}


def _build_one(out: Path, options: Options, job: Job) -> Changes:
    designed = design(job)
    proof = prove(job, designed, Effort(games=None if options.wants("proof") else 0, budgets=options.effort))
    problems = objections(job, proof)
    if has_error(problems):
        return Changes(problems)
    with job.placing():
        folder = open_folder(out, job, designed, options)
        drawings = draw(job, designed, proof, options, folder.kept_labels)
        pressed = press(drawings, job.settings)
        problems += dict.fromkeys(map(job.layers.locate, drawings.warnings))
        return Changes.of([Changes(problems), folder.fill(pressed, proof)])


def check_specs(specs: Specs, options: Options) -> list[Problem]:
    """Every problem short of a proof, those that show only when the pieces are laid out included."""
    found = parallel.each("checking", lambda path: examine(path, specs[path], options), list(specs))
    return [*name_clashes(list(specs)), *(problem for problems in found for problem in problems)]


def prove_specs(specs: Specs, effort: Effort, out: Path | None, warn: Warn) -> Sequence[tuple[Job, Proof]]:
    """Prove consistent specs. The proofs are written whatever their verdict, because a refutation is evidence too."""
    jobs = checked(specs, Options(target="press"), warn)
    proofs, changes = zip(*parallel.each("proving", partial(_prove_one, effort, out), jobs), strict=True)
    if out:
        write(out, Changes.of(changes), with_index=False)
    return list(zip(jobs, proofs, strict=True))


def _prove_one(effort: Effort, out: Path | None, job: Job) -> tuple[Proof, Changes]:
    designed = design(job)
    proof = prove(job, designed, effort)
    if not out:
        return proof, Changes()
    with job.placing():
        folder = open_folder(out, job, designed, options=None)
        pressed = press(report(job, designed, proof), job.settings)
        return proof, folder.fill(pressed, proof)
