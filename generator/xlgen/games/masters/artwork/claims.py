"""The claims about the tray and the hood, worked out from the same geometry as the artwork."""

from dataclasses import replace
from functools import partial

from xlgen.games.masters.artwork.hood import printed_hood
from xlgen.games.masters.hood import STABLE_HEIGHT, Hood, posture, viewing_range
from xlgen.games.masters.layout import TABLE_KEYS, Layout, lay_out
from xlgen.games.masters.spec import Masters
from xlgen.games.masters.tray import STABLE_STACK, Discs, TrayFields, pawn_discs, peg_discs
from xlgen.games.masters.wood.plan import plan_wood
from xlgen.model.pieces import BOARD, HOOD, WOOD
from xlgen.model.proofs import Claim
from xlgen.model.wording import counted


def set_claims(spec: Masters) -> list[Claim]:
    """Return `tray_holds` and `screen_hides`, for the printed and the wooden pieces that are ordered."""
    if spec.own_table:
        return []
    layout = lay_out(spec)
    claims = []
    if spec.makes(BOARD):
        claims.append(_tray_holds(layout.tray_fields, pawn_discs(spec), peg_discs(spec)))
    if spec.makes(HOOD):
        claims.append(_screen_hides(spec, layout, printed_hood(spec, layout)))
    if spec.wood and spec.makes(WOOD):
        plan = plan_wood(spec)
        tray = _tray_holds(plan.tray.fields, pawn_discs(plan.spec), plan.pegs)
        for claim in (tray, _screen_hides(plan.spec, layout, plan.hood)):
            claims.append(replace(claim, reason=f"in wood, {claim.reason}", keys=(*claim.keys, "wood.thickness")))
    merged: dict[str, Claim] = {}
    for claim in claims:
        printed = merged.setdefault(claim.id, claim)
        if printed is not claim and printed.holds:
            merged[claim.id] = replace(claim, reason=f"{printed.reason}; {claim.reason}") if claim.holds else claim
    return list(merged.values())


def _tray_holds(fields: TrayFields, pawns: Discs, pegs: Discs) -> Claim:
    statement = "The tray holds all pawns and all pegs, in stacks that do not topple"
    claim = partial(Claim, id="tray_holds", statement=statement, method="argument", essential=False)
    reasons = []
    for name, discs, field in (("pawns", pawns, fields.pawns), ("pegs", pegs, fields.pegs)):
        room = (
            f"the field for the {discs.number} {name} is {field.width:.0f} × {field.height:.0f} mm and has room "
            f"for {counted(discs.stacks_in(field), 'stack')}"
        )
        limit = f"a stack is stable up to {max(discs.thickness, STABLE_STACK * discs.diameter):g} mm"
        if not discs.fit_in(field):
            reason = f"{room}, but they make {discs.fewest_stacks}, because {limit}"
            remedy = f"enlarge the table, or lower {name}.count or pawns.thickness"
            return claim(
                holds=False, reason=reason, remedy=remedy, keys=("pawns.thickness", f"{name}.count", *TABLE_KEYS)
            )
        reasons.append(f"{room}, so the tallest is {discs.height_in(field):g} mm high, and {limit}")
    return claim(holds=True, reason="; ".join(reasons))


def _screen_hides(spec: Masters, layout: Layout, hood: Hood) -> Claim:
    statement = "The codemaker sees the code and the last row from one place, and the codebreaker cannot see the code"
    claim = partial(Claim, id="screen_hides", statement=statement, method="argument", essential=False)
    player = posture(spec)
    nearest, farthest = (distance - hood.box.y for distance in viewing_range(spec, layout, hood))
    size = f"the hood is {hood.box.height:.0f} mm deep, and slopes from {hood.height:g} mm down to {hood.front:g} mm"
    codemaker = f"a codemaker {player.name}, with eyes {player.eye_height:g} mm above the board,"
    if nearest > min(farthest, player.step):
        reason = (
            f"{size}, since it would topple if it were over {STABLE_HEIGHT:g} times as high as deep. So {codemaker} "
            f"has no place within one step from which to see both the code and the last row, with pawns of "
            f"{spec.pawn_thickness:g} mm"
        )
        remedy = "use thinner pawns, or raise pawns.diameter"
        return claim(holds=False, reason=reason, remedy=remedy, keys=("pawns.thickness", "pawns.diameter"))
    reason = (
        f"{size}. It covers the whole code, so every line of sight to the code passes through its opening, which faces "
        f"away from all rows; {codemaker} sees the whole code and the whole last row from {nearest:.0f} to "
        f"{farthest:.0f} mm behind the board, and one step is {player.step:g} mm"
    )
    return claim(holds=True, reason=reason)
