"""The laser or router: the room on its bed, and the path that its tool must follow to cut a part."""

import math
from typing import NamedTuple

import numpy as np
import shapely
from shapely import LineString, Polygon

from xlgen.draw.regions import TOLERANCE, largest, quarter_steps
from xlgen.draw.shapes import Size

BED_MARGIN = 5.0  # the edge of a sheet, where nothing is cut or engraved
LABEL_STRIP = 5.0  # beside a tile that has no other room for its label
_LEAST_WEB = 2.0  # mm of waste between two cuts
_WIDEST_BEAM = 0.5  # a wider kerf means a router's bit, which leaves inside corners round
_SHARP = math.radians(60)  # an outline that turns by more has a corner
_RELIEF = 0.1  # added to the bit's radius, so that the bit gets in
_UNCUT = 0.25  # how much wood the tool may leave standing


class Machine(NamedTuple):
    bed: Size
    kerf: float

    @property
    def has_bit(self) -> bool:
        return self.kerf > _WIDEST_BEAM

    @property
    def gap(self) -> float:
        """Return the least distance between two paths of the tool."""
        return self.kerf + max(_LEAST_WEB, self.kerf / 2)

    @property
    def room(self) -> Size:
        """Return the size of a sheet inside its margins."""
        width, height = self.bed
        return width - 2 * BED_MARGIN, height - 2 * BED_MARGIN

    @property
    def largest_tile(self) -> Size:
        """Return the largest finished tile, leaving room for the kerf and a label beside it."""
        lost = 2 * self.kerf + LABEL_STRIP
        width, height = self.room
        return width - lost, height - lost

    def takes(self, size: Size) -> bool:
        """Return whether a part of this size fits on the bed, either way round."""
        return min(size) <= min(self.largest_tile) and max(size) <= max(self.largest_tile)

    def relieved(self, outline: Polygon) -> Polygon:
        """Drill out each inside corner, so that a square finger seats although a round bit has cut it."""
        if not self.has_bit:
            return outline
        radius = self.kerf / 2
        bites = shapely.buffer(_into_corners(outline, radius), radius + _RELIEF, quad_segs=quarter_steps(radius))
        return largest(outline.difference(shapely.union_all(bites)))

    def path(self, outline: Polygon) -> Polygon:
        """Return the path of the tool's centre, which is half a kerf outside the part."""
        return largest(outline.buffer(self.kerf / 2, join_style="mitre", mitre_limit=2).simplify(TOLERANCE / 10))

    def can_cut(self, outline: Polygon) -> bool:
        """Return whether the tool gets into every hole and slot."""
        if not self.has_bit:
            return len(self.path(outline).interiors) == len(outline.interiors)
        radius = self.kerf / 2
        steps = quarter_steps(radius)
        left = outline.buffer(radius, quad_segs=steps).buffer(-radius - _UNCUT, quad_segs=steps)
        return outline.covers(left)


def sharp_corners(outline: Polygon) -> list[shapely.Geometry]:
    """Return the sharp corners of the outline and of its holes."""
    corners: list[shapely.Geometry] = []
    for ring in shapely.get_rings(outline):
        points, _, turns = _turns(ring)
        corners += [shapely.Point(point.real, point.imag) for point in points[abs(turns) > _SHARP]]
    return corners


def _into_corners(outline: Polygon, radius: float) -> list[LineString]:
    """Return the bit's way into each inside corner: along the bisector, until its edge touches the corner."""
    ways = []
    for ring in shapely.get_rings(shapely.orient_polygons(outline)):  # the wood is at the left of each
        points, headings, turns = _turns(ring)
        steps = radius * headings * np.exp(1j * (turns - math.pi) / 2)
        for way in np.column_stack([points + 1.5 * steps, points + steps])[turns < -_SHARP]:
            ways.append(LineString(np.column_stack([way.real, way.imag])))
    return ways


def _turns(ring: shapely.LinearRing) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """Return each point as x + iy, the direction in which the ring arrives there, and the angle by which it turns."""
    points = shapely.get_coordinates(shapely.remove_repeated_points(ring, TOLERANCE))[:-1] @ (1, 1j)
    arriving = points - np.roll(points, 1)
    return points, arriving / abs(arriving), np.angle(np.roll(arriving, -1) / arriving)
