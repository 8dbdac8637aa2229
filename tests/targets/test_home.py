"""The files for a home printer: what goes wrong with other card tools must not go wrong here."""

import re
from itertools import pairwise, product
from pathlib import Path

import numpy as np
import pikepdf
import pypdfium2
import pytest

from reading import MM, Mark, deck, label, pages, text
from support import job, refused, variant, xlgen
from xlgen.draw.art import Art, Face
from xlgen.draw.piece import Kind, Piece
from xlgen.draw.shapes import Circle, Group, Line
from xlgen.formats.pdf import for_screen
from xlgen.targets.home.tiles import tile

PAPERS = {"a4": (210, 297), "letter": (215.9, 279.4), "a3": (297, 420)}
LAYOUTS = list(product(PAPERS, ["long", "short", "fold"]))


def home(game, piece, *lines):
    xlgen("build", variant(game, *lines), "--target", "home", "--only", piece, "--lang", "en")
    return next(Path("output/v/home").glob(f"{piece}*.pdf"))


def behind(page, point, duplex):
    """The point on the other side of the paper."""
    x, y = point
    return (x, page.media.height - y) if duplex == "short" else (page.media.width - x, y)


def sheets(file, duplex):
    sides = pages(file)
    return list(zip(sides, sides, strict=True) if duplex == "fold" else zip(sides[::2], sides[1::2], strict=True))


def render(file, per_mm):
    with pypdfium2.PdfDocument(file) as pdf:
        return [np.asarray(page.render(per_mm / MM).to_pil().convert("RGB"), int) for page in pdf]


def assert_keeps_off_the_edge(file, paper):
    for page, picture in zip(pages(file), render(file, 4), strict=True):
        assert sorted([page.media.width, page.media.height]) == pytest.approx(PAPERS[paper], abs=0.01)
        picture[19:-20, 19:-20] = 255
        assert picture.min() == 255


@pytest.mark.parametrize(("paper", "duplex"), LAYOUTS)
def test_each_card_has_its_own_numbers_behind_it(paper, duplex):
    file, found = home("shades", "cards", f"print: {{paper: {paper}, duplex: {duplex}, home_colour: cmyk}}"), []
    for front, back in sheets(file, duplex):
        crosses = [line.centre for line in back.lines if max(line.width, line.height) < 2.5]
        for circle in front.circles(50):
            x, y = behind(front, circle.centre, duplex)
            (small,) = [shape for shape in back.shapes if shape.fill == circle.fill and shape.width < 49]
            across, down = (31.5, 44) if abs(small.centre[0] - x) < 0.1 else (44, 31.5)
            assert min(abs(small.centre[0] - x), abs(small.centre[1] - y)) < 0.1
            card = Mark(x - across, y - down, x + across, y + down)
            assert label([letter for letter in back.letters if card.holds(letter)]) == circle.fill
            # A cross at each corner stays on the strip, whichever cut comes first.
            for corner in product((card.left, card.right), (card.top, card.bottom)):
                assert any(point == pytest.approx(corner, abs=0.1) for point in crosses)
            found.append(circle.fill)
    assert found == deck("output/v/deck.csv")
    assert_keeps_off_the_edge(file, paper)


@pytest.mark.parametrize(("paper", "duplex"), LAYOUTS)
def test_each_pawn_has_another_colour_behind_it(paper, duplex):
    colours = "colours: [red, yellow, green, blue, orange, black]"
    file, count = home("masters", "pawns", colours, f"print: {{paper: {paper}, duplex: {duplex}}}"), 0
    for front, back in sheets(file, duplex):
        for ring in front.circles(70):
            (top,) = [disc for disc in front.circles(73) if disc.centre == pytest.approx(ring.centre, abs=0.1)]
            spot = pytest.approx(behind(front, ring.centre, duplex), abs=0.1)
            (underside,) = [disc for disc in back.circles(73) if disc.centre == spot]
            assert top.fill != underside.fill
            count += 1
    assert count == 44
    assert_keeps_off_the_edge(file, paper)


def test_all_pegs_are_there(built):
    assert sum(len(page.circles(20)) for page in pages(built / "masters/home/pegs.pdf")) == 40


