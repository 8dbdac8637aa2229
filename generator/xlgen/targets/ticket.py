"""The job ticket: every file of a target, and how to print it. What is no part of the order starts a new page."""

from collections.abc import Mapping, Sequence
from functools import partial
from itertools import groupby

from xlgen.draw.art import Art
from xlgen.draw.flow import many_pages, numbered
from xlgen.draw.piece import Kind, Medium, Piece
from xlgen.draw.shapes import Block, Box, Rect, beside, stack
from xlgen.draw.sheet import LOW_MASTHEAD, Column, Section, masthead
from xlgen.draw.theme import GAP, MARGIN, Theme
from xlgen.model.pieces import TICKET
from xlgen.targets.document import Label
from xlgen.targets.settings import PrintSettings

_PAD_ACROSS = 6.0  # inside the box of a note
_PAD_DOWN = 4.0
_FACT_NAME = 14.0  # its width
_FACT_POINTS = 9
_FACT_GAP = 3.0


def ticket(labels: Mapping[str, Label], settings: PrintSettings, *, reader: str, note: str, apart: str = "") -> Piece:
    """`note` opens the order, and `apart` the printed files that are no part of it."""
    ordered = {path: label for path, label in labels.items() if not label.apart}
    others = {path: label for path, label in labels.items() if label.apart}
    if not ordered:
        note = "There is nothing to order here. The next page has the files."
    elif settings.print.copies > 1:
        note = f"{note} The quantities are for {settings.print.copies:,} games."

    def draw(medium: Medium) -> Art:
        theme = settings.theme
        width = medium.sheet[0] - 2 * MARGIN
        kicker = f"Job ticket for {reader}"
        band = masthead(theme, width, kicker, settings.title, face=settings.title_type, height=LOW_MASTHEAD)
        head = stack([band, _boxed(theme, note, width)], 0)
        pages = many_pages(theme, medium.sheet, head, partial(_sections, ordered))
        if others:
            heading = theme.type.paragraph("Not part of this order", width, theme.title)
            is_printed = any(label.standard for label in others.values())
            head = stack([heading, _boxed(theme, apart, width)], 2 * GAP) if is_printed else heading
            pages += many_pages(theme, medium.sheet, head, partial(_sections, others))
        return Art(*medium.sheet, (numbered(theme, medium.sheet, pages, "Job ticket"),))

    return Piece(TICKET, Kind.SHEET, draw, stock="plain paper", finish="none")


def _boxed(theme: Theme, text: str, width: float) -> Block:
    words = theme.type.paragraph(text, width - 2 * _PAD_ACROSS, theme.body)
    height = words.height + 2 * _PAD_DOWN
    return Block((Rect(Box(0, 0, width, height), theme.pale), words.at(_PAD_ACROSS, _PAD_DOWN)), height)


def _sections(labels: Mapping[str, Label], column: Column) -> list[Section]:
    pieces: dict[str, dict[Label, list[str]]] = {}  # files with one label, but for its language, share an entry
    for path, label in labels.items():
        entries = pieces.setdefault(label.piece, {})
        entries.setdefault(label._replace(language=None), []).append(path)
    sections = []
    for piece, entries in pieces.items():
        blocks = []
        for label, paths in entries.items():
            languages = {labels[path].language for path in paths}
            quantity = f"{label.quantity} in each language" if len(languages) > 1 else label.quantity
            blocks.append(_entry(label._replace(quantity=quantity), _names(paths), column))
        sections.append(Section(piece.replace("-", " ").capitalize(), blocks))
    return sections


def _names(paths: Sequence[str]) -> list[str]:
    """Of the pictures in one folder, the first and the last."""
    names = []
    for folder, group in groupby(paths, key=lambda path: path.rpartition("/")[0]):
        files = list(group)
        if folder and len(files) > 1:
            names.append(f"{files[0]} to {files[-1].removeprefix(f'{folder}/')}")
        else:
            names += files
    return names


def _entry(label: Label, names: Sequence[str], column: Column) -> Block:
    theme = column.theme
    what = {"Size": label.size, "Quantity": label.quantity, "Stock": label.stock}
    how = {"Sides": label.sides, "Standard": label.standard, "Finish": label.finish}
    half = (column.width + _FACT_GAP) / 2
    left, right = (
        stack([_fact(theme, name, value, half - _FACT_GAP) for name, value in side.items() if value], GAP / 2)
        for side in (what, how)
    )
    lines = [theme.type.paragraph(", ".join(names), column.width, theme.label), beside((0, left), (half, right))]
    lines += [_fact(theme, "Note", note, column.width) for note in (label.note, label.apart) if note]
    return stack(lines, GAP / 2)


def _fact(theme: Theme, name: str, value: str, width: float) -> Block:
    heading = theme.type.paragraph(name, _FACT_NAME, theme.small)
    look = theme.body._replace(size=_FACT_POINTS, least=_FACT_POINTS)
    words = theme.type.paragraph(value.replace(" mm", "\xa0mm"), width - _FACT_NAME, look)
    return beside((0, Block((heading.at(0, 0.3),), 0)), (_FACT_NAME, words))
