"""Lists the objects that a page paints, with their colour, size and overprint, which no rendering shows."""

import math
from collections.abc import Iterator
from dataclasses import dataclass, replace
from enum import StrEnum
from typing import Any, NamedTuple

import numpy as np
from pikepdf import Matrix, Name, Object, parse_content_stream
from shapely import LineString

from xlgen.draw.shapes import PT
from xlgen.preflight.colours import BLACK, DEVICE_SPACES, Colour, read_space

Path = list[tuple[str, Any]]  # operators with their operands

_MOST_NESTED = 50  # forms, patterns and glyphs within each other
_WITHOUT_EFFECT = "W W* J j M d ri i ET T* Tc Tw Tz TL Ts d0 d1 MP DP Q EMC".split()  # noqa: SIM905
_TEXT_LINE: Path = [("re", [0, 0, 1000, 1])]  # in ems; glyphs are not measured, so a line may be of any length
_STEP = np.linspace(0, 1, 33)
_BEZIER = np.column_stack([math.comb(3, power) * _STEP**power * (1 - _STEP) ** (3 - power) for power in range(4)])


class MarkKind(StrEnum):
    TEXT = "text"
    FILL = "a fill"
    LINE = "a line"
    IMAGE = "an image"
    GRADIENT = "a gradient"


class Mark(NamedTuple):
    """One object that is painted in one colour."""

    kind: MarkKind
    colour: Colour
    overprints: bool
    size: float  # of text or a line, in points
    step: Any  # the processing step of its layer, if it has one
    path: Path  # empty if the mark could be anywhere
    matrix: Matrix  # from the path to mm on the page

    def lines(self) -> list[LineString]:
        """Return each subpath as straight segments, in mm."""
        subpaths = []
        for operator, operands in self.path:
            points = list(np.array(operands, float).reshape(-1, 2))
            if operator == "m":
                subpaths.append(points * 2)  # a LineString needs two points
            elif operator == "re":
                subpaths.append(list(points[0] + points[1] * [(0, 0), (1, 0), (1, 1), (0, 1), (0, 0)]))
            elif operator in ("l", "h"):
                subpaths[-1] += points or subpaths[-1][:1]
            else:  # a curve; `v` and `y` leave out the control point that lies on their start or their end
                start = subpaths[-1][-1]
                first = start if operator == "v" else points[0]
                second = points[-1] if operator == "y" else points[-2]
                subpaths[-1] += list(_BEZIER @ (start, first, second, points[-1]))
        return [LineString([self.matrix.transform(tuple(point)) for point in points]) for points in subpaths]


def processing_step(layer: Any) -> Any:
    """Return the type of an ISO 19593 layer that prints nothing, such as /Cutting, or None for any other layer."""
    about = layer.get("/GTS_Metadata", {})
    if about.get("/GTS_ProcStepsGroup") in (Name.Structural, Name.Dimensions, Name.Legend, Name.Position):
        return about.get("/GTS_ProcStepsType", Name.Other)
    return None


@dataclass
class State:
    """The part of the graphics state that the checks need."""

    matrix: Matrix
    resources: Any
    seen: set[bytes]  # the fonts that were listed
    fill: Colour = BLACK
    stroke: Colour = BLACK
    fill_overprints: bool = False
    stroke_overprints: bool = False
    line_width: float = 1
    font_size: float = 0
    text_mode: int = 0
    step: Any = None
    depth: int = 0
    is_repeated: bool = False  # in a pattern or a glyph, whose marks have no one place

    def named(self, kind: str, name: Name) -> Any:
        """Look up a resource of this kind, such as /Font."""
        if name not in self.resources.get(kind, ()):
            raise ValueError(f"it uses {name}, which is not in the file")
        return self.resources[kind][name]

    def space(self, definition: Any) -> Colour:
        if isinstance(definition, Name):
            definition = self.resources.get("/ColorSpace", {}).get(definition, definition)
        return read_space(definition)

    def filled(self, kind: MarkKind, path: Path, size: float = 0) -> Mark:
        path = [] if self.is_repeated else path
        return Mark(kind, self.fill, self.fill_overprints, size, self.step, path, self.matrix)

    def stroked(self, kind: MarkKind, path: Path, size: float) -> Mark:
        return self.filled(kind, path, size)._replace(colour=self.stroke, overprints=self.stroke_overprints)


