"""Moves a deck's closest colours apart, by simulated annealing."""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import numpy as np

from xlgen import progress
from xlgen.colour.spaces import Floats
from xlgen.games.shades.designer.distance import Ints, Palette, as_columns
from xlgen.games.shades.designer.draft import Chance, DraftDeck, Mix, Move
from xlgen.games.shades.designer.ties import TieRules
from xlgen.games.shades.hands import find_unplayable

ROUNDS_PER_EFFORT = 10
MOST_MOVES = 1000  # in one round
TARGET_PERCENT = 135  # a pair has a cost below this share of the median squared distance to a nearest neighbour
COST_SCALE = 1000  # two equal colours cost the cube of this
FIRST_TEMPERATURE = COST_SCALE**3 // 12  # the most cost that a move may add in the first round
SHORT_MOVE = 5  # parts: how far most moves go
SHORTEST_REACH = 2  # steps
LONG_MOVE_SHARE = 0.1  # of the moves, which may go any distance


class Result(NamedTuple):
    cards: list[Mix]
    playable: bool
    closest: int  # the squared distance of the closest pair

    @property
    def score(self) -> tuple[bool, int]:
        """Return a key by which any playable deck ranks above any unplayable one."""
        return self.playable, self.closest


@dataclass(frozen=True, kw_only=True)
class Annealer:
    deck: DraftDeck
    palette: Palette
    rules: TieRules | None  # the arrangement of ties to keep, if any
    step: int
    chance: Chance

    @cached_property
    def _is_faultless(self) -> bool:
        """Return whether the ties break no rule. That lasts, because a move that adds a fault is refused."""
        return self.rules is not None and not self.rules.faulty_cards(self.deck)

    def run(self, *, hand: int, effort: int) -> Result:
        """Return the best deck that was seen between two rounds."""
        rounds = ROUNDS_PER_EFFORT * effort
        cards = self.deck.cards
        best = Result(list(cards), playable=False, closest=-1)
        for rounds_left in progress.each("Designing the deck", range(rounds, -1, -1)):
            colours = self.palette.of(cards)
            columns = as_columns(colours)
            distances = (colours @ columns).astype(np.int64)
            nearest = sorted(np.partition(distances, 1, axis=1)[:, 1].tolist())  # column 0 is the card itself
            if not best.playable or nearest[0] > best.closest:
                result = Result(list(cards), playable=find_unplayable(cards, hand) is None, closest=nearest[0])
                if result.score > best.score:
                    best = result
            if rounds_left:
                target = nearest[len(nearest) // 2] * TARGET_PERCENT // 100 + 1
                temperature = FIRST_TEMPERATURE * rounds_left // rounds
                self._round(columns, _costs(distances, target), target=target, temperature=temperature)
        return best

    def _round(self, columns: Floats, costs: Ints, *, target: int, temperature: int) -> None:
        """Try many moves at one temperature. `columns` has the cards' colours, and `costs` the cost of each pair."""
        deck = self.deck
        chance = self.chance
        size = len(deck.cards)
        short_reach = max(SHORT_MOVE // self.step, SHORTEST_REACH)
        # Where all cards tie anyway, an even spread of the ties is not worth a loss of colour distance.
        slack = 2 * (size // len(deck.values) // 3)
        highest_cost = np.sort(costs, axis=1)[:, -2]  # the last column is the card's cost with itself
        worst_first = np.argsort(-highest_cost, kind="stable").tolist()
        cost_of_card = costs.sum(axis=1).tolist()
        for _ in range(min(size * (size + 20) // 4, MOST_MOVES)):
            draw = chance()
            index = worst_first[int(draw * draw * draw * size)]  # cards with a close neighbour move most often
            reach = len(deck.values) if chance() < LONG_MOVE_SHARE else short_reach
            move = deck.propose(index, reach=reach, slack=slack, chance=chance)
            if not move:
                continue
            most_cost = sum([cost_of_card[card] for card in move]) + int(temperature * chance())
            if self._is_too_close(move, columns, target, most_cost):
                continue
            moved = list(move)
            new_colours = self.palette.of(move.values())
            trial = columns.copy()
            trial[:, moved] = as_columns(new_colours)
            new_costs = _costs((new_colours @ trial).astype(np.int64), target)
            if new_costs.sum() > most_cost:
                continue
            if self.rules is None:
                deck.apply(move)
            elif not self.rules.attempt(deck, move, is_faultless=self._is_faultless):
                continue
            columns = trial
            costs[moved] = new_costs
            costs[:, moved] = new_costs.T
            cost_of_card = costs.sum(axis=1).tolist()

    def _is_too_close(self, move: Move, columns: Floats, target: int, most_cost: int) -> bool:
        """Return whether the nearest unmoved neighbours alone cost too much, which rules out most moves quickly."""
        cost = len(move) * COST_SCALE**3  # each card's cost with itself
        for mix in move.values():
            distances = self.palette.colour(mix).dot(columns)
            for card in move:
                distances[card] = target
            nearest = int(distances.item(distances.argmin()))
            shortfall = (target - nearest) * COST_SCALE // target
            cost += shortfall**3
            if cost > most_cost:
                return True
        return False


def _costs(distances: Ints, target: int) -> Ints:
    """Return how far each distance falls short of the target, cubed, so that the closest pairs count most."""
    shortfall: Ints = np.maximum(target - distances, 0) * COST_SCALE // target
    return shortfall * shortfall * shortfall
