"""A fast approximation of dE2000 that gives the same integers on every machine.

Over short distances, the square of dE2000 is a quadratic form in the Lab difference, with weights that depend on the
colour. Each mix gets its weights once, from + - * / and square roots alone, and a pair of mixes uses the sum of theirs.
Multiplied out, that form is a dot product of two vectors, each of which depends on one colour only.
The vectors hold integers, stored as floats because numpy multiplies those faster. Every sum stays far below 2**53, so
it is exact in any order.
"""

from collections.abc import Iterable

import numpy as np
from numpy.typing import NDArray

from xlgen.colour.profile import fogra39
from xlgen.colour.spaces import Floats
from xlgen.games.shades.designer.draft import MOST_VALUES, Mix
from xlgen.games.shades.mixes import Mixes

Ints = NDArray[np.int64]

BATCH = 8192  # mixes that are converted at a time, to bound the memory
LAB_SCALE = 128
WEIGHT_SCALE = 2048
UNIT = 2 * WEIGHT_SCALE * LAB_SCALE * LAB_SCALE  # the squared distance of colours that are 1 dE2000 apart
TERMS = 16  # in a colour's vector: eight powers of L, a and b, and the eight coefficients that go with them
HALVES_SWAPPED = np.roll(np.arange(TERMS), TERMS // 2)

# The hue term T of dE2000, with its phases expanded: the factors of cos(nh) and sin(nh) for n from 1 to 4.
HUE_SERIES = ((-0.14722, -0.085), (0.24, 0.0), (0.31825, -0.03345), (-0.0908, -0.1782))
BLUE = (0.08716, -0.99619)  # the cosine and sine of 275 degrees


class Palette:
    """The printed colour of every mix, as a vector from which `as_columns` gives the distances to other colours."""

    def __init__(self, mixes: Mixes) -> None:
        pool = mixes.in_steps()
        self._vectors = np.empty((len(pool), TERMS))
        for start in range(0, len(pool), BATCH):
            self._vectors[start : start + BATCH] = _vectors(mixes.from_steps(pool[start : start + BATCH]))
        self._row = np.zeros([MOST_VALUES] * (len(mixes.inks) - 1), np.int32)  # the last ink follows from the others
        self._row[tuple(pool.T[:-1])] = np.arange(len(pool))

    def colour(self, card: Mix) -> Floats:
        """Return the card's vector."""
        vector: Floats = self._vectors[self._row.item(card[:-1])]
        return vector

    def of(self, cards: Iterable[Mix]) -> Floats:
        """Return the cards' vectors, one in each row."""
        return self._vectors.take([self._row.item(card[:-1]) for card in cards], axis=0)


def as_columns(colours: Floats) -> Floats:
    """Return the matrix for which `colour @ matrix` has the squared distances, in UNITs, to each of these colours."""
    return colours.T[HALVES_SWAPPED]


def _vectors(mixes: Ints) -> Ints:
    """Return the powers of each colour's Lab value, followed by the coefficients of its distance to another colour."""
    lab = np.ascontiguousarray(fogra39().lab(mixes).T)
    lightness, a, b = np.rint(lab * LAB_SCALE).astype(np.int64)
    weights = np.rint(_weights(*lab) * WEIGHT_SCALE).astype(np.int64)
    of_ll, of_aa, of_bb, of_ab = weights
    squares = np.stack([lightness * lightness, a * a, b * b, a * b])
    powers = [np.ones_like(a), lightness, a, b, *squares]
    constant = (weights * squares).sum(axis=0)
    linear = [-2 * of_ll * lightness, -2 * of_aa * a - of_ab * b, -2 * of_bb * b - of_ab * a]
    return np.column_stack([*powers, constant, *linear, *weights])


def _weights(lightness: Floats, a: Floats, b: Floats) -> Floats:
    """Return the weights of dL², da², db² and da·db in the squared dE2000 near each colour."""
    stretch = 1.5 - 0.5 * _vividness(np.sqrt(a * a + b * b))
    a = a * stretch + 1e-9  # gives pure grey a hue
    chroma = np.sqrt(a * a + b * b)
    cos = a / chroma
    sin = b / chroma
    off_middle = np.square(lightness - 50)
    per_lightness = 1 / (1 + 0.015 * off_middle / np.sqrt(20 + off_middle))
    per_chroma = 1 / (1 + 0.045 * chroma)
    per_hue = 1 / (1 + 0.015 * chroma * _hue_term(cos, sin))
    rotation = -2 * _vividness(chroma) * _blue_term(cos, sin)
    # What a step in a or in b adds to the weighted differences in chroma and in hue.
    chroma_a = stretch * cos * per_chroma
    chroma_b = sin * per_chroma
    hue_a = -stretch * sin * per_hue
    hue_b = cos * per_hue
    return np.stack(
        [
            per_lightness * per_lightness,
            chroma_a * chroma_a + hue_a * hue_a + rotation * chroma_a * hue_a,
            chroma_b * chroma_b + hue_b * hue_b + rotation * chroma_b * hue_b,
            2 * (chroma_a * chroma_b + hue_a * hue_b) + rotation * (chroma_a * hue_b + chroma_b * hue_a),
        ]
    )


def _vividness(chroma: Floats) -> Floats:
    ratio = chroma / 25
    seventh = ratio * np.square(ratio * ratio * ratio)
    return np.sqrt(seventh / (seventh + 1))


def _hue_term(cos: Floats, sin: Floats) -> Floats:
    total = np.ones_like(cos)
    cos_n, sin_n = cos, sin
    for of_cos, of_sin in HUE_SERIES:
        total = total + of_cos * cos_n + of_sin * sin_n
        cos_n, sin_n = cos_n * cos - sin_n * sin, sin_n * cos + cos_n * sin
    return total


def _blue_term(cos: Floats, sin: Floats) -> Floats:
    """Approximate sin(60 exp(-((h - 275) / 25)²)), in degrees, with a power of cos((h - 275) / 2) for the bell."""
    bell = (1 + cos * BLUE[0] + sin * BLUE[1]) / 2
    fourth = np.square(np.square(bell))
    angle = 1.0472 * bell * fourth * np.square(np.square(fourth))
    sine: Floats = angle - angle * angle * angle / 6
    return sine
