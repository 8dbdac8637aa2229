"""Plays whole matches of two rounds through the rules engine, pawns and all."""

from collections import Counter
from collections.abc import Iterator
from random import Random
from typing import Any, NamedTuple

from xlgen.games.masters.breakers import Breaker, any_code, breakers
from xlgen.games.masters.pawns import Pawn, pawn_set
from xlgen.games.masters.rules import Match, Reply, Round, Row, Tray
from xlgen.games.masters.search import Node, Space
from xlgen.games.masters.spec import Masters
from xlgen.games.sampling import mean_and_interval, shares
from xlgen.support import progress


class LaidRow(NamedTuple):
    guess: Row
    taken_from: list[int]  # the rows that pawns were taken back from
    reply: Reply


def moves(round: Round, breaker: Breaker, pawns: list[Pawn], chance: Random) -> Iterator[LaidRow]:
    """Play a round to its end, from a shuffled tray."""
    tray, guess = Tray(sorted(pawns, key=lambda _: chance.random()), round.code), next(breaker)
    while True:
        yield (move := LaidRow(guess, tray.lay(guess), round.guess(guess)))
        if round.over:
            return
        guess = breaker.send(move.reply)


def simulate(spec: Masters, space: Space, strategy: Node, games: int | None, seed: int) -> list[dict[str, Any]]:
    games = games or max(20, min(200, 5_000_000 // len(space.codes)))
    chance, pawns, reports = Random(seed), pawn_set(spec), []
    for name, breaker in breakers(space, strategy, chance).items():
        rounds, short, draws = [], [], 0
        for _ in progress.each(f"simulating {name}", range(games)):
            match = Match(spec, 2)
            while match.rounds_left:
                rounds.append(round := Round(spec, any_code(space, chance)))
                played = list(moves(round, breaker(), pawns, chance))
                short += [row for row, move in enumerate(played, 1) if move.taken_from][:1]
                match.score(round)
            draws += match.winner is None
        laid = Counter(len(round.guesses) for round in rounds)
        mean_rows, interval = mean_and_interval([len(round.guesses) for round in rounds])
        reports.append(
            {
                "breaker": name,
                "games": games,
                "rounds": len(rounds),
                "mean_rows": mean_rows,
                "mean_rows_interval": interval,
                "row_odds": shares([laid[count] for count in range(1, spec.rows + 1)]),
                "cracked_share": sum(round.cracked for round in rounds) / len(rounds),
                "mean_score": mean_and_interval([round.points for round in rounds])[0],
                "colour_runs_out_share": len(short) / len(rounds),
                "colour_runs_out_by_row": [
                    sum(first <= row for first in short) / len(rounds) for row in range(1, spec.rows + 1)
                ],
                "draw_share": draws / games,
            }
        )
    return reports
