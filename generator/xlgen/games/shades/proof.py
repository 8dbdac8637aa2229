"""Proves that a Shades deck can be played, or shows the hand that breaks it."""

from collections.abc import Sequence
from math import comb, factorial
from typing import Any

from xlgen.colour.profile import Profile
from xlgen.colour.spaces import close_pairs
from xlgen.games.shades import deckfile, hands
from xlgen.games.shades.check import ALIKE, LEAST_HAND, more_mixes, narrowing_keys, shortages
from xlgen.games.shades.deck import Design, designed
from xlgen.games.shades.mixes import Mixes
from xlgen.games.shades.rules import Card, cards_needed, spelled
from xlgen.games.shades.simulate import simulate
from xlgen.games.shades.spec import INKS, Shades
from xlgen.model.problems import Misuse
from xlgen.model.proofs import Claim, Effort, Proof
from xlgen.model.wording import counted, from_to
from xlgen.spec.model import Spec

COUNTABLE = 5_000_000  # hands
_DECIMALS = 3  # of a distance


def prove(design: Design, profile: Profile, effort: Effort) -> Proof:
    spec, deck = design
    census = _census(deck, spec.hand)
    playable = _every_hand(design, census)
    distance, closest = _closest_pair(deck, profile)
    claims = [_valid_deck(design), playable, _enough_cards(spec), _ends(spec), _distinct(spec, closest, distance)]
    play = []
    if effort.games != 0 and all(claim.holds for claim in claims if claim.essential):
        play = simulate(design, profile, effort)
    if perfect := [table for table in play if table["skill"] == "perfect"]:
        claims.append(_perfect_play(perfect))
    facts = {
        "hands": comb(len(deck), spec.hand),
        "unplayable_hands": census.margins.get(0, 0) if census else None,
        "counterexample": playable.counterexample,
        "margins": {str(margin): count for margin, count in census.margins.items()} if census else None,
        "hardest_hand": _in_playing_order([deck[index] for index in census.hardest]) if census else None,
        "closest_pair": {"cards": _listed(closest), "delta_e": round(distance, _DECIMALS), "profile": profile.name},
        "play": play,
    }
    return Proof("shades", tuple(claims), facts, evidence={"deck.csv": deckfile.write(deck)})


def prove_new_deck(spec: Spec, profile: Profile, seed: int | None, effort: int | None) -> Proof:
    """Design a deck afresh for `xlgen deck`, and return its proof, which has the cards as evidence."""
    if not isinstance(spec, Shades):
        raise Misuse(f"the game {spec.game} has no deck; name a Shades spec")
    if seed is None:
        seed = spec.deck.seed
    return prove(Design(spec, designed(spec, seed, effort)), profile, Effort(games=0))


def _census(deck: tuple[Card, ...], hand: int) -> hands.Census | None:
    if hand < 2 or not 0 < comb(len(deck), hand) <= COUNTABLE:
        return None
    return hands.census(deck, hand)


def _closest_pair(deck: tuple[Card, ...], profile: Profile) -> tuple[float, tuple[Card, Card]]:
    distance, one, other = close_pairs(profile.lab(deck))[0]
    return distance, (deck[one], deck[other])


def _listed(cards: Sequence[Card]) -> list[list[int]]:
    return [list(card) for card in cards]


def _in_playing_order(cards: Sequence[Card]) -> list[list[int]]:
    steps = hands.smallest_steps(cards)
    ink = steps.index(max(steps))
    return _listed(sorted(cards, key=lambda card: card[ink]))


def _valid_deck(design: Design) -> Claim:
    rules = design.spec.deck
    deck = design.deck
    mixes = Mixes.of(rules)
    faulty = [card for index, card in enumerate(deck) if not mixes.allows(card) or card in deck[:index]]
    holds = not faulty and len(deck) == rules.cards
    inks = "inks" if len(rules.inks) == len(INKS) else f"{len(rules.inks)} inks"
    statement = (
        f"There are {rules.cards} different cards of {rules.parts} parts, with {inks} from {mixes.low} to {mixes.high}"
    )
    if rules.step > 1:
        statement += f" in steps of {rules.step}"
    return Claim(
        id="valid_deck",
        statement=statement,
        holds=holds,
        method="exhaustive",
        cases=len(deck),
        unit="card",
        counterexample=_listed(faulty) or None,
        reason="each card was added up" if holds else f"{len(faulty)} of the {len(deck)} cards break the spec",
        keys=("deck",),
    )


