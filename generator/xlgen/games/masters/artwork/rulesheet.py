"""What the Masters rule sheet says, in which order."""

import math

from xlgen.draw.shapes import BLACK, PAPER, Block, Box, Group, Rect, Shape, stack
from xlgen.draw.sheet import ASIDE, Column, Section
from xlgen.draw.typesetter import CENTRE
from xlgen.games.interface import Resources
from xlgen.games.masters.artwork.discs import label, pawn
from xlgen.games.masters.artwork.example import example, peg_key
from xlgen.games.masters.layout import lay_out
from xlgen.games.masters.spec import Masters
from xlgen.model.problems import Problem, Refusal
from xlgen.text import Phrase, Texts


def front_sections(spec: Masters, resources: Resources, text: Texts, column: Column) -> list[Section]:
    on_back = text("common-contents"), text("common-example")
    return [section for section in _sections(spec, resources, text, column) if section.heading not in on_back]


def back_sections(spec: Masters, resources: Resources, text: Texts, column: Column) -> list[Section]:
    on_back = text("common-contents"), text("common-example")
    return [section for section in _sections(spec, resources, text, column) if section.heading in on_back]


def _sections(spec: Masters, resources: Resources, text: Texts, column: Column) -> list[Section]:
    def say(*keys: str) -> list[Block]:
        return [column.text(text(f"masters-{key}")) for key in keys]

    steps = column.steps([text(f"masters-step-{key}") for key in ("code", "guess", "answer", "order", "on")])
    return [
        Section(
            text("common-contents"),
            [
                *say("contents-table", "contents-pegs", "contents-pawns"),
                colour_key(spec, resources, text, column.width),
            ],
        ),
        Section(text("common-setup"), say("setup")),
        Section(text("common-round"), [*steps[:3], peg_key(text, column), *steps[3:]], _table(spec, resources, text)),
        Section(text("common-example"), example(spec, resources, text, column._replace(width=max(column.width, 142)))),
        Section(text("masters-tray-heading"), say("tray")),
        Section(text("masters-scoring-heading"), say("scoring", "uncracked", "swap")),
        Section(text("masters-wrong-heading"), say("wrong")),
        Section(text("common-end"), say("winner")),
    ]


def _table(spec: Masters, resources: Resources, text: Texts) -> Block:
    """The table from above, with each player at their end."""
    theme = resources.theme
    layout = lay_out(spec)
    shapes: list[Shape] = [Rect(Box(0, 0, layout.width, layout.height), theme.dark), Rect(layout.tray, theme.mid)]
    shapes += [Rect(layout.compartment, theme.accent), *(place._replace(fill=theme.dark) for place in layout.code)]
    for lane in layout.lanes:
        shapes += [
            Rect(lane.box, theme.band),
            *(place._replace(fill=PAPER) for place in lane.places),
            Rect(lane.plate, theme.soft),
        ]
    scale = min(ASIDE / layout.width, 60 / layout.height)
    picture = Block((Group(tuple(shapes), (ASIDE - scale * layout.width) / 2, scale=scale),), scale * layout.height)
    look = theme.label.inked(theme.dark)
    maker, breaker = (
        theme.type.fitted(text(f"masters-{role}"), ASIDE, 12, look, CENTRE) for role in ("maker", "breaker")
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


def colour_key(spec: Masters, resources: Resources, text: Texts, width: float) -> Block:
    """Each colour with its symbol and its name."""
    theme = resources.theme
    count = len(spec.colours)
    across = math.ceil(count / math.ceil(count / (width // 17)))
    pitch, look = min(31, width / across), theme.small.inked(BLACK)
    names = [theme.type.fitted(name, pitch - 1, 9, look, CENTRE) for name in _distinct_labels(spec, text)]
    line = 12.5 + max(name.height for name in names)
    shapes: list[Shape] = []
    for colour, name in enumerate(names):
        x, y = colour % across * pitch, colour // across * line
        shapes += [pawn(spec, resources, colour, x + pitch / 2, y + 6, 5), name.at(x + 0.5, y + 12.2)]
    return Block(tuple(shapes), math.ceil(count / across) * line)
