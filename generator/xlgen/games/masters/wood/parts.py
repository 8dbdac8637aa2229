"""The parts of the wooden set, with their engravings."""

from collections import Counter
from collections.abc import Iterable, Iterator
from functools import partial

import shapely
from shapely import LineString, Polygon, affinity
from shapely.geometry.base import BaseGeometry

from xlgen.draw.kit import KitPart
from xlgen.draw.logo import logo_area
from xlgen.draw.piece import Medium
from xlgen.draw.regions import TOLERANCE, disc, extent, lettered, slab
from xlgen.draw.shapes import BLACK, Box, Circle, Line, Shape, Text, polar
from xlgen.draw.typesetter import CENTRE
from xlgen.draw.walk import walk
from xlgen.games.masters.artwork.board import Markings
from xlgen.games.masters.artwork.discs import SYMBOL_SIZE
from xlgen.games.masters.artwork.lettering import inscribe, narrowed, style_in_mm
from xlgen.games.masters.pawns import pawn_set
from xlgen.games.masters.symbols import SYMBOLS
from xlgen.games.masters.wood.panels import Joiner
from xlgen.games.masters.wood.plan import CLEARANCE, WoodPlan
from xlgen.games.resources import Resources

_GUIDE = 0.6  # the width of a line that shows where a part goes
_NOTCH = 0.29  # in radii of its place; a larger notch would run into the next place
_FINGERTIP = 12.0  # the largest radius of a notch
_NOTCH_ANGLE = 45  # towards the codebreaker's right hand
_RIM_CORNER = 3.0
_WIDEST_WORDS = 0.6  # as a share of the bed's longer side, so that a seam can pass them

# Sizes, as shares of `Layout.unit`.
_TABLE_CORNER = 0.1
_TITLE = 0.7
_IMPRINT = 0.1
_WORDS_MARGIN = 0.12


def all_parts(plan: WoodPlan, resources: Resources, written: Markings, medium: Medium) -> list[KitPart]:
    peg = disc(0, 0, plan.pegs.diameter / 2)
    return [
        *_table(plan, written),
        *_tray(plan),
        *_lid(plan, resources, medium),
        *_hood(plan, resources, medium),
        KitPart("M", "Disc of a peg", peg, plan.pegs.number * plan.peg_layers, hidden=peg, whole=True),
        *_pawns(plan),
    ]


def _table(plan: WoodPlan, written: Markings) -> list[KitPart]:
    layout = plan.layout
    base = slab(layout.box, corner=_TABLE_CORNER * layout.unit)
    holes = [_notched(place, plan.place) for place in layout.places]
    holes += [disc(hole.x, hole.y, plan.hole / 2) for hole in layout.holes]
    if not layout.has_pegs_in_tray:
        holes.append(slab(layout.tray_fields.pegs, corner=_TABLE_CORNER * layout.unit))
    top = _pierced(base, holes)

    hood = plan.hood.footprint.grown(_GUIDE / 2)
    foot = LineString([(hood.x, hood.y), (hood.x, hood.bottom), (hood.right, hood.bottom), (hood.right, hood.y)])
    guides: BaseGeometry = foot.buffer(_GUIDE / 2, join_style="mitre")
    if plan.tray.on_table:
        guides = guides.union(_guide(slab(plan.tray.floor)))
    words = [_engraved([inscription.shape]) for inscription in written.inscriptions]
    layer = partial(KitPart, laminate="table", needs_keys=True)
    return [
        layer("A", "Tabletop, base", base, engraving=_engraved(written.question_marks), hidden=top),
        layer("B", "Tabletop, top", top, engraving=guides.intersection(top), words=tuple(words)),
    ]


def _tray(plan: WoodPlan) -> list[KitPart]:
    tray = plan.tray
    outline = slab(tray.rim, corner=_RIM_CORNER)
    rim = _pierced(outline, [slab(field) for field in tray.fields])
    return [
        KitPart("C", "Tray, floor", slab(tray.floor), engraving=_guide(outline), hidden=rim, laminate="tray"),
        KitPart("D", "Tray, rim", rim, laminate="tray"),
    ]


def _lid(plan: WoodPlan, resources: Resources, medium: Medium) -> list[KitPart]:
    joiner = Joiner(plan.wood.thickness, plan.wood.kerf)
    inside = plan.tray.rim.grown(CLEARANCE)
    top = joiner.top(inside.width, inside.height)
    front = joiner.wall(inside.width, plan.tray.lid_height, is_side=False)
    side = joiner.wall(inside.height, plan.tray.lid_height, is_side=True)
    room = _room_for_words(plan, top)
    words = []
    if imprint := next(iter(resources.imprints.values()), None):
        style = style_in_mm(_IMPRINT * plan.layout.unit, BLACK, medium)
        block = resources.theme.type.fitted(imprint, room.width, room.height, style, CENTRE)
        words.append(_engraved([block.at(room.x, room.bottom - block.height)]))
        room = room._replace(height=room.height - block.height)
    return [
        KitPart("E", "Lid, top", top, words=(*words, *_title(plan, resources, room, medium))),
        KitPart("F", "Lid, front and back", front, copies=2, hidden=front),
        KitPart("G", "Lid, sides", side, copies=2, hidden=side),
    ]


