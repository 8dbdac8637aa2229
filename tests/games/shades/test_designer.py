from hashlib import sha256
from itertools import combinations, product
from random import Random

import numpy as np
import pytest

from xlgen.colour.profile import fogra39
from xlgen.colour.spaces import close_pairs
from xlgen.games.shades import designer
from xlgen.games.shades.designer.distance import UNIT, Palette, as_columns
from xlgen.games.shades.designer.draft import DraftDeck
from xlgen.games.shades.designer.ties import TieRules
from xlgen.games.shades.hands import count_unplayable, find_unplayable
from xlgen.games.shades.mixes import Mixes

CMY = (0, 1, 2)


def design(cards, parts, low, high, hand, seed=1, effort=10, **narrower):
    return designer.design(Mixes(parts, low, high, **narrower), cards=cards, hand=hand, seed=seed, effort=effort)


def why_unplayable(cards, parts, low, high, hand, **narrower):
    return designer.why_unplayable(Mixes(parts, low, high, **narrower), cards=cards, hand=hand)


def mixes_by_brute_force(parts, low, high, step=1, inks=(0, 1, 2, 3)):
    values = [value for value in range(low, high + 1) if value % step == 0]
    return [mix for mix in product(*(values if ink in inks else [0] for ink in range(4))) if sum(mix) == parts]


def valid_design(cards, parts, low, high, hand, **options):
    deck = design(cards, parts, low, high, hand, **options)
    assert len(deck) == len(set(deck)) == cards
    for card in deck:
        assert [type(value) for value in card] == [int] * 4
        assert sum(card) == parts
        for ink, value in enumerate(card):
            assert low <= value <= high if ink in options.get("inks", range(4)) else value == 0
            assert value % options.get("step", 1) == 0
    return deck


def inks_without_ties(deck):
    return sum(len(set(ink)) == len(deck) for ink in zip(*deck, strict=True))


def closest_pair(deck):
    return close_pairs(fogra39().lab(deck))[0][0]


@pytest.mark.parametrize("inks", [(0, 1, 2, 3), CMY, (0, 2, 3)])
@pytest.mark.parametrize(
    ("low", "high", "step"), [(0, 0, 1), (0, 1, 1), (0, 5, 1), (3, 7, 1), (97, 100, 1), (1, 24, 5), (6, 9, 5)]
)
def test_mixes_agree_with_brute_force(low, high, step, inks):
    for parts in range(max(1, 3 * low - 2), 4 * high + 3):
        expected = mixes_by_brute_force(parts, low, high, step, inks)
        mixes = Mixes(parts, low, high, step, inks)
        assert mixes.count() == len(expected)
        assert list(map(tuple, mixes.all().tolist())) == expected
        assert list(mixes.values) == sorted({mix[0] for mix in expected})
        assert all(map(mixes.allows, expected))


@pytest.mark.parametrize("seed", range(20))
def test_any_numbers_give_a_valid_deck(seed):
    random = Random(seed)
    low = random.choice((0, 0, 1, 20, 70))
    high = low + random.choice((1, 2, 3, 6, 15, 30))
    parts = random.randint(4 * low + 1, 4 * high - 1)
    mixes = Mixes(parts, low, high).all()
    cards = min(random.choice((3, 5, 12, 30)), len(mixes))
    deck = valid_design(cards, parts, low, high, random.randint(3, min(cards, 12)), seed=seed, effort=seed % 2)
    if cards <= len({mix[0] for mix in mixes}):
        assert inks_without_ties(deck) >= 1


@pytest.mark.parametrize(("parts", "low", "high"), [(1, 0, 100), (399, 0, 100), (10, 1, 4), (6, 0, 3)])
def test_decks_that_use_all_mixes_or_all_but_one(parts, low, high):
    count = Mixes(parts, low, high).count()
    valid_design(count, parts, low, high, 3, effort=1)
    valid_design(count - 1, parts, low, high, 3, effort=1)
    with pytest.raises(ValueError, match=f"only {count} different cards"):
        design(count + 1, parts, low, high, 3)


def test_the_largest_deck():
    valid_design(1000, 200, 0, 100, 12, effort=0)


def test_another_seed_gives_distinct_colours_and_no_ties():
    deck = valid_design(49, 100, 1, 49, 4, seed=2, effort=2)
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
        (49, 120, 12),
        (100, 100, 4),
        (56, 100, 6),
        (56, 100, 7),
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
    mixes = Mixes(100, 0, 100).all()[::499]
    colours = Palette(Mixes(100, 0, 100)).of(map(tuple, mixes))
    fast = np.sqrt(colours @ as_columns(colours) / UNIT)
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


