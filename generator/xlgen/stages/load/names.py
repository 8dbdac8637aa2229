"""From names on the command line to the files of the specs."""

import os
from collections.abc import Iterable, Iterator, Mapping, Sequence
from pathlib import Path

from xlgen.games import GAMES
from xlgen.model.problems import Place, Problem
from xlgen.spec.files import Files, is_file
from xlgen.spec.layers import find
from xlgen.support import bundled

Specs = Mapping[Path, Files]  # each spec's file, with the reader that will remember what it depends on


def named(names: Iterable[str | os.PathLike[str]]) -> Specs:
    return {path: Files() for path in spec_paths([os.fspath(name) for name in names])}


def spec_paths(names: Sequence[str]) -> list[Path]:
    if not names:
        own = sorted(path for path in Path("specs").glob("[!.]*") if path.suffix.lower() in (".yaml", ".yml"))
        return own or [find(name, bundled.SPECS) for name in GAMES]
    return [Path(name) if is_file(Path(name)) else find(name, bundled.SPECS) for name in dict.fromkeys(names)]


def name_clashes(paths: Sequence[Path]) -> Iterator[Problem]:
    firsts: dict[str, Path] = {}
    for path in paths:
        if (first := firsts.setdefault(path.stem.casefold(), path)) is not path:
            yield Problem(
                f"this spec and {first} would share the folder {path.stem}; rename one", place=Place(str(path))
            )
        elif is_file(path) and (path.stem.startswith(".") or path.stem.casefold() == "index.html"):
            yield Problem(
                f"{path.stem} cannot be the name of an output folder; rename the spec", place=Place(str(path))
            )
