"""Which cards a spec has: the user's own, the shipped ones, or newly designed ones."""

from functools import lru_cache
from typing import NamedTuple

from xlgen.games.interface import Resources
from xlgen.games.shades import deckfile, designer
from xlgen.games.shades.rules import Card
from xlgen.games.shades.spec import Shades
from xlgen.support import bundled


class Design(NamedTuple):
    spec: Shades
    deck: tuple[Card, ...]


def design(spec: Shades, resources: Resources, sketch: bool) -> Design:
    deck = spec.deck
    name = f"{deck.cards}-cards-{deck.parts}-parts-{deck.values.min}-to-{deck.values.max}-seed-{deck.seed}.csv"
    if deck.file:
        source = resources.read("deck.file", deck.file)
    elif (shipped := bundled.SPECS / "decks" / name).is_file():
        source = name, shipped.read_text("utf-8")
    else:
        return Design(spec, designed(spec, deck.seed, 0 if sketch else designer.DEFAULT_EFFORT))
    return Design(spec, tuple(entry.card for entry in deckfile.read(*source)[0]))


_design = lru_cache(maxsize=32)(designer.design)


def designed(spec: Shades, seed: int, effort: int) -> tuple[Card, ...]:
    deck = spec.deck
    return _design(deck.cards, deck.parts, deck.values.min, deck.values.max, spec.hand, seed, effort)
