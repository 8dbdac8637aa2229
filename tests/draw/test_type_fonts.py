"""Font files of every kind, and type in the finished PDF."""

import base64
import io
import random
import re
import subprocess
import sys
from pathlib import Path

import numpy as np
import pdfplumber
import pytest
from fontTools.ttLib import TTFont
from PIL import Image

from fonts import HEIGHT, bars, collection, installed, plain_pdf, saved, set_in, variable
from support import problems, process, refused, run, variant, write, xlgen
from xlgen.draw.art import Page
from xlgen.draw.fonts import load_font, source_sans
from xlgen.draw.outlines import outlines, placed_glyphs
from xlgen.draw.shapes import PT, box_around
from xlgen.draw.style import Style
from xlgen.draw.typesetter import Typesetter
from xlgen.formats.html import font_rules
from xlgen.model.problems import Refusal

BUILT_IN = Typesetter(*source_sans())
KINDS = {
    "variable": lambda: variable(),
    "variable-otf": lambda: variable(postscript=True),
    "collection": lambda: collection(bars(100), bars(700), bars(400), bars(700, family="Other")),
    "collection-otf": lambda: collection(bars(700, postscript=True), bars(400, postscript=True)),
}


def ink(pdf, dpi=72):
    run("pdftoppm", "-gray", "-r", dpi, "-singlefile", pdf, "page")
    return np.asarray(Image.open("page.pgm")) < 128


def fonts_in(pdf):
    return {row.split()[0].partition("+")[2] for row in run("pdffonts", pdf).splitlines()[2:]}


def font_in(css):
    return TTFont(io.BytesIO(base64.b64decode(re.search("base64,([^)]*)", css)[1])))


def score_sheet(*lines):
    spec = variant("shades", "languages: [en]", *lines)
    xlgen("build", spec, "--only", "score-sheet", "--target", "press")
    return "output/v/press/score-sheet-en.pdf"


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize(("bold", "bar"), [(False, 80), (True, 140)])
def test_a_file_with_several_weights_gives_its_regular_and_its_bold(kind, bold, bar):
    letter = set_in(saved(KINDS[kind]())).line("l", 0, 500 * PT, Style(1000, bold=bold))
    inked = ink(write("bar.pdf", plain_pdf([Page(400 * PT, 1000 * PT, (letter,))])))
    assert inked.any(axis=0).sum() == pytest.approx(bar, abs=1)
    assert inked.any(axis=1).sum() == pytest.approx(HEIGHT, abs=1)


@pytest.mark.parametrize("standard", ["x-1a", "x-4"])
def test_an_otf_font_makes_a_sound_press_file(standard):
    write("mine.otf", saved(bars(postscript=True)))
    write("shop.yaml", f"extends: generic\nstandard: {standard}\n")
    pdf = score_sheet("font: mine.otf", "print: {shop: shop.yaml}")
    assert {tuple(row.split()[-5:-2]) for row in run("pdffonts", pdf).splitlines()[2:]} == {("yes", "yes", "yes")}
    assert "Bars-W400" in fonts_in(pdf)
    assert "Score sheet" in run("pdftotext", pdf, "-")
    run("qpdf", "--check", pdf)
    assert "error" not in run("gs", "-dPDFSTOPONWARNING", "-dPDFSTOPONERROR", "-o", "out", "-sDEVICE=nullpage", pdf)


def test_fallbacks_are_tried_in_order_and_a_family_gives_its_bold():
    write("a.ttf", saved(bars(400, characters=" ☃", family="First")))
    write("a-bold.ttf", saved(bars(700, characters=" ☃", family="First")))
    write("b.otf", saved(bars(400, characters=" ☃☂", family="Second", postscript=True)))
    with pdfplumber.open(score_sheet("title: A☃☂", "font: {fallback: [a.ttf, b.otf, a-bold.ttf]}")) as pdf:
        title = [char for char in pdf.pages[0].chars if char["size"] > 14]
    faces = [char["fontname"].partition("+")[2] for char in title[:3]]
    assert faces == ["SourceSansPro-Bold", "First-W700", "Second-W400"]


def test_a_letter_that_a_font_leaves_empty_counts_as_lacking():
    font = bars()
    font["glyf"]["u00E9"] = font["glyf"]["u0020"]
    with pytest.raises(Refusal, match="no glyph for é"):
        set_in(saved(font)).line("café", 0, 0, Style(10))
    hollow = set_in(saved(font)).regular
    text = Typesetter(hollow + BUILT_IN.regular, hollow).line("café", 0, 0, Style(10))
    assert [glyph.face.name for glyph in placed_glyphs(text)] == [*["Bars-W400"] * 3, "SourceSansPro-Regular"]


