"""Pieces for the screen: each face as a PNG, and deck sheets for Tabletop Simulator."""

import math
from collections.abc import Iterator

from xlgen.draw.art import Art, Page
from xlgen.draw.piece import PRINTED, Kind, Piece
from xlgen.draw.shapes import Group
from xlgen.model.problems import Problem, Refusal
from xlgen.support import limits
from xlgen.targets.document import Document, Label, cut_out, size_of, stem
from xlgen.targets.interface import Target
from xlgen.targets.settings import PrintSettings

_SHEET = (10, 7)  # the most cards on a Tabletop Simulator sheet, whose last place is its "hidden" picture
_TEXTURE = 4096  # pixels, that every graphics card takes


def png_files(piece: Piece, art: Art, settings: PrintSettings) -> list[Document]:
    """Each is one page, whose size in mm at the dpi of --png gives its pixels."""
    dpi = settings.png_dpi
    if dpi is None:
        return []
    if (pixels := art.width * art.height * (dpi / 25.4) ** 2) > limits.PNG_PIXELS:
        message = (
            f"the {piece.name} of {size_of(piece, art)} at {dpi} dpi takes {pixels:,.0f} pixels, above the limit of "
            f"{limits.PNG_PIXELS:,}; use --png {int(dpi * math.sqrt(limits.PNG_PIXELS / pixels))} or less"
        )
        raise Refusal(Problem(message, piece.size_keys))
    pages = {}
    for number, item in enumerate(art.items, 1):
        for side, face in zip(_side_names(piece, len(item)), item, strict=False):
            parts = [
                stem(piece),
                *[f"{number:0{len(str(len(art.items)))}}"] * (len(art.items) > 1),
                *[side] * (len(item) > 1),
            ]
            pages["-".join(parts)] = Page(art.width, art.height, (cut_out(piece, art, face),))
    if piece.kind is Kind.CARDS:
        pages |= dict(_deck_sheets(piece, art, dpi))
    return [
        Document(f"png/{name}.png", Label(piece.name, "png", piece.language), (page,), dpi=dpi)
        for name, page in pages.items()
    ]


def _side_names(piece: Piece, count: int) -> list[str]:
    return [*piece.sides, *(f"page-{number}" for number in range(3, count + 1))]


def _deck_sheets(piece: Piece, art: Art, dpi: int) -> Iterator[tuple[str, Page]]:
    room, pixel = math.prod(_SHEET) - 1, 25.4 / dpi
    for number, start in enumerate(range(0, len(art.items), room), 1):
        items = art.items[start : start + room]
        columns, rows = _SHEET
        scale = min(1, _TEXTURE * pixel / (columns * art.width), _TEXTURE * pixel / (rows * art.height))
        # Whole pixels for each card, because the simulator divides the sheet evenly.
        width, height = (max(1, math.floor(side * scale / pixel)) * pixel for side in (art.width, art.height))
        scale = min(width / art.width, height / art.height)
        for side, role in enumerate(("backs", "faces")):
            shapes = tuple(
                Group(
                    (cut_out(piece, art, item[side]),), index % columns * width, index // columns * height, scale=scale
                )
                for index, item in enumerate(items)
            )
            yield f"tts-{piece.name}-{number}-{role}", Page(columns * width, rows * height, shapes)


TARGET = Target(kinds=PRINTED, documents=png_files)
