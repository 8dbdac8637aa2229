"""The checks of the file as a whole: damage, PDF/X metadata and the output intent."""

import io
import re
from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

from pikepdf import DependencyError, Name, Pdf, PdfError, Stream, StreamDecodeLevel
from PIL import Image

from xlgen.model.pieces import CARD_PIECES
from xlgen.preflight.findings import Finding
from xlgen.spec.shop import STANDARDS, Shop

DAMAGED = Finding("this is not a PDF, or it is damaged")
ENCRYPTED = Finding("the file is encrypted", "remove its password")

_XMP_STANDARD = "{http://www.npes.org/pdfx/ns/id/}GTS_PDFXVersion"
_XMP_KEYS = {"Title": "dc:title", "CreationDate": "xmp:CreateDate", "ModDate": "xmp:ModifyDate"}
# qpdf has no codes for its warnings. These are about slips that common programs make, and every reader tolerates.
_HARMLESS = re.compile("object has offset 0|reported number of objects|xref entry for the xref stream itself")


class Requirements(NamedTuple):
    shop: Shop
    is_card: bool  # so it must be of the shop's size
    is_imposed: bool  # a press sheet of cards, to which the sizes of cards and boards do not apply
    is_x4: bool  # the shop takes PDF/X-4, and the file does not claim to be older


def requirements(pdf: Pdf, shop: Shop) -> Requirements:
    """Work out what the file must meet. Our own files name their piece, which this shop may not make."""
    piece = str(pdf.docinfo.get("/XlgenPiece", ""))
    shop = shop.maker_of(piece) if piece else shop
    possible_pieces = (piece,) if piece else shop.makes
    is_imposed = "/XlgenImposed" in pdf.docinfo
    is_card = possible_pieces is not None and set(possible_pieces) <= set(CARD_PIECES) and not is_imposed
    is_x4 = shop.standard == "x-4" and not _claimed_standard(pdf).startswith("PDF/X-1")
    return Requirements(shop, is_card, is_imposed, is_x4)


def is_damaged(pdf: Pdf, data: bytes) -> bool:
    """Return whether the file is cut off, needs repair, or has a broken stream. Some damage raises an error."""
    _, end_mark, rest = data[-2000:].rpartition(b"%%EOF")
    if not end_mark or b" obj" in rest:
        return True
    for stream in pdf.objects:
        if not isinstance(stream, Stream):
            continue
        with suppress(PdfError, DependencyError):  # qpdf lacks some filters; damage gives a warning too
            stream.get_stream_buffer(StreamDecodeLevel.all)
        if b"/JPXDecode" in stream.stream_dict.unparse():  # Ghostscript would leave a damaged one out in silence
            Image.open(io.BytesIO(stream.read_raw_bytes())).load()
    return not all(_HARMLESS.search(str(warning)) for warning in pdf.get_warnings())


def file_faults(pdf: Pdf, shop: Shop) -> Iterator[Finding]:
    xmp = pdf.open_metadata()
    remedy = f"export it as {STANDARDS[shop.standard]}"
    claimed = _claimed_standard(pdf)
    is_x1 = claimed.startswith("PDF/X-1")
    newest = "1.4" if is_x1 else "1.6"
    if not is_x1 and claimed != STANDARDS[shop.standard]:
        yield Finding(f"the file is {claimed or 'not marked as PDF/X'}, which the shop does not take", remedy)
    elif not is_x1 and _XMP_STANDARD not in xmp:
        yield Finding("PDF/X-4 needs its version in the XMP metadata too", remedy)
    elif pdf.pdf_version > newest:
        yield Finding(f"{claimed} allows PDF {newest} at most, and this is PDF {pdf.pdf_version}", remedy)
    if is_x1 and "/OCProperties" in pdf.Root:
        yield Finding("the file has layers, which PDF/X-1a does not allow", "flatten them")
    for key, xmp_key in _XMP_KEYS.items():
        if not str(pdf.docinfo.get(f"/{key}", "")) and xmp_key not in xmp:
            yield Finding(f"the file has no {key}, which PDF/X needs", remedy)
    if str(pdf.docinfo.get("/Trapped")) not in ("/True", "/False") and xmp.get("pdf:Trapped") not in ("True", "False"):
        yield Finding("Trapped is neither True nor False, which PDF/X needs", remedy)
    if not _has_output_intent(pdf):
        yield Finding("there is no output intent with a sound CMYK profile", "embed the profile of the press")
    if pdf.is_encrypted:
        yield ENCRYPTED
    if not pdf.pages:
        yield Finding("the file has no pages")


def _claimed_standard(pdf: Pdf) -> str:
    return str(pdf.open_metadata().get(_XMP_STANDARD) or pdf.docinfo.get("/GTS_PDFXVersion", ""))


def _has_output_intent(pdf: Pdf) -> bool:
    for intent in pdf.Root.get("/OutputIntents", ()):
        if intent.get("/S") == Name.GTS_PDFX and "/DestOutputProfile" in intent:
            profile = intent.DestOutputProfile.read_bytes()  # its header gives its size and its colour space
            return int.from_bytes(profile[:4]) <= len(profile) and profile[16:20] == b"CMYK"
    return False
