"""Finds the contradictions in a Shades spec and in a user's own deck."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise

from xlgen.colour.profile import Profile
from xlgen.colour.spaces import close_pairs
from xlgen.draw.piece import Media, Medium
from xlgen.games.resources import Resources
from xlgen.games.shades import deckfile
from xlgen.games.shades.deckfile import ListedCard
from xlgen.games.shades.mixes import Mixes
from xlgen.games.shades.rules import Card, cards_needed, spelled
from xlgen.games.shades.spec import INKS, DeckRules, Shades
from xlgen.model.pieces import DECK
from xlgen.model.problems import Place, Problem, Refusal, has_error
from xlgen.model.wording import counted, from_to

ALIKE = 3.0  # dE2000; a press may drift by about this much from sheet to sheet
SAME = 1.0  # dE2000; closer colours look the same, even side by side
LEAST_HAND = 3
MOST_ALIKE_WARNINGS = 5


def check(spec: Shades, resources: Resources, media: Media) -> Iterator[Problem]:
    yield from _players(spec)
    yield from _falling_limits(spec)
    yield from shortages(spec)
    yield from _mixes(spec.deck)
    for medium in media(DECK):
        yield from _printing(spec, medium)
    if spec.deck.file:
        try:
            listing = deckfile.load(spec.deck.file, spec.deck, resources)
        except Refusal as refusal:
            yield from refusal.problems
        else:
            yield from _own_deck(spec.deck, listing, resources.profile)


def _players(spec: Shades) -> Iterator[Problem]:
    least = spec.players.min
    most = spec.players.max
    for key, count in (("players.min", least), ("players.max", most)):
        if count < 2:
            yield Problem("a lone player has nobody to beat", f"raise {key} to 2", (key,))
    if least > most >= 2:
        cause = f"players.min is {least}, above players.max of {most}"
        remedy = "lower the one or raise the other"
        yield Problem(cause, remedy, ("players.min", "players.max"))
    missing = [count for count in spec.counts if count not in spec.penalty_limits]
    if missing and not spec.rounds:
        entries = ", ".join(f"{count}: ..." for count in missing)
        cause = (
            f"penalty_limits has no limit for {', '.join(map(str, missing))} players, and every count from 2 to {most} "
            "can occur"
        )
        remedy = f"add {{{entries}}} to it, lower players.max, or set `rounds` for a game in which nobody goes out"
        yield Problem(
            cause, remedy, (*(f"penalty_limits.{count}" for count in missing), "players.max", "penalty_limits")
        )
    if spec.aim and spec.aim.players and not least <= spec.aim.players <= most:
        message = f"aim.players is {spec.aim.players}, and the game is for {from_to(least, most)} players"
        advice = "raise players.max" if spec.aim.players > most else "lower players.min"
        yield Problem(message, f"change aim.players or {advice}", ("aim.players", "players"))
    if spec.hand < LEAST_HAND:
        cause = f"with a hand of {spec.hand} nobody can miss, so no player can beat another"
        remedy = f"raise hand to {LEAST_HAND} or more"
        yield Problem(cause, remedy, ("hand",))


def _falling_limits(spec: Shades) -> Iterator[Problem]:
    """Warn of the first limit that is lower than the one for more players."""
    limits = spec.penalty_limits
    counts = [count for count in reversed(spec.counts) if count in limits]
    for more, fewer in pairwise(counts):
        if limits[fewer] < limits[more]:
            cause = (
                f"the penalty limit falls from {limits[more]} with {more} players to {limits[fewer]} with {fewer}, so "
                "a player can be out without a new miss"
            )
            remedy = "give fewer players a limit that is at least as high, or let `aim: {rounds: 10}` choose the limits"
            keys = (f"penalty_limits.{fewer}", f"penalty_limits.{more}", "players.max")
            yield Problem(cause, remedy, keys, severity="warning")
            return


def shortages(spec: Shades) -> Iterator[Problem]:
    """Yield an error for each way in which the cards can run out."""
    for players in reversed(spec.counts):
        holds_penalties = spec.penalty_cards == "kept" and players in spec.penalty_limits
        needed = cards_needed(spec, players) if holds_penalties else players * spec.hand
        if needed > spec.deck.cards:
            yield _short_table(spec, players, needed=needed, holds_penalties=holds_penalties)
            if not holds_penalties:
                break  # smaller tables would only say the same


def _short_table(spec: Shades, players: int, *, needed: int, holds_penalties: bool) -> Problem:
    holding = f"{spec.hand} cards in hand"
    advice = "lower players.max"
    keys = ("hand", "deck.cards", f"penalty_limits.{players}", "penalty_cards")
    is_full = players == spec.players.max
    if holds_penalties:
        holding += f" and {counted(spec.penalty_limits[players], 'penalty card')}"
        if not is_full:
            advice = f"lower the limit for {players} players"
    cause = f"{players} players with {holding} need {needed} cards, and the deck has {spec.deck.cards}"
    remedy = f"raise deck.cards or {advice}"
    return Problem(cause, remedy, ("players.max", *keys) if is_full else (*keys, "players.max"))


def narrowing_keys(deck: DeckRules) -> tuple[str, ...]:
    """Return deck.step and deck.inks if they restrict this deck's mixes, and so may be why there are too few."""
    narrows = {"deck.step": deck.step > 1, "deck.inks": len(deck.inks) < len(INKS)}
    return tuple(key for key, does in narrows.items() if does)


def advice_for_more_mixes(deck: DeckRules) -> str:
    """Return the advice for a deck that has too few mixes."""
    return "widen deck.values, or lower deck.step" if deck.step > 1 else "widen deck.values"


