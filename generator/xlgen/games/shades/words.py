"""The variables that the Shades texts can use, and the order in which the texts make up the rules."""

from xlgen.games.rulebook import RuleSection, rulebook
from xlgen.games.shades.mixes import Mixes
from xlgen.games.shades.rules import LETTERS
from xlgen.games.shades.spec import INKS, Shades
from xlgen.text import Phrase, Texts

SIDES = "shades-sides"  # the legend of the inks' letters follows this text
LIMITS = "shades-allowed"  # among the rules, this key stands for the table of limits
STEPS = ("shades-step-first", "shades-step-second", "shades-step-declare", "shades-step-on")  # numbered from 1
PLAYOFF = "shades-playoff-heading"
_KEEPING = "shades-keeping"

NumberRows = list[tuple[Phrase, list[int]]]  # rows of numbers, each with its name


def values(spec: Shades) -> dict[str, object]:
    """Return the variables that every text can use."""
    usable = Mixes.of(spec.deck).values
    limits = _distinct_limits(spec)
    return {
        "cards": spec.deck.cards,
        "parts": spec.deck.parts,
        "inks": len(spec.deck.inks),
        "ink-letters": "".join(LETTERS[ink] for ink in spec.deck.inks),
        "step": spec.deck.step,
        "lightest": min(usable, default=0),
        "darkest": max(usable, default=0),
        "hand": spec.hand,
        "min-players": spec.players.min,
        "max-players": spec.players.max,
        "player-counts": spec.players.max - spec.players.min + 1,
        "fixed-limit": limits.pop() if len(limits) == 1 else "no",
        "rounds": spec.rounds or 0,
        "declare": spec.declare,
        "penalty-cards": spec.penalty_cards,
    }


def ink_name(text: Texts, ink: int) -> Phrase:
    return text(f"shades-{INKS[ink]}")


def rule_sections(spec: Shades, text: Texts) -> list[RuleSection]:
    """Return all that play needs after the goal."""
    sections = {
        "shades-cards": [SIDES],
        "common-setup": ["shades-setup"],
        "common-round": ["shades-round", *STEPS],
    }
    if spec.rounds:
        sections |= {
            "shades-rounds-heading": ["shades-rounds-miss", "shades-rounds-points"],
            "common-end": ["shades-rounds-next", "shades-rounds-winner"],
        }
    else:
        sections |= {
            "shades-penalties-heading": ["shades-miss", *[_KEEPING] * _needs_keeping_rule(spec, text)],
            "shades-after-heading": ["shades-limit", "shades-out"],
            "shades-score-limit": [LIMITS] * needs_limit_table(spec, text),
            "common-end": ["shades-winner", "shades-all-out"],
            PLAYOFF: ["shades-playoff"],
        }
    return rulebook(text, sections, STEPS)


def _needs_keeping_rule(spec: Shades, text: Texts) -> bool:
    """Return whether to say what becomes of penalty cards. If every limit is 0, no player who stays in keeps any."""
    return _KEEPING in text.own or spec.penalty_cards == "noted" or _distinct_limits(spec) != {0}


def needs_limit_table(spec: Shades, text: Texts) -> bool:
    """Return whether to print the table of limits.

    If all limits are equal, the built-in sentence names the limit. A user's own wording may still rely on the table.
    """
    is_reworded = any(key in text.own for key in ("shades-limit", "shades-players-in", LIMITS))
    return is_reworded or len(_distinct_limits(spec)) > 1


def limit_table(spec: Shades, text: Texts) -> NumberRows:
    """Return the penalty cards that are allowed, from a full table down to two players."""
    counts = list(reversed(spec.counts))
    return [(text("shades-players-in"), counts), (text(LIMITS), [spec.penalty_limits[count] for count in counts])]


def _distinct_limits(spec: Shades) -> set[int]:
    return {limit for count, limit in spec.penalty_limits.items() if count in spec.counts}
