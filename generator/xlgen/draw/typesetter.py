"""Sets ragged text. Text wraps or shrinks to fit, and where it cannot, the error names the text."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import NoReturn

from xlgen.draw.fonts import Font
from xlgen.draw.script.lines import SOFT_HYPHEN, ZERO_WIDTH_SPACE, Measured, Stretch, measured, needs_dictionary
from xlgen.draw.script.shaping import Context, height_and_depth, printable, shape
from xlgen.draw.shapes import PT, Block, Text
from xlgen.draw.style import Style
from xlgen.model.problems import Problem, Refusal
from xlgen.text import BOLD, Phrase
from xlgen.text.paragraphs import BULLET, Paragraph, on_one_line, paragraphs

CAP = 0.66  # the height of capitals and digits, in ems
LEFT, CENTRE, RIGHT = 0.0, 0.5, 1.0

_SHRINK = 0.95  # the ratio between two sizes that are tried
_QUOTED = 60  # the most characters of a text that an error quotes

# In ems.
_ASCENT = 0.78  # from the top of a block to its first baseline
_DESCENT = 1 - _ASCENT
_OVERHANG = 0.1  # how far tall letters, such as accented capitals, may stick out of their block
_BETWEEN_INK = 0.08  # the least gap between the ink of two lines
_BETWEEN_PARAGRAPHS = 0.45
_BETWEEN_ITEMS = 0.15
_AFTER_MARKER = 0.55

_MAY_BE_TALL = re.compile("[^\0-\u02ff\u2000-\u22ff]")  # the styles' leading is made for Latin letters


@dataclass(frozen=True)
class Typesetter:
    regular: Font
    bold: Font
    lenient: bool = False  # never refuse a text; for reports, which quote file names that were not chosen for print
    language: str = ""  # for plain strings such as titles, which carry no language of their own

    def width(self, string: str, style: Style) -> float:
        """Return the width of the string on one line, in mm."""
        return self._shape_line(string, style).shaped.width * style.size * PT

    def line(self, string: str, x: float, y: float, style: Style, align: float = LEFT, room: float = 0) -> Text:
        """Set one line with the middle of its capitals at height y. If `room` is given, shrink it to that width."""
        line = self._shape_line(string, style)
        width = line.shaped.width * style.size * PT
        size = style.size
        if room and width and room < width:
            size = style.size * room / width
        if size < min(style.least, style.size) and not self.lenient:
            _refuse(string, f"needs {width * style.least / style.size:.0f} mm and has {room:.0f} mm", style.least)
        left = x - align * width * size / style.size
        return Text(left, y + CAP * size * PT / 2, line.string, line.font, size, style.ink, line.context)

    def paragraph(self, string: str, width: float, style: Style, align: float = LEFT) -> Block:
        """Set running text, with its paragraphs and lists. For right-to-left text, LEFT aligns to the right."""
        block = self._wrap(string, width, style, align)
        return block or _refuse(string, f"has a word that is wider than {width:.0f} mm", style.size)

    def fitted(self, string: str, width: float, height: float, style: Style, align: float = LEFT) -> Block:
        """Set a paragraph in the largest size, up to the style's, at which it fits the width and the height."""
        block = self.attempt(string, width, height, style, align)
        return block or _refuse(string, f"does not fit {width:.0f} × {height:.0f} mm", style.least)

    def attempt(self, string: str, width: float, height: float, style: Style, align: float = LEFT) -> Block | None:
        """Set a paragraph as `fitted` does, but return None if it does not fit in the style's least size."""
        while True:
            block = self._wrap(string, width, style, align)
            if block and block.height <= height:
                return block
            if style.size <= style.least:
                return None
            style = style.sized(round(style.size * _SHRINK, 1))

    def _shape_line(self, string: str, style: Style) -> Stretch:
        font = self.bold if style.bold else self.regular
        text = printable(_plain(string), font) if self.lenient else _plain(string)
        context = Context(_language(string) or self.language)
        shaped = shape(text, font, context)
        self._check(shaped.fault, string)
        return Stretch(text, font, context, shaped)

    def _wrap(self, string: str, width: float, style: Style, align: float) -> Block | None:
        parts = paragraphs(string) if string else []
        em = style.size * PT
        shapes: list[Text] = []
        bottom = 0.0
        for index, part in enumerate(parts):
            top = 0.0
            if index:
                top = bottom + _space_between(parts[index - 1], part, style) * em
            body = self._measure(part.text, style, string)
            indent = self._indent(parts, style, string) if part.marker else 0
            lines = body.lines((width - indent) / em, split_words=self.lenient)
            if lines is None:
                return None
            ascent, leading, descent = _spacing(body, lines, style)
            side = LEFT if part.marker else align
            if body.right_to_left and side == LEFT:
                side = RIGHT
            if part.marker:
                marker = self._marker(part.marker, style, string, right_to_left=body.right_to_left)
                shapes += _place(marker, side * width, top + ascent * em, style, side)
            anchor = side * (width - indent) + (0 if body.right_to_left else indent)
            for number, line in enumerate(lines):
                shapes += _place(line, anchor, top + (ascent + number * leading) * em, style, side)
            bottom = top + (ascent + descent + (len(lines) - 1) * leading) * em
        return Block(tuple(shapes), bottom)

    def _measure(self, text: str, style: Style, source: str) -> Measured:
        fonts = (self.bold if style.bold else self.regular, self.bold)
        if self.lenient:
            text = BOLD.join(printable(part, fonts[index % 2]) for index, part in enumerate(text.split(BOLD)))
        language = _language(source)
        body = measured(text, fonts, language or self.language, is_sentence=bool(language))
        self._check(body.fault, source)
        return body

    def _marker(self, marker: str, style: Style, source: str, *, right_to_left: bool = False) -> Sequence[Stretch]:
        font = self.bold if style.bold else self.regular
        if marker == BULLET and not any(BULLET in face for face in font):
            marker = "-"
        parts = [(marker, False)]
        if right_to_left and marker[0].isdigit():
            parts = [(marker[-1], True), (marker[:-1], False)]
        stretches = []
        for text, is_turned in parts:
            context = Context(self.language, right_to_left=is_turned)
            stretches.append(Stretch(text, font, context, shape(text, font, context)))
            self._check(stretches[-1].shaped.fault, source)
        return stretches

    def _indent(self, parts: Sequence[Paragraph], style: Style, source: str) -> float:
        """Return the indent that all list items of a text share, in mm."""
        widest = max(self._marker(part.marker, style, source)[0].shaped.width for part in parts if part.marker)
        return (widest + _AFTER_MARKER) * style.size * PT

    def _check(self, fault: str, source: str) -> None:
        if fault and not self.lenient:
            advice = "change the text, or name a font that can set it, as `font` or in `font.fallback`"
            raise Refusal(_blame(source, f"{fault} in `{_shorten(source)}`", advice))


