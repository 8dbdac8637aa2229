import json
from dataclasses import replace
from itertools import combinations, permutations
from pathlib import Path
from random import Random

import pytest

from reading import deck
from support import claim, job, proof, run, variant, write, xlgen
from xlgen.colour.profile import fogra39
from xlgen.games.shades import deckfile
from xlgen.games.shades.deck import Design, shipped
from xlgen.games.shades.players import SKILLS
from xlgen.games.shades.proof import prove
from xlgen.games.shades.rules import lay
from xlgen.games.shades.simulate import simulate
from xlgen.model.proofs import Effort

TWO = ("players: {max: 2}", "penalty_limits: {2: 0}")


def test_the_default_deck():
    result = proof("shades", "--games", 0, "--out", "o")
    cards = deck("o/shades/deck.csv")
    assert all(sum(card) == 100 for card in cards)
    assert all(sorted(ink) == list(range(1, 50)) for ink in zip(*cards, strict=True))
    assert (result["hands"], result["unplayable_hands"], result["counterexample"]) == (211_876, 0, None)
    assert result["closest_pair"]["delta_e"] == pytest.approx(6.44, abs=0.02)
    assert all(tuple(card) in cards for card in result["closest_pair"]["cards"])
    counts = [403, 5349, 15354, 24795, 30549, 32957, 30874, 24694, 18668, 13017, 8002, 4359, 2015, 700, 136, 4]
    assert result["margins"] == {str(margin): count for margin, count in enumerate(counts, 1)}
    hardest = list(map(tuple, result["hardest_hand"]))
    assert set(hardest) < set(cards)
    assert all(any(value + 1 in ink for value in ink) for ink in zip(*hardest, strict=True))
    assert any(list(ink) == sorted(ink) for ink in zip(*hardest, strict=True))


def can_be_laid(spec, hand):
    return any(lay(spec, order, ink).penalty == 0 for order in permutations(hand) for ink in range(4))


def test_the_count_of_unplayable_hands_is_what_the_rules_engine_finds():
    verdicts = set()
    for seed in range(6):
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
        assert result["margins"].get("0", 0) == len(stuck)
        assert set(map(tuple, result["counterexample"])) in stuck if stuck else result["counterexample"] is None
        verdicts.add(result["playable"])
    assert verdicts == {True, False}


def test_too_many_hands_to_count_are_still_decided():
    lines = (*TWO, "hand: 8")
    playable = proof(variant("shades", *lines))
    assert (playable["hands"], playable["unplayable_hands"], playable["playable"]) == (450_978_066, None, True)
    assert (playable["margins"], playable["hardest_hand"]) == (None, None)
    write("cards.csv", deckfile.write([*shipped(job("v.yaml").spec.deck), (1, 49, 9, 41)]))
    broken = proof(variant("shades", *lines, "deck: {cards: 50, file: cards.csv}"), status=1)
    assert (broken["unplayable_hands"], broken["playable"], len(broken["counterexample"])) == (None, False, 8)
    assert all(len(set(ink)) < 8 for ink in zip(*broken["counterexample"], strict=True))


@pytest.mark.usefixtures("quick_decks")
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
        ("valid_deck", "hand: 4", (10, 20, 20, 50)),
        ("valid_deck", "hand: 4", (0, 20, 40, 40)),
        ("valid_deck", "hand: 4", "the first again"),
        ("valid_deck", "deck: {step: 2}", None),
        ("valid_deck", "deck: {inks: [c, m, y]}", None),
        ("valid_deck", "deck: {cards: 50}", None),
        ("valid_deck", "deck: {cards: 48}", None),
        ("cards_suffice", "penalty_limits: {3: 13}", None),
        ("cards_suffice", "hand: 5", None),
        ("game_ends", "hand: 2", None),
    ],
)
def test_each_claim_fails_on_a_design_that_breaks_it(name, line, card):
    """Past `check`, which would have stopped most of these."""
    cards = shipped(job(variant("shades")).spec.deck)
    last = {None: cards[-1], "the first again": cards[0]}.get(card, card)
    design = Design(job(variant("shades", line)).spec, (*cards[:-1], last))
    result = prove(design, fogra39(), Effort(games=0)).as_json()
    assert (claim(result, name)["holds"], result["playable"]) == (False, False)


def test_circles_that_look_alike_fail_their_claim_and_leave_the_game_playable():
    write("cards.csv", deckfile.write([(i, 50 - i, i, 50 - i) for i in range(1, 25, 3)]))
    result = proof(variant("shades", *TWO, "deck: {cards: 8, file: cards.csv}"))
    assert (claim(result, "circles_distinct")["holds"], result["playable"]) == (False, True)


def test_the_sampled_claim_fails_for_players_who_err(monkeypatch):
    monkeypatch.setitem(SKILLS, "perfect", 3.0)
    result = proof("shades", "--games", 5)
    assert (claim(result, "perfect_play")["holds"], result["playable"]) == (False, True)


