"""The table, at true scale."""

from typing import NamedTuple

from xlgen.draw import style
from xlgen.draw.art import Art, Face
from xlgen.draw.shapes import HAIRLINE, PT, Box, Circle, Group, Ink, Line, Rect, Shape
from xlgen.draw.type import CAP, CENTRE, Type
from xlgen.game import Kit
from xlgen.games.masters.artwork.discs import pawn, peg
from xlgen.games.masters.layout import Lane, Layout, lay_out
from xlgen.games.masters.spec import Masters
from xlgen.piece import Format


class Scheme(NamedTuple):
    ground: Ink
    band: Ink
    place: Ink
    edge: Ink | None  # of a place
    figure: Ink


_DARK = Scheme(style.NIGHT, style.DUSK, style.MIST, None, style.PAPER)
_LIGHT = Scheme(style.PAPER, style.MIST, style.PAPER, style.SKY, style.NIGHT)


def board(spec: Masters, kit: Kit, format: Format) -> Art:
    layout, scheme = lay_out(spec), _LIGHT if format.spare_ink else _DARK
    shapes = [*_compartment(layout, kit.type), *_tray(layout, kit, scheme)]
    for number, lane in enumerate(layout.lanes, 1):
        shapes += _lane(lane, number, layout.unit, kit.type, scheme)
    shapes += [_legend(spec, kit, box, turn, scheme) for box, turn in zip(layout.legends, (0, 180), strict=True)]
    circles = [*layout.code, *(circle for lane in layout.lanes for circle in (*lane.places, *lane.holes))]
    whole = tuple(layout.on_table(circle.box) for circle in circles)
    return Art(spec.table.width, spec.table.height, ((Face((layout.group(*shapes),), scheme.ground),),), whole=whole)


def _lane(lane: Lane, number: int, unit: float, type: Type, scheme: Scheme) -> list[Shape]:
    shapes: list[Shape] = [Rect(lane.box, scheme.band, radius=0.15 * unit)]
    shapes += [place._replace(fill=scheme.place, stroke=scheme.edge, weight=0.3 + unit / 200) for place in lane.places]
    shapes.append(Rect(lane.plate, style.SKY, radius=min(lane.plate.height / 2, 1.4 * lane.holes[0].radius)))
    shapes += [hole._replace(fill=style.SLATE) for hole in lane.holes]
    look = style.VALUE.sized(0.44 * unit / PT).inked(scheme.figure)
    figure: list[Shape] = [type.line(str(number), 0, 0, look, CENTRE)]
    if number in (6, 9):  # each is the other, seen from across the table
        em = look.size * PT
        figure.append(Rect(Box(-0.22 * em, (CAP / 2 + 0.12) * em, 0.44 * em, 0.08 * em), scheme.figure))
    for x, turn in zip(lane.numbers, (0, 180), strict=True):
        shapes.append(Group(tuple(figure), x, lane.box.centre[1], turn))
    return shapes


def _compartment(layout: Layout, type: Type) -> list[Shape]:
    unit, look = layout.unit, style.VALUE.sized(0.6 * layout.unit / PT).inked(style.SUN)
    shapes: list[Shape] = [Rect(layout.compartment, style.SUN, radius=0.15 * unit)]
    for place in layout.code:
        mark = Group((type.line("?", 0, 0, look, CENTRE),), place.x, place.y, 180)
        shapes += [place._replace(fill=style.NIGHT), mark]
    return shapes


def _tray(layout: Layout, kit: Kit, scheme: Scheme) -> list[Shape]:
    unit, wall = layout.unit, 0.05 * layout.unit
    area = layout.tray.grown(-0.16 * unit)
    look = style.DISPLAY.sized(0.7 * unit / PT).inked(scheme.figure)
    title = kit.type.fitted(kit.title, area.width, area.height, look, CENTRE)
    rim = Rect(layout.tray.grown(-wall / 2), None, style.SKY, wall, 0.15 * unit)
    return [rim, title.at(area.x, area.centre[1] - title.height / 2)]


def _legend(spec: Masters, kit: Kit, box: Box, turn: int, scheme: Scheme) -> Group:
    """Three scenes: two places of the code, two of a guess below them, and the answer that this earns."""
    # Its circles stay smaller than a peg, so that nobody takes one for a hole.
    unit = min(box.width / 17.8, box.height / 10, 0.52 * spec.pegs.diameter)
    weight, shapes = max(HAIRLINE, unit / 6), list[Shape]()
    for index, (mark, side, colour) in enumerate((("black", -1, 0), ("blank", 1, 0), ("none", -1, 1))):
        x, step = (index - 1) * 6.5 * unit, 1.1 * unit
        hidden, laid = (x - step, -3.75 * unit), (x + side * step, -0.65 * unit)
        shapes += [
            Rect(Box(x - 2.4 * unit, -5 * unit, 4.8 * unit, 2.5 * unit), style.SUN, radius=0.4 * unit),
            Rect(Box(x - 2.4 * unit, -1.9 * unit, 4.8 * unit, 2.5 * unit), scheme.band, radius=0.4 * unit),
            Circle(x + step, hidden[1], 0.9 * unit, style.NIGHT),
            Circle(x - side * step, laid[1], 0.9 * unit, scheme.place),
            *([Line((hidden, laid), scheme.figure, weight)] if mark != "none" else []),
            pawn(spec, kit, 0, *hidden, 0.9 * unit, style.PAPER if scheme is _DARK else None),
            pawn(spec, kit, colour, *laid, 0.9 * unit, style.PAPER if scheme is _DARK else None),
            Line(((x - 0.6 * unit, 1.2 * unit), (x + 0.6 * unit, 1.2 * unit), (x, 1.9 * unit)), fill=scheme.figure),
            Rect(Box(x, 3.7 * unit, 0, 0).grown(1.3 * unit), style.SKY, radius=0.8 * unit),
            peg(mark, x, 3.7 * unit, 0.9 * unit),
        ]
    return Group(tuple(shapes), *box.centre, turn)
