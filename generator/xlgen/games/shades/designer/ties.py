"""Places the ties of a deck with more cards than values, so that no hand can tie in every ink.

Think of a tie as a link between two cards, in the colour of its ink. One link for each ink, if they form no ring, touch
as many cards as there are inks, plus one for each separate piece. So without rings, a hand with a card for each ink is
safe. For larger hands the inks are split into teams, and no card may tie in two teams: then each team needs a piece of
its own.
"""

from itertools import combinations, permutations
from math import comb

from xlgen import progress
from xlgen.games.shades.designer.deck import Chance, DraftDeck, Exchange
from xlgen.games.shades.hands import count_unplayable, find_unplayable

# By the number of inks and the size of the hand, the team of each ink.
TEAMS: dict[int, dict[int, tuple[int, ...]]] = {
    3: {4: (0, 0, 1), 5: (0, 1, 2)},
    4: {5: (0, 0, 1, 1), 6: (0, 0, 1, 2), 7: (0, 1, 2, 3)},
}
ROUNDS_PER_EFFORT = 40
MOVES_PER_ROUND = 200
FOCUS = 0.85  # the share of moves made by faulty cards; the others make room
MOST_SLACK = 8
TIE_PRICE = 2  # against 1 for a fault
CROWDING_PER_CUT = 12  # this much halves the rounds
REPAIRS_PER_EFFORT = 300
FEW_HANDS = 20_000
LENIENCE = 0.05  # the chance that a repair is kept although it adds unplayable hands


class TieRules:
    """Counts faults: rings, and cards that tie in several teams. A deck without faults is playable."""

    def __init__(self, *, hand: int, inks: int) -> None:
        self.teams = TEAMS[inks].get(hand)
        # Other hands need only fear rings of two: a smaller hand cannot do without one, and teams hold no longer ones.
        self.bends = list(permutations(range(inks), 2)) if hand == inks else []
        # A ring is two routes from a card, of one or two links each, that end at the same card.
        routes: list[tuple[int, ...]] = [*((ink,) for ink in range(inks)), *self.bends]
        self.rings = [
            (one, other)
            for (one, out), (other, back) in combinations(enumerate(routes), 2)
            if not set(out) & set(back) and (len(out) == len(back) or out[0] < back[0])
        ]

    def is_faulty(self, deck: DraftDeck, index: int) -> bool:
        return bool(self._rings_through(deck, index) or self._team_cost(deck, index, tie_price=0))

    def attempt(self, deck: DraftDeck, move: Exchange, tie_price: int = 0) -> bool:
        """Make the move unless it adds faults. A price on tied cards herds them onto few values, as teams need."""
        touched = deck.touched_by(move) if self.teams else set()

        def cost() -> int:
            rings = sum(self._rings_through(deck, index) for index in move)
            return rings + sum(self._team_cost(deck, index, tie_price) for index in touched)

        before = cost()
        undo = deck.apply(move)
        if cost() > before:
            deck.apply(undo)
            return False
        return True

    def _rings_through(self, deck: DraftDeck, index: int) -> int:
        cards = deck.cards
        holders = deck.holders
        ends = [set(holders[ink][value]) - {index} for ink, value in enumerate(cards[index])]
        for first, second in self.bends:
            ends.append({end for via in ends[first] for end in holders[second][cards[via][second]] if end != via})
        return sum([len(ends[one] & ends[other]) for one, other in self.rings])

    def _team_cost(self, deck: DraftDeck, index: int, tie_price: int) -> int:
        if not self.teams:
            return 0
        tied = [self.teams[ink] for ink, value in enumerate(deck.cards[index]) if len(deck.holders[ink][value]) > 1]
        return max(len(set(tied)) - 1, 0) + tie_price * len(tied)


def untangle(deck: DraftDeck, rules: TieRules, effort: int, chance: Chance) -> None:
    """Move cards until no fault is left, or the moves run out."""
    everyone = range(len(deck.cards))
    # Moves slow down as more cards share a value, so such decks get fewer.
    sharing = len(deck.cards) // len(deck.values)
    crowding = sharing * sharing if rules.bends else sharing
    rounds = ROUNDS_PER_EFFORT * (effort + 1) // (1 + crowding // CROWDING_PER_CUT)
    reach = len(deck.values) // 2 + 1
    for _ in progress.each("Arranging ties", range(rounds)):
        faulty = [index for index in everyone if rules.is_faulty(deck, index)]
        if not faulty:
            return
        for _ in range(MOVES_PER_ROUND):
            movers = faulty if chance() < FOCUS else everyone
            index = movers[int(chance() * len(movers))]
            slack = int(chance() * MOST_SLACK)
            if move := deck.propose(index, reach=reach, slack=slack, chance=chance):
                rules.attempt(deck, move, tie_price=TIE_PRICE)


def repair(deck: DraftDeck, hand: int, effort: int, chance: Chance) -> None:
    """Tiny decks may be playable only with faults that happen to do no harm. There, count the hands themselves."""
    if comb(len(deck.cards), hand) > FEW_HANDS:
        return
    count = count_unplayable(deck.cards, hand)
    for _ in range(REPAIRS_PER_EFFORT * (effort + 1)):
        culprits = find_unplayable(deck.cards, hand)
        if not culprits:
            return
        index = culprits[int(chance() * hand)]
        if move := deck.propose(index, reach=len(deck.values), slack=len(deck.cards), chance=chance):
            undo = deck.apply(move)
            new_count = count_unplayable(deck.cards, hand)
            if new_count <= count or chance() < LENIENCE:
                count = new_count
            else:
                deck.apply(undo)
