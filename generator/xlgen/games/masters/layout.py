"""Where everything lies on the table. The board, the screen and the cutting files all come from this.

Positions are as the codebreaker sees them: the code at the top, the tray at the bottom, row 1 next to the tray.
"""

import math
from dataclasses import dataclass
from typing import NamedTuple

from xlgen.draw.shapes import Box, Circle, Group, Shape
from xlgen.games.masters.spec import Masters
from xlgen.model.problems import Problem, Refusal


class Lane(NamedTuple):
    box: Box  # the band that holds the numbers, the places and the plate
    places: list[Circle]
    plate: Box  # around the peg holes
    holes: list[Circle]
    numbers: tuple[float, float]  # the x of the row's number, for each player


@dataclass(frozen=True)
class Layout:
    width: float
    height: float
    turned: bool  # on a table that lies the other way round, the codebreaker sits at the left
    unit: float  # the diameter of a pawn place
    lanes: list[Lane]
    compartment: Box
    code: list[Circle]
    tray: Box
    legends: tuple[Box, Box]  # the codebreaker's and the codemaker's

    def on_table(self, box: Box) -> Box:
        return Box(self.height - box.bottom, box.x, box.height, box.width) if self.turned else box

    def group(self, *shapes: Shape) -> Group:
        return Group(shapes, self.height, 0, 90) if self.turned else Group(shapes)


class Span(NamedTuple):
    """A distance that must be `least`, and looks best with `extra` more."""

    least: float
    extra: float = 0
    times: int = 1


def least_table(spec: Masters) -> tuple[int, int]:
    """The smallest `table.width` and `table.height` in mm, lying the same way round as the spec's own table."""
    across, along, *_ = _spans(spec)
    needed = math.ceil(_total(across)), math.ceil(_total(along))
    width, height = sorted(needed, reverse=spec.table.width >= spec.table.height)
    return width, height


def _spans(spec: Masters) -> tuple[dict[str, Span], dict[str, Span], float, float, float, tuple[float, float], float]:
    unit, hole = (size + (2 if size >= 20 else 1.2) for size in (spec.pawns.diameter, spec.pegs.diameter))
    step = hole + max(1, 0.16 * hole)  # from hole to hole
    columns, lines = math.ceil(spec.code.length / 2), min(2, spec.code.length)
    plate = ((columns + 0.3) * step, (lines + 0.3) * step)
    lane, edge = max(1.05 * unit, plate[1] + 0.04 * unit), Span(max(4, 0.15 * unit), 0.25 * unit, 2)
    across = {
        "edge": edge,
        "number": Span(max(6, 0.55 * unit), 0.45 * unit, 2),
        "place": Span(1.04 * unit, 0.06 * unit, spec.code.length),
        "gap": Span(0.1 * unit, 0.25 * unit),
        "plate": Span(plate[0]),
    }
    along = {
        "edge": edge,
        "code": Span(1.15 * unit, 0.3 * unit),
        "gap": Span(0.15 * unit, 0.25 * unit, 2),
        "row": Span(lane + 0.04 * unit, 0.24 * unit, spec.rows),
        "tray": Span(1.1 * unit, 1.9 * unit),
    }
    return across, along, unit, hole, step, plate, lane


def lay_out(spec: Masters) -> Layout:
    across, along, unit, hole, step, plate, lane = _spans(spec)
    columns, lines = math.ceil(spec.code.length / 2), min(2, spec.code.length)
    table = spec.table.width, spec.table.height
    needed = _total(across), _total(along)
    fits = [(w, h) for w, h in (sorted(table), sorted(table, reverse=True)) if w >= needed[0] and h >= needed[1]]
    if not fits:
        raise Refusal(_too_small(spec, needed))
    width, height = fits[0]
    x, y = _stretch(across, width), _stretch(along, height)

    left, places = x["edge"] + x["number"], spec.code.length * x["place"]
    plate_left, right = left + places + x["gap"], width - x["edge"]
    xs = [left + (index + 0.5) * x["place"] for index in range(spec.code.length)]
    rim = min(max(0, y["code"] - x["place"]) / 2, x["gap"] / 2)
    compartment = Box(left - rim, y["edge"], places + 2 * rim, y["code"])
    tray = Box(x["edge"], height - y["edge"] - y["tray"], compartment.right - x["edge"], y["tray"])
    thickness = (2 * lane + y["row"] - 0.04 * unit) / 3
    lanes = []
    for row in range(spec.rows):
        middle = tray.y - y["gap"] - (row + 0.5) * y["row"]
        # Two lines of holes, so that they never look like the one line of pawns.
        holes = [
            Circle(plate_left + plate[0] / 2 + (index - (count - 1) / 2) * step, middle + offset * step, hole / 2)
            for offset, count in (((1 - lines) / 2, columns), (0.5, spec.code.length - columns))
            for index in range(count)
        ]
        lanes.append(
            Lane(
                Box(x["edge"], middle - thickness / 2, right - x["edge"], thickness),
                [Circle(centre, middle, unit / 2) for centre in xs],
                Box(plate_left, middle - plate[1] / 2, *plate),
                holes,
                (left - x["number"] / 2, right - x["number"] / 2),
            )
        )
    code = [Circle(centre, compartment.centre[1], unit / 2) for centre in xs]
    legends = [Box(plate_left, box.y, right - plate_left, box.height) for box in (tray, compartment)]
    return Layout(
        width, height, (width, height) != table, unit, lanes, compartment, code, tray, (legends[0], legends[1])
    )


def _total(spans: dict[str, Span]) -> float:
    return sum(span.least * span.times for span in spans.values())


def _stretch(spans: dict[str, Span], room: float) -> dict[str, float]:
    """Give each span the same share of its extra; the edges take what remains."""
    spare, wanted = room - _total(spans), sum(span.extra * span.times for span in spans.values())
    sizes = {name: span.least + span.extra * min(1, spare / wanted) for name, span in spans.items()}
    sizes["edge"] += max(0, spare - wanted) / 2
    return sizes


def _too_small(spec: Masters, needed: tuple[float, float]) -> Problem:
    table = spec.table
    width, height = sorted(map(math.ceil, needed), reverse=table.width >= table.height)
    message = (
        f"{spec.rows} rows of {spec.code.length} pawns of {spec.pawns.diameter:g} mm and pegs of "
        f"{spec.pegs.diameter:g} mm, with the code and the tray, need a table of {width} × {height} mm, and it is "
        f"{table.width:g} × {table.height:g} mm; enlarge the table, or lower rows or pawns.diameter"
    )
    sides = ("table.width", "table.height") if table.width < width else ("table.height", "table.width")
    return Problem(message, (*sides, "rows", "pawns.diameter", "code.length", "pegs.diameter"))
