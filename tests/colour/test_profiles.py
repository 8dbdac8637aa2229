"""Colour as printed, against Little CMS, and the user's own profile."""

import json
import struct
from pathlib import Path

import numpy as np
import pikepdf
import pytest
from PIL import Image, ImageCms

from reading import deck, pages
from support import missing, problems, refused, run, variant, write, xlgen
from xlgen import bundled
from xlgen.colour.profile import Profile
from xlgen.colour.spaces import close_pairs

FOGRA = bundled.PROFILE.read_bytes()


def other_profile():
    found = sorted(Path("/usr/share").glob("color/icc/ghostscript/default_cmyk.icc"))
    return found[0] if found else missing("Ghostscript's CMYK profile")


def version_4_profile():
    """A made-up press whose table has every stage of ICC version 4, and every kind of curve."""

    def fixed(*numbers):
        return np.rint(65536 * np.array(numbers)).astype(">i4").tobytes()

    def sampled(*points):
        return b"curv" + struct.pack(f">4xI{len(points)}H", len(points), *points) + bytes(len(points) % 2 * 2)

    def parametric(kind, *terms):
        return b"para" + struct.pack(">4xH2x", kind) + fixed(*terms)

    inks = np.stack(np.meshgrid(*[[0, 0.5, 1]] * 4, indexing="ij"), axis=-1)
    per_ink = [[0.2, 0.15, 0.2], [0.2, -0.3, 0], [0.05, 0, -0.3], [0.4, 0, 0]]
    nodes = [0.95, 0.5, 0.5] - inks @ per_ink + 0.03 * inks[..., :3] ** 2
    middle = [(2, 1.1, 0.9, 0.05, 0.01), (3, 1.2, 0.95, 0.05, 0.9, 0.1), (4, 0.9, 0.9, 0, 1, 0.1, 0.02, 0)]
    stages = [  # from the last to the first, as the tag lists them
        3 * sampled(),
        fixed(0.9, 0.05, 0, 0, 0.9, 0.05, 0, 0, 1, 0.02, 0.01, 0),
        b"".join(parametric(*curve) for curve in middle),
        bytes([3, 3, 3, 3, *[0] * 12, 2, 0, 0, 0]) + np.rint(65535 * nodes).astype(">u2").tobytes() + bytes(2),
        sampled(0, 40_000, 65_535) + sampled(300) + parametric(0, 0.8) + parametric(1, 1.5, 1, 0),
    ]
    starts = 32 + np.cumsum([0, *map(len, stages[:-1])])
    table = b"mAB " + struct.pack(">4x2B2x5I", 4, 3, *starts) + b"".join(stages)
    header = struct.pack(">I4xB3x", 144 + len(table), 4) + FOGRA[12:128]
    return write("version-4.icc", header + struct.pack(">I4s2I", 1, b"A2B0", 144, len(table)) + table)


@pytest.mark.parametrize(
    "find", [lambda: bundled.PROFILE, other_profile, version_4_profile], ids=["fogra39", "ghostscript", "version 4"]
)
def test_ink_to_lab_agrees_with_little_cms(find):
    inks = np.random.default_rng(1).integers(0, 101, (300, 4))
    lines = "".join("{} {} {} {}\n".format(*row) for row in inks)
    expected = np.array(run("transicc", "-n", "-t1", "-i", find(), "-o", "*Lab", input=lines).split(), float)
    assert Profile(find().read_bytes()).lab(inks) == pytest.approx(expected.reshape(-1, 3), abs=0.05)


def test_a_published_colour_difference():
    """The first pair of the test data by Sharma, Wu and Dalal (2005)."""
    assert close_pairs(np.array([[50, 2.6772, -79.7751], [50, 0, -82.7485]]))[0][0] == pytest.approx(2.0425, abs=1e-3)


def test_the_players_of_one_game_see_through_the_own_profile():
    write("press.icc", other_profile().read_bytes())
    assert xlgen("play", variant("shades", "print: {profile: press.icc}")).stdout != xlgen("play", "shades").stdout


def test_an_own_profile_changes_the_intent_and_the_distances_but_no_card(built):
    data = write("press.icc", other_profile().read_bytes()).read_bytes()
    xlgen("build", variant("shades", "print: {profile: press.icc}"), "--only", "cards", "--target", "press")
    with pikepdf.open("output/v/press/cards.pdf") as pdf:
        assert pdf.Root.OutputIntents[0].DestOutputProfile.read_bytes() == data
    assert [page.shapes[0].fill for page in pages("output/v/press/cards.pdf")[::2]] == deck(built / "shades/deck.csv")
    assert 3 < json.loads(Path("output/v/proof.json").read_text())["closest_pair"]["delta_e"] < 6.3


@pytest.mark.parametrize(
    ("data", "words"),
    [
        (ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes(), "RGB colours, not CMYK"),
        (b"no profile", "not an ICC profile"),
        (FOGRA[:9000], "cut off"),
        (FOGRA.replace(b"A2B", b"XXX"), "missing or damaged"),
    ],
    ids=["rgb", "text", "short", "no table"],
)
def test_a_profile_that_will_not_do_is_refused_by_name(data, words):
    write("press.icc", data)
    refused(variant("shades", "print: {profile: press.icc}"), 2, "press.icc cannot be used", words)


@pytest.mark.parametrize("brand", ["colour: '#0b5d3b'", "colour: [90, 20, 80, 40]", "logo: logo.png"])
def test_a_profile_that_cannot_convert_a_brand_is_refused_and_one_of_version_2_is_not(brand):
    Image.new("RGB", (300, 300), "teal").save("logo.png")
    spec = variant("masters", "print: {profile: press.icc}", f"brand: {{{brand}}}", "pieces: [score-sheet]")
    write("press.icc", version_4_profile().read_bytes())
    refused(spec, 2, "cannot be converted", "version 2")
    write("press.icc", other_profile().read_bytes())
    assert problems(spec) == []
