import json
from itertools import combinations, permutations
from pathlib import Path
from random import Random

import pytest

from reading import deck
from support import claim, job, proof, variant, write, xlgen
from xlgen.colour.profile import fogra39
from xlgen.games.shades import deckfile
from xlgen.games.shades.deck import Design
from xlgen.games.shades.players import SKILLS
from xlgen.games.shades.proof import prove
from xlgen.games.shades.rules import lay
from xlgen.model.proofs import Effort

TWO = ("players: {max: 2}", "penalty_limits: {2: 0}")


def test_the_default_deck(built):
    cards, result = deck(built / "shades/deck.csv"), json.loads((built / "shades/proof.json").read_text())
    assert all(sum(card) == 100 for card in cards)
    assert all(sorted(ink) == list(range(1, 50)) for ink in zip(*cards, strict=True))
    assert (result["hands"], result["unplayable_hands"], result["counterexample"]) == (211_876, 0, None)
    assert result["closest_pair"]["delta_e"] == pytest.approx(6.44, abs=0.02)
    assert all(tuple(card) in cards for card in result["closest_pair"]["cards"])


def can_be_laid(spec, hand):
    return any(lay(spec, order, ink).penalty == 0 for order in permutations(hand) for ink in range(4))


def test_the_count_of_unplayable_hands_is_what_the_rules_engine_finds():
    verdicts = set()
    for seed in range(12):
        random, size = Random(seed), 3 + seed % 2
        grid = range(10, 41, random.choice([2, 5, 10]))
        mixes = [(c, m, y, 100 - c - m - y) for c in grid for m in grid for y in grid if 0 < 100 - c - m - y < 50]
        write("cards.csv", deckfile.write(cards := random.sample(mixes, 9)))
        declare = random.choice(["never", "after_second"])
        path = variant("shades", *TWO, "deck: {cards: 9, file: cards.csv}", f"hand: {size}", f"declare: {declare}")
        spec = job(path).spec
        stuck = [set(hand) for hand in combinations(cards, size) if not can_be_laid(spec, hand)]
        result = proof(path, status=int(bool(stuck)))
        assert (result["playable"], result["unplayable_hands"]) == (not stuck, len(stuck))
        assert set(map(tuple, result["counterexample"])) in stuck if stuck else result["counterexample"] is None
        verdicts.add(result["playable"])
    assert verdicts == {True, False}


def test_too_many_hands_to_count_are_still_decided():
    lines = (*TWO, "hand: 8")
    playable = proof(variant("shades", *lines))
    assert (playable["hands"], playable["unplayable_hands"], playable["playable"]) == (450_978_066, None, True)
    cards = [(i, 50 - i, j, 50 - j) for i, j in zip(range(1, 50), [*range(8, 50), *range(1, 8)], strict=True)]
    write("cards.csv", deckfile.write([*cards, (1, 49, 9, 41)]))
    broken = proof(variant("shades", *lines, "deck: {cards: 50, file: cards.csv}"), status=1)
    assert (broken["unplayable_hands"], broken["playable"], len(broken["counterexample"])) == (None, False, 8)
    assert all(len(set(ink)) < 8 for ink in zip(*broken["counterexample"], strict=True))


def test_a_deck_that_no_design_can_save_says_why_and_draws_nothing():
    errors = xlgen(
        "build", variant("shades", *TWO, "hand: 8", "deck: {cards: 30, values: {min: 20, max: 30}}"), status=1
    )
    assert "v.yaml:5:8: not playable: the hand " in errors.stderr
    assert "no deck can do better, because" in errors.stderr
    assert not Path("output").exists()


@pytest.mark.parametrize(
    ("name", "line", "card"),
    [
        ("valid_deck", "hand: 4", (10, 20, 30, 41)),
        ("valid_deck", "deck: {cards: 50}", None),
        ("cards_suffice", "hand: 5", None),
        ("cards_suffice", "playoff: kept", None),
        ("game_ends", "hand: 2", None),
    ],
)
def test_each_claim_fails_on_a_design_that_breaks_it(built, name, line, card):
    """Past `check`, which would have stopped most of these."""
    cards = deck(built / "shades/deck.csv")
    design = Design(job(variant("shades", line)).spec, (*cards[:-1], card or cards[-1]))
    result = prove(design, fogra39(), Effort(games=0)).as_json()
    assert (claim(result, name)["holds"], result["playable"]) == (False, False)


def test_circles_that_look_alike_fail_their_claim_and_leave_the_game_playable():
    write("cards.csv", deckfile.write([(i, 50 - i, i, 50 - i) for i in range(1, 50)]))
    result = proof(variant("shades", "deck: {file: cards.csv}"))
    assert (claim(result, "circles_distinct")["holds"], result["playable"]) == (False, True)


def test_the_sampled_claim_fails_for_players_who_err(monkeypatch):
    monkeypatch.setitem(SKILLS, "perfect", 3.0)
    result = proof("shades", "--games", 5)
    assert (claim(result, "perfect_play")["holds"], result["playable"]) == (False, True)
