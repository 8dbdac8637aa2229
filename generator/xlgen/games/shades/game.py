"""Shades, as the build sees it."""

from xlgen.games.interface import Game
from xlgen.games.shades import report
from xlgen.games.shades.artwork import pieces
from xlgen.games.shades.check import check
from xlgen.games.shades.deck import design
from xlgen.games.shades.designer import usable_values
from xlgen.games.shades.narrate import narrate
from xlgen.games.shades.proof import prove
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


GAME = Game(
    spec=Shades,
    values=values,
    check=check,
    design=design,
    prove=prove,
    pieces=pieces,
    table=report.table,
    figures=report.figures,
    narrate=narrate,
)
