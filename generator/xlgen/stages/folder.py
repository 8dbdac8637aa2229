"""A spec's folder in the output: which earlier files stay, which go, and the record of what is there."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Self

from xlgen import __version__
from xlgen.core import Place, Problem, Proof, Refusal
from xlgen.press import manifest
from xlgen.press.document import Label
from xlgen.press.index import SIGNATURE, index
from xlgen.press.manifest import Entry, Manifest, digest, read_manifest
from xlgen.stages.job import Job
from xlgen.stages.options import Options
from xlgen.stages.press import Pressed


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


class Folder:
    def __init__(self, out: Path, job: Job, design: Any, options: Options | None) -> None:
        """Without options the run is no build, and every earlier file stays."""
        self.path, self.job = out / job.name, job
        self.spec = digest(__version__, repr(design), job.sources)
        self.earlier = read_manifest(self.path) or Manifest("", "", "", [], {}, {})
        self.settings = {"press": digest(repr(job.order.shop)), "home": job.order.print.paper}
        self.kept = {
            path: entry for path, entry in self.earlier.files.items() if not options or self._stays(entry, options)
        }

    @property
    def kept_labels(self) -> dict[str, Label]:
        return {path: entry.label for path, entry in self.kept.items()}

    def _stays(self, entry: Entry, options: Options) -> bool:
        target = entry.label.target
        other_setting = target in options.targets and entry.setting != self.settings[target]
        return entry.spec == self.spec and not other_setting and not options.covers(entry.label)

    def _replaces(self, path: str, entry: Entry) -> bool:
        return path in self.earlier.files and self.earlier.files[path].digest != entry.digest

    def fill(self, pressed: Pressed, proof: Proof) -> Changes:
        name, files, changes = self.job.name, dict(self.kept), Changes()
        for path, (data, label) in pressed.files.items():
            if path not in self.earlier.files and _holds(self.path / path) not in (None, data):
                raise _in_the_way(self.path / path)
            changes.writes[f"{name}/{path}"] = data
            files[path] = Entry(digest(data), self.spec, self.settings.get(label.target, ""), label)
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
        record = Manifest(self.spec, str(self.job.kit.title), proof.verdict, claims, files, pictures | pressed.previews)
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
