"""Where a page is cut: along its die, or along its TrimBox."""

import math
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from xlgen.colour.spaces import Floats
from xlgen.preflight import syntax
from xlgen.preflight.geometry import NOWHERE, Extent, Matrix
from xlgen.preflight.marks import Mark

Outline = Floats  # the corners of a closed line, in rows of x and y; the first is also the last

_JOINED = 0.05  # mm between the ends of lines that are taken as one
_MOST_PAIRS = 100_000
_ON_THE_TRIM = 0.5
_TIMES = np.linspace(0, 1, 17)[1:, None]
_BEZIER = np.hstack([(1 - _TIMES) ** 3, 3 * _TIMES * (1 - _TIMES) ** 2, 3 * _TIMES**2 * (1 - _TIMES), _TIMES**3])


class ClosedCut(NamedTuple):
    line: Outline
    is_hole: bool  # in another cut of the die


def outlines(die: Sequence[Mark], trim: Extent) -> Iterator[ClosedCut]:
    """Each closed cut. Slits enclose nothing, and need no bleed.

    A die that reaches all sides of the TrimBox takes its place.
    """
    closed = list(_closed([line for mark in die for line in _lines(mark.path, mark.matrix)]))
    extent = NOWHERE
    for outline in closed:
        around = sum(_encloses(other, outline[0]) for other in closed if other is not outline)
        yield ClosedCut(outline, is_hole=around % 2 == 1)
        extent = extent.joined(Extent(*outline.min(axis=0), *outline.max(axis=0)))
    if max(trim.margins(extent)) > _ON_THE_TRIM:
        left, bottom, right, top = trim
        corners = [(left, bottom), (right, bottom), (right, top), (left, top), (left, bottom)]
        yield ClosedCut(np.array(corners), is_hole=False)


def stations(outline: Outline, spacing: float) -> tuple[Floats, Floats]:
    """Points at even distances along a line, and at each, the direction that leads out of what it encloses."""
    sides = np.diff(outline, axis=0)
    lengths = np.hypot(*sides.T)
    ends = np.cumsum(lengths)
    along = np.arange(spacing / 2, ends[-1], spacing)
    side = np.searchsorted(ends, along)
    forward = sides[side] / lengths[side, None]
    points = outline[side + 1] - forward * (ends[side] - along)[:, None]
    turn = np.sign(np.sum(outline[:-1, 0] * outline[1:, 1] - outline[1:, 0] * outline[:-1, 1]))
    return points, forward[:, ::-1] * (turn, -turn)


def surrounds(outline: Outline, mark: Mark) -> bool:
    """Whether the mark surely lies inside the outline."""
    if _surrounds_box(outline, mark.bounds):
        return True
    if not mark.path:
        return False
    return all(_surrounds_line(outline, line, mark.reach) for line in _lines(mark.path, mark.matrix))


def _surrounds_line(outline: Outline, line: Floats, reach: float) -> bool:
    """The line starts inside, and the corners of the two are too far apart for their sides to meet."""
    if len(outline) * len(line) > _MOST_PAIRS:
        return False
    longest = sum(np.hypot(*np.diff(corners, axis=0).T).max() for corners in (outline, line))
    nearest = np.hypot(*(outline[:, None] - line).T).min()
    return bool(nearest > reach + longest / 2) and _encloses(outline, line[0])


def _surrounds_box(outline: Outline, box: Extent) -> bool:
    """The box's middle is inside, and no side of the outline comes near the box."""
    starts = outline[:-1]
    ends = outline[1:]
    is_near = (np.maximum(starts, ends) >= box[:2]) & (np.minimum(starts, ends) <= box[2:])
    return not is_near.all(axis=1).any() and _encloses(outline, np.add(box[:2], box[2:]) / 2)


def enclosed(outline: Outline, points: Floats) -> NDArray[np.bool_]:
    """For each point, whether a ray to its right crosses the outline an odd number of times."""
    starts = outline[:-1]
    ends = outline[1:]
    inside = np.zeros(len(points), bool)
    rows = max(1, _MOST_PAIRS // len(outline))
    for first in range(0, len(points), rows):
        batch = points[first : first + rows]
        point, side = np.nonzero((starts[:, 1] > batch[:, 1:]) != (ends[:, 1] > batch[:, 1:]))
        x, y = batch[point].T
        x0, y0 = starts[side].T
        x1, y1 = ends[side].T
        is_right = x0 + (y - y0) * (x1 - x0) / (y1 - y0) > x
        inside[first : first + rows] = np.bincount(point[is_right], minlength=len(batch)) % 2
    return inside


def _encloses(outline: Outline, point: Floats) -> bool:
    return bool(enclosed(outline, point[None])[0])


@lru_cache(maxsize=64)  # each disc has the same die
def _lines(path: bytes, matrix: Matrix) -> list[Floats]:
    a, b, c, d, e, f = matrix
    lines = []
    for part in syntax.subpaths(path):
        points: list[Sequence[float]] = []
        for operator, numbers in syntax.steps(part):
            given: list[Sequence[float]] = list(zip(numbers[::2], numbers[1::2], strict=True))
            if operator == b"h":
                points += points[:1]
            elif operator in (b"m", b"l"):
                points += given
            else:
                handles = {b"c": given, b"v": [points[-1], *given], b"y": [*given, given[-1]]}[operator]
                points += (_BEZIER @ np.array([points[-1], *handles])).tolist()
        if len(points) > 1:
            lines.append(np.array(points) @ np.array([(a, b), (c, d)]) + (e, f))
    return lines


def _closed(lines: list[Floats]) -> Iterator[Outline]:
    """Join lines end to end, and keep those that come back to their start."""
    while lines:
        line = lines.pop()
        while math.dist(line[0], line[-1]) > _JOINED:
            following = _take_next(lines, line[-1])
            if following is None:
                break
            line = np.vstack([line, following])
        else:
            yield np.vstack([line, line[:1]])


def _take_next(lines: list[Floats], end: Floats) -> Floats | None:
    for index, line in enumerate(lines):
        for way in (line, line[::-1]):
            if math.dist(way[0], end) <= _JOINED:
                del lines[index]
                return way
    return None
