"""The checks of one page."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from pikepdf import Array

from xlgen.draw.art import MOST_UNITS
from xlgen.draw.shapes import PT
from xlgen.model.inks import LEAST_COLOURED_TEXT
from xlgen.preflight.bleed import bleed_faults
from xlgen.preflight.content import read_page
from xlgen.preflight.geometry import Extent, mapped
from xlgen.preflight.inks import PROCESS
from xlgen.preflight.marks import Mark, PageContent
from xlgen.preflight.resources import ResourceCache
from xlgen.preflight.total import excess_ink
from xlgen.spec.shop import LARGE, SMALL_TEXT, Shop

NOT_MEASURED = "warning: not measured: "

_SLACK = 0.05  # mm
_CARD_SLACK = 0.1
_POINT_SLACK = 0.005
_BLACK_FROM = 85  # percent of K
_NOUNS = {"text": "text", "fill": "a fill", "stroke": "a line", "image": "an image", "shading": "a gradient"}
_BOXES = ("MediaBox", "BleedBox", "TrimBox")
_CONTENTS_ENTRY = re.compile(rb"/Contents \d+ \d+ R")
_HIDDEN_FLAG = 2
_PRINT_FLAG = 4


@dataclass(frozen=True, kw_only=True)
class Requirements:
    shop: Shop
    is_card: bool
    is_imposed: bool  # a press sheet of cards, to which the sizes of cards and boards do not apply
    is_x4: bool  # the shop takes PDF/X-4, and the file does not claim to be older

    def is_large(self, trim: Extent) -> bool:
        """Return whether a page of this size goes to a large-format printer."""
        return max(trim.width, trim.height) > LARGE + _SLACK and not self.is_imposed


def page_key(page: Any) -> object:
    """Return a key that identical pages share, so that the many equal pawns and pegs are checked only once."""
    streams = page.get("/Contents", Array())
    parts = streams.as_list() if isinstance(streams, Array) else [streams]
    return _CONTENTS_ENTRY.sub(b"", page.unparse(resolved=True)), *(part.read_bytes() for part in parts)


def page_faults(page: Any, requirements: Requirements, cache: ResourceCache) -> Iterator[str]:
    """Yield a message for each fault and warning on the page."""
    shop = requirements.shop
    unit = float(page.get("/UserUnit", 1)) * PT
    boxes = {name: _bounds(page.get(f"/{name}"), unit) for name in _BOXES}
    media, bleed, trim = boxes.values()
    if media and bleed and trim:
        yield from _box_faults(media, bleed, trim, requirements)
    else:
        missing = " and no ".join(name for name, box in boxes.items() if not box)
        yield f"there is no {missing}; export with trim and bleed boxes"
    if not media:
        return
    if max(media.width, media.height) / unit > MOST_UNITS + _SLACK:
        yield f"warning: the page is longer than {MOST_UNITS:,} pt, which many readers refuse; give it a UserUnit"
    if trim and requirements.is_card and not requirements.is_imposed:
        yield from _card_faults(trim, shop, is_turned=int(page.get("/Rotate", 0)) % 180 != 0)

    printed = (bleed or media).within(media)
    content = read_page(page, unit, cache)
    yield from _content_faults(
        content, shop, printed, is_x4=requirements.is_x4, is_large=requirements.is_large(trim or media)
    )
    if total := excess_ink(content, printed, shop.ink_limit, cache.pdf):
        yield f"the ink total is {total:.0f}%, above the limit of {shop.ink_limit:g}%; use less ink"
    if bleed and trim and printed.grown(_SLACK).holds(trim):
        yield from bleed_faults(content, trim, min(printed.margins(trim)), cache.pdf)
    for kind in (*content.unmeasured, *_printing_annotations(page, printed, unit)):
        yield NOT_MEASURED + kind


def _bounds(box: Any, unit: float) -> Extent | None:
    return None if box is None else mapped((unit, 0, 0, unit, 0, 0), *map(float, box))


def _box_faults(media: Extent, bleed: Extent, trim: Extent, requirements: Requirements) -> Iterator[str]:
    needed = requirements.shop.board_bleed if requirements.is_large(trim) else requirements.shop.bleed
    stated = min(bleed.margins(trim))
    if min(*media.margins(bleed), stated) < -_SLACK:
        yield "the MediaBox must contain the BleedBox, and that the TrimBox"
    elif stated < needed - _SLACK:
        yield f"the bleed is {stated:.1f} mm, and the shop asks for {needed:g} mm"


def _card_faults(trim: Extent, shop: Shop, *, is_turned: bool) -> Iterator[str]:
    width, height = (trim.height, trim.width) if is_turned else (trim.width, trim.height)
    if shop.card and max(abs(width - shop.card.width), abs(height - shop.card.height)) > _CARD_SLACK:
        made = f"{shop.card.width:g} × {shop.card.height:g} mm"
        yield f"the card is {width:.1f} × {height:.1f} mm, and the shop makes {made}"


def _printing_annotations(page: Any, printed: Extent, unit: float) -> Iterator[str]:
    for annotation in page.get("/Annots", ()):
        flags = int(annotation.get("/F", 0))
        place = _bounds(annotation.get("/Rect"), unit) or printed
        if flags & _PRINT_FLAG and not flags & _HIDDEN_FLAG and place.meets(printed):
            yield "an annotation that prints"


def _content_faults(content: PageContent, shop: Shop, printed: Extent, *, is_x4: bool, is_large: bool) -> Iterator[str]:
    """Check each font and mark by itself. Outside `printed`, the BleedBox, only the colour space matters."""
    for font in content.fonts:
        if not font.is_embedded:
            yield f"the font {font.name} is not embedded; embed it"
    if not is_x4:
        for kind in content.transparency:
            yield f"there is transparency ({kind}), which PDF/X-1a does not allow; flatten it"
    for space in content.blending_spaces:
        yield f"a transparency group blends in {space}; let it blend in DeviceCMYK"

    inside = printed.grown(-_SLACK)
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
        if _is_thin(mark, shop) and mark not in content.pattern_marks and not _enters(mark, inside):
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
    return mark.kind == "stroke" and mark.colour.prints and mark.size < shop.least_line - _POINT_SLACK


def _enters(line: Mark, inside: Extent) -> bool:
    """Return whether a subpath enters the area. One path may hold all crop marks, and so surround the page."""
    return line.path is not None and any(part.bounds(line.matrix).meets(inside) for part in line.path.subpaths())


def _text_faults(mark: Mark, shop: Shop, *, is_large: bool) -> Iterator[str]:
    colour = mark.colour
    count = 1 if colour.space.foreign else sum(map(bool, colour.inks.values()))
    if mark.size < shop.least_text - _POINT_SLACK:
        yield f"text of {mark.size:.1f} pt is smaller than {shop.least_text:g} pt; enlarge it"
    elif count != 1 and mark.size < LEAST_COLOURED_TEXT - _POINT_SLACK:
        kind = "text of several inks" if count else "white text"
        yield f"{kind} of {mark.size:.1f} pt is smaller than {LEAST_COLOURED_TEXT} pt; enlarge it, or set it in one ink"
    black = 0 if colour.varies else colour.inks.get(PROCESS[-1], 0)
    if black >= _BLACK_FROM and mark.size < SMALL_TEXT - _POINT_SLACK:
        if count > 1:
            yield f"black text of {mark.size:.1f} pt has {count} inks; set it in K alone"
        elif black == 100 and not mark.overprints and not is_large:
            yield "warning: small black text does not overprint, so a slip of the plates may show around it"
