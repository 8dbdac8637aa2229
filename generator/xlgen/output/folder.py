"""A spec's folder in the output: which earlier files stay, which go, and the record of what is there."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple, Self

from xlgen import __version__
from xlgen.model.digest import digest
from xlgen.model.pieces import UPLOAD, is_upload
from xlgen.model.problems import Place, Problem, Refusal, warning_at
from xlgen.model.proofs import AnyProof
from xlgen.model.wording import counted
from xlgen.output import manifest
from xlgen.output.disk import FileSet, content_of, reading
from xlgen.output.manifest import FileRecord, Manifest, read_manifest
from xlgen.targets.document import Label

_PROOF = "proof.json"
_PROOF_SHEET = "proof.pdf"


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


class Rendered(NamedTuple):
    files: dict[str, tuple[bytes, Label]]
    previews: dict[str, str]


class Folder:
    def __init__(
        self,
        path: Path,
        inputs: FileSet,
        *,
        title: str,
        fingerprint: str,
        wordings: Mapping[str | None, str],
        settings: Mapping[str, str],
    ) -> None:
        """Read the record. `settings` has each target's shop or printer. Earlier files stay until `keep` drops them."""
        self.path = path
        self.inputs = inputs
        self.title = title
        self.fingerprint = fingerprint
        self.wordings = wordings
        self.settings = {target: _with_version(setting) for target, setting in settings.items()}
        with reading():
            self.earlier = read_manifest(path) or Manifest.empty()
        self.kept = dict(self.earlier.files)

    def keep(self, stays: Callable[[FileRecord], bool]) -> None:
        self.kept = {path: entry for path, entry in self.kept.items() if stays(entry)}

    @property
    def kept_labels(self) -> dict[str, Label]:
        return {path: entry.label for path, entry in self.kept.items()}

    def is_current(self, entry: FileRecord) -> bool:
        """Return whether the file was made from today's spec and texts, and for this run's shop or paper."""
        wording = self.wordings.get(entry.label.language, entry.wording)
        return entry.spec == self.fingerprint and entry.wording == wording and self._suits(entry)

    def fingerprints_of(self, proof: AnyProof) -> set[str]:
        """Return the fingerprints of the versions of the spec that have this evidence, such as the same cards."""
        entries = ((self.earlier.files.get(path), text) for path, text in proof.evidence.items())
        return {self.fingerprint, *(entry.spec for entry, text in entries if entry and entry.digest == digest(text))}

    @reading()
    def fill(self, rendered: Rendered, proof: AnyProof) -> Changes:
        """Return the changes that put these files here, and remove the earlier ones that are not kept."""
        changes = Changes()
        files = dict(self.kept)
        if any(map(is_upload, rendered.files)):  # an upload is written whole, so nothing of an earlier one may stay
            files = {path: entry for path, entry in files.items() if not is_upload(path)}
        for path, (data, label) in rendered.files.items():
            files.pop(path, None)
            files |= self._add(path, data, label, changes)
        if _PROOF_SHEET not in rendered.files and any(self._is_replaced(path, files) for path in proof.evidence):
            files.pop(_PROOF_SHEET, None)  # it describes other evidence
        for path in sorted(self.earlier.files.keys() - files.keys() - rendered.files.keys()):
            files |= self._remove(path, changes)

        record = self._record(files, rendered, proof)
        changes.manifests[self.path.name] = record
        changes.writes[f"{self.path.name}/{manifest.NAME}"] = record.encode()
        return changes

    def unproved_files_warning(self, rendered: Rendered) -> list[Problem]:
        """Warn about the files that stay beside a proof of another version of the spec."""
        old = [
            path for path, entry in self.kept.items() if entry.spec != self.fingerprint and path not in rendered.files
        ]
        if not old:
            return []
        cause = (
            "the new proof does not cover what was built here from another version of the spec "
            f"({counted(len(old), 'file')}, such as {old[0]})"
        )
        remedy = "run xlgen build before you print"
        return [warning_at(cause, remedy, self.path)]

    def stale_files_warning(self, changes: Changes, *, is_asked_for: Callable[[Label], bool]) -> list[Problem]:
        """Warn about the stale files that a narrowed build removes and does not make again."""
        removals = set(changes.removals)
        lost = [
            path
            for path, entry in self.earlier.files.items()
            if f"{self.path.name}/{path}" in removals and not is_asked_for(entry.label)
        ]
        if not lost:
            return []
        cause = (
            "this build removes what was made from another version of the spec or of xlgen, or for another shop or "
            f"paper ({counted(len(lost), 'file')}, such as {lost[0]})"
        )
        remedy = "to get every file again, build without --only, --lang, --target and --cards"
        return [warning_at(cause, remedy, self.path)]

    def other_settings_warning(self, piece: str) -> list[Problem]:
        """Warn if the files of a reprinted piece were made for another shop or paper."""
        files = {path: entry for path, entry in self.kept.items() if entry.label.piece == piece}
        # Another version of xlgen describes the same shop differently, so its settings cannot be compared with ours.
        others = [
            path for path, entry in files.items() if entry.setting.startswith(__version__) and not self._suits(entry)
        ]
        if not others:
            return []
        cause = "this was built with another shop preset or paper than the reprint, so their cards may differ in size"
        remedy = "reprint with the --shop and --paper of that build"
        return [warning_at(cause, remedy, self.path / others[0])]

    def old_upload_warning(self, shop_setting: str, rendered: Rendered) -> list[Problem]:
        """Warn if this run leaves upload/ as it is, although it was made for another shop or version of the spec."""
        current = self.fingerprint, _with_version(shop_setting)
        for path, entry in self.kept.items():
            if is_upload(path) and path not in rendered.files and (entry.spec, entry.setting) != current:
                cause = (
                    f"this is an earlier order for {entry.label.shop}, made with another shop preset or version of the "
                    "spec than this build"
                )
                remedy = "before you upload, build with --target press for the shop that you want"
                return [warning_at(cause, remedy, self.path / UPLOAD)]
        return []

    def _suits(self, entry: FileRecord) -> bool:
        """Return whether the file was made for this run's shop or paper."""
        return entry.setting == self.settings.get(entry.label.target, entry.setting)

    def _record(self, files: dict[str, FileRecord], rendered: Rendered, proof: AnyProof) -> Manifest:
        shown = {entry.label.piece for entry in self.kept.values()}
        pictures = {piece: picture for piece, picture in self.earlier.pictures.items() if piece in shown}
        pictures |= rendered.previews
        if _PROOF not in rendered.files and _PROOF in self.kept:  # after a reprint, the earlier proof still holds
            return self.earlier._replace(files=files, pictures=pictures)
        return Manifest(
            spec=self.fingerprint,
            title=self.title,
            verdict=proof.verdict,
            claims=[(claim.verdict, claim.statement) for claim in proof.claims],
            files=files,
            pictures=pictures,
            game=proof.game,
            gameplay=proof.gameplay or (self.earlier.gameplay if self.earlier.spec == self.fingerprint else ""),
        )

    def _add(self, path: str, data: bytes, label: Label, changes: Changes) -> dict[str, FileRecord]:
        """Plan to write a file, and return what the record should say of it."""
        file = self.path / path
        if file in self.inputs and (content := content_of(file)) != data:
            cause = "this build reads this file, so it was not replaced, and may not match the files beside it"
            remedy = "move your copy out of the output folder"
            changes.problems.append(warning_at(cause, remedy, file))
            # An edited file is the user's. It leaves the record, so that no later build replaces it either.
            return self._as_stale(path) if self._is_untouched(path, content) else {}
        if path not in self.earlier.files and content_of(file) not in (None, data):
            raise in_the_way(file)
        name = f"{self.path.name}/{path}"
        changes.writes[name] = data
        setting = self.settings.get(label.target, "")
        return {path: FileRecord(digest(data), self.fingerprint, setting, label, self.wordings[label.language])}

    def _remove(self, path: str, changes: Changes) -> dict[str, FileRecord]:
        """Plan to remove a stale file, and return what the record should say of it."""
        file = self.path / path
        if file in self.inputs:
            reason = "this build reads it"
        elif not self._is_untouched(path, content_of(file)):
            reason = "someone changed it"
        else:
            changes.removals.append(f"{self.path.name}/{path}")
            return {}
        cause = f"this file is stale, but {reason}, so it stays"
        remedy = "do not send it to a shop"
        changes.problems.append(warning_at(cause, remedy, file))
        return self._as_stale(path)

    def _is_replaced(self, path: str, files: Mapping[str, FileRecord]) -> bool:
        earlier = self.earlier.files
        return path in earlier and path in files and earlier[path].digest != files[path].digest

    def _is_untouched(self, path: str, content: bytes | None) -> bool:
        return path in self.earlier.files and self.earlier.files[path].digest == digest(content or b"")

    def _as_stale(self, path: str) -> dict[str, FileRecord]:
        return {path: self.earlier.files[path]._replace(spec="")}


def _with_version(setting: str) -> str:
    """Prefix a target's setting with xlgen's version, as the record stores it."""
    return f"{__version__} {setting}"


def in_the_way(path: Path) -> Refusal:
    cause = "xlgen did not write this file, and will not overwrite it"
    remedy = "move it, or choose another folder with --out"
    return Refusal(Problem(cause, remedy, place=Place(str(path))))
