"""The Shades rule sheet: all that play needs on the front, and the example and the contents on the back."""

from xlgen.draw.flow import LEAST_POINTS
from xlgen.draw.shapes import Block, Shape, rule
from xlgen.draw.sheet import Column, Section
from xlgen.games.shades.artwork import icons
from xlgen.games.shades.artwork.example import example
from xlgen.games.shades.artwork.packing import packing_list
from xlgen.games.shades.artwork.pictures import circle_picture, ink_key, number_picture, picture_grid, showy
from xlgen.games.shades.artwork.samples import samples
from xlgen.games.shades.artwork.story import find_story
from xlgen.games.shades.deck import Design
from xlgen.games.shades.spec import Shades
from xlgen.games.shades.words import SIDES, STEPS, RuleTable, ink_name, rule_sections, rule_table
from xlgen.text import Texts

_CARD = 27.0  # its width in the picture of both sides
_TURN = 9.0  # the room for the arrow between them
_LEADER = 5.0  # and for the line to an ink's name


def front_sections(design: Design, text: Texts, column: Column) -> list[Section]:
    sections = []
    for heading, keys in rule_sections(design.spec):
        blocks = [_rule(design.spec, key, text, column) for key in keys]
        if SIDES in keys:
            blocks.append(_sides_and_inks(design, text, column))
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


def _sides_and_inks(design: Design, text: Texts, column: Column) -> Block:
    """Both sides of a card, with each ink's name beside its line; or only the names, where room is short."""
    theme = column.theme
    spec = design.spec
    names = {ink: ink_name(text, ink) for ink in spec.deck.inks}
    left = 2 * _CARD + _TURN + _LEADER
    names_fit = all(left + theme.type.width(name, theme.label) <= column.width for name in names.values())
    if column.body.size <= LEAST_POINTS or not names_fit:
        return ink_key(theme, text, spec.deck.inks, column.width, theme.label)

    mix = showy(samples(design))[2]
    circle = circle_picture(mix, _CARD)
    numbers = number_picture(spec, theme, mix, _CARD)
    shapes: list[Shape] = [circle.at(0.1, 0), numbers.at(_CARD + _TURN, 0)]
    shapes += icons.arrow(_CARD + _TURN / 4, circle.height / 2 - _TURN / 4, _TURN / 2, theme.dark)
    grid = picture_grid(spec, _CARD, numbers.height)
    for ink, name in names.items():
        y = grid.line_of(ink).centre[1]
        shapes += [rule(left - _LEADER + 0.8, y, _LEADER - 2, theme.grey), theme.type.line(name, left, y, theme.label)]
    return Block(tuple(shapes), circle.height)
