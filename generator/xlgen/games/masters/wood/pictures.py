"""The wooden set in pictures: the table from above, and the tray and the hood taken apart."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

import numpy as np
import shapely
from shapely import affinity
from shapely.geometry.base import BaseGeometry

from xlgen.draw.kit import KitPart
from xlgen.draw.regions import as_curves, extent
from xlgen.draw.shapes import PT, Block, Group, Ink, Shape
from xlgen.draw.style import Style
from xlgen.draw.typesetter import CENTRE, Typesetter
from xlgen.games.masters.wood.plan import WoodPlan

Parts = Mapping[str, KitPart]  # by their marks
Vector = tuple[float, float, float]  # to the right, away from the reader, and up

_FACE: Ink = (4, 14, 34, 0)
_EDGE: Ink = (15, 38, 62, 14)
_BURNT: Ink = (35, 60, 75, 60)
_ON_PAPER = np.array([[1, 0.45, 0], [0, -0.4, -1]])
_SLICES = 5  # that stand for a panel's edge

# As shares of a picture's width.
_WEIGHT = 0.0012
_LETTERS = 0.035
_APART = 0.09

_RIGHT: Vector = (1, 0, 0)
_AWAY: Vector = (0, 1, 0)
_NEARER: Vector = (0, -1, 0)
_DOWN: Vector = (0, 0, -1)
_LEFT: Vector = (-1, 0, 0)


class _Posed(NamedTuple):
    part: KitPart
    corner: Vector  # of the face that shows
    across: Vector  # where the part's x points
    down: Vector  # and its y
    behind: Vector  # and its thickness


def from_above(parts: Parts) -> tuple[Shape, ...]:
    """The table, in the layout's positions."""
    base = parts["A"]
    top = parts["B"]
    weight = _WEIGHT * extent(base.outline).height
    return (*_face(base.outline, base.engraving, _EDGE, weight), *_face(top.outline, top.engraving, _FACE, weight))


def tray_apart(plan: WoodPlan, parts: Parts, typesetter: Typesetter) -> tuple[Block, float]:
    """With its width."""
    floor = plan.tray.floor
    wall = plan.wood.thickness
    apart = _APART * floor.width
    inset = plan.tray.wells.x - floor.x
    wells = 0.4 * floor.height + apart / 2
    lid = 2 * wells + plan.tray.lid_height + apart / 2
    poses = [
        _Posed(parts["C"], (0, floor.height, 0), _RIGHT, _NEARER, _DOWN),
        _Posed(parts["D"], (inset, floor.height - inset, wells), _RIGHT, _NEARER, _DOWN),
        _Posed(parts["F"], (0, floor.height + apart / 2, lid), _RIGHT, _DOWN, _AWAY),
        _Posed(parts["G"], (wall - apart, 0, lid), _AWAY, _DOWN, _LEFT),
        _Posed(parts["G"], (floor.width + apart, 0, lid), _AWAY, _DOWN, _LEFT),
        _Posed(parts["F"], (0, -apart / 2, lid), _RIGHT, _DOWN, _AWAY),
        _Posed(parts["E"], (0, floor.height, lid + wells + apart / 2), _RIGHT, _NEARER, _DOWN),
    ]
    return _scene(poses, wall, typesetter)


def hood_apart(plan: WoodPlan, parts: Parts, typesetter: Typesetter) -> tuple[Block, float]:
    """As the codemaker sees it, with its width."""
    wall = plan.wood.thickness
    width = plan.hood.box.width + 2 * wall
    depth = plan.hood.box.height + wall
    apart = _APART * width
    poses = [
        _Posed(parts["J"], (-1.5 * apart, 0, 0), _AWAY, _DOWN, _LEFT),
        _Posed(parts["H"], (0, depth, 0), _RIGHT, _DOWN, _AWAY),
        _Posed(parts["K"], (width + 2.5 * apart, depth, 0), _NEARER, _DOWN, _LEFT),
        _Posed(parts["L"], (0, depth + wall, apart + plan.hood.roof / 2), _RIGHT, _NEARER, _DOWN),
    ]
    return _scene(poses, wall, typesetter)


def _scene(poses: Sequence[_Posed], thickness: float, typesetter: Typesetter) -> tuple[Block, float]:
    """The panels are painted in their order, so the farthest must come first."""
    faces = [_seen(pose, pose.part.outline, 0) for pose in poses]
    size = extent(shapely.GeometryCollection(faces)).grown(thickness)
    look = Style(_LETTERS * size.width / PT, bold=True)
    shapes: list[Shape] = []
    for pose, face in zip(poses, faces, strict=True):
        for depth in np.linspace(thickness, 0, _SLICES, endpoint=False):
            shapes.append(as_curves(_seen(pose, pose.part.outline, depth), fill=_EDGE))
        engraving = pose.part.engraving and _seen(pose, pose.part.engraving, 0)
        shapes += _face(face, engraving, _FACE, _WEIGHT * size.width)
    for pose, face in zip(poses, faces, strict=True):
        box = extent(face)
        is_flat = pose.behind == _DOWN
        x, y = (box.x - _LETTERS * size.width / 3, box.centre[1]) if is_flat else box.centre
        shapes.append(typesetter.line(pose.part.mark, x, y, look, CENTRE))
    return Block((Group(tuple(shapes), -size.x, -size.y),), size.height), size.width


def _seen(pose: _Posed, region: BaseGeometry, depth: float) -> BaseGeometry:
    box = extent(pose.part.outline)
    turning = _ON_PAPER @ np.array([pose.across, pose.down]).T
    shift = _ON_PAPER @ (np.array(pose.corner) + depth * np.array(pose.behind)) - turning @ (box.x, box.y)
    return affinity.affine_transform(region, [*turning.ravel(), *shift])


def _face(outline: BaseGeometry, engraving: BaseGeometry | None, ink: Ink, weight: float) -> list[Shape]:
    shapes: list[Shape] = [as_curves(outline.simplify(weight / 4), fill=ink, stroke=_BURNT, weight=weight)]
    if engraving:
        shapes.append(as_curves(engraving.simplify(weight / 10), fill=_BURNT))
    return shapes
