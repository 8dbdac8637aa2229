"""Words on the board and the screen, which serve all of a spec's languages at once."""

from collections.abc import Sequence
from typing import NamedTuple

from xlgen.draw.piece import Medium
from xlgen.draw.shapes import BLACK, PT, Block, Box, Ink, Shape, stack
from xlgen.draw.style import Style
from xlgen.draw.theme import SMALLEST_TEXT
from xlgen.draw.typesetter import CAP, CENTRE, LEFT
from xlgen.games.masters.artwork.discs import peg_sign
from xlgen.games.masters.layout import TABLE_KEYS
from xlgen.games.masters.spec import Masters
from xlgen.games.masters.words import marks_in_use
from xlgen.games.resources import Resources
from xlgen.model.inks import LEAST_COLOURED_TEXT
from xlgen.model.problems import Problem

_MOST_LANGUAGES = 4
_LEADING = 1.12
_NO_WRAP = 0.99  # of the width, so that rounding breaks no line
_ONE_LINE = 0.45  # a title shrinks so far before it takes a second line
_LINE_FILL = 0.74  # of a line of the key; the rest keeps its entries apart


class Lettering(NamedTuple):
    shapes: list[Shape]
    boxes: list[Box]  # what no seam between tiles should cross


def letters(size: float, ink: Ink, medium: Medium) -> Style:
    """Of `size` mm. They may shrink as far as the shop allows, and black ones further than the rest."""
    least = max(medium.least_text, SMALLEST_TEXT if ink == BLACK else LEAST_COLOURED_TEXT)
    return Style(max(size / PT, least), ink=ink, leading=1.02, least=least)


def title(resources: Resources, room: Box, look: Style, *, align: float = CENTRE) -> Lettering | None:
    """In the middle of the room's height; None if it does not fit."""
    if min(room.width, room.height) <= 0:
        return None
    typesetter = resources.theme.type
    look = look._replace(bold=True)
    shrink = _NO_WRAP * room.width / max(room.width, typesetter.width(resources.title, look))
    if shrink >= _ONE_LINE:
        look = look.sized(shrink * look.size)
    block = typesetter.attempt(resources.title, room.width, room.height, look, align)
    if block is None:
        return None
    width = min(room.width, typesetter.width(resources.title, look))
    taken = Box(room.x + align * (room.width - width), room.centre[1] - block.height / 2, width, block.height)
    return Lettering([block.at(room.x, taken.y)], [taken])


def underline(number: int, look: Style) -> Box | None:
    """For a 6 or a 9 about the origin, because each is the other from across the table."""
    if number not in (6, 9):
        return None
    em = look.size * PT
    return Box(-0.22 * em, (CAP / 2 + 0.12) * em, 0.44 * em, 0.08 * em)


def no_room_for_title(piece: str) -> Problem:
    message = f"the {piece} has no room for the title, and is printed without it; shorten it, or enlarge the table"
    return Problem(message, ("title", *TABLE_KEYS), severity="warning")


def in_each_language(
    resources: Resources, keys: Sequence[str], width: float, height: float, look: Style, *, align: float = LEFT
) -> list[Block] | None:
    """Each text as a line for each language, all in one size: the largest, up to the look's, at which they fit.

    The last languages are left out where the letters would be too small. None if even the first does not fit.
    """
    typesetter = resources.theme.type
    languages = list(resources.texts.values())[:_MOST_LANGUAGES]
    for count in range(len(languages), 0, -1):
        texts = [[text(key) for text in languages[:count]] for key in keys]
        widest = max(typesetter.width(line, look._replace(bold=True)) for lines in texts for line in lines)
        size = min(look.size, height / (count * _LEADING * PT))
        if widest:
            size = min(size, _NO_WRAP * look.size * width / widest)
        if size >= look.least:
            return [_lines(resources, lines, width, look._replace(size=size), align) for lines in texts]
    return None


def _lines(resources: Resources, lines: Sequence[str], width: float, look: Style, align: float) -> Block:
    """The first is bold."""
    blocks = [
        resources.theme.type.paragraph(line, width, look._replace(bold=index == 0), align)
        for index, line in enumerate(lines)
    ]
    return stack(blocks, (_LEADING - 1) * look.size * PT)


def peg_key(spec: Masters, resources: Resources, room: Box, look: Style) -> list[Shape]:
    """Each peg beside what it means, from the left of the room; nothing if that is too small."""
    marks = marks_in_use(spec)
    line = room.height / len(marks)
    radius = min(0.33 * line, 0.09 * room.width)
    indent = 3.1 * radius
    if radius <= 0:
        return []
    keys = [f"masters-key-{mark}" for mark in marks]
    blocks = in_each_language(resources, keys, room.width - indent, _LINE_FILL * line, look)
    if blocks is None:
        return []
    shapes: list[Shape] = []
    for index, (mark, block) in enumerate(zip(marks, blocks, strict=True)):
        y = room.y + (index + 0.5) * line
        shapes += peg_sign(resources.theme, mark, room.x + radius, y, radius, look.ink)
        shapes.append(block.at(room.x + indent, y - block.height / 2))
    return shapes
