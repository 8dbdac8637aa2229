"""What users saved with a release opens in every later one, and installs work. Never edit the stored files."""

import hashlib
import json
import os
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest

from reading import text
from support import DATA, GAMES, ROOT, problems, snapshot, variant, write, xlgen
from xlgen.games.shades import deckfile
from xlgen.migrations import released_wordings
from xlgen.model.problems import errors_in
from xlgen.options import Options
from xlgen.spec.files import Files
from xlgen.stages.check import find_problems
from xlgen.stages.design import design
from xlgen.stages.load import load

RELEASES = sorted(DATA.glob("release-*"))


def test_files_of_format_1_open_and_give_the_same_cards():
    saved = DATA / "format-1"
    names = ["whole-shades", "whole-masters", "designed", "own", "colours"]
    said = xlgen("build", *(saved / f"{name}.yaml" for name in names), "--target", "press").stderr
    falls_back = "warning: the translation into eo lacks these texts, which are printed in English"
    retired = "warning: these texts (eo) are no longer printed"
    kinds = [(falls_back in line, retired in line) for line in said.splitlines() if "flows on" not in line]
    assert kinds == [(True, False), (False, True)] * 2  # once for each game
    decks = {
        path.parent.name: hashlib.sha256(path.read_bytes()).hexdigest()[:16] for path in Path().glob("*/*/deck.csv")
    }
    assert decks == {"whole-shades": "df68fd668aae33ee", "designed": "0f34de2c03174868", "own": "4eb3fc4d5eb8d24c"}


def stored_examples():
    """Each different spec that a release shipped or wrote, with its cards if it has any."""
    found = {}
    for release in RELEASES:
        decks = json.loads((release / "decks.json").read_text())
        for path in [*release.glob("examples/*.yaml"), *release.glob("init/*.yaml")]:
            found.setdefault(
                path.read_bytes(), pytest.param(path, decks.get(path.stem), id=f"{release.name}-{path.stem}")
            )
    return list(found.values())


def cards_of(spec):
    loaded, found = load(Path(spec), Options(), Files())
    assert errors_in(find_problems(loaded, found, Options())) == []
    return loaded.spec.game == "shades" and deckfile.write(design(loaded).deck)


@pytest.mark.parametrize(("spec", "cards"), stored_examples())
def test_a_released_spec_opens_and_gives_the_same_cards(spec, cards):
    written = cards_of(spec)
    assert cards is None or written.split() == cards


FITTED = json.loads((DATA / "release-1.1.0/fitted-cards.json").read_text())


@pytest.mark.parametrize("lines", FITTED)
def test_fit_gives_the_same_cards(lines):
    asks = [] if "fit:" in lines else ["fit: yes"]
    written = cards_of(variant("shades", *asks, *lines.split("; ")))
    assert hashlib.sha256(written.encode()).hexdigest()[:16] == FITTED[lines]


def test_untouched_texts_of_a_release_follow_todays_wording_and_an_edited_one_stays():
    stored = (DATA / "release-1.2.0/init/text/en.ftl").read_text("utf-8")
    write("text/en.ftl", stored.replace("Everyone plays at once.", "All together now."))
    said = xlgen("build", variant("shades", "languages: [en]"), "--only", "rules", "--target", "press").stderr
    printed = text("output/v/press/rules-en.pdf")
    assert (said, "All together now." in printed, "one by one" in printed) == ("", True, True)


def test_every_released_text_key_is_accepted():
    write("text/en.ftl", "".join(f"{key} = W{index}\n" for index, key in enumerate(released_wordings())))
    for game in GAMES:
        assert problems(variant(game, "languages: [en]")) == []


@pytest.mark.parametrize("preset", sorted(DATA.glob("release-*/init/shops/*.yaml")), ids=lambda path: path.stem)
def test_a_released_preset_opens(preset):
    assert problems("shades", "--shop", preset, "--target", "press") == []


def test_a_wheel_alone_gives_the_same_bytes_whatever_the_zone_locale_hash_seed_or_path(built, tmp_path):
    command = [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path]
    subprocess.run(command, cwd=ROOT, check=True, capture_output=True)
    with zipfile.ZipFile(next(tmp_path.glob("*.whl"))) as wheel:
        wheel.extractall("site")
    assert len(list(Path("site").glob("*.dist-info/licenses/**/*LICENSE*"))) == 3
    script = "from xlgen import cli; from xlgen import bundled; print(bundled.SPECS); cli.main()"
    alone = {"PATH": "", "PYTHONPATH": "site"}
    strange = {"TZ": "Asia/Tokyo", "LANG": "C", "LC_ALL": "C", "PYTHONHASHSEED": "7", "PYTHONUTF8": "0"}
    command = [sys.executable, "-c", script, "build", "--out", "my gämes"]
    said = subprocess.run(command, env=os.environ | alone | strange, check=True, capture_output=True)
    assert said.stdout.startswith(bytes(Path("site").resolve()))
    assert all(snapshot(f"my gämes/{game}") == snapshot(built / game) for game in GAMES)
