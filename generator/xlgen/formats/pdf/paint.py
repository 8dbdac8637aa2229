"""Paints pages with reportlab, which keeps the pages, forms, resources and the file. Most operators are our own."""

import hashlib
import io
from collections.abc import Iterable, Sequence
from functools import lru_cache
from types import SimpleNamespace
from typing import Any

from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.pdfdoc import PDFDocument, PDFResourceDictionary
from reportlab.pdfgen.canvas import Canvas

from xlgen.colour.profile import Profile
from xlgen.draw.art import Page
from xlgen.draw.shapes import PT, Box, Pixels, Shape
from xlgen.formats.pdf.content import OVERPRINT_STATES, ContentWriter, PaintRules, SharedParts
from xlgen.formats.pdf.layers import DieLayers
from xlgen.formats.pdf.objects import Stream, Written, add_entry, compressed
from xlgen.spec.shop import LARGE, Shop

_FORM_BOUNDS = b"[-100000 -100000 100000 100000]"  # points: beyond any page
_VERSION = (1, 6)
_X1A_VERSION = (1, 4)
_ID_BYTES = 16
_LEFT_PLAIN = 200_000  # bytes of operators in a file; compressing so few would only cost time

# A canvas must start with some font, and would name Helvetica on every page, without embedding it.
_NO_FONT: Any = SimpleNamespace(fontName="none", face=SimpleNamespace(name=b"none"), _dynamicFont=1, _multiByte=0)
pdfmetrics.registerFont(_NO_FONT)


def paint(pages: Sequence[Page], seen_as: Profile | None = None) -> bytes:
    """A bare PDF, with no title or date of its own."""
    return painted(pages, seen_as).GetPDFData(None)


def painted(
    pages: Sequence[Page], seen_as: Profile | None = None, shop: Shop | None = None, *, overprint_text: bool = True
) -> PDFDocument:
    """A document in DeviceCMYK or, if a profile says what each ink looks like, in RGB.

    For a strict shop, lines get thicker and dark artwork lighter. `check` keeps cards and pawns within its limit.
    """
    version = _X1A_VERSION if shop and shop.standard == "x-1a" else _VERSION
    settings: dict[str, Any] = {"initialFontName": _NO_FONT.fontName, "invariant": True, "pageCompression": 0}
    canvas = Canvas(io.BytesIO(), pdfVersion=version, **settings)
    painter = _Painter(canvas, _rules(seen_as, shop, overprint_text=overprint_text))
    for page in pages:
        painter.page(page)
    return painter.finish()


def _rules(seen_as: Profile | None, shop: Shop | None, *, overprint_text: bool) -> PaintRules:
    if shop is None:
        return PaintRules(seen_as=seen_as, overprint_text=overprint_text)
    return PaintRules(
        seen_as=seen_as,
        overprint_text=overprint_text,
        least_line=shop.least_line,
        ink_limit=shop.ink_limit,
        has_layers=shop.standard == "x-4",  # PDF/X-1a is older than layers
        as_outlines=shop.outlines,
    )


class _Painter:
    def __init__(self, canvas: Canvas, rules: PaintRules) -> None:
        self.canvas = canvas
        self.rules = rules
        self.document: Any = canvas._doc  # type: ignore[attr-defined]
        self.document.signature = hashlib.blake2b(digest_size=_ID_BYTES)  # reportlab's own begins with the time
        self.shared = SharedParts()
        self.layers = DieLayers(self.document)
        self.resources: dict[object, Any] = {}
        self.length = 0  # of all operators so far

    def page(self, page: Page) -> None:
        may_overprint = page.trim is not None and max(page.trim.width, page.trim.height) <= LARGE
        writer = ContentWriter(self.canvas, self.rules, self.shared, may_overprint=may_overprint)
        writer.page(page)
        content = self.content(writer)
        self.canvas.showPage()
        finished = self.document.Pages.pages[-1]
        finished.Contents = content
        finished.Resources = self.resources_of(finished, writer)
        finished.Trans = finished.Rotate = None
        _set_boxes(finished, page)
        self.document.updateSignature(finished.MediaBox)

    def form(self, name: str, shapes: Iterable[Shape]) -> None:
        self.canvas.beginForm(name)
        writer = ContentWriter(self.canvas, self.rules, self.shared, may_overprint=False)
        writer.shapes(shapes, left=0, top=0)
        self.canvas.endForm(Contents=self.content(writer), BBox=_FORM_BOUNDS, Matrix=b"[1 0 0 1 0 0]")
        finished = self.document.idToObject[self.document.getXObjectName(name)]
        finished.Resources = self.resources_of(finished, writer)

    def image(self, name: str, pixels: Pixels) -> None:
        from xlgen.formats.pdf.pictures import image_of

        image = image_of(pixels, in_ink=not self.rules.seen_as, ink_limit=self.rules.ink_limit)
        self.document.addForm(name, Written(image))
        self.document.updateSignature(image.data)

    def content(self, writer: ContentWriter) -> Written:
        operators = writer.take()
        self.length += len(operators)
        content = Stream("", operators) if self.length <= _LEFT_PLAIN else compressed(operators)
        self.document.updateSignature(content.data)
        return Written(content)

    def resources_of(self, owner: Any, writer: ContentWriter) -> Any:
        """Pages and forms that need the same resources share one dictionary."""
        forms = tuple(owner.XObjects.dict) if owner.XObjects else ()
        key = forms, tuple(owner._colorsUsed), frozenset(writer.steps), writer.has_overprint
        if key not in self.resources:
            resources: Any = PDFResourceDictionary()
            resources.ProcSet = []  # PDF 1.4 made it obsolete
            resources.basicFonts()
            resources.setColorSpace(owner._colorsUsed)
            resources.XObject = owner.XObjects or {}
            resources.Properties = self.layers.named(writer.steps)
            resources.ExtGState = OVERPRINT_STATES if writer.has_overprint else {}
            self.resources[key] = self.document.Reference(resources)
        return self.resources[key]

    def finish(self) -> PDFDocument:
        done = 0
        while done < len(self.shared.forms):  # a form may ask for further forms
            for shapes, name in list(self.shared.forms.items())[done:]:
                self.form(name, shapes)
                done += 1
        for pixels, name in self.shared.images.items():
            self.image(name, pixels)
        self.shared.text.embed(self.document)
        self.layers.declare()
        document: PDFDocument = self.document
        return document


def _set_boxes(finished: Any, page: Page) -> None:
    finished.MediaBox = _edges(Box(0, 0, page.width, page.height), page.height, page.unit)
    if page.trim:
        finished.TrimBox = _edges(page.trim, page.height, page.unit)
        finished.BleedBox = _edges(page.trim.grown(page.bleed), page.height, page.unit)
    if page.unit != 1:
        add_entry(finished, "UserUnit", page.unit)


@lru_cache(maxsize=64)
def _edges(box: Box, page_height: float, unit: int) -> bytes:
    """In units of so many points."""
    edges = box.x, page_height - box.bottom, box.right, page_height - box.y
    return f"[{' '.join(f'{edge / PT / unit:z.5f}' for edge in edges)}]".encode()
