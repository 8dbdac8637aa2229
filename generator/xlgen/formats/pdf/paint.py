"""Paints pages with reportlab, which keeps the pages, forms, resources and the file. Most operators are our own."""

import hashlib
import io
import math
from collections.abc import Iterable, Sequence
from functools import lru_cache
from types import SimpleNamespace
from typing import Any

from reportlab.lib.colors import PCMYKColorSep
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.pdfdoc import PDFDocument, PDFResourceDictionary
from reportlab.pdfgen.canvas import Canvas

from xlgen.colour.profile import Profile
from xlgen.draw.art import Page
from xlgen.draw.shapes import (
    BLACK,
    PT,
    Arc,
    Box,
    Circle,
    Curves,
    Group,
    Ink,
    Line,
    Picture,
    Pixels,
    Rect,
    Shape,
    Spot,
    Text,
)
from xlgen.formats.pdf import colours
from xlgen.formats.pdf.layers import DieLayers
from xlgen.formats.pdf.objects import Stream, Written, add_entry, compressed
from xlgen.formats.pdf.paths import path
from xlgen.formats.pdf.text import TextWriter, as_outlines
from xlgen.spec.shop import LARGE, SMALL_TEXT, Shop

Drawn = Rect | Circle | Arc | Line | Curves

_FORM_BOUNDS = b"[-100000 -100000 100000 100000]"  # points: beyond any page
_ALL_INK = 400
_VERSION = (1, 6)
_X1A_VERSION = (1, 4)
_ID_BYTES = 16
_LEFT_PLAIN = 200_000  # bytes of operators in a file; compressing so few would only cost time
_OVERPRINT_STATES = b"<< /Overprint << /OP true /op true /OPM 1 >> /Knockout << /OP false /op false >> >>"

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
    painter = _Painter(canvas, seen_as, shop, overprint_text=overprint_text)
    for page in pages:
        painter.page(page)
    return painter.finish()


