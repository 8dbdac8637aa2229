"""Reads whether a font is embedded, and how much room its text takes."""

import struct
from collections import defaultdict
from collections.abc import Iterable
from typing import Any

from pikepdf import Array, Name, String

_EM = 1000
_MAX_CIDS = 1 << 16


class FontMetrics:
    def __init__(self, font: Any) -> None:
        face = font.get("/DescendantFonts", [font])[0]
        descriptor = face.get("/FontDescriptor", {})
        programs = [descriptor[key] for key in ("/FontFile", "/FontFile2", "/FontFile3") if key in descriptor]
        for program in programs:
            program.read_bytes()  # raises if it is damaged
        is_type_3 = font.get("/Subtype") == Name.Type3
        self.name = str(font.get("/BaseFont", "/?"))[1:]
        self.is_embedded = is_type_3 or bool(programs)
        self.glyphs: list[Any] = [glyph for _, glyph in font.CharProcs.items()] if is_type_3 else []
        self.resources = font.get("/Resources")

        heights = [float(edge) / _EM for edge in descriptor.get("/FontBBox", ())][1::2]
        self.descent = min([-0.3, *heights])
        self.ascent = max([1, *heights])
        self._has_two_byte_codes = font.get("/Encoding") == Name("/Identity-H")
        self._widths: dict[int, float] | None = None
        if self._has_two_byte_codes:
            self._widths = _cid_widths(face)
        elif "/Widths" in font and not is_type_3:
            listed = enumerate(map(float, font.Widths), int(font.get("/FirstChar", 0)))
            self._widths = defaultdict(lambda: float(descriptor.get("/MissingWidth", 0)), listed)

    def span(
        self, shown: Iterable[Any], size: float, letter_gap: float, word_gap: float
    ) -> tuple[float, float, float] | None:
        """Return the leftmost, rightmost and final pen position for the strings and kerns of a TJ operator.

        Return None if the widths of the glyphs are unknown.
        """
        if self._widths is None:
            return None
        pen = 0.0
        positions = [pen]
        for part in shown:
            if isinstance(part, String):
                string = bytes(part)
                codes = struct.unpack_from(f">{len(string) // 2}H", string) if self._has_two_byte_codes else string
                pen += sum(self._widths[code] for code in codes) * size / _EM + letter_gap * len(codes)
                pen += 0 if self._has_two_byte_codes else word_gap * string.count(b" ")
            else:
                pen -= float(part) * size / _EM
            positions.append(pen)
        return min(positions), max(positions), pen


def _cid_widths(face: Any) -> dict[int, float]:
    """Read /W, whose entries are a first code and a list of widths, or a first code, a last code and one width."""
    default = float(face.get("/DW", _EM))
    widths: dict[int, float] = defaultdict(lambda: default)
    entries = iter(face.get("/W", ()))
    for first in entries:
        second = next(entries, Array())
        if isinstance(second, Array):
            widths.update(enumerate(map(float, second.as_list()), int(first)))
        else:
            codes = range(max(0, int(first)), min(int(second) + 1, _MAX_CIDS))
            widths.update(dict.fromkeys(codes, float(next(entries, default))))
    return widths
