"""A job ticket orders what the spec asks for, once, and tells the operator the rest."""

import re
from pathlib import Path

import pytest

from reading import deck, pages, text
from support import SMALL, refused, variant, xlgen

pytestmark = pytest.mark.usefixtures("quick_decks")


def read(file):
    """The order, and the files that are no part of it."""
    order, *rest = re.split("Not part of this order|Other files", text(file).replace("\xa0", " "))
    return order, "".join(rest)


def files(words):
    return set(re.findall(r"[\w-]+\.(?:pdf|svg|dxf)", words.replace("wood/drawing.pdf", "")))


def pieces(words):
    return {re.sub(r"(-nl|-de|-en|-die)?\.\w+", "", name) for name in files(words)}


@pytest.mark.parametrize(
    ("ticket", "ordered"),
    [
        ("shades/press", {"cards", "rule-cards", "box"}),
        ("shades/home", {"calibration", "cards", "rule-cards", "box"}),
        ("masters/press", {"board", "pawns", "pegs", "screen", "rules", "score-sheet"}),
        ("masters-wood/press", {"rules", "score-sheet"}),
        ("masters-wood/home", {"calibration", "rules", "score-sheet"}),
    ],
)
def test_the_game_is_ordered_once_and_every_other_file_is_explained(built, ticket, ordered):
    order, rest = read(built / ticket / "job-ticket.pdf")
    assert pieces(order) == ordered
    assert files(order).isdisjoint(files(rest))
    assert files(order + rest) == {path.name for path in (built / ticket).iterdir()} - {"job-ticket.pdf"}
    assert "only a part of the game" not in order
    assert ("wood/drawing.pdf" in order) == ("wood" in ticket)


def test_an_operator_finds_every_answer(built):
    order, _ = read(built / "shades/press/job-ticket.pdf")
    answers = [
        "49 cards: 1 deck of 49 different cards",
        "Collate the decks and fill the boxes. Each box gets 49 different cards, then 2 rule cards in each of 3",
        "spot colours CutContour and Crease",
        "mm when glued",
        "varnish on the outside",
        "a press that does not know them prints them",
        "each circle's tints equal the numbers on its reverse",
        "swatch",
        "magnifier",
    ]
    assert [answer for answer in answers if answer not in order] == []
    order, _ = read(built / "masters/press/job-ticket.pdf")
    assert "1 board, 44 pawns, 40 pegs, 1 hood, 1 rule sheet in each of 3 languages and 5 score sheets" in order
    assert ("not padded" in order, "conversion" in order) == (True, False)


def test_the_target_values_are_those_of_fogra39():
    xlgen("build", variant("shades", *SMALL, "pieces: [cards]"), "--shop", "sra3", "--target", "press")
    order, _ = read("output/v/press/job-ticket.pdf")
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
    order, rest = read("output/v/press/job-ticket.pdf")
    assert (re.findall(r"Quantity ([\d,]+)", order), rest) == (["1,200", "100", "100"], "")
    assert "Each box gets 12 different cards. A game has 2 sets" in order
    order, _ = read("output/v/home/job-ticket.pdf")
    assert re.findall(r"(\d+) sheets, (\d+) times", order) == [("6", "50"), ("2", "50"), ("2", "100")]
    assert "Each box gets 12 different cards. A game has 2 sets" in order
    assert "two sides" not in order
    assert "standard or sRGB" in order


def test_a_firm_with_its_own_table_orders_only_paper_and_not_from_a_card_shop():
    xlgen("build", variant("masters", "own_table: yes", "languages: [en]"), "--shop", "meinspiel", "--target", "press")
    order, rest = read("output/v/press/job-ticket.pdf")
    assert (pieces(order), pieces(rest)) == ({"rules", "score-sheet"}, {"table-rules"})
    assert "any print shop, since MeinSpiel makes none" in order
    assert not Path("output/v/upload").exists()


def test_a_narrowed_build_says_what_its_ticket_lacks():
    xlgen("build", "masters", "--target", "press", "--only", "job-ticket")
    assert "Build again without --only" in text("output/masters/press/job-ticket.pdf")
    xlgen("build", "masters", "--target", "press", "--only", "pegs", "--only", "board", "--only", "job-ticket")
    assert "without pawns, hood, rules and score sheet" in text("output/masters/press/job-ticket.pdf")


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
