"""What `fit` adjusts, and in which order."""

import json
import re

import pytest

from support import SPECS, problems, refused, variant, write, xlgen
from xlgen import api

pytestmark = pytest.mark.usefixtures("quick_decks")

TOO_LIGHT = "players: {max: 2}\npenalty_limits: {2: 0}\ndeck: {cards: 8, values: {max: 30}, inks: [c, m, y]}"
HINT = "add `fit: yes`"


def new_values(result):
    """The new value of each key that was adjusted."""
    return dict(re.findall(r"fit: (?:changed|set) (\S+)(?: from .*)? to (.*)", result.stderr))


def adjusted(spec):
    return new_values(xlgen("prove", spec, "--games", 0))


@pytest.mark.parametrize(
    ("wish", "expected"),
    [
        ("hand: 5", {"deck.cards": "56"}),
        ("hand: 8", {"deck.values.max": "70", "deck.cards": "70", "penalty_limits.6": "3", "penalty_limits.7": "2"}),
        ("hand: 8\nfit: [deck]", {"deck.values.max": "77", "deck.cards": "77"}),
        ("players: {max: 8}", {"deck.cards": "56", "penalty_limits.8": "3"}),
        ("players: {min: 8}", {"deck.cards": "56", "penalty_limits.8": "3", "players.max": "8"}),
        ("penalty_limits: {2: 30}", {"deck.cards": "68"}),
        ("deck: {cards: 40}", {"penalty_limits.5": "4", "penalty_limits.6": "2", "penalty_limits.7": "1"}),
        ("deck: {cards: 30}", {"penalty_cards": "noted"}),
        ("deck: {cards: 24}", {"penalty_cards": "noted", "players.max": "6"}),
        ("deck: {cards: 21}\nplayers: {max: 7}", {"penalty_cards": "noted", "hand": "3"}),
        ("deck: {parts: 200, cards: 12}\nplayers: {max: 2}\npenalty_limits: {2: 1}", {"deck.values.max": "53"}),
        (f"{TOO_LIGHT}\nfit: [deck.inks]", {"deck.inks": "[c, m, y, k]"}),
        ("card: {width: 44 mm}", {"card.circle": "38 mm"}),
        ("card: {circle: 9 cm}", {"card.width": "96 mm", "card.height": "96 mm"}),
        ("card: {thickness: 1.2 mm}", {}),
        ("title: Nothing to mend", {}),
    ],
)
def test_shades_is_adjusted_in_the_stated_order(wish, expected):
    fit = [] if "fit:" in wish else ["fit: yes"]
    assert adjusted(variant("shades", *fit, wish)) == expected


@pytest.mark.parametrize(
    ("wish", "expected"),
    [
        ("rows: 11", {"pawns.count": "48", "pegs.count": "44"}),
        ("rows: 5", {}),
        ("pawns: {diameter: 9 cm}", {"table.width": "127 cm"}),
        ("pawns: {thickness: 18 mm}", {}),
        ("table: {width: 80 cm}", {"table.height": "100 cm"}),
        ("pegs: {count: 27}", {"rows": "6"}),
        ("rows: 4", {"colours": "[red, yellow, green, blue]"}),
        ("rows: 3", {"colours": "[red, yellow, green]", "code.length": "3"}),
        ("colours: [red, green, blue]", {"code.repeats": "true"}),
        ("colours: [red, green, blue]\ncode: {repeats: no}", {"code.length": "3"}),
        ("pawns: {pairs: [[red, green], [blue, orange]]}", {"colours": "[red, green, blue, orange]"}),
    ],
)
def test_masters_is_adjusted_in_the_stated_order(wish, expected):
    assert adjusted(variant("masters", "fit: yes", wish)) == expected


def test_rows_rise_to_what_the_search_needs():
    variant("masters", "rows: 3", name="short.yaml")
    assert adjusted(variant("short.yaml", "fit: yes")) == {"rows": "5"}


def test_inherited_pairs_are_dropped_for_new_colours():
    variant("masters", "pawns: {pairs: [[red, green], [blue, yellow], [white, black]]}", name="paired.yaml")
    spec = variant("paired.yaml", "fit: yes", "colours: [red, green, blue, orange, pink]")
    assert adjusted(spec) == {"pawns.pairs": "all"}


