"""What the build asks of a target, and the artwork that it hands to one."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass

from xlgen.draw.art import Art
from xlgen.draw.piece import Kind, Medium, Piece
from xlgen.targets.document import Document, Label, Labels
from xlgen.targets.settings import PrintSettings


class Artwork:
    """The pieces of one order. Each is drawn when a target first needs it, and only once for a medium."""

    def __init__(self, pieces: Iterable[Piece], settings: PrintSettings) -> None:
        self.pieces = list(pieces)
        self.settings = settings
        self._drawn: dict[Piece, dict[Medium, Art]] = {}

    @property
    def sets(self) -> int:
        """The number of decks in one game, each with its own mark."""
        return max((piece.sets for piece in self.pieces), default=1)

    def of_kind(self, kind: Kind) -> list[Piece]:
        return [piece for piece in self.pieces if piece.kind is kind]

    def held_in(self, labels: Iterable[Label]) -> list[Piece]:
        """Return the pieces that are in these files."""
        stems = {stem for label in labels for stem in label.holds}
        return [piece for piece in self.pieces if piece.stem in stems]

    def draw(self, piece: Piece, medium: Medium) -> Art:
        drawn = self._drawn.setdefault(piece, {})
        key = medium
        if piece.kind in (Kind.CARDS, Kind.SHEET):  # these fields do not matter to them
            key = medium._replace(ink_limit=0, bleed=0, at_home=False, pack=1, folded=False, box_templates=())
        if key not in drawn:
            drawn[key] = piece.draw(medium)
        return drawn[key]


@dataclass(frozen=True, kw_only=True)
class Target:
    kinds: frozenset[Kind]  # the kinds of piece that it takes

    # Returns what it asks of the piece with that name. Without this, it takes what a print shop gets.
    medium: Callable[[PrintSettings, str], Medium] | None = None

    # Returns the files that hold a piece. They may hold other pieces too, as a pack holds the deck and the rule cards.
    documents: Callable[[Piece, Art, Artwork], list[Document]]

    # Returns the job ticket for the files with these labels, and any other file that goes with every order.
    ticket: Callable[[Labels, Artwork], list[Document]] | None = None
    paperwork: tuple[str, ...] = ()  # the names of those files, for --only
