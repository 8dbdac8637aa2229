"""A file as planned: its pages, how to write them, and what to tell the person who prints it."""

from typing import NamedTuple

from xlgen.draw.art import Art, Face, Page
from xlgen.draw.piece import Kind, Piece
from xlgen.draw.shapes import BLACK, PAPER, Box, Circle, Group, Line, Rect
from xlgen.spec.shop import Shop


class Label(NamedTuple):
    piece: str
    target: str = ""  # its name in the table of targets; none for proofs
    language: str | None = None
    size: str = ""
    sides: str = ""
    quantity: str = ""
    stock: str = ""
    finish: str = ""
    standard: str = ""


class Document(NamedTuple):
    path: str  # from the spec's folder; the suffix says what kind of file it is
    label: Label
    pages: tuple[Page, ...] = ()
    text: str = ""  # the content of a file that has no pages
    shop: Shop | None = None  # whose standard it meets
    in_ink: bool = False  # its colours are inks, and not what those look like
    dpi: int | None = None  # of a picture


def stem(piece: Piece) -> str:
    return f"{piece.name}-{piece.language}" if piece.language else piece.name


def size_of(piece: Piece, art: Art) -> str:
    width, height = round(art.width, 1), round(art.height, 1)
    return f"{width:g} mm round" if piece.kind is Kind.DISCS else f"{width:g} × {height:g} mm"


def outline(piece: Piece, art: Art, grown: float = 0) -> Box | Circle:
    return Circle(*art.box.centre, art.width / 2 + grown) if piece.kind is Kind.DISCS else art.box.grown(grown)


def painted(face: Face, area: Box | Circle) -> Group:
    """A face on its ground, as far as `area` goes."""
    if face.ground is None or face.ground == PAPER:
        return Group(face.shapes)
    ground = area._replace(fill=face.ground) if isinstance(area, Circle) else Rect(area, face.ground)
    return Group((ground, *face.shapes))


def cut_out(piece: Piece, art: Art, face: Face, x: float = 0, y: float = 0) -> Group:
    """A face as it looks once it is cut."""
    return Group((painted(face, art.box), *guides(art)), x, y, clip=outline(piece, art))


def guides(art: Art) -> tuple[Line, ...]:
    """Cuts and folds, for scissors: in a grey that shows on dark ink and on paper."""
    grey = (0, 0, 0, 45)
    return *(cut._replace(stroke=grey) for cut in art.cuts), *(
        fold._replace(stroke=grey, dash=1.2) for fold in art.folds
    )


def crop_marks(xs: list[float], ys: list[float], around: Box, within: Box) -> list[Line]:
    """For each cut, a tick from the edge of `around` outwards, as far as `within` has room."""
    marks = []
    for start, end in ((around.y, within.y), (around.bottom, within.bottom)):
        marks += [Line(((x, start), (x, end)), BLACK) for x in xs if _has_room(start, end, around.centre[1])]
    for start, end in ((around.x, within.x), (around.right, within.right)):
        marks += [Line(((start, y), (end, y)), BLACK) for y in ys if _has_room(start, end, around.centre[0])]
    return marks


def _has_room(start: float, end: float, centre: float) -> bool:
    return abs(end - centre) - abs(start - centre) > 0.5
