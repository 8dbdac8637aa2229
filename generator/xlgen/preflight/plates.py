"""Draws a page's plates. PDFium knows only RGB and no overprint, so each plate is written as a grey page of its own.

A mark that overprints is left out of the plates that it leaves alone. Opacity, soft masks and blend modes work on each
plate by itself, so PDFium does those as they are.
"""

import io
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any

import numpy as np
import pikepdf
import pypdfium2
from pikepdf import Array, Dictionary, Name

from xlgen.model.inks import FULL_INK
from xlgen.preflight import text
from xlgen.preflight.geometry import Extent
from xlgen.preflight.images import InkImage, Levels, masks_of
from xlgen.preflight.inks import PROCESS, Colour, InkSpace, colour_in, read_space
from xlgen.preflight.marks import Mark, PageContent, Painting, Script

ALL_PLATES = ""  # in place of a plate: a picture of their sum, in which FULL_INK is black
TILE = 1024  # pixels

_MOST_IMAGE_PIXELS = 300_000_000  # on all plates together
_NUDGE = 1e-4  # PDFium lays tiles that abut exactly at whole pixels, so that they drift
_FORM_KEYS = ("/Subtype", "/BBox", "/Matrix")
_PATTERN_KEYS = ("/PatternType", "/TilingType", "/BBox", "/XStep", "/YStep", "/Matrix")
_GREY_IMAGE = {"Subtype": Name.Image, "ColorSpace": Name.DeviceGray, "BitsPerComponent": 8}
_FLAGS = pypdfium2.raw.FPDF_RENDER_NO_SMOOTHIMAGE | pypdfium2.raw.FPDF_RENDER_LIMITEDIMAGECACHE


class Plates:
    """Pixels are counted from the top left corner of the area."""

    def __init__(self, pages: Sequence[Any], width: int, height: int) -> None:
        self._pages = pages
        self.width = width
        self.height = height

    def tile(self, left: int, top: int) -> Iterator[Levels]:
        """The ink on each plate, in a square of up to TILE pixels."""
        size = min(TILE, self.width - left), min(TILE, self.height - top)
        for page in self._pages:
            bitmap = pypdfium2.PdfBitmap.new_native(*size, pypdfium2.raw.FPDFBitmap_Gray)
            bitmap.fill_rect((255, 255, 255, 255), 0, 0, *size)
            pypdfium2.raw.FPDF_RenderPageBitmap(bitmap, page, -left, -top, self.width, self.height, 0, _FLAGS)
            levels: Levels = ~bitmap.to_numpy().reshape(size[::-1])
            bitmap.close()
            yield levels


