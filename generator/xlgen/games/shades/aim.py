"""Chooses the penalty limits for `aim`, by simulating games with the spec's own cards."""

import math
from bisect import bisect_left
from collections.abc import Callable, Iterable

from xlgen.colour.profile import Profile
from xlgen.games.candidate import AIM_SEED, Aimed, Candidate
from xlgen.games.shades.check import check, shortages
from xlgen.games.shades.deck import Design, design
from xlgen.games.shades.fit import fit
from xlgen.games.shades.simulate import simulate
from xlgen.games.shades.spec import HIGHEST_LIMIT, MOST_FIXED_ROUNDS, Shades, ShadesAim
from xlgen.model.problems import Problem
from xlgen.model.proofs import Effort
from xlgen.model.wording import counted

TOLERANCE = 0.1  # a game whose length is further from the wish than this share has missed it
GOOD_ENOUGH = 0.04  # the search stops this near to the wish, which leaves room for the error of the sample
EIGHTHS = 8
FULL_TABLE_EIGHTHS = 3  # in the original game, a full table may have 3 penalty cards and the last two players 8
SAMPLED_ROUNDS = 20_000  # for each set of limits that is tried
MOST_GAMES = 2500

Limits = tuple[int, ...]  # for 2, 3, 4, ... players


def aim(start: Candidate[Shades], is_free: Callable[[str], bool]) -> Aimed[Shades]:
    """Return the spec with the limits that come nearest to its wish. Only keys that are free are changed."""
    wish = start.spec.aim
    assert wish
    candidate = start
    if start.spec.fit:
        # The cards are those that the spec has without `aim`. But if a file with `aim` sets the number of cards, that
        # number was not chosen for the inherited limits, so those must not make `fit` add cards.
        candidate = fit(start if is_free("deck.cards") else start.with_values(_lowest_limits(start.spec, is_free)))
    lowest = _lowest_limits(candidate.spec, is_free)
    may_note = is_free("penalty_cards")
    noted = candidate.with_values({**lowest, "penalty_cards": "noted"} if may_note else lowest)
    keys = [*lowest, "penalty_cards"] if may_note else list(lowest)
    if noted.game_errors(check):
        return Aimed(noted, keys, report=None)

    deck = design(noted.spec, candidate.resources, sketch=False).deck
    own = {count: noted.spec.penalty_limits[count] for count in noted.spec.counts if _key(count) not in lowest}
    preferred = noted.with_values({"penalty_cards": start.spec.penalty_cards}) if may_note else noted
    if any(shortages(preferred.spec)):
        preferred = noted
    search = _Search(Design(preferred.spec, deck), candidate.resources.profile, wish, own)
    limits = search.nearest()
    if search.miss(limits) > GOOD_ENOUGH and preferred.spec != noted.spec:
        unbounded = _Search(Design(noted.spec, deck), candidate.resources.profile, wish, own)
        higher = unbounded.nearest()
        if unbounded.miss(higher) < search.miss(limits) and any(shortages(search.spec_with(higher))):
            preferred, search, limits = noted, unbounded, higher

    chosen = {_key(count): limit for count, limit in zip(noted.spec.counts, limits, strict=True) if count not in own}
    newly_noted = preferred.spec.penalty_cards != start.spec.penalty_cards
    return Aimed(preferred.with_values(chosen), keys, _report(search, limits, newly_noted=newly_noted))


def _key(count: int) -> str:
    return f"penalty_limits.{count}"


def _lowest_limits(spec: Shades, is_free: Callable[[str], bool]) -> dict[str, int]:
    """Return a limit of 0 for every number of players whose limit `aim` chooses."""
    return {_key(count): 0 for count in spec.counts if is_free(_key(count)) or count not in spec.penalty_limits}


