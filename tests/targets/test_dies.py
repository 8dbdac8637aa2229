"""Bleed, die layers and registration, as other programs see them."""

import math
from itertools import pairwise
from pathlib import Path

import numpy as np
import pdfplumber
import pikepdf
import pypdfium2
import pytest
from PIL import Image

from reading import MM, pages
from support import run, write, xlgen

PRESETS = {
    "wide": ("bleed: 8 mm\nboard_bleed: 18 mm", 8, 18),
    "marked": ("marks: yes\nstandard: x-1a\nbleed: 6 mm", 6, 6),
}


def build(game, preset, *pieces):
    write("shop.yaml", f"extends: generic\n{preset}\n")
    flags = [word for piece in pieces for word in ("--only", piece)]
    xlgen("build", game, "--target", "press", "--shop", "shop.yaml", "--lang", "en", *flags)
    return Path("output", game, "press")


def inked(file, number, per_mm):
    """Where the process inks of a page lie. The die has plates of its own."""
    page = f"-sPageList={number + 1}"
    run("gs", "-q", "-sDEVICE=tiffsep", f"-r{25.4 * per_mm}", page, "-o", "p.tif", file)
    plates = [np.asarray(Image.open(f"p({ink}).tif")) for ink in ("Cyan", "Magenta", "Yellow", "Black")]
    return np.min(plates, axis=0) < 250


def cut_points(file):
    """Along the die of the first page, in mm from the top left."""
    with pdfplumber.open(file) as pdf:
        outline = max((curve["pts"] for curve in pdf.pages[0].curves if not curve["fill"]), key=span)
    steps = np.linspace(0, 1, 5)[:, None]
    corners = np.array(outline) / MM
    return np.concatenate([start + steps * (end - start) for start, end in pairwise(corners)])


def span(points):
    return np.ptp(points, axis=0).sum()


@pytest.mark.parametrize(
    ("preset", "game", "piece"), [("wide", "shades", "box"), ("marked", "shades", "box"), ("wide", "masters", "screen")]
)
def test_colour_runs_past_every_cut_of_a_die(preset, game, piece):
    lines, _, bleed = PRESETS[preset]
    folder = build(game, lines, piece)
    file = folder / f"{piece}.pdf"
    die = next(folder.glob("*-die.pdf"), file)
    per_mm = 2
    ink = inked(file, 0, per_mm)
    trim = pages(file)[0].trim
    points = cut_points(die)
    assert span(points) == pytest.approx(trim.width + trim.height, abs=0.1)
    if piece == "box":  # whose glue flap stays bare
        points = points[points[:, 0] > trim.left + 13 + bleed]
    for angle in np.linspace(0, 2 * math.pi, 16, endpoint=False):
        x, y = ((points + (bleed - 0.8) * np.array([math.cos(angle), math.sin(angle)])) * per_mm).astype(int).T
        outside = ~np.array(
            [
                trim.left < a / per_mm < trim.right and trim.top < b / per_mm < trim.bottom
                for a, b in zip(x, y, strict=True)
            ]
        )
        assert ink[y, x][outside].all()


def test_a_ground_fills_the_whole_bleed():
    lines, small, large = PRESETS["wide"]
    folder = build("masters", lines, "board", "pegs")
    for name, bleed, per_mm in (("board", large, 1), ("pegs", small, 4)):
        (page,) = pages(folder / f"{name}.pdf", first=1)
        assert page.bleed.width - page.trim.width == pytest.approx(2 * bleed, abs=0.01)
        left, top, right, bottom = (round(edge * per_mm) for edge in page.bleed[:4])
        area = inked(folder / f"{name}.pdf", 0, per_mm)[top + 1 : bottom - 1, left + 1 : right - 1]
        assert area[[0, -1]].all()
        assert area[:, [0, -1]].all()


def test_the_die_is_on_layers_where_the_standard_has_them():
    file = build("shades", "", "box") / "box.pdf"

    def render():
        with pypdfium2.PdfDocument(file) as pdf:
            return np.asarray(pdf[0].render(3).to_pil().convert("RGB"), int)

    shown = render()
    with pikepdf.open(file, allow_overwriting_input=True) as pdf:
        layers = pdf.Root.OCProperties.OCGs
        steps = {
            (str(layer.GTS_Metadata.GTS_ProcStepsGroup), str(layer.GTS_Metadata.GTS_ProcStepsType)) for layer in layers
        }
        assert steps == {("/Structural", "/Cutting"), ("/Structural", "/Creasing")}
        pdf.Root.OCProperties.D = pikepdf.Dictionary(OFF=layers)
        pdf.save(file)
    assert (shown != render()).any()
    run("gs", "-q", "-sDEVICE=tiffsep", "-r40", "-o", "off.tif", file)
    spots = [path for path in Path().glob("off(*") if "Cut" in path.name or "Crease" in path.name]
    assert all(np.asarray(Image.open(path)).min() == 255 for path in spots)


def test_pdf_x_1a_has_no_layers():
    with pikepdf.open(build("shades", "standard: x-1a", "box") / "box.pdf") as pdf:
        assert "/OCProperties" not in pdf.Root


def test_a_separate_die_shares_its_marks_with_the_print(built):
    folder = built / "masters/press"
    (outside,) = pages(folder / "screen.pdf")
    (die,) = pages(folder / "screen-die.pdf")

    def dots(page):
        return sorted(np.round(dot.centre, 2).tolist() for dot in page.circles(6) if not page.bleed.overlaps(dot))

    assert (die.media, die.trim) == (outside.media, outside.trim)
    assert len(dots(die)) == 5
    assert dots(outside) == dots(die)
    behind = sorted([round(die.media.width - x, 2), y] for x, y in dots(die))
    assert behind != dots(die)
