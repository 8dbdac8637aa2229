"""The visual system of every piece: its colours, type sizes and spacing."""

from typing import NamedTuple

from xlgen.draw.shapes import Ink

PAPER: Ink = (0, 0, 0, 0)
WASH: Ink = (0, 0, 0, 11)
RULE: Ink = (0, 0, 0, 30)
GREY: Ink = (0, 0, 0, 78)
BLACK: Ink = (0, 0, 0, 100)
NIGHT: Ink = (100, 75, 20, 45)  # the family's colour: headings, the box, the table
DUSK: Ink = (85, 58, 15, 22)
SLATE: Ink = (55, 35, 15, 15)
SKY: Ink = (36, 18, 6, 0)
MIST: Ink = (14, 7, 3, 0)
SUN: Ink = (0, 28, 95, 0)  # what is hidden
GOOD: Ink = (85, 10, 75, 15)
BAD: Ink = (0, 92, 85, 5)

MARGIN = 14.0  # of a sheet: clear of a laminating pouch's seal and of any printer's edge
GAP = 2.0  # between paragraphs; larger spaces are multiples
PEN = 8.0  # the smallest box that a pen can fill
STRONG = 0.6  # the weight of a line that divides


class Style(NamedTuple):
    size: float  # in points
    bold: bool = False
    ink: Ink = BLACK
    leading: float = 1.32
    least: float = 8  # it may shrink to this size to fit; white or multi-ink text needs 8 pt

    def sized(self, size: float) -> "Style":
        return self._replace(size=max(size, self.least))

    def inked(self, ink: Ink) -> "Style":
        return self._replace(ink=ink)


DISPLAY = Style(36, bold=True, ink=NIGHT, leading=1.02)
VALUE = Style(28, bold=True, leading=1.0)
TITLE = Style(22, bold=True, ink=NIGHT, leading=1.08)
LEAD = Style(15, leading=1.28, least=11)
HEADING = Style(14, bold=True, ink=NIGHT, leading=1.12)
BODY = Style(10, least=10)
LABEL = Style(10, bold=True, leading=1.15)
SMALL = Style(8, ink=GREY, leading=1.25, least=6)

SERIES: tuple[Ink, ...] = (NIGHT, (85, 10, 5, 0), (0, 90, 10, 0), SUN)  # for plots
