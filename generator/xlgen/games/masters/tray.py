"""The tray: a stack for each colour, one for the spare pawns, and a field for the pegs."""

import math
from typing import NamedTuple

from xlgen.draw.shapes import Box, Circle

SLENDER = 2.0  # a loose stack stands until it is so many times as high as it is wide
LEAST_PITCH = 1.03  # from stack to stack, in places
_BEST_PITCH = 1.2
_PEG_MARGIN = 0.05  # round the field of the pegs, in places
_BEST_LINES = 2
_ROUNDING = 1e-6


class Discs(NamedTuple):
    number: int
    diameter: float
    thickness: float

    @property
    def per_stack(self) -> int:
        """The most that stand on one another."""
        return max(1, _times(SLENDER * self.diameter, self.thickness))

    @property
    def stacks(self) -> int:
        return math.ceil(self.number / self.per_stack)

    def stacks_in(self, field: Box) -> int:
        """How many stacks stand side by side in that field."""
        return _times(field.width, self.diameter) * _times(field.height, self.diameter)


class TrayPlan(NamedTuple):
    box: Box
    stacks: list[Circle]  # one for each colour, and last the spare pawns'; none in a tray that is too small to sort
    pegs: Box | None

    def moved(self, right: float, down: float = 0) -> "TrayPlan":
        return TrayPlan(
            self.box.moved(right, down),
            [stack._replace(x=stack.x + right, y=stack.y + down) for stack in self.stacks],
            self.pegs.moved(right, down) if self.pegs else None,
        )


def plan_tray(room: Box, *, colours: int, unit: float, pegs: Discs) -> TrayPlan | None:
    """A sorted tray in the top right corner of `room`, for places of diameter `unit`; None if it does not fit."""
    most_lines = _times(room.height, LEAST_PITCH * unit)
    for lines in range(min(_BEST_LINES, most_lines) or 1, most_lines + 1):
        for pitch in (min(_BEST_PITCH * unit, room.height / lines), LEAST_PITCH * unit):
            height = min(room.height, lines * pitch * _BEST_PITCH) if lines == 1 else lines * pitch
            plan = _in_lines(room._replace(height=height), lines, pitch, stacks=colours + 1, unit=unit, pegs=pegs)
            if plan:
                return plan
    return None


def _in_lines(room: Box, lines: int, pitch: float, *, stacks: int, unit: float, pegs: Discs) -> TrayPlan | None:
    """The stacks go down one column after another. The pegs take what is left of the last, or a column of their own."""
    line = room.height / lines
    columns = math.ceil(stacks / lines)
    free_cells = columns * lines - stacks
    margin = _PEG_MARGIN * unit
    width = columns * pitch
    field = Box(width - pitch, room.height - free_cells * line, pitch, free_cells * line).grown(-margin)
    if pegs.stacks_in(field) < pegs.stacks:
        down = _times(room.height - 2 * margin, pegs.diameter)
        if not down:
            return None
        needed = math.ceil(pegs.stacks / down) * pegs.diameter + 2 * margin
        column = max(needed, min(pitch, room.width - width))
        field = Box(width, 0, column, room.height).grown(-margin)
        width += column
    if width > room.width + _ROUNDING:
        return None

    box = Box(room.right - width, room.y, width, room.height)
    cells = (divmod(index, lines) for index in range(stacks))
    places = [Circle(box.x + (across + 0.5) * pitch, box.y + (down + 0.5) * line, unit / 2) for across, down in cells]
    return TrayPlan(box, places, field.moved(box.x, box.y))


def _times(room: float, size: float) -> int:
    """How often `size` fits."""
    return max(0, math.floor(room / size + _ROUNDING))
