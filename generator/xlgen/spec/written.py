"""A spec's values as YAML, laid out as a person types it. yamlfile.py reads back the same values."""

import json
import re
from collections.abc import Mapping
from typing import Any

_WIDTH = 100  # characters; a longer mapping or list gets a line for each entry
_PLAIN = re.compile(r"(?:\w|-\w|\.+/)(?:[\w .%/'’()!–-]*[\w.%)!])?")  # needs no quotes, even between [ ] or { }


def as_yaml(values: Mapping[str, Any]) -> str:
    return "".join(f"{line}\n" for key, value in values.items() for line in _entry(key, value, indent=""))


def in_one_line(value: Any) -> str:
    if isinstance(value, dict):
        return "{" + ", ".join(f"{_text(key)}: {in_one_line(inner)}" for key, inner in value.items()) + "}"
    if isinstance(value, list):
        return "[" + ", ".join(map(in_one_line, value)) + "]"
    return "null" if value is None else _text(value)


def _entry(key: str, value: Any, indent: str) -> list[str]:
    head = f"{indent}{_text(key)}:"
    line = f"{head} {in_one_line(value)}"
    if isinstance(value, list) and len(line) > _WIDTH:
        return [head, *(f"{indent}  - {in_one_line(item)}" for item in value)]
    if isinstance(value, dict) and (len(line) > _WIDTH or any(isinstance(inner, dict) for inner in value.values())):
        return [head, *(line for name, inner in value.items() for line in _entry(name, inner, f"{indent}  "))]
    return [line]


def _text(text: str) -> str:
    if _PLAIN.fullmatch(text) and text.lower() != "null":
        return text
    # The reader takes a no-break space after a comma or a colon for a slip, unless it is spelled out.
    return json.dumps(text, ensure_ascii=False).replace("\xa0", "\\u00a0")
