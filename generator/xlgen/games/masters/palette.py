"""The built-in colours of the pawns."""

from typing import NamedTuple

from xlgen.draw.shapes import Ink
from xlgen.model.wording import nearest, suggest


class Paint(NamedTuple):
    ink: Ink
    symbol: str
    other_names: str  # in Dutch, German and French, separated by spaces


PALETTE = {
    "red": Paint((0, 100, 95, 5), "heart", "rood rot rouge"),
    "yellow": Paint((0, 8, 100, 0), "star", "geel gelb jaune"),
    "green": Paint((72, 0, 62, 0), "triangle", "groen grün gruen vert"),
    "blue": Paint((100, 55, 0, 0), "drop", "blauw blau bleu"),
    "white": Paint((0, 0, 0, 0), "ring", "wit weiß weiss blanc"),
    "black": Paint((0, 0, 0, 100), "moon", "zwart schwarz noir"),
    "orange": Paint((0, 45, 100, 0), "square", "oranje"),
    "purple": Paint((70, 100, 0, 15), "diamond", "paars lila violett violet"),
    "pink": Paint((0, 42, 0, 0), "flower", "roze rosa rose"),
    "brown": Paint((30, 65, 90, 55), "cross", "bruin braun marron brun"),
    "grey": Paint((0, 0, 0, 55), "bars", "grijs grau gris gray"),
    "turquoise": Paint((55, 0, 10, 0), "bolt", "turkoois türkis tuerkis"),
}
_KEYS = {name: key for key, paint in PALETTE.items() for name in paint.other_names.split()}


def palette_key(name: str) -> str:
    """Return the key of the colour with this name in a built-in language, or else the name itself."""
    return _KEYS.get(name, name)


def suggest_colour(name: str) -> str:
    """Suggest a colour for a name that the palette lacks, in the language that was probably meant."""
    near = [other for other in _KEYS if nearest(name, [other])]
    return suggest(name, [*PALETTE, *near])
