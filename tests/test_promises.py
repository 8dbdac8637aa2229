"""All that a release offers is still offered. offers.py records a release; never edit tests/data/release-*."""

import json
from pathlib import Path

import pytest

import offers
from support import DATA, xlgen
from xlgen.games.masters.search import Space, solve

RELEASE = DATA / "release-1.0.0"


def released(name):
    return json.loads((RELEASE / f"{name}.json").read_text("utf-8"))


def lost(before, now):
    """What each list of `before` has and that of `now` lacks. More may be added."""
    gone = {name: sorted(set(entries) - set(now.get(name, ()))) for name, entries in before.items()}
    return {name: entries for name, entries in gone.items() if entries or name not in now}


def test_commands_and_flags():
    assert lost(released("commands"), offers.commands()) == {}


def test_exit_codes():
    codes = released("exit-codes")
    assert set(codes.values()) == {0, 1, 2}
    assert offers.exit_codes(codes) == codes


def test_output_names(built):
    files = released("files")
    assert lost(files, {spec: offers.names_in(built / spec) for spec in files}) == {}
    assert (built / "index.html").is_file()


def test_output_names_of_narrow_builds():
    assert lost(released("narrow-builds"), offers.narrow_builds()) == {}


def test_json_keys(built):
    assert lost(released("json-keys"), offers.json_keys(built)) == {}


@pytest.mark.parametrize("name", released("python"))
def test_a_call_to_a_python_name_means_what_it_meant(name):
    before = released("python")[name]
    now = offers.python_names()[name]
    assert set(before["attributes"]) <= set(now["attributes"])
    positional = [parameter for parameter in before["parameters"] if parameter[1] != "KEYWORD_ONLY"]
    assert now["parameters"][: len(positional)] == positional
    assert [parameter for parameter in before["parameters"] if parameter not in now["parameters"]] == []
    added = [parameter for parameter in now["parameters"] if parameter not in before["parameters"]]
    assert [name for name, _, default in added if default is None] == []


def test_the_search_answers_as_the_manual_showed():
    solution = solve(Space(length=4, colours=6, code_repeats=False, guess_repeats=True), rows=10)
    assert (solution.rows_enough, solution.rows_too_few) == (5, 4)


@pytest.mark.parametrize("spec", released("decks"))
def test_a_released_spec_gives_the_same_cards(spec):
    """The example as a user saved it, whatever has become of ours."""
    saved = RELEASE / "examples" / f"{spec}.yaml"
    xlgen("prove", saved if saved.exists() else spec, "--games", 0, "--out", "proved")
    assert Path("proved", spec, "deck.csv").read_text().split() == released("decks")[spec]


def test_the_released_examples_keep_their_cards(built):
    decks = released("decks")
    assert {spec: (built / spec / "deck.csv").read_text().split() for spec in decks} == decks


def test_the_examples_as_they_were_released_are_still_consistent():
    xlgen("check", *sorted(RELEASE.glob("examples/*.yaml")))


@pytest.mark.parametrize("shop", offers.SHOPS)
def test_circle_sides_and_their_order(shop):
    before = released("circle-sides")[shop]
    assert sum(len(file["inks"]) for file in before.values()) == 49
    now = offers.circle_sides(shop)
    assert {name: now.get(name) for name in before} == before


@pytest.mark.parametrize("spec", offers.WORDED_SPECS)
def test_a_users_wording_prints_and_may_use_the_released_variables(spec):
    printed = offers.printed_wordings(spec, released("text-variables"))
    assert sorted(set(released("printed-texts")[spec]) - set(printed)) == []
