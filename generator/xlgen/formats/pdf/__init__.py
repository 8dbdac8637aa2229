"""Finishes a painted PDF: dates and names that never vary, and for a shop, all that PDF/X asks."""

import hashlib
import io
import uuid
import zlib
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import UTC, datetime
from functools import lru_cache, partial
from html import escape

import pikepdf
from pikepdf import Dictionary, Name

from xlgen import __version__
from xlgen.colour.profile import Profile, fogra39
from xlgen.colour.spaces import srgb
from xlgen.draw.art import Page
from xlgen.draw.shapes import Ink
from xlgen.formats.pdf.layers import add_layers
from xlgen.formats.pdf.paint import paint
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
    return paint(pages, partial(_look, profile))


@lru_cache(maxsize=4096)
def _look(profile: Profile, ink: Ink) -> tuple[float, float, float]:
    if not any(ink):
        return 1, 1, 1
    red, green, blue = srgb(profile.lab(ink))[0].round(3).tolist()
    return red, green, blue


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
    painted = paint(pages, shop=shop, overprint_text=overprint_text) if in_ink else for_screen(pages, profile)
    standard = shop.standard if shop else None
    date = datetime.fromtimestamp(about.epoch, UTC)
    file = io.BytesIO()
    with pikepdf.open(io.BytesIO(painted)) as pdf:
        for page, finished in zip(pages, pdf.pages, strict=True):
            del finished.obj["/Trans"]
            _set_unit(finished, page.unit)
        info = pdf.make_indirect(_info(about.title, date))
        pdf.trailer.Info = info
        del pdf.trailer["/ID"]
        if about.language:
            pdf.Root.Lang = about.language
        if standard != "x-1a":  # which is older than this key
            pdf.Root.ViewerPreferences = Dictionary(PrintScaling=Name("/None"))
        if standard:
            info.GTS_PDFXVersion = STANDARDS[standard]
            info.Trapped = Name("/False")
            info.XlgenPiece = about.piece  # so that preflight knows which shop it is for
            if pages[0].imposed:
                info.XlgenImposed = "true"  # and that its trim is no card's
            pdf.Root.OutputIntents = [_output_intent(pdf, profile)]
        if standard == "x-4":
            add_layers(pdf, pages)
            xmp = _xmp(painted, about.title, date)
            pdf.Root.Metadata = pdf.make_stream(xmp, Type=Name.Metadata, Subtype=Name.XML)
        version = "1.4" if standard == "x-1a" else "1.6"
        pdf.save(file, deterministic_id=True, force_version=version, fix_metadata_version=False)
    return file.getvalue()


def _set_unit(page: pikepdf.Page, unit: int) -> None:
    """Measure the page in units of so many points. Its true size stays."""
    if unit == 1:
        return
    page.obj.UserUnit = unit
    for box in ("/MediaBox", "/BleedBox", "/TrimBox"):
        if box in page.obj:
            page.obj[box] = [float(edge) / unit for edge in page.obj[box].as_list()]
    content = page.obj.Contents
    content.write(f"q {1 / unit:.9f} 0 0 {1 / unit:.9f} 0 0 cm\n".encode() + content.read_bytes() + b"\nQ")


def _info(title: str, date: datetime) -> Dictionary:
    stamp = f"D:{date:%Y%m%d%H%M%S}+00'00'"
    return Dictionary(Title=title, Creator=PRODUCER, Producer=PRODUCER, CreationDate=stamp, ModDate=stamp)


def _xmp(painted: bytes, title: str, date: datetime) -> bytes:
    content = hashlib.sha256(painted + title.encode()).digest()
    identity = uuid.UUID(bytes=content[:16], version=4)
    return _XMP.format(title=escape(title), date=date.isoformat(), producer=PRODUCER, id=identity).encode()


def _output_intent(pdf: pikepdf.Pdf, profile: Profile) -> Dictionary:
    stream = pdf.make_stream(_compressed(profile), N=4, Filter=Name.FlateDecode)
    intent = Dictionary(Type=Name.OutputIntent, S=Name.GTS_PDFX, Info=profile.name, DestOutputProfile=stream)
    intent.OutputConditionIdentifier = "FOGRA39" if profile is fogra39() else "Custom"
    if profile is fogra39():
        intent.RegistryName = "http://www.color.org"
    return intent


@lru_cache(maxsize=2)
def _compressed(profile: Profile) -> bytes:
    return zlib.compress(profile.data, 1)
