"""The interface that scripts depend on: commands, exit codes, file names and JSON keys."""

import json
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from reading import deck
from support import NAMES, SPECS, job, problems, process, proof, snapshot, variant, write, xlgen
from xlgen import api
from xlgen.targets.planner import media

LANGUAGES = ("nl", "de", "en")
SHEETS = [f"{sheet}-{tag}.pdf" for sheet in ("rules", "score-sheet") for tag in LANGUAGES]
RULE_CARDS = [f"rule-cards-{tag}.pdf" for tag in LANGUAGES]
PIECES = {
    "shades": ["cards.pdf", "box.pdf", "ink-chart.pdf", "job-ticket.pdf", *SHEETS],
    "masters": ["board.pdf", "pawns.pdf", "pegs.pdf", "screen.pdf", "job-ticket.pdf", *SHEETS],
}


@pytest.mark.parametrize(
    ("game", "own"),
    [
        ("shades", ["deck.csv", "home/rule-cards.pdf", *(f"press/{name}" for name in RULE_CARDS)]),
        ("masters", ["strategy.json", "press/screen-die.pdf"]),
    ],
)
def test_a_build_writes_these_files(built, game, own):
    pieces = [f"{target}/{name}" for target in ("press", "home") for name in PIECES[game]]
    at_the_top = ["spec.yaml", "play.html", "proof.json", "proof.pdf", ".xlgen.json"]
    expected = {*at_the_top, "home/calibration.pdf", *pieces, *own}
    assert set(snapshot(built / game)) == expected


@pytest.mark.parametrize("name", NAMES)
def test_every_example_is_proved_playable(built, name):
    result = json.loads((built / name / "proof.json").read_text())
    assert (result["format"], result["playable"]) == (1, True)
    for entry in result["claims"]:
        assert {"id", "statement", "holds", "method", "cases", "counterexample"} <= entry.keys()
        assert entry["holds"] is True
        assert entry["method"] in ("exhaustive", "argument", "sampled")


def test_without_specs_the_built_in_games_are_built():
    result = process("build", "--only", "rules", "--lang", "EN", "--target", "press")
    assert (result.returncode, result.stderr) == (0, "")
    assert sorted(path.as_posix() for path in Path("output").glob("*/*/*")) == [
        f"output/{game}/press/{name}.pdf" for game in ("masters", "shades") for name in ("job-ticket", "rules-en")
    ]
    assert all(Path("output", name).is_file() for name in ("shades/proof.json", "masters/strategy.json", "index.html"))


def test_the_specs_folder_takes_the_place_of_the_built_in_games():
    variant("masters", name="specs/mine.yaml")
    assert [result["game"] for result in json.loads(xlgen("prove", "--json", "--games", 0).stdout)] == ["masters"]


def test_a_problem_has_its_place_and_nothing_is_written():
    variant("shades", "", "players:", "  max: 8", "penalty_limits: {8: 3}")
    result = xlgen("build", "v.yaml", "masters", status=1)
    assert result.stdout == ""
    assert result.stderr == (
        "v.yaml:4:3: 8 players with 4 cards in hand and 3 penalty cards need 56 cards, and the deck has 49; "
        "add `fit: yes` to let xlgen adjust the other keys, or raise deck.cards or lower players.max\n"
    )
    assert not Path("output").exists()


def test_check_as_json():
    (problem,) = problems(variant("shades", "hand: 2"))
    assert list(problem) == ["file", "line", "column", "key", "severity", "message"]
    assert list(problem.values())[:5] == ["v.yaml", 2, 1, "hand", "error"]
    assert json.loads(xlgen("check", "--json").stdout) == []
    assert list(snapshot(Path())) == ["v.yaml"]


@pytest.mark.parametrize(
    "command",
    [
        "build --only crads",
        "build --only cut --target home",
        "build --lang eo",
        "build --paper a5",
        "build --png 0",
        "build --png 1201",
        "build masters --cards 3",
        "build --cards 3 --only rules",
        "build --cards 3 --png 10",
        "build --only play --target home",
        "play shades --players 8",
        "play masters --players 3",
        "deck masters",
        "preflight",
        "bild",
    ],
)
def test_wrong_usage_is_status_2(command):
    assert "Error" in xlgen(*command.split(), status=2).stderr
    assert not snapshot(Path())


def test_prove_prints_a_table_with_the_method_of_each_claim():
    table = xlgen("prove", "--games", 20).stdout
    for words in ("[exhaustive, 211,876 hands]", "[argument]", "[sampled,", "more than 5 rows", "code within 4 rows"):
        assert words in table
    assert re.search(r"beginner +\d+% +\d+\.\d ± \d", table)
    assert table.index("model beginners need") < table.index("clean hands") < table.index("[exhaustive")


def test_prove_writes_the_evidence():
    printed = proof("masters", "--out", "proofs", "--games", 5)
    assert set(snapshot("proofs/masters")) == {"proof.json", "proof.pdf", "strategy.json", "spec.yaml", ".xlgen.json"}
    assert json.loads(Path("proofs/masters/proof.json").read_text()) == printed


@pytest.mark.parametrize(("game", "ending"), [("shades", r"Player \d wins after"), ("masters", r"wins, |A draw, ")])
def test_play_tells_one_game_for_each_seed(game, ending):
    first, again, other = (xlgen("play", game, "--seed", seed).stdout for seed in (1, 1, 2))
    assert first == again != other
    assert re.search(ending, first.splitlines()[-1])


def test_deck_prints_a_csv_that_a_spec_can_use():
    result = xlgen("deck", "shades", "--seed", 3, "--effort", 1)
    assert "dE2000" in result.stderr
    write("cards.csv", result.stdout)
    assert len(deck("cards.csv")) == 49
    assert proof(variant("shades", "deck: {file: cards.csv}"))["playable"]


