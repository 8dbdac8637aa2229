"""Marks, direction and line breaks, in several scripts."""

import html
import io
import os
import random
import re
from itertools import pairwise
from pathlib import Path

import numpy as np
import pdfplumber
import pytest
from PIL import Image, ImageFilter

from fonts import (
    ADVANCE,
    ARABIC,
    CHINESE,
    DEJAVU,
    HEIGHT,
    HINDI,
    THAI,
    bars,
    installed,
    plain_pdf,
    saved,
    set_in,
    with_fallback,
)
from support import OFFLINE, refused, run, tool, variant, write, xlgen
from xlgen import bundled
from xlgen.draw.art import Page
from xlgen.draw.outlines import outlines, placed_glyphs
from xlgen.draw.script.direction import bidi_runs
from xlgen.draw.script.shaping import shape
from xlgen.draw.shapes import PT
from xlgen.draw.style import Style
from xlgen.draw.typesetter import Typesetter
from xlgen.model.problems import Refusal
from xlgen.text import BOLD, Phrase

BODY = Style(10)
SANS = bundled.ASSETS / "SourceSansPro-Regular.ttf"
TITLES = [
    ("AVATAR Tower office", DEJAVU),
    ("שלום עולם", DEJAVU),
    ("שָׁלוֹם (XL 49) עולם!", DEJAVU),
    ("لعبة الألوان", ARABIC),
    ("٤٩ ظِلًّا أَغْمَق", ARABIC),
    ("रंगों की दुनिया क्षत्रिय", HINDI),
    ("เกมสีน้ำเงินที่ปู่ให้", THAI),
    ("四十九度深色 XL 游戏。", CHINESE),
]


def pdf_of(*shapes):
    return plain_pdf([Page(160, 100, shapes)])


def rows(block):
    """Each line's pieces, from left to right."""
    lines = {}
    for text in sorted(block.shapes, key=lambda text: (text.y, text.x)):
        lines.setdefault(text.y, []).append(text.string)
    return list(lines.values())


def boxes(text):
    """The left, top, right and bottom of each glyph's ink."""
    found = []
    for glyph in placed_glyphs(text):
        points = np.array([point for _, points in glyph.face.outline(glyph.id) for point in points])
        points = points * (glyph.scale, -glyph.scale) + (glyph.x, glyph.y)
        found.append((*points.min(axis=0), *points.max(axis=0)))
    return found


def test_titles_look_as_a_browser_sets_them():
    size, row, baseline, width = 60, 120, 80, 800  # pixels, and in our PDF points
    page = f"<meta charset=utf-8><style>@font-face {{font-family: own; src: url({SANS.as_uri()})}}</style>"
    shapes = []
    for index, (title, name) in enumerate(TITLES):
        y = index * row + baseline
        shapes.append(with_fallback(name).line(title, 20 * PT, 0, Style(size))._replace(y=y * PT))
        page += (
            f"<style>@font-face {{font-family: f{index}; src: url({installed(name).as_uri()})}}</style>"
            f"<div style='position: absolute; left: 20px; top: {index * row}px; font: {size}px/0 own, f{index};"
            f" white-space: pre; text-rendering: geometricPrecision'>"
            f"<span style='display: inline-block; height: {baseline}px'></span><bdi>{html.escape(title)}</bdi></div>"
        )
    height = row * len(TITLES)
    write("ours.pdf", plain_pdf([Page(width * PT, height * PT, tuple(shapes))]))
    run("pdftoppm", "-gray", "-r", 72, "-singlefile", "ours.pdf", "ours")
    flags = ["--headless", *OFFLINE, f"--user-data-dir={Path.cwd()}/profile"]
    flags.append("--virtual-time-budget=10000")  # so that the screenshot waits for the fonts
    if hasattr(os, "geteuid") and os.geteuid() == 0:
        flags.append("--no-sandbox")  # without which Chromium does not start as root
    picture = f"--window-size={width},{height + 200}", f"--screenshot={Path.cwd()}/browser.png"
    run(tool("chromium", "chromium-browser", "google-chrome"), *flags, *picture, write("page.html", page).resolve())

    for index, (title, _) in enumerate(TITLES):
        area = 0, index * row, width, (index + 1) * row
        pictures = [Image.open(name).convert("L").crop(area) for name in ("ours.pgm", "browser.png")]
        for one, other in (pictures, pictures[::-1]):
            inked = np.asarray(one) < 100
            near = np.asarray(other.filter(ImageFilter.MinFilter(3))) < 200  # within a pixel
            assert inked.sum() > 1000
            assert (inked & ~near).sum() < 5, title


@pytest.mark.parametrize(
    ("title", "name"), [*TITLES[:2], TITLES[3], *TITLES[5:], ("staff bíj́na q̈́ left", DEJAVU), ("ظِلًّا أَغْمَق", ARABIC)]
)
def test_readers_find_the_text_again(title, name):
    pdf = write("title.pdf", pdf_of(with_fallback(name).line(title, 5, 20, Style(30))))
    assert re.sub("[\u202a-\u202c]", "", run("pdftotext", pdf, "-")).strip() == title
    is_turned = "א" <= title[0] <= "ي"  # pdfplumber reads every line from the left
    with pdfplumber.open(pdf) as opened:
        assert opened.pages[0].extract_text() == (title[::-1] if is_turned else title)


