"""Colour spaces, and what a colour puts on each plate."""

from dataclasses import dataclass, field, replace
from functools import cached_property, lru_cache
from typing import Any

from pikepdf import Array, Name, Stream

PROCESS = ("Cyan", "Magenta", "Yellow", "Black")
CUT_NAMES = {"cutcontour", "cut", "thru-cut", "dieline", "die"}
_TOOL_NAMES = {*CUT_NAMES, "crease"}  # spot colours that steer a machine and print nothing


@dataclass(frozen=True, kw_only=True, eq=False)
class InkSpace:
    plates: tuple[tuple[str, ...], ...] = ()  # for each component; `All` has four plates, and `None` has none
    is_grey: bool = False  # so that 1 means no ink
    is_named: bool = False  # Separation or DeviceN: in overprint, it leaves all other plates alone
    is_cut: bool = False
    is_registration: bool = False  # `All`, which prints on the plates of spot colours too
    foreign: str | None = None  # the name of a space that the shop would have to convert
    alternate: str | None = None  # the name of a spot colour's alternate space, if that is foreign
    base: "InkSpace | None" = None  # of an indexed space, or of an uncoloured pattern
    palette: bytes | None = None

    @cached_property
    def inked_plates(self) -> frozenset[str]:
        return frozenset(plate for plates in self.plates for plate in plates)

    def source_plate(self, plate: str) -> str:
        """Return the plate whose ink level applies to `plate`. That is the same plate, except for `All`."""
        return PROCESS[0] if (self.base or self).is_registration else plate


GREY = InkSpace(plates=(("Black",),), is_grey=True)
CMYK = InkSpace(plates=tuple((plate,) for plate in PROCESS))
RGB = InkSpace(foreign="RGB")
_DEVICE_SPACES = {"/DeviceGray": GREY, "/DeviceCMYK": CMYK, "/DeviceRGB": RGB, "/Pattern": InkSpace()}
_ABBREVIATED = {"/G": "/DeviceGray", "/CMYK": "/DeviceCMYK", "/RGB": "/DeviceRGB", "/I": "/Indexed"}


@dataclass(frozen=True, eq=False)
class Colour:
    """A flat colour or, if it `varies`, the upper bound of the ink in an image, a gradient or a pattern."""

    space: InkSpace
    inks: dict[str, float] = field(default_factory=dict)  # percentages by plate
    varies: bool = False
    highest_total: float | None = None  # of an image, where it can be less than the sum of `inks`

    @cached_property
    def total(self) -> float:
        return sum(self.inks.values()) if self.highest_total is None else self.highest_total

    @cached_property
    def is_white(self) -> bool:
        return bool(self.inks) and not self.total

    @cached_property
    def prints(self) -> bool:
        return bool(self.inks) or self.space.foreign is not None


@lru_cache(maxsize=4096)  # equal colours become one object, which the checks then look at only once
def colour_in(space: InkSpace, values: tuple[float, ...]) -> Colour:
    if space.foreign:
        return Colour(space)
    if space.base and space.palette is not None:
        size = len(space.base.plates)
        index = max(0, min(int(values[0]), len(space.palette) // size - 1))
        return colour_in(space.base, tuple(byte / 255 for byte in space.palette[index * size : (index + 1) * size]))
    inks: dict[str, float] = {}
    for plates, value in zip(space.plates, values, strict=True):
        percent = 100 * max(0, min(value, 1))
        inks |= dict.fromkeys(plates, 100 - percent if space.is_grey else percent)
    return Colour(space, inks)


def initial_colour(space: InkSpace) -> Colour:
    """Return the colour that a space paints until another is set."""
    if space is CMYK:
        return colour_in(space, (0, 0, 0, 1))
    if space.palette is not None:
        return colour_in(space, (0,))
    return colour_in(space, (float(space.is_named),) * len(space.plates))


def any_colour(space: InkSpace) -> Colour:
    """Return the upper bound for content that can have any colour of this space."""
    inner = space.base or space
    return Colour(inner, dict.fromkeys(inner.inked_plates, 100), varies=True)


def read_space(space: Any) -> InkSpace:
    parts: list[Any] = list(space.as_list()) if isinstance(space, Array) else [space]
    family = _ABBREVIATED.get(str(parts[0]), str(parts[0]))
    if family == "/Pattern" and parts[1:]:
        return InkSpace(base=read_space(parts[1]))
    if family in _DEVICE_SPACES:
        return _DEVICE_SPACES[family]
    if family == "/Indexed":
        base = read_space(parts[1])
        table = parts[3].read_bytes() if isinstance(parts[3], Stream) else bytes(parts[3])
        return base if base.foreign else InkSpace(base=base, palette=table[: (int(parts[2]) + 1) * len(base.plates)])
    if family in ("/Separation", "/DeviceN"):
        named = _named_space([parts[1]] if isinstance(parts[1], Name) else parts[1])
        alternate = read_space(parts[2])
        return RGB if alternate is RGB else replace(named, alternate=alternate.foreign)
    if family == "/ICCBased":
        return InkSpace(foreign="ICC-based RGB" if parts[1].N == 3 else "an ICC-based colour space")
    if family in ("/Lab", "/CalRGB", "/CalGray"):
        return InkSpace(foreign=family[1:])
    raise ValueError(f"there is no colour space {family[1:]}")


def _named_space(colourants: Any) -> InkSpace:
    names = [colourant.unparse()[1:].decode("latin-1") for colourant in colourants]
    is_cut = all(name.lower() in CUT_NAMES for name in names)
    return InkSpace(
        plates=tuple(map(_plates_of, names)), is_named=True, is_cut=is_cut, is_registration=names == ["All"]
    )


def _plates_of(colourant: str) -> tuple[str, ...]:
    if colourant == "All":
        return PROCESS
    return () if colourant == "None" or colourant.lower() in _TOOL_NAMES else (colourant,)
