"""Paints pages with reportlab."""

import io
from collections.abc import Callable, Iterable, Sequence
from typing import Any

from reportlab.lib.colors import PCMYKColorSep
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfgen.canvas import Canvas

from xlgen.draw.art import Page
from xlgen.draw.fonts import source_sans
from xlgen.draw.shapes import BLACK, PT, Arc, Circle, Curves, Group, Ink, Line, Picture, Rect, Shape, Spot, Text
from xlgen.formats.pdf.paths import path
from xlgen.spec.shop import LARGE, SMALL_TEXT, Shop

Look = Callable[[Ink], tuple[float, float, float]]

_FAR = 15000  # points: the bounds of a form, beyond any page


def paint(pages: Sequence[Page], look: Look | None = None, shop: Shop | None = None) -> bytes:
    """A PDF in DeviceCMYK or, if `look` says what each ink looks like, in RGB.

    For a strict shop, lines get thicker and dark artwork lighter. `check` keeps cards and pawns within its limit.
    """
    file, font = io.BytesIO(), source_sans()[0]  # as the initial font, it keeps unembedded Helvetica out
    pdfmetrics.registerFont(font.ttf)
    settings: dict[str, Any] = {"initialFontName": font.name, "invariant": True, "pageCompression": 0}
    painter = _Painter(Canvas(file, **settings), look, shop)
    for page in pages:
        painter.page(page)
    painter.finish()
    return file.getvalue()


class _Painter:
    def __init__(self, canvas: Canvas, look: Look | None, shop: Shop | None) -> None:
        self.canvas, self.look = canvas, look
        self.least_line: float = shop.least_line if shop else 0
        self.ink_limit: float = shop.ink_limit if shop else 400
        self.forms: dict[tuple[Shape, ...], str] = {}
        self.may_overprint = False
        self.scale = 1.0  # of the groups around what is being painted
        self.has_layers = shop is not None and shop.standard == "x-4"  # PDF/X-1a is older than layers

    def page(self, page: Page) -> None:
        canvas = self.canvas
        canvas.setPageSize((page.width / PT, page.height / PT))
        self.may_overprint = page.trim is not None and max(page.trim.width, page.trim.height) <= LARGE
        if page.trim:
            for box, setter in ((page.trim, canvas.setTrimBox), (page.trim.grown(page.bleed), canvas.setBleedBox)):
                setter(tuple(edge / PT for edge in (box.x, page.height - box.bottom, box.right, page.height - box.y)))
        self.shapes(page.shapes, 0, -page.height)
        canvas.showPage()

    def finish(self) -> None:
        self.may_overprint, done = False, 0
        while done < len(self.forms):  # a form may ask for further forms
            shapes, name = list(self.forms.items())[done]
            self.canvas.beginForm(name, -_FAR, -_FAR, _FAR, _FAR)
            self.shapes(shapes, 0, 0)
            self.canvas.endForm()
            done += 1
        self.canvas.save()

    def shapes(self, shapes: Iterable[Shape], left: float, top: float) -> None:
        for shape in shapes:
            if isinstance(shape, Group):
                self.group(shape, left + shape.x, top + shape.y)
            elif isinstance(shape, Text):
                self.text(shape, left + shape.x, top + shape.y)
            elif isinstance(shape, Picture):
                self.picture(shape, left + shape.box.x, top + shape.box.bottom)
            else:
                self.outline(shape, path(shape, left, top))

    def group(self, group: Group, x: float, y: float) -> None:
        canvas = self.canvas
        if not (group.turn or group.clip or group.shared or group.scale != 1):
            self.shapes(group.shapes, x, y)
            return
        self.overprint(False)
        canvas.saveState()
        canvas.translate(x / PT, -y / PT)
        if group.turn:
            canvas.rotate(-group.turn)
        if group.scale != 1:
            canvas.scale(group.scale, group.scale)
        if group.clip:
            even_odd = isinstance(group.clip, Curves) and group.clip.even_odd
            canvas.addLiteral(f"{path(group.clip, 0, 0)} {'W*' if even_odd else 'W'} n")
        if group.shared:
            canvas.doForm(self.forms.setdefault(group.shapes, f"F{len(self.forms)}"))
        else:
            outer_scale = self.scale
            self.scale *= group.scale
            self.shapes(group.shapes, 0, 0)
            self.scale = outer_scale
        canvas.restoreState()

    def text(self, text: Text, x: float, y: float) -> None:
        pdfmetrics.registerFont(text.font.ttf)
        self.overprint(text.ink == BLACK and text.size < SMALL_TEXT)
        self.canvas.addLiteral(self.colour(text.ink))
        words = self.canvas.beginText(x / PT, -y / PT)
        words.setFont(text.font.name, text.size)
        words.textOut(text.string)
        self.canvas.drawText(words)

    def outline(self, shape: Rect | Circle | Arc | Line | Curves, outline: str) -> None:
        self.overprint(isinstance(shape.stroke, Spot))
        fill = None if isinstance(shape, Arc) else shape.fill
        operators = [self.colour(fill)] if fill else []
        if isinstance(shape.stroke, Spot):
            self.canvas.setStrokeColor(PCMYKColorSep(*shape.stroke.look, spotName=shape.stroke.name))
        elif shape.stroke:
            operators.append(self.colour(shape.stroke).upper())
        operators += [f"{max(shape.weight / PT, self.least_line / self.scale):.5g} w"] if shape.stroke else []
        operators += [outline, ("B" if fill else "S") if shape.stroke else "f" if fill else "n"]
        if isinstance(shape, Curves):
            operators[-1] += "*" if fill and shape.even_odd else ""
            operators = [f"{shape.cap} J {shape.join} j", *operators, "0 J 0 j"]
        if isinstance(shape, Line) and shape.dash:
            operators = [f"[{shape.dash / PT:.3f}] 0 d", *operators, "[] 0 d"]
        if self.has_layers and isinstance(shape.stroke, Spot) and shape.stroke.step:
            operators = [f"/OC /{shape.stroke.step} BDC", *operators, "EMC"]
        self.canvas.addLiteral(" ".join(operators))

    def picture(self, picture: Picture, left: float, foot: float) -> None:
        from xlgen.formats.pdf.pictures import image_of

        self.overprint(False)
        image = image_of(picture.pixels, in_ink=not self.look, ink_limit=self.ink_limit)
        self.canvas.drawImage(image, left / PT, -foot / PT, picture.box.width / PT, picture.box.height / PT)

    def overprint(self, wanted: bool) -> None:
        if self.may_overprint:
            self.canvas.setStrokeOverprint(wanted)  # the key for strokes sets fills too, unless they have their own
            self.canvas.setFillOverprint(wanted)
            if wanted:  # without overprint the mode means nothing, so it can stay
                self.canvas.setOverprintMask(True)

    def colour(self, ink: Ink) -> str:
        """The operator that sets a fill; in capitals it sets a stroke."""
        if not self.look:
            if sum(ink) > self.ink_limit:
                share = (self.ink_limit - ink[3]) / sum(ink[:3])
                ink = ink[0] * share, ink[1] * share, ink[2] * share, ink[3]
            return "{:g} {:g} {:g} {:g} k".format(*[round(part / 100, 4) for part in ink])
        if any(ink[:3]):
            return "{:g} {:g} {:g} rg".format(*self.look(ink))
        return f"{0 if ink == BLACK else self.look(ink)[1]:g} g"  # drivers print grey with black ink alone
