"""The pieces of Masters."""

from functools import partial

from xlgen.draw.piece import Kind, Piece
from xlgen.games.masters.artwork.board import board
from xlgen.games.masters.artwork.cutting import cutting
from xlgen.games.masters.artwork.discs import emblem, pawns, pegs
from xlgen.games.masters.artwork.rulesheet import back_sections, front_sections
from xlgen.games.masters.artwork.scoresheet import score_grid
from xlgen.games.masters.artwork.screen import screen, screen_stock
from xlgen.games.masters.layout import TABLE_KEYS, lay_out
from xlgen.games.masters.sight import ON_FOOT, SEATED, STANDING, posture, printed_screen
from xlgen.games.masters.spec import Masters
from xlgen.games.masters.wood import wooden_pieces
from xlgen.games.resources import Resources
from xlgen.games.sheets import EMBLEM, sheets

_BOARD_STOCK = {
    SEATED: "greyboard, lined with the print",
    STANDING: "vinyl on a rigid panel",
    ON_FOOT: "heavy banner vinyl, to walk on",
}
_DISC_STOCK = {
    SEATED: "greyboard, lined on both sides",
    STANDING: "greyboard, lined on both sides",
    ON_FOOT: "rigid plastic, printed on both sides",
}


def pieces(spec: Masters, resources: Resources) -> list[Piece]:
    """Return the pieces of the set, followed by the rules and the score sheets."""
    paper = sheets(
        resources,
        "masters",
        emblem(spec, resources, EMBLEM),
        front=partial(front_sections, spec, resources),
        back=partial(back_sections, spec, resources),
        scores=partial(score_grid, spec, resources),
    )
    return paper if spec.own_table else [*_set_pieces(spec, resources), *paper]


def _set_pieces(spec: Masters, resources: Resources) -> list[Piece]:
    layout = lay_out(spec)
    played = posture(layout)
    stock = screen_stock(printed_screen(layout, spec.pawn_thickness))
    discs = partial(
        Piece, kind=Kind.DISCS, stock=_DISC_STOCK[played], finish="cut round", thickness=spec.pawn_thickness
    )
    return [
        Piece(
            "board",
            Kind.FLAT,
            partial(board, spec, resources),
            stock=_BOARD_STOCK[played],
            finish="matt, non-slip" if played == ON_FOOT else "matt laminate",
            size_keys=TABLE_KEYS,
        ),
        discs("pawns", draw=partial(pawns, spec, resources), size_keys=("pawns.diameter",)),
        discs("pegs", draw=partial(pegs, spec, resources), size_keys=("pegs.diameter",)),
        Piece(
            "screen",
            Kind.FLAT,
            partial(screen, spec, resources),
            stock=stock.name,
            finish=stock.finish,
            thickness=stock.thickness,
            sides=("outside", "inside"),
            size_keys=TABLE_KEYS,
        ),
        Piece("cut", Kind.CUTTING, partial(cutting, spec), stock="plywood", finish="for a laser or a router, in mm"),
        *wooden_pieces(spec, resources),
    ]
