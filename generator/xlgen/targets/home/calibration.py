"""Sheets to test the home printer: its scale, the shift of its backs, the way to turn the paper, and the card."""

from collections.abc import Sequence
from dataclasses import dataclass

from xlgen.draw.art import Page
from xlgen.draw.shapes import BLACK, Box, Circle, Group, Line, Rect, Shape, rule, square, stack
from xlgen.draw.sheet import LOW_MASTHEAD, Column, masthead
from xlgen.draw.theme import GAP, MARGIN, Theme
from xlgen.draw.typesetter import CENTRE, LEFT, RIGHT
from xlgen.model.pieces import CALIBRATION
from xlgen.model.wording import counted
from xlgen.targets.document import Document, Label, sheets_for
from xlgen.targets.home.impose import ONE_SIDE, in_printing_order, two_sides
from xlgen.targets.interface import Artwork
from xlgen.text import BOLD

_RULER = 150
_RULER_DOWN = 70
_RANGE = 10  # mm, each way
_ARM = 32.0
_RING = 6.0
_SCALES = 18.0  # from the middle of the target
_PATCH = Box(0, 0, 63, 26)
_MEASURE = (
    f"Measure the rulers: they must be {_RULER} mm and {_RULER_DOWN} mm long. If not, turn off every kind of fit to "
    "page, and print again."
)
_SHOW_THROUGH = (
    "Press a blank piece of your card on the numbers in the box, in the light that you play in. If you can read them, "
    "so can the players: use heavier card, or sleeves with a dark back."
)
_OFFSET = (
    "Hold this side towards you, against a lamp. The cross on the front shows through.",
    "Read x where its upright line crosses the x scale, and y where its level line crosses the y scale.",
    "Enter both in your spec, with their signs, and build again. This sheet itself is never moved, so the numbers "
    "replace any that you entered before.",
    "For example: " + BOLD + "print: {offset: {x: -1.5 mm, y: 0.5 mm}}",
)
_BY_HAND = (
    "Print pages 1 and 2 at 100% or actual size. Put both sheets back in the tray as one stack, note how they lie, "
    "and print pages 3 and 4. Sheet B says how to judge the result."
)
_ORDER = (
    f"{BOLD}Are two pages printed on one side?{BOLD} Put the stack in with its other side up, and try again.",
    f"{BOLD}Do the arrows of a sheet point to opposite edges?{BOLD} Put the stack in with its other end first, and try "
    "again.",
    f"{BOLD}Is back A behind this front?{BOLD} Print the backs in reverse order, which is a setting in the print "
    "dialog, and try again.",
    "When back B is behind front B and both arrows point to the same edge, write down what you did. Do just that for "
    "every file with two sides: its first half has the fronts, and its second half the backs.",
)


def calibration(artwork: Artwork) -> Document:
    settings = artwork.settings
    duplex = settings.print.duplex
    sheets = _TestSheets(settings.theme, settings.home_paper, settings.print.margin)
    if duplex == "fold":
        pages = [sheets.scale("The scale", "Print this sheet at 100% or actual size.")]
    elif duplex == "manual":
        pages = [
            sheets.scale("Front A: the scale", _BY_HAND, sheets.arrow("A")),
            sheets.offset("Back A: the offset", sheets.arrow("A")),
            sheets.page("Front B: the order", _ORDER, [sheets.arrow("B")]),
            sheets.page("Back B", ["This page belongs behind front B."], [sheets.arrow("B")]),
        ]
    else:
        printing = f"Print both sides of this sheet, flipping on the {duplex} edge, at 100% or actual size."
        pages = [sheets.scale("Front: the scale", printing), sheets.offset("Back: the offset")]
    label = Label(
        CALIBRATION,
        size=settings.print.paper_name,
        sides=ONE_SIDE if duplex == "fold" else two_sides(len(pages), duplex),
        quantity=counted(sheets_for(len(pages)), "sheet"),
        stock="thin paper",
        finish="print it first",
    )
    return Document(f"{CALIBRATION}.pdf", label, tuple(in_printing_order(pages, duplex)), in_ink=settings.home_in_ink)


