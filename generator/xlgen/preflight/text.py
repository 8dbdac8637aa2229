"""Follows the pen through a text object."""

from xlgen.draw.shapes import PT
from xlgen.preflight.geometry import EVERYWHERE, IDENTITY, Extent, Matrix, mapped, stretches, times
from xlgen.preflight.state import State
from xlgen.preflight.syntax import numbers

MOVES = (b"BT", b"Tm", b"Td", b"TD", b"T*")
SHOWS = (b"Tj", b"TJ", b"'", b'"')
FILLING_MODES = (0, 2, 4, 6)
STROKING_MODES = (1, 2, 5, 6)
CLIPPING_MODES = (4, 5, 6, 7)

_OVERHANG = 0.15  # ems that a glyph may reach past its width


class TextPen:
    def __init__(self) -> None:
        self._line: Matrix = IDENTITY
        self._advance: float | None = 0  # along the line; None after glyphs of unknown width

    def move(self, operands: bytes, operator: bytes, state: State) -> None:
        self._advance = 0
        if operator in (b"BT", b"Tm"):
            self._line = numbers(operands) or IDENTITY
            return
        x, y = numbers(operands) or (0, -state.leading)
        if operator == b"TD":
            state.leading = -y
        move = 1, 0, 0, 1, x, y
        self._line = move if self._line is IDENTITY else times(move, self._line)

    def show(self, operands: bytes, operator: bytes, state: State) -> tuple[Extent, float]:
        """The bounds of the text, and its size in points."""
        if operator == b'"':
            word_gap, letter_gap, operands = operands.split(maxsplit=2)
            state.word_gap = float(word_gap)
            state.letter_gap = float(letter_gap)
        if operator in (b"'", b'"'):
            self.move(b"", b"T*", state)
        font = state.font
        if font is None:
            raise ValueError("text is shown before a font is chosen")
        matrix = times(self._line, state.matrix)
        em = state.font_size
        size = abs(em) * stretches(matrix)[1] / PT
        span = font.span(operands, em, state.letter_gap, state.word_gap)
        if span is None or self._advance is None:
            self._advance = None
            return EVERYWHERE, size
        least, greatest, last = span
        stretch = state.stretch / 100
        left = self._advance + (least - _OVERHANG * abs(em)) * stretch
        right = self._advance + (greatest + _OVERHANG * abs(em)) * stretch
        self._advance += last * stretch
        return mapped(matrix, left, state.rise + font.foot * em, right, state.rise + font.head * em), size
