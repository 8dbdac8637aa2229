"""Pieces of messages."""

from collections.abc import Iterable, Sequence
from difflib import get_close_matches


def nearest(word: str, names: Sequence[str]) -> str | None:
    """The name that `word` may be a slip for. Of too many names to list, there is always one."""
    return next(iter(get_close_matches(word[:100], names, n=1, cutoff=0.6 if len(names) <= 20 else 0)), None)


def suggest(word: str, known: Iterable[str]) -> str:
    """The way out of a mistyped name: the nearest known one, or else the list."""
    names = list(known)
    return f"did you mean {name}?" if (name := nearest(word, names)) else f"use one of {', '.join(names)}"


def counted(number: float, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"
