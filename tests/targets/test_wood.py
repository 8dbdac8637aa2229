"""The wooden table, put together again from its finished files."""

import math
import re
from collections import Counter
from itertools import combinations, pairwise
from pathlib import Path
from typing import NamedTuple
from xml.etree import ElementTree

import ezdxf
import numpy as np
import pytest
import shapely
import svgelements
from shapely import Point, Polygon, affinity

from support import SPECS, claim, job, problems, proof, refused, variant, write, xlgen
from workshop import Workshop, engraved, svg_layers
from xlgen.draw.kit import Kit, KitPart, Stage
from xlgen.draw.piece import Kind, Medium, Piece
from xlgen.games.masters.wood.kit import kit
from xlgen.targets.wood.drawing import _numbers
from xlgen.targets.wood.files import kit_files


class Case(NamedTuple):
    thickness: float
    bed: tuple
    kerf: float
    table: tuple = (1200, 650)
    pawn: float = 70
    peg: float = 20

    @property
    def lines(self):
        return [
            f"wood: {{thickness: {self.thickness} mm, kerf: {self.kerf} mm, "
            f"bed: {{width: {self.bed[0]} mm, height: {self.bed[1]} mm}}}}",
            f"table: {{width: {self.table[0]} mm, height: {self.table[1]} mm}}",
            f"pawns: {{diameter: {self.pawn} mm}}",
            f"pegs: {{diameter: {self.peg} mm}}",
            "languages: [en]",
        ]


CASES = {
    "laser": Case(6, (600, 400), 0.15),
    "router": Case(12, (610, 900), 6),
    "desktop": Case(3, (300, 200), 0.1, table=(460, 840), pawn=48, peg=14),
}


@pytest.fixture(scope="module", params=CASES)
def made(request, tmp_path_factory):
    case = CASES[request.param]
    folder = tmp_path_factory.mktemp("wood")
    spec = variant(SPECS / "examples/masters-brand.yaml", *case.lines, name=folder / "v.yaml")
    assert xlgen("build", spec, "--only", "wood", "--only", "cut", "--out", folder / "out").stderr == ""
    return case, Workshop(folder / "out/v/wood", case.kerf)


def size(region):
    left, top, right, bottom = region.bounds
    return right - left, bottom - top


def as_on_board(case, region):
    """The drawing has the code at the top, and a board that is wider than high has it at the right."""
    if case.table[0] < case.table[1]:
        return region
    return affinity.translate(affinity.rotate(region, 90, origin=(0, 0)), case.table[0])


def pawn_places(case, top):
    """The holes for pawns in the tabletop, from the code down. The pegs' field is a hole too, but no round one."""
    holes = [Polygon(ring) for ring in top.interiors if min(size(ring)) > case.pawn]
    return sorted((hole for hole in holes if hole.area < 0.9 * hole.envelope.area), key=lambda hole: hole.bounds[1])


def board_circles(shop, layer):
    """tests/formats/test_cutting.py holds these to board.pdf."""
    group = ElementTree.parse(shop.folder.parent / "press/cut.svg").find(f"{{*}}g[@id='{layer}']")
    return [(Point(float(one.get("cx")), float(one.get("cy"))), float(one.get("r"))) for one in group]


def meetings(cuts):
    """Each two pieces that share a joint, with the line of it."""
    for one, other in combinations(cuts, 2):
        if one.wood.distance(other.wood) < 0.2:
            line = one.wood.exterior.intersection(other.wood.buffer(0.2))
            if line.length > 10:
                yield one, other, line


def test_every_part_is_on_its_sheet_and_clear_of_the_others(made):
    case, shop = made
    assert f"{len(shop.sheets)} sheets of {case.bed[0]} × {case.bed[1]} mm" in shop.text
    assert {label: (len(cuts), {cut.sheet for cut in cuts}) for label, cuts in shop.cuts.items()} == {
        label: (line.count, line.sheets) for label, line in shop.listed.items()
    }
    room = shapely.box(0, 0, *case.bed).buffer(-4.99)
    for number in shop.sheets:
        woods = [cut.wood for cuts in shop.cuts.values() for cut in cuts if cut.sheet == number]
        assert all(isinstance(wood, Polygon) and room.contains(wood) for wood in woods)
        ones, others = shapely.STRtree(woods).query(woods, "dwithin", 2 * case.kerf + 1.9)
        assert list(ones) == list(others)


