"""Checks any PDF against a shop's needs. It is no certified PDF/X check: docs/shop.md lists what it looks at."""

import io
import re
from collections.abc import Iterator
from typing import Any, NamedTuple

import pikepdf
from pikepdf import Dictionary, Name

from xlgen.draw.shapes import PT
from xlgen.formats.preflight.content import State, marks
from xlgen.formats.preflight.faults import faults, inks_of
from xlgen.spec.shop import LARGE, STANDARDS, Shop

Edges = tuple[float, ...]  # left, bottom, right and top, in mm

_SLACK = 0.05
# Whatever is wrong inside a damaged file shows as one of these.
_DAMAGE = (pikepdf.PdfError, ValueError, TypeError, LookupError, AttributeError, OSError, RuntimeError)


class Finding(NamedTuple):
    page: int | None  # None for the file as a whole
    cause: str

    @property
    def fails(self) -> bool:
        return not self.cause.startswith("warning: ")

    def __str__(self) -> str:
        return f"page {self.page}: {self.cause}" if self.page else self.cause


def preflight(data: bytes, shop: Shop) -> tuple[Shop, list[Finding]]:
    """The shop whose needs apply (a piece of ours that this shop does not make is for any shop), and the findings."""
    try:
        with pikepdf.open(io.BytesIO(data)) as pdf:
            info = pdf.trailer.get("/Info", Dictionary())
            piece = str(info.get("/XlgenPiece", ""))
            shop = shop.maker_of(piece) if piece else shop
            findings = [Finding(None, cause) for cause in _file(pdf, info, shop)]
            is_card = piece == "cards" or (not piece and shop.makes == ("cards",))
            for number, page in enumerate(pdf.pages, 1):
                findings += [Finding(number, cause) for cause in dict.fromkeys(_page(page, shop, is_card))]
            return shop, findings
    except pikepdf.PasswordError:
        return shop, [Finding(None, "the file is encrypted; remove its password")]
    except _DAMAGE:
        return shop, [Finding(None, "this is no PDF, or it is damaged; export it again")]


def _file(pdf: pikepdf.Pdf, info: Any, shop: Shop) -> Iterator[str]:
    xmp = pdf.Root.Metadata.read_bytes() if "/Metadata" in pdf.Root else b""
    in_xmp = re.search(rb"GTS_PDFXVersion(?:>|=.)(PDF/X[^<\"']*)", xmp)
    claimed = in_xmp[1].decode() if in_xmp else str(info.get("/GTS_PDFXVersion", ""))
    newest = "1.4" if claimed.startswith("PDF/X-1") else "1.6"
    if not (claimed.startswith("PDF/X-1") or (claimed == STANDARDS["x-4"] and shop.standard == "x-4")):
        yield f"the file is {claimed or 'not marked as PDF/X'}, and the shop asks for {STANDARDS[shop.standard]}"
    elif claimed == STANDARDS["x-4"] and not in_xmp:
        yield "PDF/X-4 needs its version in the XMP metadata too"
    elif pdf.pdf_version > newest:
        yield f"{claimed} allows PDF {newest} at most, and this is PDF {pdf.pdf_version}"
    for key, in_metadata in (("Title", b"dc:title"), ("CreationDate", b"CreateDate"), ("ModDate", b"ModifyDate")):
        if not str(info.get(f"/{key}", "")) and in_metadata not in xmp:
            yield f"the file has no {key}, which PDF/X needs"
    if str(info.get("/Trapped")) not in ("/True", "/False") and not re.search(rb"Trapped(>|=.)(True|False)", xmp):
        yield "Trapped is neither True nor False, which PDF/X needs"
    intents = [intent for intent in pdf.Root.get("/OutputIntents", ()) if intent.get("/S") == Name.GTS_PDFX]
    if not intents or "/DestOutputProfile" not in intents[0]:
        yield "there is no output intent with an embedded profile; add that of the press"
    elif intents[0].DestOutputProfile.get("/N") != 4:
        yield "the output intent is not a CMYK profile"
    if pdf.is_encrypted:
        yield "the file is encrypted; remove its password"
    if not pdf.pages:
        yield "the file has no pages"


def _page(page: pikepdf.Page, shop: Shop, is_card: bool) -> Iterator[str]:
    try:
        unit = float(page.obj.get("/UserUnit", 1))
        media, bleed, trim = (_edges(page.obj.get(f"/{name}Box"), unit) for name in ("Media", "Bleed", "Trim"))
        yield from _boxes(media, bleed, trim, shop, is_card)
        large = max(_size(trim or media or (0, 0, 0, 0))) > LARGE + _SLACK
        for mark in marks(page.obj, page.obj.get("/Resources", Dictionary()), State((unit, 0, 0, unit, 0, 0)), set()):
            yield from faults(mark, shop, large)
            if mark.kind == "fill" and trim and shop.bleed and any(inks_of(mark.colour) or (1,)):
                bounds = [edge * PT for edge in mark.source]
                if any(abs(edge - cut) < 0.1 for edge, cut in zip(bounds, trim, strict=True)):
                    yield "a colour stops at the cut, so a drift will show white; run it out into the bleed"
    except _DAMAGE as error:
        yield f"its content cannot be read ({error}); export the file again"


def _boxes(media: Edges | None, bleed: Edges | None, trim: Edges | None, shop: Shop, is_card: bool) -> Iterator[str]:
    if not (media and bleed and trim):
        missing = [name for name, box in (("MediaBox", media), ("BleedBox", bleed), ("TrimBox", trim)) if not box]
        yield f"there is no {' and no '.join(missing)}; export with trim and bleed boxes"
        return
    width, height = _size(trim)
    needed = shop.board_bleed if max(width, height) > LARGE + _SLACK else shop.bleed
    if _margin(media, bleed) < -_SLACK or _margin(bleed, trim) < -_SLACK:
        yield "the MediaBox must contain the BleedBox, and that the TrimBox"
    elif _margin(bleed, trim) < needed - _SLACK:
        yield f"the bleed is {_margin(bleed, trim):.1f} mm, and the shop asks for {needed:g} mm"
    if is_card and shop.card and max(abs(width - shop.card.width), abs(height - shop.card.height)) > 0.1:
        made = f"{shop.card.width:g} × {shop.card.height:g} mm"
        yield f"the card is {width:.1f} × {height:.1f} mm, and the shop makes {made}"


def _edges(box: Any, unit: float) -> Edges | None:
    if box is None:
        return None
    x, y, other_x, other_y = (float(edge) * unit * PT for edge in box)
    return min(x, other_x), min(y, other_y), max(x, other_x), max(y, other_y)


def _size(edges: Edges) -> tuple[float, float]:
    return edges[2] - edges[0], edges[3] - edges[1]


def _margin(outer: Edges, inner: Edges) -> float:
    return min(inner[0] - outer[0], inner[1] - outer[1], outer[2] - inner[2], outer[3] - inner[3])
