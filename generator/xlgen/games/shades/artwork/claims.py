"""Checks that the box holds its cards, with the same geometry that draws the box."""

from xlgen.draw.piece import Media
from xlgen.games.resources import Resources
from xlgen.games.shades.artwork.box import card_measures, stack_of
from xlgen.games.shades.artwork.carton import BOARD, CLEARANCE, Carton
from xlgen.games.shades.artwork.rulecards import rule_card_counter
from xlgen.games.shades.deck import Design
from xlgen.model.pieces import BOX, RULE_CARDS
from xlgen.model.proofs import Claim

_ROUNDING = 1e-6
_KEYS = ("deck.cards", "card.thickness", "card.sleeves", "print.duplex", "card.width", "card.height", "languages")


def prove_set(design: Design, resources: Resources, media: Media) -> list[Claim]:
    """Return the claim `box_holds`, which compares each target's box with that target's cards."""
    spec = design.spec
    if not spec.makes(BOX):
        return []
    count = rule_card_counter(spec, resources)
    verdicts = {}
    for box, cards in zip(media(BOX), media(RULE_CARDS), strict=True):
        carton = Carton.around(stack_of(spec, box, rule_cards=count(box)))
        stack = stack_of(spec, cards, rule_cards=count(cards))
        reason = (
            f"{spec.deck.cards} cards and {count(cards)} rule cards of {card_measures(spec, cards).depth:g} mm are "
            f"delivered as a stack of {stack}, and a box of {BOARD:g} mm board has {carton.inside} inside its flaps"
        )
        spare = min(room - needed for room, needed in zip(carton.inside, stack.widest_first(), strict=True))
        verdicts[reason] = spare >= CLEARANCE - _ROUNDING and carton.depth <= carton.width
    statement = "The box has room for the deck and the rule cards, and is no deeper than it is wide"
    holds = all(verdicts.values())
    return [Claim("box_holds", statement, holds, "argument", reason="; ".join(verdicts), keys=_KEYS, essential=False)]
