"""Cards as proof.pdf shows them."""

from collections.abc import Sequence
from itertools import combinations

import numpy as np

from xlgen.colour.profile import Profile
from xlgen.draw.shapes import BLACK, PAPER, Block, Box, Circle, Line, Rect, Shape
from xlgen.draw.theme import Theme
from xlgen.draw.typesetter import CENTRE, LEFT, RIGHT
from xlgen.games.shades.hands import smallest_steps
from xlgen.games.shades.rules import Card, as_card, spelled
from xlgen.games.shades.spec import INKS

_NAMES = 16.0  # the width of the inks' names
_STEPS = 22.0  # and of their smallest steps
_WIDEST_CARD = 26.0
_LARGEST_RADIUS = 9.5
_ROW = 4.4

_MAP_HEIGHT = 52.0
_MAP_MARGIN = 8.0
_PAIR = 26.0  # the width beside the map, for the closest pair
_LARGEST_DOT = 3.0


def laid_hand(
    cards: Sequence[Sequence[int]], *, inks: Sequence[int], played: int | None, theme: Theme, width: float
) -> Block:
    """The circles in a row, above their values. In each ink, the values that lie closest are bold."""
    pitch = min(_WIDEST_CARD, (width - _NAMES - _STEPS) / len(cards))
    radius = min(_LARGEST_RADIUS, 0.45 * pitch)
    xs = [_NAMES + (index + 0.5) * pitch for index in range(len(cards))]
    shapes: list[Shape] = [Circle(x, radius, radius, as_card(card)) for x, card in zip(xs, cards, strict=True)]
    top = 2 * radius + 1.5
    shapes.append(theme.type.line("smallest step", width - 1.5, top - 2, theme.small, RIGHT))
    steps = smallest_steps(cards)
    plain = theme.body.sized(9)
    bold = theme.label.sized(9)
    for row, ink in enumerate(inks):
        band = Box(0, top + row * _ROW, width, _ROW)
        _, y = band.centre
        if ink == played:
            shapes.append(Rect(band, theme.pale))
        shapes.append(theme.type.line(INKS[ink], 1.5, y, plain, LEFT))
        values = [card[ink] for card in cards]
        closest = {value for pair in combinations(values, 2) if max(pair) - min(pair) == steps[ink] for value in pair}
        for x, value in zip(xs, values, strict=True):
            look = bold if value in closest else plain.inked(theme.grey)
            shapes.append(theme.type.line(str(value), x, y, look, CENTRE))
        shapes.append(theme.type.line(str(steps[ink]), width - 1.5, y, bold, RIGHT))
    return Block(tuple(shapes), top + len(inks) * _ROW)


def colour_map(
    deck: Sequence[Card], pair: Sequence[Sequence[int]], profile: Profile, theme: Theme, width: float
) -> Block:
    """Every card by its a and b, and beside that the closest pair."""
    plot = Box(0, 0, width - _PAIR, _MAP_HEIGHT)
    hues = profile.lab(deck)[:, 1:]
    low = hues.min(axis=0)
    high = hues.max(axis=0)
    from_middle = (hues - (low + high) / 2) / np.maximum(high - low, 1)
    spread = (plot.width - 2 * _MAP_MARGIN, -(plot.height - 2 * _MAP_MARGIN))  # yellow is up
    points = [(round(x, 3), round(y, 3)) for x, y in (from_middle * spread + plot.centre).tolist()]
    radius = min(_LARGEST_DOT, 21 / len(deck) ** 0.5)
    ends = [deck.index(as_card(card)) for card in pair]
    shapes: list[Shape] = [Rect(plot, theme.wash)]
    shapes += [Circle(*point, radius, card, PAPER) for point, card in zip(points, deck, strict=True)]
    shapes += [
        Line(tuple(points[end] for end in ends), BLACK, 0.3),
        theme.type.line("greener", 1.5, plot.bottom - 2.5, theme.small, LEFT),
        theme.type.line("redder", plot.right - 1.5, plot.bottom - 2.5, theme.small, RIGHT),
        theme.type.line("yellower", plot.width / 2, 2.5, theme.small, CENTRE),
        theme.type.line("bluer", plot.width / 2, plot.bottom - 2.5, theme.small, CENTRE),
    ]
    x = width - _LARGEST_RADIUS
    for index, end in enumerate(ends):
        y = _LARGEST_RADIUS + index * (_MAP_HEIGHT + 3) / 2
        shapes.append(Circle(*points[end], radius, deck[end], BLACK, 0.4))
        shapes.append(Circle(x, y, _LARGEST_RADIUS, deck[end]))
        shapes.append(theme.type.line(spelled(deck[end]), x, y + _LARGEST_RADIUS + 3, theme.small, CENTRE))
    return Block(tuple(shapes), plot.height)
