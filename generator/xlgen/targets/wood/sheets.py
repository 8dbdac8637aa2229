"""Tiles, labelled and nested on sheets."""

import math
from collections.abc import Sequence
from typing import NamedTuple

import shapely
from shapely import Polygon, affinity
from shapely.geometry.base import BaseGeometry

from xlgen.draw.regions import extent, polygons, widest_circle
from xlgen.draw.shapes import Box
from xlgen.draw.typesetter import Typesetter
from xlgen.model.problems import Problem, Refusal
from xlgen.targets.wood.labels import label_on_waste, label_within
from xlgen.targets.wood.machine import BED_MARGIN, Machine
from xlgen.targets.wood.nest import Berth, Blank, nest, sheet_count
from xlgen.targets.wood.tiles import WoodTile

_LEAST_HOLLOW = 5.0
_NEAR_ENOUGH = 0.1


class Workpiece(NamedTuple):
    """A tile as the machine makes it."""

    tile: WoodTile
    path: Polygon
    engraving: BaseGeometry  # with the label
    back: BaseGeometry | None

    @property
    def box(self) -> Box:
        return extent(shapely.GeometryCollection([self.path, self.engraving]))

    def at(self, berth: Berth) -> "Workpiece":
        box = self.box
        x = BED_MARGIN + berth.x
        y = BED_MARGIN + berth.y
        move = (0, -1, 1, 0, x + box.bottom, y - box.x) if berth.turned else (1, 0, 0, 1, x - box.x, y - box.y)
        return self._replace(
            path=affinity.affine_transform(self.path, move),
            engraving=affinity.affine_transform(self.engraving, move),
            back=self.back and affinity.affine_transform(self.back, move),
        )


def on_sheets(tiles: Sequence[WoodTile], machine: Machine, typesetter: Typesetter) -> list[list[Workpiece]]:
    """On each sheet the smaller come first, so that one which lies in another's hole is cut before that hole."""
    workpieces = []
    blanks = []
    for tile in tiles:
        workpiece = _workpiece(tile, machine, typesetter)
        workpieces += [workpiece] * tile.part.copies
        blanks += [_blank(workpiece, machine)] * tile.part.copies
    berths = nest(blanks, machine.room, machine.gap)
    sheets: list[list[Workpiece]] = [[] for _ in range(sheet_count(berths))]
    for index in sorted(range(len(blanks)), key=lambda index: round(blanks[index].width * blanks[index].height)):
        sheets[berths[index].sheet].append(workpieces[index].at(berths[index]))
    return sheets


def _workpiece(tile: WoodTile, machine: Machine, typesetter: Typesetter) -> Workpiece:
    part = tile.part
    outline = machine.relieved(tile.outline)
    if not machine.can_cut(outline):
        message = (
            f"a tool of {machine.kerf:g} mm is too wide for the holes, notches or fingers of part {part.mark} "
            f"({part.name.lower()}); use a finer one, and lower wood.kerf"
        )
        raise Refusal(Problem(message, ("wood.kerf", "wood")))
    path = machine.path(outline)
    engraving = shapely.MultiPolygon(polygons(part.engraving.intersection(outline)) if part.engraving else [])
    label = None
    if part.hidden:
        label = label_within(tile.label, part.hidden.intersection(outline).difference(engraving), typesetter)
    if label is None:
        label = label_on_waste(tile.label, machine.path(path), typesetter)
    return Workpiece(tile, path, engraving.union(label), part.back)


def _blank(workpiece: Workpiece, machine: Machine) -> Blank:
    box = workpiece.box
    holes = (Polygon(ring) for ring in workpiece.path.interiors)
    hollows = [_inside(hole).grown(-machine.gap) for hole in holes if not hole.intersects(workpiece.engraving)]
    roomy = (hollow for hollow in hollows if min(hollow.width, hollow.height) >= _LEAST_HOLLOW)
    return Blank(box.width, box.height, tuple(one.moved(-box.x, -box.y) for one in roomy))


def _inside(hole: Polygon) -> Box:
    """A square in the hole."""
    circle = widest_circle(hole, _NEAR_ENOUGH)
    return circle._replace(radius=circle.radius / math.sqrt(2)).box
