"""Each check fails on a file that is made to break it, and passes its valid neighbour."""

import subprocess
import sys
import zlib
from functools import cache
from pathlib import Path

import pikepdf
import pytest
from pikepdf import Array, Dictionary, Name

from pages import MM, Trial, shop
from support import variant, write, xlgen
from xlgen.preflight import preflight
from xlgen.preflight.fonts import FontMetrics


def only(causes):
    (cause,) = causes
    return cause


def text(trial, points, more=""):
    return f"BT {trial.font()} {points / MM} Tf {more} 20 20 Td (a) Tj ET"


@pytest.mark.parametrize("game", ["shades", "masters"])
def test_our_press_files_pass_with_all_measured(built, game):
    files = list((built / game).glob("press/*.pdf"))
    result = xlgen("preflight", *files)
    assert result.stderr == ""
    assert result.stdout.count(": passes for any print shop\n") == len(files) > 5


def test_a_build_stops_at_its_own_file_that_fails(monkeypatch):
    monkeypatch.setattr("xlgen.formats.pdf._XMP", "")
    errors = xlgen("build", variant("masters", "title: Faulty"), "--only", "board", status=1).stderr
    assert errors.startswith("v.yaml:1:1: press/board.pdf fails preflight: PDF/X-4 needs its version in the XMP")
    assert not Path("output").exists()


def test_black_knocks_out_where_overprint_would_be_too_much_ink():
    preset = write("dry.yaml", "extends: generic\nink_limit: 150\n")
    xlgen("build", "shades", "--only", "rules", "--lang", "en", "--target", "press", "--shop", preset)
    said = xlgen("preflight", "output/shades/press/rules-en.pdf", "--shop", preset)
    assert "small black text does not overprint" in said.stderr


def icc(trial, channels):
    return Array([Name.ICCBased, trial.pdf.make_stream(b"", N=channels)])


def helvetica(trial):
    return trial.add("Font", Dictionary(Type=Name.Font, Subtype=Name.Type1, BaseFont=Name.Helvetica))


def in_pattern(trial, base, colour):
    space = trial.space(Array([Name.Pattern, base]))
    return f"{space} cs {colour} {trial.tiles('0 0 10 10 re f', paint_type=2)} scn 10 10 30 30 re f"


SQUARE = "20 20 9 9 re f"
LINE = "10 10 m 20 20 l S"
LAB = [Name.Lab, {"/WhitePoint": [0.96, 1, 0.82]}]  # plain values, because a pikepdf object belongs to one file

FAULTS = {
    "a fill is in RGB": lambda t: f"1 0 0 rg {SQUARE}",
    "a line is in RGB": lambda t: f"1 0 0 RG {LINE}",
    "an image is in RGB": lambda t: t.image(b"abc", Name.DeviceRGB),
    "an image is in RGB;": lambda t: "BI /W 1 /H 1 /BPC 8 /CS [/I /RGB 0 <ff0000>] ID \0 EI",
    "a fill is in ICC-based RGB": lambda t: f"{t.space(icc(t, 3))} cs 1 0 0 sc {SQUARE}",
    "an image is in ICC-based RGB": lambda t: t.image(b"abc", icc(t, 3)),
    "a fill is in an ICC-based colour space": lambda t: f"{t.space(icc(t, 4))} cs 1 0 0 0 sc {SQUARE}",
    "a fill is in Lab": lambda t: f"{t.space(LAB)} cs 50 0 0 sc {SQUARE}",
    "a fill is in RGB;": lambda t: in_pattern(t, Name.DeviceRGB, "1 0 0"),
    "a fill is in RGB; use": lambda t: f"/Pattern cs {t.tiles('1 0 0 rg 0 0 9 9 re f')} scn {SQUARE}",
    "a gradient is in RGB": lambda t: f"{t.add('Shading', t.gradient([0, 0, 0], [1, 0, 0], Name.DeviceRGB))} sh",
    "group blends in RGB": lambda t: t.form(SQUARE, Group=Dictionary(S=Name.Transparency, CS=Name.DeviceRGB)),
    "a line of 0.30 pt": lambda t: f"{0.3 / MM} w {LINE}",
    "a line of 0.20 pt": lambda t: f"{t.form(f'{1 / MM} w {LINE}')} 0.2 0 0 0.2 0 0 cm /N0 Do",
    "a line of 0.40 pt": lambda t: f"{t.state(LW=0.4 / MM)} {LINE}",
    "the font Helvetica is not embedded": lambda t: f"BT {helvetica(t)} 9 Tf 20 20 Td (a) Tj ET",
    "text of 5.0 pt is smaller than 6 pt": lambda t: f"1 0 0 0 k {text(t, 10, '0.5 0 0 0.5 0 0 Tm')}",
    "white text of 7.0 pt": lambda t: f"0 0 0 0 k {text(t, 7)}",
    "text of several inks of 7.0 pt": lambda t: f"1 1 0 0 k {text(t, 7)}",
    "black text of 10.0 pt has 4 inks": lambda t: f"0.5 0.5 0.5 1 k {text(t, 10)}",
    "white is set to overprint": lambda t: f"{t.state(OP=True)} 0 0 0 0 k {SQUARE}",
    "it uses /Gone, which is not in the file": lambda t: "/Gone Do",
    "forms are nested too deeply": lambda t: t.form("/N0 Do"),
    "'nonsense' is not an operator": lambda t: "nonsense",
    "cannot be read": lambda t: f"0.5 k {SQUARE}",
    "fewer samples than its size needs": lambda t: t.image(b"abcd", size=(2, 2)),
}


