"""Puts rectangles on sheets: the largest first, each in the free rectangle that it fits most tightly."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from xlgen.draw.shapes import Box, Size

_ROUNDING = 1e-6


class Blank(NamedTuple):
    """The rectangle round a part."""

    width: float
    height: float
    hollows: tuple[Box, ...] = ()  # waste inside it, which smaller parts may be cut from


class Berth(NamedTuple):
    sheet: int  # from 0
    x: float
    y: float
    turned: bool  # by a quarter, clockwise


_ORDERS: tuple[Callable[[Blank], float], ...] = (
    lambda blank: -blank.width * blank.height,
    lambda blank: -max(blank.width, blank.height),
    lambda blank: -min(blank.width, blank.height),
)


def fits(size: Size, room: Size) -> bool:
    """Either way round."""
    return min(size) <= min(room) + _ROUNDING and max(size) <= max(room) + _ROUNDING


def nest(blanks: Sequence[Blank], room: Size, gap: float) -> list[Berth]:
    """A berth for each blank, all of which must fit the room. Of three meanings of `largest`, the best is kept."""
    return min((_nest(blanks, room, gap, order) for order in _ORDERS), key=sheet_count)


def sheet_count(berths: Sequence[Berth]) -> int:
    return 1 + max(berth.sheet for berth in berths)


def _nest(blanks: Sequence[Blank], room: Size, gap: float, order: Callable[[Blank], float]) -> list[Berth]:
    """Each blank takes a gap with it at its right and below, and each free rectangle is as much larger."""
    sheets: list[list[Box]] = []  # the free rectangles of each, which may overlap
    berths = {}
    for index in sorted(range(len(blanks)), key=lambda index: order(blanks[index])):
        blank = blanks[index]
        size = blank.width + gap, blank.height + gap
        berth = _first_berth(sheets, size)
        if berth is None:
            sheets.append([Box(0, 0, room[0] + gap, room[1] + gap)])
            berth = _first_berth(sheets, size)
        assert berth, "a blank is larger than the room"
        taken = Box(berth.x, berth.y, *(size[::-1] if berth.turned else size))
        hollows = (_on_sheet(hollow, blank, berth) for hollow in blank.hollows)
        sheets[berth.sheet] = _without(sheets[berth.sheet], taken)
        sheets[berth.sheet] += (box._replace(width=box.width + gap, height=box.height + gap) for box in hollows)
        berths[index] = berth
    return [berths[index] for index in range(len(blanks))]


def _first_berth(sheets: Sequence[Sequence[Box]], size: Size) -> Berth | None:
    for number, free in enumerate(sheets):
        choices = [
            (min(box.width - width, box.height - height), Berth(number, box.x, box.y, turned))
            for turned, (width, height) in ((False, size), (True, size[::-1]))
            for box in free
            if width <= box.width + _ROUNDING and height <= box.height + _ROUNDING
        ]
        if choices:
            return min(choices)[1]
    return None


def _on_sheet(hollow: Box, blank: Blank, berth: Berth) -> Box:
    if berth.turned:
        hollow = Box(blank.height - hollow.bottom, hollow.x, hollow.height, hollow.width)
    return hollow.moved(berth.x, berth.y)


def _without(free: Sequence[Box], taken: Box) -> list[Box]:
    kept = []
    remains: list[Box] = []
    for box in free:
        if box.overlaps(taken, by=_ROUNDING):
            remains += _around(box, taken)
        else:
            kept.append(box)
    for box in sorted(remains, key=lambda box: -box.width * box.height):
        if not any(_holds(other, box) for other in kept):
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


def _holds(outer: Box, inner: Box) -> bool:
    starts_before = outer.x <= inner.x and outer.y <= inner.y
    return starts_before and inner.right <= outer.right + _ROUNDING and inner.bottom <= outer.bottom + _ROUNDING
