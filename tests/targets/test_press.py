"""The files for a shop, read back by PLAYA, Ghostscript, poppler and qpdf."""

import re
import subprocess
from collections import Counter
from itertools import takewhile
from pathlib import Path

import numpy as np
import pikepdf
import pytest
from PIL import Image

from reading import deck, label, pages
from support import SMALL, refused, run, tool, variant, write, xlgen
from xlgen import bundled


def size(mark):
    return pytest.approx((mark.width, mark.height), abs=0.01)


@pytest.mark.parametrize(
    ("file", "count", "trim", "bleed"),
    [
        ("shades/press/cards.pdf", 98, (63, 88), 3),
        ("shades/press/rules-de.pdf", 2, (210, 297), 3),
        ("shades/press/score-sheet-nl.pdf", 1, (210, 297), 3),
        ("masters/press/board.pdf", 1, (1200, 650), 5),
        ("masters/press/pawns.pdf", 88, (70, 70), 3),
        ("masters/press/pegs.pdf", 80, (20, 20), 3),
        ("masters-garden/press/board.pdf", 1, (3000, 1600), 5),
    ],
)
def test_pages_have_their_true_size(built, file, count, trim, bleed):
    with pikepdf.open(built / file) as pdf:
        assert len(pdf.pages) == count
    for page in pages(built / file, first=2):
        assert trim == size(page.trim)
        assert (trim[0] + 2 * bleed, trim[1] + 2 * bleed) == size(page.bleed)
        assert page.media.holds(page.bleed)
        assert page.bleed.holds(page.trim, bleed)


def test_each_circle_is_filled_with_its_own_numbers_and_nothing_else_differs(built):
    sides, cards = pages(built / "shades/press/cards.pdf"), deck(built / "shades/deck.csv")
    assert [page.shapes[0].fill for page in sides[::2]] == [label(page.letters) for page in sides[1::2]] == cards
    (look,) = {
        (page.shapes[0]._replace(fill=None), len(page.shapes + page.lines + page.letters)) for page in sides[::2]
    }
    assert (look[0].round, look[0].centre, look[1]) == (True, pytest.approx(sides[0].trim.centre, abs=0.01), 1)
    for page in sides[1::2]:
        values = takewhile(lambda letter: letter.text != "#", page.letters)  # the card's own number comes last
        assert min(letter.size for letter in values if letter.text.isdigit()) >= 20