def read_content(stream: Any, outer: State) -> Iterator[Mark | Object]:
    """Yield the marks of a page, a form, a pattern or a glyph, and its dictionary with those of all that it uses."""
    if outer.depth > _MOST_NESTED:
        raise ValueError("a form contains itself, or forms are nested too deeply")
    yield stream
    state = replace(outer, resources=stream.get("/Resources", outer.resources), depth=outer.depth + 1)
    state.matrix = Matrix(*stream.get("/Matrix", ())) @ state.matrix
    saved = []
    steps = [state.step]  # for each level of marked content
    path: Path = []
    text_matrix = Matrix()
    is_strict = True
    instructions: Any = parse_content_stream(stream)
    for operands, name in instructions:
        state.step = steps[-1]
        match operator := str(name):
            case "m" | "l" | "c" | "v" | "y" | "h" | "re":
                path.append((operator, operands))
            case _ if operator in ("n", "f", "F", "f*", "S", "s", "B", "B*", "b", "b*"):
                yield from _path_marks(operator, path, state)
                path = []
            case "q":
                saved.append(replace(state))
            case "Q" if saved:
                state = saved.pop()
            case "cm":
                state.matrix = Matrix(*operands) @ state.matrix
            case "w":
                state.line_width = float(*operands)
            case "gs":
                yield from _apply(state.named("/ExtGState", *operands), state)
            case _ if operator.lower() in ("g", "k", "rg", "cs", "sc", "scn"):
                yield from _set_colour(operator, operands, state)
            case "Tf":
                yield from _set_font(state.named("/Font", operands[0]), operands[1], state)
            case "Tr":
                state.text_mode = int(*operands)
            case "BT" | "Tm":
                text_matrix = Matrix(*operands)
            case "Td" | "TD":
                text_matrix = Matrix(1, 0, 0, 1, *operands) @ text_matrix
            case "Tj" | "TJ" | "'" | '"':
                yield from _text_marks(text_matrix, state)
            case "sh":
                yield _picture(MarkKind.GRADIENT, state.named("/Shading", *operands), state)
            case "INLINE IMAGE":
                yield _picture(MarkKind.IMAGE, operands[0].obj, state)
            case "Do":
                yield from _place(state.named("/XObject", *operands), state)
            case "BMC" | "BDC":
                layer = state.named("/Properties", operands[1]) if operands[0] == Name.OC else {}
                steps.append(processing_step(layer) or state.step)
            case "EMC" if steps[1:]:
                steps.pop()
            case "BX":
                is_strict = False  # operators of later versions may follow
            case _ if is_strict and operator not in _WITHOUT_EFFECT:
                raise ValueError(f"{operator[:20]!r} is not an operator")


def _apply(settings: Any, state: State) -> Iterator[Mark | Object]:
    yield settings
    state.line_width = float(settings.get("/LW", state.line_width))
    state.stroke_overprints = settings.get("/OP", state.stroke_overprints)
    state.fill_overprints = settings.get("/op", settings.get("/OP", state.fill_overprints))
    if "/Font" in settings:
        yield from _set_font(settings.Font[0], settings.Font[1], state)


def _set_font(font: Any, size: Any, state: State) -> Iterator[Mark | Object]:
    state.font_size = float(size)
    if font.unparse() not in state.seen:
        state.seen.add(font.unparse())
        yield font
        for _, glyph in font.get("/CharProcs", {}).items():  # those of Type 3 can have colours of their own
            resources = font.get("/Resources", state.resources)
            yield from read_content(glyph, State(Matrix(), resources, state.seen, is_repeated=True))


def _set_colour(operator: str, operands: Any, state: State) -> Iterator[Mark | Object]:
    side = "fill" if operator.islower() else "stroke"
    colour = DEVICE_SPACES.get(operator.lower(), getattr(state, side))
    if operator.lower() == "cs":
        colour = state.space(*operands)
    elif not isinstance(operands[-1], Name):
        colour = colour._replace(tints=operands)
    elif "/Shading" in (pattern := state.named("/Pattern", operands[-1])):
        yield _picture(MarkKind.GRADIENT, pattern.Shading, state)
    else:
        yield from read_content(pattern, replace(state, fill=BLACK, stroke=BLACK, is_repeated=True))
    setattr(state, side, colour)


def _path_marks(operator: str, path: Path, state: State) -> Iterator[Mark]:
    if operator[0] in "sb":
        path.append(("h", []))
    if operator[0] in "fFbB":
        yield state.filled(MarkKind.FILL, path)
    if operator[0] in "sSbB":
        a, b, c, d, _, _ = state.matrix.shorthand
        yield state.stroked(MarkKind.LINE, path, state.line_width * min(math.hypot(a, b), math.hypot(c, d)) / PT)


def _text_marks(text_matrix: Matrix, state: State) -> Iterator[Mark]:
    matrix = Matrix().scaled(state.font_size, state.font_size) @ text_matrix @ state.matrix
    size = math.hypot(matrix.c, matrix.d) / PT
    if state.text_mode in (0, 2, 4, 6):
        yield state.filled(MarkKind.TEXT, _TEXT_LINE, size)._replace(matrix=matrix)
    if state.text_mode in (1, 2, 5, 6):
        yield state.stroked(MarkKind.TEXT, _TEXT_LINE, size)._replace(matrix=matrix)


def _picture(kind: MarkKind, source: Any, state: State) -> Mark:
    """Return the mark of an image or a gradient. PDF/X needs a stated colour space, even for JPEG 2000."""
    mark = state.filled(kind, [])
    if source.get("/ImageMask"):
        return mark
    return mark._replace(colour=state.space(source.get("/ColorSpace", "/an unstated colour space")))


def _place(xobject: Any, state: State) -> Iterator[Mark | Object]:
    state.step = processing_step(xobject.get("/OC", {})) or state.step
    if xobject.Subtype == Name.Form:
        yield from read_content(xobject, state)
    elif xobject.Subtype == Name.Image:
        yield xobject
        yield _picture(MarkKind.IMAGE, xobject, state)
    else:
        raise ValueError("it holds PostScript, which PDF/X does not allow")
