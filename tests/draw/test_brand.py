"""One colour gives a legible palette, and a brand reaches the pieces that it should."""

import itertools
import re
from pathlib import Path

import pytest

from reading import pages, text
from support import SPECS, problems, refused, run, snapshot, variant, write, xlgen
from xlgen import bundled
from xlgen.colour.profile import fogra39
from xlgen.colour.separate import inks_of
from xlgen.draw.brand import branded, contrast
from xlgen.draw.fonts import source_sans
from xlgen.draw.shapes import BLACK, PAPER
from xlgen.draw.theme import Theme
from xlgen.draw.typesetter import Typesetter

LOGO = SPECS / "examples" / "heron.svg"
BRAND = f"brand: {{colour: [10, 100, 90, 40], logo: '{LOGO}', imprint: 'Heron Games, example.org'}}"


def test_text_is_legible_in_every_colour():
    family = Theme(Typesetter(*source_sans()))
    profile = fogra39()
    colours = [inks_of(f"#{bytes(rgb).hex()}", profile) for rgb in itertools.product(range(0, 256, 85), repeat=3)]
    for colour in [*colours, (100, 100, 100, 100), (60, 40, 40, 100)]:
        theme = branded(family, profile, colour=colour, accent=None)
        assert theme.ground == colour
        large = [(theme.on_ground, theme.ground), (theme.on_ground, theme.band), (theme.on_accent, theme.accent)]
        small = [(theme.dark, PAPER), (theme.dark, theme.pale), (BLACK, theme.soft)]
        assert min(contrast(*pair, profile) for pair in large) >= 3, colour
        assert min(contrast(*pair, profile) for pair in small) >= 4.5, colour
        assert theme.dark[3] < 85 or not any(theme.dark[:3]), colour


def test_hex_is_converted_as_little_cms_does():
    printed = run("transicc", "-i*sRGB", f"-o{bundled.PROFILE}", "-t1", "-b", "-n", input="11 93 59\n")
    expected = [float(number) for number in re.findall(r"[\d.]+", printed)[-4:]]
    assert inks_of("#0b5d3b", fogra39()) == pytest.approx(expected, abs=1.5)
    assert [inks_of(grey, fogra39()) for grey in ("#ffffff", "#000000")] == [PAPER, BLACK]


@pytest.mark.parametrize(
    ("game", "pieces", "imprinted"),
    [
        ("shades", ["rules-en", "score-sheet-en", "box"], ["rules-en", "box"]),
        ("masters", ["rules-en", "score-sheet-en", "board", "screen"], ["rules-en"]),
    ],
)
def test_colour_logo_and_imprint_are_on_their_pieces(game, pieces, imprinted):
    only = [f"--only={piece.removesuffix('-en')}" for piece in pieces]
    xlgen("build", variant(game, "languages: [en]", BRAND), "--target", "press", *only)
    for piece in pieces:
        fills = {shape.fill for page in pages(f"output/v/press/{piece}.pdf") for shape in page.shapes}
        assert (10, 100, 90, 40) in fills, piece
        assert " cmyk " in run("pdfimages", "-list", f"output/v/press/{piece}.pdf"), piece
        assert Theme.ground not in fills, piece
    for piece in imprinted:
        assert "Heron Games, example.org" in text(f"output/v/press/{piece}.pdf")


def test_a_white_brand_keeps_its_masthead_and_a_yellow_one_gets_a_cool_accent():
    family = Theme(Typesetter(*source_sans()))
    assert branded(family, fogra39(), colour=PAPER, accent=None).banner != PAPER
    assert branded(family, fogra39(), colour=inks_of("#fff3a0", fogra39()), accent=None).accent != family.accent


def test_a_brand_leaves_the_cards_alone():
    plain = variant("shades", name="plain.yaml")
    xlgen("build", plain, variant("shades", BRAND), "--only", "cards", "--target", "press")
    assert snapshot("output/v/press")["cards.pdf"] == snapshot("output/plain/press")["cards.pdf"]


@pytest.mark.parametrize("shop", ["generic", "drivethrucards"])  # PDF/X-4, and X-1a with the lowest ink limit
def test_the_heaviest_colour_passes_preflight(shop):
    write("all.yaml", f"extends: {shop}\nmakes: null\n")
    brand = f"brand: {{colour: [100, 100, 100, 100], accent: [90, 90, 90, 90], logo: '{LOGO}'}}"
    spec = variant("shades", "languages: [en]", brand)
    xlgen("build", spec, "--shop", "all.yaml", "--target", "press", "--only", "rules", "--only", "box")
    (box,), (rules,) = (list(Path("output/v").glob(f"*/{name}.pdf")) for name in ("box", "rules-en"))
    xlgen("preflight", "--shop", "all.yaml", box, rules)


@pytest.mark.parametrize("colour", ["green", "'#12345'", "[1, 2, 3]", "[0, 0, 0, 101]"])
def test_a_bad_colour_is_named(colour):
    refused(variant("shades", f"brand: {{colour: {colour}}}"), 2, "brand.colour")


def test_a_logo_that_no_piece_shows_gets_a_warning():
    (warning,) = problems(variant("shades", BRAND, "pieces: [cards]"), severity="warning")
    assert (warning["line"], "none of your pieces shows the logo" in warning["message"]) == (3, True)
    assert problems(variant("shades", BRAND, "pieces: [cards, ink-chart]"), severity="warning") == []


def test_a_language_without_an_imprint_gets_a_warning():
    found = problems(variant("masters", "brand: {imprint: {en: Us, nl: Wij}}"), severity="warning")
    assert [(problem["line"], "language de" in problem["message"]) for problem in found] == [(2, True)]
