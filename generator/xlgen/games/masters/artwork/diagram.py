"""The table from above, set up and labelled, for the rule sheet."""

from typing import NamedTuple

from xlgen.draw.shapes import BLACK, HAIRLINE, PAPER, Block, Box, Circle, Group, Line, Point, Rect, Shape
from xlgen.draw.theme import Theme
from xlgen.draw.typesetter import CENTRE, LEFT
from xlgen.games.masters.artwork.board import playing_field, screen_foot
from xlgen.games.masters.artwork.discs import pawn
from xlgen.games.masters.artwork.tones import tones
from xlgen.games.masters.layout import Layout, lay_out
from xlgen.games.masters.sight import breaker_line, printed_screen
from xlgen.games.masters.spec import Masters
from xlgen.games.resources import Resources
from xlgen.text import Texts

_WIDEST = 87.0
_HIGHEST = 38.0  # of the board
_LOWEST = 34.0  # of the picture, which the players' names run along
_PLAYER_GAP = 1.5
_LABELS = 6.0  # the height of a line of labels, with its pointers
_LABEL_GAP = 2.5
_LEAST_MARKED = 2.6  # the diameter of a place that holds a question mark


class _Label(NamedTuple):
    words: str
    spot: Point  # in the layout


def diagram(spec: Masters, resources: Resources, text: Texts, width: float) -> Block:
    """The codebreaker is at the left, and the codemaker at the right."""
    theme = resources.theme
    layout = lay_out(spec)
    width = min(width, _WIDEST)
    look = theme.label.sized(9).inked(theme.dark)
    length = _HIGHEST + _LABELS
    breaker = theme.type.fitted(text("masters-breaker"), length, 12, look, CENTRE)
    maker = theme.type.fitted(text("masters-maker"), length, 12, look, CENTRE)
    player = max(breaker.height, maker.height) + _PLAYER_GAP
    view = _view(layout)
    scale = min((width - 2 * player) / view.height, _HIGHEST / view.width)
    room = Box(0, _LABELS, width, max(_LOWEST, scale * view.width))
    x, y = room.centre
    across = scale * view.height
    down = scale * view.width
    board = Box(x - across / 2, y - down / 2, across, down)
    origin_x = board.right + scale * view.y
    origin_y = board.y - scale * view.x
    shapes: list[Shape] = [
        Group(_set_up(spec, resources, layout, view), origin_x, origin_y, turn=90, scale=scale),
        Rect(board, stroke=theme.rule),  # a brand's ground may be white
        Group(breaker.shapes, board.x - player, y + length / 2, turn=-90),
        Group(maker.shapes, board.right + player, y - length / 2, turn=90),
    ]

    def on_page(label: _Label) -> _Label:
        x, y = label.spot
        return label._replace(spot=(origin_x - scale * y, origin_y + scale * x))

    if scale * layout.unit >= _LEAST_MARKED:
        mark = theme.label.sized(theme.label.least).inked(theme.accent)
        spots = (on_page(_Label("?", (place.x, place.y))) for place in layout.code)
        shapes += [theme.type.line(words, *spot, mark, CENTRE) for words, spot in spots]
    above, below = _labels(spec, layout, text)
    shapes += _pointers(theme, list(map(on_page, above)), width, y=2, foot=4)
    shapes += _pointers(theme, list(map(on_page, below)), width, y=room.bottom + 4, foot=room.bottom + 2.2)
    return Block(tuple(shapes), room.bottom + _LABELS)


def _view(layout: Layout) -> Box:
    """The board, less what is empty of very wide edges."""
    left = min(layout.lanes[0].box.x, layout.tray.x)
    top = layout.compartment.y
    used = Box(left, top, layout.width - 2 * left, layout.tray.bottom - top)
    return used.grown(layout.unit).meet(layout.box)


def _set_up(spec: Masters, resources: Resources, layout: Layout, view: Box) -> tuple[Shape, ...]:
    colours = tones(spec, resources)
    stacks = layout.stacks[:-1]
    return (
        Rect(view, colours.ground),
        *playing_field(spec, resources, layout, colours),
        *(pawn(spec, resources, colour, one.x, one.y, one.radius) for colour, one in enumerate(stacks)),
        screen_foot(spec, layout, colours.figure, 0.16 * layout.unit),
    )


def _labels(spec: Masters, layout: Layout, text: Texts) -> tuple[list[_Label], list[_Label]]:
    """Those above the picture and those below it, from left to right."""
    screen = printed_screen(layout, spec.pawn_thickness).box
    first_row = layout.lanes[0]
    above = [
        _Label(text("masters-label-tray"), (layout.tray.x, layout.tray.centre[1])),
        _Label(text("masters-label-row"), (first_row.numbers[0], first_row.box.centre[1])),
    ]
    if (line := breaker_line(layout)) is not None:
        above.append(_Label(text("masters-label-line"), (first_row.box.x, line)))
    above.append(_Label(text("masters-word-screen"), (screen.x, screen.centre[1])))
    below = []
    if layout.peg_field:
        spare = layout.stacks[-1]
        below.append(_Label(text("masters-word-pegs"), (layout.peg_field.right, layout.peg_field.centre[1])))
        below.append(_Label(text("masters-label-spare"), (spare.x + spare.radius / 2, spare.y)))
    plate = layout.lanes[len(layout.lanes) // 2].plate
    below.append(_Label(text("masters-label-answer"), (plate.right, plate.centre[1])))
    below.append(_Label(text("masters-label-code"), (layout.code[-1].box.right, layout.code[-1].y)))
    return above, below


def _pointers(theme: Theme, labels: list[_Label], width: float, *, y: float, foot: float) -> list[Shape]:
    """A line of labels, each as near to its spot as the others allow, with a pointer from the height `foot`."""
    look = theme.small.inked(BLACK)
    widths = [theme.type.width(label.words, look) for label in labels]
    squeeze = min(1, (width - _LABEL_GAP * (len(labels) - 1)) / max(sum(widths), 1e-6))
    widths = [squeeze * one for one in widths]
    lefts = _spread([label.spot[0] - one / 2 for label, one in zip(labels, widths, strict=True)], widths, width)
    shapes: list[Shape] = []
    for label, left, room in zip(labels, lefts, widths, strict=True):
        start = min(max(label.spot[0], left + 1), left + room - 1), foot
        shapes.append(theme.type.line(label.words, left, y, look, LEFT, room))
        shapes.append(Line((start, label.spot), PAPER, 3 * HAIRLINE))
        shapes.append(Line((start, label.spot), BLACK))
        shapes.append(Circle(*label.spot, 0.5, BLACK, PAPER))
    return shapes


def _spread(wishes: list[float], widths: list[float], room: float) -> list[float]:
    """Left edges that do not overlap: push each to the right of the last, then back inside the room."""
    lefts = []
    free = 0.0
    for wish, width in zip(wishes, widths, strict=True):
        lefts.append(max(wish, free))
        free = lefts[-1] + width + _LABEL_GAP
    for index in reversed(range(len(lefts))):
        lefts[index] = min(lefts[index], room - widths[index])
        room = lefts[index] - _LABEL_GAP
    return lefts
