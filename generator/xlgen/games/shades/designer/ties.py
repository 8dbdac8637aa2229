"""Places the ties of a deck with more cards than values, so that no hand can tie in all four inks.

Think of a tie as a link between two cards, in the colour of its ink. Four links of different colours that form no
ring touch 4 cards plus one for each separate piece. So without rings, a hand of 4 is safe. For larger hands the inks
are split into teams, and no card may tie in two teams: then each team needs a piece of its own.
"""

from itertools import combinations, permutations

from xlgen import progress
from xlgen.games.shades.designer.deck import Deck, Move
from xlgen.games.shades.designer.start import Chance
from xlgen.games.shades.hands import INKS

TEAM_OF_INK = {3: (0, 0, 0, 0), 4: (0, 0, 0, 0), 5: (0, 0, 1, 1), 6: (0, 0, 1, 2), 7: (0, 1, 2, 3)}  # by hand
STEPS = 3000
HEAT = 0.05
SLACK = 0.3


class TieRules:
    """Counts faults: rings that fit in a hand, and ties of different teams that meet. No faults means playable."""

    def __init__(self, hand: int) -> None:
        self.hand, team = hand, TEAM_OF_INK[hand]
        bends = list(permutations(INKS, 2))
        self.crossings = [(first, second) for first, second in bends if team[first] != team[second]]
        # Three cards can tie in four inks only if two of them tie twice, so longer rings are harmless there.
        self.bends = bends if hand > 3 else []
        routes: list[tuple[int, ...]] = [*((ink,) for ink in INKS), *self.bends]
        self.rings = [
            (one, other)
            for (one, out), (other, back) in combinations(enumerate(routes), 2)
            if not set(out) & set(back)
            and len({team[ink] for ink in out + back}) == 1
            and (len(out) == len(back) or out[0] < back[0])
        ]

    def faults(self, deck: Deck, index: int) -> int:
        """The faults that this card is part of."""
        cards, holders = deck.cards, deck.holders
        peers = [[other for other in holders[ink][value] if other != index] for ink, value in enumerate(cards[index])]
        ends = [set(others) for others in peers]
        count = 0
        for first, second in self.bends:
            reached = {end for via in peers[first] for end in holders[second][cards[via][second]] if end != via}
            ends.append(reached)
            if (first, second) in self.crossings:
                count += bool(reached) + bool(first < second and peers[first] and peers[second])
        return count + sum([len(ends[one] & ends[other]) for one, other in self.rings])

    def attempt(self, deck: Deck, move: Move, allowed: float = 0) -> bool:
        """Make the move unless it adds more faults than allowed."""
        before = sum(self.faults(deck, index) for index in move)
        undo = deck.apply(move)
        if sum(self.faults(deck, index) for index in move) > before + allowed:
            deck.apply(undo)
            return False
        return True


def untangle(deck: Deck, rules: TieRules, effort: int, chance: Chance) -> None:
    """Move faulty cards until there are none, or the steps run out."""
    steps = STEPS * (effort + 1)
    with progress.bar("Arranging ties", steps) as advance:
        while steps > 0 and (faulty := [index for index in range(len(deck.cards)) if rules.faults(deck, index)]):
            for index in faulty * 4:
                if move := deck.propose(index, len(deck.values) // 2 + 1, chance, slack=1000 * (chance() < SLACK)):
                    rules.attempt(deck, move, allowed=2 * (chance() < HEAT))
            steps -= 4 * len(faulty)
            advance(len(faulty))
