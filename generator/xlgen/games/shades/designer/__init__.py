"""Designs a deck from its numbers and a seed, the same on every machine. See docs/decks.md.

Inside this package a card is a `Mix`: it has only the inks that the deck uses, and counts them in steps.
"""

from functools import lru_cache, partial
from random import Random

from xlgen.games.shades.designer.arithmetic import why_unplayable
from xlgen.games.shades.designer.distance import Palette
from xlgen.games.shades.designer.polish import Draft, Polisher
from xlgen.games.shades.designer.start import can_avoid_ties, first_deck
from xlgen.games.shades.designer.ties import TieRules, repair, untangle
from xlgen.games.shades.hands import find_unplayable
from xlgen.games.shades.mixes import Mixes, as_cards
from xlgen.games.shades.rules import Card

__all__ = ["DEFAULT_EFFORT", "design", "why_unplayable"]

DEFAULT_EFFORT = 10


@lru_cache(maxsize=32)
def design(mixes: Mixes, *, cards: int, hand: int, seed: int = 1, effort: int = DEFAULT_EFFORT) -> tuple[Card, ...]:
    """A valid deck, playable if one was found, with its closest colours far apart. Effort 0 leaves colour alone."""
    if cards > mixes.count():
        raise ValueError(f"only {mixes.count()} different cards exist, not {cards}")
    if cards == mixes.count():
        return as_cards(mixes.all())
    attempt = partial(_attempt, mixes, cards=cards, hand=hand, seed=seed)
    shares_values = cards > len(mixes.values)
    drafts = [attempt(effort=effort, shares_values=shares_values)]
    # With few values, an ink without ties runs up to its darkest and crowds the others out. Ties may do better.
    if effort and mixes.is_narrowed and not shares_values and not can_avoid_ties(mixes, cards):
        drafts.append(attempt(effort=effort, shares_values=True))
    best = max(drafts, key=lambda draft: draft.score)
    if effort and not best.playable:
        sketch = attempt(effort=0, shares_values=shares_values)
        if sketch.playable:  # by luck; but more effort must never lose a game
            best = sketch
    return as_cards(mixes.from_steps(sorted(best.cards)))


def _attempt(mixes: Mixes, *, cards: int, hand: int, seed: int, effort: int, shares_values: bool) -> Draft:
    """With `shares_values` every ink may tie, and the ties are arranged. Without, one ink at least has none."""
    chance = Random(seed).random  # the one method whose sequence Python promises to keep
    deck = first_deck(mixes, cards=cards, shares_values=shares_values, chance=chance)
    rules = None
    if shares_values and not why_unplayable(mixes, cards=cards, hand=hand):
        rules = TieRules(hand=hand, inks=len(mixes.inks))
        untangle(deck, rules, effort, chance)
        repair(deck, hand, effort, chance)
    playable = find_unplayable(deck.cards, hand) is None
    if not effort:
        return Draft(deck.cards, playable=playable, closest=0)
    polisher = Polisher(
        deck=deck,
        palette=Palette(mixes),
        rules=rules if playable else None,  # or else there is nothing to protect
        step=mixes.step,
        chance=chance,
    )
    return polisher.polish(hand=hand, effort=effort)
