"""The text of the rule cards in passages, and how those are shared out over the faces."""

import math
from collections.abc import Sequence
from enum import IntEnum, auto
from itertools import pairwise
from typing import NamedTuple

from xlgen.draw.shapes import Block, Group, Shape, Text

ABOVE_PARAGRAPH = 1.1
ABOVE_SECTION = 2.6


class Start(IntEnum):
    """What a passage begins. A face had rather begin with the greater."""

    LINE = auto()
    PARAGRAPH = auto()
    SECTION = auto()


SPACE_ABOVE = {Start.LINE: 0.0, Start.PARAGRAPH: ABOVE_PARAGRAPH, Start.SECTION: ABOVE_SECTION}


class Passage(NamedTuple):
    """What is never split between two faces."""

    block: Block
    start: Start = Start.PARAGRAPH


Pages = list[list[Passage]]


def led_by(shapes: Sequence[Shape], passages: Sequence[Passage]) -> list[Passage]:
    """The passages, with a number or a sign before the first."""
    first, *rest = passages
    return [Passage(Block((*shapes, *first.block.shapes), first.block.height)), *rest]


def sliced(block: Block, *, indent: float) -> list[Block]:
    """A paragraph in slices of two lines, the last of two or three, so that no line stands alone on a face."""
    texts = [shape for shape in block.shapes if isinstance(shape, Text)]
    baselines = sorted({text.y for text in texts})
    if not baselines:
        return [block]
    firsts = baselines[:-1:2] or baselines
    slices = []
    for first, following in pairwise([*firsts, math.inf]):
        top = first - baselines[0]
        bottom = min(following - baselines[0], block.height)
        lines = tuple(text for text in texts if first <= text.y < following)
        slices.append(Block((Group(lines, indent, -top),), bottom - top))
    return slices


def paged(passages: Sequence[Passage], room: float, *, at: Start) -> Pages:
    """Fill faces in turn, breaking only `at` such starts unless a face is full. A heading stays with its text."""
    groups: Pages = []
    for passage in passages:
        belongs = bool(groups) and (passage.start < at or groups[-1][-1].start is Start.SECTION)
        if belongs and height_of([*groups[-1], passage]) <= room:
            groups[-1].append(passage)
        else:
            groups.append([passage])
    pages: Pages = []
    for group in groups:
        if pages and height_of([*pages[-1], *group]) <= room:
            pages[-1] += group
        else:
            pages.append(group)
    return pages


def height_of(passages: Sequence[Passage]) -> float:
    spaces = sum(SPACE_ABOVE[passage.start] for passage in passages[1:])
    return spaces + sum(passage.block.height for passage in passages)
