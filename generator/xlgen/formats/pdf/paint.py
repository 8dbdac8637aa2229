"""Paints pages with reportlab, which keeps the pages, forms, resources and the file. Most operators are our own."""

import io
import math
from collections.abc import Callable, Iterable, Sequence
from types import SimpleNamespace
from typing import Any

from reportlab.lib.colors import PCMYKColorSep
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfgen.canvas import Canvas

from xlgen.draw.art import Page
from xlgen.draw.shapes import BLACK, PT, Arc, Box, Circle, Curves, Group, Ink, Line, Picture, Rect, Shape, Spot, Text
from xlgen.formats.pdf.fonts import TextWriter, as_outlines
from xlgen.formats.pdf.paths import path
from xlgen.spec.shop import LARGE, SMALL_TEXT, Shop

Look = Callable[[Ink], tuple[float, float, float]]
Drawn = Rect | Circle | Arc | Line | Curves

_FAR = 100_000  # points: the bounds of a form, beyond any page
_ALL_INK = 400

# A canvas must start with some font, and would name Helvetica on every page, without embedding it.
_NO_FONT: Any = SimpleNamespace(fontName="none", face=SimpleNamespace(name=b"none"), _dynamicFont=1, _multiByte=0)
pdfmetrics.registerFont(_NO_FONT)


def paint(
    pages: Sequence[Page], look: Look | None = None, shop: Shop | None = None, *, overprint_text: bool = True
) -> bytes:
    """A PDF in DeviceCMYK or, if `look` says what each ink looks like, in RGB.

    For a strict shop, lines get thicker and dark artwork lighter. `check` keeps cards and pawns within its limit.
    """
    file = io.BytesIO()
    settings: dict[str, Any] = {"initialFontName": _NO_FONT.fontName, "invariant": True, "pageCompression": 0}
    painter = _Painter(Canvas(file, **settings), look, shop, overprint_text=overprint_text)
    for page in pages:
        painter.page(page)
    painter.finish()
    return file.getvalue()


