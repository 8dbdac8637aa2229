"""The table, at true scale."""

from xlgen.draw.art import Art, Face
from xlgen.draw.logo import place_logo
from xlgen.draw.piece import Medium
from xlgen.draw.shapes import HAIRLINE, PT, Box, Circle, Group, Ink, Line, Rect, Shape
from xlgen.draw.style import Style
from xlgen.draw.theme import Theme
from xlgen.draw.typesetter import CENTRE, RIGHT
from xlgen.games.masters.artwork.discs import pawn, peg, pile
from xlgen.games.masters.artwork.lettering import (
    Lettering,
    in_each_language,
    letters,
    no_room_for_title,
    peg_key,
    title,
    underline,
)
from xlgen.games.masters.artwork.tones import Tones, tones
from xlgen.games.masters.layout import Lane, Layout, lay_out, least_pitch
from xlgen.games.masters.sight import SEATED, breaker_line, posture, printed_screen
from xlgen.games.masters.spec import Masters
from xlgen.games.masters.words import pawns_a_stack
from xlgen.games.resources import Resources

# In places.
_CORNER = 0.15
_MAT_RIM = 0.1
_NUMBER = 0.54  # the least width of its tab
_TITLE = 0.6
_LEAST_SIDE = 0.25  # a narrower side takes no words
_WIDEST_SIDE = 0.7
_RING = 0.56  # the radius of a stack's ring, where its neighbours allow
_RING_SHARE = 0.465  # of the way to the next, at most: a seam must pass between them
_RAISED = 0.13  # the picture in a ring, above its words

_TILED_EDGE = 0.5  # the share of an edge that is printed on at home, so that the rest need not take a sheet


def board(spec: Masters, resources: Resources, medium: Medium) -> Art:
    layout = lay_out(spec)
    colours = tones(spec, resources, spare_ink=medium.spare_ink)
    shapes = playing_field(spec, resources, layout, colours, is_tiled=medium.spare_ink)
    shapes += _figures(resources, layout, colours)
    shapes += _key(spec, resources, layout, colours, medium)
    shapes += _tray_labels(spec, resources, layout, colours, medium)
    shapes += _screen_label(spec, resources, layout, colours, medium)
    shapes += _line_labels(resources, layout, colours, medium)
    corner = _corner(spec, layout)
    titles = _side_titles(resources, layout, colours, medium)
    if titles is None:
        title_room = corner
        if resources.theme.logo:
            title_room, corner = _shared(corner)
        titles = title(resources, title_room, letters(_TITLE * layout.unit, colours.figure, medium))
    logo = place_logo(resources.theme.logo, corner)

    circles = [*layout.code, *_rings(layout)]
    for lane in layout.lanes:
        circles += [*lane.places, *lane.holes]
    whole = [circle.box for circle in circles]
    whole += [shape.box for shape in logo if isinstance(shape, Rect)]
    if titles:
        shapes += titles.shapes
        whole += titles.boxes
    face = Face((layout.group(*shapes, *logo),), colours.ground)
    return Art(
        spec.table.width,
        spec.table.height,
        items=((face,),),
        whole=tuple(map(layout.on_table, whole)),
        warnings=() if titles else (no_room_for_title("board"),),
    )


def playing_field(
    spec: Masters, resources: Resources, layout: Layout, colours: Tones, *, is_tiled: bool = False
) -> list[Shape]:
    """The board without its ground and its lettering, so that it can be shown small too."""
    theme = resources.theme
    shapes: list[Shape] = [Rect(layout.compartment, theme.accent, radius=_CORNER * layout.unit)]
    shapes += [place._replace(fill=theme.on_accent) for place in layout.code]
    shapes.append(screen_foot(spec, layout, colours.figure, max(HAIRLINE, 0.02 * layout.unit)))
    first = layout.lanes[0]
    row = tuple(_lane(first, layout.unit, colours))
    shapes += [Group(row, 0, lane.box.y - first.box.y, shared=True) for lane in layout.lanes]
    shapes += _tray(spec, resources, layout, colours)
    if (y := breaker_line(layout)) is not None:
        shapes += _line(layout, y, theme, is_tiled=is_tiled)
    return shapes


def screen_foot(spec: Masters, layout: Layout, ink: Ink, weight: float) -> Line:
    """Where the screen stands."""
    box = printed_screen(layout, spec.pawn_thickness).box
    top = max(box.y, layout.compartment.y / 2, layout.compartment.y - layout.unit / 2)  # clear of the cut
    return Line(((box.x, top), (box.x, box.bottom), (box.right, box.bottom), (box.right, top)), ink, weight)


def _lane(lane: Lane, unit: float, colours: Tones) -> list[Shape]:
    """A mat for the pawns and the pegs, between two tabs for the row's number."""
    left = max(lane.places[0].box.x - _MAT_RIM * unit, lane.numbers[0] + _NUMBER * unit / 2)
    mat = lane.box._replace(x=left, width=lane.plate.right - left)
    return [
        Rect(lane.box, colours.band, radius=_CORNER * unit),
        Rect(mat, colours.mat),
        *(place._replace(fill=colours.place) for place in lane.places),
        *(hole._replace(fill=colours.spot) for hole in lane.holes),
    ]


