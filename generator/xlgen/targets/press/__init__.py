"""Files for a print shop, as its preset asks: one face on each page, with bleed."""

from xlgen.draw.art import Art
from xlgen.draw.piece import PRINTED, Kind, Piece
from xlgen.formats.cutting import traced
from xlgen.formats.dxf import dxf
from xlgen.formats.svg import svg
from xlgen.model.digest import digest
from xlgen.targets.document import Document, Label, size_of, stem, superseded
from xlgen.targets.interface import Artwork, Target
from xlgen.targets.press.cards import card_files
from xlgen.targets.press.pieces import piece_files
from xlgen.targets.press.shop_piece import ShopPiece, shop_medium
from xlgen.targets.press.ticket import shop_ticket
from xlgen.targets.press.upload import IN_UPLOAD, Upload, is_uploaded


def shop_files(piece: Piece, art: Art, artwork: Artwork) -> list[Document]:
    if piece.kind is Kind.CUTTING:
        return _cutting_files(piece, art, artwork)
    upload = Upload.of(artwork).files() if is_uploaded(piece, art, artwork) else []
    if piece.kind is Kind.CARDS:
        return [*upload, *card_files(ShopPiece.of(piece, artwork), artwork)]
    documents = piece_files(ShopPiece.of(piece, artwork))
    return [*upload, *superseded(documents, IN_UPLOAD)] if upload else documents


def _cutting_files(piece: Piece, art: Art, artwork: Artwork) -> list[Document]:
    reason = "This is for a workshop, and not for print. Both files hold the same outlines."
    if artwork.has_kit:
        reason += " The wooden set does not need them: it is cut from the files in wood/."
    label = Label(piece.name, size=size_of(piece, art), stock=piece.stock, finish=piece.finish, apart=reason)
    tracing = traced(art)
    return [
        Document(f"{stem(piece)}.svg", label, text=svg(tracing, artwork.settings.title)),
        Document(f"{stem(piece)}.dxf", label, text=dxf(tracing)),
    ]


TARGET = Target(
    kinds=PRINTED | {Kind.CUTTING},
    medium=shop_medium,
    documents=shop_files,
    setting=lambda settings: digest(repr(settings.shop)),
    ticket=shop_ticket,
)
