"""Each check fails on a file that is made to break it."""

from pathlib import Path

import pikepdf
import pytest
from pikepdf import Dictionary, Name

from support import variant, write, xlgen


@pytest.fixture
def pdf(built):
    """Two pages of a good file."""
    with pikepdf.open(built / "shades/press/cards.pdf") as file:
        del file.pages[2:]
        yield file


def findings(pdf, *flags, status=1, **settings):
    pdf.save("made.pdf", **settings)
    return xlgen("preflight", "made.pdf", *flags, status=status).stderr.splitlines()


def draw(pdf, operators):
    resources = pdf.pages[1].Resources
    resources.Font.Plain = Dictionary(Type=Name.Font, Subtype=Name.Type1, BaseFont=Name.Helvetica)
    resources.Font.Ours = resources.Font[next(name for name in resources.Font if "+" in name)]
    resources.ExtGState.Half, resources.ExtGState.Blend = Dictionary(ca=0.5), Dictionary(BM=Name.Multiply)
    resources.ExtGState.Over, resources.ExtGState.Knock = Dictionary(OP=True), Dictionary(OP=False)
    pixel = {"Subtype": Name.Image, "Width": 1, "Height": 1, "BitsPerComponent": 8}
    resources.XObject = Dictionary(
        Rgb=pdf.make_stream(b"abc", ColorSpace=Name.DeviceRGB, **pixel),
        Heavy=pdf.make_stream(b"\xff" * 4, ColorSpace=Name.DeviceCMYK, **pixel),
        Masked=pdf.make_stream(b"a", ColorSpace=Name.DeviceGray, SMask=pdf.make_stream(b"a", **pixel), **pixel),
        Form=pdf.make_stream(b"1 w 0 0 m 9 9 l S", Subtype=Name.Form, BBox=[0, 0, 9, 9]),
    )
    pdf.pages[1].contents_add(f" /Knock gs 0 0 0 1 k {operators}".encode())


def test_our_press_files_pass(built):
    result = xlgen("preflight", *built.glob("*/press/*.pdf"))
    assert result.stderr == ""
    assert result.stdout.count("passes") == len(list(built.glob("*/press/*.pdf"))) > 80


def test_the_file_that_the_other_tests_break_is_good(pdf):
    draw(pdf, "/Form Do")
    assert findings(pdf, status=0) == []


@pytest.mark.parametrize(
    ("operators", "cause"),
    [
        ("1 0 0 rg 20 20 9 9 re f", "a fill is in RGB"),
        ("/Rgb Do", "an image is in RGB"),
        ("/Half gs", "transparency (an opacity below 100%)"),
        ("/Blend gs", "transparency (a blend mode)"),
        ("/Masked Do", "transparency (a soft mask)"),
        ("1 1 1 0.1 k 20 20 9 9 re f", "the ink total is 310%"),
        ("/Heavy Do", "the ink total is 400%"),
        ("0.3 w 0 0 m 9 9 l S", "a line of 0.30 pt"),
        ("0.2 0 0 0.2 0 0 cm /Form Do", "a line of 0.20 pt"),
        ("BT /Plain 20 Tf (a) Tj ET", "the font Helvetica is not embedded"),
        ("1 0 0 0 k BT /Ours 10 Tf 0.5 0 0 0.5 0 0 Tm (a) Tj ET", "text of 5.0 pt is smaller than 6 pt"),
        ("0 0 0 0 k BT /Ours 7 Tf (a) Tj ET", "white text of 7.0 pt"),
        ("1 1 0 0 k BT /Ours 7 Tf (a) Tj ET", "text of several inks of 7.0 pt"),
        ("0.5 0.5 0.5 1 k BT /Ours 10 Tf (a) Tj ET", "black text of 10.0 pt has 4 inks"),
        ("/Over gs 0 0 0 0 k 20 20 9 9 re f", "white is set to overprint"),
        ("8.504 20 9 9 re f", "a colour stops at the cut"),
        ("/Gone Do", "cannot be read"),
    ],
)
def test_a_fault_in_the_content(pdf, operators, cause):
    draw(pdf, operators)
    (finding,) = findings(pdf)
    assert finding.startswith("made.pdf: page 2: ")
    assert cause in finding


def test_small_black_text_that_does_not_overprint_is_a_warning(pdf):
    draw(pdf, "BT /Ours 9 Tf (a) Tj ET")
    assert "warning: small black text does not overprint" in findings(pdf, status=0)[0]


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"/TrimBox": None}, "there is no TrimBox"),
        ({"/BleedBox": [5.67, 0, 195.59, 266.45]}, "the bleed is 1.0 mm"),
        ({"/BleedBox": [-9, 0, 195.59, 266.45]}, "the MediaBox must contain"),
        ({"/Group": Dictionary(S=Name.Transparency)}, "a transparency group"),
        ({"/UserUnit": 8}, "a large-format file uses overprint"),
    ],
)
def test_a_fault_in_the_page(pdf, change, cause):
    page = pdf.pages[1].obj
    draw(pdf, "/Over gs 20 20 9 9 re f")
    for key, value in change.items():
        page.__delitem__(key) if value is None else page.__setitem__(key, value)
    (finding,) = findings(pdf)
    assert finding.startswith("made.pdf: page 2: ")
    assert cause in finding


def test_faults_in_the_file_as_a_whole(pdf):
    assert "allows PDF 1.6 at most" in findings(pdf, force_version="1.7")[0]
    assert "encrypted" in findings(pdf, encryption=pikepdf.Encryption(user="a", owner="a", R=4))[0]
    pdf.Root.OutputIntents[0].DestOutputProfile.N = 3
    assert "not a CMYK profile" in findings(pdf)[0]
    del pdf.Root.Metadata
    assert "in the XMP metadata too" in findings(pdf)[0]
    del pdf.Root.OutputIntents, pdf.docinfo
    said = "\n".join(findings(pdf))
    for cause in ("not marked as PDF/X", "no Title", "no CreationDate", "no ModDate", "Trapped", "no output intent"):
        assert cause in said


def test_the_needs_are_those_of_the_shop(pdf):
    draw(pdf, "1 1 0.5 0 k 20 20 9 9 re f")
    assert findings(pdf, status=0) == []
    said = "\n".join(findings(pdf, "--shop", "drivethrucards"))
    for cause in ("asks for PDF/X-1a:2003", "the shop makes 63.5 × 88.9 mm", "limit of 240%", "asks for 3.175 mm"):
        assert cause in said


def test_what_is_no_pdf_fails_and_the_other_files_are_still_checked(built):
    result = xlgen("preflight", write("a.pdf", "text"), "gone.pdf", built / "shades/press/box.pdf", status=1)
    assert "a.pdf: this is no PDF" in result.stderr
    assert "gone.pdf: cannot read it" in result.stderr
    assert "box.pdf: passes" in result.stdout


def test_a_build_stops_at_its_own_file_that_fails(monkeypatch):
    monkeypatch.setattr("xlgen.press.pdf._XMP", "")
    errors = xlgen("build", variant("masters", "title: Faulty"), status=1).stderr
    assert errors.startswith("v.yaml:1:1: press/board.pdf fails preflight: PDF/X-4 needs its version in the XMP")
    assert not Path("output").exists()
