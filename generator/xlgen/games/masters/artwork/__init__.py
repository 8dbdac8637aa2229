"""The pieces of Masters."""

from dataclasses import replace
from functools import partial

from xlgen.draw.art import Art
from xlgen.draw.piece import Kind, Medium, Piece
from xlgen.games.masters.artwork.board import board
from xlgen.games.masters.artwork.cutting import cutting
from xlgen.games.masters.artwork.discs import emblem, folds_pegs, pawns, pegs, stickers
from xlgen.games.masters.artwork.hood import draw_hood, hood_stock
from xlgen.games.masters.artwork.rulesheet import back_sections, front_sections
from xlgen.games.masters.artwork.scoresheet import score_grid
from xlgen.games.masters.hood import ON_GROUND, SEATED, STANDING, posture
from xlgen.games.masters.layout import TABLE_KEYS, lay_out
from xlgen.games.masters.spec import Masters
from xlgen.games.masters.tray import SMALLEST_HANDY_PEG, peg_discs
from xlgen.games.resources import Resources
from xlgen.games.sheets import EMBLEM, sheets
from xlgen.model.pieces import BOARD, CUT, HOOD, PAWNS, PEGS, WOOD

_BOARD_STOCK = {
    SEATED: "greyboard, lined with the print",
    STANDING: "self-adhesive vinyl on a 3 mm aluminium composite panel",
    ON_GROUND: "heavy banner vinyl, to walk on",
}
_FOLD_PEGS = (
    "cut the sheet into bands, between the grey strips; fold both grey edges of a band to the back, fold it in half "
    "between black and white, and glue it shut; then cut it into pegs"
)
_PENCIL = "Pegs this small are hard to pick up. You can mark the answers on the board in pencil instead."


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
    disc_stock = "rigid plastic, printed on both sides" if spec.is_on_ground else "greyboard, lined on both sides"
    discs = partial(Piece, kind=Kind.DISCS, stock=disc_stock, finish="cut round")
    hood = hood_stock(lay_out(spec))
    pawn_piece = discs(
        PAWNS,
        draw=partial(pawns, spec, resources),
        thickness=spec.pawn_thickness,
        home_finish="play with the squares, or cut round along the rings",
        size_keys=("pawns.diameter",),
    )
    if spec.wood and spec.makes(WOOD):
        pawn_piece = replace(
            pawn_piece,
            draw=partial(stickers, spec, resources),
            called="pawn stickers",
            stock="matt self-adhesive vinyl",
            finish="kiss-cut round",
            thickness=None,
            home_stock="self-adhesive label paper",
            home_finish="cut round along the rings",
            note="Each sticker goes on a face of a wooden pawn that has its symbol.",
        )
    made = [
        Piece(
            BOARD,
            Kind.FLAT,
            partial(board, spec, resources),
            stock=_BOARD_STOCK[posture(spec)],
            finish="matt, non-slip" if spec.is_on_ground else "matt laminate",
            size_keys=TABLE_KEYS,
        ),
        pawn_piece,
        discs(
            PEGS,
            draw=partial(pegs, spec, resources.theme),
            thickness=peg_discs(spec).thickness,
            home_finish=_FOLD_PEGS if folds_pegs(spec) else "",
            note=_PENCIL if spec.pegs.diameter < SMALLEST_HANDY_PEG else "",
            size_keys=("pegs.diameter",),
        ),
        Piece(
            HOOD,
            Kind.FLAT,
            partial(draw_hood, spec, resources),
            called="hood",
            stock=hood.name,
            finish="cut out and crease; deliver flat",
            thickness=hood.thickness,
            home_finish="snip between each grey tab and the side next to it, and glue the tabs inside the sides",
            note="Once its two tabs are glued inside its sides, it stands loose on the board, as the rules show.",
            size_keys=TABLE_KEYS,
        ),
        Piece(
            CUT,
            Kind.CUTTING,
            partial(cutting, spec),
            called="cutting drawing",
            stock="plywood",
            finish="for a laser or a router, in mm",
        ),
    ]
    if spec.wood:
        draw = partial(_wooden_kit, spec, resources)
        made.append(
            Piece(WOOD, Kind.KIT, draw, called="wooden set", stock="plywood or MDF", finish="engrave, then cut")
        )
    return made


def _wooden_kit(spec: Masters, resources: Resources, medium: Medium) -> Art:
    from xlgen.games.masters.wood.kit import kit  # it needs shapely, which is slow to import

    return kit(spec, resources, medium)
