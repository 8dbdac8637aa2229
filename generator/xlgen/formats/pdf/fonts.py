"""Shaped text as PDF operators, and the fonts that those need. reportlab's own fonts know characters, not glyphs."""

import hashlib
import struct
from collections.abc import Iterable
from functools import lru_cache
from itertools import groupby
from operator import attrgetter
from string import ascii_uppercase
from typing import Any

import uharfbuzz as hb
from reportlab.pdfbase.pdfdoc import PDFArray, PDFDictionary, PDFName, PDFStream

from xlgen.draw.fonts import Typeface
from xlgen.draw.outlines import PlacedGlyph, placed_glyphs
from xlgen.draw.script.glyphs import Glyph, Run
from xlgen.draw.script.shaping import shape
from xlgen.draw.shapes import PT, Text
from xlgen.draw.typesetter import CAP

_UNITS = 1000  # in an em, as PDF measures fonts
_ASCENT, _DESCENT = 750, -250  # for every face, so that readers see a line in several fonts as one
_SYMBOLIC = 4  # a flag: its glyphs go beyond the standard Latin set
_STEM = 80  # only a reader that had to replace the font would use this
_BOUNDS_IN_HEAD = 36  # bytes into that table
_TAG_LETTERS = 6
_PER_BLOCK = 100  # entries in a block of a CMap
_FOR_SHAPING = (b"GSUB", b"GPOS", b"GDEF", b"BASE", b"MATH", b"COLR", b"CPAL", b"CBDT", b"CBLC", b"sbix")

_TO_UNICODE = """/CIDInit /ProcSet findresource begin 12 dict begin begincmap
/CIDSystemInfo << /Registry (Adobe) /Ordering (UCS) /Supplement 0 >> def
/CMapName /Adobe-Identity-UCS def /CMapType 2 def
1 begincodespacerange <0000> <FFFF> endcodespacerange
{}
endcmap CMapName currentdict /CMap defineresource pop end end"""


class TextWriter:
    """The text of one PDF. Nothing in it depends on what was painted before."""

    def __init__(self) -> None:
        self._subsets: dict[Typeface, _Subset] = {}
        self._shown: dict[tuple[object, ...], tuple[str, str]] = {}

    def operators(self, text: Text, x: float, y: float) -> str:
        """Shows the text from a point of the page, given in points."""
        key = (text.string, text.font, text.size, text.context)
        if key not in self._shown:
            self._shown[key] = self._show(text)
        letters, marks = self._shown[key]
        shown = f"BT {x:.3f} {y:.3f} Td {letters} ET"
        return f"{shown} q 1 0 0 1 {x:.3f} {y:.3f} cm {marks} Q" if marks else shown

    def embed(self, document: Any) -> None:
        """Adds the fonts to one of reportlab's documents, as its own fonts add themselves."""
        for subset in self._subsets.values():
            document.idToObject["BasicFonts"].dict[subset.name] = document.Reference(subset.font(document))

    def _show(self, text: Text) -> tuple[str, str]:
        """The letters and the marks. Readers take a glyph with no text for the end of a word, so marks are shapes."""
        operators = []
        has_marks = False
        for face, runs in groupby(shape(text.string, text.font, text.context).runs, key=attrgetter("face")):
            if face not in self._subsets:
                self._subsets[face] = _Subset(face, f"F{len(self._subsets) + 1}+0")
            subset = self._subsets[face]
            operators.append(f"/{subset.name} {text.size:.5g} Tf [<{subset.show(runs, text.size)}>]TJ")
            has_marks = has_marks or subset.has_marks
        marks = _filled(placed_glyphs(text._replace(x=0, y=0), only_marks=True), 0, 0) if has_marks else ""
        return " ".join(operators).replace("<>", " "), marks


def as_outlines(text: Text, left: float, top: float) -> str:
    """Fills the text's glyphs, moved by so many mm, with no font."""
    return _filled(placed_glyphs(text), left, top)


def _filled(glyphs: Iterable[PlacedGlyph], left: float, top: float) -> str:
    operators = []
    for glyph in glyphs:
        scale = glyph.scale / PT
        matrix = f"{scale:.7f} 0 0 {scale:.7f} {(left + glyph.x) / PT:.3f} {-(top + glyph.y) / PT:.3f}"
        operators.append(f"q {matrix} cm {_outline(glyph.face, glyph.id)} f Q")
    return "\n".join(operators)


@lru_cache(maxsize=4096)
def _outline(face: Typeface, glyph: int) -> str:
    words = []
    for operator, points in face.outline(glyph):
        words += [f"{round(x, 1):g} {round(y, 1):g}" for x, y in points]
        words.append(operator)
    return " ".join(words)


