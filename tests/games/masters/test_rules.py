from collections import Counter
from itertools import combinations, permutations, product
from random import Random

import pytest

from support import job, variant
from xlgen.games.masters.pawns import pawn_set, shortage
from xlgen.games.masters.rules import Match, Round, Tray, answer, reply
from xlgen.model.problems import IllegalMove

CODE = (0, 1, 2, 3)


def masters(*lines):
    return job(variant("masters", *lines)).spec


def played(spec, *guesses):
    round = Round(spec, CODE)
    for guess in guesses:
        round.guess(guess)
    return round


def test_replies_follow_the_textbook_formula():
    for code, guess in product(product(range(4), repeat=4), repeat=2):
        blacks = sum(one == other for one, other in zip(code, guess, strict=True))
        assert reply(code, guess) == (blacks, (Counter(code) & Counter(guess)).total() - blacks)
    assert reply(CODE, (1, 1, 1, 0)) == (1, 1)


def test_the_order_of_the_pegs_gives_no_pawn_away():
    assert answer(CODE, (5, 0, 2, 1)) == ["black", "blank", "blank", "none"]


def test_illegal_rows():
    with pytest.raises(IllegalMove, match="repeats"):
        Round(masters(), (0, 0, 1, 2))
    with pytest.raises(IllegalMove, match="repeats"):
        played(masters("guess: {repeats: no}"), (0, 0, 1, 2))
    with pytest.raises(IllegalMove, match="not a row"):
        played(masters(), (0, 1, 2, 6))
    with pytest.raises(IllegalMove, match="over"):
        played(masters(), CODE, CODE)


def test_the_codemaker_scores_the_rows_and_a_bonus_only_for_an_uncracked_code():
    spec, miss = masters("scoring: {per_row: 2, uncracked_bonus: 5}"), (5, 5, 5, 5)
    assert played(masters(), *[miss] * 10).points == 10
    assert [played(spec, *rows).points for rows in ([miss, CODE], [miss] * 9 + [CODE], [miss] * 10)] == [4, 20, 25]


def test_a_match():
    spec, miss = masters(), (5, 5, 5, 5)
    with pytest.raises(IllegalMove, match="even"):
        Match(spec, 3)
    for rows, winner in ((4, 0), (3, None), (2, 1)):
        match = Match(spec, 2)
        match.wrong_pegs()
        assert (match.totals, match.maker, match.rounds_left) == ([0, 3], 0, 2)
        match.score(played(spec, *[miss] * rows, CODE))
        match.score(played(spec, CODE))
        assert (match.totals, match.winner) == ([rows + 1, 4], winner)


def test_a_pawn_is_taken_back_from_the_first_row_that_has_the_colour_on_either_side():
    tray = Tray([(4, 5), (2, 3), (0, 1), (0, 1), (4, 5)], (4,))
    assert [tray.lay((colour,)) for colour in (2, 0, 0, 1, 3)] == [[], [], [], [2], [1]]
    assert tray.lay((5,)) == []
    with pytest.raises(IllegalMove, match="no pawn"):
        tray.lay((4, 5))  # the other such pawn is in the code


def test_all_pairs_are_spread_evenly():
    names = ["red", "yellow", "green", "blue", "white", "black"]
    specs = {colours: masters(f"colours: {names[:colours]}") for colours in (4, 5, 6)}
    for (colours, spec), count in product(specs.items(), range(1, 50)):
        pawns = pawn_set(spec.model_copy(update={"pawns": spec.pawns.model_copy(update={"count": count})}))
        sides = [sum(colour in pawn for pawn in pawns) for colour in range(colours)]
        pairs = [pawns.count(pair) for pair in combinations(range(colours), 2)]
        assert (sum(pairs), max(sides) - min(sides) <= 1, max(pairs) - min(pairs) <= 1) == (count, True, True)


def rows_of(pawns, length, repeats):
    """Every way to lay a row: which pawns, and which colours they show."""
    for chosen in combinations(range(len(pawns)), length):
        for colours in product(*(pawns[index] for index in chosen)):
            if repeats or len(set(colours)) == length:
                yield chosen, tuple(sorted(colours))


@pytest.mark.parametrize(("count", "suffice"), [(10, True), (9, False)])
def test_a_code_without_repeats_hides_only_two_pawns_of_one_pair(count, suffice):
    pawns = f"pawns: {{count: {count}, pairs: [[red, blue], [green, yellow]]}}"
    spec = masters("colours: [red, blue, green, yellow]", "code: {length: 3}", pawns)
    assert (shortage(spec) is None) == suffice


def test_the_argument_for_the_pawns_agrees_with_trying_every_code_and_guess():
    random, names, verdicts = Random(1), ["red", "yellow", "green", "blue"], Counter()
    for _ in range(80):
        length, count = random.choice([2, 3]), random.randint(6, 11)
        code_repeats, guess_repeats = random.choice([(False, False), (False, True), (True, True)])
        pairs = random.sample(list(combinations(names, 2)), random.randint(2, 6))
        spec = masters(
            f"colours: {names}\ncode: {{length: {length}, repeats: {code_repeats}}}",
            f"guess: {{repeats: {guess_repeats}}}\npawns: {{count: {count}, pairs: {list(map(list, pairs))}}}",
        )
        pawns = pawn_set(spec)
        guesses = list(product(range(4), repeat=length) if guess_repeats else permutations(range(4), length))
        layable = list(rows_of(pawns, length, guess_repeats))
        suffice = all(
            {row for chosen, row in layable if not set(hidden) & set(chosen)} == {tuple(sorted(g)) for g in guesses}
            for hidden in {chosen for chosen, _ in rows_of(pawns, length, code_repeats)}
        )
        assert (shortage(spec) is None) == suffice, spec
        verdicts[suffice] += 1
        if suffice:
            tray = Tray(random.sample(pawns, count), tuple(random.sample(range(4), length)))
            for guess in random.choices(guesses, k=20):
                tray.lay(guess)
                assert all(colour in pawn for colour, pawn in zip(guess, tray.rows[-1], strict=True))
    assert min(verdicts[True], verdicts[False]) > 10


@pytest.mark.parametrize("rows", [5, 10])
def test_a_round_ends_with_its_last_row_and_takes_no_more(rows):
    spec, miss = masters(f"rows: {rows}"), (5, 5, 5, 5)
    assert not played(spec, *[miss] * (rows - 1)).over
    full = played(spec, *[miss] * rows)
    assert (full.over, full.cracked) == (True, False)
    with pytest.raises(IllegalMove, match="over"):
        full.guess(CODE)


@pytest.mark.parametrize("row", [(0, 1, 2, -1), (0, 1, 2), (0, 1, 2, 3, 4)])
def test_a_row_has_the_length_and_the_colours_of_the_game(row):
    with pytest.raises(IllegalMove, match="not a row"):
        played(masters(), row)


def test_a_match_scores_only_finished_rounds_and_has_no_winner_before_its_end():
    spec = masters()
    with pytest.raises(IllegalMove, match="even"):
        Match(spec, 0)
    match = Match(spec, 2)
    with pytest.raises(IllegalMove, match="no finished round"):
        match.score(played(spec, (5, 5, 5, 5)))
    match.score(played(spec, CODE))
    assert (match.totals, match.winner) == ([1, 0], None)
    match.score(played(spec, CODE))
    with pytest.raises(IllegalMove, match="no finished round"):
        match.score(played(spec, CODE))
