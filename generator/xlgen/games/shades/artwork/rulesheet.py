"""The Shades rule sheet: all that play needs on the front, and the example and the contents on the back."""

from xlgen.draw.flow import LEAST_POINTS
from xlgen.draw.shapes import Block
from xlgen.draw.sheet import Column, Section
from xlgen.games.shades.artwork import icons
from xlgen.games.shades.artwork.example import example
from xlgen.games.shades.artwork.samples import samples
from xlgen.games.shades.artwork.packing import packing_list
from xlgen.games.shades.artwork.pictures import circle_picture, ink_key, number_picture, showy
from xlgen.games.shades.artwork.story import find_story
from xlgen.games.shades.deck import Design
from xlgen.games.shades.spec import Shades
from xlgen.games.shades.words import SIDES, STEPS, RuleTable, rule_sections, rule_table
from xlgen.text import Texts

_CARD = 25.0  # its width in the picture of both sides
_TURN = 10.0  # the room for the arrow between them


def front_sections(design: Design, text: Texts, column: Column) -> list[Section]:
    sections = []
    for heading, keys in rule_sections(design.spec):
        blocks = [_rule(design.spec, key, text, column) for key in keys]
        if SIDES in keys:
            if column.body.size > LEAST_POINTS:  # else room is short, and the back shows both sides too
                blocks.append(_both_sides(design, column))
            blocks.append(ink_key(column.theme, text, design.spec.deck.inks, column.width, column.theme.label))
        sections.append(Section(text(heading), blocks))
    return sections


def back_sections(design: Design, rule_cards: int, text: Texts, column: Column) -> list[Section]:
    """`rule_cards` is their number in one box."""
    contents = [column.text(text("shades-contents")), packing_list(design, rule_cards, text, column)]
    return [
        Section(text("common-example"), example(design.spec, find_story(design), text, column)),
        Section(text("common-contents"), contents),
    ]


def table_block(table: RuleTable, text: Texts, column: Column) -> Block:
    upper, lower = table.heads
    return column.table((text(upper), text(lower)), table.columns)


def _rule(spec: Shades, key: str, text: Texts, column: Column) -> Block:
    if table := rule_table(spec, key):
        return table_block(table, text, column)
    if key in STEPS:
        return column.steps([text(key)], [STEPS.index(key) + 1])[0]
    return column.text(text(key))


def _both_sides(design: Design, column: Column) -> Block:
    mix = showy(samples(design))[2]
    circle = circle_picture(mix, _CARD)
    numbers = number_picture(design.spec, column.theme, mix, _CARD)
    turn = icons.arrow(_CARD + _TURN / 4, circle.height / 2 - _TURN / 4, _TURN / 2, column.theme.dark)
    return Block((circle.at(0.1, 0), *turn, numbers.at(_CARD + _TURN, 0)), circle.height + 0.5)
