"""Deck sheets and saved objects for Tabletop Simulator.

An object names its pictures without a folder, so that it is the same file wherever it is built.
"""

import json
import math
from collections.abc import Sequence
from typing import Any, NamedTuple

from xlgen.draw.art import Art, Face, Item, Page
from xlgen.draw.piece import Piece
from xlgen.draw.shapes import Group
from xlgen.model.papers import INCH
from xlgen.targets.faces import cut_out

_COLUMNS = 10
_ROWS = 7
_CARDS_PER_SHEET = _COLUMNS * _ROWS - 1  # the last place is for the simulator's "hidden" picture
_TEXTURE = 4096  # the longest side, in pixels, that every graphics card takes
_IDS_PER_SHEET = 100
_ROUND_TILE = 2  # the simulator's number for that shape
_TILE = 2 * INCH  # about the width of a tile that is not scaled

# A card in a hand shows its owner the face, and a hidden one a stand-in for its back. Both would spoil the game.
_NEVER_IN_A_HAND = {"Hands": False, "HideWhenFaceDown": False}


class DeckSheet(NamedTuple):
    cards: int
    backs: str  # the names of its two pictures
    faces: str
    pictures: dict[str, Page]


def deck_sheets(piece: Piece, art: Art, dpi: int) -> list[DeckSheet]:
    """Return the sheets for the first set only, because the simulator can copy a deck."""
    deck = art.runs(piece.sets)[0]
    sheets = []
    for number, start in enumerate(range(0, len(deck), _CARDS_PER_SHEET), 1):
        items = deck[start : start + _CARDS_PER_SHEET]
        backs = f"tts-{piece.name}-{number}-backs.png"
        faces = f"tts-{piece.name}-{number}-faces.png"
        pictures = {name: _sheet(piece, art, items, side, dpi) for side, name in enumerate((backs, faces))}
        sheets.append(DeckSheet(len(items), backs, faces, pictures))
    return sheets


def _sheet(piece: Piece, art: Art, items: Sequence[Item], side: int, dpi: int) -> Page:
    pixel = INCH / dpi
    longest = max(_COLUMNS * art.width, _ROWS * art.height)
    shrink = min(1, _TEXTURE * pixel / longest)
    # Whole pixels for each card, because the simulator divides the sheet evenly.
    width = max(1, math.floor(art.width * shrink / pixel)) * pixel
    height = max(1, math.floor(art.height * shrink / pixel)) * pixel
    scale = min(width / art.width, height / art.height)
    shapes = []
    for index, item in enumerate(items):
        row, column = divmod(index, _COLUMNS)
        shapes.append(Group((cut_out(piece, art, item[side]),), column * width, row * height, scale=scale))
    return Page(_COLUMNS * width, _ROWS * height, tuple(shapes))


def saved_deck(title: str, sheets: Sequence[DeckSheet]) -> str:
    """Return a deck that lies face down. Its cards have no names, because a tooltip would show them."""
    layouts = {}
    cards = []
    for number, sheet in enumerate(sheets, 1):
        layout = {
            "FaceURL": sheet.faces,
            "BackURL": sheet.backs,
            "NumWidth": _COLUMNS,
            "NumHeight": _ROWS,
            "UniqueBack": True,
            "BackIsHidden": True,
        }
        layouts[str(number)] = layout
        for place in range(sheet.cards):
            card = {"CardID": number * _IDS_PER_SHEET + place, "CustomDeck": {str(number): layout}}
            cards.append(_object("Card", face_down=True) | _NEVER_IN_A_HAND | card)
    contents = {"DeckIDs": [card["CardID"] for card in cards], "CustomDeck": layouts, "ContainedObjects": cards}
    return _saved(title, _object("Deck", face_down=True) | _NEVER_IN_A_HAND | contents)


def saved_discs(title: str, art: Art, pictures: Sequence[Sequence[str]]) -> str:
    """Return a bag of round tiles. The simulator's tokens are round too, but have one picture for both sides."""
    first_picture: dict[Face, str] = {}  # of each face, so that the simulator loads it once
    tiles = []
    for item, names in zip(art.items, pictures, strict=True):
        front, back = (first_picture.setdefault(face, name) for face, name in zip(item, names, strict=True))
        shape = {"Type": _ROUND_TILE, "Thickness": 0.1, "Stackable": False, "Stretch": True}
        image = {"ImageURL": front, "ImageSecondaryURL": back, "CustomTile": shape}
        tiles.append(_object("Custom_Tile", scale=round(art.width / _TILE, 3)) | {"CustomImage": image})
    return _saved(title, _object("Bag") | {"ContainedObjects": tiles})


def _object(kind: str, *, face_down: bool = False, scale: float = 1) -> dict[str, Any]:
    position = {"posX": 0, "posY": 1, "posZ": 0}
    rotation = {"rotX": 0, "rotY": 180, "rotZ": 180 if face_down else 0}
    size = {"scaleX": scale, "scaleY": 1, "scaleZ": scale}
    return {"Name": kind, "Transform": position | rotation | size, "ColorDiffuse": {"r": 1, "g": 1, "b": 1}}


def _saved(title: str, thing: dict[str, Any]) -> str:
    return json.dumps({"SaveName": title, "ObjectStates": [thing | {"Nickname": title}]}, indent=2) + "\n"