@dataclass(frozen=True)
class _TestSheets:
    theme: Theme
    paper: Box
    margin: float

    @property
    def area(self) -> Box:
        return self.paper.grown(-max(MARGIN, self.margin + 1))

    def page(self, kicker: str, steps: Sequence[str], shapes: Sequence[Shape]) -> Page:
        area = self.area
        band = masthead(self.theme, area.width, kicker, "Test your printer", height=LOW_MASTHEAD)
        text = stack(Column(self.theme, area.width, self.theme.body.sized(11)).steps(steps), GAP)
        head = stack([band, text], 2 * GAP)
        return Page(self.paper.width, self.paper.height, (head.at(area.x, area.y), *shapes))

    def scale(self, kicker: str, printing: str, *more: Shape) -> Page:
        area = self.area
        lines = rule(-_ARM, 0, 2 * _ARM, BLACK, weight=0.3), Line(((0, -_ARM), (0, _ARM)), BLACK, weight=0.3)
        cross = Group((*lines, Circle(0, 0, _RING, stroke=BLACK, weight=0.3)), *self.paper.centre)
        foot = area.bottom - 12
        across = Group(_ruler(self.theme, _RULER), area.centre[0] - _RULER / 2, foot)
        down = Group(_ruler(self.theme, _RULER_DOWN), area.x, foot - 4, turn=-90)
        patch = Group(_patch(self.theme), area.centre[0] - _PATCH.width / 2, foot - 10 - _PATCH.height)
        return self.page(kicker, [printing, _MEASURE, _SHOW_THROUGH], [cross, across, down, patch, *more])

    def offset(self, kicker: str, *more: Shape) -> Page:
        return self.page(kicker, _OFFSET, [Group(_target(self.theme), *self.paper.centre), *more])

    def arrow(self, sheet: str) -> Group:
        """Draw an arrow that points to the top edge, above the letter of its sheet."""
        outline = ((0, 0), (10, 12), (4, 12), (4, 24), (-4, 24), (-4, 12), (-10, 12))
        letter = self.theme.type.line(sheet, 0, 33, self.theme.display.inked(BLACK), CENTRE)
        return Group((Line(outline, fill=BLACK), letter), self.area.right - 12, self.paper.centre[1] + 10)


def _patch(theme: Theme) -> tuple[Shape, ...]:
    """Draw numbers as large and as black as those on a card."""
    return Rect(_PATCH, stroke=BLACK), theme.type.line("38  7  51  4", *_PATCH.centre, theme.value.inked(BLACK), CENTRE)


def _ruler(theme: Theme, length: int) -> tuple[Shape, ...]:
    shapes: list[Shape] = [rule(0, 0, length, BLACK)]
    for mm in range(length + 1):
        if mm % 10 == 0:
            tick = 5.0
            shapes.append(theme.type.line(str(mm), mm, 7.5, theme.small.inked(BLACK), CENTRE))
        elif mm % 5 == 0:
            tick = 3.5
        else:
            tick = 2.0
        shapes.append(Line(((mm, 0), (mm, tick)), BLACK))
    return tuple(shapes)


def _target(theme: Theme) -> tuple[Shape, ...]:
    """Draw the scales on which the front's cross shows how far the backs must move."""
    look = theme.small.inked(BLACK)
    shapes: list[Shape] = [Rect(square(0, 0, _RANGE), stroke=theme.rule), Circle(0, 0, _RING, stroke=BLACK)]
    for halves in range(-2 * _RANGE, 2 * _RANGE + 1):
        mm = halves / 2
        tick = _scale_tick(mm)
        end = _SCALES + tick
        shapes += [Line(((mm, _SCALES), (mm, end)), BLACK), rule(_SCALES, -mm, tick, BLACK)]
        if mm % 5 == 0:
            number = f"{mm:+g}" if mm else "0"
            shapes.append(theme.type.line(number, mm, end + 2.5, look, CENTRE))
            shapes.append(theme.type.line(number, end + 1, -mm, look, LEFT))
    shapes.append(theme.type.line("x", -_RANGE - 3, _SCALES + 3, theme.heading, RIGHT))
    shapes.append(theme.type.line("y", _SCALES + 3, -_RANGE - 5, theme.heading, CENTRE))
    return tuple(shapes)


def _scale_tick(mm: float) -> float:
    """Return a tick's length. The fives are longer than the tens, so that their numbers do not touch."""
    if mm % 10 == 0:
        return 7
    if mm % 5 == 0:
        return 10
    return 4 if mm % 1 == 0 else 2
