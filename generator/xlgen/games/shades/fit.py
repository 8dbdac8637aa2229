"""How a Shades spec gives way under `fit`. docs/variants.md states the order, and later releases must keep to it."""

import math
from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from xlgen.draw.piece import Medium
from xlgen.games.attempt import Attempt, in_mm
from xlgen.games.shades import designer
from xlgen.games.shades.artwork.claims import prove_set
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
    "playoff",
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
WITHIN_REACH = 0.7  # a sketch manages more than this share of the cards that the whole effort does
ROOMY_DECK = 100  # cards; the designer still keeps so many circles well apart
STRIDE = 5  # steps at a time for a larger deck, whose every sketch takes long
LONG_HAND = 7  # from here on, one ink has a value for each card, and the darkest mixes crowd together
ROOMY_DECK_FOR_LONG_HANDS = 70
USUAL_LIMIT = 3  # penalty cards, for a spec that has no limit at all

ShadesAttempt = Attempt[Shades]
Changes = dict[str, Any]


def fit(start: ShadesAttempt) -> ShadesAttempt:
    """The first attempt that works, or else the one that came nearest."""
    attempt = _with_card(start).changed({"playoff": "noted"})
    attempt = _with_limits(_with_players(attempt))
    dealt = attempt
    for rules in _other_rules(attempt):
        if rules.spec.deck.file != dealt.spec.deck.file and _has_faulty_file(dealt):
            break  # a designed deck would only hide the fault
        dealt = _with_own_deck(rules) if rules.spec.deck.file else _with_designed_deck(rules)
        if not obstacles(dealt):
            return _with_box(dealt)
    return dealt


def _other_rules(attempt: ShadesAttempt) -> Iterator[ShadesAttempt]:
    """The spec's own hand and kind of deck, and then ever greater concessions."""
    deck = attempt.spec.deck
    smaller_hands = range(attempt.spec.hand - 1, LEAST_HAND - 1, -1)
    finer_steps = [step for step in range(deck.step - 1, 0, -1) if deck.step % step == 0]
    more_inks = [list(KEY_LETTERS)] if len(deck.inks) < len(KEY_LETTERS) else []
    for source in attempt.each("deck.file", [None] if deck.file else []):
        for inked in source.each("deck.inks", more_inks):
            for stepped in inked.each("deck.step", finer_steps):
                yield from stepped.each("hand", smaller_hands)


def _has_faulty_file(attempt: ShadesAttempt) -> bool:
    """Only the problems of the deck's file come with their own place."""
    return any(error.place or "deck.file" in error.keys for error in attempt.errors(check))


def obstacles(attempt: ShadesAttempt) -> list[Problem]:
    """The errors that stand between the attempt and a proved game."""
    errors = attempt.errors(check)
    if errors or _is_playable(attempt):
        return errors
    spec = attempt.spec
    cause = f"no deck of {spec.deck.cards} cards was found in which every hand of {spec.hand} can be laid"
    advice = "lower deck.cards or hand, or widen deck.values"
    if spec.deck.file:
        cause = f"some hands of {spec.hand} cards from {spec.deck.file} tie in every ink"
        advice = "lower hand, or change the cards"
    keys = ("deck.file", "deck.cards", "deck.values.max", "deck.values.min", "deck.parts", "deck.step", "hand")
    return [Problem(f"{cause}; {advice}", keys)]


def _with_card(attempt: ShadesAttempt) -> ShadesAttempt:
    """A smaller circle, or else a larger card. A shop with one size of card leaves only the circle."""
    media = attempt.media(DECK)
    room = min(min(attempt.spec.card_size(medium)) - 2 * medium.safe for medium in media)
    if attempt.spec.card.circle > room:
        attempt = attempt.changed({"card.circle": in_mm(math.floor(room))})
    card = attempt.spec.card
    least = card.circle + 2 * max(medium.safe for medium in media if not medium.card)  # at home, any size will do
    sides = {"card.width": card.width, "card.height": card.height}
    return attempt.changed({key: in_mm(math.ceil(least)) for key, side in sides.items() if side < least})


def _with_box(attempt: ShadesAttempt) -> ShadesAttempt:
    """With cards so much wider that the box of a thick deck stays shut, if they need not become wider than high."""
    if attempt.hasty:
        return attempt
    card = attempt.spec.card
    widths = range(math.floor(card.width) + 1, math.floor(card.height) + 1)
    wider = [{"card.width": in_mm(width)} for width in widths]
    return attempt.first_that_works(wider, _box_holds) or attempt


def _box_holds(attempt: ShadesAttempt) -> bool:
    """Check the box for unfolded cards, because the way of printing at home must not change the size of a card."""

    def unfolded(piece: str) -> list[Medium]:
        return [medium._replace(folded=False) for medium in attempt.media(piece)]

    sketch = design(attempt.spec, attempt.resources, sketch=True)
    return all(claim.holds for claim in prove_set(sketch, attempt.resources, unfolded))


