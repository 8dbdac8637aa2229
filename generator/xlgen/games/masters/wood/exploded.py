"""Exploded views of the wooden tray and hood, for the workshop drawing."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

import numpy as np
import shapely
from shapely import affinity
from shapely.geometry.base import BaseGeometry

from xlgen.draw.kit import KitPart
from xlgen.draw.regions import as_curves, extent
from xlgen.draw.shapes import PT, Block, Group, Shape
from xlgen.draw.style import Style
from xlgen.draw.typesetter import CENTRE, Typesetter
from xlgen.games.masters.artwork.tones import WOOD_BURNT, WOOD_EDGE, WOOD_FACE
from xlgen.games.masters.wood.plan import WoodPlan

Parts = Mapping[str, KitPart]  # by their marks
Vector = tuple[float, float, float]  # to the right, away from the reader, and up

_PROJECTION = np.array([[1, 0.45, 0], [0, -0.4, -1]])
_SLICES = 5  # a panel's edge is drawn as this many copies of its outline

# As shares of a picture's width.
_LINE_WEIGHT = 0.0012
_LETTERS = 0.035
_APART = 0.09

_RIGHT: Vector = (1, 0, 0)
_AWAY: Vector = (0, 1, 0)
_NEARER: Vector = (0, -1, 0)
_DOWN: Vector = (0, 0, -1)
_LEFT: Vector = (-1, 0, 0)


class _Placed(NamedTuple):
    part: KitPart
    corner: Vector  # of the face that shows
    across: Vector  # the direction of the part's x
    down: Vector  # the direction of its y
    behind: Vector  # the direction of its thickness


def exploded_tray(plan: WoodPlan, parts: Parts, typesetter: Typesetter) -> tuple[Block, float]:
    """Return the picture of the tray and its lid, and the picture's width."""
    floor = plan.tray.floor
    wall = plan.wood.thickness
    apart = _APART * floor.width
    inset = plan.tray.rim.x - floor.x
    rim = 0.4 * floor.height + apart / 2
    lid = 2 * rim + plan.tray.lid_height + apart / 2
    poses = [
        _Placed(parts["C"], (0, floor.height, 0), _RIGHT, _NEARER, _DOWN),
        _Placed(parts["D"], (inset, floor.height - inset, rim), _RIGHT, _NEARER, _DOWN),
        _Placed(parts["F"], (0, floor.height + apart / 2, lid), _RIGHT, _DOWN, _AWAY),
        _Placed(parts["G"], (wall - apart, 0, lid), _AWAY, _DOWN, _LEFT),
        _Placed(parts["G"], (floor.width + apart, 0, lid), _AWAY, _DOWN, _LEFT),
        _Placed(parts["F"], (0, -apart / 2, lid), _RIGHT, _DOWN, _AWAY),
        _Placed(parts["E"], (0, floor.height, lid + rim + apart / 2), _RIGHT, _NEARER, _DOWN),
    ]
    return _scene(poses, wall, typesetter)


def exploded_hood(plan: WoodPlan, parts: Parts, typesetter: Typesetter) -> tuple[Block, float]:
    """Return the picture of the hood from the codebreaker's side, and the picture's width."""
    hood = plan.hood
    wall = plan.wood.thickness
    width = hood.box.width + 2 * wall
    depth = hood.box.height
    apart = _APART * width
    run = depth / hood.slant
    fall = (hood.height - hood.front) / hood.slant
    poses = [
        _Placed(parts["J"], (-1.5 * apart, 0, hood.height), _AWAY, _DOWN, _LEFT),
        _Placed(parts["L"], (0, depth, hood.height + apart / 2), _RIGHT, (0, -run, -fall), (0, fall, -run)),
        _Placed(parts["H"], (0, -apart / 2, hood.front), _RIGHT, _DOWN, _AWAY),
        _Placed(parts["K"], (width + 1.5 * apart, depth, hood.height), _NEARER, _DOWN, _LEFT),
    ]
    return _scene(poses, wall, typesetter)


def _scene(poses: Sequence[_Placed], thickness: float, typesetter: Typesetter) -> tuple[Block, float]:
    """Paint the panels in their order, so the farthest must come first."""
    faces = [_projected(pose, pose.part.outline, 0) for pose in poses]
    size = extent(shapely.GeometryCollection(faces)).grown(thickness)
    style = Style(_LETTERS * size.width / PT, bold=True)
    shapes: list[Shape] = []
    for pose, face in zip(poses, faces, strict=True):
        for depth in np.linspace(thickness, 0, _SLICES, endpoint=False):
            shapes.append(as_curves(_projected(pose, pose.part.outline, depth), fill=WOOD_EDGE))
        shapes += _face(face, _projected(pose, pose.part.all_engraving, 0), _LINE_WEIGHT * size.width)
    for pose, face in zip(poses, faces, strict=True):
        box = extent(face)
        is_flat = pose.down != _DOWN
        x, y = (box.x - _LETTERS * size.width / 3, box.centre[1]) if is_flat else box.centre
        shapes.append(typesetter.line(pose.part.mark, x, y, style, CENTRE))
    return Block((Group(tuple(shapes), -size.x, -size.y),), size.height), size.width


def _projected(pose: _Placed, region: BaseGeometry, depth: float) -> BaseGeometry:
    box = extent(pose.part.outline)
    turning = _PROJECTION @ np.array([pose.across, pose.down]).T
    shift = _PROJECTION @ (np.array(pose.corner) + depth * np.array(pose.behind)) - turning @ (box.x, box.y)
    return affinity.affine_transform(region, [*turning.ravel(), *shift])


def _face(outline: BaseGeometry, engraving: BaseGeometry, weight: float) -> list[Shape]:
    shapes: list[Shape] = [as_curves(outline.simplify(weight / 4), fill=WOOD_FACE, stroke=WOOD_BURNT, weight=weight)]
    if engraving:
        shapes.append(as_curves(engraving.simplify(weight / 10), fill=WOOD_BURNT))
    return shapes
