"""Number sides, the marks of sets, and the rule that nothing but a card shows a card."""

from pathlib import Path

import pytest

from reading import deck, label, pages, serial
from support import variant, xlgen
from xlgen.games.shades.artwork.marks import set_mark
from xlgen.games.shades.spec import MOST_SETS

PICTURED = ["box", "ink-chart", "rules", "rule-cards", "score-sheet"]
FEW = "hand: 3", "players: {max: 2}", "penalty_cards: noted", "languages: [en]"
EASY = "deck: {cards: 12, step: 10, inks: [c, m, y], values: {min: 0, max: 100}}"


def build(spec, *pieces):
    return xlgen("build", spec, "--target", "press", *(word for piece in pieces for word in ("--only", piece)))


def shown_mixes():
    """The circles of all pieces but for the solid inks, which stand beside every value."""
    files = Path("output/v/press").glob("*.pdf")
    circles = (shape for file in files for page in pages(file) for shape in page.shapes if shape.round)
    return {shape.fill for shape in circles if shape.fill and sorted(shape.fill) != [0, 0, 0, 100]}


def test_each_set_has_its_mark_on_every_number_side_and_on_no_circle_side(quick_decks):
    build(variant("shades", EASY, *FEW, "print: {sets: 3}"), "cards", "box")
    cards = deck("output/v/deck.csv")
    sides = pages("output/v/press/cards.pdf")
    circles, numbers = sides[::2], sides[1::2]
    assert [([shape.fill for shape in side.shapes], side.letters) for side in circles] == [
        ([card], []) for card in cards
    ] * 3
    assert [(serial(side.letters), label(side.letters)) for side in numbers] == list(enumerate(cards, 1)) * 3
    assert not any("K" in side.text for side in numbers)

    def outline(mark):
        return round(mark.width / mark.height, 2)

    marks = [outline(max(side.shapes, key=lambda shape: shape.left - shape.top)) for side in numbers]
    assert marks == [mark for mark in marks[::12] for _ in cards]
    assert len(set(marks)) == 3
    for mark, box in zip(marks[::12], pages("output/v/press/box.pdf"), strict=True):
        black = [shape for shape in box.shapes if shape.fill == (0, 0, 0, 100) and shape.height > 2 and not shape.round]
        assert [outline(shape) for shape in black] == [mark] * 3


def test_all_sets_have_different_marks():
    assert len({tuple(set_mark(index, 0, 0, 2)) for index in range(MOST_SETS)}) == MOST_SETS


def test_a_cards_number_is_small_grey_and_far_from_its_values(quick_decks):
    build(variant("shades", EASY, *FEW), "cards")
    side = pages("output/v/press/cards.pdf")[-1]
    *values, sign, one, two = side.letters
    assert [(letter.text, round(letter.size), letter.fill) for letter in (sign, one, two)] == [
        (character, 7, (0, 0, 0, 70)) for character in "#12"
    ]
    assert min(letter.top for letter in values) - sign.bottom > 20


def test_no_brand_reaches_a_card(quick_decks):
    def sides(*lines):
        build(variant("shades", EASY, *FEW, *lines), "cards")
        return pages("output/v/press/cards.pdf")

    assert sides() == sides("brand: {colour: [0, 90, 80, 30], accent: [0, 0, 90, 0], imprint: Example Games}")


@pytest.mark.parametrize(
    ("line", "parts", "values"),
    [
        ("title: T", 100, range(1, 50)),
        (EASY, 100, range(0, 101, 10)),
        (
            "deck: {cards: 11, parts: 100, step: 20, inks: [c, m, k], values: {min: 0, max: 100}}",
            100,
            range(0, 101, 20),
        ),
    ],
)
def test_pictures_obey_the_spec_and_show_no_card(line, parts, values, quick_decks):
    result = build(variant("shades", line, *FEW), *PICTURED)
    cards = deck("output/v/deck.csv")
    assert result.stderr == ""
    assert len(shown_mixes()) > 8  # the last deck leaves only ten spare mixes
    assert shown_mixes().isdisjoint(cards)

    for piece in ("box", "ink-chart"):
        circles = (shape for shape in pages(f"output/v/press/{piece}.pdf")[0].shapes if shape.round and shape.width > 6)
        mixes = [circle.fill for circle in circles if sorted(circle.fill) != [0, 0, 0, 100]]
        assert len(mixes) > 8
        assert all(sum(mix) == parts and set(mix) <= set(values) for mix in mixes)


def test_a_deck_of_nearly_all_mixes_is_pictured_with_mixes_that_its_rules_allow():
    line = "deck: {cards: 6, step: 10, parts: 30, inks: [c, m, y], values: {min: 0, max: 20}}"
    assert build(variant("shades", line, *FEW), *PICTURED).stderr == ""
    mixes = shown_mixes() - {(100, 75, 20, 45), (0, 0, 0, 0)}  # the navy of the badges, and the white of the icons
    assert len(mixes) >= 3
    assert [mix for mix in mixes if sum(mix) != 30 or not set(mix) <= {0, 10, 20}] == []


def test_each_ramp_of_the_chart_shows_the_mixes_that_it_names():
    build(variant("shades"), "ink-chart")
    (page,) = pages("output/v/press/ink-chart.pdf")
    circles = [shape for shape in page.shapes if shape.round and shape.width > 25]
    assert len(circles) == 20
    for place, circle in enumerate(circles):
        rising = place // 5
        below = [mark for mark in page.letters if circle.left < mark.left < circle.right]
        caption = "".join(mark.text for mark in below if 0 < mark.top - circle.bottom < 12)
        others = "".join(f"{'CMYK'[ink]}{circle.fill[ink]:g}" for ink in range(4) if ink != rising)
        assert circle.fill[rising] == [1, 13, 25, 37, 49][place % 5]
        assert caption.replace(" ", "") == f"{circle.fill[rising]:g}{others}"


def test_a_number_side_has_large_values_and_one_swatch_of_its_circle(quick_decks):
    build(variant("shades", EASY, *FEW), "cards")
    for card, side in zip(deck("output/v/deck.csv"), pages("output/v/press/cards.pdf")[1::2], strict=True):
        assert [shape.fill for shape in side.shapes if shape.round and shape.width > 10] == [card]
        assert max(letter.size for letter in side.letters) > 30
