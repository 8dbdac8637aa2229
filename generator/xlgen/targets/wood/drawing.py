"""Draws drawing.pdf, which has the measures, what to buy, the order of assembly, the parts and the sheets."""

from collections.abc import Sequence
from functools import partial
from itertools import groupby

from shapely import Polygon, affinity

from xlgen.draw.art import Page
from xlgen.draw.flow import many_pages, numbered, text_area
from xlgen.draw.kit import Kit, Stage
from xlgen.draw.piece import Piece
from xlgen.draw.regions import as_curves, extent, widest_circle
from xlgen.draw.shapes import BLACK, HAIRLINE, PAPER, PT, Block, Box, Group, Rect, Shape, Size, rows_of, stack
from xlgen.draw.sheet import Column, Section, masthead
from xlgen.draw.theme import GAP, Theme
from xlgen.draw.typesetter import CENTRE, LEFT
from xlgen.model.wording import counted
from xlgen.targets.settings import PrintSettings
from xlgen.targets.wood.divide import STAGGER, WoodTile
from xlgen.targets.wood.machine import BED_MARGIN, Machine
from xlgen.targets.wood.sheets import Workpiece
from xlgen.text import BOLD

Sheets = Sequence[Sequence[Workpiece]]

_LINE = 4.6  # the height of a line in a table
_LINES_TOGETHER = 12
_TABLE_POINTS = 8.5
_PARTS = {"Label": 0.09, "Part": 0.31, "Count": 0.09, "Size": 0.18, "Position": 0.18, "Sheet": 0.15}  # shares of a line

_HIGHEST_PICTURE = 85.0
_LARGEST_SCALE = 0.3
_MAPS_ACROSS = 2
_FINEST = 0.03  # the smallest detail of a picture, in mm on the paper
_SMALLEST_LABEL = 3.5  # points
_LARGEST_LABEL = 9.0
_LETTER_WIDTH = 0.64  # in ems


def drawing(
    piece: Piece, kit: Kit, tiles: Sequence[WoodTile], sheets: Sheets, settings: PrintSettings
) -> tuple[Page, ...]:
    theme = settings.theme
    size = settings.home_sheet
    width, _ = text_area(size)
    head = masthead(theme, width, "Workshop drawing", settings.title, title_type=settings.title_type)
    pages = many_pages(theme, size, head, partial(_sections, piece, kit, tiles, sheets), keep_whole=False)
    footer = "Workshop drawing, in mm and not to scale. The parts are checked by calculation: none was cut for real."
    return tuple(Page(*size, face.shapes) for face in numbered(theme, size, pages, footer))


def _sections(piece: Piece, kit: Kit, tiles: Sequence[WoodTile], sheets: Sheets, column: Column) -> list[Section]:
    width, height = kit.bed
    buy = (
        f"{BOLD}{counted(len(sheets), 'sheet')} of {width:g} × {height:g} mm{BOLD}, of {piece.stock} that measures "
        f"{BOLD}{kit.thickness:g} mm{BOLD}, and one more for trials. {kit.supplies}"
    )
    sections = [
        _stage(kit.finished, column),
        Section("Measures", _table(column, kit.measures, (0.3, 0.7))),
        Section("To buy", [column.text(buy)]),
        Section("Cutting", column.steps(_cutting(kit, tiles, sheets))),
    ]
    if joints := _joints(tiles, column):
        sections.append(Section("Joints", joints))
    sections += [_stage(stage, column) for stage in kit.stages]
    sections.append(Section("Parts", _parts(tiles, sheets, column)))
    sections.append(Section("Sheets", _sheet_maps(sheets, kit.bed, column)))
    return sections


def _cutting(kit: Kit, tiles: Sequence[WoodTile], sheets: Sheets) -> list[str]:
    smallest = min(tiles, key=lambda tile: tile.outline.area)
    steps = [
        "Use the SVG of each sheet. If your software needs the DXF, set its unit to mm, set the layer engrave to "
        f"fill, and make the cuts hairlines. {BOLD}Engrave the black areas, then cut the red lines{BOLD} "
        f"in the order of the file. The outer {BED_MARGIN:g} mm of a sheet stay whole. Small parts can fall through "
        "an open bed.",
        f"The lines allow for a kerf of {kit.kerf:g} mm, so {BOLD}cut on the line{BOLD}, with no offset. Try part "
        f"{smallest.label} on the spare sheet: it must be {extent(smallest.outline).width:.1f} mm wide. If it is "
        "off by more than 0.2 mm, offset all cuts by half the difference in your machine's software.",
    ]
    if Machine(kit.bed, kit.kerf).has_bit:
        steps.append("Hold parts and waste with tabs or tape, and engrave with a V-bit. Inside corners are relieved.")
    backed = [number for number, sheet in enumerate(sheets, 1) if any(workpiece.back for workpiece in sheet)]
    if backed:
        steps.append(
            f"Some discs are engraved on both faces, on sheet {_numbers(backed)}. Tape such a sheet down, and "
            f"{BOLD}leave it in the machine{BOLD} once it is cut. Turn each disc with a picture over in its own hole, "
            f"centre it, and engrave the backs: backs-{backed[0]} belongs to sheet-{backed[0]}."
        )
    steps.append(
        "A label is on a face that will be hidden, or else on the waste in or beside its part: "
        f"{BOLD}pencil those on the underside{BOLD} as you lift the parts out."
    )
    return steps


def _joints(tiles: Sequence[WoodTile], column: Column) -> list[Block]:
    parts = [list(own) for _, own in groupby(tiles, key=lambda tile: tile.part.mark)]
    figures = [_joined_tiles(own, column) for own in parts if len(own) > 1]
    if not figures:
        return []
    advice = (
        "Join these parts first, with the engraved faces up. Try each dry on a flat surface, then glue the edges, "
        "press the jigsaw joints together and tape across them. A narrow part has a straight joint. The joints of two "
        f"glued layers are at least {STAGGER:g} mm apart."
    )
    return [stack([column.text(advice), figures[0]], _LINE), *figures[1:]]


