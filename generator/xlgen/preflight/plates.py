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
from xlgen.preflight.geometry import Extent
from xlgen.preflight.images import InkImage, Levels, masks_of
from xlgen.preflight.inks import PROCESS, Colour, InkSpace, colour_in, read_space
from xlgen.preflight.marks import Mark, PageContent, Painting, Script
from xlgen.preflight.state import CLIPPING_MODES, TEXT_OPERATORS

Instructions = list[tuple[Sequence[Any], str]]

ALL_PLATES = ""  # in place of a plate: a picture of their sum, in which FULL_INK is black
TILE = 1024  # pixels

_MAX_IMAGE_PIXELS = 300_000_000  # on all plates together
_NUDGE = 1e-4  # PDFium lays tiles that abut exactly at whole pixels, so that they drift
_FORM_KEYS = ("/Subtype", "/BBox", "/Matrix")
_PATTERN_KEYS = ("/PatternType", "/TilingType", "/BBox", "/XStep", "/YStep", "/Matrix")
_GREY_IMAGE = {"Subtype": Name.Image, "ColorSpace": Name.DeviceGray, "BitsPerComponent": 8}
_FLAGS = pypdfium2.raw.FPDF_RENDER_NO_SMOOTHIMAGE | pypdfium2.raw.FPDF_RENDER_LIMITEDIMAGECACHE


class Plates:
    """The plates of an area of a page, rendered tile by tile. Pixels count from its top left corner."""

    def __init__(self, pages: Sequence[Any], width: int, height: int) -> None:
        self._pages = pages
        self.width = width
        self.height = height

    def tile(self, left: int, top: int) -> Iterator[Levels]:
        """Yield the ink levels of each plate, in a square of up to TILE pixels a side."""
        size = min(TILE, self.width - left), min(TILE, self.height - top)
        for page in self._pages:
            bitmap = pypdfium2.PdfBitmap.new_native(*size, pypdfium2.raw.FPDFBitmap_Gray)
            bitmap.fill_rect((255, 255, 255, 255), 0, 0, *size)
            pypdfium2.raw.FPDF_RenderPageBitmap(bitmap, page, -left, -top, self.width, self.height, 0, _FLAGS)
            levels: Levels = ~bitmap.to_numpy().reshape(size[::-1])
            bitmap.close()
            yield levels


