"""Files for a print shop, as its preset asks: one face on each page, with bleed."""

from collections.abc import Mapping

from xlgen.draw.art import Art
from xlgen.draw.piece import PRINTED, Kind, Piece
from xlgen.formats.dxf import dxf
from xlgen.formats.svg import svg
from xlgen.model.digest import digest
from xlgen.targets.document import Document, Label, size_of, stem
from xlgen.targets.interface import Artwork, Target
from xlgen.targets.press.cards import card_files
from xlgen.targets.press.pieces import piece_files
from xlgen.targets.press.shop_piece import ShopPiece, shop_medium
from xlgen.targets.settings import PrintSettings
from xlgen.targets.ticket import ticket
from xlgen.text import BOLD

_EXACT_INKS = (
    f"{BOLD}The inks must not be converted.{BOLD} No colour conversion, no ink saving and no re-separation: each plate "
    "must carry the values in the file. Print all of a piece in one run. The spot colours CutContour and Crease, "
    "where a file has them, are for cutting and creasing, and do not print."
)
_PICTURES = (
    f"{BOLD}This shop takes RGB pictures, and mixes the inks anew.{BOLD} Ask for no colour correction, and order all "
    "of a piece at once. Each picture includes its bleed: do not let it be cropped or stretched. In the two folders of "
    "some cards, pictures with the same number are the two sides of one card."
)


def shop_files(piece: Piece, art: Art, artwork: Artwork) -> list[Document]:
    if piece.kind is Kind.CUTTING:
        return _cutting_files(piece, art, artwork.settings)
    if piece.kind is Kind.CARDS:
        return card_files(ShopPiece.of(piece, artwork), artwork)
    return piece_files(ShopPiece.of(piece, artwork))


def _cutting_files(piece: Piece, art: Art, settings: PrintSettings) -> list[Document]:
    label = Label(
        piece.name,
        language=piece.language,
        size=size_of(piece, art),
        sides="outlines only",
        stock=piece.stock,
        finish=piece.finish,
        apart="For a workshop, and not for print. Both files hold the same drawing.",
    )
    return [
        Document(f"{stem(piece)}.svg", label, text=svg(art, settings.title)),
        Document(f"{stem(piece)}.dxf", label, text=dxf(art)),
    ]


def _ticket(labels: Mapping[str, Label], artwork: Artwork) -> Piece:
    settings = artwork.settings
    exact = f"{_EXACT_INKS} Output intent: {settings.profile.name}."
    note = _PICTURES if settings.shop.pictures else exact
    return ticket(labels, settings, reader=settings.shop.name, note=note, apart=f"For whoever prints these. {exact}")


TARGET = Target(
    kinds=PRINTED | {Kind.CUTTING},
    medium=shop_medium,
    documents=shop_files,
    setting=lambda settings: digest(repr(settings.shop)),
    ticket=_ticket,
)
