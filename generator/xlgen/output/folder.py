"""A spec's folder in the output: which earlier files stay, which go, and the record of what is there."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple, Self

from xlgen.model.problems import Place, Problem, Refusal
from xlgen.model.proofs import Proof
from xlgen.output import manifest
from xlgen.output.index import SIGNATURE, index
from xlgen.output.manifest import FileRecord, Manifest, read_manifest
from xlgen.support.digest import digest
from xlgen.targets.document import Label


@dataclass
class Changes:
    """What a run does to the output folder, by path from there."""

    problems: list[Problem] = field(default_factory=list)
    writes: dict[str, bytes] = field(default_factory=dict)
    removals: list[str] = field(default_factory=list)
    manifests: dict[str, Manifest] = field(default_factory=dict)

    @classmethod
    def of(cls, parts: Iterable["Changes"]) -> Self:
        whole = cls()
        for part in parts:
            whole.problems += part.problems
            whole.writes |= part.writes
            whole.removals += part.removals
            whole.manifests |= part.manifests
        return whole


class Pressed(NamedTuple):
    files: dict[str, tuple[bytes, Label]]
    previews: dict[str, str]


class Folder:
    def __init__(
        self,
        path: Path,
        *,
        title: str,
        fingerprint: str,
        settings: Mapping[str, str],
        covers: Callable[[Label], bool] | None,
    ) -> None:
        """`settings` are by target. `covers` says which files this run makes; without it, every earlier file stays."""
        self.path = path
        self.title = title
        self.spec = fingerprint
        self.settings = settings
        self.covers = covers
        self.earlier = read_manifest(path) or Manifest.empty()
        self.kept = {name: entry for name, entry in self.earlier.files.items() if self._stays(entry)}

    @property
    def kept_labels(self) -> dict[str, Label]:
        return {path: entry.label for path, entry in self.kept.items()}

    def _stays(self, entry: FileRecord) -> bool:
        if self.covers is None:
            return True
        same_setting = self.settings.get(entry.label.target, entry.setting) == entry.setting
        return entry.spec == self.spec and same_setting and not self.covers(entry.label)

    def _replaces(self, path: str, entry: FileRecord) -> bool:
        return path in self.earlier.files and self.earlier.files[path].digest != entry.digest

    def fill(self, pressed: Pressed, proof: Proof) -> Changes:
        name, files, changes = self.path.name, dict(self.kept), Changes()
        for path, (data, label) in pressed.files.items():
            if path not in self.earlier.files and _holds(self.path / path) not in (None, data):
                raise _in_the_way(self.path / path)
            changes.writes[f"{name}/{path}"] = data
            files[path] = FileRecord(digest(data), self.spec, self.settings.get(label.target, ""), label)
        if "proof.pdf" not in pressed.files and any(self._replaces(path, files[path]) for path in proof.evidence):
            files.pop("proof.pdf", None)  # it speaks of other evidence
        for path in sorted(self.earlier.files.keys() - files.keys()):
            if digest(_holds(self.path / path) or b"") == self.earlier.files[path].digest:
                changes.removals.append(f"{name}/{path}")
            else:
                files[path] = self.earlier.files[path]._replace(spec="")
                message = "this file is stale, but someone changed it, so it stays; do not send it to a shop"
                changes.problems.append(Problem(message, place=Place(str(self.path / path)), severity="warning"))
        shown = {entry.label.piece for entry in self.kept.values()}
        pictures = {piece: picture for piece, picture in self.earlier.pictures.items() if piece in shown}
        claims = [(claim.verdict, claim.statement) for claim in proof.claims]
        record = Manifest(self.spec, self.title, proof.verdict, claims, files, pictures | pressed.previews)
        changes.manifests[name] = record
        changes.writes[f"{name}/{manifest.NAME}"] = record.encode()
        return changes


def index_page(out: Path, changes: Changes) -> bytes:
    """One page for all that is in the output folder, the specs of earlier builds included."""
    if (page := _holds(out / "index.html")) and SIGNATURE.encode() not in page:
        raise _in_the_way(out / "index.html")
    return index(dict(sorted({**dict(_manifests(out)), **changes.manifests}.items())))


def _manifests(out: Path) -> Iterator[tuple[str, Manifest]]:
    for file in out.glob(f"[!.]*/{manifest.NAME}"):
        if (record := read_manifest(file.parent)) and record.files:
            yield file.parent.name, record


def _holds(path: Path) -> bytes | None:
    try:
        return path.read_bytes() if path.is_file() else None
    except OSError as error:
        raise Refusal(Problem(f"cannot read {path}: {error.strerror}; choose another folder with --out")) from error


def _in_the_way(path: Path) -> Refusal:
    message = "xlgen did not write this file, and will not overwrite it; move it, or choose another folder with --out"
    return Refusal(Problem(message, place=Place(str(path))))
