"""All that a release offers is still offered. offers.py records a release; never edit tests/data/release-*."""

import json
from pathlib import Path

import pytest
import yaml

import offers
from support import DATA, SPECS, problems, variant, write, xlgen
from xlgen.api import Problem
from xlgen.games.masters.search import Space, solve
from xlgen.stages import render
from xlgen.text.sources import text_keys

RELEASES = sorted(DATA.glob("release-*"))

# Release 1.1.0 made this table 151 cm long only to have room for its sorted tray.
FITTED_OTHERWISE = {"masters; pawns: {diameter: 100 mm}": {"table": {"width": "141 cm", "height": "65 cm"}}}


def records(name):
    """That record of each release that has it, by the release's folder."""
    files = (release / f"{name}.json" for release in RELEASES)
    return {file.parent: json.loads(file.read_text("utf-8")) for file in files if file.exists()}


def entries(name):
    """The entries of all releases. Of those that two releases share, the first stands for both."""
    found = {}
    for release, record in records(name).items():
        for key, value in record.items():
            found.setdefault((key, json.dumps(value)), pytest.param(release, key, value, id=f"{release.name}-{key}"))
    return list(found.values())


def merged(name):
    """Each key of the releases' records, with all that any of them lists for it."""
    found = {}
    for record in records(name).values():
        for key, values in record.items():
            found[key] = sorted({*found.get(key, ()), *values})
    return found


def lost(name, now):
    """What the lists of a release's record have and those of `now` lack. More may be added."""
    gone = [(key, sorted(set(before) - set(now.get(key, ())))) for key, before in merged(name).items()]
    return [(key, missing) for key, missing in gone if missing or key not in now]


@pytest.fixture
def unrendered(monkeypatch):
    """Every file is planned and written as usual, but PDFs and PNGs get no content. For tests that read neither."""
    monkeypatch.setattr(render, "_render_changed", lambda tasks: dict.fromkeys(tasks, b"-"))
    monkeypatch.setattr(render, "_render_pngs", lambda files, settings: {file.path: b"-" for file in files})


def test_both_releases_are_recorded():
    assert [release.name for release in records("commands")] == ["release-1.0.0", "release-1.1.0"]


def test_commands_and_flags():
    assert lost("commands", offers.commands()) == []


def test_exit_codes():
    codes = [item for record in records("exit-codes").values() for item in record.items()]
    assert {code for _, code in codes} == {0, 1, 2}
    now = offers.exit_codes(dict(codes))
    assert [(line, now[line]) for line, _ in codes] == codes


def test_output_names(built):
    gone = lost("files", {spec: offers.names_in(built / spec) for spec in merged("files")})
    # The number of wooden sheets may change, and so may the sheets that have backs to engrave.
    assert [name for _, names in gone for name in names if not name.startswith("wood/backs-")] == []
    assert list((built / "masters-wood/wood").glob("backs-*.svg"))
    assert (built / "index.html").is_file()


def test_output_names_of_narrow_builds(unrendered, quick_decks):
    assert lost("narrow-builds", offers.narrow_builds()) == []


def test_json_keys(built):
    assert lost("json-keys", offers.json_keys(built)) == []


@pytest.mark.parametrize(("release", "name", "before"), entries("python"))
def test_a_call_to_a_python_name_means_what_it_meant(release, name, before):
    if name == "xlgen.api.Problem":  # the manual shows its attributes, and no call
        assert all(hasattr(Problem(), attribute) for attribute in before["attributes"])
        return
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


@pytest.mark.parametrize(("release", "spec", "cards"), entries("decks"))
def test_a_released_spec_gives_the_same_cards(built, unrendered, release, spec, cards):
    """Both the example as a user saved it, and today's example of that name."""
    saved = release / "examples" / f"{spec}.yaml"
    xlgen("prove", saved if saved.exists() else spec, "--games", 0, "--out", "proved")
    assert Path("proved", spec, "deck.csv").read_text().split() == cards
    assert (built / spec / "deck.csv").read_text().split() == cards


@pytest.mark.parametrize(("release", "spec", "before"), entries("fitted"))
def test_fit_gives_the_same_values_and_cards(unrendered, monkeypatch, release, spec, before):
    # `fit` keeps its own budget. This one only shortens the proof that follows, and cannot turn a failure into a pass.
    monkeypatch.setattr("xlgen.games.masters.proof.DEFAULT_BUDGET", 500_000)
    assert offers.fitted(spec) == before | FITTED_OTHERWISE.get(spec, {})


@pytest.mark.parametrize("release", RELEASES, ids=lambda release: release.name)
def test_the_examples_as_they_were_released_are_still_consistent(built, release):
    """A saved example that says what today's says, beside the same deck and logo, has been built already."""

    def content(path):
        return path.exists() and (yaml.safe_load(path.read_bytes()) if path.suffix == ".yaml" else path.read_bytes())

    saved = sorted(release.glob("examples/*"))
    changed = [path for path in saved if content(path) != content(SPECS / "examples" / path.name)]
    has_same_files = all(path.suffix == ".yaml" for path in changed)
    for path in saved:
        if path.suffix == ".yaml" and has_same_files and path not in changed:
            assert (built / path.stem / "proof.json").is_file()
        elif path.suffix == ".yaml":
            xlgen("check", path)


@pytest.mark.parametrize(("release", "shop", "before"), entries("circle-sides"))
def test_circle_sides_and_their_order(release, shop, before):
    assert sum(len(file["inks"]) for file in before.values()) == 49
    now = offers.circle_sides(shop)
    assert {name: now.get(name) for name in before} == before


@pytest.mark.parametrize("spec", merged("printed-texts"))
def test_a_users_wording_prints_and_may_use_the_released_variables(spec):
    printed = offers.printed_wordings(spec, merged("text-variables"))
    not_retired = set(merged("printed-texts")[spec]) & set(text_keys())
    assert sorted(not_retired - set(printed)) == []


@pytest.mark.parametrize(("release", "language", "keys"), entries("text-keys"))
def test_every_released_text_key_is_accepted(release, language, keys):
    write(f"text/{language}.ftl", "".join(f"{key} = W{index}\n" for index, key in enumerate(keys)))
    for game in offers.GAMES:
        spec = variant(game, f"languages: [{language}]")
        assert [warning for warning in problems(spec, severity="warning") if "did you mean" in warning["message"]] == []
        assert problems(spec) == []
