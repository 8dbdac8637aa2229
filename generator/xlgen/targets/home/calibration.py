"""A sheet to test the home printer: is the scale true, and how far do the backs shift?"""

from xlgen.draw.art import Page
from xlgen.draw.shapes import BLACK, Box, Circle, Group, Line, Rect, Shape, rule, stack
from xlgen.draw.sheet import Column, masthead
from xlgen.draw.theme import GAP, MARGIN, Theme
from xlgen.draw.typesetter import CENTRE, LEFT, RIGHT
from xlgen.model.papers import PAPERS
from xlgen.targets.document import Document, Label
from xlgen.targets.settings import PrintSettings
from xlgen.text import BOLD

_RULER = 150
_RULER_DOWN = 70
_RANGE = 10  # mm, each way
_ARM = 32.0


def calibration(settings: PrintSettings) -> Document:
    theme, (width, height) = settings.theme, PAPERS[settings.print.paper]
    column, edge = (
        Column(theme, width - 2 * MARGIN, theme.body.sized(12)),
        "short" if settings.print.duplex == "short" else "long",
    )

    def page(kicker: str, steps: list[str], first: int, *shapes: Shape) -> Page:
        band = masthead(theme, column.width, kicker, "Test your printer")
        text = stack(column.steps(steps, range(first, first + len(steps))), GAP)
        return Page(width, height, (stack([band, text], 3 * GAP).at(MARGIN, MARGIN), *shapes))

    scale_steps = [
        f"Print both sides of this sheet, flipping on the {edge} edge, at 100% or actual size.",
        f"Measure the rulers: they must be {_RULER} mm and {_RULER_DOWN} mm long. If not, turn off every kind of "
        "fit to page, and print again.",
    ]
    offset_steps = [
        "Hold this side towards you, against a lamp. The cross on the front shows through.",
        "Read x where its upright line crosses the x scale, and y where its level line crosses the y scale.",
        "Enter both in your spec, with their signs, and build again. This sheet itself is never moved, so the numbers "
        "replace any that you entered before.",
        "For example: " + BOLD + "print: {offset: {x: -1.5 mm, y: 0.5 mm}}",
    ]
    centre, foot = (width / 2, height / 2), height - MARGIN - 12
    cross = Group((rule(-_ARM, 0, 2 * _ARM, BLACK, 0.3), Line(((0, -_ARM), (0, _ARM)), BLACK, 0.3)), *centre)
    rulers = Group(_ruler(theme, _RULER), MARGIN + 20, foot), Group(_ruler(theme, _RULER_DOWN), MARGIN, foot, -90)
    front = page("Front: the scale", scale_steps, 1, cross, Circle(*centre, 6, None, BLACK, 0.3), *rulers)
    back = page("Back: the offset", offset_steps, 3, Group(_target(theme), *centre))
    sides = f"two sides, flip on the {edge} edge"
    label = Label(
        "calibration", "home", None, settings.print.paper.capitalize(), sides, "1 sheet", "thin paper", "print it first"
    )
    return Document("home/calibration.pdf", label, (front, back), in_ink=settings.print.home_colour == "cmyk")


def _ruler(theme: Theme, length: int) -> tuple[Shape, ...]:
    shapes: list[Shape] = [rule(0, 0, length, BLACK)]
    for mm in range(length + 1):
        shapes.append(Line(((mm, 0), (mm, 5 if mm % 10 == 0 else 3.5 if mm % 5 == 0 else 2)), BLACK))
        shapes += [theme.type.line(str(mm), mm, 7.5, theme.small.inked(BLACK), CENTRE)] if mm % 10 == 0 else []
    return tuple(shapes)


def _target(theme: Theme) -> tuple[Shape, ...]:
    """Where the front's cross shows on these scales is how far the backs must move to meet it."""
    look, out = theme.small.inked(BLACK), 18.0
    shapes: list[Shape] = [Rect(Box(0, 0, 0, 0).grown(_RANGE), None, theme.rule), Circle(0, 0, 6, None, BLACK)]
    for step in range(-2 * _RANGE, 2 * _RANGE + 1):
        mm, tick = step / 2, (7 if step % 20 == 0 else 10) if step % 10 == 0 else 4 if step % 2 == 0 else 2
        shapes += [Line(((mm, out), (mm, out + tick)), BLACK), rule(out, -mm, tick, BLACK)]
        if step % 10 == 0:
            number = f"{mm:+g}" if mm else "0"
            shapes += [
                theme.type.line(number, mm, out + tick + 2.5, look, CENTRE),
                theme.type.line(number, out + tick + 1, -mm, look, LEFT),
            ]
    shapes.append(theme.type.line("x", -_RANGE - 3, out + 3, theme.heading, RIGHT))
    return *shapes, theme.type.line("y", out + 3, -_RANGE - 5, theme.heading, CENTRE)
