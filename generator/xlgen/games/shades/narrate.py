"""One game of Shades, move by move, through the rules engine."""

from collections.abc import Iterator

import numpy as np

from xlgen.colour.profile import fogra39
from xlgen.games.shades.deck import Design
from xlgen.games.shades.players import Player
from xlgen.games.shades.rules import INKS, Table, lay, spelled
from xlgen.games.shades.simulate import longest
from xlgen.model.problems import Misuse
from xlgen.model.wording import counted


def narrate(design: Design, seed: int, players: int | None) -> Iterator[str]:
    spec, deck = design
    least, most = spec.players.min, spec.players.max
    players = players or max(least, min(3, most))
    if not least <= players <= most:
        raise Misuse(f"this game is for {least} to {most} players, not {players}; change --players")
    random = np.random.default_rng(seed)
    player, table = Player(deck, fogra39(), "beginner", random), Table(spec, players)
    kept: dict[int, list[int]] = {seat: [] for seat in range(players)}
    yield f"{players} simulated beginners play. A card reads cyan/magenta/yellow/black."
    for number in range(1, longest(spec) + 1):
        aside = {card for seat in table.penalties for card in kept[seat]} if table.keeps_cards else set()
        pile = random.permutation([card for card in range(len(deck)) if card not in aside])
        stake = "play-off" if table.playoff else f"{counted(table.limit, 'penalty card')} allowed"
        yield f"\nRound {number}: {len(table.penalties)} players, {len(pile)} cards to deal from, {stake}"
        costs = {}
        for rank, (seat, before) in enumerate(table.penalties.items()):
            order, ink = player.plan(pile[rank * spec.hand : (rank + 1) * spec.hand, None])
            turn = lay(spec, [deck[card] for card in order[:, 0]], int(ink[0]))
            costs[seat] = cost = turn.penalty or 0
            kept[seat] += order[spec.hand - cost :, 0].tolist()
            yield f"  Player {seat + 1} turns up {', '.join(map(spelled, turn.cards))}"
            inks = " and ".join(f"{INKS[i]} {' '.join(str(card[i]) for card in turn.cards)}" for i in turn.inks)
            result = f"misses on card {len(turn.cards)}, {counted(cost, 'penalty card')}" if cost else "no penalty"
            yield f"    {inks}: {result} ({before + cost} in all)"
        was_playoff = table.playoff
        table.settle(costs)
        yield from (f"  Player {seat + 1} is out." for seat in costs if seat not in table.penalties)
        if table.winner is not None:
            yield f"\nPlayer {table.winner + 1} wins after {counted(number, 'round')}."
            return
        if table.playoff and not was_playoff:
            yield "  Everybody is over the limit, and nobody has the fewest: a play-off follows."
    yield f"\nStopped after {longest(spec)} rounds: with this deck, these players hardly ever miss."
