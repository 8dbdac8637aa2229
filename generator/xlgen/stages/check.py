"""Finds every problem in a spec that can be found without a proof."""

from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from pathlib import Path

from xlgen import bundled, parallel
from xlgen.draw.art import Page
from xlgen.draw.borrowed import borrowed_letters
from xlgen.draw.piece import PRINTED, Piece
from xlgen.job import Job
from xlgen.model.pieces import PLAY, PROOF, TICKET
from xlgen.model.problems import Problem, Refusal, UsageError, Warn, errors_in, has_error, warn_or_refuse
from xlgen.options import Options
from xlgen.spec.layers import is_within
from xlgen.spec.names import Specs, name_clashes
from xlgen.spec.shop import STANDARDS
from xlgen.stages.design import sketched_pieces
from xlgen.stages.load import Loaded, load
from xlgen.targets import target_named
from xlgen.targets.interface import Artwork
from xlgen.targets.planner import plan_piece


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
        contradictions = job.fitting.with_hint(contradictions)
    return list(dict.fromkeys([*known, *contradictions, *job.files.warnings]))


def _contradictions(job: Job, known: list[Problem], options: Options) -> list[Problem]:
    """Return the game's own problems, except those that only follow from a value that could not be read."""
    unread = [problem.keys[0] for problem in errors_in(known) if problem.keys]
    found = [
        *job.game.check(job.spec, job.resources, partial(job.media, options.targets)),
        *_profile_suits_shop(job),
    ]
    sound = (problem for problem in found if not _concerns(problem, unread))
    return list(dict.fromkeys(map(job.layers.locate, sound)))


def _concerns(problem: Problem, keys: Sequence[str]) -> bool:
    return any(is_within(own, key) or is_within(key, own) for own in problem.keys for key in keys)


def layout_problems(job: Job, options: Options) -> list[Problem]:
    """Lay every piece out, with a sketch of the design, to find what will not fit or print."""
    problems: list[Problem] = []
    try:
        artwork = Artwork(sketched_pieces(job), job.settings)
    except Refusal as refusal:
        return list(refusal.problems)
    pages: list[Page] = []
    for piece in artwork.pieces:
        try:
            drawings = plan_piece(piece, artwork, options.targets)
            problems += drawings.warnings
            pages += [page for file in drawings.documents.values() for page in file.pages]
        except Refusal as refusal:
            problems += refusal.problems
    if job.spec.font:
        problems += borrowed_letters(pages)
    return list({str(problem): problem for problem in map(job.layers.locate, problems)}.values())


def check_options(jobs: Sequence[Job], options: Options) -> None:
    """Raise UsageError for a language, target or piece that no spec has, since that is most likely a typing error."""
    for language in options.languages:
        if not any(language in job.spec.languages for job in jobs):
            built_in = ", ".join(sorted(path.stem for path in bundled.SPECS.glob("text/*.ftl")))
            advice = f"use one of {built_in}, or put a translation in text/{language}.ftl beside the spec"
            raise UsageError(f"there are no texts in the language {language}; {advice}")
    if options.target and not any(_has_piece_for(options.target, job) for job in jobs):
        advice = f"build one that has the key `{options.target}`, or leave out --target"
        raise UsageError(f"none of these specs has a piece for the target {options.target}; {advice}")
    if not options.only:
        return
    pieces = [piece for job in jobs for piece in sketched_pieces(job)]
    names = _piece_names(pieces, options)
    for name in options.only:
        if name not in names:
            where = "" if all(job.spec.makes(name) for job in jobs) else " in its `pieces`"
            raise UsageError(f"this build has no piece {name}{where}; use one of {', '.join(names)}")


def _has_piece_for(target: str, job: Job) -> bool:
    """Return whether the job has a piece for the target. Every game has printed pieces."""
    kinds = target_named(target).kinds
    return bool(kinds & PRINTED) or any(piece.kind in kinds for piece in sketched_pieces(job))


def _piece_names(pieces: Sequence[Piece], options: Options) -> list[str]:
    """Return every name that --only can ask for."""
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
        yield Problem(message, "ask the shop for a version 2 profile", ("print.profile", "print.shop"))
