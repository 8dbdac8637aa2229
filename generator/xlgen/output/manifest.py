"""The record of what xlgen wrote in a spec's folder, by which a later build knows its own files."""

import json
import re
from pathlib import Path
from typing import Any, NamedTuple

from xlgen.output.disk import content_of, is_regular
from xlgen.targets.document import Label

NAME = ".xlgen.json"
# No record can name a file outside its folder, or a hidden one.
_OWN_PATH = re.compile(r"(\w[\w-]{0,60}/){0,3}\w[\w.\[\]-]{0,200}")


class FileRecord(NamedTuple):
    digest: str
    spec: str  # the fingerprint of the spec that it was made from
    setting: str  # the shop or the paper that it was made for
    label: Label
    wording: str  # a digest of the user's own texts in its language


class Manifest(NamedTuple):
    spec: str
    title: str
    verdict: str
    claims: list[tuple[str, str]]
    files: dict[str, FileRecord]
    pictures: dict[str, str]  # a preview of each piece, in base64
    game: str = ""
    gameplay: str = ""  # one sentence on how the game plays, if it was simulated

    @classmethod
    def empty(cls) -> "Manifest":
        return cls(spec="", title="", verdict="", claims=[], files={}, pictures={})

    def encode(self) -> bytes:
        return json.dumps(self._asdict()).encode()


def read_manifest(folder: Path) -> Manifest | None:
    """Return the folder's record, or None if it is missing or damaged. Then no file there counts as ours."""
    try:
        data = json.loads(content_of(folder / NAME) or b"")
        files = {
            path: _file_record(*entry)
            for path, entry in data["files"].items()
            if _OWN_PATH.fullmatch(path) and is_regular(folder / path)
        }
        return Manifest(
            spec=str(data["spec"]),
            title=str(data["title"]),
            verdict=str(data["verdict"]),
            claims=[(str(verdict), str(statement)) for verdict, statement in data["claims"]],
            files=files,
            pictures={piece: str(picture) for piece, picture in data["pictures"].items()},
            game=str(data.get("game", "")),
            gameplay=str(data.get("gameplay", "")),
        )
    except (ValueError, TypeError, KeyError, AttributeError, RecursionError):
        return None


def _file_record(digest: object, spec: object, setting: object, label: list[Any], wording: object = "") -> FileRecord:
    known = label[: len(Label._fields)]  # a later xlgen may have written more
    parts: list[Any] = [part if isinstance(part, bool | None) else str(part) for part in known]
    return FileRecord(str(digest), str(spec), str(setting), Label(*parts), str(wording))
