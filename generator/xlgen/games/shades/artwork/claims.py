"""Checks that the box holds its cards, with the same geometry that draws the box."""

from collections.abc import Iterator

from xlgen.draw.piece import Media, Medium
from xlgen.draw.tuckbox import Measures
from xlgen.games.resources import Resources
from xlgen.games.shades.artwork.box import card_measures, stack_of
from xlgen.games.shades.artwork.carton import BOARD, CLEARANCE, Carton
from xlgen.games.shades.artwork.rulecards import RuleCardCount, rule_card_counter
from xlgen.games.shades.deck import Design
from xlgen.games.shades.spec import Shades
from xlgen.model.pieces import BOX, RULE_CARDS
from xlgen.model.proofs import Claim

_ROUNDING = 1e-6
_KEYS = ("deck.cards", "card.thickness", "card.sleeves", "print.duplex", "card.width", "card.height", "languages")


def prove_set(design: Design, resources: Resources, media: Media) -> list[Claim]:
    """Return the claim `box_holds`, which compares each target's box.pdf with that target's cards."""
    count = rule_card_counter(design.spec, resources)
    pairs = zip(media(BOX), media(RULE_CARDS), strict=True)
    verdicts = dict(_verdict(design.spec, count, box=box, cards=cards) for box, cards in pairs)
    failures = [reason for reason, holds in verdicts.items() if not holds]
    claim = Claim(
        id="box_holds",
        statement="The box has room for the deck and the rule cards, and is no deeper than it is wide",
        holds=not failures,
        method="argument",
        reason="; ".join(failures or verdicts),
        keys=_KEYS,
        severity="warning",
        essential=False,
    )
    return [claim]


def _verdict(spec: Shades, count: RuleCardCount, *, box: Medium, cards: Medium) -> tuple[str, bool]:
    """Return a sentence with the sizes and any faults, and whether the box holds the cards."""
    carton = Carton.around(stack_of(spec, box, rule_cards=count(box)))
    rule_cards = count(cards)
    stack = stack_of(spec, cards, rule_cards=rule_cards)
    states = [word for word, applies in (("folded", cards.folded), ("sleeved", spec.card.sleeves)) if applies]
    when = f" when {' and '.join(states)}" if states else ""
    arithmetic = (
        f"{spec.deck.cards} cards and {rule_cards} rule cards of {card_measures(spec, cards).depth:g} mm{when} make a "
        f"stack of {stack}, and a box of {BOARD:g} mm board has {carton.inside} inside its flaps"
    )
    faults = list(_faults(carton, stack))
    return "; ".join([arithmetic, *faults]), not faults


def _faults(carton: Carton, stack: Measures) -> Iterator[str]:
    for name, room, needed in zip(Measures._fields, carton.inside, stack, strict=True):
        if room - needed < CLEARANCE - _ROUNDING:
            yield f"its {name} leaves {room - needed:.1f} mm, and the cards need {CLEARANCE:g} mm to slide"
    if carton.depth > carton.width:
        yield (
            f"it is {carton.depth:.1f} mm deep and {carton.width:.1f} mm wide, and one tuck may not hold a lid that "
            "is longer than its hinge; use thinner or fewer cards, or order a box with a separate lid"
        )
