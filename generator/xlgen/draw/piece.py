"""What a game hands to the targets: pieces that know their own look, and nothing of printers or files."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple

from xlgen.draw.art import Art


class Kind(Enum):
    CARDS = auto()  # many two-sided rectangles; the first side shows when a card lies face down
    DISCS = auto()  # many two-sided circles
    FLAT = auto()  # at true scale, of any size; a second face is drawn as it looks when turned over from left to right
    SHEET = auto()  # any number of pages, laid out for the size that the target offers
    CUTTING = auto()  # outlines for a machine, and no print
    KIT = auto()  # parts to cut from sheets and glue; its one face shows the finished thing


PRINTED = frozenset({Kind.CARDS, Kind.DISCS, Kind.FLAT, Kind.SHEET})


class Medium(NamedTuple):
    """What a target asks of the artwork, in mm."""

    sheet: tuple[float, float]
    safe: float  # between the cut and anything that matters
    ink_limit: float  # in percent
    bleed: float  # how far a flat piece must run its colour past the cut; the others just give each face a ground
    card: tuple[float, float] | None = None  # where the shop makes one size only
    spare_ink: bool = False  # large areas should stay light, because the paper is thin and the ink is dear
    least_text: float = 0  # in points
    card_safe: float = 3.0  # `safe` of whoever makes the cards: a box must know what it holds


Media = Callable[[str], Sequence[Medium]]  # for the piece of that name: one for each target


@dataclass(frozen=True)
class Piece:
    """A thing in the game's box, and how to draw it for a medium."""

    name: str
    kind: Kind
    draw: Callable[[Medium], Art]
    stock: str
    finish: str
    language: str | None = None
    copies: int = 1  # of all its items, in one game
    sets: int = 1  # its items are so many runs of equal length, one for each set
    packed_with: str | None = None  # the piece whose pack these cards may fill up, in place of blank ones
    thickness: float | None = None  # of the stock, in mm, where the game depends on it
    corner: float = 0  # the radius of a card's corners, in mm, unless the shop has its own
    exact_inks: bool = False  # the game rests on the inks themselves, and not only on their look
    sides: tuple[str, str] = ("front", "back")
    size_keys: tuple[str, ...] = ()  # the spec keys to blame if it is too large
