"""What a proof of Shades finds. The names of the fields are the keys of proof.json."""

from dataclasses import dataclass

from xlgen.games.shades.rules import Card
from xlgen.model.proofs import Proof, Simulation


@dataclass(frozen=True)
class ClosestPair:
    cards: tuple[Card, Card]
    delta_e: float
    profile: str


@dataclass(frozen=True, kw_only=True)
class ShadesFacts:
    rounds: int | None  # None unless the number is fixed
    hands: int
    unplayable_hands: int | None  # None if there are too many hands to count, as for the margins and the hardest hand
    counterexample: list[Card] | None
    margins: dict[int, int] | None  # how many hands have each margin
    hardest_hand: list[Card] | None
    closest_pair: ClosestPair


@dataclass(frozen=True, kw_only=True)
class ShadesSimulation(Simulation):
    skill: str
    hands: int
    penalty_odds: list[float]  # the share of hands that cost 0, 1, 2, ... cards
    mean_rounds: float | None  # None if the players never miss
    mean_rounds_interval: list[float] | None
    unfinished: int
    single_winner_share: float
    wins_by_seat: list[float]
    playoff_share: float


ShadesProof = Proof[ShadesFacts, ShadesSimulation]
