"""Draws the two sides of a card. Their colours are fixed, so a brand never changes a card."""

from typing import NamedTuple

from xlgen.draw.art import Art, Face
from xlgen.draw.piece import Medium
from xlgen.draw.shapes import BLACK, PAPER, PT, Box, Circle, Ink, Rect, Shape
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
EDGE: Ink = (0, 0, 0, 45)  # the outline of a picture of a card
CHIP = 2.1  # the least radius of a disc that holds a letter of 8 pt
MARGIN = 0.11  # around a number side, as a share of the card's width
_LINES = 0.72  # the share of the height inside the margin that the inks' lines take
_TALLEST_ROW = 0.28  # as a share of the width inside the margin
_NUMERALS = 0.88  # their type size, as a share of a row
_SWATCH = 1.25  # its greatest diameter, in rows
_SERIAL = Style(7, ink=(0, 0, 0, 70), least=7)
_TRACK: Ink = (0, 0, 0, 34)  # the empty part of a bar; on a paler grey, yellow would not show
_LEGIBLE = 20  # the least size in points that can be read across a table
_LEAST_AREA = (24, 30)


class NumberGrid(NamedTuple):
    """The layout of a number side: a swatch, and below it a line for each ink."""

    spec: Shades
    area: Box
    row: float  # the height of one ink's line
    points: float  # the size of the values

    @classmethod
    def within(cls, spec: Shades, area: Box, *, least_row: float) -> "NumberGrid":
        row = max(least_row, min(area.height * _LINES / len(spec.deck.inks), area.width * _TALLEST_ROW))
        return cls(spec, area, row, points=round(_NUMERALS * row / PT))

    @property
    def top(self) -> float:
        """Return the top of the first line."""
        return self.area.bottom - (len(self.spec.deck.inks) - 0.15) * self.row

    def line_of(self, ink: int) -> Box:
        return Box(self.area.x, self.top + self.spec.deck.inks.index(ink) * self.row, self.area.width, self.row)


def cards(design: Design, theme: Theme, medium: Medium) -> Art:
    """Draw the deck, once for each set."""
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
    """Draw the circle side and the number side of one card, without a set's mark."""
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
    """Return the area whose top corners hold the card's serial number and its set's mark."""
    width, height = spec.card_size(medium)
    return Box(0, 0, width, height).grown(-max(medium.safe + 0.3, 0.07 * min(width, height)))


def _grid(spec: Shades, medium: Medium) -> NumberGrid:
    width, height = spec.card_size(medium)
    area = Box(0, 0, width, height).grown(-max(medium.safe + 1.2, MARGIN * min(width, height)))
    least_width, least_height = _LEAST_AREA
    if area.width < least_width or area.height < least_height:
        cause = (
            f"a card of {width:g} × {height:g} mm leaves {area.width:.0f} × {area.height:.0f} mm inside its safe area, "
            f"and numbers of {_LEGIBLE} pt need {least_width} × {least_height} mm"
        )
        remedy = "use a larger card"
        raise Refusal(Problem(cause, remedy, ("card.width", "card.height", "print.shop")))
    grid = NumberGrid.within(spec, area, least_row=6.4)
    return grid._replace(points=max(_LEGIBLE, grid.points))


def number_side(theme: Theme, grid: NumberGrid, card: Card) -> list[Shape]:
    """Draw a swatch of the card's circle, which shows that the sides are paired correctly, and a line for each ink."""
    area = grid.area
    room = grid.top - area.y - 0.2 * grid.row
    shapes: list[Shape] = [Circle(area.centre[0], area.y + room / 2, min(room, _SWATCH * grid.row) / 2, card)]
    for ink in grid.spec.deck.inks:
        shapes += _ink_line(theme, grid, ink, card[ink])
    return shapes


def _ink_line(theme: Theme, grid: NumberGrid, ink: int, amount: int) -> list[Shape]:
    """Draw an ink's letter, its value and a bar."""
    line = grid.line_of(ink)
    y = line.centre[1]
    most = grid.spec.deck.values.max
    radius = max(CHIP, 0.3 * grid.row)
    style = Style(grid.points, bold=True, leading=1.0)
    digits = max(2, len(str(most)))
    right = line.x + 2 * radius + 0.2 * grid.row + theme.type.width("0" * digits, style)
    shapes = [*chip(theme, ink, line.x + radius, y, radius), theme.type.line(str(amount), right, y, style, RIGHT)]
    left = right + 0.25 * grid.row
    thickness = max(0.24 * grid.row, min(0.9, 0.45 * grid.row))
    track = Box(left, y - thickness / 2, line.right - left, thickness)
    if track.width > 1:
        shapes.append(Rect(track, _TRACK))
        if amount:
            shapes.append(Rect(track._replace(width=track.width * min(1, amount / most)), SOLIDS[ink]))
    return shapes


def chip(theme: Theme, ink: int, x: float, y: float, radius: float) -> tuple[Shape, Shape]:
    """Draw an ink's letter on a disc of that ink."""
    letter = Style(max(8, round(1.15 * radius / PT)), bold=True, ink=ON_SOLID[ink])
    return Circle(x, y, radius, SOLIDS[ink]), theme.type.line(LETTERS[ink], x, y, letter, CENTRE)
