"""The Masters rule sheet: all that play needs on the front, and a longer example and the packing list on the back."""

import math
from collections import Counter

from xlgen.draw.piece import Medium
from xlgen.draw.shapes import BLACK, PT, Block, Group, Shape, beside, in_rows, rows_of, stack
from xlgen.draw.sheet import STEP_INDENT, Column, Section
from xlgen.draw.theme import GAP
from xlgen.draw.typesetter import CENTRE
from xlgen.games.masters.artwork.diagram import diagram, set_picture
from xlgen.games.masters.artwork.discs import pawn, pawn_face, peg_sign
from xlgen.games.masters.artwork.example import long_example, short_example
from xlgen.games.masters.artwork.hood import folded_hood, printed_hood
from xlgen.games.masters.layout import lay_out
from xlgen.games.masters.pawns import pawn_set
from xlgen.games.masters.rules import MARKS
from xlgen.games.masters.spec import Masters
from xlgen.games.masters.words import PEG, colour_name, rule_sections
from xlgen.games.resources import Resources
from xlgen.games.rulebook import Rule
from xlgen.games.sheets import with_checkbox
from xlgen.text import Texts

_PEG_RADIUS = 1.9
_PAWN_RADIUS = 4.0
_HOOD_WIDTH = 36.0
_SET_WIDTH = 90.0  # of the picture in the packing list
_NARROWEST_NAME = 13.5  # the room for a colour's name in the legend
_LEAST_COLUMNS = 5  # so that a few pictures are not spread over the whole width
_MANY_PAIRS = 21  # a packing list with more pairs of colours gets smaller pictures


def front_sections(spec: Masters, resources: Resources, text: Texts, column: Column) -> list[Section]:
    """Return the rules, with the picture of the table beside the set-up and an example beside the steps."""
    sections = []
    for key, heading, rules in rule_sections(spec, text):
        blocks = _rules(spec, resources, rules, column)
        sections.append(Section(heading, blocks))
        if key == "common-setup":
            blocks.append(_colour_legend(spec, resources, text, column.width))
            sections.append(Section("", [diagram(spec, resources, text, column)]))
        elif key == "common-round":
            sections.append(Section(text("common-example"), [short_example(spec, resources, text, column.width)]))
    return sections


def back_sections(spec: Masters, resources: Resources, text: Texts, medium: Medium, column: Column) -> list[Section]:
    return [
        Section(text("common-example"), [long_example(spec, resources, text, column)]),
        Section(text("common-contents"), _packing_list(spec, resources, text, column)),
    ]


def _rules(spec: Masters, resources: Resources, rules: list[Rule], column: Column) -> list[Block]:
    """Typeset one section. What follows a numbered step belongs to it, and is indented like it."""
    blocks: list[Block] = []
    indented = column.narrowed(STEP_INDENT)
    for key, words, number in rules:
        if number:
            blocks += column.steps([words], [number])
        elif rules[0].number:
            mark = key.removeprefix(PEG)
            detail = peg_rule(spec, resources, mark, words, indented) if mark in MARKS else indented.text(words)
            blocks[-1] = stack([blocks[-1], beside((STEP_INDENT, detail))], 0.6 * GAP)
        else:
            blocks.append(column.text(words))
    return blocks


def peg_rule(spec: Masters, resources: Resources, mark: str, words: str, column: Column) -> Block:
    middle = 0.48 * column.body.size * PT
    picture = peg_sign(spec, resources, mark, _PEG_RADIUS, middle, _PEG_RADIUS, BLACK)
    indent = 2 * _PEG_RADIUS + GAP
    return beside((0, Block(picture, 0)), (indent, column.narrowed(indent).text(words)))


def _packing_list(spec: Masters, resources: Resources, text: Texts, column: Column) -> list[Block]:
    theme = column.theme
    indented = column.narrowed(STEP_INDENT)
    keys = ("masters-contents-table", "masters-contents-pegs", "masters-contents-pawns")
    middle = 0.48 * column.body.size * PT
    table, pegs, pawns = (with_checkbox(theme, indented.text(text(key)), middle=middle) for key in keys)
    if spec.own_table:  # the spec does not know which colours share a pawn there, which leaves room for a picture
        return [table, beside((STEP_INDENT, set_picture(spec, resources, _SET_WIDTH))), pegs, pawns]
    details = [indented.text(text("masters-contents-pairs")), *_pairs(spec, resources, indented.width)]
    entries = [table, pegs, pawns, *(beside((STEP_INDENT, block)) for block in details)]
    if not spec.wood:
        entries.insert(
            1, beside((STEP_INDENT, folded_hood(printed_hood(spec, lay_out(spec)), theme, width=_HOOD_WIDTH)))
        )
    return entries


def _colour_legend(spec: Masters, resources: Resources, text: Texts, width: float) -> Block:
    """Draw a pawn of each colour above the colour's name."""
    theme = resources.theme
    count = len(spec.colours)
    across = math.ceil(count / math.ceil(count / (width // _NARROWEST_NAME)))
    pitch = width / max(across, _LEAST_COLUMNS)
    entries = []
    for colour in range(count):
        picture = pawn(spec, resources, colour, pitch / 2, _PAWN_RADIUS, _PAWN_RADIUS)
        name = theme.type.fitted(colour_name(spec, text, colour), pitch, 9, theme.small.inked(BLACK), CENTRE)
        entries.append(stack([Block((picture,), 2 * _PAWN_RADIUS), name], GAP / 2))
    return in_rows(entries, across=across, pitch=pitch, gap=GAP)


def _pairs(spec: Masters, resources: Resources, width: float) -> list[Block]:
    """Draw the two sides of each kind of pawn, and how many of that kind there are."""
    theme = resources.theme
    counts = Counter(pawn_set(spec))
    radius = 5.5 if len(counts) <= _MANY_PAIRS else 2.1
    count_left = 4.5 * radius
    most_across = int(width // (count_left + theme.type.width(f"× {max(counts.values())}", theme.label) + radius))
    entries = []
    for pair, count in counts.items():
        shapes: list[Shape] = [theme.type.line(f"× {count}", count_left, radius, theme.label)]
        for side, (up, down) in enumerate((pair, pair[::-1])):
            picture = pawn(spec, resources, up, radius, radius, radius)
            if not spec.wood:
                face = pawn_face(spec, resources, up, down, size=2 * radius, safe=0)
                picture = Group((picture._replace(shapes=picture.shapes[:1]), *face.shapes))
            shapes.append(Group((picture,), 2.1 * side * radius))
        entries.append(Block(tuple(shapes), 2 * radius))
    across = math.ceil(len(entries) / math.ceil(len(entries) / most_across))  # so that the lines are evenly filled
    return rows_of(entries, across=across, pitch=width / max(across, _LEAST_COLUMNS))
