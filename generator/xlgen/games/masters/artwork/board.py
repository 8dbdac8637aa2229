"""The table, at true scale."""

from xlgen.draw import style
from xlgen.draw.shapes import HAIRLINE, PT, Box, Circle, Group, Line, Rect, Shape
from xlgen.draw.type import CAP, CENTRE, Type
from xlgen.game import Kit
from xlgen.games.masters.artwork.discs import pawn, peg
from xlgen.games.masters.layout import Lane, Layout, lay_out
from xlgen.games.masters.spec import Masters
from xlgen.piece import Art, Face, Format


def board(spec: Masters, kit: Kit, format: Format) -> Art:
    layout = lay_out(spec)
    shapes = [
        shape for number, lane in enumerate(layout.lanes, 1) for shape in _lane(lane, number, layout.unit, kit.type)
    ]
    shapes += [*_compartment(layout, kit.type), *_tray(layout, kit)]
    shapes += [_legend(spec, kit, box, turn) for box, turn in zip(layout.legends, (0, 180), strict=True)]
    circles = [*layout.code, *(circle for lane in layout.lanes for circle in (*lane.places, *lane.holes))]
    face = Face((layout.group(*shapes),), style.NIGHT)
    return Art(spec.table.width, spec.table.height, ((face,),), whole=tuple(layout.on_table(c.box) for c in circles))


def _weight(unit: float) -> float:
    return max(HAIRLINE, unit / 90)


def _lane(lane: Lane, number: int, unit: float, type: Type) -> list[Shape]:
    shapes: list[Shape] = [Rect(lane.box, style.PAPER, radius=min(lane.box.height, lane.box.width) / 2)]
    shapes += [
        place._replace(fill=style.MIST, stroke=style.SLATE, weight=_weight(unit) / 2 + 0.1) for place in lane.places
    ]
    shapes.append(Rect(lane.plate, style.SKY, radius=min(lane.plate.height / 2, 1.4 * lane.holes[0].radius)))
    shapes += [hole._replace(fill=style.SLATE) for hole in lane.holes]
    look = style.VALUE.sized(0.44 * unit / PT).inked(style.PAPER)
    figure: list[Shape] = [type.line(str(number), 0, 0, look, CENTRE)]
    if set(str(number)) <= {"6", "9"}:  # each is the other, seen from across the table
        em = look.size * PT
        figure.append(Rect(Box(-0.22 * em, (CAP / 2 + 0.12) * em, 0.44 * em, 0.08 * em), style.PAPER))
    return shapes + [
        Group(tuple(figure), x, lane.box.centre[1], turn) for x, turn in zip(lane.numbers, (0, 180), strict=True)
    ]


def _compartment(layout: Layout, type: Type) -> list[Shape]:
    unit, look = layout.unit, style.VALUE.sized(0.6 * layout.unit / PT).inked(style.SUN)
    shapes: list[Shape] = [Rect(layout.compartment, style.SUN, radius=0.15 * unit)]
    for place in layout.code:
        shapes += [
            place._replace(fill=style.NIGHT),
            Group((type.line("?", 0, 0, look, CENTRE),), place.x, place.y, 180),
        ]
    return shapes


def _tray(layout: Layout, kit: Kit) -> list[Shape]:
    tray, unit = layout.tray, layout.unit
    area = tray.grown(-0.16 * unit)
    look = style.DISPLAY.sized(0.75 * unit / PT).inked(style.PAPER)
    title = kit.type.fitted(kit.title, area.width, area.height, look, CENTRE)
    return [Rect(tray, style.SLATE, radius=0.15 * unit), title.at(area.x, area.centre[1] - title.height / 2)]


def _legend(spec: Masters, kit: Kit, box: Box, turn: int) -> Group:
    """Three little scenes: a pawn of the code above, a pawn of the guess below, and the peg that it earns."""
    # Its circles stay smaller than a peg, so that nobody takes one for a hole.
    unit = min(box.width / 15.4, box.height / 8.6, 0.52 * spec.pegs.diameter)
    shapes: list[Shape] = []
    for index, (mark, place, colour) in enumerate((("black", -1, 0), ("blank", 1, 0), ("none", -1, 1))):
        x = (index - 1) * 5.2 * unit
        shapes.append(Rect(Box(x - 2.5 * unit, -4.3 * unit, 5 * unit, 8.6 * unit), style.PAPER, radius=0.7 * unit))
        shapes.append(Rect(Box(x - 2.2 * unit, -4 * unit, 4.4 * unit, 2.3 * unit), style.SUN, radius=0.45 * unit))
        shapes += [Circle(x + 1.05 * unit, -2.85 * unit, 0.9 * unit, style.NIGHT)]
        shapes += [Circle(x - place * 1.05 * unit, 0, 0.9 * unit, style.MIST)]
        link = ((x - 1.05 * unit, -2.85 * unit), (x + place * 1.05 * unit, 0))
        shapes += [Line(link, style.NIGHT, max(HAIRLINE, unit / 6))] if mark != "none" else []
        shapes += [pawn(spec, kit, 0, *link[0], 0.9 * unit), pawn(spec, kit, colour, *link[1], 0.9 * unit)]
        shapes.append(Rect(Box(x - 2.2 * unit, 1.5 * unit, 4.4 * unit, 2.5 * unit), style.SKY, radius=0.45 * unit))
        shapes.append(peg(mark, x, 2.75 * unit, 0.85 * unit))
    return Group(tuple(shapes), box.x + 7.7 * unit, box.centre[1], turn)
