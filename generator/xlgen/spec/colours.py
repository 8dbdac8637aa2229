"""Colours as specs give them: four inks, or hex."""

import re
from typing import Any

from xlgen.model.inks import Ink
from xlgen.spec.fields import Reader, number, scalar

_INKS_SCHEMA = {"type": "array", "items": {"type": "number"}, "minItems": 4, "maxItems": 4}
_HEX = "#?([0-9a-fA-F]{3}|[0-9a-fA-F]{6})"
_HEX_SCHEMA = {"type": "string", "pattern": f"^{_HEX}$"}


def inks(about: str) -> Reader:
    return Reader(_inks, {"description": about, **_INKS_SCHEMA})


def hex_colour(about: str) -> Reader:
    """Read as # and six small digits."""
    return Reader(_hex, {"description": about, **_HEX_SCHEMA})


def inks_or_hex(about: str) -> Reader:
    def read(raw: Any) -> Ink | str:
        return _inks(raw) if isinstance(raw, list) else _hex(raw)

    return Reader(read, {"description": about, "anyOf": [_HEX_SCHEMA, _INKS_SCHEMA]})


def _inks(raw: Any) -> Ink:
    if not isinstance(raw, list) or len(raw) != 4:
        raise ValueError("expected four percentages, such as [100, 0, 40, 10]")
    cyan, magenta, yellow, black = map(number(0, 100, "%").read, raw)
    return cyan, magenta, yellow, black


def _hex(raw: Any) -> str:
    expected = 'a colour such as "#0b5d3b", in quotes'
    text = scalar(raw, expected)
    found = re.fullmatch(_HEX, text)
    if not found:
        raise ValueError(f"expected {expected}, but found `{text[:40]}`")
    digits = found[1].lower()
    if len(digits) == 3:
        digits = "".join(2 * digit for digit in digits)
    return f"#{digits}"
