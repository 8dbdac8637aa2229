"""The Masters score sheet: a table for each of two games, with the rounds in pairs."""

from itertools import pairwise
from typing import NamedTuple

from xlgen.draw.shapes import BLACK, PAPER, Block, Box, Circle, Line, Rect, Shape, in_rows, rule, stack
from xlgen.draw.sheet import Column
from xlgen.draw.theme import GAP, PEN, STRONG, Theme
from xlgen.draw.typesetter import CENTRE, LEFT
from xlgen.games.masters.artwork.rulesheet import peg_rule
from xlgen.games.masters.rules import MARKS
from xlgen.games.masters.spec import Masters
from xlgen.games.masters.words import marks_in_use
from xlgen.games.resources import Resources
from xlgen.text import Texts

_PLAYERS = "AB"
_GAMES = 2
_NAMES = 11.0  # the height of the field for a player's name
_HEAD = 17.0  # the height of that field and the captions below it
_LOWEST_ROW = PEN + 0.5
_TOTAL = 11.0  # the height of the last row
_SPACE = 3 * GAP  # above each table
# The edges of the columns as shares of the width, if a player has one column or two.
_EDGES = {1: (0, 0.12, 0.28, 0.64, 1), 2: (0, 0.12, 0.28, 0.48, 0.64, 0.84, 1)}


class _PointsColumn(NamedTuple):
    caption: str
    as_maker: bool  # whether the player can score here in a round as the codemaker
    as_breaker: bool


def score_grid(spec: Masters, resources: Resources, text: Texts, width: float, height: float) -> Block:
    """Draw all of the sheet below its masthead, with the key to the pegs for the codemaker who keeps it."""
    theme = resources.theme
    bonus = spec.scoring.wrong_pegs_bonus if text("masters-wrong") else 0  # the rules may leave that sentence out
    advice = theme.type.fitted(text("masters-score-help", **{"wrong-pegs-bonus": bonus}), width, 20, theme.body)
    column = Column(theme, width / len(MARKS) - GAP, theme.body)
    key = [peg_rule(spec, resources, mark, text(f"masters-key-{mark}"), column) for mark in marks_in_use(spec)]
    head = stack([advice, in_rows(key, across=len(MARKS), pitch=width / len(MARKS), gap=0)], 1.5 * GAP)
    table = _table(spec, theme, text, width, (height - head.height) / _GAMES - _SPACE, wrong_bonus=bonus)
    return stack([head, *[table] * _GAMES], _SPACE)


def _table(spec: Masters, theme: Theme, text: Texts, width: float, height: float, *, wrong_bonus: int) -> Block:
    scoring = spec.scoring
    columns = [_PointsColumn(text("masters-score-rows"), as_maker=True, as_breaker=False)]
    if scoring.uncracked_bonus or wrong_bonus:
        bonus = text("masters-score-bonus")
        columns.append(_PointsColumn(bonus, scoring.uncracked_bonus > 0, wrong_bonus > 0))
    bottom = height - _TOTAL
    rounds = 2 * int((bottom - _HEAD) // (2 * _LOWEST_ROW))
    row = (bottom - _HEAD) / rounds
    xs = [share * width for share in _EDGES[len(columns)]]
    cells = [Box(left, _HEAD, right - left, row) for left, right in pairwise(xs)]

    shapes: list[Shape] = []
    for index in range(rounds):
        shapes += _round(theme, index, columns, [cell.moved(0, index * row) for cell in cells])
    captions = [text("common-round-number"), text("masters-maker"), *[column.caption for column in columns] * 2]
    caption_style = theme.small._replace(bold=True, ink=BLACK)
    for caption, cell in zip(captions, cells, strict=True):
        shapes.append(theme.type.line(caption, cell.centre[0], _HEAD - 3, caption_style, CENTRE, room=cell.width - 1))
    shapes += [Line(((x, _NAMES), (x, bottom)), theme.rule) for x in xs[2:-1]]
    for player, x in zip(_PLAYERS, (xs[2], xs[2 + len(columns)]), strict=True):
        shapes.append(Line(((x, 0), (x, height)), theme.dark, 0.3))
        shapes.append(Circle(x + 5.5, 5, 3.5, theme.dark))
        shapes.append(theme.type.line(player, x + 5.5, 5, theme.heading.inked(PAPER), CENTRE))
        shapes.append(theme.type.line(text("common-name"), x + 11, 2, theme.small, LEFT, room=30))
    shapes.append(rule(xs[2], _NAMES, width - xs[2], theme.rule))
    shapes += [rule(0, y, width, theme.dark, STRONG) for y in (_HEAD, bottom, height - STRONG / 2)]
    total = text("masters-score-total")
    shapes.append(theme.type.line(total, 0, bottom + _TOTAL / 2, theme.heading, LEFT, room=xs[2] - 2))
    return Block(tuple(shapes), height)


def _round(theme: Theme, index: int, columns: list[_PointsColumn], cells: list[Box]) -> list[Shape]:
    """Draw one round's row, and shade the cells that stay empty."""
    maker = index % 2
    number, who, *points = cells
    used = [column.as_maker if player == maker else column.as_breaker for player in (0, 1) for column in columns]
    shapes: list[Shape] = [Rect(cell, theme.wash) for cell, is_used in zip(points, used, strict=True) if not is_used]
    shapes.append(theme.type.line(str(index + 1), *number.centre, theme.label.inked(theme.dark), CENTRE))
    shapes.append(theme.type.line(_PLAYERS[maker], *who.centre, theme.label, CENTRE))
    # A game can end after any pair of rounds, so a darker line divides the pairs.
    return [*shapes, rule(0, number.y, cells[-1].right, theme.rule if maker else theme.dark)]
