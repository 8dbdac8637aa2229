"""The kinds of value in a spec. Each reads the ways in which people write it, and describes itself for the schema."""

import re
import unicodedata
from collections.abc import Callable
from dataclasses import dataclass
from decimal import Decimal
from typing import Any

from pydantic import BaseModel, ConfigDict
from pydantic_core import core_schema

from xlgen.model.inks import Ink
from xlgen.model.problems import BadValue
from xlgen.model.wording import suggest
from xlgen.spec.files import CONTROL

_MM = {"": "1", "mm": "1", "cm": "10", "m": "1000", "in": "25.4", "inch": "25.4", "inches": "25.4", '"': "25.4"}
_QUANTITY = re.compile(r"([+-]?(?:[0-9]{1,15}(?:[.,][0-9]{1,18})?|[.,][0-9]{1,18})(?:[eE][+-]?0?[0-9])?)\s*(.*)")
_GROUPED = re.compile(r"[+-]?[1-9]\d{0,2}[.,]\d{3}")  # the mark may be a thousands separator
_KINDS: dict[type, str] = {type(None): "nothing", list: "a list"}
_BOOLEANS = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}
_INKS_SCHEMA = {"type": "array", "items": {"type": "number"}, "minItems": 4, "maxItems": 4}
_HEX = "#?([0-9a-fA-F]{3}|[0-9a-fA-F]{6})"
_HEX_SCHEMA = {"type": "string", "pattern": f"^{_HEX}$"}


class SpecSection(BaseModel):
    """A mapping in a spec. Its docstring describes it in the schema."""

    model_config = ConfigDict(extra="forbid", frozen=True, defer_build=True)


@dataclass(frozen=True, eq=False)
class Reader:
    """An annotation: `read` turns what the YAML file has into a value, or raises ValueError with the reason."""

    read: Callable[[Any], Any]
    schema: dict[str, Any]

    def __get_pydantic_core_schema__(self, source: Any, handler: Any) -> core_schema.CoreSchema:
        return core_schema.no_info_plain_validator_function(self.read)

    def __get_pydantic_json_schema__(self, source: Any, handler: Any) -> dict[str, Any]:
        return dict(self.schema)


def scalar(raw: object, expected: str) -> str:
    """Return a single value without the spaces around it. `expected` describes the value in an error."""
    if not isinstance(raw, str):
        found = _KINDS.get(type(raw), "a mapping")
        raise ValueError(f"expected {expected}, but found {found}")
    return raw.strip()


def quantity(raw: object, expected: str, units: dict[str, str], limits: tuple[float, float] | None = None) -> Decimal:
    """Return a number with a decimal point or comma, times its unit's factor. The limits may settle what 3.175 is."""
    text = scalar(raw, expected)
    found = _QUANTITY.fullmatch(text.replace("−", "-"))
    if not found or (unit := found[2].lower()) not in units:
        raise ValueError(f"expected {expected}, but found `{text[:40]}`")
    number = Decimal(found[1].replace(",", "."))
    value = number * Decimal(units[unit])
    # Nobody means thousands of metres or inches, but 1.200 mm is 1200 mm in one country and 1.2 mm in another.
    is_ambiguous = _GROUPED.fullmatch(found[1]) and Decimal(units[unit]) <= 10
    is_settled = limits and "." in found[1] and limits[0] <= value <= limits[1] < 1000 * value
    if is_ambiguous and not is_settled:
        raise ValueError(f"`{text}` can mean {_both_readings(number)}")
    return value


def _both_readings(number: Decimal) -> str:
    small = f"{float(number):g}"
    large = f"{number * 1000:.0f}"
    clear = f"{small}0" if _GROUPED.fullmatch(small) else small
    return f"{small} or {large}; write {clear} or {large}"


def _within(value: float, low: float, high: float, unit: str) -> float:
    if not low <= value <= high:
        raise BadValue(f"{value:g} {unit} is outside the limits", f"use {low:g} to {high:g} {unit}")
    return value


def whole(low: int, high: int, about: str = "") -> Reader:
    def read(raw: object) -> int:
        number = quantity(raw, "a whole number", {"": "1"})
        if number != int(number):
            raise ValueError(f"expected a whole number, but found `{raw}`")
        if not low <= number <= high:
            raise BadValue(f"{int(number)} is outside the limits", f"use {low} to {high}")
        return int(number)

    return Reader(read, {"description": about, "type": "integer", "minimum": low, "maximum": high})


