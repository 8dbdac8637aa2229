"""The keys under `font`."""

from typing import Annotated, Any

from xlgen.spec.fields import SpecSection, file_name


class FontFiles(SpecSection):
    """Your own TrueType font for all pieces. A single path stands for `regular`."""

    regular: Annotated[str, file_name("The font for running text.")]
    bold: Annotated[str | None, file_name("The font for headings and numbers; without it, `regular` serves.")] = None


def font_files(raw: Any) -> Any:
    return {"regular": raw} if isinstance(raw, str) else raw
