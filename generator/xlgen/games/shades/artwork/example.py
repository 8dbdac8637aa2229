"""The example on the back of the rule sheet: a hand as it lies, the same hand turned over, and what happened."""

import math
from collections.abc import Sequence

from xlgen.draw.shapes import Block, Group, Rect, Shape, in_rows, stack
from xlgen.draw.sheet import Column, badge
from xlgen.draw.theme import GAP, Theme
from xlgen.games.shades.artwork import icons
from xlgen.games.shades.artwork.cards import number_side
from xlgen.games.shades.artwork.pictures import TALL, TYPED_HEIGHT, blank, circle_picture, picture_grid
from xlgen.games.shades.artwork.story import Story
from xlgen.games.shades.rules import Card
from xlgen.games.shades.spec import Shades
from xlgen.games.shades.words import ink_name
from xlgen.text import Texts

_MOST_ACROSS = 6
_WIDEST = 33.5  # a card
_BETWEEN = 2.6
_CIRCLE_SIDE = 16.0  # its width
_SIGN = 3.8


def example(spec: Shades, story: Story, text: Texts, column: Column) -> list[Block]:
    """The picture, then a sentence for each card."""
    count = len(story.steps)
    rows = math.ceil(count / _MOST_ACROSS)
    across = math.ceil(count / rows)
    width = min(_WIDEST, (column.width + _BETWEEN) / across - _BETWEEN)
    cards = [_turned(spec, column.theme, story, index, width) for index in range(count)]
    if rows == 1:
        circles = (_unturned(column.theme, step.card, width) for step in story.steps)
        cards = [stack(sides, 0) for sides in zip(circles, cards, strict=True)]
    picture = in_rows(cards, across=across, pitch=width + _BETWEEN, gap=GAP)
    sentences = _sentences(story, text)
    return [picture._replace(height=picture.height + GAP), *column.steps(list(sentences.values()), list(sentences))]


def _sentences(story: Story, text: Texts) -> dict[int, str]:
    """By the number of their card; a long run of good cards shares one."""

    def named(inks: Sequence[int], card: Card | None = None) -> str:
        if card is None:
            return text.join(ink_name(text, ink) for ink in inks)
        return text.join(f"{ink_name(text, ink)}\xa0{card[ink]}" for ink in inks)

    first, second, *later = story.steps
    rising = named(second.rising, second.card)
    sentences: dict[int, str] = {
        1: text("shades-example-first", ink=named([story.ink]), value=first.card[story.ink]),
        2: text("shades-example-second", count=len(second.rising), rising=rising, ink=named(second.inks)),
    }
    if good := [step for step in later if step.rising]:
        reached = named(good[-1].rising, good[-1].card)
        sentences[3] = text("shades-example-rise", count=len(good), last=2 + len(good), rising=reached)
    if story.penalty:
        before, after = (named(story.steps[-1].inks, step.card) for step in story.steps[-2:])
        sentences[len(story.steps)] = text("shades-example-miss", penalty=story.penalty, before=before, after=after)
    return sentences


def _unturned(theme: Theme, mix: Card, width: float) -> Block:
    """The circle side, and an arrow down to the number side."""
    card = circle_picture(mix, _CIRCLE_SIDE)
    down = Group(tuple(icons.arrow(0, -_SIGN / 2, _SIGN, theme.dark)), width / 2, card.height + 1.2, turn=90)
    return Block((card.at((width - _CIRCLE_SIDE) / 2, 0), down), card.height + _SIGN + 2.4)


def _turned(spec: Shades, theme: Theme, story: Story, index: int, width: float) -> Block:
    """The number side with a frame round each ink that matters, and below it the card's place and its fate."""
    step = story.steps[index]
    height = max(TALL * width, TYPED_HEIGHT + 3)
    grid = picture_grid(spec, width, height)
    if index == 0:
        framed = [story.ink]
        colour = theme.grey
    elif step.rising:
        framed = step.rising
        colour = theme.good
    else:
        framed = step.inks
        colour = theme.bad
    shapes: list[Shape] = [blank(width, height), *number_side(theme, grid, step.card)]
    for line in map(grid.line_of, framed):
        frame = line._replace(x=line.x - 1.1, width=line.width + 2.2)
        shapes.append(Rect(frame, stroke=colour, weight=0.45, radius=1.6))
    y = height + 4
    shapes += badge(theme, index + 1, width / 2 - (3.2 if index else 0), y)
    if index:
        sign = icons.tick if step.rising else icons.cross
        shapes += sign(width / 2 + 1, y - _SIGN / 2, _SIGN, colour)
    return Block(tuple(shapes), height + 6.4)
