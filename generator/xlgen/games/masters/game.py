"""Masters, as the build sees it. Its design is its spec: nothing has to be searched for before the proof."""

from xlgen.games.interface import Game, Resources
from xlgen.games.masters import report
from xlgen.games.masters.artwork import pieces
from xlgen.games.masters.artwork.claims import prove_set
from xlgen.games.masters.check import check
from xlgen.games.masters.narrate import narrate
from xlgen.games.masters.proof import prove
from xlgen.games.masters.spec import Masters
from xlgen.games.masters.words import values


def design(spec: Masters, resources: Resources, sketch: bool) -> Masters:
    return spec


GAME = Game(
    spec=Masters,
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