def test_the_tool_leaves_no_wood_in_the_corners_between_fingers(made):
    case, shop = made
    top = shop.whole("E")
    width, _ = size(top)

    def wood_at(y):
        return top.intersection(shapely.LineString([(0, y), (width, y)])).length

    at_the_root = wood_at(case.thickness - 0.15)
    assert 0.4 * width < at_the_root < wood_at(case.thickness / 4) + 0.1


def test_the_sheets_are_well_filled(made):
    case, shop = made
    area = sum(Polygon(cut.wood.exterior).area for cuts in shop.cuts.values() for cut in cuts if cut.label != "M")
    assert area > 0.55 * len(shop.sheets) * math.prod(case.bed)


def test_nothing_is_cut_from_wood_that_is_already_loose(made):
    _, shop = made
    for layers in shop.sheets.values():
        assert list(layers) == ["engrave", "cut"]
        lines = [Polygon(ring) for _, (ring,) in layers["cut"]]
        outer, inner = shapely.STRtree(lines).query(lines, "contains_properly")
        assert all(inner < outer)


def test_the_joints_close_and_hold(made):
    _, shop = made
    divided = {label[0] for label in shop.listed if label[1:] and label[0] not in "DP"}  # the rim D has no keys
    assert {"A", "B"} <= divided
    for mark in divided:
        cuts = shop.joined(mark)
        whole = shop.whole(mark)
        assert isinstance(whole, Polygon)
        assert len(whole.interiors) == sum(len(cut.wood.interiors) for cut in cuts)  # no gap, and no hole divided
        joints = list(meetings(cuts))
        assert len(joints) >= len(cuts) - 1
        for one, other, _ in joints:
            core = one.wood.buffer(-0.12)
            assert not core.intersects(other.wood)
            for move in ((1.5, 0), (-1.5, 0), (0, 1.5), (0, -1.5)):
                assert affinity.translate(core, *move).intersects(other.wood), f"{one.label} slides off {other.label}"


def test_no_piece_hangs_by_a_sliver(made):
    _, shop = made
    for label, (cut, *_) in shop.cuts.items():
        assert isinstance(cut.wood.buffer(-0.6), Polygon), label


def test_the_layers_are_flush_and_their_joints_staggered(made):
    case, shop = made
    base, top = (as_on_board(case, shop.whole(mark)) for mark in "AB")
    assert base.bounds == pytest.approx((0, 0, *case.table), abs=0.1)
    assert not base.interiors
    assert base.exterior.hausdorff_distance(top.exterior) < 0.2
    lower, upper = (shapely.union_all([line for *_, line in meetings(shop.joined(mark))]) for mark in "AB")
    together = lower.buffer(3).intersection(upper.buffer(3))
    assert min(lower.length, upper.length) > min(case.table)
    assert all(max(size(area)) < 45 for area in shapely.get_parts(together) if area)  # at most, they cross


def test_every_hole_is_where_the_board_has_it(made):
    case, shop = made
    holes = [Polygon(ring) for ring in as_on_board(case, shop.whole("B")).interiors]
    places = board_circles(shop, "places")
    spots = board_circles(shop, "holes")
    assert (len(places), len(spots), len(holes)) == (44, 40, 85)  # and the pegs' field
    for centre, radius in [*places, *spots]:
        (hole,) = (hole for hole in holes if hole.contains(centre))
        distances = shapely.distance(centre, shapely.points(hole.exterior.segmentize(1).coords))
        assert (distances.min(), np.median(distances)) == pytest.approx((radius, radius), abs=0.15)
        notch = distances.max() - radius
        assert notch > 7 if radius > case.peg else notch < 0.15


def test_rows_are_numbered_and_labels_are_hidden(made):
    case, shop = made
    top = shop.whole("B")
    marks = shapely.union_all([cut.engraving for cut in shop.joined("B")])
    places = pawn_places(case, top)
    left = min(place.bounds[0] for place in places)
    rows = sorted({round(place.bounds[1] + case.pawn / 2) for place in places})[1:]
    figures = [marks.intersection(shapely.box(left - case.pawn, y - 20, left - 2, y + 20)) for y in rows[::-1]]
    assert len(figures) == 10
    assert [len(shapely.get_rings(shapely.get_parts(figures[row - 1]))) for row in (1, 4, 8, 10)] == [1, 2, 3, 3]

    code = shapely.union_all(places[:4])
    for cut in shop.joined("A"):
        label = cut.engraving.difference(code)
        assert label.area > 1
        assert top.contains(label)


