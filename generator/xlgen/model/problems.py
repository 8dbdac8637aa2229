"""Problems with the input, and their places in the user's files."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Literal, NamedTuple, Self


class Place(NamedTuple):
    file: str
    line: int = 1
    column: int = 1


@dataclass(frozen=True)
class Problem:
    """What is wrong, and how to correct it.

    `keys` are the dotted spec keys that cause it, likeliest first. If `place` is None, `Layers.locate` points the
    problem at the first of those keys that the user's file sets. A problem without a cause only says what to blame,
    until `saying` completes it.
    """

    cause: str = ""
    remedy: str = ""
    keys: tuple[str, ...] = ()
    place: Place | None = None
    severity: Literal["error", "warning", "note"] = "error"  # a note only reports what xlgen did

    @property
    def message(self) -> str:
        return f"{self.cause}; {self.remedy}" if self.remedy else self.cause

    def saying(self, cause: str, remedy: str = "") -> Self:
        return replace(self, cause=cause, remedy=remedy)

    def __str__(self) -> str:
        where = ":".join(map(str, self.place)) if self.place else "xlgen"
        prefix = "warning: " if self.severity == "warning" else ""
        return f"{where}: {prefix}{self.message}"

    def as_json(self) -> dict[str, object]:
        place = (self.place or Place(""))._asdict()
        key = self.keys[0] if self.keys else None
        return {**place, "key": key, "severity": self.severity, "message": self.message}


class Refusal(Exception):
    """Raised for bad input, with the problems that stop the run."""

    def __init__(self, *problems: Problem) -> None:
        super().__init__(*problems)
        self.problems = problems

    def __str__(self) -> str:
        return "\n".join(map(str, self.problems))


class BadValue(ValueError):
    """Raised by the reader of a value or a file, which knows the remedy but not the place in the spec."""

    def __init__(self, cause: str, remedy: str) -> None:
        super().__init__(cause)
        self.remedy = remedy


def remedy_of(error: ValueError) -> str:
    return error.remedy if isinstance(error, BadValue) else ""


class UsageError(ValueError):
    """Raised for an option that is invalid, or that suits none of the specs."""


class Interrupted(KeyboardInterrupt):
    """Ctrl+C came while files were being written. The message says what became of them."""


class IllegalMove(Exception):
    """Raised for a move that the game's rules forbid."""


def warning_at(cause: str, remedy: str, place: Place | Path) -> Problem:
    """Return a warning about a file or a place in it, which concerns no key of the spec."""
    where = Place(str(place)) if isinstance(place, Path) else place
    return Problem(cause, remedy, place=where, severity="warning")


def place_in(name: str, text: str, index: int) -> Place:
    """Return the line and column of a character in a file's text."""
    return Place(name, text.count("\n", 0, index) + 1, index - text.rfind("\n", 0, index))


def errors_in(problems: Iterable[Problem]) -> list[Problem]:
    return [problem for problem in problems if problem.severity == "error"]


def has_error(problems: Iterable[Problem]) -> bool:
    return any(problem.severity == "error" for problem in problems)


def without_notes(problems: Iterable[Problem]) -> list[Problem]:
    return [problem for problem in problems if problem.severity != "note"]


Warn = Callable[[Problem], object]


def refuse_errors(problems: Sequence[Problem]) -> list[Problem]:
    """Raise a Refusal if there is an error, and otherwise return the warnings and notes."""
    if has_error(problems):
        raise Refusal(*problems)
    return list(problems)


def warn_or_refuse(problems: Sequence[Problem], warn: Warn) -> None:
    for problem in refuse_errors(problems):
        warn(problem)
