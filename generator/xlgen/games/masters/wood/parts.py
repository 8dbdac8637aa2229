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
from xlgen.draw.regions import TOLERANCE, disc, lettered, slab
from xlgen.draw.shapes import BLACK, Box, Circle, Group, Line, Shape, Text, polar
from xlgen.games.masters.artwork.board import Markings
from xlgen.games.masters.artwork.discs import SYMBOL_SIZE
from xlgen.games.masters.artwork.hood import peg_key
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
_LID_TITLE = 0.7
_KEY_WORDS = 0.13
_WORDS_MARGIN = 0.12


def all_parts(plan: WoodPlan, resources: Resources, written: Markings, medium: Medium) -> list[KitPart]:
    peg = disc(0, 0, plan.pegs.diameter / 2)
    return [
        *_table(plan, resources, written),
        *_tray(plan),
        *_lid(plan, resources, medium),
        *_hood(plan, resources, medium),
        KitPart("M", "Disc of a peg", peg, plan.pegs.number * plan.peg_layers, hidden=peg, whole=True),
        *_pawns(plan),
    ]


def _table(plan: WoodPlan, resources: Resources, written: Markings) -> list[KitPart]:
    layout = plan.layout
    base = slab(layout.box, corner=_TABLE_CORNER * layout.unit)
    holes = [_notched(place, plan.place) for place in layout.places]
    holes += [disc(hole.x, hole.y, plan.hole / 2) for hole in layout.holes]
    top = _pierced(base, holes)

    hood = plan.hood.footprint.grown(_GUIDE / 2)
    foot = LineString([(hood.x, hood.y), (hood.x, hood.bottom), (hood.right, hood.bottom), (hood.right, hood.y)])
    guides: BaseGeometry = foot.buffer(_GUIDE / 2, join_style="mitre")
    if plan.tray.on_table:
        guides = guides.union(_guide(slab(plan.tray.floor)))
    words = [_engraved([inscription.shape]) for inscription in written.inscriptions]
    if resources.theme.logo and written.logo_room:
        words.append(logo_area(resources.theme.logo, written.logo_room))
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
    style = style_in_mm(_LID_TITLE * plan.layout.unit, BLACK, medium, bold=True)
    title = inscribe(resources, resources.title, _room_for_words(plan, inside), style)
    return [
        KitPart("E", "Lid, top", top, words=(_engraved([title.shape]),) if title else ()),
        KitPart("F", "Lid, front and back", front, copies=2, hidden=front),
        KitPart("G", "Lid, sides", side, copies=2, hidden=side),
    ]


def _hood(plan: WoodPlan, resources: Resources, medium: Medium) -> list[KitPart]:
    """Return the hood's panels. Left and right are the codemaker's, who reads the key on the roof."""
    joiner = Joiner(plan.wood.thickness, plan.wood.kerf)
    hood = plan.hood
    front = joiner.wall(hood.box.width, hood.height, is_side=False)
    right = joiner.wall(hood.box.height, hood.height, is_side=True, is_open=True)
    left = affinity.scale(right, xfact=-1)
    roof = joiner.top(*hood.box.size, is_open=True)
    style = style_in_mm(_KEY_WORDS * plan.layout.unit, BLACK, medium)
    key = peg_key(plan.spec, resources, _room_for_words(plan, hood.box, most=3 * plan.layout.unit), style)
    return [
        KitPart("H", "Hood, front", front, hidden=front),
        KitPart("J", "Hood, left side", left, hidden=left),
        KitPart("K", "Hood, right side", right, hidden=right),
        KitPart("L", "Hood, roof", roof, words=tuple(_engraved([entry.shape]) for entry in key)),
    ]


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


def _room_for_words(plan: WoodPlan, inside: Box, *, most: float = float("inf")) -> Box:
    """Return the middle of the top panel of a box with that inside."""
    room = inside._replace(x=plan.wood.thickness, y=plan.wood.thickness).grown(-_WORDS_MARGIN * plan.layout.unit)
    return narrowed(room, min(max(most, 60), _WIDEST_WORDS * max(plan.wood.bed.width, plan.wood.bed.height)))


def _engraved(shapes: Iterable[Shape]) -> BaseGeometry:
    """Return the area that is burnt for printed shapes: their letters, their lines, and their black discs."""
    areas = []
    for shape in shapes:
        if isinstance(shape, Circle):
            whole = disc(shape.x, shape.y, shape.radius + (shape.weight / 2 if shape.stroke else 0))
            areas.append(
                whole if shape.fill == BLACK else whole - disc(shape.x, shape.y, shape.radius - shape.weight / 2)
            )
        elif isinstance(shape, Line):
            areas.append(LineString(shape.points).buffer(shape.weight / 2, cap_style="flat"))
        elif isinstance(shape, Group):
            turned = affinity.rotate(_engraved(shape.shapes), shape.turn, origin=(0, 0))
            areas.append(affinity.translate(turned, shape.x, shape.y))
        elif isinstance(shape, Text):
            areas.append(lettered(shape))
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
