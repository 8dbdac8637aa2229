"""What follows from a deck's numbers alone."""

from math import comb

import numpy as np
from numpy.typing import NDArray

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
    usable = usable_values(parts, low, high)
    values = len(usable)
    if not 1 < values < cards:
        return None
    crowd = f"{cards} cards share {values} usable values"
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
    # The same counting holds for two inks at a time.
    pairs = sum(2 * low <= parts - one - other <= 2 * high for one in usable for other in usable)
    crowd = f"{cards} cards share {pairs} usable pairs of values"
    if hand >= 4 and cards > pairs:
        return f"{crowd}, so two cards tie in cyan and magenta, two tie in yellow and black, and a hand can hold all 4"
    tied = cards - pairs + 1
    if 2 * tied > cards:
        return (
            f"{crowd}, so at least {tied} cards tie with another in cyan and magenta, and as many in yellow and black; "
            f"as 2 x {tied} is more than {cards}, some card does both, and then 3 cards tie in all 4 inks"
        )
    return None
