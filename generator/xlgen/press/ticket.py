"""The job ticket: every file of a target, and how to print it."""

from collections.abc import Mapping

from xlgen.draw import style
from xlgen.draw.art import Art
from xlgen.draw.shapes import Block, Box, Rect, beside, stack
from xlgen.draw.sheet import Column, Section, flow, masthead
from xlgen.draw.style import GAP, MARGIN
from xlgen.piece import Format, Kind, Piece
from xlgen.press.document import Label, Order
from xlgen.text import BOLD

NAME = "job-ticket"

_PRESS = (
    f"{BOLD}The inks must not be converted.{BOLD} No colour conversion, no ink saving and no re-separation: each plate "
    "must carry the values in the file. Print all of a piece in one run. The spot colours CutContour and Crease, "
    "where a file has them, are for cutting and creasing, and do not print."
)
_HOME = (
    f"{BOLD}Print everything at 100% or actual size.{BOLD} Start with calibration.pdf. Turn off the printer's colour "
    "corrections, and print all of a piece in one go."
)


def ticket(target: str, labels: Mapping[str, Label], order: Order) -> Piece:
    def draw(format: Format) -> Art:
        type, width = order.type, format.sheet[0] - 2 * MARGIN
        reader = order.shop.name if target == "press" else "a home printer"
        band = masthead(type, width, f"Job ticket for {reader}", order.title, face=order.title_type)
        note = f"{_PRESS} Output intent: {order.profile.name}." if target == "press" else _HOME
        words = type.paragraph(note, width - 12, style.BODY)
        box = Block((Rect(Box(0, 0, width, words.height + 8), style.MIST), words.at(6, 4)), words.height + 8)
        return flow(type, format.sheet, stack([band, box], 0), lambda column: _sections(labels, column), "Job ticket")

    return Piece(NAME, Kind.SHEET, draw, "plain paper", "none")


def _sections(labels: Mapping[str, Label], column: Column) -> list[Section]:
    pieces: dict[str, dict[Label, list[str]]] = {}  # files that differ in language alone share an entry
    for path, label in sorted(labels.items(), key=lambda item: item[1].piece != "calibration"):
        pieces.setdefault(label.piece, {}).setdefault(label._replace(language=None), []).append(path.rpartition("/")[2])
    return [
        Section(piece.replace("-", " ").capitalize(), [_entry(label, names, column) for label, names in groups.items()])
        for piece, groups in pieces.items()
    ]


def _entry(label: Label, names: list[str], column: Column) -> Block:
    def fact(name: str, value: str, width: float) -> Block:
        heading = column.type.paragraph(name, 14, style.SMALL)
        words = column.type.paragraph(value.replace(" mm", "\xa0mm"), width - 17, style.BODY)
        return beside((0, Block((heading.at(0, 0.5),), 0)), (14, words))

    half = column.width / 2
    quantity = label.quantity + " of each" * (len(names) > 1 and label.sides != "outlines only")
    facts = [("Size", label.size), ("Sides", label.sides), ("Quantity", quantity), ("Standard", label.standard)]
    facts = [(name, value) for name, value in [*facts, ("Stock", label.stock), ("Finish", label.finish)] if value]
    lines = [
        beside(
            *((index * half, fact(*entry, half + 3 * index)) for index, entry in enumerate(facts[start : start + 2]))
        )
        for start in range(0, len(facts), 2)
    ]
    return stack([column.type.paragraph(", ".join(names), column.width, style.LABEL), *lines], GAP / 2)
