"""Divides the parts of a kit that are larger than the bed into tiles, along straight seams that miss the holes."""

import math
from collections.abc import Iterator, Sequence
from itertools import count, pairwise, product
from typing import NamedTuple

import numpy as np
import shapely
from shapely import Polygon

from xlgen.draw.kit import KitPart
from xlgen.draw.regions import extent, polygons
from xlgen.draw.shapes import Size
from xlgen.model.problems import Problem, Refusal
from xlgen.targets.seams import SeamChoices, clearances
from xlgen.targets.wood.joints import SeamGrid, X, Y, cut_apart, key_reach
from xlgen.targets.wood.machine import BED_MARGIN, Machine, sharp_corners
from xlgen.targets.wood.nest import Blank, nest, sheet_count

STAGGER = 25.0  # the least distance between the seams of two layers
_LEAST_CLEARANCE = 1.5  # between a seam and a hole
_GOOD_CLEARANCE = 7.0
_SHORTEST_TILE = 30.0
_STEP = 2.0  # between the positions that are tried
_PARTS_WEIGHED = 60  # when a division is chosen, only the largest other parts count, since small ones fill gaps
_BED_GROWTH = 1.12  # from one bed that an error may suggest to the next

_SEAM_COST = 1e6  # one more seam outweighs thin wood and engraved lines
_THIN_WOOD_COST = 40.0  # for each mm that a seam is nearer to a hole than the good clearance
_ENGRAVING_COST = 60.0
_WORD_COST = 10 * _SEAM_COST


class WoodTile(NamedTuple):
    """A whole part, or one tile of a divided part, in the part's own coordinates."""

    label: str
    part: KitPart
    outline: Polygon


def divide(parts: Sequence[KitPart], machine: Machine) -> list[WoodTile]:
    """Return the tiles in the order of the parts, or refuse a bed that is too small."""
    outlines, misfit = _tile_outlines(parts, machine)
    if misfit:
        raise Refusal(_bed_too_small(misfit, parts, machine))
    tiles = []
    for part in parts:
        own = outlines[part.mark]
        for number, outline in enumerate(own, 1):
            tiles.append(WoodTile(f"{part.mark}{number}" if len(own) > 1 else part.mark, part, outline))
    return tiles


def _tile_outlines(parts: Sequence[KitPart], machine: Machine) -> tuple[dict[str, list[Polygon]], KitPart | None]:
    """Return the tiles of each part by its mark, and the first part that cannot be made to fit, if there is one."""
    outlines = {part.mark: [part.outline] for part in parts if machine.takes(extent(part.outline).size)}
    blanks = [blank for part in parts if part.mark in outlines for blank in _blanks(part, SeamGrid(), machine)]
    blanks = sorted(blanks, key=lambda blank: -blank.width * blank.height)[:_PARTS_WEIGHED]
    grids: dict[str, list[SeamGrid]] = {}  # by laminate
    too_large = [part for part in parts if part.mark not in outlines]
    for part in sorted(too_large, key=lambda part: -len(part.outline.interiors)):  # holes leave the least choice
        glued = grids.setdefault(part.laminate, []) if part.laminate else []
        grid, outlines[part.mark] = _best_division(part, machine, glued, blanks)
        if grid is None:
            return outlines, part
        glued.append(grid)
        blanks += _blanks(part, grid, machine)
    return outlines, None


def _best_division(
    part: KitPart, machine: Machine, glued: Sequence[SeamGrid], others: Sequence[Blank]
) -> tuple[SeamGrid | None, list[Polygon]]:
    """Return the division that crosses the fewest words, and then takes the fewest sheets and tiles."""

    def cost(grid: SeamGrid) -> tuple[int, int, int]:
        own = _blanks(part, grid, machine)
        crossed = sum(grid.crosses(extent(word)) for word in part.words)
        return crossed, sheet_count(nest([*others, *own], machine.room, machine.gap)), len(own)

    for grid in sorted(dict.fromkeys(_grids(part, machine, glued)), key=cost):
        if outlines := cut_apart(part, grid, machine.kerf):
            return grid, outlines
    return None, []


