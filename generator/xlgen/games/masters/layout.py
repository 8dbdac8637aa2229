"""Where everything lies on the table. The board, the screen, the claims and the cutting files all come from this.

Positions are as the codebreaker sees them: the code at the top, the tray at the bottom, row 1 next to the tray.
"""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import combinations
from typing import NamedTuple

from xlgen.draw.shapes import Box, Circle, Group, Shape
from xlgen.games.masters.spec import Masters
from xlgen.games.masters.tray import LEAST_PITCH, Discs, TrayPlan, plan_tray
from xlgen.model.problems import Problem, Refusal

TABLE_KEYS = ("table.width", "table.height")

_MOST_TRAY_LINES = 20
_LEAST_KEY = 2.0  # its width, in places
_TRAY_OVERHANG = 0.2  # into the edge, in places


class Lane(NamedTuple):
    box: Box  # the band that holds the numbers, the places and the plate
    places: list[Circle]
    plate: Box  # around the peg holes
    holes: list[Circle]
    numbers: tuple[float, float]  # the x of the row's number, for each player


@dataclass(frozen=True, kw_only=True)
class Layout:
    width: float
    height: float
    turned: bool  # on a table that lies the other way round, the codebreaker sits at the left
    unit: float  # the diameter of a pawn place
    lanes: list[Lane]
    compartment: Box
    code: list[Circle]
    tray: Box
    stacks: list[Circle]  # in the tray: one for each colour, then the spare pawns'; none if it is too small to sort
    peg_field: Box | None  # in a sorted tray
    key: Box | None  # at the left of the tray

    @property
    def box(self) -> Box:
        return Box(0, 0, self.width, self.height)

    @property
    def places(self) -> list[Circle]:
        """For pawns: those of the code, and then those of each row."""
        return [*self.code, *(place for lane in self.lanes for place in lane.places)]

    @property
    def holes(self) -> list[Circle]:
        """For pegs, row by row."""
        return [hole for lane in self.lanes for hole in lane.holes]

    @property
    def around_code(self) -> Box:
        """What a screen or a hood must enclose."""
        return self.compartment.grown(max(1, 0.04 * self.unit))

    def on_table(self, box: Box) -> Box:
        """Where a box of the layout lies on the table, as the spec has that."""
        return Box(self.height - box.bottom, box.x, box.height, box.width) if self.turned else box

    def group(self, *shapes: Shape) -> Group:
        """Shapes of the layout, likewise."""
        return Group(shapes, self.height, 0, 90) if self.turned else Group(shapes)


class Span(NamedTuple):
    """A distance that must be `least`, and looks best with `extra` more."""

    least: float
    extra: float = 0
    times: int = 1


Spans = dict[str, Span]


class _Measures:
    """The sizes that follow from the pieces, whatever the table."""

    def __init__(self, spec: Masters) -> None:
        unit = _with_play(spec.pawns.diameter)
        self.unit = unit
        self.hole = _with_play(spec.pegs.diameter)
        self.step = self.hole + max(1, 0.16 * self.hole)  # from hole to hole
        # Two lines of holes, so that they never look like the one line of pawns.
        columns = math.ceil(spec.code.length / 2)
        self.holes_by_line = [count for count in (columns, spec.code.length - columns) if count]
        self.plate_width = (columns + 0.3) * self.step
        self.plate_height = (len(self.holes_by_line) + 0.3) * self.step
        self.lane = max(1.05 * unit, self.plate_height + 0.04 * unit)
        self.edge = Span(max(4, 0.15 * unit), 0.25 * unit, times=2)
        self.across = {
            "edge": self.edge,
            "number": Span(max(6, 0.55 * unit), 0.45 * unit, times=2),
            "place": Span(1.04 * unit, 0.06 * unit, times=spec.code.length),
            "gap": Span(0.1 * unit, 0.25 * unit),
            "plate": Span(self.plate_width),
        }
        self.along = {
            "edge": self.edge,
            "code": Span(1.15 * unit, 0.3 * unit),
            "gap": Span(0.15 * unit, 0.25 * unit, times=2),
            "row": Span(self.lane + 0.04 * unit, 0.24 * unit, times=spec.rows),
            "tray": Span(1.1 * unit, 1.9 * unit),
        }

    def deeper_trays(self) -> Iterator[Spans]:
        """The spans along the table, with room in the tray for ever more lines of stacks."""
        yield self.along
        for lines in range(2, _MOST_TRAY_LINES):
            yield self.along | {"tray": Span(lines * LEAST_PITCH * self.unit, 0.1 * lines * self.unit)}


