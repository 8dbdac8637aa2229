"""Every way to lay ink is measured, or is named as not measured."""

import io

import pytest
from pikepdf import Array, Dictionary, Name
from PIL import Image

from pages import Trial, jpeg
from support import xlgen

SQUARE = "20 20 20 20 re f"
PLACED = "20 0 0 20 20 20 cm"
INKS = ("Cyan", "Magenta", "Yellow", "Black")


def as_jpeg(trial, inks, **entries):
    return f"{PLACED} {trial.image(jpeg(inks), size=(8, 8), Filter=Name.DCTDecode, **entries)}"


def shaded(trial, first, last):
    return f"10 10 40 40 re W n {trial.add('Shading', trial.gradient(first, last))} sh"


def mesh(trial):
    corners = [(10, 10), (50, 10), (30, 50)]
    data = b"".join(bytes([0, x, y, 255, 255, 255, 102]) for x, y in corners)
    bits = {"BitsPerCoordinate": 8, "BitsPerComponent": 8, "BitsPerFlag": 8, "Decode": [0, 255] * 2 + [0, 1] * 4}
    return f"{trial.add('Shading', trial.pdf.make_stream(data, ShadingType=4, ColorSpace=Name.DeviceCMYK, **bits))} sh"


def shading_pattern(trial):
    pattern = Dictionary(PatternType=2, Shading=trial.gradient([0] * 4, [1] * 4, line=(60, 0, 90, 0)))
    return f"/Pattern cs {trial.add('Pattern', pattern)} scn {SQUARE}"


def type_3(trial, glyph):
    procedures = Dictionary(a=trial.pdf.make_stream(glyph.encode()))
    font = Dictionary(Type=Name.Font, Subtype=Name.Type3, CharProcs=procedures, FirstChar=97, LastChar=97, Widths=[1])
    font.FontMatrix = [1, 0, 0, 1, 0, 0]
    font.FontBBox = [0, 0, 1, 1]
    font.Encoding = Dictionary(Differences=[97, Name.a])
    return f"BT {trial.add('Font', trial.pdf.make_indirect(font))} 9 Tf 20 20 Td (a) Tj ET"


def over(trial, mode=1):
    return trial.state(OP=True, op=True, OPM=mode)


def masked(trial, content, **images):
    """A setting under which things show as far as this content is light."""
    group = Dictionary(S=Name.Transparency, CS=Name.DeviceGray)
    mask = trial.pdf.make_stream(content.encode(), Subtype=Name.Form, BBox=[0, 0, 60, 60], Group=group)
    mask.Resources = Dictionary(XObject=Dictionary(**images))
    return trial.state(SMask=Dictionary(S=Name.Luminosity, G=mask))


def palette(*entries):
    return Array([Name.Indexed, Name.DeviceCMYK, len(entries) - 1, b"".join(map(bytes, entries))])


