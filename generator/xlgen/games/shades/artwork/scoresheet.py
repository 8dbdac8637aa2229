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
_PLAYOFF_ROUNDS = 5
_ROW = PEN + 2
_WIDEST_SIDE = 15.0  # the columns for the round's number and its limit
_LEVEL_NAME = 20.0  # in a narrower column, a name has to be written sideways


def score_grid(spec: Shades, theme: Theme, text: Texts, width: float, height: float) -> Block:
    """Draw the advice, and below it as many tables as fit. Penalties that are noted in every round get one long one."""
    column = Column(theme, width, theme.body.sized(11))
    advice = text("shades-rounds-score-help" if spec.rounds else "shades-score-help")
    top = theme.type.fitted(advice, width, 30, column.body)
    head = 12.0 if (width - 2 * _WIDEST_SIDE) / spec.players.max >= _LEVEL_NAME else 24.0
    room = height - top.height
    foot = []
    if spec.rounds:
        rows = [*_numbers(spec.rounds), text("shades-rounds-total")]
    elif spec.penalty_cards == "kept":
        rows = [text("shades-score-start"), *_numbers(_PLAYOFF_ROUNDS)]
    else:
        limits = table(limit_table(spec, text), column) if needs_limit_table(spec, text) else []
        foot.append(stack([column.text(text("shades-limit")), *limits], GAP))
        room -= foot[0].height + _SPACE
        rows = _numbers(max(1, int((room - _SPACE - head) // _ROW)))
    tables = max(1, int(room // (_SPACE + head + len(rows) * PEN)))
    grid = _grid(spec, text, column, rows, head=head, height=room / tables - _SPACE)
    return stack([top, *[grid] * tables, *foot], _SPACE)


def _numbers(rounds: int) -> list[str]:
    return [str(number) for number in range(1, rounds + 1)]


def _grid(spec: Shades, text: Texts, column: Column, rows: list[str], *, head: float, height: float) -> Block:
    theme, width, _ = column
    players = spec.players.max
    side = min(_WIDEST_SIDE, (width - players * PEN) / 2)
    side_columns = {"common-round-number": 0.0}
    if spec.penalty_cards == "noted" and not spec.rounds:
        side_columns["shades-score-limit"] = width - side
    cell = (width - len(side_columns) * side) / players
    row = (height - head) / len(rows)

    shapes: list[Shape] = []
    for key, x in side_columns.items():
        caption = theme.small._replace(ink=BLACK, bold=True)
        shapes.append(Rect(Box(x, 0, side, height), theme.pale))
        shapes.append(theme.type.line(text(key), x + side / 2, head - 3, caption, CENTRE, side - 1))
    for player in range(players):
        x = side + player * cell
        shapes.append(Line(((x, 0), (x, height)), theme.rule))
        shapes.append(theme.type.line(text("common-name"), x + 1, 2.6, theme.small, LEFT, cell - 1.2))
    for number, name in enumerate(rows, 1):
        y = head + number * row
        shapes.append(theme.type.line(name, side / 2, y - row / 2, theme.label.inked(theme.dark), CENTRE, side - 1))
        shapes.append(rule(0, y - 0.1, width, theme.rule))
    strong = (0, head, height - row) if spec.rounds else (0, head)
    shapes += [rule(0, y, width, theme.dark, STRONG) for y in strong]
    return Block(tuple(shapes), height)
