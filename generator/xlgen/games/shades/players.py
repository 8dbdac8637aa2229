"""A model of players who see only the circles, for many hands at once.

A player sees a circle's Lab with normal noise on each axis, and reads off the inks that would print what they saw.
They aim for the ink whose readings lie furthest apart, and choose again when the second card has shown its numbers.
"""

from __future__ import annotations  # naming np.random would import it

import math

import numpy as np
from numpy.typing import NDArray

from xlgen.colour.profile import Profile
from xlgen.colour.spaces import Floats
from xlgen.games.shades.deck import Design
from xlgen.games.shades.rules import Card

Ints = NDArray[np.integer]
Bools = NDArray[np.bool_]

SKILLS = {"guessing": math.inf, "beginner": 6.0, "practised": 3.0, "expert": 1.5, "perfect": 0.0}  # noise, in Lab

_LOOKS = 60_000  # drawn ahead, for the whole deck
_SUBDIVISIONS = 16  # readings are whole sixteenths of a part, so that every machine orders them alike
_LARGEST_READING = 1000  # parts: readings are cut off here
_RULED_OUT = -4 * _LARGEST_READING * _SUBDIVISIONS  # below every step between readings


class Player:
    """A model player of one skill. Many looks at each card are sampled in advance, each with a reading of every ink."""

    def __init__(self, design: Design, profile: Profile, skill: str, random: np.random.Generator) -> None:
        self._random = random
        self._inks = np.array(design.spec.deck.inks)
        self._values = np.array(design.deck, np.int32)[:, self._inks]
        self._looks = _LOOKS // len(design.deck)
        noise = SKILLS[skill]
        shape = (len(design.deck), self._looks)
        if math.isinf(noise):
            readings = random.uniform(self._values.min(), self._values.max(), (*shape, len(self._inks)))
        elif noise:
            errors = random.normal(0, noise, (*shape, 3))
            change = inks_per_lab(design.deck, design.spec.deck.inks, profile).take(self._inks, axis=2)
            readings = self._values[:, None] + errors @ change
        else:
            self._looks = 1  # all would be alike
            readings = self._values.astype(np.float64)
        whole = np.rint(np.clip(readings, -_LARGEST_READING, _LARGEST_READING) * _SUBDIVISIONS).astype(np.int32)
        self._readings = whole.reshape(-1, len(self._inks))

    def plan(self, hands: Ints) -> tuple[Ints, Ints]:
        """Return the order in which to turn up each hand, and the ink to name. Each column of `hands` is one hand."""
        looks: Ints = hands * self._looks + self._random.integers(self._looks, size=hands.shape)
        looks, _ = self._arrange(looks)
        first, second = self._values.take(looks[:2] // self._looks, axis=0)
        looks[2:], choice = self._arrange(looks[2:], floor=second * _SUBDIVISIONS, allowed=second > first)
        return looks // self._looks, self._inks.take(choice)

    def _arrange(self, looks: Ints, *, floor: Ints | None = None, allowed: Bools | None = None) -> tuple[Ints, Ints]:
        """Order the looks by the allowed ink whose smallest step is largest, counting from `floor`."""
        readings = self._readings.take(looks, axis=0)  # by [place, hand, ink]
        rising = _sorted(readings)
        if floor is not None:
            rising = np.concatenate([floor[None], rising])
        smallest = np.diff(rising, axis=0).min(axis=0)
        if allowed is not None:
            smallest = np.where(allowed, smallest, _RULED_OUT)
        choice = smallest.argmax(axis=1)
        hands = np.arange(len(choice))
        places = readings[:, hands, choice].argsort(axis=0, kind="stable")
        return looks[places, hands], choice


def _sorted(readings: Ints) -> Ints:
    """Sort along the first axis by odd-even sort, which is far quicker than numpy's sort on so short an axis."""
    places = list(readings)
    for sweep in range(len(places)):
        for low in range(sweep % 2, len(places) - 1, 2):
            pair = places[low : low + 2]
            places[low : low + 2] = np.minimum(*pair), np.maximum(*pair)
    return np.stack(places)


def inks_per_lab(deck: tuple[Card, ...], inks: tuple[int, ...], profile: Profile) -> Floats:
    """Return by [card, axis, ink] how a card's inks must change to move its colour by one along L, a or b."""
    values = np.array(deck)
    one_part = np.eye(values.shape[1])
    trades = one_part[list(inks[:-1])] - one_part[inks[-1]]  # the changes that keep a card's sum
    slopes = [profile.lab(values + trade / 2) - profile.lab(values - trade / 2) for trade in trades]
    change: Floats = np.linalg.pinv(np.stack(slopes, axis=1)) @ trades
    return change
