"""The two sides of a card."""

import math
from collections.abc import Sequence
from itertools import accumulate, pairwise

from xlgen.draw.art import Art, Face
from xlgen.draw.piece import Medium
from xlgen.draw.shapes import BLACK, HAIRLINE, PAPER, PT, Arc, Block, Box, Circle, Group, Ink, Rect, Shape
from xlgen.draw.theme import Theme
from xlgen.draw.typesetter import CENTRE, RIGHT
from xlgen.games.shades.deck import Design
from xlgen.games.shades.rules import LETTERS, Card
from xlgen.games.shades.spec import Shades
from xlgen.model.problems import Problem, Refusal

SOLIDS: tuple[Ink, ...] = ((100, 0, 0, 0), (0, 100, 0, 0), (0, 0, 100, 0), BLACK)
ON_SOLID = (BLACK, PAPER, BLACK, PAPER)
_LEGIBLE = 20  # points, across a table


def cards(design: Design, theme: Theme, medium: Medium) -> Art:
    spec = design.spec
    width, height = spec.card_size(medium)
    area = Box(0, 0, width, height).grown(-max(medium.safe + 1.2, 0.11 * min(width, height)))
    if area.width < 24 or area.height < 30:
        message = (
            f"a card of {width:g} × {height:g} mm leaves {area.width:.0f} × {area.height:.0f} mm inside its safe area, "
            f"and four numbers of {_LEGIBLE} pt need 24 × 30 mm; use a larger card"
        )
        raise Refusal(Problem(message, ("card.width", "card.height", "print.shop")))
    items = tuple(
        (Face((Circle(width / 2, height / 2, spec.card.circle / 2, card),)), _number_side(spec, card, area, theme))
        for card in design.deck
    )
    return Art(width, height, items)


def _number_side(spec: Shades, card: Card, area: Box, theme: Theme) -> Face:
    row = max(6.4, min(area.height * 0.158, area.width * 0.28))
    top = area.bottom - 4 * row + 0.15 * row
    radius = min(top - area.y - 0.2 * row, 2.6 * row) / 2
    value = theme.value.sized(max(_LEGIBLE, round(0.88 * row / PT)))._replace(bold=False)
    spot = max(2, 0.3 * row)
    right = area.x + 2 * spot + 0.2 * row + theme.type.width("0" * len(str(max(10, spec.deck.values.max))), value)
    left, thickness = right + 0.25 * row, 0.13 * row
    shapes = _recipe(card, area.centre[0], area.y + radius, radius)
    for ink, amount in enumerate(card):
        y = top + (ink + 0.5) * row
        shapes += [*chip(theme, ink, area.x + spot, y, spot), theme.type.line(str(amount), right, y, value, RIGHT)]
        track = Box(left, y - thickness / 2, max(0, area.right - left), thickness)
        shapes.append(Rect(track, theme.wash))
        if amount:
            shapes.append(Rect(track._replace(width=track.width * amount / spec.deck.values.max), SOLIDS[ink]))
    return Face(tuple(shapes))


def _recipe(card: Card, x: float, y: float, radius: float) -> list[Shape]:
    """The circle again, in a thin ring that shows each ink's share."""
    weight, turns = max(HAIRLINE, 0.06 * radius), [360 * part / sum(card) - 90 for part in accumulate(card, initial=0)]
    ring = [
        Arc(x, y, radius - weight / 2, *span, ink, weight) for span, ink in zip(pairwise(turns), SOLIDS, strict=True)
    ]
    return [Circle(x, y, 0.82 * radius, card), *(arc for arc in ring if arc.end > arc.start)]


def chip(theme: Theme, ink: int, x: float, y: float, radius: float) -> tuple[Shape, Shape]:
    """An ink's letter on its colour."""
    letter = theme.label.sized(round(1.15 * radius / PT)).inked(ON_SOLID[ink])
    return Circle(x, y, radius, SOLIDS[ink]), theme.type.line(LETTERS[ink], x, y, letter, CENTRE)


def dealt(cards: Sequence[Card], across: int, width: float, edge: Ink | None) -> Block:
    """Cards on the table, circles up."""
    pitch = (width + 1.5) / across
    card = Box(0, 0, pitch - 1.5, 1.4 * (pitch - 1.5))
    shapes = [
        Group(
            (Rect(card, PAPER, edge, 0.3, 1.2), Circle(*card.centre, 0.39 * card.width, mix)),
            index % across * pitch,
            index // across * (card.height + 1.5),
        )
        for index, mix in enumerate(cards)
    ]
    return Block(tuple(shapes), math.ceil(len(cards) / across) * (card.height + 1.5) - 1.5)


def mosaic(deck: Sequence[Card], side: float, most: int) -> Block:
    """A square of the deck's circles, from cool to warm and from yellow down to blue."""
    across = min(most, math.isqrt(len(deck)))
    by_warmth = sorted(deck, key=lambda card: (card[1] - card[0], card))
    chosen = [by_warmth[index * (len(deck) - 1) // max(1, across**2 - 1)] for index in range(across**2)]
    pitch = side / (across - 0.12)
    circles = [
        Circle((column + 0.44) * pitch, (row + 0.44) * pitch, 0.44 * pitch, card)
        for column in range(across)
        for row, card in enumerate(sorted(chosen[column * across :][:across], key=lambda card: (-card[2], card)))
    ]
    return Block(tuple(circles), side)