def test_the_offset_moves_the_backs_alone(built):
    plain = pages(built / "shades/home/cards.pdf")
    moved = pages(home("shades", "cards", "print: {offset: {x: 1.5 mm, y: 0.5 mm}}"))
    assert moved[::2] == plain[::2]
    for before, after in zip(plain[1::2], moved[1::2], strict=True):
        shifts = np.array([letter.centre for letter in after.letters]) - [letter.centre for letter in before.letters]
        assert np.abs(shifts - (1.5, -0.5)).max() < 0.01


def test_the_calibration_sheet_reads_as_the_offset_to_enter(built):
    front, back = pages(built / "shades/home/calibration.pdf")
    assert {(150, 0), (0, 70)} <= {(round(line.width, 2), round(line.height, 2)) for line in front.lines}
    (cross,) = front.circles(12)
    x, y = behind(front, cross.centre, "long")
    # Backs that print 5 mm too far left and too low show the cross 5 mm to the right and up: there it must say +5.
    fives = [five for plus, five in pairwise(back.letters) if plus.text + five.text == "+5"]
    assert any(five.left == pytest.approx(x + 5, abs=0.3) for five in fives)
    assert any(five.centre[1] == pytest.approx(y - 5, abs=0.5) for five in fives)


@pytest.mark.parametrize(
    ("lines", "count"),
    [
        ("deck: {cards: 18, values: {min: 0, max: 99}}", 4),
        ("deck: {cards: 12, values: {min: 0, max: 99}}\ncard: {width: 100, height: 143.5}", 6),
    ],
)
def test_full_sheets_are_followed_by_no_blank_one(quick_decks, lines, count):
    assert len(pages(home("shades", "cards", "players: {max: 2}", "penalty_limits: {2: 1}", lines))) == count


def test_home_files_carry_the_look_of_each_tint(built):
    circles = [circle for page in pages(built / "shades/home/cards.pdf")[::2] for circle in page.circles(50)]
    for (cyan, magenta, yellow, _), circle in zip(deck(built / "shades/deck.csv"), circles, strict=True):
        red, green, blue = circle.fill
        assert (red < green or cyan < magenta + 15) and (blue < red or yellow < cyan + 15)


def windows(file):
    """What each tile shows, with its overlap."""
    with pikepdf.open(file) as pdf:
        clips = [re.search(rb"(\S+) (\S+) re W n", page.Contents.read_bytes()).groups() for page in pdf.pages[1:]]
    return [Mark(8, 8, 8 + float(width) / MM, 8 + float(height) / MM) for width, height in clips]


@pytest.mark.parametrize(("paper", "most", "height"), [("a4", 20, 629), ("a3", 12, 650)])
def test_the_tiles_make_the_whole_board(paper, most, height):
    file = home("masters", "board", f"print: {{paper: {paper}}}")
    sides, whole, reach = pages(file), set(), {}
    assert len(sides) - 1 <= most
    assert f"1200 × {height} mm" in sides[0].text
    for number, (page, window) in enumerate(zip(sides[1:], windows(file), strict=True), 1):
        row, column = map(int, re.search(rf"board {number} of \d+: row (\d+), column (\d+)", page.text).groups())
        places = page.circles(72)
        if number == 1:
            origin = places[0].centre
        left, top = origin[0] - places[0].centre[0], origin[1] - places[0].centre[1]
        reach[row, column] = Mark(left, top, left + window.width, top + window.height)
        whole |= {index for index, place in enumerate(places) if window.holds(place)}
    assert len(whole) == 44
    assert (reach[max(reach)].right, reach[max(reach)].bottom) == pytest.approx((1200, height), abs=0.5)
    assert set(reach) == set(product(range(1, max(reach)[0] + 1), range(1, max(reach)[1] + 1)))
    for (row, column), area in reach.items():
        assert column == 1 or reach[row, column - 1].right - area.left == pytest.approx(10, abs=0.01)
        assert row == 1 or reach[row - 1, column].bottom - area.top == pytest.approx(10, abs=0.01)
    assert sides[0].text.endswith(" ".join(map(str, range(1, len(sides)))))
    assert_keeps_off_the_edge(file, paper)


def test_an_edge_with_ink_on_it_is_never_left_off():
    settings = job(variant("masters")).settings
    piece = Piece("board", Kind.FLAT, None, "card", "none")

    def sheet_count(reach):
        dots = tuple(Circle(x, 100, 1, (0, 0, 0, 100)) for x in (10, reach))
        return len(tile(piece, Art(560, 180, ((Face(dots),),)), settings)) - 1

    assert (sheet_count(540), sheet_count(558)) == (2, 3)


