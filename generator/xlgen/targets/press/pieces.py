"""Discs, flat pieces and sheets for a shop, with their dies."""

from xlgen.draw.art import Face
from xlgen.draw.piece import Kind
from xlgen.draw.shapes import Circle, Shape, Spot
from xlgen.model.wording import counted
from xlgen.spec.shop import LARGE
from xlgen.targets.document import Document, sheets_for
from xlgen.targets.press.order import Order
from xlgen.targets.press.pages import press_page, registration_dots

CUT = Spot("CutContour", (0, 100, 0, 0), step="Cutting")
CREASE = Spot("Crease", (100, 0, 0, 0), step="Creasing")


def piece_files(order: Order) -> list[Document]:
    die = _die(order)
    is_large = max(order.art.width, order.art.height) > LARGE  # without overprint, a die leaves gaps in the artwork
    if die and (is_large or order.dpi):
        return _with_separate_die(order, die)
    pages = []
    for item in order.art.items:
        for side, face in enumerate(item):
            is_cut_from = side == 0 or order.piece.kind is Kind.DISCS
            pages.append(press_page(order, face, die if is_cut_from else ()))
    return order.files("", pages, order.label._replace(sides=_sides(order)))


def _die(order: Order) -> list[Shape]:
    art = order.art
    if order.piece.kind is Kind.DISCS:
        return [Circle(*art.box.centre, art.width / 2, stroke=CUT)]
    cuts = [cut._replace(stroke=CUT) for cut in art.cuts]
    creases = [fold._replace(stroke=CREASE) for fold in art.folds]
    return [*cuts, *creases]


def _with_separate_die(order: Order, die: list[Shape]) -> list[Document]:
    def dots(side: int) -> list[Circle]:
        return [] if order.dpi else registration_dots(order, side)

    pages = [press_page(order, face, dots=dots(side)) for item in order.art.items for side, face in enumerate(item)]
    die_label = order.label._replace(
        sides="cut and crease lines, as seen from the front; do not print",
        quantity="",
        stock="",
        finish="",
        note="" if order.dpi else "The five black dots outside the bleed lie on those of the print.",
    )
    return [
        *order.files("", pages, order.label._replace(sides=_sides(order))),
        order.pdf("-die", [press_page(order, Face(()), die, dots(0))], die_label),
    ]


def _sides(order: Order) -> str:
    items = order.art.items
    faces = len(items[0])
    if order.piece.kind is Kind.DISCS:
        return "two sides: front, back, front, ..."
    if faces > 2:
        return f"two sides: {faces} pages on {counted(sheets_for(faces), 'sheet')}"
    sides = "one side" if faces == 1 else "two sides"
    if faces == 2 and order.piece.kind is Kind.FLAT:
        sides += ", turned over from left to right"
    if len(items) > 1:
        sides += f"; {len(items)} that differ, as many of each"
    return sides
