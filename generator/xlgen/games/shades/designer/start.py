"""A first valid deck, with few ties and no thought for colour."""

import numpy as np

from xlgen.games.shades.designer.arithmetic import Ints
from xlgen.games.shades.designer.deck import Chance
from xlgen.games.shades.rules import Card

SAMPLE = 2000  # more than the largest deck, so that a sample always holds an unused mix


def first_deck(cards: int, parts: int, values: range, mixes: Ints, chance: Chance) -> list[Card]:
    # An ink without ties averages at least (cards - 1) / 2 above the lowest value, and as far below the highest.
    if 4 * values[0] + 2 * (cards - 1) <= parts <= 4 * values[-1] - 2 * (cards - 1):
        return _without_ties(cards, parts, chance)
    if cards > len(values):
        return _with_few_ties([mixes] * cards, chance)
    # A cyan of its own for each card keeps every hand playable.
    lowest = min(max(parts // 4 - cards // 2, values.start), values.stop - cards)
    bounds = np.searchsorted(mixes[:, 0], range(lowest, lowest + cards + 1))
    return _with_few_ties(np.split(mixes, bounds)[1:-1], chance)


def _without_ties(cards: int, parts: int, chance: Chance) -> list[Card]:
    """Magenta falls as cyan rises and black falls as yellow rises, so all sums are equal."""
    last = cards - 1
    c, m, y, k = ((parts - 2 * last + ink) // 4 for ink in range(4))
    shuffled = sorted(range(cards), key=lambda _: chance())
    return [(c + i, m + last - i, y + j, k + last - j) for i, j in enumerate(shuffled)]


def _with_few_ties(pools: list[Ints], chance: Chance) -> list[Card]:
    """From a sample of each pool, the unused mix that adds the fewest ties."""
    deck: list[Card] = []
    uses = np.zeros((4, 101), np.int64)
    for pool in pools:
        stride = max(1, len(pool) // SAMPLE)
        sample = np.roll(pool[int(chance() * stride) :: stride], int(chance() * len(pool)), axis=0)
        ranked = sample[np.argsort(uses[range(4), sample].sum(axis=1), kind="stable")]
        card = next(mix for row in ranked if (mix := tuple(row.tolist())) not in deck)
        uses[range(4), card] += 1
        deck.append(card)
    return deck
