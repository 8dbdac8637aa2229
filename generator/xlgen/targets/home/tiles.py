"""A large piece on many sheets. Each tile is trimmed at its left and top, and glued over its neighbours' overlap."""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from xlgen.draw.art import Art, Face, Page
from xlgen.draw.piece import Piece
from xlgen.draw.shapes import BLACK, PAPER, Block, Box, Group, Line, Rect, Shape, stack
from xlgen.draw.sheet import Column, masthead
from xlgen.draw.theme import GAP, MARGIN
from xlgen.draw.typesetter import CENTRE, LEFT
from xlgen.model.papers import PAPERS
from xlgen.targets.document import crop_marks, guides, painted, size_of
from xlgen.targets.home.impose import EDGE
from xlgen.targets.settings import PrintSettings

OVERLAP = 10.0
_TICK = 3.0
_CAPTION = 5.0
_JOINING = (
    "Print on one side, at 100% or actual size. This map alone is not to scale.",
    "Trim the left edge and the top edge of each sheet, along the marks in its margins.",
    "Start with sheet 1. Glue each next sheet over the overlap of its neighbours, up to the dashed line with the "
    "arrows, so that the picture runs on.",
)
_FOLDING = "Cut along the solid outline, fold the dashed lines away from you, and glue each flap inside its wall."

Span = tuple[float, float]


class Tiling(NamedTuple):
    paper: tuple[float, float]
    xs: list[float]  # the seams, and both ends
    ys: list[float]

    @property
    def tiles(self) -> list[Box]:
        return [Box(x, y, right - x, foot - y) for y, foot in pairwise(self.ys) for x, right in pairwise(self.xs)]


def tile(piece: Piece, art: Art, settings: PrintSettings) -> list[Page]:
    return [page for item in art.items for face in item for page in _face(piece, art, face, settings)]


def _face(piece: Piece, art: Art, face: Face, settings: PrintSettings) -> list[Page]:
    picture = Group((painted(face, art.box), *guides(art)), shared=True)
    size = PAPERS[settings.print.paper]
    for width, height in (size, size[::-1]):
        if art.width <= width - 2 * EDGE + 1e-9 and art.height <= height - 2 * EDGE + 1e-9:
            return [_single(art, picture, Box(0, 0, width, height))]
    tiling = min((_tiling(art, paper) for paper in (size, size[::-1])), key=lambda tiling: len(tiling.tiles))
    pages = [_tile(piece, art, picture, tiling, number, settings) for number in range(len(tiling.tiles))]
    return [_map(piece, art, picture, tiling, settings), *pages]


def _single(art: Art, picture: Group, paper: Box) -> Page:
    box = art.box._replace(x=(paper.width - art.width) / 2, y=(paper.height - art.height) / 2)
    spare, within = min(box.x - EDGE, box.y - EDGE, 1.5), box.grown(7).meet(paper.grown(-EDGE))
    marks = [] if art.cuts else crop_marks([box.x, box.right], [box.y, box.bottom], box.grown(2), within)
    return Page(paper.width, paper.height, (Group((picture,), box.x, box.y, clip=art.box.grown(spare)), *marks))


def _tiling(art: Art, paper: tuple[float, float]) -> Tiling:
    width, height = (side - 2 * (EDGE + _TICK) for side in paper)
    xs = _seams(art.width, width, [(box.x, box.right) for box in art.whole])
    return Tiling(paper, xs, _seams(art.height, height - _CAPTION, [(box.y, box.bottom) for box in art.whole]))


def _seams(length: float, window: float, whole: Sequence[Span]) -> list[float]:
    """Go as far as a sheet reaches, then back to the nearest gap. What no sheet can hold has to be crossed."""
    whole = [(start, end) for start, end in set(whole) if end - start <= window]
    seams = [0.0]
    while length - seams[-1] > window:
        reach = seams[-1] + window - OVERLAP
        places = [reach, *(start - gap for start, _ in whole for gap in (1, 0.01))]
        places = sorted((place for place in places if seams[-1] + 1.5 < place <= reach), reverse=True)
        crossed = [max((end - start for start, end in whole if start < place < end), default=0) for place in places]
        seams.append(places[crossed.index(min(crossed))])
    return [*seams, length]


