"""The keys that the specs of all games share."""

from typing import Annotated, Any

from pydantic import BeforeValidator, Field

from xlgen import FORMAT
from xlgen.model.papers import PAPERS
from xlgen.spec import fields
from xlgen.spec.fields import Reader, SpecSection, choice, file_name, length, translated, whole, words

Language = Annotated[str, Reader(fields.language, {"type": "string"})]


class Offset(SpecSection):
    """Moves the back pages of two-sided home prints. Read the numbers from calibration.pdf."""

    x: Annotated[float, length(-10, 10, "To the right, as seen on the back.")] = 0
    y: Annotated[float, length(-10, 10, "Up, as seen on the back.")] = 0


class Print(SpecSection):
    """How the pieces are printed. The flags --shop and --paper override it."""

    shop: Annotated[str, words(1000, "A preset (generic, meinspiel, drivethrucards), or the path of your own.")] = (
        "generic"
    )
    paper: Annotated[str, choice(*PAPERS, about="The paper in the home printer.")] = "a4"
    duplex: Annotated[
        str, choice("long", "short", "fold", about="The edge that the printer flips on, or fold for one side only.")
    ] = "long"
    offset: Offset = Field(default_factory=Offset.model_construct)
    home_colour: Annotated[
        str, choice("rgb", "cmyk", about="Home files carry each tint's look (rgb) or its inks (cmyk).")
    ] = "rgb"
    profile: Annotated[str | None, file_name("The CMYK profile of your press, in place of FOGRA39.")] = None


class FontFiles(SpecSection):
    """Your own TrueType font for all pieces. A single path stands for `regular`."""

    regular: Annotated[str, file_name("The font for running text.")]
    bold: Annotated[str | None, file_name("The font for headings and numbers; without it, `regular` serves.")] = None


def _listed(raw: Any) -> Any:
    return raw.split(",") if isinstance(raw, str) else raw


def _font_files(raw: Any) -> Any:
    return {"regular": raw} if isinstance(raw, str) else raw


class Spec(SpecSection):
    format: Annotated[int, whole(1, FORMAT, "The version of the spec format.")] = FORMAT
    extends: Annotated[str | None, words(1000, "The spec to start from: a built-in name, or a relative path.")] = None
    game: Annotated[str, words(40, "Which game this is. A variant inherits it.")]
    title: Annotated[dict[str, str], translated(100, "The name on every piece, or one for each language.")]
    languages: Annotated[
        tuple[Language, ...],
        BeforeValidator(_listed),
        Field(min_length=1, max_length=20, description="The languages of the rule sheets and score sheets."),
    ] = ("nl", "de", "en")
    texts: Annotated[
        dict[Language, dict[str, Annotated[str, words(2000)]]],
        Field(description="Sentences to reword, by language and then by their key in text/en.ftl."),
    ] = {}  # noqa: RUF012 (pydantic copies defaults)
    font: Annotated[FontFiles | None, BeforeValidator(_font_files, json_schema_input_type=FontFiles | str)] = None
    print: Print = Field(default_factory=Print.model_construct)
