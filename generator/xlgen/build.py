"""The flow: load, check, design, prove, draw, press, write."""

from collections.abc import Iterable, Sequence
from functools import partial
from pathlib import Path

from xlgen.model.problems import Misuse, Warn, has_error
from xlgen.model.proofs import Effort, Proof
from xlgen.output.folder import Changes
from xlgen.stages.check import check_options, checked
from xlgen.stages.design import design
from xlgen.stages.draw import draw, ready_to_draw, report
from xlgen.stages.load.job import Job
from xlgen.stages.load.names import Specs, files_read
from xlgen.stages.load.options import Options
from xlgen.stages.press import press, ready_to_press
from xlgen.stages.prove import Groundwork, groundwork, objections, prove
from xlgen.stages.write import Destination, fill_folder, open_folder, ready_to_write, taking_turns, write
from xlgen.support import parallel

Built = dict[str, list[Path]]  # the files in each spec's folder, by the folder's name


def build_specs(specs: Specs, out: Path, options: Options, warn: Warn) -> Built:
    """Write every spec's files, or raise a Refusal and write nothing."""
    jobs = checked(specs, options, warn)
    check_options(jobs, options)
    grounds = parallel.each("proving", partial(groundwork, options), jobs, meanwhile=partial(_get_ready, jobs, options))
    built = _build(list(zip(jobs, grounds, strict=True)), out, options, warn, read=files_read(specs))
    if not built:
        raise Misuse("none of these specs has cards to reprint; leave out --cards")
    return built


def build_job(job: Job, out: Path, options: Options, warn: Warn, *, read: Iterable[Path]) -> Built:
    """The same for a spec that has been checked. This process keeps its design and its proof for the next time."""
    return _build([(job, groundwork(options, job))], out, options, warn, read=read)


def _get_ready(jobs: Sequence[Job], options: Options) -> None:
    """Load once what each worker would have to."""
    ready_to_draw(jobs, options)
    ready_to_press()
    ready_to_write()


def _build(games: list[tuple[Job, Groundwork]], out: Path, options: Options, warn: Warn, read: Iterable[Path]) -> Built:
    with taking_turns(out, read, warn) as destination:
        changes = parallel.each("building", lambda game: _build_one(destination, options, *game), games)
        records = write(destination, changes, warn, is_build=True)
    return {name: [out / name / path for path in record.files] for name, record in records.items()}


def _build_one(destination: Destination, options: Options, job: Job, ground: Groundwork) -> Changes:
    designed = ground.design
    proof = ground.whole_proof(job)
    problems = objections(job, proof)
    if has_error(problems):
        return Changes(problems)
    with job.placing():
        folder = open_folder(destination, job, designed, proof, options)
        drawings = draw(job, designed, proof, options, folder.kept_labels)
        if not drawings.documents:  # a reprint, and this game has no cards
            return Changes()
        problems += dict.fromkeys(map(job.layers.locate, drawings.warnings))
        return Changes.of([Changes(problems), fill_folder(folder, press(job, drawings), proof, options)])


def prove_specs(specs: Specs, effort: Effort, out: Path | None, warn: Warn) -> Sequence[tuple[Job, Proof]]:
    """Prove consistent specs. The proofs are written whatever their verdict, because a refutation is evidence too."""
    jobs = checked(specs, Options(target="press"), warn)
    if out is None:
        proofs = parallel.each("proving", lambda job: prove(job, design(job), effort), jobs)
        return list(zip(jobs, proofs, strict=True))
    with taking_turns(out, files_read(specs), warn) as destination:
        results = parallel.each("proving", partial(_prove_into, destination, effort), jobs)
        write(destination, [changes for _, changes in results], warn, is_build=False)
    return [(job, proof) for job, (proof, _) in zip(jobs, results, strict=True)]


def _prove_into(destination: Destination, effort: Effort, job: Job) -> tuple[Proof, Changes]:
    designed = design(job)
    proof = prove(job, designed, effort)
    with job.placing():
        folder = open_folder(destination, job, designed, proof, options=None)
        pressed = press(job, report(job, designed, proof))
        return proof, Changes.of([Changes(folder.unproved(pressed)), folder.fill(pressed, proof)])
