"""Chooses the round that the examples show, and plays it with the rules engine."""

import random
from collections.abc import Iterator, Sequence
from functools import partial
from itertools import pairwise
from typing import NamedTuple

from xlgen.games.shades.artwork.samples import Samples, samples
from xlgen.games.shades.deck import Design
from xlgen.games.shades.rules import Card, Turn
from xlgen.games.shades.spec import Shades

_DEALS = 60  # for each of two inks


class StoryStep(NamedTuple):
    card: Card
    rising: list[int]  # the inks in play that rose on this card; empty for a miss
    inks: list[int]  # the inks in play after this card


class Story(NamedTuple):
    ink: int  # the ink that the player hopes for
    steps: list[StoryStep]
    penalty: int


def find_story(design: Design) -> Story:
    """Return the most instructive of some fixed deals: two inks rise on the second card, and the last card misses."""
    found = samples(design)
    stories = (_play(design.spec, cards, ink) for cards, ink in _deals(found, design.spec.hand))
    return max(stories, key=partial(_merit, found))


def _deals(found: Samples, hand: int) -> Iterator[tuple[list[Card], int]]:
    """Yield hands that run through the range of one ink, with the last two cards in the wrong order."""
    chance = random.Random(0).random
    for ink in reversed(found.allowed.inks[:2]):  # the eye follows cyan and magenta more easily than yellow
        by_ink = sorted(found.mixes, key=lambda mix: mix[ink])
        bounds = [len(by_ink) * place // hand for place in range(hand + 1)]
        for _ in range(_DEALS):
            *start, lower, higher = (by_ink[low + int(chance() * (high - low))] for low, high in pairwise(bounds))
            yield [*start, higher, lower], ink


def _play(spec: Shades, cards: Sequence[Card], ink: int) -> Story:
    turn = Turn(spec)
    steps = []
    for card in cards:
        turn.turn_up(card)
        rising = [] if turn.penalty else turn.inks
        if turn.must_declare:
            turn.declare(ink if ink in turn.inks else turn.inks[0])
        steps.append(StoryStep(card, rising, turn.inks))
        if turn.penalty:
            break
    return Story(ink, steps, turn.penalty or 0)


def _merit(found: Samples, story: Story) -> tuple[bool, bool, bool, bool, float]:
    """Rank a story by its shape, and then by steps that the eye can follow and a miss that is believably close."""
    first, second = story.steps[:2]
    *rises, fall = (abs(after.card[story.ink] - before.card[story.ink]) for before, after in pairwise(story.steps))
    values = found.allowed.values
    ideal = (values[-1] - values[0]) / (len(story.steps) + 1)
    off = sum(abs(rise - 1.3 * ideal) for rise in rises) + abs(fall - ideal / 2)
    starts_low = first.card[story.ink] == min(first.card[ink] for ink in found.allowed.inks)
    ends_on_it = story.steps[-1].inks == [story.ink]
    return story.penalty == 1, ends_on_it, starts_low, len(second.rising) == 2, -off
