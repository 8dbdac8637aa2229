"""The example on the rule sheet: a short round with this spec's pawns, as the rules engine answers it."""

import math
from functools import lru_cache
from random import Random

from xlgen.draw.shapes import Block, Box, Group, Rect, Shape, rule, stack
from xlgen.draw.sheet import BADGE_RADIUS, Column, badge
from xlgen.draw.theme import GAP, Theme
from xlgen.games.masters.artwork.discs import pawn, peg
from xlgen.games.masters.rules import Round, Row, marks, reply
from xlgen.games.masters.spec import Masters
from xlgen.games.masters.words import MARKS, colour_name
from xlgen.games.resources import Resources
from xlgen.text import Phrase, Texts

_PEG = 4.6  # from peg to peg
_ROW_LEFT = 7.0
_CODES_TRIED = 20
_GUESSES_TRIED = 150


def example_round(spec: Masters) -> Round:
    """A guess that shows every kind of answer, one with a repeated colour if that is allowed, and the code."""
    code, guesses = _story(*spec.shape)
    played = Round(spec, code)
    for row in [*guesses, code][-spec.rows :]:
        played.guess(row)
    return played


@lru_cache
def _story(length: int, colours: int, code_repeats: bool, guess_repeats: bool) -> tuple[Row, tuple[Row, ...]]:
    chance = Random(0)

    def any_row(*, repeats: bool) -> Row:
        pool = list(range(colours))
        picks = (int(chance.random() * len(pool)) for _ in range(length))
        return tuple(pool[pick] if repeats else pool.pop(pick) for pick in picks)

    codes = [any_row(repeats=code_repeats) for _ in range(_CODES_TRIED)]
    code = max(codes, key=lambda row: len(set(row)) == length - 1)  # one colour twice, if that can be
    guesses = [any_row(repeats=guess_repeats) for _ in range(_GUESSES_TRIED)]
    rows = [row for row in guesses if row != code]

    def kinds_of_answer(row: Row) -> int:
        return len(set(marks(code, row)))

    def pegs(row: Row) -> int:
        return sum(reply(code, row))

    first = max(rows, key=lambda row: (len(set(row)), kinds_of_answer(row), -pegs(row)))
    second = max(rows, key=lambda row: (row != first, len(surplus(code, row)) == 1, kinds_of_answer(row), pegs(row)))
    return code, tuple(dict.fromkeys([first, second]))


def surplus(code: Row, guess: Row) -> list[int]:
    """The colours of the code that the guess has too often."""
    return [colour for colour in dict.fromkeys(guess) if 0 < code.count(colour) < guess.count(colour)]


def example(spec: Masters, resources: Resources, text: Texts, column: Column) -> list[Block]:
    """The code, and below it each row with its pegs and their reasons."""
    theme = resources.theme
    played = example_round(spec)
    pitch = min(12.5, 50 / spec.code.length)
    row_width = spec.code.length * pitch
    plate_left = _ROW_LEFT + row_width + 2
    words_left = plate_left + _PEG * math.ceil(spec.code.length / 2) + 6
    words = column._replace(width=column.width - words_left, body=theme.body)

    def line(shapes: list[Shape], caption: list[Phrase]) -> Block:
        block = stack(map(words.text, caption), 0.55 * GAP)
        height = max(pitch + 1, block.height)
        return Block((Group(tuple(shapes), 0, height / 2), block.at(words_left, (height - block.height) / 2)), height)

    def pawns(row: Row) -> list[Shape]:
        return [
            pawn(spec, resources, colour, _ROW_LEFT + (index + 0.5) * pitch, 0, radius=0.44 * pitch)
            for index, colour in enumerate(row)
        ]

    frame = Box(_ROW_LEFT, -pitch / 2, row_width, pitch).grown(0.5)
    cover = Rect(frame, stroke=theme.accent, weight=0.7, radius=1.5)
    lines = [line([cover, *pawns(played.code)], [text("masters-example-code")])]
    for number, row in enumerate(played.guesses, 1):
        answer = _plate(theme, sorted(marks(played.code, row), key=MARKS.index), plate_left)
        lines.append(Block((rule(0, 0, column.width, theme.rule),), 0))
        lines.append(
            line([*badge(theme, number, BADGE_RADIUS, 0), *pawns(row), *answer], _caption(spec, text, played, row))
        )
    return [stack(lines, 1.2 * GAP)]


def _plate(theme: Theme, earned: list[str], left: float) -> list[Shape]:
    across = math.ceil(len(earned) / 2)
    lines = min(2, len(earned))
    holes = Box(left + 0.6, -lines * _PEG / 2, across * _PEG, lines * _PEG)
    pegs = [
        peg(theme, mark, holes.x + (index % across + 0.5) * _PEG, holes.y + (index // across + 0.5) * _PEG, 0.39 * _PEG)
        for index, mark in enumerate(earned)
    ]
    return [Rect(holes.grown(0.6), theme.soft, radius=_PEG / 2 + 0.6), *pegs]


def _caption(spec: Masters, text: Texts, played: Round, row: Row) -> list[Phrase]:
    code = played.code
    if row == code:
        return [text("masters-example-cracked", laid=len(played.guesses), points=played.points)]

    def sentence(kind: str, colours: list[int], count: int) -> Phrase:
        names = text.join(colour_name(spec, text, colour) for colour in colours)
        return text(f"masters-example-{kind}", count=count, names=names)

    earned = list(zip(row, marks(code, row), strict=True))
    sentences = []
    for mark in ("black", "blank"):
        if colours := [colour for colour, its in earned if its == mark]:
            sentences.append(sentence(mark, colours, len(colours)))
    if absent := [colour for colour in dict.fromkeys(row) if colour not in code]:
        sentences.append(sentence("none", absent, len(absent)))
    if extra := surplus(code, row):
        sentences.append(sentence("surplus", extra, sum(row.count(colour) - code.count(colour) for colour in extra)))
    return sentences
