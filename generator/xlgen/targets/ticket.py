"""The job ticket: every file of a target, and how to print it."""

from collections.abc import Mapping

from xlgen.draw.art import Art
from xlgen.draw.flow import flow
from xlgen.draw.piece import Kind, Medium, Piece
from xlgen.draw.shapes import Block, Box, Rect, beside, stack
from xlgen.draw.sheet import Column, Section, masthead
from xlgen.draw.theme import GAP, MARGIN
from xlgen.targets.document import Label
from xlgen.targets.settings import PrintSettings

NAME = "job-ticket"


def ticket(labels: Mapping[str, Label], settings: PrintSettings, *, reader: str, note: str) -> Piece:
    def draw(medium: Medium) -> Art:
        theme = settings.theme
        width = medium.sheet[0] - 2 * MARGIN
        band = masthead(theme, width, f"Job ticket for {reader}", settings.title, face=settings.title_type)
        words = theme.type.paragraph(note, width - 12, theme.body)
        box = Block((Rect(Box(0, 0, width, words.height + 8), theme.pale), words.at(6, 4)), words.height + 8)
        return flow(theme, medium.sheet, stack([band, box], 0), lambda column: _sections(labels, column), "Job ticket")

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
    theme = column.theme

    def fact(name: str, value: str, width: float) -> Block:
        heading = theme.type.paragraph(name, 14, theme.small)
        words = theme.type.paragraph(value.replace(" mm", "\xa0mm"), width - 17, theme.body)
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
    return stack([theme.type.paragraph(", ".join(names), column.width, theme.label), *lines], GAP / 2)