def _place(line: Sequence[Stretch], anchor: float, baseline: float, style: Style, align: float) -> list[Text]:
    em = style.size * PT
    x = anchor - align * em * sum(stretch.shaped.width for stretch in line) if align else anchor
    texts = []
    for stretch in line:
        texts.append(Text(x, baseline, stretch.string, stretch.font, style.size, style.ink, stretch.context))
        x += stretch.shaped.width * em
    return texts


def _spacing(body: Measured, lines: Sequence[Sequence[Stretch]], style: Style) -> tuple[float, float, float]:
    """Return the space above the first baseline, between two baselines and below the last, in ems.

    Tall scripts get more space, so that their lines do not touch.
    """
    if not _MAY_BE_TALL.search(body.text):
        return _ASCENT, style.leading, _DESCENT
    reaches = [[height_and_depth(stretch.shaped) for stretch in line] or [(0, 0)] for line in lines]
    heights = [max(height for height, _ in line) for line in reaches]
    depths = [max(depth for _, depth in line) for line in reaches]
    needed = [depths[upper] + _BETWEEN_INK + heights[lower] for upper, lower in pairwise(range(len(lines)))]
    ascent = max(_ASCENT, heights[0] - _OVERHANG)
    descent = max(_DESCENT, depths[-1] - _OVERHANG)
    return ascent, max([style.leading, *needed]), descent


def _space_between(upper: Paragraph, lower: Paragraph, style: Style) -> float:
    extra = _BETWEEN_ITEMS if upper.marker and lower.marker else _BETWEEN_PARAGRAPHS
    return style.leading - 1 + extra


def _language(string: str) -> str:
    return string.language if isinstance(string, Phrase) else ""


def _plain(string: str) -> str:
    return on_one_line(string).replace(BOLD, "").replace(SOFT_HYPHEN, "").replace(ZERO_WIDTH_SPACE, "")


def _shorten(string: str) -> str:
    plain = _plain(string)
    return plain if len(plain) <= _QUOTED else f"{plain[: _QUOTED - 3]}..."


def _blame(string: str, cause: str, remedy: str) -> Problem:
    return string.blame.saying(cause, remedy) if isinstance(string, Phrase) else Problem(cause, remedy, ("font",))


def _refuse(string: str, cause: str, size: float) -> NoReturn:
    remedy = "give long words a soft hyphen"
    if needs_dictionary(string):
        remedy = "put a zero-width space (U+200B) between its words"
    advice = f"shorten it, {remedy}, or enlarge the piece"
    raise Refusal(_blame(string, f"`{_shorten(string)}` {cause}, even at {size:g} pt", advice))
