"""A chart to study before play: each ink by itself, and each pair of inks mixed."""

from collections.abc import Mapping
from itertools import combinations

from xlgen.draw.art import Art
from xlgen.draw.piece import Medium
from xlgen.draw.shapes import PAPER, Block, Circle, Shape, rule
from xlgen.draw.sheet import masthead, one_page
from xlgen.draw.theme import GAP, MARGIN, Theme
from xlgen.draw.typesetter import CENTRE, LEFT, RIGHT
from xlgen.games.interface import Resources
from xlgen.games.shades.artwork.cards import chip
from xlgen.games.shades.deck import Design
from xlgen.games.sheets import EMBLEM
from xlgen.text import Phrase


def ink_chart(design: Design, resources: Resources, medium: Medium) -> Art:
    theme = resources.theme
    width, height = (side - 2 * MARGIN for side in medium.sheet)
    band = masthead(
        resources.theme, width, _in_each_language(resources, "shades-ink-chart"), resources.title, _emblem(resources)
    )
    single = band.height + 4 * GAP
    mixed = single + 0.35 * height
    shapes: list[Shape] = [band.at(0, 0)]
    for key, y in (("shades-ink-chart-single", single), ("shades-ink-chart-mixed", mixed)):
        heading = theme.type.line(_in_each_language(resources, key), 0, y + 4.5, theme.heading, LEFT, width)
        shapes += [rule(0, y, width, theme.dark, 0.3), heading]
    shapes.append(_ramps(design, resources, width, mixed - single - 16).at(0, single + 11))
    cell = min(width / 3 - 7, (height - mixed - 18) / 2)
    for index, (across, down) in enumerate(combinations(range(4), 2)):
        row, column = divmod(index, 3)
        grid = _mixes(design, resources, across, down, cell)
        shapes.append(grid.at(column * (width - cell) / 2, mixed + 12 + row * (cell + 6)))
    return one_page(medium.sheet, *shapes)


def _emblem(resources: Resources) -> Block:
    """The four inks, because the game's own emblem is made of cards."""
    shapes: list[Shape] = []
    for ink in range(4):
        x, y = (EMBLEM * (0.23 + 0.54 * place) for place in (ink % 2, ink // 2))
        shapes += [Circle(x, y, 0.23 * EMBLEM, PAPER), *chip(resources.theme, ink, x, y, 0.21 * EMBLEM)]
    return Block(tuple(shapes), EMBLEM)


def _ramps(design: Design, resources: Resources, width: float, height: float) -> Block:
    theme = resources.theme
    values, row = _steps(design, 9), (height - 4) / 4
    radius = min(row / 2 - 1, (width - 12) / 18 - 1)
    xs = [12 + radius + index * (width - 12 - 2 * radius) / max(1, len(values) - 1) for index in range(len(values))]
    shapes: list[Shape] = [
        theme.type.line(str(value), x, 1, theme.label, CENTRE) for x, value in zip(xs, values, strict=True)
    ]
    for ink in range(4):
        y = 4 + (ink + 0.5) * row
        shapes += chip(resources.theme, ink, 3.5, y, 3.5)
        shapes += [_swatch(design, theme, {ink: value}, x, y, radius) for x, value in zip(xs, values, strict=True)]
    return Block(tuple(shapes), height)


def _mixes(design: Design, resources: Resources, across: int, down: int, side: float) -> Block:
    theme = resources.theme
    values, edge = _steps(design, 5)[-4:], 12.0
    pitch = (side - edge) / len(values)
    middle = (edge + side) / 2
    shapes = [*chip(resources.theme, across, middle, 2.5, 2.5), *chip(resources.theme, down, 2.5, middle, 2.5)]
    for row, first in enumerate(values):
        centre = edge + (row + 0.5) * pitch
        shapes.append(theme.type.line(str(first), centre, edge - 2.5, theme.body, CENTRE))
        shapes.append(theme.type.line(str(first), edge - 1, centre, theme.body, RIGHT))
        for column, second in enumerate(values):
            x = edge + (column + 0.5) * pitch
            shapes.append(_swatch(design, theme, {down: first, across: second}, x, centre, 0.46 * pitch))
    return Block(tuple(shapes), side)


def _swatch(design: Design, theme: Theme, mix: Mapping[int, int], x: float, y: float, radius: float) -> Circle:
    """A tint; an empty ring where it would be a card of the deck, and a ring round one that is too pale to find."""
    ink = (mix.get(0, 0), mix.get(1, 0), mix.get(2, 0), mix.get(3, 0))
    if ink in design.deck:
        return Circle(x, y, radius / 4, None, theme.rule)
    return Circle(x, y, radius, ink, theme.rule if sum(ink) < 5 else None)


def _steps(design: Design, count: int) -> list[int]:
    low, high = design.spec.deck.values.min, design.spec.deck.values.max
    return sorted({low + round(index * (high - low) / (count - 1)) for index in range(count)})


def _in_each_language(resources: Resources, key: str) -> Phrase:
    phrases = [text(key) for text in resources.texts.values()][:3]
    return Phrase("  /  ".join(dict.fromkeys(phrases)), phrases[0].blame)
