"""Arranges the ties of a deck with more cards than values, so that no hand ties in every ink.

Think of the cards as a graph, in which each tie is an edge in the colour of its ink. If one edge for each ink forms no
cycle, these edges touch as many cards as there are inks, plus one for each connected component. So without such cycles,
a hand with one card for each ink is safe. For larger hands the inks are split into groups, and no card may tie in two
groups. Each group then needs a component of its own.
"""

from collections.abc import Iterable, Iterator
from itertools import accumulate, combinations, permutations
from math import comb

from xlgen import progress
from xlgen.games.shades.designer.draft import Chance, DraftDeck, Move
from xlgen.games.shades.hands import count_unplayable, find_unplayable
from xlgen.games.shades.mixes import Mixes
from xlgen.games.shades.spec import INKS

# By the number of inks and the size of the hand, the group of each ink.
INK_GROUPS: dict[int, dict[int, tuple[int, ...]]] = {
    3: {4: (0, 0, 1), 5: (0, 1, 2)},
    4: {5: (0, 0, 1, 1), 6: (0, 0, 1, 2), 7: (0, 1, 2, 3)},
}
ROUNDS_PER_EFFORT = 40
MOVES_PER_ROUND = 200
FAULTY_SHARE = 0.85  # the share of moves made by faulty cards; the others make room
MOST_SLACK = 8
TIE_PRICE = 2  # the cost of a tie, where a fault costs 1
CROWDING_PER_CUT = 12  # this much crowding halves the number of rounds
REPAIRS_PER_EFFORT = 300
FEW_HANDS = 20_000  # so few can be counted after every move
SETBACK_CHANCE = 0.05  # the chance that a repair is kept although it adds unplayable hands


class TieRules:
    """Counts faults, which are cycles and cards that tie in several groups. A deck without faults is playable."""

    def __init__(self, *, hand: int, inks: int) -> None:
        self.groups = INK_GROUPS[inks].get(hand)
        # For other hands, only cycles of two cards matter: a smaller hand needs one, and a group holds no longer one.
        self.two_step_routes = list(permutations(range(inks), 2)) if hand == inks else []
        # A cycle is two routes from a card, of one or two edges each, that end at the same card.
        routes: list[tuple[int, ...]] = [*((ink,) for ink in range(inks)), *self.two_step_routes]
        self.cycles = [
            (one, other)
            for (one, out), (other, back) in combinations(enumerate(routes), 2)
            if not set(out) & set(back) and (len(out) == len(back) or out[0] < back[0])
        ]

    def faulty_cards(self, deck: DraftDeck) -> list[int]:
        return [index for index in range(len(deck.cards)) if any(self._costs(deck, [index], [index], tie_price=0))]

    def attempt(self, deck: DraftDeck, move: Move, *, tie_price: int = 0, is_faultless: bool = False) -> bool:
        """Make the move unless it adds faults. A price on ties gathers them on few values, as the groups need.

        `is_faultless` says that the deck has no fault now, so that only the faults after the move are counted.
        """
        touched = deck.touched_by(move) if self.groups else set()
        before = 0 if is_faultless else sum(self._costs(deck, move, touched, tie_price))
        undo = deck.apply(move)
        if any(cost > before for cost in accumulate(self._costs(deck, move, touched, tie_price))):
            deck.apply(undo)
            return False
        return True

    def _costs(self, deck: DraftDeck, moved: Iterable[int], touched: Iterable[int], tie_price: int) -> Iterator[int]:
        for index in moved:
            yield self._cycles_through(deck, index)
        for index in touched:
            yield self._group_cost(deck, index, tie_price)

    def _cycles_through(self, deck: DraftDeck, index: int) -> int:
        """Count the cycles through a card. The sets of cards at the ends of the routes are bits of an integer."""
        cards = deck.cards
        card = cards[index]
        bits = deck.holder_bits
        ends = [bits[ink][value] ^ (1 << index) for ink, value in enumerate(card)]
        for first, second in self.two_step_routes:
            reached = 0
            for via in deck.holders[first][card[first]]:
                if via != index:
                    reached |= bits[second][cards[via][second]] ^ (1 << via)
            ends.append(reached)
        return sum([(ends[one] & ends[other]).bit_count() for one, other in self.cycles])

    def _group_cost(self, deck: DraftDeck, index: int, tie_price: int) -> int:
        if not self.groups:
            return 0
        tied = [self.groups[ink] for ink, value in enumerate(deck.cards[index]) if len(deck.holders[ink][value]) > 1]
        return max(len(set(tied)) - 1, 0) + tie_price * len(tied)


