"""A large piece on many sheets. Each tile is trimmed at its left and top, and glued over its neighbours' overlap."""

from dataclasses import dataclass

from xlgen.draw.art import Art, Face, Page
from xlgen.draw.piece import Piece
from xlgen.draw.shapes import BLACK, PAPER, Block, Box, Circle, Group, Line, Rect, Shape, Text, stack
from xlgen.draw.sheet import Column, masthead
from xlgen.draw.theme import GAP, MARGIN
from xlgen.draw.typesetter import CENTRE, LEFT
from xlgen.draw.walk import walk
from xlgen.model.wording import counted
from xlgen.targets.document import size_of
from xlgen.targets.faces import crop_marks, guides, painted
from xlgen.targets.home.seams import CIRCLE_COST, OVERLAP, SHEET_COST, WHOLE_COST, Obstacle, Tiling, tiling_of
from xlgen.targets.settings import PrintSettings

_TICK = 3.0
_CAPTION = 5.0
_BLEED = 1.5  # of a piece on one sheet, where that has room
_LOWEST_MAP = 200.0  # lower paper has no room for a map below the instructions, so it is turned upright
_NARROWEST_CAPTION = 90.0
_MOST_WITHOUT_MAP = 4  # the captions are enough for so few tiles
_GLUE_LINE = (0, 100, 100, 0)  # red, and so unlike any cut or fold
_ROUNDING = 1e-9
_SCALE = "Print on one side, at 100% or actual size. This map alone is not to scale."
_TRIM = "Trim only the edges that a tile's caption names, along the marks in its margins."
_JOIN = (
    "Start with tile 1. Glue each next tile over the overlap of its neighbours, up to the line with the "
    "arrows, so that the picture runs on."
)


def tile(piece: Piece, art: Art, settings: PrintSettings) -> list[Page]:
    """Return each item on one sheet, or else as tiles, after a map if there are many."""
    pages = []
    for number, item in enumerate(art.items, 1):
        name = piece.title + (f" of set {number}" if len(art.items) > 1 else "")
        pages += _Tiler(name, size_of(piece, art), art, item[0], settings).pages()
    return pages


