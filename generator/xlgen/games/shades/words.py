"""What the texts may quote."""

from xlgen.games.shades.designer import usable_values
from xlgen.games.shades.spec import Shades


def values(spec: Shades) -> dict[str, object]:
    usable = usable_values(spec.deck.parts, spec.deck.values.min, spec.deck.values.max)
    return {
        "cards": spec.deck.cards,
        "parts": spec.deck.parts,
        "lightest": usable.start,
        "darkest": usable.stop - 1,
        "hand": spec.hand,
        "min-players": spec.players.min,
        "max-players": spec.players.max,
        "player-counts": spec.players.max - spec.players.min + 1,
        "declare": spec.declare,
        "penalty-cards": spec.penalty_cards,
    }
