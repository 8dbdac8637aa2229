"""The parts of a sheet of paper: its masthead, and the paragraphs and numbered steps of its sections."""

from collections.abc import Sequence
from typing import NamedTuple

from xlgen.draw.art import Art, Face
from xlgen.draw.logo import logo_size, place_logo
from xlgen.draw.shapes import PAPER, PT, Block, Box, Circle, Group, Rect, Shape, beside
from xlgen.draw.style import Style
from xlgen.draw.theme import GAP, MARGIN, Theme
from xlgen.draw.typesetter import CENTRE, LEFT, Typesetter

SIDE = 40.0  # the width of the left column, which holds the headings
PARAGRAPH = 1.4 * GAP  # between two blocks of a section
BADGE_RADIUS = 2.4
STEP_INDENT = 7.5  # from a step's number to its text

_LOGO_WIDTH = 52.0  # the widest logo in a masthead


class Section(NamedTuple):
    heading: str
    blocks: Sequence[Block]


class Column(NamedTuple):
    """A column of a given width and body style, which typesets the blocks of a section."""

    theme: Theme
    width: float
    body: Style

    def narrowed(self, by: float) -> "Column":
        return self._replace(width=self.width - by)

    def text(self, string: str) -> Block:
        return self.theme.type.paragraph(string, self.width, self.body)

    def steps(self, strings: Sequence[str], numbers: Sequence[int] = ()) -> list[Block]:
        """Typeset each text after its number. Without `numbers`, they count from 1."""
        inner = self.narrowed(STEP_INDENT)
        middle = 0.45 * self.body.size * PT
        blocks = []
        for number, string in zip(numbers or range(1, len(strings) + 1), strings, strict=True):
            mark = Block(badge(self.theme, number, BADGE_RADIUS, middle), 0)
            blocks.append(beside((0, mark), (STEP_INDENT, inner.text(string))))
        return blocks


def one_page(size: tuple[float, float], *shapes: Shape) -> Art:
    """Make a sheet from shapes whose origin is the corner of its margins."""
    face = Face((Group(shapes, MARGIN, MARGIN),))
    return Art(*size, items=((face,),))


def badge(theme: Theme, number: int, x: float, y: float) -> tuple[Shape, ...]:
    """Draw a number on a disc that is centred on (x, y)."""
    figure = theme.small._replace(bold=True, ink=PAPER)
    return Circle(x, y, BADGE_RADIUS, theme.dark), theme.type.line(str(number), x, y, figure, CENTRE)


def masthead(
    theme: Theme,
    width: float,
    kicker: str,
    title: str,
    emblem: Block | None = None,
    *,
    title_type: Typesetter | None = None,
    height: float = 27.0,
) -> Block:
    """Draw a band with the title at the left, and the brand's logo or else a square emblem at the right.

    `kicker` is the small line above the title. `title_type` sets the title, if the theme's own fonts should not.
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
    name = (title_type or theme.type).fitted(title, free, height / 2 - 0.5, theme.display.inked(theme.on_ground))
    shapes.append(theme.type.line(kicker, pad, pad + 1.2, theme.label.inked(theme.on_ground), LEFT, free))
    shapes.append(name.at(pad - 0.3, height - pad - name.height + 1.5))
    return Block(tuple(shapes), height)
