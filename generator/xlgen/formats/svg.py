"""Writes outlines for a laser or a router as SVG, in mm, with a layer for each kind of cut."""

from html import escape

from xlgen.draw.shapes import Circle, Point, Rect
from xlgen.formats.cutting import CUT_THROUGH, Contours, CutLayer, Tracing, millimetres


def svg(tracing: Tracing, title: str) -> str:
    width = millimetres(tracing.width)
    height = millimetres(tracing.height)
    lines = [
        '<?xml version="1.0" encoding="UTF-8"?>',
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}mm" height="{height}mm"',
        f' viewBox="0 0 {width} {height}">',
        f"<title>{escape(title)}</title>",
    ]
    for layer in tracing.layers:
        lines += [f'<g id="{layer.name}" {_paint(layer)}>', *map(_element, layer.shapes), "</g>"]
    return "\n".join([*lines, "</svg>", ""])


def _paint(layer: CutLayer) -> str:
    if layer.filled:
        return f'fill="{layer.colour.css}" fill-rule="evenodd" stroke="none"'
    # A laser that is driven through a printer driver cuts hairlines, and engraves lines only from 0.2 mm.
    width = 0.01 if layer.colour == CUT_THROUGH else 0.3
    return f'fill="none" stroke="{layer.colour.css}" stroke-width="{width}"'


def _element(shape: Rect | Circle | Contours) -> str:
    if isinstance(shape, Circle):
        return f'<circle cx="{millimetres(shape.x)}" cy="{millimetres(shape.y)}" r="{millimetres(shape.radius)}"/>'
    if isinstance(shape, Rect):
        return '<rect x="{}" y="{}" width="{}" height="{}"/>'.format(*map(millimetres, shape.box))
    part = f' data-part="{escape(shape.part)}"' if shape.part else ""
    return f'<path{part} d="{"".join(map(_ring, shape.rings))}"/>'


def _ring(points: tuple[Point, ...]) -> str:
    return "M" + "L".join(f"{millimetres(x)} {millimetres(y)}" for x, y in points) + "Z"
