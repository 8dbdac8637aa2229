"""The files for a home printer: what goes wrong with other card tools must not go wrong here."""

import re
from itertools import combinations, pairwise, product
from pathlib import Path

import numpy as np
import pikepdf
import pypdfium2
import pytest

from reading import MM, Mark, deck, label, pages
from support import SMALL, SPECS, job, refused, run, variant, xlgen
from xlgen.draw.shapes import Picture, Text
from xlgen.draw.walk import walk
from xlgen.targets.home.tiles import _Tiler

A5 = "{width: 21 cm, height: 148}"
PAPERS = {"a4": (210, 297), "letter": (215.9, 279.4), "tabloid": (279.4, 431.8), "a3": (297, 420), A5: (148, 210)}
LAYOUTS = [("a4", "fold"), ("tabloid", "short")]  # test_imposition.py has all the others


def home(game, piece, *lines):
    xlgen("build", variant(game, *lines), "--target", "home", "--only", piece, "--lang", "en")
    return next(Path("output/v/home").glob(f"{piece}*.pdf"))


def build_all(game, *lines):
    xlgen("build", variant(game, *(SMALL if game == "shades" else ()), *lines), "--target", "home")


def behind(page, point, duplex):
    """The point on the other side of the paper."""
    x, y = point
    return (x, page.media.height - y) if duplex == "short" else (page.media.width - x, y)


def sheets(file, duplex):
    sides = pages(file)
    return list(zip(sides, sides, strict=True) if duplex == "fold" else zip(sides[::2], sides[1::2], strict=True))


def render(file, per_mm):
    with pypdfium2.PdfDocument(file) as pdf:
        return [np.asarray(page.render(per_mm / MM).to_pil().convert("RGB"), np.int16) for page in pdf]


def assert_keeps_off_the_edge(file, paper):
    for picture in render(file, 2):
        assert sorted(picture.shape[:2]) == pytest.approx([2 * side for side in PAPERS[paper]], abs=1.1)
        picture[9:-10, 9:-10] = 255
        assert picture.min() == 255


@pytest.mark.parametrize(("paper", "duplex"), LAYOUTS)
def test_each_card_has_its_own_numbers_behind_it(quick_decks, paper, duplex):
    file = home("shades", "cards", *SMALL, f"print: {{paper: {paper}, duplex: {duplex}, home_colour: cmyk}}")
    found = []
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


def square_at(page, centre):
    squares = [shape for shape in page.shapes if shape.fill and shape.width == pytest.approx(70, abs=0.01)]
    (square,) = [shape for shape in squares if shape.centre == pytest.approx(centre, abs=0.1)]
    return square


@pytest.mark.parametrize(("paper", "duplex"), LAYOUTS)
def test_each_pawn_has_another_colour_behind_it(paper, duplex):
    colours = "colours: [red, yellow, green, blue, orange, black]"
    file, count = home("masters", "pawns", colours, f"print: {{paper: {paper}, duplex: {duplex}}}"), 0
    for front, back in sheets(file, duplex):
        for ring in front.circles(70):
            top = square_at(front, ring.centre)
            underside = square_at(back, behind(front, ring.centre, duplex))
            assert top.fill != underside.fill
            count += 1
    assert count == 44
    assert_keeps_off_the_edge(file, paper)


def test_pegs_are_strips_that_fold_into_four_layers_and_share_their_cuts(built):
    (page,) = pages(built / "masters/home/pegs.pdf")
    strips = [shape for shape in page.shapes if not shape.fill and round(shape.height) == 70]
    blacks = [shape for shape in page.shapes if shape.fill == (0,)]
    assert len(strips) == len(blacks) == 40
    assert (len({round(strip.left, 1) for strip in strips}), len({round(strip.top, 1) for strip in strips})) == (10, 4)
    for strip in strips:
        folds = [line.top - strip.top for line in page.lines if strip.holds(line) and line.width > 19]
        assert folds == pytest.approx([15, 35, 55], abs=0.01)
    assert "cut the sheet into bands" in pages(built / "masters-small/home/pegs.pdf")[0].text


