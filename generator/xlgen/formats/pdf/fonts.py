"""Embeds the letters that a PDF uses as a font. reportlab's own fonts know characters, not glyphs."""

import hashlib
import struct
from collections.abc import Sequence
from functools import lru_cache
from string import ascii_uppercase
from typing import NamedTuple

import uharfbuzz as hb
from reportlab.pdfbase.pdfdoc import PDFDocument

from xlgen.draw.fonts import Typeface
from xlgen.draw.typesetter import CAP
from xlgen.formats.pdf.objects import Stream, refer, stream

_UNITS = 1000  # in an em, as PDF measures fonts
_ASCENT, _DESCENT = 750, -250  # for every face, so that readers see a line in several fonts as one
_SYMBOLIC = 4  # a flag: its glyphs go beyond the standard Latin set
_STEM = 80  # only a reader that had to replace the font would use this
_BOUNDS_IN_HEAD = 36  # bytes into that table
_TAG_LETTERS = 6
_REMEMBERED = 256  # subsets: more than a game has, so that --watch finds them all again
_PER_BLOCK = 100  # entries in a block of a CMap
# Not `cmap`: a PDF does not use it, but without it poppler draws some fonts wrongly.
_FOR_SHAPING = (b"GSUB", b"GPOS", b"GDEF", b"BASE", b"MATH", b"COLR", b"CPAL", b"CBDT", b"CBLC", b"sbix")

_FONT = """<< /Type /Font /Subtype /Type0 /BaseFont {name} /Encoding /Identity-H
/DescendantFonts [{descendant}] /ToUnicode {to_unicode} >>"""
_DESCENDANT = """<< /Type /Font /Subtype /CIDFontType2 /BaseFont {name} /FontDescriptor {descriptor}
/CIDSystemInfo << /Registry (Adobe) /Ordering (Identity) /Supplement 0 >>
/W [0 [{widths}]] /CIDToGIDMap {glyph_map} >>"""
_DESCRIPTOR = "<< /Type /FontDescriptor /FontName {name} {measures} /FontFile2 {program} >>"
_TO_UNICODE = """/CIDInit /ProcSet findresource begin 12 dict begin begincmap
/CIDSystemInfo << /Registry (Adobe) /Ordering (UCS) /Supplement 0 >> def
/CMapName /Adobe-Identity-UCS def /CMapType 2 def
1 begincodespacerange <0000> <FFFF> endcodespacerange
{}
endcmap CMapName currentdict /CMap defineresource pop end end"""

Letter = tuple[int, str]  # a glyph, and the text that it stands for


def measure(face: Typeface, units: float) -> float:
    """A length of the face, in PDF's thousandths of an em."""
    return round(units * _UNITS / face.em, 2)


class _FontParts(NamedTuple):
    name: str
    program: Stream
    widths: str
    glyph_map: Stream
    to_unicode: Stream


def embed_font(document: PDFDocument, face: Typeface, letters: tuple[Letter, ...]) -> str:
    """Adds a font whose codes are the places of these letters, and refers to it."""
    parts = _parts(face, letters)
    document.updateSignature(parts.name)
    document.updateSignature(parts.to_unicode.data)
    descriptor = _DESCRIPTOR.format(name=parts.name, measures=_measures(face), program=refer(document, parts.program))
    descendant = _DESCENDANT.format(
        name=parts.name,
        descriptor=refer(document, descriptor),
        widths=parts.widths,
        glyph_map=refer(document, parts.glyph_map),
    )
    font = _FONT.format(
        name=parts.name,
        descendant=refer(document, descendant),
        to_unicode=refer(document, parts.to_unicode),
    )
    return refer(document, font)


@lru_cache(maxsize=_REMEMBERED)
def _parts(face: Typeface, letters: tuple[Letter, ...]) -> _FontParts:
    glyphs = [glyph for glyph, _ in letters]
    program, places = _program(face, tuple(sorted(set(glyphs))))
    digest = hashlib.sha256(program).digest()
    tag = "".join(ascii_uppercase[byte % len(ascii_uppercase)] for byte in digest[:_TAG_LETTERS])
    return _FontParts(
        name=f"/{tag}+{face.name}",
        program=stream(program, f"/Length1 {len(program)}"),
        widths=" ".join([_width(face, glyph) for glyph in glyphs]),
        glyph_map=stream(struct.pack(f">{len(glyphs)}H", *[places[glyph] for glyph in glyphs])),
        to_unicode=stream(_to_unicode(letters).encode()),
    )


@lru_cache(maxsize=4096)
def _width(face: Typeface, glyph: int) -> str:
    return f"{measure(face, face.advance(glyph)):g}"


@lru_cache(maxsize=64)
def _measures(face: Typeface) -> str:
    head = face.face.reference_table("head").data
    bounds = " ".join(str(round(measure(face, edge))) for edge in struct.unpack_from(">4h", head, _BOUNDS_IN_HEAD))
    heights = f"/Ascent {_ASCENT} /Descent {_DESCENT} /CapHeight {round(CAP * _UNITS)}"
    return f"/Flags {_SYMBOLIC} /FontBBox [{bounds}] /ItalicAngle 0 {heights} /StemV {_STEM}"


def _to_unicode(letters: Sequence[Letter]) -> str:
    entries = [f"<{code:04x}> <{text.encode('utf-16-be').hex()}>" for code, (_, text) in enumerate(letters) if code]
    blocks = (entries[start : start + _PER_BLOCK] for start in range(0, len(entries), _PER_BLOCK))
    return _TO_UNICODE.format("\n".join(f"{len(block)} beginbfchar {' '.join(block)} endbfchar" for block in blocks))


@lru_cache(maxsize=_REMEMBERED)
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
