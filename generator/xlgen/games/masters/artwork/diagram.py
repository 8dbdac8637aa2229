"""Pictures the reader's own set in the middle of a round: the printed board, the wooden top, or a plain table.

The board is seen from above, with the codebreaker at the left. Whatever has a height is shifted up and to the right,
so that the hood leans away from the last row, and hides the code as it does from the codebreaker.
"""

import math
from dataclasses import replace
from itertools import product
from random import Random
from typing import NamedTuple

from xlgen.draw.art import Page
from xlgen.draw.shapes import (
    BLACK,
    HAIRLINE,
    PAPER,
    Block,
    Box,
    Circle,
    Group,
    Line,
    Point,
    Rect,
    Shape,
    box_around,
)
from xlgen.draw.sheet import Column
from xlgen.draw.theme import Theme
from xlgen.draw.typesetter import CENTRE, LEFT
from xlgen.games.masters.artwork.board import playing_field
from xlgen.games.masters.artwork.discs import pawn, peg_ink
from xlgen.games.masters.artwork.example import example_round
from xlgen.games.masters.artwork.hood import hood_picture, printed_hood
from xlgen.games.masters.artwork.tones import WOOD_BARE, WOOD_BURNT, WOOD_EDGE, WOODEN, tones
from xlgen.games.masters.layout import lay_out
from xlgen.games.masters.rules import answer
from xlgen.games.masters.spec import Masters
from xlgen.games.masters.tray import TrayFields, times_in
from xlgen.games.masters.wood.plan import plan_wood
from xlgen.games.resources import Resources
from xlgen.text import Texts

_LEAN_RIGHT = 0.3  # how far a point is shifted for each mm of its height
_LEAN_UP = 0.5
_WOODEN_EDGE = 0.16  # the thickness that a wooden table and its discs are drawn with, as a share of `Layout.unit`
_BESIDE = 0.3  # the gap between the table and a tray that stands beside it, in the same unit
_PILED_PEGS = 14

_SCENE_WIDTH = 200.0
_SCENE_MARGIN = 10.0

# The measures of the labelled picture, in mm.
_WIDEST = 87.0
_HIGHEST_BOARD = 38.0
_LABELS = 6.0  # the height of a line of labels, with its pointers
_LABEL_GAP = 2.5
_PLAYER_GAP = 2.5


class _Label(NamedTuple):
    words: str
    spot: Point


