"""Cards for a shop: in its order of sides, and in whole packs, where other cards take the place of blank ones."""

from collections.abc import Sequence
from dataclasses import replace

from xlgen.draw.art import Face, Item
from xlgen.model.pieces import DECK
from xlgen.model.problems import Problem
from xlgen.model.wording import counted
from xlgen.targets.document import Document, Label, listed, stem
from xlgen.targets.interface import Drawn
from xlgen.targets.press.order import SHOP_KEY, Order, quantity
from xlgen.targets.press.pages import press_page
from xlgen.targets.press.sheets import imposed_file
from xlgen.targets.settings import PrintSettings

_BLANK: Item = (Face(()), Face(()))
_ROLES = ("backs", "faces")  # what a shop calls the two sides
_REMIXED = (
    "the numbers on a card say how its colour would be mixed, and not which inks lie on it, and two close cards can "
    "look more alike than from a press"
)


def shares_files(settings: PrintSettings) -> bool:
    """Whether the deck's files may hold other cards too."""
    shop = settings.shop.maker_of(DECK)
    return shop.pack > 1 or shop.sheet is not None


def card_files(deck: Drawn, riders: Sequence[Drawn], settings: PrintSettings) -> list[Document]:
    """The files of these cards, and of the riders: those that are packed with them, one of each to a set."""
    order = _with_ink_warning(_order(deck, settings))
    if order.piece.packed_with:  # riders by themselves make no pack and no sheet
        return _files(order, order.art.items, order.label)
    others = [_order(rider, settings) for rider in riders]
    fit_to_ride = [other for other in others if other.shop == order.shop]  # not those whose text is too small for it
    aboard = _aboard(order, fit_to_ride)
    documents = _packs(order, aboard)
    for other in others:
        if other not in aboard:
            documents += _left_over(other, order)
    if order.shop.sheet:
        documents.append(imposed_file(order, fit_to_ride, order.shop.sheet))
    return documents


def _order(drawn: Drawn, settings: PrintSettings) -> Order:
    order = Order.of(drawn.piece, drawn.art, settings)
    card = order.shop.card
    corner = card.corner if card and card.corner else drawn.piece.corner
    corners = f"round corners, radius {corner:g} mm" if corner else ""
    note = "Pack them with the deck." if drawn.piece.packed_with else ""
    return replace(order, label=order.label._replace(finish=listed(order.label.finish, corners), note=note))


def _with_ink_warning(order: Order) -> Order:
    if not (order.dpi and order.piece.exact_inks):
        return order
    message = (
        f"{order.shop.name} takes RGB pictures and mixes the inks anew, as a home printer does: {_REMIXED}; "
        "order one deck to try, or choose a shop that takes PDF/X"
    )
    warning = Problem(message, SHOP_KEY, severity="warning")
    label = order.label._replace(note=f"The inks are mixed anew, so {_REMIXED}.")
    return replace(order, label=label, warnings=(*order.warnings, warning))


def _spare_places(deck: Order) -> int:
    """In the pack of one set."""
    cards = len(deck.art.items) // deck.piece.sets
    return -cards % deck.shop.pack


def _aboard(deck: Order, riders: Sequence[Order]) -> list[Order]:
    """Each finds places for all its cards or for none, because half of the rules is no use."""
    places = _spare_places(deck)
    aboard = []
    for rider in riders:
        if len(rider.art.items) <= places:
            aboard.append(rider)
            places -= len(rider.art.items)
    return aboard


def _packs(deck: Order, aboard: Sequence[Order]) -> list[Document]:
    riding = [item for rider in aboard for item in rider.art.items]
    blanks = _spare_places(deck) - len(riding)
    runs = deck.art.runs(deck.piece.sets)
    filling = riding + [_BLANK] * blanks
    items = [item for run in runs for item in (*run, *filling)]

    contents = [counted(len(runs[0]), "card")]
    if aboard:
        contents.append(f"{len(riding)} of {', '.join(stem(rider.piece) for rider in aboard)}")
    if blanks:
        contents.append(f"{blanks} blank")
    note = ""
    if len(runs) > 1:
        note = f"{len(runs)} decks, one after the other; pack each by itself. Each has {', then '.join(contents)}."
    elif len(contents) > 1:
        note = f"The pack has {', then '.join(contents)}."
    label = deck.label._replace(quantity=quantity(deck.times, len(items)), note=f"{note} {deck.label.note}".strip())
    return _files(deck, items, label)


def _left_over(rider: Order, deck: Order) -> list[Document]:
    shop = deck.shop
    if shop.pack == 1:
        return _files(rider, rider.art.items, rider.label)
    if not rider.warnings:  # else those give the cause
        message = (
            f"{stem(rider.piece)} find no place: {shop.name} makes packs of {shop.pack}, in which the deck leaves "
            f"{counted(_spare_places(deck), 'place')} for all such cards; they stay in their own files, to print "
            "elsewhere or at home"
        )
        rider = replace(rider, warnings=(Problem(message, ("languages", *SHOP_KEY), severity="warning"),))
    apart = f"These found no place in the pack of {shop.pack}."
    return _files(rider, rider.art.items, rider.label._replace(apart=apart))


def _files(order: Order, items: Sequence[Item], label: Label) -> list[Document]:
    side_names = order.piece.sides
    sides = (0, 1) if order.shop.order == "back-first" else (1, 0)
    names = [f"{name} ({role})" for name, role in zip(side_names, _ROLES, strict=True)]
    if order.piece.packed_with:  # both sides are alike to a shop
        names = list(side_names)
    if not (order.shop.split or order.dpi):
        pages = [press_page(order, item[side]) for item in items for side in sides]
        by_turns = f"two sides by turns: {names[sides[0]]}, then {names[sides[1]]}"
        return order.files("", pages, label._replace(sides=by_turns))

    # One label for both, so that the ticket orders the cards once.
    label = label._replace(sides=f"two sides, apart and in the same order: {names[0]} and {names[1]}")
    documents = []
    for side in sides:
        pages = [press_page(order, item[side]) for item in items]
        documents += order.files(f"-{side_names[side]}", pages, label)
    return documents
