"""A deck under design: how it starts, and the random moves that keep it valid."""

from collections.abc import Callable, Container
from itertools import permutations

import numpy as np

from xlgen.games.shades.mixes import Mixes, Mixture

Mix = tuple[int, ...]  # a value for each ink that the deck uses, in steps
Chance = Callable[[], float]  # returns a random number from 0 up to 1
Move = dict[int, Mix]  # the new mixes of a few cards, by their indices
Chain = tuple[tuple[int, int], ...]  # cards, each with the ink that it gains
Ending = tuple[Chain, int]  # a whole chain, with the ink that its last card loses

MOST_VALUES = 101  # from 0 to 100
LONGEST_CHAIN = 4  # cards that change in one move
PICKS = 720  # a multiple of every usual number of holders, so that each holder is equally likely to be picked
SAMPLE = 2000  # more than the largest deck, so that a sample of the mixes always holds an unused one


class DraftDeck:
    """The cards, with an index of the cards that hold each value of each ink."""

    def __init__(self, cards: list[Mix], values: range) -> None:
        self.cards = cards
        self.values = values
        self._mixes = set(cards)
        inks = range(len(cards[0]))
        self.holders: list[dict[int, list[int]]] = [{value: [] for value in values} for _ in inks]
        self.holder_bits = [[0] * MOST_VALUES for _ in inks]  # the same, with bit i set for card i
        for index, card in enumerate(cards):
            for ink, value in enumerate(card):
                self.holders[ink][value].append(index)
                self.holder_bits[ink][value] |= 1 << index
        # For every order of the inks and for each ink, the other inks in that order.
        self._orders = [[[other for other in order if other != ink] for ink in inks] for order in permutations(inks)]

    def apply(self, move: Move) -> Move:
        """Make the move, and return the move that undoes it."""
        undo = {}
        for index, card in move.items():
            undo[index] = self.cards[index]
            self.cards[index] = card
            self._mixes ^= {undo[index], card}
            bit = 1 << index
            for holders, bits, old, new in zip(self.holders, self.holder_bits, undo[index], card, strict=True):
                holders[old].remove(index)
                holders[new].append(index)
                bits[old] ^= bit
                bits[new] ^= bit
        return undo

    def touched_by(self, move: Move) -> set[int]:
        """Return the cards that may gain or lose a tie through the move."""
        touched = set(move)
        for index, card in move.items():
            for holders, old, new in zip(self.holders, self.cards[index], card, strict=True):
                if old != new:
                    touched.update(*(holders[value] for value in (old, new) if len(holders[value]) <= 2))
        return touched

    def propose(self, index: int, *, reach: int, slack: int, chance: Chance) -> Move | None:
        """Return a random move of this card by up to `reach` steps, which keeps every sum and adds no tie.

        The card gains some amount of one ink by swapping values with another card, the loser. To keep its sum, it
        swaps a second ink with a card that holds that much less. That card does the same, until the surplus reaches
        the loser. A value with fewer holders than the one that is given up is a gap, and needs no swap, so a chain
        may also run from one gap to another. With `slack`, fuller values count as gaps too, which does add ties.
        """
        cards = self.cards
        holders = self.holders
        first_ink = int(chance() * len(holders))
        size = 1 + int(chance() * reach)
        amount = size if chance() < 0.5 else -size
        value = cards[index][first_ink]
        rivals = holders[first_ink].get(value + amount)
        if rivals is None:
            return None
        pick = int(chance() * PICKS)  # chooses among the holders of a value
        other_inks = self._orders[int(chance() * len(self._orders))]
        is_gap = len(rivals) < len(holders[first_ink][value]) + slack
        loser = None if is_gap else rivals[pick % len(rivals)]
        last_inks = other_inks[first_ink]

        # Any card may find a gap. If there is a loser, a chain's last card must have `amount` more of an ink than it.
        may_end: Container[int] = range(len(cards))
        if loser is not None:
            may_end = []
            for ink in last_inks:
                may_end += holders[ink].get(cards[loser][ink] + amount, ())

        # A breadth-first search finds the shortest chain.
        start = ((index, first_ink),)
        if index in may_end and (ended := self._end(start, last_inks, loser, amount, slack)):
            return self._move_along(*ended, amount)
        chains: list[Chain] = [start]
        for chain in chains:
            last, gained = chain[-1]
            card = cards[last]
            may_grow = len(chain) + 2 < LONGEST_CHAIN
            for ink in other_inks[gained]:
                rivals = holders[ink].get(card[ink] - amount)
                if not rivals:
                    continue
                rival = rivals[pick % len(rivals)]
                if rival in (loser, index):
                    continue
                if rival in may_end and (ended := self._end((*chain, (rival, ink)), last_inks, loser, amount, slack)):
                    return self._move_along(*ended, amount)
                if may_grow:
                    chains.append((*chain, (rival, ink)))
        return None

    def _end(self, chain: Chain, inks: list[int], loser: int | None, amount: int, slack: int) -> Ending | None:
        """Complete the chain, if its last card can give one of these inks to the loser, or without a loser to a gap."""
        last, gained = chain[-1]
        card = self.cards[last]
        for ink in inks:
            if ink == gained:
                continue
            lowered = card[ink] - amount
            holders = self.holders[ink]
            if loser is not None:
                if lowered == self.cards[loser][ink]:
                    return (*chain, (loser, ink)), chain[0][1]
            elif lowered in holders and len(holders[lowered]) < len(holders[card[ink]]) + slack:
                return chain, ink
        return None

    def _move_along(self, chain: Chain, last_ink: int, amount: int) -> Move | None:
        """Give each card the amount in its own ink, and take it in the next card's. Two equal cards give None."""
        move: Move = {}
        losses = [ink for _, ink in chain[1:]] + [last_ink]
        for (index, gain), loss in zip(chain, losses, strict=True):
            mix = list(self.cards[index])
            mix[gain] += amount
            mix[loss] -= amount
            card = tuple(mix)
            if card in self._mixes or card in move.values():
                return None
            move[index] = card
        return move


