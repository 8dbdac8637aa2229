"""Reads the things that content refers to by name, once for a whole file."""

from collections.abc import Callable
from functools import lru_cache
from typing import Any, NamedTuple, TypeVar

import pikepdf
from pikepdf import Array, Dictionary, Name

from xlgen.preflight.fonts import FontFacts
from xlgen.preflight.geometry import IDENTITY, Matrix
from xlgen.preflight.images import InkImage, UnreadImage, masks_of
from xlgen.preflight.inks import CMYK, Colour, InkSpace, any_colour, read_space
from xlgen.preflight.state import NORMAL
from xlgen.preflight.syntax import Instruction, instructions, objects

Thing = TypeVar("Thing")

_MOST_MASK_PIXELS = 25_000_000
_PLAIN_BLENDS = (NORMAL, "/Compatible")
_HUE_BLENDS = ("/Hue", "/Saturation", "/Color", "/Luminosity")  # these work on all plates at once
_PLAIN_TRANSFERS = (Name.Identity, Name.Default)
_FIELDS = {"/LW": "width", "/ML": "mitre", "/OPM": "keeps_under_zeros", "/CA": "stroke_alpha", "/ca": "fill_alpha"}


class GraphicsSettings(NamedTuple):
    changes: dict[str, Any]  # to the fields of a State
    transparency: list[str]
    unmeasured: list[str]


class ImageInk(NamedTuple):
    colour: Colour
    image: InkImage | None  # None if it cannot be drawn
    unread: str | None  # what kind of image it is, if its samples were not read


class Placed(NamedTuple):
    """What there is to know of an image or a form, wherever it is placed."""

    is_image: bool
    is_postscript: bool
    is_group: bool
    is_elsewhere: bool  # it stands in for artwork in another file
    step: str | None  # of its layer
    matrix: Matrix
    box: tuple[float, ...]


class Library:
    def __init__(self, pdf: pikepdf.Pdf) -> None:
        self.pdf = pdf
        self._known: dict[tuple[object, bytes], Any] = {}

    def _once(self, read: Callable[[Any], Thing], thing: Any) -> Thing:
        key = read, thing.unparse()
        if key not in self._known:
            self._known[key] = read(thing)
        known: Thing = self._known[key]
        return known

    def instructions(self, stream: Any) -> list[Instruction]:
        return self._once(_instructions, stream)

    def placed(self, stream: Any) -> Placed:
        return self._once(_placed, stream)

    def font(self, font: Any) -> FontFacts:
        return self._once(FontFacts, font)

    def space(self, space: Any) -> InkSpace:
        return self._once(read_space, space)

    def settings(self, dictionary: Any) -> GraphicsSettings:
        return self._once(_settings, dictionary)

    def image(self, stream: Any) -> ImageInk:
        return self._once(_image, stream)

    def inline_image(self, written: bytes, resources: Any) -> Any:
        """The same image as a stream. qpdf knows the abbreviations, and converts those of a page."""
        spaces = Dictionary(ColorSpace=resources.get("/ColorSpace", Dictionary()))
        holder = Dictionary(Type=Name.Page, Contents=self.pdf.make_stream(written + b"\n"), Resources=spaces)
        page = pikepdf.Page(self.pdf.make_indirect(holder))
        page.externalize_inline_images(min_size=0)
        ((_, image),) = page.obj.Resources.XObject.items()
        return image


@lru_cache(maxsize=4096)
def name_in(operand: bytes) -> Name:
    """The name that an operand spells."""
    (name,) = objects(operand)
    if not isinstance(name, Name):
        raise ValueError("a name is missing")
    return name


def named(resources: Any, kind: str, operand: bytes) -> Any:
    """The resource of that kind, such as /Font, that an operand names."""
    name = name_in(operand)
    try:
        return resources[kind][name]
    except KeyError:
        raise ValueError(f"it uses {operand.strip().decode('latin-1')}, which is not in the file") from None


def matrix_of(thing: Any) -> Matrix:
    return tuple(map(float, thing.get("/Matrix", IDENTITY)))


def step_of(layer: Any) -> str | None:
    """The kind of an ISO 19593 layer that prints nothing, such as /Cutting."""
    about = layer.get("/GTS_Metadata", {})
    if about.get("/GTS_ProcStepsGroup") not in (Name.Structural, Name.Dimensions, Name.Legend, Name.Position):
        return None
    return str(about.get("/GTS_ProcStepsType", "/Other"))


def _placed(stream: Any) -> Placed:
    keys = stream.keys()
    kind = stream.get("/Subtype")
    return Placed(
        is_image=kind == Name.Image,
        is_postscript=kind == Name.PS or "/PS" in keys,
        is_group="/Group" in keys,
        is_elsewhere="/Ref" in keys or "/OPI" in keys,
        step=step_of(stream.OC) if "/OC" in keys else None,
        matrix=matrix_of(stream),
        box=tuple(map(float, stream.get("/BBox", ()))),
    )


def _instructions(stream: Any) -> list[Instruction]:
    return instructions(stream, stream.read_bytes())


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
        changes["font"] = FontFacts(given["/Font"][0])
        changes["font_size"] = float(given["/Font"][1])
        unmeasured.append("text whose font is set by a graphics state")
    if "/SMask" in given:
        changes["is_masked"] = isinstance(given["/SMask"], Dictionary)
    if changes.get("is_masked"):
        transparency.append("a soft mask")
        if _pixels_in(given["/SMask"].G, seen=set()) > _MOST_MASK_PIXELS:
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


def _pixels_in(thing: Any, seen: set[object]) -> int:
    """Of an image, or of all images in a form."""
    if thing.objgen in seen:
        return 0
    seen.add(thing.objgen)
    parts = [part for _, part in (*thing.get("/Resources", {}).get("/XObject", {}).items(), *masks_of(thing))]
    return int(thing.get("/Width", 0)) * int(thing.get("/Height", 0)) + sum(_pixels_in(part, seen) for part in parts)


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
