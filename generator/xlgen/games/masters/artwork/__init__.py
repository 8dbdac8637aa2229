"""The pieces of Masters."""

from functools import partial

from xlgen.game import Kit
from xlgen.games.masters.artwork.board import board
from xlgen.games.masters.artwork.cutting import cutting
from xlgen.games.masters.artwork.discs import emblem, pawns, pegs
from xlgen.games.masters.artwork.rulesheet import rule_sections
from xlgen.games.masters.artwork.scoresheet import score_grid
from xlgen.games.masters.artwork.screen import screen
from xlgen.games.masters.spec import Masters
from xlgen.piece import Kind, Piece
from xlgen.sheets import EMBLEM, sheets


def pieces(spec: Masters, kit: Kit) -> list[Piece]:
    table, board_stock = ("table.width", "table.height"), "2 mm board, or vinyl on wood"
    return [
        Piece(
            "board", Kind.FLAT, partial(board, spec, kit), "vinyl on a rigid panel", "matt laminate", size_keys=table
        ),
        Piece("pawns", Kind.DISCS, partial(pawns, spec, kit), board_stock, "cut round", size_keys=("pawns.diameter",)),
        Piece("pegs", Kind.DISCS, partial(pegs, spec), board_stock, "cut round", size_keys=("pegs.diameter",)),
        Piece(
            "screen",
            Kind.FLAT,
            partial(screen, spec, kit),
            "opaque 400 g/m² board",
            "cut, crease and glue",
            size_keys=table,
        ),
        Piece("cut", Kind.CUTTING, partial(cutting, spec), "plywood", "for a laser or a router, in mm"),
        *sheets(
            kit, "masters", emblem(spec, kit, EMBLEM), partial(rule_sections, spec, kit), partial(score_grid, spec, kit)
        ),
    ]
