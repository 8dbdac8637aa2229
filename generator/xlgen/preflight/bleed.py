"""Whether the colour at a cut goes on through the bleed. Plain cases are settled by bounds, the rest on a picture."""

import math
from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

import numpy as np
import pikepdf
from numpy.typing import NDArray

from xlgen.colour.spaces import Floats
from xlgen.preflight import cuts
from xlgen.preflight.geometry import Extent
from xlgen.preflight.marks import Mark, PageContent

if TYPE_CHECKING:
    from xlgen.preflight.plates import Plates

Flags = NDArray[np.bool_]

_PER_MM = 8
_COARSEST = 4  # pixels in a mm, for pieces so large that a finer picture would be slow
_FINE_UP_TO = 500  # mm
_AT_THE_CUT = 0.1  # mm; colour that comes this near is at the cut
_SPACING = 0.5  # mm between the places on a cut that are looked at
_MOST_PLACES = 8000
_LEAST_RUN = 3  # places in a row; what is narrower is a line, not an area
_MOST_STEPS = 24  # on the way out from one place
_SLANTS = (30, -30, 45, -45, 60, -60, 75, -75)  # degrees: a stripe may leave the piece at an angle
_CHANGE = 3  # levels of the picture that tell two colours apart
_SLACK = 0.05


def bleed_faults(content: PageContent, trim: Extent, bleed: float, pdf: pikepdf.Pdf) -> Iterator[str]:
    """`bleed` is the stated one, in mm."""
    area = trim.grown(bleed)
    marks = [mark for mark in content.marks if mark.colour.prints and mark.bounds.meets(area)]
    if bleed <= 2 * _AT_THE_CUT or all(mark.colour.is_white for mark in marks):
        return
    if not content.die and _is_plainly_filled(marks, trim, area):
        return
    outlines = list(cuts.outlines(content.die, trim))
    if content.die and len(outlines) == 1 and _is_flooded(marks, area, outlines[0].line):
        return
    from xlgen.preflight.plates import ALL_PLATES, drawn

    per_mm = _PER_MM if max(trim.width, trim.height) <= _FINE_UP_TO else _COARSEST
    with drawn(content, [ALL_PLATES], area, per_mm, pdf) as plates:
        picture = _Picture(plates, area, per_mm)
        for outline, is_hole in outlines:
            edge = _Edge(picture, outline, bleed, is_hole=is_hole)
            yield from edge.faults(trim, () if content.die else marks)


def _is_plainly_filled(marks: Sequence[Mark], trim: Extent, area: Extent) -> bool:
    """All that comes to the cut is a plain rectangle, which runs right out on each side where it does."""
    inside = trim.grown(-_AT_THE_CUT)
    has_colour = False
    for mark in marks:
        if inside.holds(mark.bounds) or (mark.colour.is_white and not has_colour):
            continue
        has_colour = True
        if not (mark.is_block and mark.bounds.meets(inside)):
            return False
        sides = zip(trim.margins(mark.bounds), area.margins(mark.bounds), strict=True)
        if any(to_cut < _AT_THE_CUT and to_edge > _SLACK for to_cut, to_edge in sides):
            return False
    return True


def _is_flooded(marks: Sequence[Mark], area: Extent, die: cuts.Outline) -> bool:
    """A colour covers the page and its bleed, and nothing after it can bare the paper outside the die."""
    for mark in reversed(marks):
        may_bare = mark.colour.is_white or mark.colour.varies or mark.blends
        if may_bare and not cuts.surrounds(die, mark):
            return False
        if mark.is_block and mark.bounds.grown(_SLACK).holds(area):
            return not may_bare
    return False


