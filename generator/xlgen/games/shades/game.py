"""Shades, as the build sees it."""

from xlgen.games.interface import Game, late
from xlgen.games.shades.check import check
from xlgen.games.shades.deck import design
from xlgen.games.shades.spec import Shades
from xlgen.games.shades.words import values

GAME = Game(
    spec=Shades,
    values=values,
    check=check,
    design=design,
    prove=late("xlgen.games.shades.proof", "prove"),
    prove_set=late("xlgen.games.shades.artwork.claims", "prove_set"),
    pieces=late("xlgen.games.shades.artwork", "pieces"),
    gist=late("xlgen.games.shades.report", "gist"),
    table=late("xlgen.games.shades.report", "table"),
    figures=late("xlgen.games.shades.report", "figures"),
    narrate=late("xlgen.games.shades.narrate", "narrate"),
)
