"""The pictures in the drawing."""

from collections.abc import Sequence

from shapely import Polygon, affinity

from xlgen.draw.kit import Stage
from xlgen.draw.regions import as_curves, extent, widest_circle
from xlgen.draw.shapes import BLACK, HAIRLINE, PAPER, PT, Block, Box, Group, Rect, Shape, rows_of, stack
from xlgen.draw.sheet import Column
from xlgen.draw.theme import GAP, Theme
from xlgen.draw.typesetter import CENTRE
from xlgen.targets.wood.sheets import Workpiece
from xlgen.targets.wood.tiles import WoodTile

_HIGHEST = 85.0  # of a picture
_LARGEST_SCALE = 0.3
_ACROSS = 2  # maps of sheets
_BETWEEN = 4.0
_FINEST = 0.03  # mm on the paper
_LEAST_POINTS = 3.5
_MOST_POINTS = 9.0
_LETTER = 0.64  # its width, in ems


def stage_picture(stage: Stage, column: Column) -> Block:
    assert stage.picture
    scale = min(column.width / stage.picture_width, _HIGHEST / stage.picture.height)
    return Block((Group(stage.picture.shapes, scale=scale),), scale * stage.picture.height + GAP)


def assembled(tiles: Sequence[WoodTile], column: Column) -> Block:
    """A divided part, lying on its longer side."""
    part = tiles[0].part
    box = extent(part.outline)
    scale = min(column.width / max(box.width, box.height), _HIGHEST / min(box.width, box.height), _LARGEST_SCALE)
    caption = f"{part.mark}  {part.name}"
    if box.height > box.width:
        move = [0, scale, -scale, 0, -scale * box.y, scale * box.right]
        caption += ", turned a quarter to the left"
    else:
        move = [scale, 0, 0, scale, -scale * box.x, -scale * box.y]
    shapes = [
        shape
        for tile in tiles
        for shape in _labelled(affinity.affine_transform(tile.outline, move), tile.label, column.theme)
    ]
    return _captioned(caption, Block(tuple(shapes), scale * min(box.width, box.height)), column)


def sheet_maps(sheets: Sequence[Sequence[Workpiece]], bed: tuple[float, float], column: Column) -> list[Block]:
    width = (column.width - (_ACROSS - 1) * _BETWEEN) / _ACROSS
    scale = min(width / bed[0], _HIGHEST / bed[1])
    frame = Box(0, 0, scale * bed[0], scale * bed[1])
    maps = []
    for number, sheet in enumerate(sheets, 1):
        shapes: list[Shape] = [Rect(frame, PAPER, column.theme.grey)]
        for workpiece in sheet:
            small = affinity.scale(workpiece.path, scale, scale, origin=(0, 0))
            shapes += _labelled(small, workpiece.tile.label, column.theme)
        maps.append(_captioned(f"Sheet {number}", Block(tuple(shapes), frame.height), column))
    return rows_of(maps, across=_ACROSS, pitch=width + _BETWEEN)


def _captioned(caption: str, picture: Block, column: Column) -> Block:
    look = column.theme.small._replace(bold=True)
    return stack([column.theme.type.paragraph(caption, column.width, look), picture], GAP / 2)


def _labelled(outline: Polygon, label: str, theme: Theme) -> list[Shape]:
    coarse = outline.simplify(_FINEST)
    shapes: list[Shape] = [as_curves(coarse, fill=theme.pale, stroke=theme.dark, weight=HAIRLINE / 2)]
    room = widest_circle(coarse, HAIRLINE)
    ems = _LETTER * max(2, len(label))
    points = min(_MOST_POINTS, 2 * room.radius / ems / PT)
    if points >= _LEAST_POINTS:
        look = theme.label._replace(size=points, ink=BLACK)
        shapes.append(theme.type.line(label, room.x, room.y, look, CENTRE))
    return shapes