def test_a_hebrew_title_runs_from_the_right_in_a_built_file():
    spec = variant("shades", "title: שלום עולם", f"font: {installed(DEJAVU)}", "languages: [en]")
    xlgen("build", spec, "--only", "rules", "--target", "press")
    with pdfplumber.open("output/v/press/rules-en.pdf") as pdf:
        title = [char for char in pdf.pages[0].chars if char["size"] > 20]
    assert "".join(char["text"] for char in sorted(title, key=lambda char: -char["x0"])) == "שלום עולם"


@pytest.mark.parametrize(
    ("text", "right_to_left", "from_the_left"),
    [
        ("אב (c) 12", True, [("12", False), (") ", True), ("c", False), ("אב (", True)]),
        ("a ב(ג)", False, [("a ", False), ("ב(ג)", True)]),  # a bracket goes with its partner
        ("א 1,5% b", False, [("1,5%", False), ("א ", True), (" b", False)]),
        ("א\u2066b!\u2069", True, [("\u2069", True), ("b!", False), ("א\u2066", True)]),
        ("א\U000e003c\U000e0037\U000e003e", False, [("א\U000e003c\U000e0037\U000e003e", True)]),
    ],
    ids=["a number", "brackets", "a percentage", "an isolate", "tag characters"],
)
def test_runs_are_those_of_the_whole_algorithm(text, right_to_left, from_the_left):
    runs = bidi_runs(text, right_to_left=right_to_left)
    parts = dict.fromkeys(sorted(runs), "")
    for own, character in zip(runs, text, strict=True):
        parts[own] += character
    assert [(part, own.right_to_left) for own, part in parts.items()] == from_the_left


def test_a_paragraph_from_the_right_starts_there_and_keeps_its_order_over_lines():
    typesetter = with_fallback(DEJAVU)
    sentence = Phrase(f"XL אחד {BOLD}שניים{BOLD} שלושה ארבעה חמישה שישה שבעה.", language="he")
    block = typesetter.paragraph(sentence, 40, BODY)
    first, *_, last = rows(block)
    assert [piece.strip() for piece in first[::-1]][:3] == ["XL", "אחד", "שניים"]
    assert last[0].endswith("שבעה.")
    for y in {text.y for text in block.shapes}:
        assert max(box[2] for text in block.shapes if text.y == y for box in boxes(text)) == pytest.approx(40, abs=0.4)


def test_an_arabic_word_stays_joined_where_it_turns_bold():
    typesetter = with_fallback(ARABIC)
    whole = typesetter.paragraph("باللون", 50, BODY)
    parted = typesetter.paragraph(f"ب{BOLD}اللون{BOLD}", 50, BODY)
    ids = [[glyph.id for text in block.shapes for glyph in placed_glyphs(text)] for block in (whole, parted)]
    assert len(parted.shapes) == 2
    assert ids[0] == ids[1]


def test_chinese_wraps_and_no_line_starts_with_a_stop():
    sentence = "洗牌后，每人发四张牌。圆面朝上，不要看数字。" * 3  # noqa: RUF001
    typesetter = with_fallback(CHINESE)
    for width in range(20, 60, 3):
        lines = ["".join(row) for row in rows(typesetter.paragraph(sentence, width, BODY))]
        assert "".join(lines) == sentence
        assert all(line[0].isalpha() and typesetter.width(line, BODY) <= width for line in lines)


def test_thai_breaks_only_where_the_writer_parts_its_words():
    words = ["ผู้เล่น", "คนสุดท้าย", "ที่เหลือ", "เป็นผู้ชนะ"]
    typesetter = with_fallback(THAI)
    assert rows(typesetter.paragraph("\u200b".join(words), 17, BODY)) == [[word] for word in words]
    with pytest.raises(Refusal, match="zero-width space"):
        typesetter.paragraph("".join(words), 17, BODY)


def test_lines_of_a_tall_script_do_not_touch():
    block = with_fallback(THAI).paragraph("ปู่ที่ ปู่ที่ ปู่ที่", 16, Style(36, leading=1.02))
    spans = [(min(box[1] for box in boxes(text)), max(box[3] for box in boxes(text))) for text in block.shapes]
    assert len(spans) == 3
    assert all(upper[1] < lower[0] for upper, lower in pairwise(spans))


@pytest.mark.parametrize(
    ("text", "lines"),
    [
        ("aaaa bbb-cccc", ["aaaa bbb-", "cccc"]),
        ("aaaa bbb\u2011cccc", ["aaaa", "bbb\u2011cccc"]),
        ("aaaa bbb\xadcccc", ["aaaa bbb-", "cccc"]),
        ("aa\xadaa", ["aaaa"]),
        ("aaaaaaa\u200bbbbbbbb", ["aaaaaaa", "bbbbbbb"]),
        ("aaaaaaa -12", ["aaaaaaa", "-12"]),
        ("aaaa bbbbb : c", ["aaaa", "bbbbb : c"]),
        ("aaaaaaa « bb »", ["aaaaaaa", "« bb »"]),
        ("aaaaaaa »bb«", ["aaaaaaa", "»bb«"]),
    ],
)
def test_where_a_line_of_ten_letters_ends(text, lines):
    block = set_in(saved(bars())).paragraph(text, 10.1 * ADVANCE / 100 * PT, BODY)
    assert rows(block) == [[line] for line in lines]


