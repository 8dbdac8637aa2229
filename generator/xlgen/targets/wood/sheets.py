"""Labels the tiles of a kit, and nests them on sheets."""

import math
from collections.abc import Sequence
from typing import NamedTuple

import shapely
from shapely import Polygon, affinity
from shapely.geometry.base import BaseGeometry

from xlgen.draw.regions import extent, lettered, polygons, widest_circle
from xlgen.draw.shapes import PT, Box
from xlgen.draw.style import Style
from xlgen.draw.typesetter import CAP, CENTRE, Typesetter
from xlgen.model.problems import Problem, Refusal
from xlgen.targets.wood.divide import WoodTile
from xlgen.targets.wood.machine import BED_MARGIN, LABEL_STRIP, Machine
from xlgen.targets.wood.nest import Blank, Placement, nest, sheet_count

_LEAST_HOLLOW = 5.0
_LABEL_HEIGHTS = (6.0, 4.0, 2.5)  # of the capitals
_LABEL_CLEARANCE = 0.5
_COARSE = 0.2  # the precision with which room is found for a label or a small part


class Workpiece(NamedTuple):
    """A tile as the machine makes it."""

    tile: WoodTile
    path: Polygon
    engraving: BaseGeometry  # with the label
    back: BaseGeometry | None

    @property
    def box(self) -> Box:
        return extent(shapely.GeometryCollection([self.path, self.engraving]))

    def at(self, placement: Placement) -> "Workpiece":
        box = self.box
        x = BED_MARGIN + placement.x
        y = BED_MARGIN + placement.y
        move = (0, -1, 1, 0, x + box.bottom, y - box.x) if placement.turned else (1, 0, 0, 1, x - box.x, y - box.y)
        return self._replace(
            path=affinity.affine_transform(self.path, move),
            engraving=affinity.affine_transform(self.engraving, move),
            back=self.back and affinity.affine_transform(self.back, move),
        )


def on_sheets(tiles: Sequence[WoodTile], machine: Machine, typesetter: Typesetter) -> list[list[Workpiece]]:
    """Return the workpieces of each sheet. The smaller come first, so that one inside a hole is cut before the hole."""
    workpieces = []
    blanks = []
    for tile in tiles:
        workpiece = _workpiece(tile, machine, typesetter)
        workpieces += [workpiece] * tile.part.copies
        blanks += [_blank(workpiece, machine)] * tile.part.copies
    placements = nest(blanks, machine.room, machine.gap)
    sheets: list[list[Workpiece]] = [[] for _ in range(sheet_count(placements))]
    for index in sorted(range(len(blanks)), key=lambda index: round(blanks[index].width * blanks[index].height)):
        sheets[placements[index].sheet].append(workpieces[index].at(placements[index]))
    return sheets


def _workpiece(tile: WoodTile, machine: Machine, typesetter: Typesetter) -> Workpiece:
    part = tile.part
    outline = machine.relieved(tile.outline)
    if not machine.can_cut(outline):
        cause = (
            f"a tool of {machine.kerf:g} mm is too wide for the holes, notches or fingers of part {part.mark} "
            f"({part.name.lower()})"
        )
        remedy = "use a finer one, and lower wood.kerf"
        raise Refusal(Problem(cause, remedy, ("wood.kerf", "wood")))
    path = machine.path(outline)
    own = polygons(part.all_engraving.intersection(outline))  # a word that a seam had to cross goes on in the next tile
    engraving = shapely.union_all([Polygon(), *own])
    label = None
    if part.hidden:
        label = _label_within(tile.label, part.hidden.intersection(outline).difference(engraving), typesetter)
    if label is None:
        label = _label_on_waste(tile.label, machine.path(path), typesetter)
    return Workpiece(tile, path, engraving.union(label), part.back)


def _label_within(text: str, region: BaseGeometry, typesetter: Typesetter) -> BaseGeometry | None:
    """Return the largest label that fits the widest part of the region, if any does."""
    if not region.area:
        return None
    room = widest_circle(region.simplify(_COARSE), _COARSE)
    labels = (_label(text, height, room.x, room.y, typesetter) for height in _LABEL_HEIGHTS)
    return next((label for label in labels if region.contains(label.envelope.buffer(_LABEL_CLEARANCE))), None)


def _label_on_waste(text: str, cut_away: Polygon, typesetter: Typesetter) -> BaseGeometry:
    """Return a label in a hole or a corner of the tile, or else below it. `cut_away` is the tile with its kerf."""
    box = extent(cut_away)
    label = _label_within(text, cut_away.envelope.difference(cut_away), typesetter)
    return label or _label(text, _LABEL_HEIGHTS[-1], box.centre[0], box.bottom + LABEL_STRIP / 2, typesetter)


def _label(text: str, height: float, x: float, y: float, typesetter: Typesetter) -> BaseGeometry:
    return lettered(typesetter.line(text, x, y, Style(height / CAP / PT, bold=True), CENTRE))


def _blank(workpiece: Workpiece, machine: Machine) -> Blank:
    box = workpiece.box
    holes = (Polygon(ring) for ring in workpiece.path.interiors)
    hollows = [_box_inside(hole).grown(-machine.gap) for hole in holes if not hole.intersects(workpiece.engraving)]
    roomy = (hollow for hollow in hollows if min(hollow.width, hollow.height) >= _LEAST_HOLLOW)
    return Blank(box.width, box.height, tuple(one.moved(-box.x, -box.y) for one in roomy))


def _box_inside(hole: Polygon) -> Box:
    if hole.covers(hole.envelope.buffer(-_COARSE)):
        return extent(hole).grown(-_COARSE)
    circle = widest_circle(hole, _COARSE / 2)
    return circle._replace(radius=circle.radius / math.sqrt(2)).box