class _Picture:
    """The set, scaled to fit a width and a height, with its top left corner at the origin."""

    def __init__(self, spec: Masters, resources: Resources, width: float, height: float) -> None:
        self.spec = spec
        self.resources = resources
        self.layout = layout = lay_out(spec)
        self.colours = WOODEN if spec.is_wooden else tones(spec, resources)
        plan = plan_wood(spec) if spec.wood else None
        self.hood = plan.hood if plan else printed_hood(spec, layout)
        self.board = self.view = layout.used.grown(layout.unit).intersection(layout.box)  # without very wide edges
        self.loose: list[Shape] = []
        if plan:
            shift = 0 if plan.tray.on_table else self.board.bottom + _BESIDE * layout.unit - plan.tray.floor.y
            floor, pawns, pegs = (box.moved(0, shift) for box in (plan.tray.floor, *plan.tray.fields))
            self.loose = [Rect(floor, WOOD_BARE), Rect(pegs, WOOD_EDGE)]
            self.view = box_around([*self.board.corners, *floor.corners])
            fields = TrayFields(pawns, pegs if layout.has_pegs_in_tray else layout.tray_fields.pegs)
            self.layout = replace(layout, tray_fields=fields)
        overhang = self.hood.box.x, self.hood.box.y - _LEAN_RIGHT * self.hood.height
        self.view = box_around([*self.view.corners, overhang])
        self.scale = min(width / self.view.height, height / self.view.width)
        self.box = Box(0, 0, self.scale * self.view.height, self.scale * self.view.width)
        self.relief = _WOODEN_EDGE * layout.unit if spec.is_wooden else 0

    def at(self, x: float, y: float, height: float = 0) -> Point:
        """Return where a point of the layout, at a height above the board, is in the picture."""
        across = self.view.bottom - y + _LEAN_RIGHT * height
        return self.scale * across, self.scale * (x - self.view.x - _LEAN_UP * height)

    def shapes(self, *markings: Shape) -> tuple[Shape, ...]:
        theme = self.resources.theme
        outline = WOOD_EDGE if self.spec.is_wooden else theme.rule  # a brand's ground may be white
        edge = Rect(self.board.moved(2 * _LEAN_UP * self.relief, _LEAN_RIGHT * self.relief), outline)
        top = Rect(self.board, self.colours.ground, outline, HAIRLINE / self.scale)
        flat = (edge, top, *self.loose, *playing_field(self.layout, self.hood, self.colours), *markings)
        hood = hood_picture(self.hood, self.at, theme, is_wooden=self.spec.is_wooden)
        return Group(flat, *self.at(0, 0), 90, self.scale), *self._round(), *self._tray(), *hood

    def _round(self) -> list[Shape]:
        played = example_round(self.spec)
        shapes: list[Shape] = []
        for guess, lane in zip(played.guesses[:-1], self.layout.lanes, strict=False):
            for mark, hole in zip(answer(played.code, guess), lane.holes, strict=True):
                if mark != "none":
                    shapes.append(self._peg(mark, hole.x, hole.y))
            for colour, place in zip(guess, lane.places, strict=True):
                shapes += self._pawn(colour, place.x, place.y)
        return shapes

    def _tray(self) -> list[Shape]:
        """Draw the pawns and the pegs as they lie in the tray, unsorted."""
        chance = Random(2)
        unit = self.layout.unit
        pawns, pegs = self.layout.tray_fields
        shapes: list[Shape] = []
        for index, (x, y) in enumerate(_scattered(pawns, unit, chance)):
            shapes += self._pawn(index % len(self.spec.colours), x, y)
        for index, (x, y) in enumerate(_scattered(pegs, 3 * self.layout.holes[0].radius, chance)[:_PILED_PEGS]):
            shapes.append(self._peg("black" if index % 2 else "blank", x, y))
        return shapes

    def _pawn(self, colour: int, x: float, y: float) -> list[Shape]:
        radius = 0.48 * self.scale * self.layout.unit
        top = pawn(self.spec, self.resources, colour, *self.at(x, y, self.relief), radius)
        return [Circle(*self.at(x, y), radius, WOOD_BURNT), top] if self.relief else [top]

    def _peg(self, mark: str, x: float, y: float) -> Shape:
        rim = WOOD_BURNT if self.spec.is_wooden else None
        return Circle(*self.at(x, y), self.scale * self.layout.holes[0].radius, peg_ink(self.spec, mark), rim)


def set_picture(spec: Masters, resources: Resources, width: float, *markings: Shape) -> Block:
    """Draw the set without labels. `markings` lie on the board, in the layout's positions."""
    picture = _Picture(spec, resources, width, height=math.inf)
    return Block(picture.shapes(*markings), picture.box.height)


def scene(spec: Masters, resources: Resources) -> Page:
    """Draw the set on a page of its own, for index.html."""
    picture = set_picture(spec, resources, _SCENE_WIDTH)
    page = Box(0, 0, _SCENE_WIDTH + 2 * _SCENE_MARGIN, picture.height + 2 * _SCENE_MARGIN)
    return Page(*page.size, (Rect(page, resources.theme.pale), picture.at(_SCENE_MARGIN, _SCENE_MARGIN)))