def test_nothing_is_engraved_in_the_margin_and_both_faces_have_one_extent(made):
    case, shop = made
    room = shapely.box(0, 0, *case.bed).buffer(-4.99)
    for number, layers in shop.sheets.items():
        assert room.contains(shapely.GeometryCollection(list(engraved(layers))).envelope)
        if (backs := shop.folder / f"backs-{number}.svg").exists():
            front, back = engraved(layers), engraved(svg_layers(backs))
            assert shapely.total_bounds(front) == pytest.approx(room.bounds, abs=0.02)
            assert shapely.total_bounds(back) == pytest.approx(room.bounds, abs=0.02)


def test_the_words_are_engraved_and_no_seam_comes_near_one(made):
    case, shop = made
    left, upper, _, lower = shapely.union_all(pawn_places(case, shop.whole("B"))[:4]).bounds
    corner = shapely.box(0, upper - 20, left, lower + 15)
    key = [[area for area in cut.engraving.geoms if corner.contains(area)] for cut in shop.joined("B")]
    assert max(map(len, key)) >= len("rightcolourwrongplace")
    assert sum(len(cut.engraving.geoms) for cut in shop.joined("L")) >= len("HeronMastersheron")
    for mark in "BEL":
        for cut in shop.joined(mark):
            small = [
                area for area in cut.engraving.geoms if area.area > 0.4 * area.envelope.area and min(size(area)) > 1
            ]
            assert all(cut.wood.exterior.distance(area) > 0.5 for area in small), cut.label


def test_a_word_that_a_seam_must_cross_goes_on_in_the_next_tile():
    word = shapely.box(10, 40, 290, 60)
    part = KitPart("A", "Sign", shapely.box(0, 0, 300, 100), words=(word,))
    sign = Kit(3, (200, 150), 0.1, (part,), Stage("Sign", ("Hang it up.",)), (("Sign", "300 mm"),), "", ())
    files = kit_files(Piece("wood", Kind.KIT, None, "oak", ""), sign, job(variant("masters")).settings)
    sheets = [svg_layers(write(file.path, file.text)) for file in files if file.path.endswith(".svg")]
    areas = [area.area for layers in sheets for area in engraved(layers)]
    assert sum(area for area in areas if area > 30) == pytest.approx(word.area, rel=0.01)  # the rest are labels


def test_pawns_have_a_symbol_on_each_face(made):
    case, shop = made
    pairs = Counter()
    backs = {}
    for label, cuts in shop.cuts.items():
        for cut in cuts if label[0] == "P" else ():
            assert size(cut.wood) == pytest.approx((case.pawn, case.pawn), abs=0.06)
            if cut.sheet not in backs:
                backs[cut.sheet] = engraved(svg_layers(shop.folder / f"backs-{cut.sheet}.svg"))
            back = sum(area.area for area in backs[cut.sheet] if cut.wood.contains(area))
            pairs[shop.listed[label].name, round(cut.engraving.area, -1), round(back, -1)] += 1
    assert pairs.total() == 44
    symbols = {pair for name, *areas in pairs for pair in zip(name.split()[1::2], areas, strict=True)}
    assert len(symbols) == 6  # a colour has the same symbol on whichever face
    assert min(area for _, area in symbols) > 100


def test_pegs_stand_and_can_be_pulled(made):
    case, shop = made
    discs = shop.cuts["M"]
    assert all(size(disc.wood) == pytest.approx((case.peg, case.peg), abs=0.06) for disc in discs)
    layers, left_over = divmod(len(discs), 40)
    assert not left_over
    assert f"Glue {layers} discs M" in shop.text
    assert case.thickness + 6 <= layers * case.thickness <= 2 * case.peg


def occupied(panels, points, thickness):
    """How many panels fill each point. A panel lies between two depths on one axis, and spans the other two."""
    count = np.zeros(len(points), int)
    for outline, (across, down, through), start in panels:
        in_depth = (start < points[:, through]) & (points[:, through] < start + thickness)
        count += in_depth & shapely.contains_xy(outline, points[:, across], points[:, down])
    return count


