"""Every way to lay ink is measured. The totals are worked out by hand."""

import io
import re

import pytest
from pikepdf import Array, Dictionary, Name
from PIL import Image

from pages import Trial, causes_by_name, jpeg
from support import xlgen
from xlgen import bundled

SQUARE = "20 20 20 20 re f"
HEAVY = f"1 1 1 1 k {SQUARE}"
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


def jpeg_2000(trial, levels=(235, 235, 235, 236), end=None):
    file = io.BytesIO()
    Image.new("RGBA", (64, 64), levels).save(file, "JPEG2000", no_jp2=True)
    return f"{PLACED} {trial.image(file.getvalue()[:end], size=(64, 64), Filter=Name.JPXDecode)}"


def nested(trial, content, depth):
    for _ in range(depth):
        content = trial.form(content)
    return content


def spots(trial, count, tint):
    fills = (f"{trial.space(trial.inks(f'Spot {number}'))} cs {tint} scn {SQUARE}" for number in range(count))
    return f"{over(trial)} {' '.join(fills)}"


def blended(trial, mode, content=SQUARE, **settings):
    return f"1 1 0 0 k {SQUARE} 0 0.5 1 0.8 k {trial.state(BM=mode, **settings)} {content}"


def veiled(trial):
    veil = trial.pdf.make_stream(b"\xcc", Subtype=Name.Image, Width=1, Height=1, BitsPerComponent=8)
    veil.ColorSpace = Name.DeviceGray
    return f"{PLACED} {trial.image(bytes([255] * 4), SMask=veil)}"


def over(trial, mode=1):
    return trial.state(OP=True, op=True, OPM=mode)


def profiled(trial):
    return Array([Name.ICCBased, trial.pdf.make_stream(bundled.PROFILE.read_bytes(), N=4)])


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
    "a fill just above the limit": (302, lambda t: f"1 1 1 0.02 k {SQUARE}"),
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
    "a fill under a soft mask": (400, lambda t: f"{masked(t, '1 g 0 0 30 30 re f')} 1 1 1 1 k {SQUARE}"),
    "a fill with a press's profile": (400, lambda t: f"{t.space(profiled(t))} cs 1 1 1 1 sc {SQUARE}"),
    "a gradient": (400, lambda t: shaded(t, [0] * 4, [1] * 4)),
    "a mesh": (340, mesh),
    "a gradient as a pattern": (400, shading_pattern),
    "tiles": (350, lambda t: f"/Pattern cs {t.tiles('1 1 1 0.5 k 0 0 9 9 re f')} scn {SQUARE}"),
    "a Type 3 glyph": (400, lambda t: f"1 1 1 1 k {type_3(t, '1 0 0 0 1 1 d1 0 0 1 1 re f')}"),
    "black over three inks": (340, lambda t: f"0.8 0.8 0.8 0 k {SQUARE} {over(t)} 0 0 0 1 k 30 30 20 20 re f"),
    "a spot over three": (350, lambda t: f"1 1 0.5 0 k {SQUARE} {over(t, 0)} {t.space(t.inks('Gold'))} cs {SQUARE}"),
    "text over three inks": (
        340,
        lambda t: f"0.8 0.8 0.8 0 k {SQUARE} {over(t)} 0 0 0 1 k BT {t.font()} 8 Tf 5 25 Td (HHH) Tj (H) Tj ET",
    ),
    "a Type 3 glyph with its own colour": (400, lambda t: type_3(t, "1 0 d0 1 1 1 1 k 0 0 1 1 re f")),
    "Multiply": (380, lambda t: blended(t, Name.Multiply)),
    "Darken": (326, lambda t: blended(t, Name.Darken, ca=0.7)),
    "a group that multiplies": (
        380,
        lambda t: blended(t, Name.Multiply, t.form(SQUARE, Group=Dictionary(S=Name.Transparency))),
    ),
    "an image with a soft mask": (320, veiled),
    "twelve spot colours": (480, lambda t: spots(t, 12, 0.4)),
    "a spot colour with an odd name": (
        400,
        lambda t: f"1 1 1 0 k {SQUARE} {over(t)} {t.space(t.inks('5% (é)/*'))} cs {SQUARE}",
    ),
    "a hidden layer": (400, lambda t: f"{t.layer(Usage={'/Print': {'/PrintState': Name.OFF}})} {HEAVY} EMC"),
    "what lies under a die": (400, lambda t: f"{HEAVY} {t.space(t.inks('Die'))} cs {SQUARE}"),
    "the deepest forms": (400, lambda t: nested(t, HEAVY, depth=50)),
    "ink in the bleed": (400, lambda t: "1 1 1 1 k -2.5 20 1 9 re f"),
}


def test_too_much_ink():
    causes = causes_by_name({way: content for way, (_, content) in TOO_MUCH.items()})
    totals = {way: list(map(float, re.findall(r"total is (\d+)%", " ".join(found)))) for way, found in causes.items()}
    assert totals == {way: [pytest.approx(total, abs=1)] for way, (total, _) in TOO_MUCH.items()}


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
    "a crease on a layer": lambda t: f"{t.step(Name.Creasing)} {HEAVY} EMC",
    "ink outside the bleed": lambda t: (
        t.page.__setitem__("/MediaBox", [-90, 0, 200, 270]) or "1 1 1 1 k -30 9 20 9 re f"
    ),
    "grey that is packed as a fax": lambda t: (
        f"{PLACED} {t.image(b'', Name.DeviceGray, bits=1, Filter=Name.CCITTFaxDecode)}"
    ),
}


def test_ink_within_the_limit():
    assert causes_by_name(WITHIN) == {way: [] for way in WITHIN}


def test_a_jpeg_2000_image_of_369_percent_fails():
    trial = Trial()
    said = xlgen("preflight", trial.draw(jpeg_2000(trial)).save(), status=1)
    assert said.stderr == "trial.pdf: page 1: the ink total is 369%, above the limit of 300%; use less ink\n"
    assert said.stdout == "trial.pdf: fails for any print shop\n"


def test_a_jpeg_2000_image_that_is_cut_off_is_damage():
    trial = Trial()
    assert trial.draw(jpeg_2000(trial, end=-20)).causes() == ["this is not a PDF, or it is damaged"]


def test_more_spot_colours_than_ghostscript_keeps_apart_fail(coarse_plates):
    causes = causes_by_name({count: lambda t, count=count: spots(t, count, 0.02) for count in (59, 70)})
    assert causes == {59: [], 70: ["there are too many spot colours to measure"]}
