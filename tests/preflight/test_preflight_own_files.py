"""All press files that a build writes pass."""

from pathlib import Path

import pytest

from support import GAMES, SMALL, SPECS, variant, write, xlgen

PRESETS = sorted(path.stem for path in (SPECS / "shops").glob("*.yaml"))

pytestmark = pytest.mark.usefixtures("coarse_plates")


def check(folder, shop):
    files = [*folder.glob("press/*.pdf"), *folder.glob("upload/**/*.pdf")]
    files = [file for file in files if not file.stem.endswith(("-de", "-nl"))]  # these differ only in their words
    said = xlgen("preflight", *files, "--shop", shop)
    assert said.stdout.count(": passes for ") == len(files)


@pytest.mark.parametrize("game", GAMES)
def test_the_default_order(built, game):
    check(built / game, "generic")


@pytest.mark.parametrize("shop", [name for name in PRESETS if name != "generic"])
def test_the_pieces_that_a_preset_changes(quick_decks, shop):
    spec = variant("shades", *SMALL, "languages: [en]", "pieces: [cards, rule-cards, box]")
    xlgen("build", spec, "--target", "press", "--shop", shop)
    check(Path("output/v"), shop)


def test_a_wide_bleed_with_crop_marks():
    shop = write("wrap.yaml", "extends: generic\nboard_bleed: 18 mm\nmarks: yes\n")
    xlgen("build", variant("masters", "pieces: [board, screen]"), "--target", "press", "--shop", shop)
    check(Path("output/v"), shop)
