"""The board at true scale. The wooden top is engraved with the same markings."""

from dataclasses import replace
from itertools import product
from typing import NamedTuple

from xlgen.draw.art import Art, Face
from xlgen.draw.logo import place_logo
from xlgen.draw.piece import Medium
from xlgen.draw.shapes import BLACK, PAPER, PT, Box, Circle, Group, Ink, Rect, Shape, square
from xlgen.draw.style import Style
from xlgen.draw.typesetter import CENTRE
from xlgen.games.masters.artwork.discs import pawn, peg_sign, symbol
from xlgen.games.masters.artwork.hood import printed_hood
from xlgen.games.masters.artwork.lettering import Inscription, in_each_language, inscribe, style_in_mm
from xlgen.games.masters.artwork.tones import Tones, tones
from xlgen.games.masters.hood import Hood
from xlgen.games.masters.layout import Layout, lay_out
from xlgen.games.masters.rules import MARKS
from xlgen.games.masters.spec import Masters
from xlgen.games.masters.tray import TrayFields
from xlgen.games.masters.words import marks_in_use
from xlgen.games.resources import Resources

# Sizes, as shares of `Layout.unit`.
_CORNER = 0.3
_NUMBER = 0.34
_QUESTION_MARK = 0.62
_KEY = 1.5  # the greatest width of the key to the pegs
_HOME_KEY = 1.1
_KEY_MARGIN = 0.1
_KEY_WORDS = 0.12
_IMPRINT = 0.13
_LEAST_SIDE_TITLE = 0.25

_SIDE_TITLE = 0.62  # as a share of the edge's width
_PATTERN_COLUMNS = 20  # along the longer side of a board that has wide edges
_HOME_EDGE = 2.0  # mm
_WIDEST_HOME_KEY = 160.0  # mm, so that it fits on one tile


class Markings(NamedTuple):
    """What is written on the board both in print and in wood."""

    question_marks: list[Shape]  # in the places of the code
    inscriptions: list[Inscription]  # the numbers of the rows, and the key to the pegs


def board(spec: Masters, resources: Resources, medium: Medium) -> Art:
    """Draw the board. At home, it has only what play needs, and ends where that ends."""
    layout = lay_out(spec)
    hood = printed_hood(spec, layout)
    colours = tones(spec, resources, at_home=medium.at_home)
    written = markings(spec, resources, layout, hood, colours, medium)
    area = layout.box
    inscriptions = written.inscriptions
    if medium.at_home:
        layout, area = _cropped(layout, [inscription.box for inscription in inscriptions])
    else:
        inscriptions += _side_titles(resources, layout, colours.figure, medium)
    inscriptions += [*_tray_signs(spec, resources, layout, colours), *_nameplate(resources, layout, colours, medium)]
    whole = [inscription.box for inscription in inscriptions]

    shapes = [] if medium.at_home else _pattern(spec, layout, colours.band, avoid=whole)
    shapes += playing_field(layout, hood, colours)
    shapes += [*written.question_marks, *(inscription.shape for inscription in inscriptions)]
    shown = layout.on_table(area)
    face = Face((Group((layout.group(*shapes),), -shown.x, -shown.y),), colours.ground)
    return Art(*shown.size, ((face,),), whole=tuple(layout.on_table(box).moved(-shown.x, -shown.y) for box in whole))


def _cropped(layout: Layout, inscriptions: list[Box]) -> tuple[Layout, Box]:
    """Return the layout with its fields no wider than the rows and their inscriptions, and the area that it takes."""
    left = min(box.x for box in inscriptions)
    right = max(layout.lanes[0].plate.right, layout.tray_fields.pegs.x + layout.unit)
    if layout.nameplate or layout.has_pegs_in_tray:
        right = layout.tray.right
    used = layout.used._replace(x=left, width=min(right, layout.tray.right) - left)
    fields = TrayFields(*(field.intersection(used) for field in layout.tray_fields))
    return replace(layout, tray_fields=fields), used.grown(_HOME_EDGE)


def playing_field(layout: Layout, hood: Hood, colours: Tones) -> list[Shape]:
    """Draw the board without its ground and its markings. The hood stands round the coloured compartment."""
    corner = _CORNER * layout.unit
    shapes: list[Shape] = [Rect(box, colours.tray, radius=min(corner, box.width / 2)) for box in layout.tray_fields]
    shapes.append(Rect(hood.box, colours.compartment, radius=corner))
    shapes += [place._replace(fill=colours.code_place) for place in layout.code]
    for lane in layout.lanes:
        shapes.append(Rect(lane.mat, colours.mat, radius=lane.mat.height / 2))
        shapes.append(Rect(lane.plate, colours.mat, radius=lane.holes[0].y - lane.plate.y))
        shapes += [place._replace(fill=colours.place) for place in lane.places]
        shapes += [hole._replace(fill=colours.hole) for hole in lane.holes]
    return shapes


