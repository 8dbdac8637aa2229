"""Sheets to test the home printer: its scale, the shift of its backs, the way to turn the paper, and the card."""

from collections.abc import Sequence
from dataclasses import dataclass

from xlgen.draw.art import Page
from xlgen.draw.shapes import BLACK, Box, Circle, Group, Ink, Line, Rect, Shape, rule, square, stack
from xlgen.draw.sheet import Column, masthead
from xlgen.draw.theme import GAP, MARGIN, Theme
from xlgen.draw.typesetter import CENTRE, LEFT, RIGHT
from xlgen.model.pieces import CALIBRATION
from xlgen.targets.document import Document, Label
from xlgen.targets.home.impose import ONE_SIDE, home_document, in_printing_order, two_sides
from xlgen.targets.settings import PrintSettings
from xlgen.text import BOLD

_RULER = 150  # its length, where the paper has room
_RULER_DOWN = 70
_RANGE = 10  # of the scales, in mm each way
_ARM = 32.0  # of the cross
_RING = 6.0
_SCALES = 18.0  # their distance from the middle of the target
_PATCH = Box(0, 0, 63, 26)
_LEAST_TEXT_WIDTH = 170.0  # on narrower paper, the instructions are scaled down so that they clear the cross
_SAMPLE = (3, -2)  # the reading in the example
_SAMPLE_PANEL = Box(0, 0, 116, 46)
_SAMPLE_SCALE = 0.75
_SHOW_THROUGH = (
    "Lay a blank piece of your card on the numbers in the box, in the light that you play in. If you can read them, so "
    "can the players. Then try heavier card, or two layers with black paper between them, as the ticket says."
)
_OFFSET = (
    "Hold this side towards you, against a lamp, so that the cross on the front shows through.",
    "Read where the cross meets the x scale and the y scale, as in the example below.",
    "If either is 1 mm or more from the offset in your spec, which is 0 unless you have set it, enter both numbers "
    "there with their signs, and build again.",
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


def calibration(settings: PrintSettings, *, has_deck: bool) -> Document:
    duplex = settings.print.duplex
    sheets = _TestSheets(settings.theme, settings.home_paper, settings.print.margin, has_deck)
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
        title=CALIBRATION,
        size=settings.print.paper_name,
        sides=ONE_SIDE if duplex == "fold" else two_sides(len(pages), duplex),
        stock="thin paper",
    )
    return home_document(CALIBRATION, label, in_printing_order(pages, duplex), settings, times=1)


@dataclass(frozen=True)
class _TestSheets:
    theme: Theme
    paper: Box
    margin: float
    has_deck: bool  # only cards have something to hide, and need the test for show-through

    @property
    def area(self) -> Box:
        return self.paper.grown(-max(MARGIN, self.margin + 1))

    def page(self, kicker: str, steps: Sequence[str], shapes: Sequence[Shape]) -> Page:
        area = self.area
        width = max(area.width, _LEAST_TEXT_WIDTH)
        band = masthead(self.theme, width, kicker, "Test your printer")
        text = stack(Column(self.theme, width, self.theme.body.sized(11)).steps(steps), GAP)
        head = Group(stack([band, text], 2 * GAP).shapes, area.x, area.y, scale=area.width / width)
        return Page(self.paper.width, self.paper.height, (head, *shapes))

    def scale(self, kicker: str, printing: str, *more: Shape) -> Page:
        area = self.area
        cross = Group(_cross(BLACK), *self.paper.centre)
        foot = area.bottom - 12
        length = min(_RULER, 10 * int(area.width / 10 - 0.5))
        across = Group(_ruler(self.theme, length), area.centre[0] - length / 2, foot)
        down = Group(_ruler(self.theme, _RULER_DOWN), area.x, foot - 4, turn=-90)
        measure = (
            f"Measure the rulers: they must be {length} mm and {_RULER_DOWN} mm long. If not, turn off every kind of "
            "fit to page, and print again."
        )
        if not self.has_deck:
            return self.page(kicker, [printing, measure], [cross, across, down, *more])
        patch = Group(_patch(self.theme), area.centre[0] - _PATCH.width / 2, foot - 10 - _PATCH.height)
        return self.page(kicker, [printing, measure, _SHOW_THROUGH], [cross, across, down, patch, *more])

    def offset(self, kicker: str, *more: Shape) -> Page:
        area = self.area
        scale = min(1, area.width / _SAMPLE_PANEL.width)
        x = area.centre[0] - scale * _SAMPLE_PANEL.width / 2
        sample = Group(_sample(self.theme), x, area.bottom - scale * _SAMPLE_PANEL.height, scale=scale)
        return self.page(kicker, _OFFSET, [Group(_target(self.theme), *self.paper.centre), sample, *more])

    def arrow(self, sheet: str) -> Group:
        """Draw an arrow that points to the top edge, above the letter of its sheet."""
        outline = ((0, 0), (10, 12), (4, 12), (4, 24), (-4, 24), (-4, 12), (-10, 12))
        letter = self.theme.type.line(sheet, 0, 33, self.theme.display.inked(BLACK), CENTRE)
        return Group((Line(outline, fill=BLACK), letter), self.area.right - 12, self.paper.centre[1] + 10)


def _cross(ink: Ink) -> tuple[Shape, ...]:
    arms = rule(-_ARM, 0, 2 * _ARM, ink, weight=0.3), Line(((0, -_ARM), (0, _ARM)), ink, weight=0.3)
    return (*arms, Circle(0, 0, _RING, stroke=ink, weight=0.3))


def _sample(theme: Theme) -> tuple[Shape, ...]:
    """Draw a small target with a red cross on it, and beside it the reading and the line for the spec."""
    x, y = _SAMPLE
    cross = Group(_cross(theme.bad), x, -y)
    picture = Group((*_target(theme), cross), 17, 17, scale=_SAMPLE_SCALE, clip=Box(-18, -19, 56, 54))
    lines = (
        f"{BOLD}Example{BOLD}",
        f"The cross meets the x scale at {x:+} and the y scale at {y:+}, so add this under {BOLD}print:{BOLD}",
        f"{BOLD}offset: {{x: {x} mm, y: {y} mm}}{BOLD}",
    )
    text = stack([theme.type.paragraph(line, 64, theme.body) for line in lines], GAP)
    return Rect(_SAMPLE_PANEL, stroke=theme.rule), picture, text.at(50, (_SAMPLE_PANEL.height - text.height) / 2)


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