class _Painter:
    def __init__(self, canvas: Canvas, seen_as: Profile | None, shop: Shop | None, *, overprint_text: bool) -> None:
        self.canvas: Any = canvas
        self.document: Any = canvas._doc  # type: ignore[attr-defined]
        self.document.signature = hashlib.blake2b(digest_size=_ID_BYTES)  # reportlab's own begins with the time
        self.seen_as = seen_as
        self.least_line: float = shop.least_line if shop else 0
        self.ink_limit: float = shop.ink_limit if shop else _ALL_INK
        self.has_layers = shop is not None and shop.standard == "x-4"  # PDF/X-1a is older than layers
        self.as_outlines = shop is not None and shop.outlines
        self.overprint_text = overprint_text
        self.text_writer = TextWriter()
        self.layers = DieLayers(self.document)
        self.forms: dict[tuple[Shape, ...], str] = {}
        self.images: dict[Pixels, str] = {}
        self.resources: dict[object, Any] = {}
        self.length = 0  # of all operators so far
        self.may_overprint = False
        self.begin()

    def begin(self) -> None:
        """Starts on a page or a form."""
        self.operators: list[str] = self.canvas._code
        self.write = self.operators.append
        self.fills: dict[int, Ink] = {}  # by their places among the operators, which stay blank until the end
        self.strokes: dict[int, Ink] = {}
        self.steps: set[str] = set()  # of the die lines
        self.overprints = False
        self.has_overprint = False
        self.fill: Ink | None = None  # the one that is set, where that is known
        self.stroke: Ink | None = None
        self.width: float | None = None
        self.scale = 1.0  # of the groups around what is being painted

    def content(self) -> Written:
        """Takes all that was written since `begin`. Its colours are converted now, because together is far quicker."""
        inks = {*self.fills.values(), *self.strokes.values()}
        setting = colours.as_seen(inks, self.seen_as) if self.seen_as else colours.in_ink(inks, self.ink_limit)
        for place, ink in self.fills.items():
            self.operators[place] = setting[ink]
        for place, ink in self.strokes.items():
            self.operators[place] = setting[ink].upper()
        operators = "\n".join(self.operators).encode("ascii")
        self.operators.clear()
        self.length += len(operators)
        content = Stream("", operators) if self.length <= _LEFT_PLAIN else compressed(operators)
        self.document.updateSignature(content.data)
        return Written(content)

    def page(self, page: Page) -> None:
        self.begin()
        self.may_overprint = page.trim is not None and max(page.trim.width, page.trim.height) <= LARGE
        if page.unit != 1:
            self.write(f"q {1 / page.unit:.9f} 0 0 {1 / page.unit:.9f} 0 0 cm")
        for shape in page.shapes:
            if isinstance(shape, Group):  # so a face has the same operators wherever it lies on the paper
                self.framed(shape, shape.x, shape.y - page.height)
            else:
                self.shapes([shape], 0, -page.height)
        if page.unit != 1:
            self.write("Q")
        content = self.content()
        self.canvas.showPage()
        finished = self.document.Pages.pages[-1]
        finished.Contents = content
        finished.Resources = self.resources_of(finished)
        finished.Trans = finished.Rotate = None
        _set_boxes(finished, page)
        self.document.updateSignature(finished.MediaBox)

    def resources_of(self, owner: Any) -> Any:
        """Pages and forms that need the same resources share one dictionary."""
        forms = tuple(owner.XObjects.dict) if owner.XObjects else ()
        key = forms, tuple(owner._colorsUsed), frozenset(self.steps), self.has_overprint
        if key not in self.resources:
            resources: Any = PDFResourceDictionary()
            resources.ProcSet = []  # PDF 1.4 made it obsolete
            resources.basicFonts()
            resources.setColorSpace(owner._colorsUsed)
            resources.XObject = owner.XObjects or {}
            resources.Properties = self.layers.named(self.steps)
            resources.ExtGState = _OVERPRINT_STATES if self.has_overprint else {}
            self.resources[key] = self.document.Reference(resources)
        return self.resources[key]

    def finish(self) -> PDFDocument:
        self.may_overprint = False
        done = 0
        while done < len(self.forms):  # a form may ask for further forms
            for shapes, name in list(self.forms.items())[done:]:
                self.form(name, shapes)
                done += 1
        self.text_writer.embed(self.document)
        self.layers.declare()
        document: PDFDocument = self.document
        return document

    def form(self, name: str, shapes: Iterable[Shape]) -> None:
        self.canvas.beginForm(name)
        self.begin()
        self.shapes(shapes, 0, 0)
        self.canvas.endForm(Contents=self.content(), BBox=_FORM_BOUNDS, Matrix=b"[1 0 0 1 0 0]")
        finished = self.document.idToObject[self.document.getXObjectName(name)]
        finished.Resources = self.resources_of(finished)

    def shapes(self, shapes: Iterable[Shape], left: float, top: float) -> None:
        for shape in shapes:
            if isinstance(shape, Text):
                self.text(shape, left, top)
            elif isinstance(shape, Group):
                if shape.turn or shape.clip or shape.shared or shape.scale != 1:
                    self.framed(shape, left + shape.x, top + shape.y)
                else:
                    self.shapes(shape.shapes, left + shape.x, top + shape.y)
            elif isinstance(shape, Picture):
                self.picture(shape, left + shape.box.x, top + shape.box.bottom)
            else:
                self.drawn(shape, path(shape, left, top))

    def framed(self, group: Group, x: float, y: float) -> None:
        """The group in coordinates of its own."""
        self.overprint(wanted=False)
        frame = _frame(group.turn, group.scale, x, y)
        if group.shared and frame == _SAME_FRAME and not group.clip:  # a form keeps its state to itself
            self.place(group.shapes)
            return
        self.write(frame)
        if group.clip:
            even_odd = isinstance(group.clip, Curves) and group.clip.even_odd
            self.write(f"{path(group.clip, 0, 0)} {'W*' if even_odd else 'W'} n")
        outer_state = self.fill, self.stroke, self.width, self.scale
        if group.shared:
            self.place(group.shapes)
        else:
            self.width = None  # some readers scale a width when it is set, and not when it is used
            self.scale *= group.scale
            self.shapes(group.shapes, 0, 0)
        self.write("Q")
        self.fill, self.stroke, self.width, self.scale = outer_state
        self.overprints = False

    def place(self, shapes: tuple[Shape, ...]) -> None:
        """As a form, which is painted once, at the end."""
        self.canvas.doForm(self.forms.setdefault(shapes, f"F{len(self.forms)}"))

    def text(self, text: Text, left: float, top: float) -> None:
        self.overprint(wanted=self.overprint_text and text.ink == BLACK and text.size < SMALL_TEXT)
        self.fill_with(text.ink)
        if self.as_outlines:
            self.write(as_outlines(text, left, top))
        else:
            self.write(self.text_writer.operators(text, (left + text.x) / PT, -(top + text.y) / PT))

    def drawn(self, shape: Drawn, outline: str) -> None:
        stroke = shape.stroke
        fill = None if isinstance(shape, Arc) else shape.fill
        self.overprint(wanted=isinstance(stroke, Spot))
        if fill:
            self.fill_with(fill)
        rule = "*" if isinstance(shape, Curves) and shape.even_odd else ""
        if stroke:
            self.stroked(shape, stroke, f"{outline} B{rule}" if fill else f"{outline} S")
        elif fill:
            self.write(f"{outline} f{rule}")

    def stroked(self, shape: Drawn, stroke: Ink | Spot, painting: str) -> None:
        width = max(shape.weight / PT, self.least_line / self.scale)
        if width != self.width:
            self.width = width
            self.write(f"{width:.5g} w")
        operators = painting
        if isinstance(shape, Curves):
            operators = f"{shape.cap} J {shape.join} j {operators} 0 J 0 j"
        if isinstance(shape, Line) and shape.dash:
            operators = f"[{shape.dash / PT:.3f}] 0 d {operators} [] 0 d"
        if isinstance(stroke, Spot):
            self.in_spot(stroke, operators)
            return
        if stroke != self.stroke:
            self.stroke = stroke
            self.strokes[len(self.operators)] = stroke
            self.write("")
        self.write(operators)

    def in_spot(self, spot: Spot, operators: str) -> None:
        self.canvas.setStrokeColor(PCMYKColorSep(*spot.look, spotName=spot.name))
        self.stroke = None
        if self.has_layers and spot.step:
            self.steps.add(spot.step)
            operators = f"/OC /{spot.step} BDC {operators} EMC"
        self.write(operators)

    def picture(self, picture: Picture, left: float, foot: float) -> None:
        from xlgen.formats.pdf.pictures import image_of

        if picture.pixels not in self.images:
            image = image_of(picture.pixels, in_ink=not self.seen_as, ink_limit=self.ink_limit)
            self.images[picture.pixels] = f"I{len(self.images)}"
            self.document.addForm(self.images[picture.pixels], Written(image))
            self.document.updateSignature(image.data)
        self.overprint(wanted=False)
        _, _, width, height = picture.box
        self.write(f"q {width / PT:.4f} 0 0 {height / PT:.4f} {left / PT:.4f} {-foot / PT:.4f} cm")
        self.canvas.doForm(self.images[picture.pixels])
        self.write("Q")

    def overprint(self, *, wanted: bool) -> None:
        if wanted == self.overprints or not self.may_overprint:
            return
        self.overprints = wanted
        self.has_overprint = True
        self.write("/Overprint gs" if wanted else "/Knockout gs")

    def fill_with(self, ink: Ink) -> None:
        if ink != self.fill:
            self.fill = ink
            self.fills[len(self.operators)] = ink
            self.write("")


@lru_cache(maxsize=4096)
def _frame(turn: float, scale: float, x: float, y: float) -> str:
    """Saves the state, and moves to a group's own coordinates."""
    place = f"{x / PT:z.4f} {-y / PT:z.4f}"
    if not turn and scale == 1:
        return f"q 1 0 0 1 {place} cm"
    cosine = scale * math.cos(math.radians(turn))
    sine = scale * math.sin(math.radians(turn))
    return f"q {cosine:z.6f} {-sine:z.6f} {sine:z.6f} {cosine:z.6f} {place} cm"


_SAME_FRAME = _frame(turn=0, scale=1, x=0, y=0)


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
