"""The board at true scale. The wooden top is engraved with the same markings."""

from itertools import product
from typing import NamedTuple

from xlgen.draw.art import Art, Face
from xlgen.draw.logo import place_logo
from xlgen.draw.piece import Medium
from xlgen.draw.shapes import BLACK, PAPER, Box, Circle, Group, Ink, Rect, Shape, square
from xlgen.draw.typesetter import CENTRE
from xlgen.games.masters.artwork.discs import pawn, symbol
from xlgen.games.masters.artwork.hood import printed_hood
from xlgen.games.masters.artwork.lettering import Inscription, inscribe, no_room, style_in_mm
from xlgen.games.masters.artwork.tones import Tones, tones
from xlgen.games.masters.hood import SEATED, Hood, posture
from xlgen.games.masters.layout import Layout, lay_out
from xlgen.games.masters.spec import Masters
from xlgen.games.resources import Resources
from xlgen.model.problems import Problem

# Sizes, as shares of `Layout.unit`.
_CORNER = 0.3
_NUMBER = 0.34
_QUESTION_MARK = 0.62
_CORNER_TITLE = 0.6
_IMPRINT = 0.13
_LEAST_SIDE_TITLE = 0.25

_SIDE_TITLE = 0.62  # as a share of the edge's width
_PATTERN_COLUMNS = 20  # along the longer side of a board that has wide edges
_CORNER_SHARES = {"title": 3, "logo": 5, "imprint": 2}  # of the height beside the hood


class Markings(NamedTuple):
    """All that is written on the board, in print or in wood."""

    question_marks: list[Shape]  # in the places of the code
    inscriptions: list[Inscription]  # the numbers of the rows, the title and the imprint
    logo_room: Box | None
    warnings: list[Problem]


def board(spec: Masters, resources: Resources, medium: Medium) -> Art:
    theme = resources.theme
    layout = lay_out(spec)
    hood = printed_hood(spec, layout)
    colours = tones(spec, resources, spare_ink=medium.spare_ink)
    is_tiled = medium.spare_ink and posture(spec) != SEATED
    written = markings(resources, layout, hood, colours, medium, has_seams=is_tiled)
    whole = [inscription.box for inscription in written.inscriptions]

    shapes = [] if medium.spare_ink else _pattern(spec, layout, colours.band, avoid=whole)
    shapes += playing_field(layout, hood, colours)
    shapes += _tray_signs(spec, resources, layout, colours)
    shapes += [*written.question_marks, *(inscription.shape for inscription in written.inscriptions)]
    if written.logo_room:
        shapes += place_logo(theme.logo, written.logo_room)
        whole.append(written.logo_room)
    whole += [circle.box for circle in (*layout.places, *layout.holes)]
    return Art(
        spec.table.width,
        spec.table.height,
        items=((Face((layout.group(*shapes),), colours.ground),),),
        whole=tuple(map(layout.on_table, whole)),
        warnings=tuple(written.warnings),
    )


def playing_field(layout: Layout, hood: Hood, colours: Tones) -> list[Shape]:
    """Draw the board without its ground and its markings. The hood stands round the coloured compartment."""
    corner = _CORNER * layout.unit
    shapes: list[Shape] = [Rect(box, colours.tray, radius=min(corner, box.width / 2)) for box in layout.tray_fields]
    shapes.append(Rect(hood.box.intersection(layout.compartment), colours.compartment, radius=corner))
    shapes += [place._replace(fill=colours.code_place) for place in layout.code]
    for lane in layout.lanes:
        shapes.append(Rect(lane.mat, colours.mat, radius=lane.mat.height / 2))
        shapes.append(Rect(lane.plate, colours.mat, radius=lane.holes[0].y - lane.plate.y))
        shapes += [place._replace(fill=colours.place) for place in lane.places]
        shapes += [hole._replace(fill=colours.hole) for hole in lane.holes]
    return shapes


def markings(
    resources: Resources, layout: Layout, hood: Hood, colours: Tones, medium: Medium, *, has_seams: bool
) -> Markings:
    """Return the markings. The title runs along both edges, or stands beside the hood if seams would cross it there."""
    typesetter = resources.theme.type
    unit = layout.unit
    style = style_in_mm(_QUESTION_MARK * unit, colours.question_mark, medium, bold=True)
    mark = typesetter.line("?", 0, 0, style, CENTRE)
    question_marks: list[Shape] = [Group((mark,), place.x, place.y, turn=180) for place in layout.code]

    inscriptions = []
    style = style_in_mm(_NUMBER * unit, colours.figure, medium, bold=True)
    for number, lane in enumerate(layout.lanes, 1):
        figure = typesetter.line(str(number), 0, 0, style, CENTRE)
        y = lane.mat.centre[1]
        for x, turn in zip(lane.numbers, (0, 180), strict=True):  # one for each player
            inscriptions.append(Inscription(Group((figure,), x, y, turn), square(x, y, 0.6 * _NUMBER * unit)))

    side_titles = [] if has_seams else _side_titles(resources, layout, colours.figure, medium)
    inscriptions += side_titles
    imprint = next(iter(resources.imprints.values()), None)
    rooms = _corner(layout, hood, title=not side_titles, logo=bool(resources.theme.logo), imprint=bool(imprint))
    warnings = []
    texts = (("title", "title", resources.title, _CORNER_TITLE), ("imprint", "brand.imprint", imprint, _IMPRINT))
    for name, key, text, size in texts:
        if text and name in rooms:
            style = style_in_mm(size * unit, colours.figure, medium, bold=name == "title")
            if inscription := inscribe(resources, text, rooms[name], style):
                inscriptions.append(inscription)
            else:
                warnings.append(no_room("board", f"the {name}", key))
    return Markings(question_marks, inscriptions, rooms.get("logo"), warnings)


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


def _corner(layout: Layout, hood: Hood, **wanted: bool) -> dict[str, Box]:
    """Share the space at the right of the hood among those of the title, the logo and the imprint that are wanted."""
    left = max(layout.lanes[0].plate.x, hood.footprint.right + 0.1 * layout.unit)
    room = layout.compartment._replace(x=left, width=max(1, layout.tray.right - left))
    shares = {name: share for name, share in _CORNER_SHARES.items() if wanted[name]}
    rooms = {}
    y = room.y
    for name, share in shares.items():
        rooms[name] = room._replace(y=y, height=room.height * share / sum(shares.values()))
        y = rooms[name].bottom
    return rooms


def _tray_signs(spec: Masters, resources: Resources, layout: Layout, colours: Tones) -> list[Shape]:
    """Show what each field of the tray is for: a small pawn of each colour, and a black and a white peg."""
    pawns, pegs = layout.tray_fields
    pitch = min(0.75 * layout.unit, pawns.width / (len(spec.symbols) + 1))
    x, y = pawns.centre
    first = x - pitch * (len(spec.symbols) - 1) / 2
    shapes: list[Shape] = [
        pawn(spec, resources, colour, first + colour * pitch, y, 0.38 * pitch, rim=colours.figure)
        for colour in range(len(spec.colours))
    ]
    radius = min(0.2 * pitch, 0.15 * pegs.width)
    for side, ink in ((-1, BLACK), (1, PAPER)):
        shapes.append(
            Circle(pegs.centre[0] + 1.35 * side * radius, y, 0.9 * radius, ink, colours.figure, 0.12 * radius)
        )
    return shapes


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
