"""A spec and the specs that it extends: their merged values, and which file set which key."""

import re
from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from xlgen import FORMAT, bundled
from xlgen.migrations import migrated
from xlgen.model import limits
from xlgen.model.problems import Place, Problem, Refusal
from xlgen.model.wording import nearest, suggest
from xlgen.spec.files import Files, as_on_disk, is_file
from xlgen.spec.yamlfile import KeyPath, YamlFile, parse

_GAME_KEYS = ("extends", "game")


@dataclass(frozen=True)
class Layers:
    documents: tuple[YamlFile, ...]  # the user's own file first
    fitted: Mapping[str, Any] = field(default_factory=dict)  # values that xlgen chose, by dotted key; they come last
    resolved: dict[tuple[str, str], Path] = field(default_factory=dict)  # the files asked for, by key and name

    def merged(self, without: Collection[KeyPath] = ()) -> dict[str, Any]:
        """Merge the files: mappings merge by key, lists are replaced, null removes. `without` drops the user's keys."""
        own, *parents = self.documents
        data: dict[str, Any] = {}
        for document in reversed(parents):
            data = _merge(data, document.data)
        data = _merge(data, pruned(own.data, without))
        return overridden(data, self.fitted)

    def locate(self, problem: Problem) -> Problem:
        """Point a problem at the nearest file that set one of its keys, or else a mapping around one."""
        if problem.place:
            return problem
        own = self.documents[0]
        for document in self.documents:
            if Path(document.name).parent in bundled.SPEC_FOLDERS and document is not own:
                break
            for key in problem.keys:
                if place := document.places.get(key_path(key)):
                    culprit_first = tuple(dict.fromkeys((key, *problem.keys)))
                    return replace(problem, place=place, keys=culprit_first)
        around = [path[:size] for path in map(key_path, problem.keys) for size in range(len(path) - 1, 0, -1)]
        places = (own.places[path] for path in [*around, ("extends",)] if path in own.places)
        return replace(problem, place=next(places, Place(own.name)))

    def setter(self, key: str) -> Path:
        """Return the nearest file that sets the key, or else the user's own."""
        setters = (document for document in self.documents if sets(document.data, key))
        return Path(next(setters, self.documents[0]).name)

    def resolve(self, key: str, name: str) -> Path:
        """Return the file that `key` names, relative to the spec that set the key."""
        path = beside(self.setter(key), name)
        self.resolved[key, name] = path
        return path


def find(name: str, folder: Path, near: Path | None = None) -> Path:
    """Return the built-in file of that name in `folder`, or else the path, relative to the file `near`."""
    if built_in := _built_in(folder).get(name.lower()):
        return built_in
    return beside(near, name) if near else Path(name)


def _built_in(folder: Path) -> dict[str, Path]:
    """Return the built-in files in `folder` and among its editions, by their names."""
    files = [*folder.glob("*.yaml"), *(folder / bundled.EDITIONS).glob("*.yaml")]
    return {file.stem: file for file in files}


def beside(file: Path, name: str) -> Path:
    return as_on_disk(file.parent / name.replace("\\", "/"))


def read_layers(path: Path, files: Files, folder: Path = bundled.SPECS, blame: Problem | None = None) -> Layers:
    """Follow `extends` from a file; `folder` holds the built-in files of its kind."""
    documents: list[YamlFile] = []
    blame = blame or Problem(place=Place(str(path)))
    while True:
        if not path.suffix and not files.exists(path):
            raise Refusal(_no_such_name(path, folder, blame))
        text = files.text(path, blame)
        if any(path.samefile(document.name) for document in documents):
            circle = " > ".join([*(Path(document.name).name for document in documents), path.name])
            raise Refusal(blame.saying(f"the specs extend each other in a circle: {circle}"))
        document = parse(text, str(path))
        document = replace(document, data=migrated(document.data))
        documents.append(document)
        _check_format(document)
        if (parent := document.data.get("extends")) is None:
            return Layers(tuple(documents))
        blame = Problem(keys=("extends",), place=document.places.get(("extends",)))
        if not isinstance(parent, str):
            raise Refusal(blame.saying("extends takes one built-in name or one path"))
        if len(documents) > limits.PARENTS:
            raise Refusal(blame.saying(f"`extends` goes beyond the limit of {limits.PARENTS} files"))
        path = find(parent.strip(), folder, path)