@pytest.mark.parametrize("seed", range(10))
def test_any_step_and_inks_give_a_valid_deck(seed):
    random = Random(seed)
    narrower = {"step": random.choice((1, 2, 5, 10)), "inks": random.choice([*combinations(range(4), 3), (0, 1, 2, 3)])}
    parts, low, high = random.choice((100, 120, 150)), random.choice((0, 1, 12)), random.choice((64, 80, 100))
    mixes = Mixes(parts, low, high, **narrower)
    cards = min(random.choice((5, 12, 24)), mixes.count())
    hand = random.randint(3, min(cards, 6))
    deck = valid_design(cards, parts, low, high, hand, seed=seed, effort=seed % 2, **narrower)
    if cards <= len(mixes.values):
        assert inks_without_ties(deck) >= 1


def test_three_inks_have_no_ties_wherever_the_sums_allow():
    tried = 0
    for cards, high, parts in product(range(3, 12), (10, 11, 12), range(7, 36)):
        lowest, highest = sum(range(2, 2 + cards)), sum(range(high + 1 - cards, high + 1))
        if 3 * lowest <= cards * parts <= 3 * highest:
            assert inks_without_ties(valid_design(cards, parts, 2, high, 3, effort=0, inks=CMY)) == 3
            tried += 1
    assert tried > 100


@pytest.mark.parametrize(
    ("cards", "step", "hand", "inks"),
    [(36, 5, 3, CMY), (22, 5, 4, CMY), (14, 10, 3, (1, 2, 3)), (22, 5, 4, (0, 1, 2, 3))],
)
def test_more_cards_than_steps_leave_every_hand_playable(cards, step, hand, inks):
    deck = valid_design(cards, 100, 0, 100, hand, effort=1, step=step, inks=inks)
    assert count_unplayable(deck, hand) == 0


@pytest.mark.parametrize(
    ("parts", "high", "step", "inks"),
    [(2, 2, 1, CMY), (3, 3, 1, CMY), (4, 3, 1, CMY), (25, 25, 5, CMY), (30, 22, 5, CMY), (15, 14, 5, (0, 1, 2, 3))],
)
def test_with_a_step_or_three_inks_impossibility_agrees_with_brute_force(parts, high, step, inks):
    mixes = mixes_by_brute_force(parts, 0, high, step, inks)
    claims = 0
    for hand in (3, 4, 5, 6):
        for cards in range(hand, len(mixes) + 1):
            if why_unplayable(cards, parts, 0, high, hand, step=step, inks=inks):
                assert not playable_deck_exists(mixes, cards, hand)
                claims += 1
                break
    assert claims


@pytest.mark.parametrize(("hand", "most"), [(6, 21), (5, 30), (4, 60)])
def test_where_counting_rules_out_three_inks(hand, most):
    assert why_unplayable(most, 100, 0, 100, hand, step=5, inks=CMY) is None
    assert why_unplayable(most + 1, 100, 0, 100, hand, step=5, inks=CMY).endswith((" 3", " 3 pairs"))
    mixes = mixes_by_brute_force(100, 0, 100, 5, CMY)
    assert all(find_unplayable(Random(seed).sample(mixes, most + 1), hand) for seed in range(50))


@pytest.mark.parametrize("hand", [3, 4, 5])
def test_a_deck_of_three_inks_without_faults_is_playable(hand):
    random, mixes, rules = Random(hand), Mixes(12, 0, 12, inks=CMY).in_steps().tolist(), TieRules(hand=hand, inks=3)
    seen = set()
    for _ in range(500):
        deck = DraftDeck(list(map(tuple, random.sample(mixes, 6))), range(13))
        faulty = bool(rules.faulty_cards(deck))
        seen.add((faulty, bool(count_unplayable(deck.cards, hand))))
    assert (False, True) not in seen
    assert {(False, False), (True, True)} <= seen


@pytest.mark.parametrize(
    ("numbers", "step", "inks", "digest"),
    [
        ((20, 100, 0, 75, 4, 1, 10), 5, CMY, "8000cc08267e"),
        ((24, 100, 0, 100, 3, 1, 1), 5, CMY, "19c103c53f97"),
        ((18, 100, 0, 100, 5, 2, 1), 5, CMY, "b624e1ea0c6d"),
        ((16, 60, 0, 60, 4, 1, 1), 5, CMY, "daf08ffce7f9"),  # playable, although its ties break a rule
        ((12, 100, 0, 70, 4, 1, 1), 2, (0, 2, 3), "152f8c91421b"),
        ((20, 100, 0, 100, 4, 1, 1), 5, (0, 1, 2, 3), "d0ad051fd6c9"),
        ((22, 100, 0, 100, 4, 1, 0), 5, (0, 1, 2, 3), "129ab193f568"),
    ],
)
def test_decks_with_a_step_or_three_inks_never_change(numbers, step, inks, digest):
    """The first is that of the example shades-easy."""
    assert sha256(repr(design(*numbers, step=step, inks=inks)).encode()).hexdigest()[:12] == digest


def test_few_values_do_not_crowd_the_colours_into_one_ink():
    assert closest_pair(valid_design(21, 100, 0, 100, 3, effort=2, step=5, inks=CMY)) > 6
