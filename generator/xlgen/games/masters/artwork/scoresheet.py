"""The Masters score sheet: rounds in pairs, and a grid to note a row before a pawn is taken from it."""

from itertools import pairwise
from typing import NamedTuple

from xlgen.draw.shapes import BLACK, PAPER, Block, Box, Circle, Line, Rect, Shape, rule, stack
from xlgen.draw.theme import GAP, PEN, STRONG, Theme
from xlgen.draw.typesetter import CENTRE, LEFT
from xlgen.games.masters.artwork.contents import colour_key
from xlgen.games.masters.spec import Masters
from xlgen.games.resources import Resources
from xlgen.text import Texts

_ROW = PEN + 1
_PLAYERS = "AB"
_FEWEST_PAIRS = 2  # of rounds
_MOST_PAIRS = 5
_NAMES = 12.0  # the height of the field for a player's name
_HEAD = 19.0  # of that and the columns' captions
_TOTAL = 12.0
_NOTES_HEAD = 5.0
_NOTES_GUTTER = 8.0
_LEAST_NOTES = 5 * _ROW
# Of the table's columns, as shares of its width: by the number of columns that a player has.
_EDGES = {1: (0, 0.12, 0.28, 0.64, 1), 2: (0, 0.12, 0.28, 0.48, 0.64, 0.84, 1)}


class _Points(NamedTuple):
    """One of a player's columns."""

    caption: str
    as_maker: bool  # whether it is written in when that player makes the code
    as_breaker: bool


def score_grid(spec: Masters, resources: Resources, text: Texts, width: float, height: float) -> Block:
    """All of the sheet below its masthead."""
    theme = resources.theme
    how = theme.type.fitted(text("masters-score-help"), width, 20, theme.body)
    heading = theme.type.fitted(text("masters-notes-heading"), width, 10, theme.heading)
    about_notes = stack([heading, theme.type.fitted(text("masters-notes-help"), width, 20, theme.body)], GAP)
    key = colour_key(spec, resources, text, width)
    room = height - how.height - about_notes.height - key.height - 8 * GAP
    pairs = int((room - _HEAD - _TOTAL - _LEAST_NOTES) // (2 * _ROW))
    pairs = max(_FEWEST_PAIRS, min(pairs, _MOST_PAIRS))
    scores = _scores(spec, theme, text, width, rounds=2 * pairs)
    lower = stack([about_notes, _notes(spec, theme, text, width, room - scores.height), key], GAP)
    return stack([stack([how, scores], 2 * GAP), lower], 4 * GAP)


def _scores(spec: Masters, theme: Theme, text: Texts, width: float, *, rounds: int) -> Block:
    scoring = spec.scoring
    columns = [_Points(text("masters-score-rows"), as_maker=True, as_breaker=False)]
    if scoring.uncracked_bonus or scoring.wrong_pegs_bonus:
        bonus = text("masters-score-bonus")
        columns.append(_Points(bonus, as_maker=scoring.uncracked_bonus > 0, as_breaker=scoring.wrong_pegs_bonus > 0))
    xs = [share * width for share in _EDGES[len(columns)]]
    bottom = _HEAD + rounds * _ROW
    cells = [Box(left, 0, right - left, _ROW) for left, right in pairwise(xs)]

    shapes: list[Shape] = [Rect(Box(0, _HEAD, xs[2], bottom - _HEAD), theme.pale)]
    for index in range(rounds):
        shapes += _round(theme, index, columns, [cell._replace(y=_HEAD + index * _ROW) for cell in cells])
    captions = [text("common-round-number"), text("masters-maker"), *[column.caption for column in columns] * 2]
    look = theme.small._replace(bold=True, ink=BLACK)
    for caption, cell in zip(captions, cells, strict=True):
        shapes.append(theme.type.line(caption, cell.centre[0], _HEAD - 3.5, look, CENTRE, room=cell.width - 1))
    shapes += [Line(((x, _NAMES), (x, bottom)), theme.rule) for x in xs[1:-1]]
    for player, x in zip(_PLAYERS, (xs[2], xs[2 + len(columns)]), strict=True):
        shapes.append(Line(((x, 0), (x, bottom + _TOTAL)), theme.dark, 0.3))
        shapes.append(Circle(x + 5.5, 5.5, 3.5, theme.dark))
        shapes.append(theme.type.line(player, x + 5.5, 5.5, theme.heading.inked(PAPER), CENTRE))
        shapes.append(theme.type.line(text("common-name"), x + 11, 2, theme.small, LEFT, room=30))
    shapes.append(rule(xs[2], _NAMES, width - xs[2], theme.rule))
    shapes += [rule(0, y, width, theme.dark, STRONG) for y in (_HEAD, bottom, bottom + _TOTAL)]
    total = text("masters-score-total")
    shapes.append(theme.type.line(total, 0, bottom + _TOTAL / 2, theme.heading, LEFT, room=xs[2] - 2))
    return Block(tuple(shapes), bottom + _TOTAL)


def _round(theme: Theme, index: int, columns: list[_Points], cells: list[Box]) -> list[Shape]:
    """One line, with the cells shaded that stay empty."""
    maker = index % 2
    number, who, *points = cells
    used = [column.as_maker if player == maker else column.as_breaker for player in (0, 1) for column in columns]
    shapes: list[Shape] = [Rect(cell, theme.wash) for cell, is_used in zip(points, used, strict=True) if not is_used]
    shapes.append(theme.type.line(str(index + 1), *number.centre, theme.label.inked(theme.dark), CENTRE))
    shapes.append(theme.type.line(_PLAYERS[maker], *who.centre, theme.label, CENTRE))
    above = rule(0, number.y, cells[-1].right, theme.rule)
    if maker == 0:  # a game ends after a pair of rounds
        above = above._replace(stroke=theme.dark, weight=0.3)
    return [*shapes, above]


def _notes(spec: Masters, theme: Theme, text: Texts, width: float, height: float) -> Block:
    """Lines of a box for the row's number and a ring for each pawn, in as many columns as fit."""
    number = 12.0
    pitch = _ROW + 1
    entry = number + 1 + spec.code.length * pitch
    across = max(1, int((width + _NOTES_GUTTER) // (entry + _NOTES_GUTTER)))
    lines = max(1, int((height - _NOTES_HEAD) // pitch))
    caption = text("masters-notes-row")
    shapes: list[Shape] = []
    for index in range(across):
        left = index * (width - entry) / max(1, across - 1)
        shapes.append(theme.type.line(caption, left + number / 2, 2.2, theme.small, CENTRE, room=number))
        xs = [left + number + 1.4 + (place + 0.5) * pitch for place in range(spec.code.length)]
        for line in range(lines):
            y = _NOTES_HEAD + line * pitch
            shapes.append(Rect(Box(left + 0.1, y, number, _ROW), None, theme.rule))
            shapes += [Circle(x, y + _ROW / 2, _ROW / 2 - 0.2, None, theme.mid) for x in xs]
    return Block(tuple(shapes), _NOTES_HEAD + lines * pitch)
