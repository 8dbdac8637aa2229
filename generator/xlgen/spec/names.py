"""Finds the files of the specs that are named on the command line."""

import os
import unicodedata
from collections.abc import Iterable, Iterator, Mapping, Sequence
from pathlib import Path

from xlgen import bundled
from xlgen.model.problems import Place, Problem, warning_at
from xlgen.spec.files import Files, as_on_disk, is_file, names_in
from xlgen.spec.layers import find

Specs = Mapping[Path, Files]  # each spec's file, with the reader that will remember what it depends on

_OWN_SPECS = Path("specs")
_ENDINGS = (".yaml", ".yml")
_BACKUP_ENDINGS = (".bak", ".old", ".orig", ".swp", ".tmp")


def named(names: Iterable[str | os.PathLike[str]]) -> Specs:
    """Return the named specs. Without names, return those in ./specs, or else the built-in games."""
    given = [os.fspath(name) for name in names]
    specs = {path: Files() for path in spec_paths(given)}
    if not given:
        next(iter(specs.values())).warnings += passed_over()
    return specs


def spec_paths(names: Sequence[str]) -> list[Path]:
    if not names:
        own = [path for path in _own_files() if path.suffix.lower() in _ENDINGS]
        return own or [find(name, bundled.SPECS) for name in bundled.GAMES]
    return list(dict.fromkeys(map(_spec_path, names)))


def files_read(specs: Specs) -> list[Path]:
    return [path for files in specs.values() for path in files.digests]


def passed_over() -> Iterator[Problem]:
    """Warn of each file in ./specs that looks like a spec with one ending too many, as Notepad saves them."""
    for path in _own_files():
        looks_like_spec = Path(path.stem).suffix.lower() in _ENDINGS
        if looks_like_spec and path.suffix.lower() not in (*_ENDINGS, *_BACKUP_ENDINGS):
            cause = f"this file is ignored, because it ends in {path.suffix}"
            remedy = f"to use it, call it {path.stem}"
            yield warning_at(cause, remedy, path)


def name_clashes(paths: Sequence[Path]) -> Iterator[Problem]:
    """Yield an error for each spec whose name cannot serve as its output folder on every system."""
    firsts: dict[str, Path] = {}
    for path in paths:
        name = unicodedata.normalize("NFC", path.stem).casefold()
        first = firsts.setdefault(name, path)
        if first is not path:
            cause = f"this spec and {first} would share the folder {path.stem}"
            remedy = "rename one"
            yield Problem(cause, remedy, place=Place(str(path)))
        elif is_file(path) and (name.startswith(".") or name == "index.html"):
            cause = f"{path.stem} cannot be the name of an output folder"
            remedy = "rename the spec"
            yield Problem(cause, remedy, place=Place(str(path)))


def _own_files() -> list[Path]:
    return [_OWN_SPECS / name for name in names_in(_OWN_SPECS) if not name.startswith(".")]


def _spec_path(name: str) -> Path:
    path = as_on_disk(Path(name))
    return path if is_file(path) else find(name, bundled.SPECS)
