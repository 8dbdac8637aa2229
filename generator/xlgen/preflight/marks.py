"""What a page is found to hold: its marks one by one, and a script from which its plates can be drawn."""

from dataclasses import dataclass, field
from typing import Any, NamedTuple

from xlgen.preflight.fonts import FontFacts
from xlgen.preflight.geometry import Extent, Matrix
from xlgen.preflight.inks import PROCESS, Colour


@dataclass(slots=True, eq=False)
class Mark:
    """One use of one colour."""

    kind: str  # fill, stroke, text, image or shading
    colour: Colour
    bounds: Extent  # it shows nowhere else
    overprints: bool
    keeps_under_zeros: bool  # overprint mode 1, on a colour in DeviceCMYK
    blends: bool
    size: float = 0  # of text or a line, in points
    is_block: bool = False  # it is opaque, and covers all of its bounds
    path: bytes = b""
    matrix: Matrix = ()
    reach: float = 0  # mm that a line may spread from its path
    source: Any = None  # an InkImage, a stencil or a shading
    pattern: Any = None  # as in a Brush
    unread: str | None = None  # what kind of image it is, if that could not be read

    def paints(self, plate: str) -> bool:
        """Whether it replaces what is on this plate, if only by no ink."""
        colour = self.colour
        if not (self.overprints and colour.prints):
            return colour.prints
        if colour.space.is_named:
            return colour.space.like(plate) in colour.inks
        if self.keeps_under_zeros and not colour.varies:
            return bool(colour.inks.get(plate))
        return plate in PROCESS


class Painting(NamedTuple):
    """One operator that paints."""

    operands: bytes
    operator: bytes
    fill: Mark | None = None
    stroke: Mark | None = None
    clips: bool = False  # for text


@dataclass
class Script:
    """The content of a page, a form or a pattern, with its colours taken out."""

    owner: Any
    resources: Any
    entries: list["tuple[bytes, bytes] | Painting | Script"] = field(default_factory=list)
    has_own_colours: bool = True  # an uncoloured pattern has not
    inherited: dict[str, Any] = field(default_factory=dict)  # the transparency at the start of a form that is no group


@dataclass
class PageContent:
    script: Script
    unit: float  # mm in a unit of the page
    marks: list[Mark] = field(default_factory=list)  # in the order of painting
    pattern_marks: list[Mark] = field(default_factory=list)  # inside patterns and glyphs, so without a place
    die: list[Mark] = field(default_factory=list)  # the lines that are cut
    fonts: dict[FontFacts, None] = field(default_factory=dict)
    coloured_fonts: set[FontFacts] = field(default_factory=set)
    length: int = 0  # in instructions
    transparency: dict[str, None] = field(default_factory=dict)  # its kinds
    blending_spaces: dict[str, None] = field(default_factory=dict)  # those that are no inks
    unmeasured: dict[str, None] = field(default_factory=dict)
    unrendered: dict[str, None] = field(default_factory=dict)  # what matters only if the plates must be drawn
