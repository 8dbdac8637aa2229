"""A spec and the specs that it extends: their merged values, and which file set which key."""

import re
from collections.abc import Collection
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from xlgen import FORMAT
from xlgen.model.problems import Place, Problem, Refusal
from xlgen.model.wording import suggest
from xlgen.spec.files import Files, is_file
from xlgen.spec.yamlfile import KeyPath, YamlFile, parse
from xlgen.support import bundled, limits


@dataclass(frozen=True)
class Layers:
    documents: tuple[YamlFile, ...]  # the user's own file first

    def merged(self, without: Collection[KeyPath] = ()) -> dict[str, Any]:
        """Mappings merge by key, lists are replaced, null removes. `without` drops keys of the first file."""
        data: dict[str, Any] = {}
        for document in reversed(self.documents):
            data = _merge(data, document.data, (), without if document is self.documents[0] else ())
        return data

    def locate(self, problem: Problem) -> Problem:
        """Point a problem at the nearest file that set one of its keys, or else a mapping around one."""
        if problem.place:
            return problem
        paths = [tuple(key.split(".")) for key in problem.keys]
        for document in self.documents:
            if Path(document.name).parent == bundled.SPECS and document is not self.documents[0]:
                break
            for key, path in zip(problem.keys, paths, strict=True):
                if place := document.places.get(path):
                    return replace(problem, place=place, keys=tuple(dict.fromkeys((key, *problem.keys))))
        own = self.documents[0]
        around = [path[:size] for path in paths for size in range(len(path) - 1, 0, -1)]
        places = (own.places[path] for path in [*around, ("extends",)] if path in own.places)
        return replace(problem, place=next(places, Place(own.name)))

    def setter(self, key: str) -> Path:
        setters = (document for document in self.documents if _sets(document.data, tuple(key.split("."))))
        return Path(next(setters, self.documents[0]).name)

    def resolve(self, key: str, name: str) -> Path:
        """The file that `key` names, relative to the spec that set the key."""
        return beside(self.setter(key), name)


def find(name: str, folder: Path, near: Path | None = None) -> Path:
    """The built-in file of that name in `folder`, or else the path, relative to the file `near`."""
    if re.fullmatch(r"\w+", name) and is_file(built_in := folder / f"{name.lower()}.yaml"):
        return built_in
    return beside(near, name) if near else Path(name)


def built_ins(folder: Path = bundled.SPECS) -> list[str]:
    return sorted(path.stem for path in folder.glob("*.yaml"))


def beside(file: Path, name: str) -> Path:
    return file.parent / name.replace("\\", "/")


def read_layers(path: Path, files: Files, folder: Path = bundled.SPECS, blame: Problem | None = None) -> Layers:
    """Follow `extends` from a file; `folder` holds the built-in files of its kind."""
    documents: list[YamlFile] = []
    blame = blame or Problem("", place=Place(str(path)))
    while True:
        if not path.suffix and not files.exists(path):
            near = is_file(Path(f"{path}.yaml"))
            advice = f"did you mean {path.name}.yaml?" if near else suggest(path.name, built_ins(folder))
            raise Refusal(
                replace(blame, message=f"`{path.name or path}` is neither a file nor a built-in name; {advice}")
            )
        text = files.text(path, blame)
        if any(path.samefile(document.name) for document in documents):
            circle = " > ".join([*(Path(document.name).name for document in documents), path.name])
            raise Refusal(replace(blame, message=f"extends goes round in a circle: {circle}; break it"))
        documents.append(document := parse(text, str(path)))
        _check_format(document)
        if (parent := document.data.get("extends")) is None:
            return Layers(tuple(documents))
        blame = Problem("", ("extends",), document.places.get(("extends",)))
        if not isinstance(parent, str):
            raise Refusal(replace(blame, message="extends takes one built-in name or one path"))
        if len(documents) > limits.PARENTS:
            raise Refusal(replace(blame, message=f"extends goes on past the limit of {limits.PARENTS} files"))
        path = find(parent.strip(), folder, path)


def _check_format(document: YamlFile) -> None:
    """A later format may have keys that we do not know, so say this and nothing else."""
    version = str(document.data.get("format"))
    if re.fullmatch("[0-9]{1,9}", version) and int(version) > FORMAT:
        message = f"this file has format {version}, and this xlgen reads up to format {FORMAT}; upgrade xlgen"
        raise Refusal(Problem(message, ("format",), document.places.get(("format",))))


def _merge(base: Any, changes: dict[str, Any], path: KeyPath, without: Collection[KeyPath]) -> dict[str, Any]:
    merged = dict(base) if isinstance(base, dict) else {}
    for key, value in changes.items():
        if (*path, key) in without:
            continue
        if value is None:
            merged.pop(key, None)
        else:
            merged[key] = _merge(merged.get(key), value, (*path, key), without) if isinstance(value, dict) else value
    return merged


def _sets(data: Any, path: KeyPath) -> bool:
    if not path or not isinstance(data, dict):
        return True
    return path[0] in data and _sets(data[path[0]], path[1:])