def test_the_numbers_follow_a_deck_of_ones_own():
    cards = [(3 * index, 45 - 3 * index, 25 - index, 10 + index) for index in range(16)]
    write("mine.csv", "c,m,y,k\n" + "".join(",".join(map(str, card)) + "\n" for card in cards))
    assert adjusted(variant("shades", "fit: yes", "deck: {file: mine.csv}")) == {
        "deck.values.min": "0",
        "deck.parts": "80",
        "deck.cards": "16",
        "penalty_cards": "noted",
        "players.max": "4",
    }


def test_the_kind_of_deck_changes_last():
    variant("shades", "hand: 3", "deck: {step: 50, values: {min: 0, max: 100}}", name="coarse.yaml")
    changes = adjusted(variant("coarse.yaml", "fit: yes", "players: {max: 2}", "deck: {cards: 12, parts: 100}"))
    assert changes["deck.step"] == "10"
    changes = adjusted(variant(SPECS / "examples" / "shades-own-deck.yaml", "fit: yes", "players: {max: 6}"))
    assert changes == {"deck.cards": "48", "deck.file": "null"}


def test_what_a_file_that_extends_it_sets_stays_too():
    variant("shades", "fit: yes", "hand: 5", name="parent.yaml")
    changes = adjusted(variant("parent.yaml", "deck: {cards: 49}"))
    assert changes == {"penalty_limits.5": "4", "penalty_limits.6": "3", "penalty_limits.7": "2"}


def test_a_file_that_asks_again_frees_its_parent_and_one_that_says_no_turns_it_off():
    variant("shades", "fit: yes", "hand: 5", "players: {max: 4}", name="parent.yaml")
    assert adjusted(variant("parent.yaml", "fit: yes", "deck: {cards: 15}"))["players.max"] == "3"
    assert problems(variant("parent.yaml", "fit: no", "deck: {cards: 15}"))


def test_a_list_names_the_only_keys_that_may_change_wherever_they_are_set():
    assert adjusted(variant("masters", "rows: 12", "fit: [rows]")) == {"rows": "10"}
    changes = adjusted(variant("shades", "players: {max: 9}", "fit: [penalty_limits]"))
    assert changes == {"penalty_limits.8": "2", "penalty_limits.9": "1"}
    refused(variant("masters", "rows: 11", "fit: [pawns]"), 2, "44 pegs", "fit may only adjust pawns")


@pytest.mark.parametrize(
    ("value", "words"),
    [
        ("[rwos]", "did you mean rows?"),
        ("[title]", "cannot adjust `title`"),
        ("[hand]", "cannot adjust `hand`"),
        ("{rows: yes}", "expected yes, no, or a list"),
        ("[]", "expected yes, no, or a list"),
        ("[[rows]]", "expected a key"),
        ("ja", "cannot adjust `ja`"),
    ],
)
def test_a_wrong_value_of_fit_is_refused(value, words):
    refused(variant("masters", f"fit: {value}"), 2, words)


def test_a_contradiction_names_just_the_users_numbers_that_make_it():
    spec = variant(
        "shades", "fit: yes", "card: {width: 50}", "players: {max: 12}", "hand: 5", "deck: {cards: 40, seed: 3}"
    )
    message = refused(spec, 4, "contradict each other", "need 60 cards")["message"]
    assert re.findall(r"`(.*?)`", message) == ["players.max: 12", "hand: 5", "deck.cards: 40"]
    assert "penalty_limits" not in message

    spec = variant("masters", "fit: yes", "scoring: {per_row: 2}", "rows: 12", "code: {length: 4}", "pegs: {count: 40}")
    message = refused(spec, 4, "48 pegs")["message"]
    assert re.findall(r"`(.*?)`", message) == ["rows: 12", "code.length: 4", "pegs.count: 40"]


def test_repeats_that_cannot_be_cracked_are_a_contradiction():
    spec = variant("masters", "fit: yes", "code: {repeats: yes}", "guess: {repeats: no}")
    refused(spec, 3, "`code.repeats: yes` and `guess.repeats: no` contradict each other")


def test_one_impossible_value_gets_its_usual_error():
    refused(variant("shades", "fit: yes", "deck: {cards: 30}", "hand: 2"), 4, "nobody can miss")


