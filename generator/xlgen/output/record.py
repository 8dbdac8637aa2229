"""The record of what xlgen wrote in a folder, by which a later build knows its own files."""

import json
import re
from dataclasses import asdict, dataclass, field
from pathlib import Path

from pydantic import TypeAdapter, ValidationError

from xlgen.migrations import recorded_digests
from xlgen.output.disk import content_of, is_regular
from xlgen.targets.document import Label

NAME = ".xlgen.json"
# No record can name a file outside its folder, or a hidden one.
_OWN_PATH = re.compile(r"(\w[\w-]{0,60}/){0,4}\w[\w.\[\]-]{0,200}")


@dataclass(frozen=True, kw_only=True)
class Summary:
    """What the index page says of a game."""

    title: str = ""
    about: str = ""
    verdict: str = ""
    claims: tuple[tuple[str, str], ...] = ()  # each verdict with its statement
    gameplay: str = ""  # one sentence on how the game plays, if it was simulated


@dataclass(frozen=True)
class Record:
    version: str  # of the spec that all files were made from; empty if that is not known
    files: dict[str, tuple[str, Label]]  # the digest and the label of each
    pictures: dict[str, str] = field(default_factory=dict)  # previews in base64, by the names that `Drawings` gives
    summary: Summary = Summary()

    @property
    def digests(self) -> dict[str, str]:
        return {path: digest for path, (digest, _) in self.files.items() if _OWN_PATH.fullmatch(path)}

    def labels(self, folder: Path) -> dict[str, Label]:
        """Return the labels of the files that are still there."""
        return {path: self.files[path][1] for path in self.digests if is_regular(folder / path)}

    def encode(self) -> bytes:
        return json.dumps(asdict(self)).encode()


def read_record(folder: Path) -> Record:
    """Return the folder's record. If it is missing or damaged, no file there counts as ours."""
    data = content_of(folder / NAME)
    if not data:
        return Record("", {})
    try:
        return TypeAdapter(Record).validate_json(data)
    except ValidationError:
        return Record("", {path: (digest, Label("")) for path, digest in recorded_digests(data).items()})
