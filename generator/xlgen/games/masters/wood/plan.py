"""The measures of the wooden set, in the layout's positions. The parts and the claims both come from these."""

import math
from itertools import count
from typing import NamedTuple

from xlgen.draw.shapes import Box, Circle
from xlgen.games.masters.layout import Layout, lay_out, least_pitch
from xlgen.games.masters.pawns import stack_height
from xlgen.games.masters.sight import MOST_UPRIGHT, Cover, breaker_eye, height_to_hide, height_to_show, maker_eye
from xlgen.games.masters.spec import Masters, Wood
from xlgen.games.masters.tray import LEAST_PITCH, Discs, TrayPlan, plan_tray

PLAY = 0.5  # between the lid and what it goes over, on each side
_HEADROOM = 3.0  # under the lid
_WEB = 2.0  # of wood between two holes, where the pieces allow
_LEAST_PLAY = 0.4  # of a piece in its hole
_TRAY_RIM = 3.0  # round its places
_MOST_OVERHANG = 0.15  # of the tray over the table's end, as a share of its depth

# What a peg stands out of its hole.
_GRIP = 0.5  # in diameters
_LEAST_GRIP = 6.0
_AMPLE_GRIP = 15.0

_HOOD_SPARE = 1.08  # its height, over what it needs
_LOWEST_HOOD = 30.0
_HOOD_DEPTH = 1.8  # in places, at most
_LEAST_ROOF = 0.2  # as a share of that depth
_WING_END = 0.4  # as a share of the height


class WoodenTray(NamedTuple):
    """A floor with a layer of wells on it. The lid is a box that goes over that layer and stands on the floor."""

    places: TrayPlan
    wells: Box
    floor: Box
    highest: float  # of the stacks in it
    on_table: bool  # or else it stands beside it

    @property
    def lid_height(self) -> float:
        """Inside."""
        return math.ceil(self.highest + _HEADROOM)


class WoodPlan(NamedTuple):
    spec: Masters  # with pawns as thick as they come out
    wood: Wood
    layout: Layout
    place: float  # the diameter of a pawn's hole
    hole: float  # and of a peg's
    pawn_layers: int
    peg_layers: int
    pegs: Discs
    tray: WoodenTray
    hood: Cover  # inside its walls

    @property
    def hood_clears_code(self) -> bool:
        """Whether its front wall has room between the code and the last row."""
        return self.hood.box.bottom >= self.layout.code[0].y + self.place / 2


def plan_wood(spec: Masters) -> WoodPlan:
    """For a spec with `wood`."""
    wood = spec.wood
    assert wood
    layout = lay_out(spec)
    pawn_layers = max(1, round(spec.pawn_thickness / wood.thickness))
    pawns = spec.pawns.model_copy(update={"thickness": pawn_layers * wood.thickness})
    as_made = spec.model_copy(update={"pawns": pawns})
    grip = min(max(_GRIP * spec.pegs.diameter, _LEAST_GRIP), _AMPLE_GRIP)
    peg_layers = 1 + math.ceil(grip / wood.thickness)
    pegs = Discs(spec.pegs.count, spec.pegs.diameter, peg_layers * wood.thickness)
    nearby = layout.lanes[:2]
    return WoodPlan(
        spec=as_made,
        wood=wood,
        layout=layout,
        place=_bore([place for lane in nearby for place in lane.places], spec.pawns.diameter),
        hole=_bore([hole for lane in nearby for hole in lane.holes], spec.pegs.diameter),
        pawn_layers=pawn_layers,
        peg_layers=peg_layers,
        pegs=pegs,
        tray=_tray(as_made, layout, pegs, wood.thickness),
        hood=_hood(layout, pawn=as_made.pawn_thickness, wall=wood.thickness),
    )


def _bore(circles: list[Circle], piece: float) -> float:
    """As wide as on the board, but with less play where the wood between two holes would break."""
    return max(piece + _LEAST_PLAY, min(2 * circles[0].radius, least_pitch(circles) - _WEB))


def _tray(spec: Masters, layout: Layout, pegs: Discs, thickness: float) -> WoodenTray:
    """Planned anew, because standing pegs take more room than flat ones."""
    border = _TRAY_RIM + PLAY + thickness
    unit = layout.unit + _WEB
    width = max(layout.width - 2 * border, 2 * (unit + pegs.diameter))
    depths = (max(layout.tray.height, lines * LEAST_PITCH * unit) for lines in count(1))
    plans = (plan_tray(Box(0, 0, width, depth), colours=len(spec.colours), unit=unit, pegs=pegs) for depth in depths)
    places = next(plan for plan in plans if plan)

    floor = places.box.grown(border)
    first_row = layout.lanes[0].box.bottom
    x = max(0, min(layout.tray.right + border, layout.width) - floor.width)
    y = max(first_row, min(layout.tray.centre[1] - floor.height / 2, layout.height - floor.height))
    places = places.moved(right=x - floor.x, down=y - floor.y)
    floor = floor._replace(x=x, y=y)
    on_table = floor.width <= layout.width and floor.bottom - layout.height <= _MOST_OVERHANG * floor.height
    return WoodenTray(places, places.box.grown(_TRAY_RIM), floor, _highest(spec, pegs), on_table)


def _highest(spec: Masters, pegs: Discs) -> float:
    """Of the stacks as the rules make them; where they leave the tray unsorted, of equal stacks."""
    colours = len(spec.colours)
    each = stack_height(spec)
    spare = spec.pawns.count - colours * each
    unsorted = math.ceil(spec.pawns.count / (colours + 1))
    pawns = max(each, spare) if each else unsorted
    of_pegs = min(pegs.number, pegs.per_stack) * pegs.thickness
    return max(pawns * spec.pawn_thickness, of_pegs)


def _hood(layout: Layout, *, pawn: float, wall: float) -> Cover:
    """A longer roof hides more from the codebreaker, and from the codemaker too. This one lets the hood be lowest."""
    stand = layout.around_code
    last_row = layout.lanes[-1]
    first_hole = min(circle.box.y for circle in (*last_row.places, *last_row.holes))
    front = min(stand.bottom, first_hole - wall - PLAY)
    depth = max(min(front, _HOOD_DEPTH * layout.unit), layout.unit)
    box = Box(stand.x, front - depth, stand.width, depth)
    breaker = breaker_eye(layout)
    maker = maker_eye(layout)

    def needed(roof: float) -> float:
        cover = Cover(box, height=0, wing_end=0, roof=roof)
        return max(height_to_hide(cover, layout.code, pawn, breaker), height_to_show(cover, layout.code, pawn, maker))

    roofs = range(math.ceil(_LEAST_ROOF * depth), math.floor(depth) + 1)
    roof = min(roofs, key=needed)
    wanted = max(_HOOD_SPARE * needed(roof), _LOWEST_HOOD)
    height = math.ceil(min(wanted, MOST_UPRIGHT * (depth + wall)))
    return Cover(box, height, wing_end=min(height, pawn + _WING_END * height), roof=roof)
