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
    BOX = auto()  # the cards' box, which is drawn flat
    DISCS = auto()  # many circles of one or two sides; at home they are cut as squares, or as strips to fold
    FLAT = auto()  # of any size, at true scale, with one face
    SHEET = auto()  # any number of pages, laid out for the size that the target offers
    CUTTING = auto()  # outlines for a machine, and no print
    KIT = auto()  # parts to cut from sheets and glue; its one face shows them assembled


FLATS = frozenset({Kind.FLAT, Kind.BOX})
PRINTED = FLATS | {Kind.CARDS, Kind.DISCS, Kind.SHEET}


class Medium(NamedTuple):
    """What a target asks of the artwork, in mm."""

    sheet: tuple[float, float]
    safe: float  # the margin between the cut and anything that matters
    ink_limit: float  # in percent
    bleed: float  # how far a flat piece must run its colour past the cut; the others just give each face a ground
    card: tuple[float, float] | None = None  # the size of a card, if the shop makes only one
    at_home: bool = False  # the paper is thin, ink is expensive, and every sheet and cut is work
    least_text: float = 0  # in points
    card_safe: float = 3.0  # the `safe` of the shop that prints the cards; it decides the number of rule cards
    pack: int = 1  # the shop adds blank cards, up to a multiple of this
    folded: bool = False  # each card is two layers of the stock, glued together
    box_templates: tuple[BoxTemplate, ...] = ()  # the shop's own tuck boxes


Media = Callable[[str], Sequence[Medium]]  # returns what each target asks of the piece with that name


class DeckNotes(NamedTuple):
    """What the job tickets say about a deck whose tints matter."""

    tints: tuple[tuple[int, Ink], ...]  # each card's number, and the inks by which a shop checks its work
    request: str  # to the operator of a press
    standard: str  # says when a deck is right
    checks: tuple[str, ...]  # of a finished deck, by eye
    ink_check: str  # a further check for a deck that was printed from CMYK
    home_check: str  # and one for a deck that was printed at home
    preview_check: str  # of a web shop's preview
    marks: str  # says how to tell the cards of several sets apart


@dataclass(frozen=True, eq=False)
class Piece:
    """A part of a game, how to draw it for a medium, and what a job ticket says about it."""

    name: str
    kind: Kind
    draw: Callable[[Medium], Art]
    language: str | None = None
    copies: int = 1  # how often one game holds all its items
    sets: int = 1  # its items are this many runs of equal length, one for each set
    thickness: float | None = None  # of the stock, in mm, where the game depends on it
    corner: float = 0  # the radius of a card's corners, in mm, unless the shop has its own
    sides: tuple[str, str] = ("front", "back")
    size_keys: tuple[str, ...] = ()  # the spec keys to blame if it is too large

    called: str = ""  # what people call it, if its name will not do
    unit: str = ""  # what they call one of its items, if that is not the singular
    stock: str = ""
    finish: str = ""
    home_stock: str = ""  # what to print it on at home, if that is not the usual stock for its kind
    home_finish: str = ""  # what to do with it at home, once it is cut out
    note: str = ""
    deck: DeckNotes | None = None  # set for a game's deck; any other cards follow the deck in its box

    @property
    def stem(self) -> str:
        """The start of its file names, such as `rules-en`."""
        return f"{self.name}-{self.language}" if self.language else self.name

    @property
    def title(self) -> str:
        return self.called or self.name.replace("-", " ")
