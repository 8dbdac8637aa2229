"""What users saved with a release opens in every later one, and installs work. Never edit tests/data/format-1."""

import hashlib
import os
import subprocess
import sys
import zipfile
from pathlib import Path

from support import DATA, GAMES, ROOT, snapshot, xlgen


def test_files_of_format_1_open_and_give_the_same_cards():
    saved = DATA / "format-1"
    names = ["whole-shades", "whole-masters", "designed", "own", "colours"]
    said = xlgen("build", *(saved / f"{name}.yaml" for name in names), "--target", "press").stderr
    falls_back = "warning: the translation into eo lacks these newer texts, so they are printed in English"
    retired = "warning: these texts (eo) are no longer printed"
    kinds = [(falls_back in line, retired in line) for line in said.splitlines()]
    assert kinds == [(True, False), (False, True)] * 2  # once for each game
    decks = {
        path.parent.name: hashlib.sha256(path.read_bytes()).hexdigest()[:16] for path in Path().glob("*/*/deck.csv")
    }
    assert decks == {"whole-shades": "df68fd668aae33ee", "designed": "0f34de2c03174868", "own": "4eb3fc4d5eb8d24c"}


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
