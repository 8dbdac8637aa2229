"""Objects that reportlab is handed ready-made. It would compress each stream anew, and spell out each key slowly."""

import zlib
from typing import Any, NamedTuple

from reportlab.pdfbase import pdfdoc
from reportlab.pdfbase.pdfdoc import PDFDocument, PDFObject

_QUICKEST = 1  # zlib's usual level takes more than twice as long, for files that are a tenth smaller
_WORTH_COMPRESSING = 16_000  # bytes
_ESCAPES = str.maketrans({sign: f"\\{sign}" for sign in "\\()"})


class Stream(NamedTuple):
    """A stream as it stands in a file. It belongs to no document, so many can use it."""

    entries: str  # of its dictionary, apart from the length
    data: bytes


def stream(content: bytes, entries: str = "") -> Stream:
    """The content, compressed if that pays."""
    return Stream(entries, content) if len(content) < _WORTH_COMPRESSING else compressed(content, entries)


def compressed(content: bytes, entries: str = "") -> Stream:
    """The content, compressed however short it is."""
    return Stream(f"{entries} /Filter /FlateDecode", zlib.compress(content, _QUICKEST))


def string(text: str) -> str:
    """Any text as a PDF string."""
    if text.isascii() and text.isprintable():
        return f"({text.translate(_ESCAPES)})"
    return f"<feff{text.encode('utf-16-be', 'replace').hex()}>"


class Written(PDFObject):
    """An object in PDF's own syntax."""

    def __init__(self, content: Stream | str) -> None:
        self.content = content
        self.dictionary: dict[str, object] = {}  # what reportlab adds to the stream of a form

    def format(self, document: PDFDocument) -> bytes:
        if isinstance(self.content, str):
            return self.content.encode("ascii")
        entries, data = self.content
        added = [b"/%b %b" % (key.encode(), pdfdoc.format(value, document)) for key, value in self.dictionary.items()]
        head = b"<< /Length %d %b %b >>" % (len(data), entries.encode("ascii"), b" ".join(added))
        return b"".join([head, b"\nstream\n", data, b"\nendstream\n"])


def refer(document: PDFDocument, content: Stream | str) -> str:
    """Adds an object to the document, and returns the syntax that refers to it."""
    reference = document.Reference(Written(content))  # type: ignore[no-untyped-call]
    return str(reference.format(document), "ascii")


def add_entry(owner: Any, key: str, value: object) -> None:
    """For a key that reportlab's pages or catalogue do not know."""
    owner.__NoDefault__ = [*owner.__NoDefault__, key]
    setattr(owner, key, value)
