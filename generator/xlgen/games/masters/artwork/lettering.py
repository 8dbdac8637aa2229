"""Words on the board and the hood, which serve all of a spec's languages at once."""

from collections.abc import Sequence
from typing import NamedTuple

from xlgen.draw.piece import Medium
from xlgen.draw.shapes import BLACK, PT, Block, Box, Ink, Shape, stack
from xlgen.draw.style import Style
from xlgen.draw.theme import SMALLEST_TEXT
from xlgen.draw.typesetter import CENTRE, LEFT
from xlgen.games.resources import Resources
from xlgen.model.inks import LEAST_COLOURED_TEXT

_MOST_LANGUAGES = 4
_LEADING = 1.15
_NO_WRAP = 0.99  # the share of the width that is used, so that rounding breaks no line
_ONE_LINE = 0.45  # how far a name shrinks before it takes a second line


class Inscription(NamedTuple):
    """Words or a figure, with the box around them that no seam should cross."""

    shape: Shape
    box: Box


def style_in_mm(size: float, ink: Ink, medium: Medium, *, bold: bool = False) -> Style:
    """Return a style of `size` mm, which may shrink as far as the shop allows for that ink."""
    least = max(medium.least_text, SMALLEST_TEXT if ink == BLACK else LEAST_COLOURED_TEXT)
    return Style(max(size / PT, least), bold=bold, ink=ink, leading=1.02, least=least)


def inscribe(resources: Resources, name: str, room: Box, style: Style) -> Inscription | None:
    """Set a title or an imprint in the middle of the room, on one line if it can be. Return None if it does not fit."""
    if min(room.size) <= 0:
        return None
    typesetter = resources.theme.type
    shrink = _NO_WRAP * room.width / max(room.width, typesetter.width(name, style))
    if shrink >= _ONE_LINE:
        style = style.sized(shrink * style.size)
    block = typesetter.attempt(name, room.width, room.height, style, CENTRE)
    if block is None:
        return None
    x, y = room.centre
    width = min(room.width, typesetter.width(name, style))
    box = Box(x - width / 2, y - block.height / 2, width, block.height)
    return Inscription(block.at(room.x, box.y), box)


def in_each_language(
    resources: Resources, keys: Sequence[str], width: float, height: float, style: Style
) -> list[Block]:
    """Set each text as a line for each language, with the first in bold, in the largest size that suits them all.

    The last languages are left out if the letters would be too small. Return nothing if even the first does not fit.
    """
    typesetter = resources.theme.type
    languages = list(resources.texts.values())[:_MOST_LANGUAGES]

    def block(lines: Sequence[str], size: float) -> Block:
        styles = (style._replace(size=size, bold=index == 0) for index in range(len(lines)))
        blocks = [typesetter.paragraph(line, width, own, LEFT) for line, own in zip(lines, styles, strict=True)]
        return stack(blocks, (_LEADING - 1) * size * PT)

    for count in range(len(languages), 0, -1):
        texts = [[text(key) for text in languages[:count]] for key in keys]
        widest = max(typesetter.width(line, style._replace(bold=True)) for lines in texts for line in lines)
        size = min(style.size, height / (count * _LEADING * PT))
        if widest:
            size = min(size, _NO_WRAP * style.size * width / widest)
        if size >= style.least:
            return [block(lines, size) for lines in texts]
    return []


def narrowed(room: Box, width: float) -> Box:
    """Return the middle of the room, no wider than `width`."""
    spare = max(0, room.width - width)
    return room._replace(x=room.x + spare / 2, width=room.width - spare)
