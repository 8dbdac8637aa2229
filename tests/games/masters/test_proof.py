import json
from collections import Counter
from copy import deepcopy
from itertools import permutations, product
from pathlib import Path
from random import Random

import pytest

from support import claim, job, proof, variant, xlgen
from xlgen.colour.profile import fogra39
from xlgen.games.masters import proof as prover
from xlgen.games.masters.breakers import forgetful
from xlgen.games.masters.rules import reply
from xlgen.games.masters.search import Space
from xlgen.model.proofs import Effort

SIX = ["red", "yellow", "green", "blue", "white", "black"]


def rows_for(code, node):
    """Follow strategy.json as anyone could, without xlgen."""
    blacks = sum(one == other for one, other in zip(code, node["guess"], strict=True))
    blanks = (Counter(code) & Counter(node["guess"])).total() - blacks
    return 1 if blacks == len(code) else 1 + rows_for(code, node["next"][f"{blacks},{blanks}"])


@pytest.mark.parametrize(
    ("name", "codes", "bounds"),
    [
        ("masters", list(permutations(SIX, 4)), (5, 4)),
        ("masters-classic", list(product(SIX, repeat=4)), (5, 4)),
        ("masters-5-of-8", list(permutations([*SIX, "orange", "purple"], 5)), None),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_the_written_strategy_cracks_every_code(built, name, codes, bounds):
    result, tree = (json.loads((built / name / file).read_text()) for file in ("proof.json", "strategy.json"))
    rows = [rows_for(code, tree) for code in codes]
    assert (result["codes"], result["rows_enough"], result["strategy_total"]) == (len(codes), max(rows), sum(rows))
    assert bounds in (None, (result["rows_enough"], result["rows_too_few"]))
    assert result["optimal"] is False


@pytest.mark.parametrize(("lines", "total"), [("rows: 10", 1435), ("guess: {repeats: no}", 1446)])
def test_the_least_totals_that_are_known(lines, total):
    result = proof(variant("masters", lines), "--optimal", "--games", 0)
    assert (result["strategy_total"], result["optimal"], claim(result, "least_total")["holds"]) == (total, True, True)


def test_four_rows_are_refuted_and_draw_nothing():
    result = proof(variant("masters", "rows: 4"), status=1)
    assert (result["playable"], result["rows_too_few"], result["rows_enough"]) == (False, 4, 5)
    assert claim(result, "enough_rows")["method"] == "exhaustive"
    assert xlgen("build", "v.yaml", status=1).stderr.startswith("v.yaml:2:1: not playable: no strategy cracks all 360")
    assert not Path("output").exists()
    assert proof(variant("masters", "rows: 5"))["playable"]


def test_a_search_that_runs_out_of_steps_refutes_nothing(monkeypatch):
    monkeypatch.setattr(prover, "DEFAULT_BUDGET", 1)
    result = proof(variant("masters", "rows: 4"), status=1)
    assert result["playable"] is None
    assert result["rows_too_few"] < 4 < result["rows_enough"]
    assert "undecided" in xlgen("build", "v.yaml", status=1).stderr
    result = proof("masters", "--optimal", "--games", 0)
    assert (result["optimal"], claim(result, "least_total")["holds"], result["playable"]) == (False, None, True)


def test_a_faulty_strategy_does_not_survive_the_replay(monkeypatch):
    def careless(*arguments, solve=prover.solve, **settings):
        solution = deepcopy(solve(*arguments, **settings))
        del solution.strategy.next[(1, 2)]
        return solution

    monkeypatch.setattr(prover, "solve", careless)
    assert proof("masters", status=1)["playable"] is not True


@pytest.mark.parametrize(
    ("name", "line"),
    [
        ("pawns_suffice", "pawns: {count: 43}"),
        ("pawns_suffice", "pawns: {pairs: [[red, blue]]}"),
        ("pegs_suffice", "pegs: {count: 39}"),
        ("enough_rows", "code: {repeats: yes}\nguess: {repeats: no}"),
    ],
)
def test_each_claim_fails_on_a_spec_that_breaks_it(name, line):
    """Past `check`, which would have stopped these."""
    result = prover.prove(job(variant("masters", line)).spec, fogra39(), Effort(games=0)).as_json()
    assert (claim(result, name)["holds"], result["playable"]) == (False, False)


def test_the_simulation_agrees_with_what_can_be_calculated():
    result = proof("masters", "--games", 1000)
    guessing, consistent, best, beginner = result["play"]
    assert guessing["cracked_share"] == pytest.approx(1 - (359 / 360) ** 10, abs=0.012)
    assert best["mean_rows"] == pytest.approx(result["strategy_total"] / 360, abs=0.06)
    assert best["mean_rows"] < consistent["mean_rows"] == consistent["mean_score"] < 4.5
    assert best["colour_runs_out_share"] < 0.01 < guessing["colour_runs_out_share"]
    assert consistent["mean_rows"] + 1 < beginner["mean_rows"] < guessing["mean_rows"] - 3
    assert 0.85 < beginner["cracked_share"] < 0.97


def test_fixed_pairs_run_out_of_a_colour_sooner():
    fixed = variant("masters", "pawns: {pairs: [[red, green], [yellow, blue], [white, black]]}")
    by_row_8 = [proof(spec, "--games", 150)["play"][0]["colour_runs_out_by_row"][7] for spec in ("masters", fixed)]
    assert by_row_8[0] < by_row_8[1]


def test_an_undecided_result_names_the_effort_that_decides_it(monkeypatch):
    monkeypatch.setattr(prover, "DEFAULT_BUDGET", 100)
    spec = variant("masters", "rows: 4")
    assert "or search longer with --effort 10" in xlgen("build", spec, status=1).stderr
    assert "--effort 20" in xlgen("prove", spec, "--effort", 2, status=1).stderr
    assert "not playable: no strategy" in xlgen("build", spec, "--effort", 1000, status=1).stderr
    assert "--effort 10" in claim(proof("masters", "--optimal", "--games", 0), "least_total")["reason"]
    monkeypatch.setattr(prover, "DEFAULT_BUDGET", 15_000)
    assert not proof("masters", "--optimal", "--games", 0)["optimal"]
    assert proof("masters", "--optimal", "--games", 0, "--effort", 1000)["optimal"]


@pytest.mark.parametrize("colours", [6, 8], ids=["with a table", "without"])
def test_a_beginner_heeds_two_rows_forgets_the_rest_and_lays_no_row_twice(colours):
    space, slips = Space(4, colours, False, True), 0
    for seed, code in enumerate(Random(1).sample(space.code_rows, 40)):
        breaker = forgetful(space, Random(seed))
        laid = [next(breaker)]
        while laid[-1] != code:
            guess = breaker.send(reply(code, laid[-1]))
            agrees = [reply(guess, row) == reply(code, row) for row in laid]
            assert all(agrees[-2:])
            assert guess not in laid
            slips += len(agrees) > 2 and not agrees[-3]
            laid.append(guess)
    assert slips > 20


def test_one_codebreaker_can_be_simulated_alone():
    spec = job(variant("masters")).spec
    whole, alone = (prover.prove(spec, fogra39(), Effort(games=20, skill=skill)) for skill in (None, "beginner"))
    assert [entry.breaker for entry in whole.play] == ["random", "consistent", "best", "beginner"]
    assert alone.play == whole.play[-1:]
