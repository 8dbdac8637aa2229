"""What every stage speaks of: problems with the input, and claims about a game."""

import json
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from difflib import get_close_matches
from typing import Any, Literal, NamedTuple

FORMAT = 1  # of specs, shop presets and proof.json
PAPERS = {"a4": (210.0, 297.0), "letter": (215.9, 279.4), "a3": (297.0, 420.0)}
TARGETS = ("press", "home")


class Place(NamedTuple):
    file: str
    line: int = 1
    column: int = 1


@dataclass(frozen=True)
class Problem:
    """What is wrong and what would mend it.

    `keys` are the dotted spec keys that take part, likeliest culprit first. Whoever finds a problem may leave its
    place open: the build points it at the first of those keys that the user's own file set.
    """

    message: str
    keys: tuple[str, ...] = ()
    place: Place | None = None
    severity: Literal["error", "warning"] = "error"

    def __str__(self) -> str:
        where = ":".join(map(str, self.place)) if self.place else "xlgen"
        return f"{where}: {'warning: ' if self.severity == 'warning' else ''}{self.message}"

    def as_json(self) -> dict[str, object]:
        place = (self.place or Place(""))._asdict()
        return {**place, "key": self.keys[0] if self.keys else None, "severity": self.severity, "message": self.message}


class Refusal(Exception):
    """The work cannot go on, for these reasons."""

    def __init__(self, *problems: Problem) -> None:
        super().__init__(*problems)
        self.problems = problems

    def __str__(self) -> str:
        return "\n".join(map(str, self.problems))


class Misuse(ValueError):
    """An option that makes no sense, or none for these specs."""


class IllegalMove(Exception):
    """The rules of the game do not allow this."""


def has_error(problems: Iterable[Problem]) -> bool:
    return any(problem.severity == "error" for problem in problems)


def nearest(word: str, names: Sequence[str]) -> str | None:
    """The name that `word` may be a slip for. Of too many names to list, there is always one."""
    return next(iter(get_close_matches(word[:100], names, n=1, cutoff=0.6 if len(names) <= 20 else 0)), None)


def suggest(word: str, known: Iterable[str]) -> str:
    """The way out of a mistyped name: the nearest known one, or else the list."""
    names = list(known)
    return f"did you mean {name}?" if (name := nearest(word, names)) else f"use one of {', '.join(names)}"


def counted(number: float, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


@dataclass(frozen=True)
class Claim:
    id: str
    statement: str
    holds: bool | None  # None: undecided
    method: Literal["exhaustive", "argument", "sampled"]
    cases: int | None = None
    counterexample: Any = None
    reason: str = ""  # the argument, or how the cases were examined
    keys: tuple[str, ...] = ()  # the spec keys to blame if it fails; without any, a failure is only reported
    essential: bool = True  # whether the game is unplayable without it

    @property
    def verdict(self) -> str:
        if self.holds is None:
            return "undecided"
        return "fails" if not self.holds else "observed" if self.method == "sampled" else "proved"

    @property
    def basis(self) -> str:
        return f"{self.method}, {counted(self.cases, 'case')}" if self.cases else self.method

    def as_json(self) -> dict[str, object]:
        return {name: value for name, value in vars(self).items() if name != "keys"}


class Effort(NamedTuple):
    """How far to go beyond the proofs that every build makes."""

    games: int | None = None  # to simulate at each table: 0 for none, None for as many as are quick
    seed: int = 1
    optimal: bool = False


@dataclass(frozen=True)
class Proof:
    game: str
    claims: tuple[Claim, ...]
    facts: Mapping[str, Any]  # the game's own keys of proof.json
    evidence: Mapping[str, str]  # file name and content, for checking without xlgen

    @property
    def playable(self) -> bool | None:
        verdicts = {claim.holds for claim in self.claims if claim.essential}
        return False if False in verdicts else None if None in verdicts else True

    @property
    def verdict(self) -> str:
        return {True: "Proved playable", False: "Not playable", None: "Undecided"}[self.playable]

    def problems(self) -> list[Problem]:
        return [
            Problem(f"{'undecided' if claim.holds is None else 'not playable'}: {claim.reason}", claim.keys)
            if claim.essential
            else Problem(claim.reason, claim.keys, severity="warning")
            for claim in self.claims
            if claim.keys and not claim.holds
        ]

    def as_json(self) -> dict[str, Any]:
        claims = [claim.as_json() for claim in self.claims]
        return {"format": FORMAT, "game": self.game, "playable": self.playable, "claims": claims, **self.facts}

    def encode(self) -> str:
        return json.dumps(self.as_json(), indent=2) + "\n"
