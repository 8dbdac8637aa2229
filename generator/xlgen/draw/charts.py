"""The plots of proof.pdf."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from xlgen.draw.shapes import BLACK, Block, Box, Circle, Ink, Line, Rect, Shape, rule
from xlgen.draw.theme import Theme
from xlgen.draw.typesetter import CENTRE, LEFT, RIGHT

_HEIGHT, _AXIS, _KEY = 33.0, 9.0, 26.0


class Series(NamedTuple):
    name: str
    ink: Ink
    values: Sequence[float]
    intervals: Sequence[tuple[float, float]] = ()


def lines(theme: Theme, width: float, axis: str, labels: Sequence[object], series: Sequence[Series]) -> Block:
    top = max((high for one in series for _, high in one.intervals), default=1)
    shapes, xs, scale = _frame(theme, width, axis, labels, series, top, grid=True)
    for one in series:
        points = tuple((x, _HEIGHT - value * scale) for x, value in zip(xs, one.values, strict=True))
        shapes += [Line(points, one.ink, 0.5)] if len(points) > 1 else []
        shapes += [Circle(x, y, 0.8, one.ink) for x, y in points]
        for x, (low, high) in zip(xs, one.intervals, strict=True):
            shapes.append(Line(((x, _HEIGHT - max(low, 0) * scale), (x, _HEIGHT - high * scale)), one.ink, 0.3))
    return Block(tuple(shapes), _HEIGHT + 9)


def bars(theme: Theme, width: float, axis: str, labels: Sequence[object], series: Sequence[Series]) -> Block:
    numbered = len(series) == 1 and len(labels) <= 16  # then each bar carries its value, and needs no grid
    top = max(max(one.values) for one in series)
    shapes, xs, scale = _frame(theme, width, axis, labels, series, top, grid=not numbered)
    thickness = min(12, 0.76 * (width - _AXIS - _KEY) / len(labels) / len(series))
    for index, one in enumerate(series):
        for x, value in zip(xs, one.values, strict=True):
            left = x + (index - len(series) / 2) * thickness
            shapes += [Rect(Box(left, _HEIGHT - value * scale, thickness, value * scale), one.ink)] if value else []
    if numbered:
        shapes += [
            theme.type.line(f"{value:,}", x, _HEIGHT - value * scale - 2, theme.label.sized(8), CENTRE)
            for x, value in zip(xs, series[0].values, strict=True)
        ]
    return Block(tuple(shapes), _HEIGHT + 9)


def _frame(
    theme: Theme, width: float, axis: str, labels: Sequence[object], series: Sequence[Series], top: float, grid: bool
) -> tuple[list[Shape], list[float], float]:
    """Grid, labels and key; the x of each label; and the mm for one unit."""
    power = 10 ** max(0, math.floor(math.log10(max(top, 1) / 5)))
    step = next(size * power for size in (1, 2, 5, 10) if size * power * 5 >= top)
    ticks = max(1, math.ceil(top / step))
    scale, plot = (_HEIGHT - 4) / (ticks * step), width - _AXIS - _KEY
    shapes: list[Shape] = []
    for tick in range(ticks + 1 if grid else 1):
        y = _HEIGHT - tick * step * scale
        shapes.append(rule(_AXIS, y, plot, theme.rule if tick else BLACK))
        shapes.append(theme.type.line(f"{tick * step:,}", _AXIS - 1.5, y, theme.small, RIGHT))
    xs = [_AXIS + (index + 0.5) * plot / len(labels) for index in range(len(labels))]
    for x, label in list(zip(xs, labels, strict=True))[:: math.ceil(len(labels) / 16)]:
        shapes.append(theme.type.line(str(label), x, _HEIGHT + 3, theme.small, CENTRE))
    shapes.append(theme.type.line(axis, _AXIS + plot / 2, _HEIGHT + 7.5, theme.small, CENTRE))
    for index, one in enumerate(series if len(series) > 1 else ()):
        x, y = width - _KEY + 6, 2 + 5 * index
        shapes += [Circle(x, y, 1.3, one.ink), theme.type.line(one.name, x + 3, y, theme.small.inked(BLACK), LEFT)]
    return shapes, xs, scale
