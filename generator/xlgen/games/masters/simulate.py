"""Simulates matches of two rounds with the rules engine, including the supply of pawns."""

from collections import Counter
from collections.abc import Callable, Iterator
from functools import partial
from itertools import accumulate
from random import Random
from typing import NamedTuple

from xlgen import progress
from xlgen.games.masters.breakers import BREAKERS, Breaker, any_code
from xlgen.games.masters.pawns import Pawn, pawn_set
from xlgen.games.masters.results import MastersSimulation
from xlgen.games.masters.rules import Match, Reply, Round, Row, Tray
from xlgen.games.masters.search import Node, Space
from xlgen.games.masters.spec import Masters
from xlgen.games.sampling import FEWEST_GAMES, USUAL_GAMES, mean_and_interval, shares
from xlgen.model.proofs import Effort

_MAX_WORK = 5_000_000  # the number of codes times the number of games, for one codebreaker


class LaidRow(NamedTuple):
    guess: Row
    taken_from: list[int]  # the rows that pawns were taken back from
    reply: Reply


class _Sample(NamedTuple):
    rounds: list[Round]
    first_shortages: list[int]  # for each round in which a colour ran out, the row at which it first did
    draws: int


def moves(round: Round, breaker: Breaker, pawns: list[Pawn], chance: Random) -> Iterator[LaidRow]:
    """Play a round to its end from a shuffled tray, and yield each row as it is laid."""
    draw = chance.random
    tray = Tray(sorted(pawns, key=lambda _: draw()), round.code)
    guess = next(breaker)
    while True:
        taken_from = tray.lay(guess)
        reply = round.guess(guess)
        yield LaidRow(guess, taken_from, reply)
        if round.over:
            return
        guess = breaker.send(reply)


def simulate(spec: Masters, space: Space, strategy: Node, effort: Effort) -> list[MastersSimulation]:
    """Return the `play` list of proof.json, with an entry for each codebreaker or for the one that `effort` names."""
    games = effort.games or max(FEWEST_GAMES, min(USUAL_GAMES, _MAX_WORK // len(space.codes)))
    chance = Random(effort.seed)
    reports = []
    for name, start in BREAKERS.items():
        if effort.skill not in (None, name):
            continue
        if name == "beginner":
            chance.seed(effort.seed)  # so that `compare`, which plays it alone, shows the figures of the proof
        sample = _play(spec, space, partial(start, space, strategy, chance), chance, name=name, games=games)
        reports.append(_report(spec, sample, name=name, games=games))
    return reports


def _play(
    spec: Masters, space: Space, new_breaker: Callable[[], Breaker], chance: Random, *, name: str, games: int
) -> _Sample:
    pawns = pawn_set(spec)
    rounds = []
    first_shortages = []
    draws = 0
    for _ in progress.each(f"simulating {name}", range(games)):
        match = Match(spec, rounds=2)
        while match.rounds_left:
            round = Round(spec, any_code(space, chance))
            played = moves(round, new_breaker(), pawns, chance)
            shortages = [row for row, move in enumerate(played, 1) if move.taken_from]
            if shortages:
                first_shortages.append(shortages[0])
            match.score(round)
            rounds.append(round)
        if match.winner is None:
            draws += 1
    return _Sample(rounds, first_shortages, draws)


def _report(spec: Masters, sample: _Sample, *, name: str, games: int) -> MastersSimulation:
    rounds = sample.rounds
    rows = range(1, spec.rows + 1)
    lengths = [len(round.guesses) for round in rounds]
    laid = Counter(lengths)
    shortages = Counter(sample.first_shortages)
    mean_rows, interval = mean_and_interval(lengths)
    mean_score, _ = mean_and_interval([round.points for round in rounds])
    return MastersSimulation(
        breaker=name,
        players=2,
        games=games,
        rounds=len(rounds),
        mean_rows=mean_rows,
        mean_rows_interval=interval,
        row_odds=shares([laid[count] for count in rows]),
        cracked_share=sum(round.cracked for round in rounds) / len(rounds),
        mean_score=mean_score,
        colour_runs_out_share=len(sample.first_shortages) / len(rounds),
        colour_runs_out_by_row=[count / len(rounds) for count in accumulate(shortages[row] for row in rows)],
        draw_share=sample.draws / games,
    )
