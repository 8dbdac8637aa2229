"""What can be wrong with one mark on a page."""

from collections.abc import Iterator
from typing import Any

import pikepdf
from pikepdf import Array, Name

from xlgen.formats.preflight.content import Colour, Mark
from xlgen.spec.shop import SMALL_TEXT, Shop

_COLOURED_TEXT = 8  # points: the least for white text, and for text of several inks
_NOUNS = {"text": "text", "fill": "a fill", "stroke": "a line", "image": "an image", "shading": "a gradient"}
_SLACK = 0.005


def faults(mark: Mark, shop: Shop, large: bool) -> Iterator[str]:
    if mark.kind == "font":
        if not _embedded(mark.source):
            yield f"the font {str(mark.source.get('/BaseFont', '/?'))[1:]} is not embedded; embed it"
        return
    if mark.kind in ("state", "group", "image") and mark.source is not None and (how := _transparency(mark)):
        yield f"there is transparency ({how}); flatten it"
    if foreign := _foreign(mark.colour.space):
        yield f"{_NOUNS[mark.kind]} is in {foreign}; use DeviceCMYK, grey or a spot colour"
    inks = inks_of(mark.colour)
    total = (
        _image_total(mark.source) if mark.kind == "image" and mark.colour.space == "/DeviceCMYK" else sum(inks or ())
    )
    if total > shop.ink_limit + 0.5:
        yield f"the ink total is {total:.0f}%, above the limit of {shop.ink_limit:g}%; use less ink"
    if mark.overprint and inks is not None and not any(inks):
        yield "white is set to overprint, so it will vanish; turn its overprint off"
    elif mark.overprint and large:
        yield "a large-format file uses overprint; turn it off"
    if mark.kind == "stroke" and mark.size < shop.least_line - _SLACK:
        yield f"a line of {mark.size:.2f} pt is thinner than {shop.least_line:g} pt; thicken it"
    if mark.kind == "text":
        yield from _text(mark, inks, shop, large)


def inks_of(colour: Colour) -> tuple[float, ...] | None:
    """Percentages of the four process inks, if that is what the colour is."""
    if colour.space == "/DeviceGray" and colour.values:
        return 0, 0, 0, 100 - 100 * colour.values[0]
    return tuple(100 * value for value in colour.values) if colour.space == "/DeviceCMYK" and colour.values else None


def _text(mark: Mark, inks: tuple[float, ...] | None, shop: Shop, large: bool) -> Iterator[str]:
    count = 1 if inks is None else sum(map(bool, inks))
    if mark.size < shop.least_text - _SLACK:
        yield f"text of {mark.size:.1f} pt is smaller than {shop.least_text:g} pt; enlarge it"
    elif count != 1 and mark.size < _COLOURED_TEXT - _SLACK:
        kind = "text of several inks" if count else "white text"
        yield f"{kind} of {mark.size:.1f} pt is smaller than {_COLOURED_TEXT} pt; enlarge it, or set it in one ink"
    if inks and inks[3] >= 85 and mark.size < SMALL_TEXT - _SLACK:
        if count > 1:
            yield f"black text of {mark.size:.1f} pt has {count} inks; set it in K alone"
        elif inks[3] == 100 and not mark.overprint and not large:
            yield "warning: small black text does not overprint, so a slip of the plates may show around it"


def _embedded(font: Any) -> bool:
    descriptor = font.get("/DescendantFonts", [font])[0].get("/FontDescriptor", {})
    return font.get("/Subtype") == Name.Type3 or any(f"/FontFile{kind}" in descriptor for kind in ("", "2", "3"))


def _transparency(mark: Mark) -> str | None:
    source = mark.source
    if mark.kind == "group":
        return "a transparency group" if source.get("/S") == Name.Transparency else None
    if source.get("/SMask", Name("/None")) != Name("/None") or source.get("/SMaskInData"):
        return "a soft mask"
    if min(source.get("/ca", 1), source.get("/CA", 1)) < 1:
        return "an opacity below 100%"
    return None if source.get("/BM", Name.Normal) in (Name.Normal, Name.Compatible) else "a blend mode"


def _foreign(space: Any) -> str | None:
    """The name of a colour space that a press would have to convert."""
    family = str(space[0]) if isinstance(space, Array) else space and str(space)
    if family in ("/Indexed", "/I", "/Separation", "/DeviceN"):
        return _foreign(space[1 if family in ("/Indexed", "/I") else 2])
    if family == "/ICCBased":
        return "ICC-based RGB" if space[1].N == 3 else "an ICC-based colour space"
    return None if family in (None, "/DeviceCMYK", "/DeviceGray", "/Pattern") else family[1:].replace("Device", "")


def _image_total(image: Any) -> float:
    import numpy as np

    if image is None or image.get("/ImageMask"):
        return 0
    picture = pikepdf.PdfImage(image).as_pil_image()
    return float(np.asarray(picture).sum(axis=2, dtype=np.uint16).max()) * 100 / 255
