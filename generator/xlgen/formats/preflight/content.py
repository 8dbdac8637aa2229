"""Walks the content of a page, and reports each mark with the state that it is made in."""

import math
from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

import pikepdf
from pikepdf import Array, Dictionary, Name

Matrix = tuple[float, ...]
IDENTITY: Matrix = (1, 0, 0, 1, 0, 0)

_DEVICES = {"g": "/DeviceGray", "rg": "/DeviceRGB", "k": "/DeviceCMYK"}
_PATHS = {"m", "l", "c", "v", "y"}
_PAINTS = {"f": "f", "F": "f", "f*": "f", "S": "s", "s": "s", "B": "fs", "B*": "fs", "b": "fs", "b*": "fs", "n": ""}
_DEEPEST = 20


class Colour(NamedTuple):
    space: Any  # a name or an array, as in the file
    values: tuple[float, ...] = ()


class Mark(NamedTuple):
    kind: str  # fill, stroke, text, image or shading; or font, state or group, for what is merely brought in
    colour: Colour = Colour(None)
    size: float = 0  # of text or a line, in points
    overprint: bool = False
    source: Any = None  # the image or the dictionary; for a fill, its bounds


@dataclass
class State:
    matrix: Matrix = IDENTITY
    fill: Colour = Colour("/DeviceGray", (0,))  # noqa: RUF009 (a tuple cannot change)
    stroke: Colour = Colour("/DeviceGray", (0,))  # noqa: RUF009
    width: float = 1
    font_size: float = 0
    text_mode: int = 0
    overprint_fill: bool = False
    overprint_stroke: bool = False


def marks(owner: Any, resources: Any, state: State, walked: set[object], depth: int = 0) -> Iterator[Mark]:
    """`owner` is a page, a form or a pattern; `walked` keeps a form that is placed alike from being read again."""
    if depth > _DEEPEST:
        raise ValueError("forms are nested in a circle")
    if "/Group" in owner:
        yield Mark("group", source=owner.Group)
    stack: list[State] = []
    text, points = IDENTITY, list[float]()
    fonts, states = set[str](), dict[str, dict[str, Any]]()  # those that were reported
    for instruction in pikepdf.parse_content_stream(owner):
        operator = str(instruction.operator)
        operands: Any = instruction.operands
        if operator in _PATHS:
            points += operands
        elif operator == "re":
            x, y, width, height = operands
            points += (x, y, x + width, y + height)
        elif operator in _PAINTS:
            if "f" in _PAINTS[operator] and points:
                yield Mark("fill", state.fill, 0, state.overprint_fill, _bounds(points, state.matrix))
            if "s" in _PAINTS[operator]:
                yield Mark("stroke", state.stroke, state.width * _scale(state.matrix), state.overprint_stroke)
            points = []
        elif operator in ("Tj", "TJ", "'", '"') and state.text_mode not in (3, 7):
            size = abs(state.font_size) * math.hypot(*_times(text, state.matrix)[2:4])
            yield Mark("text", state.stroke if state.text_mode in (1, 5) else state.fill, size, state.overprint_fill)
        elif operator in ("BT", "Tm"):
            text = tuple(map(float, operands)) or IDENTITY
        elif operator == "q":
            stack.append(replace(state))
        elif operator == "Q":
            state = stack.pop() if stack else state
        elif operator == "Tf":
            state.font_size = float(operands[1])
            if (name := str(operands[0])) not in fonts:
                fonts.add(name)
                yield Mark("font", source=resources.Font[name])
        elif operator == "gs":
            if (name := str(operands[0])) not in states:
                states[name] = dict(resources.ExtGState[name].items())
                yield Mark("state", source=states[name])
            _set(state, states[name])
        elif operator == "sh":
            yield Mark("shading", Colour(resources.Shading[operands[0]].ColorSpace))
        elif operator == "INLINE IMAGE":
            yield Mark("image", Colour(_space(operands[0].obj.get("/ColorSpace"), resources)))
        elif operator == "Do":
            yield from _placed(resources.XObject[operands[0]], resources, state, walked, depth)
        elif operator.lower() == "scn" and isinstance(operands[-1], Name):
            _colour(state, operator, Colour("/Pattern"))
            yield from _placed(resources.Pattern[operands[-1]], resources, State(), walked, depth)
        else:
            _apply(state, operator, operands, resources)


def _placed(thing: Any, resources: Any, state: State, walked: set[object], depth: int) -> Iterator[Mark]:
    if thing.get("/Subtype") == Name.Image:
        space = state.fill if thing.get("/ImageMask") else Colour(_space(thing.get("/ColorSpace"), resources))
        yield Mark("image", space, source=thing)
    elif "/Shading" in thing:
        yield Mark("shading", Colour(thing.Shading.ColorSpace))
    else:
        inner = replace(state, matrix=_times(tuple(map(float, thing.get("/Matrix", IDENTITY))), state.matrix))
        if (key := (thing.objgen, repr(replace(inner, matrix=inner.matrix[:4])), depth)) not in walked:
            walked.add(key)
            yield from marks(thing, thing.get("/Resources", resources), inner, walked, depth + 1)


def _apply(state: State, operator: str, operands: Any, resources: Any) -> None:
    lower = operator.lower()
    if lower in _DEVICES:
        _colour(state, operator, Colour(_DEVICES[lower], tuple(map(float, operands))))
    elif lower == "cs":
        _colour(state, operator, Colour(_space(operands[0], resources)))
    elif lower in ("sc", "scn"):
        before = state.fill if operator == lower else state.stroke
        _colour(state, operator, Colour(before.space, tuple(map(float, operands))))
    elif operator == "cm":
        state.matrix = _times(tuple(map(float, operands)), state.matrix)
    elif operator == "w":
        state.width = float(operands[0])
    elif operator == "Tr":
        state.text_mode = int(operands[0])


def _colour(state: State, operator: str, colour: Colour) -> None:
    setattr(state, "fill" if operator.islower() else "stroke", colour)


def _set(state: State, settings: dict[str, Any]) -> None:
    state.width = float(settings.get("/LW", state.width))
    state.overprint_stroke = bool(settings.get("/OP", state.overprint_stroke))
    state.overprint_fill = bool(settings.get("/op", settings.get("/OP", state.overprint_fill)))


def _space(space: Any, resources: Any) -> Any:
    space = resources.get("/ColorSpace", Dictionary()).get(space, space) if isinstance(space, Name) else space
    return space if space is None or isinstance(space, Array) else str(space)


def _times(first: Matrix, then: Matrix) -> Matrix:
    (a, b, c, d, e, f), (g, h, i, j, k, m) = first, then
    return a * g + b * i, a * h + b * j, c * g + d * i, c * h + d * j, e * g + f * i + k, e * h + f * j + m


def _scale(matrix: Matrix) -> float:
    return min(math.hypot(*matrix[:2]), math.hypot(*matrix[2:4]))


def _bounds(points: list[float], matrix: Matrix) -> tuple[float, float, float, float]:
    xs, ys = points[::2], points[1::2]
    a, b, c, d, e, f = matrix
    corners = [(x, y) for x in (float(min(xs)), float(max(xs))) for y in (float(min(ys)), float(max(ys)))]
    xs, ys = [a * x + c * y + e for x, y in corners], [b * x + d * y + f for x, y in corners]
    return min(xs), min(ys), max(xs), max(ys)
