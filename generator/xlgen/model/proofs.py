"""The claims about a game, and the evidence for each."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass
from typing import TYPE_CHECKING, Any, Generic, Literal, NamedTuple, TypeVar

from xlgen import FORMAT
from xlgen.model.problems import Problem
from xlgen.model.wording import counted, listed

if TYPE_CHECKING:
    from _typeshed import DataclassInstance


@dataclass(frozen=True)
class Claim:
    id: str
    statement: str
    holds: bool | None  # None: undecided
    method: Literal["exhaustive", "argument", "sampled"]
    cases: int | None = None
    counterexample: Any = None
    reason: str = ""  # the argument, or how the cases were examined
    remedy: str = ""  # what to do if it does not hold
    keys: tuple[str, ...] = ()  # the spec keys to blame if it fails; without any, a failure is only reported
    severity: Literal["error", "warning"] = "error"  # of a failure
    essential: bool = True  # whether the game is unplayable without it
    unit: str | None = "case"  # what `cases` counts; None where that would mean nothing to a designer

    @property
    def verdict(self) -> str:
        if self.holds is None:
            return "undecided"
        if not self.holds:
            return "fails"
        return "observed" if self.method == "sampled" else "proved"

    @property
    def explanation(self) -> str:
        return self.reason if self.holds else listed(self.reason, self.remedy)

    @property
    def basis(self) -> str:
        if self.cases and self.unit:
            return f"{self.method}, {counted(self.cases, self.unit)}"
        return self.method

    def problem(self) -> Problem:
        """Return the problem to report if the claim does not hold."""
        if not self.essential:
            return Problem(self.reason, self.remedy, self.keys, severity=self.severity)
        outcome = "undecided" if self.holds is None else "not playable"
        return Problem(f"{outcome}: {self.reason}", self.remedy, self.keys)

    def as_json(self) -> dict[str, object]:
        names = ("id", "statement", "holds", "method", "cases", "counterexample", "reason", "essential")
        return {name: getattr(self, name) for name in names} | {"reason": self.explanation}


class Effort(NamedTuple):
    """The options for a proof: how much to simulate, and how long to search."""

    games: int | None = None  # for each skill and number of players; 0 for none, and None for the game's default
    seed: int = 1
    optimal: bool = False
    budgets: int = 1  # how many times its usual steps a search may take
    players: int | None = None  # simulate only this number of players
    skill: str | None = None  # simulate only this skill


@dataclass(frozen=True, kw_only=True)
class Simulation:
    """The games of one kind of model player. Each game adds its own figures."""

    players: int
    games: int


F = TypeVar("F", bound="DataclassInstance")
S = TypeVar("S", bound=Simulation)


@dataclass(frozen=True)
class Proof(Generic[F, S]):
    game: str
    claims: tuple[Claim, ...]
    facts: F
    play: Sequence[S]  # empty if no games were simulated
    evidence: Mapping[str, str]  # file name and content, for checking without xlgen
    gameplay: str = ""  # one sentence on how model beginners fare, if their games were simulated
    warnings: tuple[Problem, ...] = ()  # about a game that the simulation shows to be dull or unfair

    @property
    def playable(self) -> bool | None:
        verdicts = {claim.holds for claim in self.claims if claim.essential}
        if False in verdicts:
            return False
        return None if None in verdicts else True

    @property
    def verdict(self) -> str:
        return {True: "Proved playable", False: "Not playable", None: "Undecided"}[self.playable]

    def problems(self) -> list[Problem]:
        """Return a problem for each claim that does not hold and has keys to blame, and the simulation's warnings."""
        return [*(claim.problem() for claim in self.claims if claim.keys and not claim.holds), *self.warnings]

    def as_json(self) -> dict[str, Any]:
        claims = [claim.as_json() for claim in self.claims]
        verdict = {"format": FORMAT, "game": self.game, "playable": self.playable, "claims": claims}
        return {**verdict, **asdict(self.facts), "play": list(map(asdict, self.play))}

    def encode(self) -> str:
        return json.dumps(self.as_json(), indent=2) + "\n"


AnyProof = Proof[Any, Any]
