"""What the texts may quote, and which of them make up the rules."""

from typing import NamedTuple

from xlgen.games.shades.mixes import Mixes
from xlgen.games.shades.spec import INKS, Shades
from xlgen.text import Phrase, Texts

SIDES = "shades-sides"  # the key to the inks' letters belongs after this text
COSTS = "shades-cost"
LIMITS = "shades-allowed"
STEPS = ("shades-step-first", "shades-step-second", "shades-step-declare", "shades-step-on")  # numbered from 1
_FIRST_MISS = 3  # some ink always rises on the second card


class RuleSection(NamedTuple):
    heading: str
    keys: tuple[str, ...]


class RuleTable(NamedTuple):
    heads: tuple[str, str]  # text keys
    columns: list[tuple[int, int]]


def values(spec: Shades) -> dict[str, object]:
    """The variables that every text can use."""
    usable = Mixes.of(spec.deck).values
    return {
        "cards": spec.deck.cards,
        "parts": spec.deck.parts,
        "inks": len(spec.deck.inks),
        "step": spec.deck.step,
        "lightest": min(usable, default=0),
        "darkest": max(usable, default=0),
        "hand": spec.hand,
        "min-players": spec.players.min,
        "max-players": spec.players.max,
        "player-counts": spec.players.max - spec.players.min + 1,
        "declare": spec.declare,
        "penalty-cards": spec.penalty_cards,
    }


def ink_name(text: Texts, ink: int) -> Phrase:
    return text(f"shades-{INKS[ink]}")


def rule_sections(spec: Shades) -> list[RuleSection]:
    """All that play needs after the goal, as text keys. COSTS and LIMITS stand for tables: see `rule_table`."""
    costs = [COSTS] if spec.hand > _FIRST_MISS else []
    return [
        RuleSection("shades-cards", (SIDES,)),
        RuleSection("common-setup", ("shades-setup",)),
        RuleSection("common-round", ("shades-round", *STEPS)),
        RuleSection("shades-penalties-heading", ("shades-miss", *costs, "shades-keeping")),
        RuleSection("shades-after-heading", ("shades-limit", LIMITS, "shades-out")),
        RuleSection("common-end", ("shades-winner", "shades-all-out", "shades-playoff")),
    ]


def rule_table(spec: Shades, key: str) -> RuleTable | None:
    """The table that a key of `rule_sections` stands for; None for a plain text."""
    if key == COSTS:
        return RuleTable(("shades-miss-on", COSTS), _costs(spec))
    return limits(spec) if key == LIMITS else None


def limits(spec: Shades) -> RuleTable:
    """The penalty cards allowed, from a full table down to two players."""
    columns = [(count, spec.penalty_limits[count]) for count in reversed(spec.counts)]
    return RuleTable(("shades-players-in", LIMITS), columns)


def _costs(spec: Shades) -> list[tuple[int, int]]:
    return [(card, spec.hand - card + 1) for card in range(_FIRST_MISS, spec.hand + 1)]