def test_the_plates_carry_the_numbers_on_the_cards(built):
    file = built / "shades/press/cards.pdf"
    run("gs", "-q", "-sDEVICE=tiffsep", "-r20", "-sPageList=1,3,5,7,9,11", "-o", "p%d.tif", file)
    numbers = run("pdftotext", "-raw", "-l", 12, file, "-").split("\f")[1::2]
    assert len(numbers) == 6
    for number, side in enumerate(numbers, 1):
        plates = [np.asarray(Image.open(f"p{number}({ink}).tif")) for ink in ("Cyan", "Magenta", "Yellow", "Black")]
        tints = [100 - plate[len(plate) // 2, plate.shape[1] // 2] / 2.55 for plate in plates]
        assert tints == pytest.approx([int(value) for value in re.findall(r"(?<![#\d])\d+", side)], abs=0.5)


@pytest.mark.parametrize("name", ["shades", "masters"])
def test_every_pdf_is_sound_and_has_its_fonts(built, name):
    for file in sorted((built / name).rglob("*.pdf")):
        assert "No syntax or stream encoding errors" in run("qpdf", "--check", file)
        for font in run("pdffonts", file).splitlines()[2:]:
            assert font.split()[-5:-2] == ["yes", "yes", "yes"], (file, font)


@pytest.mark.parametrize("name", ["shades", "masters"])
def test_every_press_file_is_pdf_x_4_in_cmyk_with_black_text_in_k_alone(built, name):
    for file in sorted((built / name / "press").glob("*.pdf")):
        if file.stem.endswith(("-nl", "-de", "table-rules")):  # these are drawn as the English sheets are
            continue
        with pikepdf.open(file) as pdf:
            assert pdf.pdf_version == "1.6"
            assert pdf.open_metadata()["{http://www.npes.org/pdfx/ns/id/}GTS_PDFXVersion"] == "PDF/X-4"
            assert pdf.Root.OutputIntents[0].DestOutputProfile.read_bytes() == bundled.PROFILE.read_bytes()
        for page in pages(file, first=2):
            assert all(len(mark.fill) == 4 for mark in page.shapes + page.letters if mark.fill)
            assert all(letter.fill[:3] == (0, 0, 0) for letter in page.letters if letter.fill[3] > 60)


def test_a_card_shop_gets_its_standard_and_other_pieces_the_generic_one(quick_decks):
    spec = variant("shades", *SMALL, "languages: [en]", "pieces: [cards, box]")
    xlgen("build", spec, "--shop", "DriveThruCards", "--target", "press", "--only", "cards", "--only", "box")
    with pikepdf.open("output/v/upload/deck.pdf") as cards, pikepdf.open("output/v/press/box.pdf") as box:
        assert (cards.docinfo.GTS_PDFXVersion, cards.pdf_version) == ("PDF/X-1a:2003", "1.4")
        assert box.docinfo.GTS_PDFXVersion == "PDF/X-4"
    xlgen("build", spec, "--shop", "meinspiel", "--target", "press", "--only", "cards")
    assert run("pdffonts", "output/v/upload/fronts.pdf").splitlines()[2:] == []
    (page,) = pages("output/v/upload/fronts.pdf", first=1)
    assert all(page.trim.holds(mark, 4) for mark in page.shapes)


def test_a_preset_of_ones_own():
    write("shops/mine.yaml", "extends: generic\nbleed: 2 mm\nboard_bleed: 18\nmarks: yes\norder: face-first\n")
    specs = [variant(game, "print: {shop: shops/mine.yaml}", name=f"{game}.yaml") for game in ("shades", "masters")]
    xlgen("build", *specs, "--target", "press", "--only", "cards", "--only", "board")
    first, (board,) = pages("output/shades/press/cards.pdf", first=1)[0], pages("output/masters/press/board.pdf")
    assert sum(label(first.letters)) == 100
    assert (size(first.bleed), size(board.bleed)) == ((67, 92), (1236, 686))
    assert len(first.lines) == 8
    assert not any(first.bleed.holds(line._replace(right=line.left, bottom=line.top)) for line in first.lines)
    write("shops/mine.yaml", "extends: generic\nblead: 2 mm\n")
    refused(specs[0], 2, "did you mean bleed?", file="shops/mine.yaml")


def test_the_artwork_suits_itself_to_a_strict_shop_and_the_cards_stay(built):
    write("strict.yaml", "extends: generic\nink_limit: 200\nleast_line: 1 pt\n")
    pieces = [word for piece in ("cards", "box", "board") for word in ("--only", piece)]
    xlgen("build", "shades", "masters", "--shop", "strict.yaml", "--target", "press", *pieces)
    assert max(sum(shape.fill or ()) for shape in pages("output/masters/press/board.pdf")[0].shapes) < 200.1
    circles = [page.shapes[0].fill for page in pages("output/shades/press/cards.pdf", first=10)[::2]]
    assert circles == deck(built / "shades/deck.csv")[:5]
    write("strict.yaml", "extends: generic\nleast_text: 9 pt\nmakes: [rules]")
    refused(variant("masters", "print: {shop: strict.yaml}"), 2, "rules has text of 8.0 pt", "lower its least_text")


@pytest.mark.parametrize("folder", ["shades/home", "masters-brand/press", "masters-wood/wood"])
def test_poppler_reads_every_file_without_complaint(built, folder):
    files = list((built / folder).glob("*.pdf"))
    assert files
    for file in files:
        assert subprocess.run([tool("pdftotext"), "-l", "2", file, "-"], capture_output=True, check=True).stderr == b""


def test_the_pawns_are_all_pairs_and_the_pegs_black_and_blank(built):
    faces = pages(built / "masters/press/pawns.pdf")
    grounds = [next((shape.fill for shape in page.shapes if shape.width > 71), "white") for page in faces]
    pawns = Counter(map(frozenset, zip(grounds[::2], grounds[1::2], strict=True)))
    assert (len(pawns), set(pawns.values()), set(map(len, pawns))) == (15, {2, 3}, {2})
    symbols = [tuple(shape[:4] for shape in page.shapes if 20 < shape.width < 60) for page in faces]
    assert len(set(symbols)) == len(set(zip(grounds, symbols, strict=True))) == 6
    pegs = pages(built / "masters/press/pegs.pdf")
    assert [(0, 0, 0, 100) in {shape.fill for shape in page.shapes} for page in pegs] == [True, False] * 40


def test_the_box_grows_with_the_deck_and_its_rule_cards(built):
    xlgen("build", variant("shades", "card: {thickness: 0.42 mm}"), "--only", "box", "--target", "press")
    thin, thick = (pages(folder / "press/box.pdf")[0].trim for folder in (built / "shades", Path("output/v")))
    assert thick.width - thin.width == pytest.approx(2 * (49 + 6) * 0.1, abs=0.01)


@pytest.mark.parametrize(
    ("file", "spots"),
    [
        ("shades/press/box.pdf", {"CutContour", "Crease"}),
        ("masters/press/pawns.pdf", {"CutContour"}),
        ("masters/press/screen-die.pdf", {"CutContour", "Crease"}),
        ("masters/press/screen.pdf", set()),
    ],
)
def test_die_lines_have_plates_of_their_own(built, file, spots):
    run("gs", "-q", "-sDEVICE=tiffsep", "-r40", "-dLastPage=1", "-o", "p.tif", built / file)
    plates = {path.stem[2:-1]: np.asarray(Image.open(path)) for path in Path().glob("p(*")}
    assert {name for name, plate in plates.items() if plate.min() < 255} - {
        "Cyan",
        "Magenta",
        "Yellow",
        "Black",
    } == spots


def test_the_ink_chart_shows_no_card():
    write("cards.csv", "c,m,y,k\n" + "".join(f"{c},{100 - c},0,0\n" for c in (25, 50, 75, 90, 10, 20, 30, 40)))
    lines = [
        "players: {max: 2}",
        "penalty_limits: {2: 0}",
        "deck: {cards: 8, file: cards.csv, values: {min: 0, max: 100}}",
    ]
    xlgen("build", variant("shades", *lines), "--only", "ink-chart", "--target", "press")
    (chart,) = pages("output/v/press/ink-chart.pdf")
    swatches = {shape.fill for shape in chart.shapes if shape.round and shape.width > 5}
    assert len(swatches) > 12
    assert not swatches & set(deck("output/v/deck.csv"))
