"""What the texts may quote, and which of them make a spec's rules."""

from xlgen.games.masters.layout import Layout, lay_out
from xlgen.games.masters.palette import PALETTE
from xlgen.games.masters.pawns import stack_height
from xlgen.games.masters.sight import ON_FOOT, breaker_line, posture
from xlgen.games.masters.spec import Masters
from xlgen.model.problems import Refusal
from xlgen.text import Phrase, Texts

MARKS = ("black", "blank", "none")  # what a pawn can earn, in the order in which pegs are laid

SIDES = "masters-setup-sides"  # it stands beside a picture of a pawn
STEP = "masters-step-"  # the start of the key of a numbered text
PEG = "masters-peg-"  # and of one that stands beside a peg


def values(spec: Masters) -> dict[str, object]:
    layout = _layout(spec)
    return {
        "length": spec.code.length,
        "colours": len(spec.colours),
        "rows": spec.rows,
        "pawns": spec.pawns.count,
        "pegs": spec.pegs.count,
        "width": round(spec.table.width / 10, 2),
        "height": round(spec.table.height / 10, 2),
        "code-repeats": "yes" if spec.code.repeats else "no",
        "guess-repeats": "yes" if spec.guess.repeats else "no",
        "pairs": "listed" if spec.pawns.pairs else "all",
        "per-row": spec.scoring.per_row,
        "all-rows": spec.scoring.per_row * spec.rows,
        "wrong-pegs-bonus": spec.scoring.wrong_pegs_bonus,
        "uncracked-bonus": spec.scoring.uncracked_bonus,
        "made-of": "wood" if spec.wood else "print",
        "line": "yes" if layout and breaker_line(layout) is not None else "no",
        "on-ground": "yes" if layout and posture(layout) == ON_FOOT else "no",
        "stack": pawns_a_stack(spec),
    }


def rule_sections(spec: Masters) -> list[tuple[str, tuple[str, ...]]]:
    """All that play needs: the key of each heading, with the keys of its texts."""
    turn = ["masters-step-code"]
    if pawns_a_stack(spec):
        turn.append("masters-step-tray")
    turn += ["masters-step-guess", "masters-step-answer"]
    turn += [PEG + mark for mark in marks_in_use(spec)]
    if spec.code.length > 1:
        turn.append("masters-step-order")
    turn.append("masters-step-on")
    return [
        ("common-setup", (SIDES, "masters-setup-tray", "masters-setup")),
        ("common-round", tuple(turn)),
        ("masters-tray-heading", ("masters-tray",)),
        ("masters-scoring-heading", ("masters-scoring", "masters-uncracked", "masters-swap")),
        ("masters-wrong-heading", ("masters-wrong",)),
        ("common-end", ("masters-winner",)),
    ]


def reminders(spec: Masters) -> list[str]:
    """What the codemaker must not forget, as the ends of keys that start with `masters-remind-`."""
    has_order = spec.code.length > 1
    applies = {"code": has_order, "tray": bool(pawns_a_stack(spec)), "order": has_order}
    return [name for name, does in applies.items() if does]


def marks_in_use(spec: Masters) -> tuple[str, ...]:
    """What a pawn can earn. A code of one has no wrong place."""
    return MARKS if spec.code.length > 1 else ("black", "none")


def pawns_a_stack(spec: Masters) -> int:
    """The height of each colour's stack; 0 if the tray is not sorted, or the spec is one that the check refuses."""
    pairs_exist = len(spec.colours) > 1 and all(name in spec.names for pair in spec.pairs for name in pair)
    layout = _layout(spec)
    return stack_height(spec) if pairs_exist and layout and layout.stacks else 0


def colour_name(spec: Masters, text: Texts, index: int) -> Phrase:
    """What the sheets call that colour."""
    colour = spec.colours[index]
    if colour.label or colour.key not in PALETTE:
        names = colour.label or {"": colour.name}
        name = names.get(text.language) or next(iter(names.values()))
        return Phrase.of(name, f"colours.{index}.label", f"colours.{index}")
    return text(f"masters-{colour.key}")


def _layout(spec: Masters) -> Layout | None:
    """The texts are loaded before the spec is checked."""
    try:
        return lay_out(spec)
    except Refusal:
        return None
