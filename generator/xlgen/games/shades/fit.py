"""Adjusts a Shades spec for `fit`: first the deck, and then the rules. Later releases must give the same cards."""

import math
from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from xlgen.games.candidate import Candidate, in_mm
from xlgen.games.shades import designer
from xlgen.games.shades.check import LEAST_HAND, check, shortages
from xlgen.games.shades.deck import design, shipped
from xlgen.games.shades.hands import find_unplayable
from xlgen.games.shades.mixes import Mixes
from xlgen.games.shades.rules import Card, cards_needed
from xlgen.games.shades.spec import KEY_LETTERS, Shades
from xlgen.model.inks import SOLID
from xlgen.model.pieces import DECK
from xlgen.model.problems import Problem, Refusal

ORDER = (
    "card.circle",
    "card.width",
    "card.height",
    "deck.values.max",
    "deck.values.min",
    "deck.parts",
    "deck.cards",
    "penalty_limits",
    "penalty_cards",
    "players.min",
    "players.max",
    "hand",
    "deck.step",
    "deck.inks",
    "deck.file",
)

LEAST_PLAYERS = 2
SKETCH_SHARE = 0.7  # if the full effort finds a playable deck, a sketch finds one with this share of its cards
LARGE_DECK = 100  # cards; the designer still keeps so many circles well apart
STRIDE = 5  # a larger deck is slow to sketch, so only every fifth widening of its range is tried
LONG_HAND = 7  # from here on, one ink has a value for each card, and the darkest mixes crowd together
LARGE_DECK_FOR_LONG_HANDS = 70
USUAL_LIMIT = 3  # penalty cards, for a spec that has no limit at all

ShadesCandidate = Candidate[Shades]
Changes = dict[str, Any]


def fit(start: ShadesCandidate) -> ShadesCandidate:
    """Return the first candidate that works, or else the one that came nearest."""
    candidate = _with_card(start)
    candidate = _with_limits(_with_players(candidate))
    adjusted = candidate
    for rules in _other_rules(candidate):
        if rules.spec.deck.file != adjusted.spec.deck.file and _has_faulty_file(adjusted):
            break  # a designed deck would only hide the fault
        adjusted = _with_own_deck(rules) if rules.spec.deck.file else _with_designed_deck(rules)
        if not obstacles(adjusted):
            return adjusted
    return adjusted


def _other_rules(candidate: ShadesCandidate) -> Iterator[ShadesCandidate]:
    """Yield the spec's own hand and kind of deck, and then smaller hands, finer steps, all inks and a designed deck."""
    deck = candidate.spec.deck
    smaller_hands = range(candidate.spec.hand - 1, LEAST_HAND - 1, -1)
    finer_steps = [step for step in range(deck.step - 1, 0, -1) if deck.step % step == 0]
    more_inks = [list(KEY_LETTERS)] if len(deck.inks) < len(KEY_LETTERS) else []
    for source in candidate.each("deck.file", [None] if deck.file else []):
        for inked in source.each("deck.inks", more_inks):
            for stepped in inked.each("deck.step", finer_steps):
                yield from stepped.each("hand", smaller_hands)


def _has_faulty_file(candidate: ShadesCandidate) -> bool:
    """Return whether the deck's file has an error. Only the problems of that file come with a place of their own."""
    return any(error.place or "deck.file" in error.keys for error in candidate.errors(check))


def obstacles(candidate: ShadesCandidate) -> list[Problem]:
    """Return the errors that keep the candidate from being proved playable."""
    errors = candidate.errors(check)
    if errors or _is_playable(candidate):
        return errors
    spec = candidate.spec
    cause = f"no deck of {spec.deck.cards} cards was found in which every hand of {spec.hand} can be laid"
    advice = "lower deck.cards or hand, or widen deck.values"
    if spec.deck.file:
        cause = f"some hands of {spec.hand} cards from {spec.deck.file} tie in every ink"
        advice = "lower hand, or change the cards"
    keys = ("deck.file", "deck.cards", "deck.values.max", "deck.values.min", "deck.parts", "deck.step", "hand")
    return [Problem(cause, advice, keys)]


