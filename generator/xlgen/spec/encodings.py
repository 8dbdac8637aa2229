"""Text from any of the encodings and line ends that editors and spreadsheets write."""

import codecs
import re
import unicodedata
from collections.abc import Iterator
from pathlib import Path

import yaml

from xlgen.model.problems import Place, Problem, Refusal, place_in, warning_at

CONTROL = re.compile("[\0-\x08\x0b-\x1f\x7f-\x9f\u2028\u2029\ud800-\udfff\ufffe\uffff]")

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8-sig"),
)
_GUESS = "windows-1252"
_OFFICE_SIGNATURES = (b"PK\3\4", b"\xd0\xcf\x11\xe0", b"{\\rtf")
_UTF_8_LETTER = re.compile(b"\xc3[\x80-\xbf]")
_GUESSED_LETTER = re.compile("[^\0-\x7f\xa0]")  # the rest is the same in every code page of Windows
_CHARACTERS_SHOWN = 30  # on each side of the first guessed letter


def decode(data: bytes, name: str) -> str:
    """The text, composed, and with plain line ends."""
    if data.startswith(_OFFICE_SIGNATURES):
        raise Refusal(Problem("this is an office document; save it as plain text or CSV", place=Place(name)))
    encoding = _encoding(data)
    try:
        text = data.decode(encoding)
    except UnicodeDecodeError as error:
        before = data[: error.start].decode(encoding, "replace")
        expected = "UTF-8" if encoding == _GUESS else encoding.removesuffix("-sig").upper()
        message = f"the bytes here are not {expected} text; save the file as UTF-8"
        raise Refusal(Problem(message, place=place_in(name, before, len(before)))) from error
    text = re.sub("\r+\n|\r", "\n", text.rstrip("\x1a")).replace("\ufeff", "")
    if found := CONTROL.search(text):
        message = f"the control character U+{ord(found[0]):04X} has no place in a text file; delete it"
        raise Refusal(Problem(message, place=place_in(name, text, found.start())))
    return unicodedata.normalize("NFC", text)


def guess_warning(data: bytes, text: str, path: Path) -> Problem | None:
    """Show how the file was read, if its encoding is a guess on which something printed may depend."""
    if _encoding(data) != _GUESS:
        return None
    letters = (_GUESSED_LETTER.search(text, start, end) for start, end in _printable_spans(text, path))
    first = next(filter(None, letters), None)
    if first is None:
        return None
    place = place_in(str(path), text, first.start())
    line = text.split("\n")[place.line - 1]
    excerpt = line[max(0, place.column - _CHARACTERS_SHOWN) : place.column + _CHARACTERS_SHOWN].strip()
    message = (
        f"this file is not UTF-8, so its encoding was guessed: as Windows-1252, it reads `{excerpt}`; "
        "save the file as UTF-8"
    )
    return warning_at(message, place)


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
        return "utf-8" if _UTF_8_LETTER.search(data) else _GUESS
    return "utf-8"


def _printable_spans(text: str, path: Path) -> Iterator[tuple[int, int]]:
    """All but the comments; and of a deck nothing, because only its digits are printed."""
    suffix = path.suffix.lower()
    if suffix in (".csv", ".tsv"):
        return
    if suffix == ".ftl":
        yield from (line.span() for line in re.finditer(r"(?m)^[^#\n].*", text))
        return
    try:
        for token in yaml.scan(text.replace("\t", " "), Loader=yaml.BaseLoader):
            if isinstance(token, yaml.ScalarToken):
                yield token.start_mark.index, token.end_mark.index
    except (yaml.YAMLError, ValueError, OverflowError):
        yield 0, len(text)
