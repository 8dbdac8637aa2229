"""The table in wood: layers that are cut through and glued, with its pawns, pegs, tray and hood."""

from functools import partial

from xlgen.draw.piece import Kind, Piece
from xlgen.games.interface import Resources, late
from xlgen.games.masters.spec import Masters


def wooden_pieces(spec: Masters, resources: Resources) -> list[Piece]:
    """The kit, if the spec has the key `wood`."""
    if spec.wood is None:
        return []
    draw = partial(late("xlgen.games.masters.wood.kit", "kit"), spec, resources)
    return [Piece("wood", Kind.KIT, draw, stock="plywood or MDF", finish="engrave, then cut")]
