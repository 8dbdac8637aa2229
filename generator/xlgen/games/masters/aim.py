"""Chooses the number of rows for `aim`, by simulating a codebreaker who may go on guessing."""

from bisect import bisect_left, bisect_right
from collections.abc import Callable
from dataclasses import replace
from random import Random

from xlgen import progress
from xlgen.games.candidate import AIM_SEED, Aimed, Candidate
from xlgen.games.masters.breakers import BREAKERS, any_code
from xlgen.games.masters.check import check
from xlgen.games.masters.fit import fit
from xlgen.games.masters.rules import reply
from xlgen.games.masters.search import Space, solve
from xlgen.games.masters.spec import MOST_ROWS, Masters
from xlgen.games.sampling import percent
from xlgen.model.problems import Problem
from xlgen.model.wording import counted

RULE_KEYS = ("colours", "pawns.pairs", "guess.repeats", "code.repeats", "code.length")
MOST_WORK = 10_000_000  # the number of codes times the number of rounds that are sampled
FEWEST_ROUNDS = 100
MOST_ROUNDS = 4000


def aim(start: Candidate[Masters], is_free: Callable[[str], bool]) -> Aimed[Masters]:
    """Return the spec with the fewest rows that reach its wish, or else with the most rows that the set allows."""
    wish = start.spec.aim
    assert wish
    fitted = fit(start) if start.spec.fit else start
    rules = start.with_values({key: value for key, value in fitted.changes.items() if key in RULE_KEYS})

    def with_rows(rows: int) -> Candidate[Masters]:
        """Return the game with so many rows. With `fit`, the table and the pieces follow, and the rules stay."""
        candidate = rules.with_values({"rows": rows})
        if not start.spec.fit:
            return candidate
        return fit(replace(candidate, may_change=lambda key: key not in (*RULE_KEYS, "rows") and start.may_change(key)))

    if rules.with_values({"rows": 1}).game_errors(check) and fitted.game_errors(check):
        return Aimed(fitted, [], report=None)
    space = Space(*rules.spec.shape)
    shares = _cracked_shares(space, wish.skill)
    wanted = min(bisect_left(shares, wish.cracked / 100), MOST_ROWS)
    if not is_free("rows"):
        advice = "aim does not change the rows that your file sets, so remove that key"
        return Aimed(fitted, [], _report(fitted.spec, shares, advice))

    proved = _provable_rows(space, wanted)
    candidate = with_rows(max(wanted, proved))
    advice = "lower code.length or use fewer colours"
    if errors := candidate.game_errors(check):
        fewer = range(proved, wanted)
        first_failure = bisect_left(fewer, True, key=lambda rows: bool(with_rows(rows).game_errors(check)))
        if not first_failure:
            return Aimed(candidate, ["rows"], report=None)
        candidate = with_rows(fewer[first_failure - 1])
        remedy = (
            f"change {errors[0].keys[0]}" if start.spec.fit else "add `fit: yes` to let the table and pieces follow"
        )
        advice = f"{wanted} rows would come nearer, so {remedy}"
    return Aimed(candidate, ["rows"], _report(candidate.spec, shares, advice))


def _cracked_shares(space: Space, skill: str) -> list[float]:
    """Return the share of sampled codes that the codebreaker cracks within 0, 1, 2, ... rows."""
    strategy = solve(space, MOST_ROWS, budget=0).strategy
    assert strategy, "check refuses a game that cannot be won"
    chance = Random(AIM_SEED)
    rounds = max(FEWEST_ROUNDS, min(MOST_ROUNDS, MOST_WORK // len(space.codes)))
    lengths = []
    for _ in progress.each("aiming", range(rounds)):
        code = any_code(space, chance)
        breaker = BREAKERS[skill](space, strategy, chance)
        guess = next(breaker)
        rows = 1
        while guess != code and rows <= MOST_ROWS:
            guess = breaker.send(reply(code, guess))
            rows += 1
        lengths.append(rows)
    lengths.sort()
    return [bisect_right(lengths, rows) / rounds for rows in range(MOST_ROWS + 1)]


def _provable_rows(space: Space, wanted: int) -> int:
    """Return a number of rows in which every code is proved crackable. Search only if the quick bound is too high."""
    rows = solve(space, MOST_ROWS, budget=0).rows_enough
    if rows and rows > wanted:
        rows = solve(space, MOST_ROWS).rows_enough
    assert rows
    return rows


def _report(spec: Masters, shares: list[float], advice: str) -> Problem:
    """Return a note on the chosen rows, or a warning with the advice if they do not reach the wish."""
    assert spec.aim
    share = shares[spec.rows]
    who = "model beginner" if spec.aim.skill == "beginner" else f"model codebreaker with the skill {spec.aim.skill}"
    result = f"{counted(spec.rows, 'row')}, in which a {who} cracks about {percent(share)} of the codes"
    if share >= spec.aim.cracked / 100:
        return Problem(f"aim: chose {result}", keys=("aim",), severity="note")
    cause = f"aim cannot reach {spec.aim.cracked:g}%. The nearest is {result}"
    return Problem(cause, advice, ("aim.cracked", "aim"), severity="warning")
