"""The checks of the file as a whole: damage, PDF/X metadata and the output intent."""

import re
from collections import deque
from collections.abc import Iterator
from typing import Any

import pikepdf
from pikepdf import Name

from xlgen.spec.shop import STANDARDS, Shop

_METADATA = {"Title": b"dc:title", "CreationDate": b"CreateDate", "ModDate": b"ModifyDate"}
# Errors in the cross-reference table that common programs make, and that every reader tolerates.
_HARMLESS = re.compile("object has offset 0|reported number of objects|xref entry for the xref stream itself")

# All files of a build embed the same profile, and unpacking it for each would take a fifth of preflight's time.
_checked_profiles: deque[bytes] = deque(maxlen=1)


def is_truncated(data: bytes) -> bool:
    end = data.rfind(b"%%EOF")
    return end < 0 or re.search(rb"\d+ \d+ obj", data[end:]) is not None


def was_repaired(pdf: pikepdf.Pdf) -> bool:
    """Return whether qpdf found damage in the parts of the file that were read so far."""
    return not all(_HARMLESS.search(str(warning)) for warning in pdf.get_warnings())


def metadata(pdf: pikepdf.Pdf) -> bytes:
    return pdf.Root.Metadata.read_bytes() if "/Metadata" in pdf.Root else b""


def claimed_standard(info: Any, xmp: bytes) -> str:
    return _standard_in(xmp) or str(info.get("/GTS_PDFXVersion", ""))


def file_faults(pdf: pikepdf.Pdf, info: Any, xmp: bytes, shop: Shop) -> Iterator[str]:
    claimed = claimed_standard(info, xmp)
    is_x1 = claimed.startswith("PDF/X-1")
    is_x4 = claimed == STANDARDS["x-4"]
    newest = "1.4" if is_x1 else "1.6"
    if not (is_x1 or (is_x4 and shop.standard == "x-4")):
        yield f"the file is {claimed or 'not marked as PDF/X'}, and the shop asks for {STANDARDS[shop.standard]}"
    elif is_x4 and not _standard_in(xmp):
        yield "PDF/X-4 needs its version in the XMP metadata too"
    elif pdf.pdf_version > newest:
        yield f"{claimed} allows PDF {newest} at most, and this is PDF {pdf.pdf_version}"
    if is_x1 and "/OCProperties" in pdf.Root:
        yield "warning: the file has layers, which PDF/X-1a does not know; all of them may print"
    for key, in_metadata in _METADATA.items():
        if not str(info.get(f"/{key}", "")) and in_metadata not in xmp:
            yield f"the file has no {key}, which PDF/X needs"
    if str(info.get("/Trapped")) not in ("/True", "/False") and not re.search(rb"Trapped(>|=.)(True|False)", xmp):
        yield "Trapped is neither True nor False, which PDF/X needs"
    yield from _intent_faults(pdf)
    if pdf.is_encrypted:
        yield "the file is encrypted; remove its password"
    if not pdf.pages:
        yield "the file has no pages"


def _standard_in(xmp: bytes) -> str:
    found = re.search(rb"GTS_PDFXVersion(?:>|=.)(PDF/X[^<\"']*)", xmp)
    return found[1].decode() if found else ""


def _intent_faults(pdf: pikepdf.Pdf) -> Iterator[str]:
    intents = [intent for intent in pdf.Root.get("/OutputIntents", ()) if intent.get("/S") == Name.GTS_PDFX]
    if not intents or "/DestOutputProfile" not in intents[0]:
        yield "there is no output intent with an embedded profile; add the profile of the press"
        return
    profile = intents[0].DestOutputProfile
    if profile.get("/N") != 4:
        yield "the output intent is not a CMYK profile"
        return
    packed = profile.read_raw_bytes()
    if packed in _checked_profiles:
        return
    data = profile.read_bytes()
    if data[36:40] != b"acsp" or int.from_bytes(data[:4]) > len(data):
        yield "the profile of the output intent is damaged; export the file again"
    elif data[16:20] != b"CMYK":
        yield "the output intent is not a CMYK profile"
    else:
        _checked_profiles.append(packed)
