"""spec.yaml in the output builds the same game from where it lies."""

import shutil
from pathlib import Path

import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

from support import SPECS, snapshot, variant, write, xlgen
from xlgen import bundled
from xlgen.spec.files import CONTROL
from xlgen.spec.yamlfile import as_yaml, parse

pytestmark = pytest.mark.usefixtures("quick_decks")

LOGO = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 10 10"><circle cx="5" cy="5" r="4" fill="#c00"/></svg>'


def made(folder):
    return {name: data for name, data in snapshot(folder).items() if name != ".xlgen.json"}


def assert_builds_the_same(spec, *, narrowing, flags=()):
    """Even when the output has moved and the user's own files are gone."""
    xlgen("build", spec, *narrowing, *flags)
    first = made(shutil.move(f"output/{Path(spec).stem}", "moved"))
    shutil.rmtree("mine", ignore_errors=True)
    result = xlgen("build", "moved/spec.yaml", *narrowing)
    assert "fit:" not in result.stderr
    second = made("output/spec")
    assert second.keys() == first.keys()
    assert [name for name in first if first[name] != second[name]] == []
    return yaml.safe_load(first["spec.yaml"])


def test_it_is_whole_and_reads_as_a_person_types():
    xlgen("build", variant("masters", "fit: yes", "rows: 11", "title: 'Room #5'"), "--only", "rules", "--lang", "en")
    lines = Path("output/v/spec.yaml").read_text("utf-8").splitlines()
    assert lines[1:5] == ["format: 1", "game: masters", "title: 'Room #5'", "languages: [nl, de, en]"]
    assert {"rows: 11", "pegs: {count: 44, diameter: 20 mm}", "code: {length: 4, repeats: false}"} <= set(lines)
    assert not [line for line in lines if line.startswith(("extends", "fit"))]


def test_prove_writes_it_too():
    xlgen("prove", "masters", "--games", 0, "--out", "proofs")
    assert yaml.safe_load(Path("proofs/masters/spec.yaml").read_text("utf-8"))["rows"] == 10


def test_it_has_the_adjusted_values_and_the_flags():
    spec = variant("shades", "fit: yes", "hand: 5", "languages: [en]")
    flags = ["--shop", "drivethrucards", "--paper", "letter"]
    whole = assert_builds_the_same(spec, narrowing=["--only", "rules"], flags=flags)
    assert (whole["deck"]["cards"], whole["print"]["shop"], whole["print"]["paper"]) == (56, "drivethrucards", "letter")


def test_every_kind_of_file_comes_along():
    write("mine/base/Own Deck.CSV", (SPECS / "examples" / "own-deck.csv").read_bytes())
    write("mine/base/a/font.ttf", (bundled.ASSETS / "SourceSansPro-Bold.ttf").read_bytes())
    write("mine/b/font.ttf", (bundled.ASSETS / "SourceSansPro-Regular.ttf").read_bytes())
    write("mine/press.icc", (bundled.ASSETS / "ISOcoated_v2_300_bas.icc").read_bytes())
    write("mine/logo.svg", LOGO)
    write("mine/shops/ours.yaml", "extends: basis.yaml\nname: Ours")
    write("mine/shops/basis.yaml", "extends: generic\nbleed: 4 mm")
    write("mine/base/text/en.ftl", "shades-winner = From the parent.\n\n# why\n-us = Us\ncommon-name = Folk\n")
    write("mine/text/en.ftl", "shades-winner =\n    From { -us },\n\n    in two paragraphs.")
    variant(
        "shades",
        "players: {max: 2}\npenalty_limits: {2: 4}\nlanguages: [en]",
        "deck: {file: Own Deck.CSV, cards: 16, values: {min: 0, max: 75}}",
        "font: {regular: a/font.ttf}",
        name="mine/base/parent.yaml",
    )
    spec = variant(
        "base/parent.yaml",
        "title: logo.svg",
        "font: {bold: b/font.ttf, fallback: [b/font.ttf]}",
        "brand: {colour: '#0b5d3b', logo: logo.svg}",
        "print: {shop: shops/ours.yaml, profile: press.icc}",
        name="mine/v.yaml",
    )
    whole = assert_builds_the_same(spec, narrowing=["--only", "rules", "--only", "cards", "--target", "press"])
    assert whole["title"] == "logo.svg"
    assert whole["brand"]["logo"] == "sources/logo.svg"
    assert whole["font"]["bold"] != whole["font"]["regular"]


def test_a_copy_that_is_no_longer_named_goes():
    write("logo.svg", LOGO)
    xlgen("build", variant("masters", "brand: {logo: logo.svg}"), "--only", "rules", "--lang", "en")
    assert Path("output/v/sources/logo.svg").read_text("utf-8") == LOGO
    xlgen("build", variant("masters"), "--only", "rules", "--lang", "en")
    assert not Path("output/v/sources/logo.svg").exists()


AWKWARD = st.sampled_from([*" \n\t\xa0#:,-?[]{}&*!|>'\"%@`~\\.1aé", "null", "63,5", ": ", " #", "---", "1, "])
TEXTS = (
    st.lists(AWKWARD | st.characters(codec="utf-8"), max_size=6).map("".join).filter(lambda t: not CONTROL.search(t))
)
KEYS = st.sampled_from(["a", "7", "pt-br", "shades-winner"])
VALUES = st.recursive(TEXTS, lambda inner: st.lists(inner, max_size=3) | st.dictionaries(KEYS, inner, max_size=3))


@settings(max_examples=25, derandomize=True, deadline=None, database=None)
@given(VALUES)
def test_any_value_is_read_back_as_it_was(value):
    values = {"key": value, "long": {"first": "x" * 100, "second": [value, "y" * 100]}}
    assert parse(as_yaml(values), "spec.yaml").data == values
