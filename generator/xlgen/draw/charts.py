"""Draws the line and bar charts of proof.pdf."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from xlgen.draw.shapes import BLACK, Block, Box, Circle, Ink, Line, Rect, Shape, rule
from xlgen.draw.theme import Theme
from xlgen.draw.typesetter import CENTRE, LEFT, RIGHT

_BASE = 32.0  # the y of the value 0
_HEADROOM = 4.0
_FOOT = 9.0  # for the labels and the name of the axis
_SCALE = 9.0  # the width of the numbers at the left
_LABEL = 6.0  # the least width of a label
_NUMBER = 8.5  # the least width of a bar that carries its value
_THICKEST = 12.0  # the greatest width of a bar
_BAR_SHARE = 0.8  # of the width of a label
_MOST_TICKS = 5


class Series(NamedTuple):
    name: str
    ink: Ink
    values: Sequence[float]
    intervals: Sequence[Sequence[float]] = ()


@dataclass(frozen=True, kw_only=True)
class Chart:
    """One or more series of values, above a row of labels."""

    theme: Theme
    width: float
    axis: str  # what the labels are
    labels: Sequence[object]
    series: Sequence[Series]
    unit: str = ""  # after each number of the scale

    def lines(self) -> Block:
        xs = self._xs(_SCALE)
        shapes = [*self._grid(), *self._foot(_SCALE)]
        for one in self.series:
            points = tuple((x, self._y(value)) for x, value in zip(xs, one.values, strict=True))
            if len(points) > 1:
                shapes.append(Line(points, one.ink, 0.5))
            shapes += [Circle(x, y, 0.8, one.ink) for x, y in points]
            for x, (low, high) in zip(xs, one.intervals, strict=False):
                shapes.append(Line(((x, self._y(max(low, 0))), (x, self._y(high))), one.ink, 0.3))
        return Block(tuple(shapes), _BASE + _FOOT)

    def bars(self) -> Block:
        """Draw a bar chart. If there is room, each bar shows its value, and the chart has no grid."""
        numbered = len(self.series) == 1 and self.width / len(self.labels) >= _NUMBER
        left = 0 if numbered else _SCALE
        xs = self._xs(left)
        shapes = [] if numbered else self._grid()
        pitch = (self.width - left) / len(self.labels)
        thickness = min(_THICKEST, _BAR_SHARE * pitch / len(self.series))
        for index, one in enumerate(self.series):
            shift = (index - len(self.series) / 2) * thickness
            for x, value in zip(xs, one.values, strict=True):
                top = self._y(value)
                if value:
                    shapes.append(Rect(Box(x + shift, top, thickness, _BASE - top), one.ink))
                if numbered:
                    style = self.theme.small.sized(7).inked(BLACK)
                    shapes.append(self.theme.type.line(f"{value:,}", x, top - 2, style, CENTRE, room=pitch))
        return Block((*shapes, *self._foot(left)), _BASE + _FOOT)

    @cached_property
    def _ticks(self) -> range:
        """Return round numbers for the scale, from 0 to the highest value or beyond."""
        highs = [high for one in self.series for _, high in one.intervals]
        top = max([1, *highs, *(value for one in self.series for value in one.values)])
        power = 10 ** max(0, math.floor(math.log10(top / _MOST_TICKS)))
        step = next(size * power for size in (1, 2, 5, 10) if size * power * _MOST_TICKS >= top)
        return range(0, math.ceil(top / step) * step + 1, step)

    def _y(self, value: float) -> float:
        return _BASE - value / self._ticks[-1] * (_BASE - _HEADROOM)

    def _xs(self, left: float) -> list[float]:
        pitch = (self.width - left) / len(self.labels)
        return [left + (index + 0.5) * pitch for index in range(len(self.labels))]

    def _grid(self) -> list[Shape]:
        theme = self.theme
        shapes: list[Shape] = []
        for tick in self._ticks:
            y = self._y(tick)
            shapes.append(rule(_SCALE, y, self.width - _SCALE, theme.rule))
            shapes.append(theme.type.line(f"{tick:,}{self.unit}", _SCALE - 1.5, y, theme.small, RIGHT))
        return shapes

    def _foot(self, left: float) -> list[Shape]:
        theme = self.theme
        plot = self.width - left
        stride = math.ceil(len(self.labels) * _LABEL / plot)
        shapes: list[Shape] = [rule(left, _BASE, plot, BLACK)]
        for x, label in list(zip(self._xs(left), self.labels, strict=True))[::stride]:
            shapes.append(theme.type.line(str(label), x, _BASE + 3, theme.small, CENTRE))
        shapes.append(theme.type.line(self.axis, left + plot / 2, _BASE + 7.5, theme.small, CENTRE))
        return shapes


def legend(theme: Theme, series: Sequence[Series]) -> Block:
    """Draw the name of each series beside its colour, on one line."""
    style = theme.small.inked(BLACK)
    shapes: list[Shape] = []
    x = _SCALE
    for one in series:
        shapes.append(Circle(x + 1.3, 2, 1.3, one.ink))
        shapes.append(theme.type.line(one.name, x + 3.8, 2, style, LEFT))
        x += theme.type.width(one.name, style) + 9
    return Block(tuple(shapes), 4)
