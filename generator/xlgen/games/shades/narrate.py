"""Describes one simulated game of Shades move by move, for `xlgen play`."""

from collections.abc import Iterator

import numpy as np

from xlgen.colour.profile import Profile
from xlgen.games.shades.deck import Design
from xlgen.games.shades.players import Player
from xlgen.games.shades.rules import Table, Turn, lay, spelled
from xlgen.games.shades.simulate import round_limit
from xlgen.games.shades.spec import INKS, Shades
from xlgen.model.problems import Misuse
from xlgen.model.wording import counted

USUAL_PLAYERS = 3


def narrate(design: Design, profile: Profile, seed: int, players: int | None) -> Iterator[str]:
    spec, deck = design
    players = _seated(spec, players)
    random = np.random.default_rng(seed)
    player = Player(design, profile, "beginner", random)
    table = Table(spec, players)
    kept: dict[int, list[int]] = {seat: [] for seat in range(players)}
    yield f"{players} simulated beginners play. A card reads {'/'.join(INKS[ink] for ink in spec.deck.inks)}."
    for number in range(1, round_limit(spec) + 1):
        aside = {card for seat in table.penalties for card in kept[seat]} if table.keeps_cards else set()
        pile = random.permutation([card for card in range(len(deck)) if card not in aside])
        stake = "play-off" if table.playoff else f"{counted(table.limit, 'penalty card')} allowed"
        yield f"\nRound {number}: {len(table.penalties)} players, {len(pile)} cards to deal from, {stake}"
        costs = {}
        for rank, (seat, before) in enumerate(table.penalties.items()):
            hand = pile[rank * spec.hand : (rank + 1) * spec.hand]
            orders, inks = player.plan(hand[:, None])
            order = orders[:, 0].tolist()
            turn = lay(spec, [deck[card] for card in order], int(inks[0]))
            costs[seat] = turn.penalty or 0
            kept[seat] += order[spec.hand - costs[seat] :]
            yield from _told(turn, seat=seat, total=before + costs[seat])
        was_playoff = table.playoff
        table.settle(costs)
        yield from (f"  Player {seat + 1} is out." for seat in costs if seat not in table.penalties)
        if table.winner is not None:
            yield f"\nPlayer {table.winner + 1} wins after {counted(number, 'round')}."
            return
        if table.playoff and not was_playoff:
            yield "  Everybody is over the limit, and nobody has the fewest: a play-off follows."
    yield f"\nStopped after {round_limit(spec)} rounds: with this deck, these players hardly ever miss."


def _seated(spec: Shades, players: int | None) -> int:
    least = spec.players.min
    most = spec.players.max
    if players is None:
        return max(least, min(USUAL_PLAYERS, most))
    if not least <= players <= most:
        raise Misuse(f"this game is for {least} to {most} players, not {players}; change --players")
    return players


def _told(turn: Turn, *, seat: int, total: int) -> Iterator[str]:
    shown = [spelled([card[ink] for ink in turn.spec.deck.inks]) for card in turn.cards]
    yield f"  Player {seat + 1} turns up {', '.join(shown)}"
    runs = [" ".join([INKS[ink], *(str(card[ink]) for card in turn.cards)]) for ink in turn.inks]
    result = "no penalty"
    if turn.penalty:
        result = f"misses on card {len(turn.cards)}, {counted(turn.penalty, 'penalty card')}"
    yield f"    {' and '.join(runs)}: {result} ({total} in all)"
