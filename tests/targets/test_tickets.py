"""A job ticket orders what the spec asks for, once, and tells the operator the rest."""

import re
from pathlib import Path

import pytest

from reading import deck, pages, text
from support import SMALL, refused, variant, xlgen

pytestmark = pytest.mark.usefixtures("quick_decks")


def read(file):
    return text(file).replace("\xa0", " ")


def test_an_operator_finds_every_answer(built):
    order = read(built / "shades/press/job-ticket.pdf")
    answers = [
        "49 cards: 1 deck of 49 different cards",
        "Collate the decks and fill the boxes. Each box gets 49 different cards, then 2 rule cards in each of 3",
        "spot colours CutContour and Crease",
        "mm when glued",
        "varnish on the outside",
        "a press that does not know them prints them",
        "each circle's tints equal the numbers on its reverse",
        "swatch",
        "black core",
        "magnifier",
    ]
    assert [answer for answer in answers if answer not in order] == []
    order = read(built / "masters/press/job-ticket.pdf")
    assert (
        "1 board, 44 pawns, 40 pegs, 1 hood, 1 rule sheet in each of 3 languages and 1 score sheet in each of 3"
        in order
    )
    assert ("3 mm aluminium composite" in order, "conversion" in order) == (True, False)
    assert "This order leaves out" not in order
    assert "88 pawn stickers" in read(built / "masters-wood/press/job-ticket.pdf")


def test_the_target_values_are_those_of_fogra39():
    xlgen("build", variant("shades", *SMALL, "pieces: [cards]"), "--shop", "sra3", "--target", "press")
    order = read("output/v/press/job-ticket.pdf")
    row = r"(\d+) (\d+) (\d+) (\d+) (\d+\.\d) (-?\d+\.\d) (-?\d+\.\d)"
    rows = [tuple(map(float, found)) for found in re.findall(row, order.replace("\N{MINUS SIGN}", "-"))]
    assert [row[:4] for row in rows[:12]] == deck("output/v/deck.csv")
    solids = [(55, -37, -50), (48, 74, -3), (89, -5, 93), (16, 0, 0)]  # as ISO 12647-2 gives them for coated paper
    assert [row[4:] for row in rows[12:16]] == [pytest.approx(solid, abs=0.5) for solid in solids]
    sheet = pages("output/v/press/cards-imposed.pdf", first=1)[0]
    strip = {shape.fill for shape in sheet.shapes if not sheet.bleed.overlaps(shape)}
    assert strip == {row[:4] for row in rows[12:]}
    assert sheet.text == "Sheet 1 of 1, circles 49 Shades Darker"


def test_the_quantities_follow_the_copies_the_sets_and_a_folded_print():
    lines = "languages: [en]", "pieces: [cards, box, rules]", "print: {copies: 50, sets: 2, duplex: fold}"
    xlgen("build", variant("shades", *SMALL, *lines))
    assert {path.stem for path in Path("output/v/press").iterdir()} == {"cards", "box", "rules-en", "job-ticket"}
    order = read("output/v/press/job-ticket.pdf")
    assert re.findall(r"Quantity ([\d,]+)", order) == ["1,200", "100", "100"]
    assert "Each box gets 12 different cards. The 2 sets follow" in order
    order = read("output/v/home/job-ticket.pdf")
    assert re.findall(r"(\d+) sheets, (\d+) times", order) == [("6", "50"), ("2", "50"), ("2", "100")]
    assert "Each box gets 12 different cards. The 2 sets follow" in order
    assert "two sides" not in order
    assert "standard or sRGB" in order
    assert "sheet of black paper" in order


def test_a_firm_with_its_own_table_orders_only_paper_and_not_from_a_card_shop():
    xlgen("build", variant("masters", "own_table: yes", "languages: [en]"), "--shop", "meinspiel", "--target", "press")
    order = read("output/v/press/job-ticket.pdf")
    assert ("any print shop" in order, "MeinSpiel" in order) == (True, False)
    assert not Path("output/v/upload").exists()


def test_a_narrowed_build_says_what_its_ticket_lacks():
    xlgen("build", "masters", "--target", "press", "--only", "pegs", "--only", "board", "--only", "job-ticket")
    assert "leaves out pawns, hood, rules (nl, de, en) and score sheet (nl, de, en)" in text(
        "output/masters/press/job-ticket.pdf"
    )


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("pieces: [card]", "did you mean cards?"),
        ("pieces: [cards, board]", "this game has no board; choose from cards, rule-cards, box"),
        ("pieces: []", "at least 1"),
    ],
)
def test_pieces_must_belong_to_the_game(line, words):
    refused(variant("shades", line), 2, words)