def _with_players(attempt: ShadesAttempt) -> ShadesAttempt:
    players = attempt.spec.players
    attempt = attempt.changed({"players.min": max(LEAST_PLAYERS, min(players.min, players.max))})
    return attempt.changed({"players.max": max(attempt.spec.players.min, players.max)})


def _with_limits(attempt: ShadesAttempt) -> ShadesAttempt:
    """A number of players without a limit gets that of the nearest number with one."""
    limits = attempt.spec.penalty_limits

    def borrowed(count: int) -> int:
        nearest = min(sorted(limits), key=lambda other: abs(other - count), default=None)
        return USUAL_LIMIT if nearest is None else limits[nearest]

    lacking = (count for count in attempt.spec.counts if count not in limits)
    return attempt.changed({f"penalty_limits.{count}": borrowed(count) for count in lacking})


def _with_own_deck(attempt: ShadesAttempt) -> ShadesAttempt:
    """The deck's numbers follow the file, and the rules follow its cards."""
    attempt = _with_inks_of_file(attempt)
    rules = attempt.spec.deck
    cards = _cards_in_file(attempt)
    if not cards:
        return attempt
    values = [card[ink] for card in cards for ink in rules.inks]
    sums = [sum(card) for card in cards]
    numbers = {
        "deck.cards": len(cards),
        "deck.values.min": min(rules.values.min, *values),
        "deck.values.max": max(rules.values.max, *values),
        "deck.parts": max(sums, key=sums.count),  # so that a card which is wrong gets the blame
    }
    return _dealt(attempt.changed(numbers))


def _with_inks_of_file(attempt: ShadesAttempt) -> ShadesAttempt:
    """Without an ink that the file has no column for, or gives as a 0 that the spec does not allow."""
    rules = attempt.spec.deck
    if len(rules.inks) < len(KEY_LETTERS):
        return attempt
    cards = _cards_in_file(attempt)
    if cards and rules.values.min == 0:
        return attempt
    for ink, letter in enumerate(KEY_LETTERS):
        if not any(card[ink] for card in cards):
            fewer = attempt.changed({"deck.inks": [other for other in KEY_LETTERS if other != letter]})
            if _cards_in_file(fewer):
                return fewer
    return attempt


def _cards_in_file(attempt: ShadesAttempt) -> tuple[Card, ...]:
    """No cards if the file cannot be read."""
    try:
        return design(attempt.spec, attempt.resources, sketch=True).deck
    except Refusal:
        return ()


def _with_designed_deck(attempt: ShadesAttempt) -> ShadesAttempt:
    """As many cards as the rules need; or else as many as can be playable, with rules to match."""
    attempt = _with_sound_mixes(attempt)
    present = attempt.spec.deck.cards
    wanted = attempt.changed({"deck.cards": max(present, _cards_wanted(attempt))})
    if playable := _with_mixes(wanted):
        return _dealt(playable)

    def with_most_mixes(trial: ShadesAttempt) -> bool:
        return _is_playable(trial.changed(_more_mixes(trial)[-1]))

    fewest = LEAST_PLAYERS * attempt.spec.hand
    fewer = [{"deck.cards": cards} for cards in range(wanted.spec.deck.cards - 1, fewest - 1, -1)]
    largest = wanted.first_that_works(fewer, with_most_mixes)
    if largest is None:
        return _dealt(wanted.changed(_more_mixes(wanted)[-1]))
    dealt = _dealt(largest)
    enough = dealt.changed({"deck.cards": min(largest.spec.deck.cards, max(present, _cards_needed(dealt.spec)))})
    return _with_mixes(enough) or _with_mixes(dealt) or dealt


def _with_mixes(attempt: ShadesAttempt) -> ShadesAttempt | None:
    """With just so many more mixes that its cards can be playable."""
    playable = attempt.first_that_works(_more_mixes(attempt), _is_playable)
    if playable is None:
        return None
    # If other keys gave way too, the darkest value went all the way first, and may now come back.
    darker = [step for step in _more_mixes(attempt) if list(step) == ["deck.values.max"]]
    narrow = playable.changed({"deck.values.max": attempt.spec.deck.values.max})
    return _without_unused_values(narrow.first_that_works(darker, _is_playable) or playable)


def _without_unused_values(attempt: ShadesAttempt) -> ShadesAttempt:
    """The range has not grown by values that no card can have."""
    usable = Mixes.of(attempt.spec.deck).values
    original = attempt.original.deck.values
    ends = {"deck.values.min": min(original.min, usable[0]), "deck.values.max": max(original.max, usable[-1])}
    return attempt.changed(ends)


def _cards_wanted(attempt: ShadesAttempt) -> int:
    """What the rules need, but not so many that circles look alike if the penalties can give way instead."""
    roomy = ROOMY_DECK if attempt.spec.hand < LONG_HAND else ROOMY_DECK_FOR_LONG_HANDS
    needed = _cards_needed(attempt.spec)
    if needed <= roomy:
        return needed
    lower_limits = _with_lower_limits(attempt.changed({"deck.cards": roomy}), floor=1)
    noted = attempt.changed({"penalty_cards": "noted"})
    return max(roomy, min(_cards_needed(lower_limits.spec), _cards_needed(noted.spec)))


