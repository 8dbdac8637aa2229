"""Rewording, new languages, own fonts and own colours."""

import re
from pathlib import Path

import pdfplumber
import pytest
import reportlab
from fluent.syntax import FluentParser, ast

from reading import pages, text
from support import SPECS, problems, refused, variant, write, xlgen
from xlgen.options import Options
from xlgen.spec.files import Files
from xlgen.stages.load import load

ENGLISH = (SPECS / "text" / "en.ftl").read_text("utf-8")
VERA = Path(reportlab.__file__).parent / "fonts" / "Vera.ttf"


def rules(spec, language="en"):
    xlgen("build", spec, "--only", "rules", "--lang", language, "--target", "press")
    return text(f"output/v/press/rules-{language}.pdf")


@pytest.mark.parametrize("language", ["nl", "de", "en"])
def test_the_built_in_texts_are_whole_and_hold_no_number_of_a_game(language):
    source = (SPECS / "text" / f"{language}.ftl").read_text("utf-8")
    body = FluentParser().parse(source).body
    assert [node.content for node in body if isinstance(node, ast.Junk)] == []
    assert [node.id.name for node in body if isinstance(node, ast.Message)] == re.findall(r"(?m)^([\w-]+) =", ENGLISH)
    # The example's "cards 3 to 5" counts from the third card, whatever the hand.
    assert set(re.findall(r"\d+", re.sub(r"(?m)^#.*|\[\d+\]", "", source))) <= {"1", "3"}


def test_one_sentence_is_reworded_in_the_spec():
    sheet = rules(variant("shades", "texts: {en: {shades-winner: '*Outlast* all { $max-players } of you.'}}"))
    assert "Outlast all 7 of you." in sheet
    assert sheet.count("The last player left wins") == rules(variant("shades")).count("The last player left wins") - 1


def test_a_star_with_no_partner_is_printed():
    assert "Win five* stars." in rules(variant("shades", "texts: {en: {shades-winner: '*Win* five* stars.'}}"))


def test_one_sentence_is_reworded_in_a_file_as_notepad_saves_it():
    write("text/DE.ftl", "shades-winner = Wer übrig bleibt,\r\n  ist der Größte.\r\n".encode("cp1252"))
    assert "Wer übrig bleibt, ist der Größte." in rules(variant("shades"), "de")


def test_a_new_language_gets_its_own_plurals_and_decimal_mark():
    plural = "masters-winner = { $rows ->\n [few] rzędy\n [many] rzędów\n *[other] rzędu\n }\n"
    write("text/pl.ftl", re.sub(r"(?m)^masters-winner =.*\n", plural, ENGLISH))
    sheet = rules(variant("masters", "languages: [pl]", "table: {width: 120.5 cm}"), "pl")
    assert "rzędów" in sheet
    assert "120,5 × 65 cm" in sheet


def test_a_missing_text_falls_back_and_check_names_it():
    write("text/no.ftl", re.sub(r"(?m)^shades-winner =.*\n", "", ENGLISH))
    (warning,) = problems(variant("shades", "languages: [no]"), severity="warning")
    assert "printed in English: shades-winner;" in warning["message"]
    assert problems(variant("masters", "languages: [no]"), severity="warning") == []


@pytest.mark.parametrize(
    ("source", "line", "words"),
    [
        ("\nshades-winer = Hurray", 2, "did you mean shades-winner?"),
        ("shades-winner = A\nshades-winner = B", 2, "given twice"),
        ("shades-winner = A { $", 1, "broken"),
        ("shades-winner = A\n  *bold* end", 2, "cannot start with *"),
        ("shades-winner = { $crads }", 1, "$cards"),
        ("shades-winner = { shades-winner }", 1, "cannot be filled in"),
        ("shades-winner = { OPEN(1) }", 1, "cannot be filled in"),
        ("shades-winner = Snow ☃", 1, "no glyph for ☃ (U+2603)"),
        ("shades-winner = " + "Donaudampf" * 20, 1, "wider than"),
    ],
)
def test_a_faulty_text_is_named(source, line, words):
    write("text/en.ftl", source)
    refused(variant("shades"), line, words, file="text/en.ftl")


