"""Sets text in places where no font or wording may cause an error."""

import math
from dataclasses import replace

from xlgen.draw.shapes import Block
from xlgen.draw.style import Style
from xlgen.draw.theme import Theme
from xlgen.draw.typesetter import LEFT
from xlgen.model.problems import Refusal


def first_printable(theme: Theme, *strings: str) -> str:
    """Return the first string that the fonts can print, or an empty string if they can print none."""
    for string in strings:
        try:
            theme.type.width(string, theme.body)
            theme.type.width(string, theme.label)
        except Refusal:
            continue
        return string
    return ""


def wrapped(theme: Theme, string: str, width: float, style: Style, align: float = LEFT) -> Block:
    """Set a paragraph. If a word is too wide, shrink the type as far as the style allows, and then break the word."""
    block = theme.type.attempt(string, width, math.inf, style, align)
    return block or replace(theme.type, lenient=True).paragraph(string, width, style.sized(style.least), align)
