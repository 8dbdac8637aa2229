"""Finds every problem that needs no proof."""

from collections.abc import Iterator, Sequence
from functools import partial
from pathlib import Path

from xlgen.draw.piece import PRINTED, Piece
from xlgen.model.pieces import PLAY, PROOF, TICKET
from xlgen.model.problems import Misuse, Problem, Refusal, Warn, errors_in, has_error, settle
from xlgen.spec.files import Files
from xlgen.spec.layers import is_within
from xlgen.spec.shop import STANDARDS
from xlgen.spec.yamlfile import YamlFile
from xlgen.stages.design import sketched_pieces
from xlgen.stages.draw import Drafter
from xlgen.stages.load import Loaded, load
from xlgen.stages.load.fitting import with_fit_hint
from xlgen.stages.load.job import Job
from xlgen.stages.load.names import Specs, name_clashes
from xlgen.stages.load.options import Options
from xlgen.support import parallel
from xlgen.targets import target_named


def checked(specs: Specs, options: Options, warn: Warn) -> list[Job]:
    """The jobs, if every spec is consistent."""
    loaded = [load_and_check(path, files, options) for path, files in specs.items()]
    problems = [problem for _, found in loaded for problem in found]
    settle([*name_clashes(list(specs)), *problems], warn)
    return [job for job, _ in loaded if job]


def check_specs(specs: Specs, options: Options) -> list[Problem]:
    """Every problem short of a proof, those that show only when the pieces are laid out included."""
    found = parallel.each("checking", lambda path: examine(path, specs[path], options), list(specs))
    return [*name_clashes(list(specs)), *(problem for problems in found for problem in problems)]


def examine(path: Path, files: Files, options: Options) -> list[Problem]:
    """The problems of one spec, those that show only when its pieces are laid out included."""
    job, problems = load_and_check(path, files, options)
    if job is None or has_error(problems):
        return problems
    return [*problems, *misfits(job, options)]


def load_and_check(path: Path, files: Files, options: Options, above: YamlFile | None = None) -> Loaded:
    """The job, with what is wrong in its files and every contradiction between its values."""
    job, problems = load(path, options, files, above)
    if job:
        contradictions = _contradictions(job, problems, options)
        if not has_error(problems):
            contradictions = with_fit_hint(job, contradictions)
        problems = [*problems, *contradictions]
    return job, list(dict.fromkeys([*problems, *files.warnings]))


def _contradictions(job: Job, known: list[Problem], options: Options) -> list[Problem]:
    """The game's own problems, less those that only follow from a value that could not be read."""
    unread = [problem.keys[0] for problem in errors_in(known) if problem.keys]
    found = [
        *job.game.check(job.spec, job.resources, partial(job.media, options.targets)),
        *_profile_suits_shop(job),
    ]
    sound = (problem for problem in found if not _concerns(problem, unread))
    return list(dict.fromkeys(map(job.layers.locate, sound)))


def _concerns(problem: Problem, keys: Sequence[str]) -> bool:
    return any(is_within(own, key) or is_within(key, own) for own in problem.keys for key in keys)


def misfits(job: Job, options: Options) -> list[Problem]:
    """Lay every piece out, with a sketch of the design, to find what will not fit or print."""
    problems: list[Problem] = []
    pieces = sketched_pieces(job)
    drafter = Drafter(job, pieces)
    for piece in pieces:
        try:
            problems += map(job.layers.locate, drafter.piece(piece, options.targets).warnings)
        except Refusal as refusal:
            problems += map(job.layers.locate, refusal.problems)
    return list({str(problem): problem for problem in problems}.values())


def check_options(jobs: Sequence[Job], options: Options) -> None:
    """A name that narrows the build to nothing is a slip of the keys."""
    languages = dict.fromkeys(language for job in jobs for language in job.spec.languages)
    for language in options.languages:
        if language not in languages:
            raise Misuse(f"no spec has the language {language}; add it to `languages`, or use {', '.join(languages)}")
    if options.target and not any(_has_piece_for(options.target, job) for job in jobs):
        advice = f"build one that has the key `{options.target}`, or leave out --target"
        raise Misuse(f"none of these specs has a piece for the target {options.target}; {advice}")
    if not options.only:
        return
    pieces = [piece for job in jobs for piece in sketched_pieces(job)]
    names = _piece_names(pieces, options)
    for name in options.only:
        if name not in names:
            raise Misuse(f"this build has no piece {name}; use one of {', '.join(names)}")


def _has_piece_for(target: str, job: Job) -> bool:
    """Every game has printed pieces, so only the other targets need a look at them."""
    kinds = target_named(target).kinds
    return bool(kinds & PRINTED) or any(piece.kind in kinds for piece in sketched_pieces(job))


def _piece_names(pieces: Sequence[Piece], options: Options) -> list[str]:
    """All that --only can ask for."""
    targets = [target_named(name) for name in options.targets]
    names = [piece.name for piece in pieces if any(piece.kind in target.kinds for target in targets)]
    names += [TICKET, PROOF]
    names += [name for target in targets for name in target.extras]
    if not options.target:
        names.append(PLAY)
    return list(dict.fromkeys(names))


def _profile_suits_shop(job: Job) -> Iterator[Problem]:
    if job.settings.shop.standard == "x-1a" and job.settings.profile.version > 2:
        message = f"{STANDARDS['x-1a']} takes ICC profiles of version 2, and {job.spec.print.profile} is newer"
        yield Problem(f"{message}; ask the shop for a version 2 profile", ("print.profile", "print.shop"))
