"""The files of cards in press/, with their sides in the shop's order."""

from xlgen.draw.piece import Kind, Piece
from xlgen.targets.document import Document
from xlgen.targets.interface import Artwork
from xlgen.targets.press.imposition import imposed_file
from xlgen.targets.press.pack import Pack

_SHOP_SIDES = ("backs", "faces")  # what a shop calls the two sides


def card_files(piece: Piece, artwork: Artwork) -> list[Document]:
    """Return the files that hold these cards. A shop that makes whole packs or sheets gets all cards together."""
    shop = artwork.settings.shop.maker_of(piece.name)
    pack = Pack.of(artwork.of_kind(Kind.CARDS) if shop.pack > 1 or shop.sheet else [piece], artwork)
    if shop.sheet:
        return [imposed_file(pack, shop.sheet)]

    cards = pack.first
    items = [item for own in pack.sets for item in own]
    first, second = cards.side_order
    names = list(cards.piece.sides)
    if cards.piece.deck:  # only the sides of a deck differ to a shop
        names = [f"{name} ({role})" for name, role in zip(names, _SHOP_SIDES, strict=True)]
    if not (shop.split or cards.dpi):
        pages = [cards.page(item[side]) for item in items for side in (first, second)]
        alternating = f"two sides on alternate pages: {names[first]}, then {names[second]}"
        return cards.files(cards.piece.stem, pages, pack.label._replace(sides=alternating))

    # Both sides share one label, so that the ticket orders the cards once.
    label = pack.label._replace(sides=f"two sides, apart and in the same order: {names[0]} and {names[1]}")
    documents = []
    for side in (first, second):
        pages = [cards.page(item[side]) for item in items]
        documents += cards.files(f"{cards.piece.stem}-{cards.piece.sides[side]}", pages, label)
    return documents