def markings(
    spec: Masters, resources: Resources, layout: Layout, hood: Hood, colours: Tones, medium: Medium
) -> Markings:
    typesetter = resources.theme.type
    unit = layout.unit
    style = style_in_mm(_QUESTION_MARK * unit, colours.question_mark, medium, bold=True)
    mark = typesetter.line("?", 0, 0, style, CENTRE)
    question_marks: list[Shape] = [Group((mark,), place.x, place.y, turn=180) for place in layout.code]

    inscriptions = []
    style = style_in_mm(_NUMBER * unit, colours.figure, medium, bold=True)
    turns = (0,) if medium.at_home else (0, 180)  # one number for each player
    for number, lane in enumerate(layout.lanes, 1):
        figure = typesetter.line(str(number), 0, 0, style, CENTRE)
        y = lane.mat.centre[1]
        for x, turn in zip(lane.numbers, turns, strict=False):
            inscriptions.append(Inscription(Group((figure,), x, y, turn), square(x, y, 0.6 * style.size * PT)))

    right = hood.footprint.x - _KEY_MARGIN * unit
    width = min(_HOME_KEY * unit, _WIDEST_HOME_KEY) if medium.at_home else _KEY * unit
    left = max(medium.safe + 1, right - width)
    room = layout.compartment._replace(x=left, width=right - left)
    key = _peg_key(spec, resources, room, style_in_mm(_KEY_WORDS * unit, colours.figure, medium))
    return Markings(question_marks, inscriptions + key)


def _peg_key(spec: Masters, resources: Resources, room: Box, style: Style) -> list[Inscription]:
    """Draw each peg beside its meaning, for the codemaker. A small board goes without, since the score sheet has it."""
    width, height = room.size
    marks = marks_in_use(spec)
    line = height / len(MARKS)
    radius = min(0.3 * line, 0.06 * width)
    indent = 2.6 * radius
    blocks = in_each_language(resources, [f"masters-key-{mark}" for mark in marks], width - indent, 0.9 * line, style)
    entries = []
    for index, (mark, block) in enumerate(zip(marks, blocks, strict=False)):
        box = room._replace(y=room.bottom - (index + 1) * line, height=line)
        shapes = *peg_sign(spec, resources, mark, radius, 0, radius, style.ink), block.at(indent, -block.height / 2)
        entries.append(Inscription(Group(shapes, box.right, box.centre[1], turn=180), box.grown(-0.03 * line)))
    return entries


def _side_titles(resources: Resources, layout: Layout, ink: Ink, medium: Medium) -> list[Inscription]:
    """Set the title in both long edges, to be read from outside. Return nothing if the edges are too narrow."""
    used = layout.used
    height = min(_SIDE_TITLE * used.x, used.x - 2 * medium.safe)
    if height < _LEAST_SIDE_TITLE * layout.unit:
        return []
    length = 0.8 * used.height
    style = style_in_mm(0.99 * height, ink, medium, bold=True)
    title = inscribe(resources, resources.title, Box(-length / 2, -height / 2, length, height), style)
    if title is None:
        return []
    y = layout.height / 2
    across, along = title.box.height, title.box.width
    sides = ((0.55 * used.x, 90), (layout.width - 0.55 * used.x, -90))
    return [
        Inscription(Group((title.shape,), x, y, turn), Box(x - across / 2, y - along / 2, across, along))
        for x, turn in sides
    ]


def _nameplate(resources: Resources, layout: Layout, colours: Tones, medium: Medium) -> list[Inscription]:
    """Draw the brand's logo above its imprint."""
    if layout.nameplate is None:
        return []
    logo = resources.theme.logo
    room = layout.nameplate
    parts = []
    if imprint := next(iter(resources.imprints.values()), None):
        style = style_in_mm(_IMPRINT * layout.unit, colours.figure, medium)
        block = resources.theme.type.fitted(imprint, room.width, (0.6 if logo else 1) * room.height, style, CENTRE)
        box = room._replace(y=room.bottom - block.height, height=block.height)
        parts.append(Inscription(block.at(box.x, box.y), box))
        room = room._replace(height=0.9 * (room.height - block.height))
    if logo:
        parts.append(Inscription(Group(place_logo(logo, room)), room))
    return parts


def _tray_signs(spec: Masters, resources: Resources, layout: Layout, colours: Tones) -> list[Inscription]:
    """Show what each field is for: a small pawn of each colour, and a black and a white peg."""
    pawns, pegs = layout.tray_fields
    pawns = pawns.intersection(layout.lanes[0].mat._replace(y=0, height=layout.height))  # in line with the places
    pitch = min(0.75 * layout.unit, pawns.width / (len(spec.symbols) + 1))
    x, y = pawns.centre
    signs = []
    for colour in range(len(spec.colours)):
        centre = x + (colour - (len(spec.colours) - 1) / 2) * pitch, y
        picture = pawn(spec, resources, colour, *centre, 0.36 * pitch, rim=colours.figure)
        signs.append(Inscription(picture, square(*centre, 0.38 * pitch)))
    radius = min(0.2 * pitch, 0.15 * pegs.width)
    x, y = pegs.centre
    for side, ink in ((-1, BLACK), (1, PAPER)):
        sign = Circle(x + 1.35 * side * radius, y, 0.9 * radius, ink, colours.figure, 0.12 * radius)
        signs.append(Inscription(sign, sign.box))
    return signs


def _pattern(spec: Masters, layout: Layout, ink: Ink, *, avoid: list[Box]) -> list[Shape]:
    """Fill the edges of a board that is much larger than its pawns need with a grid of their symbols."""
    pitch = max(1.5 * layout.unit, max(layout.box.size) / _PATTERN_COLUMNS)
    columns, rows = (int(side // pitch) for side in layout.box.size)
    shapes: list[Shape] = []
    for row, column in product(range(rows), range(columns)):
        x = (column + 0.5) * layout.width / columns
        y = (row + 0.5) * layout.height / rows
        if not any(square(x, y, pitch / 2).overlaps(box) for box in (layout.used, *avoid)):
            shapes.append(symbol(spec.symbols[(column + 2 * row) % len(spec.symbols)], x, y, 0.26 * pitch, ink))
    return shapes
