from hashlib import sha256
from itertools import combinations, product
from random import Random

import numpy as np
import pytest

from xlgen.colour.profile import fogra39
from xlgen.colour.spaces import close_pairs
from xlgen.games.shades.designer import count_mixes, design, why_unplayable
from xlgen.games.shades.designer.arithmetic import all_mixes
from xlgen.games.shades.designer.distance import UNIT, Palette, squared_distances
from xlgen.games.shades.hands import count_unplayable, find_unplayable


def mixes_by_brute_force(parts, low, high):
    return [mix for mix in product(range(low, high + 1), repeat=4) if sum(mix) == parts]


def valid_design(cards, parts, low, high, hand, **options):
    deck = design(cards, parts, low, high, hand, **options)
    assert len(deck) == len(set(deck)) == cards
    for card in deck:
        assert [type(value) for value in card] == [int] * 4
        assert sum(card) == parts
        assert low <= min(card) <= max(card) <= high
    return deck


def inks_without_ties(deck):
    return sum(len(set(ink)) == len(deck) for ink in zip(*deck, strict=True))


def closest_pair(deck):
    return close_pairs(fogra39().lab(deck))[0][0]


@pytest.mark.parametrize(("low", "high"), [(0, 0), (0, 1), (0, 5), (3, 7), (97, 100)])
def test_mixes_agree_with_brute_force(low, high):
    for parts in range(max(1, 4 * low - 2), 4 * high + 3):
        expected = mixes_by_brute_force(parts, low, high)
        assert count_mixes(parts, low, high) == len(expected)
        assert list(map(tuple, all_mixes(parts, low, high).tolist())) == expected


@pytest.mark.parametrize("seed", range(40))
def test_any_numbers_give_a_valid_deck(seed):
    random = Random(seed)
    low = random.choice((0, 0, 1, 20, 70))
    high = low + random.choice((1, 2, 3, 6, 15, 30))
    parts = random.randint(4 * low + 1, 4 * high - 1)
    mixes = all_mixes(parts, low, high)
    cards = min(random.choice((3, 5, 12, 30)), len(mixes))
    deck = valid_design(cards, parts, low, high, random.randint(3, min(cards, 12)), seed=seed, effort=seed % 2)
    if cards <= len({mix[0] for mix in mixes}):
        assert inks_without_ties(deck) >= 1


@pytest.mark.parametrize(("parts", "low", "high"), [(1, 0, 100), (399, 0, 100), (10, 1, 4), (6, 0, 3)])
def test_decks_that_use_all_mixes_or_all_but_one(parts, low, high):
    count = count_mixes(parts, low, high)
    valid_design(count, parts, low, high, 3, effort=1)
    valid_design(count - 1, parts, low, high, 3, effort=1)
    with pytest.raises(ValueError, match=f"only {count} different cards"):
        design(count + 1, parts, low, high, 3)


def test_the_largest_deck():
    valid_design(1000, 200, 0, 100, 12, effort=0)


@pytest.mark.parametrize(("cards", "low", "high", "seed"), [(49, 1, 49, 2), (49, 0, 50, 3), (40, 1, 49, 1)])
def test_variants_have_distinct_colours_and_no_ties(cards, low, high, seed):
    deck = valid_design(cards, 100, low, high, 4, seed=seed)
    assert closest_pair(deck) >= 4.5
    assert inks_without_ties(deck) == 4


def test_no_ties_wherever_the_sums_allow():
    for cards, parts in product(range(3, 11), range(8, 45)):
        lowest, highest = sum(range(2, 2 + cards)), sum(range(12 - cards, 12))
        if 4 * lowest <= cards * parts <= 4 * highest:
            assert inks_without_ties(valid_design(cards, parts, 2, 11, 3, effort=0)) == 4