def number(low: float, high: float, unit: str, about: str = "") -> Reader:
    """Return a reader of a number that may be followed by its unit."""

    def read(raw: object) -> float:
        value = quantity(raw, "a number", {"": "1", unit: "1"}, limits=(low, high))
        return _within(float(value), low, high, unit)

    return Reader(read, {"description": about, "type": "number", "minimum": low, "maximum": high})


def length(low: float, high: float, about: str = "") -> Reader:
    """Return a reader of a length in any unit, which it converts to mm."""

    def read(raw: object) -> float:
        value = quantity(raw, "a length such as 63 mm, 6.3 cm or 2.5 in", _MM, limits=(low, high))
        is_bare = str(raw).strip()[-1].isdigit()
        if is_bare and value < low <= 10 * value <= high:
            raise BadValue(f"{value} is read as {value} mm, and the least is {low:g} mm", f"did you mean {value} cm?")
        return _within(float(value), low, high, "mm")

    description = f"{about} From {low:g} to {high:g} mm."
    return Reader(read, {"description": description, "type": ["number", "string"], "format": "length"})


def lenient(offered: Reader, *, accepted: Reader) -> Reader:
    """Offer only the values that can work, but read others too, so that `fit` or a check can deal with them."""
    return Reader(accepted.read, offered.schema)


def flag(about: str = "") -> Reader:
    def read(raw: object) -> bool:
        if (word := scalar(raw, "yes or no").lower()) not in _BOOLEANS:
            raise ValueError(f"expected yes or no (true or false), but found `{word[:40]}`")
        return _BOOLEANS[word]

    return Reader(read, {"description": about, "anyOf": [{"type": "boolean"}, _any_case(*_BOOLEANS)]})


def choice(*names: str, about: str = "") -> Reader:
    def read(raw: object) -> str:
        if (word := scalar(raw, f"one of {', '.join(names)}").lower()) not in names:
            raise BadValue(f"`{word[:40]}` is not known", suggest(word, names))
        return word

    return Reader(read, {"description": about, "anyOf": [{"enum": list(names)}, _any_case(*names)]})


def _any_case(*names: str) -> dict[str, str]:
    spellings = ("".join(f"[{c}{c.upper()}]" if c.isalpha() else c for c in name) for name in names)
    return {"type": "string", "pattern": f"^({'|'.join(spellings)})$"}


def words(most: int, about: str = "") -> Reader:
    """Return a reader of one line of text, with at most `most` characters."""

    def read(raw: object) -> str:
        text = unicodedata.normalize("NFC", re.sub("[\t\n]+", " ", scalar(raw, "text")))
        if found := CONTROL.search(text):
            raise BadValue(f"it has the control character U+{ord(found[0]):04X}", "put a backslash in single quotes")
        if not 0 < len(text) <= most:
            raise BadValue(f"it has {len(text)} characters", f"use 1 to {most}")
        return text

    return Reader(read, {"description": about, "type": "string", "maxLength": most})


def passage(most: int, about: str = "") -> Reader:
    """Return a reader of text that keeps its line ends, for paragraphs and lists. It may be empty."""
    one_line = words(most, about)

    def read(raw: object) -> str:
        text = scalar(raw, "text")
        if text:
            one_line.read(text)  # the limits and the forbidden characters are those of any text
        return "\n".join(one_line.read(line) if line.strip() else "" for line in text.split("\n"))

    return Reader(read, one_line.schema)


def file_name(about: str) -> Reader:
    return words(1000, f"{about} The path is relative to the spec that names it.")


def language(raw: object) -> str:
    """Return a language code in lower case and with hyphens."""
    tag = scalar(raw, "a language code").lower().replace("_", "-")
    if not re.fullmatch("[a-z]{2,3}(-[a-z0-9]{2,8}){0,2}", tag):
        raise BadValue(f"`{tag[:40]}` is not a language code", "use one such as nl, de, en or pt-br")
    return tag


def translated(most: int, about: str) -> Reader:
    """Return a reader of one text for each language, or of one for all languages, which gets the key ""."""
    one = words(most)

    def read(raw: object) -> dict[str, str]:
        if isinstance(raw, dict) and raw:
            return {language(tag): one.read(text) for tag, text in raw.items()}
        return {"": one.read(raw)}

    each = {"type": "object", "additionalProperties": {"type": ["string", "null"]}}
    return Reader(read, {"description": about, "anyOf": [{"type": ["string", "number"]}, each]})


def inks(about: str) -> Reader:
    return Reader(_inks, {"description": about, **_INKS_SCHEMA})


def hex_colour(about: str) -> Reader:
    """Return a reader of a hex colour, which it normalises to # and six lower-case digits."""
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
