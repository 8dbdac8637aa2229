"""What the Masters rule sheet says, in which order."""

import math

from xlgen.draw import style
from xlgen.draw.shapes import Block, Shape
from xlgen.draw.sheet import Column, Section
from xlgen.draw.type import CENTRE
from xlgen.game import Kit
from xlgen.games.masters.artwork.discs import label, pawn
from xlgen.games.masters.artwork.example import example, peg_key
from xlgen.games.masters.spec import Masters
from xlgen.text import Texts


def rule_sections(spec: Masters, kit: Kit, text: Texts, column: Column) -> list[Section]:
    def say(*keys: str) -> list[Block]:
        return [column.text(text(f"masters-{key}")) for key in keys]

    steps = column.steps([text(f"masters-step-{key}") for key in ("code", "guess", "answer", "order", "on")])
    return [
        Section(text("common-contents"), [*say("contents"), colour_key(spec, kit, text, column.width)]),
        Section(text("common-setup"), say("setup")),
        Section(text("common-round"), [*steps[:3], peg_key(text, column), *steps[3:]]),
        Section(text("common-example"), example(spec, kit, text, column)),
        Section(text("masters-tray-heading"), say("tray", "no-counting")),
        Section(text("masters-scoring-heading"), say("scoring", "uncracked", "swap")),
        Section(text("masters-wrong-heading"), say("wrong")),
        Section(text("common-end"), say("winner")),
    ]


def colour_key(spec: Masters, kit: Kit, text: Texts, width: float) -> Block:
    """Each colour with its symbol and its name."""
    count = len(spec.colours)
    across = math.ceil(count / math.ceil(count / (width // 17)))
    pitch, look = min(24, width / across), style.SMALL.inked(style.BLACK)
    names = [kit.type.fitted(label(spec, text, colour), pitch - 1, 9, look, CENTRE) for colour in range(count)]
    line = 12.5 + max(name.height for name in names)
    shapes: list[Shape] = []
    for colour, name in enumerate(names):
        x, y = colour % across * pitch, colour // across * line
        shapes += [pawn(spec, kit, colour, x + pitch / 2, y + 6, 5), name.at(x + 0.5, y + 12.2)]
    return Block(tuple(shapes), math.ceil(count / across) * line)
