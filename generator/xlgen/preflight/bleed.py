"""The check that colour at a cut fills the bleed. Bounds settle the simple cases, and the rest are rendered."""

import math
from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

import numpy as np
import pikepdf
from numpy.typing import NDArray

from xlgen.colour.spaces import Floats
from xlgen.preflight.geometry import Extent
from xlgen.preflight.marks import Mark, PageContent
from xlgen.preflight.plates import ALL_PLATES, TILE, Plates, open_plates

if TYPE_CHECKING:
    from xlgen.preflight.cuts import Cut

Flags = NDArray[np.bool_]

_PER_MM = 8  # pixels
_COARSE_PER_MM = 4  # for pieces so large that a finer picture would be slow
_FINE_UP_TO = 500  # mm
_AT_THE_CUT = 0.1  # mm; colour that comes this near is at the cut
_SPACING = 0.5  # mm between the sampled points on a cut
_MAX_POINTS = 8000
_MIN_RUN = 3  # points in a row that make a fault; anything narrower is a line, not an area
_STEPS = 24  # samples from a point on the cut to the edge of the bleed
_SLANTS = (30, -30, 45, -45, 60, -60, 75, -75)  # degrees: a stripe may leave the piece at an angle
_CHANGE = 3  # levels of the picture that tell two colours apart
_SLACK = 0.05  # mm


def bleed_faults(content: PageContent, trim: Extent, bleed: float, pdf: pikepdf.Pdf) -> Iterator[str]:
    """Yield a message for each cut at which colour does not fill the page's stated bleed, given in mm."""
    area = trim.grown(bleed)
    marks = [mark for mark in content.marks if mark.colour.prints and mark.bounds.meets(area)]
    if bleed <= 2 * _AT_THE_CUT or all(mark.colour.is_white for mark in marks):
        return
    if not content.die and _has_only_bleeding_boxes(marks, trim, area):
        return
    from xlgen.preflight.cuts import closed_cuts  # most pages do not need shapely

    cuts = closed_cuts(content.die, trim)
    if content.die and len(cuts) == 1 and _is_flooded(marks, area, cuts[0]):
        return
    per_mm = _PER_MM if max(trim.width, trim.height) <= _FINE_UP_TO else _COARSE_PER_MM
    with open_plates(content, [ALL_PLATES], area, per_mm, pdf) as plates:
        ink_map = _InkMap(plates, area, per_mm)
        for cut in cuts:
            yield from _Edge(ink_map, cut, bleed).faults(trim, () if content.die else marks)


def _has_only_bleeding_boxes(marks: Sequence[Mark], trim: Extent, area: Extent) -> bool:
    """Return whether every mark at the cut is a solid rectangle that fills the bleed on the sides that it touches."""
    inside = trim.grown(-_AT_THE_CUT)
    has_colour = False
    for mark in marks:
        if inside.holds(mark.bounds) or (mark.colour.is_white and not has_colour):
            continue
        has_colour = True
        if not (mark.is_solid_box and mark.bounds.meets(inside)):
            return False
        sides = zip(trim.margins(mark.bounds), area.margins(mark.bounds), strict=True)
        if any(to_cut < _AT_THE_CUT and to_edge > _SLACK for to_cut, to_edge in sides):
            return False
    return True


def _is_flooded(marks: Sequence[Mark], area: Extent, die: "Cut") -> bool:
    """Return whether a colour covers the page and its bleed, and no later mark can uncover paper outside the die."""
    for mark in reversed(marks):
        may_uncover = mark.colour.is_white or mark.colour.varies or mark.blends
        if may_uncover and not die.surrounds(mark, area):
            return False
        if mark.is_solid_box and mark.bounds.grown(_SLACK).holds(area):
            return not may_uncover
    return False


class _InkMap:
    """The sum of all inks. A tile of it is rendered when it is first needed."""

    def __init__(self, plates: Plates, area: Extent, per_mm: float) -> None:
        self.plates = plates
        self.area = area
        self.pixel = 1 / per_mm
        self._tiles: dict[int, NDArray[np.uint8]] = {}

    def ink(self, points: Floats) -> NDArray[np.int16]:
        """Return the ink level at each point, which is zero outside the BleedBox."""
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
    """Samples the ink on both sides of one cut."""

    def __init__(self, ink_map: _InkMap, cut: "Cut", bleed: float) -> None:
        self.ink_map = ink_map
        self.cut = cut
        self.spacing = max(_SPACING, cut.polygon.length / _MAX_POINTS)
        self.points, self.outward = cut.sample(self.spacing)
        self.bleed = bleed
        self.near = 1.5 * ink_map.pixel  # nearer to an edge than this, a pixel may belong to either side
        self.distances = np.linspace(self.near, max(self.near, bleed - self.near), _STEPS)

    def faults(self, trim: Extent, marks: Sequence[Mark]) -> Iterator[str]:
        """Yield the first fault, if any. A change of colour is a fault only where one of `marks` ends on the cut."""
        if len(self.points) < _MIN_RUN:
            return
        before, after = (self.ink_map.ink(self.points + self.outward * step) for step in (-self.near, self.near))
        is_inked = (before > 0) & (self.ink_map.ink(self.points - self.outward * _AT_THE_CUT) > 0)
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
        """Return the distance from each chosen point to bare paper, or the whole bleed if there is none."""
        outward = self.outward[chosen]
        way = outward + outward[:, ::-1] * (-1, 1) * math.tan(math.radians(slant))
        samples = self.points[chosen, None] + way[:, None] * self.distances[:, None]
        is_bare = self.ink_map.ink(samples) == 0
        # A sample can cross a narrow gap and land on the piece again, where white is part of the artwork.
        is_bare[is_bare] = self.cut.encloses(samples[is_bare]) == self.cut.is_hole
        return np.where(is_bare.any(axis=1), self.distances[is_bare.argmax(axis=1)], self.bleed)

    def beside(self, flags: Flags) -> Flags:
        """Flag the points that are near enough to a flagged point to lie on the edge of a slanted stripe."""
        places = min(len(flags), math.ceil(self.bleed * math.tan(math.radians(max(_SLANTS))) / self.spacing))
        around = np.concatenate([flags[-places:], flags, flags[:places]])
        return np.convolve(around, np.ones(2 * places + 1), "valid") > 0

    def at_ends_of(self, marks: Sequence[Mark], trim: Extent) -> Flags:
        """Flag the points at which a coloured mark ends on the TrimBox."""
        found = np.zeros(len(self.points), bool)
        for mark in marks:
            if any(abs(margin) < _AT_THE_CUT for margin in trim.margins(mark.bounds)) and not mark.colour.is_white:
                around = mark.bounds.grown(_AT_THE_CUT)
                found |= ((self.points >= around[:2]) & (self.points <= around[2:])).all(axis=1)
        return found


def _first_run(flags: Flags) -> int | None:
    """Return the middle of the first run of flagged points, or None."""
    in_a_row = np.logical_and.reduce([np.roll(flags, shift - _MIN_RUN // 2) for shift in range(_MIN_RUN)])
    return int(in_a_row.argmax()) if in_a_row.any() else None
