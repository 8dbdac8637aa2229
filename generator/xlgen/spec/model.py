"""The keys that the specs of all games share."""

from contextlib import suppress
from typing import Annotated, Any

from pydantic import BeforeValidator, Field

from xlgen import FORMAT
from xlgen.spec import fields
from xlgen.spec.brand import Brand
from xlgen.spec.fields import Reader, SpecSection, flag, translated, whole, words
from xlgen.spec.font import FontFiles, font_files
from xlgen.spec.passage import passage
from xlgen.spec.printing import Print

Language = Annotated[str, Reader(fields.language, {"type": "string"})]


def _listed(raw: Any) -> Any:
    return raw.split(",") if isinstance(raw, str) else raw


def _fit(raw: Any) -> bool | tuple[str, ...]:
    with suppress(ValueError):
        return bool(flag().read(raw))
    if not raw or isinstance(raw, dict):
        raise ValueError("expected yes, no, or a list of keys such as [pawns.count, rows]")
    return tuple(fields.scalar(key, "a key such as pawns.count").lower() for key in _listed(raw))


_FIT = {
    "description": "With yes, what this file inherits gives way until the game works. Or list the only keys that may.",
    "anyOf": [*flag().schema["anyOf"], {"type": "array", "items": {"type": "string"}}],
}


class Spec(SpecSection):
    format: Annotated[int, whole(1, FORMAT, "The version of the spec format.")] = FORMAT
    extends: Annotated[str | None, words(1000, "The spec to start from: a built-in name, or a relative path.")] = None
    fit: Annotated[bool | tuple[str, ...], Reader(_fit, _FIT)] = False
    game: Annotated[str, words(40, "Which game this is. A variant inherits it.")]
    title: Annotated[dict[str, str], translated(100, "The name on every piece, or one for each language.")]
    languages: Annotated[
        tuple[Language, ...],
        BeforeValidator(_listed),
        Field(min_length=1, max_length=20, description="The languages of the rule sheets and score sheets."),
    ] = ("nl", "de", "en")
    texts: Annotated[
        dict[Language, dict[str, Annotated[str, passage(2000)]]],
        Field(description="Sentences to reword, by language and then by their key in text/en.ftl."),
    ] = {}  # noqa: RUF012 (pydantic copies defaults)
    font: Annotated[FontFiles | None, BeforeValidator(font_files, json_schema_input_type=FontFiles | str)] = None
    brand: Brand = Field(default_factory=Brand.model_construct)
    print: Print = Field(default_factory=Print.model_construct)
