"""The contents of one set, pictured and counted, with boxes to tick."""

from collections.abc import Sequence

from xlgen.draw.shapes import PAPER, Block, Box, Circle, Rect, Shape, in_rows, rule, stack
from xlgen.draw.sheet import Column
from xlgen.draw.theme import GAP, Theme
from xlgen.draw.typesetter import LEFT
from xlgen.games.shades.artwork.cards import EDGE, SOLIDS
from xlgen.games.shades.artwork.lettering import wrapped
from xlgen.games.shades.artwork.pictures import TALL, circle_picture, darkening_field, number_picture, showy
from xlgen.games.shades.artwork.samples import samples
from xlgen.games.shades.deck import Design
from xlgen.text import Texts

_ACROSS = 3
_WIDTH = 14.0  # of one thing in a picture
_HEIGHT = TALL * _WIDTH
_BEHIND = 3.0  # how far the second of two things looks out
_BAND = 3.2
_TICK = 4.2


def packing_list(design: Design, rule_cards: int, text: Texts, column: Column) -> Block:
    theme = column.theme
    mixes = showy(samples(design))
    small = _WIDTH - _BEHIND / 2
    deck = _pair(circle_picture(mixes[1], small), number_picture(design.spec, theme, mixes[3], small))
    boxed = [
        (_box(design, theme), 1, "shades-tuck-box"),
        (deck, len(design.deck), "shades-cards"),
        (_pair(_written(theme, small), _written(theme, small)), rule_cards, "shades-rule-cards"),
    ]
    loose = [
        (_written(theme, _WIDTH, columns=2), len(design.spec.languages), "shades-rule-sheet"),
        (_chart(theme, design.spec.deck.inks), 1, "shades-ink-chart"),
        (_ruled(theme), None, "common-score-sheet"),  # they are used up
    ]
    pitch = column.width / _ACROSS
    groups = []
    for heading, things in (("shades-pack-box", boxed), ("shades-pack-sheets", loose)):
        entries = [_entry(theme, picture, count, text(key, count=count or 0), pitch) for picture, count, key in things]
        words = wrapped(theme, text(heading), column.width, theme.label.inked(theme.dark))
        divider = Block((rule(0, 0, column.width, theme.rule),), 0)
        groups.append(stack([divider, words, in_rows(entries, across=_ACROSS, pitch=pitch, gap=0)], 0.7 * GAP))
    return stack(groups, 1.2 * GAP)


def _entry(theme: Theme, picture: Block, count: int | None, name: str, width: float) -> Block:
    left = _WIDTH + _BEHIND + 1.5
    style = theme.body._replace(least=8, leading=1.1)
    label = wrapped(theme, name, width - left - 1, style)
    top = 3.5
    shapes: list[Shape] = [picture.at(0, 0), Rect(Box(left, top, _TICK, _TICK), None, theme.dark, 0.3, radius=0.6)]
    if count is not None:
        shapes.append(theme.type.line(str(count), left + _TICK + 1.8, top + _TICK / 2, theme.heading, LEFT))
    shapes.append(label.at(left, top + _TICK + 2))
    return Block(tuple(shapes), max(_HEIGHT, top + _TICK + 2 + label.height))


def _pair(behind: Block, before: Block) -> Block:
    return Block((behind.at(0, 0), before.at(_BEHIND, _HEIGHT - before.height)), _HEIGHT)


def _sheet(theme: Theme, width: float) -> list[Shape]:
    paper = Rect(Box(0, 0, width, TALL * width), PAPER, EDGE)
    return [paper, Rect(Box(1, 1, width - 2, _BAND - 1), theme.ground)]


def _written(theme: Theme, width: float, *, columns: int = 1) -> Block:
    shapes = _sheet(theme, width)
    length = (width - 1) / columns - 1
    for column in range(columns):
        for line in range(int((TALL * width - _BAND - 1.5) / 1.3)):
            shortened = length * (0.6 if line % 4 == 3 else 1)
            shapes.append(rule(1 + column * (length + 1), _BAND + 1.5 + 1.3 * line, shortened, theme.rule, 0.4))
    return Block(tuple(shapes), TALL * width)


def _ruled(theme: Theme) -> Block:
    shapes = _sheet(theme, _WIDTH)
    cell = (_WIDTH - 2) / 4
    cells = (Box(1 + column * cell, _BAND + 1.2 + 2 * row, cell, 2) for row in range(7) for column in range(4))
    return Block((*shapes, *(Rect(cell, stroke=theme.rule) for cell in cells)), _HEIGHT)


def _chart(theme: Theme, inks: Sequence[int]) -> Block:
    shapes = _sheet(theme, _WIDTH)
    pitch = (_HEIGHT - _BAND - 1.5) / len(inks)
    for row, ink in enumerate(inks):
        for place, strength in enumerate((0.175, 0.375, 0.625, 0.875)):  # no card has half a part
            cyan, magenta, yellow, black = (strength * part for part in SOLIDS[ink])
            y = _BAND + 0.7 + (row + 0.5) * pitch
            shapes.append(Circle(2.4 + 3.07 * place, y, 1.35, (cyan, magenta, yellow, black)))
    return Block(tuple(shapes), _HEIGHT)


def _box(design: Design, theme: Theme) -> Block:
    front = Box(0, 0, _WIDTH, _HEIGHT)
    side = Rect(Box(_WIDTH, 0, _BEHIND - 0.6, _HEIGHT), theme.band, EDGE)
    title = [rule(1.3, y, length, theme.on_ground, 1.1) for y, length in ((15, 9), (17, 6))]
    picture = darkening_field(design, theme, _WIDTH - 2.6, _HEIGHT).at(1.3, 1.3)
    return Block((Rect(front, theme.ground, EDGE), side, *title, picture), _HEIGHT)
