"""The keys that the specs of all games share."""

from contextlib import suppress
from typing import Annotated, Any

from pydantic import BeforeValidator, Field

from xlgen import FORMAT
from xlgen.model.inks import Ink
from xlgen.model.pieces import ON_REQUEST, PIECE_NAMES
from xlgen.spec import fields
from xlgen.spec.fields import (
    Reader,
    SpecSection,
    choice,
    file_name,
    flag,
    inks_or_hex,
    passage,
    translated,
    whole,
    words,
)
from xlgen.spec.printing import Print

_MOST_FALLBACKS = 12

_Fallback = Annotated[str, file_name("A font for letters that those before it lack.")]
_PieceName = Annotated[str, choice(*PIECE_NAMES)]
Language = Annotated[str, Reader(fields.language, {"type": "string"})]


def _split_at_commas(raw: Any) -> Any:
    return raw.split(",") if isinstance(raw, str) else raw


def _read_pieces(raw: Any) -> Any:
    if not raw:
        raise ValueError("name at least 1 piece, or leave the key out")
    return _split_at_commas(raw)


def _read_fit(raw: Any) -> bool | tuple[str, ...]:
    with suppress(ValueError):
        return bool(flag().read(raw))
    if not raw or isinstance(raw, dict):
        raise ValueError("expected yes, no, or a list of keys such as [pawns.count, rows]")
    return tuple(fields.scalar(key, "a key such as pawns.count").lower() for key in _split_at_commas(raw))


_FIT_SCHEMA = {
    "description": "Lets xlgen adjust the inherited values, or only the listed keys, until the game works.",
    "anyOf": [*flag().schema["anyOf"], {"type": "array", "items": {"type": "string"}}],
}


def _one_or_more(raw: Any) -> Any:
    return [raw] if isinstance(raw, str) else raw


class FontFiles(SpecSection):
    """Your own fonts: TrueType, OpenType or WOFF. A single path sets `regular`."""

    regular: Annotated[str | None, file_name("The font for body text.")] = None
    bold: Annotated[str | None, file_name("The font for headings and numbers; by default, `regular`.")] = None
    fallback: Annotated[
        tuple[_Fallback, ...],
        BeforeValidator(_one_or_more, json_schema_input_type=tuple[_Fallback, ...] | _Fallback),
        Field(
            max_length=_MOST_FALLBACKS, description="Fonts for the letters that `regular` and `bold` lack, in order."
        ),
    ] = ()


def _font_files(raw: Any) -> Any:
    """Let a single path stand for `regular`."""
    return {"regular": raw} if isinstance(raw, str) else raw


class Brand(SpecSection):
    """Your own colours, logo and imprint."""

    colour: Annotated[
        Ink | str | None, inks_or_hex("The main colour, as a hex code in quotes or as four CMYK values.")
    ] = None
    accent: Annotated[Ink | str | None, inks_or_hex("The colour that marks hidden things.")] = None
    logo: Annotated[str | None, file_name("Your logo, as an SVG, PNG or JPEG file.")] = None
    imprint: Annotated[
        dict[str, str] | None, translated(200, "The publisher's name and address, or one for each language.")
    ] = None


class Spec(SpecSection):
    format: Annotated[int, whole(1, FORMAT, "The version of the spec format.")] = FORMAT
    extends: Annotated[
        str | None, words(1000, "The spec to start from: a built-in name, such as shades or masters-small, or a path.")
    ] = None
    fit: Annotated[bool | tuple[str, ...], Reader(_read_fit, _FIT_SCHEMA)] = False
    aim: SpecSection | None = None  # each game has its own
    game: Annotated[str, words(40, "Which game this is. A variant inherits it.")]
    title: Annotated[dict[str, str], translated(100, "The game's name, or one for each language.")]
    languages: Annotated[
        tuple[Language, ...],
        BeforeValidator(_split_at_commas),
        Field(min_length=1, max_length=20, description="The languages of the rules and score sheets."),
    ] = ("nl", "de", "en")
    texts: Annotated[
        dict[Language, dict[str, Annotated[str, passage(2000)]]],
        Field(description="Your own wordings, by language and then by their key in en.ftl."),
    ] = {}  # noqa: RUF012 (pydantic copies defaults)
    font: Annotated[FontFiles | None, BeforeValidator(_font_files, json_schema_input_type=FontFiles | str)] = None
    brand: Brand = Field(default_factory=Brand.model_construct)
    pieces: Annotated[
        Annotated[tuple[_PieceName, ...], BeforeValidator(_read_pieces)] | None,
        Field(description="The pieces to make and order, named as for --only; by default, those of a whole game."),
    ] = None
    print: Print = Field(default_factory=Print.model_construct)

    @property
    def possible_pieces(self) -> tuple[str, ...]:
        """The names of all pieces that the game can make."""
        raise NotImplementedError

    @property
    def overruled(self) -> dict[str, str]:
        """The keys that have no effect in this spec, each with the key that overrules it."""
        return {}

    @property
    def usual_pieces(self) -> tuple[str, ...]:
        """The names of the pieces that make a whole game."""
        return tuple(name for name in self.possible_pieces if name not in ON_REQUEST)

    @property
    def order(self) -> tuple[str, ...]:
        return self.pieces or self.usual_pieces

    def makes(self, piece: str) -> bool:
        return piece in self.order
