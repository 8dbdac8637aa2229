"""The example on the rule sheet: a short round with this spec's pawns, as the rules engine answers it."""

import math
from functools import lru_cache
from random import Random

from xlgen.draw.shapes import Block, Box, Group, Rect, Shape, beside, rule, stack
from xlgen.draw.sheet import Column, badge
from xlgen.draw.theme import GAP, Theme
from xlgen.games.interface import Resources
from xlgen.games.masters.artwork.discs import label, pawn, peg
from xlgen.games.masters.rules import Round, Row, marks, reply
from xlgen.games.masters.spec import Masters
from xlgen.text import Phrase, Texts

MARKS = ("black", "blank", "none")
_PEG = 4.6  # from peg to peg


def example_round(spec: Masters) -> Round:
    """A guess that shows every kind of answer, one with a repeated colour if that is allowed, and the code."""
    code, guesses = _story(*spec.shape)
    round = Round(spec, code)
    for row in [*guesses, code][-spec.rows :]:
        round.guess(row)
    return round


@lru_cache
def _story(length: int, colours: int, code_repeats: bool, guess_repeats: bool) -> tuple[Row, tuple[Row, ...]]:
    chance = Random(0)

    def any_row(repeats: bool) -> Row:
        pool = list(range(colours))
        picks = (int(chance.random() * len(pool)) for _ in range(length))
        return tuple(pool[pick] if repeats else pool.pop(pick) for pick in picks)

    code = max((any_row(code_repeats) for _ in range(20)), key=lambda row: len(set(row)) == length - 1)
    rows = [row for row in (any_row(guess_repeats) for _ in range(150)) if row != code]
    first = max(rows, key=lambda row: (len(set(row)), len(set(marks(code, row))), -sum(reply(code, row))))
    second = max(
        rows,
        key=lambda row: (row != first, len(surplus(code, row)) == 1, len(set(marks(code, row))), sum(reply(code, row))),
    )
    return code, tuple(dict.fromkeys([first, second]))


def surplus(code: Row, guess: Row) -> list[int]:
    """The colours of the code that the guess has too often."""
    return [colour for colour in dict.fromkeys(guess) if 0 < code.count(colour) < guess.count(colour)]


def example(spec: Masters, resources: Resources, text: Texts, column: Column) -> list[Block]:
    theme = resources.theme
    round = example_round(spec)
    pitch = min(11.5, 50 / spec.code.length)
    picture = 7 + spec.code.length * pitch + 2 + _PEG * math.ceil(spec.code.length / 2) + 2
    words = column._replace(width=column.width - picture - 4, body=theme.body)

    def line(shapes: list[Shape], caption: list[Phrase]) -> Block:
        block = stack(map(words.text, caption), 0.55 * GAP)
        height = max(pitch + 1, block.height)
        left = Block(tuple(shapes), 0).at(0, height / 2)
        return Block((left, block.at(picture + 4, (height - block.height) / 2)), height)

    def pawns(row: Row) -> list[Shape]:
        return [
            pawn(spec, resources, colour, 7 + (index + 0.5) * pitch, 0, 0.44 * pitch)
            for index, colour in enumerate(row)
        ]

    cover = Rect(Box(6.5, -pitch / 2 - 0.5, spec.code.length * pitch + 1, pitch + 1), None, theme.accent, 0.7, 1.5)
    lines = [line([cover, *pawns(round.code)], [text("masters-example-code")])]
    for number, row in enumerate(round.guesses, 1):
        answer = _plate(theme, sorted(marks(round.code, row), key=MARKS.index), 7 + spec.code.length * pitch + 2)
        lines.append(Block((rule(0, 0, column.width, theme.rule),), 0))
        lines.append(
            line([*badge(resources.theme, number, 2.4, 0), *pawns(row), *answer], _caption(spec, text, round, row))
        )
    return [stack(lines, 1.5 * GAP)]


def _plate(theme: Theme, earned: list[str], left: float) -> list[Shape]:
    across, lines = math.ceil(len(earned) / 2), min(2, len(earned))
    holes = Box(left + 0.6, -lines * _PEG / 2, across * _PEG, lines * _PEG)
    pegs = [
        peg(theme, mark, holes.x + (index % across + 0.5) * _PEG, holes.y + (index // across + 0.5) * _PEG, 0.39 * _PEG)
        for index, mark in enumerate(earned)
    ]
    return [Rect(holes.grown(0.6), theme.soft, radius=_PEG / 2 + 0.6), *pegs]


def _caption(spec: Masters, text: Texts, round: Round, row: Row) -> list[Phrase]:
    if row == round.code:
        return [text("masters-example-cracked", laid=len(round.guesses), points=round.points)]
    earned, extra = list(zip(row, marks(round.code, row), strict=True)), surplus(round.code, row)
    groups = {mark: [colour for colour, its in earned if its == mark] for mark in MARKS}
    groups |= {"none": [colour for colour in dict.fromkeys(groups["none"]) if colour not in extra], "surplus": extra}
    counts = {"surplus": sum(row.count(colour) - round.code.count(colour) for colour in extra)}
    names = {mark: text.join(label(spec, text, colour) for colour in group) for mark, group in groups.items()}
    return [
        text(f"masters-example-{mark}", count=counts.get(mark, len(group)), names=names[mark])
        for mark, group in groups.items()
        if group
    ]


def peg_key(text: Texts, column: Column) -> Block:
    """What each peg means, beside its picture."""
    words = column._replace(width=column.width - 16)
    pictures = {mark: Block((Group(tuple(_plate(column.theme, [mark], 0)), 0, 1.9),), 4.4) for mark in MARKS}
    return stack([beside((7.5, pictures[mark]), (16, words.text(text(f"masters-peg-{mark}")))) for mark in MARKS], 2.4)
