"""The parts of a sheet of paper: its masthead, and the texts, steps and tables of its sections."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from xlgen.draw.art import Art, Face
from xlgen.draw.logo import logo_size, place_logo
from xlgen.draw.shapes import BLACK, PAPER, PT, Block, Box, Circle, Group, Rect, Shape, beside, stack
from xlgen.draw.style import Style
from xlgen.draw.theme import GAP, MARGIN, Theme
from xlgen.draw.typesetter import CENTRE, LEFT, Typesetter

SIDE = 40.0  # the column of headings
LOW_MASTHEAD = 27.0  # its height on a sheet that needs the room
PARAGRAPH = 1.4 * GAP  # between two blocks of a section
BADGE_RADIUS = 2.4

_LOGO_WIDTH = 52.0  # the most, in a masthead
_TABLE_NAMES = 46.0  # the width of the names in a table
_TABLE_LINE = 7.0
_LEAST_CELL = 6.5
_WIDEST_CELL = 24
_MOST_CELLS = 10  # side by side
_STEP = 7.5  # the indent of a numbered step


class Section(NamedTuple):
    heading: str
    blocks: Sequence[Block]


class Column(NamedTuple):
    """Sets the things that stand in a section."""

    theme: Theme
    width: float
    body: Style

    def narrowed(self, by: float) -> "Column":
        return self._replace(width=self.width - by)

    def text(self, string: str) -> Block:
        return self.theme.type.paragraph(string, self.width, self.body)

    def steps(self, strings: Sequence[str], numbers: Sequence[int] = ()) -> list[Block]:
        """Each text after its number. Without `numbers` they count from 1."""
        inner = self.narrowed(_STEP)
        middle = 0.45 * self.body.size * PT
        blocks = []
        for number, string in zip(numbers or range(1, len(strings) + 1), strings, strict=True):
            mark = Block(badge(self.theme, number, BADGE_RADIUS, middle), 0)
            blocks.append(beside((0, mark), (_STEP, inner.text(string))))
        return blocks

    def table(self, head: tuple[str, str], columns: Sequence[tuple[object, object]]) -> Block:
        """Two lines of short values, each led by its name."""
        room = self.width - _TABLE_NAMES
        strips = math.ceil(len(columns) / min(_MOST_CELLS, room // _LEAST_CELL))
        across = math.ceil(len(columns) / strips)
        cell = min(_WIDEST_CELL, room / across)
        parts = [self._strip(head, columns[start : start + across], cell) for start in range(0, len(columns), across)]
        whole = stack(parts, GAP)
        return Block((whole.at(0, GAP / 2),), whole.height + GAP)

    def _strip(self, head: tuple[str, str], columns: Sequence[tuple[object, object]], cell: float) -> Block:
        line = _TABLE_LINE
        names = _TABLE_NAMES
        width = names + cell * len(columns)
        shapes: list[Shape] = [Rect(Box(0, 0, width, line), self.theme.dark)]
        shapes.append(Rect(Box(0, line, width, line), self.theme.pale))
        for index, ink in enumerate((PAPER, BLACK)):
            y = (index + 0.5) * line
            label = self.theme.label.inked(ink)
            shapes.append(self.theme.type.line(head[index], 2.5, y, label._replace(bold=False), LEFT, names - 3))
            for place, column in enumerate(columns):
                x = names + (place + 0.5) * cell
                shapes.append(self.theme.type.line(str(column[index]), x, y, label, CENTRE, room=cell))
        return Block(tuple(shapes), 2 * line)


def one_page(size: tuple[float, float], *shapes: Shape) -> Art:
    """A sheet from shapes that are measured from its margins."""
    face = Face((Group(shapes, MARGIN, MARGIN),))
    return Art(*size, items=((face,),))


def badge(theme: Theme, number: int, x: float, y: float) -> tuple[Shape, ...]:
    """A number on a disc, centred on the point."""
    figure = theme.small._replace(bold=True, ink=PAPER)
    return Circle(x, y, BADGE_RADIUS, theme.dark), theme.type.line(str(number), x, y, figure, CENTRE)


def masthead(
    theme: Theme,
    width: float,
    kicker: str,
    title: str,
    emblem: Block | None = None,
    *,
    face: Typesetter | None = None,
    height: float = 36.0,
) -> Block:
    """A band with the title, and at its right the logo, or else a square emblem.

    `face` is the type of the title, if that differs.
    """
    pad = height / 6
    shapes: list[Shape] = [Rect(Box(0, 0, width, height), theme.banner)]
    taken = 0.0
    if theme.logo:
        room = Box(width - pad - _LOGO_WIDTH, 0.8 * pad, _LOGO_WIDTH, height - 1.6 * pad)
        shapes += place_logo(theme.logo, room, across=1)
        taken = logo_size(theme.logo, room.width, room.height)[0] + pad
    elif emblem:
        inset = 0.14 * height
        side = height - 2 * inset
        shapes.append(Group(emblem.shapes, width - inset - side, inset, scale=side / emblem.height))
        taken = side + pad
    free = width - 2 * pad - taken
    name = (face or theme.type).fitted(title, free, height / 2 - 0.5, theme.display.inked(theme.on_ground))
    shapes.append(theme.type.line(kicker, pad, pad + 1.2, theme.label.inked(theme.on_ground), LEFT, free))
    shapes.append(name.at(pad - 0.3, height - pad - name.height + 1.5))
    return Block(tuple(shapes), height)
