"""A file as planned: its pages, how to write them, and what to tell the person who prints it."""

from dataclasses import dataclass
from typing import NamedTuple

from xlgen.colour.profile import Profile
from xlgen.core import PAPERS
from xlgen.draw import style
from xlgen.draw.art import Art, Face
from xlgen.draw.shapes import Box, Circle, Group, Line, Rect, Shape
from xlgen.draw.type import Type
from xlgen.piece import Format, Kind, Piece
from xlgen.press.shops import Shop
from xlgen.spec.model import Print

HOME_SAFE = 3.0


@dataclass(frozen=True)
class Order:
    """One spec's wishes for printing."""

    title: str
    shop: Shop
    print: Print
    profile: Profile
    type: Type  # for xlgen's own notes
    title_type: Type
    epoch: int  # the date in every file

    @property
    def home_sheet(self) -> tuple[float, float]:
        """The size that sheets are laid out for. A3 has the shape of A4, and gets the same sheet enlarged."""
        return PAPERS["letter" if self.print.paper == "letter" else "a4"]

    def format(self, target: str, piece: str) -> Format:
        if target == "home":
            return Format(self.home_sheet, HOME_SAFE, 400, spare_ink=True)
        maker, card = self.shop.maker_of(piece), self.shop.maker_of("cards").card
        return Format(PAPERS["a4"], maker.safe, maker.ink_limit, (card.width, card.height) if card else None)


class Page(NamedTuple):
    width: float
    height: float
    shapes: tuple[Shape, ...]
    trim: Box | None = None
    bleed: float = 0


class Label(NamedTuple):
    piece: str
    target: str = ""  # press, home, png, or none for proofs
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


def stem(piece: Piece) -> str:
    return f"{piece.name}-{piece.language}" if piece.language else piece.name


def size_of(piece: Piece, art: Art) -> str:
    width, height = round(art.width, 1), round(art.height, 1)
    return f"{width:g} mm round" if piece.kind is Kind.DISCS else f"{width:g} × {height:g} mm"


def outline(piece: Piece, art: Art, grown: float = 0) -> Box | Circle:
    return Circle(*art.box.centre, art.width / 2 + grown) if piece.kind is Kind.DISCS else art.box.grown(grown)


def painted(face: Face, area: Box | Circle) -> Group:
    """A face on its ground, as far as `area` goes."""
    if face.ground is None or face.ground == style.PAPER:
        return Group(face.shapes)
    ground = area._replace(fill=face.ground) if isinstance(area, Circle) else Rect(area, face.ground)
    return Group((ground, *face.shapes))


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
        marks += [Line(((x, start), (x, end)), style.BLACK) for x in xs if _has_room(start, end, around.centre[1])]
    for start, end in ((around.x, within.x), (around.right, within.right)):
        marks += [Line(((start, y), (end, y)), style.BLACK) for y in ys if _has_room(start, end, around.centre[0])]
    return marks


def _has_room(start: float, end: float, centre: float) -> bool:
    return abs(end - centre) - abs(start - centre) > 0.5