def test_the_built_in_font_supplies_missing_letters_with_one_warning():
    spec = variant("shades", f"font: {installed('Humor-Sans.ttf')}", "languages: [en]", "title: Café → Tür")
    (warning,) = problems(spec, severity="warning")
    assert warning["line"] == 2
    assert "lacks é ü, so the built-in font" in warning["message"]
    said = xlgen("build", spec, "--only", "score-sheet", "--target", "press").stderr
    assert said.count("lacks é ü,") == 1
    with pdfplumber.open("output/v/press/score-sheet-en.pdf") as pdf:
        faces = {char["text"]: char["fontname"].partition("+")[2] for char in pdf.pages[0].chars}
    assert [faces[letter] for letter in "féü"] == ["HumorSans", "SourceSansPro-Bold", "SourceSansPro-Bold"]


def test_a_fallback_comes_before_the_built_in_font_and_needs_no_warning():
    write("mine.ttf", saved(bars()))
    write("polish.ttf", saved(bars(characters=" Ż", family="Polish")))
    spec = variant("shades", "languages: [en]", "title: Żubr → A", "font: {regular: mine.ttf, fallback: polish.ttf}")
    assert "lacks" not in xlgen("build", spec, "--only", "score-sheet", "--target", "press").stderr
    assert fonts_in("output/v/press/score-sheet-en.pdf") >= {"Bars-W400", "Polish-W400", "SourceSansPro-Bold"}


def test_a_font_with_old_style_figures_prints_lining_ones():
    typesetter = set_in(installed("Vollkorn-Regular.ttf").read_bytes())
    drawn = [outlines(typesetter.line(character, 0, 0, Style(100))) for character in "H0123456789"]
    capital, *digits = (box_around([point for _, points in curves.steps for point in points]) for curves in drawn)
    for digit in digits:
        assert (digit.y, digit.bottom) == pytest.approx((capital.y, capital.bottom), abs=0.1 * capital.height)
    face = typesetter.regular[0]
    css = font_rules(face, face, "21")
    embedded = font_in(css)
    assert '"lnum"' in css
    assert "lnum" in [feature.FeatureTag for feature in embedded["GSUB"].table.FeatureList.FeatureRecord]


def test_the_font_of_a_web_page_carries_its_copyright_and_licence():
    names = font_in(font_rules(BUILT_IN.regular[0], BUILT_IN.bold[0], "a"))["name"]
    assert "Copyright" in names.getDebugName(0)
    assert "SIL Open Font License" in names.getDebugName(13)
    assert names.getDebugName(14) == "http://scripts.sil.org/OFL"


@pytest.mark.parametrize("suffix", ["woff", "woff2"])
def test_a_web_font_prints_like_the_font_that_it_packs(suffix):
    packed = score_sheet(f"font: {installed(f'ComicNeue-Regular.{suffix}')}")
    assert "ComicNeue-Regular" in fonts_in(packed)
    inked = ink(packed, 150)
    plain = ink(score_sheet(f"font: {installed('ComicNeue-Regular.otf')}"), 150)
    assert (inked ^ plain).sum() < 0.02 * plain.sum()


@pytest.mark.parametrize("flavour", ["woff", "woff2"])
def test_a_web_font_keeps_its_weights_and_its_licence(flavour):
    typesetter = set_in(saved(variable(), flavour))
    assert (typesetter.regular[0].weight, typesetter.bold[0].weight) == (400, 700)
    with pytest.raises(ValueError, match="does not allow it to be embedded"):
        set_in(saved(bars(fsType=2), flavour))


@pytest.mark.parametrize("flavour", ["woff", "woff2"])
def test_the_limit_for_a_font_applies_to_its_unpacked_size(flavour, monkeypatch):
    packed = saved(bars(), flavour)
    monkeypatch.setattr("xlgen.model.limits.BINARY_BYTES", len(packed))
    with pytest.raises(ValueError, match="unpacked, it is larger than the limit"):
        load_font.__wrapped__(packed)


