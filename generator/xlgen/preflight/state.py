"""The graphics state and the text position of a content stream, as far as preflight needs them."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from xlgen.draw.shapes import PT
from xlgen.preflight.fonts import FontMetrics
from xlgen.preflight.geometry import EVERYWHERE, IDENTITY, Extent, Matrix, concatenated, floats, mapped, stretches
from xlgen.preflight.inks import GREY, Colour, InkSpace, initial_colour


class Brush(NamedTuple):
    space: InkSpace
    colour: Colour
    pattern: Any = None  # the Script of a tiling pattern, or the dictionary of a shading pattern


NORMAL = "/Normal"
TEXT_OPERATORS = ("Tj", "TJ", "'", '"')
FILLING_MODES = (0, 2, 4, 6)
STROKING_MODES = (1, 2, 5, 6)
CLIPPING_MODES = (4, 5, 6, 7)

_OVERHANG = 0.15  # ems that a glyph may reach past its width
_BLACK = Brush(GREY, initial_colour(GREY))


@dataclass
class State:
    matrix: Matrix  # to mm on the page
    clip: Extent = EVERYWHERE
    is_plain: bool = True  # the clip is an upright rectangle, and no enclosing group is transparent
    fill: Brush = _BLACK
    stroke: Brush = _BLACK
    width: float = 1
    mitre: float = 10
    fill_overprints: bool = False
    stroke_overprints: bool = False
    overprint_mode: float = 0
    fill_alpha: float = 1
    stroke_alpha: float = 1
    blend_mode: str = NORMAL
    group_blends: bool = False
    is_masked: bool = False
    font: FontMetrics | None = None
    font_size: float = 0
    text_mode: float = 0
    letter_gap: float = 0
    word_gap: float = 0
    stretch: float = 100
    leading: float = 0
    rise: float = 0

    @property
    def blends(self) -> bool:
        return self.blend_mode != NORMAL

    @property
    def is_opaque(self) -> bool:
        return self.fill_alpha == 1 and not (self.blends or self.is_masked)


class TextPen:
    """Follows the text position through a text object."""

    def __init__(self) -> None:
        self._line: Matrix = IDENTITY
        self._advance: float | None = 0  # along the line; None after glyphs of unknown width

    def move(self, operands: Sequence[Any], operator: str, state: State) -> None:
        self._advance = 0
        if operator in ("BT", "Tm"):
            self._line = floats(operands) or IDENTITY
            return
        x, y = floats(operands) or (0, -state.leading)
        if operator == "TD":
            state.leading = -y
        self._line = concatenated((1, 0, 0, 1, x, y), self._line)

    def show(self, operands: Sequence[Any], operator: str, state: State) -> tuple[Extent, float]:
        """Advance past the text, and return its bounds and its size in points."""
        if operator == '"':
            state.word_gap, state.letter_gap = floats(operands[:2])
        if operator in ("'", '"'):
            self.move((), "T*", state)
        font = state.font
        if font is None:
            raise ValueError("text is shown before a font is chosen")
        matrix = concatenated(self._line, state.matrix)
        em = state.font_size
        size = abs(em) * stretches(matrix)[1] / PT
        shown = operands[0] if operator == "TJ" else operands[-1:]
        span = font.span(shown, em, state.letter_gap, state.word_gap)
        if span is None or self._advance is None:
            self._advance = None
            return EVERYWHERE, size
        leftmost, rightmost, final = span
        stretch = state.stretch / 100
        left = self._advance + (leftmost - _OVERHANG * abs(em)) * stretch
        right = self._advance + (rightmost + _OVERHANG * abs(em)) * stretch
        self._advance += final * stretch
        return mapped(matrix, left, state.rise + font.descent * em, right, state.rise + font.ascent * em), size
