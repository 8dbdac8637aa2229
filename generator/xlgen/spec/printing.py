"""The keys under `print`."""

from typing import Annotated

from pydantic import Field

from xlgen.model.papers import PAPERS
from xlgen.spec.fields import SpecSection, choice, file_name, length, whole, words

_PRESETS = "generic, meinspiel, drivethrucards, makeplayingcards, thegamecrafter, sra3"
_DUPLEX = "The edge that the printer flips on; manual if you turn the paper yourself; fold for one side only."


class Offset(SpecSection):
    """Moves the back pages of two-sided home prints. Read the numbers from calibration.pdf."""

    x: Annotated[float, length(-10, 10, "To the right, as seen on the back.")] = 0
    y: Annotated[float, length(-10, 10, "Up, as seen on the back.")] = 0


class Print(SpecSection):
    """How the pieces are printed. The flags --shop and --paper override it."""

    shop: Annotated[str, words(1000, f"A preset ({_PRESETS}), or the path of your own.")] = "generic"
    copies: Annotated[int, whole(1, 100_000, "Whole games to make. The job ticket multiplies by it.")] = 1
    paper: Annotated[str, choice(*PAPERS, about="The paper in the home printer.")] = "a4"
    duplex: Annotated[str, choice("long", "short", "manual", "fold", about=_DUPLEX)] = "long"
    margin: Annotated[float, length(0, 25, "The edge of the paper that the home printer cannot reach.")] = 5
    gap: Annotated[float, length(0, 20, "Between cards at home. Without one, a single cut parts two cards.")] = 0
    offset: Offset = Field(default_factory=Offset.model_construct)
    home_colour: Annotated[
        str, choice("rgb", "cmyk", about="Home files carry each tint's look (rgb) or its inks (cmyk).")
    ] = "rgb"
    profile: Annotated[str | None, file_name("The CMYK profile of your press, in place of FOGRA39.")] = None
