"""`xlgen compare`: checks, designs and proves each variant as a build would, and sets the results side by side."""

import math
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from pathlib import Path
from typing import Any

from xlgen import parallel
from xlgen.games import game_named
from xlgen.games.report import aligned
from xlgen.model.problems import Place, Problem, Refusal, UsageError, has_error, warning_at, without_notes
from xlgen.model.proofs import AnyProof, Effort, Simulation
from xlgen.model.wording import from_to, suggest
from xlgen.options import Options
from xlgen.spec.files import Files
from xlgen.spec.layers import game_name, read_layers
from xlgen.spec.names import Specs
from xlgen.spec.vary import FLAG, as_file, check_keys, combinations, for_json, read_variation
from xlgen.spec.yamlfile import in_one_line
from xlgen.stages.check import find_problems
from xlgen.stages.design import design
from xlgen.stages.load import load
from xlgen.stages.prove import objections, prove

MOST_VARIANTS = 1000


@dataclass(frozen=True, kw_only=True)
class Variant:
    path: Path
    files: Files
    name: str
    game: str | None  # None if the spec cannot be read that far
    settings: dict[str, Any]  # the varied keys
    proof: AnyProof | None = None  # None if it is refused
    problems: list[Problem] = field(default_factory=list)

    @property
    def label(self) -> str:
        return " ".join([self.name, *(f"{key}={in_one_line(value)}" for key, value in self.settings.items())])

    def as_json(self) -> dict[str, Any]:
        return {
            "spec": self.name,
            "set": {key: for_json(value) for key, value in self.settings.items()},
            "proof": self.proof.as_json() if self.proof else None,
            "problems": [problem.as_json() for problem in without_notes(self.problems)],
        }


def compare_specs(specs: Specs, vary: Sequence[str], effort: Effort) -> list[Variant]:
    """Prove every spec with every combination of the varied values, for those keys that its game has."""
    variations = list(map(read_variation, vary))
    games = {path: _game_of(path, files) for path, files in specs.items()}
    known_games = [game for game in games.values() if game]
    check_keys(variations, [game_named(game).spec for game in known_games])
    _check_skill(effort, known_games)
    if len(specs) * math.prod(len(variation.values) for variation in variations) > MOST_VARIANTS:
        raise UsageError(f"that makes more than the limit of {MOST_VARIANTS:,} variants; give {FLAG} fewer values")
    stems = Counter(path.stem for path in specs)
    variants = [
        Variant(
            path=path,
            files=specs[path],
            name=path.stem if stems[path.stem] == 1 else str(path),
            game=game,
            settings=settings,
        )
        for path, game in games.items()
        for settings in combinations(variations, game_named(game).spec if game else None)
    ]
    outcomes = parallel.each("comparing", partial(_evaluate, effort), variants)
    proofs = [proof for proof, _ in outcomes if proof]
    return [
        replace(variant, proof=proof and _with_one_player_count(proof, proofs), problems=problems)
        for variant, (proof, problems) in zip(variants, outcomes, strict=True)
    ]


def tables(variants: Sequence[Variant], skill: str) -> str:
    """Return the results as text, with one table for each game."""
    games = dict.fromkeys(variant.game for variant in variants)
    return "\n\n".join(_table([variant for variant in variants if variant.game == game], skill) for game in games)


def remarks(variants: Sequence[Variant], severities: Sequence[str]) -> Iterator[str]:
    """Yield the problems of those severities. A problem that all variants of a spec share is reported once."""
    for path in dict.fromkeys(variant.path for variant in variants):
        family = [variant for variant in variants if variant.path == path]
        in_files = (problem for problem in family[0].problems if problem.place != Place(FLAG))
        shared = [problem for problem in in_files if all(problem in other.problems for other in family)]
        yield from (str(problem) for problem in shared if problem.severity in severities)
        for variant in family:
            for problem in variant.problems:
                if problem.severity in severities and problem not in shared:
                    prefix = "warning: " if problem.severity == "warning" else ""
                    yield f"{variant.label}: {prefix}{problem.message}"


def _game_of(path: Path, files: Files) -> str | None:
    try:
        return game_name(read_layers(path, files))
    except Refusal:
        return None  # loading the spec will report the cause


def _check_skill(effort: Effort, games: Sequence[str]) -> None:
    skills = dict.fromkeys(skill for game in games for skill in game_named(game).comparison.skills)
    if games and effort.skill not in skills:
        raise UsageError(f"there is no skill {str(effort.skill)[:40]}; {suggest(str(effort.skill), skills)}")


def _evaluate(effort: Effort, variant: Variant) -> tuple[AnyProof | None, list[Problem]]:
    job, problems = load(variant.path, Options(), variant.files, as_file(variant.settings))
    problems = find_problems(job, problems, Options())
    if job is None or has_error(problems):
        return None, problems
    try:
        with job.locating_problems():
            proof = prove(job, design(job), effort)
    except Refusal as refusal:
        return None, [*problems, *refusal.problems]
    if proof.playable and effort.games != 0 and not proof.play:
        cause = f"{job.game.comparison.why_not_played(job.spec, effort)}, so nothing was played"
        problems.append(warning_at(cause, "", variant.path))
    return proof, [*problems, *objections(job, proof)]


def _with_one_player_count(proof: AnyProof, proofs: Sequence[AnyProof]) -> AnyProof:
    """Keep the games of one number of players: the largest that all proofs of its game have, or else its own."""
    own = {entry.players for entry in proof.play}
    shared = set(own)
    for other in proofs:
        if other.game == proof.game and other.play:
            shared &= {entry.players for entry in other.play}
    players = max(shared or own, default=0)
    return replace(proof, play=[entry for entry in proof.play if entry.players == players])


def _table(variants: Sequence[Variant], skill: str) -> str:
    keys = list(variants[0].settings)
    proofs = [variant.proof for variant in variants if variant.proof]
    figures = list(map(_figures, variants))
    headings = list(dict.fromkeys(heading for cells in figures for heading in cells))
    rows = [["spec", *keys, "verdict", *headings]]
    for variant, cells in zip(variants, figures, strict=True):
        values = map(in_one_line, variant.settings.values())
        rows.append([variant.name, *values, _verdict(variant), *(cells.get(heading, "-") for heading in headings)])
    lines = aligned(rows)
    if proofs:
        columns = game_named(proofs[0].game).comparison.columns
        width = max(map(len, columns))
        lines += ["", *(f"  {heading:<{width}}  {meaning}" for heading, meaning in columns.items())]
    if played := [entry for proof in proofs for entry in proof.play]:
        lines.append(_caption(played, skill))
    return "\n".join(lines)


def _figures(variant: Variant) -> dict[str, str]:
    if variant.game is None or variant.proof is None:
        return {}
    return game_named(variant.game).comparison.cells(variant.proof)


def _caption(played: Sequence[Simulation], skill: str) -> str:
    games = [entry.games for entry in played]
    counts = from_to(min(games), max(games))
    return f"  Model players ({skill}) played {counts} games of each variant, and ± gives a 95% confidence interval."


def _verdict(variant: Variant) -> str:
    if variant.proof is None:
        return "refused"
    return {True: "proved", False: "not playable", None: "undecided"}[variant.proof.playable]
