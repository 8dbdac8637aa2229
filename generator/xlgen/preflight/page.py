"""The checks of a page that need no rendering: its boxes, its resources and each object on it."""

from collections.abc import Iterator
from typing import Any

import shapely
from pikepdf import Matrix, Name

from xlgen.draw.art import MOST_UNITS
from xlgen.draw.shapes import PT
from xlgen.model.inks import LEAST_COLOURED_TEXT
from xlgen.preflight.colours import read_space
from xlgen.preflight.content import Mark, MarkKind, State, read_content
from xlgen.preflight.document import Requirements
from xlgen.preflight.findings import Finding
from xlgen.spec.shop import LARGE, SMALL_TEXT

_SLACK = 0.05  # mm
_CARD_SLACK = 0.1  # mm
_BLACK_FROM = 0.85  # the tint of K from which text counts as black
_PRINT_FLAG = 4
_MOST_AREA = 30e6  # mm², at which a plate has about one pixel for each mm
_CUT_SPOTS = {b"/cutcontour", b"/cut", b"/thru-cut", b"/dieline", b"/die"}
_TOOL_SPOTS = {*_CUT_SPOTS, b"/crease", b"/none"}  # these print nothing
# Keys of a resource, each with what it brings unless it has one of the neutral values.
_NEUTRAL = (1, Name.Identity, Name.Default, Name.Normal, Name.Compatible, Name("/None"))
_NOT_IN_PDF_X = {"/TR": "a transfer curve", "/TR2": "a transfer curve", "/Ref": "linked art", "/OPI": "linked art"}
_TRANSPARENCY = {"/Group": "a group", "/SMask": "a mask", "/BM": "a blend mode", "/ca": "a fill", "/CA": "a line"}