def _stage(stage: Stage, column: Column) -> Section:
    blocks = column.steps(stage.steps)
    if stage.picture:
        blocks.insert(0, _stage_picture(stage, column))
    return Section(stage.heading, [stack(blocks, _LINE / 2)])


def _parts(tiles: Sequence[WoodTile], sheets: Sheets, column: Column) -> list[Block]:
    found: dict[str, set[int]] = {}
    for number, sheet in enumerate(sheets, 1):
        for workpiece in sheet:
            found.setdefault(workpiece.tile.label, set()).add(number)
    lines = []
    for tile in tiles:
        box = extent(tile.outline)
        whole = extent(tile.part.outline)
        size = f"{box.width:.1f} × {box.height:.1f}"
        place = f"{box.x - whole.x:.1f}, {box.y - whole.y:.1f}" if tile.label != tile.part.mark else ""
        on_sheets = _numbers(sorted(found[tile.label]))
        lines.append((tile.label, tile.part.name, str(tile.part.copies), size, place, on_sheets))
    note = "Finished sizes include the joints. Position is measured from a divided part's top left: across, then down."
    first, *rest = _table(column, lines, tuple(_PARTS.values()), head=tuple(_PARTS))
    return [stack([column.text(note), first], _LINE / 2), *rest]


def _numbers(numbers: Sequence[int]) -> str:
    """List rising numbers, with runs shortened as in 3–5."""
    runs = [list(run) for _, run in groupby(enumerate(numbers), key=lambda pair: pair[1] - pair[0])]
    return ", ".join(f"{run[0][1]}–{run[-1][1]}" if len(run) > 1 else str(run[0][1]) for run in runs)


def _table(
    column: Column, lines: Sequence[Sequence[str]], shares: Sequence[float], *, head: Sequence[str] = ()
) -> list[Block]:
    """Set a table in blocks, each with the head, so that a page can end between them."""
    theme = column.theme
    plain = theme.body._replace(size=_TABLE_POINTS, least=0)
    bold = plain._replace(bold=True)
    blocks = []
    for start in range(0, len(lines), _LINES_TOGETHER):
        own = lines[start : start + _LINES_TOGETHER]
        shapes: list[Shape] = []
        rows = [head, *own] if head else own
        for row, cells in enumerate(rows):
            is_head = cells is head
            if row % 2 == 0:
                shapes.append(Rect(Box(0, row * _LINE, column.width, _LINE), theme.dark if is_head else theme.pale))
            x = 1.0
            for index, (cell, share) in enumerate(zip(cells, shares, strict=True)):
                look = plain if index else bold
                if is_head:
                    look = bold.inked(PAPER)
                shapes.append(theme.type.line(cell, x, (row + 0.5) * _LINE, look, LEFT, share * column.width - 2))
                x += share * column.width
        blocks.append(Block(tuple(shapes), len(rows) * _LINE))
    return blocks


def _stage_picture(stage: Stage, column: Column) -> Block:
    assert stage.picture
    scale = min(column.width / stage.picture_width, _HIGHEST_PICTURE / stage.picture.height)
    return Block((Group(stage.picture.shapes, scale=scale),), scale * stage.picture.height + GAP)


def _joined_tiles(tiles: Sequence[WoodTile], column: Column) -> Block:
    """Draw a divided part with its tiles joined, lying on its longer side."""
    part = tiles[0].part
    box = extent(part.outline)
    shorter, longer = sorted(box.size)
    scale = min(column.width / longer, _HIGHEST_PICTURE / shorter, _LARGEST_SCALE)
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
    return _captioned(caption, Block(tuple(shapes), scale * shorter), column)


def _sheet_maps(sheets: Sheets, bed: Size, column: Column) -> list[Block]:
    width = (column.width - (_MAPS_ACROSS - 1) * 2 * GAP) / _MAPS_ACROSS
    scale = min(width / bed[0], _HIGHEST_PICTURE / bed[1])
    frame = Box(0, 0, scale * bed[0], scale * bed[1])
    maps = []
    for number, sheet in enumerate(sheets, 1):
        shapes: list[Shape] = [Rect(frame, PAPER, column.theme.grey)]
        for workpiece in sheet:
            small = affinity.scale(workpiece.path, scale, scale, origin=(0, 0))
            shapes += _labelled(small, workpiece.tile.label, column.theme)
        maps.append(_captioned(f"Sheet {number}", Block(tuple(shapes), frame.height), column))
    return rows_of(maps, across=_MAPS_ACROSS, pitch=width + 2 * GAP)


def _captioned(caption: str, picture: Block, column: Column) -> Block:
    look = column.theme.small._replace(bold=True)
    return stack([column.theme.type.paragraph(caption, column.width, look), picture], GAP / 2)


def _labelled(outline: Polygon, label: str, theme: Theme) -> list[Shape]:
    """Draw an outline, with its label inside if that can be read."""
    coarse = outline.simplify(_FINEST)
    shapes: list[Shape] = [as_curves(coarse, fill=theme.pale, stroke=theme.dark, weight=HAIRLINE / 2)]
    room = widest_circle(coarse, HAIRLINE)
    ems = _LETTER_WIDTH * max(2, len(label))
    points = min(_LARGEST_LABEL, 2 * room.radius / ems / PT)
    if points >= _SMALLEST_LABEL:
        look = theme.label._replace(size=points, ink=BLACK)
        shapes.append(theme.type.line(label, room.x, room.y, look, CENTRE))
    return shapes
