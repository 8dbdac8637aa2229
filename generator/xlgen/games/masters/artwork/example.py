"""The examples on the Masters rule sheet: a short round with the spec's colours, answered by the rules engine."""

import math
from functools import lru_cache
from random import Random

from xlgen.draw.shapes import BLACK, Block, Box, Circle, Group, Line, Rect, Shape, rule, stack
from xlgen.draw.sheet import BADGE_RADIUS, STEP_INDENT, Column, badge
from xlgen.draw.theme import GAP, Theme
from xlgen.games.masters.artwork.discs import pawn, peg, peg_sign
from xlgen.games.masters.artwork.tones import WOOD_EDGE, WOOD_FACE
from xlgen.games.masters.rules import MARKS, Round, Row, answer, marks, reply
from xlgen.games.masters.spec import Masters
from xlgen.games.masters.words import colour_name
from xlgen.games.resources import Resources
from xlgen.text import Phrase, Texts

_PAWN_RADIUS = 0.43  # as a share of the distance from pawn to pawn
_PEG_PITCH = 5.2
_PEG_RADIUS = 2.0
_MATCH_HEIGHT = 17.0  # the room for the lines between the code and the guess
_ANSWER_WIDTH = 27.0  # the room beside that guess for its pegs and their label
_LONG_PITCH = 14.0  # from pawn to pawn in the long example
_LONG_ROW = 0.33  # the largest share of the width that its rows take
_GUESSES_TRIED = 300


def example_round(spec: Masters) -> Round:
    """Play a guess that shows every kind of answer, then a closer one, and then the code."""
    peg_colours = frozenset(index for index, name in enumerate(spec.names) if name in spec.peg_colours)
    code, guesses = _choose_rows(*spec.shape, peg_colours=peg_colours)
    played = Round(spec, code)
    for row in [*guesses, code][-spec.rows :]:
        played.guess(row)
    return played


@lru_cache
def _choose_rows(
    length: int, colours: int, code_repeats: bool, guess_repeats: bool, *, peg_colours: frozenset[int]
) -> tuple[Row, tuple[Row, ...]]:
    """Choose a code and two guesses.

    The guesses avoid pawns in the pegs' colours, which a reader of the captions could confuse with pegs.
    """
    chance = Random(0)

    def random_row() -> Row:
        pool = list(range(colours))
        picks = (int(chance.random() * len(pool)) for _ in range(length))
        return tuple(pool[pick] if guess_repeats else pool.pop(pick) for pick in picks)

    def merit(row: Row) -> tuple[int, int]:
        return -len(peg_colours.intersection(row)), len(set(_reasons(code, row)))

    # The first colour comes last, so that a guess can have a colour that is neither in the code nor a peg's.
    first, *others = sorted(range(colours), key=peg_colours.__contains__)
    code_colours = [*others, first][: max(1, length - 1) if code_repeats else length]
    code = tuple(code_colours[place % len(code_colours)] for place in range(length))
    rows = [row for row in (random_row() for _ in range(_GUESSES_TRIED)) if row != code]
    opening = max(rows, key=merit)

    def merit_as_second(row: Row) -> tuple[int, ...]:
        follows_the_clue = reply(row, opening) == reply(code, opening)
        return row != opening, len(set(row)), merit(row)[0], follows_the_clue, sum(reply(code, row))

    return code, tuple(dict.fromkeys([opening, max(rows, key=merit_as_second)]))


def _reasons(code: Row, guess: Row) -> list[str]:
    """Return each pawn's mark, but `surplus` where it earns no peg although the code has its colour."""
    earned = zip(guess, marks(code, guess), strict=True)
    return ["surplus" if mark == "none" and colour in code else mark for colour, mark in earned]


def short_example(spec: Masters, resources: Resources, text: Texts, width: float) -> Block:
    """Draw the code above one guess and its answer. A line with a peg joins each pair of pawns that match."""
    theme = resources.theme
    played = example_round(spec)
    code = played.code
    guess = played.guesses[0]
    pitch = min(16.0, (width - _ANSWER_WIDTH) / len(code))
    label_height = 5.0
    code_y = label_height + pitch / 2
    guess_y = code_y + pitch + _MATCH_HEIGHT
    shapes: list[Shape] = [Group((code_frame(theme, code, pitch),), 0, code_y)]

    unmatched = [place for place in range(len(code)) if code[place] != guess[place]]
    peg_y = guess_y - pitch / 2 - 1.5 * _PEG_RADIUS
    signs: list[Shape] = []
    for place, mark in enumerate(marks(code, guess)):
        x = (place + 0.5) * pitch
        signs += peg_sign(spec, resources, mark, x, peg_y, _PEG_RADIUS, BLACK)
        if mark == "none":
            continue
        partner = place
        if mark == "blank":
            partner = next(other for other in unmatched if code[other] == guess[place])
            unmatched.remove(partner)
        shapes.append(Line(((x, peg_y), ((partner + 0.5) * pitch, code_y + pitch / 2)), theme.dark, 0.35))

    plate_left = len(code) * pitch + 2 * GAP
    labels_top = guess_y + max(pitch / 2, _PEG_PITCH + 1) + 1
    row_label = theme.type.fitted(text("masters-label-row"), plate_left - GAP, 20, theme.label)
    answer_label = theme.type.fitted(text("masters-label-answer"), width - plate_left, 20, theme.label)
    shapes += [
        *signs,
        Group(pawn_row(spec, resources, code, pitch), 0, code_y),
        Group(pawn_row(spec, resources, guess, pitch), 0, guess_y),
        Group(answer_plate(spec, resources, code, guess), plate_left, guess_y),
        theme.type.line(text("masters-label-code"), 0, 1.5, theme.label, room=width),
        row_label.at(0, labels_top),
        answer_label.at(plate_left, labels_top),
    ]
    return Block(tuple(shapes), labels_top + max(row_label.height, answer_label.height))


