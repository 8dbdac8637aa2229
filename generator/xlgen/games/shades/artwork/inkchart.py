"""A chart to study before play: whole mixes in which one ink rises, then each ink alone, then each pair."""

import math
from collections.abc import Sequence
from itertools import combinations

from xlgen.draw.art import Art
from xlgen.draw.piece import Medium
from xlgen.draw.shapes import PAPER, Block, Circle, Shape, beside, rule, stack
from xlgen.draw.sheet import LOW_MASTHEAD, masthead, one_page
from xlgen.draw.style import Style
from xlgen.draw.theme import GAP, MARGIN, Theme
from xlgen.draw.typesetter import CENTRE, LEFT
from xlgen.games.resources import Resources
from xlgen.games.shades.artwork.cards import EDGE, chip
from xlgen.games.shades.artwork.lettering import wrapped
from xlgen.games.shades.artwork.samples import samples, spread
from xlgen.games.shades.deck import Design
from xlgen.games.shades.mixes import Mixes
from xlgen.games.shades.rules import LETTERS, Card
from xlgen.games.sheets import EMBLEM
from xlgen.text import Phrase

_HEADING = 10.0  # its height
_SECTION = 2 * GAP
_SWATCHES = 7  # in a ramp
_TINTS = 13  # of one ink
_PAIR_PITCH = 13.5  # the least
_CHIP = 3.5  # its radius
_RECIPE = Style(8, leading=1.0)
_RISING = Style(9, bold=True, leading=1.0)
_INDENT = 10.0  # for an ink's letter
_CAPTION = 5.0  # under a swatch
_PALE = 14  # a swatch with less ink gets an outline; yellow counts a quarter
_MOST_LANGUAGES = 4


def ink_chart(design: Design, resources: Resources, medium: Medium) -> Art:
    theme = resources.theme
    width, height = (side - 2 * MARGIN for side in medium.sheet)
    kicker = _with_slashes(resources, "shades-ink-chart", most=3)
    band = masthead(theme, width, kicker, resources.title, _emblem(theme, design.spec.deck.inks), height=LOW_MASTHEAD)
    room = height - band.height - 3 * (_SECTION + _HEADING)
    sections = {
        "shades-ink-chart-whole": _whole_mixes(design, theme, width, 0.54 * room),
        "shades-ink-chart-single": _single_inks(design, theme, width, 0.22 * room),
        "shades-ink-chart-mixed": _pairs(design, theme, width, 0.24 * room),
    }
    headed = (stack([_heading(resources, key, width), block], 0) for key, block in sections.items())
    return one_page(medium.sheet, *stack([band, *headed], _SECTION).shapes)


def _heading(resources: Resources, key: str, width: float) -> Block:
    """In as many languages as fit on its line."""
    theme = resources.theme
    style = theme.heading.sized(11)
    for most in range(_MOST_LANGUAGES, 0, -1):
        words = _with_slashes(resources, key, most=most)
        if theme.type.width(words, style.sized(style.least)) <= width:
            break
    return Block((rule(0, 0, width, theme.dark, 0.3), theme.type.line(words, 0, 4.2, style, LEFT, width)), _HEADING)


def _emblem(theme: Theme, inks: Sequence[int]) -> Block:
    radius = 0.23 * EMBLEM
    shapes: list[Shape] = []
    for place, ink in enumerate(inks):
        row, column = divmod(place, 2)
        is_alone = place == len(inks) - 1 and not column
        x = EMBLEM / 2 if is_alone else radius + 0.54 * EMBLEM * column
        y = radius + 0.54 * EMBLEM * row
        shapes += [Circle(x, y, radius, PAPER), *chip(theme, ink, x, y, 0.9 * radius)]
    return Block(tuple(shapes), EMBLEM)


def _whole_mixes(design: Design, theme: Theme, width: float, height: float) -> Block:
    """Like the cards, but none of them."""
    inks = design.spec.deck.inks
    row = height / len(inks)
    ramps = {ink: samples(design).ramp(ink, _SWATCHES) for ink in inks}
    pitch = (width - _INDENT) / max(map(len, ramps.values()))
    recipes = {
        (ink, mix): _recipe(theme, mix, inks, rising=ink, width=pitch - 0.8)
        for ink, ramp in ramps.items()
        for mix in ramp
    }
    caption = max(recipe.height for recipe in recipes.values()) + GAP
    radius = min(row - caption - GAP / 2, pitch - GAP) / 2
    rows = []
    for ink, ramp in ramps.items():
        shapes: list[Shape] = [*chip(theme, ink, _CHIP, radius, _CHIP)]
        for place, mix in enumerate(ramp):
            left = _INDENT + place * pitch
            shapes += [_swatch(mix, left + pitch / 2, radius, radius), recipes[ink, mix].at(left + 0.4, 2 * radius + 1)]
        rows.append(Block(tuple(shapes), row))
    return stack(rows, 0)


