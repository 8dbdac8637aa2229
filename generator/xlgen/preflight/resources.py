"""Reads content streams and the resources that they name. Each resource is read only once for a whole file."""

from collections.abc import Callable
from typing import Any, NamedTuple, TypeVar

import pikepdf
from pikepdf import Array, Dictionary, Name

from xlgen.preflight.fonts import FontMetrics
from xlgen.preflight.geometry import IDENTITY, Matrix, floats
from xlgen.preflight.images import InkImage, UnreadImage, masks_of
from xlgen.preflight.inks import CMYK, Colour, InkSpace, any_colour, read_space
from xlgen.preflight.paths import PATH_OPERATORS, Path, Segment
from xlgen.preflight.state import NORMAL

T = TypeVar("T")

PATH = "path"  # our own operator, whose operand is a whole Path

_MAX_MASK_PIXELS = 25_000_000
_PLAIN_BLENDS = (NORMAL, "/Compatible")
_HUE_BLENDS = ("/Hue", "/Saturation", "/Color", "/Luminosity")  # these work on all plates at once
_PLAIN_TRANSFERS = (Name.Identity, Name.Default)
_FIELDS = {"/LW": "width", "/ML": "mitre", "/OPM": "overprint_mode", "/CA": "stroke_alpha", "/ca": "fill_alpha"}


class Instruction(NamedTuple):
    operands: list[Any]
    operator: str


class GraphicsSettings(NamedTuple):
    changes: dict[str, Any]  # to the fields of a State
    transparency: list[str]
    unmeasured: list[str]


class ImageInk(NamedTuple):
    colour: Colour
    image: InkImage | None  # None if it cannot be drawn
    unread: str | None  # the description of an image whose samples were not read


class XObject(NamedTuple):
    """The properties of an image or a form that do not depend on where it is placed."""

    is_image: bool
    is_postscript: bool
    is_group: bool
    is_external: bool  # it stands in for artwork in another file
    step: str | None  # the processing step of its layer
    matrix: Matrix
    box: tuple[float, ...]


class ResourceCache:
    def __init__(self, pdf: pikepdf.Pdf) -> None:
        self.pdf = pdf
        self._known: dict[tuple[object, bytes], Any] = {}

    def _once(self, read: Callable[[Any], T], pdf_object: Any) -> T:
        key = read, pdf_object.unparse()
        if key not in self._known:
            self._known[key] = read(pdf_object)
        known: T = self._known[key]
        return known

    def instructions(self, stream: Any) -> list[Instruction]:
        return self._once(read_instructions, stream)

    def xobject(self, stream: Any) -> XObject:
        return self._once(_xobject, stream)

    def font(self, font: Any) -> FontMetrics:
        return self._once(FontMetrics, font)

    def space(self, space: Any) -> InkSpace:
        return self._once(read_space, space)

    def settings(self, dictionary: Any) -> GraphicsSettings:
        return self._once(_settings, dictionary)

    def image(self, stream: Any) -> ImageInk:
        return self._once(_image, stream)

    def inline_image(self, inline: pikepdf.PdfInlineImage, resources: Any) -> Any:
        """Convert an inline image to an XObject. qpdf expands its abbreviations, but only on a page."""
        spaces = Dictionary(ColorSpace=resources.get("/ColorSpace", Dictionary()))
        holder = Dictionary(Type=Name.Page, Contents=self.pdf.make_stream(inline.unparse() + b"\n"), Resources=spaces)
        page = pikepdf.Page(self.pdf.make_indirect(holder))
        page.externalize_inline_images(min_size=0)
        ((_, image),) = page.obj.Resources.XObject.items()
        return image


def read_instructions(owner: Any) -> list[Instruction]:
    """Parse the content of a page or a stream. The operators that build a path become one instruction."""
    instructions = []
    segments = []
    for parsed in pikepdf.parse_content_stream(owner):
        operator = str(parsed.operator)
        if operator in PATH_OPERATORS:
            segments.append(parsed)
            continue
        if segments:
            instructions.append(Instruction([_path_of(segments)], PATH))
            segments = []
        instructions.append(Instruction(_as_list(parsed.operands), operator))
    return instructions


def _path_of(parsed: list[Any]) -> Path:
    """Build a path from the instructions as text, one on each line. That is faster than pikepdf's Decimal operands."""
    lines = map(str.split, pikepdf.unparse_content_stream(parsed).decode("latin-1").splitlines())
    return Path([Segment(floats(words[:-1]), words[-1]) for words in lines])