def test_a_fallback_is_found_beside_the_spec_that_names_it():
    write("parent/snow.ttf", saved(bars(characters=" ☃")))
    variant("shades", "font: {fallback: snow.ttf}", name="parent/p.yaml")
    assert not problems(variant("parent/p.yaml", "title: ☃", "languages: [en]"))


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (lambda: saved(bars(), "woff2")[:-30], "not a complete"),
        (lambda: b"ttcf" + bytes(99), "not a complete"),
        (lambda: saved(bars(postscript=True))[:-300], "not a complete"),
        (lambda: saved(bars(fsType=2)), "does not allow it to be embedded; name another font"),
        (lambda: saved(bars(fsType=0x0204)), "does not allow it to be embedded"),
        (lambda: saved(bars(fsType=0x0108)), "does not allow subsetting"),
    ],
)
def test_a_font_that_cannot_be_used_is_named_on_its_line(data, cause):
    write("good.ttf", saved(bars(fsType=6)))  # of two permissions in an old font, the wider one holds
    write("bad.ttf", data())
    refused(variant("shades", "font:", "  fallback:", "    - good.ttf", "    - bad.ttf"), 5, "bad.ttf", cause)


@pytest.mark.parametrize(("postscript", "flavour"), [(False, None), (True, None), (False, "woff"), (True, "woff2")])
def test_a_damaged_font_is_refused_or_set_and_never_crashes(postscript, flavour):
    whole = saved(bars(characters=" abc", postscript=postscript), flavour)
    chance = random.Random(1)
    outcomes = set()
    for _ in range(100):
        data = bytearray(whole)
        for _ in range(1 if flavour else 6):
            data[chance.randrange(len(data))] = chance.randrange(256)
        try:
            typesetter = set_in(bytes(data))
        except ValueError:
            outcomes.add("unread")
            continue
        try:
            plain_pdf([Page(50, 20, (typesetter.line("a bc", 5, 10, Style(20)),))])
            outcomes.add("set")
        except Refusal:
            outcomes.add("refused")
    assert {"set", "unread"} <= outcomes


def test_pairs_are_kerned_by_the_fonts_own_values():
    font = saved(bars(rules="feature kern { pos u0041 u0056 -70; } kern;"))
    text = set_in(font).line("AVA", 0, 20, Style(100))
    with pdfplumber.open(io.BytesIO(plain_pdf([Page(100, 50, (text,))]))) as pdf:
        assert [char["x0"] for char in pdf.pages[0].chars] == pytest.approx([0, 38, 83])
    assert BUILT_IN.width("AVATAR", Style(36)) < sum(BUILT_IN.width(letter, Style(36)) for letter in "AVATAR") - 1


def test_outlines_lie_where_the_letters_do():
    text = BUILT_IN.line("AVATAR office bíj́na 49", 3, 10, Style(30))
    as_text = ink(write("text.pdf", plain_pdf([Page(120, 20, (text,))])), 1200)
    as_curves = ink(write("curves.pdf", plain_pdf([Page(120, 20, (outlines(text),))])), 1200)
    assert (as_text ^ as_curves).sum() < 0.05 * as_text.sum()


def test_a_preset_gets_type_as_outlines():
    as_text = ink(score_sheet(), 300)
    write("shop.yaml", "extends: generic\noutlines: yes\n")
    pdf = score_sheet("print: {shop: shop.yaml}")
    assert fonts_in(pdf) == set()
    assert (as_text ^ ink(pdf, 300)).sum() < 0.02 * as_text.sum()


def test_bytes_depend_on_neither_what_came_before_nor_the_locale():
    write("mine.otf", saved(variable(postscript=True)))
    score_sheet("font: mine.otf", "title: Quite other words")
    second = Path(score_sheet("font: mine.otf", "title: fijn")).read_bytes()
    arguments = "build", "v.yaml", "--only", "score-sheet", "--target", "press", "--out", "alone"
    assert process(*arguments, env={"LC_ALL": "tr_TR.UTF-8"}).returncode == 0
    assert Path("alone/v/press/score-sheet-en.pdf").read_bytes() == second


def test_latin_text_needs_no_further_library():
    script = (
        "import sys; from xlgen.draw import fonts, style, typesetter; import xlgen.formats.pdf;"
        "typesetter.Typesetter(*fonts.source_sans()).paragraph('Één „zin” – 4 × 2 → 8', 20, style.Style(9));"
        "print(sorted({'bidi', 'uniseg', 'fontTools'} & set(sys.modules)))"
    )
    assert subprocess.run([sys.executable, "-c", script], capture_output=True, text=True).stdout == "[]\n"
