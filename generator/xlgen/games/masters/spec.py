"""The keys of a Masters spec."""

import math
import re
from functools import cached_property
from typing import Annotated, Any, Self

from pydantic import BeforeValidator, Field, model_validator

from xlgen.colour.profile import Profile
from xlgen.colour.separate import inks_of
from xlgen.draw.shapes import Ink
from xlgen.games.masters.palette import PALETTE, palette_key, suggest_colour
from xlgen.games.masters.symbols import SYMBOLS
from xlgen.model.pieces import BOARD, CUT, HOOD, PAWNS, PEGS, RULES, SCORE_SHEET, TABLE_RULES, WOOD
from xlgen.model.problems import BadValue
from xlgen.spec.fields import (
    Reader,
    SpecSection,
    choice,
    flag,
    hex_colour,
    inks,
    length,
    number,
    scalar,
    translated,
    whole,
    words,
)
from xlgen.spec.model import Spec

MOST_CODES = 300_000
MOST_ROWS = 50
UNPAINTED = "unpainted"
BOARD_THICKNESS = 2.0  # mm, of the usual board that discs are punched from
_WIDEST_TABLE = 1000.0
_LONGEST_TABLE = 2400.0


def _pairs(raw: Any) -> tuple[tuple[str, str], ...] | None:
    if isinstance(raw, str) and raw.lower() == "all":
        return None
    if not raw or not isinstance(raw, list) or any(not isinstance(pair, list) or len(pair) != 2 for pair in raw):
        raise ValueError("expected all, or a list of pairs such as [[red, green], [blue, yellow]]")
    return tuple((scalar(one, "a colour").lower(), scalar(other, "a colour").lower()) for one, other in raw)


_PAIR = {"type": "array", "items": {"type": "string"}, "minItems": 2, "maxItems": 2}
_PAIRS = {
    "description": "Which colours share a pawn: all pairs, evenly spread, or the pairs that you list.",
    "anyOf": [{"enum": ["all", "All", "ALL"]}, {"type": "array", "items": _PAIR}],
}


def _peg_colours(raw: Any) -> tuple[str, str]:
    if not isinstance(raw, list) or len(raw) != 2:
        raise ValueError("expected two colours, for the right place and for a wrong one, such as [red, white]")
    right, wrong = (palette_key(scalar(name, "a colour").lower()) for name in raw)
    for name in (right, wrong):
        if name not in (*PALETTE, UNPAINTED):
            raise BadValue(f"`{name[:30]}` is not in the palette, and is not {UNPAINTED}", suggest_colour(name))
    if right == wrong:
        raise BadValue(f"both pegs are {right}", "give each its own colour")
    return right, wrong


_PEG_COLOURS = {
    "description": "With own_table: the pegs for the right place and for a wrong place, as in [red, white].",
    **_PAIR,
}


class PawnColour(SpecSection):
    """A colour of your own, or one of the palette with something changed."""

    name: Annotated[str, words(30, "The colour's name in the spec and in strategy.json.")]
    cmyk: Annotated[Ink | None, inks("The colour as four CMYK values.")] = None
    hex: Annotated[str | None, hex_colour("The colour as a hex code in quotes, instead of cmyk.")] = None
    symbol: Annotated[str | None, choice(*SYMBOLS, about="The colour's symbol; by default, an unused one.")] = None
    label: Annotated[dict[str, str] | None, translated(30, "The colour's printed name, or one for each language.")] = (
        None
    )

    @property
    def key(self) -> str:
        """Return the English name of a palette colour, or the given name of a colour with its own inks."""
        name = self.name.lower()
        return name if self.cmyk or self.hex else palette_key(name)

    def ink(self, profile: Profile) -> Ink:
        return inks_of(self.cmyk or self.hex or PALETTE[self.key].ink, profile)

    @model_validator(mode="after")
    def _has_ink(self) -> Self:
        if self.cmyk and self.hex:
            raise BadValue(f"`{self.name}` has both cmyk and hex", "keep one of them")
        if not self.cmyk and not self.hex and self.key not in PALETTE:
            own = re.sub(r"\W+", " ", self.key)
            entry = f"{{name: {own}, cmyk: [c, m, y, k]}}"
            advice = suggest_colour(self.key)
            raise BadValue(f"`{self.name}` is not in the palette, and is not an entry like {entry}", advice)
        return self


_COLOURS = f"Names from the palette ({', '.join(PALETTE)}), or entries of your own."
_Named = Annotated[str, Field(examples=list(PALETTE), description="A name from the palette.")]
_Entry = BeforeValidator(
    lambda raw: {"name": raw} if isinstance(raw, str) else raw, json_schema_input_type=_Named | PawnColour
)


class Code(SpecSection):
    """The hidden row."""

    length: Annotated[int, whole(1, 8, "How many pawns a row has.")]
    repeats: Annotated[bool, flag("Whether the code may repeat a colour.")]

    def possibilities(self, colours: int) -> int:
        """Return how many different codes that many colours make."""
        return int(colours**self.length) if self.repeats else math.perm(colours, self.length)


class Guess(SpecSection):
    """The rows that the codebreaker lays."""

    repeats: Annotated[bool, flag("Whether a guess may repeat a colour.")] = True


class TableSize(SpecSection):
    """The size of the board."""

    width: Annotated[float, length(50, 4900, "The width of the board.")]
    height: Annotated[float, length(50, 4900, "The height of the board.")]


class Pawns(SpecSection):
    """The discs that make a row, with a different colour on each side."""

    count: Annotated[int, whole(1, 1000, "The number of pawns.")]
    diameter: Annotated[float, length(8, 500, "The diameter of a pawn.")]
    sides: Annotated[int, whole(1, 2, "With own_table: 1 if each pawn has only one colour.")] = 2
    pairs: Annotated[tuple[tuple[str, str], ...] | None, Reader(_pairs, _PAIRS)] = None
    thickness: Annotated[
        float | None, length(0.1, 100, "By default, pawns are 2 mm thick, or as thick as the wood.")
    ] = None


