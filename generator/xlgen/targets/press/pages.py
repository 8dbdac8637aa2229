"""One face on a page, with its bleed and its marks."""

from collections.abc import Sequence

from xlgen.draw.art import Face, Page
from xlgen.draw.shapes import BLACK, Box, Circle, Group, Shape
from xlgen.targets.faces import crop_marks, painted
from xlgen.targets.press.order import Order

MARK_GAP = 1.0  # between the bleed and a crop mark
_MARK = 5.0  # its length
_DOT = 3.0  # the radius of a registration mark
_DOT_CLEAR = 4.0  # the paper that a cutter's camera needs around one
_ODD_DOT = 40.0  # from its corner


def press_page(order: Order, face: Face, die: Sequence[Shape] = (), dots: Sequence[Circle] = ()) -> Page:
    """`die` and `dots` are measured as the face is."""
    art = order.art
    area = art.box.grown(order.bleed)
    has_marks = order.shop.marks and order.dpi is None  # a picture is the bleed and nothing more
    for_marks = MARK_GAP + _MARK if has_marks else 0
    for_dots = 2 * (_DOT + _DOT_CLEAR) if dots else 0
    slug = max(for_marks, for_dots)  # the paper outside the bleed
    shapes: list[Shape] = [painted(face, area)._replace(clip=area if slug else None), *die, *dots]
    if has_marks:
        around = area.grown(MARK_GAP)
        shapes += crop_marks([0, art.width], [0, art.height], around=around, within=around.grown(_MARK))
    margin = order.bleed + slug
    trim = Box(margin, margin, art.width, art.height)
    content = Group(tuple(shapes), margin, margin)
    return Page(trim.right + margin, trim.bottom + margin, (content,), trim=trim, bleed=order.bleed)


def registration_dots(order: Order, side: int) -> list[Circle]:
    """Outside the bleed at each corner, and a fifth that tells which way round the sheet lies."""
    ring = order.art.box.grown(order.bleed + _DOT_CLEAR + _DOT)
    corners = [(x, y) for y in (ring.y, ring.bottom) for x in (ring.x, ring.right)]
    odd = _ODD_DOT if side == 0 else order.art.width - _ODD_DOT
    return [Circle(x, y, _DOT, fill=BLACK) for x, y in [*corners, (odd, ring.y)]]
