"""Checks any PDF against a shop's requirements. docs/preflight.md lists the checks and their limits."""

import io
import struct
import zlib
from collections.abc import Iterator
from typing import NamedTuple

import pikepdf
from pikepdf import Dictionary

from xlgen.model.pieces import CARD_PIECES
from xlgen.preflight import document
from xlgen.preflight.page import NOT_MEASURED, Requirements, page_faults, page_key
from xlgen.preflight.resources import ResourceCache
from xlgen.spec.shop import Shop

# A damaged file can hold any object in any place, so reading it can raise any of these.
_DAMAGE_ERRORS = (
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
        """Return the kind of content that was not measured, or None for any other finding."""
        return self.cause.removeprefix(NOT_MEASURED) if self.cause.startswith(NOT_MEASURED) else None

    def __str__(self) -> str:
        return f"page {self.page}: {self.cause}" if self.page else self.cause


_DAMAGED = Finding(None, "this is not a PDF, or it is damaged; export it again")


def preflight(data: bytes, shop: Shop) -> tuple[Shop, list[Finding]]:
    """Check a PDF, and return the shop whose requirements were applied, with the findings.

    A piece of ours that `shop` does not make is checked against the generic shop.
    """
    if document.is_truncated(data):
        return shop, [_DAMAGED]
    try:
        with pikepdf.open(io.BytesIO(data), attempt_recovery=False) as pdf:
            info = pdf.trailer.get("/Info", Dictionary())
            xmp = document.metadata(pdf)
            piece = str(info.get("/XlgenPiece", ""))
            shop = shop.maker_of(piece) if piece else shop
            possible_pieces = (piece,) if piece else shop.makes  # other programs do not name the piece
            is_card = possible_pieces is not None and set(possible_pieces) <= set(CARD_PIECES)
            requirements = Requirements(
                shop=shop,
                is_card=is_card,
                is_imposed=bool(info.get("/XlgenImposed")),
                is_x4=shop.standard == "x-4" and not document.claimed_standard(info, xmp).startswith("PDF/X-1"),
            )
            findings = [Finding(None, cause) for cause in document.file_faults(pdf, info, xmp, shop)]
            findings += _page_findings(pdf, requirements)
            if document.was_repaired(pdf):
                findings.insert(0, _DAMAGED)
            return shop, findings
    except pikepdf.PasswordError:
        return shop, [Finding(None, "the file is encrypted; remove its password")]
    except _DAMAGE_ERRORS:
        return shop, [_DAMAGED]


def _page_findings(pdf: pikepdf.Pdf, requirements: Requirements) -> Iterator[Finding]:
    cache = ResourceCache(pdf)
    checked: dict[object, list[str]] = {}
    for number, page in enumerate(pdf.pages, 1):
        causes: list[str] = []
        try:
            key = page_key(page.obj)
            if key not in checked:
                causes.extend(page_faults(page.obj, requirements, cache))
                checked[key] = causes
            causes = checked[key]
        except _DAMAGE_ERRORS as error:
            causes.append(f"its content cannot be read ({error}); export the file again")
        yield from (Finding(number, cause) for cause in dict.fromkeys(causes))
