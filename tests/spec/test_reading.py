"""Specs as people save and type them."""

import codecs
import shutil
from pathlib import Path

import pytest

from support import job, problems, refused, variant, write, xlgen
from xlgen.options import Options
from xlgen.spec.files import Files
from xlgen.stages.load import load

CLEAN = "extends: shades\ntitle: Grüße – € 5\ncard:\n  width: 63.5 mm\n"


@pytest.mark.parametrize(
    "data",
    [
        CLEAN.encode("utf-8-sig"),
        CLEAN.replace("\n", "\r\n").encode(),
        CLEAN.replace("\n", "\r").encode(),
        codecs.BOM_UTF16_LE + CLEAN.replace("\n", "\r\n").encode("utf-16-le"),
        codecs.BOM_UTF16_BE + CLEAN.encode("utf-16-be"),
        CLEAN.encode("utf-16-le"),
        CLEAN.encode("cp1252"),
        CLEAN.replace("ü", "u\u0308").encode(),
        CLEAN.replace(": ", ":\t").encode(),
        CLEAN.replace(": ", ":\xa0").replace("  ", "\xa0\xa0").encode(),
        CLEAN.rstrip().encode(),
        f"```yaml\n{CLEAN}```\n".encode(),
        f"---\n{CLEAN}...\n".encode(),
        CLEAN.replace("extends: shades", "Extends: SHADES").replace("width", "Width").encode(),
    ],
)
def test_encodings_and_habits_give_the_same_spec(data):
    loaded, found = load(write("v.yaml", data), Options(), Files())
    assert len(found) == (data == CLEAN.encode("cp1252"))  # a guessed encoding gets a warning
    assert (loaded.resources.title, loaded.spec.card.width, loaded.spec.card.height) == ("Grüße – € 5", 63.5, 88)


@pytest.mark.parametrize("length", ["63.5", "63,5", "63,5 mm", "63.5MM", "6.35cm", "2.5 in", "2,5 inch", "0.0635 m"])
def test_lengths(length):
    assert job(variant("shades", "card:", f"  width: {length}")).spec.card.width == 63.5


def test_names_in_any_case_and_none_of_the_guesses_of_yaml():
    lines = ["languages: [NL]", "colours: [Red, YELLOW, green, blue]", "rows: 010", "print: {paper: A3}"]
    spec = job(variant("masters", *lines, "code: {repeats: Yes}", "guess: {repeats: no}")).spec
    assert (spec.languages, spec.names[:2], spec.rows, spec.print.paper) == (("nl",), ["red", "yellow"], 10, "a3")
    assert (spec.code.repeats, spec.guess.repeats) == (True, False)
    assert job(variant("masters", "title: 1.10")).resources.title == "1.10"
    refused(variant("masters", "languages: [no]"), 2, "language no")


def test_mappings_merge_lists_are_replaced_and_null_removes():
    variant("shades", "players: {max: 4}", "languages: [de, en]", "deck: {file: cards.csv}", name="base/parent.yaml")
    lines = ["players: {min: 3}", "languages: [nl]", "deck: {file: null}", "penalty_limits: {7: null}"]
    spec = job(variant("base\\parent.yaml", *lines)).spec
    assert (spec.players.min, spec.players.max, spec.languages, spec.deck.file) == (3, 4, ("nl",), None)
    assert spec.penalty_limits == {6: 4, 5: 5, 4: 6, 3: 7, 2: 8}


@pytest.mark.parametrize("written", ["3.175 mm", "3.1750", "0.125 in"])
def test_three_decimals_are_taken_where_thousands_would_be_beyond_the_limits(written):
    assert job(variant("masters", f"wood: {{kerf: {written}}}")).spec.wood.kerf == 3.175


def test_a_path_is_relative_to_the_spec_that_names_it():
    write("my games/cards.csv", xlgen("deck", "shades", "--effort", 1).stdout)
    variant("shades", "deck: {file: cards.csv}", name="my games/parent.yaml")
    assert not problems(variant("../my games/parent.yaml", name="öther/child.yaml"))


@pytest.mark.parametrize(
    ("text", "line", "words"),
    [
        ("players:\n\tmax: 4", 3, "indent with spaces"),
        ("card: [63,5, 88]", 2, "decimal comma"),
        ("card: {width: 63,5 mm}", 2, "decimal point"),
        ("card: {width: 1.000}", 2, "can mean 1 or 1000"),
        ("card: {width: 1.205 mm}", 2, "write 1.2050 or 1205"),
        ("card:\n  thickness: 1,205", 3, "write 1.2050 or 1205"),
        ("print: {sets: 1.000}", 2, "write 1 or 1000"),
        ("card: {width: 63 pt}", 2, "expected a length"),
        ("card: {width: .nan}", 2, "expected a length"),
        ("hand: 4.5", 2, "whole number"),
        ("hand: [4]", 2, "found a list"),
        ("hand:", 2, "has no value"),
        ("hand: null", 2, "hand is missing"),
        ("hnad: 4", 2, "did you mean hand?"),
        ("deck:\n  cars: 40", 3, "did you mean cards?"),
        ("deck: {colour: null}", 2, "deck.colour is not a known key"),
        ("players.max: 4", 2, "players: {max: ...}"),
        ("players: 4", 2, "expected a mapping"),
        ("declare: nevr", 2, "did you mean never?"),
        ("hand: 4\nHand: 5", 3, "given twice, first on line 2"),
        ("penalty_limits: {7: 3, 07: 2}", 2, "given twice"),
        ("format: 2\nnovelty: 1", 2, "upgrade xlgen"),
        ("game: masters", 2, "another game"),
        ("deck: {file: gone.csv}", 2, "no such file"),
        ("font: gone.ttf", 2, "no such file"),
        ("print: {shop: meinspeil}", 2, "did you mean meinspiel?"),
        ("players:{max:4}\nhand: 3", 2, "space after this colon"),
        ("title: a: b", 2, "not valid YAML"),
        ("card: {width: 6.3}", 2, "did you mean 6.3 cm?"),
        ("players: {max: 9}", 2, "; add `fit: yes` to let xlgen adjust the other keys, or add {8: ..., 9: ...}"),
        ("title: !!python/object/apply:os.getcwd []", 2, "is not allowed"),
        ("title: *Bold*", 2, "in quotes"),
        ("---\nhand: 4", 3, "second YAML document"),
    ],
)
def test_a_mistake_gets_its_place_and_cause(text, line, words):
    refused(variant("shades", text), line, words)


