"""`xlgen compare`: variants side by side. Each is checked, designed and proved as for a build, and played at one table.

Which figures matter is up to each game. Its compare.py has:
    SKILLS   the names of its model players
    table    from a spec and the user's Effort to the Effort for the one table that is shown
    figures  from a proof to its cells, by their headings
    caption  the line that says how the figures were sampled
"""

import itertools
import math
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import cache, partial
from pathlib import Path
from typing import Any, NamedTuple

from xlgen.games import game_named, game_part
from xlgen.games.report import aligned
from xlgen.model.problems import Misuse, Place, Problem, Refusal, has_error, without_notes
from xlgen.model.proofs import Effort, Proof
from xlgen.model.wording import suggest
from xlgen.spec.files import Files
from xlgen.spec.layers import is_within, key_path, read_layers
from xlgen.spec.schema import known_keys
from xlgen.spec.written import in_one_line
from xlgen.spec.yamlfile import YamlFile, parse
from xlgen.stages.check import load_and_check
from xlgen.stages.design import design
from xlgen.stages.load import game_name
from xlgen.stages.load.names import Specs
from xlgen.stages.load.options import Options
from xlgen.stages.prove import objections, prove
from xlgen.support import parallel

FLAG = "--vary"
MOST_VARIANTS = 1000
_FIXED_KEYS = ("extends", "game", "format")


class Variation(NamedTuple):
    key: str
    values: list[Any]  # as a spec's file would give them


@dataclass(frozen=True, kw_only=True)
class Variant:
    path: Path
    files: Files
    name: str
    game: str | None  # None if the spec cannot be read that far
    settings: dict[str, Any]  # the varied keys
    proof: Proof | None = None  # None if it is refused
    problems: list[Problem] = field(default_factory=list)

    @property
    def label(self) -> str:
        return " ".join([self.name, *(f"{key}={in_one_line(value)}" for key, value in self.settings.items())])

    def as_json(self) -> dict[str, Any]:
        return {
            "spec": self.name,
            "set": {key: _typed(value) for key, value in self.settings.items()},
            "proof": self.proof.as_json() if self.proof else None,
            "problems": [problem.as_json() for problem in without_notes(self.problems)],
        }


def compare_specs(specs: Specs, vary: Sequence[str], effort: Effort) -> list[Variant]:
    """Every spec with every combination of the values for those keys that its game has."""
    variations = list(map(_variation, vary))
    games = {path: _game_of(path, files) for path, files in specs.items()}
    _check_names(variations, effort, [game for game in games.values() if game])
    if len(specs) * math.prod(len(variation.values) for variation in variations) > MOST_VARIANTS:
        raise Misuse(f"that makes more than the limit of {MOST_VARIANTS:,} variants; give {FLAG} fewer values")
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
        for settings in _combinations(variations, game)
    ]
    outcomes = parallel.each("comparing", partial(_judge, effort), variants)
    return [
        replace(variant, proof=proof, problems=problems)
        for variant, (proof, problems) in zip(variants, outcomes, strict=True)
    ]


def tables(variants: Sequence[Variant]) -> str:
    """One table for each game."""
    games = dict.fromkeys(variant.game for variant in variants)
    return "\n\n".join(_table(game, [variant for variant in variants if variant.game == game]) for game in games)


def remarks(variants: Sequence[Variant], severities: Sequence[str]) -> Iterator[str]:
    """The problems of those kinds. One that every variant of a spec has is said once, and the others by variant."""
    for path in dict.fromkeys(variant.path for variant in variants):
        family = [variant for variant in variants if variant.path == path]
        shared = [problem for problem in family[0].problems if all(problem in other.problems for other in family)]
        yield from (str(problem) for problem in shared if problem.severity in severities)
        for variant in family:
            for problem in variant.problems:
                if problem.severity in severities and problem not in shared:
                    prefix = "warning: " if problem.severity == "warning" else ""
                    yield f"{variant.label}: {prefix}{problem.message}"


def _variation(text: str) -> Variation:
    key, equals, values = text.partition("=")
    key = re.sub(r"\.0+(?=\d)", ".", key.strip().lower())
    if not key or not equals:
        raise Misuse(f"{FLAG} takes a key and its values, such as hand=3,4,5, but found `{text[:40]}`")
    return Variation(key, [_value(key, part) for part in _split(values)])


def _split(values: str) -> list[str]:
    """At the commas that stand outside brackets and quotes."""
    parts = [""]
    depth = 0
    for token in re.findall(r"""(?<!\w)"[^"]*"|(?<!\w)'[^']*'|.""", values, re.DOTALL):
        if token in ("[", "{"):
            depth += 1
        elif token in ("]", "}"):
            depth -= 1
        if token == "," and depth == 0:
            parts.append("")
        else:
            parts[-1] += token
    return parts


