"""What xlgen wrote in a spec's folder. It is how a later build knows which files are its own."""

import json
import re
from pathlib import Path
from typing import NamedTuple

from xlgen.targets import TARGETS
from xlgen.targets.document import Label

NAME = ".xlgen.json"
_OWN_PATH = re.compile(rf"(({'|'.join(TARGETS)})/(\w[\w-]*/)?)?\w[\w-]*\.\w+")


class FileRecord(NamedTuple):
    digest: str
    spec: str  # a digest of all that the file came from
    setting: str  # the shop or the paper that it was made for
    label: Label


class Manifest(NamedTuple):
    spec: str
    title: str
    verdict: str
    claims: list[tuple[str, str]]
    files: dict[str, FileRecord]
    pictures: dict[str, str]  # a preview of each piece, in base64

    @classmethod
    def empty(cls) -> "Manifest":
        return cls(spec="", title="", verdict="", claims=[], files={}, pictures={})

    def encode(self) -> bytes:
        return json.dumps(self._asdict()).encode()


def read_manifest(folder: Path) -> Manifest | None:
    """None if there is none or it is damaged: then no file there counts as ours."""
    try:
        data = json.loads((folder / NAME).read_bytes())
        files = {
            path: FileRecord(str(sha), str(spec), str(setting), Label(*(part and str(part) for part in label)))
            for path, (sha, spec, setting, label) in data["files"].items()
            if _OWN_PATH.fullmatch(path) and (folder / path).is_file()
        }
        claims = [(str(verdict), str(statement)) for verdict, statement in data["claims"]]
        pictures = {piece: str(picture) for piece, picture in data["pictures"].items()}
        return Manifest(str(data["spec"]), str(data["title"]), str(data["verdict"]), claims, files, pictures)
    except (OSError, ValueError, TypeError, KeyError, AttributeError, RecursionError):
        return None
