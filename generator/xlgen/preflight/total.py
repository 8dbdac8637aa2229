"""The check of total ink coverage. The plates are rendered only where the colours could exceed the limit."""

import math
from collections.abc import Iterator, Sequence
from functools import reduce
from itertools import product

import numpy as np
import pikepdf

from xlgen.preflight.geometry import NOWHERE, Extent
from xlgen.preflight.images import PER_PERCENT
from xlgen.preflight.inks import PROCESS, Colour
from xlgen.preflight.marks import Mark, PageContent
from xlgen.preflight.plates import TILE, open_plates

_SLACK = 0.5  # percentage points
_ROUNDING = 0.8  # percentage points that rounding to 8 bits can add over four plates
_MAX_PER_MM = 24  # pixels
_USUAL_PER_MM = 12  # 300 dpi
_PATCH = 3  # the side of a square of pixels that must all be over the limit
_MIN_PIXELS = 1e6
_MAX_PIXELS = 1e8
_MAX_PAIRS = 100_000  # of marks whose overlap is looked at singly


def excess_ink(content: PageContent, printed: Extent, limit: float, pdf: pikepdf.Pdf) -> float | None:
    """Return the highest ink total within the `printed` area, or None if it is within the limit."""
    marks = [mark for mark in content.marks if mark.colour.inks and mark.bounds.meets(printed)]
    area = reduce(Extent.joined, _suspect_areas(marks, limit + _SLACK), NOWHERE).within(printed)
    if area.width <= 0 or area.height <= 0:
        return None
    plates = sorted({plate for mark in marks if mark.bounds.meets(area) for plate in mark.colour.inks})
    pixel_total, patch_total = _measure_plates(content, plates or PROCESS, area, pdf)
    # Marks that abut may share a row of pixels. So a lone pixel counts at most as much as the heaviest mark.
    heaviest_mark = max(
        (mark.colour.total for mark in marks if mark.pattern is None and mark.bounds.meets(area)), default=0
    )
    most = max(patch_total, min(pixel_total, heaviest_mark))
    return most if most > limit + _ROUNDING else None


def _suspect_areas(marks: Sequence[Mark], limit: float) -> Iterator[Extent]:
    """Yield the areas in which the total could be above the limit.

    A mark that knocks out leaves its own total, or with some opacity a total between that and the one below it. Marks
    that overprint raise each plate to the most that any of them has, at worst.
    """
    yield from (mark.bounds for mark in marks if mark.blends or mark.colour.total > limit)
    colours = {mark.colour for mark in marks}
    if any(plate not in PROCESS for colour in colours for plate in colour.inks):
        yield from (mark.bounds for mark in marks if mark.colour.space.is_registration)
    overprinting = [mark for mark in marks if mark.overprints]
    if not overprinting:
        return
    raised: dict[str, float] = {}
    for colour in {mark.colour for mark in overprinting}:
        raised = _plate_maxima(raised, colour)
    if sum(raised.values()) > limit:
        yield from (mark.bounds for mark in overprinting)
        return
    heavy = {colour for colour in colours if sum(_plate_maxima(raised, colour).values()) > limit}
    if not heavy:
        return
    below: list[Extent] = []
    pairs = 0
    for mark in marks:
        if mark.overprints:
            pairs += len(below)
            if pairs > _MAX_PAIRS:
                yield mark.bounds
            else:
                yield from (mark.bounds.within(other) for other in below)
        if mark.colour in heavy:
            below.append(mark.bounds)


def _plate_maxima(inks: dict[str, float], colour: Colour) -> dict[str, float]:
    return inks | {plate: max(ink, inks.get(plate, 0)) for plate, ink in colour.inks.items()}


def _measure_plates(content: PageContent, names: Sequence[str], area: Extent, pdf: pikepdf.Pdf) -> tuple[float, float]:
    """Return the highest total on one pixel, and the highest total that a whole patch of pixels reaches."""
    size = area.width * area.height
    wanted = max(math.sqrt(_MIN_PIXELS / size), _USUAL_PER_MM)
    per_mm = min(wanted, _MAX_PER_MM, math.sqrt(_MAX_PIXELS / size))
    pixel_total = patch_total = 0
    with open_plates(content, names, area, per_mm, pdf) as plates:
        for left, top in product(range(0, plates.width, TILE), range(0, plates.height, TILE)):
            total = reduce(np.add, (levels.astype(np.uint16) for levels in plates.tile(left, top)))
            pixel_total = max(pixel_total, int(total.max()))
            for _ in range(_PATCH - 1):
                total = np.minimum(total[1:], total[:-1])
                total = np.minimum(total[:, 1:], total[:, :-1])
            patch_total = max(patch_total, int(total.max(initial=0)))
    return pixel_total / PER_PERCENT, patch_total / PER_PERCENT
