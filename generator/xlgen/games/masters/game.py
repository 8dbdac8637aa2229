"""Gathers the parts of Masters that the rest of xlgen uses."""

from xlgen.games.game import Comparison, Fitter, Game
from xlgen.games.masters import fit, report
from xlgen.games.masters.aim import aim
from xlgen.games.masters.artwork import pieces
from xlgen.games.masters.artwork.claims import set_claims
from xlgen.games.masters.artwork.diagram import scene
from xlgen.games.masters.breakers import BREAKERS
from xlgen.games.masters.check import check
from xlgen.games.masters.narrate import narrate
from xlgen.games.masters.play import playable
from xlgen.games.masters.proof import prove
from xlgen.games.masters.spec import Masters
from xlgen.games.masters.words import values

MASTERS = Game(
    about="A table-size game of codebreaking for two. One hides a row of colours, and the other cracks the code.",
    spec=Masters,
    values=values,
    fitter=Fitter(keys=fit.ORDER, fit=fit.fit, obstacles=fit.obstacles, aim=aim),
    check=check,
    design=lambda spec, resources, sketch: spec,  # nothing has to be designed before the proof
    prove=prove,
    prove_set=lambda spec, resources, media: set_claims(spec),
    pieces=pieces,
    playable=playable,
    scene=scene,
    gist=report.gist,
    table=report.table,
    table_caption=report.TABLE_CAPTION,
    figures=report.figures,
    narrate=narrate,
    comparison=Comparison(
        skills=tuple(BREAKERS),
        columns=report.COMPARED,
        why_not_played=report.why_not_played,
        cells=report.compared_cells,
    ),
)
