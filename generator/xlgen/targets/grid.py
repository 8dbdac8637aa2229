"""Places for items of one size on a sheet, and the places behind them on its other side."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple, TypeVar

from xlgen.draw.art import Art, Face
from xlgen.draw.shapes import Box, Circle, Group, Point, box_around
from xlgen.targets.faces import painted

T = TypeVar("T")

_ROUNDING = 1e-9


class Grid(NamedTuple):
    paper: Box
    cells: tuple[Box, ...]  # where each item is cut, row by row as seen on the front
    turn: int  # of each item, in degrees

    @property
    def block(self) -> Box:
        """The bounding box of all cells."""
        return box_around([corner for cell in self.cells for corner in cell.corners])

    def turned_sideways(self) -> "Grid":
        """Return the same cells on the back of a sheet that is turned over from left to right."""
        cells = tuple(cell._replace(x=self.paper.width - cell.right) for cell in self.cells)
        return Grid(self.paper, cells, -self.turn)

    def turned_head_over_foot(self) -> "Grid":
        """Return the same cells on the back of a sheet that is turned over its top edge."""
        cells = tuple(cell._replace(y=self.paper.height - cell.bottom) for cell in self.cells)
        return Grid(self.paper, cells, 180 - self.turn)

    def moved(self, right: float, down: float) -> "Grid":
        return self._replace(cells=tuple(cell.moved(right, down) for cell in self.cells))

    def sheets(self, items: Sequence[T]) -> Iterator[Sequence[T]]:
        """Yield the items of each sheet. Only the last sheet may have empty cells."""
        for start in range(0, len(items), len(self.cells)):
            yield items[start : start + len(self.cells)]

    def place(self, art: Art, faces: Sequence[Face], ground: Box | Circle) -> list[Group]:
        """Put the faces in the first cells, each on its ground colour, which fills `ground`."""
        x, y = art.box.centre
        centred = [painted(face, ground)._replace(x=-x, y=-y) for face in faces]
        return [Group((face,), *cell.centre, turn=self.turn) for face, cell in zip(centred, self.cells, strict=False)]

    def corners(self, count: int) -> list[Point]:
        """Return the distinct corners of the first `count` cells."""
        points = {corner for cell in self.cells[:count] for corner in cell.corners}
        return sorted({(round(x, 4), round(y, 4)) for x, y in points})

    def cuts(self, count: int) -> tuple[list[float], list[float]]:
        """Return the xs and the ys of the cuts that free the first `count` cells."""
        corners = self.corners(count)
        return sorted({x for x, _ in corners}), sorted({y for _, y in corners})


def fullest_grid(art: Art, paper: Box, area: Box, *, gap: float) -> Grid:
    """Centre as many cells as fit in `area`, which may be none. They are upright unless more fit sideways."""
    upright = Grid(paper, _cells(art.width, art.height, area, gap), turn=0)
    sideways = Grid(paper, _cells(art.height, art.width, area, gap), turn=90)
    return sideways if len(sideways.cells) > len(upright.cells) else upright


def _cells(width: float, height: float, area: Box, gap: float) -> tuple[Box, ...]:
    xs = _starts(width, area.x, area.width, gap)
    ys = _starts(height, area.y, area.height, gap)
    return tuple(Box(x, y, width, height) for y in ys for x in xs)


def _starts(size: float, start: float, room: float, gap: float) -> list[float]:
    pitch = size + gap
    count = int((room + gap) / pitch + _ROUNDING)
    spare = room + gap - count * pitch
    return [start + spare / 2 + index * pitch for index in range(count)]