@dataclass(frozen=True)
class _Tiler:
    name: str
    size: str
    art: Art
    face: Face
    settings: PrintSettings

    def pages(self) -> list[Page]:
        portrait = self.settings.home_paper
        landscape = Box(0, 0, portrait.height, portrait.width)
        papers = [portrait, landscape]
        for paper in papers:
            reach = self._reach(paper).grown(_ROUNDING)
            if self.art.width <= reach.width and self.art.height <= reach.height:
                return [self._single(paper)]
        obstacles = self._obstacles()
        tilings = [
            tiling_of(self.art.box, obstacles, paper=paper, window=_window(self._reach(paper))) for paper in papers
        ]
        tiling = min(tilings, key=self._cost)
        sheets = self._sheets(tiling)
        pages = [self._map(tiling, len(sheets))] if len(tiling.tiles) > _MOST_WITHOUT_MAP else []
        for slots in sheets:
            shapes = tuple(self._tile(tiling, index, slot) for index, slot in slots.items())
            pages.append(Page(tiling.paper.width, tiling.paper.height, shapes))
        return pages

    def _cost(self, tiling: Tiling) -> float:
        return tiling.damage + SHEET_COST * len(self._sheets(tiling))

    def _obstacles(self) -> list[Obstacle]:
        obstacles = [Obstacle(box, WHOLE_COST) for box in self.art.whole]
        for placed in walk(self.face.shapes):
            if isinstance(placed.shape, Text | Circle):
                obstacles.append(Obstacle(placed.box, WHOLE_COST if isinstance(placed.shape, Text) else CIRCLE_COST))
        return obstacles

    def _picture(self) -> Group:
        return Group((painted(self.face, self.art.box), *guides(self.art)), shared=True)

    def _reach(self, paper: Box) -> Box:
        return paper.grown(-self.settings.print.margin)

    def _sheets(self, tiling: Tiling) -> list[dict[int, Box]]:
        """Return for each sheet the area that each of its tiles gets. Two tiles that fit half a sheet share one."""
        reach = self._reach(tiling.paper)
        if reach.width > reach.height:
            first = reach._replace(width=reach.width / 2)
            second = first.moved(first.width, 0)
        else:
            first = reach._replace(height=reach.height / 2)
            second = first.moved(0, first.height)
        room = _window(first)
        sheets = []
        half_full: dict[int, Box] = {}
        for index in range(len(tiling.tiles)):
            shown = _with_overlap(tiling, index)
            if shown.width > room.width or shown.height > room.height or room.width < _NARROWEST_CAPTION:
                sheets.append({index: reach})
            elif half_full:
                half_full[index] = second
                half_full = {}
            else:
                half_full = {index: first}
                sheets.append(half_full)
        return sheets

    def _single(self, paper: Box) -> Page:
        art = self.art
        reach = self._reach(paper)
        box = art.box._replace(x=(paper.width - art.width) / 2, y=(paper.height - art.height) / 2)
        bleed = min(box.x - reach.x, box.y - reach.y, _BLEED)
        shapes: list[Shape] = [Group((self._picture(),), box.x, box.y, clip=art.box.grown(bleed))]
        if not art.cuts:
            within = box.grown(7).intersection(reach)
            shapes += crop_marks([box.x, box.right], [box.y, box.bottom], around=box.grown(2), within=within)
        return Page(paper.width, paper.height, tuple(shapes))

    def _tile(self, tiling: Tiling, index: int, slot: Box) -> Group:
        """Draw one tile in its area of a sheet, with its marks and its caption."""
        box = tiling.tiles[index]
        count = len(tiling.tiles)
        shown = _with_overlap(tiling, index)
        row, column = divmod(index, tiling.columns)
        shapes: list[Shape] = [self._picture()]
        # The joining marks lie in the overlap, so that the next tile hides them.
        if column + 1 < tiling.columns:
            shapes.append(_joint(box.right, box.y, box.height, turn=0))
        if index + tiling.columns < count:
            shapes.append(_joint(box.right, box.bottom, box.width, turn=90))
        ticks = crop_marks([box.x, box.right], [box.y, box.bottom], around=shown.grown(0.5), within=shown.grown(_TICK))
        window = _window(slot)
        content = Group((Group(tuple(shapes), clip=shown), *ticks), window.x - box.x, window.y - box.y)

        number = index + 1
        edges = []
        if column > 0:
            edges.append(f"left edge on {number - 1}")
        if row > 0:
            edges.append(f"top edge on {number - tiling.columns}")
        task = f"Trim and glue the {' and the '.join(edges)}, at the red line." if edges else "Start here."
        caption = f"{self.name} {number} of {count}. {task}"
        theme = self.settings.theme
        label = theme.type.line(caption, window.x, slot.bottom - 2.2, theme.small.inked(BLACK), LEFT, window.width)
        return Group((content, label))

    def _map(self, tiling: Tiling, sheets: int) -> Page:
        settings = self.settings
        theme = settings.theme
        art = self.art
        paper = tiling.paper if tiling.paper.height >= _LOWEST_MAP else settings.home_paper
        area = paper.grown(-max(MARGIN, settings.print.margin + 1))
        kicker = f"Map of the {self.name}: {self.size} in {len(tiling.tiles)} tiles on {counted(sheets, 'sheet')}"
        band = masthead(theme, area.width, kicker, settings.title, title_type=settings.title_type, height=36)
        steps = Column(theme, area.width, theme.body).steps([_SCALE, _TRIM, _JOIN])
        head = stack([band, stack(steps, GAP)], 3 * GAP)
        scale = min(1, area.width / art.width, (area.height - head.height - 3 * GAP) / art.height)

        shapes: list[Shape] = [Group((self._picture(),), scale=scale, clip=art.box)]
        tiles = [Box(*(value * scale for value in tile)) for tile in tiling.tiles]
        usual_side = scale * min(art.width / tiling.columns, art.height / (len(tiling.ys) - 1))
        tab_width = min(6, 0.9 * usual_side)
        for number, box in enumerate(tiles, 1):
            tab = box._replace(width=tab_width, height=0.75 * tab_width)
            figure = theme.type.line(str(number), *tab.centre, theme.label.inked(PAPER), CENTRE, 0.85 * tab_width)
            shapes += [Rect(box, stroke=theme.bad, weight=0.4), Rect(tab, theme.bad), figure]
        content = stack([head, Block(tuple(shapes), 0)], 3 * GAP)
        return Page(paper.width, paper.height, (content.at(area.x, area.y),))


def _window(slot: Box) -> Box:
    """Return the part of a tile's area that shows the piece: inside the marks, and above the caption."""
    window = slot.grown(-_TICK)
    return window._replace(height=window.height - _CAPTION)


def _with_overlap(tiling: Tiling, index: int) -> Box:
    box = tiling.tiles[index]
    extended = box._replace(width=box.width + OVERLAP, height=box.height + OVERLAP)
    return extended.intersection(Box(0, 0, tiling.xs[-1], tiling.ys[-1]))


def _joint(x: float, y: float, length: float, *, turn: int) -> Group:
    """Draw a line along a seam, with arrows that point at it."""
    ends = (0.2, 0), (0.2, length)
    shapes = [Line(ends, _GLUE_LINE, weight=0.4)]
    for along in (0.2 * length, 0.8 * length):
        shapes.append(Line(((0.6, along), (5, along - 2), (5, along + 2)), stroke=PAPER, weight=0.3, fill=_GLUE_LINE))
    return Group(tuple(shapes), x, y, turn=turn)
