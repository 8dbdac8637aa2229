from pathlib import Path

import numpy as np
import pytest

from support import job, problems, proof, refused, variant, write, xlgen
from xlgen.colour.profile import fogra39
from xlgen.colour.spaces import VISIONS, close_pairs, seen_with, srgb
from xlgen.games.masters.palette import PALETTE

FIVE = "red, yellow, green, blue, white"


@pytest.mark.parametrize(
    ("text", "line", "words"),
    [
        ("colours: [red, yellow, blue]", 2, "needs 4 colours, and there are 3"),
        (f"colours: [{FIVE}, RED]", 2, "red is there twice"),
        (f"colours: [{FIVE}, blak]", 2, "did you mean black"),
        ("code: {repeats: yes}\nguess: {repeats: no}", 3, "can never be cracked"),
        ("pegs: {count: 39}", 2, "10 × 4 = 40 pegs, and there are 39"),
        ("pawns: {count: 43}", 2, "4 + 10 × 4 = 44 pawns, and there are 43"),
        ("pawns: {pairs: [[red, yellow], [green, blue], [white, red]]}", 2, "black is on 0 pawns"),
        ("pawns: {pairs: [[red, red]]}", 2, "not red twice"),
        ("pawns: {pairs: [[red, grene]]}", 2, "did you mean green?"),
        ("table: {width: 80 cm}", 2, "it is 800 × 650 mm"),
        ("pawns: {diameter: 12 cm}", 2, "need a table of"),
        (f"colours: [{FIVE}, {{name: tar, cmyk: [90, 90, 90, 90]}}]", 2, "360% of ink"),
        (f"colours: [{FIVE}, {{name: black, label: Rot}}]", 2, "both called rot in the language de"),
        (f"colours: [{FIVE}, rood]", 2, "red is there twice"),
        (f"colours: [{FIVE}, zwrat]", 2, "did you mean zwart"),
        (f"colours: [{FIVE}, {{name: rood, cmyk: [0, 0, 0, 100]}}]", 2, "both called rood in the language nl"),
        (f'colours: [{FIVE}, {{name: tar, hex: "#000", cmyk: [0, 0, 0, 100]}}]', 2, "both cmyk and hex"),
        (f'colours: [{FIVE}, {{name: tar, hex: "#00zz00"}}]', 2, "expected a colour such as"),
        ("pawns: {thickness: 0}", 2, "outside the limits"),
        ("scoring: {per_row: 0}", 2, "every fair game is a draw"),
        (f'colours: [{FIVE}, {{name: a, hex: "#ff8800"}}, {{name: b, hex: "#ff8800"}}]', 2, "print as the same colour"),
        ("pawns: {sides: 1}", 2, "add `own_table: yes`, or remove pawns.sides"),
        ("pegs: {colours: [red, white]}", 2, "add `own_table: yes`, or remove pegs.colours"),
        ("own_table: yes\npegs: {count: 7}", 3, "raise pegs.count to 8"),
        ("own_table: yes\npawns: {sides: 1, count: 29}", 3, "the pawns cannot lay every row"),
        ("own_table: yes\nwood: {}", 2, "remove one of them"),
        ("colours: [{name: red, symbol: sun}, {name: blue, symbol: sun}, white, black]", 2, "both have the symbol sun"),
    ],
)
def test_a_contradiction(text, line, words):
    refused(variant("masters", text), line, words)


def test_a_colour_name_that_cannot_be_filled_in_is_refused_at_its_place():
    write("text/en.ftl", "masters-red = { $nope }")
    refused(variant("masters", "languages: [en]"), 1, "masters-red", "cannot be filled in", file="text/en.ftl")


def test_the_table_that_the_message_asks_for_is_enough():
    message = refused(variant("masters", "table: {width: 50 cm, height: 30 cm}"), 2)["message"]
    width, _, height = message.partition("need a table of ")[2].split()[:3]
    assert not problems(variant("masters", f"table: {{width: {width}, height: {height}}}"))