def _value(key: str, text: str) -> Any:
    if not text.strip():
        raise Misuse(f"{FLAG} {key[:40]} has an empty value; write it as {key[:40]}=A,B,C")
    try:
        return parse(f"value: {text.strip()}", FLAG).data["value"]
    except Refusal as refusal:
        raise Misuse(f"{FLAG} {key[:40]}: cannot read `{text[:40]}`: {refusal.problems[0].message}") from refusal


def _game_of(path: Path, files: Files) -> str | None:
    try:
        return game_name(read_layers(path, files))
    except Refusal:
        return None  # loading it says why


def _check_names(variations: Sequence[Variation], effort: Effort, games: Sequence[str]) -> None:
    keys = [variation.key for variation in variations]
    for key, other in itertools.permutations(keys, 2):
        if is_within(key, other):
            raise Misuse(f"{FLAG} sets {key[:40]} twice; give all its values in one {FLAG}")
    if not games:
        return
    for key in keys:
        if not any(_has_key(game, key) for game in games):
            known = dict.fromkeys(name for game in games for name in _keys(game) if not name.endswith("."))
            raise Misuse(f"{FLAG}: {key[:40]} is no key that these specs can vary; {suggest(key, known)}")
    skills = dict.fromkeys(skill for game in games for skill in game_part(game, "compare").SKILLS)
    if effort.skill not in skills:
        raise Misuse(f"there is no skill {str(effort.skill)[:40]}; {suggest(str(effort.skill), skills)}")


@cache
def _keys(game: str) -> list[str]:
    return [key for key in known_keys(game_named(game).spec) if key not in _FIXED_KEYS]


def _has_key(game: str, key: str) -> bool:
    return any(key.startswith(known) if known.endswith(".") else key == known for known in _keys(game))


def _combinations(variations: Sequence[Variation], game: str | None) -> Iterator[dict[str, Any]]:
    own = [variation for variation in variations if game and _has_key(game, variation.key)]
    keys = [variation.key for variation in own]
    for values in itertools.product(*(variation.values for variation in own)):
        yield dict(zip(keys, values, strict=True))


def _judge(effort: Effort, variant: Variant) -> tuple[Proof | None, list[Problem]]:
    job, problems = load_and_check(variant.path, variant.files, Options(), _as_file(variant.settings))
    if job is None or variant.game is None or has_error(problems):
        return None, problems
    try:
        with job.placing():
            proof = prove(job, design(job), game_part(variant.game, "compare").table(job.spec, effort))
    except Refusal as refusal:
        return None, [*problems, *refusal.problems]
    return proof, [*problems, *objections(job, proof)]


def _as_file(settings: dict[str, Any]) -> YamlFile | None:
    """The varied keys as a file in the working folder that extends the spec."""
    if not settings:
        return None
    data: dict[str, Any] = {}
    for key, value in settings.items():
        *sections, name = key_path(key)
        mapping = data
        for section in sections:
            mapping = mapping.setdefault(section, {})
        mapping[name] = value
    places = {key_path(key): Place(FLAG) for key in settings}
    return replace(parse("", FLAG), data=data, places=places)


def _typed(value: Any) -> Any:
    """A spec's values are all text until a key reads them. For JSON, numbers and truth get their own types."""
    if isinstance(value, list):
        return list(map(_typed, value))
    if isinstance(value, dict):
        return {key: _typed(inner) for key, inner in value.items()}
    if value is None:
        return None
    if re.fullmatch(r"-?[0-9]{1,15}", value):
        return int(value)
    if re.fullmatch(r"-?[0-9]{1,15}\.[0-9]{1,15}", value):
        return float(value)
    return {"true": True, "yes": True, "false": False, "no": False}.get(value.lower(), value)


def _table(game: str | None, variants: Sequence[Variant]) -> str:
    keys = list(variants[0].settings)
    proofs = [variant.proof for variant in variants if variant.proof]
    own = game_part(game, "compare") if game else None
    figures = [own.figures(variant.proof) if own and variant.proof else {} for variant in variants]
    headings = list(dict.fromkeys(heading for cells in figures for heading in cells))
    rows = [["spec", *keys, "verdict", *headings]]
    for variant, cells in zip(variants, figures, strict=True):
        values = map(in_one_line, variant.settings.values())
        rows.append([variant.name, *values, _verdict(variant), *(cells.get(heading, "-") for heading in headings)])
    lines = aligned(rows)
    if own and (played := [entry for proof in proofs for entry in proof.facts["play"]]):
        lines += ["", own.caption(played)]
    return "\n".join(lines)


def _verdict(variant: Variant) -> str:
    if variant.proof is None:
        return "refused"
    return {True: "proved", False: "not playable", None: "undecided"}[variant.proof.playable]
