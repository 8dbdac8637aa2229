"""Shades, as the build sees it."""

from xlgen.games.interface import Game
from xlgen.games.shades import report
from xlgen.games.shades.artwork import pieces
from xlgen.games.shades.artwork.claims import prove_set
from xlgen.games.shades.check import check
from xlgen.games.shades.deck import design
from xlgen.games.shades.narrate import narrate
from xlgen.games.shades.proof import prove
from xlgen.games.shades.spec import Shades
from xlgen.games.shades.words import values

GAME = Game(
    spec=Shades,
    values=values,
    check=check,
    design=design,
    prove=prove,
    prove_set=prove_set,
    pieces=pieces,
    gist=report.gist,
    table=report.table,
    figures=report.figures,
    narrate=narrate,
)