@pytest.mark.parametrize("cause", FAULTS)
def test_a_fault_in_the_content(cause):
    trial = Trial()
    trial.draw(f"5 5 50 70 re W n 1 0 0 1 5 5 cm {FAULTS[cause](trial)}")
    (finding,) = xlgen("preflight", trial.save(), status=1).stderr.splitlines()
    assert finding.startswith("trial.pdf: page 1: ")
    assert cause in finding


def nested(trial, depth):
    content = SQUARE
    for _ in range(depth):
        content = trial.form(content)
    return content


def registration_marks(trial):
    trial.page.MediaBox = [-30, -30, 230, 300]
    marks = "-3 0 m -9 0 l 0 -3 m 0 -9 l 66 88 m 72 88 l S -9 40 3 3 re f"
    every = trial.space(trial.inks("All"))
    return f"{every} CS 1 SCN {every} cs 1 scn {0.25 / MM} w {marks}"


VALID = {
    "forms nested 25 deep": lambda t: nested(t, 25),
    "a spot colour described in Lab": lambda t: f"{t.space(t.inks('Gold', alternate=LAB))} cs 1 scn {SQUARE}",
    "an uncoloured pattern in CMYK": lambda t: in_pattern(t, Name.DeviceCMYK, "1 1 0 0"),
    "thin marks in all inks outside the bleed": registration_marks,
    "a thin die line": lambda t: f"{t.space(t.inks('CutContour'))} CS 0.05 w 0 0 63 88 re S",
    "invisible small text": lambda t: text(t, 2, "3 Tr"),
    "comments, brackets and unknown operators that are announced": lambda t: f"% a (note\nBX odd EX {SQUARE}",
    "marked content": lambda t: f"/Span <</ActualText (a (b)) /Odd true>> BDC {SQUARE} EMC",
}


@pytest.mark.parametrize("name", VALID)
def test_what_is_valid_passes(name):
    trial = Trial()
    assert trial.draw(VALID[name](trial)).causes() == []


TRANSPARENT = {
    "an opacity below 100%": lambda t: f"{t.state(ca=0.5)} {SQUARE}",
    "a blend mode": lambda t: f"{t.state(BM=Name.Multiply)} {SQUARE}",
    "a soft mask": lambda t: t.image(b"a", Name.DeviceGray, SMask=t.pdf.make_stream(b"a", Width=1, Height=1)),
    "a transparency group": lambda t: t.page.__setitem__("/Group", Dictionary(S=Name.Transparency)) or SQUARE,
}


