"""Finds things in a spec that are valid YAML, but unlikely to do what its author meant."""

import re
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from xlgen import bundled
from xlgen.model.problems import Place, Problem, Refusal, warning_at
from xlgen.model.wording import curly_quotes_advice, suggest
from xlgen.spec.files import Files, names_in
from xlgen.spec.layers import Layers, leaves, read_layers
from xlgen.spec.model import Spec
from xlgen.spec.shop import PRESETS, preset
from xlgen.spec.yamlfile import KeyPath, YamlFile

_TRANSLATED_KEYS = {"title", "label", "imprint"}  # each takes one text, or one for each language
_MOST_TABLE_CM = 250
_PRINTED_KEYS = {"texts", "name", *_TRANSLATED_KEYS}


def pitfalls(spec: Spec, shop: str, layers: Layers, files: Files) -> Iterator[Problem]:
    """Yield the problems of a spec. `shop` is the name of the preset that this run uses."""
    own = layers.documents[0]
    for document in layers.documents:
        yield from _texts_ending_in_comment(document)
    yield from _overruled_keys(spec, layers)
    yield from _missing_units(layers)
    if Path(own.name).parent not in bundled.SPEC_FOLDERS:  # an edition has texts in languages that it does not list
        yield from _unused_texts(spec, own)
    yield from _unused_translations(spec, own, own.data)
    yield from _nulls_without_effect(spec, layers)
    yield from _misnamed_text_files(spec, layers, files)
    yield from _unused_copies(shop, layers, files)


def _texts_ending_in_comment(document: YamlFile) -> Iterator[Problem]:
    for path, value in document.cut_short.items():
        if _PRINTED_KEYS & set(path):
            cause = f"# starts a comment, so {'.'.join(path)} ends before it"
            remedy = curly_quotes_advice(value) or "put the text in quotes, or a space after the # of a comment"
            yield Problem(cause, remedy, place=document.places.get(path, Place(document.name)))


def _overruled_keys(spec: Spec, layers: Layers) -> Iterator[Problem]:
    """Refuse a key that has no effect, unless it is inherited by the file that overrules it."""
    for key, winner in spec.overruled.items():
        for document in layers.documents:
            if document.data.get(key) is not None:
                remedy = f"remove {key}, or set `{winner}: null`"
                yield Problem(
                    f"{key} has no effect together with {winner}", remedy, (key,), document.places.get((key,))
                )
            if winner in document.data:
                break


def _missing_units(layers: Layers) -> Iterator[Problem]:
    """Warn of a table whose size was probably meant in centimetres."""
    for path, value in leaves(layers.merged()):
        if path[0] == "table" and re.fullmatch(r"\d{1,3}", str(value)) and int(value) <= _MOST_TABLE_CM:
            key = ".".join(path)
            cause = f"{key} has no unit, so it is read as {value} mm"
            remedy = f"did you mean {value} cm?"
            yield layers.locate(Problem(cause, remedy, (key,), severity="warning"))


def _unused_texts(spec: Spec, own: YamlFile) -> Iterator[Problem]:
    other_games = tuple(f"{game}-" for game in bundled.GAMES if game != spec.game.lower())
    for path, place in own.places.items():
        match path:
            case ("texts", written) if (language := _language_tag(written)) in spec.texts.keys() - spec.languages:
                yield warning_at("these texts are not used", f"add {language} to languages, or correct it", place)
            case ("texts", _, key) if key.startswith(other_games):
                yield warning_at(f"{key} is a text of another game, so it is not used", "remove or correct it", place)


def _unused_translations(spec: Spec, own: YamlFile, data: Any, path: KeyPath = ()) -> Iterator[Problem]:
    """Warn of a mistyped language, as in `title: {eng: ...}`, which would leave the inherited text in place."""
    if isinstance(data, list):
        data = {str(index): item for index, item in enumerate(data)}
    if not isinstance(data, dict):
        return
    if not path or path[-1] not in _TRANSLATED_KEYS:
        for key, value in data.items():
            yield from _unused_translations(spec, own, value, (*path, key))
        return
    lacking = [language for language in spec.languages if language not in map(_language_tag, data)]
    for key, text in data.items():
        if lacking and text and _language_tag(key) not in spec.languages and (place := own.places.get((*path, key))):
            yield warning_at(f"{key} is not in languages, so this {path[-1]} is not used", suggest(key, lacking), place)


def _nulls_without_effect(spec: Spec, layers: Layers) -> Iterator[Problem]:
    """Warn of a null on a mistyped key in a mapping with free keys, which would leave the inherited value in place."""
    own = layers.documents[0]
    for path, place in own.places.items():
        *around, key = path
        written = _value_at(own.data, around)
        if not isinstance(written, dict) or written.get(key, "") is not None or key.isdigit():
            continue
        left = _value_at(spec, around)
        is_inherited = any(path in parent.places for parent in layers.documents[1:])
        if isinstance(left, dict) and left and not is_inherited:
            advice = suggest(key, map(str, left))
            yield warning_at(f"there is no {'.'.join(path)} for null to remove", advice, place)


def _value_at(value: Any, path: Sequence[str]) -> Any:
    for key in path:
        value = value.get(key) if isinstance(value, dict) else getattr(value, key, None)
    return value


def _language_tag(written: str) -> str:
    return written.replace("_", "-")


def _misnamed_text_files(spec: Spec, layers: Layers, files: Files) -> Iterator[Problem]:
    """Warn of names such as text/en.ftl.txt, en.txt or pt_BR.ftl, with which the built-in texts would be printed."""
    folders = dict.fromkeys(Path(document.name).parent for document in layers.documents)
    for folder in (parent / "text" for parent in folders if parent not in bundled.SPEC_FOLDERS):
        names = {name.lower(): name for name in names_in(folder)}
        for spelling, name in names.items():
            language = _language_tag(spelling.partition(".")[0])
            if language in spec.languages and f"{language}.ftl" not in names and files.exists(folder / name):
                cause = "this file is not used"
                remedy = f"if it has texts, call it {language}.ftl"
                yield warning_at(cause, remedy, folder / name)


def _unused_copies(shop: str, layers: Layers, files: Files) -> Iterator[Problem]:
    """Warn of edited files from `xlgen init` that are ignored because the spec uses the built-in name."""
    folder = Path(layers.documents[0].name).parent
    if folder in bundled.SPEC_FOLDERS:
        folder = Path("specs")
    root = Path(layers.documents[-1].name)
    copy = folder / root.name
    if root.parent == bundled.SPECS and _is_edited(copy, root, files):
        yield _unused(copy, f"`extends: {copy.name}` in a spec beside it")
    used = preset(shop)
    copy = folder / "shops" / used.name
    if used.parent == PRESETS and _is_edited(copy, used, files):
        yield _unused(copy, f"`print: {{shop: shops/{copy.name}}}`")


def _is_edited(copy: Path, original: Path, files: Files) -> bool:
    """Return whether a file is a copy of the original with a changed value, and not a variant that extends it."""
    if not files.exists(copy):
        return False
    try:
        own, built_in = (read_layers(path, files, original.parent).documents[0].data for path in (copy, original))
    except Refusal:
        return False
    originals = list(leaves(built_in))
    return own.get("extends") == built_in.get("extends") and any(leaf not in originals for leaf in leaves(own))


def _unused(copy: Path, setting: str) -> Problem:
    cause = f"the name {copy.stem} means the built-in file, not this edited copy"
    remedy = f"give its path, as in {setting}"
    return warning_at(cause, remedy, copy)