def _tile(piece: Piece, art: Art, picture: Group, tiling: Tiling, number: int, settings: PrintSettings) -> Page:
    theme = settings.theme
    box, columns = tiling.tiles[number], len(tiling.xs) - 1
    shown = box._replace(
        width=min(box.width + OVERLAP, art.width - box.x), height=min(box.height + OVERLAP, art.height - box.y)
    )
    shapes: list[Shape] = [picture]
    # The joining marks lie in the overlap, so that the next tile hides them.
    if box.right < art.width:
        shapes += _joint(box.right, box.y, box.height, 0)
    if box.bottom < art.height:
        shapes += _joint(box.right, box.bottom, box.width, 90)
    ticks = crop_marks([box.x, box.right], [box.y, box.bottom], shown.grown(0.5), shown.grown(_TICK))
    origin = EDGE + _TICK
    row, column = divmod(number, columns)
    neighbours = [f"left edge on {number}"] * (column > 0) + [f"top edge on {number + 1 - columns}"] * (row > 0)
    caption = f"{piece.name} {number + 1} of {len(tiling.tiles)}: row {row + 1}, column {column + 1}"
    caption += f". Trim, and glue the {' and the '.join(neighbours)}." if neighbours else ". Start here."
    label = theme.type.line(caption, origin, tiling.paper[1] - EDGE - 2.2, theme.small.inked(BLACK), LEFT)
    content = Group((Group(tuple(shapes), clip=shown), *ticks), origin - box.x, origin - box.y)
    return Page(*tiling.paper, (content, label))


def _joint(x: float, y: float, length: float, turn: int) -> list[Shape]:
    """A dashed line along a seam, with arrows that point at it."""
    shapes: list[Shape] = [
        Line(((0.2, 0), (0.2, length)), PAPER, 0.4),
        Line(((0.2, 0), (0.2, length)), BLACK, 0.4, dash=2),
    ]
    for along in (0.2 * length, 0.8 * length):
        shapes.append(Line(((0.6, along), (5, along - 2), (5, along + 2)), PAPER, 0.3, BLACK))
    return [Group(tuple(shapes), x, y, turn)]


def _map(piece: Piece, art: Art, picture: Group, tiling: Tiling, settings: PrintSettings) -> Page:
    theme, (paper_width, paper_height) = settings.theme, tiling.paper
    width = paper_width - 2 * MARGIN
    kicker = f"Map of the {piece.name}: {size_of(piece, art)} on {len(tiling.tiles)} sheets"
    steps = Column(theme, width, theme.body).steps([*_JOINING, _FOLDING] if art.cuts else _JOINING)
    head = stack([masthead(theme, width, kicker, settings.title, face=settings.title_type), stack(steps, GAP)], 3 * GAP)
    scale = min(1, width / art.width, (paper_height - 2 * MARGIN - head.height - 3 * GAP) / art.height)
    shapes: list[Shape] = [Group((picture,), scale=scale, clip=art.box)]
    for number, box in enumerate(tiling.tiles, 1):
        small = Box(*(value * scale for value in box))
        radius = min(3, 0.45 * min(art.width / (len(tiling.xs) - 1), art.height / (len(tiling.ys) - 1)) * scale)
        tab = small._replace(width=2 * radius, height=1.5 * radius)
        shapes += [Rect(small, None, theme.bad, 0.4), Rect(tab, theme.bad)]
        shapes.append(theme.type.line(str(number), *tab.centre, theme.label.inked(PAPER), CENTRE, 1.7 * radius))
    return Page(*tiling.paper, (stack([head, Block(tuple(shapes), 0)], 3 * GAP).at(MARGIN, MARGIN),))
