"""Finds the contradictions in a Masters spec."""

from collections.abc import Iterator

from xlgen.colour.profile import Profile
from xlgen.colour.spaces import VISIONS, close_pairs, seen_with
from xlgen.draw.piece import Media
from xlgen.games.masters.artwork.claims import set_claims
from xlgen.games.masters.palette import PALETTE
from xlgen.games.masters.pawns import shortage
from xlgen.games.masters.spec import MOST_CODES, Masters
from xlgen.games.masters.wood.plan import pawn_layers
from xlgen.games.masters.words import colour_name
from xlgen.games.resources import Resources
from xlgen.model.pieces import RULES
from xlgen.model.problems import Problem, Refusal
from xlgen.model.wording import counted, suggest
from xlgen.text import Texts

SAME = 3.0  # dE2000; a press may drift by this much, so closer colours are one colour to everybody
APART = 10.0  # the least dE2000 between two colours, for every kind of colour vision


def check(spec: Masters, resources: Resources, media: Media) -> Iterator[Problem]:
    naming = [*_colours(spec), *_pairs(spec)]
    yield from _own_table(spec)
    yield from naming
    yield from _code(spec)
    yield from too_few_pawns(spec, pairs_too=not naming)
    yield from too_few_pegs(spec)
    ink_limit = min(medium.ink_limit for medium in media(RULES if spec.own_table else "pawns"))
    yield from _ink_totals(spec, resources.profile, ink_limit)
    if not spec.scoring.per_row and not spec.scoring.uncracked_bonus:
        cause = "a code scores nothing, so every fair game is a draw"
        remedy = "raise scoring.per_row"
        yield Problem(cause, remedy, ("scoring.per_row",))
    has_own_names = any(colour.label or colour.key not in PALETTE for colour in spec.colours)
    for text in resources.texts.values():
        if not naming and (has_own_names or text.own):  # the built-in names all differ
            yield from _labels(spec, text)
    if not naming and not spec.own_table:
        yield from _vision(spec, resources.profile)
    yield from set_faults(spec)
    yield from _wooden_pawns(spec)


def set_faults(spec: Masters) -> list[Problem]:
    """Return the errors of a table that is too small, a tray that overflows and a hood that is in the way."""
    try:
        return [claim.problem() for claim in set_claims(spec) if not claim.holds]
    except Refusal as refusal:
        return list(refusal.problems)


def _wooden_pawns(spec: Masters) -> Iterator[Problem]:
    if spec.wood and abs((made := pawn_layers(spec) * spec.wood.thickness) - spec.pawn_thickness) > 0.01:
        cause = f"pawns are glued from wood of {spec.wood.thickness:g} mm, so they are {made:g} mm thick"
        yield Problem(cause, keys=("pawns.thickness", "wood.thickness"), severity="note")


def _own_table(spec: Masters) -> Iterator[Problem]:
    if spec.own_table and spec.wood:
        cause = "own_table says that you have a table already, and wood asks for one to build"
        yield Problem(cause, "remove one of them", ("own_table", "wood"))
    if spec.pawns.sides == 1 and spec.pawns.pairs:
        yield Problem("pawns of one colour have no pairs", "remove pawns.pairs", ("pawns.pairs", "pawns.sides"))
    for key, is_set in (("pawns.sides", spec.pawns.sides == 1), ("pegs.colours", spec.pegs.colours)):
        if is_set and not spec.own_table:
            cause = f"{key} describes a table that you have, and xlgen makes its own pieces in one way only"
            yield Problem(cause, f"add `own_table: yes`, or remove {key}", (key,))


def _colours(spec: Masters) -> Iterator[Problem]:
    if len(spec.colours) < 2:
        yield Problem("a code needs two colours to choose from, and there is only one", "add a colour", ("colours",))
    for index, (name, symbol) in enumerate(zip(spec.names, spec.symbols, strict=True)):
        keys = (f"colours.{index}", "colours")
        if name in spec.names[:index]:
            yield Problem(f"the colour {name} is there twice", "remove one, or name another", keys)
        elif symbol in spec.symbols[:index]:
            other = spec.names[spec.symbols.index(symbol)]
            yield Problem(f"{other} and {name} both have the symbol {symbol}", "give each its own", keys)


def _pairs(spec: Masters) -> Iterator[Problem]:
    for index, pair in enumerate(spec.pairs):
        keys = (f"pawns.pairs.{index}", "colours")
        for name in dict.fromkeys(pair):
            if name not in spec.names:
                message = f"pawns.pairs names {name[:30]}, which is not in colours"
                yield Problem(message, suggest(name, spec.names), keys)
        if pair[0] == pair[1]:
            yield Problem(f"a pawn has a different colour on each side, not {pair[0][:30]} twice", "change one", keys)


