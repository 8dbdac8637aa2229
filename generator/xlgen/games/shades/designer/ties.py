"""Places the ties of a deck with more cards than values, so that no hand can tie in all four inks.

Think of a tie as a link between two cards, in the colour of its ink. Four links of different colours that form no
ring touch 4 cards plus one for each separate piece. So without rings, a hand of 4 is safe. For larger hands the inks
are split into teams, and no card may tie in two teams: then each team needs a piece of its own.
"""

from itertools import combinations, permutations
from math import comb

from xlgen.games.shades.designer.deck import Chance, DraftDeck, Exchange
from xlgen.games.shades.hands import INKS, count_unplayable, find_unplayable
from xlgen.support import progress

TEAMS = {5: (0, 0, 1, 1), 6: (0, 0, 1, 2), 7: (0, 1, 2, 3)}  # for a size of hand, the team of each ink
ROUNDS_PER_EFFORT, STEPS_PER_ROUND = 40, 200
FOCUS = 0.85  # the share of moves made by faulty cards; the others make room
MOST_SLACK = 8
REPAIRS_PER_EFFORT, FEW_HANDS, LENIENCE = 300, 20_000, 0.05


class TieRules:
    """Counts faults: rings, and cards that tie in several teams. A deck without faults is playable."""

    def __init__(self, hand: int) -> None:
        self.teams = TEAMS.get(hand)
        # Other hands need only fear rings of two: 3 cards cannot do without one, and teams hold no longer ones.
        self.bends = list(permutations(INKS, 2)) if hand == 4 else []
        # A ring is two routes from a card, of one or two links each, that end at the same card.
        routes: list[tuple[int, ...]] = [*((ink,) for ink in INKS), *self.bends]
        self.rings = [
            (one, other)
            for (one, out), (other, back) in combinations(enumerate(routes), 2)
            if not set(out) & set(back) and (len(out) == len(back) or out[0] < back[0])
        ]

    def is_faulty(self, deck: DraftDeck, index: int) -> bool:
        return bool(self._rings_through(deck, index) or self._team_cost(deck, index, 0))

    def attempt(self, deck: DraftDeck, move: Exchange, tie_price: int = 0) -> bool:
        """Make the move unless it adds faults. A price on tied cards herds them onto few values, as teams need."""
        touched = deck.touched_by(move) if self.teams else set()

        def cost() -> int:
            rings = sum(self._rings_through(deck, index) for index in move)
            return rings + sum(self._team_cost(deck, index, tie_price) for index in touched)

        before, undo = cost(), deck.apply(move)
        if cost() > before:
            deck.apply(undo)
            return False
        return True

    def _rings_through(self, deck: DraftDeck, index: int) -> int:
        cards, holders = deck.cards, deck.holders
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
    """Move cards until no fault is left, or the steps run out."""
    everyone = range(len(deck.cards))
    # Steps slow down as more cards share a value, so such decks get fewer.
    sharing = len(deck.cards) // len(deck.values)
    rounds = ROUNDS_PER_EFFORT * (effort + 1) // (1 + sharing * (sharing if rules.bends else 1) // 12)
    for _ in progress.each("Arranging ties", range(rounds)):
        faulty = [index for index in everyone if rules.is_faulty(deck, index)]
        if not faulty:
            return
        for _ in range(STEPS_PER_ROUND):
            movers = faulty if chance() < FOCUS else everyone
            index, slack = movers[int(chance() * len(movers))], int(chance() * MOST_SLACK)
            if move := deck.propose(index, len(deck.values) // 2 + 1, chance, slack):
                rules.attempt(deck, move, tie_price=2)


def repair(deck: DraftDeck, hand: int, effort: int, chance: Chance) -> None:
    """Tiny decks may be playable only with faults that happen to do no harm. There, count the hands themselves."""
    if comb(len(deck.cards), hand) > FEW_HANDS:
        return
    count = count_unplayable(deck.cards, hand)
    for _ in range(REPAIRS_PER_EFFORT * (effort + 1)):
        if not (culprits := find_unplayable(deck.cards, hand)):
            return
        if move := deck.propose(culprits[int(chance() * hand)], len(deck.values), chance, slack=len(deck.cards)):
            undo, new_count = deck.apply(move), count_unplayable(deck.cards, hand)
            if new_count <= count or chance() < LENIENCE:
                count = new_count
            else:
                deck.apply(undo)
