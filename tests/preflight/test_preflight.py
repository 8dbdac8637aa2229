"""Each check fails on a file that is made to break it, and passes its valid neighbour."""

import zlib

import pikepdf
import pytest
from pikepdf import Array, Dictionary, Name

from pages import MM, Trial, causes_by_name, shop
from support import write, xlgen
from xlgen.preflight import preflight


def only(causes):
    (cause,) = causes
    return cause


def text(trial, points, more=""):
    return f"BT {trial.font()} {points / MM} Tf {more} 20 20 Td (a) Tj ET"


def icc(trial, channels):
    return Array([Name.ICCBased, trial.pdf.make_stream(b"", N=channels)])


def helvetica(trial):
    return trial.add("Font", Dictionary(Type=Name.Font, Subtype=Name.Type1, BaseFont=Name.Helvetica))


def in_pattern(trial, base, colour):
    space = trial.space(Array([Name.Pattern, base]))
    return f"{space} cs {colour} {trial.tiles('0 0 10 10 re f', paint_type=2)} scn 10 10 30 30 re f"


def red_glyph(trial):
    font = Dictionary(Type=Name.Font, Subtype=Name.Type3, FontMatrix=[1, 0, 0, 1, 0, 0], FontBBox=[0, 0, 1, 1])
    font.CharProcs = Dictionary(a=trial.pdf.make_stream(b"1 0 d0 1 0 0 rg 0 0 1 1 re f"))
    font.Encoding = Dictionary(Differences=[97, Name.a])
    return f"BT {trial.add('Font', trial.pdf.make_indirect(font))} 9 Tf 20 20 Td (a) Tj ET"


def converted(trial):
    trial.resources.ColorSpace.DefaultCMYK = icc(trial, 4)
    return SQUARE


def annotated(trial, flags):
    trial.page.Annots = [Dictionary(Subtype=Name.Square, Rect=[50, 50, 90, 90], F=flags)]
    return SQUARE


def group(space):
    return Dictionary(S=Name.Transparency, CS=space)


SQUARE = "20 20 9 9 re f"
LINE = "10 10 m 20 20 l S"
# Plain values, because a pikepdf object belongs to one file.
LAB = [Name.Lab, {"/WhitePoint": [0.96, 1, 0.82], "/Range": [-128, 127] * 2}]
RAMP = {"/FunctionType": 2, "/Domain": [0, 1], "/N": 2}

