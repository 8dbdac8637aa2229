"""Examines all hands of a deck, exactly.

A hand's margin is the smallest step between its values, in the ink where that step is largest. With a margin of 0 it
ties in every ink, and is unplayable.
"""

from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from itertools import combinations
from math import comb
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

Hand = tuple[int, ...]  # indices into the deck

_LANES = 4  # a step takes a byte, so those of all inks fit one word, which is four times as quick to look up
_NO_STEP = 0xFFFFFFFF  # in every lane, larger than any step
_EVERY_CARD = -1  # as a set of bits


class Census(NamedTuple):
    margins: dict[int, int]  # how many hands have each margin, rising
    hardest: Hand  # one with the least margin


def census(deck: Sequence[Sequence[int]], hand: int) -> Census:
    """Count all hands by their margin. The deck must have at least one hand."""
    margins = _margins(deck, hand)
    counts = np.bincount(margins).tolist()
    hardest = _hand_numbered(int(margins.argmin()), hand)
    return Census({margin: count for margin, count in enumerate(counts) if count}, hardest)


def count_unplayable(deck: Sequence[Sequence[int]], hand: int) -> int:
    """Examine every hand of the deck, and count those that tie in every ink."""
    if hand > len(deck):
        return 0
    return int(np.count_nonzero(_margins(deck, hand) == 0))


def smallest_steps(cards: Sequence[Sequence[int]]) -> list[int]:
    """Return for each ink the smallest step between the values of these cards."""
    return [min(abs(one - other) for one, other in combinations(ink, 2)) for ink in zip(*cards, strict=True)]


def typical_margin(margins: Mapping[int, int]) -> int:
    """Return the median margin, given how many hands have each."""
    ordered = sorted(margins)
    passed = np.cumsum([margins[margin] for margin in ordered])
    return ordered[int(passed.searchsorted(passed[-1] / 2))]


def _margins(deck: Sequence[Sequence[int]], hand: int) -> NDArray[np.uint8]:
    """Return the margin of every hand.

    Hands grow a card at a time. They are ordered by last card, so those that a card can extend come first.
    """
    values = np.zeros((len(deck), _LANES), np.int16)
    values[:, : len(deck[0])] = deck
    steps = np.abs(values[:, None] - values).astype(np.uint8).view(np.uint32)[:, :, 0]  # by [card, card]
    members = np.empty((0, 1), np.uint16)  # by [place, hand]
    smallest = np.full(1, _NO_STEP, np.uint32).view(np.uint8)  # for each hand, its smallest step in each lane
    for size in range(hand):
        # Each card that leaves enough later ones to fill the hand, and how many hands it can extend.
        extensions = {card: comb(card, size) for card in range(size, len(deck) - hand + size + 1)}
        extended = []
        for card, count in extensions.items():
            lanes = smallest[: count * _LANES]
            for held in members[:, :count]:
                lanes = np.minimum(lanes, steps[card].take(held).view(np.uint8))
            extended.append(lanes)
        smallest = np.concatenate(extended)
        if size + 1 < hand:
            earlier = np.hstack([members[:, :count] for count in extensions.values()])
            newest = np.array(list(extensions), np.uint16).repeat(list(extensions.values()))
            members = np.vstack([earlier, newest])
    margins: NDArray[np.uint8] = np.maximum.reduce([smallest[lane::_LANES] for lane in range(_LANES)])
    return margins


def _hand_numbered(number: int, hand: int) -> Hand:
    """Return the hand at that index of `_margins`, in which comb(card, size) hands end before a given card."""
    cards = []
    for size in range(hand, 0, -1):
        card = size - 1
        while comb(card + 1, size) <= number:
            card += 1
        number -= comb(card, size)
        cards.append(card)
    return tuple(reversed(cards))


def find_unplayable(deck: Sequence[Sequence[int]], hand: int) -> Hand | None:
    """Return the indices of a hand that ties in every ink, or None if there is no such hand.

    The search walks along ties instead of through hands. It starts from each tied pair of one ink. The inks that
    are still missing then tie either with a card already held, or among other cards, which is a smaller search.
    """
    if hand > len(deck):
        return None
    peers = [_peers(values) for values in zip(*deck, strict=True)]
    ties = [sum(cards.bit_count() for cards in of_ink) for of_ink in peers]
    rarest_first = tuple(sorted(range(len(peers)), key=ties.__getitem__))

    @cache
    def cover(inks: tuple[int, ...], room: int) -> Hand | None:
        """Return at most `room` cards that tie in all these inks, or None."""
        if room < 2 or any(cover(fewer, room) is None for fewer in combinations(inks, len(inks) - 1) if fewer):
            return None
        for first, partners in enumerate(peers[inks[0]]):
            later_partners = partners >> first << first
            for second in _members(later_partners):
                if found := extend((first, second), inks, room - 2):
                    return found
        return None

    def extend(held: Hand, inks: tuple[int, ...], room: int) -> Hand | None:
        missing = []
        tie_in_any = 0
        tie_in_all = _EVERY_CARD
        for ink in inks:
            tying = 0
            for card in held:
                tying |= peers[ink][card]
            if not tying >> held[-1] & 1:  # ties among the earlier cards have left `inks` already
                missing.append(ink)
                tie_in_any |= tying
                tie_in_all &= tying
        if not missing:
            return held
        if room > 0 and tie_in_all:
            return (*held, next(_members(tie_in_all)))
        if room < 2:
            return None
        if apart := cover(tuple(missing), room):
            return held + apart
        for card in _members(tie_in_any):
            if found := extend((*held, card), tuple(missing), room - 1):
                return found
        return None

    core = set(cover(rarest_first, hand) or ())
    filling = [card for card in range(len(deck)) if card not in core][: hand - len(core)]
    return tuple(sorted([*core, *filling])) if core else None


def _members(cards: int) -> Iterator[int]:
    """Yield the indices in a set of cards that is stored as the bits of an integer."""
    while cards:
        lowest = cards & -cards
        yield lowest.bit_length() - 1
        cards ^= lowest


def _peers(values: Sequence[int]) -> list[int]:
    """Return for each card the other cards with the same value, as the bits of an integer."""
    holders = dict.fromkeys(values, 0)
    for card, value in enumerate(values):
        holders[value] |= 1 << card
    return [holders[value] ^ (1 << card) for card, value in enumerate(values)]
