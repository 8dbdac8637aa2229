"""The keys under `font`."""

from typing import Annotated, Any

from pydantic import BeforeValidator, Field

from xlgen.spec.fields import SpecSection, file_name

_MOST_FALLBACKS = 12

_Fallback = Annotated[str, file_name("A font for letters that those before it lack.")]


def _listed(raw: Any) -> Any:
    return [raw] if isinstance(raw, str) else raw


class FontFiles(SpecSection):
    """Your own fonts for all pieces: .ttf, .otf, variable, or a collection. A single path stands for `regular`."""

    regular: Annotated[str | None, file_name("The font for running text; without it, the built-in one.")] = None
    bold: Annotated[str | None, file_name("The font for headings and numbers; without it, `regular` serves.")] = None
    fallback: Annotated[
        tuple[_Fallback, ...],
        BeforeValidator(_listed, json_schema_input_type=tuple[_Fallback, ...] | _Fallback),
        Field(
            max_length=_MOST_FALLBACKS, description="Fonts for the letters that `regular` and `bold` lack, in order."
        ),
    ] = ()


def font_files(raw: Any) -> Any:
    """Lets a single path stand for `regular`."""
    return {"regular": raw} if isinstance(raw, str) else raw
