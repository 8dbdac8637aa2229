"""The Masters score sheet: rounds in pairs, and a grid to note a row before a pawn is taken from it."""

from itertools import pairwise

from xlgen.draw.shapes import BLACK, PAPER, Block, Box, Circle, Line, Rect, Shape, rule, stack
from xlgen.draw.theme import GAP, PEN, STRONG, Theme
from xlgen.draw.typesetter import CENTRE, LEFT
from xlgen.games.interface import Resources
from xlgen.games.masters.artwork.discs import peg
from xlgen.games.masters.artwork.rulesheet import colour_key
from xlgen.games.masters.spec import Masters
from xlgen.text import Texts

_ROW = PEN + 1
_PLAYERS = "AB"


def score_grid(spec: Masters, resources: Resources, text: Texts, width: float, height: float) -> Block:
    theme = resources.theme
    help = theme.type.fitted(text("masters-score-help"), width, 20, theme.body)
    heading = theme.type.fitted(text("masters-notes-heading"), width, 10, theme.heading)
    notes = stack([heading, theme.type.fitted(text("masters-notes-help"), width, 20, theme.body)], GAP)
    key = colour_key(spec, resources, text, width)
    room = height - help.height - notes.height - key.height - 8 * GAP
    pairs = max(2, min(5, int((room - 31 - 6 * _ROW) // (2 * _ROW))))
    scores = _scores(spec, theme, text, width, pairs)
    lower = stack([notes, _notes(spec, theme, text, width, room - scores.height), key], GAP)
    return stack([stack([help, scores], 2 * GAP), lower], 4 * GAP)


def _scores(spec: Masters, theme: Theme, text: Texts, width: float, pairs: int) -> Block:
    xs = [share * width for share in (0, 0.12, 0.28, 0.48, 0.64, 0.84, 1)]
    middles = [(left + right) / 2 for left, right in pairwise(xs)]
    names, top = 12.0, 19.0
    bottom, caption = top + 2 * pairs * _ROW, theme.small._replace(bold=True, ink=BLACK)
    shapes: list[Shape] = []
    for index in range(2 * pairs):
        y, maker = top + index * _ROW, index % 2
        for_maker, for_breaker = 2 + 2 * maker, 4 - 2 * maker  # the first of each one's two columns
        unused = {for_breaker: True, for_breaker + 1: not spec.scoring.wrong_pegs_bonus}
        unused[for_maker + 1] = not spec.scoring.uncracked_bonus
        shapes += [rule(middles[cell] - 1.5, y + _ROW / 2, 3, theme.grey, 0.3) for cell in unused if unused[cell]]
        shapes.append(theme.type.line(str(index + 1), middles[0], y + _ROW / 2, theme.label.inked(theme.dark), CENTRE))
        shapes.append(theme.type.line(_PLAYERS[maker], middles[1], y + _ROW / 2, theme.label, CENTRE))
        shapes.append(rule(0, y, width, *((theme.rule, 0.2) if maker else (theme.dark, 0.3))))
    for column, key in enumerate(
        ["common-round-number", "masters-maker", *["masters-score-rows", "masters-score-bonus"] * 2]
    ):
        shapes.append(
            theme.type.line(text(key), middles[column], top - 3.5, caption, CENTRE, xs[column + 1] - xs[column] - 1)
        )
    shapes += [Line(((x, names), (x, bottom)), theme.rule) for x in xs[1:-1:2]]
    for player, x in zip(_PLAYERS, xs[2::2], strict=False):
        shapes += [Line(((x, 0), (x, bottom + 12)), theme.dark, 0.3), Circle(x + 5.5, 5.5, 3.5, theme.dark)]
        shapes.append(theme.type.line(player, x + 5.5, 5.5, theme.heading.inked(PAPER), CENTRE))
        shapes.append(theme.type.line(text("common-name"), x + 11, 2, theme.small, LEFT, 30))
    shapes.append(rule(xs[2], names, width - xs[2], theme.rule))
    shapes += [rule(0, y, width, theme.dark, STRONG) for y in (top, bottom, bottom + 12)]
    shapes.append(theme.type.line(text("masters-score-total"), 0, bottom + 6, theme.heading, LEFT, xs[2] - 2))
    return Block((Rect(Box(0, top, xs[2], bottom - top), theme.pale), *shapes), bottom + 12)


def _notes(spec: Masters, theme: Theme, text: Texts, width: float, height: float) -> Block:
    """Lines of: the row's number, a ring for each pawn, and the counts of black and blank pegs."""
    length, head = spec.code.length, 6.0
    needed = (length + 3) * _ROW + 3
    across = max(1, int((width + 8) // (needed + 8)))
    cell = min(12, ((width - 8 * (across - 1)) / across - 3) / (length + 3))
    lines, block = int((height - head) // (_ROW + 1)), (length + 3) * cell + 3
    shapes: list[Shape] = []
    for index in range(across):
        left = index * (width - block) / max(1, across - 1)
        boxes = [left, left + block - 2 * cell, left + block - cell]
        shapes.append(theme.type.line(text("masters-notes-row"), left + cell / 2, 2.5, theme.small, CENTRE, cell))
        shapes += [
            peg(theme, mark, x + cell / 2, 2.5, 1.6) for mark, x in zip(("black", "blank"), boxes[1:], strict=True)
        ]
        for line in range(lines):
            y = head + line * (_ROW + 1)
            shapes += [Rect(Box(x + 0.1, y, cell - 0.2, _ROW), None, theme.rule) for x in boxes]
            xs = [left + cell + 1.5 + (place + 0.5) * cell for place in range(length)]
            shapes += [Circle(x, y + _ROW / 2, (_ROW - 0.4) / 2, None, theme.mid) for x in xs]
    return Block(tuple(shapes), head + lines * (_ROW + 1))
