"""Paints pages with reportlab."""

import io
from collections.abc import Callable, Iterable, Sequence

from reportlab.lib.colors import PCMYKColor
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfgen.canvas import FILL_NON_ZERO, Canvas

from xlgen.draw import style
from xlgen.draw.fonts import source_sans
from xlgen.draw.shapes import PT, Box, Circle, Group, Ink, Line, Rect, Shape, Spot, Text
from xlgen.press.document import Page
from xlgen.press.shops import LARGE, SMALL_TEXT

Look = Callable[[Ink], tuple[float, float, float]]

_FAR = 15000  # points: the bounds of a form, beyond any page


def paint(pages: Sequence[Page], look: Look | None = None) -> bytes:
    """A PDF in DeviceCMYK or, if `look` says what each ink looks like, in RGB."""
    file, font = io.BytesIO(), source_sans()[0]
    pdfmetrics.registerFont(font.ttf)  # as the initial font, it keeps unembedded Helvetica out
    painter = _Painter(Canvas(file, initialFontName=font.name, invariant=True, pageCompression=0), look)
    for page in pages:
        painter.page(page)
    painter.finish()
    return file.getvalue()


class _Painter:
    def __init__(self, canvas: Canvas, look: Look | None) -> None:
        self.canvas, self.look = canvas, look
        self.forms: dict[Group, str] = {}
        self.overprints = False

    def page(self, page: Page) -> None:
        canvas = self.canvas
        canvas.setPageSize((page.width / PT, page.height / PT))
        self.overprints = page.trim is not None and max(page.trim.width, page.trim.height) <= LARGE
        if page.trim:
            for box, setter in ((page.trim, canvas.setTrimBox), (page.trim.grown(page.bleed), canvas.setBleedBox)):
                setter(tuple(edge / PT for edge in (box.x, page.height - box.bottom, box.right, page.height - box.y)))
        self.shapes(page.shapes, 0, -page.height)
        canvas.showPage()

    def finish(self) -> None:
        self.overprints, done = False, 0
        while done < len(self.forms):  # a form may ask for further forms
            group, name = list(self.forms.items())[done]
            self.canvas.beginForm(name, -_FAR, -_FAR, _FAR, _FAR)
            self.shapes(group.shapes, 0, 0)
            self.canvas.endForm()
            done += 1
        self.canvas.save()

    def shapes(self, shapes: Iterable[Shape], left: float, top: float) -> None:
        """Paint shapes, moved by so many mm. PDF's y points up, so every y changes its sign."""
        canvas = self.canvas
        for shape in shapes:
            if isinstance(shape, Group):
                self.group(shape, left, top)
            elif isinstance(shape, Text):
                self.text(shape, (left + shape.x) / PT, -(top + shape.y) / PT)
            else:
                fill, stroke = self.colours(shape)
                if isinstance(shape, Circle):
                    canvas.circle((left + shape.x) / PT, -(top + shape.y) / PT, shape.radius / PT, stroke, fill)
                elif isinstance(shape, Line):
                    self.line(shape, left, top)
                elif shape.radius:
                    canvas.roundRect(*_rectangle(shape.box, left, top), shape.radius / PT, stroke, fill)
                else:
                    canvas.rect(*_rectangle(shape.box, left, top), stroke, fill)

    def group(self, group: Group, left: float, top: float) -> None:
        canvas, x, y = self.canvas, left + group.x, top + group.y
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
            path = canvas.beginPath()
            if isinstance(group.clip, Circle):
                path.circle(group.clip.x / PT, -group.clip.y / PT, group.clip.radius / PT)
            else:
                path.rect(*_rectangle(group.clip, 0, 0))
            canvas.clipPath(path, stroke=0)
        if group.shared:
            canvas.doForm(self.forms.setdefault(Group(group.shapes), f"F{len(self.forms)}"))
        else:
            self.shapes(group.shapes, 0, 0)
        canvas.restoreState()

    def text(self, text: Text, x: float, y: float) -> None:
        pdfmetrics.registerFont(text.font.ttf)
        self.overprint(text.ink == style.BLACK and text.size < SMALL_TEXT)
        self.ink(text.ink, stroke=False)
        words = self.canvas.beginText(x, y)
        words.setFont(text.font.name, text.size)
        words.textOut(text.string)
        self.canvas.drawText(words)

    def line(self, line: Line, left: float, top: float) -> None:
        canvas, path = self.canvas, self.canvas.beginPath()
        for index, (x, y) in enumerate(line.points):
            (path.lineTo if index else path.moveTo)((left + x) / PT, -(top + y) / PT)
        if line.fill or (len(line.points) > 2 and line.points[0] == line.points[-1]):
            path.close()
        if line.dash:
            canvas.setDash(line.dash / PT, line.dash / PT)
        canvas.drawPath(path, bool(line.stroke), bool(line.fill), FILL_NON_ZERO)
        if line.dash:
            canvas.setDash()

    def colours(self, shape: Rect | Circle | Line) -> tuple[int, int]:
        self.overprint(isinstance(shape.stroke, Spot))
        if shape.fill:
            self.ink(shape.fill, stroke=False)
        if isinstance(shape.stroke, Spot):
            self.canvas.setStrokeColor(PCMYKColor(*shape.stroke.look, spotName=shape.stroke.name))
        elif shape.stroke:
            self.ink(shape.stroke, stroke=True)
        if shape.stroke:
            self.canvas.setLineWidth(shape.weight / PT)
        return int(bool(shape.fill)), int(bool(shape.stroke))

    def overprint(self, wanted: bool) -> None:
        if self.overprints:
            self.canvas.setStrokeOverprint(wanted)  # the key for strokes sets fills too, unless they have their own
            self.canvas.setFillOverprint(wanted)
            self.canvas.setOverprintMask(wanted)

    def ink(self, ink: Ink, stroke: bool) -> None:
        if self.look and ink == style.BLACK:
            operator = "0 g"  # drivers print grey with black ink alone
        elif self.look:
            operator = "{:.4g} {:.4g} {:.4g} rg".format(*self.look(ink))
        else:
            operator = "{:g} {:g} {:g} {:g} k".format(*(round(part / 100, 4) for part in ink))
        self.canvas.addLiteral(operator.upper() if stroke else operator)


def _rectangle(box: Box, left: float, top: float) -> tuple[float, float, float, float]:
    return (left + box.x) / PT, -(top + box.bottom) / PT, box.width / PT, box.height / PT