def test_the_travel_table_takes_one_sheet_at_true_scale(built):
    (page,) = pages(built / "masters-travel/home/board.pdf")
    assert len(page.circles(16.2)) == 44


@pytest.mark.parametrize(("game", "paper"), list(product(["shades", "masters"], PAPERS)))
def test_every_other_file_fits_the_paper_and_asks_not_to_be_scaled(game, paper):
    xlgen("build", game, "--target", "home", "--paper", paper, "--lang", "de")
    for file in Path("output", game, "home").iterdir():
        with pikepdf.open(file) as pdf:
            assert pdf.Root.ViewerPreferences.PrintScaling == "/None"
        if file.stem not in ("cards", "pawns", "board"):
            assert_keeps_off_the_edge(file, paper)
    assert "calibration.pdf" in text(f"output/{game}/home/job-ticket.pdf")


def test_a_piece_that_cannot_fit_gets_both_sizes():
    spec = variant("shades", "card: {width: 210 mm, height: 250 mm}")
    refused(spec, 2, "210 × 250 mm", "200 × 287 mm")
    xlgen("check", spec, "--paper", "a3")


def test_a_printer_that_cannot_turn_the_paper():
    spec = variant("masters", "print: {duplex: manual}")
    xlgen("build", spec, "--target", "home", "--only", "calibration", "--only", "table-rules", "--only", "job-ticket")
    test = pages("output/v/home/calibration.pdf")
    assert [page.text[:7].strip(": T") for page in test] == ["Front A", "Front B", "Back A", "Back B"]
    assert "reverse order" in test[1].text
    (cross,), (target,) = test[0].circles(12), test[2].circles(12)
    assert target.centre == pytest.approx(behind(test[0], cross.centre, "long"), abs=0.01)
    by_hand = [page.text for page in pages("output/v/home/table-rules.pdf")]
    first, second, third = (page.text for page in pages(home("masters", "table-rules")))
    assert by_hand == [first, third, second, ""]


def test_the_calibration_sheet_tests_for_show_through_however_it_is_turned():
    (page,) = pages(home("shades", "calibration", "print: {duplex: fold}"))
    assert "blank piece of your card" in page.text
    assert sum(letter.size >= 20 and letter.text.isdigit() for letter in page.letters) == 6


@pytest.mark.parametrize("game", ["shades", "masters"])
def test_every_file_keeps_inside_a_wide_margin(game):
    spec = variant(game, "languages: [en]", "print: {paper: letter, margin: 17 mm, gap: 3 mm, duplex: manual}")
    xlgen("build", spec, "--target", "home")
    for file in Path("output/v/home").iterdir():
        for picture in render(file, 1):
            picture[16:-17, 16:-17] = 255
            assert picture.min() == 255, file.name


def test_a_second_face_gets_only_the_sheets_that_show_something():
    settings = job(variant("masters")).settings
    inside = Face((Group((Circle(0, 0, 20, (0, 0, 0, 100)),), 950, 60),))
    art = Art(1000, 250, ((Face((), (100, 0, 0, 0)), inside),), folds=(Line(((100, 0), (100, 250))),))
    piece = Piece("screen", Kind.FLAT, lambda medium: art, "card", "none")
    tiles = tile(piece, art, settings)
    Path("tiles.pdf").write_bytes(for_screen(tiles, settings.profile))
    *outside, inner_map, inner = pages("tiles.pdf")
    assert len(outside) == 1 + 6
    assert "Map of the screen's back" in inner_map.text
    (dot,) = inner.circles(40)
    assert inner.media.holds(dot, 5)
    (fold,) = [line for line in inner.lines if line.height == pytest.approx(250, abs=0.01)]
    assert dot.centre[0] - fold.left == pytest.approx(50, abs=0.01)  # turned over, the fold lies at 900


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_no_seam_crosses_the_title_of_the_board(paper):
    file = home("masters", "board", "title: QWXZJ-XWQ", f"print: {{paper: {paper}}}")
    shown = []
    with pypdfium2.PdfDocument(file) as pdf:
        for page, window in zip(list(pdf)[1:], windows(file), strict=True):
            top, bottom = (page.get_height() - y * MM for y in (window.top, window.bottom - 10))
            letters = page.get_textpage().get_text_bounded(window.left * MM, bottom, (window.right - 10) * MM, top)
            shown.append(sum(letter in "QWXZJ" for letter in letters))
    assert set(shown) == {0, 8}
