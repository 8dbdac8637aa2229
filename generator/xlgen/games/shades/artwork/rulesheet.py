"""The Shades rule sheet: all that play needs on the front, and a longer example and the packing list on the back."""

import math
from collections.abc import Callable

from xlgen.draw.piece import Medium
from xlgen.draw.shapes import PT, Block, Box, Rect, Shape, beside, in_rows, rows_of, rule, stack
from xlgen.draw.sheet import STEP_INDENT, Column, Section
from xlgen.draw.theme import GAP
from xlgen.draw.typesetter import CENTRE
from xlgen.games.rulebook import RuleSection
from xlgen.games.shades.artwork.cards import CHIP, chip
from xlgen.games.shades.artwork.example import long_example, short_example
from xlgen.games.shades.artwork.lettering import wrapped
from xlgen.games.shades.artwork.story import Story
from xlgen.games.shades.spec import Shades
from xlgen.games.shades.words import LIMITS, PLAYOFF, SIDES, NumberRows, ink_name, limit_table, rule_sections
from xlgen.games.sheets import with_checkbox
from xlgen.model.pieces import BOX, DECK, INK_CHART, RULE_CARDS, RULES, SCORE_SHEET
from xlgen.text import Texts

_NAMES_SHARE = 0.37  # of a table's width, for the names of its rows
_NARROWEST_CELL = 1.5  # in ems
_WIDEST_CELL = 19.0
_TABLE_POINTS = 11.0  # the largest type in a table


def front_sections(spec: Shades, story: Story, text: Texts, column: Column) -> list[Section]:
    """Return the rules, with an example beside the steps."""
    # The table of limits goes last, where two columns put it right below the rule that refers to it.
    ordered = sorted(rule_sections(spec, text), key=lambda section: section.rules[0].key == LIMITS)
    has_playoff = any(section.key == PLAYOFF for section in ordered)
    sections = []
    for section in ordered:
        blocks = _blocks(spec, section, text, column)
        if section.key == "common-end" and has_playoff:
            blocks.append(column.text(text("shades-tie")))
        if section.key != PLAYOFF:
            sections.append(Section(section.heading, blocks))
        if section.key == "common-round":
            sections.append(Section(text("common-example"), [short_example(spec, story, section, text, column)]))
    return sections


def back_sections(
    spec: Shades, story: Story, rule_card_count: Callable[[Medium], int], text: Texts, medium: Medium, column: Column
) -> list[Section]:
    sections = [Section(text("common-example"), [long_example(spec, story, text, column)])]
    for section in rule_sections(spec, text):
        if section.key == PLAYOFF:
            sections.append(Section(section.heading, _blocks(spec, section, text, column)))
    contents = [column.text(text("shades-contents")), *_packing_list(spec, rule_card_count(medium), text, column)]
    return [*sections, Section(text("common-contents"), contents)]


def _blocks(spec: Shades, section: RuleSection, text: Texts, column: Column) -> list[Block]:
    blocks = []
    for key, words, number in section.rules:
        if key == LIMITS:
            blocks += table(limit_table(spec, text), column)
        elif number:
            blocks += column.steps([words], [number])
        else:
            blocks.append(column.text(words))
        if key == SIDES:
            blocks.append(ink_legend(spec, text, column))
    return blocks


def ink_legend(spec: Shades, text: Texts, column: Column) -> Block:
    """Draw each ink's letter and name, on one line if there is room, and otherwise in columns."""
    theme = column.theme
    indent = 2 * CHIP + 1.2
    top = CHIP - 0.45 * column.body.size * PT
    entries = []
    widths = []
    for ink in spec.deck.inks:
        name = wrapped(theme, ink_name(text, ink), column.width - indent, column.body)
        shapes = (*chip(theme, ink, CHIP, CHIP, CHIP), name.at(indent, top))
        entries.append(Block(shapes, max(2 * CHIP, top + name.height)))
        widths.append(indent + theme.type.width(ink_name(text, ink), column.body))
    gap = min(2 * GAP, (column.width - sum(widths)) / (len(widths) - 1))
    if gap >= GAP:
        return beside(*((sum(widths[:place]) + place * gap, entry) for place, entry in enumerate(entries)))
    across = 2 if max(widths) + GAP <= column.width / 2 else 1
    return in_rows(entries, across=across, pitch=column.width / across, gap=GAP / 2)


def table(rows: NumberRows, column: Column) -> list[Block]:
    """Draw a table of two rows. One with too many columns is cut into strips, which each repeat the names."""
    theme = column.theme
    style = column.body._replace(size=min(column.body.size, _TABLE_POINTS), leading=1.05, least=7)
    em = style.size * PT
    names_width = _NAMES_SHARE * column.width
    room = column.width - names_width
    count = len(rows[0][1])
    across = math.ceil(count / math.ceil(count / max(1, room // (_NARROWEST_CELL * em))))
    cell = min(_WIDEST_CELL, room / across)

    def row(name: str, numbers: list[int], *, highlighted: bool) -> Block:
        label = wrapped(theme, name, names_width - em / 2, style)
        height = max(2.2 * em, label.height + 0.7 * em)
        width = names_width + len(numbers) * cell
        shapes: list[Shape] = [Rect(Box(0, 0, width, height), theme.pale)] if highlighted else []
        shapes += [rule(0, 0, width, theme.rule), label.at(0.4 * em, (height - label.height) / 2)]
        for place, number in enumerate(numbers):
            x = names_width + (place + 0.5) * cell
            shapes.append(theme.type.line(str(number), x, height / 2, style._replace(bold=highlighted), CENTRE))
        return Block(tuple(shapes), height)

    strips = []
    for start in range(0, count, across):
        upper, lower = ((name, numbers[start : start + across]) for name, numbers in rows)
        strips.append(stack([row(*upper, highlighted=False), row(*lower, highlighted=True)], 0))
    return strips


def _packing_list(spec: Shades, rule_cards: int, text: Texts, column: Column) -> list[Block]:
    """List the pieces of one set, each with a box to tick and its count."""
    theme = column.theme
    groups = {
        "shades-pack-box": [
            (BOX, "shades-tuck-box", 1),
            (DECK, "shades-cards", spec.deck.cards),
            (RULE_CARDS, "shades-rule-cards", rule_cards),
        ],
        "shades-pack-sheets": [
            (RULES, "shades-rule-sheet", len(spec.languages)),
            (INK_CHART, "shades-ink-chart", 1),
            (SCORE_SHEET, "shades-score-sheet", len(spec.languages)),
        ],
    }
    pitch = column.width / 2
    name_left = theme.type.width("1000", column.body)

    def entry(key: str, count: int) -> Block:
        number = theme.type.paragraph(str(count), pitch, column.body._replace(bold=True))
        name = wrapped(theme, text(key, count=count), pitch - STEP_INDENT - name_left - GAP, column.body)
        return with_checkbox(theme, beside((0, number), (name_left, name)))

    lists = []
    for heading, pieces in groups.items():
        if entries := [entry(key, count) for piece, key, count in pieces if spec.makes(piece)]:
            title = wrapped(theme, text(heading), pitch - GAP, column.body._replace(bold=True, ink=theme.dark))
            lists.append(stack([title, *entries], GAP))
    return rows_of(lists, across=2, pitch=pitch)
