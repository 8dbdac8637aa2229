"""The keys of a Masters spec."""

import re
from functools import cached_property
from typing import Annotated, Any, Self

from pydantic import BeforeValidator, Field, model_validator

from xlgen.draw.shapes import Ink
from xlgen.games.masters.palette import PALETTE
from xlgen.games.masters.symbols import SYMBOLS
from xlgen.model.wording import suggest
from xlgen.spec.fields import Reader, SpecSection, choice, flag, length, number, scalar, translated, whole, words
from xlgen.spec.model import Spec

MOST_CODES = 300_000


def _cmyk(raw: Any) -> Ink:
    if not isinstance(raw, list) or len(raw) != 4:
        raise ValueError("expected four percentages, such as [100, 0, 40, 10]")
    cyan, magenta, yellow, black = map(number(0, 100, "%").read, raw)
    return cyan, magenta, yellow, black


def _pairs(raw: Any) -> tuple[tuple[str, str], ...] | None:
    if isinstance(raw, str) and raw.lower() == "all":
        return None
    if not raw or not isinstance(raw, list) or any(not isinstance(pair, list) or len(pair) != 2 for pair in raw):
        raise ValueError("expected all, or a list of pairs such as [[red, green], [blue, yellow]]")
    return tuple((scalar(one, "a colour").lower(), scalar(other, "a colour").lower()) for one, other in raw)


def _list_of(items: dict[str, Any], count: int) -> dict[str, Any]:
    return {"type": "array", "items": items, "minItems": count, "maxItems": count}


_CMYK = {"description": "Its inks, in percent.", **_list_of({"type": "number"}, 4)}
_PAIRS = {
    "description": "Which colours share a pawn: all pairs, spread as evenly as the count allows, or a list of pairs.",
    "anyOf": [{"enum": ["all", "All", "ALL"]}, {"type": "array", "items": _list_of({"type": "string"}, 2)}],
}


class PawnColour(SpecSection):
    """A colour of your own, or one of the palette with something changed."""

    name: Annotated[str, words(30, "What the spec and strategy.json call it.")]
    cmyk: Annotated[Ink | None, Reader(_cmyk, _CMYK)] = None
    symbol: Annotated[str | None, choice(*SYMBOLS, about="Its symbol; without this key, one that is free.")] = None
    label: Annotated[dict[str, str] | None, translated(30, "Its name on the sheets, or one for each language.")] = None

    @property
    def key(self) -> str:
        return self.name.lower()

    @property
    def ink(self) -> Ink:
        return self.cmyk or PALETTE[self.key][0]

    @model_validator(mode="after")
    def _has_ink(self) -> Self:
        if self.cmyk is None and self.key not in PALETTE:
            own = re.sub(r"\W+", " ", self.key)
            entry = f"{{name: {own}, cmyk: [c, m, y, k]}}"
            raise ValueError(
                f"`{self.name}` is not in the palette, and is no entry like {entry}; {suggest(self.key, PALETTE)}"
            )
        return self


_Named = Annotated[str, Field(examples=list(PALETTE), description="A name from the palette.")]
_Entry = BeforeValidator(
    lambda raw: {"name": raw} if isinstance(raw, str) else raw, json_schema_input_type=_Named | PawnColour
)


class Code(SpecSection):
    """The hidden row."""

    length: Annotated[int, whole(1, 8, "How many pawns a row has.")]
    repeats: Annotated[bool, flag("Whether the code may hold a colour more than once.")]


class Guess(SpecSection):
    """The rows that the codebreaker lays."""

    repeats: Annotated[bool, flag("Whether a guess may hold a colour more than once.")] = True


class TableSize(SpecSection):
    """The size of the board."""

    width: Annotated[float, length(50, 4900, "The width.")]
    height: Annotated[float, length(50, 4900, "The height.")]


class Pawns(SpecSection):
    """The discs that make a row, with a different colour on each side."""

    count: Annotated[int, whole(1, 1000, "How many there are.")]
    diameter: Annotated[float, length(8, 500, "Their diameter.")]
    pairs: Annotated[tuple[tuple[str, str], ...] | None, Reader(_pairs, _PAIRS)] = None


class Pegs(SpecSection):
    """The small discs that answer a guess, black on one side and blank on the other."""

    count: Annotated[int, whole(1, 1000, "How many there are.")]
    diameter: Annotated[float, length(3, 200, "Their diameter.")]


class Scoring(SpecSection):
    """The points."""

    per_row: Annotated[int, whole(0, 100, "For the codemaker, for each row that was laid.")]
    wrong_pegs_bonus: Annotated[int, whole(0, 100, "For the codebreaker, if the pegs were set wrongly.")]
    uncracked_bonus: Annotated[int, whole(0, 100, "For the codemaker, if the code survives all rows.")] = 0


class Masters(Spec):
    code: Code
    guess: Guess = Field(default_factory=Guess.model_construct)
    colours: Annotated[
        tuple[Annotated[PawnColour, _Entry], ...],
        Field(min_length=1, max_length=len(SYMBOLS), description=f"Your own entries, or of {', '.join(PALETTE)}."),
    ]
    rows: Annotated[int, whole(1, 50, "How many guesses the table holds.")]
    table: TableSize
    pawns: Pawns
    pegs: Pegs
    scoring: Scoring

    @property
    def shape(self) -> tuple[int, int, bool, bool]:
        """All that decides which codes and guesses there are: length, colours, and repeats in each."""
        return self.code.length, len(self.colours), self.code.repeats, self.guess.repeats

    @cached_property
    def names(self) -> list[str]:
        return [colour.key for colour in self.colours]

    @cached_property
    def symbols(self) -> list[str]:
        """Each colour's own choice, else the palette's if that is free, else the first that is."""
        symbols = [colour.symbol or "" for colour in self.colours]
        for index, name in enumerate(self.names):
            if not symbols[index] and name in PALETTE and PALETTE[name][1] not in symbols:
                symbols[index] = PALETTE[name][1]
        free = (symbol for symbol in SYMBOLS if symbol not in symbols)
        return [symbol or next(free) for symbol in symbols]