class _Subset:
    """The glyphs of one face that a PDF uses. A glyph has a code for each text that it stands for."""

    def __init__(self, face: Typeface, name: str) -> None:
        self.face = face
        self.name = name
        self._codes = {(0, ""): 0}
        self.has_marks = False
        self._level: dict[Run | Glyph, str] = {}  # what stays on the baseline is the same in any size

    def show(self, runs: Iterable[Run], size: float) -> str:
        """What stands within an open string of a TJ operator."""
        return "".join([self._level.get(run) or self._run(run, size) for run in runs])

    def _run(self, run: Run, size: float) -> str:
        shown = "".join([self._level.get(glyph) or self._glyph(glyph, size) for glyph in run.glyphs])
        if "Ts" not in shown:
            self._level[run] = shown
        return shown

    def _glyph(self, glyph: Glyph, size: float) -> str:
        if not glyph.text:
            self.has_marks = True
            return self._move(-glyph.advance)
        code = self._codes.setdefault((glyph.id, glyph.text), len(self._codes))
        back = self.face.advance(glyph.id) + glyph.x - glyph.advance
        shown = f"{self._move(-glyph.x)}{code:04x}{self._move(back)}"
        if glyph.y:
            return f">]TJ {glyph.y * size / self.face.em:.3f} Ts [<{shown}>]TJ 0 Ts [<"
        self._level[glyph] = shown
        return shown

    def _move(self, leftwards: float) -> str:
        return f">{self._measure(leftwards):g}<" if leftwards else ""

    def _measure(self, units: float) -> float:
        return round(units * _UNITS / self.face.em, 2)

    def font(self, document: Any) -> PDFDictionary:
        glyphs = [glyph for glyph, _ in self._codes]
        program, places = _program(self.face, tuple(sorted(set(glyphs))))
        digest = hashlib.sha256(program).digest()
        tag = "".join(ascii_uppercase[byte % len(ascii_uppercase)] for byte in digest[:_TAG_LETTERS])
        name = PDFName(f"{tag}+{self.face.name}")
        widths = " ".join(f"{self._measure(self.face.advance(glyph)):g}" for glyph in glyphs)
        glyph_map = struct.pack(f">{len(glyphs)}H", *(places[glyph] for glyph in glyphs))
        descendant = _dictionary(
            Type="/Font",
            Subtype="/CIDFontType2",
            BaseFont=name,
            CIDSystemInfo="<< /Registry (Adobe) /Ordering (Identity) /Supplement 0 >>",
            FontDescriptor=document.Reference(self._descriptor(name, _stream(document, program, Length1=len(program)))),
            W=f"[0 [{widths}]]",
            CIDToGIDMap=_stream(document, glyph_map),
        )
        return _dictionary(
            Type="/Font",
            Subtype="/Type0",
            BaseFont=name,
            Encoding="/Identity-H",
            DescendantFonts=PDFArray([document.Reference(descendant)]),
            ToUnicode=_stream(document, self._to_unicode().encode()),
        )

    def _descriptor(self, name: str, program: Any) -> PDFDictionary:
        head = self.face.face.reference_table("head").data
        bounds = struct.unpack_from(">4h", head, _BOUNDS_IN_HEAD)
        return _dictionary(
            Type="/FontDescriptor",
            FontName=name,
            Flags=_SYMBOLIC,
            FontBBox=f"[{' '.join(str(round(self._measure(edge))) for edge in bounds)}]",
            ItalicAngle=0,
            Ascent=_ASCENT,
            Descent=_DESCENT,
            CapHeight=round(CAP * _UNITS),
            StemV=_STEM,
            FontFile2=program,
        )

    def _to_unicode(self) -> str:
        entries = [
            f"<{code:04x}> <{text.encode('utf-16-be').hex()}>" for (_, text), code in self._codes.items() if code
        ]
        blocks = (entries[start : start + _PER_BLOCK] for start in range(0, len(entries), _PER_BLOCK))
        return _TO_UNICODE.format(
            "\n".join(f"{len(block)} beginbfchar {' '.join(block)} endbfchar" for block in blocks)
        )


@lru_cache(maxsize=64)
def _program(face: Typeface, glyphs: tuple[int, ...]) -> tuple[bytes, dict[int, int]]:
    """A TrueType font with just those glyphs, and the place that each has in it."""
    if "glyf" in face.tables and "fvar" not in face.tables:
        wanted = hb.SubsetInput()
        wanted.glyph_set.update(glyphs)
        wanted.drop_table_tag_set.update([int.from_bytes(tag) for tag in _FOR_SHAPING])
        try:
            plan = hb.SubsetPlan(face.face, wanted)
            return plan.execute().blob.data, dict(plan.old_to_new_glyph_mapping.items())
        except (RuntimeError, MemoryError):
            pass  # some table is damaged; the outlines are all that we need
    from xlgen.formats.pdf.truetype import redrawn

    return redrawn(face, glyphs), {glyph: place for place, glyph in enumerate(glyphs)}


def _dictionary(**entries: object) -> PDFDictionary:
    """A string is taken as PDF syntax."""
    return PDFDictionary({key: value.encode() if isinstance(value, str) else value for key, value in entries.items()})


def _stream(document: Any, content: bytes, **entries: object) -> Any:
    return document.Reference(PDFStream(_dictionary(**entries), content, filters=[]))
