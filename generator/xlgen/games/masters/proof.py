"""Proves that every code can be cracked within the rows, or that it cannot."""

import json
from collections import Counter
from functools import partial
from typing import Any

from xlgen import progress
from xlgen.colour.profile import Profile
from xlgen.games.masters.check import too_few_pawns, too_few_pegs
from xlgen.games.masters.report import gameplay, warnings
from xlgen.games.masters.results import MastersFacts, MastersProof
from xlgen.games.masters.rules import Round, Row
from xlgen.games.masters.search import DEFAULT_BUDGET, Node, Solution, Space, solve
from xlgen.games.masters.simulate import simulate
from xlgen.games.masters.spec import Masters
from xlgen.model import limits
from xlgen.model.problems import Problem
from xlgen.model.proofs import Claim, Effort, Proof
from xlgen.model.wording import counted

_KEYS = ("rows", "code.length", "colours", "code.repeats", "guess.repeats")
_MORE_EFFORT = 10  # an undecided search suggests this many times its --effort


def prove(spec: Masters, profile: Profile, effort: Effort) -> MastersProof:
    space = Space(*spec.shape)
    solution = solve(space, spec.rows, optimal=effort.optimal, budget=DEFAULT_BUDGET * effort.budgets)
    codes = space.code_rows
    rows_by_code = replay(spec, solution.strategy, codes) if solution.strategy else {}
    enough_rows = _enough_rows(spec, solution, rows_by_code, codes=len(codes), effort=effort)
    claims = [enough_rows]
    if solution.rows_too_few:
        claims.append(_too_few_rows(solution))
    claims += [_pawns_suffice(spec), _pegs_suffice(spec)]
    if effort.optimal and enough_rows.holds:
        claims.append(_least_total(spec, solution, effort))
    play = []
    if solution.strategy and effort.games != 0 and all(claim.holds for claim in claims if claim.essential):
        play = simulate(spec, space, solution.strategy, effort)
    rows = Counter(rows_by_code.values())
    facts = MastersFacts(
        codes=len(codes),
        rows_enough=max(rows, default=None),
        rows_too_few=solution.rows_too_few,
        strategy_total=sum(rows_by_code.values()) or None,
        optimal=solution.optimal,
        codes_by_rows=[rows[count] for count in range(1, max(rows, default=0) + 1)],
    )
    evidence = (
        {"strategy.json": json.dumps(_strategy_json(spec, solution.strategy)) + "\n"} if solution.strategy else {}
    )
    return Proof("masters", tuple(claims), facts, play, evidence, gameplay(spec, play), tuple(warnings(spec, play)))


def replay(spec: Masters, strategy: Node, codes: list[Row]) -> dict[Row, int]:
    """Return how many rows the strategy takes for each code that it cracks.

    This uses the rules engine, so that a fault in the search cannot lead to a false proof.
    """
    endless = spec.model_copy(update={"rows": len(codes) + spec.rows})
    rows_by_code = {}
    for code in progress.each("replaying", codes):
        round = Round(endless, code)
        node: Node | None = strategy
        while node and not round.over:
            node = node.next.get(round.guess(node.guess))
        if round.cracked:
            rows_by_code[code] = len(round.guesses)
    return rows_by_code