def edge(start, end):
    return np.linspace(start, end, 997)[3:-3]


def assert_interlocked(panels, edges, case):
    """Along the middle of each edge there is wood once, but for hairlines. All but the shortest have fingers."""
    for points in edges:
        count = occupied(panels, points, case.thickness)
        assert (count > 1).mean() < 0.01
        assert (count == 1).mean() > 0.98
        sharing = sum(occupied([panel], points, case.thickness).mean() > 0.2 for panel in panels)
        assert sharing == 2 or math.dist(points[0], points[-1]) < 10 * case.kerf


def test_the_lid_goes_together_and_over_the_full_tray(made):
    case, shop = made
    wall = case.thickness
    floor, rim, top, front, side = (shop.whole(mark) for mark in "CDEFG")
    width, depth = size(top)
    height = size(front)[1]
    panels = [(top, (0, 1, 2), 0)]
    panels += [(front, (0, 2, 1), y) for y in (0, depth - wall)]
    panels += [(side, (1, 2, 0), x) for x in (0, width - wall)]
    xs, ys = ((wall / 2, length - wall / 2) for length in (width, depth))
    edges = [edge((x, y, 0), (x, y, height)) for x in xs for y in ys]
    edges += [edge((0, y, wall / 2), (width, y, wall / 2)) for y in ys]
    edges += [edge((x, 0, wall / 2), (x, depth, wall / 2)) for x in xs]
    assert_interlocked(panels, edges, case)

    assert size(floor) == pytest.approx((width, depth), abs=0.15)
    assert size(rim) == pytest.approx((width - 2 * wall - 1, depth - 2 * wall - 1), abs=0.15)
    pawns, pegs = sorted((Polygon(ring) for ring in rim.interiors), key=lambda hole: hole.bounds[0])
    peg_length = len(shop.cuts["M"]) / 40 * wall
    for field, diameter, thickness, count in ((pawns, case.pawn, wall, 44), (pegs, case.peg, peg_length, 40)):
        high = min(2 * diameter, height - wall) // thickness
        assert math.prod(side // diameter for side in size(field)) * high >= count


def test_the_hood_goes_together_and_hides_the_code(made):
    case, shop = made
    wall = case.thickness
    front, left, right, roof = (shop.whole(mark) for mark in "HJKL")
    assert affinity.scale(left, -1).hausdorff_distance(right) < 0.2
    width, low = size(front)
    slant = size(roof)[1]
    high = right.intersection(shapely.box(0, 0, 0.05, 999)).bounds
    high, foot = high[3] - high[1], right.bounds[3]
    depth = math.sqrt(slant**2 - (high - low) ** 2)
    assert right.intersection(shapely.LineString([(0, foot - 1), (999, foot - 1)])).length == pytest.approx(
        depth, abs=1.5
    )

    # Half a thickness outside the side's edge, there is either a finger of the side or wood of the panel.
    corners = np.array([(0, foot - high), (depth, foot - low), (depth, foot)])
    for panel, (start, end) in zip((roof, front), pairwise(corners), strict=True):
        length = math.dist(start, end)
        outwards = np.array([end[1] - start[1], start[0] - end[0]]) / length
        has_finger = shapely.contains_xy(right, *(edge(start, end) + wall / 2 * outwards).T)
        has_panel = shapely.contains_xy(panel, wall / 2, edge(0, length))
        assert (has_finger != has_panel).mean() > 0.95
        assert has_finger.any() or length < 10 * case.kerf

    # It stands in the engraved line, covers the code, and shows it to a codemaker who is 600 mm behind the table.
    first, near_rim, last, far_rim = shapely.union_all(pawn_places(case, shop.whole("B"))[:4]).bounds
    marks = shapely.union_all([cut.engraving for cut in shop.joined("B")])
    down_the_middle = shapely.LineString([(first + case.pawn / 2, 0), (first + case.pawn / 2, max(case.table))])
    line = min(part.bounds[1] for part in shapely.get_parts(marks.intersection(down_the_middle)))
    opening = line - wall - depth
    assert width - 2 * wall > last - first
    assert opening < near_rim < far_rim < line - wall
    assert 1050 * (far_rim - opening) / (far_rim + 600) < high


def test_a_dxf_is_its_svg(made):
    case, shop = made
    number = len(shop.sheets)
    drawing = ezdxf.readfile(shop.folder / f"sheet-{number}.dxf")
    assert not drawing.audit().has_errors
    assert (drawing.header["$MEASUREMENT"], drawing.header["$INSUNITS"]) == (1, 4)
    assert [drawing.layers.get(name).color for name in ("ENGRAVE", "CUT")] == [7, 1]
    lines = list(drawing.modelspace())
    rings = [(name, ring) for name, paths in shop.sheets[number].items() for _, own in paths for ring in own]
    for line, (name, ring) in zip(lines, rings, strict=True):
        assert (line.dxf.layer, line.is_closed) == (name.upper(), True)
        assert np.allclose([(x, case.bed[1] - y) for x, y, _ in line.points()], ring, atol=0.002)
    svg = ElementTree.parse(shop.folder / f"sheet-{number}.svg").getroot()
    *last_cut, _ = svgelements.Path(svg.findall(".//{*}path")[-1].get("d"))
    assert [(step.end.x, step.end.y) for step in last_cut] == rings[-1][1]
    assert [svg.get("width"), svg.get("height")] == [f"{side}mm" for side in case.bed]
    assert [tuple(map(group.get, ("fill", "stroke", "stroke-width"))) for group in svg.findall("{*}g")] == [
        ("#000000", "none", None),
        ("none", "#ff0000", "0.01"),
    ]


def test_a_bed_that_is_too_small_is_refused_with_one_that_does():
    spec = variant("masters", *Case(6, (90, 60), 0.15, table=(270, 150), pawn=15, peg=6).lines)
    message = xlgen("build", spec, "--only", "wood", "--out", "out", status=1).stderr
    assert re.search(r"(?m)^v.yaml:2:.*90 × 60 mm.*150 × 270 mm", message)
    assert not Path("out/v").exists()
    enough = re.search(r"a bed of (\d+) × (\d+) mm would do", message).groups()
    spec = variant("masters", *Case(6, enough, 0.15, table=(270, 150), pawn=15, peg=6).lines)
    assert problems(spec, "--target", "wood") == []


def test_a_bit_that_is_too_wide_is_refused():
    spec = variant("masters", *Case(4, (600, 400), 8, table=(300, 160), pawn=15, peg=6).lines)
    refused(spec, 2, "8 mm is too wide", "part B", flags=("--target", "wood"))


def test_thick_pawns_are_glued_from_layers():
    small = ["table: {width: 420 mm, height: 240 mm}", "pegs: {diameter: 8 mm}", "languages: [en]"]
    spec = variant("masters", "wood: {thickness: 4 mm}", "pawns: {thickness: 11 mm, diameter: 24 mm}", *small)
    loaded = job(spec)
    art = kit(loaded.spec, loaded.resources, Medium((210, 297), 0, 400, 0))
    assert "so they are 12 mm thick" in xlgen("check", spec).output
    parts = art.kit.parts
    assert [sum(part.copies for part in parts if part.mark[0] == letter) for letter in "PQ"] == [88, 44]
    assert not any(part.back for part in parts)


@pytest.mark.parametrize(("pawn", "is_beside"), [(53, True), (40, False)])
def test_a_tray_that_does_not_fit_on_the_tabletop_stands_beside_it(pawn, is_beside):
    pieces = f"pawns: {{count: 75, diameter: {pawn} mm}}", "pegs: {count: 70, diameter: 15 mm}"
    table = "table: {width: 100 cm, height: 60 cm}", "wood: {thickness: 4 mm}"
    loaded = job(variant("masters", "code: {length: 5}", "rows: 14", *pieces, *table))
    art = kit(loaded.spec, loaded.resources, Medium((210, 297), 0, 400, 0))
    assert any("stands beside" in step for stage in art.kit.stages for step in stage.steps) == is_beside


def test_the_drawing_shortens_runs_of_sheets():
    assert _numbers([1, 2, 3, 5, 7, 8]) == "1–3, 5, 7–8"


def test_the_claims_are_about_the_wood_too():
    result = proof(variant("masters", "wood: {thickness: 6 mm}"))
    assert [entry["id"] for entry in result["claims"]].count("tray_holds") == 1
    tray, screen = (claim(result, name) for name in ("tray_holds", "screen_hides"))
    assert (tray["holds"], screen["holds"]) == (True, True)
    assert "in wood" in tray["reason"]
    assert "in wood" in screen["reason"]
