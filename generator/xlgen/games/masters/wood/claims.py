"""The claims about tray and screen, for the wooden tray and the hood as well."""

from dataclasses import replace

from xlgen.games.masters.artwork.claims import screen_hides
from xlgen.games.masters.layout import TABLE_KEYS
from xlgen.games.masters.spec import Masters
from xlgen.games.masters.tray import SLENDER
from xlgen.games.masters.wood.plan import WoodPlan, plan_wood
from xlgen.model.proofs import Claim
from xlgen.model.wording import counted


def in_wood_too(spec: Masters, *, tray: Claim, screen: Claim) -> list[Claim]:
    """Each claim about the printed set holds only if it does in wood too."""
    plan = plan_wood(spec)
    return [_both(tray, _tray_holds(plan, tray)), _both(screen, _hood_hides(plan))]


def _both(printed: Claim, wooden: Claim) -> Claim:
    if not printed.holds:
        return printed
    if not wooden.holds:
        return replace(wooden, reason=f"in wood, {wooden.reason}", keys=("wood.thickness", *wooden.keys))
    return replace(printed, reason=f"{printed.reason}. In wood, {wooden.reason}")


def _tray_holds(plan: WoodPlan, printed: Claim) -> Claim:
    """Its stacks have as many pawns as the printed ones, so only heights and the pegs are left to show."""
    tray = plan.tray
    pegs = plan.pegs
    limit = SLENDER * plan.spec.pawns.diameter
    if tray.highest > max(limit, pegs.per_stack * pegs.thickness):
        reason = f"a stack of {tray.highest:g} mm may topple, as one stands up to {limit:g} mm; use thinner wood"
        return replace(printed, holds=False, reason=reason, keys=("pawns.thickness", "pawns.count"))
    room = pegs.stacks_in(tray.places.pegs) if tray.places.pegs else 0
    reason = (
        f"the tray has {len(tray.places.stacks)} wells; {pegs.number} pegs of {pegs.thickness:g} mm make "
        f"{counted(pegs.stacks, 'stack')} of up to {pegs.per_stack}, and their field takes {room}; the highest "
        f"stack is {tray.highest:g} mm, under a lid of {tray.lid_height:g} mm"
    )
    return replace(printed, holds=pegs.stacks <= room, reason=reason, keys=("pegs.count",))


def _hood_hides(plan: WoodPlan) -> Claim:
    """The pawns are taken to lie on the table's top. They are sunk into it, which only helps."""
    claim = screen_hides(plan.spec, plan.layout, plan.hood)
    if plan.hood_clears_code:
        return replace(claim, reason=f"where the screen is a hood, {claim.reason}")
    gap = plan.layout.lanes[-1].places[0].y - plan.layout.code[0].y - plan.place
    reason = (
        f"the hood's wall of {plan.wood.thickness:g} mm stands on the code, which is {gap:.1f} mm from the last row; "
        "use thinner wood, or lengthen the table"
    )
    return replace(claim, holds=False, reason=reason, keys=TABLE_KEYS)