def game_name(layers: Layers) -> str:
    """Return the name of the game. Raise a Refusal unless the files agree on one that exists."""
    named = [str(document.data["game"]).strip().lower() for document in layers.documents if document.data.get("game")]
    typos = [key for key in layers.documents[0].data if nearest(key, _GAME_KEYS)]
    if not named and typos:
        problem = Problem(f"{typos[0]} is not a known key", suggest(typos[0], _GAME_KEYS), (*typos, "game"))
    elif not named:
        remedy = "start it with `extends: shades` or `extends: masters`, or set `game`"
        problem = Problem("the spec names no game", remedy, ("game",))
    elif named[0] not in bundled.GAMES:
        problem = Problem(f"there is no game {named[0][:40]}", suggest(named[0], bundled.GAMES), ("game",))
    elif len(set(named)) > 1:
        cause = f"the game is {named[0]}, and this spec extends one of another game"
        problem = Problem(cause, "remove `game`", ("game",))
    else:
        return named[0]
    raise Refusal(layers.locate(problem))


def _no_such_name(path: Path, folder: Path, blame: Problem) -> Problem:
    lacks_suffix = is_file(Path(f"{path}.yaml"))
    advice = f"did you mean {path.name}.yaml?" if lacks_suffix else suggest(path.name, sorted(_built_in(folder)))
    return blame.saying(f"`{path.name or path}` is neither a file nor a built-in name", advice)


def _check_format(document: YamlFile) -> None:
    """Refuse a later format at once, because errors about its unknown keys would only mislead."""
    version = str(document.data.get("format"))
    if re.fullmatch("[0-9]{1,9}", version) and int(version) > FORMAT:
        cause = f"this file has format {version}, and this xlgen reads up to format {FORMAT}"
        remedy = "upgrade xlgen"
        raise Refusal(Problem(cause, remedy, ("format",), document.places.get(("format",))))


def key_path(key: str) -> KeyPath:
    return tuple(key.split("."))


def is_within(key: str, section: str) -> bool:
    """Return whether the key is that section, or one of its keys."""
    return f"{key}.".startswith(f"{section}.")


def sets(data: Any, key: str) -> bool:
    """Return whether the data has a value or a null for the key, or replaces a whole mapping around it."""
    for name in key_path(key):
        if not isinstance(data, dict):
            return True
        if name not in data:
            return False
        data = data[name]
    return True


def leaves(data: Mapping[str, Any], path: KeyPath = ()) -> Iterator[tuple[KeyPath, Any]]:
    """Yield every value that is not a mapping, with its key."""
    for name, value in data.items():
        if isinstance(value, dict):
            yield from leaves(value, (*path, name))
        else:
            yield (*path, name), value


def nested(key: str, value: Any) -> dict[str, Any]:
    """Return nested mappings for a dotted key, such as {deck: {cards: 40}} for `deck.cards` and 40."""
    first, dot, rest = key.partition(".")
    return {first: nested(rest, value) if dot else value}


def overridden(data: dict[str, Any], changes: Mapping[str, Any]) -> dict[str, Any]:
    """Return the values with changes applied, which are given by dotted key."""
    for key, value in changes.items():
        data = _merge(data, nested(key, value))
    return data


def pruned(data: dict[str, Any], without: Collection[KeyPath], path: KeyPath = ()) -> dict[str, Any]:
    """Return the values as if those keys had not been written."""
    kept = {}
    for name, value in data.items():
        here = (*path, name)
        if here not in without:
            kept[name] = pruned(value, without, here) if isinstance(value, dict) else value
    return kept


def _merge(base: Any, changes: dict[str, Any]) -> dict[str, Any]:
    merged = dict(base) if isinstance(base, dict) else {}
    for name, value in changes.items():
        if value is None:
            merged.pop(name, None)
        elif isinstance(value, dict):
            merged[name] = _merge(merged.get(name), value)
        else:
            merged[name] = value
    return merged
