"""What the texts may quote."""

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
