"""Designs a deck from its numbers and a seed, with the same result on every machine. See docs/decks.md.

Inside this package a card is a `Mix`: it has only the inks that the deck uses, and counts them in steps.
"""

from functools import lru_cache, partial
from random import Random

from xlgen.games.shades.designer.anneal import Annealer, Result
from xlgen.games.shades.designer.distance import Palette
from xlgen.games.shades.designer.draft import can_avoid_ties, first_deck
from xlgen.games.shades.designer.ties import TieRules, repair, untangle, why_unplayable
from xlgen.games.shades.hands import find_unplayable
from xlgen.games.shades.mixes import Mixes, as_cards
from xlgen.games.shades.rules import Card

__all__ = ["DEFAULT_EFFORT", "design", "why_unplayable"]

DEFAULT_EFFORT = 10


def design(mixes: Mixes, *, cards: int, hand: int, seed: int = 1, effort: int = DEFAULT_EFFORT) -> tuple[Card, ...]:
    """Return a valid deck, playable if possible, whose closest colours are far apart. Effort 0 ignores the colours."""
    if cards > mixes.count():
        raise ValueError(f"only {mixes.count()} different cards exist, not {cards}")
    if cards == mixes.count():
        return as_cards(mixes.all())
    attempt = partial(_attempt, mixes, cards=cards, hand=hand, seed=seed)
    shares_values = cards > len(mixes.values)
    results = [attempt(effort=effort, shares_values=shares_values)]
    # With few values, an ink without ties must reach its darkest value and crowds out the others. Try ties as well.
    if effort and mixes.is_narrowed and not shares_values and not can_avoid_ties(mixes, cards):
        results.append(attempt(effort=effort, shares_values=True))
    best = max(results, key=lambda result: result.score)
    if effort and not best.playable:
        sketch = attempt(effort=0, shares_values=shares_values)
        if sketch.playable:  # that is luck, but more effort must never make a game unplayable
            best = sketch
    return as_cards(mixes.from_steps(sorted(best.cards)))


@lru_cache(maxsize=64)  # `fit`, `aim`, the checks and the build all ask for the same decks
def _attempt(mixes: Mixes, *, cards: int, hand: int, seed: int, effort: int, shares_values: bool) -> Result:
    """Design one deck. With `shares_values` every ink may have ties, and without it at least one ink has none."""
    chance = Random(seed).random  # the one method whose sequence Python promises to keep
    deck = first_deck(mixes, cards=cards, shares_values=shares_values, chance=chance)
    rules = None
    if shares_values and not why_unplayable(mixes, cards=cards, hand=hand):
        rules = TieRules(hand=hand, inks=len(mixes.inks))
        untangle(deck, rules, effort, chance)
        repair(deck, hand, effort, chance)
    playable = find_unplayable(deck.cards, hand) is None
    if not effort:
        return Result(deck.cards, playable=playable, closest=0)
    annealer = Annealer(
        deck=deck,
        palette=Palette(mixes),
        rules=rules if playable else None,  # an unplayable deck has no arrangement worth keeping
        step=mixes.step,
        chance=chance,
    )
    return annealer.run(hand=hand, effort=effort)
