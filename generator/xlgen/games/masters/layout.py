"""Where everything lies on the board. The print, the wooden top, the claims and the cutting files all follow from it.

Positions are as the codebreaker sees them: the code at the top, the tray at the bottom, and row 1 next to the tray.
"""

import math
from dataclasses import dataclass
from itertools import product
from typing import NamedTuple

from xlgen.draw.shapes import Box, Circle, Group, Shape
from xlgen.games.masters.spec import Masters
from xlgen.games.masters.tray import TrayFields, pawn_discs, peg_discs, split_tray
from xlgen.model.pieces import BOARD
from xlgen.model.problems import Problem, Refusal

TABLE_KEYS = ("table.width", "table.height")

_WOODEN_HOOD = 2.2  # thicknesses of wood between the code and the last row, so that the codemaker sees over the hood
_MOST_TRAY_LINES = 19
_TRAY_PITCH = 1.03  # the least distance from one stack to the next, as a share of `Layout.unit`
_TRAY_OVERHANG = 0.2  # how far the tray reaches into the edge, as a share of `Layout.unit`


class Lane(NamedTuple):
    """One row of the board."""

    places: list[Circle]
    mat: Box  # around the places
    holes: list[Circle]
    plate: Box  # around the peg holes
    numbers: tuple[float, float]  # the x of the row's number, for each player


@dataclass(frozen=True, kw_only=True)
class Layout:
    width: float
    height: float
    turned: bool  # whether the spec's table lies the other way round, with the codebreaker at the left
    unit: float  # the diameter of a pawn's place, in which the board's proportions are given
    lanes: list[Lane]
    compartment: Box
    code: list[Circle]
    tray: Box  # as wide as the rows with their numbers
    tray_fields: TrayFields  # the pegs' one lies beside the code, if it has room there
    nameplate: Box | None  # for the brand's logo and imprint

    @property
    def box(self) -> Box:
        return Box(0, 0, self.width, self.height)

    @property
    def has_pegs_in_tray(self) -> bool:
        return self.tray_fields.pegs.y == self.tray.y

    @property
    def used(self) -> Box:
        """Return the board without its edges."""
        return self.tray._replace(y=self.compartment.y, height=self.tray.bottom - self.compartment.y)

    @property
    def places(self) -> list[Circle]:
        """Return the places of the code, and then those of each row."""
        return [*self.code, *(place for lane in self.lanes for place in lane.places)]

    @property
    def holes(self) -> list[Circle]:
        return [hole for lane in self.lanes for hole in lane.holes]

    def on_table(self, box: Box) -> Box:
        """Turn a box the way that the spec's table lies."""
        return Box(self.height - box.bottom, box.x, box.height, box.width) if self.turned else box

    def group(self, *shapes: Shape) -> Group:
        """Turn shapes the way that the spec's table lies."""
        return Group(shapes, self.height, 0, 90) if self.turned else Group(shapes)


class Span(NamedTuple):
    """A distance that must be at least `least`, looks best with `extra` more, and occurs so many `times`."""

    least: float
    extra: float = 0
    times: int = 1


Spans = dict[str, Span]


class _Measures:
    """The sizes that follow from the pieces, whatever the table."""

    def __init__(self, spec: Masters) -> None:
        unit = _with_clearance(spec.pawns.diameter)
        self.unit = unit
        self.wood = spec.wood.thickness if spec.wood else 0
        self.hole = _with_clearance(spec.pegs.diameter)
        self.hole_pitch = self.hole + max(1, 0.16 * self.hole)
        # The holes make two lines, so that nobody matches a peg to a pawn by its position.
        columns = math.ceil(spec.code.length / 2)
        self.holes_by_line = [count for count in (columns, spec.code.length - columns) if count]
        self.plate_width = (columns + 0.3) * self.hole_pitch
        self.plate_height = (len(self.holes_by_line) + 0.3) * self.hole_pitch
        self.edge = Span(max(4, 0.15 * unit), 0.25 * unit, times=2)
        self.across = {
            "edge": self.edge,
            "number": Span(max(6, 0.55 * unit), 0.45 * unit, times=2),
            "place": Span(1.04 * unit, 0.06 * unit, times=spec.code.length),
            "gap": Span(0.1 * unit, 0.25 * unit),
            "plate": Span(self.plate_width),
        }
        lane = max(1.05 * unit, self.plate_height + 0.04 * unit)
        self.along = {
            "edge": self.edge,
            "code": Span(1.15 * unit, 0.3 * unit),
            "hood": Span(max(0.15 * unit, _WOODEN_HOOD * self.wood - 0.25 * unit), 0.25 * unit),
            "gap": Span(0.15 * unit, 0.25 * unit),
            "row": Span(lane + 0.04 * unit, 0.24 * unit, times=spec.rows),
            "tray": Span(1.1 * unit, 1.9 * unit),
        }


def lay_out(spec: Masters) -> Layout:
    """Lay the board out, with the rows closer together if the pieces need a tray of more lines of stacks."""
    if spec.own_table:
        spec = _with_original_sizes(spec)
    measures = _Measures(spec)
    unit = measures.unit
    deeper = [Span(lines * _TRAY_PITCH * unit, 0.1 * lines * unit) for lines in range(2, _MOST_TRAY_LINES + 1)]
    trays = [measures.along["tray"], *deeper]
    shorter, longer = sorted((spec.table.width, spec.table.height))
    layout = None
    for (width, height), tray in product([(shorter, longer), (longer, shorter)], trays):
        along = measures.along | {"tray": tray}
        if width >= _total(measures.across) and height >= _total(along):
            layout = _layout(spec, measures, along, width=width, height=height)
            pawns, pegs = layout.tray_fields
            if not spec.makes(BOARD) or (pawn_discs(spec).fit_in(pawns) and peg_discs(spec).fit_in(pegs)):
                break
    if layout is None:
        raise Refusal(_too_small(spec))
    return layout


