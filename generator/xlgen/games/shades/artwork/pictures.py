"""Small pictures of cards and mixes, for the box and the sheets."""

import math
from collections.abc import Sequence

import numpy as np

from xlgen.draw.shapes import HAIRLINE, PAPER, Block, Box, Circle, Rect, Shape, in_rows
from xlgen.draw.style import Style
from xlgen.draw.theme import Theme
from xlgen.games.shades.artwork.cards import CHIP, EDGE, MARGIN, NumberGrid, chip
from xlgen.games.shades.artwork.samples import Samples, samples
from xlgen.games.shades.deck import Design
from xlgen.games.shades.rules import Card
from xlgen.games.shades.spec import Shades

TALL = 1.4  # a card's height, in widths
_BETWEEN = 0.12  # the gap between two circles, as a share of their pitch
_HAND = 4  # the cards in the picture of a sorted hand

# The columns of circles on the box, as proportions of cyan, magenta and yellow: from orange through blue to lime.
_HUES = ((0, 4, 6), (0, 6, 4), (2, 6, 2), (5, 5, 0), (6, 2, 2), (6, 0, 4), (4, 0, 6))
_DARKEST = 0.45  # the share of black in the last row
_DULLEST = 0.8  # the share of grey in the last row, for a deck without black
_BLACK = 3  # its place in a card


def blank(width: float, height: float) -> Rect:
    """Draw a card with nothing on it."""
    return Rect(Box(0, 0, width, height), PAPER, EDGE, radius=0.06 * width)


def circle_picture(mix: Card, width: float) -> Block:
    card = blank(width, TALL * width)
    return Block((card, Circle(*card.box.centre, 0.4 * width, mix)), card.box.height)


def picture_grid(spec: Shades, width: float) -> NumberGrid:
    """Lay out the picture of a number side. A narrow one is taller than a card, so that its type can be printed."""
    least_row = 2 * CHIP + 0.5
    height = max(TALL * width, (len(spec.deck.inks) + 2.4) * least_row)
    return NumberGrid.within(spec, Box(0, 0, width, height).grown(-MARGIN * width), least_row=least_row)


def sorted_hand(design: Design, theme: Theme, width: float, style: Style) -> Block:
    """Draw a row of cards in which one ink runs from its lightest value to its darkest, with the values below."""
    ink = design.spec.deck.inks[1]
    mixes = samples(design).ramp(ink, _HAND)
    pitch = width / (_HAND - _BETWEEN)
    card = (1 - _BETWEEN) * pitch
    y = TALL * card + 1.2 + CHIP
    has_chips = card >= 10 and style.least <= 8  # a chip's letter is always 8 pt
    shapes: list[Shape] = []
    for place, mix in enumerate(mixes):
        x = (place + (_HAND - len(mixes)) / 2) * pitch
        value = str(mix[ink])
        shapes.append(circle_picture(mix, card).at(x, 0))
        indent = 2 * CHIP + 1 if has_chips else 0
        left = x + (card - indent - theme.type.width(value, style)) / 2
        if has_chips:
            shapes += chip(theme, ink, left + CHIP, y, CHIP)
        shapes.append(theme.type.line(value, left + indent, y, style))
    return Block(tuple(shapes), y + CHIP)


def mosaic(found: Samples, theme: Theme, side: float) -> Block:
    """Draw a square of circles, for a masthead."""
    across = min(4, math.isqrt(len(found.mixes)))
    shares = [place / (across - 1) for place in range(across)]
    hues = [(50 - 48 * x, 2 + 48 * x, 50 - 48 * y, 3 + 12 * x * y) for y in shares for x in shares]
    return _circles(found.most_like(hues), theme, across=across, width=side)


def darkening_field(design: Design, theme: Theme, width: float, height: float) -> Block:
    """Fill the area with circles, with a hue in each column and a darker shade in each row."""
    across = len(_HUES)
    down = int(height * (across - _BETWEEN) / width + _BETWEEN)
    shades = [_shade(design.spec, hue, row / max(1, down - 1)) for row in range(down) for hue in _HUES]
    return _circles(samples(design).nearest(shades), theme, across=across, width=width)


def _shade(spec: Shades, hue: Sequence[int], darkness: float) -> list[int]:
    """Return the amounts of the deck's inks for a hue at a darkness from 0 to 1."""
    in_deck = np.isin(range(4), spec.deck.inks)
    colour = np.array([*hue, 0]) * in_deck
    if in_deck[_BLACK]:
        grey, share = np.array([0, 0, 0, 1]), darkness * _DARKEST
    else:
        grey, share = in_deck / 3, darkness * _DULLEST
    amounts = spec.deck.parts * ((1 - share) * colour / colour.sum() + share * grey)
    return [round(amount) for amount in amounts.tolist()]


def _circles(mixes: Sequence[Card], theme: Theme, *, across: int, width: float) -> Block:
    """Draw the mixes in rows on the theme's ground."""
    pitch = width / (across - _BETWEEN)
    radius = (1 - _BETWEEN) * pitch / 2
    edge = None if theme.ground in (theme.dark, PAPER) else PAPER  # a mix could vanish on any other ground
    weight = max(HAIRLINE, 0.05 * pitch)
    circles = [Block((Circle(radius, radius, radius, mix, edge, weight),), 2 * radius) for mix in mixes]
    return in_rows(circles, across=across, pitch=pitch, gap=_BETWEEN * pitch)