def _code(spec: Masters) -> Iterator[Problem]:
    length = spec.code.length
    colours = len(set(spec.names))
    if colours < length and not spec.code.repeats:
        message = f"a code of {length} pawns with no colour twice needs {length} colours, and there are {colours}"
        keys = ("colours", "code.length", "code.repeats")
        yield Problem(message, "add colours, lower code.length or set code.repeats to true", keys)
    if spec.code.repeats and not spec.guess.repeats and length > 1:
        message = "the code may repeat a colour and a guess may not, so such a code can never be cracked"
        advice = "set guess.repeats to true or code.repeats to false"
        yield Problem(message, advice, ("guess.repeats", "code.repeats"))
    codes = spec.code.possibilities(colours)
    if codes > MOST_CODES:
        message = f"{length} pawns from {colours} colours make {codes:,} codes, above the limit of {MOST_CODES:,}"
        yield Problem(message, "lower code.length or use fewer colours", ("code.length", "colours", "code.repeats"))


def too_few_pawns(spec: Masters, *, pairs_too: bool = True) -> Iterator[Problem]:
    """Check that there are pawns for all rows and, with `pairs_too`, for the colours of any one guess."""
    length = spec.code.length
    count = spec.pawns.count
    needed = length * (spec.rows + 1)
    if count < needed and not spec.own_table:  # there, players take pawns back as often as it takes
        message = f"the code and {spec.rows} rows need {length} + {spec.rows} × {length} = {needed} pawns"
        keys = ("pawns.count", "rows", "code.length")
        yield Problem(f"{message}, and there are {count}", "raise pawns.count or lower rows", keys)
    if pairs_too and (short := shortage(spec)):
        cause = (
            f"the pawns cannot lay every row: {' or '.join(spec.names[colour] for colour in short.colours)} is on "
            f"{counted(short.pawns, 'pawn')}, the code can hide {short.hidden} of them, and a guess can need "
            f"{short.needed}"
        )
        remedy = "raise pawns.count or change pawns.pairs" if spec.pairs else "raise pawns.count"
        yield Problem(cause, remedy, ("pawns.pairs", "pawns.count", "colours", "code.length"))


def too_few_pegs(spec: Masters) -> Iterator[Problem]:
    length = spec.code.length
    keys = ("pegs.count", "rows", "code.length")
    if spec.own_table and spec.pegs.count < 2 * length:
        cause = f"one answer can take {length} pegs of either colour, and there are {spec.pegs.count} in all"
        yield Problem(cause, f"raise pegs.count to {2 * length}", keys)
    elif not spec.own_table and spec.pegs.count < length * spec.rows:
        cause = f"{spec.rows} rows need {spec.rows} × {length} = {length * spec.rows} pegs"
        yield Problem(f"{cause}, and there are {spec.pegs.count}", "raise pegs.count or lower rows", keys)


def _ink_totals(spec: Masters, profile: Profile, ink_limit: float) -> Iterator[Problem]:
    for index, colour in enumerate(spec.colours):
        total = sum(colour.ink(profile))
        if total > ink_limit:
            message = f"{colour.key} takes {total:g}% of ink, and the shop allows {ink_limit:g}%"
            key = "hex" if colour.hex else "cmyk"
            advice = "lighten its hex, or give its cmyk" if colour.hex else "lower its cmyk"
            yield Problem(message, advice, (f"colours.{index}.{key}", "print.shop"))


def _labels(spec: Masters, text: Texts) -> Iterator[Problem]:
    """Check that every colour has a name of its own in this language."""
    first_called: dict[str, str] = {}
    for index, colour in enumerate(spec.colours):
        if colour.label and not colour.label.keys() & {"", text.language}:
            message = f"the colour {colour.key} has no label in the language {text.language}, so its first is printed"
            yield Problem(message, "add one", (f"colours.{index}.label", "languages"), severity="warning")
        try:
            name = colour_name(spec, text, index).casefold()
        except Refusal as refusal:
            yield from refusal.problems
            continue
        first = first_called.setdefault(name, colour.key)
        if first != colour.key:
            message = f"{first} and {colour.key} are both called {name} in the language {text.language}"
            yield Problem(message, "give each a label of its own", (f"colours.{index}", "colours"))


def _vision(spec: Masters, profile: Profile) -> Iterator[Problem]:
    lab = profile.lab(spec.inks(profile))
    confused: dict[tuple[int, int], list[str]] = {}
    looks = {"normal": lab} | {vision: seen_with(vision, lab) for vision in VISIONS}
    for vision, seen in looks.items():
        for distance, one, other in close_pairs(seen, APART):
            if distance < APART:
                confused.setdefault((one, other), []).append(f"{distance:.1f} dE2000 apart under {vision} vision")
    same = {(one, other) for distance, one, other in close_pairs(lab, SAME) if distance < SAME}
    for (one, other), findings in confused.items():
        keys = (f"colours.{other}", "colours", "print.profile")
        if (one, other) in same:
            yield Problem(f"{spec.names[one]} and {spec.names[other]} print as the same colour", "change one", keys)
            continue
        message = f"{spec.names[one]} and {spec.names[other]} are only {', '.join(findings)}, where {APART:g} is needed"
        advice = "change one, or let colour-blind players go by the symbols"
        yield Problem(message, advice, keys, severity="warning")
