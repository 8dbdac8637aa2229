"""Plays many whole games at once. It repeats the rules on arrays, and the tests compare it with rules.py."""

from __future__ import annotations  # naming np.random would import it

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from xlgen import parallel
from xlgen.colour.profile import Profile
from xlgen.games.sampling import FEWEST_GAMES, USUAL_GAMES, mean_and_interval, shares
from xlgen.games.shades.deck import Design
from xlgen.games.shades.players import SKILLS, Bools, Ints, Player
from xlgen.games.shades.results import ShadesSimulation
from xlgen.games.shades.spec import MOST_CARDS, Shades
from xlgen.model.proofs import Effort

Play = Callable[[Ints], tuple[Ints, Ints]]  # takes hands in columns, and returns their order of play and their costs

NOBODY = -1  # as a seat

_WORK = 12_000_000  # the most cards that a build shuffles for one skill, if games last a quarter of the round limit
_PERFECT_ROUNDS = 3  # perfect players never finish; a few rounds show their odds
_BATCH = 1_000_000  # cards on all tables at once
_MORE_THAN_ANY = 2**30  # penalty cards
# A shuffle sorts keys. From the highest bit down: whether the card lies aside, a random number, the card's own number.
_CARD_BITS = MOST_CARDS.bit_length()
_RANDOM_BITS = 20
_ASIDE = np.int32(1 << (_RANDOM_BITS + _CARD_BITS))
_CARD_MASK = (1 << _CARD_BITS) - 1


class Results(NamedTuple):
    """The outcomes of many games. Each array has one entry for each game."""

    rounds: Ints
    winner: Ints  # NOBODY where the game was stopped, or the win is shared
    playoff: Bools
    costs: Ints  # how many hands cost 0, 1, 2, ... cards


def simulate(design: Design, profile: Profile, effort: Effort) -> list[ShadesSimulation]:
    """Return the `play` list of proof.json: an entry for each skill and player count, or those that `effort` names."""
    spec = design.spec
    counts = [count for count in range(spec.players.min, spec.players.max + 1) if effort.players in (None, count)]
    skills = [skill for skill in SKILLS if effort.skill in (None, skill)]
    if not counts:
        return []
    tables = np.repeat(counts, effort.games or _default_games(spec, tables=len(counts)))

    def reports_on(skill: str) -> list[ShadesSimulation]:
        results = _play_as(skill, design, profile, tables, seed=effort.seed)
        return [
            _report(spec, skill, count, Results(*(column[tables == count] for column in results))) for count in counts
        ]

    # The best players' games take longest, so starting with them lets the cores finish together.
    by_skill = parallel.each("simulating", reports_on, skills[::-1])
    return [report for reports in reversed(by_skill) for report in reports]


def usual_rounds(design: Design, profile: Profile) -> int | None:
    """Return the length of a game of beginners at a full table, or None if they hardly ever finish one."""
    spec = design.spec
    if spec.rounds:
        return spec.rounds
    players = (spec.aim and spec.aim.players) or spec.players.max
    (entry,) = simulate(design, profile, Effort(players=players, skill="beginner"))
    return None if entry.unfinished or not entry.mean_rounds else round(entry.mean_rounds)


