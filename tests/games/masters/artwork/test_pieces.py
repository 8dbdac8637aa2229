"""The board, the discs and the hood, as their files have them."""

from collections import Counter

import pypdfium2
import pytest
import shapely

from reading import pages
from support import job, variant, write, xlgen
from xlgen.colour.profile import fogra39
from xlgen.colour.spaces import close_pairs
from xlgen.draw.piece import Medium
from xlgen.draw.shapes import Group, Line
from xlgen.games.masters.artwork import pieces
from xlgen.games.masters.artwork.diagram import set_picture
from xlgen.games.masters.artwork.discs import pawns
from xlgen.games.masters.artwork.tones import WOOD_FACE, tones
from xlgen.games.masters.palette import PALETTE
from xlgen.games.masters.symbols import SYMBOLS
from xlgen.games.masters.wood.plan import plan_wood

SIX = [PALETTE[name].ink for name in ("red", "yellow", "green", "blue", "white", "black")]
RELEASED_FIRST_PLACE = [234.54, 164.25]


def printed(piece, *lines, base="masters"):
    xlgen("build", variant(base, *lines), "--only", piece, "--target", "press")
    return pages(f"output/v/press/{piece}.pdf")


def ground(page):
    return max(page.shapes, key=lambda shape: shape.width).fill or (0, 0, 0, 0)


def test_each_side_of_a_pawn_has_a_small_dot_of_the_other(built):
    sides = pages(built / "masters/press/pawns.pdf")
    for face, other in zip(sides[::2] + sides[1::2], sides[1::2] + sides[::2], strict=True):
        (dot,) = [shape for shape in face.shapes if shape.round and shape.fill]
        assert dot.fill == ground(other) != ground(face)
        assert dot.width < 70 / 6
        assert abs(complex(*dot.centre) - complex(*face.trim.centre)) + dot.width / 2 <= 35 - 3


@pytest.mark.parametrize("name", SYMBOLS)
def test_the_dot_keeps_clear_of_the_symbol(name):
    loaded = job(variant("masters", f"colours: [{{name: red, symbol: {name}}}, blue]"))
    mark, dot = pawns(loaded.spec, loaded.resources, Medium((210, 297), 3, 300, 3)).items[0][0].shapes
    outline = shapely.MultiLineString([[*points, points[0]] for points in SYMBOLS[name]])
    centre = shapely.Point((dot.x - mark.x) / mark.scale, (dot.y - mark.y) / mark.scale)
    assert mark.scale * outline.distance(centre) - dot.shapes[0].radius > 4


def test_pegs_are_plain_and_of_thicker_board(built):
    black, white, *_ = pages(built / "masters/press/pegs.pdf")
    assert [shape.fill for page in (black, white) for shape in page.shapes if shape.fill] == [(0, 0, 0, 100)]
    for diameter, thickness, offers_pencil in ((20, 4, False), (6, 2, True)):
        loaded = job(variant("masters", f"pegs: {{diameter: {diameter}}}"))
        (pegs,) = (piece for piece in pieces(loaded.spec, loaded.resources) if piece.name == "pegs")
        assert (pegs.thickness, "pencil" in pegs.note) == (thickness, offers_pencil)


def test_the_board_has_no_words_but_the_title_the_key_and_the_imprint():
    (board,) = printed("board", "title: Q", "brand: {imprint: Z}", "languages: [en]")
    key = "rightcolourrightplace" + "rightcolourwrongplace" + "nomatchnopeg"
    assert Counter(letter for letter in board.text if letter.isalpha() or letter == "?") == Counter(f"QQZ????{key}")
    first = board.circles(72)[4]
    assert [value - board.trim.left for value in first.centre] == pytest.approx(RELEASED_FIRST_PLACE, abs=0.01)


@pytest.mark.parametrize("colour", ['"#fff3a0"', "[100, 55, 0, 0]", "[72, 0, 62, 0]", '"#ffffff"'])
def test_pawns_stand_out_from_the_rows_in_any_brand(colour):
    loaded = job(variant("masters", f"brand: {{colour: {colour}}}"))
    near = close_pairs(fogra39().lab([tones(loaded.spec, loaded.resources).mat, *SIX]), 15)
    assert [apart for apart, one, other in near if 0 in (one, other) and apart < 15] == []


def test_the_key_is_beside_the_code_in_every_language_and_on_the_score_sheet(built):
    """It is printed upside down, for the codemaker. PDFium reads it in the order of writing."""
    words = pypdfium2.PdfDocument(built / "masters/press/board.pdf")[0].get_textpage().get_text_range()
    assert [part for part in ("verkeerde plaats", "falscher Platz", "wrong place") if part not in words] == []
    assert "right colour, wrong place" in pages(built / "masters-small/press/score-sheet-en.pdf")[0].text


def test_small_words_keep_to_a_strict_shop():
    write("shop.yaml", "extends: generic\nleast_text: 8")
    (board,) = printed("board", "print: {shop: shop.yaml}", base="masters-small")
    assert min(letter.size for letter in board.letters) >= 7.99


@pytest.mark.parametrize(
    ("line", "is_wooden", "has_symbols"),
    [("rows: 10", False, True), ("wood: {}", True, True), ("own_table: yes", True, False)],
)
def test_the_picture_shows_the_readers_own_set(line, is_wooden, has_symbols):
    loaded = job(variant("masters", line))

    def leaves(shapes):
        return [leaf for shape in shapes for leaf in (leaves(shape.shapes) if isinstance(shape, Group) else [shape])]

    shapes = leaves(set_picture(loaded.spec, loaded.resources, 80).shapes)
    assert any(shape.fill == WOOD_FACE for shape in shapes) == is_wooden
    assert any(isinstance(shape, Line) and len(shape.points) > 4 for shape in shapes) == has_symbols


def test_a_wooden_tray_that_stands_beside_the_tabletop_is_pictured_there():
    def width_at_one_height(*lines):
        loaded = job(variant("masters", "wood: {thickness: 12}", *lines))
        tray = plan_wood(loaded.spec).tray
        return tray.on_table, 80 / set_picture(loaded.spec, loaded.resources, 80).height

    beside, on_table = (width_at_one_height(f"table: {{width: {cm} cm, height: {cm / 2.1} cm}}") for cm in (105, 130))
    assert (beside[0], on_table[0]) == (False, True)
    assert beside[1] > 1.05 * on_table[1]
