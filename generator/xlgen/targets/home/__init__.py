"""Files for a home printer: the same pieces, laid out on the user's paper and never scaled."""

from collections.abc import Mapping

from xlgen.draw.art import Art, Page
from xlgen.draw.piece import PRINTED, Kind, Medium, Piece
from xlgen.draw.shapes import Group
from xlgen.model.papers import PAPERS
from xlgen.model.wording import counted
from xlgen.targets.document import Document, Label, size_of, stem
from xlgen.targets.home.calibration import calibration
from xlgen.targets.home.impose import impose
from xlgen.targets.home.tiles import tile
from xlgen.targets.interface import Target
from xlgen.targets.settings import PrintSettings
from xlgen.targets.ticket import ticket
from xlgen.text import BOLD

_SAFE = 3.0
_BLEED = 3.0
_ALL_INK = 400
_NOTE = (
    f"{BOLD}Print everything at 100% or actual size.{BOLD} Start with calibration.pdf. Turn off the printer's colour "
    "corrections, and print all of a piece in one go."
)
_FLIPS = {"long": "two sides, flip on the long edge", "short": "two sides, flip on the short edge"}
_CUTS = {Kind.CARDS: "cut from the side with the crosses", Kind.DISCS: "cut along the rings"}
_STOCK = {Kind.CARDS: "the heaviest matt card that the printer takes", Kind.SHEET: "plain paper"}


def home_files(piece: Piece, art: Art, settings: PrintSettings) -> list[Document]:
    paper, duplex = settings.print.paper.capitalize(), settings.print.duplex
    size, sides = f"{size_of(piece, art)}, on {paper}", "one side"
    if piece.kind is Kind.SHEET:
        width, height = PAPERS[settings.print.paper]
        scale = min(width / art.width, height / art.height)
        pages = [Page(width, height, (Group(face.shapes, scale=scale),)) for face in art.items[0]]
        size, finish = paper, piece.finish if piece.language else "none"
        sides = sides if len(pages) == 1 else _FLIPS.get(duplex, "two sides")
    elif piece.kind is Kind.FLAT:
        pages = tile(piece, art, settings)
        finish = "join as page 1 shows" if len(pages) > 1 else "cut out"
        finish += "; cut the solid lines, fold the dashed ones, glue the flaps" * bool(art.cuts)
    else:
        pages = impose(piece, art, settings)
        sides = _FLIPS.get(duplex, sides)
        finish = "fold on the dashed line, glue, then " * (duplex == "fold") + _CUTS[piece.kind]
    sheets = counted(len(pages) if sides == "one side" else (len(pages) + 1) // 2, "sheet")
    stock = _STOCK.get(piece.kind, "heavy paper, glued on board if you like")
    label = Label(piece.name, "home", piece.language, size, sides, sheets, stock, finish)
    return [Document(f"home/{stem(piece)}.pdf", label, tuple(pages), in_ink=settings.print.home_colour == "cmyk")]


def _medium(settings: PrintSettings, piece: str) -> Medium:
    return Medium(sheet=settings.home_sheet, safe=_SAFE, ink_limit=_ALL_INK, bleed=_BLEED, spare_ink=True)


def _ticket(labels: Mapping[str, Label], settings: PrintSettings) -> Piece:
    return ticket(labels, settings, reader="a home printer", note=_NOTE)


TARGET = Target(
    kinds=PRINTED,
    medium=_medium,
    documents=home_files,
    setting=lambda settings: settings.print.paper,
    extras={"calibration": calibration},
    ticket=_ticket,
)
