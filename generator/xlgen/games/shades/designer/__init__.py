"""Designs a deck from its numbers and a seed, the same on every machine. See docs/decks.md.

Inside this package a card is a `Mix`: it has only the inks that the deck uses, and counts them in steps.
"""

from random import Random

from xlgen.games.shades.designer.arithmetic import usable_values, why_unplayable
from xlgen.games.shades.designer.deck import DraftDeck
from xlgen.games.shades.designer.distance import Palette
from xlgen.games.shades.designer.polish import Polisher
from xlgen.games.shades.designer.start import first_deck
from xlgen.games.shades.designer.ties import TieRules, repair, untangle
from xlgen.games.shades.hands import find_unplayable
from xlgen.games.shades.mixes import Mixes, as_cards
from xlgen.games.shades.rules import Card

__all__ = ["DEFAULT_EFFORT", "design", "usable_values", "why_unplayable"]

DEFAULT_EFFORT = 10


def design(mixes: Mixes, *, cards: int, hand: int, seed: int = 1, effort: int = DEFAULT_EFFORT) -> tuple[Card, ...]:
    """A valid deck, playable if one was found, with its closest colours far apart. Effort 0 leaves colour alone."""
    pool = mixes.in_steps()
    if cards > len(pool):
        raise ValueError(f"only {len(pool)} different cards exist, not {cards}")
    if cards == len(pool):
        return as_cards(mixes.all())
    chance = Random(seed).random  # the one method whose sequence Python promises to keep
    values = range(mixes.values[0] // mixes.step, mixes.values[-1] // mixes.step + 1)
    deck = DraftDeck(first_deck(cards, values, pool, chance), values)
    rules = None
    if cards > len(values) and not why_unplayable(mixes, cards=cards, hand=hand):
        rules = TieRules(hand=hand, inks=len(mixes.inks))
        untangle(deck, rules, effort, chance)
        repair(deck, hand, effort, chance)
        if find_unplayable(deck.cards, hand):
            rules = None  # there is nothing to protect
    best = deck.cards
    if effort:
        polisher = Polisher(deck=deck, palette=Palette(mixes), rules=rules, step=mixes.step, chance=chance)
        best = polisher.polish(hand=hand, effort=effort)
    return as_cards(mixes.from_steps(sorted(best)))
