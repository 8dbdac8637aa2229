"""Masters, as the build sees it. Its design is its spec: nothing has to be searched for before the proof."""

from xlgen.games.interface import Game, Resources
from xlgen.games.masters import report
from xlgen.games.masters.artwork import pieces
from xlgen.games.masters.check import check
from xlgen.games.masters.narrate import narrate
from xlgen.games.masters.proof import prove
from xlgen.games.masters.spec import Masters


def values(spec: Masters) -> dict[str, object]:
    return {
        "length": spec.code.length,
        "colours": len(spec.colours),
        "rows": spec.rows,
        "pawns": spec.pawns.count,
        "pegs": spec.pegs.count,
        "width": round(spec.table.width / 10, 2),
        "height": round(spec.table.height / 10, 2),
        "code-repeats": "yes" if spec.code.repeats else "no",
        "guess-repeats": "yes" if spec.guess.repeats else "no",
        "pairs": "listed" if spec.pawns.pairs else "all",
        "per-row": spec.scoring.per_row,
        "all-rows": spec.scoring.per_row * spec.rows,
        "wrong-pegs-bonus": spec.scoring.wrong_pegs_bonus,
        "uncracked-bonus": spec.scoring.uncracked_bonus,
    }


def design(spec: Masters, resources: Resources, sketch: bool) -> Masters:
    return spec


GAME = Game(
    spec=Masters,
    values=values,
    check=check,
    design=design,
    prove=prove,
    pieces=pieces,
    table=report.table,
    figures=report.figures,
    narrate=narrate,
)
