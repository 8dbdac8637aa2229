"""A file as planned: its pages, how to write them, and what to tell the person who prints it."""

from typing import NamedTuple

from xlgen.draw.art import Art, Page
from xlgen.draw.piece import Kind, Piece
from xlgen.model.problems import Problem
from xlgen.spec.shop import Shop


class Label(NamedTuple):
    """What the job ticket and the index page say of a file."""

    piece: str
    target: str = ""  # its name in the table of targets, which the build fills in; none for proofs
    language: str | None = None
    size: str = ""
    sides: str = ""
    quantity: str = ""
    stock: str = ""
    finish: str = ""
    standard: str = ""
    note: str = ""
    apart: str = ""  # why it is no part of the ticket's order


class Document(NamedTuple):
    path: str  # from the target's folder, until the build puts that in front; the suffix says what kind of file it is
    label: Label
    pages: tuple[Page, ...] = ()
    text: str = ""  # the content of a file that has no pages
    shop: Shop | None = None  # whose standard it meets
    in_ink: bool = False  # its colours are inks, and not what those look like
    dpi: int | None = None  # of a picture
    warnings: tuple[Problem, ...] = ()


def stem(piece: Piece) -> str:
    """The start of its files' names."""
    return f"{piece.name}-{piece.language}" if piece.language else piece.name


def size_of(piece: Piece, art: Art) -> str:
    """In words."""
    width = round(art.width, 1)
    height = round(art.height, 1)
    return f"{width:g} mm round" if piece.kind is Kind.DISCS else f"{width:g} × {height:g} mm"


def sheets_for(sides: int) -> int:
    """How many sheets so many pages take, printed on both sides."""
    return (sides + 1) // 2


def listed(*parts: str) -> str:
    """Those that say something, as one entry of a label."""
    return "; ".join(filter(None, parts))
