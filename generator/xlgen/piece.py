"""What a game hands to the press: pieces that know their own look, and nothing of paper, bleed or files."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple

from xlgen.draw.art import Art


class Kind(Enum):
    CARDS = auto()  # many two-sided rectangles; the first side shows when a card lies face down
    DISCS = auto()  # many two-sided circles
    FLAT = auto()  # one face at true scale, of any size
    SHEET = auto()  # one sheet of paper, laid out for the size that the press offers
    CUTTING = auto()  # outlines for a machine, and no print


class Format(NamedTuple):
    """What the press asks of the artwork, in mm."""

    sheet: tuple[float, float]
    safe: float  # between the cut and anything that matters
    ink_limit: float  # in percent
    card: tuple[float, float] | None = None  # where the shop makes one size only
    spare_ink: bool = False  # large areas should stay light, because the paper is thin and the ink is dear


Formats = Callable[[str], Sequence[Format]]  # for the piece of that name: one for each target


@dataclass(frozen=True)
class Piece:
    name: str
    kind: Kind
    draw: Callable[[Format], Art]
    stock: str
    finish: str
    language: str | None = None
    copies: int = 1
    sides: tuple[str, str] = ("front", "back")
    size_keys: tuple[str, ...] = ()  # the spec keys to blame if it is too large
