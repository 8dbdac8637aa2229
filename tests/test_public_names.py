"""The names that the manual shows to programs. One may go only with an upgrade step in CHANGELOG.md."""

import inspect
import json

import pytest

from support import variant, xlgen
from xlgen import api, cli
from xlgen.games.masters.search import Space, solve

FLAGS = {
    "build": "--out --lang --target --only --shop --paper --png --cards --effort --watch",
    "check": "--json --target --shop --paper",
    "compare": "--vary --players --skill --games --seed --json",
    "deck": "--seed --effort",
    "init": "",
    "play": "--seed --players",
    "preflight": "--shop",
    "prove": "--json --out --games --seed --optimal --effort",
    "schema": "",
}
PARAMETERS = {
    "build": "specs out languages target only shop paper png cards effort",
    "check": "specs",
    "prove": "specs games seed optimal effort",
}
CLAIM = "id statement holds method cases counterexample reason essential"
PROOFS = {
    "shades": (
        "hands counterexample closest_pair unplayable_hands margins hardest_hand rounds",
        "skill players games hands penalty_odds mean_rounds mean_rounds_interval unfinished wins_by_seat "
        "playoff_share single_winner_share",
        "valid_deck hands_playable cards_suffice game_ends circles_distinct perfect_play box_holds",
    ),
    "masters": (
        "codes rows_enough rows_too_few strategy_total optimal codes_by_rows",
        "breaker games rounds mean_rows mean_rows_interval row_odds cracked_share mean_score colour_runs_out_share "
        "colour_runs_out_by_row draw_share",
        "enough_rows too_few_rows pawns_suffice pegs_suffice tray_holds screen_hides",
    ),
}


def lacking(names, found):
    return sorted(set(names.split()) - set(found))


@pytest.mark.parametrize("command", FLAGS)
def test_commands_and_flags(command):
    flags = [flag for parameter in cli.xlgen.commands[command].params for flag in parameter.opts]
    assert lacking(FLAGS[command], flags) == []


def test_python_names():
    for name, parameters in PARAMETERS.items():
        assert lacking(parameters, inspect.signature(getattr(api, name)).parameters) == []
    with pytest.raises(api.Refusal) as refusal:
        api.prove(variant("masters", "rows: 0"))
    (problem,) = refusal.value.problems
    assert isinstance(problem, api.Problem)
    assert lacking("message severity keys place", dir(problem)) + lacking("file line column", dir(problem.place)) == []
    solution = solve(Space(length=4, colours=6, code_repeats=False, guess_repeats=True), rows=10)
    assert (solution.rows_enough, solution.rows_too_few) == (5, 4)


@pytest.mark.parametrize("game", PROOFS)
def test_the_keys_of_a_proof(built, game):
    facts, play, claims = PROOFS[game]
    proof = json.loads((built / game / "proof.json").read_text())
    assert lacking(f"format game playable play claims {facts}", proof) == []
    assert lacking(play, proof["play"][0]) + lacking(CLAIM, proof["claims"][0]) == []
    assert lacking(claims, [claim["id"] for claim in proof["claims"]]) == []


def test_the_keys_of_check_and_compare():
    (problem,) = json.loads(xlgen("check", "--json", variant("masters", "rows: 0"), status=1).stdout)
    assert lacking("file line column key severity message", problem) == []
    (row,) = json.loads(xlgen("compare", "--json", "masters", "--games", 0).stdout)
    assert lacking("spec set proof problems", row) == []
