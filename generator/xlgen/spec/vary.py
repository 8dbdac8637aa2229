"""Reads --vary, which gives keys several values each, and makes the variants of a spec from them."""

import itertools
import re
from collections.abc import Iterator, Sequence
from functools import cache
from typing import Any, NamedTuple

from xlgen.model.problems import Place, Refusal, UsageError
from xlgen.model.wording import suggest
from xlgen.spec.layers import is_within, key_path
from xlgen.spec.model import Spec
from xlgen.spec.schema import known_keys
from xlgen.spec.yamlfile import YamlFile, parse

FLAG = "--vary"
_FIXED_KEYS = ("extends", "game", "format")


class Variation(NamedTuple):
    key: str
    values: list[Any]  # as a spec's file would give them


def read_variation(text: str) -> Variation:
    key, equals, values = text.partition("=")
    key = re.sub(r"\.0+(?=\d)", ".", key.strip().lower())
    if not key or not equals:
        raise UsageError(f"{FLAG} takes a key and its values, such as hand=3,4,5, but found `{text[:40]}`")
    return Variation(key, [_value(key, part) for part in _split(values)])


def _split(values: str) -> list[str]:
    """Split at the commas that are outside brackets and quotes."""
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
        raise UsageError(f"{FLAG} {key[:40]} has an empty value; write it as {key[:40]}=A,B,C")
    try:
        return parse(f"value: {text.strip()}", FLAG).data["value"]
    except Refusal as refusal:
        raise UsageError(f"{FLAG} {key[:40]}: cannot read `{text[:40]}`: {refusal.problems[0].message}") from refusal


def check_keys(variations: Sequence[Variation], games: Sequence[type[Spec]]) -> None:
    """Raise UsageError unless each key is varied only once, and one of the games has it."""
    keys = [variation.key for variation in variations]
    for key, other in itertools.permutations(keys, 2):
        if is_within(key, other):
            raise UsageError(f"{FLAG} sets {key[:40]} twice; give all its values in one {FLAG}")
    if not games:
        return
    for key in keys:
        if not any(_has_key(game, key) for game in games):
            known = dict.fromkeys(name for game in games for name in _keys(game) if not name.endswith("."))
            raise UsageError(f"{FLAG}: {key[:40]} is not a key that these specs can vary; {suggest(key, known)}")


@cache
def _keys(game: type[Spec]) -> list[str]:
    return [key for key in known_keys(game) if key not in _FIXED_KEYS]


def _has_key(game: type[Spec], key: str) -> bool:
    return any(key.startswith(known) if known.endswith(".") else key == known for known in _keys(game))


def combinations(variations: Sequence[Variation], game: type[Spec] | None) -> Iterator[dict[str, Any]]:
    """Yield every combination of values for the keys that the game has. The last key changes fastest."""
    own = [variation for variation in variations if game and _has_key(game, variation.key)]
    keys = [variation.key for variation in own]
    for values in itertools.product(*(variation.values for variation in own)):
        yield dict(zip(keys, values, strict=True))


def as_file(settings: dict[str, Any]) -> YamlFile | None:
    """Return the varied keys as if they were a file in the working folder that extends the spec."""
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
    return YamlFile(FLAG, data, places, cut_short={})


def for_json(value: Any) -> Any:
    """Return a value for JSON, with numbers and booleans in place of the strings that a spec has."""
    if isinstance(value, list):
        return list(map(for_json, value))
    if isinstance(value, dict):
        return {key: for_json(inner) for key, inner in value.items()}
    if value is None:
        return None
    if re.fullmatch(r"-?[0-9]{1,15}", value):
        return int(value)
    if re.fullmatch(r"-?[0-9]{1,15}\.[0-9]{1,15}", value):
        return float(value)
    return {"true": True, "yes": True, "false": False, "no": False}.get(value.lower(), value)
