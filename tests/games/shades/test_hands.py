from collections import Counter
from itertools import combinations, pairwise
from math import comb
from random import Random

import pytest

from xlgen.games.shades.hands import census, count_unplayable, find_unplayable, typical_margin


def ties_in_every_ink(cards):
    return all(len(set(ink)) < len(cards) for ink in zip(*cards, strict=True))


def assert_is_counterexample(deck, hand, found):
    assert len(found) == len(set(found)) == hand
    assert ties_in_every_ink([deck[index] for index in found])


@pytest.mark.parametrize("hand", range(3, 10))
def test_both_functions_agree_with_brute_force(hand):
    random, outcomes = Random(hand), set()
    for _ in range(250):
        size = random.randint(hand, 12)
        # From ties everywhere to hardly any, and unevenly between the inks.
        widths = [random.randint(2, hand * hand) for _ in range(4)]
        deck = [tuple(random.randrange(width) for width in widths) for _ in range(size)]
        expected = sum(map(ties_in_every_ink, combinations(deck, hand)))
        assert count_unplayable(deck, hand) == expected, deck
        found = find_unplayable(deck, hand)
        assert (found is None) == (expected == 0), deck
        if found:
            assert_is_counterexample(deck, hand, found)
        outcomes.add(expected == 0)
    assert outcomes == {True, False}


def test_every_shape_of_four_ties_needs_exactly_its_own_cards():
    random, sizes = Random(1), set()
    for _ in range(600):
        deck = [[card] * 4 for card in range(12)]
        pairs = [random.sample(range(random.choice((3, 5, 12))), 2) for _ in range(4)]
        for ink, (first, second) in enumerate(pairs):
            deck[second][ink] = first
        needed = len({card for pair in pairs for card in pair})
        assert find_unplayable(deck, needed - 1) is None
        assert_is_counterexample(deck, needed, find_unplayable(deck, needed))
        sizes.add(needed)
    assert sizes >= {3, 4, 5, 6, 7, 8}


@pytest.mark.parametrize(("size", "hand"), [(300, 3), (49, 4), (20, 12), (12, 12)])
def test_every_hand_is_counted_once(size, hand):
    assert count_unplayable([(25, 25, 25, 25)] * size, hand) == comb(size, hand)


def test_a_large_deck_full_of_ties():
    # No two of these agree in two inks, and three cards have only three pairs for four inks.
    deck = [(i, j, (i + j) % 31, (i + 2 * j) % 31) for i in range(31) for j in range(31)]
    assert find_unplayable(deck, 3) is None
    for hand in (4, 7, 12):
        assert_is_counterexample(deck, hand, find_unplayable(deck, hand))


def test_one_ink_without_ties_saves_every_hand():
    assert find_unplayable([(0, 0, 0, key) for key in range(101)], 12) is None


def margin(cards):
    return max(min(after - before for before, after in pairwise(sorted(ink))) for ink in zip(*cards, strict=True))


@pytest.mark.parametrize("inks", [3, 4])
@pytest.mark.parametrize("hand", [3, 4, 5, 8])
def test_margins_agree_with_brute_force(hand, inks):
    random = Random(hand)
    for _ in range(30):
        top = random.choice((5, 30, 100))
        deck = [[random.randint(0, top) for _ in range(inks)] for _ in range(random.randint(hand, 11))]
        expected = Counter(map(margin, combinations(deck, hand)))
        margins, hardest = census(deck, hand)
        assert margins == expected
        assert (len(set(hardest)), margin([deck[index] for index in hardest])) == (hand, min(expected))
        assert (find_unplayable(deck, hand) is None) == (0 not in expected)


def test_the_typical_margin_is_the_median():
    assert typical_margin({10: 3, 2: 1, 5: 1}) == 10
    assert typical_margin({1: 4, 2: 1, 30: 2}) == 1
