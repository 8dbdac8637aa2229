"""Exact answers about unplayable hands, those with a tie in every ink, for any deck."""

from collections.abc import Iterator, Sequence
from functools import cache
from itertools import combinations
from math import comb

import numpy as np

INKS = (0, 1, 2, 3)
Hand = tuple[int, ...]


def count_unplayable(deck: Sequence[Sequence[int]], hand: int) -> int:
    """Examine every hand of the deck, and count those that tie in all four inks."""
    if hand > len(deck):
        return 0
    values = np.array(deck)
    ties = np.packbits(values[:, None] == values[None, :], axis=2, bitorder="little")[:, :, 0]  # a bit for each ink
    # Hands grow a card at a time. They are ordered by last card, so those that a card can extend come first.
    members = np.empty((0, 1), np.uint16)
    tied = np.zeros(1, np.uint8)
    for size in range(hand):
        extensions = [(card, comb(card, size)) for card in range(size, len(deck) - hand + size + 1)]
        tied = np.concatenate(
            [tied[:count] | np.bitwise_or.reduce(ties[card][members[:, :count]]) for card, count in extensions]
        )
        if size + 1 < hand:
            members = np.hstack(
                [np.vstack([members[:, :count], np.full(count, card, np.uint16)]) for card, count in extensions]
            )
    return int(np.count_nonzero(tied == 0b1111))


def find_unplayable(deck: Sequence[Sequence[int]], hand: int) -> Hand | None:
    """The indices of a hand that ties in all four inks, or None if there is no such hand.

    The search walks along ties instead of through hands. It starts from each tied pair of one ink. The inks that
    are still missing then tie either with a card already held, or among other cards, which is a smaller search.
    """
    if hand > len(deck):
        return None
    peers = [_peers([card[ink] for card in deck]) for ink in INKS]
    rarest_first = tuple(sorted(INKS, key=lambda ink: sum(cards.bit_count() for cards in peers[ink])))

    @cache
    def cover(inks: tuple[int, ...], room: int) -> Hand | None:
        """At most `room` cards that tie in all these inks."""
        if room < 2 or any(cover(fewer, room) is None for fewer in combinations(inks, len(inks) - 1) if fewer):
            return None
        for first, partners in enumerate(peers[inks[0]]):
            for second in members_of(partners >> first << first):
                if found := extend((first, second), inks, room - 2):
                    return found
        return None

    def extend(held: Hand, inks: tuple[int, ...], room: int) -> Hand | None:
        missing, tie_in_any, tie_in_all = [], 0, -1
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
            return (*held, next(members_of(tie_in_all)))
        if room < 2:
            return None
        if apart := cover(tuple(missing), room):
            return held + apart
        for card in members_of(tie_in_any):
            if found := extend((*held, card), tuple(missing), room - 1):
                return found
        return None

    core = set(cover(rarest_first, hand) or ())
    filling = [card for card in range(len(deck)) if card not in core][: hand - len(core)]
    return tuple(sorted([*core, *filling])) if core else None


def members_of(cards: int) -> Iterator[int]:
    """The indices in a set of cards that is kept as the bits of an integer."""
    while cards:
        lowest = cards & -cards
        yield lowest.bit_length() - 1
        cards ^= lowest


def _peers(values: list[int]) -> list[int]:
    """For each card, the set of other cards with the same value."""
    holders = dict.fromkeys(values, 0)
    for card, value in enumerate(values):
        holders[value] |= 1 << card
    return [holders[value] ^ 1 << card for card, value in enumerate(values)]
