"""The Shades score sheet: a column for each player, a line for each round, and the table of limits."""

from xlgen.draw.shapes import BLACK, Block, Box, Line, Rect, Shape, rule, stack
from xlgen.draw.sheet import Column
from xlgen.draw.theme import GAP, PEN, STRONG, Theme
from xlgen.draw.typesetter import CENTRE, LEFT
from xlgen.games.shades.artwork.rulesheet import limit_table
from xlgen.games.shades.spec import Shades
from xlgen.text import Texts


def score_grid(spec: Shades, theme: Theme, text: Texts, width: float, height: float) -> Block:
    column = Column(theme, width, theme.body)
    help = theme.type.fitted(text("shades-score-help"), width, 30, theme.body)
    top = stack([help, limit_table(spec, text, column)], GAP)
    return stack([top, _grid(spec.players.max, theme, text, width, height - top.height - 2 * GAP)], 2 * GAP)


def _grid(players: int, theme: Theme, text: Texts, width: float, height: float) -> Block:
    side = min(15, (width - players * PEN) / 2)  # the columns of the round and of its limit
    cell = (width - 2 * side) / players
    names = 13.0 if cell >= 20 else 28.0  # narrow columns take names sideways
    rounds = int((height - names) // (PEN + 0.5))
    row = (height - names) / rounds
    caption = theme.small.inked(BLACK)
    shapes: list[Shape] = [Rect(Box(width - side, 0, side, height), theme.pale)]
    for key, x in (("common-round-number", side / 2), ("shades-score-limit", width - side / 2)):
        shapes.append(theme.type.line(text(key), x, names - 3, caption._replace(bold=True), CENTRE, side - 1))
    for player in range(players + 1):
        x = side + player * cell
        shapes.append(Line(((x, 0), (x, height)), theme.rule))
        if player < players:
            shapes.append(theme.type.line(text("common-name"), x + 1, 2, theme.small, LEFT, cell - 1.2))
    for number in range(1, rounds + 1):
        y = names + number * row
        shapes.append(theme.type.line(str(number), side / 2, y - row / 2, theme.label.inked(theme.dark), CENTRE))
        shapes.append(rule(0, y, width, theme.rule))
    shapes += [rule(0, y, width, theme.dark, STRONG) for y in (names, height - STRONG / 2)]
    return Block(tuple(shapes), height)
