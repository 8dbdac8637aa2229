"""The board and its cutting files."""

from itertools import combinations, groupby
from pathlib import Path
from xml.etree import ElementTree

import ezdxf
import pytest

from reading import Mark, pages
from support import SPECS, job, variant, xlgen


@pytest.mark.parametrize("name", ["masters", "masters-5-of-8", "masters-garden", "masters-small"])
def test_board_and_cutting_files_share_their_geometry(name):
    path = variant(next(SPECS.rglob(f"{name}.yaml")), "pieces: [board, cut]")
    xlgen("build", path, "--target", "press")
    spec, folder = job(path).spec, Path("output/v/press")
    (board,), svg = pages(folder / "board.pdf"), ElementTree.parse(folder / "cut.svg").getroot()
    layers = {group.get("id"): list(group) for group in svg.findall("{*}g")}
    drawing = ezdxf.readfile(folder / "cut.dxf")
    assert not drawing.audit().has_errors
    assert [svg.get("width"), svg.get("height")] == [f"{side}mm" for side in svg.get("viewBox").split()[2:]]
    assert [float(layers["table"][0].get(side)) for side in ("width", "height")] == [
        spec.table.width,
        spec.table.height,
    ]
    x, y, width, height = (float(layers["tray"][0].get(key)) for key in ("x", "y", "width", "height"))
    tray = Mark(*(board.trim.left + edge for edge in (x, y, x + width, y + height)))
    everything = []
    for layer, piece, count in (
        ("places", spec.pawns, spec.code.length * (spec.rows + 1)),
        ("holes", spec.pegs, spec.code.length * spec.rows),
        ("pawns", spec.pawns, spec.pawns.count),
        ("pegs", spec.pegs, spec.pegs.count),
    ):
        circles = [[float(circle.get(key)) for key in ("cx", "cy", "r")] for circle in layers[layer]]
        in_dxf = drawing.modelspace().query(f'CIRCLE[layer=="{layer.upper()}"]')
        from_dxf = [[one.dxf.center.x, spec.table.height - one.dxf.center.y, one.dxf.radius] for one in in_dxf]
        assert (len(circles), from_dxf) == (count, [pytest.approx(circle, abs=0.002) for circle in circles])
        everything += circles
        if layer in ("pawns", "pegs"):
            assert {2 * radius for _, _, radius in circles} == {piece.diameter}
            continue
        alike = board.circles(piece.diameter + 2, slack=1)
        printed = [circle for circle in alike if circle.fill and not tray.holds(circle)]
        on_board = [[*(value - board.trim.left for value in one.centre), one.width / 2] for one in printed]
        assert on_board == [pytest.approx(circle, abs=0.01) for circle in circles]
        assert all(board.trim.holds(circle, 3) for circle in printed)
    for (x, y, radius), (other_x, other_y, other_radius) in combinations(everything, 2):
        assert abs(complex(x - other_x, y - other_y)) > radius + other_radius


def test_each_row_is_numbered_for_both_players(built):
    (board,) = pages(built / "masters/press/board.pdf")
    assert "".join(str(row) * 2 for row in range(1, 11)) in board.text.replace(" ", "")


def test_the_table_is_cut_last_and_in_millimetres():
    xlgen("build", "masters", "--only", "cut", "--out", "out")
    groups = ElementTree.parse("out/masters/press/cut.svg").findall("{*}g")
    colours = {  # red cuts right through; the others are the release's, which users have settings for
        "compartment": "#ff8000",
        "places": "#0000ff",
        "holes": "#00a000",
        "tray": "#00a0a0",
        "pawns": "#ff0000",
        "pegs": "#ff0000",
        "table": "#ff0000",
    }
    assert [(group.get("id"), group.get("stroke")) for group in groups] == list(colours.items())
    assert [group.get("stroke-width") for group in groups] == ["0.3"] * 4 + ["0.01"] * 3
    drawing = ezdxf.readfile("out/masters/press/cut.dxf")
    assert [layer.lower() for layer, _ in groupby(one.dxf.layer for one in drawing.modelspace())] == list(colours)
    assert "$MEASUREMENT\n70\n1\n" in Path("out/masters/press/cut.dxf").read_text()
    assert drawing.header["$MEASUREMENT"] == 1
