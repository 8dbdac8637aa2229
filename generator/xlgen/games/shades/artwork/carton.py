"""The tuck box as a flat die: glue flap, back, side, front and side in a row, with a lid at each end."""

from typing import NamedTuple

from xlgen.draw.shapes import Box, Line, Point, arc

BOARD = 0.4  # the thickness of 300 g/m² box board
PLAY = 1.0  # left free each way, so that the cards slide in and out
TUCK = 14.0
NOTCH = 7.0  # its radius
_LEAST_DEPTH = 6.0  # a narrower side cannot be creased
_TUCK_INSET = 0.8  # at each side, so that it passes between the walls
_TUCK_CORNER = 8.0
_SLIT = 5.0  # at each end of a tuck's crease
_SHOULDER = 3.0  # of a dust flap; it snaps into the slit
_GLUE_SLANT = 3.0


class Measures(NamedTuple):
    width: float
    height: float
    depth: float


# The board between two creases that is not room: half a wall at each end, and what lies inside against a wall.
# That is the glue flap across, a dust flap at the top and at the bottom, and a tuck at the front and at the back.
_TAKEN = Measures(width=2 * BOARD, height=3 * BOARD, depth=3 * BOARD)


class Carton(NamedTuple):
    """Its measures run from crease to crease."""

    width: float
    height: float
    depth: float

    @classmethod
    def around(cls, stack: Measures) -> "Carton":
        """The smallest that the stack slides into."""
        width, height, depth = (side + PLAY + taken for side, taken in zip(stack, _TAKEN, strict=True))
        return cls(width, height, max(_LEAST_DEPTH, depth))

    @property
    def inside(self) -> Measures:
        return Measures(
            self.front.width - _TAKEN.width, self.front.height - _TAKEN.height, self.spine.width - _TAKEN.depth
        )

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
    def panels(self) -> tuple[Box, Box, Box, Box]:
        """From left to right."""
        return self.back, self.spine, self.front, self.end

    @property
    def lid(self) -> Box:
        return Box(self.front.x, TUCK, self.width, self.depth)

    @property
    def base(self) -> Box:
        return Box(self.back.x, self.back.bottom, self.width, self.depth)

    @property
    def sheet(self) -> Box:
        return Box(0, 0, self.end.right, self.base.bottom + TUCK)

    @property
    def dust(self) -> float:
        """The length of a dust flap."""
        return min(self.depth, self.width / 2 - 1, TUCK)

    def cuts(self) -> tuple[Line, ...]:
        """The outline, clockwise from the glue flap, and then the four slits."""
        back, spine, front, end = self.panels
        top = back.y
        bottom = back.bottom
        outline = [
            (0, top + _GLUE_SLANT),
            (back.x, top),
            *arc(back.centre[0], top, NOTCH, 180, 0),  # for a thumb
            *self._dust_flap(spine.x, spine.right, top, way=-1),
            *self._lid_flap(front.x, front.right, top, way=-1),
            *reversed(self._dust_flap(end.right, end.x, top, way=-1)),
            *reversed(self._dust_flap(end.x, end.right, bottom, way=1)),
            *self._dust_flap(spine.right, spine.x, bottom, way=1),
            *self._lid_flap(back.right, back.x, bottom, way=1),
            (0, bottom - _GLUE_SLANT),
            (0, top + _GLUE_SLANT),
        ]
        slits = [*_slits(self.lid, self.lid.y, way=-1), *_slits(self.base, self.base.bottom, way=1)]
        return Line(tuple(outline)), *slits

    def folds(self) -> tuple[Line, ...]:
        back, spine, front, end = self.panels
        upright = [Line(((panel.x, panel.y), (panel.x, panel.bottom))) for panel in self.panels]
        level = [
            (spine.x, end.right, back.y),
            (back.x, front.x, back.bottom),
            (end.x, end.right, back.bottom),
            (front.x + _SLIT, front.right - _SLIT, self.lid.y),
            (back.x + _SLIT, back.right - _SLIT, self.base.bottom),
        ]
        return *upright, *(Line(((left, y), (right, y))) for left, right, y in level)

    def _dust_flap(self, lock: float, hinge: float, y: float, *, way: int) -> list[Point]:
        """From the corner where the tuck goes in, with a shoulder, to the one at the lid's hinge, with relief."""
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
        """A lid and its rounded tuck, clockwise: up (`way` -1) and to the right, or down and to the left."""
        crease = y + way * self.depth
        first = start - way * _TUCK_INSET
        last = stop + way * _TUCK_INSET
        centre = crease + way * (TUCK - _TUCK_CORNER)
        angle = 0 if way > 0 else 180
        corners = arc(first - way * _TUCK_CORNER, centre, _TUCK_CORNER, angle, angle + 90)
        corners += arc(last + way * _TUCK_CORNER, centre, _TUCK_CORNER, angle + 90, angle + 180)
        return [(start, y), (start, crease), (first, crease), *corners, (last, crease), (stop, crease), (stop, y)]


def _slits(lid: Box, crease: float, *, way: int) -> list[Line]:
    """Each ends in a hook towards the lid, so that it does not tear on."""
    hook = crease - way * 1.2
    return [
        Line(((edge + inward * _TUCK_INSET, crease), (edge + inward * _SLIT, crease), (edge + inward * _SLIT, hook)))
        for edge, inward in ((lid.x, 1), (lid.right, -1))
    ]
