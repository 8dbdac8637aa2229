"""Who sees and reaches what. In the layout's positions, with heights in mm above the board.

The players are a model: tall ones, who keep their heads where the rules say.
"""

import math
from collections.abc import Sequence
from typing import NamedTuple

from xlgen.draw.shapes import Box, Circle
from xlgen.games.masters.layout import Layout

REACH = 550.0  # level, from below the eyes to the middle of a place
_SETBACK = 100.0  # from an end of the board to the eyes of whoever is at that end
_LAP_BOARD = 550.0  # the longest that is played sitting down
_WIDEST_TABLE = 1000.0
_LONGEST_TABLE = 2400.0
_HEADROOM = 1.08  # of a screen, over what it needs
_LEAST_HEIGHT = 2.2  # of a screen, in places: room for the title and the key
_LOWEST = 40.0
MOST_UPRIGHT = 2.5  # a screen topples if it is higher than so many times the depth of its wings
_WING_END = 0.5  # the height that a wing slopes down to, as a share
_DEEPEST_WING = 1.8  # in places


class Posture(NamedTuple):
    name: str
    eye_height: float


SEATED = Posture("seated at a table", 500)
STANDING = Posture("standing at a table", 1050)  # eyes at 180 cm, and a table of 75 cm
ON_FOOT = Posture("standing on the ground that it lies on", 1800)


class Eye(NamedTuple):
    y: float
    height: float


class Cover(NamedTuple):
    """Three walls round the code, open towards the codemaker. The front wall stands on `box.bottom`."""

    box: Box
    height: float
    wing_end: float  # the height of the side walls at the open end
    roof: float = 0  # how far a roof reaches back from the front wall


def posture(layout: Layout) -> Posture:
    """How a board of this size is played."""
    shorter, longer = sorted((layout.width, layout.height))
    if longer <= _LAP_BOARD:
        return SEATED
    return STANDING if shorter <= _WIDEST_TABLE and longer <= _LONGEST_TABLE else ON_FOOT


def breaker_line(layout: Layout) -> float | None:
    """The y that the codebreaker stays behind: as far from the code as reach allows. None if their own end will do."""
    if longest_reach(layout, line=None) <= REACH:
        return None
    lanes = layout.lanes
    below = [layout.tray.y, *(lane.box.y for lane in lanes[:-1])]
    gaps = [(lane.box.bottom + top) / 2 for lane, top in zip(lanes, below, strict=True)]
    return next((gap for gap in gaps if longest_reach(layout, gap) <= REACH), gaps[-1])


def longest_reach(layout: Layout, line: float | None) -> float:
    """To the place that is hardest to get at, from the codebreaker's end or from a side behind the line."""
    on_foot = posture(layout) == ON_FOOT

    def reach(place: Circle) -> float:
        from_end = layout.height - place.y
        if line is None:
            return from_end
        sideways = 0 if on_foot else min(place.x, layout.width - place.x)
        return min(from_end, math.hypot(sideways, max(0, line - place.y)))

    return max(map(reach, layout.lanes[-1].places))


def breaker_eye(layout: Layout) -> Eye:
    """The nearest to the code that it comes."""
    line = breaker_line(layout)
    return Eye(layout.height + _SETBACK if line is None else line, posture(layout).eye_height)


def maker_eye(layout: Layout) -> Eye:
    return Eye(-_SETBACK, posture(layout).eye_height)


def height_to_hide(cover: Cover, code: Sequence[Circle], thickness: float, eye: Eye) -> float:
    """How high the cover must be to hide the code from an eye in front of it, whose pawns are `thickness` high.

    The line to the far rim of a pawn is the highest. Seen from a side, it meets a wing further on, and so lower.
    """
    far_rim = min(place.y - place.radius for place in code)
    return _line_height(far_rim, thickness, eye, at=max(far_rim, cover.box.bottom - cover.roof))


def height_to_show(cover: Cover, code: Sequence[Circle], thickness: float, eye: Eye) -> float:
    """How high the roof must be to show the code's whole faces to an eye behind the cover."""
    near_rim = max(place.y + place.radius for place in code)
    return _line_height(near_rim, thickness, eye, at=min(near_rim, cover.box.bottom - cover.roof))


def _line_height(rim: float, thickness: float, eye: Eye, *, at: float) -> float:
    """Of the line from the top of a pawn at y = `rim` to the eye, where it passes y = `at`."""
    return thickness + (eye.height - thickness) * (at - rim) / (eye.y - rim)


def printed_screen(layout: Layout, thickness: float) -> Cover:
    """A folding screen with no roof, as high as it has to be for pawns of that thickness, if it can stand so."""
    stand = layout.around_code
    depth = min(stand.bottom, _DEEPEST_WING * layout.unit)
    box = Box(stand.x, stand.bottom - depth, stand.width, depth)
    needed = height_to_hide(Cover(box, height=0, wing_end=0), layout.code, thickness, breaker_eye(layout))
    wanted = max(_HEADROOM * needed, _LEAST_HEIGHT * layout.unit, _LOWEST)
    height = math.floor(min(wanted, MOST_UPRIGHT * depth))
    return Cover(box, height, wing_end=min(height, thickness + _WING_END * height))
