"""Writes PDF files. reportlab draws the pages, and pikepdf adds the fonts, the metadata and what PDF/X requires."""

import hashlib
import io
import uuid
import zlib
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import UTC, datetime
from functools import lru_cache
from html import escape

from pikepdf import Dictionary, Name, Pdf, Stream, StreamDecodeLevel

from xlgen import __version__
from xlgen.colour.profile import Profile, fogra39
from xlgen.draw.art import Page
from xlgen.formats.pdf.painter import paint
from xlgen.spec.shop import STANDARDS, Shop

PRODUCER = f"xlgen {__version__}"

_WORTH_COMPRESSING = 200_000  # bytes of page content; below that, compressing costs time and saves little
_VERSIONS = {"x-1a": "1.4", "x-4": "1.6", None: "1.7"}
_DUPLEX = {"long": Name.DuplexFlipLongEdge, "short": Name.DuplexFlipShortEdge, "simplex": Name.Simplex}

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


@dataclass(frozen=True, kw_only=True)
class Metadata:
    title: str
    piece: str
    language: str | None
    epoch: int  # the date of the file, in seconds since 1970


def write_pdf(
    pages: Sequence[Page],
    about: Metadata,
    profile: Profile,
    *,
    shop: Shop | None,
    in_ink: bool,
    overprint_text: bool = True,
    duplex: str | None = None,
) -> bytes:
    """Return a PDF in CMYK if `in_ink` is set, or else in sRGB. With a `shop`, it meets that shop's standard.

    `duplex` is the default for the print dialogue: `simplex`, or a flip on the `long` or the `short` edge.
    """
    standard = shop.standard if shop else None
    pdf = paint(pages, shop=shop, overprint_text=overprint_text) if in_ink else paint(pages, seen_as=profile)
    with pdf:
        _add_info(pdf, about)
        if standard != "x-1a":  # PDF/X-1a is older than these preferences
            pdf.Root.ViewerPreferences = Dictionary(PrintScaling=Name("/None"))
            if duplex:
                pdf.Root.ViewerPreferences.Duplex = _DUPLEX[duplex]
        if standard == "x-4":
            _add_xmp(pdf, about, profile)
        if standard:
            _add_output_intent(pdf, profile)
            pdf.docinfo.GTS_PDFXVersion = STANDARDS[standard]
            pdf.docinfo.Trapped = Name("/False")
            pdf.docinfo.XlgenPiece = about.piece  # tells preflight which shop makes this piece
            if pages[0].imposed:
                pdf.docinfo.XlgenImposed = "true"  # tells preflight that the trim box holds many cards
        length = sum(int(page.obj.Contents.Length) for page in pdf.pages)
        return _save(pdf, _VERSIONS[standard], compress=length > _WORTH_COMPRESSING)


def for_screen(pages: Sequence[Page], profile: Profile) -> bytes:
    """Return a PDF in sRGB with no metadata, to be rasterised."""
    with paint(pages, seen_as=profile) as pdf:
        return _save(pdf, _VERSIONS[None], compress=False)


def _save(pdf: Pdf, version: str, *, compress: bool) -> bytes:
    file = io.BytesIO()
    pdf.save(
        file,
        min_version=version,
        compress_streams=compress,
        stream_decode_level=StreamDecodeLevel.none,
        deterministic_id=True,
        fix_metadata_version=False,
    )
    return file.getvalue()


def _add_info(pdf: Pdf, about: Metadata) -> None:
    date = f"D:{datetime.fromtimestamp(about.epoch, UTC):%Y%m%d%H%M%S}+00'00'"
    info = Dictionary(Title=about.title, Creator=PRODUCER, Producer=PRODUCER, CreationDate=date, ModDate=date)
    pdf.docinfo = pdf.make_indirect(info)
    if about.language:
        pdf.Root.Lang = about.language


def _add_xmp(pdf: Pdf, about: Metadata, profile: Profile) -> None:
    """Add the XMP metadata of PDF/X-4. The document's id is a hash of its content, so that builds are reproducible."""
    content = hashlib.sha256(f"{about} {profile.digest}".encode())
    for page in pdf.pages:
        content.update(page.obj.unparse(resolved=True))
    for stream in pdf.objects:
        if isinstance(stream, Stream):
            content.update(stream.read_raw_bytes())
    document_id = uuid.UUID(bytes=content.digest()[:16], version=4)
    date = datetime.fromtimestamp(about.epoch, UTC).isoformat()
    xmp = _XMP.format(title=escape(about.title), date=date, producer=PRODUCER, id=document_id)
    pdf.Root.Metadata = pdf.make_stream(xmp.encode(), Type=Name.Metadata, Subtype=Name.XML)


def _add_output_intent(pdf: Pdf, profile: Profile) -> None:
    intent = Dictionary(
        Type=Name.OutputIntent,
        S=Name.GTS_PDFX,
        Info=profile.name,
        OutputConditionIdentifier="Custom",
        DestOutputProfile=pdf.make_stream(_compress_profile(profile), N=4, Filter=Name.FlateDecode),
    )
    if profile is fogra39():
        intent.OutputConditionIdentifier = "FOGRA39"
        intent.RegistryName = "http://www.color.org"
    pdf.Root.OutputIntents = [intent]


@lru_cache(maxsize=2)  # every press file embeds the same megabyte
def _compress_profile(profile: Profile) -> bytes:
    compressor = zlib.compressobj(strategy=zlib.Z_HUFFMAN_ONLY)  # colour tables have hardly any repeats to look for
    return compressor.compress(profile.data) + compressor.flush()
