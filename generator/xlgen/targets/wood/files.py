"""Makes the files of a kit: the drawing, and an SVG and a DXF for each sheet."""

from collections.abc import Iterable, Sequence

from shapely.geometry.base import BaseGeometry

from xlgen.draw.kit import Kit
from xlgen.draw.piece import Piece
from xlgen.draw.regions import polygons, rings, slab
from xlgen.draw.shapes import Box
from xlgen.formats.cutting import BLACK_LAYER, RED_LAYER, Contours, CutLayer, Tracing
from xlgen.formats.dxf import tracing_as_dxf
from xlgen.formats.svg import tracing_as_svg
from xlgen.model.wording import counted
from xlgen.targets.document import Document, Label
from xlgen.targets.settings import PrintSettings
from xlgen.targets.wood.divide import divide
from xlgen.targets.wood.drawing import drawing
from xlgen.targets.wood.machine import Machine
from xlgen.targets.wood.sheets import Workpiece, on_sheets

_CORNER_MARK = 1.0


def kit_files(piece: Piece, kit: Kit, settings: PrintSettings) -> list[Document]:
    machine = Machine(kit.bed, kit.kerf)
    tiles = divide(kit.parts, machine)
    sheets = on_sheets(tiles, machine, settings.theme.type)
    width, height = kit.bed
    label = Label(
        piece.name,
        size=f"{width:g} × {height:g} × {kit.thickness:g} mm",
        quantity=counted(len(sheets), "sheet"),
        stock=piece.stock,
        finish=piece.finish,
    )
    documents = [Document("drawing.pdf", label, drawing(piece, kit, tiles, sheets, settings))]
    for number, sheet in enumerate(sheets, 1):
        for side, layers in _sides(sheet, kit).items():
            name = f"{side}-{number}"
            tracing = Tracing(width, height, layers, foot=height)
            documents.append(Document(f"{name}.svg", label, text=tracing_as_svg(tracing, f"{settings.title}: {name}")))
            documents.append(Document(f"{name}.dxf", label, text=tracing_as_dxf(tracing)))
    return documents


def _sides(sheet: Sequence[Workpiece], kit: Kit) -> dict[str, tuple[CutLayer, ...]]:
    """Return the layers of a sheet's file, and those of a second file if the sheet has discs to turn over."""
    fronts = [workpiece.engraving for workpiece in sheet]
    backs = [workpiece.back for workpiece in sheet if workpiece.back]
    if not backs:
        return {"sheet": (_engraved(fronts), _cut(sheet))}
    marks = _corner_marks(kit)
    return {"sheet": (_engraved([*marks, *fronts]), _cut(sheet)), "backs": (_engraved([*marks, *backs]),)}


def _corner_marks(kit: Kit) -> list[BaseGeometry]:
    """Return two marks that give both files the same extent, for software that places a drawing by that."""
    width, height = kit.bed
    side = _CORNER_MARK
    return [slab(Box(x, y, side, side)) for x, y in ((side, side), (width - 2 * side, height - 2 * side))]


def _engraved(regions: Iterable[BaseGeometry]) -> CutLayer:
    areas = tuple(Contours(tuple(rings(area))) for region in regions for area in polygons(region))
    return CutLayer("engrave", BLACK_LAYER, areas, filled=True)


def _cut(sheet: Sequence[Workpiece]) -> CutLayer:
    """Return the cuts in the order of work: each tile's holes, and then the outline that frees it."""
    cuts = []
    for workpiece in sheet:
        outline, *holes = rings(workpiece.path)
        cuts += [Contours((ring,), workpiece.tile.label) for ring in (*holes, outline)]
    return CutLayer("cut", RED_LAYER, tuple(cuts))
