"""The variables that the Masters texts can use, and the order in which the texts make up the rules."""

from xlgen.games.masters.palette import PALETTE
from xlgen.games.masters.rules import MARKS
from xlgen.games.masters.spec import Masters
from xlgen.games.masters.tray import SMALLEST_HANDY_PEG
from xlgen.games.rulebook import RuleSection, rulebook
from xlgen.text import Phrase, Reference, Texts

STEPS = ("masters-step-code", "masters-step-guess", "masters-step-answer", "masters-step-on", "masters-step-reveal")
PEG = "masters-peg-"  # with a mark, the key of the text that is printed beside that peg


def values(spec: Masters) -> dict[str, object]:
    """Return the variables that every text can use."""
    return {
        "length": spec.code.length,
        "colours": len(spec.colours),
        "rows": spec.rows,
        "pawns": spec.pawns.count,
        "pegs": spec.pegs.count,
        "width": round(spec.table.width / 10, 2),
        "height": round(spec.table.height / 10, 2),
        "code-repeats": _yes_or_no(spec.code.repeats),
        "guess-repeats": _yes_or_no(spec.guess.repeats),
        "pairs": "listed" if spec.pawns.pairs else "all",
        "sides": spec.pawns.sides,
        **_peg_names("right", spec.peg_colours[0]),
        **_peg_names("wrong", spec.peg_colours[1]),
        "per-row": spec.scoring.per_row,
        "all-rows": spec.scoring.per_row * spec.rows,
        "wrong-pegs-bonus": spec.scoring.wrong_pegs_bonus,
        "uncracked-bonus": spec.scoring.uncracked_bonus,
        "made-of": "wood" if spec.is_wooden else "print",
        "own-table": _yes_or_no(spec.own_table),
        "on-ground": _yes_or_no(spec.is_on_ground),
        "tiny-pegs": _yes_or_no(spec.pegs.diameter < SMALLEST_HANDY_PEG and not spec.is_wooden),
    }


def _peg_names(place: str, colour: str) -> dict[str, Reference]:
    """Return the colour of a peg as a name, and as the adjectives for one peg and for several."""
    name = Reference(f"masters-{colour}", {})
    return {
        place: name,
        f"{place}-one": Reference("masters-peg-adjective", {"colour": colour, "name": name, "count": 1}),
        f"{place}-many": Reference("masters-peg-adjective", {"colour": colour, "name": name, "count": 2}),
    }


def rule_sections(spec: Masters, text: Texts) -> list[RuleSection]:
    """Return all that play needs after the goal."""
    hide, guess, answer, *ending = STEPS
    pegs = [PEG + mark for mark in marks_in_use(spec)]
    order = ["masters-step-order"] if spec.code.length > 1 else []
    sections = {
        "common-setup": ["masters-setup", "masters-setup-tray", "masters-setup-sides"],
        "common-round": [hide, guess, answer, *pegs, *order, *ending],
        "masters-scoring-heading": ["masters-scoring", "masters-uncracked", "masters-swap"],
        "common-end": ["masters-winner"],
        "masters-tray-heading": ["masters-tray"],
        "masters-wrong-heading": ["masters-wrong"],
    }
    return rulebook(text, sections, STEPS)


def marks_in_use(spec: Masters) -> tuple[str, ...]:
    """Return what a pawn can earn. A code of one pawn has no wrong place."""
    return MARKS if spec.code.length > 1 else ("black", "none")


def colour_name(spec: Masters, text: Texts, index: int) -> Phrase:
    """Return the printed name of one of the spec's colours."""
    colour = spec.colours[index]
    if colour.label or colour.key not in PALETTE:
        names = colour.label or {"": colour.name}
        name = names.get(text.language) or next(iter(names.values()))
        return Phrase.of(name, f"colours.{index}.label", f"colours.{index}")
    return text(f"masters-{colour.key}")


def _yes_or_no(is_true: bool) -> str:
    return "yes" if is_true else "no"
