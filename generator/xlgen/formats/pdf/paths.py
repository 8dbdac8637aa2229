"""Converts shapes, which are in mm with y downwards, to reportlab's paths, which are in points with y upwards."""

from functools import lru_cache

from reportlab.pdfgen.pathobject import PDFPathObject

from xlgen.draw.shapes import PT, Box, Circle, Curves, Line, Outlined, Point, Rect, square


def in_points(x: float, y: float) -> Point:
    return x / PT, -y / PT


@lru_cache(maxsize=16_384)  # a face is painted for the press, for home and for its preview
def path(shape: Box | Outlined, left: float, top: float) -> PDFPathObject:
    """Return the outline of the shape, moved by `left` and `top` mm."""
    outline = PDFPathObject()
    match shape:
        case Circle():
            outline.arc(*_corners(shape.box.moved(left, top)), startAng=0, extent=-360)
            outline.close()
        case Rect() if shape.radius:
            _add_rounded_box(outline, shape.box.moved(left, top), shape.radius)
        case Rect() | Box():
            box = shape.box if isinstance(shape, Rect) else shape
            outline.rect(*in_points(left + box.x, top + box.bottom), box.width / PT, box.height / PT)
        case Line():
            first, *others = (in_points(left + x, top + y) for x, y in shape.points)
            outline.moveTo(*first)
            for point in others:
                outline.lineTo(*point)
            if shape.is_closed:
                outline.close()
        case Curves():
            steps = {"m": outline.moveTo, "l": outline.lineTo, "c": outline.curveTo, "h": outline.close}
            for operator, points in shape.steps:
                steps[operator](*(number for x, y in points for number in in_points(left + x, top + y)))
    return outline


def _add_rounded_box(outline: PDFPathObject, box: Box, radius: float) -> None:
    """Add the box clockwise from its right side. reportlab's `roundRect` has corners that are not true arcs."""
    top_left, top_right, bottom_right, bottom_left = box.grown(-radius).corners
    outline.arc(*_corners(square(*bottom_right, radius)), startAng=0, extent=-90)
    for centre, angle in ((bottom_left, -90), (top_left, -180), (top_right, -270)):
        outline.arcTo(*_corners(square(*centre, radius)), startAng=angle, extent=-90)
    outline.close()


def _corners(box: Box) -> tuple[float, float, float, float]:
    return *in_points(box.x, box.bottom), *in_points(box.right, box.y)
