"""What can be wrong with one mark on a page, whatever lies around it."""

from collections.abc import Iterator

from xlgen.model.inks import LEAST_COLOURED_TEXT
from xlgen.preflight import syntax
from xlgen.preflight.geometry import Extent
from xlgen.preflight.inks import PROCESS
from xlgen.preflight.marks import Mark, PageContent
from xlgen.spec.shop import SMALL_TEXT, Shop

_BLACK_FROM = 85  # percent of K
_NOUNS = {"text": "text", "fill": "a fill", "stroke": "a line", "image": "an image", "shading": "a gradient"}
_SLACK = 0.005
_ON_THE_EDGE = 0.05  # mm: marks may begin right at the BleedBox


def content_faults(content: PageContent, shop: Shop, printed: Extent, *, is_x4: bool, is_large: bool) -> Iterator[str]:
    """`printed` is the BleedBox. Marks outside it are cut away, and need only be in the right colour space."""
    for font in content.fonts:
        if not font.is_embedded:
            yield f"the font {font.name} is not embedded; embed it"
    if not is_x4:
        for kind in content.transparency:
            yield f"there is transparency ({kind}), which PDF/X-1a does not allow; flatten it"
    for space in content.blending_spaces:
        yield f"a transparency group blends in {space}; let it blend in DeviceCMYK"

    inside = printed.grown(-_ON_THE_EDGE)
    kinds: dict[object, Mark] = {}
    for mark in [*content.pattern_marks, *content.marks]:
        kinds.setdefault((mark.kind, mark.colour.space), mark)
    for mark in kinds.values():
        yield from _space_faults(mark, is_x4=is_x4)

    seen = set()
    for mark in [*content.pattern_marks, *(mark for mark in content.marks if mark.bounds.meets(inside))]:
        look = mark.kind, mark.colour, mark.size, mark.overprints
        if look in seen:
            continue
        if _is_thin(mark, shop) and mark not in content.pattern_marks and not _comes_inside(mark, inside):
            continue  # such as crop marks
        seen.add(look)
        yield from _mark_faults(mark, shop, is_large=is_large)


def _space_faults(mark: Mark, *, is_x4: bool) -> Iterator[str]:
    space = mark.colour.space
    if space.foreign:
        yield f"{_NOUNS[mark.kind]} is in {space.foreign}; use DeviceCMYK, grey or a spot colour"
    elif space.alternate and not is_x4:
        yield f"a spot colour is described in {space.alternate}, which PDF/X-1a does not allow; describe it in CMYK"


def _mark_faults(mark: Mark, shop: Shop, *, is_large: bool) -> Iterator[str]:
    if mark.overprints and mark.colour.is_white:
        yield "white is set to overprint, so it will vanish; turn its overprint off"
    elif mark.overprints and is_large:
        yield "a large-format file uses overprint; turn it off"
    if _is_thin(mark, shop):
        yield f"a line of {mark.size:.2f} pt is thinner than {shop.least_line:g} pt; thicken it"
    if mark.kind == "text" and mark.colour.prints:
        yield from _text_faults(mark, shop, is_large=is_large)


def _is_thin(mark: Mark, shop: Shop) -> bool:
    return mark.kind == "stroke" and mark.colour.prints and mark.size < shop.least_line - _SLACK


def _comes_inside(line: Mark, inside: Extent) -> bool:
    """One path may hold all crop marks of a page, so that its bounds say nothing."""
    return any(syntax.bounds_of(part, line.matrix).meets(inside) for part in syntax.subpaths(line.path))


def _text_faults(mark: Mark, shop: Shop, *, is_large: bool) -> Iterator[str]:
    colour = mark.colour
    count = 1 if colour.space.foreign else sum(map(bool, colour.inks.values()))
    if mark.size < shop.least_text - _SLACK:
        yield f"text of {mark.size:.1f} pt is smaller than {shop.least_text:g} pt; enlarge it"
    elif count != 1 and mark.size < LEAST_COLOURED_TEXT - _SLACK:
        kind = "text of several inks" if count else "white text"
        yield f"{kind} of {mark.size:.1f} pt is smaller than {LEAST_COLOURED_TEXT} pt; enlarge it, or set it in one ink"
    black = 0 if colour.varies else colour.inks.get(PROCESS[-1], 0)
    if black >= _BLACK_FROM and mark.size < SMALL_TEXT - _SLACK:
        if count > 1:
            yield f"black text of {mark.size:.1f} pt has {count} inks; set it in K alone"
        elif black == 100 and not mark.overprints and not is_large:
            yield "warning: small black text does not overprint, so a slip of the plates may show around it"