def _tray(spec: Masters, resources: Resources, layout: Layout, colours: Tones) -> list[Shape]:
    """A ring shows round its stack. An empty one has its pawn small, so that nobody takes that for a last one."""
    unit = layout.unit
    shapes: list[Shape] = [Rect(layout.tray, colours.mat, radius=_CORNER * unit)]
    if layout.peg_field is None:
        return shapes
    weight = max(HAIRLINE, 0.025 * unit)
    inks = spec.inks(resources.profile)
    for ring, ink in zip(_rings(layout), [*inks, colours.spot], strict=True):
        shapes.append(ring._replace(fill=ink, stroke=colours.spot))
        shapes.append(ring._replace(radius=ring.radius - 0.04 * unit, fill=colours.mat, stroke=colours.spot))
    *sorted_stacks, spare = layout.stacks
    for colour, one in enumerate(sorted_stacks):
        shapes.append(pawn(spec, resources, colour, one.x, one.y - _RAISED * unit, 0.22 * unit))
    shapes += pile(inks, spare.x, spare.y - 1.5 * _RAISED * unit, 0.18 * unit, edge=colours.spot)

    field = layout.peg_field
    radius = min(0.13 * unit, 0.19 * field.width, 0.4 * field.height)
    x, y = field.centre
    shapes.append(Rect(field.grown(-weight / 2), None, colours.spot, weight, radius=radius / 2))
    shapes.append(peg(resources.theme, "black", x - 1.15 * radius, y, radius))
    shapes.append(peg(resources.theme, "blank", x + 1.15 * radius, y, radius))
    return shapes


def _rings(layout: Layout) -> list[Circle]:
    """Round the stacks: wider than a pawn, and clear of each other."""
    room = _RING_SHARE * least_pitch(layout.stacks)
    return [one._replace(radius=max(one.radius, min(_RING * layout.unit, room))) for one in layout.stacks]


def _tray_labels(spec: Masters, resources: Resources, layout: Layout, colours: Tones, medium: Medium) -> list[Shape]:
    """In each ring the height of its stack, and in the last its name."""
    if not layout.stacks:
        return []
    unit = layout.unit
    *sorted_stacks, spare = layout.stacks
    look = letters(0.22 * unit, colours.on_mat, medium)._replace(bold=True)
    shapes: list[Shape] = []
    if (height := pawns_a_stack(spec)) and look.size * PT <= 0.3 * unit:
        typesetter = resources.theme.type
        times = typesetter.line("×", -typesetter.width(str(height), look) / 2 - 0.03 * unit, 0, look, CENTRE)
        figure = Group(_numeral(resources.theme, height, look), typesetter.width("×", look) / 2 + 0.03 * unit)
        shapes += [Group((times, figure), one.x, one.y + 0.24 * unit) for one in sorted_stacks]
    room = Box(spare.x - 0.33 * unit, spare.y + 0.03 * unit, 0.66 * unit, 0.3 * unit)
    if words := in_each_language(resources, ["masters-label-spare"], room.width, room.height, look, align=CENTRE):
        shapes.append(words[0].at(room.x, room.y))
    return shapes


def _screen_label(spec: Masters, resources: Resources, layout: Layout, colours: Tones, medium: Medium) -> list[Shape]:
    """At the left of the line that the screen stands on, with a pointer to it."""
    unit = layout.unit
    wing = printed_screen(layout, spec.pawn_thickness).box.x
    left = max(medium.safe, (1 - _TILED_EDGE) * layout.lanes[0].box.x)
    right = wing - 0.24 * unit
    look = letters(0.16 * unit, colours.figure, medium)
    words = in_each_language(resources, ["masters-word-screen"], right - left, unit, look, align=RIGHT)
    if words is None:
        return []
    y = layout.compartment.centre[1]
    pointer = Line(((right + 0.06 * unit, y), (wing, y)), colours.figure, max(HAIRLINE, 0.02 * unit))
    return [words[0].at(left, y - words[0].height / 2), pointer]


def _line(layout: Layout, y: float, theme: Theme, *, is_tiled: bool) -> list[Shape]:
    """What the codebreaker stays behind. It runs between two rows, and is bold in the edges, where it is looked for."""
    lanes = layout.lanes[0].box
    gap = min(abs(y - side) for lane in layout.lanes for side in (lane.box.y, lane.box.bottom))
    bold = 0.08 * layout.unit
    in_edge = _TILED_EDGE * lanes.x if is_tiled else lanes.x / 1.5
    tab = min(_WIDEST_SIDE * layout.unit, in_edge)
    return [
        Line(((lanes.x - tab, y), (lanes.right + tab, y)), theme.accent, max(HAIRLINE, min(gap, bold))),
        Rect(Box(lanes.x - tab, y - bold, tab, 2 * bold), theme.accent),
        Rect(Box(lanes.right, y - bold, tab, 2 * bold), theme.accent),
    ]


