"""Claims about the set, worked out from the same geometry as the artwork."""

from functools import partial

from xlgen.draw.piece import Media
from xlgen.games.masters.layout import TABLE_KEYS, Layout, lay_out, peg_discs, roomy_table
from xlgen.games.masters.pawns import stack_height
from xlgen.games.masters.sight import (
    MOST_UPRIGHT,
    REACH,
    Cover,
    breaker_eye,
    breaker_line,
    height_to_hide,
    height_to_show,
    longest_reach,
    maker_eye,
    posture,
    printed_screen,
)
from xlgen.games.masters.spec import Masters
from xlgen.games.masters.tray import SLENDER
from xlgen.games.resources import Resources
from xlgen.model.proofs import Claim
from xlgen.model.wording import counted


def prove_set(design: Masters, resources: Resources, media: Media) -> list[Claim]:
    """`tray_holds` and `screen_hides`: for the printed set and, if the spec has one, for the wooden set too."""
    if design.own_table:
        return []
    layout = lay_out(design)
    tray = tray_holds(design, layout)
    screen = screen_hides(design, layout, printed_screen(layout, design.pawn_thickness))
    if design.wood:
        from xlgen.games.masters.wood.claims import in_wood_too  # it builds on this module

        return in_wood_too(design, tray=tray, screen=screen)
    return [tray, screen]


def tray_holds(spec: Masters, layout: Layout) -> Claim:
    """Every pawn and peg has its place in stacks that stand, and the stacks are the same for every code."""

    statement = "The tray holds all pawns, sorted by colour, and all pegs, and its stacks do not betray the code"
    claim = partial(Claim, id="tray_holds", statement=statement, method="argument", essential=False)
    colours = len(spec.colours)
    if layout.peg_field is None:
        keys = (*TABLE_KEYS, "pawns.diameter", "colours", "pegs.count")
        return claim(holds=False, reason=_too_small_to_sort(spec, layout), keys=keys)

    each = stack_height(spec)
    if not each:
        reason = (
            f"once the code is hidden, the other {spec.pawns.count - spec.code.length} pawns cannot always give each "
            f"of the {colours} colours a stack, so the rules leave the tray unsorted; raise pawns.count"
        )
        return claim(holds=False, reason=reason, keys=("pawns.count", "pawns.pairs", "colours"))

    spare = spec.pawns.count - colours * each
    thickness = spec.pawn_thickness
    highest = max(each, spare)
    limit = SLENDER * spec.pawns.diameter
    stacks = (
        f"{spec.pawns.count} pawns make {colours} stacks of {each} and a spare stack of {spare}, the highest being "
        f"{highest} × {thickness:g} = {highest * thickness:g} mm"
    )
    if highest * thickness > limit:
        reason = (
            f"the tray's stacks may topple: {stacks}, and one stands up to {SLENDER:g} × {spec.pawns.diameter:g} = "
            f"{limit:g} mm; lower pawns.thickness or pawns.count"
        )
        return claim(
            holds=False, reason=reason, keys=("pawns.thickness", "wood.thickness", "pawns.count", "pawns.diameter")
        )

    pegs = peg_discs(spec)
    reason = (
        f"{stacks}, where {limit:g} mm stands; {pegs.number} pegs make {counted(pegs.stacks, 'stack')} of up to "
        f"{pegs.per_stack}, and their field takes {pegs.stacks_in(layout.peg_field)}; by Hall's theorem, every stack "
        f"can be brought back to {each} whichever pawns the code hides"
    )
    return claim(holds=True, reason=reason)


def _too_small_to_sort(spec: Masters, layout: Layout) -> str:
    stacks = len(spec.colours) + 1
    table = roomy_table(spec)
    advice = f"a table of {table[0]} × {table[1]} mm would do" if table else "widen the table, or lower pegs.count"
    return (
        f"the tray is {layout.tray.width:.0f} × {layout.tray.height:.0f} mm, too small for {stacks} stacks of "
        f"{layout.unit:g} mm and the pegs, so it is printed without marked places; {advice}"
    )


def screen_hides(spec: Masters, layout: Layout, cover: Cover) -> Claim:
    """For any cover: the printed screen, or a hood with a roof."""

    statement = "The codemaker sees the code, and the codebreaker reaches every row without seeing it"
    claim = partial(Claim, id="screen_hides", statement=statement, method="argument", essential=False)
    reach = longest_reach(layout, breaker_line(layout))
    arm = f"row {spec.rows} is {reach:.0f} mm from where the codebreaker may be, and an arm reaches {REACH:g} mm"
    if reach > REACH:
        return claim(holds=False, reason=f"{arm}; make the table narrower", keys=(*TABLE_KEYS, "pawns.diameter"))

    thickness = spec.pawn_thickness
    breaker = breaker_eye(layout)
    needed = height_to_hide(cover, layout.code, thickness, breaker)
    sight = (
        f"a codebreaker {posture(layout).name}, with eyes {breaker.height:g} mm above the board and "
        f"{breaker.y - cover.box.bottom:.0f} mm from the screen, sees pawns of {thickness:g} mm over a screen below "
        f"{needed:.0f} mm"
    )
    if needed > cover.height or cover.wing_end < thickness:
        reason = (
            f"{sight}, and it is {cover.height:.0f} mm high; with wings of {cover.box.height:.0f} mm, one above "
            f"{MOST_UPRIGHT * cover.box.height:.0f} mm would topple; lengthen the table, or lower pawns.thickness"
        )
        return claim(holds=False, reason=reason, keys=("pawns.thickness", *TABLE_KEYS, "pawns.diameter", "rows"))

    maker = maker_eye(layout)
    clearance = height_to_show(cover, layout.code, thickness, maker)
    if clearance > cover.height:
        reason = (
            f"the roof hides the code from a codemaker with eyes {maker.height:g} mm above the board: it would have "
            f"to be {clearance:.0f} mm high, and is {cover.height:.0f} mm"
        )
        return claim(holds=False, reason=reason, keys=("pawns.diameter", *TABLE_KEYS))

    above = f"its roof needs {clearance:.0f} mm to show the code" if cover.roof else "it is open above the code"
    return claim(holds=True, reason=f"{sight}, and it is {cover.height:.0f} mm high; {above}; {arm}")
