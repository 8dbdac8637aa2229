"""Shapes as the operators of one page or form."""

import math
from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import lru_cache

from reportlab.lib.colors import PCMYKColorSep
from reportlab.pdfgen.canvas import Canvas

from xlgen.colour.profile import Profile
from xlgen.draw.art import Page
from xlgen.draw.shapes import (
    BLACK,
    PT,
    Arc,
    Curves,
    Group,
    Ink,
    Line,
    Outlined,
    Picture,
    Pixels,
    Shape,
    Spot,
    Text,
)
from xlgen.formats.pdf import colours
from xlgen.formats.pdf.paths import path
from xlgen.formats.pdf.text import TextWriter, as_outlines
from xlgen.model.inks import FULL_INK
from xlgen.spec.shop import SMALL_TEXT

OVERPRINT_STATES = b"<< /Overprint << /OP true /op true /OPM 1 >> /Knockout << /OP false /op false >> >>"


@dataclass(frozen=True, kw_only=True)
class PaintRules:
    seen_as: Profile | None  # with a profile, colours are what the inks look like
    overprint_text: bool
    least_line: float = 0  # points
    ink_limit: float = FULL_INK
    has_layers: bool = False
    as_outlines: bool = False


@dataclass
class SharedParts:
    """What the pages and forms of a file ask for by name, and the file holds once."""

    text: TextWriter = field(default_factory=TextWriter)
    forms: dict[tuple[Shape, ...], str] = field(default_factory=dict)
    images: dict[Pixels, str] = field(default_factory=dict)


class ContentWriter:
    """Writes on the page or form that the canvas has open."""

    def __init__(self, canvas: Canvas, rules: PaintRules, shared: SharedParts, *, may_overprint: bool) -> None:
        self.canvas = canvas
        self.rules = rules
        self.shared = shared
        self.may_overprint = may_overprint
        self.operators: list[str] = canvas._code  # type: ignore[attr-defined]
        self.write = self.operators.append
        self.fills: dict[int, Ink] = {}  # by their places among the operators, which stay blank until the end
        self.strokes: dict[int, Ink] = {}
        self.steps: set[str] = set()  # of the die lines
        self.has_overprint = False
        self.overprints = False
        self.fill: Ink | None = None  # the one that is set, where that is known
        self.stroke: Ink | None = None
        self.width: float | None = None
        self.scale = 1.0  # of the groups around what is being painted

    def take(self) -> bytes:
        """All that was written. The colours are converted now, because together that is far quicker."""
        inks = {*self.fills.values(), *self.strokes.values()}
        profile = self.rules.seen_as
        setting = colours.as_seen(inks, profile) if profile else colours.in_ink(inks, self.rules.ink_limit)
        for place, ink in self.fills.items():
            self.operators[place] = setting[ink]
        for place, ink in self.strokes.items():
            self.operators[place] = setting[ink].upper()
        written = "\n".join(self.operators).encode("ascii")
        self.operators.clear()
        return written

    def page(self, page: Page) -> None:
        if page.unit != 1:
            self.write(f"q {1 / page.unit:.9f} 0 0 {1 / page.unit:.9f} 0 0 cm")
        for shape in page.shapes:
            # In a frame, a face has the same paths wherever it lies on the paper, so they are formatted once.
            # That moves them by a rounding, so what is as plain as a circle side keeps the page's coordinates.
            if isinstance(shape, Group) and _has_text(shape):
                self.framed(shape, shape.x, shape.y - page.height)
            else:
                self.shapes([shape], 0, -page.height)
        if page.unit != 1:
            self.write("Q")

    def shapes(self, shapes: Iterable[Shape], left: float, top: float) -> None:
        """Moved by so many mm."""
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
        self.canvas.doForm(self.shared.forms.setdefault(shapes, f"F{len(self.shared.forms)}"))

    def text(self, text: Text, left: float, top: float) -> None:
        self.overprint(wanted=self.rules.overprint_text and text.ink == BLACK and text.size < SMALL_TEXT)
        self.fill_with(text.ink)
        if self.rules.as_outlines:
            self.write(as_outlines(text, left, top))
        else:
            self.write(self.shared.text.operators(text, (left + text.x) / PT, -(top + text.y) / PT))

    def drawn(self, shape: Outlined, outline: str) -> None:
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

    def stroked(self, shape: Outlined, stroke: Ink | Spot, painting: str) -> None:
        width = max(shape.weight / PT, self.rules.least_line / self.scale)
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
        if self.rules.has_layers and spot.step:
            self.steps.add(spot.step)
            operators = f"/OC /{spot.step} BDC {operators} EMC"
        self.write(operators)

    def picture(self, picture: Picture, left: float, foot: float) -> None:
        self.overprint(wanted=False)
        _, _, width, height = picture.box
        self.write(f"q {width / PT:.4f} 0 0 {height / PT:.4f} {left / PT:.4f} {-foot / PT:.4f} cm")
        self.canvas.doForm(self.shared.images.setdefault(picture.pixels, f"I{len(self.shared.images)}"))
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


def _has_text(shape: Shape) -> bool:
    return any(map(_has_text, shape.shapes)) if isinstance(shape, Group) else isinstance(shape, Text)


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