def test_rules_that_outgrow_the_front_flow_on_with_a_warning():
    write("text/en.ftl", "".join(f"shades-{key} = {'Many words. ' * 160}\n" for key in ("winner", "out", "setup")))
    warnings = problems(variant("shades", "languages: [en]"), severity="warning")
    assert any("do not fit the front" in warning["message"] for warning in warnings)


@pytest.mark.parametrize(
    ("source", "words"),
    [
        ("{ $hand ->\n [oen] A\n *[other] B\n }", "did you mean one?"),
        ("{ $declare ->\n [nevr] A\n *[other] B\n }", "did you mean never?"),
        ("{ $penalty-cards ->\n [keep] A\n *[noted] B\n }", "did you mean kept?"),
        ("A\n .colour = red", "nothing reads .colour"),
        ('{ -card(cas: "x") }\n-card = { $case ->\n [x] a\n *[y] b\n }', "-card has no $cas; did you mean case?"),
        ("{ $title ->\n [Mine] A\n *[rest] B\n } { $declare ->\n [never] A\n *[else] B\n }", None),
        ("{ -card.gender ->\n [f] A\n *[m] B\n }\n-card = Karte\n .gender = f", None),
    ],
)
def test_a_name_that_has_no_effect_is_refused(source, words):
    write("text/en.ftl", f"\nshades-winner = {source}\n")
    _, found = load(variant("shades", "languages: [en]"), Options(), Files())
    assert [(words in problem.message, problem.severity, problem.place.line) for problem in found] == (
        [(True, "error", 2)] if words else []
    )


def test_a_glyph_that_the_title_lacks_is_named():
    refused(variant("masters", "title: 色"), 2, "U+8272")


def test_an_own_font_sets_every_letter():
    write("mine.ttf", VERA.read_bytes())
    xlgen("build", variant("shades", "font: mine.ttf", "languages: [en]"), "--target", "press")
    for piece in ("cards", "box", "rules-en", "score-sheet-en", "ink-chart"):
        with pdfplumber.open(f"output/v/press/{piece}.pdf") as pdf:
            assert {"Vera" in char["fontname"] for page in pdf.pages[:2] for char in page.chars} == {True}


@pytest.mark.parametrize("data", [b"no font", VERA.read_bytes()[:5000], b"OTTO" + bytes(99)], ids=len)
def test_a_broken_font_is_refused_by_name(data):
    write("mine.ttf", data)
    refused(variant("shades", "font: mine.ttf"), 2, "mine.ttf cannot be used")


def test_an_own_colour_is_printed_and_named():
    own = "{name: teal, cmyk: [90, 10, 45, 10], label: {nl: petrol, de: Petrol, en: deep teal}}"
    assert "deep teal" in rules(variant("masters", f"colours: [red, yellow, white, black, {own}]"))
    xlgen("build", "v.yaml", "--only", "pawns", "--target", "press")
    assert (90, 10, 45, 10) in {shape.fill for page in pages("output/v/press/pawns.pdf") for shape in page.shapes}


def test_a_language_that_only_the_flag_names_gets_the_first_title():
    spec = variant("shades", "title: {nl: Tinten, en: Tints}", "languages: [nl, en]")
    said = xlgen("build", spec, "--only", "rules", "--lang", "fr", "--target", "press").stderr
    assert "v.yaml:2:1: warning: title is missing in the language fr, so `Tinten` is printed" in said
    assert [path.name for path in Path("output/v/press").glob("rules*")] == ["rules-fr.pdf"]
    assert {"Tinten", "cartes"} <= set(text("output/v/press/rules-fr.pdf").split())
    assert "languages: [nl, en, fr]" in Path("output/v/spec.yaml").read_text("utf-8")