def _default_games(spec: Shades, *, tables: int) -> int:
    """Return the games for each number of players, which are fewer than usual for a large deck or high limits."""
    work_of_one = spec.deck.cards * tables * round_limit(spec) // 4
    return max(FEWEST_GAMES, min(USUAL_GAMES, _WORK // work_of_one))


def _play_as(skill: str, design: Design, profile: Profile, tables: Ints, *, seed: int) -> Results:
    spec, deck = design
    random = np.random.default_rng([seed, list(SKILLS).index(skill)])
    player = Player(design, profile, skill, random)
    values = np.array(deck, np.int8)

    def play(hands: Ints) -> tuple[Ints, Ints]:
        order, ink = player.plan(hands)
        return order, costs(spec, values.take(order, axis=0), ink)

    most = round_limit(spec) if SKILLS[skill] or spec.rounds else _PERFECT_ROUNDS
    batches = np.array_split(tables, 1 + len(tables) * len(deck) // _BATCH)
    parts = [play_games(spec, batch, play, random, most) for batch in batches]
    return Results(*map(np.concatenate, zip(*parts, strict=True)))


def round_limit(spec: Shades) -> int:
    """Return the number of rounds after which a game ends, or is stopped because its players hardly ever miss."""
    return spec.rounds or 100 + 30 * max(spec.penalty_limits[count] + 1 for count in spec.counts)


def costs(spec: Shades, values: Ints, ink: Ints) -> Ints:
    """Return each hand's penalty cards, for card values that are indexed by [turn, hand, ink]."""
    turns, hands, inks = values.shape
    if spec.declare == "after_second":
        in_play = values.reshape(turns, 1, -1).take(inks * np.arange(hands) + ink, axis=2)
    else:
        in_play = np.ascontiguousarray(values.swapaxes(1, 2))
    rising = in_play[1:] > in_play[:-1]  # by [turn, ink, hand]
    for turn in range(1, len(rising)):
        rising[turn] &= rising[turn - 1]
    penalties: Ints = np.count_nonzero(~rising.any(axis=1), axis=0)
    return penalties


def end_round(spec: Shades, penalties: Ints, playing: Bools, playoff: Bools) -> tuple[Bools, Bools]:
    """Return who plays on and which games are in a play-off. The arrays are indexed by [seat, game]."""
    limits = np.array([spec.penalty_limits.get(count, 0) for count in range(len(playing) + 1)], np.int32)
    staying = playing & (penalties <= limits.take(playing.sum(axis=0)))
    playoff = playoff.copy()
    by_fewest = np.flatnonzero(playoff | ~staying.any(axis=0))
    if len(by_fewest):
        rivals = playing[:, by_fewest]
        leaders = _leaders(penalties[:, by_fewest], rivals)
        tied = leaders.sum(axis=0) > 1
        staying[:, by_fewest] = np.where(tied, rivals, leaders)
        playoff[by_fewest] |= tied
    return staying, playoff


def play_games(spec: Shades, tables: Ints, play: Play, random: np.random.Generator, most: int) -> Results:
    """Play one game for each entry of `tables`, with that many players, for at most `most` rounds."""
    total = len(tables)
    results = Results(
        rounds=np.full(total, most),
        winner=np.full(total, NOBODY),
        playoff=np.zeros(total, bool),
        costs=np.zeros((total, spec.hand), int),
    )
    running = np.arange(total)  # these games are the columns of the arrays below
    playing = np.arange(tables.max())[:, None] < tables  # by [seat, game]
    penalties = np.zeros(playing.shape, np.int32)
    owner = np.full((total, spec.deck.cards), NOBODY, np.int8)  # by [game, card]: whose penalty card it is
    for number in range(1, most + 1):
        seat, game = playing.nonzero()
        rank = playing.cumsum(axis=0)[playing] - 1
        order, cost = play(_deal(owner, game, rank, spec.hand, random))
        np.add.at(results.costs, (running[game], cost), 1)
        penalties[playing] += cost
        if spec.rounds:
            continue
        staying, playoff = end_round(spec, penalties, playing, results.playoff.take(running))
        results.playoff[running] = playoff
        if spec.penalty_cards == "kept":
            _set_aside(owner, order, cost, game=game, seat=seat)
            _give_back(owner, leaving=playing & ~staying)
            owner[playoff] = NOBODY
        playing = staying
        goes_on = playing.sum(axis=0) > 1
        if goes_on.all():
            continue
        ended = running[~goes_on]
        results.rounds[ended] = number
        results.winner[ended] = playing[:, ~goes_on].argmax(axis=0)
        running = running[goes_on]
        playing = playing.compress(goes_on, axis=1)
        penalties = penalties.compress(goes_on, axis=1)
        owner = owner.compress(goes_on, axis=0)
        if not len(running):
            break
    if spec.rounds:
        leaders = _leaders(penalties, playing)
        results.winner[:] = np.where(leaders.sum(axis=0) > 1, NOBODY, leaders.argmax(axis=0))
    return results


def _leaders(penalties: Ints, playing: Bools) -> Bools:
    totals = np.where(playing, penalties, _MORE_THAN_ANY)
    leaders: Bools = totals == totals.min(axis=0)
    return leaders


def _set_aside(owner: Ints, order: Ints, cost: Ints, *, game: Ints, seat: Ints) -> None:
    """Give each player the last cards of their hand as penalty cards."""
    for from_last in range(1, int(cost.max()) + 1):
        hands = np.flatnonzero(cost >= from_last)
        owner[game.take(hands), order[-from_last].take(hands)] = seat.take(hands)


def _give_back(owner: Ints, *, leaving: Bools) -> None:
    """Return the penalty cards of the players who are out to the deck."""
    seat, game = leaving.nonzero()
    leaver, card = np.nonzero(owner[game] == seat[:, None])
    owner[game[leaver], card] = NOBODY


def _deal(owner: Ints, game: Ints, rank: Ints, hand: int, random: np.random.Generator) -> Ints:
    """Shuffle each game's free cards, and give the player of each rank the next hand from the top."""
    cards = owner.shape[1]
    keys = random.integers(1 << _RANDOM_BITS, size=owner.shape, dtype=np.int32)
    keys <<= _CARD_BITS
    keys |= np.arange(cards, dtype=np.int32)
    keys |= (owner != NOBODY) * _ASIDE
    keys.sort(axis=1)
    dealt = keys.take(game * cards + rank * hand + np.arange(hand)[:, None])
    if dealt.max() >= _ASIDE:
        raise AssertionError("the cards ran out, which the proof rules out")
    hands: Ints = dealt & _CARD_MASK
    return hands


def _report(spec: Shades, skill: str, players: int, results: Results) -> ShadesSimulation:
    finished = results.winner != NOBODY
    hands = results.costs.sum(axis=0)
    can_end = spec.rounds or (SKILLS[skill] and hands[1:].any())
    mean, interval = mean_and_interval(results.rounds) if can_end else (None, None)
    return ShadesSimulation(
        skill=skill,
        players=players,
        games=len(finished),
        hands=int(hands.sum()),
        penalty_odds=shares(hands[:-1]),  # the first two cards cannot miss, so the last count is always 0
        mean_rounds=mean,
        mean_rounds_interval=interval,
        unfinished=0 if spec.rounds else int((~finished).sum()),
        single_winner_share=round(float(finished.mean()), 4),
        wins_by_seat=shares(np.bincount(results.winner[finished], minlength=players)),
        playoff_share=round(float(results.playoff.mean()), 4),
    )