def test_a_short_last_line_takes_a_word_from_the_line_above():
    block = set_in(saved(bars())).paragraph("aaaa bbbb cccc ddddd e", 20.1 * ADVANCE / 100 * PT, BODY)
    assert rows(block) == [["aaaa bbbb cccc"], ["ddddd e"]]


def test_a_no_break_hyphen_is_a_hyphen_and_a_zero_width_space_is_nothing():
    odd, plain = (with_fallback().line(text, 0, 9, BODY) for text in ("Jou\u200bez\u2011l\u2060e", "Jouez-le"))
    assert outlines(odd) == outlines(plain)
    with pdfplumber.open(io.BytesIO(pdf_of(odd))) as pdf:
        assert pdf.pages[0].extract_text() == "Jouez-le"


@pytest.mark.parametrize("bold", [False, True])
def test_a_stressed_j_loses_its_dot_and_has_its_accent_as_high_as_the_i(bold):
    i, j, accent = boxes(with_fallback().line("íj́", 0, 0, Style(100, bold=bold)))
    assert accent[3] < j[1]
    assert accent[1] == pytest.approx(i[1], abs=0.5)
    assert j[0] < (accent[0] + accent[2]) / 2 < j[2] + 3


def test_accents_that_the_font_does_not_place_are_stacked_on_their_letter():
    marks = {"\u0301": (0, 500, 100, 600), "\u0308": (0, 500, 200, 600), "\u0323": (0, -200, 80, -100)}
    font = bars(marks=marks, rules="feature kern { pos u0041 u0056 -70; } kern;")  # with no rules, HarfBuzz steps in
    text = set_in(saved(font)).line("q\u0323\u0308\u0301", 0, 0, Style(1000 / PT))._replace(y=0)
    letter, dot, dots, acute = boxes(text)
    assert [(box[0] + box[2]) / 2 for box in (dot, dots, acute)] == pytest.approx([140] * 3)
    assert acute[3] < dots[1] < dots[3] < letter[1] == pytest.approx(-HEIGHT)
    assert dot[1] > letter[3]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("a\u0361b", "no glyph for .* \\(U\\+0361\\)"),
        ("\u0301a", "U\\+0301.* has no letter"),
        ("कि", "no rules to join क"),
        ("بب", "no rules to join ب"),
        ("ที่", "on top of another"),
    ],
)
def test_what_a_font_cannot_set_is_refused(text, cause):
    marks = dict.fromkeys("\u0301\u0e35\u0e48", (-200, 750, -50, 850))
    typesetter = set_in(saved(bars(characters=" abकिبท", marks=marks)))
    with pytest.raises(Refusal, match=cause):
        typesetter.line(text, 0, 0, BODY)
    with pytest.raises(Refusal, match=cause):
        typesetter.paragraph(text, 50, BODY)


def test_the_error_has_its_place():
    refused(variant("shades", "languages: [en]", "title: रंग"), 3, "U+0930", "font.fallback")


def test_a_report_prints_whatever_it_is_given():
    lenient = Typesetter(with_fallback().regular, with_fallback().bold, lenient=True)
    assert lenient.line("a色b", 0, 0, BODY).string == "a?b"
    lines = rows(lenient.paragraph("שלום" + "x" * 40, 20, BODY))
    assert len(lines) > 2
    assert "".join(line for (line,) in lines) == "????" + "x" * 40


def test_any_mixture_is_set_within_its_width_with_no_letter_lost_or_is_refused():
    strict = with_fallback(DEJAVU, ARABIC, HINDI, THAI, CHINESE)
    lenient = Typesetter(strict.regular, strict.bold, lenient=True)
    pieces = [*"aVT1(-.:  \n\t\xa0\xad\u200b\u200d\u200f\u202e\u2067\u2069\u2011\u0301\ufe0f色。של😀\x85", BOLD]
    pieces += ["ff", "j\u0301", "لا", "بِ", "क्षि", "ที่", "\n•\t", "\n1.\t"]
    chance = random.Random(2)
    set_count = 0
    for _ in range(200):
        string = "".join(chance.choices(pieces, k=chance.randrange(14)))
        pdf_of(lenient.line(string, 0, 9, BODY), *lenient.paragraph(string, 12, BODY).shapes)
        try:
            block = strict.paragraph(string, 15, BODY)
        except Refusal:
            continue
        set_count += 1
        pdf_of(*block.shapes)
        for text in block.shapes:
            assert -1e-6 <= text.x <= 15 + 1e-6 - shape(text.string, text.font, text.context).width * 10 * PT, string
        printed = "".join(text.string for text in block.shapes)
        assert sorted(filter(str.isalnum, printed)) == sorted(filter(str.isalnum, string))
    assert set_count > 60
