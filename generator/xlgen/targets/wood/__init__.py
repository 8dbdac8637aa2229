"""Files for a workshop: a kit's parts on sheets that fit the machine's bed, and the drawing to build from."""

from xlgen.draw.art import Art
from xlgen.draw.piece import Kind, Medium, Piece
from xlgen.model.inks import FULL_INK
from xlgen.targets.document import Document
from xlgen.targets.interface import Artwork, Target
from xlgen.targets.settings import PrintSettings


def wood_files(piece: Piece, art: Art, artwork: Artwork) -> list[Document]:
    from xlgen.targets.wood.files import kit_files  # only a kit needs shapely

    return kit_files(piece, art.kit, artwork.settings) if art.kit else []


def _medium(settings: PrintSettings, piece: str) -> Medium:
    """Return a medium without limits, since nothing is printed on the wood."""
    return Medium(sheet=settings.home_sheet, safe=0, ink_limit=FULL_INK, bleed=0)


TARGET = Target(kinds=frozenset({Kind.KIT}), medium=_medium, documents=wood_files)
