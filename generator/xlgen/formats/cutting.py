"""The layers and shapes that the SVG and DXF files for cutters share."""

from itertools import cycle
from typing import NamedTuple

from xlgen.draw.art import Art
from xlgen.draw.shapes import Circle, Point, Rect


class LayerColour(NamedTuple):
    """A layer's colour in both formats. Many cutters tell their jobs apart by colour alone."""

    css: str
    dxf: int


ENGRAVE = LayerColour("#000000", 7)
CUT_THROUGH = LayerColour("#ff0000", 1)
_SHALLOW_COLOURS = (
    LayerColour("#ff8000", 30),
    LayerColour("#0000ff", 5),
    LayerColour("#00a000", 3),
    LayerColour("#00a0a0", 4),
)


class Contours(NamedTuple):
    """Closed rings of straight lines. Where they are filled, a ring inside another is a hole."""

    rings: tuple[tuple[Point, ...], ...]
    part: str = ""  # the label of what they belong to


class CutLayer(NamedTuple):
    name: str
    colour: LayerColour
    shapes: tuple[Rect | Circle | Contours, ...]
    filled: bool = False  # areas to engrave, and not lines to follow


class Tracing(NamedTuple):
    """The layers of a cutting file. Layers and shapes are in working order, which many machines follow."""

    width: float
    height: float
    layers: tuple[CutLayer, ...]
    foot: float  # the y that is 0 in a format whose y points up


def traced(art: Art) -> Tracing:
    """Return the layers of a cutting piece. The last layer is the outline that frees the whole piece."""
    shallow_colours = cycle(_SHALLOW_COLOURS)
    layers = tuple(
        CutLayer(name, CUT_THROUGH if through else next(shallow_colours), shapes)
        for name, shapes, through in art.layers
    )
    return Tracing(art.width, art.height, layers, foot=art.layers[-1].shapes[0].box.bottom)


def millimetres(value: float) -> str:
    """Format a length to a thousandth of a mm, and never as -0."""
    return f"{round(value, 3):z.10g}"