@contextmanager
def open_plates(
    content: PageContent, plates: Sequence[str], area: Extent, per_mm: float, pdf: pikepdf.Pdf
) -> Iterator[Plates]:
    """Prepare the plates for rendering, and add what cannot be rendered to `content.unmeasured`.

    `pdf` is the file that holds the page. It gains scratch objects.
    """
    content.unmeasured |= content.unrendered
    width = max(1, round(area.width * per_mm))
    height = max(1, round(area.height * per_mm))
    scale = content.unit * per_mm
    matrix = [scale, 0, 0, scale, -area.left * per_mm, height - area.top * per_mm]
    with pikepdf.new() as proof:
        for plate in plates:
            writer = _PlateWriter(pdf, content, plate, area, pixel_budget=_MAX_IMAGE_PIXELS // len(plates))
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
    def __init__(self, pdf: pikepdf.Pdf, content: PageContent, plate: str, area: Extent, pixel_budget: int) -> None:
        self.pdf = pdf
        self.content = content
        self.plate = plate
        self.area = area
        self.pixel_budget = pixel_budget
        self.image_pixels: dict[tuple[int, int], int] = {}
        self.images: dict[InkImage, Any] = {}
        self.patterns: dict[int, Any] = {}
        self.is_in_pattern = False

    def stream(self, script: Script, keys: Sequence[str] = ()) -> Any:
        """Write the script as a grey content stream, and copy these keys from the original stream."""
        resources = Dictionary(XObject={}, Pattern={}, Shading={})
        resources.Font = script.resources.get("/Font", Dictionary())
        resources.ExtGState = Dictionary(dict(script.resources.get("/ExtGState", {}).items()))
        # PDFium treats a form that is placed with transparency as a group. So we place it opaque, and set that inside.
        resources.ExtGState.XlgenOpaque = Dictionary(ca=1, CA=1, BM=Name.Normal)
        resources.ExtGState.XlgenInherited = Dictionary(script.inherited)
        lines: Instructions = [([Name.XlgenInherited], "gs")]
        for entry in script.entries:
            if isinstance(entry, Script):
                opaque = [([Name.XlgenOpaque], "gs")] if entry.inherited else []
                lines += [([], "q"), *opaque, ([_add_resource(resources.XObject, self.form(entry))], "Do"), ([], "Q")]
            elif isinstance(entry, Painting):
                lines += self.painting(entry, resources)
            else:
                lines.append(entry)
        content = pikepdf.unparse_content_stream([(operands, pikepdf.Operator(name)) for operands, name in lines])
        stream = self.pdf.make_stream(content, Resources=resources)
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

    def painting(self, painting: Painting, resources: Any) -> Instructions:
        fill = self.shown(painting.fill)
        stroke = self.shown(painting.stroke)
        lines = self.brush(fill, resources) if fill else []
        if stroke:
            lines += [(operands, operator.upper()) for operands, operator in self.brush(stroke, resources)]
        if painting.operator in TEXT_OPERATORS:
            mode = _text_mode(fills=bool(fill), strokes=bool(stroke), clips=painting.clips)
            lines += [([mode], "Tr"), (painting.operands, painting.operator)]
        elif painting.operator not in ("Do", "sh"):
            path, clip_rule = painting.operands
            if fill or stroke or clip_rule:
                lines += path.segments
                lines += [([], clip_rule)] if clip_rule else []
                lines.append(([], _path_operator(painting.operator, fills=bool(fill), strokes=bool(stroke))))
        elif fill and fill.kind == "shading":
            lines.append(([_add_resource(resources.Shading, self.shading(fill.source))], "sh"))
        elif fill and (image := self.image(fill)) is not None:
            lines.append(([_add_resource(resources.XObject, image)], "Do"))
        elif fill:  # an unread image counts as inked for the bleed, and as blank for the ink total
            lines += [([0 if self.plate == ALL_PLATES else 1], "g"), ([0, 0, 1, 1], "re"), ([], "f")]
        return lines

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
            return 1 - colour.inks.get(colour.space.source_plate(self.plate), 0) / 100
        if colour.space.foreign:
            return 0.5
        return 1 if colour.is_white else max(0, min(1 - colour.total / FULL_INK, 0.99))  # no tint rounds to paper

    def brush(self, mark: Mark, resources: Any) -> Instructions:
        """Return the instructions that set the fill colour. In capitals, they set the stroke colour."""
        if mark.pattern is None:
            return [([self.grey(mark.colour)], "g")]
        if id(mark.pattern) not in self.patterns:
            self.patterns[id(mark.pattern)] = self.pattern(mark.pattern)
        name = _add_resource(resources.Pattern, self.patterns[id(mark.pattern)])
        return [([Name.Pattern], "cs"), ([name], "scn")]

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
        """Copy a shading into a colour space that shows only this plate."""
        space = read_space(shading.ColorSpace)
        if space.foreign and self.plate == ALL_PLATES:
            return shading
        copy: Any
        if isinstance(shading, pikepdf.Stream):
            copy = self.pdf.make_stream(shading.read_bytes())
        else:
            copy = self.pdf.make_indirect(Dictionary())
        for key, value in shading.items():
            if key not in ("/Length", "/Filter", "/DecodeParms"):
                copy[key] = value
        copy.ColorSpace = self.plate_space(space)
        return copy

    def plate_space(self, space: InkSpace) -> Any:
        if space.palette is not None:
            greys = self.palette(space)
            return Array([Name.Indexed, Name.DeviceGray, len(greys) - 1, greys])
        count = len(space.plates) or 3
        is_shown = [
            bool(plates) if self.plate == ALL_PLATES else space.source_plate(self.plate) in plates
            for plates in space.plates
        ]
        # The sum lies on top of the stack, and takes in the component below it.
        terms = [f"exch {'1 exch sub ' if space.is_grey else ''}{int(shown)} mul add" for shown in reversed(is_shown)]
        share = 100 / FULL_INK if self.plate == ALL_PLATES else 1
        program = f"{{0 {' '.join(terms)} {share} mul 1 exch sub}}".encode()
        function = self.pdf.make_stream(program, FunctionType=4, Domain=[0, 1] * count, Range=[0, 1])
        return Array([Name.DeviceN, [Name(f"/Ink{index}") for index in range(count)], Name.DeviceGray, function])

    def palette(self, space: InkSpace) -> bytes:
        return bytes(round(255 * self.grey(colour_in(space, (index,)))) for index in range(256))

    def image(self, mark: Mark) -> Any:
        """Return the image as it is on this plate, or None if it cannot be drawn."""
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
            self.image_pixels[part.objgen] = int(part.Width) * int(part.Height)
        if sum(self.image_pixels.values()) > self.pixel_budget:
            self.content.unmeasured["images of more pixels in all than can be held"] = None
            return False
        return True

    def grey_image(self, image: InkImage) -> Any:
        samples = image.samples()
        inked = (image.space.base or image.space).inked_plates
        levels = np.zeros(samples.shape[:2], np.uint8)
        shown = inked if self.plate == ALL_PLATES else inked & {image.space.source_plate(self.plate)}
        for plate in shown:
            component, table = image.table(plate)
            if self.plate == ALL_PLATES:  # scaled so that the sum fits, and rounded up so that no tint is lost
                table = np.ceil(table / 255 * (255 // max(len(inked), len(PROCESS)))).astype(np.uint8)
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


def _add_resource(resources: Any, resource: Any) -> Name:
    """Add a resource to the dictionary of its kind, and return its name."""
    name = Name(f"/R{resource.objgen[0]}" if resource.is_indirect else f"/D{len(resources)}")
    resources[name] = resource
    return name


def _text_mode(*, fills: bool, strokes: bool, clips: bool) -> int:
    mode = {(True, False): 0, (False, True): 1, (True, True): 2, (False, False): 3}[fills, strokes]
    return CLIPPING_MODES[mode] if clips else mode


def _path_operator(given: str, *, fills: bool, strokes: bool) -> str:
    """Reduce a painting operator to its fill, its stroke, both or neither."""
    if fills and strokes:
        return given
    if fills:
        return "f*" if given.endswith("*") else "f"
    if strokes:
        return "s" if given.islower() else "S"
    return "n"
