"""Outlines for a laser or a router as DXF, in mm, with a layer for each kind of cut."""

from xlgen.draw.art import Art
from xlgen.draw.shapes import Circle, Rect
from xlgen.formats.cutting import LAYER_COLOURS, millimetres


def dxf(art: Art) -> str:
    """Release 12, which every cutter reads. Its y points up, from the foot of the first outline."""
    foot = art.layers[0][1][0].box.bottom
    tags: list[object] = [0, "SECTION", 2, "HEADER", 9, "$ACADVER", 1, "AC1009", 9, "$INSUNITS", 70, 4, 0, "ENDSEC"]
    tags += [0, "SECTION", 2, "TABLES", 0, "TABLE", 2, "LAYER", 70, len(art.layers)]
    for index, (name, _) in enumerate(art.layers):
        tags += [0, "LAYER", 2, name.upper(), 70, 0, 62, LAYER_COLOURS[index % len(LAYER_COLOURS)][1], 6, "CONTINUOUS"]
    tags += [0, "ENDTAB", 0, "ENDSEC", 0, "SECTION", 2, "ENTITIES"]
    for name, shapes in art.layers:
        tags += [tag for shape in shapes for tag in _entity(shape, name.upper(), foot)]
    return "".join(f"{tag}\n" for tag in [*tags, 0, "ENDSEC", 0, "EOF"])


def _entity(shape: Rect | Circle, layer: str, foot: float) -> list[object]:
    if isinstance(shape, Circle):
        return [
            0,
            "CIRCLE",
            8,
            layer,
            10,
            millimetres(shape.x),
            20,
            millimetres(foot - shape.y),
            40,
            millimetres(shape.radius),
        ]
    box = shape.box
    tags: list[object] = [0, "POLYLINE", 8, layer, 66, 1, 10, 0, 20, 0, 70, 1]
    for x, y in ((box.x, box.y), (box.right, box.y), (box.right, box.bottom), (box.x, box.bottom)):
        tags += [0, "VERTEX", 8, layer, 10, millimetres(x), 20, millimetres(foot - y)]
    return [*tags, 0, "SEQEND", 8, layer]
