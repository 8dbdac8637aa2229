"""Describes one simulated game of Shades move by move, for `xlgen play`."""

from collections.abc import Iterator
from itertools import pairwise

import numpy as np

from xlgen.colour.profile import Profile
from xlgen.games.shades.deck import Design
from xlgen.games.shades.players import Player
from xlgen.games.shades.rules import Table, Turn, lay
from xlgen.games.shades.simulate import round_limit
from xlgen.games.shades.spec import INKS, Shades
from xlgen.model.problems import UsageError
from xlgen.model.wording import and_list, counted, from_to

USUAL_PLAYERS = 3


def narrate(design: Design, profile: Profile, seed: int, players: int | None) -> Iterator[str]:
    spec, deck = design
    players = _player_count(spec, players)
    random = np.random.default_rng(seed)
    player = Player(design, profile, "beginner", random)
    table = Table(spec, players)
    kept: dict[int, list[int]] = {seat: [] for seat in range(players)}
    yield f"{players} model beginners each try to turn up {spec.hand} cards from light to dark in one ink."
    yield "They see only the circles. The numbers below are the values of that ink, in the order of turning up."
    for number in range(1, round_limit(spec) + 1):
        aside = {card for seat in table.penalties for card in kept[seat]} if table.keeps_cards else set()
        pile = random.permutation([card for card in range(len(deck)) if card not in aside])
        yield f"\nRound {number}, with {len(table.penalties)} players. {_deciding_rule(table)}"
        costs = {}
        for rank, seat in enumerate(table.penalties):
            hand = pile[rank * spec.hand : (rank + 1) * spec.hand]
            orders, inks = player.plan(hand[:, None])
            order = orders[:, 0].tolist()
            turn = lay(spec, [deck[card] for card in order], int(inks[0]))
            costs[seat] = turn.penalty or 0
            kept[seat] += order[spec.hand - costs[seat] :]
            yield f"  Player {seat + 1:<2} {_run(turn, aimed=int(inks[0]))} {_outcome(table, seat, costs[seat])}"
        was_playoff = table.playoff
        table.end_round(costs)
        yield from (f"  Player {seat + 1} is out." for seat in costs if seat not in table.penalties)
        if winners := [str(seat + 1) for seat in table.winners]:
            who = f"Player {winners[0]} wins" if len(winners) == 1 else f"Players {and_list(winners)} share the win"
            yield f"\n{who} after {counted(number, 'round')}."
            return
        if table.playoff and not was_playoff:
            yield "  Everybody is over the limit, and the fewest penalty cards are a tie, so a play-off follows."
    yield f"\nStopped after {round_limit(spec)} rounds: with this deck, these players hardly ever miss."


def _player_count(spec: Shades, players: int | None) -> int:
    least = spec.players.min
    most = spec.players.max
    if players is None:
        return max(least, min(USUAL_PLAYERS, most))
    if not least <= players <= most:
        raise UsageError(f"this game is for {from_to(least, most)} players, not {players}; change --players")
    return players


def _deciding_rule(table: Table) -> str:
    if table.spec.rounds:
        return "Each card before a miss scores a point."
    if table.playoff:
        return "This is a play-off: whoever alone has the fewest penalty cards wins."
    return f"Whoever has more than {counted(table.limit, 'penalty card')} is out."


def _run(turn: Turn, *, aimed: int) -> str:
    """Return the values that a player turned up, in the ink that they aimed for if it rose as long as any other."""
    ink = aimed if aimed in turn.inks else turn.inks[0]
    values = [card[ink] for card in turn.cards]
    run = f"{values[0]:>2}"
    for before, value in pairwise(values):
        sign = "<" if before < value else "=" if before == value else ">"
        run += f" {sign} {value:>2}"
    return f"{INKS[ink]:<8} {run:<{5 * turn.spec.hand}}"


def _outcome(table: Table, seat: int, cost: int) -> str:
    if table.spec.rounds:
        points = table.spec.hand - cost
        return f"scores {counted(points, 'point')}, and has {table.points(seat) + points} in all"
    result = f"misses and takes {counted(cost, 'penalty card')}" if cost else "makes no mistake"
    return f"{result}, and has {table.penalties[seat] + cost} in all"
