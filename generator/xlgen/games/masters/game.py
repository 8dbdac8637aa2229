"""Masters, as the build sees it. Its design is its spec: nothing has to be searched for before the proof."""

from xlgen.games.interface import Game, Resources, late
from xlgen.games.masters.artwork import pieces
from xlgen.games.masters.artwork.claims import prove_set
from xlgen.games.masters.check import check
from xlgen.games.masters.spec import Masters
from xlgen.games.masters.words import values


def design(spec: Masters, resources: Resources, sketch: bool) -> Masters:
    return spec


GAME = Game(
    spec=Masters,
    values=values,
    check=check,
    design=design,
    prove=late("xlgen.games.masters.proof", "prove"),
    prove_set=prove_set,
    pieces=pieces,
    gist=late("xlgen.games.masters.report", "gist"),
    table=late("xlgen.games.masters.report", "table"),
    figures=late("xlgen.games.masters.report", "figures"),
    narrate=late("xlgen.games.masters.narrate", "narrate"),
)
