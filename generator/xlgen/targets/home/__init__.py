"""Files for a home printer: the same pieces, laid out on the user's paper at their true size."""

from collections.abc import Sequence
from dataclasses import replace

from xlgen.draw.art import Art, Page
from xlgen.draw.piece import PRINTED, Kind, Medium, Piece
from xlgen.draw.shapes import Group
from xlgen.draw.sheet import Column, Section
from xlgen.draw.theme import MARGIN
from xlgen.model.inks import FULL_INK
from xlgen.model.pieces import CALIBRATION, DECK, RULE_CARDS, SCORE_SHEET, TICKET
from xlgen.model.wording import listed
from xlgen.targets.document import Document, Label, contents_of, finished_size, stem, superseded
from xlgen.targets.home.calibration import calibration
from xlgen.targets.home.impose import BLEED, ONE_SIDE, home_document, impose, in_printing_order, two_sides
from xlgen.targets.home.tiles import has_flaps, tile
from xlgen.targets.interface import Artwork, Target
from xlgen.targets.settings import PrintSettings
from xlgen.targets.ticket import (
    Chapter,
    Labels,
    deck_checks,
    deck_contents,
    file_sections,
    files_chapter,
    scope,
    ticket,
)
from xlgen.text import BOLD

_SAFE = 3.0
_SHEET_EDGE = MARGIN - 1  # the blank border of a sheet, whose footer reaches 1 mm into the margin
_CUTS = {Kind.CARDS: "cut from the side with the crosses", Kind.DISCS: "cut along the rings"}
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
    """Return the piece's file. The rule cards of all languages also get a shared one, which saves sheets."""
    settings = artwork.settings
    own = _document(piece, art, settings)
    if piece.name != RULE_CARDS or len(languages := artwork.named(RULE_CARDS)) == 1:
        return [own]
    medium = _medium(settings, RULE_CARDS)
    items = tuple(item for cards in languages for item in artwork.draw(cards, medium).items)
    shared = _document(replace(piece, language=None), art._replace(items=items), settings)
    return [shared, *superseded([own], "These hold the same rule cards again, with one file for each language.")]


def _document(piece: Piece, art: Art, settings: PrintSettings) -> Document:
    paper = settings.print.paper_name
    label = Label(
        piece.name,
        language=piece.language,
        size=f"{finished_size(piece, art)}, on {paper}",
        note=piece.note,
        apart=piece.optional,
        is_optional=bool(piece.optional),
        contents=contents_of(piece, art),
    )
    times = settings.games_of(piece.name)
    if piece.kind is Kind.SHEET:
        pages, label = _sheet(piece, art, settings, label._replace(size=paper))
        times *= piece.copies
    elif piece.kind is Kind.FLAT:
        pages, label = _flat(piece, art, settings, label)
        times *= piece.copies
    else:
        pages, label = _imposed(piece, art._replace(items=art.items * piece.copies), settings, label)
    return home_document(stem(piece), label, pages, settings, times=times)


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
    label = label._replace(
        stock="plain paper", finish="" if piece.name == SCORE_SHEET else piece.finish, sides=ONE_SIDE
    )
    if piece.exact_inks:  # its tints must look like those of the cards
        label = label._replace(stock="the same card as the deck", finish="")
    if len(pages) == 1 or piece.name == TICKET:
        return pages, label
    duplex = settings.print.duplex
    if duplex == "fold":
        return pages, label._replace(finish=listed("put the sheets back to back", piece.finish))
    return in_printing_order(pages, duplex), label._replace(sides=two_sides(len(pages), duplex))


def _flat(piece: Piece, art: Art, settings: PrintSettings, label: Label) -> tuple[Sequence[Page], Label]:
    pages = tile(piece, art, settings)
    is_tiled = len(pages) > len(art.items)
    finish = listed(
        "join as page 1 shows" if is_tiled else "",
        "cut the solid lines and fold the dashed ones" if art.folds else "cut out",
        "glue the flaps" if has_flaps(art) else "",
    )
    if piece.thickness:
        stock = f"heavy paper, glued on board {piece.thickness:g} mm thick"
    else:
        stock = _CARD_STOCK if art.folds else "heavy paper, glued on board if you like"
    return pages, label._replace(sides=ONE_SIDE, stock=stock, finish=finish)


def _imposed(piece: Piece, art: Art, settings: PrintSettings, label: Label) -> tuple[Sequence[Page], Label]:
    duplex = settings.print.duplex
    pages = impose(piece, art, settings)
    stock = _CARD_STOCK
    if piece.kind is Kind.CARDS and piece.thickness:  # the box is made for this thickness
        stock += f", up to {piece.thickness:g} mm thick"
    label = label._replace(stock=stock, finish=_CUTS[piece.kind])
    if duplex == "fold":
        return pages, label._replace(sides=ONE_SIDE, finish=f"fold on the dashed line, glue, then {label.finish}")
    return in_printing_order(pages, duplex), label._replace(sides=two_sides(len(pages), duplex))


def _medium(settings: PrintSettings, piece: str) -> Medium:
    folded = settings.print.duplex == "fold"
    return Medium(sheet=settings.home_sheet, safe=_SAFE, ink_limit=FULL_INK, bleed=BLEED, spare_ink=True, folded=folded)


def _ticket(labels: Labels, artwork: Artwork) -> Piece:
    settings = artwork.settings
    needed = {path: label for path, label in labels.items() if not label.apart}
    others = {path: label for path, label in labels.items() if label.apart}

    def sections(column: Column) -> list[Section]:
        found = file_sections(needed, column)
        if any(label.piece == DECK for label in needed.values()):
            packing = [column.text(sentence) for sentence in deck_contents(needed, artwork)]
            found += [Section("Packing", packing), deck_checks(column)]
        return found

    opening = f"{_PRINTING.format(colour=_COLOUR[settings.print.home_colour])} {scope(labels, artwork)}"
    extras = files_chapter("Other files", "The game is complete without these.", others)
    return ticket([Chapter("Job ticket for a home printer", opening, sections), *extras], settings)


TARGET = Target(
    kinds=PRINTED,
    medium=_medium,
    documents=home_files,
    setting=lambda settings: repr(settings.print.model_copy(update={"shop": None})),
    extras={CALIBRATION: calibration},
    ticket=_ticket,
)
