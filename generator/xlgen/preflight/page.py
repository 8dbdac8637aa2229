"""The checks of one page."""

import hashlib
import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from pikepdf import Array

from xlgen.draw.art import MOST_UNITS
from xlgen.draw.shapes import PT
from xlgen.preflight.bleed import bleed_faults
from xlgen.preflight.content import read_page
from xlgen.preflight.faults import content_faults
from xlgen.preflight.geometry import Extent, mapped
from xlgen.preflight.resources import Library
from xlgen.preflight.total import excess_ink
from xlgen.spec.shop import LARGE, Shop

NOT_MEASURED = "warning: not measured: "

_SLACK = 0.05  # mm
_CARD_SLACK = 0.1
_BOXES = ("MediaBox", "BleedBox", "TrimBox")
_CONTENTS_ENTRY = re.compile(rb"/Contents \d+ \d+ R")
_HIDDEN_FLAG = 2
_PRINT_FLAG = 4


@dataclass(frozen=True, kw_only=True)
class Needs:
    shop: Shop
    is_card: bool
    is_imposed: bool  # a press sheet of cards, which is no card and no board
    is_x4: bool  # the shop takes PDF/X-4, and the file does not claim to be older

    def is_large(self, trim: Extent) -> bool:
        """Whether a page of this size goes to a large-format printer."""
        return max(trim.width, trim.height) > LARGE + _SLACK and not self.is_imposed


def page_content(page: Any) -> bytes:
    """The operators of all its streams."""
    streams = page.get("/Contents")
    if streams is None:
        return b""
    parts = streams.as_list() if isinstance(streams, Array) else [streams]
    return b"\n".join(part.read_bytes() for part in parts)


def page_key(page: Any, content: bytes) -> object:
    """Pages with the same key have the same findings. Most pawns and pegs are such pages."""
    return hashlib.sha256(content).digest(), _CONTENTS_ENTRY.sub(b"", page.unparse(resolved=True))


def page_faults(page: Any, written: bytes, needs: Needs, library: Library) -> Iterator[str]:
    """Each cause that a shop would object to. `written` is the page's content."""
    shop = needs.shop
    unit = float(page.get("/UserUnit", 1)) * PT
    boxes = {name: _bounds(page.get(f"/{name}"), unit) for name in _BOXES}
    media, bleed, trim = boxes.values()
    if media and bleed and trim:
        yield from _box_faults(media, bleed, trim, needs)
    else:
        missing = " and no ".join(name for name, box in boxes.items() if not box)
        yield f"there is no {missing}; export with trim and bleed boxes"
    if not media:
        return
    if max(media.width, media.height) / unit > MOST_UNITS + _SLACK:
        yield f"warning: the page is longer than {MOST_UNITS:,} pt, which many readers refuse; give it a UserUnit"
    if trim and needs.is_card and not needs.is_imposed:
        yield from _card_faults(trim, shop, is_turned=int(page.get("/Rotate", 0)) % 180 != 0)

    printed = (bleed or media).within(media)
    content = read_page(page, written, unit, library)
    yield from content_faults(content, shop, printed, is_x4=needs.is_x4, is_large=needs.is_large(trim or media))
    if total := excess_ink(content, printed, shop.ink_limit, library.pdf):
        yield f"the ink total is {total:.0f}%, above the limit of {shop.ink_limit:g}%; use less ink"
    if bleed and trim and printed.grown(_SLACK).holds(trim):
        yield from bleed_faults(content, trim, min(printed.margins(trim)), library.pdf)
    for kind in (*content.unmeasured, *_printing_annotations(page, printed, unit)):
        yield NOT_MEASURED + kind


def _bounds(box: Any, unit: float) -> Extent | None:
    return None if box is None else mapped((unit, 0, 0, unit, 0, 0), *map(float, box))


def _box_faults(media: Extent, bleed: Extent, trim: Extent, needs: Needs) -> Iterator[str]:
    needed = needs.shop.board_bleed if needs.is_large(trim) else needs.shop.bleed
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
