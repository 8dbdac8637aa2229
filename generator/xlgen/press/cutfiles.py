"""Outlines for a laser or a router, in mm, with a layer for each kind of cut."""

from html import escape

from xlgen.draw.art import Art
from xlgen.draw.shapes import Circle, Rect

# A colour for each layer, because many cutters tell jobs apart by nothing else: as CSS, and by its DXF number.
_COLOURS = (
    ("#000000", 7),
    ("#0000ff", 5),
    ("#00a000", 3),
    ("#00a0a0", 4),
    ("#ff8000", 30),
    ("#ff0000", 1),
    ("#ff00ff", 6),
)


def svg(art: Art, title: str) -> str:
    width, height = _mm(art.width), _mm(art.height)
    lines = [
        '<?xml version="1.0" encoding="UTF-8"?>',
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}mm" height="{height}mm"',
        f' viewBox="0 0 {width} {height}">',
        f"<title>{escape(title)}</title>",
    ]
    for index, (name, shapes) in enumerate(art.layers):
        lines.append(f'<g id="{name}" fill="none" stroke="{_COLOURS[index % len(_COLOURS)][0]}" stroke-width="0.1">')
        for shape in shapes:
            if isinstance(shape, Circle):
                lines.append(f'<circle cx="{_mm(shape.x)}" cy="{_mm(shape.y)}" r="{_mm(shape.radius)}"/>')
            else:
                lines.append('<rect x="{}" y="{}" width="{}" height="{}"/>'.format(*map(_mm, shape.box)))
        lines.append("</g>")
    return "\n".join([*lines, "</svg>", ""])


def dxf(art: Art) -> str:
    """Release 12, which every cutter reads. Its y points up, from the foot of the first outline."""
    foot = art.layers[0][1][0].box.bottom
    tags: list[object] = [0, "SECTION", 2, "HEADER", 9, "$ACADVER", 1, "AC1009", 9, "$INSUNITS", 70, 4, 0, "ENDSEC"]
    tags += [0, "SECTION", 2, "TABLES", 0, "TABLE", 2, "LAYER", 70, len(art.layers)]
    for index, (name, _) in enumerate(art.layers):
        tags += [0, "LAYER", 2, name.upper(), 70, 0, 62, _COLOURS[index % len(_COLOURS)][1], 6, "CONTINUOUS"]
    tags += [0, "ENDTAB", 0, "ENDSEC", 0, "SECTION", 2, "ENTITIES"]
    for name, shapes in art.layers:
        tags += [tag for shape in shapes for tag in _entity(shape, name.upper(), foot)]
    return "".join(f"{tag}\n" for tag in [*tags, 0, "ENDSEC", 0, "EOF"])


def _entity(shape: Rect | Circle, layer: str, foot: float) -> list[object]:
    if isinstance(shape, Circle):
        return [0, "CIRCLE", 8, layer, 10, _mm(shape.x), 20, _mm(foot - shape.y), 40, _mm(shape.radius)]
    box = shape.box
    tags: list[object] = [0, "POLYLINE", 8, layer, 66, 1, 10, 0, 20, 0, 70, 1]
    for x, y in ((box.x, box.y), (box.right, box.y), (box.right, box.bottom), (box.x, box.bottom)):
        tags += [0, "VERTEX", 8, layer, 10, _mm(x), 20, _mm(foot - y)]
    return [*tags, 0, "SEQEND", 8, layer]


def _mm(value: float) -> str:
    return f"{round(value, 3) + 0.0:.10g}"
