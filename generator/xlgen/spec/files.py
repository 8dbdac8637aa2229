"""Reads the files that a spec depends on, and remembers which they were."""

import os
import re
import unicodedata
from difflib import get_close_matches
from pathlib import Path

from xlgen import bundled
from xlgen.model import limits
from xlgen.model.digest import digest
from xlgen.model.problems import BadValue, Place, Problem, Refusal, place_in, remedy_of, warning_at
from xlgen.model.wording import curly_quotes_advice

CONTROL = re.compile("[\0-\x08\x0b-\x1f\x7f-\x9f\u2028\u2029\ud800-\udfff\ufffe\uffff]")

_WINDOWS = "cp1252"
_ENCODINGS = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", _WINDOWS)
_OFFICE_SIGNATURES = (b"PK\3\4", b"\xd0\xcf\x11\xe0", b"{\\rtf")
_CODE_PAGE_LETTER = re.compile(".{0,30}?([^\0-\x7f\xa0]).{0,30}")  # one that differs between code pages, in context
_SIMILAR_NAME = 0.8  # the least similarity at which a file is suggested in place of a missing one


class Files:
    """Reads each text once, so that all stages see the same content, and tells --watch whether a file has changed."""

    def __init__(self) -> None:
        self.texts: dict[Path, str] = {}
        self.digests: dict[Path, str] = {}  # of every file that was read
        self.warnings: list[Problem] = []  # about how the files were found and read
        self._states: dict[Path, object] = {}

    def changed(self) -> bool:
        return any(_state(path) != state for path, state in self._states.items())

    def exists(self, path: Path) -> bool:
        """Return whether a file exists. It is watched from now on, in case it appears."""
        self._states.setdefault(path, _state(path))
        return is_file(as_on_disk(path))

    def read(self, path: Path, blame: Problem, most: int = limits.BINARY_BYTES) -> bytes:
        """Return the content of a file. `blame` says where the file was named."""
        try:
            if not self.exists(path):
                raise _why_missing(as_on_disk(path))
            with as_on_disk(path).open("rb") as file:
                data = file.read(most + 1)
            if len(data) > most:
                raise ValueError(f"it is larger than the limit of {most // 1024:,} KiB")
        except OSError as error:
            raise Refusal(blame.saying(f"cannot read {path}: {error.strerror}")) from error
        except ValueError as error:
            raise Refusal(blame.saying(f"cannot read {path}: {error}", remedy_of(error))) from error
        self.digests[path] = digest(data)
        return data

    def text(self, path: Path, blame: Problem, *, is_printed: bool = True) -> str:
        """Return the text of a file. If its words can be printed, a guessed encoding gets a warning."""
        if path not in self.texts:
            data = self.read(path, blame, limits.TEXT_BYTES)
            encoding = "utf-8" if path.is_relative_to(bundled.SPECS) else _detect_encoding(data)
            text = self.texts[path] = _decode(data, encoding, str(path))
            if is_printed and encoding == _WINDOWS and (guessed := _CODE_PAGE_LETTER.search(text)):
                message = f"this file is not UTF-8, so Windows-1252 was guessed, which gives `{guessed[0].strip()}`"
                place = place_in(str(path), text, guessed.start(1))
                self.warnings.append(warning_at(message, "save the file as UTF-8", place))
        return self.texts[path]


def _detect_encoding(data: bytes) -> str:
    import chardet  # it is slow to load, and the built-in specs do not need it

    found = chardet.detect(data, max_bytes=limits.TEXT_BYTES, include_encodings=_ENCODINGS, compat_names=False)
    return found["encoding"] or "utf-8"  # for binary data, decoding then shows where the text ends


def _decode(data: bytes, encoding: str, name: str) -> str:
    """Return the text in composed form (NFC), with plain line ends."""
    if data.startswith(_OFFICE_SIGNATURES):
        raise Refusal(Problem("this is an office document", "save it as plain text or CSV", place=Place(name)))
    try:
        text = data.decode(encoding)
    except UnicodeDecodeError as error:
        before = data[: error.start].decode(encoding, "replace")
        cause = "the bytes here are not UTF-8 text"
        remedy = "save the file as UTF-8"
        raise Refusal(Problem(cause, remedy, place=place_in(name, before, len(before)))) from error
    text = re.sub("\r+\n|\r", "\n", text.rstrip("\x1a")).replace("\ufeff", "")
    if found := CONTROL.search(text):
        cause = f"a text file cannot contain the control character U+{ord(found[0]):04X}"
        remedy = "delete it"
        raise Refusal(Problem(cause, remedy, place=place_in(name, text, found.start())))
    return unicodedata.normalize("NFC", text)


def is_file(path: Path) -> bool:
    try:
        return path.is_file()
    except OSError:  # a name that is too long, or a folder that we may not enter
        return False


def names_in(folder: Path) -> list[str]:
    """Return the sorted names in a folder, or none if it cannot be listed."""
    try:
        return sorted(path.name for path in folder.iterdir())
    except (OSError, ValueError):
        return []


def as_on_disk(path: Path) -> Path:
    """Return the path as the disk spells it. An é may be one character or two, and in a spec it is always one."""
    if str(path).isascii() or os.path.lexists(path):
        return path
    found = Path()
    for part in path.parts:
        if not part.isascii() and not os.path.lexists(found / part):
            wanted = unicodedata.normalize("NFC", part)
            part = next((name for name in names_in(found) if unicodedata.normalize("NFC", name) == wanted), part)
        found /= part
    return found


def _why_missing(path: Path) -> BadValue:
    if path.exists():
        return BadValue("it is not a file", "name a file in it")
    if path.is_symlink():
        return BadValue(f"it is a link to {path.readlink()}, which is not there", "repair the link")
    names = {name.lower(): name for name in names_in(path.parent)}
    wanted = path.name.lower()
    longer = [name for name in names if name.startswith(f"{wanted}.")]  # Windows hides an ending that Notepad adds
    near = longer or get_close_matches(wanted, names, n=1, cutoff=_SIMILAR_NAME)
    advice = f"did you mean {names[near[0]]}?" if near else curly_quotes_advice(path.name) or "check its name"
    return BadValue("there is no such file", advice)


def _state(path: Path) -> object:
    try:
        status = as_on_disk(path).stat()
    except (OSError, ValueError):
        return None
    return status.st_mtime_ns, status.st_ctime_ns, status.st_size, status.st_ino
