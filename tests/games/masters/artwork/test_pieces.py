"""The board, the discs and the screen, as their files have them."""

from collections import Counter

import pytest

from reading import pages
from support import SPECS, variant, write, xlgen
from xlgen.colour.profile import fogra39
from xlgen.colour.spaces import close_pairs
from xlgen.games.masters.palette import PALETTE

SIX = [PALETTE[name].ink for name in ("red", "yellow", "green", "blue", "white", "black")]
RELEASED_FIRST_PLACE = [234.54, 164.25]
TRAVEL = SPECS / "examples" / "masters-travel.yaml"


def printed(piece, *lines, base="masters"):
    xlgen("build", variant(base, *lines), "--only", piece, "--target", "press")
    return pages(f"output/v/press/{piece}.pdf")


def ground(page):
    return max(page.shapes, key=lambda shape: shape.width).fill or (0, 0, 0, 0)


def test_each_side_of_a_pawn_has_a_small_dot_of_the_other():
    sides = printed("pawns")
    for face, other in zip(sides[::2] + sides[1::2], sides[1::2] + sides[::2], strict=True):
        (dot,) = [shape for shape in face.shapes if shape.round and shape.fill]
        assert dot.fill == ground(other) != ground(face)
        assert dot.width < 70 / 6
        assert abs(complex(*dot.centre) - complex(*face.trim.centre)) + dot.width / 2 <= 35 - 3


def test_the_white_side_of_a_peg_has_a_rim():
    white = printed("pegs")[1]
    (middle,) = white.circles(16)
    assert (middle.fill, ground(white)) == ((0, 0, 0, 0), (0, 0, 0, 78))


def test_the_tray_has_a_place_for_each_colour_and_the_rows_are_where_they_were():
    (board,) = printed("board")
    rings = board.circles(75, slack=1)
    marks = board.circles(0.44 * 72)
    assert (len(rings), [mark.fill for mark in marks]) == (7, SIX)
    assert [ring.fill for ring in rings[:6]] == SIX  # and they are wider than a pawn
    assert all(ring.holds(mark) for ring, mark in zip(rings, marks, strict=False))
    assert (board.text.count("×"), "spare stack" in board.text, "Sichtschirm" in board.text) == (6, True, True)
    first = board.circles(72)[4]
    assert [value - board.trim.left for value in first.centre] == pytest.approx(RELEASED_FIRST_PLACE, abs=0.01)


@pytest.mark.parametrize("colour", ['"#fff3a0"', '"#8a0f1a"', "[100, 55, 0, 0]", "[72, 0, 62, 0]", '"#ffffff"'])
def test_pawns_stand_out_from_the_rows_in_any_brand(colour):
    (board,) = printed("board", f"brand: {{colour: {colour}}}")
    place = board.circles(72)[4]
    mat = min((shape for shape in board.shapes if not shape.round and shape.holds(place)), key=lambda one: one.height)
    near = close_pairs(fogra39().lab([mat.fill, *SIX]), 15)
    assert [apart for apart, one, other in near if 0 in (one, other) and apart < 15] == []


@pytest.mark.parametrize("base", ["masters", TRAVEL])
def test_the_key_is_inside_the_screen_in_every_language(base):
    outside, inside = printed("screen", base=base)
    assert Counter(outside.text)["?"] == 4
    assert all(words in inside.text for words in ("verkeerde plaats", "falscher Platz", "wrong place"))


@pytest.mark.parametrize(
    ("line", "said", "unsaid"),
    [
        ("rows: 10", ["no colour twice", "new code: refill to 6", "black first"], "may repeat"),
        ("code: {repeats: yes}", ["colours may repeat"], "no colour twice"),
        ("table: {width: 991, height: 467}", ["no colour twice", "black first"], "refill"),
    ],
)
def test_the_screen_has_the_reminders_that_apply(line, said, unsaid):
    _, inside = printed("screen", line)
    assert [words for words in [*said, unsaid] if words in inside.text] == said


def test_small_words_keep_to_a_strict_shop():
    write("shop.yaml", "extends: generic\nleast_text: 8")
    _, inside = printed("screen", "print: {shop: shop.yaml}", base=TRAVEL)
    assert min(letter.size for letter in inside.letters) >= 8


@pytest.mark.parametrize(("base", "has_line"), [("masters", True), (TRAVEL, False)])
def test_only_a_long_board_has_a_line(base, has_line):
    (board,) = printed("board", base=base)
    assert ("Codebreaker: stand behind the line" in board.text) == has_line
