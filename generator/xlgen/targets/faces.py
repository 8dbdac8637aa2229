"""Turns a drawn face into shapes on paper, with its ground, guides and crop marks."""

from collections.abc import Sequence

from xlgen.draw.art import Art, Face
from xlgen.draw.piece import Kind, Piece
from xlgen.draw.shapes import (
    BLACK,
    PAPER,
    Box,
    Circle,
    Group,
    Ink,
    Line,
    Rect,
)

GUIDE = (0, 0, 0, 45)  # a grey that shows on dark ink and on paper
_DASH = 1.2
_SHORTEST_MARK = 0.5


def is_round(piece: Piece, art: Art) -> bool:
    return piece.kind is Kind.DISCS and not art.folds


def outline(piece: Piece, art: Art, *, bleed: float = 0) -> Box | Circle:
    """Return the line on which the piece is cut, or the outer edge of a bleed around it."""
    if is_round(piece, art):
        return Circle(*art.box.centre, art.width / 2 + bleed)
    return art.box.grown(bleed)


def filled(area: Box | Circle, ink: Ink) -> Rect | Circle:
    return area._replace(fill=ink) if isinstance(area, Circle) else Rect(area, ink)


def painted(face: Face, area: Box | Circle) -> Group:
    """Return a face on its ground colour, which fills `area`."""
    if face.ground is None or face.ground == PAPER:
        return Group(face.shapes)
    return Group((filled(area, face.ground), *face.shapes))


def cut_out(piece: Piece, art: Art, face: Face) -> Group:
    """Return a face as it looks once it is cut out."""
    return Group((painted(face, art.box), *guides(art)), clip=outline(piece, art))


def guides(art: Art) -> tuple[Line, ...]:
    """Return the cuts and folds as grey lines, for someone with scissors."""
    cuts = [cut._replace(stroke=GUIDE) for cut in art.cuts]
    folds = [fold._replace(stroke=GUIDE, dash=_DASH) for fold in art.folds]
    return (*cuts, *folds)


def crop_marks(xs: Sequence[float], ys: Sequence[float], *, around: Box, within: Box) -> list[Line]:
    """Return a mark at both ends of each cut, from the edge of `around` out to the edge of `within`."""
    marks = []
    for start, end, outwards in ((around.y, within.y, -1), (around.bottom, within.bottom, 1)):
        if (end - start) * outwards > _SHORTEST_MARK:
            marks += [Line(((x, start), (x, end)), BLACK) for x in xs]
    for start, end, outwards in ((around.x, within.x, -1), (around.right, within.right, 1)):
        if (end - start) * outwards > _SHORTEST_MARK:
            marks += [Line(((start, y), (end, y)), BLACK) for y in ys]
    return marks
