"""The measures of the wooden set, in the layout's positions. The parts and the claims both follow from these."""

import math
from itertools import combinations
from typing import NamedTuple

from xlgen.draw.shapes import Box, Circle
from xlgen.games.masters.hood import Hood, plan_hood
from xlgen.games.masters.layout import Layout, lay_out
from xlgen.games.masters.spec import Masters, Wood
from xlgen.games.masters.tray import Discs, TrayFields, pawn_discs, split_tray

CLEARANCE = 0.5  # between the lid and the rim that it goes over, on each side
_HEADROOM = 3.0  # under the lid
_WEB = 2.0  # mm of wood between two holes, where the pieces allow
_LEAST_CLEARANCE = 0.4  # how much wider a hole is than its piece
_RIM = 5.0  # the width of the tray's rim and of its divider
_GRIP = (6.0, 15.0)  # a peg stands out of its hole by half its diameter, within these limits


class WoodenTray(NamedTuple):
    """A floor with a rim glued on it. The lid is a box that goes over the rim and stands on the floor."""

    floor: Box
    rim: Box
    fields: TrayFields
    lid_height: float  # inside
    on_table: bool  # or else it stands beside the table


class WoodPlan(NamedTuple):
    spec: Masters  # with pawns as thick as they come out
    wood: Wood
    layout: Layout
    place: float  # the diameter of a pawn's hole
    hole: float  # the diameter of a peg's hole
    pawn_layers: int
    peg_layers: int
    pegs: Discs
    tray: WoodenTray
    hood: Hood


def plan_wood(spec: Masters) -> WoodPlan:
    wood = spec.wood
    assert wood
    layout = lay_out(spec)
    pawns = spec.pawns.model_copy(update={"thickness": pawn_layers(spec) * wood.thickness})
    as_made = spec.model_copy(update={"pawns": pawns})
    grip = min(max(spec.pegs.diameter / 2, _GRIP[0]), _GRIP[1])
    peg_layers = 1 + math.ceil(grip / wood.thickness)
    pegs = Discs(spec.pegs.count, spec.pegs.diameter, peg_layers * wood.thickness)
    nearby = layout.lanes[:2]
    return WoodPlan(
        spec=as_made,
        wood=wood,
        layout=layout,
        place=_bore([place for lane in nearby for place in lane.places], spec.pawns.diameter),
        hole=_bore([hole for lane in nearby for hole in lane.holes], spec.pegs.diameter),
        pawn_layers=pawn_layers(spec),
        peg_layers=peg_layers,
        pegs=pegs,
        tray=_tray(layout, pawn_discs(as_made), pegs, wood.thickness),
        hood=plan_hood(as_made, layout, wood.thickness, sunk=wood.thickness),
    )


def pawn_layers(spec: Masters) -> int:
    assert spec.wood
    return max(1, round(spec.pawn_thickness / spec.wood.thickness))


def _bore(circles: list[Circle], piece: float) -> float:
    """Return the diameter of a hole: as on the board, or tighter where the wood between two holes would break."""
    pitches = (math.dist((one.x, one.y), (other.x, other.y)) for one, other in combinations(circles, 2))
    return max(piece + _LEAST_CLEARANCE, min(2 * circles[0].radius, min(pitches, default=math.inf) - _WEB))


def _tray(layout: Layout, pawns: Discs, pegs: Discs, thickness: float) -> WoodenTray:
    """Plan a tray where the printed one lies, a little deeper for its walls, and deeper still if the pieces need it."""
    border = thickness + CLEARANCE + _RIM
    width = max(layout.tray.width, 2 * (border + _RIM + pawns.diameter + pegs.diameter))
    depth = min(layout.tray.height + 2 * thickness, layout.height - layout.tray.y)
    while True:
        floor = layout.tray._replace(width=width, height=depth)
        inside = floor.grown(-border)
        fields = split_tray(inside, pegs, peg_width=inside.width / 4, gap=_RIM)
        loose = TrayFields(*(field.grown(-2 * CLEARANCE) for field in fields))  # so that no stack is wedged in
        if pawns.fit_in(loose.pawns) and pegs.fit_in(loose.pegs):
            break
        depth += _RIM
    highest = max(pawns.height_in(loose.pawns), pegs.height_in(loose.pegs))
    on_table = layout.box.grown(CLEARANCE).contains(floor.right, floor.bottom)
    return WoodenTray(floor, inside.grown(_RIM), fields, math.ceil(highest + _HEADROOM), on_table)
