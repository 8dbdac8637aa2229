"""A small picture of each piece, for the index page."""

import math

from xlgen.draw.art import Art, Page
from xlgen.draw.piece import Kind, Piece
from xlgen.draw.shapes import PAPER, Box, Circle, Group, Rect
from xlgen.draw.theme import Theme
from xlgen.targets.document import cut_out, outline


def preview(piece: Piece, art: Art, theme: Theme) -> Page:
    """The piece as it lies on the table."""
    if piece.kind is Kind.CUTTING:
        weight = max(art.width, art.height) / 400
        lines = (shape._replace(stroke=theme.dark, weight=weight) for _, shapes in art.layers for shape in shapes)
        return Page(art.width + 4 * weight, art.height + 4 * weight, (Group(tuple(lines), 2 * weight, 2 * weight),))
    if piece.kind in (Kind.FLAT, Kind.SHEET):
        return Page(art.width, art.height, (cut_out(piece, art, art.items[0][0]),))
    faces = list(dict.fromkeys(face for item in art.items for face in item))[: 2 if piece.kind is Kind.CARDS else 6]
    across, gap = min(3, len(faces)), art.width / 10
    area = Box(0, 0, across * (art.width + gap) - gap, math.ceil(len(faces) / across) * (art.height + gap) - gap)
    edge = outline(piece, art)
    paper = edge._replace(fill=PAPER) if isinstance(edge, Circle) else Rect(edge, PAPER, radius=3)
    shapes = [
        Group(
            (paper, cut_out(piece, art, face)), index % across * (art.width + gap), index // across * (art.height + gap)
        )
        for index, face in enumerate(faces)
    ]
    return Page(area.width, area.height, (Rect(area, theme.pale), *shapes))
