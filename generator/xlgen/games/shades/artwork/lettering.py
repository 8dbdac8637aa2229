"""Type for the places that must make do with any font and any text."""

import math
from dataclasses import replace

from xlgen.draw.shapes import Block
from xlgen.draw.style import Style
from xlgen.draw.theme import Theme
from xlgen.draw.typesetter import LEFT
from xlgen.model.problems import Refusal


def first_printable(theme: Theme, *strings: str) -> str:
    """The first that the fonts have the glyphs for, or else nothing."""
    for string in strings:
        try:
            theme.type.width(string, theme.body)
            theme.type.width(string, theme.label)
        except Refusal:
            continue
        return string
    return ""


def wrapped(theme: Theme, string: str, width: float, style: Style, align: float = LEFT) -> Block:
    """A paragraph. If a word is too wide, the type shrinks as far as the style allows, and then the word is broken."""
    block = theme.type.attempt(string, width, math.inf, style, align)
    return block or replace(theme.type, lenient=True).paragraph(string, width, style.sized(style.least), align)
