"""Finds every problem that needs no proof."""

from collections.abc import Iterator, Sequence

from xlgen.core import Misuse, Problem, Refusal, has_error, suggest
from xlgen.press import ticket
from xlgen.press.shops import STANDARDS
from xlgen.stages.draw import plan
from xlgen.stages.load import Job
from xlgen.stages.options import Options


def contradictions(job: Job, options: Options, known: Sequence[Problem]) -> list[Problem]:
    """The known problems and the game's own, less those that only follow from a value that could not be read."""
    unread = [f"{problem.keys[0]}." for problem in known if problem.keys]
    found = [
        *job.game.check(
            job.spec, job.kit, lambda piece: [job.order.format(target, piece) for target in options.targets]
        ),
        *_profile_suits_shop(job),
    ]
    sound = (
        problem
        for problem in found
        if not any(
            f"{key}.".startswith(other) or other.startswith(f"{key}.") for key in problem.keys for other in unread
        )
    )
    return list(dict.fromkeys([*known, *map(job.layers.locate, sound)]))


def misfits(job: Job, options: Options) -> list[Problem]:
    """Lay every piece out, with a sketch of the design, to find what will not fit or print."""
    problems: list[Problem] = []
    for piece in job.game.pieces(job.game.design(job.spec, job.kit, True), job.kit):
        try:
            plan(job, piece, options)
        except Refusal as refusal:
            problems += map(job.layers.locate, refusal.problems)
    return list(dict.fromkeys(problems))


def require(problems: Sequence[Problem]) -> None:
    if has_error(problems):
        raise Refusal(*problems)


def check_options(jobs: Sequence[Job], options: Options) -> None:
    """A name that narrows the build to nothing is a slip of the keys."""
    languages = dict.fromkeys(language for job in jobs for language in job.spec.languages)
    for language in options.languages:
        if language not in languages:
            raise Misuse(f"no spec has the language {language}; add it to `languages`, or use {', '.join(languages)}")
    if options.only:
        pieces = (
            piece.name for job in jobs for piece in job.game.pieces(job.game.design(job.spec, job.kit, True), job.kit)
        )
        names = dict.fromkeys([*pieces, ticket.NAME, "calibration", "proof"])
        for name in options.only:
            if name not in names:
                raise Misuse(f"no spec has the piece {name}; {suggest(name, names)}")


def _profile_suits_shop(job: Job) -> Iterator[Problem]:
    if job.order.shop.standard == "x-1a" and job.order.profile.version > 2:
        message = f"{STANDARDS['x-1a']} takes ICC profiles of version 2, and {job.spec.print.profile} is newer"
        yield Problem(f"{message}; ask the shop for a version 2 profile", ("print.profile", "print.shop"))