@pytest.mark.parametrize("kind", TRANSPARENT)
def test_transparency_is_for_x4_alone(kind):
    new, old = Trial(), Trial("drivethrucards")
    for trial in (new, old):
        trial.draw(f"1 0 0 1 9 9 cm {TRANSPARENT[kind](trial)}")
    assert new.causes() == []
    assert only(old.causes()) == f"there is transparency ({kind}), which PDF/X-1a does not allow; flatten it"
    assert kind in new.causes(shop().model_copy(update={"standard": "x-1a"}))[1]


def test_x1a_has_no_spot_colour_in_lab():
    trial = Trial("drivethrucards")
    trial.draw(VALID["a spot colour described in Lab"](trial))
    assert "a spot colour is described in Lab" in only(trial.causes())


def test_small_black_text_that_does_not_overprint_is_a_warning():
    trial = Trial()
    said = xlgen("preflight", trial.draw(text(trial, 9)).save())
    assert "warning: small black text does not overprint" in said.stderr
    assert said.stdout == "trial.pdf: passes for any print shop\n"


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"/TrimBox": None}, "there is no TrimBox"),
        ({"/BleedBox": [5.67, 0, 195.59, 266.45]}, "the bleed is 1.0 mm, and the shop asks for 3 mm"),
        ({"/BleedBox": [-9, 0, 195.59, 266.45]}, "the MediaBox must contain"),
        ({"/UserUnit": 8}, "a large-format file uses overprint"),
        ({"/MediaBox": [0, 0, 14500, 300]}, "warning: the page is longer than 14,400 pt"),
    ],
)
def test_a_fault_in_the_page(change, cause):
    trial = Trial()
    trial.draw(f"{trial.state(OP=True)} {SQUARE}")
    for key, value in change.items():
        trial.page.__delitem__(key) if value is None else trial.page.__setitem__(key, value)
    assert cause in only(trial.causes())


@pytest.mark.parametrize(("bleed", "causes"), [(3, ["the bleed is 3.0 mm, and the shop asks for 5 mm"]), (5, [])])
def test_a_board_needs_the_bleed_of_a_board(bleed, causes):
    trial = Trial()
    trial.page.TrimBox = [0, 0, 501 * MM, 300 * MM]
    trial.page.MediaBox = trial.page.BleedBox = [edge * MM for edge in (-bleed, -bleed, 501 + bleed, 300 + bleed)]
    assert trial.causes() == causes


def test_pages_that_differ_only_in_a_box_or_a_resource_are_each_checked():
    trial = Trial()
    trial.draw(f"9 0 0 9 20 20 cm {trial.image(bytes(4))}")
    for _ in range(3):
        trial.pdf.pages.append(trial.pdf.pages[0])
    del trial.pdf.pages[1].obj["/TrimBox"]
    heavy = trial.pdf.make_stream(b"\xff" * 4, trial.resources.XObject.N0.stream_dict)
    trial.pdf.pages[2].obj.Resources = Dictionary(XObject=Dictionary(N0=heavy))
    assert [finding.page for finding in preflight(trial.data(), shop())[1]] == [2, 3]


def test_faults_in_the_file_as_a_whole():
    trial = Trial()
    pdf = trial.pdf

    def said(**settings):
        pdf.save("made.pdf", **settings)
        return xlgen("preflight", "made.pdf", status=1).stderr

    assert "allows PDF 1.6 at most" in said(force_version="1.7")
    assert "encrypted" in said(encryption=pikepdf.Encryption(user="a", owner="a", R=4))
    profile = pdf.Root.OutputIntents[0].DestOutputProfile
    profile.write(profile.read_bytes()[:5000])
    assert "the profile of the output intent is damaged" in said()
    profile.N = 3
    assert "not a CMYK profile" in said()
    del pdf.Root.Metadata
    assert "in the XMP metadata too" in said()
    del pdf.Root.OutputIntents, pdf.docinfo
    for cause in ("not marked as PDF/X", "no Title", "no CreationDate", "no ModDate", "Trapped", "no output intent"):
        assert cause in said()


@pytest.mark.parametrize("piece", ["cards", "rule-cards", "reprint"])
def test_the_needs_are_those_of_the_shop(piece):
    trial = Trial().draw(f"1 1 0.5 0 k {SQUARE}")
    assert trial.causes(shop("drivethrucards")) == []  # which makes no box
    trial.pdf.docinfo.XlgenPiece = piece
    said = xlgen("preflight", trial.save(), "--shop", "drivethrucards", status=1).stderr
    for cause in ("asks for PDF/X-1a:2003", "the shop makes 63.5 × 88.9 mm", "limit of 240%", "asks for 3.175 mm"):
        assert cause in said