def _recipe(theme: Theme, mix: Card, inks: Sequence[int], *, rising: int, width: float) -> Block:
    """The ink that rises, and below it the others."""
    others = " ".join(f"{LETTERS[ink]}{mix[ink]}" for ink in inks if ink != rising)
    lines = (f"{LETTERS[rising]}{mix[rising]}", _RISING), (others, _RECIPE.inked(theme.grey))
    return stack((wrapped(theme, words, width, style, CENTRE) for words, style in lines), 0.3)


def _single_inks(design: Design, theme: Theme, width: float, height: float) -> Block:
    inks = design.spec.deck.inks
    values = spread(Mixes.of(design.spec.deck).values, _TINTS)
    head = 3.0
    row = (height - head) / len(inks)
    pitch = (width - _INDENT) / max(_SWATCHES, len(values))
    xs = [_INDENT + (place + 0.5) * pitch for place in range(len(values))]
    shapes: list[Shape] = [
        theme.type.line(str(value), x, 0, theme.label, CENTRE) for x, value in zip(xs, values, strict=True)
    ]
    for place, ink in enumerate(inks):
        y = head + (place + 0.5) * row
        shapes += chip(theme, ink, _CHIP, y, _CHIP)
        for x, value in zip(xs, values, strict=True):
            if (tint := _tint({ink: value})) not in design.deck:
                shapes.append(_swatch(tint, x, y, min(row, pitch) / 2 - 0.7))
    return Block(tuple(shapes), height)


def _pairs(design: Design, theme: Theme, width: float, height: float) -> Block:
    pairs = list(combinations(design.spec.deck.inks, 2))
    across = 2 if len(pairs) > 3 else 1
    down = math.ceil(len(pairs) / across)
    gutter = 10.0
    ramp_width = (width + gutter) / across - gutter
    ramps = [_pair_ramp(design, theme, pair, ramp_width, height / down) for pair in pairs]
    columns = (stack(ramps[column * down :][:down], 0) for column in range(across))
    return beside(*((column * (ramp_width + gutter), block) for column, block in enumerate(columns)))


def _pair_ramp(design: Design, theme: Theme, pair: tuple[int, int], width: float, height: float) -> Block:
    """From much of one ink to much of the other."""
    left, right = pair
    radius = (height - _CAPTION - 1) / 2
    room = width - 2 * _INDENT + 4
    values = Mixes.of(design.spec.deck).values
    rising = spread(values, int(room // _PAIR_PITCH))
    pitch = room / len(rising)
    shapes = [*chip(theme, left, _CHIP, radius, _CHIP), *chip(theme, right, width - _CHIP, radius, _CHIP)]
    for place, amount in enumerate(rising):
        falling = _nearest_first(values, values[0] + values[-1] - amount)
        tints = (_tint({left: value, right: amount}) for value in falling)
        if tint := next((tint for tint in tints if tint not in design.deck), None):
            x = (width - room) / 2 + (place + 0.5) * pitch
            caption = theme.type.line(f"{tint[left]}/{tint[right]}", x, 2 * radius + 2.2, _RECIPE, CENTRE)
            shapes += [_swatch(tint, x, radius, radius), caption]
    return Block(tuple(shapes), height)


def _nearest_first(values: Sequence[int], wish: int) -> list[int]:
    return sorted(values, key=lambda value: abs(value - wish))


def _tint(amounts: dict[int, int]) -> Card:
    return amounts.get(0, 0), amounts.get(1, 0), amounts.get(2, 0), amounts.get(3, 0)


def _swatch(mix: Card, x: float, y: float, radius: float) -> Circle:
    cyan, magenta, yellow, black = mix
    is_pale = cyan + magenta + yellow / 4 + black < _PALE
    return Circle(x, y, radius, mix, EDGE if is_pale else None)


def _with_slashes(resources: Resources, key: str, *, most: int) -> Phrase:
    """The text in the first languages, on one line."""
    phrases = [text(key) for text in resources.texts.values()][:most]
    return Phrase("  /  ".join(dict.fromkeys(phrases)), phrases[0].blame)
