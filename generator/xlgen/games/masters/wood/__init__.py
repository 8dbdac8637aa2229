"""The table in wood: layers that are cut through and glued, with its pawns, pegs, tray and hood."""

from functools import partial

from xlgen.draw.piece import Kind, Piece
from xlgen.games.masters.spec import Masters
from xlgen.games.resources import Resources


def wooden_pieces(spec: Masters, resources: Resources) -> list[Piece]:
    """The kit, if the spec has the key `wood`."""
    if spec.wood is None:
        return []
    from xlgen.games.masters.wood.kit import kit  # it needs shapely, which is slow to import

    draw = partial(kit, spec, resources)
    return [Piece("wood", Kind.KIT, draw, stock="plywood or MDF", finish="engrave, then cut")]
