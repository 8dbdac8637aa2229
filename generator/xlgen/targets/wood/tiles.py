"""From a kit's parts to tiles that fit the bed."""

import math
from collections.abc import Iterator, Sequence
from itertools import count, pairwise, product
from typing import NamedTuple

from shapely import Polygon

from xlgen.draw.kit import KitPart
from xlgen.draw.regions import extent
from xlgen.draw.shapes import Size
from xlgen.model.problems import Problem, Refusal
from xlgen.targets.wood.joints import divided, key_reach
from xlgen.targets.wood.labels import LABEL_STRIP
from xlgen.targets.wood.machine import BED_MARGIN, Machine
from xlgen.targets.wood.nest import Blank, fits, nest, sheet_count
from xlgen.targets.wood.seams import SeamGrid, X, Y, axis

_BED = ("wood.bed.width", "wood.bed.height", "wood.bed", "wood")
_LARGER = 1.12  # from one bed that is tried to the next
_BED_STEP = 10
_MOST_WEIGHED = 60  # of the other parts, when a division is chosen; small ones fill gaps anyway


class WoodTile(NamedTuple):
    """A part, or one of those that a part is divided into, where it lies in that part."""

    label: str
    part: KitPart
    outline: Polygon


class _TooLarge(Exception):
    def __init__(self, part: KitPart) -> None:
        self.part = part


def tiles_of(parts: Sequence[KitPart], machine: Machine) -> list[WoodTile]:
    """In the order of the parts. A bed that is too small is refused, with one that would do."""
    try:
        return _tiles(parts, machine)
    except _TooLarge as failure:
        raise Refusal(_too_small(failure.part, parts, machine)) from None


def _tiles(parts: Sequence[KitPart], machine: Machine) -> list[WoodTile]:
    grids: dict[str, list[SeamGrid]] = {}  # by laminate
    outlines = {part.mark: [part.outline] for part in parts if fits(extent(part.outline).size, _room(machine))}
    undivided = [blank for part in parts if part.mark in outlines for blank in _blanks(part, SeamGrid(), machine)]
    blanks = sorted(undivided, key=lambda blank: -blank.width * blank.height)[:_MOST_WEIGHED]
    too_large = [part for part in parts if part.mark not in outlines]
    for part in sorted(too_large, key=lambda part: -len(part.outline.interiors)):  # holes leave the least choice
        glued = grids.setdefault(part.laminate, []) if part.laminate else []
        grid, outlines[part.mark] = _best_division(part, machine, glued, blanks)
        glued.append(grid)
        blanks += _blanks(part, grid, machine)
    return [
        WoodTile(f"{part.mark}{number}" if len(outlines[part.mark]) > 1 else part.mark, part, outline)
        for part in parts
        for number, outline in enumerate(outlines[part.mark], 1)
    ]


def _room(machine: Machine) -> Size:
    """For a finished tile. Its label may need a strip beside it."""
    lost = 2 * machine.kerf + LABEL_STRIP
    width, height = machine.room
    return width - lost, height - lost


def _best_division(
    part: KitPart, machine: Machine, glued: Sequence[SeamGrid], others: Sequence[Blank]
) -> tuple[SeamGrid, list[Polygon]]:
    """That which takes the fewest sheets, together with the tiles that there are already, and then the fewest tiles."""

    def cost(grid: SeamGrid) -> tuple[int, int]:
        own = _blanks(part, grid, machine)
        return sheet_count(nest([*others, *own], machine.room, machine.gap)), len(own)

    for grid in sorted(dict.fromkeys(_grids(part, machine, glued)), key=cost):
        if outlines := divided(part, grid, machine.kerf):
            return grid, outlines
    raise _TooLarge(part)


def _grids(part: KitPart, machine: Machine, glued: Sequence[SeamGrid]) -> Iterator[SeamGrid]:
    if part.whole:
        return
    across = axis(part, X, avoid=[x for grid in glued for x in grid.xs])
    down = axis(part, Y, avoid=[y for grid in glued for y in grid.ys])
    reach = key_reach(machine.kerf)
    room = _room(machine)
    for width, height in (room, room[::-1]):
        all_xs = [across.seams(width, reach=reach, even=even) for even in (True, False)]
        all_ys = [down.seams(height, reach=reach, even=even) for even in (True, False)]
        yield from (SeamGrid(xs, ys) for xs, ys in product(all_xs, all_ys) if xs is not None and ys is not None)


def _blanks(part: KitPart, grid: SeamGrid, machine: Machine) -> list[Blank]:
    """As the grid's tiles will be, with keys of the full size."""
    box = extent(part.outline)
    reach = key_reach(machine.kerf)

    def sides(start: float, seams: Sequence[float], end: float) -> list[float]:
        spans = pairwise([start, *seams, end])
        return [high - low + machine.kerf + (reach if high < end else 0) for low, high in spans]

    sizes = product(sides(box.x, grid.xs, box.right), sides(box.y, grid.ys, box.bottom))
    return [Blank(*size) for size in sizes] * part.copies


def _too_small(part: KitPart, parts: Sequence[KitPart], machine: Machine) -> Problem:
    width, height = machine.bed
    box = extent(part.outline)
    cause = "must be in one piece" if part.whole else "cannot be divided for it with keyed joints that miss the holes"
    enough = _bed_that_does(parts, machine)
    message = (
        f"the bed is {width:g} × {height:g} mm with a margin of {BED_MARGIN:g} mm, and part {part.mark} "
        f"({part.name.lower()}) is {box.width:.0f} × {box.height:.0f} mm and {cause}; "
        f"a bed of {enough[0]:g} × {enough[1]:g} mm would do"
    )
    if part.outline.interiors:
        message += ", and more room between the holes may help"
    return Problem(message, _BED)


def _bed_that_does(parts: Sequence[KitPart], machine: Machine) -> Size:
    return next(bed for bed in _larger_beds(machine.bed) if _all_fit(parts, machine._replace(bed=bed)))


def _larger_beds(bed: Size) -> Iterator[Size]:
    """In one direction or in both, without end: on one of them, no part needs dividing."""
    width, height = bed
    for step in count(1):
        wider, higher = (_BED_STEP * math.ceil(_LARGER**step * side / _BED_STEP) for side in bed)
        yield from ((wider, height), (width, higher), (wider, higher))


def _all_fit(parts: Sequence[KitPart], machine: Machine) -> bool:
    try:
        _tiles(parts, machine)
    except _TooLarge:
        return False
    return True
