"""Anneals a deck until its closest colours are far apart."""

import numpy as np

from xlgen.games.shades.designer.arithmetic import Ints
from xlgen.games.shades.designer.deck import Chance, DraftDeck
from xlgen.games.shades.designer.distance import Palette, squared_distances
from xlgen.games.shades.designer.ties import TieRules
from xlgen.games.shades.hands import find_unplayable
from xlgen.games.shades.rules import Card
from xlgen.support import progress

ROUNDS_PER_EFFORT = 10
MOST_STEPS = 1000  # in one round
AIM_PERCENT = 135  # pairs are under strain below this share of the usual squared distance to a nearest neighbour
GRAIN = 1000
FIRST_HEAT = GRAIN**3 // 12  # the most strain that a move may add at the start; two equal colours cost GRAIN**3
NUDGE, LEAP_SHARE = 5, 0.1  # most moves are a few parts, and some go anywhere


def polish(
    deck: DraftDeck, palette: Palette, hand: int, rules: TieRules | None, effort: int, chance: Chance
) -> list[Card]:
    """The best deck seen between rounds: playable before all else, and then by its closest pair."""
    rounds = ROUNDS_PER_EFFORT * effort
    best, best_score = list(deck.cards), (False, -1)
    for rounds_left in progress.each("Designing the deck", range(rounds, -1, -1)):
        colours = palette.of(deck.cards)
        distances = np.vstack([squared_distances(some, colours) for some in np.array_split(colours, 16, axis=1)])
        nearest = sorted(np.partition(distances, 1, axis=1)[:, 1].tolist())  # nearest of all is the card itself
        score = (find_unplayable(deck.cards, hand) is None, nearest[0])
        if score > best_score:
            best, best_score = list(deck.cards), score
        if rounds_left:
            aim = nearest[len(nearest) // 2] * AIM_PERCENT // 100 + 1
            _anneal(deck, palette, rules, _strain(distances, aim), aim, FIRST_HEAT * rounds_left // rounds, chance)
    return best


def _anneal(
    deck: DraftDeck, palette: Palette, rules: TieRules | None, strain: Ints, aim: int, heat: int, chance: Chance
) -> None:
    """One round at one heat. `strain` holds each pair's share of the cost."""
    size, colours = len(deck.cards), palette.of(deck.cards)
    slack = 2 * (size // len(deck.values) // 3)  # where all cards tie anyway, an even spread is not worth the colour
    worst_first = np.argsort(-np.sort(strain, axis=1)[:, -2], kind="stable").tolist()
    for _ in range(min(size * (size + 20) // 4, MOST_STEPS)):
        draw = chance()
        index = worst_first[int(draw * draw * draw * size)]  # cards with a close neighbour move most
        reach = len(deck.values) if chance() < LEAP_SHARE else NUDGE
        if not (move := deck.propose(index, reach, chance, slack)):
            continue
        moved, trial = np.array(list(move)), colours.copy()
        trial[:, moved] = new = palette.of(move.values())
        rows = _strain(squared_distances(new, trial), aim)
        if int((rows - strain[moved]).sum()) > heat * chance():
            continue
        if rules is None:
            deck.apply(move)
        elif not rules.attempt(deck, move):
            continue
        colours, strain[moved], strain[:, moved] = trial, rows, rows.T


def _strain(distances: Ints, aim: int) -> Ints:
    """Cubed, so that the closest pairs count most."""
    shortfall: Ints = np.maximum(aim - distances, 0) * GRAIN // aim
    return shortfall * shortfall * shortfall