FAULTS = {
    "a fill is in RGB": lambda t: f"1 0 0 rg {SQUARE}",
    "a line is in RGB": lambda t: f"1 0 0 RG {LINE}",
    "an image is in RGB": lambda t: t.image(b"abc", Name.DeviceRGB),
    "image is in RGB": lambda t: "BI /W 1 /H 1 /BPC 8 /CS [/I /RGB 0 <ff0000>] ID \0 EI",
    "a fill is in ICC-based RGB": lambda t: f"{t.space(icc(t, 3))} cs 1 0 0 sc {SQUARE}",
    "an image is in ICC-based RGB": lambda t: t.image(b"abc", icc(t, 3)),
    "a fill is in an ICC-based colour space": lambda t: f"{t.space(icc(t, 4))} cs 1 0 0 0 sc {SQUARE}",
    "a fill is in Lab": lambda t: f"{t.space(LAB)} cs 50 0 0 sc {SQUARE}",
    "a fill is in R": lambda t: in_pattern(t, Name.DeviceRGB, "1 0 0"),
    "fill is in RGB": lambda t: f"/Pattern cs {t.tiles('1 0 0 rg 0 0 9 9 re f')} scn {SQUARE}",
    "a gradient is in RGB": lambda t: f"{t.add('Shading', t.gradient([0, 0, 0], [1, 0, 0], Name.DeviceRGB))} sh",
    "group blends in RGB": lambda t: t.form(SQUARE, Group=group(Name.DeviceRGB)),
    "group blends in an ICC-based colour space": lambda t: t.form(SQUARE, Group=group(icc(t, 4))),
    "a fill is in RG": red_glyph,
    "a default colour space converts": converted,
    "an annotation prints": lambda t: annotated(t, flags=4),
    "a transfer curve": lambda t: f"{t.state(TR=RAMP)} {SQUARE}",
    "linked art": lambda t: t.form(SQUARE, Ref=Dictionary(F="other.pdf", Page=0)),
    "PostScript": lambda t: f"{t.add('XObject', t.pdf.make_stream(b'clippath fill', Subtype=Name.PS))} Do",
    "a line of 0.1 pt": lambda t: f"/Pattern cs {t.tiles(f'{0.1 / MM} w {LINE}')} scn {SQUARE}",
    "text of 4 pt": lambda t: f"BT {t.font()} {4 / MM} Tf -60 20 Td (a line that begins beside the page) Tj ET",
    "a line of 0.3 pt": lambda t: f"{0.3 / MM} w {LINE}",
    "a line of 0.2 pt": lambda t: f"{t.form(f'{1 / MM} w {LINE}')} 0.2 0 0 0.2 0 0 cm /N0 Do",
    "a line of 0.4 pt": lambda t: f"{t.state(LW=0.4 / MM)} {LINE}",
    "the font Helvetica is not embedded": lambda t: f"BT {helvetica(t)} 9 Tf 20 20 Td (a) Tj ET",
    "text of 5 pt is smaller than 6 pt": lambda t: f"1 0 0 0 k {text(t, 10, '0.5 0 0 0.5 0 0 Tm')}",
    "white text of 7 pt": lambda t: f"0 0 0 0 k {text(t, 7)}",
    "text of several inks of 7 pt": lambda t: f"1 1 0 0 k {text(t, 7)}",
    "black text of 10 pt has 4 inks": lambda t: f"0.5 0.5 0.5 1 k {text(t, 10)}",
    "white is set to overprint": lambda t: f"{t.state(OP=True)} 0 0 0 0 k {SQUARE}",
    "it uses /Gone, which is not in the file": lambda t: "/Gone Do",
    "forms are nested too deeply": lambda t: t.form("/N0 Do"),
    "'nonsense' is not an operator": lambda t: "nonsense",
}


def test_a_fault_in_the_content():
    for expected, causes in causes_by_name(FAULTS, before="5 5 50 70 re W n 1 0 0 1 5 5 cm").items():
        assert [expected in cause for cause in causes] == [True], (expected, causes)


def test_only_the_page_that_ghostscript_cannot_render_fails():
    causes = causes_by_name({"sound": lambda t: SQUARE, "broken": lambda t: f"0.5 k {SQUARE}"})
    assert causes == {"sound": [], "broken": ["Ghostscript cannot render it"]}


def registration_marks(trial):
    trial.page.MediaBox = [-30, -30, 230, 300]
    marks = "-3 0 m -9 0 l 0 -3 m 0 -9 l 66 88 m 72 88 l S -9 40 3 3 re f"
    every = trial.space(trial.inks("All"))
    return f"{every} CS 1 SCN {every} cs 1 scn {0.25 / MM} w {marks}"


VALID = {
    "a spot colour described in Lab": lambda t: f"{t.space(t.inks('Gold', alternate=LAB))} cs 1 scn {SQUARE}",
    "an uncoloured pattern in CMYK": lambda t: in_pattern(t, Name.DeviceCMYK, "1 1 0 0"),
    "thin marks in all inks outside the bleed": registration_marks,
    "a small note below the bleed": lambda t: f"BT {t.font()} 1 Tf 0 -9 Td (page 1) Tj ET",
    "an annotation that does not print": lambda t: annotated(t, flags=0),
    "small black text": lambda t: text(t, 6),
    "a thin die line": lambda t: f"{t.space(t.inks('CutContour'))} CS 0.05 w 0 0 63 88 re S",
    "invisible small text": lambda t: text(t, 2, "3 Tr"),
    "comments, brackets and unknown operators that are announced": lambda t: f"% a (note\nBX odd EX {SQUARE}",
    "marked content": lambda t: f"/Span <</ActualText (a (b)) /Odd true>> BDC {SQUARE} EMC",
}


def test_what_is_valid_passes():
    assert causes_by_name(VALID) == {name: [] for name in VALID}


