"""Pictures of the pieces as they lie on the table, for the index page."""

import math
from collections.abc import Mapping

from xlgen.draw.art import Art, Page
from xlgen.draw.piece import Kind, Piece
from xlgen.draw.shapes import PAPER, Box, Circle, Group, Rect, Shape
from xlgen.draw.theme import Theme
from xlgen.targets.faces import cut_out, outline

_FACES_SHOWN = {Kind.CARDS: 2, Kind.DISCS: 6}
_FACES_ACROSS = 3


def preview(drawn: Mapping[Piece, Art], theme: Theme) -> Page:
    """Return a picture of the pieces in one file. Cards and discs show a few different faces."""
    (piece, art), *others = drawn.items()
    if piece.kind is Kind.CUTTING:
        shapes = (shape for layer in art.layers for shape in layer.shapes)
        lines = tuple(shape._replace(stroke=theme.dark, weight=art.width / 300) for shape in shapes)
        return Page(art.width, art.height, lines)
    if piece.kind not in _FACES_SHOWN:
        return Page(art.width, art.height, (cut_out(piece, art, art.items[0][0]),))
    different = list(dict.fromkeys(face for item in art.items for face in item))
    faces = different * _FACES_ACROSS if art.folds else different[: _FACES_SHOWN[piece.kind]]
    faces += [other.items[0][0] for _, other in others[:1]]
    across = min(_FACES_ACROSS, len(faces))
    down = math.ceil(len(faces) / across)
    gap = art.width / 10
    area = Box(0, 0, across * (art.width + gap) - gap, down * (art.height + gap) - gap)
    edge = outline(piece, art)
    paper = edge._replace(fill=PAPER) if isinstance(edge, Circle) else Rect(edge, PAPER, radius=piece.corner)
    placed: list[Shape] = [Rect(area, theme.pale)]
    for index, face in enumerate(faces):
        row, column = divmod(index, across)
        placed.append(Group((paper, cut_out(piece, art, face)), column * (art.width + gap), row * (art.height + gap)))
    return Page(area.width, area.height, tuple(placed))