def test_a_fault_in_an_inherited_deck_or_colour_is_not_hidden():
    variant("shades", "deck: {file: lost.csv}", name="parent.yaml")
    refused(variant("parent.yaml", "fit: yes"), 2, "cannot read lost.csv", file="parent.yaml")
    sea = "{name: sea, cmyk: [90, 10, 45, 10], label: {en: sea, nl: rood}}"
    variant("masters", "languages: [en]", f"colours: [red, yellow, white, black, {sea}]", name="parent.yaml")
    refused(variant("parent.yaml", "fit: yes", "languages: [en, nl]"), 3, "both called rood", file="parent.yaml")


def test_a_value_that_cannot_be_read_is_all_that_is_reported():
    refused(variant("shades", "fit: yes", "hand: 5", "declare: sometimes"), 4, "declare")


def test_a_refusal_that_fit_would_mend_says_so():
    for game, wish in [("shades", "hand: 5"), ("masters", "code: {length: 6}"), ("masters", "table: {width: 80 cm}")]:
        assert xlgen("check", variant(game, wish), status=1).stderr.count(HINT) == 1
    assert HINT in xlgen("prove", variant("masters", "rows: 4"), "--games", 0, status=1).stderr


@pytest.mark.parametrize("wish", ["hand: 2", "hand: 5\nplayers: {max: 7}\ndeck: {cards: 30}", "hand: 5\ntitel: x"])
def test_other_refusals_do_not_suggest_fit(wish):
    assert HINT not in xlgen("check", variant("shades", wish), status=1).stderr


def test_every_command_says_the_same():
    spec = variant("shades", "fit: yes", "languages: [en]", "deck: {cards: 30}", "card: {width: 50 mm}")
    for command in [
        ["check"],
        ["check", "--json", "--target", "home"],
        ["prove", "--games", 0, "--json"],
        ["build", "--only", "rules", "--target", "home"],
        ["compare", "--games", 0, "--json"],
        ["play"],
        ["deck"],
    ]:
        result = xlgen(*command, spec)
        assert new_values(result) == {"card.circle": "44 mm", "penalty_cards": "noted"}, command
        assert "v.yaml:2:1: fit: changed card.circle from 50 mm to 44 mm\n" in result.stderr
        assert "fit:" not in result.stdout
        if "--json" in command:
            json.loads(result.stdout)
    assert [problem for problem in api.check(spec) if "fit:" in problem.message] == []


def test_a_shops_one_size_of_card_shrinks_the_circle():
    variant("shades", "languages: [en]", "card: {width: 70 mm, circle: 60 mm}", name="large.yaml")
    spec = variant("large.yaml", "fit: yes")
    assert new_values(xlgen("check", spec, "--shop", "meinspiel", "--target", "home")) == {"card.circle": "51 mm"}


def test_colours_stay_where_a_shorter_code_is_enough():
    spec = variant("masters", "fit: yes", "pegs: {count: 8}")
    said = xlgen("prove", spec, "--games", 0)
    assert "changed code.length from 4 to 2" in said.stderr
    assert "colours" not in said.stderr


@pytest.mark.parametrize(("header", "black"), [("c,m,y", ""), ("c,m,y,k", ",0")])
def test_the_inks_follow_a_deck_file_of_three(header, black):
    rows = [f"{c},{m},{100 - c - m}{black}" for c, m in zip(range(5, 77, 3), range(48, 0, -2), strict=True)]
    write("three.csv", "\n".join([header, *rows]))
    said = xlgen("prove", variant("shades", "fit: yes", "deck: {file: three.csv}"), "--games", 0).stderr
    assert "changed deck.inks" in said
    assert "black" not in said


def test_fit_chooses_sizes_for_which_the_tray_and_the_hood_work_in_thick_wood():
    wood = "wood: {thickness: 18, bed: {width: 1200, height: 900}}"
    spec = variant("masters", "fit: yes", "table: {width: 60 cm, height: 40 cm}", wood)
    (result,) = api.prove(spec, games=0)
    assert [entry["holds"] for entry in result["claims"] if entry["id"] in ("tray_holds", "screen_hides")] == [True] * 2


def test_the_range_is_not_widened_by_values_that_no_card_can_have():
    """`fit` tries lighter values before it lowers the parts, but with so many parts no ink can be 0."""
    variant("shades", "deck: {parts: 160}", name="parent.yaml")
    lines = "deck: {step: 10, values: {max: 40}, cards: 6}", "hand: 3", "players: {max: 2}", "penalty_cards: noted"
    assert adjusted(variant("parent.yaml", "fit: yes", *lines)) == {"deck.parts": "130"}