def _mixes(deck: DeckRules) -> Iterator[Problem]:
    mixes = Mixes.of(deck)
    low = mixes.low
    high = mixes.high
    keys = ("deck.parts", "deck.values.max", "deck.values.min", *narrowing_keys(deck))
    steps = f" in steps of {deck.step}" if deck.step > 1 else ""
    if low > high:
        cause = f"deck.values.min is {low}, above deck.values.max of {high}"
        remedy = "lower the one or raise the other"
        yield Problem(cause, remedy, ("deck.values.min", "deck.values.max"))
    elif deck.parts % deck.step:
        cause = f"values{steps} cannot add up to {deck.parts} parts"
        remedy = "make deck.parts a multiple of deck.step"
        yield Problem(cause, remedy, ("deck.step", "deck.parts"))
    elif not mixes.multiples:
        cause = f"no multiple of {deck.step} lies from {low} to {high}"
        remedy = advice_for_more_mixes(deck)
        yield Problem(cause, remedy, ("deck.step", "deck.values.max", "deck.values.min"))
    elif not mixes.values:
        inks = len(deck.inks)
        sums = f"{inks * mixes.multiples[0]} to {inks * mixes.multiples[-1]}"
        made = f"{inks} inks from {low} to {high}{steps} make {sums} parts"
        yield Problem(f"{made}, not {deck.parts}", "change deck.parts or widen deck.values", keys)
    elif deck.cards > mixes.count():
        which = "inks" if len(deck.inks) == len(INKS) else f"{len(deck.inks)} inks"
        made = f"{which} from {low} to {high}{steps} can mix {deck.parts} parts in only {counted(mixes.count(), 'way')}"
        cause = f"{made}, and the deck has {deck.cards} cards"
        remedy = f"lower deck.cards or {advice_for_more_mixes(deck)}"
        yield Problem(cause, remedy, ("deck.cards", *keys))


def _printing(spec: Shades, medium: Medium) -> Iterator[Problem]:
    parts = spec.deck.parts
    if parts > medium.ink_limit:
        message = f"{parts} parts put {parts}% of ink on the card, and the shop allows {medium.ink_limit:g}%"
        yield Problem(message, "lower deck.parts or choose another shop", ("deck.parts", "print.shop"))
    width, height = spec.card_size(medium)
    room = min(width, height) - 2 * medium.safe
    if spec.card.circle > room + 1e-9:
        whose = "the shop's" if medium.card else "a"
        advice = "choose a shop with a larger card" if medium.card else "use a larger card"
        cause = (
            f"a circle of {spec.card.circle:g} mm does not fit {whose} card of {width:g} × {height:g} mm with "
            f"{medium.safe:g} mm kept free at each edge"
        )
        remedy = f"lower card.circle to {room:g} mm or {advice}"
        yield Problem(cause, remedy, ("card.circle", "card.width", "card.height", "print.shop"))


def _own_deck(deck: DeckRules, listing: deckfile.Listing, profile: Profile) -> Iterator[Problem]:
    yield from listing.problems
    if len(listing.entries) != deck.cards and not has_error(listing.problems):
        yield _wrong_count(deck.cards, listing)
    mixes = Mixes.of(deck)
    firsts: dict[Card, ListedCard] = {}
    for entry in listing.entries:
        for fault, key in mixes.faults(entry.card):
            verb = "widen" if key == "values" else "change"
            yield Problem(
                fault,
                f"correct the card, {verb} deck.{key}, or remove the row if it is no card",
                (f"deck.{key}",),
                entry.place,
            )
        first = firsts.setdefault(entry.card, entry)
        if first is not entry:
            message = f"the card {spelled(entry.card)} is there twice, first on {first.where}"
            yield Problem(message, "change one of them", ("deck.file",), entry.place)
    different = list(firsts.values())
    yield from _ties(different, deck.inks)
    yield from _alike_circles(different, profile)


def _wrong_count(cards: int, listing: deckfile.Listing) -> Problem:
    found = len(listing.entries)
    message = f"the file has {counted(found, 'card')}, and deck.cards is {cards}"
    if not found:
        return Problem(message, "add a row for each card", ("deck.cards",), Place(listing.name))
    blamed = listing.entries[min(cards, found - 1)]  # the first card too many, or else the last
    return Problem(message, f"set deck.cards to {found} or correct the file", ("deck.cards",), blamed.place)


def _ties(entries: Sequence[ListedCard], inks: Sequence[int]) -> Iterator[Problem]:
    for ink in inks:
        name = INKS[ink]
        uses = Counter(entry.card[ink] for entry in entries)
        tied = [value for value, count in uses.items() if count > 1]
        if not tied:
            continue
        first, second, *_ = (entry for entry in entries if entry.card[ink] == tied[0])
        message = f"{name} {tied[0]} ties with {first.where}"
        if len(tied) > 1:
            message += f", and {counted(len(tied) - 1, 'other value')} of {name} too"
        remedy = "an equal value counts as a miss, so use each value once if you can"
        yield Problem(message, remedy, ("deck.file",), second.place, severity="warning")


def _alike_circles(entries: Sequence[ListedCard], profile: Profile) -> Iterator[Problem]:
    colours = profile.lab([entry.card for entry in entries])
    alike = [pair for pair in close_pairs(colours, below=ALIKE) if pair[0] < ALIKE]
    for distance, one, other in alike[:MOST_ALIKE_WARNINGS]:
        cause = (
            f"this circle is too alike to tell from that of {entries[one].where}: {distance:.1f} dE2000 apart, where "
            f"{ALIKE:g} is needed ({counted(len(alike), 'such pair')} in all)"
        )
        problem = Problem(cause, "change one of them", ("deck.file",), entries[other].place)
        yield problem if distance < SAME else replace(problem, severity="warning")
