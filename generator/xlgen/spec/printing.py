"""The keys under `print`."""

from typing import Annotated, Any, NamedTuple

from pydantic import Field

from xlgen.model.papers import PAPERS
from xlgen.model.problems import BadValue, remedy_of
from xlgen.spec.fields import Reader, SpecSection, choice, file_name, length, whole, words

_PRESETS = "generic, meinspiel, drivethrucards, makeplayingcards, thegamecrafter, sra3"
_DUPLEX = "The edge that the printer flips on. With manual you turn the paper; with fold you fold and glue it."
_SMALLEST_PAPER = (139, 210)  # A5 and half letter are the smallest that hold the test sheet
_PAPER_NAME = choice(*PAPERS)
_PAPER_SIDE = length(100, 2000, "The paper must be at least A5 or half letter.")
_PAPER_SIZE = {"type": "object", "properties": dict.fromkeys(["width", "height"], _PAPER_SIDE.schema)}
_PAPER_SCHEMA = {
    "description": "The home printer's paper, by name or by size.",
    "anyOf": [*_PAPER_NAME.schema["anyOf"], {**_PAPER_SIZE, "additionalProperties": False}],
}


class Paper(NamedTuple):
    """A size of paper that has no name, in mm and in portrait."""

    width: float
    height: float


def _read_paper(raw: Any) -> str | Paper:
    example = "{width: 330 mm, height: 483 mm}"
    if not isinstance(raw, dict):
        try:
            return str(_PAPER_NAME.read(raw))
        except ValueError as error:
            raise BadValue(str(error), f"{remedy_of(error)} (write another size as {example})") from error
    if set(raw) != set(Paper._fields):
        raise ValueError(f"give a width and a height and nothing else, as in {example}")
    paper = Paper(*sorted(map(_PAPER_SIDE.read, raw.values())))
    if paper.width < _SMALLEST_PAPER[0] or paper.height < _SMALLEST_PAPER[1]:
        raise BadValue(f"{paper.width:g} × {paper.height:g} mm is too small", "use at least A5 or half letter")
    return paper


class Offset(SpecSection):
    """The shift of the back pages at home, as calibration.pdf shows it."""

    x: Annotated[float, length(-10, 10, "How far to move the back pages right; see calibration.pdf.")] = 0
    y: Annotated[float, length(-10, 10, "How far to move the back pages up.")] = 0


class Print(SpecSection):
    """How the pieces are printed. The flags --shop and --paper override these keys."""

    shop: Annotated[str, words(1000, f"A preset ({_PRESETS}), or the path of your own.")] = "generic"
    copies: Annotated[int, whole(1, 100_000, "How many games the job ticket orders.")] = 1
    paper: Annotated[str | Paper, Reader(_read_paper, _PAPER_SCHEMA)] = "a4"
    duplex: Annotated[str, choice("long", "short", "manual", "fold", about=_DUPLEX)] = "long"
    margin: Annotated[float, length(0, 25, "The edge of the paper that the home printer cannot reach.")] = 5
    gap: Annotated[float, length(0, 20, "The space between cards at home. At 0, neighbours share one cut.")] = 0
    offset: Offset = Field(default_factory=Offset.model_construct)
    home_colour: Annotated[str, choice("rgb", "cmyk", about="Whether home files are in sRGB or in CMYK.")] = "rgb"
    profile: Annotated[str | None, file_name("The CMYK profile of your press, in place of FOGRA39.")] = None

    @property
    def paper_size(self) -> tuple[float, float]:
        """The width and the height of the home printer's paper, in portrait."""
        return PAPERS[self.paper] if isinstance(self.paper, str) else self.paper

    @property
    def paper_name(self) -> str:
        if isinstance(self.paper, str):
            return self.paper.capitalize()
        return f"{self.paper.width:g} × {self.paper.height:g} mm paper"
