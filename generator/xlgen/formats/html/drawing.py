"""Writes shapes as SVG for a web page, in the colours that their inks have on paper. Text becomes outlines."""

import io
from collections.abc import Iterable
from typing import TypedDict

from xlgen.colour.profile import Profile
from xlgen.colour.spaces import as_hex
from xlgen.draw.fonts import Step
from xlgen.draw.outlines import placed_glyphs
from xlgen.draw.shapes import PAPER, Box, Circle, Group, Ink, Line, Outlined, Picture, Rect, Shape, Spot, Text
from xlgen.formats.html import data_url

_PICTURE_SIDE = 400  # pixels

_OPERATORS = {"m": "M", "l": "L", "c": "C", "h": "Z"}


class Drawing(TypedDict):
    box: str  # the viewBox
    markup: str


class SvgWriter:
    """Writes the drawings of one page. What they share, such as glyphs, is stored once in `definitions`.

    It ignores clips, dashes and fill rules, which only printed pages use.
    """

    def __init__(self, profile: Profile) -> None:
        self.profile = profile
        self._defined: dict[object, tuple[str, str]] = {}

    @property
    def definitions(self) -> str:
        return "".join(markup for _, markup in self._defined.values())

    def draw(self, box: Box, shapes: Iterable[Shape]) -> Drawing:
        return Drawing(box=_numbers(*box), markup=self._shapes(shapes))

    def colour(self, ink: Ink) -> str:
        return "#fff" if ink == PAPER else as_hex(self.profile.look(ink))

    def _shapes(self, shapes: Iterable[Shape]) -> str:
        return "".join(map(self._shape, shapes))

    def _shape(self, shape: Shape) -> str:
        if isinstance(shape, Group):
            return self._group(shape)
        if isinstance(shape, Text):
            return self._text(shape)
        if isinstance(shape, Picture):
            return _picture(shape)
        return f"<{_geometry(shape)}{self._paint(shape)}/>"

    def _group(self, group: Group) -> str:
        markup = self._shapes(group.shapes)
        moves = []
        if group.x or group.y:
            moves.append(f"translate({_numbers(group.x, group.y)})")
        if group.turn:
            moves.append(f"rotate({group.turn:g})")
        if group.scale != 1:
            moves.append(f"scale({group.scale:.5g})")
        return f"<g transform='{' '.join(moves)}'>{markup}</g>" if moves else markup

    def _text(self, text: Text) -> str:
        uses = []
        for glyph in placed_glyphs(text):
            key = glyph.face, glyph.id, glyph.scale
            if key not in self._defined:
                outline = _path(glyph.face.outline(glyph.id), digits=0)
                path = f"<path transform='scale({glyph.scale:.4g} {-glyph.scale:.4g})' d='{outline}'/>"
                name = f"d{len(self._defined)}"
                self._defined[key] = name, f"<g id='{name}'>{path}</g>"
            uses.append(f"<use href='#{self._defined[key][0]}' x='{_number(glyph.x)}' y='{_number(glyph.y)}'/>")
        return f"<g fill='{self.colour(text.ink)}'>{''.join(uses)}</g>"

    def _paint(self, shape: Outlined) -> str:
        paint = f" fill='{self.colour(shape.fill) if shape.fill else 'none'}'"
        if shape.stroke:
            stroke = shape.stroke.look if isinstance(shape.stroke, Spot) else shape.stroke
            paint += f" stroke='{self.colour(stroke)}' stroke-width='{shape.weight:.3g}'"
        return paint


def _geometry(shape: Outlined) -> str:
    """Return the name and the geometric attributes of the shape's element."""
    if isinstance(shape, Circle):
        return f"circle cx='{_number(shape.x)}' cy='{_number(shape.y)}' r='{_number(shape.radius)}'"
    if isinstance(shape, Rect):
        x, y, width, height = map(_number, shape.box)
        corners = f" rx='{_number(shape.radius)}'" if shape.radius else ""
        return f"rect x='{x}' y='{y}' width='{width}' height='{height}'{corners}"
    if isinstance(shape, Line):
        points = _numbers(*(value for point in shape.points for value in point))
        return f"{'polygon' if shape.is_closed else 'polyline'} points='{points}'"
    return f"path d='{_path(shape.steps, digits=2)}'"


def _path(steps: Iterable[Step], *, digits: int) -> str:
    return "".join(
        _OPERATORS[operator] + _numbers(*(value for point in points for value in point), digits=digits)
        for operator, points in steps
    )


def _picture(picture: Picture) -> str:
    from PIL import Image

    image = Image.frombytes("RGB", (picture.pixels.width, picture.pixels.height), picture.pixels.rgb)
    image.thumbnail((_PICTURE_SIDE, _PICTURE_SIDE))
    file = io.BytesIO()
    image.quantize().save(file, "PNG")
    x, y, width, height = map(_number, picture.box)
    return f"<image x='{x}' y='{y}' width='{width}' height='{height}' href='{data_url('image/png', file.getvalue())}'/>"


def _numbers(*values: float, digits: int = 2) -> str:
    return " ".join([_number(value, digits) for value in values])


def _number(value: float, digits: int = 2) -> str:
    return f"{round(value, digits):zg}"
