"""The printed hood, as one flat piece: the front between its two sides, and above it the roof with two glue flaps.

The front faces the codebreaker. The codemaker cannot read the inside from above, so the reminders are on the roof.
"""

import math
from typing import NamedTuple

from xlgen.draw.art import Art, Face
from xlgen.draw.logo import logo_size, place_logo
from xlgen.draw.piece import Medium
from xlgen.draw.shapes import BLACK, PAPER, Box, Group, Line, Rect, Shape
from xlgen.draw.style import Style
from xlgen.draw.typesetter import CENTRE
from xlgen.games.masters.artwork.discs import peg, peg_sign
from xlgen.games.masters.artwork.example import pawn_row
from xlgen.games.masters.artwork.lettering import (
    Inscription,
    in_each_language,
    inscribe,
    narrowed,
    no_room,
    style_in_mm,
)
from xlgen.games.masters.artwork.tones import tones
from xlgen.games.masters.hood import Hood, plan_hood
from xlgen.games.masters.layout import Layout, lay_out
from xlgen.games.masters.rules import MARKS, answer
from xlgen.games.masters.spec import Masters
from xlgen.games.masters.words import marks_in_use
from xlgen.games.resources import Resources

BAND = 0.36  # the share of the hood's height that the band of question marks takes
_FLAP = 0.35  # the width of a glue flap, as a share of the hood's depth
_LOW_ROOF = 34.0  # a roof that is fewer mm deep has no space for three entries under each other
_ROOF_MARGIN = 0.08  # as a share of the hood's depth
_TITLE = 0.8  # as a share of `Layout.unit`
_HOME_SHEET = 240.0  # the mm that fit between two seams at home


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


def panels(hood: Hood) -> tuple[Box, Box]:
    """Return the front and the roof on the flat piece. The roof is narrower, so that its flaps go inside the sides."""
    width, depth = hood.box.size
    return Box(depth, depth, width, hood.height), Box(depth + hood.wall, 0, width - 2 * hood.wall, depth)


def draw_hood(spec: Masters, resources: Resources, medium: Medium) -> Art:
    theme = resources.theme
    layout = lay_out(spec)
    hood = printed_hood(spec, layout)
    colours = tones(spec, resources, spare_ink=medium.spare_ink)
    front, roof = panels(hood)
    sheet = Box(0, 0, front.right + front.x, front.bottom)

    band = sheet._replace(y=sheet.bottom - BAND * hood.height, height=BAND * hood.height)
    shapes: list[Shape] = [Rect(band.grown(medium.bleed)._replace(y=band.y), theme.accent)]
    light = PAPER if medium.spare_ink else theme.pale
    shapes.append(Rect(sheet.grown(medium.bleed)._replace(height=medium.bleed + roof.height), light))
    mark = style_in_mm(min(0.72 * band.height, band.height - 2 * medium.safe), theme.on_accent, medium, bold=True)
    shapes += [
        theme.type.line("?", place.x - hood.box.x + front.x, band.centre[1], mark, CENTRE) for place in layout.code
    ]

    margin = max(medium.safe, 0.25 * layout.unit)
    head = front._replace(height=band.y - front.y).grown(-margin)
    whole = []
    if theme.logo and min(head.size) > 0:
        room = head._replace(x=head.right - head.width / 3, width=head.width / 3)
        shapes += place_logo(theme.logo, room, across=1)
        whole.append(room)
        head = head._replace(width=head.width - logo_size(theme.logo, *room.size)[0] - margin)
    style = style_in_mm(_TITLE * layout.unit, colours.figure, medium, bold=True)
    title = inscribe(resources, resources.title, narrowed(head, _HOME_SHEET) if medium.spare_ink else head, style)
    if title:
        shapes.append(title.shape)
        whole.append(title.box)

    shapes.append(Group(_roof(spec, resources, roof._replace(x=0), medium), roof.right, roof.bottom, turn=180))
    return Art(
        *sheet.size,
        items=((Face(tuple(shapes), colours.ground), Face((), light)),),
        cuts=(_outline(front, roof),),
        folds=_folds(front, roof),
        whole=tuple(whole),
        warnings=() if title else (no_room("hood", "the title", "title"),),
    )


def _outline(front: Box, roof: Box) -> Line:
    flap = _FLAP * roof.height
    left_half = [
        (0.0, front.bottom),
        (0.0, front.y),
        (roof.x, roof.bottom),
        (roof.x - flap, roof.bottom - flap),
        (roof.x - flap, flap / 2),
        (roof.x, 0.0),
    ]
    right_half = [(front.right + front.x - x, y) for x, y in reversed(left_half)]
    return Line((*left_half, *right_half, left_half[0]))


