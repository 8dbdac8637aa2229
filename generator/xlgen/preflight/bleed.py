"""The check that colour at a cut fills the bleed. It samples the plates on both sides of each cut."""

from collections.abc import Iterator
from typing import Any

import numpy as np
import shapely
from numpy.typing import NDArray

from xlgen.preflight.findings import Finding
from xlgen.preflight.page import PdfPage
from xlgen.preflight.plates import LEVELS, Plates

_JOIN_GAP = 0.05  # mm by which the end of a die line may miss the next line
_TRIM_GAP = 0.5  # mm within which a die counts as reaching the TrimBox
_SPACING = 0.5  # mm between the sampled points on a cut
_STEPS = 16  # samples from a point on the cut to the edge of the bleed
_SLANTS = np.tan(np.radians([0, 30, -30, 45, -45, 60, -60, 75, -75]))  # a stripe may leave the piece at an angle
_SHORT_RUN = 3  # points in a row that make a fault; anything narrower is a line, and not an area
_CHANGE_RUN = 9  # the same for a change of colour, which any edge that crosses the cut makes for a moment
_CHANGE = 5 * LEVELS


def bleed_faults(page: PdfPage, plates: Plates) -> Iterator[Finding]:
    """Check each closed line of the die, and the TrimBox unless the die reaches all of its sides."""
    piece: Any = shapely.Polygon()
    for outline in shapely.get_parts(shapely.MultiLineString(page.die).buffer(_JOIN_GAP)):
        piece ^= shapely.Polygon(outline.exterior).buffer(-1.1 * _JOIN_GAP)  # a slit vanishes, and a window is a hole
    pieces = [piece] if piece.envelope.covers(page.trim.buffer(-_TRIM_GAP)) else [piece, page.trim]
    for piece in shapely.orient_polygons(pieces):
        for cut in shapely.get_rings(shapely.get_parts(piece)):
            if page.bleed > 3 * plates.pixel and cut.length > _SPACING:
                yield from _cut_faults(cut, piece, page, plates)


def _cut_faults(cut: Any, piece: Any, page: PdfPage, plates: Plates) -> Iterator[Finding]:
    """Yield the first fault on a cut, which has the piece on its left. Points and directions are complex numbers."""
    along = np.arange(_SPACING / 2, cut.length, _SPACING)
    points = _points_on(cut, along)
    outward = -1j * np.sign(_points_on(cut, along + 0.01) - points)
    near = 1.5 * plates.pixel  # nearer to an edge than this, a pixel may belong to either side
    far_inside, inside, outside, far_outside = (plates.at(points + outward * near * step) for step in (-5, -1, 1, 5))
    is_inked = inside.any(axis=0)

    # Rays run from each point through the bleed. The axes are the distance, the slant and the point.
    distances = np.linspace(near, page.bleed - near, _STEPS)
    rays = points + np.multiply.outer(distances, np.outer(1 + 1j * _SLANTS, outward))
    is_bare = is_inked & ~plates.at(rays).any(axis=0)
    # A ray can cross a narrow gap and land on the piece again, where white is part of the artwork.
    is_bare[is_bare] = ~shapely.contains_xy(piece, rays[is_bare].real, rays[is_bare].imag)
    is_blocked = is_bare.any(axis=0)
    # Only near bare paper can a point lie on the edge of a slanted stripe.
    may_slant = _count_around(~is_inked, 2 * int(page.bleed * _SLANTS.max() / _SPACING) + 3) > 0
    is_short = np.where(may_slant, is_blocked.all(axis=0), is_blocked[0])

    # One colour ends on another where the inks change far more across the cut than on either side of it.
    beside = abs(far_inside - inside) + abs(far_outside - outside)
    changes = is_inked & (abs(inside - outside) > _CHANGE + 2 * beside).any(axis=0)

    is_fault = _count_around(is_short, _SHORT_RUN) == _SHORT_RUN
    is_fault |= _count_around(changes, _CHANGE_RUN) == _CHANGE_RUN
    if is_fault.any():
        place = is_fault.argmax()
        reach = round(2 * distances[is_bare[:, 0, place].argmax()]) / 2
        left, _, _, top = page.trim.bounds
        where = f"{points[place].real - left:z.0f} mm from the left and {top - points[place].imag:z.0f} mm from the top"
        end = f"about {reach:g} mm past" if reach else "at"
        yield Finding(f"a colour stops {end} the cut, {where}", f"let it fill the whole bleed of {page.bleed:.3g} mm")


def _points_on(cut: Any, along: Any) -> Any:
    return shapely.get_coordinates(shapely.line_interpolate_point(cut, along)) @ (1, 1j)


def _count_around(flags: NDArray[np.bool_], count: int) -> Any:
    """For each point of a closed cut, count the flagged ones among the `count` points around it."""
    return np.convolve(np.pad(flags, count // 2, "wrap"), np.ones(count), "valid")
