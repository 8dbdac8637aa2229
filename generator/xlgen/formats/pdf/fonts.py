"""Shows shaped text, and embeds the glyphs that it uses. reportlab's own text calls take characters, not glyphs."""

import hashlib
import struct
from functools import lru_cache
from itertools import groupby
from operator import attrgetter
from string import ascii_uppercase

import uharfbuzz as hb
from pikepdf import Dictionary, Name, Object, Pdf

from xlgen.draw.fonts import Glyph, Typeface
from xlgen.draw.script.shaping import shape
from xlgen.draw.shapes import Text
from xlgen.draw.typesetter import CAP

_EM = 1000  # PDF measures fonts in thousandths of an em
_ASCENT, _DESCENT = 750, -250  # the same for every face, so that readers see a line in several fonts as one line
_SYMBOLIC = 4  # the flag of a font with glyphs beyond the standard Latin set
_STEM_WIDTH = 80  # required, but used only by a reader that has to replace the font
_BOUNDS_IN_HEAD = 36  # the offset of the bounding box in the table `head`
_TAG_LETTERS = 6
_ENTRIES_PER_BLOCK = 100  # the most that a CMap allows
# `cmap` stays: a PDF does not use it, but poppler draws some fonts wrongly without it.
_UNUSED_TABLES = (b"GSUB", b"GPOS", b"GDEF", b"BASE", b"MATH", b"COLR", b"CPAL", b"CBDT", b"CBLC", b"sbix")

_TO_UNICODE = """/CIDInit /ProcSet findresource begin 12 dict begin begincmap
/CIDSystemInfo << /Registry (Adobe) /Ordering (UCS) /Supplement 0 >> def
/CMapName /Adobe-Identity-UCS def /CMapType 2 def
1 begincodespacerange <0000> <FFFF> endcodespacerange
{}
endcmap CMapName currentdict /CMap defineresource pop end end"""


class Fonts:
    """The fonts of one PDF."""

    def __init__(self) -> None:
        self._subsets: dict[Typeface, _Subset] = {}

    def show(self, text: Text, x: float, y: float) -> tuple[str, bool]:
        """Return the operators that show the text at (x, y), in points, and whether they leave out any marks."""
        operators = [f"BT {text.size:.5g} 0 0 {text.size:.5g} {x:z.3f} {y:z.3f} Tm"]
        has_marks = False
        for face, runs in groupby(shape(text.string, text.font, text.context).runs, key=attrgetter("face")):
            if face not in self._subsets:
                self._subsets[face] = _Subset(face, f"/Font{len(self._subsets)}")
            subset = self._subsets[face]
            codes = "".join([subset[glyph] for run in runs for glyph in run.glyphs])
            operators.append(f"{subset.name} 1 Tf [<{codes}>]TJ".replace("<>", " "))
            has_marks |= subset.has_marks
        return " ".join([*operators, "ET"]), has_marks

    def embed(self, pdf: Pdf) -> dict[str, Object]:
        """Embed the subsets, and return them by their names."""
        return {subset.name: subset.embed(pdf) for subset in self._subsets.values()}


class _Subset(dict[Glyph, str]):
    """Maps each glyph of one face to the operands that show it, from within an open hex string of a TJ operator.

    A glyph gets one code for each text that it stands for, so that the text can be extracted again.
    """

    def __init__(self, face: Typeface, name: str) -> None:
        self.face = face
        self.name = name
        self.has_marks = False
        self._codes = {(0, ""): 0}

    def __missing__(self, glyph: Glyph) -> str:
        if glyph.text:
            code = self._codes.setdefault((glyph.id, glyph.text), len(self._codes))
            back = self.face.advance(glyph.id) + glyph.x - glyph.advance
            operands = f"{self._move_left(-glyph.x)}{code:04x}{self._move_left(back)}"
            if glyph.y:
                operands = f">]TJ {glyph.y / self.face.em:.4f} Ts [<{operands}>]TJ 0 Ts [<"
        else:
            self.has_marks = True
            operands = self._move_left(-glyph.advance)
        self[glyph] = operands
        return operands

    def embed(self, pdf: Pdf) -> Object:
        glyphs = [glyph for glyph, _ in self._codes]
        program, new_ids = _font_program(self.face, tuple(sorted(set(glyphs))))
        digest = hashlib.sha256(program).digest()
        tag = "".join(ascii_uppercase[byte % len(ascii_uppercase)] for byte in digest[:_TAG_LETTERS])
        name = Name(f"/{tag}+{self.face.name}")
        bounds = struct.unpack_from(">4h", self.face.face.reference_table("head").data, _BOUNDS_IN_HEAD)
        descriptor = Dictionary(
            Type=Name.FontDescriptor,
            FontName=name,
            Flags=_SYMBOLIC,
            FontBBox=[round(self._scale(edge)) for edge in bounds],
            ItalicAngle=0,
            Ascent=_ASCENT,
            Descent=_DESCENT,
            CapHeight=round(CAP * _EM),
            StemV=_STEM_WIDTH,
            FontFile2=pdf.make_stream(program, Length1=len(program)),
        )
        descendant = Dictionary(
            Type=Name.Font,
            Subtype=Name.CIDFontType2,
            BaseFont=name,
            FontDescriptor=pdf.make_indirect(descriptor),
            CIDSystemInfo=Dictionary(Registry="Adobe", Ordering="Identity", Supplement=0),
            W=[0, [self._scale(self.face.advance(glyph)) for glyph in glyphs]],
            CIDToGIDMap=pdf.make_stream(b"".join(new_ids[glyph].to_bytes(2) for glyph in glyphs)),
        )
        font = Dictionary(
            Type=Name.Font,
            Subtype=Name.Type0,
            BaseFont=name,
            Encoding=Name("/Identity-H"),
            DescendantFonts=[pdf.make_indirect(descendant)],
            ToUnicode=pdf.make_stream(self._to_unicode().encode()),
        )
        return pdf.make_indirect(font)

    def _scale(self, font_units: float) -> float:
        return round(font_units * _EM / self.face.em, 2)

    def _move_left(self, font_units: float) -> str:
        return f">{self._scale(font_units):g}<" if font_units else ""

    def _to_unicode(self) -> str:
        texts = [text.encode("utf-16-be").hex() for _, text in self._codes]
        entries = [f"<{code:04x}> <{text}>" for code, text in enumerate(texts) if code]
        blocks = []
        for start in range(0, len(entries), _ENTRIES_PER_BLOCK):
            block = entries[start : start + _ENTRIES_PER_BLOCK]
            blocks.append(f"{len(block)} beginbfchar {' '.join(block)} endbfchar")
        return _TO_UNICODE.format("\n".join(blocks))


@lru_cache(maxsize=256)  # the files for the press and for home use the same glyphs
def _font_program(face: Typeface, glyphs: tuple[int, ...]) -> tuple[bytes, dict[int, int]]:
    """Return a TrueType font with just these glyphs, and the id that each glyph has in it."""
    if "glyf" in face.tables and "fvar" not in face.tables:
        wanted = hb.SubsetInput()
        wanted.glyph_set.update(glyphs)
        wanted.drop_table_tag_set.update([int.from_bytes(tag) for tag in _UNUSED_TABLES])
        try:
            plan = hb.SubsetPlan(face.face, wanted)
            return plan.execute().blob.data, dict(plan.old_to_new_glyph_mapping.items())
        except (RuntimeError, MemoryError):
            pass  # a table is damaged, but the font can still be redrawn from its outlines
    from xlgen.formats.pdf.truetype import redraw

    return redraw(face, glyphs), {glyph: new_id for new_id, glyph in enumerate(glyphs)}
