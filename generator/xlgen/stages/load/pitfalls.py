"""Warnings for what is legal, but unlikely to do what its writer meant."""

import re
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from xlgen.model.problems import Place, Problem, Refusal
from xlgen.spec.files import Files
from xlgen.spec.layers import Layers
from xlgen.spec.model import Spec
from xlgen.spec.shop import PRESETS, preset
from xlgen.support import bundled


def pitfalls(spec: Spec, shop: str, layers: Layers, files: Files) -> Iterator[Problem]:
    own = layers.documents[0]
    for document in layers.documents:
        for path in document.cut_short:
            if {"title", "texts", "label", "name"} & set(path):
                message = f"# starts a comment, so {'.'.join(path)} ends before it; to print it, put the text in quotes"
                yield _warning(message, document.places.get(path, Place(document.name)))
    for language in spec.texts:
        if language not in spec.languages and (place := own.places.get(("texts", language))):
            yield _warning(f"these texts are not used; add {language} to languages, or correct it", place)
    root, folder = Path(layers.documents[-1].name), Path(own.name).parent
    folder = Path("specs") if folder == bundled.SPECS else folder
    text = _edited(copy := folder / root.name, root, files) if root.parent == bundled.SPECS else None
    if text and not re.search(r"(?im)^extends", text):
        yield _unused(copy, f"`extends: {copy.name}` in a spec beside it")
    if (used := preset(shop)).parent == PRESETS and _edited(copy := folder / "shops" / used.name, used, files):
        yield _unused(copy, f"`print: {{shop: shops/{copy.name}}}`")


def _edited(copy: Path, original: Path, files: Files) -> str | None:
    """The text of a copy from `xlgen init`, if someone has changed it."""
    with suppress(Refusal):
        if files.exists(copy) and (text := files.text(copy, Problem(""))) != original.read_text("utf-8"):
            return text
    return None


def _unused(copy: Path, setting: str) -> Problem:
    message = f"the name {copy.stem} means the built-in file, not this edited copy; give its path, as in {setting}"
    return _warning(message, Place(str(copy)))


def _warning(message: str, place: Place) -> Problem:
    return Problem(message, place=place, severity="warning")