def _cards_needed(spec: Shades) -> int:
    counts = (count for count in spec.counts if count in spec.penalty_limits)
    return max((cards_needed(spec, count) for count in counts), default=0)


def _with_sound_mixes(attempt: ShadesAttempt) -> ShadesAttempt:
    """A range that is the right way round, and parts that the step can make and the shop can print."""
    deck = attempt.spec.deck
    if deck.values.min > deck.values.max:
        attempt = attempt.changed({"deck.values.max": SOLID, "deck.values.min": 0})
    nearest = max(1, round(deck.parts / deck.step)) * deck.step
    return attempt.changed({"deck.parts": min(nearest, _most_parts(attempt))})


def _most_parts(attempt: ShadesAttempt) -> int:
    ink_limit = min(medium.ink_limit for medium in attempt.media(DECK))
    step = attempt.spec.deck.step
    return int(ink_limit // step) * step


def _more_mixes(attempt: ShadesAttempt) -> list[Changes]:
    """Ever more mixes to choose from: darker values, then lighter ones, then parts nearer the middle of the range."""
    deck = attempt.spec.deck
    mixes = Mixes.of(deck)
    middle = _roomiest_parts(attempt)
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
        if attempt.may_change(key):
            steps.append(steps[-1] | {key: value})
    if deck.cards > ROOMY_DECK:
        return [*steps[:-1:STRIDE], steps[-1]]
    return steps


def _roomiest_parts(attempt: ShadesAttempt) -> int:
    """The parts that give the most mixes. They stay if the range and the number of cards can all give way instead."""
    deck = attempt.spec.deck
    range_is_free = attempt.may_change("deck.values.min") and attempt.may_change("deck.values.max")
    if not attempt.may_change("deck.parts") or (range_is_free and attempt.may_change("deck.cards")):
        return deck.parts
    both_ends = SOLID if range_is_free else deck.values.min + deck.values.max
    middle = min(len(deck.inks) * both_ends // 2, _most_parts(attempt))
    return middle - middle % deck.step


def _is_playable(attempt: ShadesAttempt) -> bool:
    """Whether the deck has no hand that ties in every ink."""
    spec = attempt.spec
    rules = spec.deck
    if rules.file or shipped(rules):
        return _has_no_bad_hand(attempt, sketch=True)
    mixes = Mixes.of(rules)
    if rules.cards <= len(mixes.values):
        return True  # the designer gives each card a value of its own in one ink
    if attempt.hasty or rules.cards > mixes.count():
        return False
    if designer.why_unplayable(mixes, cards=rules.cards, hand=spec.hand):
        return False
    if _has_no_bad_hand(attempt, sketch=True):
        return True
    return _deserves_more_effort(attempt) and _has_no_bad_hand(attempt, sketch=False)


def _deserves_more_effort(attempt: ShadesAttempt) -> bool:
    """A game that can be proved as it stands must not change, so its own numbers get the designer's whole effort.

    That takes seconds, and is spared if a sketch fails even with far fewer cards.
    """
    spec = attempt.spec
    if (spec.deck, spec.hand) != (attempt.original.deck, attempt.original.hand):
        return False
    fewer = spec.deck.model_copy(update={"cards": math.ceil(WITHIN_REACH * spec.deck.cards)})
    return _has_no_bad_hand(replace(attempt, spec=spec.model_copy(update={"deck": fewer})), sketch=True)


def _has_no_bad_hand(attempt: ShadesAttempt, *, sketch: bool) -> bool:
    deck = design(attempt.spec, attempt.resources, sketch).deck
    return find_unplayable(deck, attempt.spec.hand) is None


def _dealt(attempt: ShadesAttempt) -> ShadesAttempt:
    """With rules that its cards are enough for, if there are any."""
    trials = list(_thriftier_rules(attempt))
    return next((trial for trial in trials if not any(shortages(trial.spec))), trials[-1])


def _thriftier_rules(attempt: ShadesAttempt) -> Iterator[ShadesAttempt]:
    """At ever smaller tables: lower limits, else penalties that are only noted, else no penalty allowed at all."""
    players = attempt.spec.players
    fewest = LEAST_PLAYERS if attempt.may_change("players.min") else players.min
    for table in attempt.each("players.max", range(players.max - 1, fewest - 1, -1)):
        table = table.changed({"players.min": min(players.min, table.spec.players.max)})
        yield _with_lower_limits(table, floor=1)
        yield table.changed({"penalty_cards": "noted"})
        yield _with_lower_limits(table, floor=0)


def _with_lower_limits(attempt: ShadesAttempt, *, floor: int) -> ShadesAttempt:
    spec = attempt.spec
    if spec.penalty_cards != "kept":
        return attempt
    most = {count: max(floor, spec.deck.cards // count - spec.hand) for count in spec.counts}
    too_high = (count for count in spec.counts if spec.penalty_limits.get(count, 0) > most[count])
    return attempt.changed({f"penalty_limits.{count}": most[count] for count in too_high})
