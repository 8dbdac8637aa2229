"""The pieces of Masters."""

from functools import partial

from xlgen.draw.piece import Kind, Piece
from xlgen.games.interface import Resources
from xlgen.games.masters.artwork.board import board
from xlgen.games.masters.artwork.cutting import cutting
from xlgen.games.masters.artwork.discs import emblem, pawns, pegs
from xlgen.games.masters.artwork.rulesheet import back_sections, front_sections
from xlgen.games.masters.artwork.scoresheet import score_grid
from xlgen.games.masters.artwork.screen import screen
from xlgen.games.masters.spec import Masters
from xlgen.games.sheets import EMBLEM, sheets


def pieces(spec: Masters, resources: Resources) -> list[Piece]:
    table, board_stock = ("table.width", "table.height"), "2 mm board, or vinyl on wood"
    return [
        Piece(
            "board",
            Kind.FLAT,
            partial(board, spec, resources),
            "vinyl on a rigid panel",
            "matt laminate",
            size_keys=table,
        ),
        Piece(
            "pawns",
            Kind.DISCS,
            partial(pawns, spec, resources),
            board_stock,
            "cut round",
            size_keys=("pawns.diameter",),
        ),
        Piece("pegs", Kind.DISCS, partial(pegs, spec), board_stock, "cut round", size_keys=("pegs.diameter",)),
        Piece(
            "screen",
            Kind.FLAT,
            partial(screen, spec, resources),
            "opaque 400 g/m² board",
            "cut, crease and glue",
            size_keys=table,
        ),
        Piece("cut", Kind.CUTTING, partial(cutting, spec), "plywood", "for a laser or a router, in mm"),
        *sheets(
            resources,
            "masters",
            emblem(spec, resources, EMBLEM),
            front=partial(front_sections, spec, resources),
            back=partial(back_sections, spec, resources),
            scores=partial(score_grid, spec, resources),
        ),
    ]
