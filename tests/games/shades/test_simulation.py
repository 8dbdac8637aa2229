"""The array version of the rules, against the rules engine and against exact values."""

import re
from collections import Counter
from random import Random

import numpy as np
import pytest

from support import job, proof, variant, xlgen
from xlgen.colour.profile import fogra39
from xlgen.games.shades.deck import Design, shipped
from xlgen.games.shades.players import Player
from xlgen.games.shades.proof import prove
from xlgen.games.shades.rules import Table, lay
from xlgen.games.shades.simulate import NOBODY, costs, end_round, play_games
from xlgen.model.proofs import Effort


@pytest.mark.parametrize("declare", ["after_second", "never"])
@pytest.mark.parametrize("hand", [3, 4, 6])
def test_a_hand_costs_what_the_engine_says(declare, hand):
    spec, random = job(variant("shades", f"declare: {declare}", f"hand: {hand}")).spec, Random(hand)
    mixes = [(c, m, y, 12 - c - m - y) for c in range(7) for m in range(7) for y in range(7) if c + m + y <= 12]
    hands = [sorted(random.sample(mixes, hand), key=lambda card: card[0] + 2 * random.random()) for _ in range(500)]
    inks = [random.choice([ink for ink in range(4) if second[ink] > first[ink]]) for first, second, *_ in hands]
    expected = [lay(spec, cards, ink).penalty for cards, ink in zip(hands, inks, strict=True)]
    assert costs(spec, np.array(hands).transpose(1, 0, 2), np.array(inks)).tolist() == expected
    assert {0, hand - 2} <= set(expected)


def test_a_player_names_only_an_ink_that_rose():
    deck = tuple((c, 50 - c, y, 50 - y) for c in (10, 20, 30) for y in (10, 20, 30))  # full of ties
    random = np.random.default_rng(1)
    player = Player(Design(job(variant("shades")).spec, deck), fogra39(), "guessing", random)
    orders, inks = player.plan(np.column_stack([random.permutation(9)[:4] for _ in range(200)]))
    assert all(deck[second][ink] > deck[first][ink] for first, second, ink in zip(*orders[:2], inks, strict=True))


def test_a_round_ends_as_in_the_engine():
    spec, random, playoffs = job(variant("shades")).spec, Random(1), 0
    for _ in range(300):
        table = Table(spec, players := random.randint(2, 7))
        totals, playing, playoff = np.zeros((players, 1), int), np.ones((players, 1), bool), np.zeros(1, bool)
        while not table.winners:
            taken = {seat: random.choice([0, 1, 2, 2]) for seat in table.penalties}
            totals[list(taken), 0] += list(taken.values())
            table.end_round(taken)
            playing, playoff = end_round(spec, totals, playing, playoff)
            assert (np.flatnonzero(playing).tolist(), playoff[0]) == (list(table.penalties), table.playoff)
        playoffs += table.playoff
    assert playoffs > 10


def test_games_with_rounds_have_the_winners_that_the_engine_finds():
    spec, random, taken = job(variant("shades", "rounds: 3")).spec, np.random.default_rng(1), []

    def play(hands):
        taken.append(random.choice(3, (4, 200)))  # by seat and game
        return hands, taken[-1].ravel()

    results = play_games(spec, np.full(200, 4), play, random, 3)
    for game, winner in enumerate(results.winner):
        table = Table(spec, 4)
        for round_costs in taken:
            table.end_round(dict(enumerate(round_costs[:, game])))
        assert winner == (table.winners[0] if len(table.winners) == 1 else NOBODY)
    assert (len(set(results.winner)), set(results.rounds)) == (5, {3})


def test_the_build_and_the_told_game_know_rounds():
    spec = variant("shades", "rounds: 5", "languages: [en]")
    said = xlgen("build", spec, "--only", "proof").stdout
    assert re.search(r"perfect hand \d+% of the time, and \d+% of games have a single winner", said)
    told = xlgen("play", spec).stdout
    assert ("Round 5" in told, "Round 6" in told, "penalty" in told) == (True, False, False)


