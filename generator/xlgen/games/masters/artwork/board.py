"""The table, at true scale."""

from typing import NamedTuple

from xlgen.draw.art import Art, Face
from xlgen.draw.piece import Medium
from xlgen.draw.shapes import HAIRLINE, PAPER, PT, Box, Circle, Group, Ink, Line, Rect, Shape
from xlgen.draw.theme import Theme
from xlgen.draw.typesetter import CAP, CENTRE
from xlgen.games.interface import Resources
from xlgen.games.masters.artwork.discs import pawn, peg
from xlgen.games.masters.layout import Lane, Layout, lay_out
from xlgen.games.masters.spec import Masters


class Scheme(NamedTuple):
    ground: Ink
    band: Ink
    place: Ink
    edge: Ink | None  # of a place
    figure: Ink


def _scheme(theme: Theme, medium: Medium) -> Scheme:
    if medium.spare_ink:
        return Scheme(ground=PAPER, band=theme.pale, place=PAPER, edge=theme.soft, figure=theme.dark)
    return Scheme(ground=theme.ground, band=theme.band, place=theme.pale, edge=None, figure=theme.on_ground)


def board(spec: Masters, resources: Resources, medium: Medium) -> Art:
    layout, scheme = lay_out(spec), _scheme(resources.theme, medium)
    shapes = [*_compartment(layout, resources.theme), *_tray(layout, resources, scheme)]
    for number, lane in enumerate(layout.lanes, 1):
        shapes += _lane(lane, number, layout.unit, resources.theme, scheme)
    circles = [*layout.code, *(circle for lane in layout.lanes for circle in (*lane.places, *lane.holes))]
    whole = tuple(layout.on_table(circle.box) for circle in circles)
    return Art(spec.table.width, spec.table.height, ((Face((layout.group(*shapes),), scheme.ground),),), whole=whole)


def _lane(lane: Lane, number: int, unit: float, theme: Theme, scheme: Scheme) -> list[Shape]:
    shapes: list[Shape] = [Rect(lane.box, scheme.band, radius=0.15 * unit)]
    shapes += [place._replace(fill=scheme.place, stroke=scheme.edge, weight=0.3 + unit / 200) for place in lane.places]
    shapes.append(Rect(lane.plate, theme.soft, radius=min(lane.plate.height / 2, 1.4 * lane.holes[0].radius)))
    shapes += [hole._replace(fill=theme.mid) for hole in lane.holes]
    look = theme.value.sized(0.44 * unit / PT).inked(scheme.figure)
    figure: list[Shape] = [theme.type.line(str(number), 0, 0, look, CENTRE)]
    if number in (6, 9):  # each is the other, seen from across the table
        em = look.size * PT
        figure.append(Rect(Box(-0.22 * em, (CAP / 2 + 0.12) * em, 0.44 * em, 0.08 * em), scheme.figure))
    for x, turn in zip(lane.numbers, (0, 180), strict=True):
        shapes.append(Group(tuple(figure), x, lane.box.centre[1], turn))
    return shapes


def _compartment(layout: Layout, theme: Theme) -> list[Shape]:
    unit, look = layout.unit, theme.value.sized(0.6 * layout.unit / PT).inked(theme.accent)
    shapes: list[Shape] = [Rect(layout.compartment, theme.accent, radius=0.15 * unit)]
    for place in layout.code:
        mark = Group((theme.type.line("?", 0, 0, look, CENTRE),), place.x, place.y, 180)
        shapes += [place._replace(fill=theme.dark), mark]
    return shapes


def _tray(layout: Layout, resources: Resources, scheme: Scheme) -> list[Shape]:
    theme = resources.theme
    unit, wall = layout.unit, 0.05 * layout.unit
    area = layout.tray.grown(-0.16 * unit)
    look = theme.display.sized(0.7 * unit / PT).inked(scheme.figure)
    title = theme.type.fitted(resources.title, area.width, area.height, look, CENTRE)
    rim = Rect(layout.tray.grown(-wall / 2), None, theme.soft, wall, 0.15 * unit)
    return [rim, title.at(area.x, area.centre[1] - title.height / 2)]


def _legend(spec: Masters, resources: Resources, box: Box, turn: int, scheme: Scheme) -> Group:
    """Three scenes: two places of the code, two of a guess below them, and the answer that this earns."""
    # Its circles stay smaller than a peg, so that nobody takes one for a hole.
    theme = resources.theme
    unit = min(box.width / 17.8, box.height / 10, 0.52 * spec.pegs.diameter)
    weight, shapes = max(HAIRLINE, unit / 6), list[Shape]()
    for index, (mark, side, colour) in enumerate((("black", -1, 0), ("blank", 1, 0), ("none", -1, 1))):
        x, step = (index - 1) * 6.5 * unit, 1.1 * unit
        hidden, laid = (x - step, -3.75 * unit), (x + side * step, -0.65 * unit)
        shapes += [
            Rect(Box(x - 2.4 * unit, -5 * unit, 4.8 * unit, 2.5 * unit), theme.accent, radius=0.4 * unit),
            Rect(Box(x - 2.4 * unit, -1.9 * unit, 4.8 * unit, 2.5 * unit), scheme.band, radius=0.4 * unit),
            Circle(x + step, hidden[1], 0.9 * unit, theme.dark),
            Circle(x - side * step, laid[1], 0.9 * unit, scheme.place),
            *([Line((hidden, laid), scheme.figure, weight)] if mark != "none" else []),
            pawn(spec, resources, 0, *hidden, 0.9 * unit, PAPER if scheme.ground != PAPER else None),
            pawn(spec, resources, colour, *laid, 0.9 * unit, PAPER if scheme.ground != PAPER else None),
            Line(((x - 0.6 * unit, 1.2 * unit), (x + 0.6 * unit, 1.2 * unit), (x, 1.9 * unit)), fill=scheme.figure),
            Rect(Box(x, 3.7 * unit, 0, 0).grown(1.3 * unit), theme.soft, radius=0.8 * unit),
            peg(theme, mark, x, 3.7 * unit, 0.9 * unit),
        ]
    return Group(tuple(shapes), *box.centre, turn)