def _folds(front: Box, roof: Box) -> tuple[Line, ...]:
    upright = [Line(((x, panel.y), (x, panel.bottom))) for panel in (front, roof) for x in (panel.x, panel.right)]
    return *upright, Line(((roof.x, roof.bottom), (roof.right, roof.bottom)))


def _roof(spec: Masters, resources: Resources, roof: Box, medium: Medium) -> tuple[Shape, ...]:
    """Draw the key to the pegs the right way up, with an example beside it if the roof is large enough."""
    margin = _ROOF_MARGIN * roof.height
    height = roof.height - margin - max(margin, medium.safe)  # one edge is cut
    room = narrowed(Box(roof.x, margin, roof.width, height), roof.width - 3 * margin)
    if min(room.size) <= 0:
        return ()
    style = style_in_mm(0.1 * room.height, BLACK, medium)
    if roof.height < _LOW_ROOF:  # in two columns, the key has room for every language
        return tuple(entry.shape for entry in peg_key(spec, resources, room, style, columns=2))
    if medium.spare_ink:
        room = narrowed(room, _HOME_SHEET)
    left = room._replace(width=0.5 * room.width)
    right = room._replace(x=room.x + 0.56 * room.width, width=0.44 * room.width)
    return *(entry.shape for entry in peg_key(spec, resources, left, style)), *_example(spec, resources, right, style)


def peg_key(spec: Masters, resources: Resources, room: Box, style: Style, *, columns: int = 1) -> list[Inscription]:
    """Draw each peg beside its meaning. Return nothing if the room is too small."""
    marks = marks_in_use(spec)
    lines = math.ceil(len(MARKS) / columns)
    cell = Box(0, 0, room.width / columns, room.height / lines)
    radius = min(0.33 * cell.height, 0.05 * cell.width)
    indent = 2.6 * radius
    keys = [f"masters-key-{mark}" for mark in marks]
    blocks = in_each_language(resources, keys, cell.width - indent, 0.9 * cell.height, style)
    if radius <= 0 or blocks is None:
        return []
    entries = []
    for index, (mark, block) in enumerate(zip(marks, blocks, strict=True)):
        column, line = divmod(index, lines)
        box = cell.moved(room.x + column * cell.width, room.y + line * cell.height)
        y = box.centre[1]
        sign = peg_sign(resources.theme, mark, box.x + radius, y, radius, style.ink)
        entries.append(Inscription(Group((*sign, block.at(box.x + indent, y - block.height / 2))), box))
    return entries


def _example(spec: Masters, resources: Resources, room: Box, style: Style) -> list[Shape]:
    """Draw a code above a guess with its pegs. If a guess may repeat colours, this one shows how those are counted."""
    theme = resources.theme
    length = spec.code.length
    code = tuple(place % len(spec.colours) for place in range(length))
    guess = tuple(code[place // 2] for place in range(length)) if spec.guess.repeats else (0, *code[:0:-1])
    columns = math.ceil(length / 2)
    keys = ["masters-remind-code", "masters-remind-order"]
    captions = in_each_language(resources, keys, room.width, 0.225 * room.height, style) if length > 1 else None
    pitch = min((0.25 if captions else 0.48) * room.height, room.width / (length + 0.2 + columns / 2))
    middle = room.centre[1]
    row = Box(room.x, middle - pitch, length * pitch, pitch)
    plate = Box(row.right + 0.2 * pitch, middle, columns * pitch / 2, pitch)

    shapes: list[Shape] = [Rect(row, theme.accent, radius=pitch / 2), Rect(plate, theme.soft, radius=pitch / 4)]
    for y, colours in ((middle - pitch / 2, code), (middle + 0.52 * pitch, guess)):
        shapes.append(Group(pawn_row(spec, resources, colours, pitch), room.x, y))
    for index, mark in enumerate(answer(code, guess)):
        line, column = divmod(index, columns)
        x = plate.x + (column + 0.5) * pitch / 2
        shapes.append(peg(theme, mark, x, plate.y + (line + 0.5) * pitch / 2, 0.19 * pitch))
    if captions:
        above, below = captions
        gap = 0.025 * room.height
        shapes += [above.at(room.x, row.y - gap - above.height), below.at(room.x, plate.bottom + gap)]
    return shapes
