"""Gathers the parts of Shades that the rest of xlgen uses."""

from xlgen.games.game import Comparison, Fitter, Game
from xlgen.games.shades import fit, report
from xlgen.games.shades.aim import aim
from xlgen.games.shades.artwork import pieces
from xlgen.games.shades.artwork.claims import prove_set
from xlgen.games.shades.check import check
from xlgen.games.shades.deck import design
from xlgen.games.shades.figures import figures
from xlgen.games.shades.narrate import narrate
from xlgen.games.shades.play import playable
from xlgen.games.shades.players import SKILLS
from xlgen.games.shades.proof import prove
from xlgen.games.shades.scene import scene
from xlgen.games.shades.spec import Shades
from xlgen.games.shades.words import values

SHADES = Game(
    about="A card game about seeing colour. Sort your cards from light to dark in one ink, by their circles alone.",
    spec=Shades,
    values=values,
    fitter=Fitter(keys=fit.ORDER, fit=fit.fit, obstacles=fit.obstacles, aim=aim),
    check=check,
    design=design,
    prove=prove,
    prove_set=prove_set,
    pieces=pieces,
    playable=playable,
    scene=scene,
    gist=report.gist,
    table=report.table,
    table_caption=report.TABLE_CAPTION,
    figures=figures,
    narrate=narrate,
    card_measures=lambda spec, medium: (spec.card_size(medium), spec.card.circle),
    comparison=Comparison(
        skills=tuple(SKILLS), columns=report.COMPARED, why_not_played=report.why_not_played, cells=report.compared_cells
    ),
)
