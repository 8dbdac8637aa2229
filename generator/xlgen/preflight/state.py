"""The graphics state of a content stream, as far as preflight needs it."""

from dataclasses import dataclass
from typing import Any, NamedTuple

from xlgen.preflight.fonts import FontFacts
from xlgen.preflight.geometry import EVERYWHERE, Extent, Matrix
from xlgen.preflight.inks import GREY, Colour, InkSpace, initial_colour


class Brush(NamedTuple):
    space: InkSpace
    colour: Colour
    pattern: Any = None  # the Script of a tiling pattern, or the dictionary of a shading pattern


NORMAL = "/Normal"
_BLACK = Brush(GREY, initial_colour(GREY))


@dataclass
class State:
    matrix: Matrix  # to mm on the page
    clip: Extent = EVERYWHERE
    is_plain: bool = True  # the clip is all of its bounds, and no group around it is transparent
    fill: Brush = _BLACK
    stroke: Brush = _BLACK
    width: float = 1
    mitre: float = 10
    fill_overprints: bool = False
    stroke_overprints: bool = False
    keeps_under_zeros: float = 0
    fill_alpha: float = 1
    stroke_alpha: float = 1
    blend_mode: str = NORMAL
    group_blends: bool = False
    is_masked: bool = False
    font: FontFacts | None = None
    font_size: float = 0
    text_mode: float = 0
    letter_gap: float = 0
    word_gap: float = 0
    stretch: float = 100
    leading: float = 0
    rise: float = 0

    @property
    def blends(self) -> bool:
        return self.blend_mode != NORMAL

    @property
    def is_opaque(self) -> bool:
        return self.fill_alpha == 1 and not (self.blends or self.is_masked)

    def copy(self) -> "State":
        """Many times faster than dataclasses.replace."""
        twin = object.__new__(State)
        twin.__dict__.update(self.__dict__)
        return twin