def lay_out(spec: Masters) -> Layout:
    """The rows give up their spacing only where the tray cannot be sorted without it."""
    if spec.own_table:
        spec = _like_the_leaflet(spec)
    measures = _Measures(spec)
    shorter, longer = sorted((spec.table.width, spec.table.height))
    first = None
    for width, height in ((shorter, longer), (longer, shorter)):
        for along in measures.deeper_trays():
            if width < _total(measures.across) or height < _total(along):
                break
            layout = _layout(spec, measures, along, width=width, height=height)
            if layout.stacks:
                return layout
            first = first or layout
    if first is None:
        raise Refusal(_too_small(spec))
    return first


def _like_the_leaflet(spec: Masters) -> Masters:
    """Return the spec with the proportions of the leaflet's table, since an own table is only pictured."""
    pawns = spec.pawns.model_copy(update={"diameter": 70})
    pegs = spec.pegs.model_copy(update={"diameter": 20})
    spec = spec.model_copy(update={"pawns": pawns, "pegs": pegs})
    width, height = (1.25 * side for side in least_table(spec))
    return spec.model_copy(update={"table": spec.table.model_copy(update={"width": width, "height": height})})


def least_table(spec: Masters) -> tuple[int, int]:
    """The smallest `table.width` and `table.height` in mm, lying the same way round as the spec's own table."""
    measures = _Measures(spec)
    return _as_table(spec, _total(measures.across), _total(measures.along))


def roomy_table(spec: Masters) -> tuple[int, int] | None:
    """Like `least_table`, made so much longer that the tray can be sorted; None if no length helps."""
    measures = _Measures(spec)
    width = math.ceil(_total(measures.across))
    for along in measures.deeper_trays():
        height = math.ceil(_total(along))
        if _layout(spec, measures, along, width=width, height=height).stacks:
            return _as_table(spec, width, height)
    return None


def least_pitch(circles: Sequence[Circle]) -> float:
    """From middle to middle of the two that lie nearest each other; infinite without two."""
    pitches = (math.dist((one.x, one.y), (other.x, other.y)) for one, other in combinations(circles, 2))
    return min(pitches, default=math.inf)


def peg_discs(spec: Masters) -> Discs:
    """The pegs come from the same sheet as the pawns."""
    return Discs(spec.pegs.count, spec.pegs.diameter, spec.pawn_thickness)


