"""The built-in colours of the pawns."""

from xlgen.draw.shapes import Ink

PALETTE: dict[str, tuple[Ink, str]] = {
    "red": ((0, 100, 95, 5), "heart"),
    "yellow": ((0, 8, 100, 0), "star"),
    "green": ((72, 0, 62, 0), "triangle"),
    "blue": ((100, 55, 0, 0), "drop"),
    "white": ((0, 0, 0, 0), "ring"),
    "black": ((0, 0, 0, 100), "moon"),
    "orange": ((0, 45, 100, 0), "square"),
    "purple": ((70, 100, 0, 15), "diamond"),
    "pink": ((0, 42, 0, 0), "flower"),
    "brown": ((30, 65, 90, 55), "cross"),
    "grey": ((0, 0, 0, 55), "bars"),
    "turquoise": ((55, 0, 10, 0), "bolt"),
}