@contextmanager
def drawn(
    content: PageContent, plates: Sequence[str], area: Extent, per_mm: float, pdf: pikepdf.Pdf
) -> Iterator[Plates]:
    """`pdf` is the page's own file, which gains objects. What cannot be drawn is added to `content.unmeasured`."""
    content.unmeasured |= content.unrendered
    width = max(1, round(area.width * per_mm))
    height = max(1, round(area.height * per_mm))
    scale = content.unit * per_mm
    matrix = [scale, 0, 0, scale, -area.left * per_mm, height - area.top * per_mm]
    with pikepdf.new() as proof:
        for plate in plates:
            writer = _PlateWriter(pdf, content, plate, area, room=_MOST_IMAGE_PIXELS // len(plates))
            form = writer.stream(content.script)
            form.Subtype = Name.Form
            form.Matrix = matrix
            form.BBox = [edge / content.unit for edge in area.grown(1)]
            if any(mark.blends for mark in content.marks):  # colours blend with each other, and not with the paper
                form.Group = Dictionary(S=Name.Transparency, I=True)
            page = proof.add_blank_page()
            page.obj.MediaBox = [0, 0, width, height]
            page.obj.Resources = Dictionary(XObject=Dictionary(Page=proof.copy_foreign(form)))
            page.obj.Contents = proof.make_stream(b"/Page Do")
        file = io.BytesIO()
        proof.save(file, compress_streams=False, stream_decode_level=pikepdf.StreamDecodeLevel.none)
    with pypdfium2.PdfDocument(file.getvalue()) as document:
        yield Plates(list(document), width, height)


class _PlateWriter:
    def __init__(self, pdf: pikepdf.Pdf, content: PageContent, plate: str, area: Extent, room: int) -> None:
        self.pdf = pdf
        self.content = content
        self.plate = plate
        self.area = area
        self.room = room  # for pixels of images
        self.held: dict[tuple[int, int], int] = {}
        self.images: dict[InkImage, Any] = {}
        self.patterns: dict[int, Any] = {}
        self.is_in_pattern = False

    def stream(self, script: Script, keys: Sequence[str] = ()) -> Any:
        """The script in grey, with these entries of its dictionary."""
        resources = Dictionary(XObject={}, Pattern={}, Shading={})
        resources.Font = script.resources.get("/Font", Dictionary())
        resources.ExtGState = Dictionary(dict(script.resources.get("/ExtGState", {}).items()))
        # PDFium makes a group of any transparent form. So one is placed opaque, and takes up the transparency itself.
        resources.ExtGState.XlgenOpaque = Dictionary(ca=1, CA=1, BM=Name.Normal)
        resources.ExtGState.XlgenInherited = Dictionary(script.inherited)
        lines = [b"/XlgenInherited gs"]
        for entry in script.entries:
            if isinstance(entry, Script):
                placing = _listed(resources.XObject, self.form(entry)) + b" Do"
                lines.append(b"q /XlgenOpaque gs %b Q" % placing if entry.inherited else placing)
            elif isinstance(entry, Painting):
                lines += self.painting(entry, resources)
            else:
                lines.append(b" ".join(entry))
        stream = self.pdf.make_stream(b"\n".join(lines), Resources=resources)
        for key in keys:
            if key in script.owner:
                stream[key] = script.owner[key]
        return stream

    def form(self, script: Script) -> Any:
        form = self.stream(script, _FORM_KEYS)
        form.Subtype = Name.Form
        if "/Group" in script.owner:
            form.Group = Dictionary(S=Name.Transparency, I=script.owner.Group.get("/I", False))
        return form

    def painting(self, painting: Painting, resources: Any) -> Iterator[bytes]:
        fill = self.shown(painting.fill)
        stroke = self.shown(painting.stroke)
        if fill:
            yield self.brush(fill, resources)
        if stroke:
            yield self.brush(stroke, resources).upper()
        if painting.operator in text.SHOWS:
            yield b"%d Tr" % _text_mode(fills=bool(fill), strokes=bool(stroke), clips=painting.clips)
            yield b"%b %b" % (painting.operands, painting.operator)
        elif painting.operator not in (b"Do", b"sh"):
            operator = _path_operator(painting.operator, fills=bool(fill), strokes=bool(stroke))
            yield b"%b %b" % (painting.operands, operator)
        elif fill and fill.kind == "shading":
            yield _listed(resources.Shading, self.shading(fill.source)) + b" sh"
        elif fill and (image := self.image(fill)) is not None:
            yield _listed(resources.XObject, image) + b" Do"
        elif fill:
            yield b"%b 0 0 1 1 re f" % (b"0 g" if self.plate == ALL_PLATES else b"1 g")

    def shown(self, mark: Mark | None) -> Mark | None:
        if mark is None or not (self.is_in_pattern or mark.bounds.meets(self.area)):
            return None
        if self.plate == ALL_PLATES:
            shows = mark.colour.prints and not (mark.overprints and mark.colour.is_white)
        else:
            shows = mark.paints(self.plate) or (mark.pattern is not None and not mark.overprints)
        return mark if shows else None

    def grey(self, colour: Colour) -> float:
        if self.plate != ALL_PLATES:
            return 1 - colour.inks.get(colour.space.like(self.plate), 0) / 100
        if colour.space.foreign:
            return 0.5
        return 1 if colour.is_white else max(0, min(1 - colour.total / FULL_INK, 0.99))  # the palest tint is no paper

    def brush(self, mark: Mark, resources: Any) -> bytes:
        """In capitals, it sets the colour of strokes."""
        if mark.pattern is None:
            return b"%.4f g" % self.grey(mark.colour)
        if id(mark.pattern) not in self.patterns:
            self.patterns[id(mark.pattern)] = self.pattern(mark.pattern)
        resources.ColorSpace = Dictionary(P=Name.Pattern)
        return b"/P cs %b scn" % _listed(resources.Pattern, self.patterns[id(mark.pattern)])

    def pattern(self, pattern: Any) -> Any:
        if not isinstance(pattern, Script):
            matrix = pattern.get("/Matrix", [1, 0, 0, 1, 0, 0])
            gradient = Dictionary(PatternType=2, Shading=self.shading(pattern.Shading), Matrix=matrix)
            return self.pdf.make_indirect(gradient)
        was_in_pattern = self.is_in_pattern
        self.is_in_pattern = True
        tiles = self.stream(pattern, _PATTERN_KEYS)
        tiles.PaintType = 1
        tiles.XStep = float(tiles.XStep) + _NUDGE
        self.is_in_pattern = was_in_pattern
        return tiles

    def shading(self, shading: Any) -> Any:
        """The same shading, in a colour space that picks this plate from its components."""
        space = read_space(shading.ColorSpace)
        if space.foreign and self.plate == ALL_PLATES:
            return shading
        twin: Any
        if isinstance(shading, pikepdf.Stream):
            twin = self.pdf.make_stream(shading.read_bytes())
        else:
            twin = self.pdf.make_indirect(Dictionary())
        for key, value in shading.items():
            if key not in ("/Length", "/Filter", "/DecodeParms"):
                twin[key] = value
        twin.ColorSpace = self.picking(space)
        return twin

    def picking(self, space: InkSpace) -> Any:
        if space.palette is not None:
            greys = self.palette(space)
            return Array([Name.Indexed, Name.DeviceGray, len(greys) - 1, greys])
        count = len(space.plates) or 3
        is_fed = [
            bool(plates) if self.plate == ALL_PLATES else space.like(self.plate) in plates for plates in space.plates
        ]
        # The sum lies on top of the stack, and takes in the component below it.
        terms = [f"exch {'1 exch sub ' if space.is_grey else ''}{int(fed)} mul add" for fed in reversed(is_fed)]
        share = 100 / FULL_INK if self.plate == ALL_PLATES else 1
        program = f"{{0 {' '.join(terms)} {share} mul 1 exch sub}}".encode()
        function = self.pdf.make_stream(program, FunctionType=4, Domain=[0, 1] * count, Range=[0, 1])
        return Array([Name.DeviceN, [Name(f"/Ink{index}") for index in range(count)], Name.DeviceGray, function])

    def palette(self, space: InkSpace) -> bytes:
        return bytes(round(255 * self.grey(colour_in(space, (index,)))) for index in range(256))

    def image(self, mark: Mark) -> Any:
        """None if it cannot be drawn."""
        image = mark.source
        if mark.unread:
            self.content.unmeasured[mark.unread] = None
        if image is None or not self.has_room_for(image.stream if isinstance(image, InkImage) else image):
            return None
        if mark.pattern is not None:
            return image
        if not isinstance(image, InkImage):  # PDFium applies opacity to a stencil twice, so it masks one grey pixel
            pixel = bytes([round(255 * self.grey(mark.colour))])
            return self.pdf.make_stream(pixel, Width=1, Height=1, Mask=image, **_GREY_IMAGE)
        if image not in self.images:
            self.images[image] = self.grey_image(image)
        return self.images[image]

    def has_room_for(self, image: Any) -> bool:
        for part in (image, *(mask for _, mask in masks_of(image))):
            self.held[part.objgen] = int(part.Width) * int(part.Height)
        if sum(self.held.values()) > self.room:
            self.content.unmeasured["images of more pixels in all than can be held"] = None
            return False
        return True

    def grey_image(self, image: InkImage) -> Any:
        samples = image.samples()
        fed = (image.space.base or image.space).fed
        levels = np.zeros(samples.shape[:2], np.uint8)
        shown = fed if self.plate == ALL_PLATES else fed & {image.space.like(self.plate)}
        for plate in shown:
            component, table = image.table(plate)
            if self.plate == ALL_PLATES:  # rounded up, so that the palest tint is no paper, and so that the sum fits
                table = np.ceil(table / 255 * (255 // max(len(fed), len(PROCESS)))).astype(np.uint8)
            levels += table[samples[..., component]]
        size = {"Width": image.width, "Height": image.height}
        grey = self.pdf.make_stream((~levels).tobytes(), **_GREY_IMAGE, **size)
        for key, mask in masks_of(image.stream):
            grey[key] = mask
        if isinstance(ranges := image.stream.get("/Mask"), Array):
            is_hidden = np.ones(samples.shape[:2], bool)
            for component in range(image.components):
                low, high = (int(ranges[2 * component + end]) >> max(0, image.bits - 8) for end in (0, 1))
                is_hidden &= (low <= samples[..., component]) & (samples[..., component] <= high)
            stencil = np.packbits(is_hidden, axis=1).tobytes()
            grey.Mask = self.pdf.make_stream(stencil, Subtype=Name.Image, ImageMask=True, **size)
        return grey


def _listed(resources: Any, thing: Any) -> bytes:
    """Enter a thing among the resources of its kind, and return its name."""
    name = f"/R{thing.objgen[0]}" if thing.is_indirect else f"/D{len(resources)}"
    resources[name] = thing
    return name.encode()


def _text_mode(*, fills: bool, strokes: bool, clips: bool) -> int:
    mode = {(True, False): 0, (False, True): 1, (True, True): 2, (False, False): 3}[fills, strokes]
    return text.CLIPPING_MODES[mode] if clips else mode


def _path_operator(given: bytes, *, fills: bool, strokes: bool) -> bytes:
    """The operator that does just these parts of what the given one does."""
    if fills and strokes:
        return given
    if fills:
        return b"f*" if given.endswith(b"*") else b"f"
    if strokes:
        return b"s" if given.islower() else b"S"
    return b"n"