class _Painter:
    def __init__(self, canvas: Canvas, look: Look | None, shop: Shop | None, *, overprint_text: bool) -> None:
        self.canvas = canvas
        self.document = canvas._doc  # type: ignore[attr-defined]
        self.write = canvas.addLiteral
        self.look = look
        self.least_line: float = shop.least_line if shop else 0
        self.ink_limit: float = shop.ink_limit if shop else _ALL_INK
        self.has_layers = shop is not None and shop.standard == "x-4"  # PDF/X-1a is older than layers
        self.as_outlines = shop is not None and shop.outlines
        self.text_writer = TextWriter()
        self.forms: dict[tuple[Shape, ...], str] = {}
        self.colours: dict[Ink, str] = {}
        self.overprint_text = overprint_text
        self.may_overprint = False
        self.overprints = False
        self.fill: Ink | None = None  # the one that is set, where that is known
        self.scale = 1.0  # of the groups around what is being painted

    def page(self, page: Page) -> None:
        canvas = self.canvas
        canvas.setPageSize((page.width / PT, page.height / PT))
        self.may_overprint = page.trim is not None and max(page.trim.width, page.trim.height) <= LARGE
        if page.trim:
            canvas.setTrimBox(_edges(page.trim, page.height))
            canvas.setBleedBox(_edges(page.trim.grown(page.bleed), page.height))
        self.afresh(page.shapes, top=-page.height)
        canvas.showPage()
        written = self.document.Pages.pages[-1]
        written.stream = written.stream.encode("ascii")  # reportlab's own codec takes a sixth of all the time

    def finish(self) -> None:
        self.may_overprint = False
        done = 0
        while done < len(self.forms):  # a form may ask for further forms
            for shapes, name in list(self.forms.items())[done:]:
                self.canvas.beginForm(name, -_FAR, -_FAR, _FAR, _FAR)
                self.afresh(shapes, top=0)
                self.canvas.endForm()
                done += 1
        self.text_writer.embed(self.document)
        self.canvas.save()

    def afresh(self, shapes: Iterable[Shape], *, top: float) -> None:
        """The whole of a page or a form."""
        self.overprints = False
        self.fill = None
        self.shapes(shapes, 0, top)

    def shapes(self, shapes: Iterable[Shape], left: float, top: float) -> None:
        for shape in shapes:
            if isinstance(shape, Group):
                self.group(shape, left + shape.x, top + shape.y)
            elif isinstance(shape, Text):
                self.text(shape, left, top)
            elif isinstance(shape, Picture):
                self.picture(shape, left + shape.box.x, top + shape.box.bottom)
            else:
                self.drawn(shape, path(shape, left, top))

    def group(self, group: Group, x: float, y: float) -> None:
        if not (group.turn or group.clip or group.shared or group.scale != 1):
            self.shapes(group.shapes, x, y)
            return
        self.overprint(wanted=False)
        self.canvas.saveState()
        self.write(f"{_turned(group.turn, group.scale)} {x / PT:.4f} {-y / PT:.4f} cm")
        if group.clip:
            even_odd = isinstance(group.clip, Curves) and group.clip.even_odd
            self.write(f"{path(group.clip, 0, 0)} {'W*' if even_odd else 'W'} n")
        outer_fill = self.fill
        outer_scale = self.scale
        if group.shared:
            self.canvas.doForm(self.forms.setdefault(group.shapes, f"F{len(self.forms)}"))
        else:
            self.scale *= group.scale
            self.shapes(group.shapes, 0, 0)
        self.canvas.restoreState()
        self.fill = outer_fill
        self.scale = outer_scale
        self.overprints = False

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
        operators = f"{max(shape.weight / PT, self.least_line / self.scale):.5g} w {painting}"
        if isinstance(shape, Curves):
            operators = f"{shape.cap} J {shape.join} j {operators} 0 J 0 j"
        if isinstance(shape, Line) and shape.dash:
            operators = f"[{shape.dash / PT:.3f}] 0 d {operators} [] 0 d"
        if not isinstance(stroke, Spot):
            self.write(f"{self.colour(stroke).upper()} {operators}")
            return
        self.canvas.setStrokeColor(PCMYKColorSep(*stroke.look, spotName=stroke.name))
        self.write(f"/OC /{stroke.step} BDC {operators} EMC" if self.has_layers and stroke.step else operators)

    def picture(self, picture: Picture, left: float, foot: float) -> None:
        from xlgen.formats.pdf.pictures import image_of

        self.overprint(wanted=False)
        image = image_of(picture.pixels, in_ink=not self.look, ink_limit=self.ink_limit)
        self.canvas.drawImage(image, left / PT, -foot / PT, picture.box.width / PT, picture.box.height / PT)

    def overprint(self, *, wanted: bool) -> None:
        if wanted == self.overprints or not self.may_overprint:
            return
        self.overprints = wanted
        self.canvas.setStrokeOverprint(wanted)  # the key for strokes sets fills too, unless they have their own
        self.canvas.setFillOverprint(wanted)
        if wanted:  # without overprint the mode means nothing, so it can stay
            self.canvas.setOverprintMask(True)

    def fill_with(self, ink: Ink) -> None:
        if ink != self.fill:
            self.fill = ink
            self.write(self.colour(ink))

    def colour(self, ink: Ink) -> str:
        """The operator that sets a fill; in capitals it sets a stroke."""
        if ink not in self.colours:
            self.colours[ink] = _as_seen(ink, self.look) if self.look else _in_ink(ink, self.ink_limit)
        return self.colours[ink]


def _in_ink(ink: Ink, limit: float) -> str:
    cyan, magenta, yellow, black = ink
    if sum(ink) > limit:
        share = (limit - black) / (cyan + magenta + yellow)
        ink = cyan * share, magenta * share, yellow * share, black
    return "{:g} {:g} {:g} {:g} k".format(*[round(part / 100, 4) for part in ink])


def _as_seen(ink: Ink, look: Look) -> str:
    if any(ink[:3]):
        return "{:g} {:g} {:g} rg".format(*look(ink))
    return f"{0 if ink == BLACK else look(ink)[1]:g} g"  # drivers print grey with black ink alone


def _turned(turn: float, scale: float) -> str:
    """The first four numbers of a matrix."""
    if not turn and scale == 1:
        return "1 0 0 1"
    cosine = scale * math.cos(math.radians(turn))
    sine = scale * math.sin(math.radians(turn))
    return " ".join(f"{round(part, 6) + 0.0:.6f}" for part in (cosine, -sine, sine, cosine))  # adding 0 mends -0


def _edges(box: Box, page_height: float) -> tuple[float, ...]:
    return tuple(edge / PT for edge in (box.x, page_height - box.bottom, box.right, page_height - box.y))