@pytest.mark.parametrize(
    ("cards", "parts", "hand"),
    [
        *((49, parts, 12) for parts in (90, 120)),
        *((cards, 100, 4) for cards in (50, 56, 60, 70, 80, 100)),
        *((56, 100, hand) for hand in (3, 5, 6, 7)),
        (200, 100, 3),
    ],
)
def test_unavoidable_ties_leave_every_hand_playable(cards, parts, hand):
    deck = valid_design(cards, parts, 1, 49, hand, effort=1)
    assert find_unplayable(deck, hand) is None
    assert closest_pair(deck) > 1.5 * closest_pair(design(cards, parts, 1, 49, hand, effort=0))


def test_a_tiny_deck_that_is_playable_only_with_double_ties():
    assert count_unplayable(valid_design(7, 3, 0, 3, 3), 3) == 0


def test_the_fast_distance_follows_de2000():
    mixes = all_mixes(100, 0, 100)[::499]
    colours = Palette(mixes).of(map(tuple, mixes))
    fast = np.sqrt(squared_distances(colours, colours) / UNIT)
    errors = [abs(fast[one, other] / true - 1) for true, one, other in close_pairs(fogra39().lab(mixes), below=8)]
    assert len(errors) > 1000
    assert np.mean(errors) < 0.02
    assert max(errors) < 0.25


@pytest.mark.parametrize(
    ("numbers", "digest"),
    [
        ((49, 100, 1, 49, 4, 2, 0), "6486f8fb6d82"),
        ((49, 100, 1, 49, 4, 2, 1), "132daa133491"),
        ((12, 150, 0, 60, 3, 1, 10), "9209a657e97a"),
        ((30, 40, 1, 30, 4, 5, 1), "1d61c935fbf5"),
        ((60, 100, 1, 49, 4, 1, 1), "7d424d6f2d0b"),
        ((56, 100, 1, 49, 5, 1, 1), "cbf5b45ec885"),
        ((7, 3, 0, 3, 3, 1, 10), "b92ad0ddf7eb"),
    ],
)
def test_decks_never_change(numbers, digest):
    """People reprint single cards, so a change of digest is a breaking change."""
    assert sha256(repr(design(*numbers)).encode()).hexdigest()[:12] == digest


def playable_deck_exists(mixes, cards, hand, deck=()):
    if len(deck) == cards:
        return True
    return any(
        all(any(len(set(ink)) == hand for ink in zip(mix, *rest, strict=True)) for rest in combinations(deck, hand - 1))
        and playable_deck_exists(mixes[index + 1 :], cards, hand, (*deck, mix))
        for index, mix in enumerate(mixes)
    )


@pytest.mark.parametrize(("parts", "high"), [(2, 1), (2, 2), (3, 2), (4, 2), (3, 3), (9, 3)])
def test_impossibility_is_claimed_only_where_brute_force_agrees(parts, high):
    mixes = mixes_by_brute_force(parts, 0, high)
    for hand in (3, 4, 5):
        # The smallest such deck is enough: any part of a playable deck is playable.
        for cards in range(hand, len(mixes) + 1):
            if why_unplayable(cards, parts, 0, high, hand):
                assert not playable_deck_exists(mixes, cards, hand)
                break


@pytest.mark.parametrize(("hand", "most"), [(12, 49), (8, 49), (7, 64), (6, 96), (5, 192)])
def test_where_counting_rules_out_a_deck(hand, most):
    assert why_unplayable(most, 100, 1, 49, hand) is None
    reason = why_unplayable(most + 1, 100, 1, 49, hand)
    assert reason.startswith(f"{most + 1} cards share 49 usable values, so ")
    assert not reason.endswith(".")


@pytest.mark.parametrize("hand", range(3, 9))
def test_random_decks_at_the_bound_are_unplayable(hand):
    random, mixes = Random(hand), mixes_by_brute_force(18, 0, 9)
    cards = next(cards for cards in range(hand, len(mixes)) if why_unplayable(cards, 18, 0, 9, hand))
    for _ in range(50):
        assert find_unplayable(random.sample(mixes, cards), hand)