def _every_hand(design: Design, census: hands.Census | None) -> Claim:
    spec, deck = design
    total = comb(len(deck), spec.hand)
    unplayable = census.margins.get(0, 0) if census else None
    found = None if unplayable == 0 else hands.find_unplayable(deck, spec.hand)
    example = [deck[index] for index in found or ()]
    if example:
        share = f" ({unplayable:,} of {total:,} hands do)" if unplayable else ""
        shown = ", ".join(map(spelled, example))
        reason = f"the hand {shown} ties in every ink, so it cannot be laid without a penalty{share}; {_way_out(spec)}"
    elif census is None:
        reason = "a complete search of the tied pairs finds no hand that ties in every ink"
    else:
        reason = "every hand was examined and has an ink without a tie; laid in that ink's order, it costs nothing"
    numbers = ("deck.cards", "deck.values.max", "deck.values.min", "deck.parts", "hand")
    return Claim(
        id="hands_playable",
        statement=f"Every hand of {spec.hand} cards can be laid without a penalty",
        holds=not example,
        method="exhaustive",
        cases=total,
        unit="hand",
        counterexample=_listed(example) or None,
        reason=reason,
        keys=("deck.file", *numbers, *narrowing_keys(spec.deck)),
    )


def _way_out(spec: Shades) -> str:
    from xlgen.games.shades.designer import why_unplayable

    deck = spec.deck
    if why := why_unplayable(Mixes.of(deck), cards=deck.cards, hand=spec.hand):
        return f"no deck can do better, because {why}; lower deck.cards or hand, or {more_mixes(deck)}"
    if deck.file:
        return "change one of these cards"
    return f"the designer found no better deck, though one may exist; lower deck.cards or {more_mixes(deck)}"


def _enough_cards(spec: Shades) -> Claim:
    counts = from_to(spec.players.min, spec.players.max)
    shortage = next(shortages(spec), None)
    if shortage:
        reason = shortage.message
    else:
        players = max(spec.counts, key=lambda count: cards_needed(spec, count))
        reason = (
            "whoever stays in is within a limit, and in a play-off all cards go back; so a round takes "
            f"{cards_needed(spec, players)} of the {spec.deck.cards} cards at most, with {players} players"
        )
    return Claim(
        id="cards_suffice",
        statement=f"The cards never run out, for {counts} players",
        holds=shortage is None,
        method="argument",
        reason=reason,
        keys=shortage.keys if shortage else (),
    )


def _ends(spec: Shades) -> Claim:
    can_miss = spec.hand >= LEAST_HAND
    if can_miss:
        rounds = max(spec.penalty_limits.get(count, 0) for count in spec.counts) + 1
        reason = (
            f"each of the {len(spec.deck.inks)} inks makes one of a hand's {factorial(spec.hand):,} orders right at "
            "most, so anyone can miss. Suppose that in every round each player misses, and does not miss, with some "
            "fixed least chance. Then from any position, the game ends if all but one leader miss for "
            f"{counted(rounds, 'round')}. That has a fixed least chance too, so it happens sooner or later"
        )
    else:
        reason = f"some ink always rises on the second card, so with a hand of {spec.hand} nobody can miss"
    return Claim(
        id="game_ends",
        statement="The game ends with probability 1, for players who sometimes err",
        holds=can_miss,
        method="argument",
        reason=reason,
        keys=("hand",),
    )


def _distinct(spec: Shades, closest: Sequence[Card], distance: float) -> Claim:
    holds = distance >= ALIKE
    reported = round(distance, _DECIMALS)  # as in proof.json, so that all who round it again agree
    reason = f"the closest pair of circles, {' and '.join(map(spelled, closest))}, is {reported:.2f} dE2000 apart"
    if not holds:
        reason += ", too alike to tell apart; use fewer cards or a wider range of values"
    return Claim(
        id="circles_distinct",
        statement=f"No two circles are closer than {ALIKE:g} dE2000 as printed",
        holds=holds,
        method="exhaustive",
        cases=comb(spec.deck.cards, 2),
        unit="pair",
        counterexample=None if holds else _listed(closest),
        reason=reason,
        keys=() if spec.deck.file else ("deck.cards", "deck.values", "deck.parts"),  # a file is warned of by line
        essential=False,
    )


def _perfect_play(tables: Sequence[dict[str, Any]]) -> Claim:
    return Claim(
        id="perfect_play",
        statement="Players who see the inks exactly take no penalty card",
        holds=all(table["penalty_odds"][0] == 1 for table in tables),
        method="sampled",
        cases=sum(table["hands"] for table in tables),
        unit="hand",
        reason="simulated hands, laid by the same method as at every other skill",
        essential=False,
    )
