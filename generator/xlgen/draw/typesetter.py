"""Sets text, ragged right. It wraps or shrinks to fit, and where it cannot, the error names the text."""

import re
from dataclasses import dataclass, replace
from typing import NoReturn

from xlgen.draw.fonts import Font
from xlgen.draw.shapes import PT, Block, Text
from xlgen.draw.style import Style
from xlgen.model.problems import Problem, Refusal
from xlgen.text import BOLD, Phrase

CAP = 0.66  # the height of capitals and digits, in ems
LEFT, CENTRE, RIGHT = 0.0, 0.5, 1.0
_WIDOW = 12  # characters; a shorter last line gets company from the line above
_SOFT = "\xad"
_SYLLABLES = re.compile(f"[^ {_SOFT}-]*[{_SOFT}-]* *")

Run = tuple[str, bool]  # text, and whether it is bold


@dataclass(frozen=True)
class Typesetter:
    regular: Font
    bold: Font
    lenient: bool = False  # for reports, which quote names that no one chose for print: never refuse

    def width(self, string: str, style: Style) -> float:
        return self._ems(_plain(string), style.bold, string) * style.size * PT

    def line(self, string: str, x: float, y: float, style: Style, align: float = LEFT, room: float = 0) -> Text:
        """One line with the middle of its capitals at height y, shrunk to `room` if that is given."""
        width = self.width(string, style)
        size = min(style.size, style.size * room / width) if room and width else style.size
        if size < style.least and size < style.size and not self.lenient:
            _refuse(string, f"needs {width * style.least / style.size:.0f} mm and has {room:.0f} mm", style.least)
        left = x - align * width * size / style.size
        return self._text(left, y + CAP * size * PT / 2, _plain(string), style.bold, style._replace(size=size))

    def paragraph(self, string: str, width: float, style: Style, align: float = LEFT) -> Block:
        block = self._wrapped(string, width, style, align)
        return block or _refuse(string, f"has a word that is wider than {width:.0f} mm", style.size)

    def fitted(self, string: str, width: float, height: float, style: Style, align: float = LEFT) -> Block:
        """A paragraph in the largest size, up to the style's, at which it fits the box."""
        block = self.attempt(string, width, height, style, align)
        return block or _refuse(string, f"does not fit {width:.0f} × {height:.0f} mm", style.least)

    def attempt(self, string: str, width: float, height: float, style: Style, align: float = LEFT) -> Block | None:
        while True:
            block = self._wrapped(string, width, style, align)
            if block and block.height <= height:
                return block
            if style.size <= style.least:
                return None
            style = style.sized(round(style.size * 0.95, 1))

    def _wrapped(self, string: str, width: float, style: Style, align: float) -> Block | None:
        em = style.size * PT
        lines = self._lines(string, width / em, style.bold)
        if lines is None:
            return None
        if len(lines) > 1 and sum(len(text) for text, _ in lines[-1]) < _WIDOW:
            narrower = self._lines(string, 0.9 * width / em, style.bold)
            lines = narrower if narrower and len(narrower) == len(lines) else lines
        shapes = []
        for number, runs in enumerate(lines):
            widths = [self._ems(text, bold, string) * em for text, bold in runs]
            x, y = align * (width - sum(widths)), (0.78 + number * style.leading) * em
            for (text, bold), advance in zip(runs, widths, strict=True):
                shapes.append(self._text(x, y, text, bold, style))
                x += advance
        return Block(tuple(shapes), (1 + (len(lines) - 1) * style.leading) * em)

    def _lines(self, string: str, room: float, bold: bool) -> list[list[Run]] | None:
        """Fill lines of `room` ems greedily; None if a syllable is too wide for any line."""
        lines: list[list[Run]] = [[]]
        used, strong = 0.0, False
        for piece in (part for syllable in _SYLLABLES.findall(string) for part in self._chopped(syllable, room)):
            runs, advance = [], 0.0
            for index, text in enumerate(piece.split(BOLD)):
                strong ^= index > 0
                if text:
                    runs.append((text, bold or strong))
                    advance += self._ems(text.replace(_SOFT, ""), bold or strong, string)
            if used + advance > room or piece.endswith(_SOFT):
                needed = sum(self._ems(text, heavy, string) for text, heavy in _closed(runs))
                if needed > room:
                    return None
                if used + needed > room:
                    lines.append([])
                    used = 0
            lines[-1] += runs
            used += advance
        return [_closed(line) for line in lines]

    def _chopped(self, piece: str, room: float) -> list[str]:
        return list(piece) if self.lenient and self._ems(_plain(piece), True, piece) > room else [piece]

    def _ems(self, text: str, bold: bool, source: str) -> float:
        font = self.bold if bold else self.regular
        try:
            return font.width(text)
        except KeyError as error:
            if self.lenient:
                return font.width(_printable(text, font))
            glyph = f"the font has no glyph for {error.args[0]} (U+{ord(error.args[0]):04X}) in `{_short(source)}`"
            raise Refusal(_blame(source, f"{glyph}; set `font` to one that has it, or change the text")) from error

    def _text(self, x: float, y: float, text: str, bold: bool, style: Style) -> Text:
        font = self.bold if bold else self.regular
        return Text(x, y, _printable(text, font) if self.lenient else text, font, style.size, style.ink)


def _closed(runs: list[Run]) -> list[Run]:
    """The runs as they stand at the end of a line: joined, with no last space, and a last soft hyphen shown."""
    joined: list[Run] = []
    for text, bold in runs:
        joined.append((joined.pop()[0] + text, bold) if joined and joined[-1][1] == bold else (text, bold))
    if joined:
        text, bold = joined[-1]
        joined[-1] = (text[:-1] + "-" if text.endswith(_SOFT) else text.rstrip(" "), bold)
    return [(text.replace(_SOFT, ""), bold) for text, bold in joined if text]


def _plain(string: str) -> str:
    return string.replace(BOLD, "").replace(_SOFT, "")


def _printable(text: str, font: Font) -> str:
    return "".join(character if character in font else "?" for character in text)


def _short(string: str) -> str:
    return _plain(string) if len(string) <= 60 else f"{_plain(string)[:57]}..."


def _blame(string: str, message: str) -> Problem:
    return replace(string.blame, message=message) if isinstance(string, Phrase) else Problem(message, ("font",))


def _refuse(string: str, cause: str, size: float) -> NoReturn:
    advice = "shorten it, give long words a soft hyphen, or enlarge the piece"
    raise Refusal(_blame(string, f"`{_short(string)}` {cause}, even at {size:g} pt; {advice}"))