def _with_card(candidate: ShadesCandidate) -> ShadesCandidate:
    """Shrink the circle to fit, or else enlarge the card. If the shop has one size, only the circle changes."""
    media = candidate.media(DECK)
    room = min(min(candidate.spec.card_size(medium)) - 2 * medium.safe for medium in media)
    if candidate.spec.card.circle > room:
        candidate = candidate.adjusted({"card.circle": in_mm(math.floor(room))})
    card = candidate.spec.card
    least = card.circle + 2 * max(medium.safe for medium in media if not medium.card)  # at home, any size will do
    sides = {"card.width": card.width, "card.height": card.height}
    return candidate.adjusted({key: in_mm(math.ceil(least)) for key, side in sides.items() if side < least})


def _with_players(candidate: ShadesCandidate) -> ShadesCandidate:
    players = candidate.spec.players
    candidate = candidate.adjusted({"players.min": max(LEAST_PLAYERS, min(players.min, players.max))})
    return candidate.adjusted({"players.max": max(candidate.spec.players.min, players.max)})


def _with_limits(candidate: ShadesCandidate) -> ShadesCandidate:
    """Give each number of players that has no penalty limit the limit of the nearest number that has one."""
    if candidate.spec.rounds:
        return candidate
    limits = candidate.spec.penalty_limits

    def borrowed(count: int) -> int:
        nearest = min(sorted(limits), key=lambda other: abs(other - count), default=None)
        return USUAL_LIMIT if nearest is None else limits[nearest]

    lacking = (count for count in candidate.spec.counts if count not in limits)
    return candidate.adjusted({f"penalty_limits.{count}": borrowed(count) for count in lacking})


def _with_own_deck(candidate: ShadesCandidate) -> ShadesCandidate:
    """Take the deck's numbers from its file, and adjust the rules to its number of cards."""
    candidate = _with_inks_of_file(candidate)
    rules = candidate.spec.deck
    cards = _cards_in_file(candidate)
    if not cards:
        return candidate
    values = [card[ink] for card in cards for ink in rules.inks]
    sums = [sum(card) for card in cards]
    numbers = {
        "deck.cards": len(cards),
        "deck.values.min": min(rules.values.min, *values),
        "deck.values.max": max(rules.values.max, *values),
        "deck.parts": max(sums, key=sums.count),  # so that a card which is wrong gets the blame
    }
    return _with_enough_cards(candidate.adjusted(numbers))


def _with_inks_of_file(candidate: ShadesCandidate) -> ShadesCandidate:
    """Leave out an ink that the file has no column for, or that is always 0 although the spec allows no 0."""
    rules = candidate.spec.deck
    if len(rules.inks) < len(KEY_LETTERS):
        return candidate
    cards = _cards_in_file(candidate)
    if cards and rules.values.min == 0:
        return candidate
    for ink, letter in enumerate(KEY_LETTERS):
        if not any(card[ink] for card in cards):
            fewer = candidate.adjusted({"deck.inks": [other for other in KEY_LETTERS if other != letter]})
            if _cards_in_file(fewer):
                return fewer
    return candidate


def _cards_in_file(candidate: ShadesCandidate) -> tuple[Card, ...]:
    """Return the cards in the deck's file, or none if the file cannot be read."""
    try:
        return design(candidate.spec, candidate.resources, sketch=True).deck
    except Refusal:
        return ()