class Pegs(SpecSection):
    """The small discs that answer a guess, black on one side and white on the other."""

    count: Annotated[int, whole(1, 1000, "The number of pegs.")]
    diameter: Annotated[float, length(3, 200, "The diameter of a peg.")]
    colours: Annotated[tuple[str, str] | None, Reader(_peg_colours, _PEG_COLOURS)] = None


class Scoring(SpecSection):
    """The points."""

    per_row: Annotated[int, whole(0, 100, "The codemaker's points for each row laid.")]
    wrong_pegs_bonus: Annotated[int, whole(0, 100, "The codebreaker's points for a wrong answer by the codemaker.")]
    uncracked_bonus: Annotated[int, whole(0, 100, "The codemaker's extra points for an uncracked code.")] = 0


class Bed(SpecSection):
    """The largest sheet that the laser or the router takes."""

    width: Annotated[float, length(50, 5000, "The width of the machine's bed.")] = 600
    height: Annotated[float, length(50, 5000, "The height of the machine's bed.")] = 400


class Wood(SpecSection):
    """Adds cutting files for a wooden tabletop and its pieces."""

    thickness: Annotated[float, length(2, 30, "The measured thickness of the sheets.")] = 6
    bed: Bed = Field(default_factory=Bed.model_construct)
    kerf: Annotated[float, length(0, 12, "The width of the cut.")] = 0.15


_PERCENTAGE = {
    "description": "The percentage of codes to be cracked. xlgen chooses the rows to suit.",
    "type": ["number", "string"],
}


class MastersAim(SpecSection):
    """How often the code should be cracked. xlgen simulates games, and chooses the fewest rows that reach it."""

    cracked: Annotated[float, Reader(number(1, 100, "%").read, {**_PERCENTAGE, "minimum": 1, "maximum": 100})]
    skill: Annotated[
        str, choice("random", "beginner", "consistent", "best", about="How well the model codebreaker plays.")
    ] = "beginner"


class Masters(Spec):
    aim: MastersAim | None = None
    code: Code
    guess: Guess = Field(default_factory=Guess.model_construct)
    colours: Annotated[
        tuple[Annotated[PawnColour, _Entry], ...],
        Field(min_length=1, max_length=len(SYMBOLS), description=_COLOURS),
    ]
    rows: Annotated[int, whole(1, MOST_ROWS, "How many guesses the table holds.")]
    table: TableSize
    pawns: Pawns
    pegs: Pegs
    scoring: Scoring
    wood: Wood | None = None
    own_table: Annotated[bool, flag("Makes only rules and score sheets, for a table that you already have.")] = False

    @property
    def is_on_ground(self) -> bool:
        """Return whether the board is too large for a table, so that it is played on the ground."""
        shorter, longer = sorted((self.table.width, self.table.height))
        return not self.own_table and (shorter > _WIDEST_TABLE or longer > _LONGEST_TABLE)

    @property
    def possible_pieces(self) -> tuple[str, ...]:
        sheets = RULES, TABLE_RULES, SCORE_SHEET
        if self.own_table:
            return sheets
        wooden = [WOOD] if self.wood else []
        return BOARD, PAWNS, PEGS, HOOD, CUT, *wooden, *sheets

    @property
    def usual_pieces(self) -> tuple[str, ...]:
        return (WOOD, PAWNS, RULES, SCORE_SHEET) if self.wood and not self.own_table else super().usual_pieces

    @property
    def is_wooden(self) -> bool:
        """Return whether the players' table is a wooden one, whose pegs stand in holes."""
        return self.own_table or self.wood is not None

    @model_validator(mode="before")
    @classmethod
    def _rows_are_optional_with_aim(cls, raw: Any) -> Any:
        return {"rows": "1", **raw} if "aim" in raw else raw

    @property
    def pawn_thickness(self) -> float:
        of_stock = self.wood.thickness if self.wood else BOARD_THICKNESS
        return self.pawns.thickness or of_stock

    @property
    def peg_colours(self) -> tuple[str, str]:
        """Return the colour of the peg for the right place, and of the one for a wrong place."""
        return self.pegs.colours or ("black", UNPAINTED if self.own_table else "white")

    @property
    def shape(self) -> tuple[int, int, bool, bool]:
        """Return what decides the possible codes and guesses: the length, the colours, and repeats in each."""
        return self.code.length, len(self.colours), self.code.repeats, self.guess.repeats

    @cached_property
    def names(self) -> list[str]:
        return [colour.key for colour in self.colours]

    @cached_property
    def pairs(self) -> list[tuple[str, str]]:
        """Return the listed pairs by their colours' keys. The list is empty if all pairs are made."""

        def key(name: str) -> str:
            return name if name in self.names else palette_key(name)

        return [(key(one), key(other)) for one, other in self.pawns.pairs or ()]

    def inks(self, profile: Profile) -> list[Ink]:
        """Return the inks of each colour, converting hex values through the profile."""
        return [colour.ink(profile) for colour in self.colours]

    @cached_property
    def symbols(self) -> list[str]:
        """Return each colour's symbol: the one chosen, or else the palette's, or else the first that is free."""
        symbols = [colour.symbol or "" for colour in self.colours]
        for index, name in enumerate(self.names):
            if not symbols[index] and name in PALETTE and PALETTE[name].symbol not in symbols:
                symbols[index] = PALETTE[name].symbol
        free = (symbol for symbol in SYMBOLS if symbol not in symbols)
        return [symbol or next(free) for symbol in symbols]
