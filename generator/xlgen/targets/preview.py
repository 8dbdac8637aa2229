"""A small picture of each piece, for the index page."""

import math

from xlgen.draw.art import Art, Page
from xlgen.draw.piece import Kind, Piece
from xlgen.draw.shapes import PAPER, Box, Circle, Group, Rect, Shape
from xlgen.draw.theme import Theme
from xlgen.targets.faces import cut_out, outline

_FACES_SHOWN = {Kind.CARDS: 2, Kind.DISCS: 6}
_ACROSS = 3


def preview(piece: Piece, art: Art, theme: Theme) -> Page:
    """The piece as it lies on the table."""
    if piece.kind is Kind.CUTTING:
        return _outlines(art, theme)
    if piece.kind in _FACES_SHOWN:
        return _some_faces(piece, art, theme)
    return Page(art.width, art.height, (cut_out(piece, art, art.items[0][0]),))


def _outlines(art: Art, theme: Theme) -> Page:
    weight = max(art.width, art.height) / 400
    margin = 2 * weight
    lines = tuple(shape._replace(stroke=theme.dark, weight=weight) for _, shapes in art.layers for shape in shapes)
    return Page(art.width + 2 * margin, art.height + 2 * margin, (Group(lines, margin, margin),))


def _some_faces(piece: Piece, art: Art, theme: Theme) -> Page:
    different = list(dict.fromkeys(face for item in art.items for face in item))
    faces = different[: _FACES_SHOWN[piece.kind]]
    across = min(_ACROSS, len(faces))
    down = math.ceil(len(faces) / across)
    gap = art.width / 10
    area = Box(0, 0, across * (art.width + gap) - gap, down * (art.height + gap) - gap)
    edge = outline(piece, art)
    paper = edge._replace(fill=PAPER) if isinstance(edge, Circle) else Rect(edge, PAPER, radius=piece.corner)
    shapes: list[Shape] = [Rect(area, theme.pale)]
    for index, face in enumerate(faces):
        row, column = divmod(index, across)
        shapes.append(Group((paper, cut_out(piece, art, face)), column * (art.width + gap), row * (art.height + gap)))
    return Page(area.width, area.height, tuple(shapes))
