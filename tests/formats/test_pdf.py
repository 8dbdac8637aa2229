"""The PDF writer, read back by qpdf and poppler."""

import io
import subprocess
import sys

import numpy as np
import pikepdf
import pytest
from PIL import Image, ImageCms

from pages import shop
from support import run, write
from xlgen.colour.profile import fogra39
from xlgen.colour.spaces import srgb
from xlgen.draw.art import Page
from xlgen.draw.shapes import BLACK, PT, Box, Circle, Curves, Group, Line, Rect, Spot
from xlgen.formats.pdf import Metadata, for_screen, write_pdf
from xlgen.formats.png import preview_of, rasterise

CYAN = (100, 0, 0, 0)
MAGENTA = (0, 100, 0, 0)

# The second page, after the first or alone. They share words and colours, in another order, and a zero of either sign.
TWO_PAGES = """
import sys
from xlgen.colour.profile import fogra39
from xlgen.draw.art import Page
from xlgen.draw.fonts import source_sans
from xlgen.draw.shapes import Box, Rect, Text
from xlgen.formats.pdf import Metadata, write_pdf

def pdf(words, zero, tints):
    shapes = [Text(5, 5 * row, word, source_sans()[0], 9, (0, 0, 0, 100)) for row, word in enumerate(words)]
    shapes += [Rect(Box(zero, zero, 5, 5), (tint, 30, zero, 0)) for tint in tints]
    about = Metadata(title="Trial", piece="box", language="en", epoch=0)
    pages = [Page(50, 50, tuple(shapes))]
    return b"".join(write_pdf(pages, about, fogra39(), shop=None, in_ink=in_ink) for in_ink in (True, False))

if sys.argv[1] == "after":
    pdf(["zebra", "office hours", "AVATAR"], -0.0, range(100))
sys.stdout.buffer.write(pdf(["AVATAR", "office hours"], 0, [40]))
"""


def press_file(*shapes, title="Trial", count=1):
    page = Page(69, 94, shapes, Box(3, 3, 63, 88), 3)
    about = Metadata(title=title, piece="box", language="nl", epoch=0)
    return write_pdf([page] * count, about, fogra39(), shop=shop(), in_ink=True)


def opened(data):
    return pikepdf.open(io.BytesIO(data), attempt_recovery=False)


def rendered(data):
    """At a pixel for each tenth of a mm."""
    run("pdftoppm", "-r", 254, "-singlefile", write("page.pdf", data), "page")
    return np.asarray(Image.open("page.ppm"), int)


def test_the_bytes_do_not_depend_on_what_was_written_before():
    def written(when):
        return subprocess.run([sys.executable, "-c", TWO_PAGES, when], capture_output=True, check=True).stdout

    alone = written("alone")
    assert alone.startswith(b"%PDF")
    assert written("after") == alone


@pytest.mark.parametrize("title", ["a (b \\ c))", "Één – 四十九 🎲", "two\nlines", ""])
def test_any_title_reads_back(title):
    with opened(press_file(title=title)) as pdf:
        assert str(pdf.docinfo.Title) == title


def test_a_press_file_is_sound_and_holds_the_whole_profile():
    die = Rect(Box(3, 3, 63, 88), stroke=Spot("CutContour", MAGENTA, step="Cutting"))
    data = press_file(Group((Circle(30, 30, 9, CYAN),), shared=True), die, count=2)
    assert "No syntax or stream encoding errors" in str(run("qpdf", "--check", write("press.pdf", data)))
    with opened(data) as pdf:
        assert pdf.pdf_version == "1.6"
        assert pdf.Root.Lang == "nl"
        assert pdf.Root.OutputIntents[0].DestOutputProfile.read_bytes() == fogra39().data
        (layer,) = pdf.Root.OCProperties.OCGs
        assert [page.Resources.Properties.Cutting.objgen for page in pdf.pages] == [layer.objgen] * 2


def test_files_that_differ_have_identifiers_that_differ():
    files = [press_file(), press_file(title="Other"), press_file(Circle(9, 9, 3, CYAN)), press_file(count=2)]
    assert len({bytes(opened(data).trailer.ID[0]) for data in files}) == len(files)
    assert len({opened(data).open_metadata()["xmpMM:DocumentID"] for data in files}) == len(files)


def test_a_long_file_is_compressed():
    dots = [Circle(5 + x, 5 + y, 0.4, CYAN) for x in range(20) for y in range(20)]
    with opened(press_file(*dots, count=40)) as pdf:
        stored = sum(len(page.Contents.read_raw_bytes()) for page in pdf.pages)
        contents = [page.Contents.read_bytes() for page in pdf.pages]
    assert len(set(contents)) == 1
    assert stored < sum(map(len, contents)) / 2


@pytest.mark.parametrize("manner", [{"scale": 0.5}, {"shared": True}, {"shared": True, "y": 1}, {"turn": 1}])
def test_a_line_keeps_its_colour_and_width_after_a_group(manner):
    def line(y, ink, weight):
        return Line(((0, y), (20, y)), ink, weight)

    other = line(4, MAGENTA, 0.5)
    shapes = line(10, BLACK, 2), Group((other,), **manner), line(15, BLACK, 2), line(18, MAGENTA, 0.5)
    column = rendered(for_screen([Page(20, 20, (Group(shapes),))], fogra39()))[:, 50]
    assert (column[130:170].max(axis=1) < 100).sum() == pytest.approx(20, abs=1)
    assert ((column[170:, 0] > 200) & (column[170:, 1] < 100)).sum() == pytest.approx(5, abs=1)


