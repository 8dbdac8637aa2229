"""Files for a print shop, as its preset asks: one face a page, with bleed."""

from collections.abc import Mapping

from xlgen.draw.art import Art
from xlgen.draw.piece import PRINTED, Kind, Medium, Piece
from xlgen.draw.theme import SMALLEST_TEXT
from xlgen.formats.dxf import dxf
from xlgen.formats.svg import svg
from xlgen.model.digest import digest
from xlgen.model.papers import PAPERS
from xlgen.model.pieces import DECK
from xlgen.spec.shop import Shop
from xlgen.targets.document import Document, Label, size_of, stem
from xlgen.targets.interface import Drawn, Packing, Target
from xlgen.targets.press.cards import card_files, shares_files
from xlgen.targets.press.order import Order, flat_bleed
from xlgen.targets.press.pieces import piece_files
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


def shop_files(piece: Piece, art: Art, settings: PrintSettings) -> list[Document]:
    if piece.kind is Kind.CUTTING:
        return _cutting_files(piece, art, settings)
    if piece.kind is Kind.CARDS:
        return card_files(Drawn(piece, art), (), settings)
    return piece_files(Order.of(piece, art, settings))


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


def _medium(settings: PrintSettings, piece: str) -> Medium:
    maker = settings.shop.maker_of(piece)
    card_maker = settings.shop.maker_of(DECK)
    card = card_maker.card
    return Medium(
        sheet=PAPERS["a4"],
        safe=maker.safe,
        ink_limit=maker.ink_limit,
        bleed=flat_bleed(maker),
        card=(card.width, card.height) if card else None,
        least_text=_unusual_text(maker),
        card_safe=card_maker.safe,
    )


def _unusual_text(shop: Shop) -> float:
    """Nothing where all artwork keeps to the shop's least size anyway, so that it need not be drawn twice."""
    return shop.least_text if shop.least_text > SMALLEST_TEXT else 0


def _ticket(labels: Mapping[str, Label], settings: PrintSettings) -> Piece:
    exact = f"{_EXACT_INKS} Output intent: {settings.profile.name}."
    note = _PICTURES if settings.shop.pictures else exact
    return ticket(labels, settings, reader=settings.shop.name, note=note, apart=f"For whoever prints these. {exact}")


TARGET = Target(
    kinds=PRINTED | {Kind.CUTTING},
    medium=_medium,
    documents=shop_files,
    packing=Packing(applies=shares_files, documents=card_files),
    setting=lambda settings: digest(repr(settings.shop)),
    ticket=_ticket,
)
