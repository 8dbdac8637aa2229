"""Proves that a Shades deck can be played, or shows the hand that breaks it."""

from math import comb

from xlgen.colour.profile import Profile
from xlgen.colour.spaces import close_pairs
from xlgen.games.shades import deckfile, designer, hands
from xlgen.games.shades.check import ALIKE, LEAST_HAND, shortages
from xlgen.games.shades.deck import Design
from xlgen.games.shades.rules import cards_needed, spelled
from xlgen.games.shades.simulate import simulate
from xlgen.games.shades.spec import Shades
from xlgen.model.proofs import Claim, Effort, Proof
from xlgen.model.wording import counted

COUNTABLE = 5_000_000  # hands


def prove(design: Design, profile: Profile, effort: Effort) -> Proof:
    spec, deck = design
    playable, unplayable = _every_hand(design)
    distance, *pair = close_pairs(profile.lab(deck))[0]
    closest = [list(deck[index]) for index in pair]
    claims = [_valid_deck(design), playable, _enough_cards(spec), _ends(spec), _distinct(spec, closest, distance)]
    play = []
    if effort.games != 0 and all(claim.holds for claim in claims if claim.essential):
        play = simulate(design, profile, effort.games, effort.seed)
        perfect = [table for table in play if table["skill"] == "perfect"]
        claims.append(
            Claim(
                "perfect_play",
                "Players who see the inks exactly take no penalty card",
                all(table["penalty_odds"][0] == 1 for table in perfect),
                "sampled",
                sum(table["hands"] for table in perfect),
                reason="simulated hands, laid by the same method as at every other skill",
                essential=False,
            )
        )
    facts = {
        "hands": comb(len(deck), spec.hand),
        "unplayable_hands": unplayable,
        "counterexample": playable.counterexample,
        "closest_pair": {"cards": closest, "delta_e": round(distance, 3), "profile": profile.name},
        "play": play,
    }
    return Proof("shades", tuple(claims), facts, {"deck.csv": deckfile.write(deck)})


def _valid_deck(design: Design) -> Claim:
    rules, deck = design.spec.deck, design.deck
    low, high = rules.values.min, rules.values.max
    faulty = [
        list(card)
        for index, card in enumerate(deck)
        if sum(card) != rules.parts or min(card) < low or max(card) > high or card in deck[:index]
    ]
    statement = f"There are {rules.cards} different cards of {rules.parts} parts, with inks from {low} to {high}"
    holds = not faulty and len(deck) == rules.cards
    reason = "each card was added up" if holds else f"{len(faulty)} of the {len(deck)} cards break the spec"
    return Claim("valid_deck", statement, holds, "exhaustive", len(deck), faulty or None, reason, ("deck",))


def _every_hand(design: Design) -> tuple[Claim, int | None]:
    spec, deck = design
    total = comb(len(deck), spec.hand)
    count = hands.count_unplayable(deck, spec.hand) if total <= COUNTABLE else None
    found = None if count == 0 else hands.find_unplayable(deck, spec.hand)
    example = [list(deck[index]) for index in found] if found else None
    if example:
        share = f" ({count:,} of {total:,} hands do)" if count else ""
        shown = ", ".join(map(spelled, example))
        reason = f"the hand {shown} ties in every ink, so it cannot be laid without a penalty{share}; {_way_out(spec)}"
    elif count is None:
        reason = "a complete search of the tied pairs finds no hand that ties in all four inks"
    else:
        reason = "every hand was examined and has an ink without a tie; laid in that ink's order, it costs nothing"
    keys = ("deck.file", "deck.cards", "deck.values.max", "deck.values.min", "deck.parts", "hand")
    statement = f"Every hand of {spec.hand} cards can be laid without a penalty"
    return Claim("hands_playable", statement, not example, "exhaustive", total, example, reason, keys), count


def _way_out(spec: Shades) -> str:
    deck = spec.deck
    if why := designer.why_unplayable(deck.cards, deck.parts, deck.values.min, deck.values.max, spec.hand):
        return f"no deck can do better, because {why}; lower deck.cards or hand, or widen deck.values"
    if deck.file:
        return "change one of these cards"
    return "the designer found no better deck, though one may exist; lower deck.cards or widen deck.values"


def _enough_cards(spec: Shades) -> Claim:
    counts = " to ".join(map(str, sorted({spec.players.min, spec.players.max})))
    statement = f"The cards never run out, for {counts} players"
    if shortage := next(shortages(spec), None):
        return Claim("cards_suffice", statement, False, "argument", reason=shortage.message, keys=shortage.keys)
    players = max(spec.counts, key=lambda count: cards_needed(spec, count))
    reason = (
        "whoever stays in is within a limit, and in a play-off all cards go back; so a round takes "
        f"{cards_needed(spec, players)} of the {spec.deck.cards} cards at most, with {players} players"
    )
    return Claim("cards_suffice", statement, True, "argument", reason=reason)


def _ends(spec: Shades) -> Claim:
    rounds = max(spec.penalty_limits.get(count, 0) for count in spec.counts) + 1
    reason = (
        "each ink makes one order of a hand right, and a hand has more orders than there are inks, so anyone can "
        "miss. Suppose that in every round each player misses, and does not miss, with some fixed least chance. Then "
        f"from any position, the game ends if all but one leader miss for {counted(rounds, 'round')}. That has a "
        "fixed least chance too, so it happens sooner or later"
    )
    if spec.hand < LEAST_HAND:
        reason = f"some ink always rises on the second card, so with a hand of {spec.hand} nobody can miss"
    statement = "The game ends with probability 1, for players who sometimes err"
    return Claim("game_ends", statement, spec.hand >= LEAST_HAND, "argument", reason=reason, keys=("hand",))


def _distinct(spec: Shades, closest: list[list[int]], distance: float) -> Claim:
    holds = distance >= ALIKE
    advice = "" if holds else ", too alike to tell apart; use fewer cards or a wider range of values"
    shown = " and ".join(map(spelled, closest))
    return Claim(
        "circles_distinct",
        f"No two circles are closer than {ALIKE:g} dE2000 as printed",
        holds,
        "exhaustive",
        comb(spec.deck.cards, 2),
        None if holds else closest,
        f"the closest pair of circles, {shown}, is {distance:.2f} dE2000 apart{advice}",
        () if spec.deck.file else ("deck.cards", "deck.values", "deck.parts"),  # a user's deck is warned of by line
        essential=False,
    )
