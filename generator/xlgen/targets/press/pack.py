"""The cards that a shop makes for one box: the deck, then the rule cards, then blank cards up to a whole pack."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from xlgen.draw.art import Face, Item
from xlgen.model.pieces import DECK, RULE_CARDS
from xlgen.model.wording import counted
from xlgen.targets.document import stem
from xlgen.targets.interface import Artwork
from xlgen.targets.press.shop_piece import ShopPiece

_BLANK: Item = (Face(()), Face(()))


class Pack(NamedTuple):
    deck: ShopPiece
    rule_cards: Sequence[ShopPiece] = ()  # one for each language
    blanks: int = 0

    @property
    def sets(self) -> list[list[Item]]:
        """The cards of each set, in order."""
        rules = [item for cards in self.rule_cards for item in cards.art.items]
        return [[*run, *rules, *[_BLANK] * self.blanks] for run in self.deck.art.runs(self.deck.piece.sets)]

    @property
    def contents(self) -> str:
        """The cards of one set, in words."""
        parts = [self.deck.label.contents]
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


def game_pack(artwork: Artwork) -> Pack:
    """Return the deck with the rule cards that can follow it, and give the deck a warning for those that cannot.

    A language's rule cards are packed together or not at all.
    """
    deck = ShopPiece.of(artwork.named(DECK)[0], artwork)
    shop = deck.shop
    spare = spare_places(deck)
    places = spare
    packed = []
    for cards in (ShopPiece.of(piece, artwork) for piece in artwork.named(RULE_CARDS)):
        if cards.warnings:  # their text is too small for the shop
            deck = replace(deck, warnings=(*deck.warnings, *cards.warnings))
        elif shop.pack == 1:
            packed.append(cards)
        elif len(cards.art.items) <= places:
            packed.append(cards)
            places -= len(cards.art.items)
        else:
            message = (
                f"{stem(cards.piece)} do not fit: {shop.name} makes packs of {shop.pack}, in which the deck leaves "
                f"{counted(spare, 'place')} for rule cards; they stay in their own files, to print elsewhere or at home"
            )
            deck = deck.warned(message, "languages")
    return Pack(deck, packed, blanks=places)


def spare_places(deck: ShopPiece) -> int:
    """Return how many more cards one deck needs to fill a whole pack."""
    cards = len(deck.art.items) // deck.piece.sets
    return -cards % deck.shop.pack
