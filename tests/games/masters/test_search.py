import csv
import random
from collections import defaultdict
from functools import cache
from itertools import product
from math import inf

import numpy as np
import pytest

from support import DATA
from xlgen.games.masters import search
from xlgen.games.masters.search import Space, solve, splitter
from xlgen.games.masters.search.budget import Meter
from xlgen.games.masters.search.depth import DepthSearch
from xlgen.games.masters.search.symmetry import Symmetry
from xlgen.games.masters.search.total import NEVER, TotalSearch

DEFAULT_GAME = Space(4, 6, False, True)
CLASSIC = Space(4, 6, True, True)
KINDS = [(False, False), (False, True), (True, True)]
KNOWN = list(csv.DictReader((DATA / "masters.csv").read_text().splitlines()))


@cache
def answer(code, guess):
    """The reply as a codemaker finds it, pawn by pawn."""
    missed = [(hidden, laid) for hidden, laid in zip(code, guess, strict=True) if hidden != laid]
    left, blanks = [hidden for hidden, _ in missed], 0
    for _, laid in missed:
        if laid in left:
            left.remove(laid)
            blanks += 1
    return len(code) - len(missed), blanks


@cache
def all_rows(length, colours, repeats):
    return tuple(row for row in product(range(colours), repeat=length) if repeats or len(set(row)) == length)


def codes_of(space):
    return tuple(map(tuple, space.codes.tolist()))


def parts_of(codes, guess):
    parts = defaultdict(list)
    for code in codes:
        if code != guess:
            parts[answer(code, guess)].append(code)
    return {reply: tuple(part) for reply, part in parts.items()}


def brute_force(space):
    """The least total for some codes within some rows, or inf: every guess is tried everywhere."""
    guesses = all_rows(space.length, space.colours, space.guess_repeats)

    @cache
    def splits(codes):
        return {frozenset(parts_of(codes, guess).values()) for guess in guesses}

    @cache
    def least(codes, rows):
        if rows == 0:
            return inf
        return len(codes) + min(sum(least(part, rows - 1) for part in parts) for parts in splits(codes))

    return least


def replay(space, solution):
    """Play the strategy against every code, and check what the solution says about it."""

    def rows_taken(node, codes):
        assert len(node.guess) == space.length and set(node.guess) <= set(range(space.colours))
        assert space.guess_repeats or len(set(node.guess)) == space.length
        parts = parts_of(codes, node.guess)
        assert parts.keys() == node.next.keys()
        later = [1 + rows for reply, part in parts.items() for rows in rows_taken(node.next[reply], part)]
        return [1] * (node.guess in codes) + later

    taken = rows_taken(solution.strategy, codes_of(space))
    assert (len(taken), max(taken), sum(taken)) == (len(space.codes), solution.rows_enough, solution.total)
    assert solution.rows_too_few < solution.rows_enough


def space_of(line):
    repeats = (line[column] == "true" for column in ("code_repeats", "guess_repeats"))
    return Space(int(line["length"]), int(line["colours"]), *repeats)


@pytest.mark.parametrize("repeats", [False, True])
def test_codes_are_in_lexicographic_order(repeats):
    assert codes_of(Space(3, 5, repeats, True)) == all_rows(3, 5, repeats)


@pytest.mark.parametrize("space", [DEFAULT_GAME, Space(7, 3, True, True), Space(5, 13, False, True)], ids=str)
def test_matching_keeps_the_codes_that_give_the_reply(space):
    chance = random.Random(1)
    candidates = np.array(sorted(chance.sample(range(len(space.codes)), 200)))
    codes = [tuple(code) for code in space.codes[candidates].tolist()]
    for guess in [(space.colours - 1,) * space.length, *codes[:5], *all_rows(space.length, 3, True)[::50]]:
        for reply in {answer(code, guess) for code in codes}:
            expected = [index for index, code in zip(candidates, codes, strict=True) if answer(code, guess) == reply]
            assert space.matching(candidates, guess, reply).tolist() == expected


SMALL = [Space(*size, *kind) for size in [(1, 2), (1, 5), (2, 2), (2, 3), (2, 5), (3, 3)] for kind in KINDS]
SMALL += [Space(3, 4, False, True), Space(4, 2, True, True), Space(5, 2, True, True), Space(4, 4, False, False)]


@pytest.mark.parametrize("space", SMALL, ids=str)
def test_small_games_agree_with_brute_force(space):
    least, codes = brute_force(space), codes_of(space)
    fewest = next(rows for rows in range(1, 10) if least(codes, rows) < inf)
    for rows in range(1, fewest + 2):
        shallow, cheap = solve(space, rows), solve(space, rows, optimal=True)
        replay(space, shallow)
        replay(space, cheap)
        assert (shallow.rows_enough, shallow.rows_too_few) == (fewest, fewest - 1)
        assert cheap.optimal == (rows >= fewest)
        if cheap.optimal:
            assert cheap.total == least(codes, rows) and cheap.rows_enough <= rows


