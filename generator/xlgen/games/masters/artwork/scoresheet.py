"""The Masters score sheet: rounds in pairs, and a grid to note a row before a pawn is taken from it."""

from itertools import pairwise

from xlgen.draw import style
from xlgen.draw.shapes import Block, Box, Circle, Line, Rect, Shape, rule, stack
from xlgen.draw.style import GAP, PEN, STRONG
from xlgen.draw.type import CENTRE, LEFT, Type
from xlgen.game import Kit
from xlgen.games.masters.artwork.discs import peg
from xlgen.games.masters.artwork.rulesheet import colour_key
from xlgen.games.masters.spec import Masters
from xlgen.text import Texts

_ROW = PEN + 1
_PLAYERS = "AB"


def score_grid(spec: Masters, kit: Kit, text: Texts, width: float, height: float) -> Block:
    type = kit.type
    help = type.fitted(text("masters-score-help"), width, 20, style.BODY)
    heading = type.fitted(text("masters-notes-heading"), width, 10, style.HEADING)
    notes = stack([heading, type.fitted(text("masters-notes-help"), width, 20, style.BODY)], GAP)
    key = colour_key(spec, kit, text, width)
    room = height - help.height - notes.height - key.height - 8 * GAP
    pairs = max(2, min(5, int((room - 31 - 6 * _ROW) // (2 * _ROW))))
    scores = _scores(spec, type, text, width, pairs)
    lower = stack([notes, _notes(spec, type, text, width, room - scores.height), key], GAP)
    return stack([stack([help, scores], 2 * GAP), lower], 4 * GAP)


def _scores(spec: Masters, type: Type, text: Texts, width: float, pairs: int) -> Block:
    xs = [share * width for share in (0, 0.12, 0.28, 0.48, 0.64, 0.84, 1)]
    middles = [(left + right) / 2 for left, right in pairwise(xs)]
    names, top = 12.0, 19.0
    bottom, caption = top + 2 * pairs * _ROW, style.SMALL._replace(bold=True, ink=style.BLACK)
    shapes: list[Shape] = []
    for index in range(2 * pairs):
        y, maker = top + index * _ROW, index % 2
        for_maker, for_breaker = 2 + 2 * maker, 4 - 2 * maker  # the first of each one's two columns
        unused = {for_breaker: True, for_breaker + 1: not spec.scoring.wrong_pegs_bonus}
        unused[for_maker + 1] = not spec.scoring.uncracked_bonus
        shapes += [rule(middles[cell] - 1.5, y + _ROW / 2, 3, style.GREY, 0.3) for cell in unused if unused[cell]]
        shapes.append(type.line(str(index + 1), middles[0], y + _ROW / 2, style.LABEL.inked(style.NIGHT), CENTRE))
        shapes.append(type.line(_PLAYERS[maker], middles[1], y + _ROW / 2, style.LABEL, CENTRE))
        shapes.append(rule(0, y, width, *((style.RULE, 0.2) if maker else (style.NIGHT, 0.3))))
    for column, key in enumerate(
        ["common-round-number", "masters-maker", *["masters-score-rows", "masters-score-bonus"] * 2]
    ):
        shapes.append(
            type.line(text(key), middles[column], top - 3.5, caption, CENTRE, xs[column + 1] - xs[column] - 1)
        )
    shapes += [Line(((x, names), (x, bottom)), style.RULE) for x in xs[1:-1:2]]
    for player, x in zip(_PLAYERS, xs[2::2], strict=False):
        shapes += [Line(((x, 0), (x, bottom + 12)), style.NIGHT, 0.3), Circle(x + 5.5, 5.5, 3.5, style.NIGHT)]
        shapes.append(type.line(player, x + 5.5, 5.5, style.HEADING.inked(style.PAPER), CENTRE))
        shapes.append(type.line(text("common-name"), x + 11, 2, style.SMALL, LEFT, 30))
    shapes.append(rule(xs[2], names, width - xs[2], style.RULE))
    shapes += [rule(0, y, width, style.NIGHT, STRONG) for y in (top, bottom, bottom + 12)]
    shapes.append(type.line(text("masters-score-total"), 0, bottom + 6, style.HEADING, LEFT, xs[2] - 2))
    return Block((Rect(Box(0, top, xs[2], bottom - top), style.MIST), *shapes), bottom + 12)


def _notes(spec: Masters, type: Type, text: Texts, width: float, height: float) -> Block:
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
        shapes.append(type.line(text("masters-notes-row"), left + cell / 2, 2.5, style.SMALL, CENTRE, cell))
        shapes += [peg(mark, x + cell / 2, 2.5, 1.6) for mark, x in zip(("black", "blank"), boxes[1:], strict=True)]
        for line in range(lines):
            y = head + line * (_ROW + 1)
            shapes += [Rect(Box(x + 0.1, y, cell - 0.2, _ROW), None, style.RULE) for x in boxes]
            xs = [left + cell + 1.5 + (place + 0.5) * cell for place in range(length)]
            shapes += [Circle(x, y + _ROW / 2, (_ROW - 0.4) / 2, None, style.SLATE) for x in xs]
    return Block(tuple(shapes), head + lines * (_ROW + 1))
