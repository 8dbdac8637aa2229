"""Files for a home printer: the same pieces, laid out on the user's paper at their true size."""

from collections.abc import Mapping, Sequence

from xlgen.draw.art import Art, Page
from xlgen.draw.piece import PRINTED, Kind, Medium, Piece
from xlgen.draw.shapes import Group
from xlgen.draw.theme import MARGIN
from xlgen.model.inks import FULL_INK
from xlgen.model.pieces import CALIBRATION, TICKET
from xlgen.model.wording import counted
from xlgen.targets.document import Document, Label, listed, sheets_for, size_of, stem
from xlgen.targets.home.calibration import calibration
from xlgen.targets.home.impose import BLEED, ONE_SIDE, impose, in_printing_order, two_sides
from xlgen.targets.home.tiles import has_flaps, tile
from xlgen.targets.interface import Artwork, Target
from xlgen.targets.settings import PrintSettings
from xlgen.targets.ticket import ticket
from xlgen.text import BOLD

_SAFE = 3.0
_SHEET_EDGE = MARGIN - 1  # that a sheet leaves white: its footer hangs a little below the margin
_NOTE = (
    f"{BOLD}Print everything at 100% or actual size.{BOLD} Start with calibration.pdf. Turn off the printer's colour "
    "corrections, and print all of a piece in one go."
)
_CUTS = {Kind.CARDS: "cut from the side with the crosses", Kind.DISCS: "cut along the rings"}
_CARD_STOCK = "the heaviest matt card that the printer takes"


def home_files(piece: Piece, art: Art, artwork: Artwork) -> list[Document]:
    settings = artwork.settings
    paper = settings.print.paper_name
    label = Label(piece.name, language=piece.language, size=f"{size_of(piece, art)}, on {paper}")
    times = settings.games_of(piece.name)
    if piece.kind is Kind.SHEET:
        pages, label = _sheet(piece, art, settings, label._replace(size=paper))
        times *= piece.copies
    elif piece.kind is Kind.FLAT:
        pages, label = _flat(piece, art, settings, label)
        times *= piece.copies
    else:
        pages, label = _imposed(piece, art._replace(items=art.items * piece.copies), settings, label)

    sheets = len(pages) if label.sides == ONE_SIDE else sheets_for(len(pages))
    quantity = counted(sheets, "sheet")
    if times > 1:
        quantity += f", {times:,} times"
    return [
        Document(f"{stem(piece)}.pdf", label._replace(quantity=quantity), tuple(pages), in_ink=settings.home_in_ink)
    ]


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
    stock = piece.stock if piece.exact_inks else "plain paper"
    label = label._replace(stock=stock, finish=piece.finish, sides=ONE_SIDE)
    if len(pages) == 1 or piece.name == TICKET:
        return pages, label
    duplex = settings.print.duplex
    return in_printing_order(pages, duplex), label._replace(sides=two_sides(len(pages), duplex))


def _flat(piece: Piece, art: Art, settings: PrintSettings, label: Label) -> tuple[Sequence[Page], Label]:
    pages = tile(piece, art, settings)
    is_tiled = len(pages) > len(art.items) * len(art.items[0])
    finish = listed(
        "join as page 1 shows" if is_tiled else "",
        "glue the last sheets to its other side" if len(art.items[0]) > 1 else "",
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
    label = label._replace(stock=_CARD_STOCK, finish=_CUTS[piece.kind])
    if piece.sets > 1:
        label = label._replace(note=f"{piece.sets} decks, one after the other. Sort them by their marks.")
    if duplex == "fold":
        return pages, label._replace(sides=ONE_SIDE, finish=f"fold on the dashed line, glue, then {label.finish}")
    return in_printing_order(pages, duplex), label._replace(sides=two_sides(len(pages), duplex))


def _medium(settings: PrintSettings, piece: str) -> Medium:
    folded = settings.print.duplex == "fold"
    return Medium(sheet=settings.home_sheet, safe=_SAFE, ink_limit=FULL_INK, bleed=BLEED, spare_ink=True, folded=folded)


def _ticket(labels: Mapping[str, Label], artwork: Artwork) -> Piece:
    return ticket(labels, artwork.settings, reader="a home printer", note=_NOTE)


TARGET = Target(
    kinds=PRINTED,
    medium=_medium,
    documents=home_files,
    setting=lambda settings: repr(settings.print.model_copy(update={"shop": None})),
    extras={CALIBRATION: calibration},
    ticket=_ticket,
)
