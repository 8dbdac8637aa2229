"""Number sides, the marks of sets, and the rule that nothing but a card shows a card."""

import re
from pathlib import Path

import pytest

from reading import deck, label, pages, serial, text
from support import variant, xlgen
from xlgen.games.shades.artwork.marks import set_mark
from xlgen.games.shades.spec import MOST_SETS

PICTURED = ["box", "ink-chart", "rules", "rule-cards", "score-sheet"]
FEW = "hand: 3", "players: {max: 2}", "penalty_cards: noted", "languages: [en]"
EASY = "deck: {cards: 12, step: 10, inks: [c, m, y], values: {min: 0, max: 100}}"


def build(spec, *pieces):
    return xlgen("build", spec, "--target", "press", *(word for piece in pieces for word in ("--only", piece)))


def chart_recipes(words, *, inks):
    """The chart names the rising ink first. These are in the order of CMYK."""
    amounts = [("CMYK".index(letter), int(value)) for letter, value in re.findall(r"\b([CMYK])(\d+)", words)]
    return [tuple(value for _, value in sorted(amounts[at : at + inks])) for at in range(0, len(amounts), inks)]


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
        assert [outline(shape) for shape in black] == [mark] * 4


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
    assert len(shown_mixes()) > 20
    assert shown_mixes().isdisjoint(cards)

    inks = [ink for ink in range(4) if any(card[ink] for card in cards)]
    recipe = " ".join(rf"{'CMYK'[ink]} ?(\d+)" for ink in inks)
    for piece in ("box", "rules-en", "ink-chart"):
        words = text(f"output/v/press/{piece}.pdf")
        found = chart_recipes(words, inks=len(inks)) if piece == "ink-chart" else re.findall(recipe, words)
        mixes = [list(map(int, mix)) for mix in found]
        assert mixes
        assert all(sum(mix) == parts and set(mix) <= set(values) for mix in mixes)
        assert not [card for card in cards if [card[ink] for ink in inks] in mixes]


def test_a_deck_of_all_mixes_leaves_the_pictures_others_and_says_so():
    spec = variant("shades", "deck: {cards: 6, step: 50, inks: [c, m, y], values: {min: 0, max: 100}}", *FEW)
    (warning,) = [line for line in xlgen("check", spec).output.splitlines() if "warning:" in line]
    assert "the deck has 6 of the 6 mixes" in warning


def test_each_ramp_of_the_chart_shows_the_mixes_that_it_names():
    build(variant("shades"), "ink-chart")
    (page,) = pages("output/v/press/ink-chart.pdf")
    named = chart_recipes(page.text, inks=4)
    assert [shape.fill for shape in page.shapes if shape.round and shape.width > 15] == named
    assert [[mix[ink] for mix in named[7 * ink :][:7]] for ink in range(4)] == [[1, 9, 17, 25, 33, 41, 49]] * 4
