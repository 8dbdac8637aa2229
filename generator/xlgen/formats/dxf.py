"""Writes outlines for a laser or a router as DXF release 12, which every cutter reads. It is in mm, with y upwards."""

from collections.abc import Iterable, Iterator

from xlgen.draw.shapes import Circle, Point, Rect
from xlgen.formats.cutting import Contours, Tracing, millimetres

Tag = tuple[int, object]  # a group code and its value

# Release 12 has no unit, and readers differ in which of the later two variables they heed.
_HEADER: list[Tag] = [
    *((9, "$ACADVER"), (1, "AC1009")),
    *((9, "$INSUNITS"), (70, 4)),  # millimetres
    *((9, "$MEASUREMENT"), (70, 1)),  # metric
]


def dxf(tracing: Tracing) -> str:
    table: list[Tag] = [(0, "TABLE"), (2, "LAYER"), (70, len(tracing.layers))]
    entities: list[Tag] = []
    for layer in tracing.layers:
        name = layer.name.upper()
        table += [(0, "LAYER"), (2, name), (70, 0), (62, layer.colour.dxf), (6, "CONTINUOUS")]
        for shape in layer.shapes:
            entities += _entities(shape, name, tracing.foot)
    table.append((0, "ENDTAB"))
    tags = [*_section("HEADER", _HEADER), *_section("TABLES", table), *_section("ENTITIES", entities), (0, "EOF")]
    return "".join(f"{code}\n{value}\n" for code, value in tags)


def _section(name: str, tags: list[Tag]) -> list[Tag]:
    return [(0, "SECTION"), (2, name), *tags, (0, "ENDSEC")]


def _entities(shape: Rect | Circle | Contours, layer: str, foot: float) -> Iterator[Tag]:
    if isinstance(shape, Circle):
        yield from [(0, "CIRCLE"), (8, layer), *_point(shape.x, foot - shape.y), (40, millimetres(shape.radius))]
    elif isinstance(shape, Rect):
        yield from _closed_line(shape.box.corners, layer, foot)
    else:
        for ring in shape.rings:
            yield from _closed_line(ring, layer, foot)


def _closed_line(points: Iterable[Point], layer: str, foot: float) -> list[Tag]:
    tags: list[Tag] = [(0, "POLYLINE"), (8, layer), (66, 1), *_point(0, 0), (70, 1)]
    for x, y in points:
        tags += [(0, "VERTEX"), (8, layer), *_point(x, foot - y)]
    return [*tags, (0, "SEQEND"), (8, layer)]


def _point(x: float, y: float) -> list[Tag]:
    return [(10, millimetres(x)), (20, millimetres(y))]