def long_example(spec: Masters, resources: Resources, text: Texts, column: Column) -> Block:
    """Draw the code, and below it each guess with its pegs and the reasons for them."""
    theme = resources.theme
    played = example_round(spec)
    pitch = min(_LONG_PITCH, _LONG_ROW * column.width / spec.code.length)
    plate_left = STEP_INDENT + spec.code.length * pitch + GAP
    caption_left = plate_left + plate_width(spec) + 2 * GAP
    captions = column.narrowed(caption_left)

    def line(shapes: list[Shape], sentences: list[Phrase]) -> Block:
        caption = stack(map(captions.text, sentences), GAP / 2)
        height = max(pitch, 2 * _PEG_PITCH + 2, caption.height)
        picture = Group(tuple(shapes), 0, height / 2)
        return Block((picture, caption.at(caption_left, (height - caption.height) / 2)), height)

    code = (code_frame(theme, played.code, pitch), *pawn_row(spec, resources, played.code, pitch))
    lines = [line([Group(code, STEP_INDENT)], [text("masters-example-code")])]
    for number, guess in enumerate(played.guesses, 1):
        shapes = [
            *badge(theme, number, BADGE_RADIUS, 0),
            Group(pawn_row(spec, resources, guess, pitch), STEP_INDENT),
            Group(answer_plate(spec, resources, played.code, guess), plate_left),
        ]
        lines.append(Block((rule(0, 0, column.width, theme.rule),), 0))
        lines.append(line(shapes, explanation(spec, text, played, guess)))
    return stack(lines, 1.5 * GAP)


def pawn_row(spec: Masters, resources: Resources, row: Row, pitch: float) -> tuple[Shape, ...]:
    """Draw a row of pawns along y = 0."""
    radius = _PAWN_RADIUS * pitch
    return tuple(pawn(spec, resources, colour, (place + 0.5) * pitch, 0, radius) for place, colour in enumerate(row))


def code_frame(theme: Theme, code: Row, pitch: float) -> Rect:
    return Rect(Box(0, -pitch / 2, len(code) * pitch, pitch), theme.pale, theme.dark, 0.35)


def plate_width(spec: Masters) -> float:
    return math.ceil(spec.code.length / 2) * _PEG_PITCH + 1.2


def answer_plate(spec: Masters, resources: Resources, code: Row, guess: Row) -> tuple[Shape, ...]:
    """Draw the pegs that a guess earns in two lines about y = 0, on the printed board or in a wooden table's holes."""
    theme = resources.theme
    across = math.ceil(len(code) / 2)
    height = min(2, len(code)) * _PEG_PITCH
    field = Box(0.6, -height / 2, across * _PEG_PITCH, height)
    shapes: list[Shape] = [Rect(field.grown(0.6), WOOD_FACE if spec.is_wooden else theme.soft, radius=1.5)]
    for index, mark in enumerate(answer(code, guess)):
        x = field.x + (index % across + 0.5) * _PEG_PITCH
        y = field.y + (index // across + 0.5) * _PEG_PITCH
        if mark != "none":
            shapes.append(peg(spec, resources, mark, x, y, _PEG_RADIUS))
        elif spec.is_wooden:
            shapes.append(Circle(x, y, _PEG_RADIUS / 2, WOOD_EDGE))
        else:
            shapes.append(Circle(x, y, 0.7 * _PEG_RADIUS, stroke=theme.mid))
    return tuple(shapes)


def explanation(spec: Masters, text: Texts, played: Round, guess: Row) -> list[Phrase]:
    """Return a sentence for each kind of answer that the guess gets."""
    if guess == played.code:
        return [text("masters-example-cracked", laid=len(played.guesses), points=played.points)]
    reasons = _reasons(played.code, guess)
    sentences = []
    for kind in (*MARKS, "surplus"):
        colours = [colour for colour, reason in zip(guess, reasons, strict=True) if reason == kind]
        if colours:
            names = text.join(colour_name(spec, text, colour) for colour in dict.fromkeys(colours))
            sentences.append(text(f"masters-example-{kind}", count=len(colours), names=names))
    return sentences