@pytest.mark.parametrize(
    ("spec", "paper", "most"), [("masters", "a4", 26), ("masters-small", "a4", 7), ("masters-small", "letter", 7)]
)
def test_a_set_takes_few_sheets(spec, paper, most):
    xlgen("build", spec, "--target", "home", "--lang", "en", "--paper", paper)
    sheets = 0
    for file in Path("output", spec, "home").iterdir():
        with pikepdf.open(file) as pdf:
            sides = 1 if pdf.Root.ViewerPreferences.Duplex == "/Simplex" else 2
            sheets += 0 if file.stem in ("calibration", "job-ticket") else len(pdf.pages) // sides
    assert sheets <= most


@pytest.mark.parametrize(
    "spec", ["masters", "editions/masters-small", "examples/masters-brand", "examples/masters-garden"]
)
@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_no_seam_crosses_a_word_or_an_icon(monkeypatch, spec, paper):
    chosen = []
    sheets_of = _Tiler._sheets
    monkeypatch.setattr(
        _Tiler, "_sheets", lambda tiler, tiling: chosen.append((tiler, tiling)) or sheets_of(tiler, tiling)
    )
    xlgen("check", SPECS / f"{spec}.yaml", "--target", "home", "--paper", paper)
    assert chosen
    for tiler, tiling in {tiler.name: (tiler, tiling) for tiler, tiling in chosen}.values():
        words = [placed.box for placed in walk(tiler.face.shapes) if isinstance(placed.shape, Text | Picture)]
        for box in [*words, *tiler.art.whole]:
            assert sum(box.overlaps(tile, by=0.01) for tile in tiling.tiles) == 1, (tiler.name, box)


def test_the_calibration_sheet_reads_as_the_offset_to_enter(built):
    front, back = pages(built / "shades/home/calibration.pdf")
    assert {(150, 0), (0, 70)} <= {(round(line.width, 2), round(line.height, 2)) for line in front.lines}
    (cross,) = front.circles(12)
    x, y = behind(front, cross.centre, "long")
    # Backs that print 5 mm too far left and too low show the cross 5 mm to the right and up: there it must say +5.
    fives = [five for plus, five in pairwise(back.letters) if plus.text + five.text == "+5"]
    assert any(five.left == pytest.approx(x + 5, abs=0.3) for five in fives)
    assert any(five.centre[1] == pytest.approx(y - 5, abs=0.5) for five in fives)
    # The example's cross lies where its caption says, on scales of three quarters the size.
    target, sample = back.circles(9)
    assert np.subtract(sample.centre, target.centre) / 0.75 == pytest.approx((3, 2), abs=0.02)
    assert "{x: 3 mm, y: -2 mm}" in back.text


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


