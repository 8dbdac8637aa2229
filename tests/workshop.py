"""Reads wood/ as a workshop would, with no code of xlgen: it runs the tool along each line, and joins the pieces."""

import re
from collections import defaultdict
from functools import cached_property
from itertools import pairwise
from typing import NamedTuple
from xml.etree import ElementTree

import pdfplumber
import shapely
from shapely import Polygon, affinity

_LISTED = re.compile(r"(?m)^([A-Z]\d*) (.+) (\d+) ([\d.]+) × ([\d.]+)(?: ([\d.]+), ([\d.]+))? (\d[\d–, ]*)$")


class Line(NamedTuple):
    """Of the drawing's list of parts."""

    name: str
    count: int
    size: tuple
    place: tuple
    sheets: set


class Cut(NamedTuple):
    """A piece of wood, where it lies on its sheet."""

    label: str
    sheet: int
    wood: Polygon
    engraving: shapely.Geometry
    lines: list  # that the tool followed, in their order


def svg_layers(file):
    """For each layer, its paths as their part's label and their rings."""
    layers = {}
    for group in ElementTree.parse(file).getroot().findall("{*}g"):
        layers[group.get("id")] = [(path.get("data-part"), _rings(path.get("d"))) for path in group]
    return layers


def _rings(data):
    """A workshop's file has only closed outlines of straight lines, in absolute coordinates."""
    *rings, rest = data.split("Z")
    assert not rest
    assert all(ring.startswith("M") for ring in rings)
    return [[tuple(map(float, point.split())) for point in ring[1:].split("L")] for ring in rings]


def engraved(layers):
    areas = [Polygon(rings[0], rings[1:]) for _, rings in layers["engrave"]]
    return shapely.make_valid(areas)


def _sheet_numbers(text):
    runs = [[int(end) for end in run.split("–")] for run in text.split(",")]
    return {number for run in runs for number in range(run[0], run[-1] + 1)}


class Workshop:
    def __init__(self, folder, kerf):
        self.folder = folder
        self.kerf = kerf
        count = len(list(folder.glob("sheet-*.svg")))
        self.sheets = {number: svg_layers(folder / f"sheet-{number}.svg") for number in range(1, count + 1)}
        with pdfplumber.open(folder / "drawing.pdf") as drawing:
            self.text = "\n".join(page.extract_text() for page in drawing.pages).replace("Parts Finished", "Finished")
        self.listed = {
            label: Line(
                name, int(count), (float(wide), float(high)), (float(x or 0), float(y or 0)), _sheet_numbers(on)
            )
            for label, name, count, wide, high, x, y, on in _LISTED.findall(self.text)
        }

    @cached_property
    def cuts(self):
        """By label. The lines of a piece end with the one that frees it."""
        cuts = defaultdict(list)
        for number, layers in self.sheets.items():
            marks = shapely.STRtree(engraved(layers))
            paths = [(label, Polygon(ring)) for label, (ring,) in layers["cut"]]
            lines = []
            for (label, line), (next_label, _) in pairwise([*paths, (None, None)]):
                lines.append(line)
                has_holes = self.listed[label].name in ("Tabletop, top", "Tray, rim")
                if next_label != label or not has_holes:
                    inside = Polygon(line.exterior, [hole.exterior for hole in lines[:-1]])
                    assert inside.is_valid, f"{label} is freed before its holes are cut"
                    wood = inside.buffer(-self.kerf / 2)
                    own = shapely.GeometryCollection(list(marks.geometries[marks.query(wood, "intersects")]))
                    cuts[label].append(Cut(label, number, wood, own, lines))
                    lines = []
        return cuts

    def joined(self, mark):
        """The pieces of a part, each turned to the size and moved to the place that the drawing gives."""
        labels = [label for label in self.listed if re.fullmatch(rf"{mark}\d*", label)]
        return [self._in_place(self.cuts[label][0]) for label in labels]

    def whole(self, mark):
        """Joints that are open by more than 0.2 mm stay open; the drawing gives places to 0.1 mm."""
        grown = [cut.wood.buffer(0.1, join_style="mitre") for cut in self.joined(mark)]
        return shapely.union_all(grown).buffer(-0.1, join_style="mitre")

    def _in_place(self, cut):
        line = self.listed[cut.label]

        def misfit(turn):
            left, top, right, bottom = affinity.rotate(cut.wood, turn, origin=(0, 0)).bounds
            return round(abs(right - left - line.size[0]) + abs(bottom - top - line.size[1]), 2)

        turn = min((0, -90), key=misfit)
        assert misfit(turn) < 0.25, f"{cut.label} has not the size that the drawing gives"
        wood, engraving = (affinity.rotate(one, turn, origin=(0, 0)) for one in (cut.wood, cut.engraving))
        move = line.place[0] - wood.bounds[0], line.place[1] - wood.bounds[1]
        return cut._replace(wood=affinity.translate(wood, *move), engraving=affinity.translate(engraving, *move))