class PdfPage:
    """Shapes are in mm, with y pointing up. `faults` also finds the die, which the checks of the plates need."""

    def __init__(self, source: Any, numbers: list[int], needs: Requirements) -> None:
        self.source = source
        self.numbers = numbers  # of this page and its copies
        self.needs = needs
        self.unit = float(source.get("/UserUnit", 1)) * PT
        self.media = self._rectangle(source.MediaBox)
        self.bleed_box = self._rectangle(source.get("/BleedBox", source.MediaBox))
        self.printed = self.bleed_box & self.media
        self.trim = self._rectangle(source.get("/TrimBox", source.MediaBox))
        self.bleed = self.printed.exterior.distance(self.trim.exterior) if self.printed.covers(self.trim) else 0
        self.is_large = max(_size(self.trim)) > LARGE + _SLACK and not needs.is_imposed
        if not 0 < self.printed.area <= _MOST_AREA:
            raise ValueError("it is larger than 30 m², or has no size")
        self.die: list[shapely.LineString] = []
        self.tool_spots: list[Any] = []  # the arrays that define them

    def faults(self) -> Iterator[Finding]:
        yield from self._box_faults()
        for annotation in self.source.get("/Annots", ()):
            if annotation.get("/F", 0) & _PRINT_FLAG and self._rectangle(annotation.Rect).intersects(self.printed):
                yield Finding("an annotation prints, which PDF/X does not allow", "flatten or remove it")
        inside = self.printed.buffer(-_SLACK)
        for item in read_content(self.source, State(Matrix().scaled(self.unit, self.unit), {}, set())):
            if not isinstance(item, Mark):
                yield from self._resource_faults(item)
            elif not self._is_tool(item):
                yield from self._colour_faults(item)
                for finding in self._mark_faults(item):
                    # Crop marks and the notes beside them lie outside the bleed, and may be as fine as they like.
                    if not item.path or inside.intersects(shapely.envelope(item.lines())).any():
                        yield finding

    def _rectangle(self, corners: Any) -> Any:
        edges: Any = (float(edge) * self.unit for edge in corners)
        return shapely.box(*edges)

    def _is_tool(self, mark: Mark) -> bool:
        """Return whether the mark steers a machine and prints nothing, and note what it adds to the die."""
        name = b"".join(mark.colour.colourants).lower()
        if name in _TOOL_SPOTS:
            self.tool_spots.append(mark.colour.spot)
        if mark.kind is MarkKind.LINE and (name in _CUT_SPOTS or mark.step == Name.Cutting):
            self.die += mark.lines()
        return name in _TOOL_SPOTS or mark.step is not None

    def _box_faults(self) -> Iterator[Finding]:
        shop = self.needs.shop
        needed = shop.board_bleed if self.is_large else shop.bleed
        missing = " and no ".join(name for name in ("BleedBox", "TrimBox") if f"/{name}" not in self.source)
        if missing:
            yield Finding(f"there is no {missing}", "export the file with trim and bleed boxes")
        elif not (self.media.buffer(_SLACK).covers(self.bleed_box) and self.printed.buffer(_SLACK).covers(self.trim)):
            yield Finding("the MediaBox must contain the BleedBox, and that the TrimBox")
        elif self.bleed < needed - _SLACK:
            yield Finding(f"the bleed is {self.bleed:.1f} mm, and the shop asks for {needed:g} mm", "widen it")
        if max(_size(self.media)) / self.unit > MOST_UNITS + _SLACK:
            yield Finding(f"the page is longer than the {MOST_UNITS:,} pt that PDF/X allows", "give it a UserUnit")
        width, height = reversed(_size(self.trim)) if self.source.get("/Rotate", 0) % 180 else _size(self.trim)
        card = shop.card
        if card and self.needs.is_card and max(abs(width - card.width), abs(height - card.height)) > _CARD_SLACK:
            cause = f"the card is {width:.1f} × {height:.1f} mm, and the shop makes {card.width:g} × {card.height:g} mm"
            yield Finding(cause, "resize it")

    def _resource_faults(self, resource: Any) -> Iterator[Finding]:
        """Check the dictionary of a page, a form, an image, a font or a graphics state. Their keys tell them apart."""
        if "/BaseFont" in resource and "/CharProcs" not in resource:
            descriptor = resource.get("/DescendantFonts", [resource])[0].get("/FontDescriptor", {})
            if not descriptor.keys() & {"/FontFile", "/FontFile2", "/FontFile3"}:
                yield Finding(f"the font {resource.BaseFont.unparse()[1:].decode()} is not embedded", "embed it")
        if resource.get("/Resources", {}).get("/ColorSpace", {}).keys() & {"/DefaultCMYK", "/DefaultGray"}:
            yield Finding("a default colour space converts the CMYK or grey colours", "export the file without it")
        if blending := read_space(resource.get("/Group", {}).get("/CS", Name.DeviceCMYK)).foreign:
            yield Finding(f"a transparency group blends in {blending}", "let it blend in DeviceCMYK")
        for key, value in resource.items():
            if key in _NOT_IN_PDF_X and value not in _NEUTRAL:
                yield Finding(f"there is {_NOT_IN_PDF_X[key]}, which PDF/X does not allow", "export the file as PDF/X")
            if key in _TRANSPARENCY and value not in _NEUTRAL and not self.needs.is_x4:
                yield Finding(f"{_TRANSPARENCY[key]} uses transparency, which PDF/X-1a does not allow", "flatten it")

    def _colour_faults(self, mark: Mark) -> Iterator[Finding]:
        colour = mark.colour
        if colour.foreign:
            yield Finding(f"{mark.kind} is in {colour.foreign}", "use DeviceCMYK, grey or a spot colour")
        elif colour.spot and not self.needs.is_x4 and (alternate := read_space(colour.spot[2]).foreign):
            yield Finding(f"a spot colour is described in {alternate}, which PDF/X-1a does not allow", "use CMYK")

    def _mark_faults(self, mark: Mark) -> Iterator[Finding]:
        shop = self.needs.shop
        inks = mark.colour.inks()
        size = round(mark.size, 2)
        if mark.overprints and not inks:
            yield Finding("white is set to overprint, so it will vanish", "turn its overprint off")
        elif mark.overprints and self.is_large:
            yield Finding("a large-format file uses overprint", "turn it off")
        if mark.kind is MarkKind.LINE and size < shop.least_line:
            yield Finding(f"a line of {size:g} pt is thinner than {shop.least_line:g} pt", "thicken it")
        if mark.kind is not MarkKind.TEXT:
            return
        if size < shop.least_text:
            yield Finding(f"text of {size:g} pt is smaller than {shop.least_text:g} pt", "enlarge it")
        elif size < LEAST_COLOURED_TEXT and len(inks) != 1:
            kind = "text of several inks" if inks else "white text"
            yield Finding(f"{kind} of {size:g} pt is smaller than {LEAST_COLOURED_TEXT} pt", "enlarge it")
        elif size < SMALL_TEXT and len(inks) > 1 and inks.get(b"/Black", 0) >= _BLACK_FROM:
            yield Finding(f"black text of {size:g} pt has {len(inks)} inks", "set it in K alone")


def _size(box: shapely.Polygon) -> tuple[float, float]:
    left, bottom, right, top = box.bounds
    return right - left, top - bottom