def _hood(plan: WoodPlan, resources: Resources, medium: Medium) -> list[KitPart]:
    """Return the hood's panels. Left and right are the codebreaker's, who reads the roof."""
    joiner = Joiner(plan.wood.thickness, plan.wood.kerf)
    hood = plan.hood
    width, depth = hood.box.size
    front = joiner.span(width, hood.front)
    right = joiner.side((0, 0), (depth, hood.height - hood.front), (depth, hood.height), (0, hood.height), joined=2)
    left = affinity.scale(right, xfact=-1)
    roof = joiner.span(width, hood.slant)
    room = _room_for_words(plan, roof)
    words = []
    if logo := resources.theme.logo:
        room = room._replace(height=room.height / 2)
        words.append(logo_area(logo, room.moved(0, room.height)))
    return [
        KitPart("H", "Hood, front", front, hidden=front),
        KitPart("J", "Hood, left side", left, hidden=left),
        KitPart("K", "Hood, right side", right, hidden=right),
        KitPart("L", "Hood, roof", roof, words=(*words, *_title(plan, resources, room, medium))),
    ]


def _title(plan: WoodPlan, resources: Resources, room: Box, medium: Medium) -> list[BaseGeometry]:
    title = inscribe(resources, resources.title, room, style_in_mm(_TITLE * plan.layout.unit, BLACK, medium, bold=True))
    return [_engraved([title.shape])] if title else []


def _pawns(plan: WoodPlan) -> Iterator[KitPart]:
    """Yield discs with a symbol on each face, or for thick pawns a disc for each face and plain ones between."""
    spec = plan.spec
    radius = spec.pawns.diameter / 2
    outline = disc(0, 0, radius)
    faces = [_symbol(name, SYMBOL_SIZE * radius) for name in spec.symbols]
    made = pawn_set(spec)
    if plan.pawn_layers == 1:
        for number, ((one, other), copies) in enumerate(Counter(made).items(), 1):
            name = f"Pawn, {spec.names[one]} and {spec.names[other]}"
            yield KitPart(f"P{number}", name, outline, copies, engraving=faces[one], back=faces[other], whole=True)
        return
    for colour, copies in sorted(Counter(colour for pawn in made for colour in pawn).items()):
        name = f"Face of a pawn, {spec.names[colour]}"
        yield KitPart(f"P{colour + 1}", name, outline, copies, engraving=faces[colour], whole=True)
    if plan.pawn_layers > 2:
        yield KitPart("Q", "Middle of a pawn", outline, len(made) * (plan.pawn_layers - 2), hidden=outline, whole=True)


def _room_for_words(plan: WoodPlan, panel: Polygon) -> Box:
    """Return the middle of a panel, clear of its fingers."""
    room = extent(panel).grown(-plan.wood.thickness - _WORDS_MARGIN * plan.layout.unit)
    return narrowed(room, _WIDEST_WORDS * max(plan.wood.bed.width, plan.wood.bed.height))


def _engraved(shapes: Iterable[Shape]) -> BaseGeometry:
    """Return the area that is burnt for printed shapes: their letters, their lines, and their black discs."""
    areas = []
    for shape, frame in walk(shapes):
        if isinstance(shape, Text):
            area = lettered(shape)
        elif isinstance(shape, Line):
            area = LineString(shape.points).buffer(shape.weight / 2, cap_style="flat")
        elif isinstance(shape, Circle):
            area = disc(shape.x, shape.y, shape.radius + shape.weight / 2)
            if shape.fill != BLACK:
                area -= disc(shape.x, shape.y, shape.radius - shape.weight / 2)
        else:
            continue
        turn = frame.factor
        matrix = turn.real, -turn.imag, turn.imag, turn.real, frame.origin.real, frame.origin.imag
        areas.append(affinity.affine_transform(area, matrix))
    return shapely.union_all(areas)


def _symbol(name: str, radius: float) -> BaseGeometry:
    unit = shapely.union_all([Polygon(outline).buffer(0) for outline in SYMBOLS[name]])
    return affinity.scale(unit, radius, radius, origin=(0, 0)).simplify(TOLERANCE)


def _guide(region: Polygon) -> BaseGeometry:
    return region.buffer(_GUIDE, join_style="mitre").difference(region)


def _notched(place: Circle, diameter: float) -> BaseGeometry:
    """Return a pawn's hole, with room for a fingertip at its rim."""
    radius = diameter / 2
    notch = disc(*polar(place.x, place.y, radius, _NOTCH_ANGLE), min(_NOTCH * radius, _FINGERTIP))
    return disc(place.x, place.y, radius).union(notch)


def _pierced(panel: Polygon, holes: Iterable[BaseGeometry]) -> Polygon:
    rest = panel.difference(shapely.union_all(list(holes)))
    assert isinstance(rest, Polygon)
    return rest