def test_a_clone_and_a_starter_folder_hold_just_the_two_games_and_give_no_warning(monkeypatch):
    shutil.copytree(SPECS, "clone/specs")
    xlgen("init", "starter")
    for folder in (Path("clone").resolve(), Path("starter").resolve()):
        monkeypatch.chdir(folder)
        assert xlgen("build", "--only", "score-sheet").stderr == ""
        assert sorted(path.parent.name for path in Path("output").glob("*/spec.yaml")) == ["masters", "shades"]


def test_init_writes_specs_that_give_the_same_game_and_overwrites_nothing(built):
    write("specs/masters.yaml", "extends: shades.yaml\n")
    assert "kept " in xlgen("init", ".").stdout
    assert Path("specs/masters.yaml").read_text() == "extends: shades.yaml\n"
    assert Path("specs/text/nl.ftl").read_bytes() == (SPECS / "text" / "nl.ftl").read_bytes()
    xlgen("build", "--only", "rules", "--lang", "nl")
    original = snapshot(built / "shades")
    differing = {name for name, data in snapshot("output/shades").items() if original.get(name) != data}
    assert {name for name in differing if not name.startswith("text/")} == {
        ".xlgen.json",
        "proof.json",
        *(f"{target}/job-ticket.pdf" for target in ("press", "home")),
    }


def test_help_imports_nothing_heavy():
    script = "import sys, xlgen.cli; print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True).stdout.split()
    assert not {"numpy", "pydantic", "reportlab", "yaml", "pikepdf"} & set(loaded)


def test_help_cuts_no_summary_short():
    _, commands = process("--help", env={"COLUMNS": "80"}).stdout.split("Commands:")
    assert "..." not in commands


def test_the_python_interface():
    assert api.__all__ == ["Problem", "Refusal", "build", "check", "prove"]
    assert api.check("shades") == []
    assert api.prove("masters", games=0)[0]["rows_enough"] == 5
    files = api.build("shades", out="o", only=["cards"], target="press")
    names = ("deck.csv", "press/cards.pdf", "press/job-ticket.pdf", "proof.json", "spec.yaml")
    assert sorted(files) == [Path("o/shades", name) for name in names]
    with pytest.raises(api.Refusal) as refusal:
        api.build(variant("shades", "hand: 2"))
    (problem,) = refusal.value.problems
    assert (problem.place, problem.keys[0], problem.severity) == (("v.yaml", 2, 1), "hand", "error")
    with pytest.raises(ValueError, match="a5"):
        api.build("shades", paper="a5")


def test_the_python_interface_takes_one_name_for_a_list():
    files = api.build("masters", only="Score-Sheet", languages="EN", target="Press", effort=2)
    assert [path.name for path in files if path.suffix == ".pdf"] == ["score-sheet-en.pdf", "job-ticket.pdf"]


@pytest.mark.parametrize("cards", [3, [3, 17]])
def test_the_python_interface_reprints(cards):
    files = api.build("shades", cards=cards, target="press")
    assert Path("output/shades/reprint/press/cards.pdf") in files
    assert {file.parts[2] for file in files} == {"reprint"}


@pytest.mark.parametrize(
    ("function", "option"),
    [
        (api.prove, {"games": -1}),
        (api.prove, {"games": 2.5}),
        (api.prove, {"games": "5"}),
        (api.prove, {"seed": -1}),
        (api.prove, {"effort": 0}),
        (api.build, {"effort": 0}),
        (api.build, {"png": 0}),
        (api.build, {"target": "shop"}),
        (api.build, {"cards": "3,17"}),
        (api.build, {"cards": [0]}),
        (api.build, {"cards": [50]}),
    ],
)
def test_a_bad_option_from_python_is_a_value_error(function, option):
    with pytest.raises(ValueError, match=next(iter(option)).rstrip("s")):
        function("shades", **option)
    assert not list(Path().iterdir())


@pytest.mark.parametrize("game", ["shades", "masters"])
def test_a_target_that_no_spec_has_a_piece_for_is_wrong_usage(game):
    assert "has a piece for the target wood" in xlgen("build", game, "--target", "wood", status=2).stderr
    assert not Path("output").exists()


def test_a_target_that_prints_nothing_has_no_say_in_printed_pieces():
    shades = job(SPECS / "shades.yaml")
    assert media(shades.settings, ["press", "home", "wood"], "box") == media(shades.settings, ["press", "home"], "box")


@pytest.mark.parametrize(
    ("base", "lines", "files"),
    [
        ("shades-children", ["languages: [fr]", "print: {sets: 4}"], ["cards", "box", "rules-fr"]),
        ("shades", ["rounds: 5", "players: {max: 12}"], ["cards", "score-sheet-de"]),
        (
            "masters",
            ["own_table: yes", "languages: [nl, de]", "rows: 12", "pawns: {sides: 1}", "pegs: {colours: [red, white]}"],
            ["rules-nl", "rules-de"],
        ),
    ],
    ids=["a class", "a party", "a firm"],
)
def test_a_common_wish_takes_one_run_and_at_most_six_lines(base, lines, files):
    assert "warning" not in xlgen("build", variant(base, *lines)).stderr
    assert all(Path("output/v", target, f"{name}.pdf").exists() for name in files for target in ("press", "home"))


@pytest.mark.parametrize("name", NAMES)
def test_no_shipped_spec_gets_a_warning(name):
    assert problems(next(SPECS.rglob(f"{name}.yaml")), severity="warning") == []
