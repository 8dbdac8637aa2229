"""Adjusts a Masters spec for `fit`. It changes the equipment before the rules."""

import math
from collections.abc import Iterator
from functools import lru_cache
from itertools import islice
from typing import Any

from xlgen.games.candidate import Candidate, in_mm
from xlgen.games.masters.check import check, set_faults, too_few_pawns
from xlgen.games.masters.layout import least_table
from xlgen.games.masters.palette import PALETTE
from xlgen.games.masters.search import DEFAULT_BUDGET, Space, solve
from xlgen.games.masters.spec import Masters
from xlgen.model.problems import Problem
from xlgen.model.wording import counted

ORDER = (
    "pawns.count",
    "pegs.count",
    "table.width",
    "table.height",
    "pawns.diameter",
    "pegs.diameter",
    "rows",
    "pawns.pairs",
    "colours",
    "guess.repeats",
    "code.repeats",
    "code.length",
)

LEAST_CODE = 2  # pawns; a single one leaves nothing to deduce
LEAST_PAWN = 8  # mm
LEAST_PEG = 3  # mm
LARGEST_TABLE = 490  # cm
MOST_GROWTH = 2  # tables are tried up to this many times the smallest
SHORT_BUDGET = 500_000  # steps of the search, for rules that fit has already changed
QUICK_RULES = 30  # how many other rules are tried when only a hint is wanted
QUICK_ROWS = 2_500  # up to this many possible guesses, a hint can afford the search
ROWS_PER_COLOUR = 0.6  # with a row for each pawn, a generous guess at the rows that a larger game needs

MastersCandidate = Candidate[Masters]
Changes = dict[str, Any]


def fit(start: MastersCandidate) -> MastersCandidate:
    """Return the first candidate that works, or else the one that came nearest."""
    if any(not error.keys or error.keys[0].startswith("colours.") for error in start.errors(check)):
        return _with_equipment(start)  # one colour or its name is at fault, and to drop the colour would only hide that
    failures = []
    # A search that has failed is not repeated with more codes of the same length. A shorter code gets a new chance,
    # because it leaves pieces for more rows.
    too_many_codes: dict[int, int] = {}
    for rules in islice(_rules(start), QUICK_RULES if start.quick else None):
        length = rules.spec.code.length
        codes = rules.spec.code.possibilities(len(rules.spec.colours))
        if codes >= too_many_codes.get(length, math.inf):
            continue
        candidate = _with_rows(rules)
        if not obstacles(candidate):
            return candidate
        if not candidate.errors(check):
            too_many_codes[length] = codes
        failures.append(candidate)
    return min(failures, key=lambda candidate: len(obstacles(candidate)))


def obstacles(candidate: MastersCandidate) -> list[Problem]:
    """Return the errors that keep the candidate from being proved."""
    if errors := candidate.errors(check):
        return errors
    spec = candidate.spec
    needed = _rows_needed(candidate)
    if needed <= spec.rows:
        return []
    cause = (
        f"the best strategy found for {counted(spec.code.length, 'pawn')} of {len(spec.colours)} colours takes "
        f"{needed} rows, and the table has {spec.rows}"
    )
    remedy = f"raise rows to {needed}"
    return [Problem(cause, remedy, ("rows", "code.length", "colours", "code.repeats", "guess.repeats"))]


def _rules(start: MastersCandidate) -> Iterator[MastersCandidate]:
    """Yield the spec's own rules, and then rules that differ more and more."""
    for shorter in start.each("code.length", range(start.spec.code.length - 1, LEAST_CODE - 1, -1)):
        for code in shorter.each("code.repeats", [not start.spec.code.repeats]):
            for guess in code.each("guess.repeats", [] if start.spec.guess.repeats else [True]):
                for coloured in guess.each("colours", _other_colours(guess)):
                    yield from coloured.each("pawns.pairs", ["all"] if start.spec.pairs else [])


def _other_colours(candidate: MastersCandidate) -> Iterator[list[Any]]:
    """Yield the colours that the pairs name, then ever fewer colours, and last as many more as the code needs."""
    spec = candidate.spec
    entries = dict(zip(spec.names, candidate.written["colours"], strict=True))
    if spec.pairs and not candidate.may_change("pawns.pairs"):
        paired = dict.fromkeys(name for pair in spec.pairs for name in pair)
        yield [entries.get(name, name) for name in paired]
    written = list(entries.values())
    for count in range(len(written) - 1, 1, -1):
        yield written[:count]
    lacking = max(2, spec.code.length) - len(written)
    if lacking > 0:
        unused = [name for name in PALETTE if name not in entries]
        yield written + unused[:lacking]


def _with_rows(candidate: MastersCandidate) -> MastersCandidate:
    """Add rows if the code needs them, or remove the rows that the table or the pieces do not allow."""
    equipped = _with_equipment(candidate)
    if equipped.errors(check):
        fewer = [{"rows": rows} for rows in range(candidate.spec.rows - 1, 0, -1)]
        shorter = candidate.first_that_works(fewer, lambda trial: not _with_equipment(trial).errors(check))
        return _with_equipment(shorter) if shorter else equipped
    needed = _rows_needed(equipped)
    if needed <= candidate.spec.rows:
        return equipped
    longer = _with_equipment(candidate.adjusted({"rows": needed}))
    return equipped if longer.errors(check) else longer


