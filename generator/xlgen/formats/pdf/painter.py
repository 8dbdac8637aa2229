"""Paints pages on reportlab's canvas."""

import io
import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache

import numpy as np
from pikepdf import Pdf
from reportlab.lib.colors import PCMYKColorSep
from reportlab.pdfbase.pdfmetrics import registerFont
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen.canvas import FILL_EVEN_ODD, FILL_NON_ZERO, Canvas

from xlgen.colour.profile import Profile
from xlgen.draw.art import Page
from xlgen.draw.outlines import PlacedGlyph, placed_glyphs
from xlgen.draw.shapes import BLACK, PAPER, PT, Box, Curves, Group, Ink, Line, Outlined, Picture, Shape, Spot, Text
from xlgen.formats.pdf.paths import in_points, path
from xlgen.formats.pdf.resources import PdfResources, within_limit
from xlgen.model.inks import FULL_INK
from xlgen.spec.shop import LARGE, SMALL_TEXT, Shop

_MITRE_JOIN, _ROUND_JOIN = 0, 1
_FORM_BOUNDS = (-100_000, -100_000, 100_000, 100_000)  # in points, and larger than any page

# A canvas starts in Helvetica, and names it on every page without embedding it, which PDF/X forbids.
# A TrueType font, such as this one that comes with reportlab, is left out of the file as long as it is not used.
registerFont(TTFont("Vera", "Vera.ttf"))


def paint(
    pages: Sequence[Page], *, seen_as: Profile | None = None, shop: Shop | None = None, overprint_text: bool = True
) -> Pdf:
    """Return an open PDF of the pages: in CMYK, or in the RGB that the profile `seen_as` gives for each ink.

    For a `shop`, thin lines are widened and dark colours are lightened as far as that shop's limits require.
    """
    painter = _Painter(seen_as, shop, overprint_text)
    distinct: dict[Page, int] = {}
    originals = [distinct.setdefault(page, number) for number, page in enumerate(pages)]
    for page in distinct:
        painter.page(page)
    pdf = Pdf.open(io.BytesIO(painter.canvas.getpdfdata()))
    painter.resources.add_to(pdf, in_ink=seen_as is None, ink_limit=painter.ink_limit)
    del pdf.trailer.ID  # reportlab gives every invariant file the same id; pikepdf makes one from the content
    for page, painted in zip(distinct, pdf.pages, strict=True):
        del painted.obj.Trans  # reportlab gives every page an empty transition
        if page.unit != 1:
            painted.obj.UserUnit = page.unit
    for number, original in enumerate(originals):
        if original != number:  # most pawns and pegs repeat an earlier page, and share its content
            pdf.pages.insert(number, pdf.pages[original])
    return pdf


@dataclass
class _State:
    """The part of the graphics state that is remembered, so as not to set it again for every shape."""

    fill: Ink | None = None
    stroke: Ink | Spot | None = None
    line_width: float | None = None
    overprint: bool = False
    may_overprint: bool = False
    scale: float = 1  # of the groups around the current shape


