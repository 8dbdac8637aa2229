"""The most ink on one spot. Bounds clear most pages; the plates are drawn only where they cannot."""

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

_SLACK = 0.5  # percentage points
_ROUNDING = 0.8  # what 8 bits can add to four plates
_FINEST = 24  # pixels in a mm
_USUAL = 12  # 300 dpi
_PATCH = 3  # pixels along its side
_FEW_PIXELS = 1e6
_MOST_PIXELS = 1e8
_MOST_PAIRS = 100_000


def excess_ink(content: PageContent, printed: Extent, limit: float, pdf: pikepdf.Pdf) -> float | None:
    """The highest total within the `printed` area, if that is above the limit."""
    marks = [mark for mark in content.marks if mark.colour.inks and mark.bounds.meets(printed)]
    area = reduce(Extent.joined, _doubtful(marks, limit + _SLACK), NOWHERE).within(printed)
    if area.width <= 0 or area.height <= 0:
        return None
    plates = sorted({plate for mark in marks if mark.bounds.meets(area) for plate in mark.colour.inks})
    on_a_pixel, on_a_patch = _measured(content, plates or PROCESS, area, pdf)
    # Marks that abut may share a row of pixels. So a lone pixel counts only for as much as one mark can lay.
    alone = max((mark.colour.total for mark in marks if mark.pattern is None and mark.bounds.meets(area)), default=0)
    most = max(on_a_patch, min(on_a_pixel, alone))
    return most if most > limit + _ROUNDING else None


def _doubtful(marks: Sequence[Mark], limit: float) -> Iterator[Extent]:
    """Areas outside which no spot is above the limit.

    A mark that knocks out leaves its own total, or with some opacity a total between that and the one below it. Marks
    that overprint raise each plate to the most that any of them has, at worst.
    """
    yield from (mark.bounds for mark in marks if mark.blends or mark.colour.total > limit)
    colours = {mark.colour for mark in marks}
    if any(plate not in PROCESS for colour in colours for plate in colour.inks):
        yield from (mark.bounds for mark in marks if mark.colour.space.is_all)
    on_top = [mark for mark in marks if mark.overprints]
    if not on_top:
        return
    raised: dict[str, float] = {}
    for colour in {mark.colour for mark in on_top}:
        raised = _higher(raised, colour)
    if sum(raised.values()) > limit:
        yield from (mark.bounds for mark in on_top)
        return
    heavy = {colour for colour in colours if sum(_higher(raised, colour).values()) > limit}
    if not heavy:
        return
    below: list[Extent] = []
    pairs = 0
    for mark in marks:
        if mark.overprints:
            pairs += len(below)
            if pairs > _MOST_PAIRS:
                yield mark.bounds
            else:
                yield from (mark.bounds.within(other) for other in below)
        if mark.colour in heavy:
            below.append(mark.bounds)


def _higher(inks: dict[str, float], colour: Colour) -> dict[str, float]:
    return inks | {plate: max(ink, inks.get(plate, 0)) for plate, ink in colour.inks.items()}


def _measured(content: PageContent, names: Sequence[str], area: Extent, pdf: pikepdf.Pdf) -> tuple[float, float]:
    """The highest total on one pixel, and the highest that a whole patch of pixels has."""
    from xlgen.preflight.plates import TILE, drawn

    size = area.width * area.height
    wanted = max(math.sqrt(_FEW_PIXELS / size), _USUAL)
    per_mm = min(wanted, _FINEST, math.sqrt(_MOST_PIXELS / size))
    on_a_pixel = on_a_patch = 0
    with drawn(content, names, area, per_mm, pdf) as plates:
        for left, top in product(range(0, plates.width, TILE), range(0, plates.height, TILE)):
            total = reduce(np.add, (levels.astype(np.uint16) for levels in plates.tile(left, top)))
            on_a_pixel = max(on_a_pixel, int(total.max()))
            for _ in range(_PATCH - 1):
                total = np.minimum(total[1:], total[:-1])
                total = np.minimum(total[:, 1:], total[:, :-1])
            on_a_patch = max(on_a_patch, int(total.max(initial=0)))
    return on_a_pixel / PER_PERCENT, on_a_patch / PER_PERCENT
