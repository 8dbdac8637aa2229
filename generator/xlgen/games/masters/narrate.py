"""Describes one simulated match of Masters move by move, for `xlgen play`."""

from collections.abc import Iterator
from random import Random

from xlgen.colour.profile import Profile
from xlgen.games.masters.breakers import any_code, consistent
from xlgen.games.masters.pawns import pawn_set
from xlgen.games.masters.rules import Match, Round, Row
from xlgen.games.masters.search import Space
from xlgen.games.masters.simulate import moves
from xlgen.games.masters.spec import Masters
from xlgen.model.problems import UsageError
from xlgen.model.wording import counted


def narrate(spec: Masters, profile: Profile, seed: int, players: int | None) -> Iterator[str]:
    if players not in (None, 2):
        raise UsageError(f"this game is for 2 players, not {players}; leave out --players")
    space = Space(*spec.shape)
    chance = Random(seed)
    match = Match(spec, rounds=2)
    right, wrong = spec.peg_colours
    longest_name = max(map(len, spec.names))

    def show(row: Row) -> str:
        return " ".join(spec.names[colour].ljust(longest_name) for colour in row)

    yield "Two simulated players, who only lay rows that agree with all pegs so far, play two rounds."
    for number in (1, 2):
        round = Round(spec, any_code(space, chance))
        yield f"\nRound {number}: player {match.maker + 1} makes the code\n  code    {show(round.code).rstrip()}"
        played = moves(round, consistent(space, chance), pawn_set(spec), chance)
        for row, move in enumerate(played, 1):
            blacks, blanks = move.reply
            taken = "".join(f", a pawn taken back from row {source}" for source in move.taken_from)
            yield f"  row {row:<3} {show(move.guess)}  {blacks} {right}, {blanks} {wrong}{taken}"
        outcome = "Cracked" if round.cracked else "Not cracked"
        yield f"  {outcome}: player {match.maker + 1} scores {counted(round.points, 'point')}."
        match.score(round)
    result = "A draw" if match.winner is None else f"Player {match.winner + 1} wins"
    yield f"\n{result}, {max(match.totals)} to {min(match.totals)}."
