"""Proves that every code can be cracked within the rows, or that it cannot."""

import json
from collections import Counter
from typing import Any

from xlgen.colour.profile import Profile
from xlgen.games.masters.check import too_few_pawns, too_few_pegs
from xlgen.games.masters.pawns import colour_sets
from xlgen.games.masters.rules import Round, Row
from xlgen.games.masters.search import Node, Solution, Space, solve
from xlgen.games.masters.simulate import simulate
from xlgen.games.masters.spec import Masters
from xlgen.model.proofs import Claim, Effort, Proof
from xlgen.model.wording import counted
from xlgen.support import progress

_KEYS = ("rows", "code.length", "colours", "code.repeats", "guess.repeats")


def prove(spec: Masters, profile: Profile, effort: Effort) -> Proof:
    space = Space(*spec.shape)
    solution = solve(space, spec.rows, optimal=effort.optimal)
    codes = list(map(tuple, space.codes.tolist()))
    needs = replay(spec, solution.strategy, codes) if solution.strategy else {}
    claims = [_enough_rows(spec, solution, needs, len(codes)), _pawns(spec), _pegs(spec)]
    if solution.rows_too_few:
        claims.insert(1, _too_few_rows(solution))
    if effort.optimal and claims[0].holds:
        claims.append(_least_total(spec, solution))
    play = []
    if solution.strategy and effort.games != 0 and all(claim.holds for claim in claims if claim.essential):
        play = simulate(spec, space, solution.strategy, effort.games, effort.seed)
    rows = Counter(needs.values())
    facts = {
        "codes": len(codes),
        "rows_enough": max(rows, default=None),
        "rows_too_few": solution.rows_too_few,
        "strategy_total": sum(needs.values()) or None,
        "optimal": solution.optimal,
        "codes_by_rows": [rows[count] for count in range(1, max(rows, default=0) + 1)],
        "play": play,
    }
    evidence = {"strategy.json": json.dumps(_tree(spec, solution.strategy)) + "\n"} if solution.strategy else {}
    return Proof("masters", tuple(claims), facts, evidence)


def replay(spec: Masters, strategy: Node, codes: list[Row]) -> dict[Row, int]:
    """The rows that the strategy takes for each code that it cracks, by the rules engine and not by the search."""
    endless, needs = spec.model_copy(update={"rows": len(codes) + spec.rows}), {}
    for code in progress.each("replaying", codes):
        round = Round(endless, code)
        node: Node | None = strategy
        while node and not round.over:
            node = node.next.get(round.guess(node.guess))
        if round.cracked:
            needs[code] = len(round.guesses)
    return needs


def _enough_rows(spec: Masters, solution: Solution, needs: dict[Row, int], codes: int) -> Claim:
    statement = f"Every code can be cracked within the {counted(spec.rows, 'row')}"
    hardest = max(needs, key=needs.__getitem__, default=())
    depth, code = needs.get(hardest, 0), [spec.names[colour] for colour in hardest]
    if len(needs) == codes and depth <= spec.rows:
        reason = f"{counted(depth, 'row')} suffice{'s' * (depth == 1)}: the strategy was replayed against every code"
        return Claim("enough_rows", statement, True, "exhaustive", codes, reason=reason)
    if len(needs) < codes:
        reason = "no strategy was found that cracks every code, however many rows it takes"
        return Claim(
            "enough_rows", statement, None if solution.strategy else False, "argument", reason=reason, keys=_KEYS
        )
    advice = f"the best strategy found takes {depth} rows, for {' '.join(code)}; raise rows to {depth}"
    if solution.rows_too_few >= spec.rows:
        reason = f"no strategy cracks all {codes:,} codes in {counted(spec.rows, 'row')}, and {advice}"
        return Claim("enough_rows", statement, False, solution.too_few_method, codes, code, reason, _KEYS)
    reason = (
        f"the search ran out of steps before it settled {spec.rows} rows: {solution.rows_too_few} rows are too few, "
        f"and {advice}"
    )
    return Claim("enough_rows", statement, None, "exhaustive", None, None, reason, _KEYS)


def _too_few_rows(solution: Solution) -> Claim:
    reasons = {
        "exhaustive": "every guess was tried in every position, up to symmetry and sound bounds",
        "argument": "that many rows leave too few series of replies to give each code its own",
    }
    method, rows = solution.too_few_method, solution.rows_too_few
    statement = f"{counted(rows, 'row')} {'does' if rows == 1 else 'do'} not suffice, whatever the strategy"
    return Claim("too_few_rows", statement, True, method, solution.positions or None, None, reasons[method], (), False)


def _least_total(spec: Masters, solution: Solution) -> Claim:
    statement = f"No strategy within {spec.rows} rows takes fewer than {solution.total} rows over all codes"
    reason = "branch and bound over every strategy" if solution.optimal else "the search ran out of steps"
    return Claim("least_total", statement, solution.optimal or None, "exhaustive", reason=reason, essential=False)


def _pawns(spec: Masters) -> Claim:
    statement = f"The {spec.pawns.count} pawns suffice for every legal game, taking back included"
    if short := next(too_few_pawns(spec), None):
        return Claim("pawns_suffice", statement, False, "argument", reason=short.message, keys=short.keys)
    reason = (
        "all pawns outside the code can be taken back, and whichever the code hides, each of the "
        f"{len(colour_sets(spec))} sets of colours that a guess can lean on keeps enough; "
        "so by Hall's theorem it can be laid"
    )
    return Claim("pawns_suffice", statement, True, "argument", reason=reason)


def _pegs(spec: Masters) -> Claim:
    statement = f"The {spec.pegs.count} pegs suffice for every legal game"
    if short := next(too_few_pegs(spec), None):
        return Claim("pegs_suffice", statement, False, "argument", reason=short.message, keys=short.keys)
    reason = f"a peg has a black and a blank end, and {spec.rows} rows have {spec.rows * spec.code.length} holes"
    return Claim("pegs_suffice", statement, True, "argument", reason=reason)


def _tree(spec: Masters, node: Node) -> dict[str, Any]:
    after = {f"{blacks},{blanks}": _tree(spec, child) for (blacks, blanks), child in sorted(node.next.items())}
    return {"guess": [spec.names[colour] for colour in node.guess], "next": after}
