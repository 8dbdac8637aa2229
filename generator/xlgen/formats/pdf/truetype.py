"""Redraws glyphs with PostScript outlines, or one weight of a variable font, as a plain TrueType font."""

import io
import struct
from collections.abc import Sequence
from functools import lru_cache
from typing import Any

from fontTools.fontBuilder import FontBuilder
from fontTools.pens.cu2quPen import Cu2QuPen
from fontTools.pens.transformPen import TransformPen
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib import TTLibError

from xlgen.draw.fonts import Typeface
from xlgen.model.problems import Problem, Refusal

_EM = 4096  # fine enough that rounding to whole units cannot be seen
_TOLERANCE = 1  # units by which a quadratic curve may miss the cubic one
_DATE = 3_786_912_000  # fixed, so that builds are reproducible; in seconds since 1904


def redraw(face: Typeface, glyphs: Sequence[int]) -> bytes:
    """Return a font with these glyphs in this order. The first must be glyph 0."""
    try:
        return _build_font(face, glyphs)
    except (ValueError, OverflowError, struct.error, TTLibError) as error:
        cause = f"the font {face.name} is damaged: its letters have impossible sizes"
        remedy = "name another font"
        raise Refusal(Problem(cause, remedy, ("font",))) from error


def _build_font(face: Typeface, glyphs: Sequence[int]) -> bytes:
    scale = _EM / face.em
    names = {f"g{glyph}" if glyph else ".notdef": glyph for glyph in glyphs}
    builder = FontBuilder(_EM, isTTF=True)
    builder.setupGlyphOrder(list(names))
    builder.setupCharacterMap({})
    builder.setupGlyf({name: _quadratic_glyph(face, glyph) for name, glyph in names.items()})
    drawn = builder.font["glyf"]
    metrics = {name: (round(face.advance(glyph) * scale), drawn[name].xMin) for name, glyph in names.items()}
    builder.setupHorizontalMetrics(metrics)
    ascent, descent, _ = face.shaper.get_font_extents("ltr")
    builder.setupHorizontalHeader(ascent=round(ascent * scale), descent=round(descent * scale))
    builder.setupNameTable({"psName": face.name}, mac=False)
    builder.setupPost(keepGlyphNames=False)
    builder.updateHead(created=_DATE, modified=_DATE)
    builder.font.recalcTimestamp = False
    file = io.BytesIO()
    builder.save(file)
    return file.getvalue()


@lru_cache(maxsize=4096)
def _quadratic_glyph(face: Typeface, glyph: int) -> Any:
    scale = _EM / face.em
    pen = TTGlyphPen(None)
    converter = Cu2QuPen(pen, _TOLERANCE, reverse_direction="glyf" not in face.tables)
    face.shaper.draw_glyph_with_pen(glyph, TransformPen(converter, (scale, 0, 0, scale, 0, 0)))
    return pen.glyph()
