"""Finds every problem in a spec that can be found without a proof."""

from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from pathlib import Path

from xlgen import parallel
from xlgen.fitting import fitting
from xlgen.job import Job
from xlgen.model.pieces import PAPERWORK
from xlgen.model.problems import Problem, Refusal, Warn, errors_in, has_error, warn_or_refuse
from xlgen.options import Options
from xlgen.spec.layers import is_within
from xlgen.spec.model import Spec
from xlgen.spec.names import Specs, name_clashes
from xlgen.spec.shop import STANDARDS
from xlgen.stages.design import design, pieces
from xlgen.stages.draw import draw_pieces
from xlgen.stages.load import Loaded, load
from xlgen.targets.interface import Artwork
from xlgen.targets.planner import media


def check(loaded: Mapping[Path, Loaded], options: Options, warn: Warn) -> list[Job]:
    """Return the jobs if every spec is consistent, and raise a Refusal otherwise."""
    problems = list(name_clashes(list(loaded)))
    for job, known in loaded.values():
        problems += find_problems(job, known, options)
    warn_or_refuse(problems, warn)
    return [job for job, _ in loaded.values() if job]


def load_and_check(specs: Specs, options: Options, warn: Warn) -> list[Job]:
    """Run the first two stages."""
    return check({path: load(path, options, files) for path, files in specs.items()}, options, warn)


def check_specs(specs: Specs, options: Options) -> list[Problem]:
    """Return what `xlgen check` reports, which includes the problems that show only when pieces are laid out."""

    def examine(path: Path) -> list[Problem]:
        job, known = load(path, options, specs[path])
        problems = find_problems(job, known, options)
        if job is None or has_error(problems):
            return problems
        return [*problems, *layout_problems(job, options)]

    found = parallel.each("checking", examine, list(specs))
    return [*name_clashes(list(specs)), *(problem for problems in found for problem in problems)]


def find_problems(job: Job | None, known: list[Problem], options: Options) -> list[Problem]:
    """Return the problems that are `known` from loading, and every contradiction between the spec's values."""
    if job is None:
        return known
    contradictions = _contradictions(job, known, options)
    if not has_error(known):
        contradictions = fitting(job).with_hint(contradictions)
    return list(dict.fromkeys([*known, *contradictions, *job.files.warnings]))


def _contradictions(job: Job, known: list[Problem], options: Options) -> list[Problem]:
    """Return the game's own problems, except those that only follow from a value that could not be read."""
    unread = [problem.keys[0] for problem in errors_in(known) if problem.keys]
    found = [
        *job.game.check(job.spec, job.resources, partial(media, job.settings, options.targets)),
        *_profile_suits_shop(job),
        *_unknown_pieces(job.spec),
    ]
    sound = (problem for problem in found if not _concerns(problem, unread))
    return list(dict.fromkeys(map(job.layers.locate, sound)))


def _concerns(problem: Problem, keys: Sequence[str]) -> bool:
    return any(is_within(own, key) or is_within(key, own) for own in problem.keys for key in keys)


def layout_problems(job: Job, options: Options) -> list[Problem]:
    """Lay every piece out, with a sketch of the design, to find what will not fit or print."""
    try:
        with job.locating_problems():
            sketch = design(job, sketch=True)
            return draw_pieces(job, Artwork(pieces(job, sketch), job.settings), options).problems
    except Refusal as refusal:
        return list(refusal.problems)


def _unknown_pieces(spec: Spec) -> Iterator[Problem]:
    if unknown := [name for name in spec.order if name not in (*spec.possible_pieces, *PAPERWORK)]:
        cause = f"pieces: this game has no {' and no '.join(unknown)}"
        yield Problem(cause, f"choose from {', '.join(spec.possible_pieces)}", ("pieces",))


def _profile_suits_shop(job: Job) -> Iterator[Problem]:
    if job.settings.shop.standard == "x-1a" and job.settings.profile.version > 2:
        message = f"{STANDARDS['x-1a']} takes ICC profiles of version 2, and {job.spec.print.profile} is newer"
        yield Problem(message, "ask the shop for a version 2 profile", ("print.profile", "print.shop"))
