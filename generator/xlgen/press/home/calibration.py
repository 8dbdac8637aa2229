"""A sheet to test the home printer: is the scale true, and how far do the backs shift?"""

from xlgen.core import PAPERS
from xlgen.draw import style
from xlgen.draw.shapes import Box, Circle, Group, Line, Rect, Shape, rule, stack
from xlgen.draw.sheet import Column, masthead
from xlgen.draw.style import GAP, MARGIN
from xlgen.draw.type import CENTRE, LEFT, RIGHT, Type
from xlgen.press.document import Document, Label, Order, Page
from xlgen.text import BOLD

_RULER = 150
_RULER_DOWN = 70
_RANGE = 10  # mm, each way
_ARM = 32.0


def calibration(order: Order) -> Document:
    type, (width, height) = order.type, PAPERS[order.print.paper]
    column, edge = (
        Column(type, width - 2 * MARGIN, style.BODY.sized(12)),
        "short" if order.print.duplex == "short" else "long",
    )

    def page(kicker: str, steps: list[str], first: int, *shapes: Shape) -> Page:
        band = masthead(type, column.width, kicker, "Test your printer")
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
    cross = Group(
        (rule(-_ARM, 0, 2 * _ARM, style.BLACK, 0.3), Line(((0, -_ARM), (0, _ARM)), style.BLACK, 0.3)), *centre
    )
    rulers = Group(_ruler(type, _RULER), MARGIN + 20, foot), Group(_ruler(type, _RULER_DOWN), MARGIN, foot, -90)
    front = page("Front: the scale", scale_steps, 1, cross, Circle(*centre, 6, None, style.BLACK, 0.3), *rulers)
    back = page("Back: the offset", offset_steps, 3, Group(_target(type), *centre))
    sides = f"two sides, flip on the {edge} edge"
    label = Label(
        "calibration", "home", None, order.print.paper.capitalize(), sides, "1 sheet", "thin paper", "print it first"
    )
    return Document("home/calibration.pdf", label, (front, back))


def _ruler(type: Type, length: int) -> tuple[Shape, ...]:
    shapes: list[Shape] = [rule(0, 0, length, style.BLACK)]
    for mm in range(length + 1):
        shapes.append(Line(((mm, 0), (mm, 5 if mm % 10 == 0 else 3.5 if mm % 5 == 0 else 2)), style.BLACK))
        shapes += [type.line(str(mm), mm, 7.5, style.SMALL.inked(style.BLACK), CENTRE)] if mm % 10 == 0 else []
    return tuple(shapes)


def _target(type: Type) -> tuple[Shape, ...]:
    """Where the front's cross shows on these scales is how far the backs must move to meet it."""
    look, out = style.SMALL.inked(style.BLACK), 18.0
    shapes: list[Shape] = [Rect(Box(0, 0, 0, 0).grown(_RANGE), None, style.RULE), Circle(0, 0, 6, None, style.BLACK)]
    for step in range(-2 * _RANGE, 2 * _RANGE + 1):
        mm, tick = step / 2, (7 if step % 20 == 0 else 10) if step % 10 == 0 else 4 if step % 2 == 0 else 2
        shapes += [Line(((mm, out), (mm, out + tick)), style.BLACK), rule(out, -mm, tick, style.BLACK)]
        if step % 10 == 0:
            number = f"{mm:+g}" if mm else "0"
            shapes += [
                type.line(number, mm, out + tick + 2.5, look, CENTRE),
                type.line(number, out + tick + 1, -mm, look, LEFT),
            ]
    shapes.append(type.line("x", -_RANGE - 3, out + 3, style.HEADING, RIGHT))
    return *shapes, type.line("y", out + 3, -_RANGE - 5, style.HEADING, CENTRE)
