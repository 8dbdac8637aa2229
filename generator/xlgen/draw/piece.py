"""What a game hands to the targets: pieces that can draw themselves, and know nothing of printers or files."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple

from xlgen.draw.art import Art
from xlgen.draw.tuckbox import BoxTemplate
from xlgen.model.inks import Ink


class Kind(Enum):
    CARDS = auto()  # many two-sided rectangles; the first side shows when a card lies face down
    DISCS = auto()  # many two-sided circles
    FLAT = auto()  # of any size, at true scale; only shops print its second face, flipped from left to right
    SHEET = auto()  # any number of pages, laid out for the size that the target offers
    CUTTING = auto()  # outlines for a machine, and no print
    KIT = auto()  # parts to cut from sheets and glue; its one face shows them assembled


PRINTED = frozenset({Kind.CARDS, Kind.DISCS, Kind.FLAT, Kind.SHEET})


class Medium(NamedTuple):
    """What a target asks of the artwork, in mm."""

    sheet: tuple[float, float]
    safe: float  # the margin between the cut and anything that matters
    ink_limit: float  # in percent
    bleed: float  # how far a flat piece must run its colour past the cut; the others just give each face a ground
    card: tuple[float, float] | None = None  # the size of a card, if the shop makes only one
    spare_ink: bool = False  # large areas should stay light, because the paper is thin and ink is expensive
    least_text: float = 0  # in points
    card_safe: float = 3.0  # the `safe` of the shop that prints the cards; it decides the number of rule cards
    folded: bool = False  # each card is two layers of the stock, glued together
    box_templates: tuple[BoxTemplate, ...] = ()  # the shop's own tuck boxes


Media = Callable[[str], Sequence[Medium]]  # returns what each target asks of the piece with that name


@dataclass(frozen=True)
class Piece:
    """A thing in the game's box, and how to draw it for a medium."""

    name: str
    kind: Kind
    draw: Callable[[Medium], Art]
    stock: str
    finish: str
    language: str | None = None
    copies: int = 1  # how often one game holds all its items
    sets: int = 1  # its items are this many runs of equal length, one for each set
    packed_with: str | None = None  # the deck that these cards follow in a pack
    thickness: float | None = None  # of the stock, in mm, where the game depends on it
    corner: float = 0  # the radius of a card's corners, in mm, unless the shop has its own
    exact_inks: bool = False  # the game depends on its tints, so a shop must not alter them
    tints: tuple[Ink, ...] = ()  # of a deck: the inks of each card's circle, by which a shop checks its work
    sides: tuple[str, str] = ("front", "back")
    size_keys: tuple[str, ...] = ()  # the spec keys to blame if it is too large
    note: str = ""  # advice for the job tickets
    optional: str = ""  # what it is good for, if the game is complete without it
