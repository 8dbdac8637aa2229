"""The files of cards in press/, with their sides in the shop's order."""

from collections.abc import Sequence

from xlgen.draw.art import Item
from xlgen.model.pieces import DECK, REPRINT
from xlgen.targets.document import Document, Label, stem, superseded
from xlgen.targets.interface import Artwork
from xlgen.targets.press.imposition import imposed_file
from xlgen.targets.press.pack import Pack, game_pack, spare_places
from xlgen.targets.press.shop_piece import ShopPiece
from xlgen.targets.press.upload import IN_UPLOAD

_SHOP_SIDES = ("backs", "faces")  # what a shop calls the two sides
_IN_IMPOSED = "The imposed file holds the same cards. Use this one only if you impose them yourself."


def card_files(cards: ShopPiece, artwork: Artwork) -> list[Document]:
    """Return the files that hold these cards. A pack or an imposed sheet is whole, however the build is narrowed."""
    shop = cards.shop
    is_combined = artwork.named(DECK) and (shop.pack > 1 or shop.sheet or shop.upload)
    if cards.piece.name == REPRINT or not is_combined:
        if cards.piece.packed_with:
            return _files(cards, cards.art.items, cards.label)
        return _deck_files(Pack(cards, blanks=spare_places(cards)))

    pack = game_pack(artwork)
    documents = _deck_files(pack)
    is_in_pack = cards.piece in [member.piece for member in (pack.deck, *pack.rule_cards)]
    if cards.piece.packed_with and is_in_pack and shop.pack == 1:
        documents += superseded(_files(cards, cards.art.items, cards.label), _IN_IMPOSED)
    if shop.upload:
        documents = superseded(documents, IN_UPLOAD)
    if not is_in_pack:
        cause = "Their text is too small for this shop" if cards.warnings else f"The pack of {shop.pack} is full"
        documents += _files(cards, cards.art.items, cards.label._replace(apart=f"{cause}, so print these elsewhere."))
    return documents


def _deck_files(pack: Pack) -> list[Document]:
    """Return the deck's own files, in which rule cards only replace blank ones, and its imposed sheets."""
    deck = pack.deck
    if deck.dpi and deck.piece.exact_inks:
        deck = deck.warned(
            f"{deck.shop.name} takes RGB pictures and converts them to its own inks, which keeps the look of each "
            "circle but not its exact tints; order one deck to try"
        )
    own = pack if deck.shop.pack > 1 else Pack(deck)
    items = [item for cards in own.sets for item in cards]
    documents = _files(deck, items, deck.label._replace(quantity=own.quantity, contents=own.contents))
    if deck.shop.sheet is None:
        return documents
    return [imposed_file(pack._replace(blanks=0), deck.shop.sheet), *superseded(documents, _IN_IMPOSED)]


def _files(cards: ShopPiece, items: Sequence[Item], label: Label) -> list[Document]:
    """Return one file in which the sides alternate, or else a file or a folder for each side."""
    side_names = cards.piece.sides
    first, second = cards.side_order
    names = [f"{name} ({role})" for name, role in zip(side_names, _SHOP_SIDES, strict=True)]
    if cards.piece.packed_with:  # both sides of a rule card are alike to a shop
        names = list(side_names)
    if not (cards.shop.split or cards.dpi):
        pages = [cards.page(item[side]) for item in items for side in (first, second)]
        alternating = f"two sides on alternate pages: {names[first]}, then {names[second]}"
        return cards.files(stem(cards.piece), pages, label._replace(sides=alternating))

    # Both sides share one label, so that the ticket orders the cards once.
    label = label._replace(sides=f"two sides, apart and in the same order: {names[0]} and {names[1]}")
    documents = []
    for side in (first, second):
        pages = [cards.page(item[side]) for item in items]
        documents += cards.files(f"{stem(cards.piece)}-{side_names[side]}", pages, label)
    return documents