@pytest.mark.parametrize(
    ("data", "words"),
    [
        (b"", "names no game"),
        (b"extend: shades", "did you mean extends?"),
        (b"extends: shade", "did you mean shades?"),
        (b"extends: gone.yaml", "no such file"),
        (b"extends: v.yaml", "circle"),
        (b"- shades", "key: value"),
        (b"PK\3\4rest", "office document"),
        (b"title: \xc3\xa9 and \xe9", "not UTF-8"),
        (b"title: a\0b", "control character"),
    ],
)
def test_a_file_that_is_no_spec(data, words):
    refused(write("v.yaml", data), 1, words)


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("texts: {fr: {masters-winner: Bravo}}", "add fr to languages"),
        ("title: Room  # five", None),
        ("title: 'Room #5' #five", None),
        ("rows: 9 #nine", None),
    ],
)
def test_what_is_legal_but_surprising_gets_a_warning(text, words):
    warnings = problems(variant("masters", text), severity="warning")
    assert [(warning["line"], words in warning["message"]) for warning in warnings] == [(2, True)] * bool(words)


def test_an_edited_copy_that_a_built_in_name_passes_over_gets_a_warning():
    xlgen("init", ".")
    variant("masters", name="specs/mine.yaml")
    assert not problems("specs/mine.yaml", severity="warning")
    copies = [Path("specs/masters.yaml"), Path("specs/shops/generic.yaml")]
    for copy in copies:
        write(copy, copy.read_text("utf-8").replace(" mm", ".5 mm"))
    for spec in ("masters", "specs/mine.yaml"):
        assert [Path(warning["file"]) for warning in problems(spec, severity="warning")] == copies
    variant("masters.yaml", "print: {shop: shops/generic.yaml}", name="specs/mine.yaml")
    assert not problems("specs/mine.yaml", severity="warning")


@pytest.mark.parametrize("shop", ["generic", "meinspiel", "drivethrucards"])
def test_the_untouched_copies_of_the_first_release_are_not_called_edited(shop):
    shutil.copytree(Path(__file__).parents[1] / "data" / "release-1.0.0" / "init", "specs")
    for game in ("shades", "masters"):
        assert job(variant(game, f"print: {{shop: {shop}}}", name="specs/mine.yaml"))


@pytest.mark.parametrize(
    ("game", "text", "advice"),
    [
        ("masters", "print: {sets: 2}", "it is for Shades only"),
        ("shades", "rows: 12", "it is for Masters only"),
        ("shades", "players: {max: 1}", "raise players.max to 2"),
    ],
)
def test_the_advice_fits_the_game(game, text, advice):
    refused(variant(game, text), 2, advice)


def test_a_circle_too_large_for_the_card_of_a_shop_needs_another_shop():
    spec = variant("shades", "card: {width: 100, height: 100, circle: 80}")
    refused(spec, 2, "choose a shop with a larger card", flags=("--shop", "meinspiel", "--target", "press"))


def test_a_circle_of_parents_is_spelled_out():
    variant("v.yaml", name="other.yaml")
    refused(variant("other.yaml"), 1, "v.yaml > other.yaml > v.yaml", file="other.yaml")


def test_unreadable_values_and_contradictions_are_reported_together():
    found = problems(variant("shades", "hnad: 4", "declare: soon", "card: {circle: 70}", "players: {min: 9}"))
    assert sorted(problem["line"] for problem in found) == [2, 3, 4, 5]


def test_a_problem_points_at_the_users_own_file():
    variant("shades", "deck: {cards: 48}", "players: {max: 6}", name="parent.yaml")
    refused(variant("parent.yaml", "title: Mine", "players: {max: 7}"), 3, "need 49 cards, and the deck has 48")


@pytest.mark.parametrize("fit", ["no", "yes"])
def test_a_table_without_a_unit_was_probably_meant_in_centimetres(fit):
    (warning,) = problems(variant("masters", "table: {width: 80}", f"fit: {fit}"), severity="warning")
    assert (warning["line"], warning["message"][-19:]) == (2, "did you mean 80 cm?")


def test_an_alias_means_the_latest_anchor_of_its_name():
    spec = variant("shades", "title: {en: &name One, de: *name, nl: &name Two, fr: *name}")
    assert job(spec).spec.title == {"en": "One", "de": "One", "nl": "Two", "fr": "Two"}
