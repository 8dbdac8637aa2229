"""The outlines of SVG elements, as curves."""

import math
import re
from collections.abc import Iterator

import svgelements
from svgelements import Matrix

from xlgen.draw.shapes import Point, Step
from xlgen.formats.logo.markup import Element

SHAPES = frozenset({"path", "rect", "circle", "ellipse", "line", "polyline", "polygon"})
_NUMBER = r"[+-]?(?:\d+\.?\d*|\.\d+)(?:[eE][+-]?\d+)?"
_UNITS = {"": 1, "px": 1, "pt": 96 / 72, "pc": 16, "mm": 96 / 25.4, "cm": 96 / 2.54, "in": 96}
_TRANSFORM = re.compile(r"(?:(?:matrix|translate|scale|rotate|skewX|skewY)\s*\([^()]*\)[\s,]*)*")
_PATH = re.compile(r"(?:[Mm][MmLlHhVvCcSsQqTtAaZz\d\s.,eE+-]*)?")
_FARTHEST = 1e5  # mm, once the logo is scaled
_FAULTS = (ValueError, TypeError, LookupError, AttributeError, ArithmeticError)  # of svgelements, on broken data


def numbers(text: str) -> list[float]:
    return [float(number) for number in re.findall(_NUMBER, text)]


def length(element: Element, text: str, whole: float) -> float:
    """In the drawing's own units. `whole` is what 100% means."""
    found = re.fullmatch(rf"({_NUMBER})\s*(\w*|%)", text)
    factor = found and {**_UNITS, "%": whole / 100}.get(found[2])
    if not found or factor is None or not math.isfinite(float(found[1])):
        element.refuse(f"the length `{text[:40]}`", "give it as a plain number")
    return float(found[1]) * factor


def transform(element: Element) -> Matrix:
    text = element.values.get("transform", "none")
    if text == "none":
        return Matrix()
    try:
        matrix = Matrix(_checked(text, _TRANSFORM))
        numeric = Matrix(*(float(matrix[index]) for index in range(6)))
    except _FAULTS:
        element.refuse(f"the transform `{text[:40]}`", "export it again")
    return numeric


def outline(element: Element, matrix: Matrix, size: Point) -> tuple[Step, ...]:
    """`size` is that of the viewBox."""
    path = _path(element, size)
    try:
        steps = tuple(
            (operator, tuple(_placed(point, matrix) for point in points)) for operator, points in _steps(path)
        )
    except _FAULTS:
        element.refuse(f"a broken <{element.tag}>", "export it again")
    return steps


def _path(element: Element, size: Point) -> svgelements.Path:
    def across(name: str, default: str = "0") -> float:
        return length(element, element.values.get(name, default), size[0])

    def down(name: str, default: str = "0") -> float:
        return length(element, element.values.get(name, default), size[1])

    values = element.values
    match element.tag:
        case "path":
            return _parsed(element, values.get("d", ""))
        case "polygon" | "polyline":
            points = values.get("points", "")
            closing = "z" if element.tag == "polygon" else ""
            return _parsed(element, f"M{points}{closing}" if points else "")
        case "line":
            return _parsed(element, f"M{across('x1')},{down('y1')} {across('x2')},{down('y2')}")
        case "circle":
            radius = length(element, values.get("r", "0"), math.hypot(*size) / math.sqrt(2))
            shape = svgelements.Ellipse(across("cx"), down("cy"), radius, radius)
        case "ellipse":
            shape = svgelements.Ellipse(across("cx"), down("cy"), across("rx"), down("ry"))
        case _:
            corner = across("rx", values.get("ry", "0")), down("ry", values.get("rx", "0"))
            shape = svgelements.Rect(across("x"), down("y"), across("width"), down("height"), *corner)
    return svgelements.Path(*shape.segments()) if shape.segments() else svgelements.Path()


def _parsed(element: Element, data: str) -> svgelements.Path:
    try:
        path = svgelements.Path(_checked(data, _PATH))
    except _FAULTS:
        element.refuse(f"a broken <{element.tag}>", "export it again")
    return path


def _checked(text: str, grammar: re.Pattern[str]) -> str:
    """svgelements passes over what it does not know, which would leave a gap."""
    if not grammar.fullmatch(text):
        raise ValueError(text)
    return text


def _steps(path: svgelements.Path) -> Iterator[tuple[str, tuple[svgelements.Point, ...]]]:
    for segment in path:
        if isinstance(segment, svgelements.Move):
            yield "m", (segment.end,)
        elif isinstance(segment, svgelements.Close):
            yield "h", ()
        elif isinstance(segment, svgelements.CubicBezier):
            yield "c", (segment.control1, segment.control2, segment.end)
        elif isinstance(segment, svgelements.QuadraticBezier):
            handles = (end + (segment.control - end) * (2 / 3) for end in (segment.start, segment.end))
            yield "c", (*handles, segment.end)
        elif isinstance(segment, svgelements.Arc) and segment.sweep:
            yield from (("c", (part.control1, part.control2, part.end)) for part in segment.as_cubic_curves())
        else:
            yield "l", (segment.end,)


def _placed(point: svgelements.Point, matrix: Matrix) -> Point:
    x, y = matrix.point_in_matrix_space(point)
    if not (abs(x) < _FARTHEST and abs(y) < _FARTHEST):
        raise ValueError("too far away")
    return round(x, 3), round(y, 3)
