"""Anneals a deck until its closest colours are far apart."""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from xlgen import progress
from xlgen.games.shades.designer.deck import Chance, DraftDeck, Mix
from xlgen.games.shades.designer.distance import Ints, Palette, squared_distances
from xlgen.games.shades.designer.ties import TieRules
from xlgen.games.shades.hands import find_unplayable

ROUNDS_PER_EFFORT = 10
MOST_MOVES = 1000  # in one round
AIM_PERCENT = 135  # pairs are under strain below this share of the usual squared distance to a nearest neighbour
GRAIN = 1000
FIRST_HEAT = GRAIN**3 // 12  # the most strain that a move may add at the start; two equal colours cost GRAIN**3
NUDGE = 5  # parts: how far most moves go
LEAST_NUDGE = 2  # steps
LEAP_SHARE = 0.1  # of the moves, which go anywhere
BATCHES = 16  # in which all distances are worked out, to bound the memory


class Draft(NamedTuple):
    cards: list[Mix]
    playable: bool
    closest: int  # the squared distance of the closest pair

    @property
    def score(self) -> tuple[bool, int]:
        """Playable before all else."""
        return self.playable, self.closest


@dataclass(frozen=True, kw_only=True)
class Polisher:
    deck: DraftDeck
    palette: Palette
    rules: TieRules | None  # the arrangement of ties to keep, if any
    step: int
    chance: Chance

    def polish(self, *, hand: int, effort: int) -> Draft:
        """The best deck seen between rounds."""
        rounds = ROUNDS_PER_EFFORT * effort
        cards = self.deck.cards
        best = Draft(list(cards), playable=False, closest=-1)
        for rounds_left in progress.each("Designing the deck", range(rounds, -1, -1)):
            distances = self._distances()
            nearest = sorted(np.partition(distances, 1, axis=1)[:, 1].tolist())  # nearest of all is the card itself
            draft = Draft(list(cards), playable=find_unplayable(cards, hand) is None, closest=nearest[0])
            if draft.score > best.score:
                best = draft
            if rounds_left:
                aim = nearest[len(nearest) // 2] * AIM_PERCENT // 100 + 1
                self._anneal(_strain(distances, aim), aim=aim, heat=FIRST_HEAT * rounds_left // rounds)
        return best

    def _distances(self) -> Ints:
        colours = self.palette.of(self.deck.cards)
        batches = np.array_split(colours, BATCHES, axis=1)
        return np.vstack([squared_distances(batch, colours) for batch in batches])

    def _anneal(self, strain: Ints, *, aim: int, heat: int) -> None:
        """One round at one heat. `strain` holds each pair's share of the cost."""
        deck = self.deck
        chance = self.chance
        size = len(deck.cards)
        colours = self.palette.of(deck.cards)
        nudge = max(NUDGE // self.step, LEAST_NUDGE)
        # Where all cards tie anyway, an even spread is not worth the colour.
        slack = 2 * (size // len(deck.values) // 3)
        worst_strain = np.sort(strain, axis=1)[:, -2]  # the worst of all is that of a card with itself
        worst_first = np.argsort(-worst_strain, kind="stable").tolist()
        for _ in range(min(size * (size + 20) // 4, MOST_MOVES)):
            draw = chance()
            index = worst_first[int(draw * draw * draw * size)]  # cards with a close neighbour move most
            reach = len(deck.values) if chance() < LEAP_SHARE else nudge
            move = deck.propose(index, reach=reach, slack=slack, chance=chance)
            if not move:
                continue
            moved = np.array(list(move))
            new_colours = self.palette.of(move.values())
            trial = colours.copy()
            trial[:, moved] = new_colours
            new_strain = _strain(squared_distances(new_colours, trial), aim)
            if int((new_strain - strain[moved]).sum()) > heat * chance():
                continue
            if self.rules is None:
                deck.apply(move)
            elif not self.rules.attempt(deck, move):
                continue
            colours = trial
            strain[moved] = new_strain
            strain[:, moved] = new_strain.T


def _strain(distances: Ints, aim: int) -> Ints:
    """Cubed, so that the closest pairs count most."""
    shortfall: Ints = np.maximum(aim - distances, 0) * GRAIN // aim
    return shortfall * shortfall * shortfall
