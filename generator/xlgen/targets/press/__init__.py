"""Files for a print shop, as its preset asks: one face on each page, with bleed."""

from xlgen.draw.art import Art
from xlgen.draw.piece import PRINTED, Kind, Piece
from xlgen.formats.cutting import traced
from xlgen.formats.dxf import dxf
from xlgen.formats.svg import svg
from xlgen.model.pieces import TICKET
from xlgen.targets.document import Document, label_of
from xlgen.targets.interface import Artwork, Target
from xlgen.targets.press.cards import card_files
from xlgen.targets.press.pieces import piece_files
from xlgen.targets.press.shop_piece import ShopPiece, shop_medium
from xlgen.targets.press.ticket import shop_ticket
from xlgen.targets.press.upload import Upload, is_uploaded

_EITHER = "This is for a workshop, and not for print. Use the SVG if the machine reads it, or else the DXF, in mm."


def shop_files(piece: Piece, art: Art, artwork: Artwork) -> list[Document]:
    if piece.kind is Kind.CUTTING:
        return _cutting_files(piece, art, artwork)
    if is_uploaded(piece, artwork):
        return Upload.of(artwork).files()
    if piece.kind is Kind.CARDS:
        return card_files(piece, artwork)
    return piece_files(ShopPiece.of(piece, artwork))


def _cutting_files(piece: Piece, art: Art, artwork: Artwork) -> list[Document]:
    settings = artwork.settings
    shop = settings.shop.maker_of(piece.name)
    label = label_of(piece, art)._replace(quantity=f"{settings.print.copies:,}", contents="", note=_EITHER)
    label = label._replace(shop=shop.name)
    tracing = traced(art)
    return [
        Document(f"{piece.stem}.svg", label, text=svg(tracing, settings.title)),
        Document(f"{piece.stem}.dxf", label, text=dxf(tracing)),
    ]


TARGET = Target(
    kinds=PRINTED | {Kind.CUTTING}, medium=shop_medium, documents=shop_files, ticket=shop_ticket, paperwork=(TICKET,)
)
