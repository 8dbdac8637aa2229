"""Discs, flat pieces and sheets for a shop, with their die lines."""

import math

from xlgen.draw.art import Face
from xlgen.draw.piece import Kind
from xlgen.draw.shapes import Circle, Shape, Spot
from xlgen.model.pieces import TICKET
from xlgen.model.wording import counted
from xlgen.spec.shop import LARGE
from xlgen.targets.document import Document, in_whole_sheets
from xlgen.targets.press.shop_piece import ShopPiece

CUT = Spot("CutContour", (0, 100, 0, 0), step="Cutting")
CREASE = Spot("Crease", (100, 0, 0, 0), step="Creasing")
_DIE_NOTE = "The die lines are in {}. Switch them off for printing: a press that does not know them prints them."


def piece_files(ordered: ShopPiece) -> list[Document]:
    """Return the piece with its die lines, which get a file of their own where they cannot overprint."""
    die = _die(ordered)
    is_large = max(ordered.art.width, ordered.art.height) > LARGE
    if die and (is_large or ordered.dpi):
        return _with_separate_die(ordered, die)
    pages = [ordered.page(face, die) for item in ordered.art.items for face in item]
    if len(ordered.art.items[0]) > 2 and ordered.piece.name != TICKET:
        pages = in_whole_sheets(pages)
    spots = f"colours {CUT.name} and {CREASE.name}" if ordered.art.folds else f"colour {CUT.name}"
    die_note = _DIE_NOTE.format(f"the spot {spots}") if die else ""
    note = f"{ordered.label.note} {die_note}".strip()
    return ordered.files(ordered.piece.stem, pages, ordered.label._replace(sides=_describe_sides(ordered), note=note))


def _die(ordered: ShopPiece) -> list[Shape]:
    art = ordered.art
    if ordered.piece.kind is Kind.DISCS:
        return [Circle(*art.box.centre, art.width / 2, stroke=CUT)]
    cuts = [cut._replace(stroke=CUT) for cut in art.cuts]
    creases = [fold._replace(stroke=CREASE) for fold in art.folds]
    return [*cuts, *creases]


def _with_separate_die(ordered: ShopPiece, die: list[Shape]) -> list[Document]:
    name = ordered.piece.stem
    dots = ordered.registration_dots()
    pages = [ordered.page(face, dots=dots) for item in ordered.art.items for face in item]
    die_label = ordered.label._replace(
        sides="cut and crease lines, as seen from the front; do not print",
        quantity="",
        stock="",
        finish="",
        contents="",
        note="" if ordered.dpi else "The five black dots outside the bleed lie on those of the print.",
    )
    return [
        *ordered.files(name, pages, ordered.label._replace(sides=_describe_sides(ordered))),
        ordered.pdf(f"{name}-die", [ordered.page(Face(()), die, dots)], die_label),
    ]


def _describe_sides(ordered: ShopPiece) -> str:
    items = ordered.art.items
    faces = len(items[0])
    if ordered.piece.kind is Kind.DISCS:
        sides = "one side" if faces == 1 else "two sides on alternate pages"
        return f"{sides}; the file holds all {len(items)} of one game"
    if faces > 2:
        return f"two sides, on {counted(math.ceil(faces / 2), 'sheet')}"
    sides = "one side" if faces == 1 else "two sides, turned over from left to right"
    if len(items) > 1:
        sides += f"; {len(items)} that differ, as many of each"
    return sides
