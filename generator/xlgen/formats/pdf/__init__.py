"""Finishes a painted PDF: dates and names that never vary, and for a shop, all that PDF/X asks."""

import uuid
import zlib
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import UTC, datetime
from functools import lru_cache
from html import escape
from typing import Any

from reportlab.pdfbase.pdfdoc import PDFDocument

from xlgen import __version__
from xlgen.colour.profile import Profile, fogra39
from xlgen.draw.art import Page
from xlgen.formats.pdf.objects import Stream, Written, add_entry, refer, string
from xlgen.formats.pdf.paint import paint, painted
from xlgen.spec.shop import STANDARDS, Shop

PRODUCER = f"xlgen {__version__}"

_XMP = """<?xpacket begin="\ufeff" id="W5M0MpCehiHzreSzNTczkc9d"?>
<x:xmpmeta xmlns:x="adobe:ns:meta/"><rdf:RDF xmlns:rdf="http://www.w3.org/1999/02/22-rdf-syntax-ns#">
<rdf:Description rdf:about="" xmlns:dc="http://purl.org/dc/elements/1.1/" xmlns:xmp="http://ns.adobe.com/xap/1.0/"
 xmlns:xmpMM="http://ns.adobe.com/xap/1.0/mm/" xmlns:pdf="http://ns.adobe.com/pdf/1.3/"
 xmlns:pdfxid="http://www.npes.org/pdfx/ns/id/">
<dc:title><rdf:Alt><rdf:li xml:lang="x-default">{title}</rdf:li></rdf:Alt></dc:title>
<xmp:CreateDate>{date}</xmp:CreateDate><xmp:ModifyDate>{date}</xmp:ModifyDate>
<xmp:MetadataDate>{date}</xmp:MetadataDate><xmp:CreatorTool>{producer}</xmp:CreatorTool>
<xmpMM:DocumentID>uuid:{id}</xmpMM:DocumentID><xmpMM:VersionID>1</xmpMM:VersionID>
<xmpMM:RenditionClass>default</xmpMM:RenditionClass>
<pdf:Producer>{producer}</pdf:Producer><pdf:Trapped>False</pdf:Trapped>
<pdfxid:GTS_PDFXVersion>PDF/X-4</pdfxid:GTS_PDFXVersion>
</rdf:Description></rdf:RDF></x:xmpmeta>
<?xpacket end="w"?>"""


def for_screen(pages: Sequence[Page], profile: Profile) -> bytes:
    """A bare PDF in the colours that the inks look like."""
    return paint(pages, seen_as=profile)


@dataclass(frozen=True, kw_only=True)
class Metadata:
    title: str
    piece: str
    language: str | None
    epoch: int  # the date of the file


def write_pdf(
    pages: Sequence[Page],
    about: Metadata,
    profile: Profile,
    *,
    shop: Shop | None,
    in_ink: bool,
    overprint_text: bool = True,
) -> bytes:
    """A PDF in inks or in what they look like. With a `shop`, it meets that shop's standard."""
    document: Any = painted(pages, shop=shop, overprint_text=overprint_text) if in_ink else painted(pages, profile)
    standard = shop.standard if shop else None
    date = datetime.fromtimestamp(about.epoch, UTC)
    info = _info(about.title, date)
    catalogue = document.Catalog
    if about.language:
        catalogue.Lang = string(about.language)
    if standard != "x-1a":  # which is older than this key
        catalogue.ViewerPreferences = "<< /PrintScaling /None >>"
    if standard:
        info["GTS_PDFXVersion"] = string(STANDARDS[standard])
        info["Trapped"] = "/False"
        info["XlgenPiece"] = string(about.piece)  # so that preflight knows which shop it is for
        if pages[0].imposed:
            info["XlgenImposed"] = string("true")  # and that its trim is no card's
        add_entry(catalogue, "OutputIntents", f"[{_output_intent(document, profile)}]")
        document.updateSignature(profile.digest)
    document.info = _Info(_dictionary(info))
    document.updateSignature(_dictionary(info))
    if standard == "x-4":
        identity = uuid.UUID(bytes=document.signature.digest(), version=4)
        xmp = _XMP.format(title=escape(about.title), date=date.isoformat(), producer=PRODUCER, id=identity)
        catalogue.Metadata = refer(document, Stream("/Type /Metadata /Subtype /XML", xmp.encode()))
    data: bytes = document.GetPDFData(None)
    return data


class _Info(Written):
    """In place of reportlab's own, which has no room for the keys of PDF/X."""

    def digest(self, signature: object) -> None:
        """reportlab asks for this, but the XMP needs the whole signature sooner."""


def _dictionary(entries: dict[str, str]) -> str:
    return f"<< {' '.join(f'/{key} {value}' for key, value in entries.items())} >>"


def _info(title: str, date: datetime) -> dict[str, str]:
    stamp = f"D:{date:%Y%m%d%H%M%S}+00'00'"
    entries = {"Title": title, "Creator": PRODUCER, "Producer": PRODUCER, "CreationDate": stamp, "ModDate": stamp}
    return {key: string(value) for key, value in entries.items()}


def _output_intent(document: PDFDocument, profile: Profile) -> str:
    intent = {
        "Type": "/OutputIntent",
        "S": "/GTS_PDFX",
        "Info": string(profile.name),
        "DestOutputProfile": refer(document, _embedded(profile)),
        "OutputConditionIdentifier": string("FOGRA39" if profile is fogra39() else "Custom"),
    }
    if profile is fogra39():
        intent["RegistryName"] = string("http://www.color.org")
    return _dictionary(intent)


@lru_cache(maxsize=2)
def _embedded(profile: Profile) -> Stream:
    packer = zlib.compressobj(strategy=zlib.Z_HUFFMAN_ONLY)  # its tables hardly repeat, so searching them is no use
    return Stream("/N 4 /Filter /FlateDecode", packer.compress(profile.data) + packer.flush())
