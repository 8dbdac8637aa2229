"""The die of the tuck box: a row of glue flap, back, side, front and side, with a lid at the top and the bottom."""

from typing import NamedTuple

from xlgen.draw.shapes import Box, Line, Point, arc
from xlgen.draw.tuckbox import Measures, Walls

BOARD = 0.4  # the thickness of 300 g/m² box board
CLEARANCE = 1.0  # mm in each direction, which let the cards slide in and out
TUCK = 14.0  # the length of the flap that tucks into the box
NOTCH = 7.0  # the radius of the thumb notch
_LEAST_DEPTH = 6.0  # a narrower side cannot be creased
_TUCK_INSET = 0.8  # at each side, so that the tuck passes between the walls
_TUCK_CORNER = 8.0
_SLIT = 5.0  # at each end of a tuck's crease
_SHOULDER = 3.0  # the part of a dust flap that snaps into the slit
_GLUE_SLANT = 3.0


# How much smaller the inside is than the distance between creases. Each direction loses half a wall at both ends.
# The width also loses the glue flap, the height two dust flaps, and the depth two tucks.
_LOST_INSIDE = Measures(width=2 * BOARD, height=3 * BOARD, depth=3 * BOARD)


class Carton(NamedTuple):
    """A tuck box, measured from crease to crease."""

    width: float
    height: float
    depth: float

    @classmethod
    def around(cls, stack: Measures) -> "Carton":
        """Return the smallest carton that the stack of cards slides into."""
        sides = zip(stack.widest_first(), _LOST_INSIDE, strict=True)
        width, height, depth = (side + CLEARANCE + lost for side, lost in sides)
        return cls(max(width, depth), height, max(_LEAST_DEPTH, depth))

    @property
    def inside(self) -> Measures:
        return Measures(*(side - lost for side, lost in zip(self, _LOST_INSIDE, strict=True)))

    @property
    def outside(self) -> Measures:
        return Measures(*(side + BOARD for side in self))

    @property
    def back(self) -> Box:
        glue = min(12, self.depth - 1)
        return Box(glue, self.depth + TUCK, self.width, self.height)

    @property
    def spine(self) -> Box:
        return self.back._replace(x=self.back.right, width=self.depth)

    @property
    def front(self) -> Box:
        return self.back._replace(x=self.spine.right)

    @property
    def end(self) -> Box:
        return self.spine._replace(x=self.front.right)

    @property
    def walls(self) -> Walls:
        return Walls(self.front, self.back, self.spine, self.end)

    @property
    def base(self) -> Box:
        return Box(self.back.x, self.back.bottom, self.width, self.depth)

    @property
    def sheet(self) -> Box:
        return Box(0, 0, self.end.right, self.base.bottom + TUCK)

    @property
    def dust(self) -> float:
        """Return the length of a dust flap."""
        return min(self.depth, self.width / 2 - 1, TUCK)

    def cuts(self) -> tuple[Line, ...]:
        """Return the outline, clockwise from the glue flap, and then the four slits."""
        front, back, spine, end, _ = self.walls
        top = back.y
        bottom = back.bottom
        outline = [
            (0, top + _GLUE_SLANT),
            (back.x, top),
            *arc(back.centre[0], top, NOTCH, 180, 0),
            *self._dust_flap(spine.x, spine.right, top, way=-1),
            *self._lid_flap(front.x, front.right, top, way=-1),
            *reversed(self._dust_flap(end.right, end.x, top, way=-1)),
            *reversed(self._dust_flap(end.x, end.right, bottom, way=1)),
            *self._dust_flap(spine.right, spine.x, bottom, way=1),
            *self._lid_flap(back.right, back.x, bottom, way=1),
            (0, bottom - _GLUE_SLANT),
            (0, top + _GLUE_SLANT),
        ]
        slits = [*_slits(self.walls.lid, TUCK, way=-1), *_slits(self.base, self.base.bottom, way=1)]
        return Line(tuple(outline)), *slits

    def folds(self) -> tuple[Line, ...]:
        front, back, spine, end, _ = self.walls
        upright = [Line(((panel.x, panel.y), (panel.x, panel.bottom))) for panel in (back, spine, front, end)]
        level = [
            (spine.x, end.right, back.y),
            (back.x, front.x, back.bottom),
            (end.x, end.right, back.bottom),
            (front.x + _SLIT, front.right - _SLIT, TUCK),
            (back.x + _SLIT, back.right - _SLIT, self.base.bottom),
        ]
        return *upright, *(Line(((left, y), (right, y))) for left, right, y in level)

    def _dust_flap(self, lock: float, hinge: float, y: float, *, way: int) -> list[Point]:
        """Return a dust flap's outline, from the shoulder that locks the tuck to the corner at the lid's hinge."""
        inward = 1 if hinge > lock else -1
        step = min(1.5, 0.15 * self.depth)
        profile = [
            (0, 0),
            (BOARD, 0),
            (BOARD, _SHOULDER),
            (BOARD + step, _SHOULDER + step),
            (BOARD + 1.5 * step, self.dust),
            (self.depth - 2.2 * step, self.dust),
            (self.depth - 1.3 * step, 1.3 * step),
            (self.depth, 0),
        ]
        return [(lock + inward * along, y + way * out) for along, out in profile]

    def _lid_flap(self, start: float, stop: float, y: float, *, way: int) -> list[Point]:
        """Return the clockwise outline of a lid and its tuck, which point up if `way` is -1 and down if it is 1."""
        crease = y + way * self.depth
        first = start - way * _TUCK_INSET
        last = stop + way * _TUCK_INSET
        centre = crease + way * (TUCK - _TUCK_CORNER)
        angle = 0 if way > 0 else 180
        corners = arc(first - way * _TUCK_CORNER, centre, _TUCK_CORNER, angle, angle + 90)
        corners += arc(last + way * _TUCK_CORNER, centre, _TUCK_CORNER, angle + 90, angle + 180)
        return [(start, y), (start, crease), (first, crease), *corners, (last, crease), (stop, crease), (stop, y)]


def _slits(lid: Box, crease: float, *, way: int) -> list[Line]:
    """Return the two slits that lock a tuck. Each ends in a hook, which stops the board from tearing."""
    hook = crease - way * 1.2
    return [
        Line(((edge + inward * _TUCK_INSET, crease), (edge + inward * _SLIT, crease), (edge + inward * _SLIT, hook)))
        for edge, inward in ((lid.x, 1), (lid.right, -1))
    ]