TRANSPARENT = {
    "a fill": lambda t: f"{t.state(ca=0.5)} {SQUARE}",
    "a line": lambda t: f"{t.state(CA=0)} {LINE}",
    "a blend mode": lambda t: f"{t.state(BM=Name.Multiply)} {SQUARE}",
    "a mask": lambda t: t.image(b"a", Name.DeviceGray, SMask=t.pdf.make_stream(b"a", **GREY_PIXEL)),
    "a group": lambda t: t.form(SQUARE, Group=group(Name.DeviceCMYK)),
}
GREY_PIXEL = {"Width": 1, "Height": 1, "BitsPerComponent": 8, "ColorSpace": Name.DeviceGray, "Subtype": Name.Image}


def test_transparency_and_spot_colours_in_lab_are_for_x4_alone():
    assert causes_by_name(TRANSPARENT, before="1 0 0 1 9 9 cm") == {kind: [] for kind in TRANSPARENT}
    others = {
        "opaque": lambda t: f"{t.state(ca=1.0, BM=Name.Normal, SMask=Name('/None'))} {SQUARE}",
        "Lab": VALID["a spot colour described in Lab"],
        "layer": lambda t: f"{t.layer()} EMC",
    }
    assert causes_by_name(TRANSPARENT | others, before="1 0 0 1 9 9 cm", made_for="drivethrucards") == {
        **{kind: [f"{kind} uses transparency, which PDF/X-1a does not allow"] for kind in TRANSPARENT},
        "opaque": [],
        "Lab": ["a spot colour is described in Lab, which PDF/X-1a does not allow"],
        "layer": [],
        None: ["the file has layers, which PDF/X-1a does not allow"],
    }


def boxes(width, height, bleed):
    outer = [edge * MM for edge in (-bleed, -bleed, width + bleed, height + bleed)]
    return {"/TrimBox": [0, 0, width * MM, height * MM], "/BleedBox": outer, "/MediaBox": outer}


def test_a_fault_in_the_page(coarse_plates):
    changes = {
        "there is no TrimBox": {"/TrimBox": None},
        "the bleed is 1.0 mm, and the shop asks for 3 mm": {"/BleedBox": [5.67, 0, 195.59, 266.45]},
        "the MediaBox must contain the BleedBox, and that the TrimBox": {"/BleedBox": [-9, 0, 195.59, 266.45]},
        "the page is longer than the 14,400 pt that PDF/X allows": {"/MediaBox": [0, 0, 14500, 300]},
        "the bleed is 3.0 mm, and the shop asks for 5 mm": boxes(501, 50, bleed=3),
        "a large-format file uses overprint": boxes(501, 50, bleed=5),
        "it cannot be measured (it is larger than 30 m², or has no size)": {"/UserUnit": 75_000},
    }
    trial = Trial()
    for cause, change in changes.items():
        trial.turn_page()
        trial.draw(f"{trial.state(OP='overprint' in cause)} {SQUARE}")
        for key, value in change.items():
            trial.page.__delitem__(key) if value is None else trial.page.__setitem__(key, value)
    assert [(finding.page, finding.cause) for finding in trial.findings()] == list(enumerate(changes, 2))


def test_pages_that_differ_only_in_a_box_or_a_resource_are_each_checked():
    trial = Trial()
    trial.draw(f"9 0 0 9 20 20 cm {trial.image(bytes(4))}")
    for _ in range(4):
        trial.pdf.pages.append(trial.pdf.pages[0])
    del trial.pdf.pages[1].obj["/TrimBox"]
    heavy = trial.pdf.make_stream(b"\xff" * 4, trial.resources.XObject.N0.stream_dict)
    trial.pdf.pages[2].obj.Resources = Dictionary(XObject=Dictionary(N0=heavy))
    trial.pdf.pages.append(trial.pdf.pages[2])
    assert [finding.page for finding in trial.findings()] == [2, 3, 6]


