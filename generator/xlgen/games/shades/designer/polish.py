"""Anneals a deck until its closest colours are far apart."""

import numpy as np

from xlgen import progress
from xlgen.games.shades.designer.arithmetic import Card, Ints
from xlgen.games.shades.designer.deck import Deck
from xlgen.games.shades.designer.distance import colours_of, squared_distances
from xlgen.games.shades.designer.start import Chance
from xlgen.games.shades.designer.ties import TieRules
from xlgen.games.shades.hands import find_unplayable

ROUNDS = 10
STEPS_PER_CARD = 20
MOST_STEPS = 1500
AIM = 1.5
HOT = 0.1
COLD = 0.0
FAR = 0.1
NEAR = 8
TOUR = 2


def polish(deck: Deck, mixes: Ints, rules: TieRules | None, effort: int, chance: Chance) -> list[Card]:
    size, rounds = len(deck.cards), ROUNDS * effort
    palette = colours_of(mixes)
    column = np.zeros((101, 101, 101), np.int32)
    column[tuple(mixes.T[:3])] = np.arange(len(mixes))
    colours = palette[:, [column[card[:3]] for card in deck.cards]]
    best, best_score = list(deck.cards), (False, -1)
    for round_ in progress.each("Designing the deck", range(rounds + 1)):
        distances = squared_distances(colours, colours)
        nearest = np.sort(np.partition(distances, 1, axis=1)[:, 1])
        score = (not rules or not find_unplayable(deck.cards, rules.hand), int(nearest[0]))
        if score > best_score:
            best, best_score = list(deck.cards), score
        if round_ == rounds:
            break
        aim = int(int(nearest[size // 2]) * AIM) + 1
        strain = _strain(distances, aim)
        load = strain.sum(axis=1).tolist()
        heat = (COLD + (HOT - COLD) * (1 - round_ / rounds)) * 1000**3
        for _ in range(min(STEPS_PER_CARD * size, MOST_STEPS)):
            index = max([int(chance() * size) for _ in range(TOUR)], key=load.__getitem__)
            move = deck.propose(index, len(deck.values) if chance() < FAR else NEAR, chance)
            if not move:
                continue
            moved = list(move)
            trial = colours.copy()
            trial[:, moved] = new = palette.take([column[card[:3]] for card in move.values()], axis=1)
            rows = _strain(squared_distances(new, trial), aim)
            if int(rows.sum()) - sum([load[i] for i in moved]) > heat * chance():
                continue
            if rules:
                if not rules.attempt(deck, move):
                    continue
            else:
                deck.apply(move)
            colours = trial
            strain[moved] = rows
            strain[:, moved] = rows.T
            load = strain.sum(axis=1).tolist()
    return best


def _strain(distances: Ints, aim: int) -> Ints:
    shortfall = np.maximum(aim - distances, 0) * 1000 // aim
    return shortfall * shortfall * shortfall
