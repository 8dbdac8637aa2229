"""What preflight needs to know of a font: whether it is there, and how much room its text takes."""

import re
import struct
from binascii import unhexlify
from collections import defaultdict
from collections.abc import Mapping, Sequence
from itertools import accumulate
from string import whitespace
from typing import Any

from pikepdf import Array, Name, String

from xlgen.preflight.syntax import objects

_EM = 1000
_MOST_CIDS = 1 << 16
_NO_DIGITS = f"<>{whitespace}".encode()
_HEX_STRING_OR_NUMBER = re.compile(rb"<[^>]*+>|[^\s<\[\]]++")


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
        self._moves = _Moves(self._widths or {}, is_wide=self._is_wide)

    def span(self, shown: bytes, size: float, letter_gap: float, word_gap: float) -> tuple[float, float, float] | None:
        """The least, the greatest and the last place of the pen while it shows this text; None if that is unknown."""
        if self._widths is None:
            return None
        if not (letter_gap or word_gap or b"(" in shown):  # the usual case, which needs no parser
            moves = map(self._moves.__getitem__, _HEX_STRING_OR_NUMBER.findall(shown))
            reached = list(accumulate(moves, initial=0.0))
            ends = min(reached) * size / _EM, max(reached) * size / _EM
            return min(ends), max(ends), reached[-1] * size / _EM
        pen = 0.0
        places = [pen]
        for part in objects(shown.strip().removeprefix(b"[").removesuffix(b"]")):
            if isinstance(part, String):
                string = bytes(part)
                codes = _codes(string, is_wide=self._is_wide)
                pen += sum(map(self._widths.__getitem__, codes)) * size / _EM + letter_gap * len(codes)
                pen += 0 if self._is_wide else word_gap * string.count(b" ")
            else:
                pen -= float(part) * size / _EM
            places.append(pen)
        return min(places), max(places), pen


class _Moves(dict[bytes, float]):
    """How far each hex string or number of a TJ operator moves the pen, in thousandths of an em."""

    def __init__(self, widths: Mapping[int, float], *, is_wide: bool) -> None:
        self._widths = widths
        self._is_wide = is_wide

    def __missing__(self, written: bytes) -> float:
        if written.startswith(b"<"):
            digits = written.translate(None, _NO_DIGITS)
            string = unhexlify(digits + b"0" if len(digits) % 2 else digits)
            move = sum(map(self._widths.__getitem__, _codes(string, is_wide=self._is_wide)))
        else:
            move = -float(written)
        self[written] = move
        return move


def _codes(string: bytes, *, is_wide: bool) -> Sequence[int]:
    return struct.unpack_from(f">{len(string) // 2}H", string) if is_wide else string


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
