"""The wooden set as a kit: its parts, its measures, and how to put it together."""

from collections import Counter

from xlgen.draw.art import Art, Face
from xlgen.draw.kit import Kit, Stage
from xlgen.draw.piece import Medium
from xlgen.draw.regions import as_curves
from xlgen.draw.shapes import Box
from xlgen.draw.typesetter import Typesetter
from xlgen.games.masters.artwork.board import markings
from xlgen.games.masters.artwork.diagram import set_picture
from xlgen.games.masters.artwork.tones import WOOD_BURNT, WOODEN
from xlgen.games.masters.pawns import pawn_set
from xlgen.games.masters.spec import Masters
from xlgen.games.masters.wood.exploded import Parts, exploded_hood, exploded_tray
from xlgen.games.masters.wood.parts import all_parts
from xlgen.games.masters.wood.plan import WoodPlan, plan_wood
from xlgen.games.resources import Resources

_SUPPLIES = "You also need wood glue, masking tape, sandpaper, clamps or weights, varnish, and paint for the pieces."
_PICTURE_WIDTH = 140.0
_LEAST_ENGRAVED_TEXT = 7.0  # points


def kit(spec: Masters, resources: Resources, medium: Medium) -> Art:
    plan = plan_wood(spec)
    wood = plan.wood
    medium = medium._replace(least_text=_LEAST_ENGRAVED_TEXT)
    written = markings(spec, resources, plan.layout, plan.hood, WOODEN, medium)
    parts = {part.mark: part for part in all_parts(plan, resources, written, medium)}
    typesetter = resources.theme.type
    picture = set_picture(spec, resources, _PICTURE_WIDTH, as_curves(parts["B"].all_engraving, fill=WOOD_BURNT))
    whole = Kit(
        thickness=wood.thickness,
        bed=(wood.bed.width, wood.bed.height),
        kerf=wood.kerf,
        parts=tuple(parts.values()),
        finished=Stage("Finished set", (), picture, _PICTURE_WIDTH),
        measures=_measures(plan),
        supplies=_SUPPLIES,
        stages=(_tabletop(), _tray(plan, parts, typesetter), _hood(plan, parts, typesetter), _pegs(plan), _pawns(plan)),
    )
    return Art(_PICTURE_WIDTH, picture.height, ((Face(picture.shapes),),), kit=whole)


def _measures(plan: WoodPlan) -> tuple[tuple[str, str], ...]:
    spec = plan.spec
    thickness = plan.wood.thickness
    proud = plan.pegs.thickness - thickness
    return (
        ("Tabletop", _size(Box(0, 0, spec.table.width, spec.table.height), 2 * thickness)),
        ("Pawns", f"{spec.pawns.count} of Ø {spec.pawns.diameter:g} × {spec.pawn_thickness:g} mm"),
        ("Their places", f"Ø {round(plan.place, 1):g} mm and {thickness:g} mm deep, each with a notch for a finger"),
        ("Pegs", f"{plan.pegs.number} of Ø {plan.pegs.diameter:g} × {plan.pegs.thickness:g} mm"),
        ("Their holes", f"Ø {round(plan.hole, 1):g} mm and {thickness:g} mm deep, so a peg stands out {proud:g} mm"),
        ("Tray with its lid", _size(plan.tray.floor, plan.tray.lid_height + 2 * thickness)),
        ("Hood", _size(plan.hood.footprint, plan.hood.height + thickness)),
    )


def _size(foot: Box, height: float) -> str:
    return f"{foot.width:.0f} × {foot.height:.0f} mm, and {height:g} mm high"


def _tabletop() -> Stage:
    steps = (
        "Lay the base A on a flat surface, with the question marks up. Try the top B on it: the question marks show "
        "in the row that has no number.",
        "Spread glue thinly on the underside of B, away from the holes. Lay it on A with all edges flush, tape round "
        "the corners, and put weights on it. Wipe the glue out of the holes at once.",
    )
    return Stage("Tabletop", steps)


def _tray(plan: WoodPlan, parts: Parts, typesetter: Typesetter) -> Stage:
    where = "in its outline on the tabletop" if plan.tray.on_table else "beside the tabletop"
    steps = (
        "Glue the rim D on the floor C, inside the engraved line. The large field is for the pawns, unsorted, and the "
        "small one is for the pegs.",
        "Glue the walls F and G to each other, labels inside, and then the top E on them, its words outside. Tape the "
        "lid until it is dry.",
        f"The lid goes over D and stands on C. Do not glue the lid or the tray. The tray stands {where}. "
        "Keep the tray level when you carry it.",
    )
    return Stage("Tray", steps, *exploded_tray(plan, parts, typesetter))


def _hood(plan: WoodPlan, parts: Parts, typesetter: Typesetter) -> Stage:
    steps: tuple[str, ...] = (
        "Glue the front H and the roof L between the sides J and K, labels inside. The roof's words face outwards, and "
        "their foot is towards the front.",
        "It stands loose inside the engraved line round the code, open towards the codemaker.",
    )
    if colour := plan.spec.brand.colour:
        name = colour if isinstance(colour, str) else "CMYK {:g}/{:g}/{:g}/{:g}".format(*colour)
        steps += (f"Paint the outside of J, H and K, and the lid's walls F and G, in the brand's colour, {name}.",)
    return Stage("Hood", steps, *exploded_hood(plan, parts, typesetter))


def _pegs(plan: WoodPlan) -> Stage:
    pegs = plan.pegs
    steps = (
        f"Glue {plan.peg_layers} discs M into each peg, labels inside. Roll it between two offcuts to line them up. "
        f"Dowel of Ø {pegs.diameter:g} mm in lengths of {pegs.thickness:g} mm works too.",
        "Paint one end black, but not the side: a peg with its bare end up must look white.",
    )
    return Stage("Pegs", steps)


def _pawns(plan: WoodPlan) -> Stage:
    spec = plan.spec
    steps = []
    if plan.pawn_layers > 1:
        kinds = Counter(pawn_set(spec))
        pairs = ", ".join(f"{copies} of P{one + 1} with P{other + 1}" for (one, other), copies in kinds.items())
        between = f" and {plan.pawn_layers - 2} of Q between them" if plan.pawn_layers > 2 else ""
        steps.append(f"Glue two faces into each pawn, with the symbols outside{between}, rims flush: {pairs}.")
    colours = ", ".join(f"{symbol} {name}" for symbol, name in zip(spec.symbols, spec.names, strict=True))
    steps.append(
        "Put each sticker of pawns.pdf on a face with its symbol. Without stickers, paint each face round its symbol, "
        f"with a roller or a pad: {colours}. Leave the rims bare."
    )
    steps.append("Sand all edges, and varnish thinly. Pawns and pegs must still drop into their holes.")
    return Stage("Pawns", tuple(steps))
