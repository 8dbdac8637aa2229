"""The measures of the hood over the code, which follow from a model of the codemaker: a tall adult."""

import math
from typing import NamedTuple

from xlgen.draw.shapes import Box
from xlgen.games.masters.layout import Layout
from xlgen.games.masters.spec import Masters

STABLE_HEIGHT = 2.5  # a hood topples easily if it is higher than this many times its depth
_LOWEST = 30.0  # mm, which leaves room for the fingers
_USUAL_STEP = 0.75  # the share of a step back from which the hood is made to show the code
_LONGEST_SEATED = 550.0  # a longer board is played standing
_CLEARANCE = 0.5  # between the front wall and the last row


class Posture(NamedTuple):
    name: str
    eye_height: float  # above the board
    step: float  # how far behind the board's end the eyes can be, by one step or by leaning back


SEATED = Posture("seated at a table", 500, 280)
STANDING = Posture("standing at a table", 1050, 600)  # eyes at 180 cm, and a table of 75 cm
ON_GROUND = Posture("standing on the ground", 1800, 900)


class Hood(NamedTuple):
    """A roof on a front wall and two sides, measured inside. It is open towards the codemaker, at `box.y`."""

    box: Box
    height: float
    wall: float  # the thickness of its material
    pawn_top: float  # how far a hidden pawn rises above the board

    @property
    def footprint(self) -> Box:
        return self.box.grown(self.wall)._replace(y=self.box.y, height=self.box.height + self.wall)


def posture(spec: Masters) -> Posture:
    """Return how a board of this size is played."""
    if spec.is_on_ground:
        return ON_GROUND
    is_small = max(spec.table.width, spec.table.height) <= _LONGEST_SEATED
    return SEATED if is_small and not spec.own_table else STANDING


def plan_hood(spec: Masters, layout: Layout, wall: float, *, sunk: float = 0) -> Hood:
    """Return the hood that covers the compartment, as high as the codemaker needs and as stability allows.

    In wood, the pawns are `sunk` that far into their places.
    """
    around = layout.compartment.grown(max(1, 0.04 * layout.unit))
    last_row = layout.lanes[-1]
    front = min(around.bottom, last_row.places[0].box.y - wall - _CLEARANCE)
    box = around._replace(height=max(front - around.y, layout.unit / 2))
    player = posture(spec)
    depth = _depth_of_code(spec, layout, box)
    pawn_top = spec.pawn_thickness - sunk
    rise = (player.eye_height - pawn_top) * depth / (depth + _USUAL_STEP * player.step)
    height = min(max(pawn_top + rise, _LOWEST), STABLE_HEIGHT * box.height)
    return Hood(box, math.ceil(height), wall, pawn_top)


def viewing_distance(spec: Masters, layout: Layout, hood: Hood) -> float:
    """Return how far from the opening the codemaker's eyes must be to see the whole top of each hidden pawn.

    The line from the eyes to the farthest rim of a pawn has to pass below the edge of the roof.
    """
    headroom = hood.height - hood.pawn_top
    if headroom <= 0:
        return math.inf
    return max(0, _depth_of_code(spec, layout, hood.box) * (posture(spec).eye_height - hood.height) / headroom)


def _depth_of_code(spec: Masters, layout: Layout, box: Box) -> float:
    """Return the distance from the opening to the farthest rim of a hidden pawn."""
    return layout.code[0].y + spec.pawns.diameter / 2 - box.y
