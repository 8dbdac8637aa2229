"""Paragraphs and lists in users' texts."""

import pdfplumber
import pytest

from fonts import DEJAVU, with_fallback
from support import DATA, job, variant, write, xlgen
from xlgen.draw.style import Style
from xlgen.text import BOLD, Texts
from xlgen.text.ftl import parse
from xlgen.text.paragraphs import marked_up, paragraphs
from xlgen.text.sources import _as_entry

LISTED = ["The higher total wins.", "", "- Count the *pawns*.", "- Count the pegs."]


def said(source):
    return [tuple(part) for part in paragraphs(Texts("en", parse(source, "en.ftl"), {"hand": 4})("key"))]


@pytest.mark.parametrize(
    ("typed", "parts"),
    [
        ("One\ntwo.", [("", "One two.")]),
        ("One.\n\n\nTwo.", [("", "One."), ("", "Two.")]),
        ("Do:\n- a\n  b\n- c\n\nDone.", [("", "Do:"), ("•", "a b"), ("•", "c"), ("", "Done.")]),
        ("* a\n* b", [("•", "a"), ("•", "b")]),
        ("- a\n\n- b", [("•", "a"), ("•", "b")]),
        ("Do:\n1. a\n\n2. b\n3. c", [("", "Do:"), ("1.", "a"), ("2.", "b"), ("3.", "c")]),
        ("a dash\n- like this - goes on", [("", "a dash - like this - goes on")]),
        ("die\n1. Karte und die\n3. Karte", [("", "die 1. Karte und die 3. Karte")]),
        ("- alone", [("", "- alone")]),
        ("洗牌。\n发牌", [("", "洗牌。发牌")]),
        ("发*四张*牌 2*3*4", [("", f"发{BOLD}四张{BOLD}牌 2*3*4")]),
        ("카드를\n섞는다", [("", "카드를 섞는다")]),
        ("*a\n\nb* c", [("", f"{BOLD}a{BOLD}"), ("", f"{BOLD}b{BOLD} c")]),
        ("a\n*b*\n[c]\n...", [("", f"a {BOLD}b{BOLD} [c] ...")]),
        ('{"{"}\n{ $hand ->\n[4] four\n*[other] more\n}', [("", "{ four")]),
    ],
)
def test_a_text_from_a_spec(typed, parts):
    assert said(_as_entry("key", typed)) == parts


def test_a_text_may_start_on_the_line_below_its_key():
    assert said("key =\n    One\n    two.\n\n    - a\n    - b\n") == [("", "One two."), ("•", "a"), ("•", "b")]


def test_released_texts_are_one_paragraph_each():
    files = list(DATA.rglob("*.ftl"))
    patterns = [entry.node.value for file in files for entry in parse(file.read_text("utf-8"), file.name).values()]
    typed = ["".join(getattr(part, "value", "x") for part in pattern.elements) for pattern in patterns]
    assert sum("\n" in text for text in typed) > 10
    assert [text for text in typed if marked_up(text) != text.replace("\n", " ")] == []


@pytest.mark.parametrize("where", ["spec", "file"])
def test_paragraphs_and_a_list_reach_the_sheet(where):
    indented = [f"      {line}" for line in LISTED]
    if where == "file":
        write("text/en.ftl", "\n".join(["masters-winner =", *indented, ""]))
    inline = ["texts:", "  en:", "    masters-winner: |", *indented] if where == "spec" else []
    xlgen("build", variant("masters", "languages: [en]", *inline), "--only", "rules", "--target", "press")
    with pdfplumber.open("output/v/press/rules-en.pdf") as pdf:
        page = next(page for page in pdf.pages if page.search("higher total wins"))
        lead, first, second = (page.search(line)[0] for line in (LISTED[0], "• Count the pawns.", "• Count the pegs."))
    assert [first["x0"], second["x0"]] == pytest.approx([lead["x0"]] * 2)
    assert first["top"] - lead["top"] > second["top"] - first["top"] > lead["bottom"] - lead["top"]


def test_a_folded_text_keeps_its_paragraphs():
    spec = variant("shades", "texts:", "  en:", "    shades-winner: >", "      One", "      two.", "", "      Three.")
    assert job(spec).resources.texts["en"]("shades-winner") == "One two.\nThree."


def test_an_item_hangs_from_its_marker_on_the_side_where_its_lines_start():
    typesetter = with_fallback(DEJAVU)
    marker, *lines = typesetter.paragraph("1.\t" + "word " * 12, 40, Style(10)).shapes
    assert marker.x == 0
    assert len(lines) > 1
    assert len({line.x for line in lines}) == 1
    assert lines[0].x > typesetter.width("1.", Style(10))

    stop, digit, *lines = typesetter.paragraph("1.\t" + "מילה " * 12, 40, Style(10)).shapes
    assert digit.x + typesetter.width("1", Style(10)) == pytest.approx(40)
    assert all(0 <= line.x <= stop.x - typesetter.width(line.string, Style(10)) for line in lines)
