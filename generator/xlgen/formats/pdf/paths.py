"""The outlines of shapes as PDF path operators. reportlab's own rounded corners are no true arcs."""

import math
from functools import lru_cache

from xlgen.draw.shapes import PT, Arc, Box, Circle, Curves, Line, Outlined, Point, Rect, polar

_KAPPA = 0.5522847498  # how far the handles of a quarter circle reach
_QUARTER = 90  # degrees: the most that one Bézier curve follows well


@lru_cache(maxsize=16_384)  # a face is painted for the press, for home and for its preview
def path(shape: Box | Outlined, left: float, top: float) -> str:
    """The shape, moved by so many mm. PDF's y points up, so every y changes its sign."""
    if isinstance(shape, Circle):
        return _rounded(shape.box, shape.radius, left, top, has_sides=False)
    if isinstance(shape, Rect) and shape.radius:
        return _rounded(shape.box, shape.radius, left, top, has_sides=True)
    if isinstance(shape, Rect):
        return _rectangle(shape.box, left, top)
    if isinstance(shape, Line):
        return _line(shape, left, top)
    if isinstance(shape, Curves):
        return " ".join([" ".join([*_points(points, left, top), operator]) for operator, points in shape.steps])
    if isinstance(shape, Arc):
        return _arc(shape, left, top)
    return _rectangle(shape, left, top)


def _points(points: tuple[Point, ...], left: float, top: float) -> list[str]:
    return [f"{(left + x) / PT:z.3f} {-(top + y) / PT:z.3f}" for x, y in points]


def _rectangle(box: Box, left: float, top: float) -> str:
    x, y, width, height = box
    return f"{(left + x) / PT:z.3f} {-(top + (y + height)) / PT:z.3f} {width / PT:z.3f} {height / PT:z.3f} re"


def _line(line: Line, left: float, top: float) -> str:
    first, *rest = _points(line.points, left, top)
    return f"{first} m {' l '.join(rest)} l{' h' if line.is_closed else ''}"


def _arc(arc: Arc, left: float, top: float) -> str:
    count = math.ceil((arc.end - arc.start) / _QUARTER)
    step = (arc.end - arc.start) / count
    reach = 4 / 3 * math.tan(math.radians(step) / 4) * arc.radius
    start = polar(arc.x, arc.y, arc.radius, arc.start)
    words = [*_points((start,), left, top), "m"]
    for index in range(count):
        angle = arc.start + step * index
        end = polar(arc.x, arc.y, arc.radius, arc.start + step * (index + 1))
        handles = polar(*start, reach, angle + _QUARTER), polar(*end, reach, angle + step - _QUARTER)
        words += [*_points((*handles, end), left, top), "c"]
        start = end
    return " ".join(words)


def _rounded(box: Box, radius: float, left: float, top: float, *, has_sides: bool) -> str:
    """Clockwise from the right side."""
    x0, x1, x2, x3, x4, x5 = _stops(left + box.x, box.width, radius, unit=PT)
    y0, y1, y2, y3, y4, y5 = _stops(top + box.y, box.height, radius, unit=-PT)
    lower_right = f"{x5} {y3} m {x5} {y4} {x4} {y5} {x3} {y5} c"
    lower_left = f"{x1} {y5} {x0} {y4} {x0} {y3} c"
    upper_left = f"{x0} {y1} {x1} {y0} {x2} {y0} c"
    upper_right = f"{x4} {y0} {x5} {y1} {x5} {y2} c"
    if not has_sides:
        return f"{lower_right} {lower_left} {upper_left} {upper_right} h"
    return f"{lower_right} {x2} {y5} l {lower_left} {x0} {y2} l {upper_left} {x3} {y0} l {upper_right} h"


@lru_cache(maxsize=4096)  # circles tend to stand in rows and columns
def _stops(start: float, length: float, radius: float, *, unit: float) -> tuple[str, ...]:
    """Along one axis: a side, the handle and the end of its corner, and the same back to the other side."""
    handle = radius * (1 - _KAPPA)
    end = start + length
    stops = start, start + handle, start + radius, end - radius, end - handle, end
    return tuple([f"{stop / unit:z.3f}" for stop in stops])