class _Painter:
    """Paints shapes. Where a method takes `left` and `top`, it moves its shapes by that many mm."""

    def __init__(self, seen_as: Profile | None, shop: Shop | None, overprint_text: bool) -> None:
        self.seen_as = seen_as
        self.overprint_text = overprint_text
        self.least_line = shop.least_line if shop else 0
        self.ink_limit = shop.ink_limit if shop else FULL_INK
        self.has_layers = shop is not None and shop.standard == "x-4"  # PDF/X-1a is older than layers
        self.text_as_outlines = shop is not None and shop.outlines
        self.canvas = Canvas(io.BytesIO(), initialFontName="Vera", invariant=True, pageCompression=0)
        self.resources = PdfResources()
        self.forms: dict[tuple[Shape, ...], str] = {}
        self.state = _State()

    def page(self, page: Page) -> None:
        canvas = self.canvas
        canvas.setPageSize((page.width / PT / page.unit, page.height / PT / page.unit))
        canvas.setTrimBox(page.trim and _page_box(page, page.trim))
        canvas.setBleedBox(page.trim and _page_box(page, page.trim.grown(page.bleed)))
        if page.unit != 1:
            canvas.scale(1 / page.unit, 1 / page.unit)
        self.state = _State(may_overprint=page.trim is not None and max(page.trim.size) <= LARGE)
        for shape in page.shapes:
            # In coordinates of its own, a face has the same paths wherever it lies, so they are found in the cache.
            if isinstance(shape, Group) and len(shape.shapes) > 1:
                self.transformed(shape, 0, -page.height)
            else:
                self.shapes([shape], 0, -page.height)
        canvas.showPage()

    def shapes(self, shapes: Iterable[Shape], left: float, top: float) -> None:
        for shape in shapes:
            if isinstance(shape, Text):
                self.text(shape, left, top)
            elif isinstance(shape, Picture):
                self.picture(shape, left, top)
            elif not isinstance(shape, Group):
                self.outlined(shape, left, top)
            elif shape.turn or shape.clip or shape.shared or shape.scale != 1:
                self.transformed(shape, left, top)
            else:
                self.shapes(shape.shapes, left + shape.x, top + shape.y)

    def transformed(self, group: Group, left: float, top: float) -> None:
        """Paint the group in a coordinate system of its own."""
        canvas = self.canvas
        self.set_overprint(False)
        outer = self.state
        cosine = group.scale * math.cos(math.radians(group.turn))
        sine = group.scale * math.sin(math.radians(group.turn))
        canvas.saveState()
        canvas.transform(cosine, -sine, sine, cosine, *in_points(left + group.x, top + group.y))
        if group.clip:
            canvas.clipPath(path(group.clip, 0, 0), stroke=0, fillMode=FILL_NON_ZERO)
        if group.shared:
            canvas.doForm(self.form(group.shapes))
        else:
            # Some readers scale a line width when it is set, and not when it is used, so it must be set again.
            self.state = replace(outer, line_width=None, scale=outer.scale * group.scale)
            self.shapes(group.shapes, 0, 0)
        canvas.restoreState()
        self.state = outer

    def form(self, shapes: tuple[Shape, ...]) -> str:
        """Return the name of a form with these shapes, and paint that form if it is new. Forms do not overprint."""
        name = self.forms.get(shapes)
        if name is None:
            name = self.forms[shapes] = f"F{len(self.forms)}"
            self.state = _State()
            self.canvas.beginForm(name, *_FORM_BOUNDS)
            self.shapes(shapes, 0, 0)
            self.canvas.endForm()
        return name

    def text(self, text: Text, left: float, top: float) -> None:
        self.set_overprint(self.overprint_text and text.ink == BLACK and text.size < SMALL_TEXT)
        self.set_fill(text.ink)
        if self.text_as_outlines:
            self.glyphs(placed_glyphs(text), left, top)
            return
        operators, has_marks = self.resources.fonts.show(text, *in_points(left + text.x, top + text.y))
        self.canvas.addLiteral(operators)
        if has_marks:  # readers take a glyph without text for the end of a word, so marks are drawn as shapes
            self.glyphs(placed_glyphs(text, only_marks=True), left, top)

    def glyphs(self, glyphs: Iterable[PlacedGlyph], left: float, top: float) -> None:
        canvas = self.canvas
        for glyph in glyphs:
            canvas.saveState()
            canvas.transform(glyph.scale, 0, 0, -glyph.scale, *in_points(left + glyph.x, top + glyph.y))
            canvas.drawPath(path(Curves(glyph.face.outline(glyph.id)), 0, 0), stroke=0, fill=1, fillMode=FILL_NON_ZERO)
            canvas.restoreState()

    def picture(self, picture: Picture, left: float, top: float) -> None:
        """Place an image from the resources. `drawImage` would hash and compress the logo again for every file."""
        box = picture.box.moved(left, top)
        self.set_overprint(False)
        self.canvas.saveState()
        self.canvas.transform(box.width / PT, 0, 0, box.height / PT, *in_points(box.x, box.bottom))
        self.canvas.addLiteral(f"{self.resources.name_image(picture.pixels)} Do")
        self.canvas.restoreState()

    def outlined(self, shape: Outlined, left: float, top: float) -> None:
        canvas = self.canvas
        stroke = shape.stroke
        fill = shape.fill
        if not (fill or stroke):
            return
        self.set_overprint(isinstance(stroke, Spot))
        if fill:
            self.set_fill(fill)
        if stroke:
            self.set_stroke(stroke, shape.weight)
        fill_mode = FILL_EVEN_ODD if isinstance(shape, Curves) and shape.even_odd else FILL_NON_ZERO
        dash = shape.dash if isinstance(shape, Line) else 0
        has_round_corners = isinstance(shape, Curves) and stroke is not None
        layer = stroke.step if self.has_layers and isinstance(stroke, Spot) else ""
        if dash:
            canvas.setDash([dash / PT])
        if has_round_corners:
            canvas.setLineJoin(_ROUND_JOIN)
        if layer:
            canvas.addLiteral(f"/OC {self.resources.name_layer(layer)} BDC")
        canvas.drawPath(path(shape, left, top), bool(stroke), bool(fill), fill_mode)
        if layer:
            canvas.addLiteral("EMC")
        if has_round_corners:
            canvas.setLineJoin(_MITRE_JOIN)
        if dash:
            canvas.setDash([])

    def set_overprint(self, overprint: bool) -> None:
        if self.state.may_overprint and overprint != self.state.overprint:
            self.state.overprint = overprint
            self.canvas.setStrokeOverprint(overprint)
            self.canvas.setFillOverprint(overprint)
            self.canvas.setOverprintMask(True)  # an ink of 0% leaves what lies below it

    def set_fill(self, ink: Ink) -> None:
        if ink != self.state.fill:
            self.state.fill = ink
            colour = _colour(ink, self.seen_as, self.ink_limit)
            if len(colour) == 1:
                self.canvas.setFillGray(*colour)
            else:
                self.canvas.setFillColor(colour)

    def set_stroke(self, ink: Ink | Spot, weight: float) -> None:
        width = max(weight / PT, self.least_line / self.state.scale)
        if width != self.state.line_width:
            self.state.line_width = width
            self.canvas.setLineWidth(width)
        if ink != self.state.stroke:
            self.state.stroke = ink
            if isinstance(ink, Spot):
                self.canvas.setStrokeColor(PCMYKColorSep(*ink.look, spotName=ink.name))
            elif len(colour := _colour(ink, self.seen_as, self.ink_limit)) == 1:
                self.canvas.setStrokeGray(*colour)
            else:
                self.canvas.setStrokeColor(colour)


@lru_cache(maxsize=4096)
def _colour(ink: Ink, seen_as: Profile | None, ink_limit: float) -> tuple[float, ...]:
    """Return the ink as CMYK, or with a profile as RGB or grey, from 0 to 1."""
    if seen_as is None:
        return tuple(round(part / 100, 4) for part in within_limit(np.array(ink), ink_limit).tolist())
    if ink in (BLACK, PAPER):
        return (0 if ink == BLACK else 1,)
    red, green, blue = (round(part, 3) for part in seen_as.look(ink))
    return (red, green, blue) if any(ink[:3]) else (green,)  # printer drivers print grey with black ink alone


def _page_box(page: Page, box: Box) -> tuple[float, ...]:
    edges = box.x, page.height - box.bottom, box.right, page.height - box.y
    return tuple(edge / PT / page.unit for edge in edges)