def _figures(resources: Resources, layout: Layout, colours: Tones) -> list[Shape]:
    """The question marks of the code, and each row's number for both players."""
    theme = resources.theme
    mark = theme.type.line("?", 0, 0, theme.value.sized(0.6 * layout.unit / PT).inked(theme.accent), CENTRE)
    shapes: list[Shape] = [Group((mark,), place.x, place.y, turn=180) for place in layout.code]
    look = theme.value.sized(0.44 * layout.unit / PT).inked(colours.figure)
    for number, lane in enumerate(layout.lanes, 1):
        figure = _numeral(theme, number, look)
        for x, turn in zip(lane.numbers, (0, 180), strict=True):
            shapes.append(Group(figure, x, lane.box.centre[1], turn))
    return shapes


def _numeral(theme: Theme, number: int, look: Style) -> tuple[Shape, ...]:
    """About the origin."""
    digits = theme.type.line(str(number), 0, 0, look, CENTRE)
    if bar := underline(number, look):
        return digits, Rect(bar, look.ink)
    return (digits,)


def _key(spec: Masters, resources: Resources, layout: Layout, colours: Tones, medium: Medium) -> list[Shape]:
    """For the codebreaker, where the tray leaves room."""
    if layout.key is None:
        return []
    look = letters(0.22 * layout.unit, colours.on_mat, medium)
    key = peg_key(spec, resources, layout.key.grown(-0.14 * layout.unit), look)
    return [Rect(layout.key, colours.mat, radius=_CORNER * layout.unit), *key] if key else []


def _side(layout: Layout, safe: float) -> tuple[float, float]:
    """How far from the rows the words in an edge begin, and how high they may be."""
    edge = layout.lanes[0].box.x
    clear = 0.16 * edge
    return clear, min(_WIDEST_SIDE * layout.unit, edge - clear - max(safe, 0.12 * edge))


def _line_labels(resources: Resources, layout: Layout, colours: Tones, medium: Medium) -> list[Shape]:
    """In both edges, for whoever stands there."""
    y = breaker_line(layout)
    clear, height = _side(layout, medium.safe)
    if y is None or y > layout.lanes[0].box.y or height < _LEAST_SIDE * layout.unit:
        return []
    start = y + 0.16 * layout.unit
    end = layout.tray.y
    if medium.spare_ink:  # beside one row, because seams run between the rows
        end = min(lane.box.bottom for lane in layout.lanes if lane.box.y > y)
        height = min(height, _TILED_EDGE * layout.lanes[0].box.x - clear)
    else:
        height *= 0.85
    length = end - start
    look = letters(0.2 * layout.unit, colours.figure, medium)
    lanes = layout.lanes[0].box
    shapes: list[Shape] = []
    if words := in_each_language(resources, ["masters-line"], length, height, look):
        shapes.append(Group(words[0].shapes, lanes.x - clear, start, turn=90))
    if words := in_each_language(resources, ["masters-line"], length, height, look, align=RIGHT):
        shapes.append(Group(words[0].shapes, lanes.right + clear, start + length, turn=-90))
    return shapes


def _side_titles(resources: Resources, layout: Layout, colours: Tones, medium: Medium) -> Lettering | None:
    """In both edges, along the rows beyond the line, to be read from outside."""
    clear, height = _side(layout, medium.safe)
    is_tiled = medium.spare_ink and posture(layout) != SEATED  # its seams run between the rows
    if is_tiled or height < _LEAST_SIDE * layout.unit:
        return None
    lanes = layout.lanes[0].box
    top = layout.lanes[-1].box.y
    length = (breaker_line(layout) or lanes.bottom) - top - 0.25 * layout.unit
    look = letters(min(_TITLE * layout.unit, 0.99 * height), colours.figure, medium)._replace(bold=True)
    words = title(resources, Box(-length / 2, 0, length, height), look)
    if words is None:
        return None
    middle = top + length / 2
    shapes: list[Shape] = [
        Group(tuple(words.shapes), lanes.x - clear, middle, turn=90),
        Group(tuple(words.shapes), lanes.right + clear, middle, turn=-90),
    ]
    taken = words.boxes[0].width
    boxes = [Box(x, middle - taken / 2, height, taken) for x in (lanes.x - clear - height, lanes.right + clear)]
    return Lettering(shapes, boxes)


def _corner(spec: Masters, layout: Layout) -> Box:
    """What is free at the right of the screen."""
    left = printed_screen(layout, spec.pawn_thickness).box.right + 0.15 * layout.unit
    return layout.compartment._replace(x=left, width=layout.lanes[0].box.right - left)


def _shared(corner: Box) -> tuple[Box, Box]:
    """Room for the title, and below it for the logo."""
    upper = corner._replace(height=0.35 * corner.height)
    return upper, corner._replace(y=corner.y + 0.4 * corner.height, height=0.6 * corner.height)
