import json
import math
from pathlib import Path

import numpy as np
import pytest
from PIL import Image

from reading import pages
from support import variant, xlgen


def test_each_face_and_the_deck_sheets_for_tabletop_simulator(built):
    xlgen("build", "shades", "--only", "cards", "--target", "press", "--png", 100)
    folder = Path("output/shades/png")
    assert len(list(folder.iterdir())) == 2 * 49 + 3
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
    xlgen("build", "masters", "--target", "press", "--lang", "en", "--png", 10)
    names = {path.name for path in Path("output/masters/png").iterdir()}
    assert {"board.png", "screen.png", "pawns-44-back.png", "pegs-40-front.png", "rules-en-back.png"} <= names
    with Image.open("output/masters/png/board.png") as board:
        assert board.size == (472, 256)


def saved(name):
    (thing,) = json.loads(Path(name).read_text())["ObjectStates"]
    return thing


def test_the_saved_deck_lies_face_down_and_goes_into_no_hand(quick_decks):
    spec = variant("shades", "deck: {cards: 72, values: {min: 0, max: 99}}", "print: {sets: 2}")
    xlgen("build", spec, "--only", "cards", "--target", "press", "--png", 10)
    deck = saved("output/v/png/tts-cards.json")
    cards = deck["ContainedObjects"]
    assert (deck["Name"], deck["Transform"]["rotZ"]) == ("Deck", 180)
    assert deck["DeckIDs"] == [card["CardID"] for card in cards] == [*range(100, 169), 200, 201, 202]
    assert {(thing["Hands"], thing["HideWhenFaceDown"]) for thing in [deck, *cards]} == {(False, False)}
    assert not any("Nickname" in card for card in cards)
    for number, sheet in deck["CustomDeck"].items():
        assert (sheet["UniqueBack"], sheet["BackIsHidden"], sheet["NumWidth"], sheet["NumHeight"]) == (
            True,
            True,
            10,
            7,
        )
        assert (sheet["FaceURL"], sheet["BackURL"]) == (
            f"tts-cards-{number}-faces.png",
            f"tts-cards-{number}-backs.png",
        )
        assert Path("output/v/png", sheet["BackURL"]).exists()


def test_discs_are_round_tokens_and_two_sided_tiles():
    xlgen("build", "masters", "--target", "press", "--only", "pawns", "--only", "pegs", "--png", 40)
    folder = Path("output/masters/png")
    for file in folder.glob("p*-0[1-5]-*.png"):
        with Image.open(file) as picture:
            alpha = np.asarray(picture.getchannel("A")) / 255
        assert (alpha[0, 0], alpha[len(alpha) // 2, 2]) == (0, 1)
        assert alpha.mean() == pytest.approx(math.pi / 4, abs=0.02)
    tiles = [tile["CustomImage"] for tile in saved(folder / "tts-pawns.json")["ContainedObjects"]]
    assert len(tiles) == len(list(folder.glob("pawns-*-front.png")))
    for number, tile in enumerate(tiles, 1):
        for key, side in (("ImageURL", "front"), ("ImageSecondaryURL", "back")):
            assert (folder / tile[key]).read_bytes() == (folder / f"pawns-{number:02}-{side}.png").read_bytes()


def test_every_page_of_a_sheet_is_a_picture():
    xlgen("build", "masters", "--target", "press", "--only", "table-rules", "--png", 10)
    names = {path.name for path in Path("output/masters/png").iterdir()}
    assert names == {"table-rules-front.png", "table-rules-back.png", "table-rules-page-3.png"}
