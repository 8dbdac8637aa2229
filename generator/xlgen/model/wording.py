"""Helpers for wording messages."""

from collections.abc import Iterable, Sequence
from difflib import get_close_matches

CURLY_QUOTES = "“”„‘’«»"
_MOST_LISTED = 20
_LEAST_SIMILARITY = 0.6


def nearest(word: str, names: Sequence[str]) -> str | None:
    """Return the name for which `word` may be a typo. If there are too many names to list, always return one."""
    cutoff = _LEAST_SIMILARITY if len(names) <= _MOST_LISTED else 0
    matches = get_close_matches(word[:100], names, n=1, cutoff=cutoff)
    return matches[0] if matches else None


def suggest(word: str, known: Iterable[str]) -> str:
    """Return advice on a mistyped name: the nearest known name, or else the list of them."""
    names = list(known)
    name = nearest(word, names)
    return f"did you mean {name}?" if name else f"use one of {', '.join(names)}"


def curly_quotes_advice(value: object) -> str | None:
    """Return advice if the value starts with the curly quotes of a word processor."""
    if isinstance(value, str) and value.startswith(tuple(CURLY_QUOTES)):
        return f"curly quotes such as {value[0]} are not YAML's, so they count as text; type straight ones"
    return None


def counted(number: float, noun: str) -> str:
    """Return a count with its noun, such as `1 card` or `1,000 cards`."""
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def from_to(least: int, most: int) -> str:
    """Return a range such as `2 to 8`, or one number if both ends are the same."""
    return " to ".join(f"{number:,}" for number in sorted({least, most}))


def and_list(words: Iterable[str]) -> str:
    """Return a list such as `cards, box and rules`."""
    *others, last = words
    return f"{', '.join(others)} and {last}" if others else last


def listed(*parts: str) -> str:
    """Join the parts that are not empty with semicolons."""
    return "; ".join(filter(None, parts))
