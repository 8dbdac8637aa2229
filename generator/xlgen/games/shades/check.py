"""Every contradiction that a Shades spec or a user's deck can hold."""

from collections import Counter
from collections.abc import Iterator, Sequence

from xlgen.colour.profile import Profile
from xlgen.colour.spaces import close_pairs
from xlgen.draw.piece import Media, Medium
from xlgen.games.interface import Resources
from xlgen.games.shades import deckfile, designer
from xlgen.games.shades.deckfile import ListedCard
from xlgen.games.shades.rules import INKS, cards_needed, spelled
from xlgen.games.shades.spec import Shades
from xlgen.model.problems import Place, Problem, Refusal
from xlgen.model.wording import counted

ALIKE = 3.0  # dE2000; a press may drift by about this much from sheet to sheet
LEAST_HAND = 3


def check(spec: Shades, resources: Resources, media: Media) -> Iterator[Problem]:
    yield from _players(spec)
    yield from shortages(spec)
    yield from _mixes(spec)
    for medium in media("cards"):
        yield from _printing(spec, medium)
    if spec.deck.file:
        try:
            yield from _own_deck(spec, resources.profile, *resources.read("deck.file", spec.deck.file))
        except Refusal as refusal:
            yield from refusal.problems


def _players(spec: Shades) -> Iterator[Problem]:
    least, most = spec.players.min, spec.players.max
    if least < 2:
        yield Problem("a lone player has won before the first round; raise players.min to 2", ("players.min",))
    if least > most:
        message = f"players.min is {least}, above players.max of {most}; lower the one or raise the other"
        yield Problem(message, ("players.min", "players.max"))
    if missing := [count for count in spec.counts if count not in spec.penalty_limits]:
        message = (
            f"penalty_limits has no limit for {', '.join(map(str, missing))} players, and every count from 2 to "
            f"{most} can occur; add {{{missing[0]}: ...}} to it, or lower players.max"
        )
        yield Problem(message, (*(f"penalty_limits.{count}" for count in missing), "players.max", "penalty_limits"))
    if spec.hand < LEAST_HAND:
        message = f"with a hand of {spec.hand} nobody can miss, so no game ends; raise hand to {LEAST_HAND} or more"
        yield Problem(message, ("hand",))


