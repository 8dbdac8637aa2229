"""Any one value that a person might want gives a game with `fit`; several give one, or an error that names them.

The tests take a sample. `python tests/test_fit_sweep.py` tries them all, which takes some minutes.
"""

import json
import os
import sys
import tempfile
import time
from collections import Counter
from random import Random

import pytest

from support import variant
from xlgen.model.problems import has_error
from xlgen.model.proofs import Effort
from xlgen.options import Options
from xlgen.spec.files import Files
from xlgen.spec.layers import is_within, overridden
from xlgen.stages.check import find_problems, layout_problems
from xlgen.stages.design import design
from xlgen.stages.load import load
from xlgen.stages.prove import prove

PALETTE = "red yellow green blue white black orange purple pink brown grey turquoise".split()  # noqa: SIM905
WISHES = {
    "shades": {
        "players.min": [3, 6, 8, 10],
        "players.max": [2, 4, 8, 10, 12, 16, 20],
        "hand": [3, 5, 6, 7, 8, 10, 12],
        "deck.cards": [8, 12, 16, 24, 32, 36, 40, 52, 54, 60, 72, 100, 150, 200],
        "deck.parts": [20, 40, 60, 80, 120, 150, 200, 250, 300],
        "deck.values.min": [0, 5, 10, 20, 30, 50],
        "deck.values.max": [10, 20, 30, 40, 60, 100],
        "deck.step": [2, 3, 5, 10, 20, 25],
        "deck.inks": [["c", "m", "y"], ["c", "m", "k"], ["m", "y", "k"]],
        "deck.seed": [2],
        "penalty_limits.2": [0, 3, 12, 30],
        "penalty_limits.4": [1, 10],
        "penalty_limits.7": [0, 5, 10],
        "penalty_cards": ["kept", "noted"],
        "declare": ["never"],
        "card.width": [35, 44, 56, 70, 100],
        "card.height": [45, 63, 120],
        "card.circle": [20, 60, 80, 120],
        "card.thickness": [0.2, 0.5, 2],
        "print.shop": ["meinspiel", "drivethrucards"],
        "print.sets": [4],
    },
    "masters": {
        "code.length": [1, 2, 3, 5, 6, 7, 8],
        "code.repeats": [True],
        "guess.repeats": [False],
        "colours": [PALETTE[:count] for count in (2, 3, 4, 5, 7, 8, 10, 12)],
        "rows": [2, 3, 4, 5, 6, 8, 12, 15, 20, 30],
        "table.width": [200, 297, 600, 800, 1000, 2000, 4000],
        "table.height": [150, 210, 300, 400, 500, 1000, 2000],
        "pawns.count": [12, 20, 24, 30, 36, 60, 100, 200],
        "pawns.diameter": [10, 15, 25, 40, 90, 150, 190],  # a larger one fits no paper at home
        "pawns.thickness": [1, 6, 18],
        "pawns.pairs": [
            [["red", "green"], ["blue", "yellow"], ["white", "black"]],
            [["red", "green"], ["blue", "yellow"]],
            [["red", "green"], ["blue", "orange"], ["pink", "black"]],
        ],
        "pegs.count": [12, 20, 32, 60, 100],
        "pegs.diameter": [5, 10, 30, 50, 70],
        "scoring.per_row": [2],
        "scoring.wrong_pegs_bonus": [0],
        "scoring.uncracked_bonus": [5],
    },
}


def singles():
    return [(game, {key: value}) for game, keys in WISHES.items() for key, values in keys.items() for value in values]


def combined(size, count):
    """So many wishes of that many keys for each game, the same on every run."""
    random = Random(size)
    return [
        (game, {key: random.choice(keys[key]) for key in random.sample(list(keys), size)})
        for _ in range(count)
        for game, keys in WISHES.items()
    ]


def fitted(game, wish):
    lines = (f"{key}: {json.dumps(value)}" for key, value in overridden({}, wish).items())
    job, known = load(variant(game, "fit: yes", *lines), Options(), Files())
    return job, find_problems(job, known, Options())


def assert_names_only(wish, problems):
    errors = [problem for problem in problems if problem.severity == "error"]
    assert len(wish) > 1, errors
    (error,) = errors
    if "the shop's card" in error.message:
        assert {"print.shop", "card.circle"} <= set(wish)
    else:
        assert "contradict each other" in error.message
        assert set(error.keys) <= set(wish)


def assert_is_a_game(wish, job):
    """Returns the claims that do not hold, which can only be such as the game does without."""
    assert not [key for key in job.layers.fitted for own in wish if is_within(key, own)]
    assert not has_error(found := layout_problems(job, Options())), found
    proof = prove(job, design(job), Effort(games=0))
    assert proof.playable
    return [claim.id for claim in proof.claims if not claim.holds]


@pytest.mark.usefixtures("quick_decks")
@pytest.mark.parametrize(("game", "wish"), [*singles()[5::69], *combined(2, 1)], ids=str)
def test_a_wish_gives_a_game_or_names_its_contradiction(game, wish):
    job, problems = fitted(game, wish)
    if has_error(problems):
        assert_names_only(wish, problems)
    else:
        assert_is_a_game(wish, job)


def sweep(wishes):
    tally = Counter()
    for game, wish in wishes:
        start = time.process_time()
        job, problems = fitted(game, wish)
        fitting = time.process_time() - start
        try:
            if has_error(problems):
                assert_names_only(wish, problems)
                outcome, details = "contradiction", problems[-1].message
            else:
                failed = assert_is_a_game(wish, job)
                outcome, details = " but ".join(["game", *failed]), job.layers.fitted
        except (AssertionError, ValueError) as error:
            outcome, details = "FAILED", f"{error} {[problem.message for problem in problems]}"
        tally[len(wish), outcome] += 1
        print(f"{fitting:4.1f} s to fit, {time.process_time() - start:4.1f} s in all: {wish}: {outcome}: {details}")
        sys.stdout.flush()
    for (size, outcome), count in sorted(tally.items()):
        print(f"{count:3} wishes of {size}: {outcome}")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        os.chdir(folder)
        sweep([*singles(), *combined(2, 20), *combined(3, 20)])
