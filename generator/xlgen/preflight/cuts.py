"""Finds where a page is cut: along its die, or along its TrimBox. Import it late, because shapely is slow to load."""

import math
from collections.abc import Iterator, Sequence

import numpy as np
import shapely
from numpy.typing import NDArray

from xlgen.colour.spaces import Floats
from xlgen.preflight.geometry import NOWHERE, Extent
from xlgen.preflight.marks import Mark

_JOIN_GAP = 0.05  # mm between the ends of lines that count as joined
_TRIM_GAP = 0.5  # mm within which a die counts as reaching the TrimBox


class Cut:
    """A closed cut line."""

    def __init__(self, points: Floats) -> None:
        self.points = points  # rows of x and y; the first is also the last
        self.polygon = shapely.Polygon(points)
        self.is_hole = False  # inside another cut of the die

    def encloses(self, points: Floats) -> NDArray[np.bool_]:
        return np.asarray(shapely.contains_xy(self.polygon, *points.T))

    def surrounds(self, mark: Mark, area: Extent) -> bool:
        """Return whether all that the mark paints within the area surely lies inside the cut."""
        edge = self.polygon.exterior
        box = shapely.box(*mark.bounds.within(area))
        if not edge.intersects(box):
            return self.polygon.contains(box.centroid)
        if not mark.path:
            return False
        lines = mark.path.polylines(mark.matrix)
        return all(self.encloses(line[0]) and edge.distance(shapely.LineString(line)) > mark.reach for line in lines)

    def sample(self, spacing: float) -> tuple[Floats, Floats]:
        """Return evenly spaced points on the cut, and at each the unit vector that points away from the piece."""
        sides = np.diff(self.points, axis=0)
        lengths = np.hypot(*sides.T)
        ends = np.cumsum(lengths)
        along = np.arange(spacing / 2, ends[-1], spacing)
        side = np.searchsorted(ends, along)
        forward = sides[side] / lengths[side, None]
        points = self.points[side + 1] - forward * (ends[side] - along)[:, None]
        turn = 1 if self.polygon.exterior.is_ccw != self.is_hole else -1
        return points, forward[:, ::-1] * (turn, -turn)


def closed_cuts(die: Sequence[Mark], trim: Extent) -> list[Cut]:
    """Return the closed lines of the die, and the TrimBox unless the die reaches all of its sides.

    Slits enclose nothing, so they need no bleed.
    """
    lines = [line for mark in die if mark.path for line in mark.path.polylines(mark.matrix)]
    cuts = [Cut(ring) for ring in _joined_rings(lines) if len(ring) > 3]
    extent = NOWHERE
    for cut in cuts:
        cut.is_hole = sum(bool(other.encloses(cut.points[0])) for other in cuts if other is not cut) % 2 == 1
        extent = extent.joined(Extent(*cut.polygon.bounds))
    if max(trim.margins(extent)) > _TRIM_GAP:
        left, bottom, right, top = trim
        cuts.append(Cut(np.array([(left, bottom), (right, bottom), (right, top), (left, top), (left, bottom)])))
    return cuts


def _joined_rings(lines: list[Floats]) -> Iterator[Floats]:
    """Join lines end to end, and keep those that come back to their start."""
    while lines:
        line = lines.pop()
        while math.dist(line[0], line[-1]) > _JOIN_GAP:
            following = _take_next(lines, line[-1])
            if following is None:
                break
            line = np.vstack([line, following])
        else:
            yield np.vstack([line, line[:1]])


def _take_next(lines: list[Floats], end: Floats) -> Floats | None:
    for index, line in enumerate(lines):
        for way in (line, line[::-1]):
            if math.dist(way[0], end) <= _JOIN_GAP:
                del lines[index]
                return way
    return None
