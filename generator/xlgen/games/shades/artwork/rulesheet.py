"""What the Shades rule sheet says, in which order."""

from xlgen.draw.shapes import Block, Shape
from xlgen.draw.sheet import ASIDE, Column, Section
from xlgen.draw.typesetter import LEFT
from xlgen.games.shades.artwork.cards import chip, dealt
from xlgen.games.shades.artwork.example import example, find_story
from xlgen.games.shades.deck import Design
from xlgen.games.shades.rules import INKS
from xlgen.games.shades.spec import Shades
from xlgen.text import Texts


def front_sections(design: Design, text: Texts, column: Column) -> list[Section]:
    on_back = text("common-contents"), text("common-example")
    return [section for section in _sections(design, text, column) if section.heading not in on_back]


def back_sections(design: Design, text: Texts, column: Column) -> list[Section]:
    on_back = text("common-contents"), text("common-example")
    return [section for section in _sections(design, text, column) if section.heading in on_back]


def _sections(design: Design, text: Texts, column: Column) -> list[Section]:
    theme = column.theme
    spec = design.spec

    def say(*keys: str) -> list[Block]:
        return [column.text(text(f"shades-{key}")) for key in keys]

    steps = column.steps([text(f"shades-step-{key}") for key in ("first", "second", "declare", "on")])
    story = find_story(design)
    hand = dealt(sorted(step.card for step in story.steps), 2 if spec.hand <= 6 else 3, ASIDE - 2, theme.rule)
    costs = [(card, spec.hand - card + 1) for card in range(3, spec.hand + 1)]
    cost_table = [column.table((text("shades-miss-on"), text("shades-cost")), costs)] if len(costs) > 1 else []
    return [
        Section(text("common-contents"), [*say("contents"), _inks(text, column)]),
        Section(text("common-setup"), say("setup")),
        Section(text("common-round"), [*say("round"), *steps], hand),
        Section(text("shades-penalties-heading"), [*say("miss"), *cost_table, *say("keeping")]),
        Section(text("common-example"), example(story, text, column)),
        Section(text("shades-after-heading"), [*say("limit"), limit_table(spec, text, column), *say("out")]),
        Section(text("common-end"), say("winner", "all-out", "playoff")),
    ]


def limit_table(spec: Shades, text: Texts, column: Column) -> Block:
    limits = [(count, spec.penalty_limits[count]) for count in reversed(spec.counts)]
    return column.table((text("shades-players-in"), text("shades-allowed")), limits)


def _inks(text: Texts, column: Column) -> Block:
    theme = column.theme
    pitch = column.width / len(INKS)
    shapes: list[Shape] = []
    for ink, name in enumerate(INKS):
        shapes += chip(column.theme, ink, ink * pitch + 3, 3.5, 3)
        shapes.append(theme.type.line(text(f"shades-{name}"), ink * pitch + 8, 3.5, theme.label, LEFT, pitch - 9))
    return Block(tuple(shapes), 6.5)
