"""The cards that a shop makes for one box: the deck, then the rule cards, then blank cards up to a whole pack."""

from collections.abc import Sequence
from typing import NamedTuple, Self

from xlgen.draw.art import Face, Item
from xlgen.model.pieces import DECK, RULE_CARDS
from xlgen.model.wording import counted
from xlgen.targets.interface import Artwork
from xlgen.targets.press.shop_piece import ShopPiece

_BLANK: Item = (Face(()), Face(()))


class Pack(NamedTuple):
    deck: ShopPiece
    rule_cards: Sequence[ShopPiece] = ()  # one for each language
    blanks: int = 0

    @classmethod
    def filled(cls, deck: ShopPiece, rule_cards: Sequence[ShopPiece]) -> Self:
        """Add the languages that fit the shop's pack. Half of the rules is no use, so no language is split."""
        if deck.shop.pack == 1:
            return cls(deck, rule_cards)
        places = spare_places(deck)
        packed = []
        for cards in rule_cards:
            if len(cards.art.items) <= places:
                packed.append(cards)
                places -= len(cards.art.items)
        return cls(deck, packed, blanks=places)

    @property
    def sets(self) -> list[list[Item]]:
        """The cards of each set, in order."""
        rules = [item for cards in self.rule_cards for item in cards.art.items]
        return [[*run, *rules, *[_BLANK] * self.blanks] for run in self.deck.art.runs(self.deck.piece.sets)]

    @property
    def contents(self) -> str:
        """The cards of one set, in words."""
        parts = [counted(len(self.deck.art.items) // self.deck.piece.sets, "different card")]
        if self.rule_cards:
            count = sum(len(cards.art.items) for cards in self.rule_cards)
            languages = ", ".join(str(cards.piece.language) for cards in self.rule_cards)
            parts.append(f"{counted(count, 'rule card')} ({languages})")
        if self.blanks:
            parts.append(counted(self.blanks, "blank card"))
        return ", then ".join(parts)

    @property
    def quantity(self) -> str:
        """The size of the whole order, in words."""
        decks = self.deck.times * self.deck.piece.sets
        size = len(self.sets[0])
        return f"{decks * size:,} cards: {counted(decks, 'deck')} of {self.contents}"


def spare_places(deck: ShopPiece) -> int:
    """Return how many more cards one deck needs to fill a whole pack."""
    cards = len(deck.art.items) // deck.piece.sets
    return -cards % deck.shop.pack


def deck_and_rule_cards(artwork: Artwork) -> tuple[ShopPiece, list[ShopPiece]]:
    """Return the game's deck, and its rule cards except those whose text is too small for the shop."""
    deck = ShopPiece.of(artwork.named(DECK)[0], artwork)
    rule_cards = [ShopPiece.of(piece, artwork) for piece in artwork.named(RULE_CARDS)]
    return deck, [cards for cards in rule_cards if cards.shop == deck.shop]
