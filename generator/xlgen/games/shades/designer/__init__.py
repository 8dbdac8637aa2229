"""Designs a deck from its numbers and a seed, the same on every machine. See docs/decks.md."""

from random import Random

from xlgen.games.shades.designer.arithmetic import all_mixes, count_mixes, usable_values, why_unplayable
from xlgen.games.shades.designer.deck import DraftDeck
from xlgen.games.shades.designer.distance import Palette
from xlgen.games.shades.designer.polish import polish
from xlgen.games.shades.designer.start import first_deck
from xlgen.games.shades.designer.ties import TieRules, repair, untangle
from xlgen.games.shades.hands import find_unplayable
from xlgen.games.shades.rules import Card

__all__ = ["DEFAULT_EFFORT", "count_mixes", "design", "usable_values", "why_unplayable"]

DEFAULT_EFFORT = 10


def design(
    cards: int, parts: int, low: int, high: int, hand: int, seed: int = 1, effort: int = DEFAULT_EFFORT
) -> tuple[Card, ...]:
    """A valid deck, playable if one was found, with its closest colours far apart. Effort 0 leaves colour alone."""
    values, mixes = usable_values(parts, low, high), all_mixes(parts, low, high)
    if cards > len(mixes):
        raise ValueError(f"only {len(mixes)} different cards exist, not {cards}")
    if cards == len(mixes):
        return tuple(map(tuple, mixes.tolist()))
    chance = Random(seed).random  # the one method whose sequence Python promises to keep
    deck = DraftDeck(first_deck(cards, parts, values, mixes, chance), values)
    rules = None
    if cards > len(values) and not why_unplayable(cards, parts, low, high, hand):
        rules = TieRules(hand)
        untangle(deck, rules, effort, chance)
        repair(deck, hand, effort, chance)
        if find_unplayable(deck.cards, hand):
            rules = None  # there is nothing to protect
    return tuple(sorted(polish(deck, Palette(mixes), hand, rules, effort, chance) if effort else deck.cards))
