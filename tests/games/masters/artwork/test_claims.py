"""The claims about the tray and the hood, against sight lines that are traced through the finished files."""

import math
from itertools import product
from xml.etree import ElementTree

import numpy as np
import pytest

from reading import pages
from support import SPECS, claim, job, proof, variant
from xlgen.games.masters.artwork.claims import prove_set

EVERY = [SPECS / "masters.yaml", *sorted((SPECS / "examples").glob("masters-*.yaml"))]
SMALLEST = "table: {width: 991, height: 467}"


def claims(path):
    loaded = job(path)
    return prove_set(loaded.spec, loaded.resources, None)


@pytest.mark.parametrize("path", EVERY, ids=lambda path: path.stem)
def test_both_hold_for_every_example(path):
    assert [(found.id, found.holds) for found in claims(path)] == [("tray_holds", True), ("screen_hides", True)]


@pytest.mark.parametrize(
    ("lines", "which", "words"),
    [
        ([SMALLEST, "pawns: {thickness: 18 mm}"], 0, "has room for 4 stacks, but they make 7"),
        ([SMALLEST, "pegs: {count: 1000}"], 0, "the 1000 pegs"),
        (["pawns: {thickness: 8 cm, diameter: 15}"], 1, "cannot see pawns of 80 mm"),
        ([SMALLEST, "wood: {thickness: 25 mm}"], 1, "in wood, the hood's wall is 25 mm thick"),
    ],
)
def test_a_claim_can_fail(lines, which, words):
    found = claims(variant("masters", *lines))[which]
    assert (found.holds, found.essential) == (False, False)
    assert words in found.reason


def test_a_failure_is_only_a_warning():
    result = proof(variant("masters", SMALLEST, "pawns: {thickness: 18 mm}"))
    assert (result["playable"], claim(result, "tray_holds")["holds"]) == (True, False)


@pytest.mark.parametrize(
    ("name", "eye_height", "step"),
    [("masters", 1050, 600), ("masters-travel", 500, 280), ("masters-garden", 1800, 900)],
)
def test_only_the_codemaker_has_a_line_of_sight_to_the_code(built, name, eye_height, step):
    """On these boards, x runs from the codebreaker's end to the codemaker's."""
    die = pages(built / f"{name}/press/screen{'' if name == 'masters-travel' else '-die'}.pdf")[0]
    upright = [line for line in die.lines if line.width < 0.01]
    walls = sorted((line for line in upright if line.bottom > die.trim.bottom - 0.01), key=lambda line: line.left)
    (flap, _) = (line for line in upright if line.top < die.trim.top + 0.01)
    height, width, depth = walls[0].height, walls[1].left - walls[0].left, flap.height
    assert walls[0].left - die.trim.left == pytest.approx(depth, abs=0.01)  # the roof is as deep as the sides

    layers = {group.get("id"): list(group) for group in ElementTree.parse(built / name / "press/cut.svg").getroot()}
    places = np.array([[float(place.get(key)) for key in ("cx", "cy")] for place in layers["places"]])
    radius = float(layers["pawns"][0].get("r"))
    length, breadth = (float(layers["table"][0].get(key)) for key in ("width", "height"))
    middle = places[:4].mean(axis=0)
    front, opening = middle[0] - depth / 2, middle[0] + depth / 2
    assert front > places[-1, 0] + radius
    assert opening < length

    def sees(eye, point):
        """The hood is a convex box, so a point inside it shows only through the opening."""
        assert front < point[0] < opening
        assert abs(point[1] - middle[1]) < width / 2
        if eye[0] <= opening:
            return False
        _, y, z = point + (eye - point) * (opening - point[0]) / (eye[0] - point[0])
        return abs(y - middle[1]) < width / 2 and z < height

    angles = [turn * math.pi / 4 for turn in range(8)]
    rims = [np.array([x + radius * math.cos(a), y + radius * math.sin(a), 2]) for x, y in places[:4] for a in angles]
    beside_rows = product(places[4::4, 0] + radius, (-300, breadth / 2, breadth + 300), (50, eye_height))
    assert not any(sees(np.array(eye), rim) for eye in beside_rows for rim in rims)
    assert all(sees(np.array([length + step, middle[1], eye_height]), rim) for rim in rims)
    assert not all(sees(np.array([length, middle[1], eye_height]), rim) for rim in rims)
