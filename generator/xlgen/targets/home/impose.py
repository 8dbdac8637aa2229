"""Cards and discs on sheets, with each back behind its own front."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from xlgen.draw.art import Art, Face, Page
from xlgen.draw.piece import Kind, Piece
from xlgen.draw.shapes import BLACK, HAIRLINE, PAPER, Box, Circle, Group, Line, Point, Shape
from xlgen.draw.theme import Theme
from xlgen.model.papers import PAPERS
from xlgen.model.problems import Problem, Refusal
from xlgen.targets.document import crop_marks, outline, painted, size_of
from xlgen.targets.settings import PrintSettings

EDGE = 5.0  # that home printers leave white
_DISC_BLEED = 1.5
_DISC_GAP = 1.0
_FOLD = 3.0  # kept free at each side of a fold
_CROSS = 1.2


class Grid(NamedTuple):
    paper: Box
    block: Box  # of the fronts
    columns: int
    rows: int
    turn: int

    @property
    def centres(self) -> list[Point]:
        width, height = self.block.width / self.columns, self.block.height / self.rows
        cells = ((column, row) for row in range(self.rows) for column in range(self.columns))
        return [(self.block.x + (column + 0.5) * width, self.block.y + (row + 0.5) * height) for column, row in cells]


def impose(piece: Piece, art: Art, settings: PrintSettings) -> list[Page]:
    theme = settings.theme
    duplex, offset = settings.print.duplex, settings.print.offset
    grid = max(_grids(piece, art, settings), key=lambda grid: grid.columns * grid.rows)
    if not grid.columns * grid.rows:
        raise Refusal(_too_large(piece, art, settings))
    paper, fronts = grid.paper, grid.centres
    if duplex == "short":
        backs, back_turn = [(x, paper.height - y) for x, y in fronts], 180 - grid.turn
    else:
        backs, back_turn = [(paper.width - x, y) for x, y in fronts], -grid.turn
    shift = (0.0, 0.0) if duplex == "fold" else (offset.x, -offset.y)
    backs = [(x + shift[0], y + shift[1]) for x, y in backs]

    def place(faces: Sequence[Face], centres: Sequence[Point], turn: int) -> list[Shape]:
        area, (x, y) = outline(piece, art, _DISC_BLEED * (piece.kind is Kind.DISCS)), art.box.centre
        return [
            Group((painted(face, area)._replace(x=-x, y=-y),), *at, turn)
            for face, at in zip(faces, centres, strict=False)
        ]

    pages = []
    for start in range(0, len(art.items), len(fronts)):
        items = art.items[start : start + len(fronts)]
        front = place([item[0] for item in items], fronts, grid.turn)
        back = place([item[1] for item in items], backs, back_turn)
        if piece.kind is Kind.DISCS:
            rings = (art.width / 2, BLACK), (art.width / 2 + HAIRLINE, PAPER)  # one shows on any colour
            front += [Circle(*at, radius, None, ink) for at in fronts[: len(items)] for radius, ink in rings]
            # An empty page would look like a misprint.
            blank = [at for at, item in zip(backs, items, strict=False) if item[1] == Face(())]
            back += [Circle(*at, art.width / 2 + _DISC_BLEED, None, theme.rule) for at in blank]
        else:
            # The first side must not show which card it is, and a mark that a cut left on it would.
            back += _cut_marks(grid, backs[: len(items)], backs, theme)
            front += _ticks(grid, fronts[: len(items)], fronts) if duplex != "fold" else []
        fold = Line(((paper.width / 2, EDGE), (paper.width / 2, paper.height - EDGE)), theme.grey, dash=2)
        sides = [[*front, *back, fold]] if duplex == "fold" else [front, back]
        pages += [Page(paper.width, paper.height, tuple(shapes)) for shapes in sides]
    return pages


def _grids(piece: Piece, art: Art, settings: PrintSettings) -> Iterator[Grid]:
    """Every way to lay the items out, the plainest first."""
    size, folded = PAPERS[settings.print.paper], settings.print.duplex == "fold"
    bleed = (2 * _DISC_BLEED + _DISC_GAP) * (piece.kind is Kind.DISCS)
    for width, height in (size, size[::-1])[: 1 + folded]:
        paper = Box(0, 0, width, height)
        area = paper.grown(-EDGE)
        area = area._replace(width=width / 2 - EDGE - _FOLD) if folded else area
        for turn, (across, down) in ((0, (art.width, art.height)), (90, (art.height, art.width))):
            columns, rows = int(area.width / (across + bleed) + 1e-9), int(area.height / (down + bleed) + 1e-9)
            block = Box(0, 0, columns * (across + bleed), rows * (down + bleed))
            x, y = area.centre[0] - block.width / 2, area.centre[1] - block.height / 2
            yield Grid(paper, block._replace(x=x, y=y), columns, rows, turn)


def _corners(grid: Grid, centres: Sequence[Point]) -> list[Point]:
    half = grid.block.width / grid.columns / 2, grid.block.height / grid.rows / 2
    ways = [(across * half[0], down * half[1]) for across in (-1, 1) for down in (-1, 1)]
    return sorted({(round(x + dx, 4), round(y + dy, 4)) for x, y in centres for dx, dy in ways})


def _ticks(grid: Grid, used: Sequence[Point], centres: Sequence[Point]) -> list[Line]:
    """Marks in the margins, at both ends of each cut."""
    xs, ys = (sorted(set(values)) for values in zip(*_corners(grid, used), strict=True))
    (left, top), *_, (right, bottom) = _corners(grid, centres)
    block = Box(left, top, right - left, bottom - top)
    within = block.grown(6).meet(grid.paper.grown(-EDGE))
    xs, ys = [x for x in xs if within.x <= x <= within.right], [y for y in ys if within.y <= y <= within.bottom]
    return crop_marks(xs, ys, block.grown(0.7), within)


def _cut_marks(grid: Grid, used: Sequence[Point], centres: Sequence[Point], theme: Theme) -> list[Line]:
    """Ticks, and a cross at every corner: the first cuts take the margins away, but each strip keeps its crosses."""
    area, marks = grid.paper.grown(-EDGE), _ticks(grid, used, centres)
    for x, y in _corners(grid, used):
        if area.x - 1e-3 <= x <= area.right + 1e-3 and area.y - 1e-3 <= y <= area.bottom + 1e-3:
            marks.append(Line(((max(x - _CROSS, area.x), y), (min(x + _CROSS, area.right), y)), theme.grey))
            marks.append(Line(((x, max(y - _CROSS, area.y)), (x, min(y + _CROSS, area.bottom))), theme.grey))
    return marks


def _too_large(piece: Piece, art: Art, settings: PrintSettings) -> Problem:
    width, height = (side - 2 * EDGE for side in PAPERS[settings.print.paper])
    share = ", for both sides when folded" if settings.print.duplex == "fold" else ""
    bleed = f" with {_DISC_BLEED + _DISC_GAP / 2:g} mm around each" if piece.kind is Kind.DISCS else ""
    message = (
        f"{piece.name} of {size_of(piece, art)}{bleed} do not fit {settings.print.paper.capitalize()}, which has "
        f"{width:g} × {height:g} mm to print on{share}; make them smaller, choose larger paper, or use --target press"
    )
    return Problem(message, (*piece.size_keys, "print.paper", "print.duplex"))
