"""The print settings of one spec, with the command's flags applied."""

from dataclasses import dataclass

from xlgen.colour.profile import Profile
from xlgen.draw.shapes import Box
from xlgen.draw.theme import Theme
from xlgen.draw.typesetter import Typesetter
from xlgen.model.papers import PAPERS
from xlgen.spec.printing import Print
from xlgen.spec.shop import Shop


@dataclass(frozen=True, kw_only=True)
class PrintSettings:
    title: str
    shop: Shop
    print: Print
    profile: Profile
    theme: Theme  # for xlgen's own notes: the spec's colours, in the built-in font
    title_type: Typesetter  # the spec's font, which has the title's letters
    epoch: int  # the date in every file
    png_dpi: int | None = None

    @property
    def home_paper(self) -> Box:
        """The home printer's paper, in portrait."""
        return Box(0, 0, *self.print.paper_size)

    @property
    def home_sheet(self) -> tuple[float, float]:
        """The size that sheets are laid out for. Larger and smaller papers get the A4 layout, scaled to fit."""
        return self.print.paper_size if self.print.paper in ("letter", "legal") else PAPERS["a4"]