def tiles(file):
    """Each tile by its number: its page, what it shows with its overlap, and where the board's places lie for it."""
    found = {}
    with pikepdf.open(file) as pdf:
        for index, page in enumerate(pages(file)[1:], 1):
            numbers = re.findall(r"board (\d+) of", page.text)
            clips = re.findall(rb"(\S+) (\S+) re W n", pdf.pages[index].Contents.read_bytes())
            places = page.circles(72)
            for half, (number, (width, height)) in enumerate(zip(numbers, clips, strict=True)):
                is_wide = page.media.width > page.media.height
                left = 8 + half * is_wide * (page.media.width / 2 - 5)
                top = 8 + half * (not is_wide) * (page.media.height / 2 - 5)
                window = Mark(left, top, left + float(width) / MM, top + float(height) / MM)
                found[int(number)] = index, window, places[half * len(places) // len(numbers) :][:44]
    return found


@pytest.mark.parametrize(("paper", "most"), [("a4", 14), ("a3", 8)])
def test_the_tiles_make_the_whole_board(paper, most):
    file = home("masters", "board", f"print: {{paper: {paper}}}")
    sides, found, whole, areas = pages(file), tiles(file), set(), []
    assert len(sides) - 1 <= most
    size = tuple(map(float, re.search(r"([\d.]+) × ([\d.]+) mm", sides[0].text).groups()))
    assert sides[0].text.endswith(" ".join(map(str, range(1, len(found) + 1))))
    origin = found[1][2][0].centre
    for number in range(1, len(found) + 1):
        _, window, places = found[number]
        left, top = np.add(origin, window[:2]) - places[0].centre - 8
        areas.append(Mark(left, top, left + window.width, top + window.height))
        whole |= {index for index, place in enumerate(places) if window.holds(place)}
    assert len(whole) == 44 or paper == "a3"  # there, a few cut places save a whole row of sheets
    assert (areas[-1].right, areas[-1].bottom) == pytest.approx(size, abs=0.5)
    columns = sum(area.top < 0.01 for area in areas)
    for index, area in enumerate(areas):
        assert index % columns == 0 or areas[index - 1].right - area.left == pytest.approx(10, abs=0.01)
        assert index < columns or areas[index - columns].bottom - area.top == pytest.approx(10, abs=0.01)
    assert not any(a[0] == b[0] and a[1].overlaps(b[1], -5) for a, b in combinations(found.values(), 2))
    assert_keeps_off_the_edge(file, paper)


@pytest.mark.parametrize(("game", "paper"), [("shades", A5), ("masters", "tabloid")])
def test_every_other_file_fits_the_paper_and_tells_the_printer_what_to_do(quick_decks, game, paper):
    build_all(game, "languages: [de]", f"print: {{paper: {paper}, duplex: short}}")
    two_sided = {"calibration", "cards", "rule-cards-de", "pawns", "rules-de"}
    for file in Path("output/v/home").iterdir():
        with pikepdf.open(file) as pdf:
            assert pdf.Root.ViewerPreferences.PrintScaling == "/None"
            assert pdf.Root.ViewerPreferences.Duplex == (
                "/DuplexFlipShortEdge" if file.stem in two_sided else "/Simplex"
            )
        if file.stem not in ("cards", "pawns", "board"):
            assert_keeps_off_the_edge(file, paper)
    assert job("output/v/spec.yaml").settings.print.paper_size == PAPERS[paper]


@pytest.mark.parametrize(
    ("paper", "words"),
    [
        ("tabliod", "did you mean tabloid?"),
        ("{width: 330 mm}", "give a width and a height"),
        ("{width: 10 cm, height: 15 cm}", "at least A5"),
        ("{width: 33, height: 48}", "did you mean 33 cm?"),
    ],
)
def test_paper_that_cannot_be_used(paper, words):
    refused(variant("shades", f"print: {{paper: {paper}}}"), 2, words)


def test_the_rule_cards_of_all_languages_share_a_sheet(built):
    together = pages(built / "shades/home/rule-cards.pdf")
    apart = [pages(built / f"shades/press/rule-cards-{language}.pdf") for language in ("nl", "de", "en")]
    faces = [face for file in apart for face in file]
    assert [page.text for page in together] == [" ".join(face.text for face in faces[side::2]) for side in (0, 1)]


def test_a_piece_that_cannot_fit_gets_both_sizes():
    spec = variant("shades", "card: {width: 210 mm, height: 250 mm}")
    refused(spec, 2, "210 × 250 mm", "200 × 287 mm")
    xlgen("check", spec, "--paper", "a3")


def test_a_printer_that_cannot_turn_the_paper():
    spec = variant("masters", "print: {duplex: manual}")
    xlgen("build", spec, "--target", "home", "--only", "calibration", "--only", "table-rules")
    test = pages("output/v/home/calibration.pdf")
    assert [page.text[:7].strip(": T") for page in test] == ["Front A", "Front B", "Back A", "Back B"]
    assert "reverse order" in test[1].text
    (cross,), (target,) = test[0].circles(12), test[2].circles(12)
    assert target.centre == pytest.approx(behind(test[0], cross.centre, "long"), abs=0.01)
    by_hand = run("pdftotext", "output/v/home/table-rules.pdf", "-").split("\f")[:-1]
    first, second, third, blank, _ = run("pdftotext", home("masters", "table-rules"), "-").split("\f")
    assert by_hand == [first, third, second, blank]
    assert blank == ""  # so that the next copy starts on a new sheet


def test_the_calibration_sheet_tests_for_show_through_however_it_is_turned():
    (page,) = pages(home("shades", "calibration", "print: {duplex: fold}"))
    assert "blank piece of your card" in page.text
    assert sum(letter.size >= 20 and letter.text.isdigit() for letter in page.letters) == 6
    assert "blank piece" not in pages(home("masters", "calibration"))[0].text


@pytest.mark.parametrize("game", ["shades", "masters"])
def test_every_file_keeps_inside_a_wide_margin(quick_decks, game):
    build_all(game, "languages: [en]", "print: {paper: letter, margin: 17 mm, gap: 3 mm, duplex: manual}")
    for file in Path("output/v/home").iterdir():
        for picture in render(file, 1):
            picture[16:-17, 16:-17] = 255
            assert picture.min() == 255, file.name
