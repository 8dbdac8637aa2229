"""A deck under design, and the moves that keep it valid."""

from collections.abc import Callable
from itertools import permutations

Mix = tuple[int, ...]  # a value for each ink that the deck uses, in steps
Chance = Callable[[], float]
Exchange = dict[int, Mix]  # the new mix for each of a few cards
Chain = tuple[tuple[int, ...], tuple[int, ...]]  # cards, and the ink that each gains

MOST_VALUES = 101  # from 0 to 100
LONGEST_CHAIN = 4
PICKS = 720  # a multiple of every usual number of holders, so that each is as likely to be picked


class DraftDeck:
    """The cards, and for each ink and value the indices of the cards that hold it."""

    def __init__(self, cards: list[Mix], values: range) -> None:
        self.cards = cards
        self.values = values
        inks = range(len(cards[0]))
        self.holders: list[dict[int, list[int]]] = [{value: [] for value in values} for _ in inks]
        for index, card in enumerate(cards):
            for holders, value in zip(self.holders, card, strict=True):
                holders[value].append(index)
        # In every order, the inks other than each ink.
        self._orders = [[[other for other in order if other != ink] for ink in inks] for order in permutations(inks)]

    def apply(self, move: Exchange) -> Exchange:
        """Make the move, and return the move that undoes it."""
        undo = {index: self.cards[index] for index in move}
        for index, card in move.items():
            for holders, old, new in zip(self.holders, undo[index], card, strict=True):
                holders[old].remove(index)
                holders[new].append(index)
            self.cards[index] = card
        return undo

    def touched_by(self, move: Exchange) -> set[int]:
        """The cards that the move may tie or untie."""
        touched = set(move)
        for index, card in move.items():
            for holders, old, new in zip(self.holders, self.cards[index], card, strict=True):
                if old != new:
                    touched.update(*(holders[value] for value in (old, new) if len(holders[value]) <= 2))
        return touched

    def propose(self, index: int, *, reach: int, slack: int, chance: Chance) -> Exchange | None:
        """A random move of this card, by up to `reach` steps, that keeps all sums and adds no tie in any ink.

        The card gains an amount of one ink by swapping values with the loser. It sheds that amount by swapping
        another ink with a card that holds so much less, which does the same, until the surplus reaches the loser.
        A value with fewer holders than the one given up needs no swap: chains may also run from one such gap to
        another. With `slack`, fuller values count as gaps too, which adds ties.
        """
        cards = self.cards
        first_ink = int(chance() * len(self.holders))
        size = 1 + int(chance() * reach)
        amount = size if chance() < 0.5 else -size
        value = cards[index][first_ink]
        rivals = self.holders[first_ink].get(value + amount)
        if rivals is None:
            return None
        pick = int(chance() * PICKS)  # chooses among the holders of a value
        other_inks = self._orders[int(chance() * len(self._orders))]
        gap = len(rivals) < len(self.holders[first_ink][value]) + slack
        loser = None if gap else rivals[pick % len(rivals)]
        chains: list[Chain] = [((index,), (first_ink,))]
        for chain, gains in chains:
            last = cards[chain[-1]]
            for ink in other_inks[gains[-1]]:
                holders = self.holders[ink]
                rivals = holders.get(last[ink] - amount)
                if rivals is None:
                    continue
                if ink != first_ink:
                    if loser is None:
                        if len(rivals) < len(holders[last[ink]]) + slack:
                            return self._shifted(chain, (*gains, ink), amount)
                    elif loser in rivals:
                        return self._shifted((*chain, loser), (*gains, ink, first_ink), amount)
                if rivals and len(chain) < LONGEST_CHAIN - 1:
                    rival = rivals[pick % len(rivals)]
                    if rival != loser and rival not in chain:
                        chains.append(((*chain, rival), (*gains, ink)))
        return None

    def _shifted(self, chain: tuple[int, ...], inks: tuple[int, ...], amount: int) -> Exchange | None:
        """Each card gains the amount in its ink and loses it in the next. None if two cards would be alike."""
        move: Exchange = {}
        for index, gain, loss in zip(chain, inks, inks[1:], strict=False):
            mix = list(self.cards[index])
            mix[gain] += amount
            mix[loss] -= amount
            card = tuple(mix)
            if card in move.values() or any(self.cards[other] == card for other in self.holders[0][card[0]]):
                return None
            move[index] = card
        return move
