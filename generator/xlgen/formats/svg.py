"""Outlines for a laser or a router as SVG, in mm, with a layer for each kind of cut."""

from html import escape

from xlgen.draw.art import Art
from xlgen.draw.shapes import Circle
from xlgen.formats.cutting import LAYER_COLOURS, millimetres


def svg(art: Art, title: str) -> str:
    width, height = millimetres(art.width), millimetres(art.height)
    lines = [
        '<?xml version="1.0" encoding="UTF-8"?>',
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}mm" height="{height}mm"',
        f' viewBox="0 0 {width} {height}">',
        f"<title>{escape(title)}</title>",
    ]
    for index, (name, shapes) in enumerate(art.layers):
        lines.append(
            f'<g id="{name}" fill="none" stroke="{LAYER_COLOURS[index % len(LAYER_COLOURS)][0]}" stroke-width="0.1">'
        )
        for shape in shapes:
            if isinstance(shape, Circle):
                lines.append(
                    f'<circle cx="{millimetres(shape.x)}" cy="{millimetres(shape.y)}" r="{millimetres(shape.radius)}"/>'
                )
            else:
                lines.append('<rect x="{}" y="{}" width="{}" height="{}"/>'.format(*map(millimetres, shape.box)))
        lines.append("</g>")
    return "\n".join([*lines, "</svg>", ""])
