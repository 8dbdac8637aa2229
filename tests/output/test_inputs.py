"""No build writes over a file that it reads."""

import shutil
import sys
from pathlib import Path

import pytest

from support import snapshot, variant, write, xlgen
from xlgen import bundled

QUICK = ("--only", "proof", "--target", "press")
DECK = Path("output/small/deck.csv")


def edit_deck():
    header, *cards = DECK.read_text().splitlines()
    return write(DECK, "\n".join([header, *reversed(cards)])).read_bytes()


@pytest.fixture(autouse=True)
def small():
    variant("shades", name="small.yaml")
    xlgen("build", "small.yaml", *QUICK)


@pytest.mark.parametrize("name", ["output/../output/small/deck.csv", "link.csv"])
def test_an_edited_deck_that_another_spec_reads(name):
    if name == "link.csv" and sys.platform == "win32":
        pytest.skip("needs links")
    if name == "link.csv":
        Path(name).symlink_to(DECK)
    edited = edit_deck()
    variant("shades", f"deck: {{file: {name}}}")
    for command in (("build", *QUICK), ("prove", "--games", 0, "--out", "output")):
        assert f"{DECK}:1:1: someone has edited this file" in xlgen(*command, "small.yaml", "v.yaml", status=1).stderr
        assert DECK.read_bytes() == edited
    xlgen("build", "v.yaml", *QUICK)


def test_a_spec_that_reads_its_own_evidence():
    variant("shades", "deck: {file: output/small/deck.csv}", name="small.yaml")
    assert "deck.csv" not in xlgen("build", "small.yaml", *QUICK).stderr
    edited = edit_deck()
    xlgen("build", "small.yaml", *QUICK, status=1)
    assert DECK.read_bytes() == edited


def test_a_stale_file_stays_while_it_is_read():
    cards = DECK.read_bytes()
    variant("masters", name="small.yaml")
    variant("shades", "deck: {file: output/small/deck.csv}")
    assert "this build reads this file" in xlgen("build", "small.yaml", "v.yaml", *QUICK, status=1).stderr
    assert DECK.read_bytes() == cards
    xlgen("build", "small.yaml", *QUICK)
    assert not DECK.exists()


@pytest.mark.parametrize(
    ("line", "content"),
    [
        ("font: {}", (bundled.ASSETS / "SourceSansPro-Regular.ttf").read_bytes()),
        ("print: {{profile: {}}}", bundled.PROFILE.read_bytes()),
        ("print: {{shop: {}}}", b"extends: generic\nname: Mine\n"),
        ("extends: {}", b"extends: shades\n"),
    ],
    ids=["font", "profile", "preset", "parent"],
)
def test_any_kind_of_file_in_the_place_of_one_of_ours(line, content):
    place = write("output/small/proof.json", content)
    line = line.format(place.as_posix())
    write("v.yaml", line if "extends" in line else f"extends: shades\n{line}")
    assert str(place) in xlgen("build", "small.yaml", "v.yaml", *QUICK, status=1).stderr
    assert place.read_bytes() == content


def test_the_whole_spec_builds_from_where_it_lies_and_stays_as_it_is():
    xlgen("build", "output/small/spec.yaml", *QUICK)
    own = Path("output/spec/spec.yaml")
    write(own, own.read_text("utf-8") + "# mine\n")
    shutil.copytree("output", "before")
    assert "will not replace or remove it" in xlgen("build", own, *QUICK, status=1).stderr
    assert own.read_bytes() == Path("before/spec/spec.yaml").read_bytes()
    assert snapshot("output/small") == snapshot("before/small")