def _as_list(operands: Any) -> list[Any]:
    """Copy pikepdf's list of operands by index, which takes half as long as iterating over it."""
    return [operands[index] for index in range(len(operands))]


def named(resources: Any, kind: str, name: Name) -> Any:
    """Look up a resource of this kind, such as /Font."""
    try:
        return resources[kind][name]
    except KeyError:
        raise ValueError(f"it uses {name.unparse().decode('latin-1')}, which is not in the file") from None


def matrix_of(pdf_object: Any) -> Matrix:
    return floats(pdf_object.get("/Matrix", IDENTITY))


def processing_step(layer: Any) -> str | None:
    """Return the type of an ISO 19593 layer that prints nothing, such as /Cutting, or None for any other layer."""
    about = layer.get("/GTS_Metadata", {})
    if about.get("/GTS_ProcStepsGroup") not in (Name.Structural, Name.Dimensions, Name.Legend, Name.Position):
        return None
    return str(about.get("/GTS_ProcStepsType", "/Other"))


def _xobject(stream: Any) -> XObject:
    keys = stream.keys()
    kind = stream.get("/Subtype")
    return XObject(
        is_image=kind == Name.Image,
        is_postscript=kind == Name.PS or "/PS" in keys,
        is_group="/Group" in keys,
        is_external="/Ref" in keys or "/OPI" in keys,
        step=processing_step(stream.OC) if "/OC" in keys else None,
        matrix=matrix_of(stream),
        box=floats(stream.get("/BBox", ())),
    )


def _settings(dictionary: Any) -> GraphicsSettings:
    given = dict(dictionary.items())
    changes: dict[str, Any] = {field: float(given[key]) for key, field in _FIELDS.items() if key in given}
    transparency = []
    unmeasured = []
    if "/OP" in given:
        changes["stroke_overprints"] = changes["fill_overprints"] = bool(given["/OP"])
    if "/op" in given:
        changes["fill_overprints"] = bool(given["/op"])
    if "/Font" in given:
        changes["font"] = FontMetrics(given["/Font"][0])
        changes["font_size"] = float(given["/Font"][1])
        unmeasured.append("text whose font is set by a graphics state")
    if "/SMask" in given:
        changes["is_masked"] = isinstance(given["/SMask"], Dictionary)
    if changes.get("is_masked"):
        transparency.append("a soft mask")
        if _pixels_in(given["/SMask"].G, seen=set()) > _MAX_MASK_PIXELS:
            unmeasured.append("a soft mask of very large images")
            dictionary.SMask = Name("/None")  # so that it is never drawn
    if min(given.get("/ca", 1), given.get("/CA", 1)) < 1:
        transparency.append("an opacity below 100%")
    if "/BM" in given:
        mode = str(given["/BM"][0] if isinstance(given["/BM"], Array) else given["/BM"])
        changes["blend_mode"] = NORMAL if mode in _PLAIN_BLENDS else mode
        if mode not in _PLAIN_BLENDS:
            transparency.append("a blend mode")
        if mode in _HUE_BLENDS:
            unmeasured.append(f"the blend mode {mode[1:]}")
    if any(given[key] not in _PLAIN_TRANSFERS for key in ("/TR", "/TR2") if key in given):
        unmeasured.append("a transfer function")
    if "/HT" in given and given["/HT"] != Name.Default:
        unmeasured.append("a halftone of its own")
    return GraphicsSettings(changes, transparency, unmeasured)


def _pixels_in(pdf_object: Any, seen: set[object]) -> int:
    """Count the pixels of an image, or of all images in a form."""
    if pdf_object.objgen in seen:
        return 0
    seen.add(pdf_object.objgen)
    parts = [part for _, part in (*pdf_object.get("/Resources", {}).get("/XObject", {}).items(), *masks_of(pdf_object))]
    own = int(pdf_object.get("/Width", 0)) * int(pdf_object.get("/Height", 0))
    return own + sum(_pixels_in(part, seen) for part in parts)


def _image(stream: Any) -> ImageInk:
    if "/ColorSpace" not in stream:  # JPEG 2000 may keep it to itself
        return ImageInk(any_colour(CMYK), None, "an image that states no colour space")
    space = read_space(stream.ColorSpace)
    if space.foreign:
        return ImageInk(Colour(space), None, None)
    image = InkImage(stream, space)
    try:
        return ImageInk(image.colour(), image, None)
    except UnreadImage as kind:
        return ImageInk(any_colour(space), None, str(kind))
