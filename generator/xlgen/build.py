"""The flow: load, check, design, prove, draw, press, write."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from xlgen import parallel
from xlgen.core import Effort, Problem, Proof, has_error
from xlgen.stages.check import Warn, check_options, checked, examine, settle
from xlgen.stages.draw import draw, report
from xlgen.stages.folder import Changes, Folder, index_page
from xlgen.stages.job import Job
from xlgen.stages.load import Specs, name_clashes
from xlgen.stages.options import Options
from xlgen.stages.press import press
from xlgen.stages.write import write


def build(specs: Specs, out: Path, options: Options, warn: Warn) -> dict[str, list[Path]]:
    """Write every spec's files, or raise a Refusal and write nothing."""
    jobs = checked(specs, options, warn)
    check_options(jobs, options)
    changes = Changes.of(parallel.each("building", partial(_make, out, options), jobs))
    settle(changes.problems, warn)
    write(out, {**changes.writes, "index.html": index_page(out, changes)}, changes.removals)
    return {name: [out / name / path for path in record.files] for name, record in changes.manifests.items()}


def _make(out: Path, options: Options, job: Job) -> Changes:
    design = job.design()
    proof = job.prove(design, Effort(games=None if options.wants("proof") else 0))
    if has_error(problems := job.objections(proof)):
        return Changes(problems)
    with job.placing():
        folder = Folder(out, job, design, options)
        plan = draw(job, design, proof, options, folder.kept_labels)
        return Changes.of([Changes(problems), folder.fill(press(plan, job.order, options.png), proof)])


def check(specs: Specs, options: Options) -> list[Problem]:
    """Every problem short of a proof, those that show only when the pieces are laid out included."""
    found = parallel.each("checking", lambda path: examine(path, specs[path], options), list(specs))
    return [*name_clashes(list(specs)), *(problem for problems in found for problem in problems)]


def prove(specs: Specs, effort: Effort, out: Path | None, warn: Warn) -> Sequence[tuple[Job, Proof]]:
    """Prove consistent specs. The proofs are written whatever their verdict, because a refutation is evidence too."""
    jobs = checked(specs, Options(target="press"), warn)
    proofs, changes = zip(*parallel.each("proving", partial(_prove, effort, out), jobs), strict=True)
    if out:
        write(out, Changes.of(changes).writes)
    return list(zip(jobs, proofs, strict=True))


def _prove(effort: Effort, out: Path | None, job: Job) -> tuple[Proof, Changes]:
    design = job.design()
    proof = job.prove(design, effort)
    if not out:
        return proof, Changes()
    with job.placing():
        return proof, Folder(out, job, design, None).fill(press(report(job, design, proof), job.order), proof)
