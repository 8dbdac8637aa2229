"""Pieces for the screen: each face as a PNG, deck sheets for Tabletop Simulator, and small previews."""

import math
from collections.abc import Iterator

from xlgen import limits
from xlgen.core import Problem, Refusal
from xlgen.draw import style
from xlgen.draw.art import Art, Face
from xlgen.draw.shapes import Box, Circle, Group, Rect
from xlgen.piece import Kind, Piece
from xlgen.press.document import Document, Label, Page, guides, outline, painted, size_of, stem

_SHEET = (10, 7)  # the most cards on a Tabletop Simulator sheet, whose last place is its "hidden" picture
_TEXTURE = 4096  # pixels, that every graphics card takes


def png_files(piece: Piece, art: Art, dpi: int) -> list[Document]:
    """Each is one page, whose size in mm at `dpi` gives its pixels."""
    if piece.kind is Kind.CUTTING:
        return []
    if (pixels := art.width * art.height * (dpi / 25.4) ** 2) > limits.PNG_PIXELS:
        message = (
            f"the {piece.name} of {size_of(piece, art)} at {dpi} dpi takes {pixels:,.0f} pixels, above the limit of "
            f"{limits.PNG_PIXELS:,}; use --png {int(dpi * math.sqrt(limits.PNG_PIXELS / pixels))} or less"
        )
        raise Refusal(Problem(message, piece.size_keys))
    pages = {}
    for number, item in enumerate(art.items, 1):
        for side, face in zip(piece.sides, item, strict=False):
            parts = [
                stem(piece),
                *[f"{number:0{len(str(len(art.items)))}}"] * (len(art.items) > 1),
                *[side] * (len(item) > 1),
            ]
            pages["-".join(parts)] = Page(art.width, art.height, (_face(piece, art, face),))
    if piece.kind is Kind.CARDS:
        pages |= dict(_deck_sheets(piece, art, dpi))
    return [
        Document(f"png/{name}.png", Label(piece.name, "png", piece.language), (page,)) for name, page in pages.items()
    ]


def _face(piece: Piece, art: Art, face: Face, x: float = 0, y: float = 0) -> Group:
    return Group((painted(face, art.box), *guides(art)), x, y, clip=outline(piece, art))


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
                Group((_face(piece, art, item[side]),), index % columns * width, index // columns * height, scale=scale)
                for index, item in enumerate(items)
            )
            yield f"tts-{piece.name}-{number}-{role}", Page(columns * width, rows * height, shapes)


def preview(piece: Piece, art: Art) -> Page:
    """The piece as it lies on the table."""
    if piece.kind is Kind.CUTTING:
        weight = max(art.width, art.height) / 400
        lines = (shape._replace(stroke=style.NIGHT, weight=weight) for _, shapes in art.layers for shape in shapes)
        return Page(art.width + 4 * weight, art.height + 4 * weight, (Group(tuple(lines), 2 * weight, 2 * weight),))
    if piece.kind in (Kind.FLAT, Kind.SHEET):
        return Page(art.width, art.height, (_face(piece, art, art.items[0][0]),))
    faces = list(dict.fromkeys(face for item in art.items for face in item))[: 2 if piece.kind is Kind.CARDS else 6]
    across, gap = min(3, len(faces)), art.width / 10
    area = Box(0, 0, across * (art.width + gap) - gap, math.ceil(len(faces) / across) * (art.height + gap) - gap)
    edge = outline(piece, art)
    paper = edge._replace(fill=style.PAPER) if isinstance(edge, Circle) else Rect(edge, style.PAPER, radius=3)
    shapes = [
        Group(
            (paper, _face(piece, art, face)), index % across * (art.width + gap), index // across * (art.height + gap)
        )
        for index, face in enumerate(faces)
    ]
    return Page(area.width, area.height, (Rect(area, style.MIST), *shapes))
