"""An SVG as shapes. Whatever would change its look, and is not understood here, is refused by name."""

import math
import re
from collections.abc import Iterator
from typing import NamedTuple

from PIL import ImageColor
from svgelements import Matrix

from xlgen.colour.profile import Profile
from xlgen.colour.separate import inks_of
from xlgen.draw.shapes import CAPS, JOINS, PAPER, Box, Curves, Group, Ink, Point, Shape, Step
from xlgen.formats.logo.geometry import SHAPES, length, numbers, outline, transform
from xlgen.formats.logo.markup import DEEPEST, MOST_ELEMENTS, Element, parse

MOST_STEPS = 50_000
_SIDE = 100.0  # mm: the longer side of the shapes that are returned
_THINNEST = 0.01  # the shorter side, as a share of the longer
_PLAIN = "expand or flatten it in your drawing program, or use a PNG"
_INHERITED = {
    "fill": "black",
    "fill-rule": "nonzero",
    "fill-opacity": "1",
    "stroke": "none",
    "stroke-width": "1",
    "stroke-opacity": "1",
    "stroke-linecap": "butt",
    "stroke-linejoin": "miter",
    "stroke-dasharray": "none",
    "paint-order": "normal",
    "clip-rule": "nonzero",
    "visibility": "visible",
    "color": "black",
}
# These draw nothing by themselves. Where a shape uses one of them, that use is looked at.
_UNDRAWN = frozenset(
    {"", "defs", "title", "desc", "metadata", "style", "symbol", "clipPath"}
    | {"linearGradient", "radialGradient", "pattern", "mask", "filter", "marker"}
)
_EFFECTS = {
    "filter": "a filter",
    "marker": "a marker",
    "marker-start": "a marker",
    "marker-mid": "a marker",
    "marker-end": "a marker",
    "mix-blend-mode": "a blend mode",
    "vector-effect": "a vector effect",
    "transform-origin": "a transform-origin",
}
_ADVICE = {"text": "convert the text to outlines", "image": "name the PNG or JPEG itself", "script": "remove it"}


class _Context(NamedTuple):
    matrix: Matrix
    styles: dict[str, str]
    depth: int = 0

    def within(self, element: Element) -> "_Context":
        own = {name: element.values[name] for name in _INHERITED if element.values.get(name, "inherit") != "inherit"}
        return _Context(transform(element) * self.matrix, self.styles | own, self.depth + 1)


def read_svg(data: bytes, profile: Profile) -> tuple[Box, tuple[Shape, ...]]:
    """The area of the drawing, and its shapes. Raises ValueError with the reason."""
    root = parse(data)
    view = _view(root)
    scale = _SIDE / max(view.width, view.height)
    context = _Context(Matrix(scale, 0, 0, scale, -scale * view.x, -scale * view.y), _INHERITED)
    shapes = tuple(_Reader(root, (view.width, view.height), profile).shapes(root, context))
    return Box(0, 0, scale * view.width, scale * view.height), shapes


def _view(element: Element) -> Box:
    if "viewBox" in element.values:
        edges = numbers(element.values["viewBox"])
    else:
        edges = [0, 0, *(length(element, element.values.get(side, "0"), whole=0) for side in ("width", "height"))]
    if len(edges) != 4 or not all(map(math.isfinite, edges)) or min(edges[2:]) <= _THINNEST * max(edges[2:]):
        raise ValueError("it does not say how large it is, or is a mere line; give it a viewBox")
    return Box(*edges)


