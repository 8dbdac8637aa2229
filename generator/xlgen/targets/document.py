"""A file as planned: its pages, how to write them, and what to tell the person who prints it."""

import math
from collections.abc import Iterable
from typing import NamedTuple

from xlgen.draw.art import Art, Page
from xlgen.draw.piece import Kind, Piece
from xlgen.model import limits
from xlgen.model.papers import INCH
from xlgen.model.pieces import DECK, REPRINT, RULES, TABLE_RULES, in_words
from xlgen.model.problems import Problem, Refusal
from xlgen.model.wording import counted
from xlgen.spec.shop import Shop

# What one item of a piece is called, where the piece's name will not do.
_NOUNS = {DECK: "different card", REPRINT: "different card", RULES: "rule sheet", TABLE_RULES: "table rule sheet"}


class Label(NamedTuple):
    """What the job ticket and the index page say of a file."""

    piece: str
    target: str = ""  # filled in by the planner; empty for a proof
    language: str | None = None
    size: str = ""
    sides: str = ""
    quantity: str = ""
    stock: str = ""
    finish: str = ""
    standard: str = ""
    note: str = ""
    apart: str = ""  # why the ticket does not order it
    shop: str = ""  # the name of the shop that it is made for
    contents: str = ""  # what one game gets from it
    is_optional: bool = False  # the game is complete without it
    is_superseded: bool = False  # another file holds the same piece


class Document(NamedTuple):
    path: str  # from the target's folder; the suffix says what kind of file it is
    label: Label
    pages: tuple[Page, ...] = ()
    text: str = ""  # the content of a file that has no pages
    shop: Shop | None = None  # the shop whose standard and limits it must meet
    in_ink: bool = False  # True for CMYK, and False for the sRGB look of those inks
    dpi: int | None = None  # of a picture
    duplex: str | None = None  # the default for a home printer: long, short or simplex
    folder: str = ""  # where it goes, if not in the target's own folder
    warnings: tuple[Problem, ...] = ()


def superseded(documents: Iterable[Document], reason: str) -> list[Document]:
    """Mark documents as not to be printed, because another file holds the same piece."""
    return [document._replace(label=_without_facts(document.label, reason)) for document in documents]


def _without_facts(label: Label, reason: str) -> Label:
    return Label(label.piece, language=label.language, apart=reason, shop=label.shop, is_superseded=True)


def stem(piece: Piece) -> str:
    """Return the start of the piece's file names, such as `rules-en`."""
    return f"{piece.name}-{piece.language}" if piece.language else piece.name


def size_of(piece: Piece, art: Art) -> str:
    """Return the piece's size in words."""
    width = round(art.width, 1)
    height = round(art.height, 1)
    return f"{width:g} mm round" if piece.kind is Kind.DISCS else f"{width:g} × {height:g} mm"


def finished_size(piece: Piece, art: Art) -> str:
    """Return the piece's size for its label. A box has two sizes: glued and flat."""
    flat = size_of(piece, art)
    return f"{art.tuck_box.outside} when glued; flat {flat}" if art.tuck_box else flat


def contents_of(piece: Piece, art: Art) -> str:
    """Return in words how many of this piece one game has, or for cards, one deck."""
    noun = _NOUNS.get(piece.name, in_words(piece.name).removesuffix("s"))
    if piece.kind is Kind.CARDS:
        return counted(len(art.items) // piece.sets, noun)
    return counted(len(art.items) * piece.copies, noun)


def sheets_for(sides: int) -> int:
    """Return how many sheets that many pages take when they are printed on both sides."""
    return (sides + 1) // 2


def require_pixels(piece: Piece, page: Page, dpi: int, *, advice: str) -> None:
    """Refuse a picture that is too large. `{dpi}` in the advice stands for the finest resolution that would do."""
    pixels = page.width * page.height * (dpi / INCH) ** 2
    if pixels <= limits.PNG_PIXELS:
        return
    finest = int(dpi * math.sqrt(limits.PNG_PIXELS / pixels))
    size = f"{round(page.width, 1):g} × {round(page.height, 1):g} mm"
    cause = (
        f"the {piece.name} of {size} at {dpi} dpi takes {pixels:,.0f} pixels, above the limit of {limits.PNG_PIXELS:,}"
    )
    remedy = advice.format(dpi=finest)
    raise Refusal(Problem(cause, remedy, piece.size_keys))
