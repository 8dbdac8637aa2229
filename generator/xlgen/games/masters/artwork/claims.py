"""The claims about the tray and the hood, worked out from the same geometry as the artwork."""

import math
from dataclasses import replace
from functools import partial

from xlgen.draw.piece import Media
from xlgen.games.masters.artwork.hood import printed_hood
from xlgen.games.masters.hood import STABLE_HEIGHT, Hood, posture, viewing_distance
from xlgen.games.masters.layout import TABLE_KEYS, Layout, lay_out
from xlgen.games.masters.spec import Masters
from xlgen.games.masters.tray import STABLE_STACK, Discs, TrayFields, pawn_discs, peg_discs
from xlgen.games.masters.wood.plan import plan_wood
from xlgen.games.resources import Resources
from xlgen.model.proofs import Claim
from xlgen.model.wording import counted


def prove_set(spec: Masters, resources: Resources, media: Media) -> list[Claim]:
    """Return `tray_holds` and `screen_hides`. With `wood`, each must hold for the wooden set too."""
    if spec.own_table:
        return []
    layout = lay_out(spec)
    tray = _tray_holds(layout.tray_fields, pawn_discs(spec), peg_discs(spec))
    hood = _screen_hides(spec, layout, printed_hood(spec, layout))
    if spec.wood:
        plan = plan_wood(spec)
        tray = _in_wood_too(tray, _tray_holds(plan.tray.fields, pawn_discs(plan.spec), plan.pegs))
        hood = _in_wood_too(hood, _screen_hides(plan.spec, layout, plan.hood))
    return [tray, hood]


def _in_wood_too(printed: Claim, wooden: Claim) -> Claim:
    if not wooden.holds:
        return replace(wooden, reason=f"in wood, {wooden.reason}", keys=("wood.thickness", *wooden.keys))
    if not printed.holds:
        return printed
    return replace(printed, reason=f"in the printed set, {printed.reason}. In wood, {wooden.reason}")


def _tray_holds(fields: TrayFields, pawns: Discs, pegs: Discs) -> Claim:
    statement = "The tray holds all pawns and all pegs, in stacks that do not topple"
    claim = partial(Claim, id="tray_holds", statement=statement, method="argument", essential=False, severity="warning")
    reasons = []
    for name, discs, field in (("pawns", pawns, fields.pawns), ("pegs", pegs, fields.pegs)):
        room = (
            f"the tray's field for the {discs.number} {name} is {field.width:.0f} × {field.height:.0f} mm and has room "
            f"for {counted(discs.stacks_in(field), 'stack')}"
        )
        limit = f"a stack is stable up to {max(discs.thickness, STABLE_STACK * discs.diameter):g} mm"
        if not discs.fit_in(field):
            reason = (
                f"{room}, but they make {discs.fewest_stacks}, because {limit}; enlarge the table, or lower "
                f"{name}.count or pawns.thickness"
            )
            return claim(holds=False, reason=reason, keys=("pawns.thickness", f"{name}.count", *TABLE_KEYS))
        reasons.append(f"{room}, so the tallest is {discs.height_in(field):g} mm high, and {limit}")
    return claim(holds=True, reason="; ".join(reasons))


def _screen_hides(spec: Masters, layout: Layout, hood: Hood) -> Claim:
    statement = "The codemaker sees the code, and the codebreaker can stand beside any row without seeing it"
    claim = partial(
        Claim, id="screen_hides", statement=statement, method="argument", essential=False, severity="warning"
    )
    code = layout.code[0]
    if hood.box.bottom < code.y + spec.pawns.diameter / 2:
        gap = layout.lanes[-1].places[0].box.y - code.box.bottom
        reason = (
            f"the hood's wall is {hood.wall:g} mm thick, and there are only {gap:.1f} mm between the code and the last "
            "row; lengthen the table, or use thinner material"
        )
        return claim(holds=False, reason=reason, keys=TABLE_KEYS)

    player = posture(spec)
    distance = viewing_distance(spec, layout, hood)
    behind_board = max(0, distance - hood.box.y)
    size = f"the hood is {hood.box.height:.0f} mm deep and {hood.height:g} mm high"
    codemaker = f"a codemaker {player.name}, with eyes {player.eye_height:g} mm above the board,"
    if behind_board > player.step:
        reason = (
            f"{size}, and would topple if it were over {STABLE_HEIGHT:g} times as high as deep, so {codemaker} cannot "
            f"see pawns of {spec.pawn_thickness:g} mm from within one step; lower pawns.thickness, or raise "
            "pawns.diameter"
        )
        return claim(holds=False, reason=reason, keys=("pawns.thickness", "pawns.diameter"))
    reason = (
        f"{size} and covers the whole code, so every line of sight to the code passes through its opening, which faces "
        f"away from all rows; {codemaker} sees the whole code from {math.ceil(behind_board)} mm behind the board, "
        f"which is within one step ({player.step:g} mm)"
    )
    return claim(holds=True, reason=reason)
