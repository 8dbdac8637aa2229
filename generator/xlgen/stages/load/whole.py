"""spec.yaml: the whole spec in one file, with copies of the files that it names, so that it builds where it lies."""

import re
from pathlib import Path
from typing import Any

from xlgen.job import Job
from xlgen.model.problems import Problem
from xlgen.spec.layers import overridden, read_layers
from xlgen.spec.shop import PRESETS
from xlgen.spec.written import as_yaml
from xlgen.text.sources import own_files

NAME = "spec.yaml"
COPIES = "sources"

_HEADER = "# The whole spec of the game in this folder. A build writes it anew, so edit a copy.\n"
_NOT_WRITTEN = {"extends": None, "fit": None}
_FLUENT_ENTRY = re.compile(r"(?m)^(-?[A-Za-z][\w-]*) *=.*\n(?:\n*[ {}].*\n)*")


def whole_spec(job: Job) -> dict[str, bytes]:
    """The files, by their paths in the spec's output folder."""
    files = _texts(job)
    values = overridden(job.layers.merged(), _NOT_WRITTEN)
    copies: dict[Path, str] = {}
    for (key, name), source in sorted(job.layers.resolved.items()):
        if key in job.layers.fitted:  # it gave way
            continue
        if source not in copies:
            copies[source] = _free_name(source, files)
            files[copies[source]] = job.files.read(source, Problem("", (key,)))
        values = _renamed(values, key.split("."), name, copies[source])

    shop = job.shop_file.stem
    if job.shop_file.parent != PRESETS:
        shop = _free_name(job.shop_file.with_suffix(".yaml"), files)
        preset = read_layers(job.shop_file, job.files, PRESETS).merged()
        files[shop] = as_yaml(overridden(preset, _NOT_WRITTEN)).encode()
    values = overridden(values, {"print.shop": shop, "print.paper": job.settings.print.paper})

    in_order = {key: values[key] for key in _key_order(job) if key in values}
    return {NAME: (_HEADER + as_yaml(in_order)).encode(), **files}


def _key_order(job: Job) -> list[str]:
    """That of the spec reference, with the longest sections and those about printing last."""
    last = ["brand", "font", "print", "texts"]
    return [*(key for key in job.game.spec.model_fields if key not in last), *last]


def _free_name(source: Path, taken: dict[str, bytes]) -> str:
    """A name for the copy that is safe on every file system, and that no other copy has."""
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
    """With the name replaced under that key. A short form such as `font: a.ttf` ends the key early."""
    if isinstance(value, str):
        return copy if value.strip() == name else value
    if isinstance(value, list):
        return [_renamed(item, [], name, copy) for item in value]
    if not isinstance(value, dict):
        return value
    keys = path[:1] or list(value)
    return value | {key: _renamed(value[key], path[1:], name, copy) for key in keys if key in value}


def _texts(job: Job) -> dict[str, bytes]:
    """For each language, the user's own text files as one."""
    files = {}
    for language in job.spec.languages:
        if sources := [source for _, source in own_files(language, job.layers, job.files)]:
            files[f"text/{language}.ftl"] = _joined(sources).encode()
    return files


def _joined(sources: list[str]) -> str:
    """Of two entries with one key, the later counts."""
    if len(sources) == 1:
        return sources[0]
    entries = {entry[1]: entry[0] for source in sources for entry in _FLUENT_ENTRY.finditer(f"{source}\n")}
    return "".join(entries.values())
