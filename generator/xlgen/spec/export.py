"""Writes spec.yaml: the whole spec in one file, with copies of the files that it names, so that it builds anywhere."""

import re
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from xlgen.model.problems import Problem
from xlgen.spec.files import Files
from xlgen.spec.layers import Layers, overridden, read_layers
from xlgen.spec.model import Spec
from xlgen.spec.printing import Paper
from xlgen.spec.shop import PRESETS
from xlgen.spec.yamlfile import as_yaml

NAME = "spec.yaml"
COPIES = "sources"
TEXTS = "text"

_HEADER = "# The whole spec of the game in this folder. To change it, edit a copy.\n"
_NOT_WRITTEN = {"extends": None, "fit": None, "aim": None}
_LAST_KEYS = ("brand", "font", "print", "texts")  # the others are in the order of the spec reference


def export_spec(
    spec: Spec, layers: Layers, files: Files, *, shop_file: Path, paper: str | Paper, texts: Mapping[str, str]
) -> dict[str, bytes]:
    """Return spec.yaml and the copies, by their paths in the spec's output folder.

    `shop_file` and `paper` are those of this run, and `texts` holds the user's own Fluent source by language.
    """
    exported = {f"{TEXTS}/{language}.ftl": source.encode() for language, source in texts.items()}
    values = overridden(layers.merged(), _NOT_WRITTEN | dict.fromkeys(spec.overruled))
    copies: dict[Path, str] = {}
    for (key, name), source in sorted(layers.resolved.items()):
        if key in layers.fitted:  # `fit` has dropped this file
            continue
        if source not in copies:
            copies[source] = _free_name(source, exported)
            exported[copies[source]] = files.read(source, Problem(keys=(key,)))
        values = _renamed(values, key.split("."), name, copies[source])

    shop = shop_file.stem
    if shop_file.parent != PRESETS:
        shop = _free_name(shop_file.with_suffix(".yaml"), exported)
        preset = read_layers(shop_file, files, PRESETS).merged()
        exported[shop] = as_yaml(overridden(preset, _NOT_WRITTEN)).encode()
    values = overridden(values, {"print.shop": shop})
    if isinstance(paper, str):  # --paper takes only names, so a size is already in the values
        values = overridden(values, {"print.paper": paper})

    order = [*(key for key in type(spec).model_fields if key not in _LAST_KEYS), *_LAST_KEYS]
    in_order = {key: values[key] for key in order if key in values}
    return {NAME: (_HEADER + as_yaml(in_order)).encode(), **exported}


def _free_name(source: Path, taken: dict[str, bytes]) -> str:
    """Return a name for the copy that is safe on every file system, and that no other copy has."""
    stem = re.sub(r"[^A-Za-z0-9]+", "-", source.stem).strip("-")[:60] or "file"
    suffix = re.sub(r"[^a-z0-9]", "", source.suffix.lower()) or "dat"
    in_use = {name.lower() for name in taken}
    name = f"{COPIES}/{stem}.{suffix}"
    number = 1
    while name.lower() in in_use:
        number += 1
        name = f"{COPIES}/{stem}-{number}.{suffix}"
    return name


def _renamed(value: Any, path: list[str], name: str, copy: str) -> Any:
    """Return the value with a file's name replaced under a key. A short form such as `font: a.ttf` is found too."""
    if isinstance(value, str):
        return copy if value.strip() == name else value
    if isinstance(value, list):
        return [_renamed(item, [], name, copy) for item in value]
    if not isinstance(value, dict):
        return value
    keys = path[:1] or list(value)
    return value | {key: _renamed(value[key], path[1:], name, copy) for key in keys if key in value}