def diagram(spec: Masters, resources: Resources, text: Texts, column: Column) -> Block:
    """Draw the set with the names of its parts and of the players. It shrinks with the type of a full rule sheet."""
    theme = resources.theme
    width = min(column.width, _WIDEST)
    highest = _HIGHEST_BOARD * min(1, column.body.size / 11) ** 2
    style = theme.label.sized(9).inked(theme.dark)
    length = highest + _LABELS
    breaker, maker = (
        theme.type.fitted(text(f"masters-{role}"), length, 12, style, CENTRE) for role in ("breaker", "maker")
    )
    player = max(breaker.height, maker.height) + _PLAYER_GAP
    picture = _Picture(spec, resources, width - 2 * player, highest)
    room = Box(0, _LABELS, width, max(picture.box.height, 0.75 * highest))
    x, y = room.centre
    board = picture.box.moved(x - picture.box.width / 2, y - picture.box.height / 2)

    def label(key: str, x: float, y: float, height: float = 0) -> _Label:
        across, down = picture.at(x, y, height)
        return _Label(text(key), (board.x + across, board.y + down))

    layout = picture.layout
    hood = picture.hood
    pawns, pegs = layout.tray_fields
    first_row = layout.lanes[0]
    above = [
        label("masters-label-tray", pawns.x, pawns.centre[1]),
        label("masters-label-row", first_row.mat.x, first_row.mat.centre[1]),
        label("masters-label-hood", hood.box.x + layout.unit, hood.box.centre[1], (hood.height + hood.front) / 2),
    ]
    below = [
        label("masters-word-pegs", pegs.right, pegs.centre[1]),
        label("masters-label-answer", first_row.plate.right, first_row.plate.centre[1]),
    ]
    below.sort(key=lambda label: label.spot)
    shapes = (
        Group(picture.shapes(), board.x, board.y),
        Group(breaker.shapes, board.x - player, y + length / 2, turn=-90),
        Group(maker.shapes, board.right + player, y - length / 2, turn=90),
        *_pointers(theme, above, width, y=2, foot=4),
        *_pointers(theme, below, width, y=room.bottom + 4, foot=room.bottom + 2.2),
    )
    return Block(shapes, room.bottom + _LABELS)


def _scattered(field: Box, size: float, chance: Random) -> list[Point]:
    """Return a point in each cell of a grid over the field, in a mixed order, for discs of that size."""
    columns, rows = (max(1, times_in(side, size)) for side in field.size)
    cell = Box(0, 0, field.width / columns, field.height / rows)
    points = []
    for column, row in product(range(columns), range(rows)):
        x = field.x + (column + 0.5) * cell.width + (chance.random() - 0.5) * (cell.width - size)
        y = field.y + (row + 0.5) * cell.height + (chance.random() - 0.5) * (cell.height - size)
        points.append((x, y))
    return sorted(points, key=lambda _: chance.random())


def _pointers(theme: Theme, labels: list[_Label], width: float, *, y: float, foot: float) -> list[Shape]:
    """Set a line of labels, each as near to its spot as the others allow, with pointers from the height `foot`."""
    style = theme.small.inked(BLACK)
    widths = [theme.type.width(label.words, style) for label in labels]
    squeeze = min(1, (width - _LABEL_GAP * (len(labels) - 1)) / max(sum(widths), 1e-6))
    widths = [squeeze * one for one in widths]
    lefts = _spread([label.spot[0] - one / 2 for label, one in zip(labels, widths, strict=True)], widths, width)
    shapes: list[Shape] = []
    for label, left, room in zip(labels, lefts, widths, strict=True):
        start = min(max(label.spot[0], left + 1), left + room - 1), foot
        shapes.append(theme.type.line(label.words, left, y, style, LEFT, room))
        shapes.append(Line((start, label.spot), PAPER, 3 * HAIRLINE))
        shapes.append(Line((start, label.spot), BLACK))
        shapes.append(Circle(*label.spot, 0.5, BLACK, PAPER))
    return shapes


def _spread(wishes: list[float], widths: list[float], room: float) -> list[float]:
    """Return left edges that do not overlap: push each to the right of the last, and then back inside the room."""
    lefts = []
    free = 0.0
    for wish, width in zip(wishes, widths, strict=True):
        lefts.append(max(wish, free))
        free = lefts[-1] + width + _LABEL_GAP
    for index in reversed(range(len(lefts))):
        lefts[index] = min(lefts[index], room - widths[index])
        room = lefts[index] - _LABEL_GAP
    return lefts
