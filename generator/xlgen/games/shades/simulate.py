"""Plays many whole games at once. These are the rules again, on arrays; the tests hold them to rules.py."""

from __future__ import annotations  # naming np.random would import it

from collections.abc import Callable
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from xlgen.colour.profile import Profile
from xlgen.games.sampling import mean_and_interval, shares
from xlgen.games.shades.deck import Design
from xlgen.games.shades.players import SKILLS, Ints, Player
from xlgen.games.shades.spec import Shades
from xlgen.support import progress

Bools = NDArray[np.bool_]
Play = Callable[[Ints], tuple[Ints, Ints]]  # hands in columns, to the cards as turned up and what each hand cost

_BATCH = 1_000_000  # cards on all tables at once
_CARD = 1023  # the bits of a shuffling key that hold the card's number


class Results(NamedTuple):
    """One entry for each game."""

    rounds: Ints
    winner: Ints  # -1 where the game was stopped
    playoff: Bools
    costs: Ints  # how many hands cost 0, 1, 2, ... cards


def simulate(design: Design, profile: Profile, games: int | None, seed: int) -> list[dict[str, Any]]:
    spec, deck = design
    counts = range(spec.players.min, spec.players.max + 1)
    games = games or max(20, min(300, 12_000_000 // (len(deck) * len(counts) * longest(spec) // 4)))
    tables = np.repeat(counts, games)
    reports = []
    for index, skill in enumerate(progress.each("simulating", list(SKILLS))):
        random = np.random.default_rng([seed, index])
        player = Player(deck, profile, skill, random)

        def play(hands: Ints, player: Player = player) -> tuple[Ints, Ints]:
            order, ink = player.plan(hands)
            return order, costs(spec, player.values.take(order, axis=0), ink)

        most = longest(spec) if SKILLS[skill] else 3  # perfect players never finish; a few rounds show their odds
        batches = np.array_split(tables, 1 + len(tables) * len(deck) // _BATCH)
        parts = [play_games(spec, batch, play, random, most) for batch in batches]
        results = Results(*map(np.concatenate, zip(*parts, strict=True)))
        reports += [_report(skill, count, Results(*(part[tables == count] for part in results))) for count in counts]
    return reports


def longest(spec: Shades) -> int:
    """The rounds after which a game is stopped, because its players hardly ever err."""
    return 100 + 30 * max(spec.penalty_limits[count] + 1 for count in spec.counts)


def costs(spec: Shades, values: Ints, ink: Ints) -> Ints:
    """The penalty cards for values by [turn, hand, ink]."""
    if spec.declare == "after_second":
        values = values.reshape(len(values), -1).take(4 * np.arange(len(ink)) + ink, axis=1)[..., None]
    rising = values[1:] > values[:-1]
    for turn in range(1, len(rising)):
        rising[turn] &= rising[turn - 1]
    missed: Ints = (~rising.any(axis=2)).sum(axis=0)
    return missed


def settle(spec: Shades, penalties: Ints, playing: Bools, playoff: Bools) -> tuple[Bools, Bools]:
    """Who plays on, and which games are in a play-off, for arrays by [seat, game]."""
    limits = np.array([spec.penalty_limits.get(count, 0) for count in range(len(playing) + 1)])
    staying = playing & (penalties <= limits[playing.sum(axis=0)])
    by_fewest = playoff | ~staying.any(axis=0)
    leaders = playing & (penalties == np.where(playing, penalties, 2**30).min(axis=0))
    tied = leaders.sum(axis=0) > 1
    return np.where(by_fewest, np.where(tied, playing, leaders), staying), playoff | (by_fewest & tied)


def play_games(spec: Shades, tables: Ints, play: Play, random: np.random.Generator, most: int) -> Results:
    """One game for each entry of `tables`, with that many players, for `most` rounds at most."""
    total, hand = len(tables), spec.hand
    results = Results(np.full(total, most), np.full(total, -1), np.zeros(total, bool), np.zeros((total, hand), int))
    running = np.arange(total)
    playing = np.arange(tables.max())[:, None] < tables
    penalties = np.zeros(playing.shape, int)
    owner = np.full((total, spec.deck.cards), -1, np.int8)  # of each card that is a penalty card
    for number in range(1, most + 1):
        seat, game = np.nonzero(playing)
        order, cost = play(_deal(owner, game, (playing.cumsum(axis=0) - 1)[playing], hand, random))
        np.add.at(results.costs.reshape(-1), running[game] * hand + cost, 1)
        penalties[playing] += cost
        before = playing
        playing, playoff = settle(spec, penalties, playing, results.playoff[running])
        results.playoff[running] = playoff
        if spec.penalty_cards == "kept":
            turn, which = np.nonzero(np.arange(hand)[:, None] >= hand - cost)
            owner[game[which], order[turn, which]] = seat[which]
            seat, game = np.nonzero(before & ~playing)
            row, card = np.nonzero(owner[game] == seat[:, None])
            owner[game[row], card] = -1
            owner[playoff] = -1
        on = playing.sum(axis=0) > 1
        results.rounds[running[~on]], results.winner[running[~on]] = number, playing[:, ~on].argmax(axis=0)
        running, playing, penalties, owner = running[on], playing[:, on], penalties[:, on], owner[on]
        if not len(running):
            break
    return results


def _deal(owner: Ints, game: Ints, rank: Ints, hand: int, random: np.random.Generator) -> Ints:
    """Shuffle each game's free cards, and give the player of each rank the next hand from the top."""
    cards = owner.shape[1]
    keys = random.integers(1 << 20, size=owner.shape, dtype=np.int32) << 10 | np.arange(cards, dtype=np.int32)
    keys |= (owner >= 0).astype(np.int32) << 30
    keys.sort(axis=1)
    dealt = keys.take(game * cards + rank * hand + np.arange(hand)[:, None])
    if dealt.max() >> 30:
        raise AssertionError("the cards ran out, which the proof rules out")
    hands: Ints = dealt & _CARD
    return hands


def _report(skill: str, players: int, results: Results) -> dict[str, Any]:
    finished, hands = results.winner >= 0, results.costs.sum(axis=0)
    mean, interval = mean_and_interval(results.rounds) if hands[1:].any() and SKILLS[skill] else (None, None)
    return {
        "skill": skill,
        "players": players,
        "games": len(finished),
        "hands": int(hands.sum()),
        "penalty_odds": shares(hands[:-1]),  # the second card cannot miss, so no hand costs all but one
        "mean_rounds": mean,
        "mean_rounds_interval": interval,
        "unfinished": int((~finished).sum()),
        "wins_by_seat": shares(np.bincount(results.winner[finished], minlength=players)),
        "playoff_share": round(float(results.playoff.mean()), 4),
    }
