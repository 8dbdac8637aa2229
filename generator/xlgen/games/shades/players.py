"""A model of players who see only the circles, for many hands at once.

A player sees a circle's Lab with normal noise on each axis, and reads off the inks that would print what they saw.
They aim for the ink whose readings lie furthest apart, and choose again when the second card has shown its numbers.
"""

from __future__ import annotations  # naming np.random would import it

import math
from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from xlgen.colour.profile import Profile
from xlgen.games.shades.rules import Card

Ints = NDArray[np.integer]

SKILLS = {"guessing": math.inf, "beginner": 6.0, "practised": 3.0, "expert": 1.5, "perfect": 0.0}  # noise, in Lab
_FINE = 16  # readings are whole numbers of sixteenths of a part, so that every machine orders them alike
_LOOKS = 60_000  # drawn ahead, for the whole deck
_TRADES = np.array([[1, 0, 0, -1], [0, 1, 0, -1], [0, 0, 1, -1]])  # the changes that keep a card's sum


class Player:
    def __init__(self, deck: Sequence[Card], profile: Profile, skill: str, random: np.random.Generator) -> None:
        self.values, self.random = np.array(deck, dtype=np.int32), random
        self.looks = _LOOKS // len(deck)
        if math.isinf(noise := SKILLS[skill]):
            readings = random.uniform(self.values.min(), self.values.max(), (len(deck), self.looks, 4))
        else:
            errors = random.normal(0, noise, (len(deck), self.looks, 3))
            readings = self.values[:, None] + errors @ _inks_per_lab(self.values, profile)
        self.readings = np.rint(np.clip(readings, -1000, 1000) * _FINE).astype(np.int32).reshape(-1, 4)

    def plan(self, hands: Ints) -> tuple[Ints, Ints]:
        """For card numbers with one hand in each column: the order of turning up, and the ink to name."""
        looks: Ints = hands * self.looks + self.random.integers(self.looks, size=hands.shape)
        looks, _ = self._arrange(looks, None, None)
        first, second = self.values.take(looks[:2] // self.looks, axis=0)
        looks[2:], ink = self._arrange(looks[2:], second * _FINE, second > first)
        return looks // self.looks, ink

    def _arrange(self, looks: Ints, floor: Ints | None, allowed: NDArray[np.bool_] | None) -> tuple[Ints, Ints]:
        """Order the looks by the allowed ink whose smallest step is largest, counting from `floor`."""
        size, count = looks.shape
        keys = self.readings.take(looks, axis=0) * 16 + np.arange(size, dtype=np.int32)[:, None, None]
        for sweep in range(size):  # odd-even sort: far quicker than numpy's on so short an axis
            low, high = keys[sweep % 2 : -1 : 2], keys[sweep % 2 + 1 :: 2]
            low[:], high[:] = np.minimum(low, high), np.maximum(low, high)
        ladder = keys >> 4 if floor is None else np.concatenate([floor[None], keys >> 4])
        smallest = np.diff(ladder, axis=0).min(axis=0)
        ink = (smallest if allowed is None else np.where(allowed, smallest, -(2**30))).argmax(axis=1)
        columns = np.arange(count)
        slots = keys.reshape(size, -1).take(4 * columns + ink, axis=1) & 15
        return looks.take(slots * count + columns), ink


def _inks_per_lab(values: Ints, profile: Profile) -> NDArray[np.float64]:
    """For each card, how its inks must change to move its colour by one along L, a or b."""
    slopes = [profile.lab(values + trade / 2) - profile.lab(values - trade / 2) for trade in _TRADES]
    change: NDArray[np.float64] = np.linalg.pinv(np.stack(slopes, axis=1)) @ _TRADES
    return change
