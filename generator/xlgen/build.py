"""The flow: load, check, design, prove, draw, press, write."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from pathlib import Path
from typing import Any

from xlgen import progress
from xlgen.core import Effort, Problem, Proof, has_error
from xlgen.spec.files import Files
from xlgen.stages.check import check_options, contradictions, misfits, require
from xlgen.stages.draw import draw, report
from xlgen.stages.load import Job, load, name_clashes, spec_paths
from xlgen.stages.options import Options

Specs = Mapping[Path, Files]  # each spec's file, with the reader that will remember what it depends on
Warn = Callable[[Problem], object]


def build(specs: Specs, out: Path, options: Options, warn: Warn) -> dict[str, list[Path]]:
    """Write every spec's files, or raise a Refusal and write nothing."""
    from xlgen.stages.folder import Changes, Folder, add_index  # these bring in the PDF libraries
    from xlgen.stages.press import press
    from xlgen.stages.write import write

    jobs = checked(specs, options, warn)
    check_options(jobs, options)
    results = [(job, *proved(job, Effort(games=None if options.wants("proof") else 0))) for job in jobs]
    settle([job.layers.locate(problem) for job, _, proof in results for problem in proof.problems()], warn)
    changes = Changes()
    for job, design, proof in progress.each("building", results):
        with job.placing():
            folder = Folder(out, job, design, options)
            plan = draw(job, design, proof, options, folder.kept_labels)
            folder.fill(press(plan, job.order, options.png), proof, changes)
    add_index(out, changes)
    write(out, changes.writes, changes.removals)
    settle(changes.warnings, warn)
    return {name: [out / name / path for path in record.files] for name, record in changes.manifests.items()}


def check(specs: Specs, options: Options) -> list[Problem]:
    """Every problem short of a proof, those that show only when the pieces are laid out included."""
    problems = []
    for job, found in _loaded(specs, options):
        problems += found + (misfits(job, options) if job and not has_error(found) else [])
    return problems


def prove(specs: Specs, effort: Effort, out: Path | None, warn: Warn) -> list[tuple[Job, Proof]]:
    """Prove consistent specs. The proofs are written whatever their verdict, because a refutation is evidence too."""
    results = [(job, *proved(job, effort)) for job in checked(specs, Options(target="press"), warn)]
    if out:
        from xlgen.stages.folder import Changes, Folder
        from xlgen.stages.press import press
        from xlgen.stages.write import write

        changes = Changes()
        for job, design, proof in results:
            with job.placing():
                Folder(out, job, design, None).fill(press(report(job, design, proof), job.order), proof, changes)
        write(out, changes.writes)
    return [(job, proof) for job, _, proof in results]


def named(names: Iterable[str]) -> Specs:
    return {path: Files() for path in spec_paths(list(names))}


def checked(specs: Specs, options: Options, warn: Warn) -> list[Job]:
    loaded = _loaded(specs, options)
    settle([problem for _, found in loaded for problem in found], warn)
    return [job for job, _ in loaded if job]


def proved(job: Job, effort: Effort) -> tuple[Any, Proof]:
    design = job.game.design(job.spec, job.kit, False)
    return design, job.game.prove(design, job.kit.profile, effort)


def settle(problems: Sequence[Problem], warn: Warn) -> None:
    """Refuse if there is an error; else pass the warnings on."""
    require(problems)
    for problem in problems:
        warn(problem)


def _loaded(specs: Specs, options: Options) -> list[tuple[Job | None, list[Problem]]]:
    loaded = [load(path, options, files) for path, files in specs.items()]
    found = [(job, contradictions(job, options, problems) if job else problems) for job, problems in loaded]
    return [(None, list(name_clashes(list(specs)))), *found]
