"""Files for a home printer: the same pieces, laid out on the user's paper and never scaled."""

from xlgen.core import PAPERS, counted
from xlgen.draw.art import Art
from xlgen.draw.shapes import Group
from xlgen.piece import Kind, Piece
from xlgen.press.document import Document, Label, Order, Page, size_of, stem
from xlgen.press.home.impose import impose
from xlgen.press.home.tiles import tile

_FLIPS = {"long": "two sides, flip on the long edge", "short": "two sides, flip on the short edge"}
_CUTS = {Kind.CARDS: "cut from the side with the crosses", Kind.DISCS: "cut along the rings"}
_STOCK = {Kind.CARDS: "the heaviest matt card that the printer takes", Kind.SHEET: "plain paper"}


def home_files(piece: Piece, art: Art, order: Order) -> list[Document]:
    if piece.kind is Kind.CUTTING:
        return []
    paper, duplex = order.print.paper.capitalize(), order.print.duplex
    size, sides = f"{size_of(piece, art)}, on {paper}", "one side"
    if piece.kind is Kind.SHEET:
        width, height = PAPERS[order.print.paper]
        scale = min(width / art.width, height / art.height)
        pages = [Page(width, height, (Group(face.shapes, scale=scale),)) for face in art.items[0]]
        size, finish = paper, piece.finish if piece.language else "none"
        sides = sides if len(pages) == 1 else _FLIPS.get(duplex, "two sides")
    elif piece.kind is Kind.FLAT:
        pages = tile(piece, art, order)
        finish = "join as page 1 shows" if len(pages) > 1 else "cut out"
        finish += "; cut the solid lines, fold the dashed ones, glue the flaps" * bool(art.cuts)
    else:
        pages = impose(piece, art, order)
        sides = _FLIPS.get(duplex, sides)
        finish = "fold on the dashed line, glue, then " * (duplex == "fold") + _CUTS[piece.kind]
    sheets = counted(len(pages) if sides == "one side" else (len(pages) + 1) // 2, "sheet")
    stock = _STOCK.get(piece.kind, "heavy paper, glued on board if you like")
    label = Label(piece.name, "home", piece.language, size, sides, sheets, stock, finish)
    return [Document(f"home/{stem(piece)}.pdf", label, tuple(pages))]
