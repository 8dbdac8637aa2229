"""Reads the files that a spec depends on, and remembers which they were."""

import os
import unicodedata
from dataclasses import replace
from difflib import get_close_matches
from pathlib import Path

from xlgen.model import limits
from xlgen.model.digest import digest
from xlgen.model.problems import Problem, Refusal
from xlgen.model.wording import curly_quotes_advice
from xlgen.spec.encodings import decode, guess_warning

_ALIKE = 0.8  # from this likeness on, a file is offered in place of one that is not there


class Files:
    """Each text is read once, so that all stages see the same; and a watcher can ask whether anything changed."""

    def __init__(self) -> None:
        self.texts: dict[Path, str] = {}
        self.digests: dict[Path, str] = {}  # of every file that was read
        self.warnings: list[Problem] = []  # about how the files were found and read
        self._states: dict[Path, object] = {}

    def changed(self) -> bool:
        return any(_state(path) != state for path, state in self._states.items())

    def exists(self, path: Path) -> bool:
        """Look for an optional file; it is watched from now on, in case it appears."""
        self._states.setdefault(path, _state(path))
        return is_file(as_on_disk(path))

    def read(self, path: Path, blame: Problem, most: int = limits.BINARY_BYTES) -> bytes:
        """The content of a file. `blame` says where the file was named."""
        try:
            if not self.exists(path):
                raise ValueError(_why_no_file(as_on_disk(path)))
            with as_on_disk(path).open("rb") as file:
                data = file.read(most + 1)
            if len(data) > most:
                raise ValueError(f"it is larger than the limit of {most // 1024:,} KiB")
        except (OSError, ValueError) as error:
            cause = getattr(error, "strerror", None) or error
            raise Refusal(replace(blame, message=f"cannot read {path}: {cause}")) from error
        self.digests[path] = digest(data)
        return data

    def text(self, path: Path, blame: Problem) -> str:
        if path not in self.texts:
            data = self.read(path, blame, limits.TEXT_BYTES)
            self.texts[path] = decode(data, str(path))
            if warning := guess_warning(data, self.texts[path], path):
                self.warnings.append(warning)
        return self.texts[path]


def is_file(path: Path) -> bool:
    try:
        return path.is_file()
    except OSError:  # a name that is too long, or a folder that we may not enter
        return False


def names_in(folder: Path) -> list[str]:
    """In order; none, if it is no folder that we may list."""
    try:
        return sorted(path.name for path in folder.iterdir())
    except (OSError, ValueError):
        return []


def as_on_disk(path: Path) -> Path:
    """The path as the disk spells it: an é may be one character or two, and a spec is always read as one."""
    if str(path).isascii() or os.path.lexists(path):
        return path
    found = Path()
    for part in path.parts:
        if not part.isascii() and not os.path.lexists(found / part):
            wanted = unicodedata.normalize("NFC", part)
            part = next((name for name in names_in(found) if unicodedata.normalize("NFC", name) == wanted), part)
        found /= part
    return found


def _why_no_file(path: Path) -> str:
    if path.exists():
        return "it is not a file"
    if path.is_symlink():
        return f"it is a link to {path.readlink()}, which is not there"
    names = {name.lower(): name for name in names_in(path.parent)}
    wanted = path.name.lower()
    longer = [name for name in names if name.startswith(f"{wanted}.")]  # Windows hides an ending that Notepad adds
    near = longer or get_close_matches(wanted, names, n=1, cutoff=_ALIKE)
    advice = f"did you mean {names[near[0]]}?" if near else curly_quotes_advice(path.name) or "check its name"
    return f"there is no such file; {advice}"


def _state(path: Path) -> object:
    try:
        status = as_on_disk(path).stat()
    except (OSError, ValueError):
        return None
    return status.st_mtime_ns, status.st_ctime_ns, status.st_size, status.st_ino
