"""A deck under design, and the moves that keep it valid."""

from xlgen.games.shades.designer.arithmetic import Card
from xlgen.games.shades.designer.start import Chance
from xlgen.games.shades.hands import INKS

Move = dict[int, Card]  # the new mix for each of a few cards
LONGEST_CHAIN = 4
OTHER_INKS = [[(ink + step) % 4 for step in (1, 2, 3)] for ink in INKS]


class Deck:
    def __init__(self, cards: list[Card], values: range) -> None:
        self.cards, self.values = cards, values
        self.holders: list[dict[int, list[int]]] = [{value: [] for value in values} for _ in INKS]
        for index, card in enumerate(cards):
            self.put(index, card)

    def lift(self, index: int) -> None:
        """Take a card out of `holders`, until it is put back."""
        for holders, value in zip(self.holders, self.cards[index], strict=True):
            holders[value].remove(index)

    def put(self, index: int, card: Card) -> None:
        self.cards[index] = card
        for holders, value in zip(self.holders, card, strict=True):
            holders[value].append(index)

    def apply(self, move: Move) -> Move:
        """Make the move, and return the move that undoes it."""
        undo = {index: self.cards[index] for index in move}
        for index, card in move.items():
            self.lift(index)
            self.put(index, card)
        return undo

    def propose(self, index: int, reach: int, chance: Chance, slack: int = 0) -> Move | None:
        """A random move of this card, by up to `reach` parts, that keeps all sums and adds no tie in any ink.

        The card gains an amount of one ink by swapping values with the loser. It sheds that amount by swapping
        another ink with a card that holds so much less, which does the same, until the surplus reaches the loser.
        A value with fewer holders than the one given up needs no swap: chains may also run from one such gap to
        another. With `slack`, fuller values count as gaps too, which adds ties.
        """
        cards, first_ink = self.cards, int(chance() * 4)
        amount = (1 + int(chance() * reach)) * (1 if chance() < 0.5 else -1)
        value = cards[index][first_ink]
        rivals = self.holders[first_ink].get(value + amount)
        if rivals is None:
            return None
        pick = int(chance() * 720)
        gap = len(rivals) < len(self.holders[first_ink][value]) + slack
        loser = None if gap else rivals[pick % len(rivals)]
        chains = [((index,), (first_ink,))]  # the cards, and the ink that each gains
        for chain, gains in chains:
            last = cards[chain[-1]]
            for ink in OTHER_INKS[gains[-1]]:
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

    def _shifted(self, chain: tuple[int, ...], inks: tuple[int, ...], amount: int) -> Move | None:
        """Each card gains the amount in its ink and loses it in the next. None if two cards would be alike."""
        move: Move = {}
        for index, gain, loss in zip(chain, inks, inks[1:], strict=False):
            mix = list(self.cards[index])
            mix[gain] += amount
            mix[loss] -= amount
            card = (mix[0], mix[1], mix[2], mix[3])
            if card in move.values() or any(self.cards[other] == card for other in self.holders[0][card[0]]):
                return None
            move[index] = card
        return move
