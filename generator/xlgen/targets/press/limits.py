"""Checks a piece's shapes against the limits of its shop. The painter itself keeps to those on ink and on lines."""

from collections.abc import Iterator, Sequence

from xlgen.draw.art import LONGEST_PAGE, Page
from xlgen.draw.piece import Piece
from xlgen.draw.shapes import BLACK, PAPER, Box, Picture, Rect, Text
from xlgen.draw.walk import Placed, walk
from xlgen.model.inks import LEAST_COLOURED_TEXT, SOLID
from xlgen.model.problems import Problem, Refusal
from xlgen.spec.shop import SMALL_TEXT, STANDARDS, Shop

_ROUNDING = 0.01  # points or mm
_RICH_BLACK = 85  # percent of black; from there on, and with other inks too, small text blurs


def check_shapes(piece: Piece, pages: Sequence[Page], shop: Shop) -> None:
    """Raise a Refusal for the first shape that the shop could not print well."""
    for page in dict.fromkeys(pages):
        for cause, remedy in _faults(page, shop):
            keys = ("print.shop", *piece.size_keys, "brand.colour")
            raise Refusal(Problem(f"the piece {piece.name} {cause}", remedy, keys))


def can_overprint(page: Page, ink_limit: float) -> bool:
    """Return whether small black text stays within the ink limit when it overprints what lies under it."""
    below: list[Placed] = []  # from the first shape that has too much ink for that
    for placed in walk(page.shapes):
        shape = placed.shape
        is_small_black = isinstance(shape, Text) and shape.ink == BLACK and shape.size < SMALL_TEXT
        if is_small_black and _lies_on_heavy_ink(placed, below, ink_limit):
            return False
        if below or _is_heavy(placed, ink_limit):
            below.append(placed)
    return True


def _faults(page: Page, shop: Shop) -> Iterator[tuple[str, str]]:
    """Yield the cause and the remedy of each fault."""
    if page.unit > 1 and shop.standard == "x-1a":
        cause = f"needs a longer page than the {LONGEST_PAGE:.0f} mm that {STANDARDS['x-1a']} can hold"
        yield cause, "make it smaller, or set the preset's standard to x-4"
    for placed in walk(page.shapes):
        shape = placed.shape
        if isinstance(shape, Text):
            yield from _text_faults(shape, shape.size * placed.frame.scale, shop)
        elif page.trim and _is_inked(placed) and _stops_in_bleed(placed.box, page.trim, page.bleed):
            yield f"has colour at a cut that does not fill the bleed of {page.bleed:g} mm", "lower the preset's bleed"


def _text_faults(text: Text, points: float, shop: Shop) -> Iterator[tuple[str, str]]:
    inks = sum(map(bool, text.ink))
    if points + _ROUNDING < shop.least_text:
        cause = f"has text of {points:.1f} pt, and the preset for {shop.name} asks for {shop.least_text:g} pt"
        yield cause, "lower its least_text, or leave the piece out of `pieces`"
    elif points + _ROUNDING < LEAST_COLOURED_TEXT and inks != 1:
        cause = f"has the text `{text.string}` in white or in several inks at {points:.1f} pt, which would blur"
        yield cause, "shorten the text, or enlarge the piece"
    elif points + _ROUNDING < SMALL_TEXT and inks > 1 and text.ink[3] >= _RICH_BLACK:
        cause = f"has the text `{text.string}` in rich black at {points:.1f} pt, which would blur"
        yield cause, "use a colour with less black"


def _is_inked(placed: Placed) -> bool:
    return isinstance(placed.shape, Picture) or getattr(placed.shape, "fill", None) not in (None, PAPER)


def _stops_in_bleed(box: Box, trim: Box, bleed: float) -> bool:
    """Return whether a box runs up to a cut, and ends before the edge of the bleed."""
    beyond = (trim.x - box.x, trim.y - box.y, box.right - trim.right, box.bottom - trim.bottom)
    return any(-_ROUNDING < length < bleed - _ROUNDING for length in beyond) and box.overlaps(trim)


def _is_heavy(placed: Placed, ink_limit: float) -> bool:
    """Return whether solid black on top of the shape's other inks could be too much."""
    fill = getattr(placed.shape, "fill", None) or PAPER
    return isinstance(placed.shape, Picture) or sum(fill[:3]) + SOLID > ink_limit


def _lies_on_heavy_ink(text: Placed, below: Sequence[Placed], ink_limit: float) -> bool:
    for under in reversed(below):
        if _is_heavy(under, ink_limit) and under.box.overlaps(text.box):
            return True
        is_ground = isinstance(under.shape, Rect) and under.shape.fill
        if is_ground and all(under.box.contains(*corner) for corner in text.box.corners):
            return False
    return False
