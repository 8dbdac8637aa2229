"""The claims about the tray and the screen, against searches and sight lines that share no code with them."""

import math
from itertools import combinations, product

import pytest

from reading import pages
from support import SPECS, claim, job, proof, variant, xlgen
from xlgen.games.masters.artwork.claims import screen_hides, tray_holds
from xlgen.games.masters.layout import lay_out, roomy_table
from xlgen.games.masters.pawns import pawn_set, stack_height
from xlgen.games.masters.sight import Cover, printed_screen

EVERY = [SPECS / "masters.yaml", *sorted((SPECS / "examples").glob("masters-*.yaml"))]


def claims(path):
    spec = job(path).spec
    layout = lay_out(spec)
    return tray_holds(spec, layout), screen_hides(spec, layout, printed_screen(layout, spec.pawn_thickness))


@pytest.mark.parametrize("path", EVERY, ids=lambda path: path.stem)
def test_both_hold_for_every_example(path):
    assert [found.reason for found in claims(path) if not found.holds] == []


@pytest.mark.parametrize("path", EVERY, ids=lambda path: path.stem)
def test_nothing_in_the_tray_overlaps(path):
    layout = lay_out(job(path).spec)
    boxes = [*(stack.box for stack in layout.stacks), layout.peg_field]
    assert all(layout.tray.meet(box) == pytest.approx(box) for box in boxes)
    assert all(min(one.meet(other)[2:]) <= 0 for one, other in combinations(boxes, 2))
    assert layout.lanes[0].box.bottom < layout.tray.y < layout.tray.bottom <= layout.height - 4


@pytest.mark.parametrize(
    ("lines", "which", "words"),
    [
        (["table: {width: 991, height: 467}"], 0, "too small for 7 stacks of 72 mm"),
        (["pawns: {thickness: 18 mm}"], 0, "8 × 18 = 144 mm, and one stands up to 2 × 70 = 140 mm"),
        (["code: {length: 1}", "rows: 5", "pawns: {count: 6}"], 0, "cannot always give each of the 6 colours a stack"),
        (["pawns: {thickness: 8 cm, diameter: 15}"], 1, "one above 73 mm would topple"),
        (["table: {width: 240 cm, height: 1 m}", "code: {length: 8}", "rows: 4", "pawns: {diameter: 130}"], 1, "arm"),
    ],
)
def test_a_claim_can_fail(lines, which, words):
    found = claims(variant("masters", *lines))[which]
    assert (found.holds, found.essential) == (False, False)
    assert words in found.reason


def test_a_failure_is_a_warning_that_names_a_table_that_will_do():
    spec = variant("masters", "table: {width: 991, height: 467}")
    result = proof(spec)
    assert (result["playable"], claim(result, "tray_holds")["holds"]) == (True, False)
    width, height = roomy_table(job(spec).spec)
    assert f"a table of {width} × {height} mm would do" in xlgen("build", spec, "--only", "pegs").stderr
    assert claims(variant("masters", f"table: {{width: {width}, height: {height}}}"))[0].holds


def test_a_roof_can_hide_the_code_from_its_maker():
    spec = job(variant("masters")).spec
    layout = lay_out(spec)
    box = printed_screen(layout, 2).box
    assert "the roof hides" in screen_hides(spec, layout, Cover(box, 80, 80, roof=box.height)).reason
    assert not screen_hides(spec, layout, Cover(box, 80, 80)).holds
    assert screen_hides(spec, layout, Cover(box, 150, 150, roof=25)).holds


@pytest.mark.parametrize("repeats", [False, True])
@pytest.mark.parametrize("pairs", ["all", "[[red, green], [blue, white]]", "[[red, green], [red, blue], [red, white]]"])
@pytest.mark.parametrize("count", [9, 10, 12])
def test_the_stacks_can_be_restored_after_every_code(repeats, pairs, count):
    lines = ["colours: [red, green, blue, white]", f"code: {{length: 2, repeats: {repeats}}}"]
    spec = job(variant("masters", *lines, f"pawns: {{count: {count}, pairs: {pairs}}}")).spec
    pawns = pawn_set(spec)

    def lowest_stack(hidden):
        rest = list(pawns)
        for pawn in hidden:
            rest.remove(pawn)
        return max(min(map(up.count, range(4))) for up in product(*rest))

    # Any two pawns can show two different colours, so every two are some code's.
    assert stack_height(spec) == min(map(lowest_stack, set(combinations(pawns, 2))))


def test_no_ray_from_behind_the_line_reaches_the_code():
    xlgen("build", "masters", "--only", "board", "--only", "screen", "--target", "press")
    (board,) = pages("output/masters/press/board.pdf")
    outside, _ = pages("output/masters/press/screen.pdf")
    (die,) = pages("output/masters/press/screen-die.pdf")
    (line,) = [one for one in board.lines if one.height > 500]
    (foot,) = [one for one in board.shapes if one.fill is None and one.height > 300]
    height = outside.trim.height
    wing = min(crease.left for crease in die.lines if crease.height > height - 1) - die.trim.left
    assert outside.trim.width == pytest.approx(foot.height + 2 * wing)

    def passes(eye, rim, screen):
        """Step along the ray, from 1050 mm down to the top of a pawn, until it is inside the walls."""
        for step in range(1001):
            x, y, z = (start + (end - start) * step / 1000 for start, end in zip((*eye, 1050), (*rim, 2), strict=True))
            if x >= foot.left and foot.top <= y <= foot.bottom:
                return z > screen * (1 - 0.5 * (x - foot.left) / wing)
        return True

    angles = [turn * math.pi / 4 for turn in range(8)]
    code = board.circles(72)[:4]
    rims = [(x + 35 * math.cos(a), y + 35 * math.sin(a)) for x, y in (place.centre for place in code) for a in angles]
    rays = list(product([(line.left, y) for y in (-600, -100, 150, 330, 750, 1200)], rims))
    assert not any(passes(eye, rim, height) for eye, rim in rays)
    assert any(passes(eye, rim, 0.85 * height) for eye, rim in rays)
