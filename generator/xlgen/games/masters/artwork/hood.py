"""The printed hood, as one flat piece: the roof between its sides, and below it the front wall with two tabs."""

import math
from collections.abc import Callable
from typing import NamedTuple

from xlgen.draw.art import Art, Face
from xlgen.draw.logo import logo_size, place_logo
from xlgen.draw.piece import Medium
from xlgen.draw.shapes import HAIRLINE, Block, Box, Group, Ink, Line, Point, Rect, Shape, box_around
from xlgen.draw.theme import Theme
from xlgen.draw.typesetter import CENTRE
from xlgen.games.masters.artwork.lettering import inscribe, style_in_mm
from xlgen.games.masters.artwork.tones import WOOD_BURNT, WOOD_EDGE, WOOD_FACE, tones
from xlgen.games.masters.hood import Hood, plan_hood
from xlgen.games.masters.layout import Layout, lay_out
from xlgen.games.masters.spec import Masters
from xlgen.games.resources import Resources

_BAND = 0.38  # the share of the roof that the band of question marks takes
_TITLE = 0.8  # as a share of `Layout.unit`
_HOME_SHEET = 250.0  # the mm that fit between two seams at home

Projection = Callable[[float, float, float], Point]  # from a place on the board and a height, to a point in a picture


class HoodStock(NamedTuple):
    largest: float  # the width or height up to which it is stiff enough, in mm
    thickness: float
    name: str


_STOCKS = (
    HoodStock(150, 0.5, "opaque 400 g/m² card"),
    HoodStock(500, 2, "opaque display board"),
    HoodStock(math.inf, 5, "opaque corrugated plastic"),
)


def hood_stock(layout: Layout) -> HoodStock:
    size = max(layout.compartment.width, 2 * layout.compartment.height)
    return next(stock for stock in _STOCKS if size <= stock.largest)


def printed_hood(spec: Masters, layout: Layout) -> Hood:
    return plan_hood(spec, layout, hood_stock(layout).thickness)


def draw_hood(spec: Masters, resources: Resources, medium: Medium) -> Art:
    theme = resources.theme
    layout = lay_out(spec)
    hood = printed_hood(spec, layout)
    colours = tones(spec, resources, at_home=medium.at_home)

    # Each side hangs from an edge of the roof, so its upright edges lie at the roof's slope.
    across = hood.box.height / hood.slant
    down = (hood.height - hood.front) / hood.slant
    roof = Box(hood.height * across, 0, hood.box.width, hood.slant)
    sheet = Box(0, 0, roof.right + roof.x, roof.bottom + hood.front)
    apex = roof.x, roof.bottom
    back_foot = 0.0, hood.height * down
    front_foot = roof.x - hood.front * across, roof.bottom + hood.front * down
    tab_tip = roof.x - hood.front * across / down, sheet.bottom
    tab_fold = (roof.x + hood.wall, roof.bottom), (roof.x + hood.wall, sheet.bottom)

    def mirrored(*points: Point) -> tuple[Point, ...]:
        return tuple((sheet.width - x, y) for x, y in reversed(points))

    def on_both_sides(*points: Point) -> tuple[Line, Line]:
        return Line(points), Line(mirrored(*points))

    band = roof._replace(y=(1 - _BAND) * roof.height, height=_BAND * roof.height)
    shapes: list[Shape] = [Rect(band._replace(height=sheet.bottom + medium.bleed - band.y), theme.accent)]
    if medium.at_home:
        shapes += [tab._replace(fill=theme.rule) for tab in on_both_sides(apex, *tab_fold, tab_tip)]
    mark = style_in_mm(0.8 * band.height, theme.on_accent, medium, bold=True)
    shapes += [
        theme.type.line("?", place.x - hood.box.x + roof.x, band.centre[1], mark, CENTRE) for place in layout.code
    ]
    head = roof._replace(height=band.y).grown(-max(medium.safe, 0.15 * layout.unit))
    name, whole = _name(resources, head, colours.figure, medium, size=_TITLE * layout.unit, sheet=sheet)
    shapes += name
    if medium.at_home:  # in the waste above a side
        folded = folded_hood(hood, theme, width=0.5 * roof.x)
        shapes.append(folded.at(0, 0))

    left_half = (roof.x, 0.0), back_foot, front_foot, tab_tip
    outline = Line((*left_half, *mirrored(*left_half), left_half[0]))
    return Art(
        *sheet.size,
        items=((Face(tuple(shapes), colours.ground),),),
        cuts=(outline, *on_both_sides(apex, front_foot)),
        folds=(*on_both_sides(left_half[0], apex), *on_both_sides(*tab_fold), Line((apex, *mirrored(apex)))),
        whole=tuple(whole),
    )


def _name(
    resources: Resources, head: Box, ink: Ink, medium: Medium, *, size: float, sheet: Box
) -> tuple[list[Shape], list[Box]]:
    """Draw the title and the logo, as far as they fit, and return the boxes that no seam should cross."""
    logo = resources.theme.logo
    third = head._replace(x=head.right - head.width / 3, width=head.width / 3)
    shapes = list(place_logo(logo, third, across=1))
    whole = [third] if shapes else []
    if medium.at_home and sheet.width > _HOME_SHEET:  # the seam between two sheets runs down the middle
        head = head._replace(width=min(0.46 * head.width, 0.6 * _HOME_SHEET))
    elif shapes:
        head = head._replace(width=0.96 * head.width - logo_size(logo, *third.size)[0])
    if title := inscribe(resources, resources.title, head, style_in_mm(size, ink, medium, bold=True)):
        shapes.append(title.shape)
        whole.append(title.box)
    return shapes, whole


def hood_picture(hood: Hood, at: Projection, theme: Theme, *, is_wooden: bool = False) -> list[Line]:
    """Draw the three faces of the folded hood that show from the codebreaker's right."""
    left, top = hood.footprint.corners[0]
    right, bottom = hood.footprint.corners[2]
    side = [(right, top, 0), (right, bottom, 0), (right, bottom, hood.front), (right, top, hood.height)]
    front = [(left, bottom, 0), (right, bottom, 0), (right, bottom, hood.front), (left, bottom, hood.front)]
    roof = [(left, top, hood.height), (right, top, hood.height), *front[2:]]
    inks = (WOOD_BURNT, WOOD_EDGE, WOOD_FACE) if is_wooden else (theme.mid, theme.accent, theme.pale)
    line = WOOD_BURNT if is_wooden else theme.dark
    faces = zip((side, front, roof), inks, strict=True)
    return [Line(tuple(at(*corner) for corner in corners), line, HAIRLINE, ink) for corners, ink in faces]


def folded_hood(hood: Hood, theme: Theme, *, width: float) -> Block:
    """Draw the hood by itself, as it stands once it is folded."""
    scale = width / (hood.footprint.width + 0.9 * hood.footprint.height)

    def at(x: float, y: float, height: float) -> Point:
        return scale * (x - 0.9 * y), scale * (0.25 * y - height)

    faces = hood_picture(hood, at, theme)
    box = box_around([point for face in faces for point in face.points])
    return Block((Group(tuple(faces), -box.x, -box.y),), box.height)