@pytest.mark.parametrize(("players", "exact"), [(2, 8.8204), (3, 9.9125)])
def test_the_length_of_a_game_is_that_of_the_markov_chain(players, exact):
    random = np.random.default_rng(1)

    def play(hands):
        return hands, random.choice(3, hands.shape[1], p=[0.4, 0.3, 0.3])

    rounds = play_games(job(variant("shades")).spec, np.full(40_000, players), play, random, 500).rounds
    assert rounds.mean() == pytest.approx(exact, abs=3.5 * rounds.std() / 200)


def test_kept_penalty_cards_are_not_dealt_again():
    deals = []

    def play(hands):
        deals.append(hands)
        return hands, np.full(7, 1)

    play_games(job(variant("shades")).spec, np.array([7]), play, np.random.default_rng(1), 5)
    assert all(len(set(hands.flat)) == 28 for hands in deals)
    for number in range(1, 4):
        assert not {card for hands in deals[:number] for card in hands[-1]} & set(deals[number].flat)


def test_the_report_has_every_skill_at_every_table():
    play = proof("shades", "--seed", 1)["play"]
    skills = ["guessing", "beginner", "practised", "expert", "perfect"]
    assert [(entry["skill"], entry["players"]) for entry in play] == [(s, n) for s in skills for n in range(2, 8)]
    *erring, perfect = (entry for entry in play if entry["players"] == 4)
    assert (perfect["penalty_odds"], perfect["mean_rounds"]) == ([1, 0, 0], None)
    assert [entry["mean_rounds"] for entry in erring] == sorted(entry["mean_rounds"] for entry in erring)
    for entry in erring:
        assert entry["mean_rounds_interval"][0] < entry["mean_rounds"] < entry["mean_rounds_interval"][1]
        assert entry["wins_by_seat"] == pytest.approx([0.25] * 4, abs=0.09)
        assert sum(entry["penalty_odds"]) == pytest.approx(1)


def test_the_seed_and_the_number_of_games_are_obeyed():
    first, again, other = (proof("shades", "--games", 7, "--seed", seed)["play"] for seed in (1, 1, 2))
    assert first == again != other
    assert {entry["games"] for entry in first} == {7}


def test_one_table_and_skill_can_be_simulated_alone():
    spec = job(variant("shades")).spec
    design = Design(spec, shipped(spec.deck))
    (entry,) = prove(design, fogra39(), Effort(players=4, skill="beginner")).play
    assert (entry.skill, entry.players, entry.games) == ("beginner", 4, 200)
    assert entry.mean_rounds == pytest.approx(8.7, abs=0.4)
    assert prove(design, fogra39(), Effort(players=8)).play == []


def test_whoever_is_out_gives_their_penalty_cards_back():
    deals = []

    def play(hands):
        deals.append(hands)
        return hands, np.array([2] + [0] * 6) if hands.shape[1] == 7 else np.zeros(6, int)

    play_games(job(variant("shades")).spec, np.array([7]), play, np.random.default_rng(1), 30)
    assert [hands.shape[1] for hands in deals[:3]] == [7, 7, 6]
    assert not set(deals[0][2:, 0]) & set(deals[1].flat)
    assert len({card for hands in deals[2:] for card in hands.flat}) == 49


def test_a_told_game_can_be_followed_from_its_numbers():
    totals = Counter()
    lines = re.findall(r"Player (\d) +[a-z]+ +([\d <=>]+?) +(m.*) has (\d+) in all", xlgen("play", "shades").stdout)
    assert len(lines) > 10
    for player, run, result, total in lines:
        values = list(map(int, re.findall(r"\d+", run)))
        assert values[:-1] == sorted(set(values[:-1]))
        cost = 0 if values[-1] > values[-2] else 5 - len(values)
        totals[player] += cost
        assert (f"takes {cost} " in result if cost else len(values) == 4) and totals[player] == int(total)


def test_too_few_rounds_to_find_a_winner_get_a_warning_that_more_rounds_end():
    said = [xlgen("prove", variant("shades", f"rounds: {rounds}")).stderr for rounds in (1, 5)]
    assert "have a single winner; raise rounds" in said[0]
    assert said[1] == ""