class _Search:
    """Tries limits that never fall as players drop out, keep the user's own, and need no more cards than there are."""

    def __init__(self, design: Design, profile: Profile, wish: ShadesAim, own: dict[int, int]) -> None:
        self.spec, self.deck = design
        self.profile = profile
        self.wish = wish
        self.own = own
        self.players = wish.players or self.spec.players.max
        self._rounds: dict[Limits, float] = {}

    def nearest(self) -> Limits:
        """Return the limits whose games come nearest to the wish. Those in the original's proportions go first."""
        around = self._around_wish(map(self._in_proportion, range(HIGHEST_LIMIT * EIGHTHS + 1)))
        if min(map(self.miss, around)) > GOOD_ENOUGH:
            # The limit for two players sets the length coarsely, and the limits for larger tables set it finely.
            for top in {limits[0] for limits in around}:
                around += self._around_wish(self._below(top, level) for level in range(top + self.spec.players.max))
        return min(around, key=self.miss)

    def miss(self, limits: Limits) -> float:
        """Return how far the games' length is from the wish, as a share of the wish."""
        return abs(self.rounds(limits) / self.wish.rounds - 1)

    def rounds(self, limits: Limits) -> float:
        """Return the mean length of simulated games, which is infinite if the players never miss."""
        if limits not in self._rounds:
            games = min(MOST_GAMES, SAMPLED_ROUNDS // self.wish.rounds)
            effort = Effort(games=games, seed=AIM_SEED, players=self.players, skill=self.wish.skill)
            (entry,) = simulate(Design(self.spec_with(limits), self.deck), self.profile, effort)
            self._rounds[limits] = entry.mean_rounds or math.inf
        return self._rounds[limits]

    def spec_with(self, limits: Limits) -> Shades:
        return self.spec.model_copy(update={"penalty_limits": dict(zip(self.spec.counts, limits, strict=True))})

    def allowed(self, wanted: Callable[[int], int]) -> Limits:
        """Return the allowed limits that are nearest to those wanted for each number of players."""
        limits = []
        for count in self.spec.counts:
            ceilings = [limit for fewer, limit in self.own.items() if fewer < count]
            floors = [limit for more, limit in self.own.items() if more > count]
            if self.spec.penalty_cards == "kept":
                ceilings.append(self.spec.deck.cards // count - self.spec.hand)
            limit = min([max([wanted(count), 0, *floors]), *ceilings])
            limits.append(self.own.get(count, limit))
        return tuple(limits)

    def _in_proportion(self, top_in_eighths: int) -> Limits:
        """Return limits that slope down from the one for two players to a full table, as those of the original do."""
        steps = max(1, self.spec.players.max - 2)

        def wanted(count: int) -> int:
            share = EIGHTHS * steps - (EIGHTHS - FULL_TABLE_EIGHTHS) * (count - 2)
            return top_in_eighths * share // (EIGHTHS * EIGHTHS * steps)

        return self.allowed(wanted)

    def _below(self, top: int, level: int) -> Limits:
        """Return `top` for two players and `level` for three, then one less for each further player, up to `top`."""
        return self.allowed(lambda count: top if count == 2 else min(top, level - (count - 3)))

    def _around_wish(self, rising: Iterable[Limits]) -> list[Limits]:
        """Return the last of ever higher limits whose games are too short, and the first whose games are not."""
        choices = list(dict.fromkeys(rising))
        # Long games are slow to simulate, so the search doubles its way up before it bisects.
        low, high = 0, 0
        while high < len(choices) and self.rounds(choices[high]) < self.wish.rounds:
            low, high = high + 1, 2 * high + 1
        index = bisect_left(choices, float(self.wish.rounds), low, min(high, len(choices)), key=self.rounds)
        return choices[max(0, index - 1) : index + 1]


def _report(search: _Search, limits: Limits, *, newly_noted: bool) -> Problem:
    """Return a note on the chosen limits, or a warning if no limits reach the wish."""
    rounds = search.rounds(limits)
    wish = search.wish
    fixed = min(wish.rounds, MOST_FIXED_ROUNDS)
    listed = ", ".join(f"{count}: {limit}" for count, limit in reversed(list(enumerate(limits, 2))))
    who = "model beginners" if wish.skill == "beginner" else f"model players with the skill {wish.skill}"
    length = f"need {rounds:.1f} rounds on average" if math.isfinite(rounds) else "never finish"
    result = f"penalty_limits {{{listed}}}, for which {search.players} {who} {length}"
    if 0 in limits:
        result += (
            f" (at a limit of 0, one miss puts a player out; with `rounds: {fixed}` in place of aim, nobody goes out)"
        )
    if newly_noted:
        result += ", and penalties are noted on the score sheet because the deck has too few cards to keep them"
    if search.miss(limits) <= TOLERANCE:
        return Problem(f"aim: chose {result}", keys=("aim",), severity="note")
    too_long = rounds > wish.rounds
    if limits != search.allowed(lambda count: 0 if too_long else HIGHEST_LIMIT):
        return Problem(f"aim: chose {result}, which is as near as whole limits allow", keys=("aim",), severity="note")
    if search.own:
        advice = "aim does not change the penalty_limits that your file sets, so remove them"
    elif too_long:
        advice = "raise hand, so that players miss more often"
    elif search.spec.penalty_cards == "kept":
        advice = "set penalty_cards to noted or raise deck.cards, so that the limits can be higher"
    else:
        advice = "lower hand, so that players miss less often"
    cause = f"aim cannot reach {counted(wish.rounds, 'round')}. The nearest is {result}"
    return Problem(cause, advice, ("aim.rounds", "aim"), severity="warning")
