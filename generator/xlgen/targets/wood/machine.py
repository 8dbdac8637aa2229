"""What the machine asks of the parts: room on its bed, and a path for a tool that has a width."""

import math
from typing import NamedTuple

import numpy as np
import shapely
from shapely import Polygon

from xlgen.draw.regions import TOLERANCE, disc, largest, quarter_steps

BED_MARGIN = 5.0  # of a sheet, where nothing is cut
_LEAST_WEB = 2.0  # of waste between two cuts
_WIDEST_BEAM = 0.5  # a wider kerf is a bit's, whose radius shows in an inside corner
_SHARP = math.radians(60)  # an outline that turns by more has a corner
_RELIEF = 0.1  # more than the bit's radius, so that it gets in
_SLIP = 0.25  # of wood that the tool may leave in a part


class Machine(NamedTuple):
    bed: tuple[float, float]
    kerf: float

    @property
    def has_bit(self) -> bool:
        return self.kerf > _WIDEST_BEAM

    @property
    def gap(self) -> float:
        """Between two paths of the tool."""
        return self.kerf + max(_LEAST_WEB, self.kerf / 2)

    @property
    def room(self) -> tuple[float, float]:
        """For the paths on a sheet."""
        width, height = self.bed
        return width - 2 * BED_MARGIN, height - 2 * BED_MARGIN

    def relieved(self, outline: Polygon) -> Polygon:
        """With each inside corner drilled out, so that a square finger seats where a bit has cut."""
        if not self.has_bit:
            return outline
        radius = self.kerf / 2
        bites = [disc(bite.real, bite.imag, radius + _RELIEF) for bite in _into_corners(outline, radius)]
        return largest(outline.difference(shapely.union_all(bites)))

    def path(self, outline: Polygon) -> Polygon:
        """Where the middle of the tool goes: half a kerf outside the part."""
        return largest(outline.buffer(self.kerf / 2, join_style="mitre", mitre_limit=2).simplify(TOLERANCE / 10))

    def can_cut(self, outline: Polygon) -> bool:
        """Whether the tool gets into every hole and slot."""
        if not self.has_bit:
            return len(self.path(outline).interiors) == len(outline.interiors)
        radius = self.kerf / 2
        steps = quarter_steps(radius)
        left = outline.buffer(radius, quad_segs=steps).buffer(-radius - _SLIP, quad_segs=steps)
        return outline.covers(left)


def corners(outline: Polygon) -> np.ndarray:
    """The sharp ones of its outer edge, as x + iy."""
    points, _, turns = _turns(outline.exterior)
    sharp: np.ndarray = points[abs(turns) > _SHARP]
    return sharp


def _into_corners(outline: Polygon, distance: float) -> list[complex]:
    """For each inside corner, the point in the waste at that distance, as far from both its sides."""
    centres = []
    for ring in shapely.get_rings(shapely.orient_polygons(outline)):  # the wood is at the left of each
        points, headings, turns = _turns(ring)
        outwards = headings * np.exp(1j * (turns - math.pi) / 2)
        centres += (points + distance * outwards)[turns < -_SHARP].tolist()
    return centres


def _turns(ring: shapely.LinearRing) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """Each point as x + iy, the direction in which the ring gets there, and the angle that it turns by."""
    points = shapely.get_coordinates(shapely.remove_repeated_points(ring, TOLERANCE))[:-1] @ (1, 1j)
    arriving = points - np.roll(points, 1)
    return points, arriving / abs(arriving), np.angle(np.roll(arriving, -1) / arriving)
