"""Words on the board and the screen, which serve all of a spec's languages at once."""

from collections.abc import Sequence

from xlgen.draw.shapes import PT, Block, Box, Group, Ink, Shape, stack
from xlgen.draw.style import Style
from xlgen.draw.typesetter import CENTRE, LEFT
from xlgen.games.interface import Resources
from xlgen.games.masters.artwork.discs import peg_sign
from xlgen.games.masters.spec import Masters
from xlgen.games.masters.words import marks_in_use
from xlgen.model.problems import Problem

_MOST_LANGUAGES = 4
_LEADING = 1.12
_LINE_FILL = 0.74  # of a line of the key; the rest keeps its entries apart


def title(resources: Resources, room: Box, ink: Ink, *, size: float, align: float = CENTRE) -> Group | None:
    """In the middle of the room's height, in letters of up to `size` mm; None if it does not fit."""
    theme = resources.theme
    if min(room.width, room.height) <= 0:
        return None
    look = theme.display.sized(size / PT).inked(ink)
    block = theme.type.attempt(resources.title, room.width, room.height, look, align)
    return block.at(room.x, room.centre[1] - block.height / 2) if block else None


def no_room_for_title(piece: str) -> Problem:
    message = f"the {piece} has no room for the title, and is printed without it; shorten it, or enlarge the table"
    return Problem(message, ("title", "table.width", "table.height"), severity="warning")


def in_each_language(
    resources: Resources, keys: Sequence[str], width: float, height: float, look: Style, *, align: float = LEFT
) -> list[Block] | None:
    """Each text as a line for each language, all in one size: the largest, up to the look's, at which they fit.

    The last languages are left out where the letters would be too small. None if even the first does not fit.
    """
    type = resources.theme.type
    languages = list(resources.texts.values())[:_MOST_LANGUAGES]
    for count in range(len(languages), 0, -1):
        texts = [[text(key) for text in languages[:count]] for key in keys]
        widest = max(type.width(line, look._replace(bold=True)) for lines in texts for line in lines)
        size = min(look.size, 0.99 * look.size * width / max(widest, 1e-6), height / (count * _LEADING * PT))
        if size >= look.least:
            looks = [look._replace(size=size, bold=index == 0) for index in range(count)]
            gap = (_LEADING - 1) * size * PT
            return [
                stack((type.paragraph(line, width, its, align) for line, its in zip(lines, looks, strict=True)), gap)
                for lines in texts
            ]
    return None


def peg_key(spec: Masters, resources: Resources, room: Box, look: Style) -> list[Shape]:
    """Each peg beside what it means, from the left of the room; nothing if that is too small."""
    marks = marks_in_use(spec)
    line = room.height / len(marks)
    radius = min(0.33 * line, 0.09 * room.width)
    indent = 2.8 * radius
    if radius <= 0:
        return []
    keys = [f"masters-key-{mark}" for mark in marks]
    blocks = in_each_language(resources, keys, room.width - indent, _LINE_FILL * line, look)
    if blocks is None:
        return []
    shapes: list[Shape] = []
    for index, (mark, block) in enumerate(zip(marks, blocks, strict=True)):
        y = room.y + (index + 0.5) * line
        shapes += peg_sign(resources.theme, mark, room.x + radius, y, radius)
        shapes.append(block.at(room.x + indent, y - block.height / 2))
    return shapes