def untangle(deck: DraftDeck, rules: TieRules, effort: int, chance: Chance) -> None:
    """Move cards until no fault is left, or the moves run out."""
    everyone = range(len(deck.cards))
    # Moves slow down as more cards share a value, so such decks get fewer.
    sharing = len(deck.cards) // len(deck.values)
    crowding = sharing * sharing if rules.two_step_routes else sharing
    rounds = ROUNDS_PER_EFFORT * (effort + 1) // (1 + crowding // CROWDING_PER_CUT)
    reach = len(deck.values) // 2 + 1
    for _ in progress.each("Arranging ties", range(rounds)):
        faulty = rules.faulty_cards(deck)
        if not faulty:
            return
        for _ in range(MOVES_PER_ROUND):
            movers = faulty if chance() < FAULTY_SHARE else everyone
            index = movers[int(chance() * len(movers))]
            slack = int(chance() * MOST_SLACK)
            if move := deck.propose(index, reach=reach, slack=slack, chance=chance):
                rules.attempt(deck, move, tie_price=TIE_PRICE)


def repair(deck: DraftDeck, hand: int, effort: int, chance: Chance) -> None:
    """Move cards of a tiny deck until no hand is unplayable. Such a deck may need faults that happen to be harmless."""
    if comb(len(deck.cards), hand) > FEW_HANDS:
        return
    count = count_unplayable(deck.cards, hand)
    culprits = find_unplayable(deck.cards, hand)
    for _ in range(REPAIRS_PER_EFFORT * (effort + 1)):
        if not culprits:
            return
        index = culprits[int(chance() * hand)]
        if move := deck.propose(index, reach=len(deck.values), slack=len(deck.cards), chance=chance):
            undo = deck.apply(move)
            new_count = count_unplayable(deck.cards, hand)
            if new_count <= count or chance() < SETBACK_CHANCE:
                count = new_count
                culprits = find_unplayable(deck.cards, hand)
            else:
                deck.apply(undo)


def why_unplayable(mixes: Mixes, *, cards: int, hand: int) -> str | None:
    """Return why every deck with these numbers has an unplayable hand, if the pigeonhole principle shows that."""
    if not 1 < len(mixes.values) < cards:
        return None
    reason = _too_few_values(len(mixes.values), inks=len(mixes.inks), cards=cards, hand=hand)
    # With three inks, two values fix the third, so different cards never share a pair of values.
    if reason is None and len(mixes.inks) == len(INKS):
        return _too_few_pairs(mixes, cards=cards, hand=hand)
    return reason


def _too_few_values(values: int, *, inks: int, cards: int, hand: int) -> str | None:
    crowd = f"{cards} cards share {values} usable values"
    if hand > values:
        return f"{crowd}, so any {hand} cards tie in every ink"
    if hand >= 2 * inks:
        return f"{crowd}, so each ink has a tied pair, and a hand of {hand} can hold all {inks} pairs"
    # One value at least is shared, so at most values - 1 cards have a value to themselves.
    tied = cards - values + 1
    # A card that ties in n inks, a partner for each, and a pair for each other ink are 2 x inks + 1 - n cards.
    needed = 2 * inks + 1 - hand
    if needed <= inks and inks * tied > (needed - 1) * cards:
        return (
            f"{crowd}, so at least {tied} cards tie in each ink; as {inks} x {tied} is more than {needed - 1} x "
            f"{cards}, some card ties in {needed} inks, and then {hand} cards are enough to tie in all {inks}"
        )
    return None


def _too_few_pairs(mixes: Mixes, *, cards: int, hand: int) -> str | None:
    """Count as `_too_few_values` does, but for two of the four inks at a time."""
    values = mixes.values
    rests = [mixes.parts - one - other for one in values for other in values]
    pairs = sum(2 * values[0] <= rest <= 2 * values[-1] for rest in rests)
    crowd = f"{cards} cards share {pairs} usable pairs of values"
    if hand >= 4 and cards > pairs:
        return f"{crowd}, so two cards tie in cyan and magenta, two tie in yellow and black, and a hand can hold all 4"
    tied = cards - pairs + 1
    if 2 * tied > cards:
        return (
            f"{crowd}, so at least {tied} cards tie with another in cyan and magenta, and as many in yellow and black; "
            f"as 2 x {tied} is more than {cards}, some card does both, and then 3 cards tie in all 4 inks"
        )
    return None
