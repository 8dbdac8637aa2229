"""A change of look is noticed. If it is meant: look at it, then run these tests with XLGEN_RENEW_PICTURES=1."""

import io
import json
import os
from base64 import b64decode
from pathlib import Path

import numpy as np
import pypdfium2
import pytest
from PIL import Image, ImageFilter

from support import GAMES

REFERENCE = Path(__file__).parent / "reference"


def render(file, number):
    with pypdfium2.PdfDocument(file) as pdf:
        page = pdf[number - 1]
        return page.render(1200 / max(page.get_size())).to_pil().convert("RGB").reduce(4)


def differing(one, other):
    """The share of pixels that differ by more than two renderers would."""
    blurred = [np.asarray(picture.convert("RGB").filter(ImageFilter.BoxBlur(1)), int) for picture in (one, other)]
    return (np.abs(blurred[0] - blurred[1]).max(axis=2) > 16).mean()


@pytest.mark.parametrize(
    ("name", "file", "number"),
    [
        ("card", "shades/press/cards.pdf", 2),
        ("box", "shades/press/box.pdf", 1),
        ("shades-rules", "shades/home/rules-de.pdf", 2),
        ("board", "masters/press/board.pdf", 1),
        ("masters-rules", "masters/home/rules-nl.pdf", 1),
        ("masters-score-sheet", "masters/home/score-sheet-en.pdf", 1),
        ("wooden-hood", "masters-wood/wood/drawing.pdf", 3),
    ],
)
def test_a_piece_looks_as_it_did(built, name, file, number):
    assert_looks_like(name, render(built / file, number))


@pytest.mark.parametrize("game", GAMES)
def test_the_scene_on_the_index_page_looks_as_it_did(built, game):
    jpeg = b64decode(json.loads((built / game / ".xlgen.json").read_bytes())["pictures"]["play"])
    assert_looks_like(f"{game}-scene", Image.open(io.BytesIO(jpeg)).reduce(3))


def assert_looks_like(name, picture):
    if os.environ.get("XLGEN_RENEW_PICTURES"):
        picture.save(REFERENCE / f"{name}.png", optimize=True)
    with Image.open(REFERENCE / f"{name}.png") as reference:
        assert differing(picture, reference) < 0.002


def test_the_tolerance_tells_one_language_from_another(built):
    assert differing(*(render(built / f"masters/home/score-sheet-{code}.pdf", 1) for code in ("en", "nl"))) > 0.002
