"""Defines which cards a spec allows, for the designer, the checks, the proof and the artwork."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from math import comb

import numpy as np
from numpy.typing import ArrayLike, NDArray

from xlgen.games.shades.rules import Card, as_card
from xlgen.games.shades.spec import ALL_INKS, INKS, DeckRules

Mixture = NDArray[np.int64]  # one mix a row


@dataclass(frozen=True)
class Mixes:
    """The mixes of `inks` that add up to `parts`, with values from `low` to `high` that are multiples of `step`."""

    parts: int
    low: int
    high: int
    step: int = 1
    inks: tuple[int, ...] = ALL_INKS  # by their places in a card; the other places hold 0

    @classmethod
    def of(cls, deck: DeckRules) -> "Mixes":
        return cls(deck.parts, deck.values.min, deck.values.max, step=deck.step, inks=deck.inks)

    @property
    def is_narrowed(self) -> bool:
        """Return whether a step, or an ink that is left out, rules out some mixes."""
        return self.step > 1 or self.inks != ALL_INKS

    @property
    def multiples(self) -> range:
        """Return the multiples of the step from `low` to `high`."""
        first = self.low + -self.low % self.step
        return range(first, self.high + 1, self.step)

    @property
    def values(self) -> range:
        """Return the values of one ink that the other inks can make up to `parts`."""
        if self.parts % self.step or not self.multiples:
            return range(0)
        others = len(self.inks) - 1
        lightest = self.multiples[0]
        darkest = self.multiples[-1]
        first = max(lightest, self.parts - others * darkest)
        last = min(darkest, self.parts - others * lightest)
        return range(first, last + 1, self.step)

    def count(self) -> int:
        """Count the different cards, by inclusion and exclusion over the inks that would be too dark."""
        values = self.values
        if not values:
            return 0
        inks = len(self.inks)
        spare = (self.parts - inks * values[0]) // self.step
        total = 0
        for too_dark in range(inks + 1):
            left = spare - too_dark * len(values)
            if left >= 0:
                ways = comb(inks, too_dark) * comb(left + inks - 1, inks - 1)
                total += -ways if too_dark % 2 else ways
        return total

    def all(self) -> Mixture:
        """Return every card that exists, as rows of four values, in ascending order."""
        return self.from_steps(self.in_steps())

    def in_steps(self) -> Mixture:
        """Return every card as the designer sees it: a column for each ink that is used, counted in steps."""
        if not self.values:
            return np.zeros((0, len(self.inks)), np.int64)
        values = np.array(self.values, np.int64) // self.step
        free_inks = np.ix_(*[values] * (len(self.inks) - 1))
        last_ink = np.asarray(self.parts // self.step - sum(free_inks))
        fits = (values[0] <= last_ink) & (last_ink <= values[-1])
        return np.column_stack([np.argwhere(fits) + values[0], last_ink[fits]])

    def from_steps(self, mixes: ArrayLike) -> Mixture:
        """Convert rows like those of `in_steps` to rows of four values."""
        steps = np.asarray(mixes, np.int64)
        cards = np.zeros((len(steps), len(INKS)), np.int64)
        cards[:, self.inks] = steps * self.step
        return cards

    def allows(self, card: Sequence[int]) -> bool:
        return next(self.faults(card), None) is None

    def faults(self, card: Sequence[int]) -> Iterator[tuple[str, str]]:
        """Yield each reason why the card is not allowed, with the key under `deck` that forbids it."""
        if sum(card) != self.parts:
            yield f"{' + '.join(map(str, card))} makes {sum(card)} parts, not {self.parts}", "parts"
        for ink, value in enumerate(card):
            found = f"{INKS[ink]} is {value}"
            if ink not in self.inks:
                if value:
                    yield f"{found}, and this deck has no {INKS[ink]}", "inks"
            elif not self.low <= value <= self.high:
                yield f"{found}, outside {self.low} to {self.high}", "values"
            elif value % self.step:
                yield f"{found}, which is not a multiple of {self.step}", "step"


def as_cards(mixture: Mixture) -> tuple[Card, ...]:
    return tuple(map(as_card, mixture.tolist()))
