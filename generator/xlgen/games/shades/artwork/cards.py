"""The two sides of a card. Their colours are fixed, so that no brand reaches them."""

from itertools import accumulate, pairwise
from typing import NamedTuple

from xlgen.draw.art import Art, Face
from xlgen.draw.piece import Medium
from xlgen.draw.shapes import BLACK, PAPER, PT, Arc, Box, Circle, Ink, Rect, Shape
from xlgen.draw.style import Style
from xlgen.draw.theme import Theme
from xlgen.draw.typesetter import CENTRE, LEFT, RIGHT
from xlgen.games.shades.artwork.lettering import first_printable
from xlgen.games.shades.artwork.marks import set_mark
from xlgen.games.shades.deck import Design
from xlgen.games.shades.rules import LETTERS, Card
from xlgen.games.shades.spec import Shades
from xlgen.model.problems import Problem, Refusal

SOLIDS: tuple[Ink, ...] = ((100, 0, 0, 0), (0, 100, 0, 0), (0, 0, 100, 0), BLACK)
ON_SOLID = (BLACK, PAPER, BLACK, PAPER)
EDGE: Ink = (0, 0, 0, 45)  # yellow has no edge of its own on paper
CHIP = 2.1  # the least radius that holds a letter of 8 pt
LINES = 0.632  # the share of a number side's height that the inks' lines take
_SERIAL = Style(7, ink=(0, 0, 0, 70), least=7)
_TRACK: Ink = (0, 0, 0, 8)  # what a bar leaves empty
_LEGIBLE = 20  # points, across a table
_LEAST_AREA = (24, 30)
_LEAST_ROW = 6.4


class NumberGrid(NamedTuple):
    """Where the things on a number side stand."""

    spec: Shades
    area: Box
    row: float  # the height of one ink's line
    points: float | None  # of the values; None on a picture that is too small for type

    @property
    def top(self) -> float:
        """Of the first line."""
        return self.area.bottom - (len(self.spec.deck.inks) - 0.15) * self.row

    def line_of(self, ink: int) -> Box:
        return Box(self.area.x, self.top + self.spec.deck.inks.index(ink) * self.row, self.area.width, self.row)


def cards(design: Design, theme: Theme, medium: Medium) -> Art:
    """The deck, once for each set."""
    spec = design.spec
    deck = [card_faces(design, theme, medium, index) for index in range(len(design.deck))]
    if spec.print.sets == 1:
        return Art(*spec.card_size(medium), tuple(deck))
    corners = _corners(spec, medium)
    radius = min(2.2, 0.06 * corners.width)
    marks = [set_mark(index, corners.right - radius, corners.y + radius, radius) for index in range(spec.print.sets)]
    items = tuple((circle, Face((*numbers.shapes, *mark))) for mark in marks for circle, numbers in deck)
    return Art(*spec.card_size(medium), items)


def card_faces(design: Design, theme: Theme, medium: Medium, index: int) -> tuple[Face, Face]:
    """The circle side and the number side of one card of the deck, without a set's mark."""
    spec = design.spec
    card = design.deck[index]
    width, height = spec.card_size(medium)
    circle = Circle(width / 2, height / 2, spec.card.circle / 2, card)
    corners = _corners(spec, medium)
    serial_style = _SERIAL.sized(medium.least_text)
    number = first_printable(theme, f"#{index + 1}", f"{index + 1}")
    serial = theme.type.line(number, corners.x, corners.y + 0.6 * serial_style.size * PT, serial_style, LEFT)
    return Face((circle,)), Face((*number_side(theme, _grid(spec, medium), card), serial))


def _corners(spec: Shades, medium: Medium) -> Box:
    """The card's number and its set's mark stand in the top corners of this box."""
    width, height = spec.card_size(medium)
    return Box(0, 0, width, height).grown(-max(medium.safe + 0.3, 0.07 * min(width, height)))


def _grid(spec: Shades, medium: Medium) -> NumberGrid:
    width, height = spec.card_size(medium)
    area = Box(0, 0, width, height).grown(-max(medium.safe + 1.2, 0.11 * min(width, height)))
    least_width, least_height = _LEAST_AREA
    if area.width < least_width or area.height < least_height:
        message = (
            f"a card of {width:g} × {height:g} mm leaves {area.width:.0f} × {area.height:.0f} mm inside its safe area, "
            f"and four numbers of {_LEGIBLE} pt need {least_width} × {least_height} mm; use a larger card"
        )
        raise Refusal(Problem(message, ("card.width", "card.height", "print.shop")))
    row = max(_LEAST_ROW, min(area.height * LINES / len(spec.deck.inks), area.width * 0.28))
    return NumberGrid(spec, area, row, points=max(_LEGIBLE, round(0.88 * row / PT)))


def number_side(theme: Theme, grid: NumberGrid, card: Card) -> list[Shape]:
    """The circle in a ring of its inks, and below it a line for each ink: letter, value and bar."""
    area = grid.area
    radius = min(grid.top - area.y - 0.2 * grid.row, 2.6 * grid.row, area.width) / 2
    shapes = _ringed(card, area.centre[0], area.y + radius, radius)
    for ink in grid.spec.deck.inks:
        shapes += _ink_line(theme, grid, ink, card[ink])
    return shapes


def _ringed(card: Card, x: float, y: float, radius: float) -> list[Shape]:
    weight = 0.11 * radius
    turns = [360 * part / sum(card) - 90 for part in accumulate(card, initial=0)]
    arcs = [
        Arc(x, y, radius - weight / 2, start, end, solid, weight)
        for (start, end), solid in zip(pairwise(turns), SOLIDS, strict=True)
        if end > start
    ]
    edges = [Circle(x, y, edge, stroke=EDGE) for edge in (radius, radius - weight)] if weight > 0.6 else []
    return [Circle(x, y, 0.79 * radius, card), *arcs, *edges]


def _ink_line(theme: Theme, grid: NumberGrid, ink: int, amount: int) -> list[Shape]:
    line = grid.line_of(ink)
    y = line.centre[1]
    most = grid.spec.deck.values.max
    shapes: list[Shape]
    if grid.points is None:
        shapes = [Circle(line.x + 0.3 * grid.row, y, 0.3 * grid.row, SOLIDS[ink])]
        left = line.x + grid.row
    else:
        spot = max(CHIP, 0.3 * grid.row)
        style = Style(grid.points, leading=1.0)
        digits = max(2, len(str(most)))
        right = line.x + 2 * spot + 0.2 * grid.row + theme.type.width("0" * digits, style)
        shapes = [*chip(theme, ink, line.x + spot, y, spot), theme.type.line(str(amount), right, y, style, RIGHT)]
        left = right + 0.25 * grid.row
    thickness = max(0.2 * grid.row, min(0.9, 0.45 * grid.row))
    track = Box(left, y - thickness / 2, line.right - left, thickness)
    if track.width > 1:
        bar = track._replace(width=track.width * min(1, amount / most))
        shapes.append(Rect(track, _TRACK))
        if amount:
            shapes.append(Rect(bar, SOLIDS[ink], _edge_of(ink)))
    return shapes


def chip(theme: Theme, ink: int, x: float, y: float, radius: float) -> tuple[Shape, Shape]:
    """An ink's letter on its colour."""
    letter = Style(max(8, round(1.15 * radius / PT)), bold=True, ink=ON_SOLID[ink])
    return Circle(x, y, radius, SOLIDS[ink], _edge_of(ink)), theme.type.line(LETTERS[ink], x, y, letter, CENTRE)


def _edge_of(ink: int) -> Ink:
    return EDGE if LETTERS[ink] == "Y" else SOLIDS[ink]