def shortages(spec: Shades) -> Iterator[Problem]:
    """The ways in which the cards can run out."""
    cards, kept = spec.deck.cards, spec.penalty_cards == "kept"
    for players in reversed(spec.counts):
        known = players in spec.penalty_limits
        needed = cards_needed(spec, players) if known else players * spec.hand
        if needed > cards:
            held = f" and {counted(spec.penalty_limits[players], 'penalty card')}" if kept and known else ""
            other = "lower players.max" if players == spec.players.max else f"lower the limit for {players} players"
            message = (
                f"{players} players with {spec.hand} cards in hand{held} need {needed} cards, and the deck has "
                f"{cards}; raise deck.cards or {other if held else 'lower players.max'}"
            )
            keys = ("players.max", "hand", "deck.cards", f"penalty_limits.{players}", "penalty_cards")
            yield Problem(message, keys if players == spec.players.max else (*keys[1:], keys[0]))
            if not held:
                break
    if spec.playoff == "kept":
        players = spec.players.max
        each = max(spec.penalty_limits.get(players, 0) + 1, cards // players - spec.hand + 1)
        message = (
            f"with playoff: kept, tied players collect cards without end, so any deck can run out: {players} × "
            f"({spec.hand} + {each}) = {players * (spec.hand + each)} cards, and the deck has {cards}; "
            "use playoff: noted"
        )
        yield Problem(message, ("playoff",))


def _mixes(spec: Shades) -> Iterator[Problem]:
    cards, parts, low, high = spec.deck.cards, spec.deck.parts, spec.deck.values.min, spec.deck.values.max
    keys = ("deck.parts", "deck.values.max", "deck.values.min")
    if low > high:
        message = f"deck.values.min is {low}, above deck.values.max of {high}; lower the one or raise the other"
        yield Problem(message, keys[:0:-1])
    elif not len(INKS) * low <= parts <= len(INKS) * high:
        made = f"{len(INKS)} inks from {low} to {high} make {len(INKS) * low} to {len(INKS) * high} parts"
        yield Problem(f"{made}, not {parts}; change deck.parts or widen deck.values", keys)
    elif cards > (mixes := designer.count_mixes(parts, low, high)):
        made = f"inks from {low} to {high} can mix {parts} parts in only {counted(mixes, 'way')}"
        yield Problem(
            f"{made}, and the deck has {cards} cards; lower deck.cards or widen deck.values", ("deck.cards", *keys)
        )


def _printing(spec: Shades, medium: Medium) -> Iterator[Problem]:
    if (parts := spec.deck.parts) > medium.ink_limit:
        message = f"{parts} parts put {parts}% of ink on the card, and the shop allows {medium.ink_limit:g}%"
        yield Problem(f"{message}; lower deck.parts or choose another shop", ("deck.parts", "print.shop"))
    width, height = spec.card_size(medium)
    room = min(width, height) - 2 * medium.safe
    if spec.card.circle > room + 1e-9:
        whose = "the shop's" if medium.card else "a"
        message = (
            f"a circle of {spec.card.circle:g} mm does not fit {whose} card of {width:g} × {height:g} mm with "
            f"{medium.safe:g} mm kept free at each edge; lower card.circle to {room:g} mm or use a larger card"
        )
        yield Problem(message, ("card.circle", "card.width", "card.height", "print.shop"))


def _own_deck(spec: Shades, profile: Profile, name: str, text: str) -> Iterator[Problem]:
    entries, problems = deckfile.read(name, text)
    yield from problems
    parts, low, high = spec.deck.parts, spec.deck.values.min, spec.deck.values.max
    if len(entries) != spec.deck.cards and not problems:
        place = entries[min(spec.deck.cards, len(entries) - 1)].place if entries else Place(name)
        message = f"the file has {counted(len(entries), 'card')}, and deck.cards is {spec.deck.cards}"
        advice = f"set deck.cards to {len(entries)} or mend the file" if entries else "add a row for each card"
        yield Problem(f"{message}; {advice}", ("deck.cards",), place)
    firsts: dict[tuple[int, ...], ListedCard] = {}
    for entry in entries:
        card, place = entry
        if sum(card) != parts:
            message = f"{' + '.join(map(str, card))} makes {sum(card)} parts, not {parts}"
            yield Problem(f"{message}; mend the card or change deck.parts", ("deck.parts",), place)
        for ink, value in zip(INKS, card, strict=True):
            if not low <= value <= high:
                message = f"{ink} is {value}, outside {low} to {high}; mend the card or widen deck.values"
                yield Problem(message, ("deck.values",), place)
        if (first := firsts.setdefault(card, entry)) is not entry:
            message = f"the card {spelled(card)} is there twice, first on line {first.place.line}"
            yield Problem(f"{message}; change one of them", ("deck.file",), place)
    yield from _warnings(list(firsts.values()), profile)


def _warnings(entries: Sequence[ListedCard], profile: Profile) -> Iterator[Problem]:
    for ink, name in enumerate(INKS):
        uses = Counter(entry.card[ink] for entry in entries)
        if tied := [value for value, count in uses.items() if count > 1]:
            first, second, *_ = (entry.place for entry in entries if entry.card[ink] == tied[0])
            others = f", and {counted(len(tied) - 1, 'other value')} of {name} too" if len(tied) > 1 else ""
            message = f"{name} {tied[0]} ties with line {first.line}{others}; an equal value counts as a miss"
            yield Problem(f"{message}, so use each value once if you can", ("deck.file",), second, "warning")
    alike = [pair for pair in close_pairs(profile.lab([entry.card for entry in entries]), ALIKE) if pair[0] < ALIKE]
    for distance, one, other in alike[:5]:
        message = (
            f"this circle is too alike to tell from that of line {entries[one].place.line}: {distance:.1f} dE2000 "
            f"apart, where {ALIKE:g} is needed ({counted(len(alike), 'such pair')} in all); change one of them"
        )
        yield Problem(message, ("deck.file",), entries[other].place, "warning")