TOO_MUCH = {
    "a fill": (310, lambda t: f"1 1 1 0.1 k {SQUARE}"),
    "a fill just above the limit": (301, lambda t: f"1 1 1 0.01 k {SQUARE}"),
    "a thin line": (400, lambda t: "1 1 1 1 K 0.18 w 10 10 m 50 70 l S"),
    "the line around text": (400, lambda t: f"1 1 1 1 K BT {t.font()} 20 Tf 2 Tr 20 20 Td (H) Tj ET"),
    "a space as an array": (400, lambda t: f"{t.space(Array([Name.DeviceCMYK]))} cs 1 1 1 1 sc {SQUARE}"),
    "DeviceN": (400, lambda t: f"{t.space(t.inks(*INKS))} cs 1 1 1 1 scn {SQUARE}"),
    "DeviceN with no colour chosen": (400, lambda t: f"{t.space(t.inks(*INKS))} cs {SQUARE}"),
    "All": (400, lambda t: f"{t.space(t.inks('All'))} cs 1 scn {SQUARE}"),
    "an indexed fill": (400, lambda t: f"{t.space(palette([0] * 4, [255] * 4))} cs 1 sc {SQUARE}"),
    "an indexed image": (400, lambda t: f"{PLACED} {t.image(bytes([1]), palette([0] * 4, [255] * 4))}"),
    "an inline image": (400, lambda t: f"{PLACED} BI /W 1 /H 1 /BPC 8 /CS /CMYK ID \xff\xff\xff\xff EI"),
    "an image of 1 bit": (400, lambda t: f"{PLACED} {t.image(bytes([0x0F]), size=(2, 1), bits=1)}"),
    "an image of 4 bits": (320, lambda t: f"{PLACED} {t.image(bytes([0xCC] * 2), bits=4)}"),
    "an image of 16 bits": (320, lambda t: f"{PLACED} {t.image(bytes([0xCC] * 8), bits=16)}"),
    "an inverted image": (400, lambda t: f"{PLACED} {t.image(bytes(4), Decode=[1, 0] * 4)}"),
    "a JPEG": (355, lambda t: as_jpeg(t, (95, 90, 90, 80))),
    "an inverted JPEG": (380, lambda t: as_jpeg(t, (5, 5, 5, 5), Decode=[1, 0] * 4)),
    "a stencil": (400, lambda t: f"1 1 1 1 k {PLACED} {t.image(bytes(1), None, ImageMask=True)}"),
    "a faint stencil": (
        360,
        lambda t: f"{t.state(ca=0.9)} 1 1 1 1 k {PLACED} {t.image(bytes(1), None, ImageMask=True)}",
    ),
    "an indexed colour, which overprints with its zeros too": (
        380,
        lambda t: (
            f"{t.space(t.inks('Gold'))} cs {SQUARE} {over(t)} 1 0 0 0 k {SQUARE} "
            f"{t.space(palette([0, 255, 255, 204]))} cs {SQUARE}"
        ),
    ),
    "a fill under a soft mask": (360, lambda t: f"{masked(t, '0.9 g 0 0 30 30 re f')} 1 1 1 1 k {SQUARE}"),
    "a gradient": (400, lambda t: shaded(t, [0] * 4, [1] * 4)),
    "a mesh": (340, mesh),
    "a gradient as a pattern": (400, shading_pattern),
    "tiles": (350, lambda t: f"/Pattern cs {t.tiles('1 1 1 0.5 k 0 0 9 9 re f')} scn {SQUARE}"),
    "a Type 3 glyph": (400, lambda t: f"1 1 1 1 k {type_3(t, '1 0 0 0 1 1 d1 0 0 1 1 re f')}"),
    "black over three inks": (340, lambda t: f"0.8 0.8 0.8 0 k {SQUARE} {over(t)} 0 0 0 1 k 30 30 20 20 re f"),
    "a spot over three": (350, lambda t: f"1 1 0.5 0 k {SQUARE} {over(t, 0)} {t.space(t.inks('Gold'))} cs {SQUARE}"),
    "text over three inks": (
        340,
        lambda t: f"0.8 0.8 0.8 0 k {SQUARE} {over(t)} 0 0 0 1 k BT {t.font()} 4 Tf 5 25 Td (HHHHHH) Tj (H) Tj ET",
    ),
    "ink in the bleed": (400, lambda t: "1 1 1 1 k -2.5 20 1 9 re f"),
}


@pytest.mark.parametrize("way", TOO_MUCH)
def test_too_much_ink(way):
    total, content = TOO_MUCH[way]
    trial = Trial()
    (cause,) = trial.draw(content(trial)).causes()
    assert cause.startswith("the ink total is ")
    assert float(cause.split()[4].removesuffix("%,")) == pytest.approx(total, abs=4 if "gradient" in way else 1)


WITHIN = {
    "the limit itself": lambda t: f"0.75 0.75 0.75 0.75 k {SQUARE} 1 1 1 1 k 0 0 1 1 re W n {SQUARE}",
    "a pale JPEG": lambda t: as_jpeg(t, (5, 5, 5, 5)),
    "a heavy colour that no pixel has": lambda t: f"{PLACED} {t.image(bytes(1), palette([9] * 4, [255] * 4))}",
    "a heavy colour that is masked out": lambda t: f"{PLACED} {t.image(bytes([255] * 4), Mask=[250, 255] * 4)}",
    "a gradient between two heavy colours": lambda t: shaded(t, [1, 1, 1, 0], [0, 1, 1, 1]),
    "what is covered": lambda t: f"1 1 1 1 k {SQUARE} 0.5 g 19 19 22 22 re f",
    "what is clipped away": lambda t: f"10 10 40 40 re 15 15 30 30 re W* n 1 1 1 1 k {SQUARE}",
    "what a soft mask hides": lambda t: f"{masked(t, '0.5 g 0 0 30 30 re f')} 1 1 1 1 k {SQUARE}",
    "half of a heavy colour": lambda t: f"{t.state(ca=0.5)} 1 1 1 1 k {SQUARE}",
    "overprint that replaces all four": lambda t: f"1 1 1 0 k {SQUARE} {over(t, 0)} 0 0 0 1 k {SQUARE}",
    "overprint side by side": lambda t: f"1 1 1 0 k 20 20 9.37 9 re f {over(t)} 0 0 0 1 k 29.37 20 9 9 re f",
    "a die over the limit itself": lambda t: f"1 1 1 0 k {SQUARE} {over(t)} {t.space(t.inks('Crease'))} cs {SQUARE}",
    "grey that is packed as a fax": lambda t: (
        f"{PLACED} {t.image(b'', Name.DeviceGray, bits=1, Filter=Name.CCITTFaxDecode)}"
    ),
}