def test_faults_in_the_file_as_a_whole():
    pdf = Trial().pdf
    del pdf.pages[0]

    def said(**settings):
        pdf.save("made.pdf", **settings)
        return xlgen("preflight", "made.pdf", status=1).stderr

    assert said() == "made.pdf: the file has no pages; export the file again\n"
    assert "allows PDF 1.6 at most" in said(force_version="1.7")
    assert "encrypted" in said(encryption=pikepdf.Encryption(user="a", owner="a", R=4))
    assert "encrypted" in said(encryption=pikepdf.Encryption(user="", owner="a", R=4))
    profile = pdf.Root.OutputIntents[0].DestOutputProfile
    whole = profile.read_bytes()
    profile.write(whole[:5000])
    assert "no output intent with a sound CMYK profile" in said()
    profile.write(whole.replace(b"CMYK", b"RGB ", 1))
    assert "no output intent with a sound CMYK profile" in said()
    del pdf.Root.Metadata
    assert "in the XMP metadata too" in said()
    del pdf.Root.OutputIntents, pdf.docinfo
    for cause in ("not marked as PDF/X", "no Title", "no CreationDate", "no ModDate", "Trapped", "no output intent"):
        assert cause in said()


def test_the_needs_are_those_of_the_shop_that_makes_the_piece():
    trial = Trial().draw(f"1 1 0.5 0 k {SQUARE}")
    said = xlgen("preflight", trial.save(), "--shop", "drivethrucards")  # which makes no box
    assert said.stdout == "trial.pdf: passes for any print shop\n"
    trial.pdf.docinfo.XlgenPiece = "rule-cards"
    said = xlgen("preflight", trial.save(), "--shop", "drivethrucards", status=1).stderr
    for cause in ("as PDF/X-1a:2003", "the shop makes 63.5 × 88.9 mm", "limit of 240%", "asks for 3.175 mm"):
        assert cause in said


@pytest.mark.parametrize(("makes", "is_card"), [("cards, rule-cards", True), ("cards, box", False)])
def test_a_file_of_others_is_a_card_if_the_shop_makes_nothing_else(makes, is_card):
    trial = Trial().draw(f"0 0 0 1 k {SQUARE}")
    del trial.pdf.docinfo.XlgenPiece
    preset = write("own.yaml", f"extends: meinspiel\nmakes: [{makes}]\n")
    said = xlgen("preflight", trial.save(), "--shop", preset, status=None).stderr
    assert ("the shop makes 59 × 91 mm" in said) == is_card


def test_a_file_that_is_cut_off_anywhere_is_damaged():
    data = Trial().draw(SQUARE).data()
    beginnings = [data[:end] for end in (0, 100, len(data) // 2, len(data) - 100, len(data) - 4)]
    unfinished_update = data + b"99 0 obj\n<< /Type"
    holed = data[:2000] + data[2100:]
    for damaged in (*beginnings, unfinished_update, holed):
        assert "damaged" in only(preflight(write("cut.pdf", damaged), shop())[1]).cause


@pytest.mark.parametrize("part", ["content", "font", "image"])
def test_a_stream_that_cannot_be_unpacked_fails(part):
    trial = Trial()
    trial.draw(f"{text(trial, 20)} 9 0 0 9 20 20 cm {trial.image(bytes(4))}")
    resources = trial.resources
    streams = {"content": trial.page.Contents, "font": resources.Font.N0.FontDescriptor.FontFile2}
    stream = streams.get(part, resources.XObject.N0)
    packed = zlib.compress(stream.read_bytes())
    stream.write(packed[: len(packed) // 2], filter=Name.FlateDecode)
    assert "damaged" in only(trial.causes())


def test_what_is_no_pdf_fails_and_the_other_files_are_still_checked():
    result = xlgen("preflight", write("a.pdf", "text"), "gone.pdf", Trial().save(), status=1)
    assert "a.pdf: this is not a PDF" in result.stderr
    assert "gone.pdf: cannot read it" in result.stderr
    assert "trial.pdf: passes" in result.stdout


def test_a_file_name_is_never_an_option_or_a_pattern(tmp_path, monkeypatch):
    (folder := tmp_path / "100%d [é]").mkdir()
    monkeypatch.setattr("tempfile.tempdir", str(folder))
    names = [Trial().save(name) for name in ("-o%d é.pdf", "@list.pdf")]
    assert xlgen("preflight", "--", *names).stdout == "".join(f"{name}: passes for any print shop\n" for name in names)
    assert list(folder.iterdir()) == []
