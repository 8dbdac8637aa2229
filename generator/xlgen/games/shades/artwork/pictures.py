"""Small pictures of cards, for the box and the sheets."""

import math
from collections.abc import Sequence

from xlgen.draw.shapes import PAPER, PT, Block, Box, Circle, Group, Ink, Rect, Shape
from xlgen.draw.style import Style
from xlgen.draw.theme import Theme
from xlgen.draw.typesetter import CENTRE, LEFT
from xlgen.games.shades.artwork import icons
from xlgen.games.shades.artwork.cards import CHIP, EDGE, NumberGrid, chip, number_side
from xlgen.games.shades.artwork.samples import Samples, samples
from xlgen.games.shades.deck import Design
from xlgen.games.shades.rules import INKS, Card
from xlgen.games.shades.spec import Shades
from xlgen.text import Texts

TALL = 1.4  # a card's height, in widths
TYPED_HEIGHT = 33.0  # a number side needs this much for type of 8 pt
_TYPED_ROW = 2 * CHIP + 0.5
_MAGENTA = 1
_LEAST_RISING = 10.0  # the width of a card with one value on it

# In widths of a card: the size of the fan, and for each card behind the first its centre and its turn in degrees.
_FAN = (2.12, 1.72)
_FANNED = ((0.74, 0.9, -24), (1.0, 0.8, -15), (1.3, 0.78, -7))


def blank(width: float, height: float, edge: Ink | None = EDGE, weight: float = 0.2) -> Rect:
    """A card with nothing on it."""
    return Rect(Box(0, 0, width, height), PAPER, edge, weight, radius=0.06 * width)


def circle_picture(mix: Card, width: float) -> Block:
    card = blank(width, TALL * width)
    return Block((card, Circle(*card.box.centre, 0.4 * width, mix)), card.box.height)


def picture_grid(spec: Shades, width: float, height: float) -> NumberGrid:
    """A number side at this size. Its type does not shrink with it, so a small one has none."""
    area = Box(0, 0, width, height).grown(-0.11 * width)
    row = area.height * 0.632 / len(spec.deck.inks)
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


def mosaic(found: Samples, side: float, edge: Ink) -> Block:
    """A square of circles, from cool to warm and from yellow down to blue."""
    across = min(4, math.isqrt(len(found.mixes)))
    places = [(column / (across - 1), row / (across - 1)) for row in range(across) for column in range(across)]
    hues = [(50 - 46 * x, 4 + 46 * x, 50 - 46 * y, 4 + 8 * y) for x, y in places]
    radius = 0.44 * side / (across - 0.12)
    span = side - 2 * radius
    circles = [
        Circle(radius + x * span, radius + y * span, radius, mix, edge, 0.3)
        for (x, y), mix in zip(places, found.most_like(hues), strict=True)
    ]
    return Block(tuple(circles), side)


def ink_key(theme: Theme, text: Texts, inks: Sequence[int], width: float, style: Style) -> Block:
    """Each ink's letter and name, on one line if there is room, and else in even columns."""
    names = [text(f"shades-{INKS[ink]}") for ink in inks]
    indent = 2 * CHIP + 1.2
    gap = 2.0
    widths = [indent + theme.type.width(name, style) for name in names]
    spare = (width - sum(widths)) / (len(inks) - 1)
    row = 2 * CHIP + 0.9
    if spare >= gap / 2:
        places = [(sum(widths[:index]) + index * min(spare, 4 * gap), 0.0) for index in range(len(inks))]
    else:
        across = 2 if max(widths) + gap <= width / 2 else 1
        places = [(index % across * width / across, index // across * row) for index in range(len(inks))]
    shapes: list[Shape] = []
    for ink, name, (x, y) in zip(inks, names, places, strict=True):
        shapes += chip(theme, ink, x + CHIP, y + CHIP, CHIP)
        shapes.append(theme.type.line(name, x + indent, y + CHIP, style, LEFT, width - x - indent + 0.01))
    return Block(tuple(shapes), places[-1][1] + 2 * CHIP)


def fan(design: Design, theme: Theme, room: Box) -> Group:
    """A hand of cards, as large as there is room for: three circles, and in front a number side."""
    *hidden, shown = showy(samples(design))
    width = min(room.width / _FAN[0], room.height / _FAN[1])
    height = TALL * width
    shapes: list[Shape] = []
    for mix, (x, y, turn) in zip(hidden, _FANNED, strict=True):
        card = circle_picture(mix, width).at(-width / 2, -height / 2)
        shapes.append(Group((card,), x * width, y * width, turn=turn))
    shapes.append(number_picture(design.spec, theme, shown, width).at((_FAN[0] - 1) * width, _FAN[1] * width - height))
    return Group(tuple(shapes), room.centre[0] - _FAN[0] * width / 2, room.centre[1] - _FAN[1] * width / 2)


def rising_row(design: Design, theme: Theme, width: float) -> Block | None:
    """A good round: cards with more and more of one ink, each with its value. None if it would be too small."""
    inks = design.spec.deck.inks
    ink = _MAGENTA if _MAGENTA in inks else inks[0]
    count = min(4, design.spec.hand)
    found = samples(design)
    hues = [(48, 6, 36, 10), (48, 19, 12, 21), (26, 33, 10, 20), (6, 48, 34, 10)]
    mixes = sorted(found.most_like(hues), key=lambda mix: mix[ink])[-count:]
    if len({mix[ink] for mix in mixes}) < count:
        mixes = found.ramp(ink, count)
    gap = 3.2
    card = min(13, (width + gap) / len(mixes) - gap)
    if card < _LEAST_RISING:
        return None
    pitch = (width - card) / max(1, len(mixes) - 1)
    height = card + 2 * CHIP + 1
    shapes: list[Shape] = []
    for place, mix in enumerate(mixes):
        x = place * pitch
        y = height - CHIP - 1.2
        style = Style(8 if mix[ink] > 99 else 10, bold=True)
        value = theme.type.line(str(mix[ink]), (card + 2 * CHIP + 0.6) / 2, y, style, CENTRE)
        circle = Circle(card / 2, card / 2, 0.4 * card, mix)
        shapes.append(Group((blank(card, height), circle, *chip(theme, ink, CHIP + 0.8, y, CHIP), value), x, 0))
        if place:
            shapes += icons.arrow(x - (pitch - card) / 2 - 1.1, height / 2 - 1.1, 2.2, theme.on_ground)
    return Block(tuple(shapes), height)
