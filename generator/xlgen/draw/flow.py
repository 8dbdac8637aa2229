"""Pagination: distributes sections over the pages of a sheet or the faces of cards."""

import math
from bisect import bisect_left
from collections.abc import Callable, Iterable, Sequence
from functools import cache
from typing import NamedTuple, TypeVar

from xlgen.draw.art import Face
from xlgen.draw.shapes import Block, Shape, Size, beside, rows_of, rule, stack
from xlgen.draw.sheet import PARAGRAPH, SIDE, Column, Section
from xlgen.draw.style import Style
from xlgen.draw.theme import GAP, MARGIN, Theme
from xlgen.draw.typesetter import RIGHT

T = TypeVar("T")
Sections = Callable[[Column], Sequence[Section]]
LEAST_POINTS = 10.0  # the smallest body text on a sheet
_FOOTER_HEIGHT = 7.5
_GUTTER = 7.0  # between two columns


class Spacing(NamedTuple):
    """The vertical gaps on a page, in mm."""

    paragraph: float  # between two blocks of one section
    section: float  # the least between two sections
    stretch: float  # how much that gap may grow where the page has room


_SHEET = Spacing(paragraph=PARAGRAPH, section=2.5 * GAP, stretch=4 * GAP)


def paginate(sections: Iterable[Sequence[Block]], height: float, spacing: Spacing) -> list[Block]:
    """Fill pages of this height in order, breaking between blocks. A block that is too tall overflows its page."""
    pages: list[list[list[Block]]] = []  # for each page, the blocks of each section that are on it
    used = math.inf
    for blocks in sections:
        for index, block in enumerate(blocks):
            used += (spacing.paragraph if index else spacing.section) + block.height
            if used > height:
                pages.append([[block]])
                used = block.height
            elif index:
                pages[-1][-1].append(block)
            else:
                pages[-1].append([block])
    return [_stretched(page, height, spacing) for page in pages]


def _stretched(page: Sequence[Sequence[Block]], height: float, spacing: Spacing) -> Block:
    """Stack a page's sections, and share its spare height equally between their gaps."""
    sections = [stack(blocks, spacing.paragraph) for blocks in page]
    spare = max(0, height - stack(sections, spacing.section).height)
    extra = min(spacing.stretch, spare / max(1, len(sections) - 1))
    return stack(sections, spacing.section + extra)


def overflows(pages: Iterable[Block], height: float) -> bool:
    """Return whether a page is taller than `height` by more than a rounding error."""
    return any(page.height > height + 1e-6 for page in pages)


def largest_that_fits(lay_out: Callable[[float], T | None], sizes: Sequence[float]) -> T | None:
    """Return the layout in the largest of these falling type sizes that gives one, by bisection."""
    attempt = cache(lay_out)
    index = bisect_left(sizes, True, key=lambda points: attempt(points) is not None)
    return attempt(sizes[index]) if index < len(sizes) else None


def many_pages(theme: Theme, size: Size, head: Block, sections: Sections, *, keep_whole: bool = True) -> list[Block]:
    """Lay out sections with their headings in the left margin.

    With `keep_whole`, a section that fits on one page is never split.
    """
    width, height = text_area(size)
    laid_out = [[head]]
    for section in sections(Column(theme, width - SIDE, theme.body.sized(LEAST_POINTS))):
        whole = stack(section.blocks, PARAGRAPH)
        first, *rest = [whole] if keep_whole and whole.height < height - 20 else section.blocks
        heading = theme.type.fitted(section.heading, SIDE - 4, 30, theme.heading)
        opening = _under_rule(theme, beside((0, heading), (SIDE, first)), width)
        laid_out.append([opening, *(beside((SIDE, block)) for block in rest)])
    return paginate(laid_out, height, _SHEET)


def section_grid(
    theme: Theme, size: Size, head: Block, sections: Sections, *, across: int, points: float
) -> Block | None:
    """Lay out sections in rows of `across`, each below its heading. Return None if they do not fit one page."""
    width, height = text_area(size)
    column = Column(theme, (width + _GUTTER) / across - _GUTTER, theme.body.sized(points))
    heading = theme.heading.sized(points + 3)
    gap = GAP * points / LEAST_POINTS
    cells = [stack(_with_heading(section, column, heading), gap) for section in sections(column)]
    rows = rows_of(cells, across=across, pitch=column.width + _GUTTER)
    page, *others = paginate([[head], *([_under_rule(theme, row, width)] for row in rows)], height, _SHEET)
    return None if others else page


def _with_heading(section: Section, column: Column, style: Style) -> list[Block]:
    """Return a section's blocks, with its heading, if it has one, fixed above the first."""
    first, *rest = section.blocks
    if section.heading:
        first = stack([column.theme.type.fitted(section.heading, column.width, 12, style), first], GAP)
    return [first, *rest]


def _under_rule(theme: Theme, block: Block, width: float) -> Block:
    return stack([Block((rule(0, 0, width, theme.dark, 0.3),), 0), block], 1.5 * GAP)


def numbered(theme: Theme, size: Size, pages: Sequence[Block], footer: str, *, count: bool = True) -> tuple[Face, ...]:
    """Place the pages inside their margins, and add the footer and, with `count`, page numbers."""
    width, _ = text_area(size)
    y = size[1] - MARGIN - 1
    foot = theme.type.fitted(footer, width - 12, _FOOTER_HEIGHT - 1, theme.small)
    faces = []
    for number, page in enumerate(pages, 1):
        shapes: list[Shape] = [page.at(MARGIN, MARGIN), foot.at(MARGIN, y + 1.5 - foot.height)]
        if count:
            shapes.append(theme.type.line(f"{number} / {len(pages)}", MARGIN + width, y, theme.small, RIGHT))
        faces.append(Face(tuple(shapes)))
    return tuple(faces)


def text_area(size: Size) -> Size:
    """Return the size of the area inside a sheet's margins and above its footer."""
    return size[0] - 2 * MARGIN, size[1] - 2 * MARGIN - _FOOTER_HEIGHT
