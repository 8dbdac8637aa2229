"""The Shades score sheet: a column for each player and a row for each round."""

from xlgen.draw.shapes import BLACK, Block, Box, Line, Rect, Shape, rule, stack
from xlgen.draw.sheet import Column
from xlgen.draw.theme import GAP, PEN, STRONG, Theme
from xlgen.draw.typesetter import CENTRE, LEFT
from xlgen.games.shades.artwork.rulesheet import table
from xlgen.games.shades.spec import Shades
from xlgen.games.shades.words import limit_table, needs_limit_table
from xlgen.text import Texts

_SPACE = 4 * GAP
_PLAYOFFS = 3  # tables on a sheet that is only needed for play-offs
_ROW = PEN + 2
_WIDEST_SIDE = 15.0  # the columns for the round's number and its limit
_LEVEL_NAME = 20.0  # in a narrower column, a name has to be written sideways


def score_grid(spec: Shades, theme: Theme, text: Texts, width: float, height: float) -> Block:
    """Draw one long table and the limits if penalties are noted in every round, and else short ones for play-offs."""
    body = theme.body.sized(11)
    advice = theme.type.fitted(text("shades-score-help"), width, 30, body)
    if spec.penalty_cards == "kept":
        grid = _grid(spec, theme, text, width, (height - advice.height) / _PLAYOFFS - _SPACE)
        return stack([advice, *[grid] * _PLAYOFFS], _SPACE)
    column = Column(theme, width, body)
    limits = [column.text(text("shades-limit"))]
    if needs_limit_table(spec, text):
        limits += table(limit_table(spec, text), column)
    foot = stack(limits, GAP)
    grid = _grid(spec, theme, text, width, height - advice.height - foot.height - 2 * _SPACE)
    return stack([advice, grid, foot], _SPACE)


def _grid(spec: Shades, theme: Theme, text: Texts, width: float, height: float) -> Block:
    players = spec.players.max
    side = min(_WIDEST_SIDE, (width - players * PEN) / 2)
    side_columns = {"common-round-number": 0.0}
    if spec.penalty_cards == "noted":  # a play-off has no limit
        side_columns["shades-score-limit"] = width - side
    cell = (width - len(side_columns) * side) / players
    head = 12.0 if cell >= _LEVEL_NAME else 24.0
    rounds = max(1, int((height - head) // _ROW))
    row = (height - head) / rounds

    shapes: list[Shape] = []
    for key, x in side_columns.items():
        caption = theme.small._replace(ink=BLACK, bold=True)
        shapes.append(Rect(Box(x, 0, side, height), theme.pale))
        shapes.append(theme.type.line(text(key), x + side / 2, head - 3, caption, CENTRE, side - 1))
    for player in range(players):
        x = side + player * cell
        shapes.append(Line(((x, 0), (x, height)), theme.rule))
        shapes.append(theme.type.line(text("common-name"), x + 1, 2.6, theme.small, LEFT, cell - 1.2))
    for number in range(1, rounds + 1):
        y = head + number * row
        shapes.append(theme.type.line(str(number), side / 2, y - row / 2, theme.label.inked(theme.dark), CENTRE))
        shapes.append(rule(0, y - 0.1, width, theme.rule))
    shapes += [rule(0, y, width, theme.dark, STRONG) for y in (0, head)]
    return Block(tuple(shapes), height)
