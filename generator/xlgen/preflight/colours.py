"""Colours as a PDF states them, before they are rendered."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from pikepdf import Array, Name

_PROCESS = (b"/Cyan", b"/Magenta", b"/Yellow", b"/Black")


class Colour(NamedTuple):
    """A colour or, without tints, a colour space. Names are bytes, since those of spot colours need not be UTF-8."""

    colourants: Sequence[bytes] = ()
    tints: Sequence[Any] = ()
    foreign: str = ""  # the name of a space that the shop would have to convert
    spot: Any = None  # the array that defines a spot colour

    def inks(self) -> dict[bytes, float]:
        """Return the tint of each ink that is used. A colour that varies or is unknown counts as some of all four."""
        inks = dict(zip(self.colourants, map(float, self.tints), strict=False))
        if b"grey" in inks:
            inks = {b"/Black": 1 - inks[b"grey"]}
        if b"/All" in inks or not inks:
            inks = dict.fromkeys(_PROCESS, inks.get(b"/All", 0.5))
        return {name: tint for name, tint in inks.items() if tint > 0}


_GREY = Colour([b"grey"])
_CMYK = Colour(_PROCESS)
_RGB = Colour(foreign="RGB")
BLACK = Colour([b"/Black"], [1])
# By their names and by their operators.
DEVICE_SPACES = {"/DeviceGray": _GREY, "g": _GREY, "/DeviceCMYK": _CMYK, "k": _CMYK, "/DeviceRGB": _RGB, "rg": _RGB}


def read_space(definition: Any) -> Colour:
    family, *parts = definition if isinstance(definition, Array) else [definition]
    if family in (Name.Indexed, Name.Pattern):
        return Colour(foreign=read_space(parts[0]).foreign if parts else "")
    if family in (Name.Separation, Name.DeviceN):
        if read_space(parts[1]) is _RGB:
            return _RGB
        names = parts[0] if family == Name.DeviceN else parts[:1]
        return Colour([name.unparse() for name in names], spot=definition)
    if family == Name.ICCBased:
        return Colour(foreign="ICC-based RGB" if parts[0].N == 3 else "an ICC-based colour space")
    return DEVICE_SPACES.get(str(family), Colour(foreign=str(family)[1:]))
