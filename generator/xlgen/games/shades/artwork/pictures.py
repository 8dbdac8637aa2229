"""Small pictures of cards, for the box and the sheets."""

import math
from collections.abc import Sequence

from xlgen.draw.shapes import HAIRLINE, PAPER, PT, Block, Box, Circle, Group, Rect, Shape, beside, in_rows
from xlgen.draw.style import Style
from xlgen.draw.theme import Theme
from xlgen.games.shades.artwork.cards import CHIP, EDGE, LINES, NumberGrid, chip, number_side
from xlgen.games.shades.artwork.lettering import wrapped
from xlgen.games.shades.artwork.samples import Samples, samples
from xlgen.games.shades.deck import Design
from xlgen.games.shades.rules import Card
from xlgen.games.shades.spec import Shades
from xlgen.games.shades.words import ink_name
from xlgen.text import Texts

TALL = 1.4  # a card's height, in widths
TYPED_HEIGHT = 33.0  # a number side needs this much for type of 8 pt
_TYPED_ROW = 2 * CHIP + 0.5
_BETWEEN = 0.12  # two circles, as a share of their pitch
_FIELD_ACROSS = 6  # circles on the box
_CARD_CELLS = (3, 4)  # the card among them takes the room of so many, across and down


def blank(width: float, height: float) -> Rect:
    """A card with nothing on it."""
    return Rect(Box(0, 0, width, height), PAPER, EDGE, radius=0.06 * width)


def circle_picture(mix: Card, width: float) -> Block:
    card = blank(width, TALL * width)
    return Block((card, Circle(*card.box.centre, 0.4 * width, mix)), card.box.height)


def picture_grid(spec: Shades, width: float, height: float) -> NumberGrid:
    """A number side at this size. Its type does not shrink with it, so a small one has none."""
    area = Box(0, 0, width, height).grown(-0.11 * width)
    row = area.height * LINES / len(spec.deck.inks)
    if height < TYPED_HEIGHT:
        return NumberGrid(spec, area, row, points=None)
    row = max(_TYPED_ROW, min(row, 0.28 * area.width))
    return NumberGrid(spec, area, row, points=round(0.88 * row / PT))


def number_picture(spec: Shades, theme: Theme, mix: Card, width: float) -> Block:
    height = TALL * width
    return Block((blank(width, height), *number_side(theme, picture_grid(spec, width, height), mix)), height)


def showy(found: Samples) -> list[Card]:
    """Four mixes of different hues: about yellow, green, blue and red."""
    hues = [(12, 30, 50, 4), (45, 6, 45, 4), (50, 30, 8, 10), (9, 46, 32, 13)]
    return found.most_like(hues)


def mosaic(found: Samples, theme: Theme, side: float) -> Block:
    """A square of circles, for a masthead."""
    across = min(4, math.isqrt(len(found.mixes)))
    places = [(column, row) for row in range(across) for column in range(across)]
    return Block(tuple(_circles(found, theme, places, side / (across - _BETWEEN))), side)


def cover_picture(design: Design, theme: Theme, room: Box, *, with_type: bool = True) -> Group:
    """A field of circles, and in its corner a card that is turned over. It fills the width, or else the height."""
    found = samples(design)
    card_across, card_down = _CARD_CELLS
    pitch = min(room.width / (_FIELD_ACROSS - _BETWEEN), room.height / (card_down - _BETWEEN))
    across = min(2 * _FIELD_ACROSS, int(room.width / pitch + _BETWEEN + 1e-6))
    down = min(2 * _FIELD_ACROSS, int(room.height / pitch + _BETWEEN + 1e-6))
    left = across - card_across
    top = down - card_down
    places = [(column, row) for row in range(down) for column in range(across) if column < left or row < top]
    width = (card_across - _BETWEEN) * pitch
    height = (card_down - _BETWEEN) * pitch
    grid = picture_grid(design.spec, width, height)
    numbers = number_side(theme, grid if with_type else grid._replace(points=None), showy(found)[-1])
    card = Group((blank(width, height), *numbers), left * pitch, top * pitch)
    shapes: list[Shape] = [*_circles(found, theme, places, pitch), card]
    return Group(tuple(shapes), room.x, room.bottom - (down - _BETWEEN) * pitch)


def _circles(found: Samples, theme: Theme, places: Sequence[tuple[int, int]], pitch: float) -> list[Circle]:
    """On the ground, by column and row: from cool to warm, and from yellow down to blue."""
    last_column = max(column for column, _ in places)
    last_row = max(row for _, row in places)
    shares = [(column / last_column, row / last_row) for column, row in places]
    hues = [(50 - 48 * x, 2 + 48 * x, 50 - 48 * y, 3 + 12 * x * y) for x, y in shares]
    radius = (1 - _BETWEEN) * pitch / 2
    edge = None if theme.ground == theme.dark else PAPER  # a lighter ground may be just like one of them
    return [
        Circle(radius + column * pitch, radius + row * pitch, radius, mix, edge, max(HAIRLINE, 0.05 * pitch))
        for (column, row), mix in zip(places, found.most_like(hues), strict=True)
    ]


def ink_key(theme: Theme, text: Texts, inks: Sequence[int], width: float, style: Style) -> Block:
    """Each ink's letter and name, on one line if there is room, and else in even columns."""
    names = [ink_name(text, ink) for ink in inks]
    indent = 2 * CHIP + 1.2
    gap = 2.0
    widths = [indent + theme.type.width(name, style) for name in names]

    def entry(ink: int, name: str) -> Block:
        words = wrapped(theme, name, width - indent, style)
        top = CHIP - 0.45 * style.size * PT
        return Block((*chip(theme, ink, CHIP, CHIP, CHIP), words.at(indent, top)), max(2 * CHIP, top + words.height))

    entries = [entry(ink, name) for ink, name in zip(inks, names, strict=True)]
    spare = (width - sum(widths)) / (len(inks) - 1)
    if spare >= gap:
        xs = [sum(widths[:index]) + index * min(spare, 4 * gap) for index in range(len(inks))]
        return beside(*zip(xs, entries, strict=True))
    across = 2 if max(widths) + gap <= width / 2 else 1
    return in_rows(entries, across=across, pitch=width / across, gap=0.9)