@pytest.mark.parametrize(("makes", "is_card"), [("cards", True), ("cards, rule-cards", True), ("cards, box", False)])
def test_a_file_of_others_is_a_card_if_the_shop_makes_nothing_else(makes, is_card):
    trial = Trial().draw(f"0 0 0 1 k {SQUARE}")
    del trial.pdf.docinfo.XlgenPiece
    preset = write("own.yaml", f"extends: meinspiel\nmakes: [{makes}]\n")
    said = xlgen("preflight", trial.save(), "--shop", preset, status=None).stderr
    assert ("the shop makes 59 × 91 mm" in said) == is_card


def test_a_file_that_is_cut_off_anywhere_is_damaged():
    data = Trial().draw(SQUARE).data()
    assert preflight(data, shop())[1] == []
    for end in [*range(0, len(data), len(data) // 20), len(data) - 4]:
        assert "damaged" in only(preflight(data[:end], shop())[1]).cause
    unfinished_update = data + b"99 0 obj\n<< /Type"
    holed = data[:2000] + data[2100:]
    for damaged in (unfinished_update, holed):
        assert "damaged" in preflight(damaged, shop())[1][0].cause


@pytest.mark.parametrize("part", ["content", "font", "image"])
def test_a_stream_that_cannot_be_unpacked_fails(part):
    trial = Trial()
    trial.draw(f"{text(trial, 20)} 9 0 0 9 20 20 cm {trial.image(bytes(4))}")
    resources = trial.resources
    streams = {"content": trial.page.Contents, "font": resources.Font.N0.FontDescriptor.FontFile2}
    stream = streams.get(part, resources.XObject.N0)
    packed = zlib.compress(stream.read_bytes())
    stream.write(packed[: len(packed) // 2], filter=Name.FlateDecode)
    assert "export" in xlgen("preflight", trial.save(), status=1).stderr


def test_what_is_no_pdf_fails_and_the_other_files_are_still_checked():
    result = xlgen("preflight", write("a.pdf", "text"), "gone.pdf", Trial().save(), status=1)
    assert "a.pdf: this is not a PDF" in result.stderr
    assert "gone.pdf: cannot read it" in result.stderr
    assert "trial.pdf: passes" in result.stdout


@pytest.mark.parametrize(("size", "span"), [(10, (0, 11, 8.5)), (-10, (-11, 0, -8.5))])
def test_text_is_measured_with_its_kerns(size, span):
    font = FontMetrics(Dictionary(FirstChar=65, Widths=[500, 600, 700]))
    assert font.span(Array(["AB", 1000, "C", -50]), size, letter_gap=0, word_gap=0) == pytest.approx(span)


@cache
def huge_image():
    """17800 x 9500 pixels of 400%."""
    packer = zlib.compressobj(1)
    row = b"\xff" * 4 * 17800
    return b"".join(packer.compress(row) for _ in range(9500)) + packer.flush()


@pytest.mark.skipif(sys.platform != "linux", reason="the peak of memory is read as Linux gives it")
@pytest.mark.parametrize(
    ("size", "verdict"),
    [
        ((17800, 9500), "passes for any print shop; not measured: an image of 17800 × 9500 pixels"),
        ((1, 1), "passes for any print shop; not measured: an image with far more data than pixels"),
    ],
)
def test_a_huge_image_takes_little_memory(size, verdict):
    trial = Trial()
    trial.draw(f"40 0 0 40 9 9 cm {trial.image(huge_image(), size=size, Filter=Name.FlateDecode)}")
    script = "from xlgen import cli\ntry: cli.main()\nfinally: print(open('/proc/self/status').read())"
    said = subprocess.run(
        [sys.executable, "-c", script, "preflight", trial.save()], capture_output=True, text=True, check=True
    )
    assert said.stdout.startswith(f"trial.pdf: {verdict}\n")
    assert int(said.stdout.partition("VmHWM:")[2].split()[0]) < 400_000  # kB
