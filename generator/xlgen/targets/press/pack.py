"""The cards that a shop makes together: the deck, the cards that follow it, and blank cards up to a whole pack."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

from xlgen.draw.art import Face, Item
from xlgen.draw.piece import Piece
from xlgen.model.wording import and_list, counted
from xlgen.targets.document import Label, entries
from xlgen.targets.interface import Artwork
from xlgen.targets.press.shop_piece import ShopPiece

_BLANK: Item = (Face(()), Face(()))


@dataclass(frozen=True)
class Pack:
    members: Sequence[ShopPiece]
    sets: Sequence[Sequence[Item]]  # the cards of each set, in order
    blanks: int  # in each set

    @classmethod
    def of(cls, pieces: Sequence[Piece], artwork: Artwork) -> Self:
        first, *others = members = [ShopPiece.of(piece, artwork) for piece in pieces]
        runs = first.art.runs(first.piece.sets)
        following = [item for cards in others for item in cards.art.items]
        blanks = -(len(runs[0]) + len(following)) % first.shop.pack
        return cls(members, [[*run, *following, *[_BLANK] * blanks] for run in runs], blanks)

    @property
    def first(self) -> ShopPiece:
        return self.members[0]

    @property
    def label(self) -> Label:
        labels = {cards.piece.stem: cards.label for cards in self.members}
        parts = [label.contents for label in entries(labels)]
        if self.blanks:
            parts.append(counted(self.blanks, "blank card"))
        contents = ", then ".join(parts)
        label = self.first.label
        if not self.first.piece.deck and len(self.members) == 1 and not self.blanks:
            return label
        decks = self.first.times * len(self.sets)
        return label._replace(
            title=and_list(dict.fromkeys(cards.piece.title for cards in self.members)),
            holds=tuple(labels),
            language=None,
            quantity=f"{decks * len(self.sets[0]):,} cards: {counted(decks, 'deck')} of {contents}",
            contents=contents,
        )
