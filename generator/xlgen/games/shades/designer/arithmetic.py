"""What follows from a deck's numbers alone."""

from xlgen.games.shades.mixes import Mixes
from xlgen.games.shades.spec import INKS


def why_unplayable(mixes: Mixes, *, cards: int, hand: int) -> str | None:
    """The reason why every deck with these numbers has an unplayable hand, if counting gives one."""
    if not 1 < len(mixes.values) < cards:
        return None
    reason = _too_few_values(len(mixes.values), inks=len(mixes.inks), cards=cards, hand=hand)
    # Of three inks, two settle the third: there, different cards never share a pair of values.
    if reason is None and len(mixes.inks) == len(INKS):
        return _too_few_pairs(mixes, cards=cards, hand=hand)
    return reason


def _too_few_values(values: int, *, inks: int, cards: int, hand: int) -> str | None:
    crowd = f"{cards} cards share {values} usable values"
    if hand > values:
        return f"{crowd}, so any {hand} cards tie in every ink"
    if hand >= 2 * inks:
        return f"{crowd}, so each ink has a tied pair, and a hand of {hand} can hold all {inks} pairs"
    # One value at least is shared, so at most values - 1 cards have a value to themselves.
    tied = cards - values + 1
    # A card that ties in n inks, a partner for each, and a pair for each other ink are 2 x inks + 1 - n cards.
    needed = 2 * inks + 1 - hand
    if needed <= inks and inks * tied > (needed - 1) * cards:
        return (
            f"{crowd}, so at least {tied} cards tie in each ink; as {inks} x {tied} is more than {needed - 1} x "
            f"{cards}, some card ties in {needed} inks, and then {hand} cards are enough to tie in all {inks}"
        )
    return None


def _too_few_pairs(mixes: Mixes, *, cards: int, hand: int) -> str | None:
    """The same counting, for two of four inks at a time."""
    values = mixes.values
    rests = [mixes.parts - one - other for one in values for other in values]
    pairs = sum(2 * values[0] <= rest <= 2 * values[-1] for rest in rests)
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
