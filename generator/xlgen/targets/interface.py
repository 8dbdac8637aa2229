"""What the build asks of a target, and the artwork that it hands to one."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field

from xlgen.draw.art import Art
from xlgen.draw.piece import Kind, Medium, Piece
from xlgen.targets.document import Document, Label
from xlgen.targets.settings import PrintSettings


class Artwork:
    """The pieces of one game. Each is drawn when a target first needs it, and only once for a medium."""

    def __init__(self, pieces: Iterable[Piece], settings: PrintSettings) -> None:
        self.pieces = list(pieces)
        self.settings = settings
        self._drawn: dict[Piece, dict[Medium, Art]] = {}

    @property
    def sets(self) -> int:
        """The number of decks in one game, each with its own mark."""
        return max((piece.sets for piece in self.pieces), default=1)

    @property
    def has_kit(self) -> bool:
        return any(piece.kind is Kind.KIT for piece in self.pieces)

    def named(self, name: str) -> list[Piece]:
        """Return the pieces with this name, of which there may be one for each language."""
        return [piece for piece in self.pieces if piece.name == name]

    def draw(self, piece: Piece, medium: Medium) -> Art:
        drawn = self._drawn.setdefault(piece, {})
        key = medium
        if piece.kind is not Kind.FLAT:  # these fields only matter to the box, the board and the hood
            key = medium._replace(ink_limit=0, bleed=0, spare_ink=False, folded=False, box_templates=())
        if key not in drawn:
            drawn[key] = piece.draw(medium)
        return drawn[key]

    def drawings_of(self, piece: Piece) -> list[Art]:
        """Return the versions of a piece that have been drawn so far."""
        return list(self._drawn.get(piece, {}).values())


@dataclass(frozen=True, kw_only=True)
class Target:
    kinds: frozenset[Kind]  # the kinds of piece that it takes

    # Returns what it asks of the piece with that name. Without this, it takes what was drawn for another target.
    medium: Callable[[PrintSettings, str], Medium] | None = None

    # Returns the files that hold a piece. They may hold other pieces too, as a pack holds the deck and the rule cards.
    documents: Callable[[Piece, Art, Artwork], list[Document]]

    # Returns the settings that its files depend on. When they change, all its earlier files are stale.
    setting: Callable[[PrintSettings], str] = lambda settings: ""

    # Documents that are not pieces of the game, such as a test sheet, by the name that --only takes.
    extras: Mapping[str, Callable[[Artwork], Document]] = field(default_factory=dict)

    # Returns the job ticket for the files with these paths and labels.
    ticket: Callable[[Mapping[str, Label], Artwork], Piece] | None = None