def _grids(part: KitPart, machine: Machine, glued: Sequence[SeamGrid]) -> Iterator[SeamGrid]:
    """Yield the divisions worth weighing: both ways round on the bed, with equal tiles and with a short remainder."""
    if part.whole:
        return
    reach = key_reach(machine.kerf)

    def options(choices: SeamChoices, longest: float) -> list[tuple[float, ...]]:
        shortest = min(max(_SHORTEST_TILE, 2 * reach), choices.end - choices.start)
        found = (choices.cheapest(longest=longest, overlap=reach, shortest=shortest, evenness=sign) for sign in (1, -1))
        return [tuple(seams) for seams in found if seams is not None]

    across = _seam_choices(part, X, avoid=[x for grid in glued for x in grid.xs])
    down = _seam_choices(part, Y, avoid=[y for grid in glued for y in grid.ys])
    for width, height in (machine.largest_tile, machine.largest_tile[::-1]):
        yield from (SeamGrid(xs, ys) for xs, ys in product(options(across, width), options(down, height)))


def _seam_choices(part: KitPart, direction: int, *, avoid: Sequence[float]) -> SeamChoices:
    """Return where a seam may lie in the direction X or Y, away from the seams of other layers in `avoid`."""

    def spans(regions: Sequence[shapely.Geometry]) -> np.ndarray:
        return np.unique(shapely.bounds(regions).reshape(-1, 4)[:, direction::2].round(3), axis=0)

    start, end = part.outline.bounds[direction::2]
    # A seam beside the corner of a finger would leave a sliver.
    obstacles = spans(sharp_corners(part.outline) + (list(part.outline.interiors) if part.needs_keys else []))
    midway = (obstacles[:, :1] + obstacles[:, 1]) / 2
    positions = np.unique(np.r_[np.arange(start, end, _STEP), midway.ravel()].round(2))

    def distance(to: np.ndarray) -> np.ndarray:
        return np.asarray(clearances(positions, to).min(axis=0, initial=np.inf))

    clearance = distance(obstacles)
    costs = _SEAM_COST + _THIN_WOOD_COST * np.maximum(0, _GOOD_CLEARANCE - clearance)
    costs += _ENGRAVING_COST * (distance(spans(polygons(part.engraving or Polygon()))) < 1)
    costs += _WORD_COST * (distance(spans(part.words)) < 1)
    is_staggered = distance(np.c_[avoid, avoid]) >= STAGGER
    allowed = (clearance >= _LEAST_CLEARANCE) & is_staggered & (start < positions) & (positions < end)
    return SeamChoices(start, end, positions[allowed], costs[allowed])


def _blanks(part: KitPart, grid: SeamGrid, machine: Machine) -> list[Blank]:
    """Estimate the rectangles that the grid's tiles will need, with keys of the full size."""
    box = extent(part.outline)
    reach = key_reach(machine.kerf)

    def sides(start: float, seams: Sequence[float], end: float) -> list[float]:
        spans = pairwise([start, *seams, end])
        return [high - low + machine.kerf + (reach if high < end else 0) for low, high in spans]

    sizes = product(sides(box.x, grid.xs, box.right), sides(box.y, grid.ys, box.bottom))
    return [Blank(*size) for size in sizes] * part.copies


def _bed_too_small(part: KitPart, parts: Sequence[KitPart], machine: Machine) -> Problem:
    width, height = machine.bed
    box = extent(part.outline)
    cause = "must be in one piece" if part.whole else "cannot be divided for it with keyed joints that miss the holes"
    beds = _larger_beds(machine.bed)
    enough = next(bed for bed in beds if _tile_outlines(parts, machine._replace(bed=bed))[1] is None)
    cause = (
        f"the bed is {width:g} × {height:g} mm with a margin of {BED_MARGIN:g} mm, and part {part.mark} "
        f"({part.name.lower()}) is {box.width:.0f} × {box.height:.0f} mm and {cause}"
    )
    remedy = f"a bed of {enough[0]:g} × {enough[1]:g} mm would do"
    return Problem(cause, remedy, ("wood.bed.width", "wood.bed.height", "wood.bed", "wood"))


def _larger_beds(bed: Size) -> Iterator[Size]:
    """Yield ever larger beds, in whole centimetres."""
    width, height = bed
    for step in count(1):
        wider, higher = (10 * math.ceil(_BED_GROWTH**step * side / 10) for side in bed)
        yield from ((wider, height), (width, higher), (wider, higher))
