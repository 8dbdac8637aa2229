"""A folding screen for the code: a front and two wings. It has no roof, so its maker sees the code from above."""

from typing import NamedTuple

from xlgen.draw.art import Art, Face
from xlgen.draw.logo import logo_size, place_logo
from xlgen.draw.piece import Medium
from xlgen.draw.shapes import BLACK, PAPER, PT, Box, Circle, Line, Rect, Shape
from xlgen.draw.typesetter import CENTRE, LEFT
from xlgen.games.masters.artwork.crib import crib
from xlgen.games.masters.artwork.lettering import letters, no_room_for_title, title
from xlgen.games.masters.artwork.tones import tones
from xlgen.games.masters.layout import Layout, lay_out
from xlgen.games.masters.sight import Cover, printed_screen
from xlgen.games.masters.spec import Masters
from xlgen.games.resources import Resources

_TITLE = 0.8  # in places
_BAND = 0.95  # the height of the band of question marks, in places
_MOST_BAND = 0.42  # as a share of the screen's height
_SHEET = 240.0  # mm that fit between two seams at home


class ScreenStock(NamedTuple):
    widest: float  # the front that it keeps upright, in mm
    thickness: float
    name: str
    finish: str


_STOCKS = (
    ScreenStock(150, 0.5, "opaque 400 g/m² card", "cut out, and crease twice; no glue"),
    ScreenStock(500, 2, "greyboard, lined on both sides", "cut out; two hinges, as in a folding game board"),
    ScreenStock(float("inf"), 5, "opaque corrugated plastic", "cut out; slit the outer skin for two hinges"),
)


def screen_stock(cover: Cover) -> ScreenStock:
    return next(stock for stock in _STOCKS if max(cover.box.width, cover.height) <= stock.widest)


def outline(cover: Cover) -> Line:
    """Of the screen laid flat."""
    depth = cover.box.height
    height = cover.height
    width = cover.box.width + 2 * depth
    low = height - cover.wing_end
    return Line(((depth, 0), (width - depth, 0), (width, low), (width, height), (0, height), (0, low), (depth, 0)))


def screen(spec: Masters, resources: Resources, medium: Medium) -> Art:
    layout = lay_out(spec)
    cover = printed_screen(layout, spec.pawn_thickness)
    colours = tones(spec, resources, spare_ink=medium.spare_ink)
    sheet = Box(0, 0, cover.box.width + 2 * cover.box.height, cover.height)
    front = Box(cover.box.height, 0, cover.box.width, cover.height)
    margin = max(medium.safe, 0.25 * layout.unit)

    band_height = min(_BAND * layout.unit, _MOST_BAND * cover.height)
    band = sheet._replace(y=sheet.bottom - band_height, height=band_height)
    head = front._replace(height=band.y).grown(-margin)
    logo, title_room = _logo(resources, head, margin)
    align = LEFT if logo else CENTRE
    if medium.spare_ink:
        title_room = _narrowed(title_room, _SHEET, align=align)
    large = letters(_TITLE * layout.unit, colours.figure, medium)
    name = title(resources, title_room, large, align=align)
    marks = _question_marks(resources, layout, band, medium, shift=front.x - cover.box.x)
    outside = [*marks, *logo]
    whole = [shape.box for shape in logo if isinstance(shape, Rect)]
    whole += [shape.box for shape in marks if isinstance(shape, Circle)]
    if name:
        outside += name.shapes
        whole += name.boxes

    look = letters(0.3 * layout.unit, BLACK, medium)
    words = crib(spec, resources, front.grown(-max(medium.safe, 0.2 * layout.unit)), look)
    inside = Face(tuple(words), PAPER if medium.spare_ink else resources.theme.pale)

    return Art(
        sheet.width,
        sheet.height,
        items=((Face(tuple(outside), colours.ground), inside),),
        cuts=(outline(cover),),
        folds=tuple(Line(((x, 0), (x, sheet.bottom))) for x in (front.x, front.right)),
        whole=tuple(whole),
        warnings=() if name else (no_room_for_title("screen"),),
    )


def _question_marks(resources: Resources, layout: Layout, band: Box, medium: Medium, *, shift: float) -> list[Shape]:
    """A band along the foot, with a mark in line with each pawn of the code."""
    theme = resources.theme
    bled = band.grown(medium.bleed)._replace(y=band.y, height=band.height + medium.bleed)
    shapes: list[Shape] = [Rect(bled, theme.accent)]
    radius = 0.37 * band.height
    look = theme.value.sized(1.4 * radius / PT).inked(theme.accent)
    y = band.centre[1]
    for place in layout.code:
        shapes.append(Circle(place.x + shift, y, radius, theme.on_accent))
        shapes.append(theme.type.line("?", place.x + shift, y, look, CENTRE))
    return shapes


def _narrowed(room: Box, most: float, *, align: float) -> Box:
    spare = max(0, room.width - most)
    return room._replace(x=room.x + align * spare, width=room.width - spare)


def _logo(resources: Resources, head: Box, gap: float) -> tuple[tuple[Shape, ...], Box]:
    """The logo at the right, and the room that it leaves for the title."""
    logo = resources.theme.logo
    if logo is None or min(head.width, head.height) <= 0:
        return (), head
    room = head._replace(x=head.right - 0.34 * head.width, width=0.34 * head.width)
    taken, _ = logo_size(logo, room.width, room.height)
    return place_logo(logo, room, across=1), head._replace(width=head.width - taken - gap)
