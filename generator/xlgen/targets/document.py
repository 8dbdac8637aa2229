"""A file as planned: its pages, how to write them, and what to tell the person who prints it."""

import math
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from xlgen.draw.art import Art, Page
from xlgen.draw.piece import Kind, Piece
from xlgen.model import limits
from xlgen.model.papers import INCH
from xlgen.model.problems import Problem, Refusal
from xlgen.model.wording import counted
from xlgen.spec.shop import Shop
from xlgen.targets.faces import is_round


class Label(NamedTuple):
    """What the job ticket and the index page say of a file."""

    piece: str  # the name of its first piece
    title: str = ""
    holds: tuple[str, ...] = ()  # the stems of all pieces that are in it
    target: str = ""  # filled in by the planner; empty for a proof
    language: str | None = None
    size: str = ""
    sides: str = ""
    quantity: str = ""
    stock: str = ""
    finish: str = ""
    standard: str = ""
    note: str = ""
    shop: str = ""  # the name of the shop that it is made for
    contents: str = ""  # what one game gets from it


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
    overprints: bool = True  # False if small black text must knock out, to stay within the shop's ink limit


Labels = Mapping[str, Label]  # by the path of each file


def label_of(piece: Piece, art: Art) -> Label:
    """Return the part of a label that is the same for every target."""
    items = len(art.items) // piece.sets if piece.kind is Kind.CARDS else len(art.items) * piece.copies
    size = size_of(piece, art)
    return Label(
        piece.name,
        piece.title,
        holds=(piece.stem,),
        language=piece.language,
        size=f"{art.tuck_box.outside} when glued; flat {size}" if art.tuck_box else size,
        stock=piece.stock,
        finish=piece.finish,
        note=piece.note,
        contents=counted(items, piece.unit or piece.title.removesuffix("s")),
    )


def entries(labels: Labels) -> dict[Label, list[str]]:
    """Group the files whose labels differ only in their language. The label of such a group counts the languages."""
    groups: dict[Label, list[str]] = {}
    for path, label in labels.items():
        groups.setdefault(label._replace(language=None, holds=()), []).append(path)
    result = {}
    for label, paths in groups.items():
        languages = len({labels[path].language for path in paths})
        each = f" in each of {languages} languages" if languages > 1 else ""
        quantity = label.quantity and label.quantity + each
        contents = label.contents and label.contents + each
        result[label._replace(quantity=quantity, contents=contents)] = paths
    return result


def size_of(piece: Piece, art: Art) -> str:
    """Return the piece's size in words."""
    width = round(art.width, 1)
    height = round(art.height, 1)
    return f"{width:g} mm round" if is_round(piece, art) else f"{width:g} × {height:g} mm"


def in_whole_sheets(pages: Sequence[Page]) -> list[Page]:
    """Give the last sheet of a two-sided file a blank back, or the next copy would start on it."""
    blank = pages[-1]._replace(shapes=())
    return [*pages, blank] if len(pages) % 2 else list(pages)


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
