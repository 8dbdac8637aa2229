"""Puts sections on pages: under one another with their headings at the side, or in two columns on one page."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from xlgen.draw.art import Art, Face
from xlgen.draw.shapes import Block, Shape, Size, beside, rule, stack
from xlgen.draw.sheet import PARAGRAPH, SIDE, Column, Section
from xlgen.draw.theme import GAP, MARGIN, Theme
from xlgen.draw.typesetter import LEFT, RIGHT

Sections = Callable[[Column], Sequence[Section]]
LEAST_POINTS = 10.0
_POINTS = (12, 11.5, 11, 10.5, LEAST_POINTS)
_FOOT = 7.5
_GUTTER = 7.0
_SECTION = 2.5 * GAP  # above a heading, at least
_MOST_SPREAD = 4 * GAP  # and so much more where the page has room
_COLUMN_HEADING = 12.5  # points
_SPLIT_COST = 25.0  # mm of unevenness between the columns that are worth keeping a section in one


class _Part(NamedTuple):
    block: Block
    opens: bool  # a section, so that more space goes above it

    @property
    def gap(self) -> float:
        return _SECTION if self.opens else PARAGRAPH


def flow(theme: Theme, size: Size, head: Block, sections: Sections, footer: str) -> Art:
    """A sheet of as many pages as it takes."""
    pages = many_pages(theme, size, head, sections)
    return Art(*size, items=(numbered(theme, size, pages, footer),))


def many_pages(theme: Theme, size: Size, head: Block, sections: Sections, *, keep_whole: bool = True) -> list[Block]:
    """In the smallest type. With `keep_whole`, a section that fits a page is not split."""
    return _pages(theme, size, head, sections, points=LEAST_POINTS, keep_whole=keep_whole)


def fewest_pages(theme: Theme, size: Size, head: Block, sections: Sections) -> list[Block]:
    """One page in the largest type that fits, or else more in the smallest."""
    for points in _POINTS:
        pages = _pages(theme, size, head, sections, points=points, keep_whole=True)
        if len(pages) == 1:
            break
    return pages


def two_columns(theme: Theme, size: Size, head: Block, sections: Sections) -> Block | None:
    """One page in the largest type that fits, or None if even the smallest does not."""
    width, height = text_area(size)
    column_width = (width - _GUTTER) / 2
    top = head.height + _SECTION
    room = height - top
    best = None
    for points in reversed(_POINTS):  # rules seldom leave room for large type, so this way takes fewer tries
        column = Column(theme, column_width, theme.body.sized(points))
        parts = [part for section in sections(column) for part in _under_heading(theme, section, column_width)]
        halves = _halves(parts, room)
        if halves is None:
            break
        best = halves
    if best is None:
        return None
    left, right = (_spread(half, room) for half in best)
    return Block((head.at(0, 0), left.at(0, top), right.at(column_width + _GUTTER, top)), height)


def numbered(theme: Theme, size: Size, pages: Sequence[Block], footer: str, *, count: bool = True) -> tuple[Face, ...]:
    """The pages inside their margins, each with the footer and, with `count`, its number."""
    width, _ = text_area(size)
    y = size[1] - MARGIN - 1
    foot = theme.type.fitted(footer, width - 12, _FOOT - 1, theme.small)
    faces = []
    for number, page in enumerate(pages, 1):
        shapes: list[Shape] = [page.at(MARGIN, MARGIN), foot.at(MARGIN, y + 1.5 - foot.height)]
        if count:
            shapes.append(theme.type.line(f"{number} / {len(pages)}", MARGIN + width, y, theme.small, RIGHT))
        faces.append(Face(tuple(shapes)))
    return tuple(faces)


def text_area(size: Size) -> Size:
    """Of a sheet of that size: inside its margins and above its footer."""
    return size[0] - 2 * MARGIN, size[1] - 2 * MARGIN - _FOOT


def _pages(
    theme: Theme, size: Size, head: Block, sections: Sections, *, points: float, keep_whole: bool
) -> list[Block]:
    width, height = text_area(size)
    column = Column(theme, width - SIDE, theme.body.sized(points))
    pages = [[_Part(head, opens=False)]]
    for section in sections(column):
        for part in _beside_heading(theme, section, width, height, keep_whole=keep_whole):
            if _height([*pages[-1], part]) > height:
                pages.append([])
            pages[-1].append(part)
    return [_spread(page, height) for page in pages]


def _beside_heading(theme: Theme, section: Section, width: float, room: float, *, keep_whole: bool) -> list[_Part]:
    blocks = list(section.blocks)
    whole = stack(blocks, PARAGRAPH)
    if keep_whole and whole.height < room - 20:
        blocks = [whole]
    heading = theme.type.fitted(section.heading, SIDE - 4, 30, theme.heading)
    first = _ruled(theme, beside((0, heading), (SIDE, blocks[0])), width, 1.5 * GAP)
    rest = (_Part(beside((SIDE, block)), opens=False) for block in blocks[1:])
    return [_Part(first, opens=True), *rest]


def _under_heading(theme: Theme, section: Section, width: float) -> list[_Part]:
    first, *rest = section.blocks
    heading = theme.type.fitted(section.heading, width, 12, theme.heading.sized(_COLUMN_HEADING), LEFT)
    opening = _ruled(theme, stack([heading, first], 0.8 * GAP), width, 0.8 * GAP)
    return [_Part(opening, opens=True), *(_Part(block, opens=False) for block in rest)]


def _ruled(theme: Theme, block: Block, width: float, space: float) -> Block:
    return Block((rule(0, 0, width, theme.dark, 0.3), block.at(0, space)), block.height + space)


def _halves(parts: Sequence[_Part], room: float) -> tuple[Sequence[_Part], Sequence[_Part]] | None:
    """The most even split into two columns that fit, between sections if it can be."""
    costs = {}
    for split in range(1, len(parts)):
        taller = max(_height(parts[:split]), _height(parts[split:]))
        if taller <= room:
            costs[split] = taller + (0 if parts[split].opens else _SPLIT_COST)
    if not costs:
        return None
    split = min(costs, key=costs.__getitem__)
    return parts[:split], parts[split:]


def _height(parts: Sequence[_Part]) -> float:
    return sum(part.block.height for part in parts) + sum(part.gap for part in parts[1:])


def _spread(parts: Sequence[_Part], height: float) -> Block:
    """Share some of the space that is left between the sections."""
    openings = sum(part.opens for part in parts[1:])
    extra = min(_MOST_SPREAD, max(0, height - _height(parts)) / max(1, openings))
    shapes = []
    y = 0.0
    for index, part in enumerate(parts):
        if index:
            y += part.gap + (extra if part.opens else 0)
        shapes.append(part.block.at(0, y))
        y += part.block.height
    return Block(tuple(shapes), y)