def test_three_inks_are_proved_as_the_rules_engine_plays_them():
    mixes, verdicts = [(c, 0, y, 100 - c - y) for c in range(0, 101, 10) for y in range(0, 101 - c, 10)], set()
    for seed in range(8):
        write("cards.csv", deckfile.write(cards := Random(seed).sample(mixes, 8)))
        numbers = "deck: {cards: 8, file: cards.csv, step: 10, inks: [c, y, k], values: {min: 0, max: 100}}"
        path = variant("shades", *TWO, numbers, f"hand: {3 + seed % 2}")
        spec = job(path).spec
        stuck = [hand for hand in combinations(cards, spec.hand) if not can_be_laid(spec, hand)]
        result = proof(path, "--games", 2, status=int(bool(stuck)))
        assert (result["playable"], result["unplayable_hands"]) == (not stuck, len(stuck))
        assert all(int(margin) % 10 == 0 for margin in result["margins"])
        if not stuck:
            assert claim(result, "perfect_play")["holds"]
            assert "magenta" not in xlgen("play", path).stdout
        verdicts.add(result["playable"])
    assert verdicts == {True, False}


def test_the_childrens_edition_is_easier_than_the_game_for_adults_and_seldom_a_tie(built):
    adults, children = (json.loads((built / name / "proof.json").read_text()) for name in ("shades", "shades-children"))
    young, old = ([entry for entry in found["play"] if entry["skill"] == "beginner"] for found in (children, adults))
    assert (children["rounds"], adults["rounds"], [entry["players"] for entry in young]) == (8, None, [*range(2, 8)])
    assert children["closest_pair"]["delta_e"] >= 3
    for child, adult in zip(young, old, strict=True):
        assert 2 * adult["penalty_odds"][0] < child["penalty_odds"][0] < 0.8
        assert child["single_winner_share"] > 0.5


def test_xlgen_deck_obeys_the_step_and_the_inks():
    write("cards.csv", xlgen("deck", "shades-children").stdout)
    cards = deck("cards.csv")
    assert len(set(cards)) == 28
    assert all((sum(card), card[3]) == (100, 0) and not any(value % 5 for value in card) for card in cards)


def test_the_sheet_leads_with_plain_sentences_and_shows_the_hardest_hand():
    result = proof("shades", "--games", 20, "--out", "o")
    text = " ".join(run("pdftotext", "-layout", "o/shades/proof.pdf", "-").split())
    assert text.index("hardest 403 hands a difference of 1%") < text.index("32,957") < text.index("Claims")
    assert f"cyan {' '.join(str(card[0]) for card in result['hardest_hand'])} 1" in text
    for term, definition in [("parts", "one part is"), ("margin", "The margin of a hand is"), ("Lab", "where L is")]:
        assert 0 <= text.index(definition) + len(definition) - text.index(term) < 50


@pytest.mark.parametrize("distance", [6.8349, 6.8351, 6.8449])
def test_a_distance_is_rounded_one_way(monkeypatch, distance):
    monkeypatch.setattr("xlgen.games.shades.proof._closest_pair", lambda deck, profile: (distance, deck[:2]))
    result = proof("shades")
    assert f"are {result['closest_pair']['delta_e']:.2f} dE2000" in claim(result, "circles_distinct")["reason"]


def test_the_sheet_of_a_game_that_fails_leads_with_the_cause():
    write("cards.csv", deckfile.write([(c, 50 - c, y, 50 - y) for c in (10, 20, 30) for y in (10, 20, 30)]))
    xlgen("prove", variant("shades", *TWO, "deck: {cards: 9, file: cards.csv}"), "--out", "o", status=1)
    text = " ".join(run("pdftotext", "-layout", "o/v/proof.pdf", "-").split())
    assert "In short Not playable: the hand " in text
    assert "one of the 126 hands with a tie in every ink" in text


@pytest.mark.parametrize(("distance", "holds"), [(2.99, False), (3.0, True)])
def test_circles_are_distinct_from_a_distance_of_three(monkeypatch, distance, holds):
    monkeypatch.setattr("xlgen.games.shades.proof._closest_pair", lambda deck, profile: (distance, deck[:2]))
    assert claim(proof("shades"), "circles_distinct")["holds"] is holds


def test_the_arguments_quote_the_worst_case():
    result = proof(variant("shades", "penalty_limits: {7: 2}"))
    assert "at most 48 of the 49 cards, which happens with 6 players" in claim(result, "cards_suffice")["reason"]
    assert "misses for 9 rounds" in claim(result, "game_ends")["reason"]


def test_one_table_at_which_perfect_players_miss_fails_the_sampled_claim(monkeypatch):
    def with_one_miss(*arguments):
        *others, last = simulate(*arguments)
        assert last.skill == "perfect"
        return [*others, replace(last, penalty_odds=[0.99, 0.01, 0])]

    monkeypatch.setattr("xlgen.games.shades.proof.simulate", with_one_miss)
    assert claim(proof("shades", "--games", 1), "perfect_play")["holds"] is False
