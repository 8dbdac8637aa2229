"""Files for a home printer: the same pieces, laid out on the user's paper at their true size."""

from collections.abc import Sequence
from dataclasses import replace

from xlgen.draw.art import Art, Page
from xlgen.draw.piece import FLATS, PRINTED, Kind, Medium, Piece
from xlgen.draw.shapes import Group
from xlgen.draw.sheet import Column, Section
from xlgen.draw.theme import MARGIN
from xlgen.model.inks import FULL_INK
from xlgen.model.pieces import CALIBRATION, TICKET
from xlgen.model.wording import listed
from xlgen.targets.document import Document, Label, Labels, in_whole_sheets, label_of
from xlgen.targets.home.calibration import calibration
from xlgen.targets.home.impose import BLEED, ONE_SIDE, home_document, impose, in_printing_order, two_sides
from xlgen.targets.home.tiles import tile
from xlgen.targets.interface import Artwork, Target
from xlgen.targets.settings import PrintSettings
from xlgen.targets.ticket import (
    Chapter,
    deck_checks,
    deck_contents,
    deck_in,
    file_sections,
    scope,
    ticket,
)
from xlgen.text import BOLD

_SAFE = 3.0
_SHEET_EDGE = MARGIN - 1  # the blank border of a sheet, whose footer reaches 1 mm into the margin
_CUTS = {Kind.CARDS: "cut from the side with the crosses", Kind.DISCS: "cut along the solid straight lines"}
_CARD_STOCK = "the heaviest matt card or paper that the printer takes"
_PRINTING = (
    f"{BOLD}Print everything at 100% or actual size,{BOLD} and start with calibration.pdf. {{colour}} Print all sheets "
    "of a piece in one go."
)
_COLOUR = {
    "rgb": "Choose the driver's standard or sRGB colour mode, without vivid colours or photo enhancement.",
    "cmyk": "These files are in CMYK, so tell the driver to leave their inks unchanged.",
}


def home_files(piece: Piece, art: Art, artwork: Artwork) -> list[Document]:
    """Return the piece's file. Cards that come in several languages share one, which saves sheets."""
    settings = artwork.settings
    label = label_of(piece, art)
    editions = [other for other in artwork.of_kind(Kind.CARDS) if other.name == piece.name]
    if len(editions) < 2:
        return [_document(piece, art, label, settings)]
    items = tuple(item for cards in editions for item in artwork.draw(cards, _medium(settings, cards.name)).items)
    shared = replace(piece, language=None)
    art = art._replace(items=items)
    label = label_of(shared, art)._replace(holds=tuple(cards.stem for cards in editions))
    return [_document(shared, art, label, settings)]


def _document(piece: Piece, art: Art, label: Label, settings: PrintSettings) -> Document:
    paper = settings.print.paper_name
    times = settings.print.copies * piece.copies
    if piece.kind is Kind.SHEET:
        pages, label = _sheet(piece, art, settings, label._replace(size=paper))
    elif piece.kind in FLATS:
        pages, label = _flat(piece, art, settings, label._replace(size=f"{label.size}, on {paper}"))
    else:
        art = art._replace(items=art.items * piece.copies)
        pages, label = _imposed(piece, art, settings, label._replace(size=f"{label.size}, on {paper}"))
        times = settings.print.copies
    label = label._replace(stock=piece.home_stock or label.stock, finish=listed(label.finish, piece.home_finish))
    return home_document(piece.stem, label, pages, settings, times=times)


def _sheet(piece: Piece, art: Art, settings: PrintSettings, label: Label) -> tuple[Sequence[Page], Label]:
    """Scale a sheet to fill the paper, as far as the printer reaches. Unlike the other pieces, it has no true size."""
    width, height = settings.print.paper_size
    margin = settings.print.margin
    scale = min(
        width / art.width,
        height / art.height,
        (width - 2 * margin) / (art.width - 2 * _SHEET_EDGE),
        (height - 2 * margin) / (art.height - 2 * _SHEET_EDGE),
    )
    x = (width - scale * art.width) / 2
    y = (height - scale * art.height) / 2
    pages = [Page(width, height, (Group(face.shapes, x, y, scale=scale),)) for face in art.items[0]]
    label = label._replace(stock="plain paper", finish="", sides=ONE_SIDE)
    if len(pages) == 1 or piece.name == TICKET:
        return pages, label
    duplex = settings.print.duplex
    if duplex == "fold":
        return pages, label._replace(finish="put the sheets back to back")
    pages = in_whole_sheets(pages)
    return in_printing_order(pages, duplex), label._replace(sides=two_sides(len(pages), duplex))


def _flat(piece: Piece, art: Art, settings: PrintSettings, label: Label) -> tuple[Sequence[Page], Label]:
    pages = tile(piece, art, settings)
    is_tiled = len(pages) > len(art.items)
    finish = listed(
        "trim and join the tiles as their captions say" if is_tiled else "",
        "cut the solid lines and fold the dashed ones away from you" if art.folds else "",
    )
    stock = _CARD_STOCK if art.folds else "heavy paper, glued on board if you like"
    return pages, label._replace(sides=ONE_SIDE, stock=stock, finish=finish)


def _imposed(piece: Piece, art: Art, settings: PrintSettings, label: Label) -> tuple[Sequence[Page], Label]:
    duplex = settings.print.duplex
    pages = impose(piece, art, settings)
    stock = _CARD_STOCK
    if piece.kind is Kind.CARDS and piece.thickness:  # the box is made for this thickness
        stock += f", up to {piece.thickness:g} mm thick"
    label = label._replace(stock=stock, finish="" if art.folds else _CUTS[piece.kind])
    if len(art.items[0]) == 1:
        return pages, label._replace(sides=ONE_SIDE)
    if duplex == "fold":
        return pages, label._replace(sides=ONE_SIDE, finish=f"fold on the dashed line, glue, then {label.finish}")
    return in_printing_order(pages, duplex), label._replace(sides=two_sides(len(pages), duplex))


def _medium(settings: PrintSettings, piece: str) -> Medium:
    folded = settings.print.duplex == "fold"
    return Medium(sheet=settings.home_sheet, safe=_SAFE, ink_limit=FULL_INK, bleed=BLEED, at_home=True, folded=folded)


def _ticket(labels: Labels, artwork: Artwork) -> list[Document]:
    settings = artwork.settings
    deck = deck_in(labels, artwork)
    test = calibration(settings, has_deck=any(piece.deck for piece in artwork.pieces))

    def sections(column: Column) -> list[Section]:
        found = file_sections({test.path: test.label, **labels}, column)
        if deck:
            packing = [column.text(sentence) for sentence in deck_contents(labels, artwork)]
            found += [Section("Packing", packing), deck_checks(column, *deck.checks, deck.home_check)]
        return found

    opening = f"{_PRINTING.format(colour=_COLOUR[settings.print.home_colour])} {scope(labels, artwork)}"
    piece = ticket([Chapter("Job ticket for a home printer", opening, sections)], settings)
    art = piece.draw(_medium(settings, piece.name))
    return [test, _document(piece, art, Label(piece.name), settings)]


TARGET = Target(kinds=PRINTED, medium=_medium, documents=home_files, ticket=_ticket, paperwork=(TICKET, CALIBRATION))
