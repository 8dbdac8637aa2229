"""What follows from a deck's numbers alone."""

from math import comb

import numpy as np
from numpy.typing import NDArray

Card = tuple[int, int, int, int]
Ints = NDArray[np.int64]


def usable_values(parts: int, low: int, high: int) -> range:
    """The values of one ink that the other three can make up to `parts`."""
    return range(max(low, parts - 3 * high), min(high, parts - 3 * low) + 1)


def count_mixes(parts: int, low: int, high: int) -> int:
    """How many different cards exist: inclusion and exclusion over the inks that exceed `high`."""
    spare = [parts - 4 * low - over * (high - low + 1) for over in range(5)]
    return sum(weight * comb(left + 3, 3) for weight, left in zip((1, -4, 6, -4, 1), spare, strict=True) if left >= 0)


def all_mixes(parts: int, low: int, high: int) -> Ints:
    """Every card that exists, one a row, in ascending order."""
    values = np.arange(low, high + 1, dtype=np.int64)
    key = parts - values[:, None, None] - values[:, None] - values
    fits = (low <= key) & (key <= high)
    return np.column_stack([np.argwhere(fits) + low, key[fits]])


def why_unplayable(cards: int, parts: int, low: int, high: int, hand: int) -> str | None:
    """The reason why every deck with these numbers has an unplayable hand, if counting gives one."""
    values = len(usable_values(parts, low, high))
    if not 0 < values < cards:
        return None
    crowd = f"{cards} cards share {values} usable value{'s' * (values > 1)}"
    if hand > values:
        return f"{crowd}, so any {hand} cards tie in every ink"
    if hand >= 8:
        return f"{crowd}, so each ink has a tied pair, and a hand of {hand} can hold all 4 pairs"
    # One value at least is shared, so at most values - 1 cards have a value to themselves.
    tied = cards - values + 1
    # A card that ties in `inks` inks, a partner for each, and a pair for each other ink are 9 - inks cards.
    inks = 9 - hand
    if hand >= 5 and 4 * tied > (inks - 1) * cards:
        return (
            f"{crowd}, so at least {tied} cards tie in each ink; as 4 x {tied} is more than {inks - 1} x {cards}, "
            f"some card ties in {inks} inks, and then {hand} cards are enough to tie in all 4"
        )
    # Two cards that agree in two inks, with a partner in each other ink for one of them, are 4 cards.
    if hand == 4 and cards - 2 * (values - 1) > values * values:
        return (
            f"{crowd}, so at least {cards - 2 * (values - 1)} cards tie in both yellow and black; as that is more than "
            f"{values} x {values}, two of them agree in cyan and magenta, and then 4 cards are enough to tie in all 4 inks"
        )
    return None