def _enough_rows(
    spec: Masters, solution: Solution, rows_by_code: dict[Row, int], *, codes: int, effort: Effort
) -> Claim:
    statement = f"Every code can be cracked within the {counted(spec.rows, 'row')}"
    claim = partial(Claim, id="enough_rows", statement=statement, unit="code")
    if len(rows_by_code) < codes:
        return claim(
            holds=None if solution.strategy else False,
            method="argument",
            reason="no strategy was found that cracks every code, however many rows it takes",
            keys=_KEYS,
        )
    hardest = max(rows_by_code, key=rows_by_code.__getitem__, default=())
    depth = rows_by_code.get(hardest, 0)
    if depth <= spec.rows:
        reason = f"the strategy was played against every code, and never took more than {counted(depth, 'row')}"
        return claim(holds=True, method="exhaustive", cases=codes, reason=reason)
    code = [spec.names[colour] for colour in hardest]
    advice = f"the best strategy found takes {depth} rows, for {' '.join(code)}; raise rows to {depth}"
    if solution.rows_too_few >= spec.rows:
        return claim(
            holds=False,
            method=solution.too_few_method,
            cases=codes,
            counterexample=code,
            reason=f"no strategy cracks all {codes:,} codes in {counted(spec.rows, 'row')}, and {advice}",
            keys=_KEYS,
        )
    reason = (
        f"the search ran out of steps before it decided whether {spec.rows} rows are enough. It found that "
        f"{solution.rows_too_few} rows are too few, and {advice}, or {_advise_more_effort(effort)}"
    )
    return claim(holds=None, method="exhaustive", reason=reason, keys=_KEYS)


def _too_few_rows(solution: Solution) -> Claim:
    reasons = {
        "exhaustive": "the search tried every guess in every position, unless symmetry or counting ruled it out",
        "argument": "there are more codes than there are sequences of replies in that many rows",
    }
    rows = solution.rows_too_few
    return Claim(
        id="too_few_rows",
        statement=f"No strategy cracks every code within {counted(rows, 'row')}",
        holds=True,
        method=solution.too_few_method,
        cases=solution.positions or None,
        unit=None,
        reason=reasons[solution.too_few_method],
        essential=False,
    )


def _least_total(spec: Masters, solution: Solution, effort: Effort) -> Claim:
    if solution.optimal:
        reason = "a branch-and-bound search covered every strategy"
    elif solution.tried_every_guess:
        reason = f"the search ran out of steps; {_advise_more_effort(effort)}"
    else:
        reason = "there are so many guesses that the search tries only a sample of them, at any --effort"
    return Claim(
        id="least_total",
        statement=f"No strategy within {spec.rows} rows takes fewer than {solution.total} rows over all codes",
        holds=True if solution.optimal else None,
        method="exhaustive",
        reason=reason,
        essential=False,
    )


def _advise_more_effort(effort: Effort) -> str:
    if effort.budgets >= limits.EFFORT:
        return "change the game, as --effort is at its highest"
    return f"search longer with --effort {min(effort.budgets * _MORE_EFFORT, limits.EFFORT)}"


def _pawns_suffice(spec: Masters) -> Claim:
    enough = "fill a row with any one colour"
    if not spec.guess.repeats:
        enough = f"give each colour a pawn, in any choice of up to {spec.code.length} colours"
    argument = (
        f"any pawn outside the code can be taken back. Whichever pawns the code hides, enough remain to {enough}. By "
        "Hall's marriage theorem, every guess can then be laid"
    )
    statement = f"The {spec.pawns.count} pawns are enough for every game, if pawns may be taken back"
    return _claim_by_argument("pawns_suffice", statement, argument, shortage=next(too_few_pawns(spec), None))


def _pegs_suffice(spec: Masters) -> Claim:
    argument = f"every peg has a black and a white side, and the rows have {spec.rows * spec.code.length} holes in all"
    statement = f"The {spec.pegs.count} pegs are enough for every game"
    if spec.own_table:
        argument = f"half of them have each colour, and one answer takes {spec.code.length} at most"
        statement += ", if pegs may be taken back"
    return _claim_by_argument("pegs_suffice", statement, argument, shortage=next(too_few_pegs(spec), None))


def _claim_by_argument(name: str, statement: str, argument: str, *, shortage: Problem | None) -> Claim:
    return Claim(
        id=name,
        statement=statement,
        holds=shortage is None,
        method="argument",
        reason=shortage.message if shortage else argument,
        keys=shortage.keys if shortage else (),
    )


def _strategy_json(spec: Masters, node: Node) -> dict[str, Any]:
    after = {f"{blacks},{blanks}": _strategy_json(spec, child) for (blacks, blanks), child in sorted(node.next.items())}
    return {"guess": [spec.names[colour] for colour in node.guess], "next": after}
