"""Warnings for what is legal, but unlikely to do what its writer meant."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

from xlgen import bundled
from xlgen.model import limits
from xlgen.model.digest import digest
from xlgen.model.problems import Place, Problem, Refusal, warning_at
from xlgen.model.wording import curly_quotes_advice, suggest
from xlgen.spec.encodings import decode
from xlgen.spec.files import Files, names_in
from xlgen.spec.layers import Layers, leaves
from xlgen.spec.model import Spec
from xlgen.spec.shop import PRESETS, preset
from xlgen.spec.yamlfile import KeyPath, YamlFile

_TRANSLATED_KEYS = {"title", "label", "imprint"}  # each takes one text, or one for each language
_MOST_TABLE_CM = 250
_PRINTED_KEYS = {"texts", "name", *_TRANSLATED_KEYS}
# The files that `xlgen init` wrote in the first release.
_RELEASED_FILES = {
    "shades.yaml": "b31ace6414bd25bbe0040c48bb060926e7a2fc33aaf84ebf47836505bc04d5c9",
    "masters.yaml": "2111873b9366cd9191b82f8dda5960ddd83409d29efa8806d63d140e1ed2dc2d",
    "drivethrucards.yaml": "2c37327e81837d2c295b1405d71e66ac7f7e118366fba3bb370e54ba2ac18594",
    "generic.yaml": "30d3be1c00e8a8fccc68c891454089f7ce385ecea8aeb145ed2474d589257a36",
    "meinspiel.yaml": "e3982d494a6c50d3a8dea2ab140ea6bf2c250518892b1885300e9b354e8c7327",
}


def pitfalls(spec: Spec, shop: str, layers: Layers, files: Files) -> Iterator[Problem]:
    """`shop` is the preset that this run names."""
    own = layers.documents[0]
    for document in layers.documents:
        yield from _cut_short(document)
    yield from _missing_units(layers)
    yield from _unused_texts(spec, own)
    yield from _unused_translations(spec, own, own.data)
    yield from _idle_nulls(spec, layers)
    yield from _misnamed_text_files(spec, layers, files)
    yield from _unused_copies(shop, layers, files)


def _cut_short(document: YamlFile) -> Iterator[Problem]:
    for path, value in document.cut_short.items():
        if _PRINTED_KEYS & set(path):
            advice = curly_quotes_advice(value) or "to print it, put the text in quotes"
            message = f"# starts a comment, so {'.'.join(path)} ends before it; {advice}"
            yield warning_at(message, document.places.get(path, Place(document.name)))


def _missing_units(layers: Layers) -> Iterator[Problem]:
    """Warn of a table whose size was probably meant in centimetres."""
    for path, value in leaves(layers.merged()):
        if path[0] == "table" and re.fullmatch(r"\d{1,3}", str(value)) and int(value) <= _MOST_TABLE_CM:
            key = ".".join(path)
            message = f"{key} has no unit, so it is read as {value} mm; did you mean {value} cm?"
            yield layers.locate(Problem(message, (key,), severity="warning"))


def _unused_texts(spec: Spec, own: YamlFile) -> Iterator[Problem]:
    other_games = tuple(f"{game}-" for game in bundled.GAMES if game != spec.game.lower())
    for path, place in own.places.items():
        match path:
            case ("texts", written) if _tag(written) in spec.texts and _tag(written) not in spec.languages:
                yield warning_at(f"these texts are not used; add {_tag(written)} to languages, or correct it", place)
            case ("texts", _, key) if key.startswith(other_games):
                yield warning_at(f"{key} is a text of another game, so it is not used; remove or correct it", place)


def _unused_translations(spec: Spec, own: YamlFile, data: Any, path: KeyPath = ()) -> Iterator[Problem]:
    """A mistyped language, as in `title: {eng: ...}`, would leave the inherited text in place."""
    if isinstance(data, list):
        data = {str(index): item for index, item in enumerate(data)}
    if not isinstance(data, dict):
        return
    if not path or path[-1] not in _TRANSLATED_KEYS:
        for key, value in data.items():
            yield from _unused_translations(spec, own, value, (*path, key))
        return
    lacking = [language for language in spec.languages if language not in map(_tag, data)]
    for key, text in data.items():
        if lacking and text and _tag(key) not in spec.languages and (place := own.places.get((*path, key))):
            yield warning_at(
                f"{key} is not in languages, so this {path[-1]} is not used; {suggest(key, lacking)}", place
            )


def _idle_nulls(spec: Spec, layers: Layers) -> Iterator[Problem]:
    """Where any key is allowed, a null on a mistyped one would leave the inherited value in place."""
    own = layers.documents[0]
    for path, place in own.places.items():
        *around, key = path
        written = _at(own.data, around)
        if not isinstance(written, dict) or written.get(key, "") is not None or key.isdigit():
            continue
        left = _at(spec, around)
        is_inherited = any(path in parent.places for parent in layers.documents[1:])
        if isinstance(left, dict) and left and not is_inherited:
            advice = suggest(key, map(str, left))
            yield warning_at(f"there is no {'.'.join(path)} for null to remove; {advice}", place)


def _at(value: Any, path: Sequence[str]) -> Any:
    for key in path:
        value = value.get(key) if isinstance(value, dict) else getattr(value, key, None)
    return value


def _tag(written: str) -> str:
    return written.replace("_", "-")


def _misnamed_text_files(spec: Spec, layers: Layers, files: Files) -> Iterator[Problem]:
    """Such as text/en.ftl.txt, en.txt or pt_BR.ftl, for which the built-in texts would be printed."""
    folders = dict.fromkeys(Path(document.name).parent for document in layers.documents)
    for folder in (parent / "text" for parent in folders if parent != bundled.SPECS):
        names = {name.lower(): name for name in names_in(folder)}
        for spelling, name in names.items():
            language = _tag(spelling.partition(".")[0])
            if language in spec.languages and f"{language}.ftl" not in names and files.exists(folder / name):
                message = f"this file is not used; if it has texts, call it {language}.ftl"
                yield warning_at(message, folder / name)


def _unused_copies(shop: str, layers: Layers, files: Files) -> Iterator[Problem]:
    """Edited files from `xlgen init` that a built-in name passes over."""
    folder = Path(layers.documents[0].name).parent
    if folder == bundled.SPECS:
        folder = Path("specs")
    root = Path(layers.documents[-1].name)
    if root.parent == bundled.SPECS:
        copy = folder / root.name
        text = _edited(copy, root, files)
        if text and not re.search(r"(?im)^extends", text):
            yield _unused(copy, f"`extends: {copy.name}` in a spec beside it")
    used = preset(shop)
    copy = folder / "shops" / used.name
    if used.parent == PRESETS and _edited(copy, used, files):
        yield _unused(copy, f"`print: {{shop: shops/{copy.name}}}`")


def _edited(copy: Path, original: Path, files: Files) -> str | None:
    """The text of a copy, if someone has changed it."""
    if not files.exists(copy):
        return None
    with suppress(Refusal):
        text = decode(files.read(copy, Problem(""), limits.TEXT_BYTES), str(copy))
        if text != original.read_text("utf-8") and digest(text) != _RELEASED_FILES.get(copy.name):
            return text
    return None


def _unused(copy: Path, setting: str) -> Problem:
    message = f"the name {copy.stem} means the built-in file, not this edited copy; give its path, as in {setting}"
    return warning_at(message, copy)
