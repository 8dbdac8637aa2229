"""What the Masters rule sheet says, in which order."""

import math

from xlgen.core import Problem, Refusal
from xlgen.draw import style
from xlgen.draw.shapes import Block, Box, Group, Rect, Shape, stack
from xlgen.draw.sheet import ASIDE, Column, Section
from xlgen.draw.type import CENTRE
from xlgen.game import Kit
from xlgen.games.masters.artwork.discs import label, pawn
from xlgen.games.masters.artwork.example import example, peg_key
from xlgen.games.masters.layout import lay_out
from xlgen.games.masters.spec import Masters
from xlgen.text import Phrase, Texts


def rule_sections(spec: Masters, kit: Kit, text: Texts, column: Column) -> list[Section]:
    def say(*keys: str) -> list[Block]:
        return [column.text(text(f"masters-{key}")) for key in keys]

    steps = column.steps([text(f"masters-step-{key}") for key in ("code", "guess", "answer", "order", "on")])
    return [
        Section(
            text("common-contents"),
            [*say("contents-table", "contents-pegs", "contents-pawns"), colour_key(spec, kit, text, column.width)],
        ),
        Section(text("common-setup"), say("setup")),
        Section(text("common-round"), [*steps[:3], peg_key(text, column), *steps[3:]], _table(spec, kit, text)),
        Section(text("common-example"), example(spec, kit, text, column)),
        Section(text("masters-tray-heading"), say("tray")),
        Section(text("masters-scoring-heading"), say("scoring", "uncracked", "swap")),
        Section(text("masters-wrong-heading"), say("wrong")),
        Section(text("common-end"), say("winner")),
    ]


def _table(spec: Masters, kit: Kit, text: Texts) -> Block:
    """The table from above, with each player at their end."""
    layout = lay_out(spec)
    shapes: list[Shape] = [Rect(Box(0, 0, layout.width, layout.height), style.NIGHT), Rect(layout.tray, style.SLATE)]
    shapes += [Rect(layout.compartment, style.SUN), *(place._replace(fill=style.NIGHT) for place in layout.code)]
    for lane in layout.lanes:
        shapes += [
            Rect(lane.box, style.DUSK),
            *(place._replace(fill=style.PAPER) for place in lane.places),
            Rect(lane.plate, style.SKY),
        ]
    scale = min(ASIDE / layout.width, 60 / layout.height)
    picture = Block((Group(tuple(shapes), (ASIDE - scale * layout.width) / 2, scale=scale),), scale * layout.height)
    look = style.LABEL.inked(style.NIGHT)
    maker, breaker = (
        kit.type.fitted(text(f"masters-{role}"), ASIDE, 12, look, CENTRE) for role in ("maker", "breaker")
    )
    return stack([maker, picture, breaker], 1.5)


def _distinct_labels(spec: Masters, text: Texts) -> list[Phrase]:
    labels = [label(spec, text, colour) for colour in range(len(spec.colours))]
    plain = [name.casefold() for name in labels]
    for index, name in enumerate(plain):
        if (first := plain.index(name)) < index:
            message = (
                f"{spec.names[first]} and {spec.names[index]} are both called {name} in the language {text.language}"
            )
            raise Refusal(Problem(f"{message}; give each a label of its own", (f"colours.{index}", "colours")))
    return labels


def colour_key(spec: Masters, kit: Kit, text: Texts, width: float) -> Block:
    """Each colour with its symbol and its name."""
    count = len(spec.colours)
    across = math.ceil(count / math.ceil(count / (width // 17)))
    pitch, look = min(31, width / across), style.SMALL.inked(style.BLACK)
    names = [kit.type.fitted(name, pitch - 1, 9, look, CENTRE) for name in _distinct_labels(spec, text)]
    line = 12.5 + max(name.height for name in names)
    shapes: list[Shape] = []
    for colour, name in enumerate(names):
        x, y = colour % across * pitch, colour // across * line
        shapes += [pawn(spec, kit, colour, x + pitch / 2, y + 6, 5), name.at(x + 0.5, y + 12.2)]
    return Block(tuple(shapes), math.ceil(count / across) * line)
