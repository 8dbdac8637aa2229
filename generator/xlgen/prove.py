"""`xlgen prove`: the stages of a build, without the game's pieces."""

from functools import partial
from pathlib import Path

from xlgen import parallel
from xlgen.job import Job
from xlgen.model.problems import Warn
from xlgen.model.proofs import AnyProof, Effort
from xlgen.options import Options
from xlgen.output.folder import Changes
from xlgen.spec.names import Specs, files_read
from xlgen.stages.check import load_and_check
from xlgen.stages.design import design
from xlgen.stages.draw import draw_proof
from xlgen.stages.prove import prove
from xlgen.stages.write import Destination, open_folder, open_output, write


def prove_specs(specs: Specs, effort: Effort, out: Path | None, warn: Warn) -> list[tuple[Job, AnyProof]]:
    """Prove consistent specs. With `out`, write each proof whatever its verdict, since a refutation is evidence too."""
    jobs = load_and_check(specs, Options(target="press"), warn)  # a home printer's limits do not matter to a proof
    if out is None:
        proofs = parallel.each("proving", lambda job: prove(job, design(job), effort), jobs)
        return list(zip(jobs, proofs, strict=True))
    with open_output(out, files_read(specs), warn) as destination:
        results = parallel.each("proving", partial(_make_files, destination, effort), jobs)
        write(destination, [changes for _, changes in results], warn, is_build=False)
    return [(job, proof) for job, (proof, _) in zip(jobs, results, strict=True)]


def _make_files(destination: Destination, effort: Effort, job: Job) -> tuple[AnyProof, Changes]:
    from xlgen.stages.render import render  # only --out needs the libraries for PDFs

    with job.locating_problems():
        designed = design(job)
        proof = prove(job, designed, effort)
        folder = open_folder(destination, job, proof, options=None)
        rendered = render(job, draw_proof(job, designed, proof))
        return proof, Changes.of([Changes(folder.unproved_files_warning(rendered)), folder.fill(rendered, proof)])
