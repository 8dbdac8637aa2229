"""The claims about the tray and the hood, against sight lines that are traced through the finished files."""

import math
from itertools import product
from xml.etree import ElementTree

import numpy as np
import pdfplumber
import pytest

from reading import MM, pages
from support import SPECS, claim, job, problems, proof, refused, variant, xlgen
from xlgen.games.masters.artwork.claims import set_claims

EVERY = sorted(SPECS.rglob("masters*.yaml"))
SMALLEST = "table: {width: 991, height: 467}"
BOTH_HOLD = [("tray_holds", True), ("screen_hides", True)]


def claims(path):
    return [(found.id, found.holds) for found in set_claims(job(path).spec)]


@pytest.mark.parametrize("path", EVERY, ids=lambda path: path.stem)
def test_both_hold_for_every_example(path):
    assert claims(path) == BOTH_HOLD


@pytest.mark.parametrize(
    ("line", "words", "remedied"),
    [
        (
            "pawns: {thickness: 60}",
            "enlarge the table, or lower pawns.count or pawns.thickness",
            "pawns: {thickness: 9}",
        ),
        (f"pegs: {{count: 1000}}\n{SMALLEST}", "the 1000 pegs", f"pegs: {{count: 40}}\n{SMALLEST}"),
        ("pawns: {diameter: 20, thickness: 80}", "use thinner pawns", "pawns: {diameter: 20, thickness: 8}"),
    ],
)
def test_a_tray_or_a_hood_that_does_not_work_is_refused_and_the_remedy_works(line, words, remedied):
    refused(variant("masters", line), 2, words)
    assert claim(proof(variant("masters", remedied)), "screen_hides")["holds"]


def test_a_fault_in_a_piece_that_is_not_ordered_stops_nothing():
    assert problems(variant("masters", "pawns: {thickness: 60}", "pieces: [rules, pawns]")) == []


@pytest.mark.parametrize("wood", ["", "wood: {thickness: 3}", "wood: {thickness: 12}"])
@pytest.mark.parametrize("pawn", [15, 25, 40, 70, 100, 170])
def test_the_hood_works_at_every_size(pawn, wood):
    table = f"table: {{width: {17.5 * pawn + 40}, height: {9.3 * pawn + 20}}}"
    spec = variant("masters", table, f"pawns: {{diameter: {pawn}}}", f"pegs: {{diameter: {0.35 * pawn}}}", wood)
    assert claims(spec) == BOTH_HOLD


def folded(die):
    """The width, the depth and the two heights of the hood that this die makes."""
    with pdfplumber.open(die) as pdf:
        outline = max(pdf.pages[0].curves, key=lambda curve: curve["width"])
    corners = np.array(outline["pts"]) / MM
    corners -= corners.min(axis=0)
    roof_corner = min(corners[corners[:, 1] < 0.01].tolist())
    back_foot = min(corners.tolist())
    height = math.dist(roof_corner, back_foot)
    slant = max(line.height for line in pages(die)[0].lines if line.width < 0.01)
    front = corners[:, 1].max() - slant
    return corners[:, 0].max() - 2 * roof_corner[0], math.sqrt(slant**2 - (height - front) ** 2), height, front


@pytest.mark.parametrize(
    ("name", "eye_height", "step"),
    [("masters", 1050, 600), ("masters-small", 500, 280), ("masters-garden", 1800, 900)],
)
def test_only_the_codemaker_sees_the_code_and_the_last_row_from_one_place(name, eye_height, step):
    """On these boards, x runs from the codebreaker's end to the codemaker's."""
    spec = variant(next(SPECS.rglob(f"{name}.yaml")), "pieces: [screen, cut]")
    xlgen("build", spec, "--target", "press")
    width, depth, height, front = folded(f"output/v/press/screen{'' if name == 'masters-small' else '-die'}.pdf")
    layers = {group.get("id"): list(group) for group in ElementTree.parse("output/v/press/cut.svg").getroot()}
    places = np.array([[float(place.get(key)) for key in ("cx", "cy")] for place in layers["places"]])
    radius = float(layers["pawns"][0].get("r"))
    length, breadth = (float(layers["table"][0].get(key)) for key in ("width", "height"))
    middle = places[:4].mean(axis=0)
    wall, opening = middle[0] - depth / 2, middle[0] + depth / 2
    assert places[-1, 0] + radius < wall < opening < length

    def sees(eye, point):
        """Whether the line of sight never passes through the roof, a side or the front wall."""
        x, y, z = np.linspace(point, eye, 4000).T
        roof = front + (height - front) * (x - wall) / depth
        is_inside = (wall < x) & (x < opening) & (abs(y - middle[1]) < width / 2) & (z < roof)
        crossings = np.flatnonzero(is_inside[:-1] != is_inside[1:])
        return all(x[index + 1] >= opening and is_inside[index] for index in crossings) and len(crossings) < 2

    def rims(centres):
        angles = [turn * math.pi / 4 for turn in range(8)]
        return [(x + radius * math.cos(a), y + radius * math.sin(a), 2) for x, y in centres for a in angles]

    code = rims(places[:4])
    beside_rows = product(places[4::12, 0] + radius, (-300, breadth / 2, breadth + 300), (50, eye_height))
    assert not any(sees(eye, rim) for eye in beside_rows for rim in code)
    compared = code + rims(places[-4:])
    assert all(sees((length + 0.85 * step, middle[1], eye_height), rim) for rim in compared)
    assert not all(sees((length, middle[1], eye_height), rim) for rim in code)