class _Picture:
    """The sum of all inks, of which only the tiles that are asked for are drawn."""

    def __init__(self, plates: "Plates", area: Extent, per_mm: float) -> None:
        self.plates = plates
        self.area = area
        self.pixel = 1 / per_mm
        self._tiles: dict[int, NDArray[np.uint8]] = {}

    def ink(self, points: Floats) -> NDArray[np.int16]:
        """Beyond the BleedBox there is none."""
        from xlgen.preflight.plates import TILE

        x = np.floor((points[..., 0] - self.area.left) / self.pixel).astype(int)
        y = np.floor((self.area.top - points[..., 1]) / self.pixel).astype(int)
        across = math.ceil(self.plates.width / TILE)
        is_inside = (x >= 0) & (x < self.plates.width) & (y >= 0) & (y < self.plates.height)
        tile_of = np.where(is_inside, y // TILE * across + x // TILE, -1)
        ink = np.zeros(x.shape, np.int16)
        for number in np.flatnonzero(np.bincount(tile_of[is_inside])).tolist():
            if number not in self._tiles:
                (self._tiles[number],) = self.plates.tile(number % across * TILE, number // across * TILE)
            here = tile_of == number
            ink[here] = self._tiles[number][y[here] % TILE, x[here] % TILE]
        return ink


class _Edge:
    """Places along one cut, each with the way out of the piece."""

    def __init__(self, picture: _Picture, outline: cuts.Outline, bleed: float, *, is_hole: bool) -> None:
        self.picture = picture
        self.outline = outline
        self.is_hole = is_hole
        length = float(np.hypot(*np.diff(outline, axis=0).T).sum())
        self.spacing = max(_SPACING, length / _MOST_PLACES)
        self.points, outward = cuts.stations(outline, self.spacing)
        self.outward = -outward if is_hole else outward
        self.bleed = bleed
        self.near = 1.5 * picture.pixel  # nearer to an edge than this, a pixel may belong to either side
        self.distances = np.linspace(self.near, max(self.near, bleed - self.near), _MOST_STEPS)

    def faults(self, trim: Extent, marks: Sequence[Mark]) -> Iterator[str]:
        """A change of colour counts where one of the `marks` ends on the cut."""
        if len(self.points) < _LEAST_RUN:
            return
        before, after = (self.picture.ink(self.points + self.outward * step) for step in (-self.near, self.near))
        is_inked = (before > 0) & (self.picture.ink(self.points - self.outward * _AT_THE_CUT) > 0)
        reach = np.full(len(self.points), self.bleed)
        reach[is_inked] = self.reach(is_inked, slant=0)
        is_short = reach < self.bleed
        if is_short.any():
            beside_paper = self.beside(~is_inked)
            for slant in _SLANTS:
                may_slant = is_short & beside_paper
                is_short[may_slant] = self.reach(may_slant, slant) < self.bleed
        changes = is_inked & (abs(before - after) >= _CHANGE) & self.at_ends_of(marks, trim)
        reach[changes] = 0
        place = _first_run(is_short | changes)
        if place is None:
            return
        x, y = self.points[place]
        where = f"{x - trim.left:.0f} mm from the left and {trim.top - y:.0f} mm from the top"
        if reach[place] <= self.near:
            yield f"a colour stops at the cut, {where}, so a drift will show; run it out into the bleed"
        else:
            gone = f"about {round(reach[place] * 2) / 2:g} mm past the cut"
            yield f"a colour stops {gone}, {where}; run it out through the whole bleed of {self.bleed:.3g} mm"

    def reach(self, chosen: Flags, slant: float) -> Floats:
        """How far from the cut the first bare paper lies; the whole bleed if there is none."""
        outward = self.outward[chosen]
        way = outward + outward[:, ::-1] * (-1, 1) * math.tan(math.radians(slant))
        samples = self.points[chosen, None] + way[:, None] * self.distances[:, None]
        is_bare = self.picture.ink(samples) == 0
        # Across a narrow gap lies the piece again, and its white is meant.
        is_bare[is_bare] = cuts.enclosed(self.outline, samples[is_bare]) == self.is_hole
        return np.where(is_bare.any(axis=1), self.distances[is_bare.argmax(axis=1)], self.bleed)

    def beside(self, flags: Flags) -> Flags:
        """The places that are as near to a flagged one as the edge of a slanted stripe can be."""
        places = min(len(flags), math.ceil(self.bleed * math.tan(math.radians(max(_SLANTS))) / self.spacing))
        around = np.concatenate([flags[-places:], flags, flags[:places]])
        return np.convolve(around, np.ones(2 * places + 1), "valid") > 0

    def at_ends_of(self, marks: Sequence[Mark], trim: Extent) -> Flags:
        found = np.zeros(len(self.points), bool)
        for mark in marks:
            if any(abs(margin) < _AT_THE_CUT for margin in trim.margins(mark.bounds)) and not mark.colour.is_white:
                around = mark.bounds.grown(_AT_THE_CUT)
                found |= ((self.points >= around[:2]) & (self.points <= around[2:])).all(axis=1)
        return found


def _first_run(flags: Flags) -> int | None:
    """The middle of the first places in a row that are all flagged."""
    in_a_row = np.logical_and.reduce([np.roll(flags, shift - _LEAST_RUN // 2) for shift in range(_LEAST_RUN)])
    return int(in_a_row.argmax()) if in_a_row.any() else None