@pytest.mark.parametrize(
    ("weight", "scale", "printed"), [(2, 1, 2), (2, 0.5, 1), (0.01, 1, 0.5 * PT), (1, 0.01, 0.5 * PT)]
)
def test_a_line_has_its_true_width_and_is_never_thinner_than_the_shop_allows(weight, scale, printed):
    line = Group((Line(((0, 10), (20, 10)), BLACK, weight),), scale=scale)
    about = Metadata(title="Trial", piece="box", language="en", epoch=0)
    pdf = pikepdf.open(io.BytesIO(write_pdf([Page(20, 20, (line,))], about, fogra39(), shop=shop(), in_ink=True)))
    steps = [(str(step.operator), step.operands) for step in pikepdf.parse_content_stream(pdf.pages[0])]
    factors = [abs(float(operands[0])) for operator, operands in steps if operator in ("cm", "w")]
    assert np.prod(factors) * PT == pytest.approx(printed, rel=0.01)


def test_the_corners_of_curves_are_round_and_those_of_a_later_line_are_sharp():
    curves = Curves((("m", ((2, 8),)), ("l", ((8, 8),)), ("l", ((8, 2),))), stroke=BLACK, weight=2)
    line = Line(((12, 8), (18, 8), (18, 2)), BLACK, 2)
    is_inked = rendered(for_screen([Page(20, 20, (curves, line))], fogra39()))[..., 0] < 100
    assert [is_inked[85, 85], is_inked[88, 88], is_inked[88, 188]] == [True, False, True]


def test_a_page_beyond_the_largest_size_has_a_larger_unit():
    with opened(for_screen([Page(7620, 254, (Rect(Box(0, 0, 7620, 254), CYAN),))], fogra39())) as pdf:
        page = pdf.pages[0]
        assert page.UserUnit == 2
        assert [float(edge) for edge in page.MediaBox] == [0, 0, 10_800, 360]


def test_a_colour_looks_the_same_alone_and_among_others():
    inks = [(tint, 100 - tint, tint / 2, 7) for tint in range(0, 100, 3)]
    assert srgb(fogra39().lab(inks)).tolist() == [fogra39().look(ink) for ink in inks]


@pytest.mark.parametrize(("large", "size"), [(True, (520, 260)), (False, (264, 132))])
def test_a_preview_fits_its_place_on_the_index_page(large, size):
    jpeg = preview_of(Page(100, 50, (Rect(Box(0, 0, 50, 50), BLACK),)), fogra39(), large=large)
    picture = Image.open(io.BytesIO(jpeg))
    assert picture.size == size
    assert max(picture.getpixel((10, 10))) < 10
    assert min(picture.getpixel((size[0] - 10, 10))) > 245


def home_file(*shapes, **settings):
    about = Metadata(title="Trial", piece="box", language=None, epoch=0)
    return write_pdf([Page(20, 20, shapes)], about, fogra39(), shop=None, in_ink=False, **settings)


def test_home_files_and_pictures_are_tagged_as_srgb():
    shapes = Rect(Box(0, 0, 10, 20), CYAN), Group((Rect(Box(10, 0, 10, 20), MAGENTA),), shared=True)
    data = home_file(*shapes)
    with opened(data) as pdf:
        page = pdf.pages[0]
        for owner in (page, *page.Resources.XObject.as_dict().values()):
            family, profile = owner.Resources.ColorSpace.DefaultRGB
            assert family == "/ICCBased"
            assert "sRGB" in ImageCms.getProfileDescription(io.BytesIO(profile.read_bytes()))
    (png,) = rasterise([Page(20, 20, shapes)], fogra39(), 254)
    picture = Image.open(io.BytesIO(png))
    assert "srgb" in picture.info
    for x, ink in ((50, CYAN), (150, MAGENTA)):
        wanted = pytest.approx([255 * part for part in fogra39().look(ink)], abs=2)
        assert list(rendered(data)[100, x]) == wanted
        assert list(picture.getpixel((x, 100))) == wanted
    assert b"DefaultRGB" not in press_file(*shapes)


@pytest.mark.parametrize(
    ("duplex", "name"),
    [("long", "/DuplexFlipLongEdge"), ("short", "/DuplexFlipShortEdge"), ("simplex", "/Simplex"), (None, None)],
)
def test_a_home_file_presets_the_print_dialogue(duplex, name):
    with opened(home_file(duplex=duplex)) as pdf:
        assert pdf.Root.ViewerPreferences.get("/Duplex") == name
        assert pdf.Root.ViewerPreferences.PrintScaling == "/None"


def test_a_repeated_page_is_stored_once_and_keeps_its_places():
    first, second, third = (Page(width, 20, (Circle(5, 5, width / 10, CYAN),)) for width in (10, 20, 30))
    pages = [first, first, second, first, third, second]
    with opened(for_screen(pages, fogra39())) as pdf:
        assert [round(float(page.MediaBox[2]) * PT) for page in pdf.pages] == [page.width for page in pages]
        assert len({page.objgen for page in pdf.pages}) == 6
        assert len({page.Contents.objgen for page in pdf.pages}) == 3
