"""Provides a spec's cards: the user's own, those that ship with xlgen, or newly designed ones."""

from functools import lru_cache
from typing import NamedTuple

from xlgen import bundled
from xlgen.games.resources import Resources
from xlgen.games.shades import deckfile, designer
from xlgen.games.shades.mixes import Mixes
from xlgen.games.shades.rules import Card
from xlgen.games.shades.spec import DeckRules, Shades


class Design(NamedTuple):
    spec: Shades
    deck: tuple[Card, ...]


def design(spec: Shades, resources: Resources, sketch: bool) -> Design:
    """Return the spec with its cards. A sketch is designed quickly, so its colours may be close together."""
    rules = spec.deck
    if rules.file:
        return Design(spec, deckfile.load(rules.file, rules, resources).cards)
    effort = 0 if sketch else None
    return Design(spec, shipped(rules) or designed(spec, rules.seed, effort))


@lru_cache(maxsize=8)  # `fit`, the checks and the build all read the same shipped deck
def shipped(rules: DeckRules) -> tuple[Card, ...] | None:
    """Return the deck that ships with xlgen for these numbers, if there is one."""
    if Mixes.of(rules).is_narrowed:
        return None
    name = f"{rules.cards}-cards-{rules.parts}-parts-{rules.values.min}-to-{rules.values.max}-seed-{rules.seed}.csv"
    path = bundled.SPECS / "decks" / name
    if not path.is_file():
        return None
    return deckfile.read_csv(name, path.read_text("utf-8"), rules).cards


def designed(spec: Shades, seed: int, effort: int | None) -> tuple[Card, ...]:
    """Return the designer's deck for the spec's numbers. An effort of None is that of a build."""
    if effort is None:
        effort = designer.DEFAULT_EFFORT
    return designer.design(Mixes.of(spec.deck), cards=spec.deck.cards, hand=spec.hand, seed=seed, effort=effort)