def _layout(spec: Masters, measures: _Measures, along: Spans, *, width: float, height: float) -> Layout:
    unit = measures.unit
    x = _stretch(measures.across, width)
    y = _stretch(along, height)
    left = x["edge"] + x["number"]
    places_width = spec.code.length * x["place"]
    xs = [left + (index + 0.5) * x["place"] for index in range(spec.code.length)]
    rim = min(max(0, y["code"] - x["place"]) / 2, x["gap"] / 2)
    compartment = Box(left - rim, y["edge"], places_width + 2 * rim, y["code"])
    end = Box(x["edge"], height - y["edge"] - y["tray"], width - 2 * x["edge"], y["tray"])

    band = (2 * measures.lane + y["row"] - 0.04 * unit) / 3
    plate_left = left + places_width + x["gap"]
    lanes = []
    for row in range(spec.rows):
        middle = end.y - y["gap"] - (row + 0.5) * y["row"]
        plate = Box(plate_left, middle - measures.plate_height / 2, measures.plate_width, measures.plate_height)
        lane = Lane(
            box=Box(end.x, middle - band / 2, end.width, band),
            places=[Circle(centre, middle, unit / 2) for centre in xs],
            plate=plate,
            holes=_holes(measures, plate),
            numbers=(left - x["number"] / 2, end.right - x["number"] / 2),
        )
        lanes.append(lane)

    overhang = min(_TRAY_OVERHANG * unit, y["edge"] - measures.edge.least)
    tray = _tray(spec, measures, end._replace(height=end.height + overhang))
    beside_tray = tray.box.x - end.x
    has_key = beside_tray >= _LEAST_KEY * unit
    return Layout(
        width=width,
        height=height,
        turned=(width, height) != (spec.table.width, spec.table.height),
        unit=unit,
        lanes=lanes,
        compartment=compartment,
        code=[Circle(centre, compartment.centre[1], unit / 2) for centre in xs],
        tray=tray.box,
        stacks=tray.stacks,
        peg_field=tray.pegs,
        key=tray.box._replace(x=end.x, width=beside_tray - y["gap"]) if has_key else None,
    )


def _holes(measures: _Measures, plate: Box) -> list[Circle]:
    x, y = plate.centre
    lines = measures.holes_by_line
    return [
        Circle(
            x + _centred(index, count) * measures.step,
            y + _centred(line, len(lines)) * measures.step,
            measures.hole / 2,
        )
        for line, count in enumerate(lines)
        for index in range(count)
    ]


def _centred(index: int, count: int) -> float:
    return index - (count - 1) / 2


def _tray(spec: Masters, measures: _Measures, room: Box) -> TrayPlan:
    """Within the width of the rows if it can be. At the right if that leaves room for a key, or else in the middle."""
    spare = room.x - measures.edge.least
    for outset in (0, spare / 2, spare):
        wider = room._replace(x=room.x - outset, width=room.width + 2 * outset)
        plan = plan_tray(wider, colours=len(spec.colours), unit=measures.unit, pegs=peg_discs(spec))
        if plan:
            leaves_room = plan.box.x - room.x >= _LEAST_KEY * measures.unit
            return plan if leaves_room else plan.moved(room.centre[0] - plan.box.centre[0])
    return TrayPlan(room, stacks=[], pegs=None)


def _with_play(diameter: float) -> float:
    """The place or the hole for a disc."""
    return diameter + (2 if diameter >= 20 else 1.2)


def _total(spans: Spans) -> float:
    return sum(span.least * span.times for span in spans.values())


def _stretch(spans: Spans, room: float) -> dict[str, float]:
    """Give each span the same share of its extra; the edges take what remains."""
    spare = room - _total(spans)
    wanted = sum(span.extra * span.times for span in spans.values())
    sizes = {name: span.least + span.extra * min(1, spare / wanted) for name, span in spans.items()}
    sizes["edge"] += max(0, spare - wanted) / 2
    return sizes


def _as_table(spec: Masters, one_side: float, other_side: float) -> tuple[int, int]:
    shorter, longer = sorted((math.ceil(one_side), math.ceil(other_side)))
    return (longer, shorter) if spec.table.width >= spec.table.height else (shorter, longer)


def _too_small(spec: Masters) -> Problem:
    table = spec.table
    width, height = least_table(spec)
    message = (
        f"{spec.rows} rows of {spec.code.length} pawns of {spec.pawns.diameter:g} mm and pegs of "
        f"{spec.pegs.diameter:g} mm, with the code and the tray, need a table of {width} × {height} mm, and it is "
        f"{table.width:g} × {table.height:g} mm; enlarge the table, or lower rows or pawns.diameter"
    )
    sides = ("table.width", "table.height") if table.width < width else ("table.height", "table.width")
    return Problem(message, (*sides, "rows", "pawns.diameter", "code.length", "pegs.diameter"))
