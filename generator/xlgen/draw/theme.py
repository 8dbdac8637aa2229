"""The colours, text styles and basic measures that all pieces share."""

from dataclasses import dataclass

from xlgen.draw.logo import Logo
from xlgen.draw.shapes import PAPER, Ink
from xlgen.draw.style import Style
from xlgen.draw.typesetter import Typesetter

MARGIN = 14.0  # of a sheet: clear of a laminating pouch's seal and of any printer's edge
GAP = 2.0  # between paragraphs; larger spaces are multiples
PEN = 8.0  # the side of the smallest cell that can be filled in by hand
STRONG = 0.6  # the weight of a heavy dividing line
SMALLEST_TEXT = 6  # points


@dataclass(frozen=True)
class Theme:
    """The fonts, logo and colours that artwork is drawn with. A brand replaces the default colours."""

    type: Typesetter
    logo: Logo | None = None

    ground: Ink = (100, 75, 20, 45)  # large areas: a masthead, the box, the table. A brand's may be pale
    on_ground: Ink = PAPER  # text on the ground and on a band
    band: Ink = (85, 58, 15, 22)  # an area that stands out a little from the ground
    dark: Ink = (100, 75, 20, 45)  # headings and lines on paper; white text can be read on it
    mid: Ink = (55, 35, 15, 15)
    soft: Ink = (36, 18, 6, 0)
    pale: Ink = (14, 7, 3, 0)  # black text can be read on it, and on soft
    accent: Ink = (0, 28, 95, 0)  # marks the hidden code
    on_accent: Ink = (100, 75, 20, 45)

    good: Ink = (85, 10, 75, 15)
    bad: Ink = (0, 92, 85, 5)
    wash: Ink = (0, 0, 0, 11)
    rule: Ink = (0, 0, 0, 30)
    grey: Ink = (0, 0, 0, 78)

    @property
    def banner(self) -> Ink:
        """Return the colour of a title band on white paper, where a brand's white ground would not show."""
        return self.band if self.ground == PAPER else self.ground

    @property
    def display(self) -> Style:
        return Style(36, bold=True, ink=self.dark, leading=1.02)

    @property
    def value(self) -> Style:
        return Style(28, bold=True, leading=1.0)

    @property
    def title(self) -> Style:
        return Style(22, bold=True, ink=self.dark, leading=1.08)

    @property
    def lead(self) -> Style:
        return Style(15, leading=1.28, least=11)

    @property
    def heading(self) -> Style:
        return Style(14, bold=True, ink=self.dark, leading=1.12)

    @property
    def body(self) -> Style:
        return Style(10, least=10)

    @property
    def label(self) -> Style:
        return Style(10, bold=True, leading=1.15)

    @property
    def small(self) -> Style:
        return Style(8, ink=self.grey, leading=1.25, least=SMALLEST_TEXT)

    @property
    def series(self) -> tuple[Ink, ...]:
        """Return the colours of a chart's data series."""
        return self.dark, (85, 10, 5, 0), (0, 90, 10, 0), self.accent
