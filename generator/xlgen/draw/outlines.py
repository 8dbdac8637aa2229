"""Converts text to outlines, for formats and shops that take no fonts."""

from collections.abc import Iterator
from typing import NamedTuple

from xlgen.draw.fonts import Typeface
from xlgen.draw.script.shaping import shape
from xlgen.draw.shapes import PT, Curves, Text


class PlacedGlyph(NamedTuple):
    face: Typeface
    id: int
    x: float  # of its origin, in mm
    y: float
    scale: float  # mm for each unit of `face.outline(id)`, whose y points up


def placed_glyphs(text: Text, *, only_marks: bool = False) -> Iterator[PlacedGlyph]:
    """Yield the visible glyphs from left to right. Marks are the glyphs that carry no text of their own."""
    pen = text.x
    for run in shape(text.string, text.font, text.context).runs:
        face = run.face
        scale = text.size * PT / face.em
        for glyph in run.glyphs:
            if not (only_marks and glyph.text) and face.outline(glyph.id):
                yield PlacedGlyph(face, glyph.id, pen + glyph.x * scale, text.y - glyph.y * scale, scale)
            pen += glyph.advance * scale


def outlines(text: Text) -> Curves:
    """Return the text as one filled shape. The contours of a variable font may overlap."""
    steps = [
        (operator, tuple((glyph.x + x * glyph.scale, glyph.y - y * glyph.scale) for x, y in points))
        for glyph in placed_glyphs(text)
        for operator, points in glyph.face.outline(glyph.id)
    ]
    return Curves(tuple(steps), fill=text.ink)
