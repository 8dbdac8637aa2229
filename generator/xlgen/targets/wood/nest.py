"""Packs rectangles on sheets with the MaxRects method: the largest first, each where it fits most tightly."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from xlgen.draw.shapes import Box, Size

_ROUNDING = 1e-6


class Blank(NamedTuple):
    """The rectangle round a part."""

    width: float
    height: float
    hollows: tuple[Box, ...] = ()  # waste inside it, which smaller parts may be cut from


class Placement(NamedTuple):
    sheet: int  # from 0
    x: float
    y: float
    turned: bool  # by a quarter, clockwise


_ORDERS: tuple[Callable[[Blank], float], ...] = (
    lambda blank: -blank.width * blank.height,
    lambda blank: -max(blank.width, blank.height),
    lambda blank: -min(blank.width, blank.height),
)


def nest(blanks: Sequence[Blank], room: Size, gap: float) -> list[Placement]:
    """Place every blank, each of which must fit the room. Three orders are tried, and the best result is kept."""
    return min((_nest(blanks, room, gap, order) for order in _ORDERS), key=sheet_count)


def sheet_count(placements: Sequence[Placement]) -> int:
    return 1 + max(placement.sheet for placement in placements)


def _nest(blanks: Sequence[Blank], room: Size, gap: float, order: Callable[[Blank], float]) -> list[Placement]:
    """Place the blanks in one order. Blanks and free rectangles alike include a gap at their right and below."""
    sheets: list[list[Box]] = []  # the free rectangles of each, which may overlap
    placements = {}
    for index in sorted(range(len(blanks)), key=lambda index: order(blanks[index])):
        blank = blanks[index]
        size = blank.width + gap, blank.height + gap
        placement = _first_placement(sheets, size)
        if placement is None:
            sheets.append([Box(0, 0, room[0] + gap, room[1] + gap)])
            placement = _first_placement(sheets, size)
        assert placement, "a blank is larger than the room"
        taken = Box(placement.x, placement.y, *(size[::-1] if placement.turned else size))
        hollows = (_on_sheet(hollow, blank, placement) for hollow in blank.hollows)
        sheets[placement.sheet] = _without(sheets[placement.sheet], taken)
        sheets[placement.sheet] += (box._replace(width=box.width + gap, height=box.height + gap) for box in hollows)
        placements[index] = placement
    return [placements[index] for index in range(len(blanks))]


def _first_placement(sheets: Sequence[Sequence[Box]], size: Size) -> Placement | None:
    for number, free in enumerate(sheets):
        choices = [
            (min(box.width - width, box.height - height), Placement(number, box.x, box.y, turned))
            for turned, (width, height) in ((False, size), (True, size[::-1]))
            for box in free
            if width <= box.width + _ROUNDING and height <= box.height + _ROUNDING
        ]
        if choices:
            return min(choices)[1]
    return None


def _on_sheet(hollow: Box, blank: Blank, placement: Placement) -> Box:
    if placement.turned:
        hollow = Box(blank.height - hollow.bottom, hollow.x, hollow.height, hollow.width)
    return hollow.moved(placement.x, placement.y)


def _without(free: Sequence[Box], taken: Box) -> list[Box]:
    """Return the largest rectangles that stay free once a box is taken."""
    kept = []
    remains: list[Box] = []
    for box in free:
        if box.overlaps(taken, by=_ROUNDING):
            remains += _around(box, taken)
        else:
            kept.append(box)
    for box in sorted(remains, key=lambda box: -box.width * box.height):
        if not any(_contains(other, box) for other in kept):
            kept.append(box)
    return kept


def _around(box: Box, taken: Box) -> Iterator[Box]:
    sides = (
        box._replace(width=taken.x - box.x),
        box._replace(height=taken.y - box.y),
        box._replace(x=taken.right, width=box.right - taken.right),
        box._replace(y=taken.bottom, height=box.bottom - taken.bottom),
    )
    return (side for side in sides if min(side.width, side.height) > _ROUNDING)


def _contains(outer: Box, inner: Box) -> bool:
    starts_before = outer.x <= inner.x and outer.y <= inner.y
    return starts_before and inner.right <= outer.right + _ROUNDING and inner.bottom <= outer.bottom + _ROUNDING
