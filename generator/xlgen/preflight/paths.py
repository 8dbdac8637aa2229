"""The paths of a content stream."""

import math
from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import NamedTuple

import numpy as np

from xlgen.colour.spaces import Floats
from xlgen.preflight.geometry import Extent, Matrix, mapped

PATH_OPERATORS = {"m", "l", "c", "v", "y", "h", "re"}

_CURVE_TIMES = np.linspace(0, 1, 17)[1:, None]
_BEZIER_WEIGHTS = np.hstack([math.comb(3, i) * _CURVE_TIMES**i * (1 - _CURVE_TIMES) ** (3 - i) for i in range(4)])


class Segment(NamedTuple):
    numbers: tuple[float, ...]
    operator: str


class Path:
    def __init__(self, segments: Sequence[Segment]) -> None:
        self.segments = segments
        self.is_rectangle = len(segments) == 1 and segments[0].operator == "re"

    def bounds(self, matrix: Matrix) -> Extent:
        """Return the bounds of the control points, which may be wider than the curves but never narrower."""
        return mapped(matrix, *self._corners)

    @cached_property
    def _corners(self) -> tuple[float, float, float, float]:
        coordinates: list[float] = []
        for numbers, operator in self.segments:
            coordinates += _rectangle_corners(*numbers) if operator == "re" else numbers
        xs = coordinates[::2]
        ys = coordinates[1::2]
        return min(xs), min(ys), max(xs), max(ys)

    def subpaths(self) -> Iterator["Path"]:
        start = 0
        for index, segment in enumerate(self.segments):
            if index and segment.operator in ("m", "re"):
                yield Path(self.segments[start:index])
                start = index
        yield Path(self.segments[start:])

    def polylines(self, matrix: Matrix) -> Iterator[Floats]:
        """Yield each subpath as rows of x and y, with its curves flattened."""
        a, b, c, d, e, f = matrix
        for subpath in self.subpaths():
            points: list[Sequence[float]] = []
            for numbers, operator in subpath.segments:
                coordinates = _rectangle_corners(*numbers) if operator == "re" else numbers
                given: list[Sequence[float]] = list(zip(coordinates[::2], coordinates[1::2], strict=True))
                if operator in ("c", "v", "y"):
                    controls = {"c": given, "v": [points[-1], *given], "y": [*given, given[-1]]}[operator]
                    given = (_BEZIER_WEIGHTS @ np.array([points[-1], *controls])).tolist()
                points += given
                if operator in ("h", "re"):
                    points += points[:1]
            if len(points) > 1:
                yield np.array(points) @ np.array([(a, b), (c, d)]) + (e, f)


def _rectangle_corners(x: float, y: float, width: float, height: float) -> tuple[float, ...]:
    return x, y, x + width, y, x + width, y + height, x, y + height
