"""The layout of a sheet of paper: a masthead, then sections with their headings in a column of their own."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from xlgen.draw.art import Art, Face
from xlgen.draw.shapes import BLACK, PAPER, PT, Block, Box, Circle, Group, Rect, Shape, beside, rule, stack
from xlgen.draw.style import Style
from xlgen.draw.theme import GAP, MARGIN, Theme
from xlgen.draw.typesetter import CENTRE, LEFT, RIGHT, Typesetter
from xlgen.model.problems import Problem, Refusal

SIDE = 40.0  # the column of headings
ASIDE = SIDE - 10  # the width of a picture in it
_SIZES = ((12, True), (11, True), (10.5, True), (10, True), (10, False))  # and whether sections stay on one side
_FOOT = 7.5
_PARAGRAPH = 1.4 * GAP
_STEP = 7.5  # the indent of a numbered step


class Section(NamedTuple):
    heading: str
    blocks: Sequence[Block]
    aside: Block | None = None  # a picture under the heading


class Column(NamedTuple):
    """Sets the things that stand beside a heading."""

    theme: Theme
    width: float
    body: Style

    def text(self, string: str) -> Block:
        return self.theme.type.paragraph(string, self.width, self.body)

    def steps(self, strings: Sequence[str], numbers: Sequence[int] = ()) -> list[Block]:
        inner, middle = self._replace(width=self.width - _STEP), 0.45 * self.body.size * PT
        return [
            beside((0, Block(badge(self.theme, number, 2.4, middle), 0)), (_STEP, inner.text(string)))
            for number, string in zip(numbers or range(1, len(strings) + 1), strings, strict=True)
        ]

    def table(self, head: tuple[str, str], columns: Sequence[tuple[object, object]]) -> Block:
        """Two lines of short values, each led by its name."""
        cell = min(24, (self.width - 46) / min(len(columns), 10))
        parts = [self._strip(head, columns[start : start + 10], cell) for start in range(0, len(columns), 10)]
        whole = stack(parts, GAP)
        return Block((whole.at(0, GAP / 2),), whole.height + GAP)

    def _strip(self, head: tuple[str, str], columns: Sequence[tuple[object, object]], cell: float) -> Block:
        line, names = 7.0, 46.0
        width = names + cell * len(columns)
        shapes: list[Shape] = [Rect(Box(0, 0, width, line), self.theme.dark)]
        shapes.append(Rect(Box(0, line, width, line), self.theme.pale))
        for index, ink in enumerate((PAPER, BLACK)):
            y, label = (index + 0.5) * line, self.theme.label.inked(ink)
            shapes.append(self.theme.type.line(head[index], 2.5, y, label._replace(bold=False), LEFT, names - 3))
            for place, column in enumerate(columns):
                shapes.append(
                    self.theme.type.line(str(column[index]), names + (place + 0.5) * cell, y, label, CENTRE, cell)
                )
        return Block(tuple(shapes), 2 * line)


def one_page(size: tuple[float, float], *shapes: Shape) -> Art:
    """A sheet from shapes that are measured from its margins."""
    return Art(*size, ((Face((Group(shapes, MARGIN, MARGIN),)),),))


def badge(theme: Theme, number: int, x: float, y: float) -> tuple[Shape, ...]:
    figure = theme.small._replace(bold=True, ink=PAPER)
    return Circle(x, y, 2.4, theme.dark), theme.type.line(str(number), x, y, figure, CENTRE)


def masthead(
    theme: Theme, width: float, kicker: str, title: str, emblem: Block | None = None, face: Typesetter | None = None
) -> Block:
    """A band with the title, and a square emblem at its right. `face` is the type of the title, if that differs."""
    height, pad = 36.0, 6.0
    room = width - 2 * pad - (emblem.height + pad if emblem else 0)
    name = (face or theme.type).fitted(title, room, 17.5, theme.display.inked(PAPER))
    shapes: list[Shape] = [
        Rect(Box(0, 0, width, height), theme.dark),
        theme.type.line(kicker, pad, pad + 1.2, theme.label.inked(theme.pale), LEFT, room),
        name.at(pad - 0.3, height - pad - name.height + 1.5),
    ]
    if emblem:
        shapes.append(emblem.at(width - emblem.height - (height - emblem.height) / 2, (height - emblem.height) / 2))
    return Block(tuple(shapes), height)


def flow(
    theme: Theme,
    size: tuple[float, float],
    head: Block,
    sections: Callable[[Column], Sequence[Section]],
    footer: str,
    too_long: Problem | None = None,
) -> Art:
    """Fill both sides of a sheet, in the largest type that fits. Without `too_long`, more pages may follow."""
    width, height = size[0] - 2 * MARGIN, size[1] - 2 * MARGIN - _FOOT
    for points, keep_whole in _SIZES if too_long else [(10, True)]:
        column = Column(theme, width - SIDE, theme.body.sized(points))
        parts = [part for section in sections(column) for part in _parts(theme, section, width, height, keep_whole)]
        pages = _paginate(head, parts, height)
        if fits := len(pages) <= 2 and all(part.block.height <= height for part in parts):
            break
    if too_long and not fits:
        raise Refusal(too_long)
    faces = []
    for number, page in enumerate(pages, 1):
        y = size[1] - MARGIN - 1
        count = theme.type.line(f"{number} / {len(pages)}", MARGIN + width, y, theme.small, RIGHT)
        name = theme.type.line(footer, MARGIN, y, theme.small, LEFT, width - 12)
        faces.append(Face((_spread(page, height).at(MARGIN, MARGIN), name, count)))
    return Art(*size, (tuple(faces),))


class _Part(NamedTuple):
    block: Block
    opens: bool  # a section, so that more space goes above it

    @property
    def gap(self) -> float:
        return 2.5 * GAP if self.opens else _PARAGRAPH


def _parts(theme: Theme, section: Section, width: float, room: float, keep_whole: bool) -> list[_Part]:
    blocks = list(section.blocks)
    if keep_whole and (whole := stack(blocks, _PARAGRAPH)).height < room - 20:
        blocks = [whole]
    heading = theme.type.fitted(section.heading, SIDE - 4, 30, theme.heading)
    if section.aside and keep_whole:
        heading = stack([heading, section.aside], 2 * GAP)
    top = beside((0, heading), (SIDE, blocks[0]))
    first = Block((rule(0, 0, width, theme.dark, 0.3), top.at(0, 1.5 * GAP)), top.height + 1.5 * GAP)
    return [_Part(first, True), *(_Part(beside((SIDE, block)), False) for block in blocks[1:])]


def _paginate(head: Block, parts: Sequence[_Part], height: float) -> list[list[_Part]]:
    pages, used = [[_Part(head, False)]], head.height
    for part in parts:
        used += part.gap + part.block.height
        if used > height:
            pages.append([])
            used = part.block.height
        pages[-1].append(part)
    return pages


def _spread(page: Sequence[_Part], height: float) -> Block:
    """Share some of the space that is left between the sections."""
    spare = height - sum(part.block.height for part in page) - sum(part.gap for part in page[1:])
    extra = min(4 * GAP, spare / max(1, sum(part.opens for part in page[1:])))
    shapes, y = [], 0.0
    for index, part in enumerate(page):
        y += part.gap + extra * part.opens if index else 0
        shapes.append(part.block.at(0, y))
        y += part.block.height
    return Block(tuple(shapes), y)
