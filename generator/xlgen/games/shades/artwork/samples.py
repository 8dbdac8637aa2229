"""Chooses the mixes that pictures show. If the deck leaves enough, none is a card, which players could learn."""

import random
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from xlgen.games.shades.deck import Design
from xlgen.games.shades.mixes import Mixes, Mixture, as_cards
from xlgen.games.shades.rules import Card
from xlgen.model.inks import SOLID

_DRAWN = 600  # how many spare mixes are drawn at random
_KEPT = 300  # how many of those are kept: the ones that are farthest from any card
_LEAST = 4  # the box shows a hand of this many cards
_TAKEN = 1e9  # added to the distance of a mix that has already been chosen


class Samples(NamedTuple):
    allowed: Mixes
    spare: Mixture  # the allowed mixes that pictures may show
    mixes: tuple[Card, ...]  # a selection of the spare mixes, spread over all hues

    def most_like(self, hues: Sequence[Sequence[float]]) -> list[Card]:
        """Return a selected mix for each of these proportions of the four inks, without repeats if possible."""
        inks = list(self.allowed.inks)
        shares = np.array(hues)[:, inks]
        wishes = self.allowed.parts * shares / shares.sum(axis=1, keepdims=True)
        distances = ((wishes[:, None] - np.array(self.mixes)[:, inks]) ** 2).sum(axis=2).round(6)
        chosen = []
        for row in distances:
            index = int(row.argmin())
            chosen.append(self.mixes[index])
            distances[:, index] += _TAKEN
        return chosen

    def nearest(self, amounts: Sequence[Sequence[int]]) -> list[Card]:
        """Return the spare mix that is nearest to each of these amounts of the four inks."""
        by_ink = np.ascontiguousarray(self.spare.T, np.float32)  # still exact, and much faster to multiply
        half_squares = (by_ink**2).sum(axis=0) / 2
        indices = [(half_squares - wish @ by_ink).argmin() for wish in np.array(amounts, np.float32)]
        return list(as_cards(self.spare[indices]))

    def ramp(self, ink: int, length: int) -> list[Card]:
        """Return mixes in which one ink rises through its range, while the others stay as even as they can."""
        values = np.flatnonzero(np.bincount(self.spare[:, ink])).tolist()
        others = [other for other in self.allowed.inks if other != ink]
        ramp: list[Card] = []
        for value in _spread(values, length):
            candidates = self.spare[self.spare[:, ink] == value]
            unevenness = (candidates[:, others] ** 2).sum(axis=1)
            ramp += as_cards(candidates[[unevenness.argmin()]])
        return ramp


def _spread(values: Sequence[int], count: int) -> list[int]:
    """Pick `count` of these rising values, from the first to the last, or a few less if that makes the steps equal."""
    last = len(values) - 1
    with_equal_steps = (fewer for fewer in range(count, 2 * count // 3, -1) if last % (fewer - 1) == 0)
    count = next(with_equal_steps, count)
    return sorted({values[round(place * last / (count - 1))] for place in range(count)})


def samples(design: Design) -> Samples:
    """Return enough mixes for a hand and for the box."""
    return _samples(Mixes.of(design.spec.deck), design.deck, least=max(_LEAST, design.spec.hand))


@lru_cache(maxsize=2)
def _samples(allowed: Mixes, deck: tuple[Card, ...], *, least: int) -> Samples:
    mixes = allowed.all()
    spare = mixes[np.isin(_numbered(mixes), _numbered(np.array(deck)), invert=True)]
    if len(spare) < least:  # a picture that breaks the rules would mislead more than one that shows a card
        spare = mixes
    return Samples(allowed, spare, _selection(spare, np.array(deck)))


def _numbered(mixes: Mixture) -> Mixture:
    """Encode each mix as one number, so that mixes can be compared quickly."""
    return mixes @ (SOLID + 1) ** np.arange(4)


def _selection(spare: Mixture, deck: Mixture) -> tuple[Card, ...]:
    if len(spare) > _DRAWN:
        chance = random.Random(0).random  # the one method whose sequence Python promises to keep
        spare = spare[sorted({int(chance() * len(spare)) for _ in range(_DRAWN)})]
    to_nearest_card = np.abs(spare[:, None] - deck).sum(axis=2).min(axis=1)
    return as_cards(spare[np.argsort(-to_nearest_card, kind="stable")[:_KEPT]])
