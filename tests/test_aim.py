"""`aim`, and what the simulation says about how a game plays. Each result is checked with games that aim never saw."""

import json
import re
from itertools import pairwise
from pathlib import Path

import pytest
import yaml

from support import DATA, NAMES, SPECS, problems, proof, refused, variant, write, xlgen

EASY = DATA / "release-1.2.0/examples/shades-easy.yaml"
EIGHT = "colours: [red, yellow, green, blue, white, black, orange, purple]"


def proved(spec, games=0):
    """The spec.yaml that a proof writes, and the messages."""
    result = xlgen("prove", spec, "--games", games, "--out", "o")
    return yaml.safe_load(Path("o", Path(spec).stem, "spec.yaml").read_text("utf-8")), result.stderr


def fresh_games(*flags, spec="o/v/spec.yaml"):
    """The one entry of `play` for these flags, from a seed of its own."""
    (variant,) = json.loads(xlgen("compare", spec, "--json", "--seed", 2024, *flags).stdout)
    (entry,) = variant["proof"]["play"]
    return entry


def limits_as_players_drop_out(whole):
    limits = [whole["penalty_limits"][count] for count in range(whole["players"]["max"], 1, -1)]
    assert all(before <= after for before, after in pairwise(limits))
    return limits


def cards():
    return Path("o/v/deck.csv").read_text()


def test_ten_rounds_for_six_beginners():
    whole, said = proved(variant("shades", "aim: {rounds: 10, players: 6}"))
    assert limits_as_players_drop_out(whole) == [3, 4, 5, 6, 8, 9]
    assert ("aim" not in whole, whole["penalty_cards"]) == (True, "kept")
    assert said.startswith("v.yaml:2:1: aim: chose penalty_limits {7: 3, 6: 4, 5: 5, 4: 6, 3: 8, 2: 9}, for which 6 ")
    assert fresh_games("--players", 6, "--games", 2000)["mean_rounds"] == pytest.approx(10, rel=0.1)


def test_an_easy_game_of_eight_rounds_for_seven_children():
    whole, said = proved(variant(EASY, "players: {max: 7}", "aim: {rounds: 8}"))
    assert whole["deck"]["cards"] == 28
    limits_as_players_drop_out(whole)
    assert "warning" not in said
    games = fresh_games("--players", 7, "--games", 2000)
    assert games["mean_rounds"] == pytest.approx(8, rel=0.1)
    assert games["penalty_odds"][0] > 0.7


def test_five_pawns_of_eight_colours_that_beginners_crack_three_times_out_of_four():
    whole, said = proved(variant("masters", "fit: yes", "code: {length: 5}", EIGHT, "aim: {cracked: 75%}"))
    assert "warning" not in said
    assert (whole["pawns"]["count"], whole["pegs"]["count"]) == (5 * (whole["rows"] + 1), 5 * whole["rows"])
    assert fresh_games("--games", 200)["cracked_share"] == pytest.approx(0.765, abs=0.05)


def test_a_long_game_notes_its_penalties_and_keeps_its_cards():
    proved(variant("shades"))
    usual = cards()
    whole, said = proved(variant("shades", "aim: {rounds: 24}"))
    assert (whole["penalty_cards"], cards()) == ("noted", usual)
    assert "noted on the score sheet" in said
    limits_as_players_drop_out(whole)
    assert fresh_games("--players", 7)["mean_rounds"] == pytest.approx(24, rel=0.1)


@pytest.mark.usefixtures("quick_decks")
def test_the_cards_are_those_that_fit_gives_without_aim():
    proved(variant("shades", "fit: yes", "players: {max: 8}"))
    usual = cards()
    proved(variant("shades", "fit: yes", "players: {max: 8}", "aim: {rounds: 4}"))
    assert cards() == usual


def test_more_players_need_no_fit_and_a_skill_is_obeyed():
    whole, _ = proved(variant("shades", "players: {max: 9}", "aim: {rounds: 12, skill: practised}"))
    assert len(limits_as_players_drop_out(whole)) == 8
    assert fresh_games("--players", 9, "--skill", "practised")["mean_rounds"] == pytest.approx(12, rel=0.1)


def test_the_users_own_values_stay():
    whole, _ = proved(variant("shades", "penalty_limits: {4: 2}", "aim: {rounds: 8}"))
    assert limits_as_players_drop_out(whole)[3] == 2
    assert fresh_games("--players", 7)["mean_rounds"] == pytest.approx(8, rel=0.1)


def test_fewer_players_get_no_lower_limit_than_the_users_own():
    whole, _ = proved(variant("shades", "players: {max: 4}", "penalty_limits: {4: 5}", "aim: {rounds: 3}"))
    assert limits_as_players_drop_out(whole) == [5, 5, 5]


