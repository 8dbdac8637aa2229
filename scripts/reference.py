"""Prints docs/spec.md from the schema and the built-in specs."""

import json
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import yaml

SPECS = Path(__file__).resolve().parents[1] / "specs"
OPENING = """# Spec reference

Every key of a spec, with its value in the built-in specs. [Make a variant](variants.md) explains how to use them.
A bare length is in mm; `cm`, `m` and `in` work too. `python scripts/reference.py > docs/spec.md` makes this page from
the schema."""


def options(node: dict[str, Any]) -> list[dict[str, Any]]:
    return [node, *(inner for option in node.get("anyOf", ()) for inner in options(option))]


def kind(node: dict[str, Any]) -> str:
    if "minimum" in node:
        return f"{node['minimum']} to {node['maximum']}"
    if "enum" in node:
        return ", ".join(f"`{name}`" for name in dict.fromkeys(map(str.lower, node["enum"])))
    if "pattern" in node or node.get("format") == "length":
        return "length" * ("format" in node)
    types = node.get("type", ())
    names = {"boolean": "yes, no", "array": "list", "object": "mapping", "string": "text"}
    return next((name for key, name in names.items() if key in types), "")


def rows(prefix: str, properties: dict[str, Any], values: Any) -> Iterator[str]:
    for key, node in properties.items():
        value = values.get(key, node.get("default")) if isinstance(values, dict) else None
        inner = next((option["properties"] for option in options(node) if "properties" in option), None)
        shown = yaml.safe_dump([value], default_flow_style=True, width=999, sort_keys=False).strip()[1:-1]
        takes = ", ".join(filter(None, dict.fromkeys(map(kind, options(node)))))
        built_in = "" if inner or value is None else f"`{shown}`"
        yield f"| `{prefix}{key}` | {takes} | {built_in} | {node['description']} |"
        yield from rows(f"{prefix}{key}.", inner or {}, value)
        for item in options(node.get("items", {})):
            yield from rows(f"{prefix}{key}[].", item.get("properties", {}), None)


def main() -> None:
    keys = json.loads((SPECS / "schema" / "spec.json").read_text("utf-8"))["properties"]
    shades, masters = (yaml.safe_load((SPECS / f"{game}.yaml").read_text("utf-8")) for game in ("shades", "masters"))
    shared = {key: value for key, value in shades.items() if masters.get(key) == value}
    print(OPENING)
    for game, values in ((None, shared), ("shades", shades), ("masters", masters)):
        heading = (game or "both games").capitalize()
        print(f"\n## {heading}\n\n| Key | Takes | Built in | Meaning |\n|---|---|---|---|")
        print(*rows("", {key: node for key, node in keys.items() if node.get("$comment") == game}, values), sep="\n")


if __name__ == "__main__":
    main()
