"""A first valid deck, with few ties and no thought for colour."""

import numpy as np

from xlgen.games.shades.designer.deck import MOST_VALUES, Chance, DraftDeck, Mix
from xlgen.games.shades.mixes import Mixes, Mixture

SAMPLE = 2000  # more than the largest deck, so that a sample always holds an unused mix


def can_avoid_ties(mixes: Mixes, cards: int) -> bool:
    """An ink without ties averages at least (cards - 1) / 2 steps above the lowest value, and below the highest."""
    inks = len(mixes.inks)
    room = min(mixes.parts - inks * mixes.values[0], inks * mixes.values[-1] - mixes.parts)
    return 2 * room >= inks * (cards - 1) * mixes.step


def first_deck(mixes: Mixes, *, cards: int, shares_values: bool, chance: Chance) -> DraftDeck:
    values = range(mixes.values[0] // mixes.step, mixes.values[-1] // mixes.step + 1)
    parts = mixes.parts // mixes.step
    if shares_values:
        deck = _with_few_ties([mixes.in_steps()] * cards, chance)
    elif not can_avoid_ties(mixes, cards):
        deck = _first_ink_without_ties(cards, values, mixes.in_steps(), chance)
    elif len(mixes.inks) == 3:
        deck = _three_inks_without_ties(cards, parts, values)
    else:
        deck = _four_inks_without_ties(cards, parts, chance)
    return DraftDeck(deck, values)


def _first_ink_without_ties(cards: int, values: range, pool: Mixture, chance: Chance) -> list[Mix]:
    """That keeps every hand playable. `pool` has every mix, in ascending order."""
    centred = int(pool[0].sum()) // pool.shape[1] - cards // 2
    lowest = min(max(centred, values.start), values.stop - cards)
    bounds = np.searchsorted(pool[:, 0], range(lowest, lowest + cards + 1))
    return _with_few_ties(np.split(pool, bounds)[1:-1], chance)


def _four_inks_without_ties(cards: int, parts: int, chance: Chance) -> list[Mix]:
    """Magenta falls as cyan rises and black falls as yellow rises, so all sums are equal."""
    last = cards - 1
    c, m, y, k = ((parts - 2 * last + ink) // 4 for ink in range(4))
    shuffled = sorted(range(cards), key=lambda _: chance())
    return [(c + i, m + last - i, y + j, k + last - j) for i, j in enumerate(shuffled)]


def _three_inks_without_ties(cards: int, parts: int, values: range) -> list[Mix]:
    """Two inks rise together, one of them from halfway and round again. The third falls twice as fast."""
    mirror = values[0] + values[-1]
    if 2 * parts > 3 * mirror:
        light = _three_inks_without_ties(cards, 3 * mirror - parts, values)
        return [tuple(mirror - value for value in mix) for mix in light]
    half = cards // 2
    size = 2 * half + 1
    dropped = size - cards  # the pattern needs an odd size, so an even deck does without its first card
    spare = parts - (3 * half - dropped)
    deck: list[Mix] = []
    for place in range(dropped, size):
        first = place - dropped + (spare + 2) // 3
        second = (place + half) % size + (spare + 1) // 3
        deck.append((first, second, parts - first - second))
    return deck


def _with_few_ties(pools: list[Mixture], chance: Chance) -> list[Mix]:
    """From a sample of each pool, the unused mix that adds the fewest ties."""
    deck: list[Mix] = []
    inks = range(pools[0].shape[1])
    uses = np.zeros((len(inks), MOST_VALUES), np.int64)
    for pool in pools:
        stride = max(1, len(pool) // SAMPLE)
        sample = pool[int(chance() * stride) :: stride]
        sample = np.roll(sample, int(chance() * len(pool)), axis=0)
        ties = uses[inks, sample].sum(axis=1)
        ranked = (tuple(row.tolist()) for row in sample[np.argsort(ties, kind="stable")])
        card = next(mix for mix in ranked if mix not in deck)
        uses[inks, card] += 1
        deck.append(card)
    return deck