def _with_designed_deck(candidate: ShadesCandidate) -> ShadesCandidate:
    """Use as many cards as the rules need, or else the largest playable deck with rules to match."""
    candidate = _with_valid_mixes(candidate)
    present = candidate.spec.deck.cards
    wanted = candidate.adjusted({"deck.cards": max(present, _cards_wanted(candidate))})
    if playable := _with_mixes(wanted):
        return _with_enough_cards(playable)

    def with_most_mixes(trial: ShadesCandidate) -> bool:
        return _is_playable(trial.adjusted(_more_mixes(trial)[-1]))

    fewest = LEAST_PLAYERS * candidate.spec.hand
    fewer = [{"deck.cards": cards} for cards in range(wanted.spec.deck.cards - 1, fewest - 1, -1)]
    largest = wanted.first_that_works(fewer, with_most_mixes)
    if largest is None:
        return _with_enough_cards(wanted.adjusted(_more_mixes(wanted)[-1]))
    adjusted = _with_enough_cards(largest)
    enough = adjusted.adjusted({"deck.cards": min(largest.spec.deck.cards, max(present, _cards_needed(adjusted.spec)))})
    return _with_mixes(enough) or _with_mixes(adjusted) or adjusted


def _with_mixes(candidate: ShadesCandidate) -> ShadesCandidate | None:
    """Allow just enough more mixes for a playable deck. Return None if no change is enough."""
    playable = candidate.first_that_works(_more_mixes(candidate), _is_playable)
    if playable is None:
        return None
    # If other keys had to change too, the darkest value was raised all the way first, and may now be lowered again.
    darker = [step for step in _more_mixes(candidate) if list(step) == ["deck.values.max"]]
    narrow = playable.adjusted({"deck.values.max": candidate.spec.deck.values.max})
    return _without_unused_values(narrow.first_that_works(darker, _is_playable) or playable)


def _without_unused_values(candidate: ShadesCandidate) -> ShadesCandidate:
    """Take back any widening of the range by values that no card can have."""
    usable = Mixes.of(candidate.spec.deck).values
    original = candidate.original.deck.values
    ends = {"deck.values.min": min(original.min, usable[0]), "deck.values.max": max(original.max, usable[-1])}
    return candidate.adjusted(ends)


def _cards_wanted(candidate: ShadesCandidate) -> int:
    """Return the cards that the rules need. If so many circles would look alike, prefer to change the penalties."""
    large = LARGE_DECK if candidate.spec.hand < LONG_HAND else LARGE_DECK_FOR_LONG_HANDS
    needed = _cards_needed(candidate.spec)
    if needed <= large:
        return needed
    lower_limits = _with_lower_limits(candidate.adjusted({"deck.cards": large}), floor=1)
    noted = candidate.adjusted({"penalty_cards": "noted"})
    return max(large, min(_cards_needed(lower_limits.spec), _cards_needed(noted.spec)))


def _cards_needed(spec: Shades) -> int:
    return max((cards_needed(spec, count) for count in spec.counts), default=0)


def _with_valid_mixes(candidate: ShadesCandidate) -> ShadesCandidate:
    """Correct a reversed range, and choose parts that the step can make and that the shop can print."""
    deck = candidate.spec.deck
    if deck.values.min > deck.values.max:
        candidate = candidate.adjusted({"deck.values.max": SOLID, "deck.values.min": 0})
    nearest = max(1, round(deck.parts / deck.step)) * deck.step
    return candidate.adjusted({"deck.parts": min(nearest, _most_parts(candidate))})


