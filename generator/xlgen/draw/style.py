"""The size, weight and colour of a text."""

from typing import NamedTuple

from xlgen.draw.shapes import BLACK, Ink
from xlgen.model.inks import LEAST_COLOURED_TEXT


class Style(NamedTuple):
    size: float  # in points
    bold: bool = False
    ink: Ink = BLACK
    leading: float = 1.32
    least: float = LEAST_COLOURED_TEXT  # it may shrink to this size to fit

    def sized(self, size: float) -> "Style":
        """Return the style in that size, or in its least size if that is larger."""
        return self._replace(size=max(size, self.least))

    def inked(self, ink: Ink) -> "Style":
        return self._replace(ink=ink)