@pytest.mark.parametrize(
    ("game", "lines", "words"),
    [
        ("shades", "aim: {rounds: 40}\npenalty_cards: kept", "40 rounds. The nearest is .* set penalty_cards to noted"),
        ("shades", "aim: {rounds: 15}\npenalty_limits: {2: 3}", "penalty_limits that your file sets"),
        ("shades", "aim: {rounds: 3, skill: expert}", "3: 0, 2: 0}, for which .* one miss puts .* raise hand"),
        ("masters", "aim: {cracked: 99%}", "The nearest is 10 rows, .* 9\\d% .* add `fit: yes`"),
        ("masters", "aim: {cracked: 90%}\nrows: 6", "The nearest is 6 rows, .* 6\\d% .* rows that your file sets"),
        ("masters", "aim: {cracked: 99%}\nfit: yes\npegs: {count: 44}", "is 11 rows, .* change pegs.count"),
    ],
)
def test_a_wish_that_cannot_be_met_gives_the_nearest_result_and_a_key(game, lines, words):
    (warning,) = problems(variant(game, lines), severity="warning")
    assert warning["line"] == 2
    assert re.search(f"aim cannot reach .*{words}", warning["message"]), warning


@pytest.mark.parametrize(("wish", "rows"), [("{cracked: 80%}", 8), ("{cracked: 10}", 5)])
def test_masters_gets_the_fewest_rows_that_reach_the_wish_and_can_be_proved(wish, rows):
    whole, _ = proved(variant("masters", f"aim: {wish}"))
    assert (whole["rows"], whole["pawns"]["count"]) == (rows, 44)


@pytest.mark.parametrize(
    ("game", "key", "wish"), [("shades", "penalty_limits", "{rounds: 6}"), ("masters", "rows", "{cracked: 91%}")]
)
def test_aim_can_replace_its_key_in_a_whole_spec(game, key, wish):
    source = re.sub(f"(?m)^{key}:.*", f"aim: {wish}", (SPECS / f"{game}.yaml").read_text("utf-8"))
    whole, said = proved(write("whole.yaml", source))
    assert key in whole
    assert "aim: chose" in said


def test_a_wrong_aim_is_refused_and_hides_no_other_error():
    refused(variant("shades", "aim: {rounds: 10, players: 9}"), 2, "raise players.max")
    refused(variant("shades", "aim: {cracked: 80%, rounds: 5}"), 2, "for Masters only")
    refused(variant("masters", "aim: {cracked: 0.8}"), 2, "1 to 100 %")
    refused(variant("shades", "aim: {rounds: 10}", "deck: {cards: 24}"), 3, "need 28 cards")
    refused(variant("masters", "aim: {cracked: 80%}", "colours: [red, green, blue]"), 3, "needs 4 colours")


def test_the_easy_example_keeps_its_cards_in_a_variant_with_another_aim():
    assert proved(variant(EASY, "fit: yes", "aim: {rounds: 12}"))[0]["deck"]["cards"] == 20


@pytest.mark.usefixtures("quick_decks")
@pytest.mark.parametrize(
    ("game", "lines", "words"),
    [
        ("shades", "hand: 3", r"7 model beginners need about 3\d rounds, .*; lower penalty_limits, or let `aim"),
        ("shades", "penalty_limits: {2: 0}\nplayers: {max: 2}", r"2 model beginners need about 1.\d rounds, .*; raise"),
        ("masters", "rows: 5\ncode: {repeats: yes}", r"model beginners crack only [23]\d% of the codes .*; raise rows"),
    ],
)
def test_a_dull_game_gets_a_warning(game, lines, words):
    spec = variant(game, lines)
    assert re.fullmatch(f"v.yaml:2:1: warning: {words}.*\n", xlgen("prove", spec, "--games", 40).stderr)
    assert xlgen("prove", spec, "--games", 2).stderr == ""  # so few games show nothing


def test_limits_that_fall_as_players_drop_out_get_a_warning():
    (warning,) = problems(variant("shades", "hand: 3", "penalty_limits: {4: 0, 3: 0, 2: 1}"), severity="warning")
    assert (warning["line"], warning["key"]) == (3, "penalty_limits.4")
    assert "falls from 5 with 5 players to 0 with 4" in warning["message"]
    assert proof(variant("shades", "players: {max: 4}", "penalty_limits: {4: 0, 3: 0, 2: 1}"))["playable"]
    assert problems("v.yaml", severity="warning") == []


@pytest.mark.parametrize("name", NAMES)
def test_no_default_and_no_example_is_dull(built, name):
    play = json.loads((built / name / "proof.json").read_text())["play"]
    beginners = [entry for entry in play if "beginner" in entry.values()][-1]
    assert 3 <= beginners["mean_rounds"] <= 25 if "shades" in name else beginners["cracked_share"] >= 0.5


def test_a_build_that_simulates_says_how_the_game_plays():
    said = xlgen("build", "shades", "masters", "--only", "proof")
    assert said.stderr == ""
    assert "\nshades: With 7 players, model beginners need about 9 rounds, and play a perfect hand" in said.stdout
    assert re.search(r"\nmasters: Model beginners crack 9\d% of the codes within the 10 rows.\n", said.stdout)


def test_a_length_that_needs_limits_of_0_points_to_rounds():
    said = xlgen("prove", variant("shades", "aim: {rounds: 2}"), "--games", 0).stderr
    assert "`rounds: 2`" in said
