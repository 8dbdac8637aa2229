"""What shaping is told, and what it gives."""

from dataclasses import dataclass
from typing import NamedTuple

from xlgen.draw.fonts import Typeface


class Context(NamedTuple):
    """What the shape of a string depends on, beyond its own letters."""

    language: str = ""
    right_to_left: bool | None = None  # None for a whole line, whose letters decide
    before: str = ""  # the rest of a word that turns bold halfway, so that its letters stay joined
    after: str = ""


class Glyph(NamedTuple):
    """Its measures are in the units of its face."""

    id: int
    text: str  # what a search finds here; the text of a mark is with its letter
    advance: float
    x: float = 0  # how far it is drawn from its place, to the right and upwards
    y: float = 0


@dataclass(frozen=True, eq=False, slots=True)
class Run:
    """Glyphs of one face, from left to right. A word is the same Run wherever it stands, so it makes a quick key."""

    face: Typeface
    glyphs: tuple[Glyph, ...]


class Shaped(NamedTuple):
    runs: tuple[Run, ...]  # from left to right
    width: float  # in ems
    fault: str = ""  # why this is not fit to print