class _Reader:
    def __init__(self, root: Element, size: Point, profile: Profile) -> None:
        self.root = root
        self.size = size
        self.profile = profile
        self.by_id = {element.values["id"]: element for element in root.everything() if "id" in element.values}
        self.elements = 0
        self.steps = 0

    def shapes(self, element: Element, outer: _Context) -> Iterator[Shape]:
        self._count(outer)
        if element.tag in _UNDRAWN or element.values.get("display") == "none":
            return
        if not _is_opaque(element, element.values.get("opacity", "1")):
            return
        for name, effect in _EFFECTS.items():
            if element.values.get(name, "none") not in ("none", "normal"):
                element.refuse(effect, _PLAIN)
        context = outer.within(element)
        shapes = tuple(self._content(element, context))
        if element.values.get("clip-path", "none") != "none":
            shapes = (Group(shapes, clip=self._clip(element, context)),)
        if element.values.get("mask", "none") != "none":
            shapes = (Group(shapes, clip=self._mask(element, context)),)
        yield from shapes

    def _content(self, element: Element, context: _Context) -> Iterator[Shape]:
        if element.tag in SHAPES:
            for child in element.children:
                if child.tag not in _UNDRAWN:
                    child.refuse(f"<{child.tag}>", "remove it")
            yield from self._painted(element, context)
        elif element.tag == "use":
            yield from self._used(element, context)
        elif element.tag in ("g", "a") or element is self.root:
            for child in element.children:
                yield from self.shapes(child, context)
        elif element.tag == "switch":  # Illustrator puts its own data first, behind a condition that no reader meets
            plain = [child for child in element.children if "requiredExtensions" not in child.values]
            for child in plain[:1]:
                yield from self.shapes(child, context)
        else:
            element.refuse(f"<{element.tag}>", _ADVICE.get(element.tag, _PLAIN))

    def _used(self, use: Element, context: _Context) -> Iterator[Shape]:
        original = self._named(use, use.values.get("href", ""))
        context = self._moved(use, context)
        if original.tag != "symbol":
            yield from self.shapes(original, context)
        elif "viewBox" in original.values:
            use.refuse("a <symbol> with a viewBox", "unlink it in your drawing program")
        else:
            for child in original.children:
                yield from self.shapes(child, context.within(original))

    def _moved(self, use: Element, context: _Context) -> _Context:
        x, y = (length(use, use.values.get(name, "0"), whole) for name, whole in zip("xy", self.size, strict=True))
        return context._replace(matrix=Matrix.translate(x, y) * context.matrix)

    def _painted(self, element: Element, context: _Context) -> Iterator[Curves]:
        styles = context.styles
        steps = self._outline(element, context)
        if styles["visibility"] != "visible" or len(steps) < 2:
            return
        fill = self._paint(element, styles, "fill") if element.tag != "line" else None
        stroke = self._paint(element, styles, "stroke")
        curves = []
        if fill:
            curves.append(Curves(steps, fill, even_odd=styles["fill-rule"] == "evenodd"))
        if stroke and (weight := self._weight(element, context)):
            cap = _index(element, styles["stroke-linecap"], CAPS)
            join = _index(element, styles["stroke-linejoin"], JOINS)
            curves.append(Curves(steps, stroke=stroke, weight=weight, cap=cap, join=join))
        order = [word for word in styles["paint-order"].split() if word != "markers"]
        yield from reversed(curves) if order[:1] == ["stroke"] else curves

    def _weight(self, element: Element, context: _Context) -> float:
        if context.styles["stroke-dasharray"] not in ("none", "0"):
            element.refuse("a dashed line", "convert the line to outlines")
        matrix = context.matrix
        across = math.hypot(matrix.a, matrix.b)
        down = math.hypot(matrix.c, matrix.d)
        slant = abs(matrix.a * matrix.c + matrix.b * matrix.d)
        if not math.isclose(across, down, rel_tol=0.02) or slant > 0.02 * across * down:
            element.refuse("a line that is stretched or slanted", "convert the line to outlines")
        whole = math.hypot(*self.size) / math.sqrt(2)
        return min(_SIDE, max(0, across * length(element, context.styles["stroke-width"], whole)))

    def _paint(self, element: Element, styles: dict[str, str], part: str) -> Ink | None:
        paint = styles["color"] if styles[part].lower() == "currentcolor" else styles[part]
        if paint in ("none", "transparent") or not _is_opaque(element, styles[f"{part}-opacity"]):
            return None
        if paint.startswith("url("):
            element.refuse(f"a <{self._named(element, paint).tag}>", "use flat colours, or a PNG")
        try:
            red, green, blue, *alpha = ImageColor.getrgb(_whole_percentages(paint))
        except ValueError:
            element.refuse(f"the colour `{paint[:40]}`", "give it as hex")
        if alpha and not _is_opaque(element, str(alpha[0] / 255)):
            return None
        levels = bytes(min(255, level) for level in (red, green, blue))
        return inks_of(f"#{levels.hex()}", self.profile)

    def _clip(self, element: Element, context: _Context) -> Curves:
        clip = self._named(element, element.values["clip-path"])
        parts = [child for child in clip.children if child.tag not in _UNDRAWN]
        is_plain = clip.tag == "clipPath" and clip.values.get("clipPathUnits") != "objectBoundingBox"
        if not is_plain or len(parts) != 1 or "clip-path" in clip.values | parts[0].values:
            clip.refuse("a clipping path that is not one plain shape", _PLAIN)
        (shape,) = parts
        context = context.within(clip).within(shape)
        if shape.tag == "use":
            context = self._moved(shape, context)
            shape = self._named(shape, shape.values.get("href", ""))
            context = context.within(shape)
        steps = self._outline(shape, context) if shape.tag in SHAPES else ()
        if not steps:
            clip.refuse(f"a clipping path made of <{shape.tag}>", _PLAIN)
        return Curves(steps, even_odd=context.styles["clip-rule"] == "evenodd")

    def _mask(self, element: Element, context: _Context) -> Curves:
        """One white shape hides what lies outside it, just as a clipping path does. Figma writes its frames so."""
        mask = self._named(element, element.values["mask"])
        is_plain = mask.tag == "mask" and mask.values.get("maskContentUnits") != "objectBoundingBox"
        inside = context._replace(styles=_INHERITED).within(mask)
        drawn = [shape for child in mask.children for shape in self.shapes(child, inside)] if is_plain else []
        if len(drawn) != 1 or not isinstance(drawn[0], Curves) or drawn[0].fill != PAPER:
            element.refuse("a mask that is not one white shape", _PLAIN)
        return drawn[0]

    def _outline(self, element: Element, context: _Context) -> tuple[Step, ...]:
        steps = outline(element, context.matrix, self.size)
        self.steps += len(steps)
        if self.steps > MOST_STEPS:
            raise ValueError(f"its outlines have more than the limit of {MOST_STEPS:,} points")
        return steps

    def _named(self, element: Element, reference: str) -> Element:
        found = re.match(r"""(?:url\(\s*["']?)?#([^"')\s]+)""", reference)
        if not found or found[1] not in self.by_id:
            element.refuse(f"a link to `{reference[:40]}`", "a logo must be whole in itself")
        return self.by_id[found[1]]

    def _count(self, context: _Context) -> None:
        self.elements += 1
        if self.elements > MOST_ELEMENTS or context.depth > DEEPEST:
            raise ValueError(f"with its copies it is above the limit of {MOST_ELEMENTS:,} elements, {DEEPEST} deep")


def _is_opaque(element: Element, opacity: str) -> bool:
    """False for what cannot be seen at all."""
    share = length(element, opacity, whole=1)
    if 0 < share < 0.99:
        element.refuse(f"transparency ({share:.0%} opacity)", _PLAIN)
    return share > 0


def _index(element: Element, word: str, known: tuple[str, ...]) -> int:
    if word not in known:
        element.refuse(f"the line style `{word[:40]}`", "convert the line to outlines")
    return known.index(word)


def _whole_percentages(colour: str) -> str:
    """Cairo writes rgb(12.5%, ...), which Pillow does not read."""
    if not colour.startswith("rgb("):
        return colour
    return re.sub(r"([\d.]+)%", lambda found: str(round(2.55 * float(found[1]))), colour)
