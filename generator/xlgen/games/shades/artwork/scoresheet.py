"""The Shades score sheet: a column for each player, a line for each round, and at the foot the limits."""

from xlgen.draw.shapes import BLACK, Block, Box, Line, Rect, Shape, beside, rule, stack
from xlgen.draw.sheet import SIDE, Column
from xlgen.draw.theme import GAP, PEN, STRONG, Theme
from xlgen.draw.typesetter import CENTRE, LEFT
from xlgen.games.shades.artwork.lettering import wrapped
from xlgen.games.shades.artwork.rulesheet import table_block
from xlgen.games.shades.spec import Shades
from xlgen.games.shades.words import limits
from xlgen.text import Texts

_SPACE = 2.5 * GAP
_WIDEST_SIDE = 15.0  # the columns of the round and of its limit
_LEVEL_NAME = 20.0  # a narrower column takes a name sideways


def score_grid(spec: Shades, theme: Theme, text: Texts, width: float, height: float) -> Block:
    advice = theme.type.fitted(text("shades-score-help"), width, 30, theme.body)
    heading = wrapped(theme, text("shades-score-limit"), SIDE - 4, theme.heading)
    table = table_block(limits(spec), text, Column(theme, width - SIDE, theme.body))
    foot = beside((0, Block((heading.at(0, GAP),), heading.height + GAP)), (SIDE, table))
    room = height - advice.height - foot.height - 2 * _SPACE
    return stack([advice, _grid(spec.players.max, theme, text, width, room), foot], _SPACE)


def _grid(players: int, theme: Theme, text: Texts, width: float, height: float) -> Block:
    side = min(_WIDEST_SIDE, (width - players * PEN) / 2)
    cell = (width - 2 * side) / players
    head = 13.0 if cell >= _LEVEL_NAME else 28.0
    rounds = int((height - head) // (PEN + 0.5))
    row = (height - head) / rounds
    caption = theme.small._replace(ink=BLACK, bold=True)
    shapes: list[Shape] = [Rect(Box(x, 0, side, height), theme.pale) for x in (0, width - side)]
    for key, x in (("common-round-number", side / 2), ("shades-score-limit", width - side / 2)):
        shapes.append(theme.type.line(text(key), x, head - 3, caption, CENTRE, side - 1))
    for player in range(players + 1):
        x = side + player * cell
        shapes.append(Line(((x, 0), (x, height)), theme.rule))
        if player < players:
            shapes.append(theme.type.line(text("common-name"), x + 1, 2.6, theme.small, LEFT, cell - 1.2))
    for number in range(1, rounds + 1):
        y = head + number * row
        shapes.append(theme.type.line(str(number), side / 2, y - row / 2, theme.label.inked(theme.dark), CENTRE))
        shapes.append(rule(0, y, width, theme.rule))
    shapes += [rule(0, y, width, theme.dark, STRONG) for y in (0, head, height - STRONG / 2)]
    return Block(tuple(shapes), height)