def least_table(spec: Masters) -> tuple[int, int]:
    """Return the smallest `table.width` and `table.height` in mm, lying the same way round as the spec's table."""
    measures = _Measures(spec)
    shorter, longer = sorted(math.ceil(_total(spans)) for spans in (measures.across, measures.along))
    return (longer, shorter) if spec.table.width >= spec.table.height else (shorter, longer)


def _with_original_sizes(spec: Masters) -> Masters:
    """Return the spec with the original game's sizes. With `own_table`, only the rules' picture uses the layout."""
    pawns = spec.pawns.model_copy(update={"diameter": 70})
    pegs = spec.pegs.model_copy(update={"diameter": 20})
    spec = spec.model_copy(update={"pawns": pawns, "pegs": pegs})
    width, height = (1.25 * side for side in least_table(spec))
    return spec.model_copy(update={"table": spec.table.model_copy(update={"width": width, "height": height})})


def _layout(spec: Masters, measures: _Measures, along: Spans, *, width: float, height: float) -> Layout:
    unit = measures.unit
    x = _stretch(measures.across, width)
    y = _stretch(along, height)
    left = x["edge"] + x["number"]
    right = left + spec.code.length * x["place"]
    xs = [left + (index + 0.5) * x["place"] for index in range(spec.code.length)]
    rim = min(max(0, y["code"] - x["place"]) / 2, x["gap"] / 2)
    compartment = Box(left - rim, y["edge"], right - left + 2 * rim, y["code"])
    overhang = min(_TRAY_OVERHANG * unit, y["edge"] - measures.edge.least)
    tray = Box(x["edge"], height - y["edge"] - y["tray"], width - 2 * x["edge"], y["tray"] + overhang)

    mat_rim = min(0.08 * unit, 0.3 * (y["row"] - unit), x["gap"] / 2)
    lanes = []
    for row in range(spec.rows):
        middle = tray.y - y["gap"] - (row + 0.5) * y["row"]
        mat = Box(xs[0], middle, xs[-1] - xs[0], 0).grown(unit / 2 + mat_rim)
        plate = Box(right + x["gap"], middle - measures.plate_height / 2, measures.plate_width, measures.plate_height)
        places = [Circle(centre, middle, unit / 2) for centre in xs]
        numbers = left - x["number"] / 2, tray.right - x["number"] / 2
        lanes.append(Lane(places, mat, _holes(measures, plate), plate, numbers))

    fields, nameplate = _fields(spec, tray, lanes[0], compartment, clear=0.15 * unit + measures.wood + 1)
    return Layout(
        width=width,
        height=height,
        turned=(width, height) != (spec.table.width, spec.table.height),
        unit=unit,
        lanes=lanes,
        compartment=compartment,
        code=[Circle(centre, compartment.centre[1], unit / 2) for centre in xs],
        tray=tray,
        tray_fields=fields,
        nameplate=nameplate,
    )


def _fields(spec: Masters, tray: Box, lane: Lane, compartment: Box, *, clear: float) -> tuple[TrayFields, Box | None]:
    """Put the pegs in the corner beside the code and the nameplate at the end of the tray, or the other way round."""
    pegs = peg_discs(spec)
    left = max(lane.plate.x, compartment.right + clear)
    corner = compartment._replace(x=left, width=tray.right - left)
    split = split_tray(tray, pegs, peg_width=tray.right - lane.plate.x, gap=lane.plate.x - lane.mat.right)
    if not pegs.fit_in(corner):
        return split, corner
    if spec.brand.logo or spec.brand.imprint:
        return TrayFields(split.pawns, corner), split.pegs
    return TrayFields(tray, corner), None


def _holes(measures: _Measures, plate: Box) -> list[Circle]:
    def offsets(count: int) -> list[float]:
        return [(index - (count - 1) / 2) * measures.hole_pitch for index in range(count)]

    x, y = plate.centre
    lines = measures.holes_by_line
    return [
        Circle(x + across, y + down, measures.hole / 2)
        for down, count in zip(offsets(len(lines)), lines, strict=True)
        for across in offsets(count)
    ]


def _with_clearance(diameter: float) -> float:
    """Return the diameter of the place or the hole for a disc."""
    return diameter + (2 if diameter >= 20 else 1.2)


def _total(spans: Spans) -> float:
    return sum(span.least * span.times for span in spans.values())


def _stretch(spans: Spans, room: float) -> dict[str, float]:
    """Give each span the same share of its extra. The edges take what remains."""
    spare = room - _total(spans)
    wanted = sum(span.extra * span.times for span in spans.values())
    sizes = {name: span.least + span.extra * min(1, spare / wanted) for name, span in spans.items()}
    sizes["edge"] += max(0, spare - wanted) / 2
    return sizes


def _too_small(spec: Masters) -> Problem:
    table = spec.table
    width, height = least_table(spec)
    cause = (
        f"{spec.rows} rows of {spec.code.length} pawns of {spec.pawns.diameter:g} mm and pegs of "
        f"{spec.pegs.diameter:g} mm, with the code and the tray, need a table of {width} × {height} mm, and it is "
        f"{table.width:g} × {table.height:g} mm"
    )
    remedy = "enlarge the table, or lower rows or pawns.diameter"
    sides = ("table.width", "table.height") if table.width < width else ("table.height", "table.width")
    return Problem(cause, remedy, (*sides, "rows", "pawns.diameter", "code.length", "pegs.diameter"))