@pytest.mark.parametrize("way", WITHIN)
def test_ink_within_the_limit(way):
    trial = Trial()
    assert trial.draw(WITHIN[way](trial)).causes() == []


def jpeg_2000(trial):
    file = io.BytesIO()
    Image.new("RGBA", (8, 8), (255,) * 4).save(file, "JPEG2000", no_jp2=True)
    return f"{PLACED} {trial.image(file.getvalue(), size=(8, 8), Filter=Name.JPXDecode)}"


def annotated(trial):
    silent = Dictionary(Subtype=Name.Link, Rect=[50, 50, 90, 90])
    trial.page.Annots = [silent, Dictionary(Subtype=Name.Square, Rect=[50, 50, 90, 90], F=4, IC=[1, 1, 1, 1])]
    return SQUARE


def converted(trial):
    trial.resources.ColorSpace.DefaultCMYK = Array([Name.ICCBased, trial.pdf.make_stream(b"", N=4)])
    return f"1 0 0 0 k {SQUARE}"


def nested(trial, content, depth, times):
    for _ in range(depth):
        content = " ".join([trial.form(content)] * times)
    return content


RAMP = {"/FunctionType": 2, "/Domain": [0, 1], "/N": 2}
UNMEASURED = {
    "an image packed with JPXDecode": jpeg_2000,
    "an annotation that prints": annotated,
    "Type 3 glyphs with colours of their own": lambda t: type_3(t, "1 0 d0 1 1 1 1 k 0 0 1 1 re f"),
    "a soft mask of very large images": lambda t: masked(t, "/A Do", A=t.pdf.make_stream(b"", Width=9000, Height=9000)),
    "a transfer function": lambda t: f"{t.state(TR=RAMP)} {SQUARE}",
    "the blend mode Hue": lambda t: f"{t.state(BM=Name.Hue)} {SQUARE}",
    "overprint with a blend mode or a pattern": lambda t: f"{t.state(BM=Name.Multiply, OP=True)} {SQUARE}",
    "colours that a default colour space converts": converted,
    "artwork that is taken from another file": lambda t: t.form(SQUARE, Ref=Dictionary(F="other.pdf", Page=0)),
    "PostScript": lambda t: f"{t.add('XObject', t.pdf.make_stream(b'clippath fill', Subtype=Name.PS))} Do",
    "forms nested more than 28 deep": lambda t: nested(t, f"1 1 1 1 k {SQUARE}", depth=70, times=1),
}


@pytest.mark.parametrize("kind", UNMEASURED)
def test_what_is_not_measured_is_named_in_a_warning_and_in_the_verdict(kind):
    trial = Trial()
    said = xlgen("preflight", trial.draw(UNMEASURED[kind](trial)).save())
    assert said.stderr == f"trial.pdf: page 1: warning: not measured: {kind}\n"
    assert said.stdout == f"trial.pdf: passes for any print shop; not measured: {kind}\n"


def test_the_deepest_forms_that_count_as_measured_are_drawn():
    trial = Trial()
    assert "400%" in trial.draw(nested(trial, f"1 1 1 1 k {SQUARE}", depth=28, times=1)).causes()[0]


def test_forms_that_multiply_without_end_are_given_up(monkeypatch):
    monkeypatch.setattr("xlgen.preflight.content._MAX_INSTRUCTIONS", 1000)
    trial = Trial()
    trial.draw(nested(trial, SQUARE, depth=25, times=3))
    assert trial.causes() == ["warning: not measured: what follows the first 1,000 instructions"]
