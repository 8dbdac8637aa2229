"""Converts between shapes and shapely regions. Import this module late, because shapely is slow to load."""

import math
from collections.abc import Iterator

import numpy as np
import shapely
from shapely import Polygon
from shapely.geometry.base import BaseGeometry

from xlgen.draw.fonts import Step
from xlgen.draw.outlines import outlines
from xlgen.draw.shapes import Box, Circle, Curves, Ink, Point, Text

TOLERANCE = 0.02  # mm between a curve and the straight lines that stand for it
_CURVE_STEPS = 8
_LEAST_QUARTER = 4  # straight lines in a quarter of a circle


def quarter_steps(radius: float) -> int:
    """Return how many straight lines are needed for a quarter of a circle with that radius."""
    return max(_LEAST_QUARTER, math.ceil(math.pi / 2 * math.sqrt(radius / (8 * TOLERANCE))))


def disc(x: float, y: float, radius: float) -> Polygon:
    return shapely.Point(x, y).buffer(radius, quad_segs=quarter_steps(radius))


def slab(box: Box, *, corner: float = 0) -> Polygon:
    """Return a rectangle whose corners are rounded to the radius `corner`."""
    core = box.grown(-corner)
    plain = shapely.box(core.x, core.y, core.right, core.bottom)
    return plain.buffer(corner, quad_segs=quarter_steps(corner)) if corner else plain


def extent(region: BaseGeometry) -> Box:
    left, top, right, bottom = region.bounds
    return Box(left, top, right - left, bottom - top)


def polygons(region: BaseGeometry) -> list[Polygon]:
    """Return the region's separate areas, without the lines and points that an intersection may leave."""
    return [part for part in shapely.get_parts(region) if isinstance(part, Polygon) and not part.is_empty]


def largest(region: BaseGeometry) -> Polygon:
    """Return the region's largest area, or an empty polygon if it has none."""
    return max(polygons(region), key=shapely.area, default=Polygon())


def widest_circle(region: BaseGeometry, tolerance: float) -> Circle:
    """Return the largest circle that fits in the region's largest area."""
    spoke = shapely.maximum_inscribed_circle(largest(region), tolerance)
    x, y = spoke.coords[0]
    return Circle(x, y, spoke.length)


def rings(region: BaseGeometry) -> list[tuple[Point, ...]]:
    """Return every outline and hole of the region. No ring repeats its first point."""
    closed = shapely.get_rings(polygons(region))
    return [tuple(map(tuple, shapely.get_coordinates(ring)[:-1].round(3).tolist())) for ring in closed]


def as_curves(region: BaseGeometry, *, fill: Ink | None, stroke: Ink | None = None, weight: float = 0) -> Curves:
    steps: list[Step] = []
    for first, *others in rings(region):
        steps += [("m", (first,)), *(("l", (point,)) for point in others), ("h", ())]
    return Curves(tuple(steps), fill, stroke, weight, even_odd=True)


def lettered(text: Text) -> BaseGeometry:
    """Return the region that the text covers."""
    return _filled(outlines(text))


def _filled(curves: Curves) -> BaseGeometry:
    """Return the region that the curves fill by the non-zero rule, as the contours of a glyph do."""
    contours = [np.array([*points, points[0]]) for points in _flattened(curves) if len(points) > 2]
    noded = shapely.union_all([shapely.LineString(contour) for contour in contours])
    faces = polygons(shapely.polygonize([noded]))
    if not faces:
        return Polygon()
    starts = np.concatenate([contour[:-1] for contour in contours])
    ends = np.concatenate([contour[1:] for contour in contours])
    inked = [face for face in faces if _winding(starts, ends, face.representative_point())]
    return shapely.union_all(inked).simplify(TOLERANCE)


def _winding(starts: np.ndarray, ends: np.ndarray, point: shapely.Point) -> int:
    """Return how many times the edges wind around the point."""
    one = (starts - (point.x, point.y)) @ (1, 1j)
    other = (ends - (point.x, point.y)) @ (1, 1j)
    return round(float(np.angle(other / one).sum()) / math.tau)


def _flattened(curves: Curves) -> Iterator[list[Point]]:
    along = np.linspace(0, 1, _CURVE_STEPS + 1)[1:, None]
    weights = np.hstack([math.comb(3, index) * along**index * (1 - along) ** (3 - index) for index in range(4)])
    contour: list[Point] = []
    for operator, points in curves.steps:
        if operator == "m":
            yield contour
            contour = list(points)
        elif operator == "c":
            contour += map(tuple, (weights @ np.array([contour[-1], *points])).tolist())
        else:
            contour += points
    yield contour
