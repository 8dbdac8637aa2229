"""Makes the files of a kit: the drawing, and an SVG and a DXF for each sheet."""

from collections.abc import Iterable, Sequence
from itertools import pairwise

import numpy as np
import shapely
from shapely import LineString, Polygon
from shapely.geometry.base import BaseGeometry

from xlgen.draw.kit import Kit
from xlgen.draw.piece import Piece
from xlgen.draw.regions import polygons, rings, slab
from xlgen.draw.shapes import Box, square
from xlgen.formats.cutting import CUT_THROUGH, ENGRAVE, Contours, CutLayer, Tracing
from xlgen.formats.dxf import dxf
from xlgen.formats.svg import svg
from xlgen.model.wording import counted
from xlgen.targets.document import Document, Label
from xlgen.targets.settings import PrintSettings
from xlgen.targets.wood.divide import divide
from xlgen.targets.wood.drawing import drawing
from xlgen.targets.wood.machine import BED_MARGIN, Machine
from xlgen.targets.wood.sheets import Workpiece, on_sheets

_MARK = 1.0  # the side of the square marks that give a file its extent


def kit_files(piece: Piece, kit: Kit, settings: PrintSettings) -> list[Document]:
    machine = Machine(kit.bed, kit.kerf)
    tiles = divide(kit.parts, machine)
    sheets = on_sheets(tiles, machine, settings.theme.type)
    width, height = kit.bed
    label = Label(
        piece.name,
        piece.title,
        holds=(piece.stem,),
        size=f"{width:g} × {height:g} × {kit.thickness:g} mm",
        quantity=counted(len(sheets), "sheet"),
        stock=piece.stock,
        finish=piece.finish,
        note="Cut from the SVG files if the machine reads them. The DXF files hold the same outlines.",
    )
    documents = [Document("drawing.pdf", label, drawing(piece, kit, tiles, sheets, settings))]
    for number, sheet in enumerate(sheets, 1):
        for side, layers in _sides(sheet, machine).items():
            name = f"{side}-{number}"
            tracing = Tracing(width, height, layers, foot=height)
            documents.append(Document(f"{name}.svg", label, text=svg(tracing, f"{settings.title}: {name}")))
            documents.append(Document(f"{name}.dxf", label, text=dxf(tracing)))
    return documents


def _sides(sheet: Sequence[Workpiece], machine: Machine) -> dict[str, tuple[CutLayer, ...]]:
    """Return the layers of a sheet's file, and those of a second file if the sheet has discs to turn over."""
    fronts = [workpiece.engraving for workpiece in sheet]
    backs = [workpiece.back for workpiece in sheet if workpiece.back]
    if not backs:
        return {"sheet": (_engraved(fronts), _cut(sheet))}
    marks = _extent_marks(sheet, machine)
    return {"sheet": (_engraved([*marks, *fronts]), _cut(sheet)), "backs": (_engraved([*marks, *backs]),)}


def _extent_marks(sheet: Sequence[Workpiece], machine: Machine) -> list[BaseGeometry]:
    """Return a small mark on the waste just inside each margin.

    They give the files of both faces the same extent, for software that places a drawing by its extent.
    """
    taken = shapely.union_all([Polygon(workpiece.path.exterior) for workpiece in sheet])
    inside = Box(BED_MARGIN, BED_MARGIN, *machine.room).grown(-_MARK / 2)
    marks: list[BaseGeometry] = []
    for edge in pairwise([*inside.corners, inside.corners[0]]):
        points = shapely.get_coordinates(LineString(edge).segmentize(_MARK))
        x, y = points[np.argmax(shapely.distance(taken, shapely.points(points)))]
        marks.append(slab(square(x, y, _MARK / 2)))
    return marks


def _engraved(regions: Iterable[BaseGeometry]) -> CutLayer:
    areas = tuple(Contours(tuple(rings(area))) for region in regions for area in polygons(region))
    return CutLayer("engrave", ENGRAVE, areas, filled=True)


def _cut(sheet: Sequence[Workpiece]) -> CutLayer:
    """Return the cuts in the order of work: each tile's holes, and then the outline that frees it."""
    cuts = []
    for workpiece in sheet:
        outline, *holes = rings(workpiece.path)
        cuts += [Contours((ring,), workpiece.tile.label) for ring in (*holes, outline)]
    return CutLayer("cut", CUT_THROUGH, tuple(cuts))
