"""Proves that a Shades deck can be played, or shows the hand that breaks it."""

from collections.abc import Sequence
from math import comb, factorial

from xlgen.colour.profile import Profile
from xlgen.colour.spaces import close_pairs
from xlgen.games.shades import deckfile, hands
from xlgen.games.shades.check import ALIKE, LEAST_HAND, SAME, advice_for_more_mixes, narrowing_keys, shortages
from xlgen.games.shades.deck import Design, designed
from xlgen.games.shades.designer import why_unplayable
from xlgen.games.shades.mixes import Mixes
from xlgen.games.shades.report import gameplay, warnings
from xlgen.games.shades.results import ClosestPair, ShadesFacts, ShadesProof, ShadesSimulation
from xlgen.games.shades.rules import Card, cards_needed, spelled
from xlgen.games.shades.simulate import simulate
from xlgen.games.shades.spec import INKS, Shades
from xlgen.model.problems import UsageError
from xlgen.model.proofs import Claim, Effort, Proof
from xlgen.model.wording import counted, from_to
from xlgen.spec.model import Spec

COUNTABLE = 5_000_000  # a deck with more hands is still proved, but its hands are not counted by their margin
_DECIMALS = 3  # of a distance


def prove(design: Design, profile: Profile, effort: Effort) -> ShadesProof:
    spec, deck = design
    census = _census(deck, spec.hand)
    playable = _every_hand(design, census)
    distance, closest = _closest_pair(deck, profile)
    claims = [_valid_deck(design), playable, _enough_cards(spec), _ends(spec), _distinct(spec, closest, distance)]
    play = []
    if effort.games != 0 and all(claim.holds for claim in claims if claim.essential):
        play = simulate(design, profile, effort)
    if perfect := [entry for entry in play if entry.skill == "perfect"]:
        claims.append(_perfect_play(perfect))
    facts = ShadesFacts(
        rounds=spec.rounds,
        hands=comb(len(deck), spec.hand),
        unplayable_hands=census.margins.get(0, 0) if census else None,
        counterexample=playable.counterexample,
        margins=census.margins if census else None,
        hardest_hand=_in_playing_order([deck[index] for index in census.hardest]) if census else None,
        closest_pair=ClosestPair(closest, round(distance, _DECIMALS), profile.name),
    )
    evidence = {"deck.csv": deckfile.write(deck)}
    return Proof("shades", tuple(claims), facts, play, evidence, gameplay(spec, play), tuple(warnings(spec, play)))


def prove_new_deck(spec: Spec, profile: Profile, seed: int | None, effort: int | None) -> ShadesProof:
    """Design a deck afresh for `xlgen deck`, and return its proof, which has the cards as evidence."""
    if not isinstance(spec, Shades):
        raise UsageError(f"the game {spec.game} has no deck; name a Shades spec")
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


def _in_playing_order(cards: Sequence[Card]) -> list[Card]:
    steps = hands.smallest_steps(cards)
    ink = steps.index(max(steps))
    return sorted(cards, key=lambda card: card[ink])


