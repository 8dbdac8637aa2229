"""Reads the files that a spec depends on, and remembers which they were."""

import codecs
import re
import unicodedata
from dataclasses import replace
from pathlib import Path

from xlgen.model.problems import Place, Problem, Refusal
from xlgen.support import limits
from xlgen.support.digest import digest

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8-sig"),
)
CONTROL = re.compile("[\0-\x08\x0b-\x1f\x7f-\x9f\u2028\u2029\ud800-\udfff\ufffe\uffff]")
_UTF_8_LETTER = re.compile(b"\xc3[\x80-\xbf]")


class Files:
    """Each text is read once, so that all stages see the same; and a watcher can ask whether anything changed."""

    def __init__(self) -> None:
        self.texts: dict[Path, str] = {}
        self.digests: dict[Path, str] = {}  # of every file that was read
        self._states: dict[Path, object] = {}

    def changed(self) -> bool:
        return any(_state(path) != state for path, state in self._states.items())

    def exists(self, path: Path) -> bool:
        """Look for an optional file; it is watched from now on, in case it appears."""
        self._states.setdefault(path, _state(path))
        return is_file(path)

    def read(self, path: Path, blame: Problem, most: int = limits.BINARY_BYTES) -> bytes:
        """The content of a file. `blame` says where the file was named."""
        try:
            if not self.exists(path):
                raise ValueError("it is not a file" if path.exists() else "there is no such file; check its name")
            with path.open("rb") as file:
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
            self.texts[path] = decode(self.read(path, blame, limits.TEXT_BYTES), str(path))
        return self.texts[path]


def _state(path: Path) -> object:
    try:
        status = path.stat()
    except OSError:
        return None
    return status.st_mtime_ns, status.st_ctime_ns, status.st_size, status.st_ino


def is_file(path: Path) -> bool:
    try:
        return path.is_file()
    except OSError:  # a name that is too long, or a folder that we may not enter
        return False


def decode(data: bytes, name: str) -> str:
    """Text from any of the encodings and line ends that Notepad and spreadsheets write."""
    if data.startswith((b"PK\3\4", b"\xd0\xcf\x11\xe0", b"{\\rtf")):
        raise Refusal(Problem("this is an office document; save it as plain text or CSV", place=Place(name)))
    encoding = _encoding(data)
    try:
        text = data.decode(encoding)
    except UnicodeDecodeError as error:
        before = data[: error.start].decode(encoding, "replace")
        message = f"the bytes here are not {encoding.removesuffix('-sig').upper()} text; save the file as UTF-8"
        raise Refusal(Problem(message, place=place_in(name, before, len(before)))) from error
    text = re.sub("\r+\n|\r", "\n", text.rstrip("\x1a")).replace("\ufeff", "")
    if found := CONTROL.search(text):
        message = f"the control character U+{ord(found[0]):04X} has no place in a text file; delete it"
        raise Refusal(Problem(message, place=place_in(name, text, found.start())))
    return unicodedata.normalize("NFC", text)


def place_in(name: str, text: str, index: int) -> Place:
    return Place(name, text.count("\n", 0, index) + 1, index - text.rfind("\n", 0, index))


def _encoding(data: bytes) -> str:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return encoding
    if b"\0" in data[:2] and len(data) % 2 == 0:
        return "utf-16-be" if data[0] == 0 else "utf-16-le"
    try:
        data.decode("utf-8")
    except UnicodeDecodeError:
        # With UTF-8 letters in it too, the file is mixed or damaged, and Windows-1252 would garble them.
        return "utf-8" if _UTF_8_LETTER.search(data) else "cp1252"
    return "utf-8"