def _rows_needed(candidate: MastersCandidate) -> int:
    """Return the depth of the best strategy found. The search stops once the spec's rows are enough."""
    spec = candidate.spec
    if candidate.quick and len(spec.colours) ** spec.code.length > QUICK_ROWS:
        return spec.code.length + math.ceil(ROWS_PER_COLOUR * len(spec.colours))
    greedy_depth = _depth(spec.shape, rows=spec.rows, budget=0)
    if greedy_depth <= spec.rows:
        return greedy_depth
    # A game that can be proved as it stands must not change, so its own rules get as long a search as the proof.
    has_own_rules = spec.shape == candidate.original.shape
    budget = DEFAULT_BUDGET if has_own_rules and not candidate.quick else SHORT_BUDGET
    return _depth(spec.shape, rows=spec.rows, budget=budget)


@lru_cache
def _depth(shape: tuple[int, int, bool, bool], *, rows: int, budget: int) -> int:
    depth = solve(Space(*shape), rows, budget=budget).rows_enough
    assert depth, "check refuses a game that cannot be won"
    return depth


def _with_equipment(candidate: MastersCandidate) -> MastersCandidate:
    """Add the pieces that the rows need, and make the table larger or the discs smaller until they fit."""
    candidate = _with_pieces(candidate)
    if fitting := _with_table(candidate):
        return fitting
    # Discs can also be too small, for their thickness, so these are tried one by one.
    for changes in _other_discs(candidate.spec):
        trial = candidate.adjusted(changes)
        if trial is not candidate and (fitting := _with_table(trial)):
            return fitting
    return candidate


def _with_pieces(candidate: MastersCandidate) -> MastersCandidate:
    spec = candidate.spec
    pegs = spec.code.length * spec.rows
    pawns = pegs + spec.code.length
    if spec.own_table:
        return candidate  # the pieces are those that the user has
    if spec.pegs.count < pegs:
        candidate = candidate.adjusted({"pegs.count": pegs})
    if spec.pawns.count < pawns:
        candidate = candidate.adjusted({"pawns.count": pawns})
    if not _more_pawns_can_help(spec):
        return candidate
    # This many pawns give each colour a whole row, whatever the code hides.
    plenty = 2 * spec.code.length * max(len(spec.colours), len(spec.pairs))
    counts = range(candidate.spec.pawns.count + 1, plenty + 1)
    enough = (trial for trial in candidate.each("pawns.count", counts) if not any(too_few_pawns(trial.spec)))
    return next(enough, candidate)


def _more_pawns_can_help(spec: Masters) -> bool:
    """Return whether more pawns can help, which they can if the pairs name exactly the spec's colours."""
    paired = {name for pair in spec.pairs for name in pair}
    return len(spec.colours) > 1 and (not paired or paired == set(spec.names))


def _with_table(candidate: MastersCandidate) -> MastersCandidate | None:
    """Keep the table if the board fits on it, or else find the first larger one, lying either way round."""
    if _lays_out(candidate):
        return candidate
    width, height = least_table(candidate.spec)
    tables = (_larger_tables(candidate.spec, *sides) for sides in ((width, height), (height, width)))
    found = (candidate.first_that_works(steps, _lays_out) for steps in tables)
    return next(filter(None, found), None)


def _larger_tables(spec: Masters, least_width: int, least_height: int) -> list[Changes]:
    """List the smallest table, then longer ones, then wider ones, in whole centimetres. No side shrinks."""
    least = {"table.width": least_width, "table.height": least_height}
    present = {"table.width": spec.table.width, "table.height": spec.table.height}
    sides = {key: range(_cm(size), _cm(MOST_GROWTH * size) + 1) for key, size in least.items()}
    longer, shorter = sorted(least, key=least.__getitem__, reverse=True)
    lengthened = [{longer: size, shorter: sides[shorter][0]} for size in sides[longer]]
    widened = [{longer: sides[longer][-1], shorter: size} for size in sides[shorter]]
    return [
        {key: f"{size} cm" for key, size in table.items() if 10 * size > present[key]}
        for table in (*lengthened, *widened)
    ]


def _cm(length: float) -> int:
    return min(math.ceil(length / 10), LARGEST_TABLE)


def _other_discs(spec: Masters) -> list[Changes]:
    """List pawns that shrink a millimetre at a time, with pegs in proportion, and then pawns that grow."""
    steps = []
    for pawn in range(math.ceil(spec.pawns.diameter) - 1, LEAST_PAWN - 1, -1):
        peg = max(LEAST_PEG, round(spec.pegs.diameter * pawn / spec.pawns.diameter))
        steps.append({"pawns.diameter": in_mm(pawn), "pegs.diameter": in_mm(min(peg, spec.pegs.diameter))})
    last = steps[-1] if steps else {}
    pegs = range(math.ceil(spec.pegs.diameter * LEAST_PAWN / spec.pawns.diameter) - 1, LEAST_PEG - 1, -1)
    larger = range(math.floor(spec.pawns.diameter) + 1, math.ceil(spec.pawn_thickness) * 2)
    steps += [last | {"pegs.diameter": in_mm(peg)} for peg in pegs]
    return steps + [{"pawns.diameter": in_mm(pawn)} for pawn in larger]


def _lays_out(candidate: MastersCandidate) -> bool:
    return not set_faults(candidate.spec)
