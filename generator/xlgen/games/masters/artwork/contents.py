"""The contents, pictured and counted, to tick off when packing."""

import math
from collections import Counter

from xlgen.draw.shapes import BLACK, PAPER, Block, Box, Circle, Group, Line, Rect, Shape, rows_of, rule, stack
from xlgen.draw.sheet import Column
from xlgen.draw.theme import GAP, Theme
from xlgen.draw.typesetter import CENTRE, LEFT
from xlgen.games.masters.artwork.board import playing_field
from xlgen.games.masters.artwork.discs import pawn, peg
from xlgen.games.masters.artwork.tones import tones
from xlgen.games.masters.layout import lay_out
from xlgen.games.masters.pawns import Pawn, pawn_set
from xlgen.games.masters.spec import Masters
from xlgen.games.masters.words import colour_name
from xlgen.games.resources import Resources
from xlgen.text import Texts

_TICK = 3.6  # the side of a box to tick
_INDENT = 6.0  # of what follows it
_PICTURE = 13.0  # the height of the board's
_TEXT_LEFT = 69.0
_LEAST_NAME = 17.0  # the width of a colour in the key
_WIDEST_NAME = 31.0
_MANY_PAIRS = 30  # more get smaller pictures


def contents(spec: Masters, resources: Resources, text: Texts, column: Column) -> list[Block]:
    words = column.narrowed(_TEXT_LEFT)

    def entry(picture: Block, key: str) -> Block:
        caption = words.text(text(key))
        height = max(picture.height, caption.height)
        shapes = picture.at(0, (height - picture.height) / 2), caption.at(_TEXT_LEFT, (height - caption.height) / 2)
        return Block(shapes, height)

    divider = Block((rule(0, 0, column.width, column.theme.rule),), 0)
    first_line, *other_lines = _pairs(spec, resources, column.width)
    return [
        entry(_large_parts(spec, resources), "masters-contents-table"),
        divider,
        entry(_pegs(spec, column.theme), "masters-contents-pegs"),
        divider,
        stack([column.text(text("masters-contents-pawns")), colour_key(spec, resources, text, column.width)], GAP),
        stack([column.text(text("masters-contents-pairs")), first_line], 1.4 * GAP),
        *other_lines,
    ]


def colour_key(spec: Masters, resources: Resources, text: Texts, width: float) -> Block:
    """Each colour with its symbol and its name."""
    theme = resources.theme
    count = len(spec.colours)
    lines = math.ceil(count / (width // _LEAST_NAME))
    across = math.ceil(count / lines)
    pitch = min(_WIDEST_NAME, width / across)
    look = theme.small.inked(BLACK)
    names = [theme.type.fitted(colour_name(spec, text, colour), pitch - 1, 9, look, CENTRE) for colour in range(count)]
    line_height = 12.5 + max(name.height for name in names)
    shapes: list[Shape] = []
    for colour, name in enumerate(names):
        x = colour % across * pitch
        y = colour // across * line_height
        shapes += [pawn(spec, resources, colour, x + pitch / 2, y + 6, radius=5), name.at(x + 0.5, y + 12.2)]
    return Block(tuple(shapes), math.ceil(count / across) * line_height)


def _tick(theme: Theme, x: float, middle: float) -> Rect:
    return Rect(Box(x + 0.15, middle - _TICK / 2, _TICK, _TICK), None, theme.grey, 0.3)


def _large_parts(spec: Masters, resources: Resources) -> Block:
    """The board, the screen and a score sheet, each after a box to tick."""
    pictures = _board(spec, resources), _screen(spec, resources.theme), _score_sheet(resources.theme)
    shapes: list[Shape] = []
    x = 0.0
    for (picture, size), most_width in zip(pictures, (21, 17, 7), strict=True):
        scale = min(most_width / size.width, _PICTURE / size.height)
        shapes.append(_tick(resources.theme, x, _PICTURE / 2))
        shapes.append(Group(picture, x + _INDENT - 1, (_PICTURE - scale * size.height) / 2, scale=scale))
        x += _INDENT + most_width + 1.5
    return Block(tuple(shapes), _PICTURE)


def _board(spec: Masters, resources: Resources) -> tuple[tuple[Shape, ...], Box]:
    layout = lay_out(spec)
    colours = tones(spec, resources)
    ground = Rect(layout.box, colours.ground, resources.theme.rule, layout.height / 80)
    lying = Group((ground, *playing_field(spec, resources, layout, colours)), layout.height, turn=90)
    return (lying,), Box(0, 0, layout.height, layout.width)


def _screen(spec: Masters, theme: Theme) -> tuple[tuple[Shape, ...], Box]:
    """Standing, from the front and above: the insides of its wings, and its front with the band."""
    front = Box(0, 4, 17, 8)
    wings = (
        Line(((x, front.y), (x + inward, 0), (x + inward, front.y)), theme.grey, fill=theme.soft)
        for x, inward in ((0, 2.5), (front.right, -2.5))
    )
    band = front._replace(y=front.bottom - 3.4, height=3.4)
    pitch = min(3.2, 15 / spec.code.length)
    left = band.centre[0] - pitch * (spec.code.length - 1) / 2
    dots = (
        Circle(left + place * pitch, band.centre[1], 0.36 * pitch, theme.on_accent) for place in range(spec.code.length)
    )
    title = rule(4.5, front.y + 2.3, 8, theme.on_ground, 1)
    shapes: list[Shape] = [*wings, Rect(front, theme.ground), Rect(band, theme.accent), *dots, title]
    return (*shapes, Rect(front, stroke=theme.grey)), Box(0, 0, front.right, front.bottom)


def _score_sheet(theme: Theme) -> tuple[tuple[Shape, ...], Box]:
    size = Box(0, 0, 7, 10)
    lines = (rule(1, y, 5, theme.mid) for y in (4, 5.5, 7, 8.5))
    return (Rect(size, PAPER, theme.grey), Rect(Box(1, 1, 5, 1.6), theme.ground), *lines), size


def _pegs(spec: Masters, theme: Theme) -> Block:
    radius = 3.0
    left = _INDENT + radius
    shapes = (
        _tick(theme, 0, radius),
        peg(theme, "black", left, radius, radius),
        peg(theme, "blank", left + 2.15 * radius, radius, radius),
        theme.type.line(f"× {spec.pegs.count}", left + 3.7 * radius, radius, theme.label, LEFT),
    )
    return Block(shapes, 2 * radius)


def _pairs(spec: Masters, resources: Resources, width: float) -> list[Block]:
    """Lines of: a box to tick, the two sides of a pawn, and how many there are."""
    theme = resources.theme
    counts = Counter(pawn_set(spec))
    radius = 4.2 if len(counts) <= _MANY_PAIRS else 2.1
    space = radius / 2
    left = _TICK + space
    number_left = left + 4.15 * radius + space / 2
    least = number_left + theme.type.width(f"× {max(counts.values())}", theme.label) + 1.5 * space
    across = int(width // least)

    def cell(pair: Pawn, count: int) -> Block:
        shapes: list[Shape] = [_tick(theme, 0, radius)]
        for side, colour in enumerate(pair):
            shapes.append(pawn(spec, resources, colour, left + (1 + 2.15 * side) * radius, radius, radius))
        shapes.append(theme.type.line(f"× {count}", number_left, radius, theme.label, LEFT))
        return Block(tuple(shapes), 2 * radius)

    cells = [cell(pair, count) for pair, count in counts.items()]
    return rows_of(cells, across=across, pitch=width / across)