def _most_parts(candidate: ShadesCandidate) -> int:
    ink_limit = min(medium.ink_limit for medium in candidate.media(DECK))
    step = candidate.spec.deck.step
    return int(ink_limit // step) * step


def _more_mixes(candidate: ShadesCandidate) -> list[Changes]:
    """Return changes that allow ever more mixes: darker values, lighter values, then parts nearer the middle."""
    deck = candidate.spec.deck
    mixes = Mixes.of(deck)
    middle = _parts_with_most_mixes(candidate)
    # Further than this, a wider range gives no new mixes.
    darkest = min(SOLID, max(deck.parts, middle))
    multiples = range(0, SOLID + 1, deck.step)
    towards_middle = deck.step if middle > deck.parts else -deck.step
    moves = [
        *(("deck.values.max", value) for value in multiples if mixes.high < value <= darkest),
        *(("deck.values.min", value) for value in reversed(multiples) if value < mixes.low),
        *(("deck.parts", parts) for parts in range(deck.parts, middle + towards_middle, towards_middle)),
    ]
    steps: list[Changes] = [{}]
    for key, value in moves:
        if candidate.may_change(key):
            steps.append(steps[-1] | {key: value})
    if deck.cards > LARGE_DECK:
        return [*steps[:-1:STRIDE], steps[-1]]
    return steps


def _parts_with_most_mixes(candidate: ShadesCandidate) -> int:
    """Return the parts that give the most mixes, or the spec's own if the range and the cards may change instead."""
    deck = candidate.spec.deck
    range_is_free = candidate.may_change("deck.values.min") and candidate.may_change("deck.values.max")
    if not candidate.may_change("deck.parts") or (range_is_free and candidate.may_change("deck.cards")):
        return deck.parts
    both_ends = SOLID if range_is_free else deck.values.min + deck.values.max
    middle = min(len(deck.inks) * both_ends // 2, _most_parts(candidate))
    return middle - middle % deck.step


def _is_playable(candidate: ShadesCandidate) -> bool:
    """Return whether the deck has no hand that ties in every ink."""
    spec = candidate.spec
    rules = spec.deck
    if rules.file or shipped(rules):
        return _all_hands_playable(candidate, sketch=True)
    mixes = Mixes.of(rules)
    if rules.cards <= len(mixes.values):
        return True  # the designer gives each card a value of its own in one ink
    if candidate.quick or rules.cards > mixes.count():
        return False
    if designer.why_unplayable(mixes, cards=rules.cards, hand=spec.hand):
        return False
    if _all_hands_playable(candidate, sketch=True):
        return True
    return _deserves_more_effort(candidate) and _all_hands_playable(candidate, sketch=False)


def _deserves_more_effort(candidate: ShadesCandidate) -> bool:
    """Return whether to try the designer's full effort, which takes seconds.

    A game that can be proved as it stands must not change, so the spec's own numbers get the full effort, unless a
    sketch fails even with far fewer cards.
    """
    spec = candidate.spec
    if (spec.deck, spec.hand) != (candidate.original.deck, candidate.original.hand):
        return False
    fewer = spec.deck.model_copy(update={"cards": math.ceil(SKETCH_SHARE * spec.deck.cards)})
    return _all_hands_playable(replace(candidate, spec=spec.model_copy(update={"deck": fewer})), sketch=True)


def _all_hands_playable(candidate: ShadesCandidate, *, sketch: bool) -> bool:
    deck = design(candidate.spec, candidate.resources, sketch).deck
    return find_unplayable(deck, candidate.spec.hand) is None


def _with_enough_cards(candidate: ShadesCandidate) -> ShadesCandidate:
    """Adjust the rules until the deck has enough cards for them, if that is possible."""
    trials = list(_rules_with_fewer_cards(candidate))
    return next((trial for trial in trials if not any(shortages(trial.spec))), trials[-1])


def _rules_with_fewer_cards(candidate: ShadesCandidate) -> Iterator[ShadesCandidate]:
    """Yield rules with lower limits, with noted penalties and with limits of 0, for ever fewer players."""
    players = candidate.spec.players
    fewest = LEAST_PLAYERS if candidate.may_change("players.min") else players.min
    for table in candidate.each("players.max", range(players.max - 1, fewest - 1, -1)):
        table = table.adjusted({"players.min": min(players.min, table.spec.players.max)})
        yield _with_lower_limits(table, floor=1)
        yield table.adjusted({"penalty_cards": "noted"})
        yield _with_lower_limits(table, floor=0)


def _with_lower_limits(candidate: ShadesCandidate, *, floor: int) -> ShadesCandidate:
    spec = candidate.spec
    if spec.penalty_cards != "kept":
        return candidate
    most = {count: max(floor, spec.deck.cards // count - spec.hand) for count in spec.counts}
    too_high = (count for count in spec.counts if spec.penalty_limits.get(count, 0) > most[count])
    return candidate.adjusted({f"penalty_limits.{count}": most[count] for count in too_high})
