"""The example on the rule sheet: a round with this deck's cards, as the rules engine plays it."""

import random
from collections.abc import Sequence
from functools import lru_cache, partial
from itertools import pairwise
from typing import NamedTuple

from xlgen.draw.shapes import Block, Box, Circle, Line, Rect, Shape, beside, stack
from xlgen.draw.sheet import Column, badge
from xlgen.draw.theme import Theme
from xlgen.draw.typesetter import LEFT, RIGHT
from xlgen.games.shades.artwork.cards import ON_SOLID, SOLIDS
from xlgen.games.shades.deck import Design
from xlgen.games.shades.rules import INKS, LETTERS, Card, Turn
from xlgen.games.shades.spec import Shades
from xlgen.text import Texts


class Step(NamedTuple):
    card: Card
    rising: list[int]  # the inks that rose on this card; none, if it is a miss
    inks: list[int]  # those in play afterwards


class Story(NamedTuple):
    ink: int  # the one that the player hopes for
    steps: list[Step]
    penalty: int


def find_story(design: Design) -> Story:
    """Of some fixed deals, the one that teaches best: one ink is left after two cards, and the last card misses."""
    stories = (_play(design.spec, cards, ink) for cards, ink in _deals(design.deck, design.spec.hand))
    return max(stories, key=partial(_merit, design.spec))


@lru_cache(maxsize=4)
def _deals(deck: tuple[Card, ...], hand: int) -> list[tuple[list[Card], int]]:
    chance, deals = random.Random(0), []
    for _ in range(120):
        pile = list(deck)
        cards = [pile.pop(int(chance.random() * len(pile))) for _ in range(hand)]
        ink = min(range(4), key=lambda ink: min(card[ink] for card in cards))
        *start, lighter, darker = sorted(cards, key=lambda card: card[ink])
        deals.append(([*start, darker, lighter], ink))
    return deals


def _play(spec: Shades, cards: Sequence[Card], ink: int) -> Story:
    turn, steps = Turn(spec), []
    for card in cards:
        turn.turn_up(card)
        rising = [] if turn.penalty else turn.inks
        if turn.must_declare:
            turn.declare(ink if ink in turn.inks else turn.inks[0])
        steps.append(Step(card, rising, turn.inks))
        if turn.penalty:
            break
    return Story(ink, steps, turn.penalty or 0)


def _merit(spec: Shades, story: Story) -> tuple[bool, bool, bool, float]:
    """Last of all: steps that the eye can follow, and a miss that is near enough to be believed."""
    first, second = story.steps[:2]
    *rises, fall = (abs(after.card[story.ink] - before.card[story.ink]) for before, after in pairwise(story.steps))
    ideal = (spec.deck.values.max - spec.deck.values.min) / (spec.hand + 1)
    off = sum(abs(rise - 1.3 * ideal) for rise in rises) + abs(fall - ideal / 2)
    return story.penalty == 1, second.rising == [story.ink], first.card[story.ink] == min(first.card), -off


def example(story: Story, text: Texts, column: Column) -> list[Block]:
    """The picture, then a sentence for each card; a long run of good cards shares one."""
    steps, sentences = story.steps, {}

    def name(inks: Sequence[int], card: Card | None = None) -> str:
        return text.join(text(f"shades-{INKS[ink]}") + (f"\xa0{card[ink]}" if card else "") for ink in inks)

    sentences[1] = text("shades-example-first", ink=name([story.ink]), value=steps[0].card[story.ink])
    second = steps[1]
    sentences[2] = text(
        "shades-example-second",
        count=len(second.rising),
        rising=name(second.rising, second.card),
        ink=name(second.inks),
    )
    good = [step for step in steps[2:] if step.rising]
    if good:
        reached = name(good[-1].rising, good[-1].card)
        sentences[3] = text("shades-example-rise", count=len(good), last=2 + len(good), rising=reached)
    if story.penalty:
        before, last = steps[-2:]
        seen = {"before": name(last.inks, before.card), "after": name(last.inks, last.card)}
        sentences[len(steps)] = text("shades-example-miss", penalty=story.penalty, **seen)
    across = len(steps) if len(steps) <= 6 else (len(steps) + 1) // 2
    pitch = min(36.5, (column.width + 3) / across)
    cards = [_card(column.theme, number, step, story.ink, pitch - 3) for number, step in enumerate(steps, 1)]
    rows = [cards[start : start + across] for start in range(0, len(cards), across)]
    picture = stack((beside(*((index * pitch, card) for index, card in enumerate(row))) for row in rows), 2)
    return [picture._replace(height=picture.height + 2), *column.steps(list(sentences.values()), list(sentences))]


def _card(theme: Theme, number: int, step: Step, hope: int, width: float) -> Block:
    """A card's circle above its numbers, with the inks in play marked."""
    radius, row, pad = 0.33 * width, 5.6, 0.14 * width
    top = 2 * radius + 5.5
    height, missed = top + 4 * row + 2.5, not step.rising
    shapes: list[Shape] = [
        Rect(
            Box(0, 0, width, height).grown(-0.2), None, theme.bad if missed else theme.rule, 0.6 if missed else 0.3, 2
        ),
        Circle(width / 2, radius + 3.5, radius, step.card),
    ]
    for ink, value in enumerate(step.card):
        y, marked = top + (ink + 0.5) * row, ink in ([hope] if number == 1 else step.inks)
        look = theme.label.inked(ON_SOLID[ink]) if marked else theme.body
        if marked:
            shapes.append(Rect(Box(pad - 1.2, y - row / 2, width - 2 * pad + 2.4, row), SOLIDS[ink], radius=row / 2))
        shapes.append(theme.type.line(LETTERS[ink], pad + 0.6, y, look, LEFT))
        shapes.append(theme.type.line(str(value), width - pad - 0.6, y, look, RIGHT))
    x, y = width / 2 + 3.5 * (number > 1), height + 4
    shapes += badge(theme, number, width - x, y)
    if missed:
        shapes += [Line(((x - 1.6, y - way), (x + 1.6, y + way)), theme.bad, 0.7) for way in (1.6, -1.6)]
    elif number > 1:
        shapes.append(Line(((x - 2, y), (x - 0.6, y + 1.5), (x + 2, y - 1.7)), theme.good, 0.7))
    return Block(tuple(shapes), height + 6.4)