@pytest.mark.parametrize("language", ["nl", "de", "en", "fr"])
def test_the_palette_is_known_by_the_names_that_the_sheets_print(language):
    text = job(variant("masters", f"languages: [{language}]")).resources.texts[language]
    names = [str(text(f"masters-{key}")) for key in PALETTE]
    spec = job(variant("masters", f"colours: {names}", f"pawns: {{pairs: [[{names[0]}, yellow]]}}")).spec
    assert (spec.names, spec.pairs) == (list(PALETTE), [("red", "yellow")])


def test_an_own_colour_keeps_a_name_that_the_palette_knows():
    colours = "colours: [{name: rood, cmyk: [0, 50, 50, 0]}, geel]"
    spec = job(variant("masters", colours, "pawns: {pairs: [[rood, geel]]}")).spec
    assert (spec.pairs, spec.inks(fogra39())) == ([("rood", "yellow")], [(0, 50, 50, 0), (0, 8, 100, 0)])


def test_hex_prints_as_the_colour_that_it_names():
    spec = job(variant("masters", 'colours: [{name: sea, hex: "#2f7c91"}, red]')).spec
    look = srgb(fogra39().lab(spec.inks(fogra39())))[0]
    assert 255 * look == pytest.approx([0x2F, 0x7C, 0x91], abs=12)


@pytest.mark.parametrize(
    ("lines", "thickness"),
    [([], 2), (["wood: {}"], 6), (["wood: {thickness: 4}"], 4), (["wood: {}", "pawns: {thickness: 1 cm}"], 10)],
)
def test_the_thickness_of_a_pawn(lines, thickness):
    assert job(variant("masters", *lines)).spec.pawn_thickness == thickness


def test_too_few_rows_are_for_the_proof_to_find():
    assert not problems(variant("masters", "rows: 4"))


@pytest.mark.parametrize("vision", VISIONS)
def test_the_default_colours_stay_apart(vision):
    lab = fogra39().lab(job(variant("masters")).spec.inks(fogra39()))
    assert close_pairs(seen_with(vision, lab))[0][0] >= 10
    greys = np.array([[lightness, 0.0, 0.0] for lightness in (20, 50, 90)])
    assert seen_with(vision, greys) == pytest.approx(greys, abs=0.1)


def test_colours_that_colour_blind_players_confuse_get_a_warning():
    spec = variant("masters", "colours: [red, {name: olive, cmyk: [55, 30, 100, 20]}, white, blue]")
    (warning,) = problems(spec, severity="warning")
    assert "red and olive are only" in warning["message"]
    assert "deutan" in warning["message"]
    assert "normal" not in warning["message"]


def test_an_own_table_gets_only_sheets_and_no_word_about_a_board():
    spec = variant("masters", "own_table: yes", "table: {width: 30 cm, height: 20 cm}", "languages: [en]")
    assert "warning" not in xlgen("build", spec, "--target", "press").stderr
    made = {path.stem for path in Path("output/v/press").iterdir()}
    assert made == {"rules-en", "score-sheet-en", "job-ticket"}
    assert not {"tray_holds", "screen_hides"} & {entry["id"] for entry in proof(spec)["claims"]}


def test_a_colour_without_a_label_in_one_language_gets_a_warning():
    spec = variant("masters", f"colours: [{FIVE}, {{name: black, label: {{en: coal, de: Kohle}}}}]")
    (warning,) = problems(spec, severity="warning")
    assert "no label in the language nl" in warning["message"]


def test_an_own_table_needs_only_the_pieces_for_the_code_and_one_row():
    """With one-coloured pawns, the code can hide one red, and a guess can need four more."""
    spec = variant("masters", "own_table: yes", "rows: 12", "pawns: {sides: 1, count: 30}", "pegs: {count: 8}")
    assert proof(spec)["playable"]
