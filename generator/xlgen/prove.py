"""`xlgen prove`: the stages of a build, without the game's pieces."""

from functools import partial
from pathlib import Path

from xlgen import parallel
from xlgen.job import Job
from xlgen.model.problems import Place, Problem, Refusal, Warn
from xlgen.model.proofs import AnyProof, Effort
from xlgen.options import Options
from xlgen.output.disk import content_of, exists, reading
from xlgen.output.folder import Folder, Update
from xlgen.output.index import is_as_written
from xlgen.spec.export import COPIES, TEXTS
from xlgen.spec.names import Specs, files_read
from xlgen.stages.check import load_and_check
from xlgen.stages.design import design
from xlgen.stages.draw import draw_proof
from xlgen.stages.prove import prove
from xlgen.stages.write import INDEX, open_output, summary, write
from xlgen.targets.planner import Drawings


def prove_specs(specs: Specs, effort: Effort, out: Path | None, warn: Warn) -> list[tuple[Job, AnyProof]]:
    """Prove consistent specs. With `out`, write each proof whatever its verdict, since a refutation is evidence too."""
    jobs = load_and_check(specs, Options(target="press"), warn)  # a home printer's limits do not matter to a proof
    if out is None:
        proofs = parallel.each("proving", lambda job: prove(job, design(job), effort), jobs)
        return list(zip(jobs, proofs, strict=True))
    with open_output(out, files_read(specs), warn) as destination:
        results = parallel.each("proving", partial(_make_files, out, effort), jobs)
        with reading():
            page = content_of(out / INDEX)
        # A page that lists this spec must tell of the new proof. Without one, a proof needs none.
        write(destination, [update for _, update in results], warn, with_index=bool(page and is_as_written(page)))
    return [(job, proof) for job, (proof, _) in zip(jobs, results, strict=True)]


def _make_files(out: Path, effort: Effort, job: Job) -> tuple[AnyProof, Update]:
    from xlgen.stages.render import render  # only --out needs the libraries for PDFs

    folder = Folder(out / job.name, job.whole_spec)
    _require_nothing_to_print(folder)
    with job.locating_problems():
        designed = design(job)
        proof = prove(job, designed, effort)
        drawings = Drawings()
        drawings.add(draw_proof(job, designed, proof))
        return proof, folder.update(render(job, drawings), summary(job, proof))


@reading()
def _require_nothing_to_print(folder: Folder) -> None:
    """Raise a Refusal if the proof would displace an order that was built from another version of the spec."""
    for path in folder.earlier:
        is_printable = "/" in path and not path.startswith((f"{COPIES}/", f"{TEXTS}/"))
        if is_printable and path not in folder.kept and exists(folder.path / path):
            cause = f"this folder holds another version of the spec, with files to print such as {path}"
            remedy = "choose another folder with --out, or run xlgen build to replace them"
            raise Refusal(Problem(cause, remedy, place=Place(str(folder.path))))
