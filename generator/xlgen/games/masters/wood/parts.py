"""The parts of the wooden set."""

from collections import Counter
from collections.abc import Iterator

import shapely
from shapely import Polygon
from shapely.geometry.base import BaseGeometry

from xlgen.draw.kit import KitPart
from xlgen.draw.regions import disc, slab
from xlgen.draw.shapes import Circle, polar
from xlgen.games.masters.pawns import pawn_set
from xlgen.games.masters.wood import engraving
from xlgen.games.masters.wood.boxes import Joiner, mirrored
from xlgen.games.masters.wood.plan import PLAY, WoodPlan

_NOTCH = 0.29  # in radii of its place: so large, it stays within the place's square, and clear of the next
_FINGERTIP = 12.0  # the radius of a notch, at most
_NOTCH_ANGLE = 45  # towards the codebreaker's right hand
_CORNER = 0.1  # of the table, in places
_WELLS_CORNER = 3.0
_FIELD_PLAY = 0.25
_PAWN_SYMBOL = 0.54  # in radii
_WELL_SYMBOL = 0.3


def all_parts(plan: WoodPlan, marks: engraving.Engravings) -> list[KitPart]:
    return [
        *_table(plan, marks),
        *_tray(plan),
        *_lid(plan, marks.lid),
        *_hood(plan),
        _peg_discs(plan),
        *_pawns(plan),
    ]


def _table(plan: WoodPlan, marks: engraving.Engravings) -> list[KitPart]:
    layout = plan.layout
    base = slab(layout.box, corner=_CORNER * layout.unit)
    holes = [_notched(place, plan.place) for place in layout.places]
    holes += [disc(hole.x, hole.y, plan.hole / 2) for hole in layout.holes]
    top = _pierced(base, holes)
    return [
        KitPart("A", "Table, base", base, engraving=marks.base, hidden=top, laminate="table"),
        KitPart("B", "Table, top", top, engraving=marks.top.intersection(top), laminate="table"),
    ]


def _tray(plan: WoodPlan) -> list[KitPart]:
    tray = plan.tray
    assert tray.places.pegs
    rim = slab(tray.wells, corner=_WELLS_CORNER)
    field = slab(tray.places.pegs.grown(_FIELD_PLAY), corner=plan.pegs.diameter / 2)
    wells = _pierced(rim, [*(_notched(stack, plan.place) for stack in tray.places.stacks), field])
    symbols = [
        engraving.symbol(name, (stack.x, stack.y), _WELL_SYMBOL * stack.radius)
        for name, stack in zip(plan.spec.symbols, tray.places.stacks[:-1], strict=True)
    ]
    marks = shapely.union_all([*symbols, engraving.guide(rim)])
    return [
        KitPart("C", "Tray, floor", slab(tray.floor), engraving=marks, hidden=wells, laminate="tray"),
        KitPart("D", "Tray, wells", wells, laminate="tray"),
    ]


def _lid(plan: WoodPlan, words: BaseGeometry) -> list[KitPart]:
    """The walls have their labels inside."""
    joiner = Joiner(plan.wood.thickness, plan.wood.kerf)
    inside = plan.tray.wells.grown(PLAY)
    top = joiner.top(inside.width, inside.height)
    front = joiner.wall(inside.width, plan.tray.lid_height, is_side=False)
    side = joiner.wall(inside.height, plan.tray.lid_height, is_side=True)
    return [
        KitPart("E", "Lid, top", top, engraving=words),
        KitPart("F", "Lid, front and back", front, copies=2, hidden=front),
        KitPart("G", "Lid, sides", side, copies=2, hidden=side),
    ]


def _hood(plan: WoodPlan) -> list[KitPart]:
    """All have their labels inside. Left and right are the codemaker's."""
    joiner = Joiner(plan.wood.thickness, plan.wood.kerf)
    hood = plan.hood
    wing = joiner.wing(hood)
    panels = {
        "H": ("Hood, front", joiner.wall(hood.box.width, hood.height, is_side=False)),
        "J": ("Hood, left side", mirrored(wing)),
        "K": ("Hood, right side", wing),
        "L": ("Hood, roof", joiner.top(hood.box.width, hood.roof, is_open=True)),
    }
    return [KitPart(mark, name, panel, hidden=panel) for mark, (name, panel) in panels.items()]


def _peg_discs(plan: WoodPlan) -> KitPart:
    outline = disc(0, 0, plan.pegs.diameter / 2)
    return KitPart("M", "Disc of a peg", outline, plan.pegs.number * plan.peg_layers, hidden=outline, whole=True)


def _pawns(plan: WoodPlan) -> Iterator[KitPart]:
    """One disc with a symbol on each face; or for a thick pawn, a disc for each face and plain ones between."""
    spec = plan.spec
    radius = spec.pawns.diameter / 2
    outline = disc(0, 0, radius)
    faces = [engraving.symbol(name, (0, 0), _PAWN_SYMBOL * radius) for name in spec.symbols]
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


def _notched(place: Circle, diameter: float) -> BaseGeometry:
    """A pawn's hole, with room for a fingertip at its rim."""
    radius = diameter / 2
    notch = disc(*polar(place.x, place.y, radius, _NOTCH_ANGLE), min(_NOTCH * radius, _FINGERTIP))
    return disc(place.x, place.y, radius).union(notch)


def _pierced(panel: Polygon, holes: list[BaseGeometry]) -> Polygon:
    rest = panel.difference(shapely.union_all(holes))
    assert isinstance(rest, Polygon)
    return rest
