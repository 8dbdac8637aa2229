from pathlib import Path

import pytest
from PIL import Image

from reading import pages
from support import xlgen


def test_each_face_and_the_deck_sheets_for_tabletop_simulator(built):
    xlgen("build", "shades", "--only", "cards", "--target", "press", "--png", 100)
    folder = Path("output/shades/png")
    assert len(list(folder.iterdir())) == 2 * 49 + 2
    looks = [circle.fill for page in pages(built / "shades/home/cards.pdf")[::2] for circle in page.circles(50)]
    with Image.open(folder / "tts-cards-1-backs.png") as backs, Image.open(folder / "tts-cards-1-faces.png") as faces:
        assert backs.size == faces.size == (10 * 248, 7 * 346)
        for index, look in enumerate(looks):
            left, top, colour = index % 10 * 248, index // 10 * 346, pytest.approx([2.55 * x for x in look], abs=1.5)
            with Image.open(folder / f"cards-{index + 1:02}-circles.png") as card:
                assert (card.size, card.getpixel((124, 173))) == ((248, 346), colour)
            assert backs.getpixel((left + 124, top + 173)) == colour
            assert faces.getpixel((left + 124, top + 70)) == colour  # the small copy on the number side
            assert faces.getpixel((left + 124, top + 160)) != colour


def test_the_pieces_of_masters():
    xlgen("build", "masters", "--target", "press", "--lang", "en", "--png", 20)
    names = {path.name for path in Path("output/masters/png").iterdir()}
    assert {"board.png", "screen.png", "pawns-44-back.png", "pegs-40-front.png", "rules-en-back.png"} <= names
    with Image.open("output/masters/png/board.png") as board:
        assert board.size == (945, 512)
