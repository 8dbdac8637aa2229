"""Checks any PDF against a shop's needs. It is no certified PDF/X check: docs/preflight.md lists what it looks at."""

import io
import struct
import zlib
from collections.abc import Iterator
from typing import NamedTuple

import pikepdf
from pikepdf import Dictionary

from xlgen.model.pieces import CARD_PIECES
from xlgen.preflight import whole
from xlgen.preflight.page import NOT_MEASURED, Needs, page_content, page_faults, page_key
from xlgen.preflight.resources import Library
from xlgen.spec.shop import Shop

# Whatever is wrong inside a damaged file shows as one of these.
_DAMAGE = (
    *(pikepdf.PdfError, pikepdf.DataDecodingError, zlib.error, struct.error),
    *(ValueError, TypeError, LookupError, AttributeError, ArithmeticError, SyntaxError, OSError, RuntimeError),
)


class Finding(NamedTuple):
    page: int | None  # None for the file as a whole
    cause: str

    @property
    def fails(self) -> bool:
        return not self.cause.startswith("warning: ")

    @property
    def unmeasured(self) -> str | None:
        """What lays ink that was not measured, if that is the finding."""
        return self.cause.removeprefix(NOT_MEASURED) if self.cause.startswith(NOT_MEASURED) else None

    def __str__(self) -> str:
        return f"page {self.page}: {self.cause}" if self.page else self.cause


_DAMAGED = Finding(None, "this is no PDF, or it is damaged; export it again")


def preflight(data: bytes, shop: Shop) -> tuple[Shop, list[Finding]]:
    """The shop whose needs apply (a piece of ours that this shop does not make is for any shop), and the findings."""
    if whole.is_cut_off(data):
        return shop, [_DAMAGED]
    try:
        with pikepdf.open(io.BytesIO(data), attempt_recovery=False) as pdf:
            info = pdf.trailer.get("/Info", Dictionary())
            xmp = whole.metadata(pdf)
            piece = str(info.get("/XlgenPiece", ""))
            shop = shop.maker_of(piece) if piece else shop
            could_be = (piece,) if piece else shop.makes  # a file of others is known by its shop
            is_card = could_be is not None and set(could_be) <= set(CARD_PIECES)
            needs = Needs(
                shop=shop,
                is_card=is_card,
                is_imposed=bool(info.get("/XlgenImposed")),
                is_x4=shop.standard == "x-4" and not whole.claimed_standard(info, xmp).startswith("PDF/X-1"),
            )
            findings = [Finding(None, cause) for cause in whole.file_faults(pdf, info, xmp, shop)]
            findings += _pages(pdf, needs)
            if whole.was_mended(pdf):
                findings.insert(0, _DAMAGED)
            return shop, findings
    except pikepdf.PasswordError:
        return shop, [Finding(None, "the file is encrypted; remove its password")]
    except _DAMAGE:
        return shop, [_DAMAGED]


def _pages(pdf: pikepdf.Pdf, needs: Needs) -> Iterator[Finding]:
    library = Library(pdf)
    known: dict[object, list[str]] = {}
    for number, page in enumerate(pdf.pages, 1):
        causes: list[str] = []
        try:
            content = page_content(page.obj)
            key = page_key(page.obj, content)
            if key not in known:
                causes.extend(page_faults(page.obj, content, needs, library))
                known[key] = causes
            causes = known[key]
        except _DAMAGE as error:
            causes.append(f"its content cannot be read ({error}); export the file again")
        yield from (Finding(number, cause) for cause in dict.fromkeys(causes))
