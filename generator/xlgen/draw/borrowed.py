"""Warns about the letters that a user's font lacks, and that the built-in font supplies."""

from collections.abc import Iterable

from xlgen.draw.art import Page
from xlgen.draw.fonts import source_sans
from xlgen.draw.script.shaping import shape
from xlgen.draw.shapes import Text
from xlgen.draw.walk import walk
from xlgen.model.problems import Problem


def borrowed_letters(pages: Iterable[Page]) -> list[Problem]:
    """Return a warning that lists those letters and digits. A borrowed dash or arrow is not worth a warning."""
    built_in = {font[0] for font in source_sans()}
    borrowed = set()
    shapes = {placed.shape for page in pages for placed in walk(page.shapes)}
    for text in (text for text in shapes if isinstance(text, Text) and text.font[0] not in built_in):
        for run in shape(text.string, text.font, text.context).runs:
            if run.face in built_in:
                borrowed |= {glyph.text for glyph in run.glyphs if glyph.text[:1].isalnum()}
    if not borrowed:
        return []
    cause = f"the font lacks {' '.join(sorted(borrowed))}, so the built-in font is used for those letters"
    remedy = "to use another, name it in `font.fallback`"
    return [Problem(cause, remedy, ("font",), severity="warning")]
