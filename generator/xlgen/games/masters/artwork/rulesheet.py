"""The Masters rule sheet: all that play needs on the front, and a longer example and the packing list on the back."""

import math
from collections import Counter

from xlgen.draw.piece import Medium
from xlgen.draw.shapes import BLACK, PT, Block, Shape, beside, in_rows, rows_of, stack
from xlgen.draw.sheet import STEP_INDENT, Column, Section
from xlgen.draw.theme import GAP
from xlgen.draw.typesetter import CENTRE
from xlgen.games.masters.artwork.diagram import diagram, set_picture
from xlgen.games.masters.artwork.discs import pawn, peg_sign
from xlgen.games.masters.artwork.example import long_example, short_example
from xlgen.games.masters.pawns import pawn_set
from xlgen.games.masters.spec import Masters
from xlgen.games.masters.words import PEG, STEPS, colour_name, rule_sections
from xlgen.games.resources import Resources
from xlgen.games.sheets import with_checkbox
from xlgen.text import Texts

_PEG_RADIUS = 1.9
_PAWN_RADIUS = 5.0
_SET_WIDTH = 90.0  # of the picture in the packing list
_NARROWEST_NAME = 17.0  # the room for a colour's name in the legend
_LEAST_COLUMNS = 5  # so that a few pictures are not spread over the whole width
_MANY_PAIRS = 30  # a packing list with more pairs of colours gets smaller pictures


def front_sections(spec: Masters, resources: Resources, text: Texts, column: Column) -> list[Section]:
    """Return the rules, with the picture of the table beside the set-up and an example beside the steps."""
    setup, steps, *others = (
        Section(text(heading), _rules(keys, text, column)) for heading, keys in rule_sections(spec)
    )
    table = Section("", [diagram(spec, resources, text, column.width)])
    example = Section(text("common-example"), [short_example(spec, resources, text, column.width)])
    return [setup, table, steps, example, *others]


def back_sections(spec: Masters, resources: Resources, text: Texts, medium: Medium, column: Column) -> list[Section]:
    return [
        Section(text("common-example"), [long_example(spec, resources, text, column)]),
        Section(text("common-contents"), _packing_list(spec, resources, text, column)),
    ]


def _rules(keys: tuple[str, ...], text: Texts, column: Column) -> list[Block]:
    """Typeset one section. What follows a numbered step belongs to it, and is indented like it."""
    blocks: list[Block] = []
    indented = column.narrowed(STEP_INDENT)
    for key in keys:
        if key in STEPS:
            blocks += column.steps([text(key)], [STEPS.index(key) + 1])
        elif keys[0] in STEPS:
            detail = _peg_rule(key, text, indented) if key.startswith(PEG) else indented.text(text(key))
            blocks[-1] = stack([blocks[-1], beside((STEP_INDENT, detail))], 0.8 * GAP)
        else:
            blocks.append(column.text(text(key)))
    return blocks


def _peg_rule(key: str, text: Texts, column: Column) -> Block:
    middle = 0.48 * column.body.size * PT
    picture = peg_sign(column.theme, key.removeprefix(PEG), _PEG_RADIUS, middle, _PEG_RADIUS, BLACK)
    indent = 2 * _PEG_RADIUS + GAP
    return beside((0, Block(picture, 0)), (indent, column.narrowed(indent).text(text(key))))


def _packing_list(spec: Masters, resources: Resources, text: Texts, column: Column) -> list[Block]:
    indented = column.narrowed(STEP_INDENT)
    keys = ("masters-contents-table", "masters-contents-pegs", "masters-contents-pawns")
    middle = 0.48 * column.body.size * PT
    entries = [with_checkbox(column.theme, indented.text(text(key)), middle=middle) for key in keys]
    details = [_colour_legend(spec, resources, text, indented.width)]
    if spec.own_table:  # the spec does not know which colours share a pawn there, which leaves room for a picture
        entries.insert(1, beside((STEP_INDENT, set_picture(spec, resources, _SET_WIDTH))))
    else:
        details += [indented.text(text("masters-contents-pairs")), *_pairs(spec, resources, indented.width)]
    return [*entries, *(beside((STEP_INDENT, block)) for block in details)]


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
    radius = 4.0 if len(counts) <= _MANY_PAIRS else 2.1
    count_left = 4.5 * radius
    most_across = int(width // (count_left + theme.type.width(f"× {max(counts.values())}", theme.label) + radius))
    entries = []
    for pair, count in counts.items():
        shapes: list[Shape] = [theme.type.line(f"× {count}", count_left, radius, theme.label)]
        for side, colour in enumerate(pair):
            shapes.append(pawn(spec, resources, colour, (1 + 2.1 * side) * radius, radius, radius))
        entries.append(Block(tuple(shapes), 2 * radius))
    across = math.ceil(len(entries) / math.ceil(len(entries) / most_across))  # so that the lines are evenly filled
    return rows_of(entries, across=across, pitch=width / max(across, _LEAST_COLUMNS))
