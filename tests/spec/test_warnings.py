"""No guess and no unknown name passes in silence, and each message names the real cause."""

import unicodedata
from pathlib import Path

import pytest

from support import SPECS, job, problems, refused, variant, write, xlgen

DECK = next((SPECS / "decks").glob("49-*.csv")).read_text()


def warned(spec, *words, file=None, line=None):
    """The spec has no error, and one warning with those words."""
    found = problems(spec, severity="warning")
    (warning,) = [warning for warning in found if all(word in warning["message"] for word in words)]
    assert Path(warning["file"]) == Path(file or spec)
    assert line in (None, warning["line"])


def masters(*lines, name="v.yaml"):
    return variant("masters", *lines, "languages: [en]", name=name)


@pytest.mark.parametrize(
    ("file", "content", "line"),
    [
        ("v.yaml", "extends: masters\n# Game\ntitle: Оттенки\nlanguages: [en]", 3),
        ("parent.yaml", "extends: masters\ntitle: 'No #5 Оттенки'", 2),
        ("shop.yaml", "extends: generic\nname: Оттенки", 2),
        ("text/en.ftl", "# Game\nmasters-winner = Оттенки", 2),
    ],
)
def test_a_guessed_encoding_shows_how_the_text_was_read(file, content, line):
    write("parent.yaml", "extends: masters")
    write("shop.yaml", "extends: generic")
    variant("parent.yaml", "print: {shop: shop.yaml}", "languages: [en]")
    write(file, content.encode("cp1251"))
    warned("v.yaml", "guessed", "Îòòåíêè", "save the file as UTF-8", file=file, line=line)


def test_every_command_tells_of_a_guess():
    write("v.yaml", "extends: masters\ntitle: Оттенки".encode("cp1251"))
    for command in (["build", "--only", "pegs"], ["prove", "--games", 0], ["play"]):
        assert xlgen(*command, "v.yaml").stderr.count("was guessed") == 1


def test_a_deck_needs_no_warning_because_only_its_digits_are_printed():
    write("cards.csv", DECK.replace("\n", ",имя\n").encode("cp1251"))
    variant("shades", "languages: [en]", "deck: {file: cards.csv}")
    assert "guessed" not in xlgen("check", "v.yaml").stderr


@pytest.mark.parametrize("on_disk", ["NFC", "NFD"])
@pytest.mark.parametrize("in_spec", ["NFC", "NFD"])
def test_accents_in_file_names_are_found_however_they_are_composed(on_disk, in_spec):
    write(unicodedata.normalize(on_disk, "été/clé.csv"), DECK)
    write(unicodedata.normalize(on_disk, "été/Bäcker.yaml"), "extends: generic\nname: Baker")
    write(unicodedata.normalize(on_disk, "été/mère.yaml"), "extends: shades\ndeck: {file: clé.csv}")
    write("v.yaml", unicodedata.normalize(in_spec, "extends: été/mère.yaml\nprint: {shop: été/Bäcker.yaml}"))
    assert job("v.yaml").settings.shop.name == "Baker"
    for spec in ("v.yaml", unicodedata.normalize(in_spec, "été/mère.yaml")):
        xlgen("play", spec)


@pytest.mark.parametrize(
    ("text", "line"),
    [
        ("brand:\n  colour: #0b5d3b", 3),
        ("brand:\n  colour: #0b5d3b  # green\n  imprint: Us", 3),
        ("brand: {colour: #0b5d3b}", 2),
        ("brand: {colour: #0b5d3b}\nrows: 9", 2),
        ("brand: {colour: #0b5d3b,\n  imprint: Us}", 2),
        ("brand: {colour:#0b5d3b}", 2),
        ("colours: [red, {name: sea, hex: #0b5d3b}]", 2),
        ("colours: [#0b5d3b, red]", 2),
        ("colours:\n  - red\n  - #0b5d3b", 4),
    ],
)
def test_a_hex_colour_without_quotes(text, line):
    refused(variant("masters", text), line, 'in quotes: "#0b5d3b"')


def test_a_comment_that_looks_like_a_colour_is_still_a_comment():
    assert job(variant("masters", "code: #abc", "  length: 3 #123456")).spec.code.length == 3


@pytest.mark.parametrize(
    "text", ["title: “Room: 5”", "title: {en: “A, b”}", "print: {paper: ‘a4’}", "font: „my.ttf“", "rows: “9”"]
)
def test_curly_quotes_are_not_those_of_yaml(text):
    refused(variant("masters", text), 2, "are not YAML's")


@pytest.mark.parametrize(
    ("text", "line", "words"),
    [
        ("title: Room #5", 2, "put the text in quotes"),
        ("title: “Room #5”", 2, "are not YAML's"),
        ("texts:\n  en:\n    masters-winner: No #1", 4, "put the text in quotes"),
    ],
)
def test_a_text_that_a_hash_would_cut_off_is_refused_and_quotes_mend_it(text, line, words):
    refused(variant("masters", text), line, words)
    assert job(variant("masters", 'title: "Room #5"')).resources.title == "Room #5"


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("texts: {en: {shades-winner: Hurray}}", "a text of another game"),
        ("texts: {pt_BR: {masters-winner: Viva}}", "add pt-br to languages"),
        ("texts: {en: {masters-winner: Hurray, masters-winer: null}}", "did you mean masters-winner?"),
    ],
)
def test_what_would_not_be_printed_as_written(text, words):
    warned(masters(text), words)


def test_a_mistyped_language_does_not_leave_the_inherited_text_in_silence():
    masters("title: {en: Old}", name="parent.yaml")
    warned(variant("parent.yaml", "title: {eng: New}"), "did you mean en?", line=2)
    assert "is not used" not in xlgen("check", variant("parent.yaml", "title: {en: New, nl: Nieuw}")).stderr


@pytest.mark.parametrize("name", ["en.ftl.txt", "EN.txt"])
def test_a_text_file_with_another_ending(name):
    write(f"text/{name}", "masters-winner = Hurray.")
    warned(masters(), "call it en.ftl", file=f"text/{name}")


@pytest.mark.parametrize("command", [["check"], ["prove", "--games", 0]])
def test_a_spec_with_one_ending_too_many(command):
    masters(name="specs/good.yaml")
    masters(name="specs/good.yaml.bak")
    masters(name="specs/mine.yaml.txt")
    said = xlgen(*command).stderr
    assert said.count("is ignored") == 1
    assert "mine.yaml.txt:1:1: warning: this file is ignored, because it ends in .txt" in said
    assert "did you mean mine.yaml.txt?" in xlgen(*command, "specs/mine.yaml", status=1).stderr


def test_the_built_in_games_do_not_stand_in_for_such_a_spec_in_silence():
    masters(name="specs/mine.yaml.txt")
    assert "call it mine.yaml" in xlgen("prove", "--games", 0).stderr