def _valid_deck(design: Design) -> Claim:
    rules = design.spec.deck
    deck = design.deck
    mixes = Mixes.of(rules)
    faulty = [card for index, card in enumerate(deck) if not mixes.allows(card) or card in deck[:index]]
    holds = not faulty and len(deck) == rules.cards
    inks = "values" if len(rules.inks) == len(INKS) else f"{len(rules.inks)} values"
    statement = (
        f"There are {rules.cards} different cards, each with {rules.parts} parts of ink and with {inks} from "
        f"{mixes.low} to {mixes.high}"
    )
    if rules.step > 1:
        statement += f" in steps of {rules.step}"
    checked = "one part is one percent of one ink. The values of every card were checked and added up"
    return Claim(
        id="valid_deck",
        statement=statement,
        holds=holds,
        method="exhaustive",
        cases=len(deck),
        unit="card",
        counterexample=faulty or None,
        reason=checked if holds else f"{len(faulty)} of the {len(deck)} cards break the spec",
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
        reason = f"the hand {shown} ties in every ink, so it cannot be laid without a miss{share}"
    elif census is None:
        reason = "a complete search along the pairs of cards with equal values found no hand that ties in every ink"
    else:
        reason = "every hand has an ink in which all its values differ, and it can be laid in the order of that ink"
    numbers = ("deck.cards", "deck.values.max", "deck.values.min", "deck.parts", "hand")
    return Claim(
        id="hands_playable",
        statement=f"Every hand of {spec.hand} cards can be laid without a miss",
        holds=not example,
        method="exhaustive",
        cases=total,
        unit="hand",
        counterexample=example or None,
        reason=reason,
        remedy=_advice(spec) if example else "",
        keys=("deck.file", *numbers, *narrowing_keys(spec.deck)),
    )


def _advice(spec: Shades) -> str:
    """Return the advice for a deck that has an unplayable hand."""
    deck = spec.deck
    if why := why_unplayable(Mixes.of(deck), cards=deck.cards, hand=spec.hand):
        return f"no deck can do better, because {why}; lower deck.cards or hand, or {advice_for_more_mixes(deck)}"
    if deck.file:
        return "change one of these cards"
    return f"the designer found no better deck, though one may exist; lower deck.cards or {advice_for_more_mixes(deck)}"


def _enough_cards(spec: Shades) -> Claim:
    counts = from_to(spec.players.min, spec.players.max)
    shortage = next(shortages(spec), None)
    if shortage:
        reason = shortage.message
    else:
        players = max(spec.counts, key=lambda count: cards_needed(spec, count))
        penalties = "the score is noted on a sheet, and all cards go back after each round"
        if spec.penalty_cards == "kept":
            penalties = "no player who stays in is over the penalty limit, and in a play-off all cards go back"
        reason = (
            f"{penalties}. So a round needs at most {cards_needed(spec, players)} of the {spec.deck.cards} cards, "
            f"which happens with {players} players"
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
    statement = "The game ends with probability 1, if the players sometimes miss"
    can_miss = spec.hand >= LEAST_HAND
    if not can_miss:
        reason = f"some ink always rises on the second card, so with a hand of {spec.hand} nobody can miss"
    elif spec.rounds:
        statement = f"The game ends after {counted(spec.rounds, 'round')}"
        reason = "the number of rounds is fixed, and equal totals share the win"
    else:
        rounds = max(spec.penalty_limits.get(count, 0) for count in spec.counts) + 1
        reason = (
            f"a hand can be laid in {factorial(spec.hand):,} orders, and at most {len(spec.deck.inks)} of them are "
            "right, so anyone can miss. Assume that in every round, each player has at least some fixed chance to miss "
            "and to succeed. From any position, the game ends if everybody but one leader misses for "
            f"{counted(rounds, 'round')} in a row. That too has at least a fixed chance, so sooner or later it happens"
        )
    return Claim("game_ends", statement, can_miss, "argument", reason=reason, keys=("hand",))


def _distinct(spec: Shades, closest: Sequence[Card], distance: float) -> Claim:
    holds = distance >= ALIKE
    reported = round(distance, _DECIMALS)  # as in proof.json, so that all who round it again agree
    reason = (
        f"the most similar circles, {' and '.join(map(spelled, closest))}, are {reported:.2f} dE2000 apart, "
        "on a scale of colour difference on which 1 is barely visible"
    )
    if not holds:
        reason += f" and print needs {ALIKE:g}"
    return Claim(
        id="circles_distinct",
        statement=f"Any two printed circles differ in colour by at least {ALIKE:g} dE2000",
        holds=holds,
        method="exhaustive",
        cases=comb(spec.deck.cards, 2),
        unit="pair",
        counterexample=None if holds else closest,
        reason=reason,
        remedy="lower deck.cards" + (", or widen deck.values" if spec.deck.values.max < spec.deck.parts else ""),
        keys=() if spec.deck.file else ("deck.cards", "deck.values", "deck.parts"),  # `check` warns of a file's cards
        severity="warning",
        essential=distance < SAME,
    )


def _perfect_play(entries: Sequence[ShadesSimulation]) -> Claim:
    return Claim(
        id="perfect_play",
        statement="Players who see the inks exactly never miss",
        holds=all(entry.penalty_odds[0] == 1 for entry in entries),
        method="sampled",
        cases=sum(entry.hands for entry in entries),
        unit="hand",
        reason="these hands were laid by the same method as at every other skill, which checks the simulator",
        essential=False,
    )
