"""Cards for a shop: with their sides in the shop's order, and in whole packs that the rule cards help to fill."""

from collections.abc import Sequence
from dataclasses import replace

from xlgen.draw.art import Face, Item
from xlgen.draw.piece import Piece
from xlgen.model.pieces import DECK, REPRINT, RULE_CARDS
from xlgen.model.wording import counted
from xlgen.targets.document import Document, Label, stem
from xlgen.targets.interface import Artwork
from xlgen.targets.press.imposition import imposed_file
from xlgen.targets.press.shop_piece import ShopPiece, quantity

_BLANK: Item = (Face(()), Face(()))
_SHOP_SIDES = ("backs", "faces")  # what a shop calls the two sides
_CONVERTED = (
    "the numbers on a card say how its colour would be mixed, and not which inks lie on it, and two close cards can "
    "look more alike than from a press"
)


def card_files(cards: ShopPiece, artwork: Artwork) -> list[Document]:
    """Return the files that hold these cards. A pack or an imposed sheet is whole, however the build is narrowed."""
    is_combined = artwork.named(DECK) and (cards.shop.pack > 1 or cards.shop.sheet)
    if cards.piece.name == REPRINT or (cards.piece.name == DECK and not is_combined):
        return _deck_files(cards, [])
    if not is_combined:
        return _files(cards, cards.art.items, cards.label)
    deck = ShopPiece.of(artwork.named(DECK)[0], artwork)
    rule_cards = [ShopPiece.of(piece, artwork) for piece in artwork.named(RULE_CARDS)]
    printable = [other for other in rule_cards if not other.warnings]  # the others have text that is too small
    documents = _deck_files(deck, printable)
    packed: list[Piece] = [deck.piece, *(other.piece for other in _rule_cards_in_pack(deck, printable))]
    if cards.piece not in packed:
        documents += _left_over(cards, deck)
    return documents


def _deck_files(deck: ShopPiece, rule_cards: Sequence[ShopPiece]) -> list[Document]:
    deck = _with_ink_warning(deck)
    documents = _packs(deck, _rule_cards_in_pack(deck, rule_cards))
    if deck.shop.sheet:
        documents.append(imposed_file(deck, rule_cards, deck.shop.sheet))
    return documents


def _with_ink_warning(deck: ShopPiece) -> ShopPiece:
    if not (deck.dpi and deck.piece.exact_inks):
        return deck
    message = (
        f"{deck.shop.name} takes RGB pictures and mixes the inks anew, as a home printer does: {_CONVERTED}; "
        "order one deck to try, or choose a shop that takes PDF/X"
    )
    label = deck.label._replace(note=f"The inks are mixed anew, so {_CONVERTED}.")
    return replace(deck.warned(message), label=label)


def _spare_places(deck: ShopPiece) -> int:
    """Return how many cards one deck lacks to a whole pack."""
    cards = len(deck.art.items) // deck.piece.sets
    return -cards % deck.shop.pack


def _rule_cards_in_pack(deck: ShopPiece, rule_cards: Sequence[ShopPiece]) -> list[ShopPiece]:
    """Return the languages that fit the pack's spare places. Half of the rules is no use, so none is split."""
    places = _spare_places(deck)
    packed = []
    for cards in rule_cards:
        if len(cards.art.items) <= places:
            packed.append(cards)
            places -= len(cards.art.items)
    return packed


def _packs(deck: ShopPiece, rule_cards: Sequence[ShopPiece]) -> list[Document]:
    rules = [item for cards in rule_cards for item in cards.art.items]
    blanks = _spare_places(deck) - len(rules)
    runs = deck.art.runs(deck.piece.sets)
    filling = rules + [_BLANK] * blanks
    items = [item for run in runs for item in (*run, *filling)]

    contents = [counted(len(runs[0]), "card")]
    if rule_cards:
        contents.append(f"{len(rules)} of {', '.join(stem(cards.piece) for cards in rule_cards)}")
    if blanks:
        contents.append(f"{blanks} blank")
    note = ""
    if len(runs) > 1:
        note = f"{len(runs)} decks, one after the other; pack each by itself. Each has {', then '.join(contents)}."
    elif len(contents) > 1:
        note = f"The pack has {', then '.join(contents)}."
    label = deck.label._replace(quantity=quantity(deck.times, len(items)), note=f"{note} {deck.label.note}".strip())
    return _files(deck, items, label)


def _left_over(cards: ShopPiece, deck: ShopPiece) -> list[Document]:
    """Return the files of rule cards that are not in the deck's pack."""
    shop = deck.shop
    if shop.pack == 1:
        return _files(cards, cards.art.items, cards.label)
    if not cards.warnings:  # a warning about small text already gives the cause
        message = (
            f"{stem(cards.piece)} find no place: {shop.name} makes packs of {shop.pack}, in which the deck leaves "
            f"{counted(_spare_places(deck), 'place')} for all such cards; they stay in their own files, to print "
            "elsewhere or at home"
        )
        cards = cards.warned(message, "languages")
    apart = f"These found no place in the pack of {shop.pack}."
    return _files(cards, cards.art.items, cards.label._replace(apart=apart))


def _files(cards: ShopPiece, items: Sequence[Item], label: Label) -> list[Document]:
    """Return one file with both sides by turns, or a file or folder for each side."""
    side_names = cards.piece.sides
    sides = (0, 1) if cards.shop.order == "back-first" else (1, 0)
    names = [f"{name} ({role})" for name, role in zip(side_names, _SHOP_SIDES, strict=True)]
    if cards.piece.packed_with:  # both sides of a rule card are alike to a shop
        names = list(side_names)
    if not (cards.shop.split or cards.dpi):
        pages = [cards.page(item[side]) for item in items for side in sides]
        by_turns = f"two sides by turns: {names[sides[0]]}, then {names[sides[1]]}"
        return cards.files(stem(cards.piece), pages, label._replace(sides=by_turns))

    # Both sides share one label, so that the ticket orders the cards once.
    label = label._replace(sides=f"two sides, apart and in the same order: {names[0]} and {names[1]}")
    documents = []
    for side in sides:
        pages = [cards.page(item[side]) for item in items]
        documents += cards.files(f"{stem(cards.piece)}-{side_names[side]}", pages, label)
    return documents
