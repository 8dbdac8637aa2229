"""Finds every problem that needs no proof."""

from collections.abc import Iterator, Sequence
from functools import partial
from pathlib import Path

from xlgen.model.problems import Misuse, Problem, Refusal, Warn, has_error, settle
from xlgen.spec.files import Files
from xlgen.spec.shop import STANDARDS
from xlgen.stages.design import sketched_pieces
from xlgen.stages.draw import draw_piece
from xlgen.stages.load import load
from xlgen.stages.load.job import Job
from xlgen.stages.load.names import Specs, name_clashes
from xlgen.stages.load.options import Options
from xlgen.targets import target_named, ticket


def checked(specs: Specs, options: Options, warn: Warn) -> list[Job]:
    """The jobs, if every spec is consistent."""
    loaded = [_contradictions(*load(path, options, files), options) for path, files in specs.items()]
    settle([*name_clashes(list(specs)), *(problem for _, problems in loaded for problem in problems)], warn)
    return [job for job, _ in loaded if job]


def examine(path: Path, files: Files, options: Options) -> list[Problem]:
    job, problems = _contradictions(*load(path, options, files), options)
    return problems + (_misfits(job, options) if job and not has_error(problems) else [])


def _contradictions(job: Job | None, known: list[Problem], options: Options) -> tuple[Job | None, list[Problem]]:
    """The known problems and the game's own, less those that only follow from a value that could not be read."""
    if job is None:
        return None, known
    unread = [f"{problem.keys[0]}." for problem in known if problem.keys]
    found = [
        *job.game.check(job.spec, job.resources, partial(job.media, options.targets)),
        *_profile_suits_shop(job),
    ]
    sound = (
        problem
        for problem in found
        if not any(
            f"{key}.".startswith(other) or other.startswith(f"{key}.") for key in problem.keys for other in unread
        )
    )
    return job, list(dict.fromkeys([*known, *map(job.layers.locate, sound)]))


def _misfits(job: Job, options: Options) -> list[Problem]:
    """Lay every piece out, with a sketch of the design, to find what will not fit or print."""
    problems: list[Problem] = []
    for piece in sketched_pieces(job):
        try:
            problems += map(job.layers.locate, draw_piece(job, piece, options.targets).warnings)
        except Refusal as refusal:
            problems += map(job.layers.locate, refusal.problems)
    return list({str(problem): problem for problem in problems}.values())


def check_options(jobs: Sequence[Job], options: Options) -> None:
    """A name that narrows the build to nothing is a slip of the keys."""
    languages = dict.fromkeys(language for job in jobs for language in job.spec.languages)
    for language in options.languages:
        if language not in languages:
            raise Misuse(f"no spec has the language {language}; add it to `languages`, or use {', '.join(languages)}")
    if options.only:
        pieces = [piece for job in jobs for piece in sketched_pieces(job)]
        targets = [target_named(name) for name in options.targets]
        names = [piece.name for piece in pieces if any(piece.kind in target.kinds for target in targets)]
        names += [ticket.NAME, "proof", *(name for target in targets for name in target.extras)]
        for name in options.only:
            if name not in names:
                raise Misuse(f"this build has no piece {name}; use one of {', '.join(dict.fromkeys(names))}")


def _profile_suits_shop(job: Job) -> Iterator[Problem]:
    if job.settings.shop.standard == "x-1a" and job.settings.profile.version > 2:
        message = f"{STANDARDS['x-1a']} takes ICC profiles of version 2, and {job.spec.print.profile} is newer"
        yield Problem(f"{message}; ask the shop for a version 2 profile", ("print.profile", "print.shop"))