def can_avoid_ties(mixes: Mixes, cards: int) -> bool:
    """Return whether the sums allow a deck without any tie.

    The mean of an ink without ties is at least (cards - 1) / 2 steps away from its lowest and its highest value.
    """
    inks = len(mixes.inks)
    room = min(mixes.parts - inks * mixes.values[0], inks * mixes.values[-1] - mixes.parts)
    return 2 * room >= inks * (cards - 1) * mixes.step


def first_deck(mixes: Mixes, *, cards: int, shares_values: bool, chance: Chance) -> DraftDeck:
    """Return a valid deck with few ties, whatever its colours."""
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
    """Return a deck in which one ink never ties, so that every hand is playable. `pool` has every mix, ascending."""
    centred = int(pool[0].sum()) // pool.shape[1] - cards // 2
    lowest = min(max(centred, values.start), values.stop - cards)
    bounds = np.searchsorted(pool[:, 0], range(lowest, lowest + cards + 1))
    return _with_few_ties(np.split(pool, bounds)[1:-1], chance)


def _four_inks_without_ties(cards: int, parts: int, chance: Chance) -> list[Mix]:
    """Return a deck in which magenta falls as cyan rises and black falls as yellow rises, so all sums are equal."""
    last = cards - 1
    c, m, y, k = ((parts - 2 * last + ink) // 4 for ink in range(4))
    shuffled = sorted(range(cards), key=lambda _: chance())
    return [(c + i, m + last - i, y + j, k + last - j) for i, j in enumerate(shuffled)]


def _three_inks_without_ties(cards: int, parts: int, values: range) -> list[Mix]:
    """Return a deck in which two inks rise, one of them from halfway and wrapping round, and the third fills up."""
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
    """Take from a sample of each pool the unused mix that adds the fewest ties."""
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
