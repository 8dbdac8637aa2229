"""Files for --png: each face as a picture, and decks and discs for Tabletop Simulator."""

from xlgen.draw.art import Art, Face, Page
from xlgen.draw.piece import PRINTED, Kind, Piece
from xlgen.draw.shapes import PAPER
from xlgen.targets.document import Document, Label, require_pixels
from xlgen.targets.faces import cut_out, filled, outline
from xlgen.targets.interface import Artwork, Target
from xlgen.targets.pictures.tabletop import deck_sheets, saved_deck, saved_discs


def png_files(piece: Piece, art: Art, artwork: Artwork) -> list[Document]:
    """Return a PNG of each face at the resolution of --png, and the saved objects for Tabletop Simulator."""
    settings = artwork.settings
    dpi = settings.png_dpi
    if dpi is None:
        return []
    require_pixels(piece, Page(art.width, art.height, ()), dpi, advice="use --png {dpi} or less")
    names = [_names(piece, art, number) for number in range(1, len(art.items) + 1)]
    pages = {}
    for item, item_names in zip(art.items, names, strict=True):
        for side, face in enumerate(item):
            pages[item_names[side]] = _page(piece, art, face)

    saved_object = None
    if piece.deck:
        sheets = deck_sheets(piece, art, dpi)
        pages |= {name: page for sheet in sheets for name, page in sheet.pictures.items()}
        saved_object = saved_deck(settings.title, sheets)
    elif piece.kind is Kind.DISCS and len(art.items[0]) == 2:
        saved_object = saved_discs(f"{settings.title}: {piece.name}", art, names)

    label = Label(piece.name, piece.title, holds=(piece.stem,), language=piece.language)
    documents = [Document(name, label, (page,), dpi=dpi) for name, page in pages.items()]
    if saved_object:
        documents.append(Document(f"tts-{piece.name}.json", label, text=saved_object))
    return documents


def _names(piece: Piece, art: Art, number: int) -> list[str]:
    """Return the file name of each face of one item."""
    name = piece.stem
    if len(art.items) > 1:
        digits = len(str(len(art.items)))
        name += f"-{number:0{digits}}"
    faces = len(art.items[0])
    if faces == 1:
        return [f"{name}.png"]
    sides = [*piece.sides, *(f"page-{page}" for page in range(3, faces + 1))]
    return [f"{name}-{side}.png" for side in sides]


def _page(piece: Piece, art: Art, face: Face) -> Page:
    picture = cut_out(piece, art, face)
    if piece.kind is Kind.DISCS:
        disc = filled(outline(piece, art), face.ground or PAPER)
        return Page(art.width, art.height, (disc, picture), transparent=True)
    return Page(art.width, art.height, (picture,))


TARGET = Target(kinds=PRINTED, documents=png_files)
