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
_LEEWAY = 1.35  # the front wall hides nothing from this many times as far back


class Posture(NamedTuple):
    name: str
    eye_height: float  # above the board
    step: float  # how far behind the board's end the eyes can be, by one step or by leaning back


SEATED = Posture("seated at a table", 500, 280)
STANDING = Posture("standing at a table", 1050, 600)  # eyes at 180 cm, and a table of 75 cm
ON_GROUND = Posture("standing on the ground", 1800, 900)


class Hood(NamedTuple):
    """A roof on two sides, measured inside. It is open at `box.y`, and slopes down from there to a low front wall."""

    box: Box
    height: float  # at the opening, which faces the codemaker
    front: float  # the height of the front wall
    wall: float  # the thickness of its material
    pawn_top: float  # how far a pawn rises above the board

    @property
    def footprint(self) -> Box:
        return self.box.grown(self.wall)._replace(y=self.box.y, height=self.box.height + self.wall)

    @property
    def slant(self) -> float:
        """Return the length of the roof, from the opening to the front wall."""
        return math.hypot(self.box.height, self.height - self.front)


def posture(spec: Masters) -> Posture:
    """Return how a board of this size is played."""
    if spec.is_on_ground:
        return ON_GROUND
    is_small = max(spec.table.width, spec.table.height) <= _LONGEST_SEATED
    return SEATED if is_small and not spec.own_table else STANDING


def plan_hood(spec: Masters, layout: Layout, wall: float, *, sunk: float = 0) -> Hood:
    """Return a hood that is just high enough to look into, and whose front is low enough to look over.

    In wood, the pawns are `sunk` that far into their places.
    """
    clearance = max(0.5, 0.03 * layout.unit)
    places = layout.code[0].box.grown(clearance)
    box = layout.compartment.grown(clearance)._replace(y=places.y, height=places.height)
    player = posture(spec)
    pawn_top = spec.pawn_thickness - sunk
    eye = player.eye_height - pawn_top
    code, last_row = _rims(spec, layout, box)
    usual_distance = _USUAL_STEP * player.step
    height = pawn_top + eye * code / (code + usual_distance)
    height = min(max(height, _LOWEST), STABLE_HEIGHT * box.height)
    front = pawn_top + eye * (last_row - box.height - wall) / (last_row + _LEEWAY * usual_distance) - wall
    front = max(pawn_top + clearance, min(front, height / 2))
    return Hood(box, math.ceil(height), math.ceil(front), wall, pawn_top)


def viewing_range(spec: Masters, layout: Layout, hood: Hood) -> tuple[float, float]:
    """Return the least and the greatest distance from the opening at which the codemaker sees all that they compare.

    Closer than the first, the roof hides a part of the code. Beyond the second, the hood hides a part of the last row.
    """
    eye = posture(spec).eye_height - hood.pawn_top
    code, last_row = _rims(spec, layout, hood.box)

    def distance(rim: float, *, depth: float, height: float) -> float:
        """Return where the line from a pawn's rim over an edge of the hood reaches the height of the eyes."""
        rise = height - hood.pawn_top
        return eye * (rim - depth) / rise - rim if rise > 0 else math.inf

    nearest = distance(code, depth=0, height=hood.height)
    over_roof = distance(last_row, depth=hood.wall, height=hood.height + hood.wall)
    over_front = distance(last_row, depth=hood.box.height + hood.wall, height=hood.front + hood.wall)
    return max(0, nearest), min(over_roof, over_front)


def _rims(spec: Masters, layout: Layout, box: Box) -> tuple[float, float]:
    """Return how far from the opening the code's pawns end, and those of the last row begin."""
    radius = spec.pawns.diameter / 2
    return layout.code[0].y + radius - box.y, layout.lanes[-1].places[0].y - radius - box.y
