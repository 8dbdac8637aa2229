"""What preflight needs to know of a font: whether it is there, and how much room its text takes."""

import struct
from collections import defaultdict
from typing import Any

from pikepdf import Array, Name, String

from xlgen.formats.preflight.syntax import objects

_EM = 1000
_MOST_CIDS = 1 << 16


class FontFacts:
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
        self.foot = min(-0.3, *heights, 0)
        self.head = max(1, *heights, 0)
        self._is_wide = font.get("/Encoding") == Name("/Identity-H")
        self._widths: dict[int, float] | None = None
        if self._is_wide:
            self._widths = _cid_widths(face)
        elif "/Widths" in font and not is_type_3:
            listed = enumerate(map(float, font.Widths), int(font.get("/FirstChar", 0)))
            self._widths = defaultdict(lambda: float(descriptor.get("/MissingWidth", 0)), listed)

    def span(self, shown: bytes, size: float, letter_gap: float, word_gap: float) -> tuple[float, float, float] | None:
        """The least, the greatest and the last place of the pen while it shows this text; None if that is unknown."""
        if self._widths is None:
            return None
        pen = 0.0
        places = [pen]
        for part in objects(shown.strip().removeprefix(b"[").removesuffix(b"]")):
            if isinstance(part, String):
                string = bytes(part)
                codes = struct.unpack_from(f">{len(string) // 2}H", string) if self._is_wide else string
                pen += sum(map(self._widths.__getitem__, codes)) * size / _EM + letter_gap * len(codes)
                pen += 0 if self._is_wide else word_gap * string.count(b" ")
            else:
                pen -= float(part) * size / _EM
            places.append(pen)
        return min(places), max(places), pen


def _cid_widths(face: Any) -> dict[int, float]:
    """/W holds runs of two kinds: a first code and a list of widths, or a first code, a last and one width."""
    usual = float(face.get("/DW", _EM))
    widths: dict[int, float] = defaultdict(lambda: usual)
    entries = iter(face.get("/W", ()))
    for first in entries:
        second = next(entries, Array())
        if isinstance(second, Array):
            widths.update(enumerate(map(float, second.as_list()), int(first)))
        else:
            codes = range(max(0, int(first)), min(int(second) + 1, _MOST_CIDS))
            widths.update(dict.fromkeys(codes, float(next(entries, usual))))
    return widths
