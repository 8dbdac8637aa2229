"""A spec's folder in the output, which holds one version of that spec: what stays in it, and what goes."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from xlgen import __version__
from xlgen.model.digest import digest
from xlgen.model.problems import Problem
from xlgen.output.disk import reading
from xlgen.output.record import NAME, Record, Summary, read_record
from xlgen.targets.document import Label, Labels

REPRINT = "reprint"  # an order of its own inside a spec's folder, with its own record
_SPEC = Label("spec")


class Rendered(NamedTuple):
    files: Mapping[str, bytes]
    labels: Labels
    previews: Mapping[str, str]


class Update(NamedTuple):
    """What a run does to one folder. Files are named by their paths from there."""

    folder: Path
    record: Record
    writes: Mapping[str, bytes]
    removals: Sequence[str]
    earlier: Mapping[str, str]  # the digest of each file as xlgen last wrote it
    problems: Sequence[Problem] = ()

    @property
    def files(self) -> dict[Path, bytes | None]:
        """The new content of each file that changes, which is None for one that goes."""
        contents = {**dict.fromkeys(self.removals), **self.writes, NAME: self.record.encode()}
        return {self.folder / path: content for path, content in contents.items()}


class Folder:
    @reading()
    def __init__(self, path: Path, whole_spec: Mapping[str, bytes], cards: Sequence[int] = ()) -> None:
        """Read the folder's record. `cards` are the numbers of the cards, if this is the folder of a reprint."""
        self.path = path
        self.whole_spec = whole_spec
        self.version = digest(__version__, *whole_spec, *whole_spec.values()) + "".join(f" {card}" for card in cards)
        record = read_record(path)
        is_same = record.version == self.version
        self.same = record if is_same else Record(self.version, {})  # the part of the record that still holds
        self.kept = self.same.labels(path)
        self.earlier = record.digests
        reprint = read_record(path / REPRINT)
        if reprint.files and not is_same and not reprint.version.startswith(self.version):
            self.earlier |= {f"{REPRINT}/{name}": value for name, value in {**reprint.digests, NAME: ""}.items()}

    def update(self, rendered: Rendered, summary: Summary) -> Update:
        """Return the changes that add these files to those of the same version, and remove all others."""
        writes = {**rendered.files, **self.whole_spec}
        labels = {**rendered.labels, **dict.fromkeys(self.whole_spec, _SPEC)}
        renewed = {(label.target, label.piece, label.language) for label in labels.values()}
        files = {}
        for path, label in self.kept.items():
            if (label.target, label.piece, label.language) not in renewed:  # the files of one piece belong together
                files[path] = self.same.files[path]
        files |= {path: (digest(content), labels[path]) for path, content in writes.items()}
        summary = replace(summary, gameplay=summary.gameplay or self.same.summary.gameplay)
        record = Record(self.version, files, self.same.pictures | dict(rendered.previews), summary)
        removals = [path for path in self.earlier if path not in files]
        return Update(self.path, record, writes, removals, self.earlier)
