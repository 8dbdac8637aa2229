"""The content of a page as preflight sees it: a list of marks, and a script from which to draw the plates."""

from dataclasses import dataclass, field
from typing import Any, NamedTuple

from xlgen.preflight.fonts import FontMetrics
from xlgen.preflight.geometry import Extent, Matrix
from xlgen.preflight.inks import PROCESS, Colour
from xlgen.preflight.paths import Path
from xlgen.preflight.resources import Instruction


@dataclass(slots=True, eq=False)
class Mark:
    """One object that is painted in one colour."""

    kind: str  # fill, stroke, text, image or shading
    colour: Colour
    bounds: Extent  # after clipping; they may be too wide, but never too narrow
    overprints: bool
    zeros_overprint: bool  # overprint mode 1, on a colour in DeviceCMYK
    blends: bool
    size: float = 0  # of text or a line, in points
    is_solid_box: bool = False  # it is opaque, and covers all of its bounds
    path: Path | None = None
    matrix: Matrix = ()
    reach: float = 0  # mm that a line may spread from its path
    source: Any = None  # an InkImage, a stencil or a shading
    pattern: Any = None  # as in Brush
    unread: str | None = None  # the description of an image that could not be read

    def paints(self, plate: str) -> bool:
        """Return whether the mark replaces the ink on this plate, which includes knocking it out."""
        colour = self.colour
        if not (self.overprints and colour.prints):
            return colour.prints
        if colour.space.is_named:
            return colour.space.source_plate(plate) in colour.inks
        if self.zeros_overprint and not colour.varies:
            return bool(colour.inks.get(plate))
        return plate in PROCESS


class Painting(NamedTuple):
    """An operator that paints, with the marks that it makes."""

    operands: list[Any]  # for a path, the Path and its clipping operator
    operator: str
    fill: Mark | None = None
    stroke: Mark | None = None
    clips: bool = False  # for text


@dataclass
class Script:
    """The content of a page, a form or a pattern, with its colours taken out."""

    owner: Any
    resources: Any
    entries: list["Instruction | Painting | Script"] = field(default_factory=list)
    has_own_colours: bool = True  # False for an uncoloured pattern
    # The opacity and blend mode that a form inherits. A transparency group inherits none.
    inherited: dict[str, Any] = field(default_factory=dict)


@dataclass
class PageContent:
    script: Script
    unit: float  # mm in a unit of the page
    marks: list[Mark] = field(default_factory=list)  # in the order of painting
    pattern_marks: list[Mark] = field(default_factory=list)  # in patterns and glyphs, so their bounds mean nothing
    die: list[Mark] = field(default_factory=list)  # the lines that are cut
    fonts: dict[FontMetrics, None] = field(default_factory=dict)
    coloured_fonts: set[FontMetrics] = field(default_factory=set)
    instruction_count: int = 0
    # These dictionaries are ordered sets of descriptions, for the findings.
    transparency: dict[str, None] = field(default_factory=dict)
    blending_spaces: dict[str, None] = field(default_factory=dict)  # of groups that blend in RGB
    unmeasured: dict[str, None] = field(default_factory=dict)
    unrendered: dict[str, None] = field(default_factory=dict)  # unmeasured only if the plates must be drawn
