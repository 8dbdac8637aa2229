"""Prints docs/spec.md from the schema and the built-in specs."""

import json
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import yaml

from xlgen.games import GAMES, game_named
from xlgen.spec.layers import is_within
from xlgen.spec.schema import known_keys, schema

SPECS = Path(__file__).resolve().parents[1] / "specs"
OPENING = """# Spec reference

This page lists every key with its value in the built-in specs. `deck.cards` stands for `deck: {cards: ...}`, and a
path is relative to the spec that names it. [Make a variant](variants.md) explains how to write a spec."""
SAID_IN_THE_OPENING = " The path is relative to the spec that names it."
LENGTH_RANGE = re.compile(r" From (\S+ to \S+ mm)\.$")
TYPE_NAMES = {"boolean": "yes, no", "array": "list", "object": "mapping", "string": "text"}

Node = dict[str, Any]


def options(node: Node) -> list[Node]:
    return [node, *(inner for option in node.get("anyOf", ()) for inner in options(option))]


def kind(node: Node) -> str:
    """Return the kind of value in words, or nothing for a pattern that only spells a choice in any letter case."""
    if "minimum" in node:
        ends = dict.fromkeys([node["minimum"], node["maximum"]])
        return " to ".join(map(str, ends))
    if "enum" in node:
        return ", ".join(f"`{name}`" for name in dict.fromkeys(map(str.lower, node["enum"])))
    if length_range := LENGTH_RANGE.search(node.get("description", "")):
        return length_range[1]
    if "pattern" in node:
        return "hex" if node["pattern"].startswith("^#") else ""
    return next((name for key, name in TYPE_NAMES.items() if key in node.get("type", ())), "")


def as_yaml(value: Any) -> str:
    in_a_list = yaml.safe_dump([value], default_flow_style=True, width=999, sort_keys=False)
    return in_a_list.strip()[1:-1]


def rows(prefix: str, properties: Node, values: Any) -> Iterator[tuple[str, str]]:
    """Yield each dotted key with its row of the table. A key that only groups others gets no row."""
    for name, node in properties.items():
        key = prefix + name
        value = values.get(name, node.get("default")) if isinstance(values, dict) else node.get("default")
        inner = next((option["properties"] for option in options(node) if "properties" in option), {})
        takes = ", ".join(filter(None, dict.fromkeys(map(kind, options(node)))))
        built_in = "" if (inner and not isinstance(value, str)) or value in (None, []) else f"`{as_yaml(value)}`"
        meaning = LENGTH_RANGE.sub("", node["description"]).removesuffix(SAID_IN_THE_OPENING)
        if not inner or takes != "mapping":
            yield key, f"| `{key}` | {takes} | {built_in} | {meaning} |"
        yield from rows(f"{key}.", inner, value)
        for item in options(node.get("items", {})):
            yield from rows(f"{key}[].", item.get("properties", {}), None)


def print_table(heading: str, lines: list[str]) -> None:
    print(f"\n## {heading}\n\n| Key | Takes | Built in | Meaning |\n|---|---|---|---|")
    print(*lines, sep="\n")


def main() -> None:
    properties = json.loads((SPECS / "schema" / "spec.json").read_text("utf-8"))["properties"]
    values = {game: yaml.safe_load((SPECS / f"{game}.yaml").read_text("utf-8")) for game in GAMES}
    keys = {game: set(known_keys(game_named(game).spec)) for game in GAMES}
    shared_keys = {key for key in set.intersection(*keys.values()) if not is_within(key, "aim")}
    first, *others = values.values()
    shared_values = {key: value for key, value in first.items() if all(other.get(key) == value for other in others)}

    print(OPENING)
    print_table("Both games", [line for key, line in rows("", properties, shared_values) if key in shared_keys])
    for game in GAMES:
        own = keys[game] - shared_keys
        properties = schema({game: game_named(game).spec})["properties"]
        lines = [line for key, line in rows("", properties, values[game]) if key.partition("[]")[0] in own]
        print_table(game.capitalize(), lines)


if __name__ == "__main__":
    main()