@pytest.mark.parametrize("seed", range(12))
def test_random_positions_agree_with_brute_force(seed):
    """The searches start without a greedy plan here, so every answer is their own."""
    chance = random.Random(seed)
    space = Space(*chance.choice([(2, 7), (3, 5), (3, 6), (4, 4)]), *chance.choice(KINDS))
    split = splitter.Splitter(space, Meter())
    symmetry, codes = Symmetry(split), codes_of(space)
    secret, candidates, moves = chance.choice(codes), split.all_codes, symmetry.start
    while len(candidates) > 14:
        guess = chance.choice(split.guesses)
        row = tuple(split.rows[guess].tolist())
        candidates = tuple(index for index in candidates if answer(codes[index], row) == answer(secret, row))
        moves = symmetry.after(moves, guess)
    least, depth, total = brute_force(space), DepthSearch(split, symmetry), TotalSearch(split, symmetry)
    for rows in range(1, 6):
        expected = least(tuple(codes[index] for index in candidates), rows)
        assert (depth.within(candidates, rows, moves) is None) == (expected == inf)
        assert total.below(candidates, rows, moves, min(expected, NEVER)) is None
        assert expected == inf or total.below(candidates, rows, moves, NEVER).total == expected


@pytest.mark.parametrize("line", KNOWN, ids=lambda line: str(space_of(line)))
def test_known_values(line):
    space, fewest = space_of(line), int(line["fewest_rows"])
    for rows in (fewest - 1, fewest, 10):
        solution = solve(space, rows)
        replay(space, solution)
        assert (solution.rows_enough, solution.rows_too_few) == (fewest, fewest - 1)
    if line["least_total"]:
        solution = solve(space, 10, optimal=True)
        replay(space, solution)
        assert (solution.total, solution.optimal) == (int(line["least_total"]), True)


@pytest.mark.parametrize(("rows", "depth", "total"), [(10, 6, 5625), (5, 5, 5626)])
def test_the_classic_game_has_the_totals_of_koyama_and_lai(rows, depth, total):
    solution = solve(CLASSIC, rows, optimal=True)
    replay(CLASSIC, solution)
    assert (solution.rows_enough, solution.total, solution.optimal) == (depth, total, True)


def test_the_search_improves_on_a_greedy_strategy():
    hurried, solution = solve(CLASSIC, 5, budget=0), solve(CLASSIC, 5)
    assert hurried.rows_too_few < 5 < hurried.rows_enough
    replay(CLASSIC, solution)
    assert solution.rows_enough == 5


def test_the_method_names_the_proof():
    searched, counted = solve(DEFAULT_GAME, 10), solve(Space(1, 6, True, True), 10)
    assert searched.too_few_method == "exhaustive" and searched.positions > 0
    assert (counted.too_few_method, counted.rows_too_few, counted.positions) == ("argument", 5, 0)


@pytest.mark.parametrize("budget", [0, 100, 3000])
def test_a_tiny_budget_leaves_sound_bounds(budget):
    space = Space(3, 7, True, True)
    solution = solve(space, 5, budget=budget)
    replay(space, solution)
    assert solution.rows_too_few < 5 < solution.rows_enough


def test_a_total_that_is_not_proved_is_not_called_optimal():
    solution = solve(CLASSIC, 10, optimal=True, budget=100_000)
    replay(CLASSIC, solution)
    assert not solution.optimal
    assert 5625 <= solution.total < solve(CLASSIC, 10, budget=100_000).total


@pytest.fixture
def forget():
    """For tests that change the search itself, so that what it remembers is wrong."""

    def clear():
        search._start.cache_clear()
        search._search.cache_clear()

    clear()
    yield clear
    clear()


def test_a_sample_of_the_guesses_proves_nothing(monkeypatch, forget):
    monkeypatch.setattr(splitter, "MOST_GUESSES", 0)
    solution = solve(DEFAULT_GAME, 10, optimal=True)
    replay(DEFAULT_GAME, solution)
    assert (solution.too_few_method, solution.rows_too_few, solution.optimal) == ("argument", 3, False)


def test_replies_need_no_table(monkeypatch, forget):
    expected = solve(DEFAULT_GAME, 10, optimal=True)
    monkeypatch.setattr(splitter, "LARGEST_TABLE", 0)
    forget()
    assert solve(DEFAULT_GAME, 10, optimal=True).strategy == expected.strategy


@pytest.mark.parametrize(
    "space", [Space(4, 6, True, False), Space(4, 3, True, False), Space(4, 3, False, True)], ids=str
)
def test_a_game_that_can_never_be_won_has_no_strategy(space):
    solution = solve(space, 10, optimal=True)
    assert (solution.strategy, solution.rows_enough, solution.total, solution.optimal) == (None, None, None, False)
    assert (solution.rows_too_few, solution.too_few_method) == (10, "argument")


def test_one_pawn_cannot_repeat():
    assert solve(Space(1, 4, True, False), 10).rows_enough == 4


def test_what_the_search_remembers_changes_no_answer(forget):
    space, questions = Space(4, 5, True, True), [(4, 1), (9, 1), (9, 10**6), (5, 10**6), (4, 10**6), (7, 10**6)]
    in_turn = [solve(space, rows, budget=budget) for rows, budget in questions]
    for (rows, budget), answer in zip(questions, in_turn, strict=True):
        forget()
        assert solve(space, rows, budget=budget) == answer
