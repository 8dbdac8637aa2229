"""Splits a CSV file or a workbook into rows of cells."""

import csv
import io
import json
import re
import subprocess
import sys
import unicodedata
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

from xlgen.model import limits
from xlgen.model.problems import Place, Problem, Refusal

_SEPARATORS = ";\t,|"
_DECLARATION = re.compile(r'\s*"?sep=(.)"?[,;\t]*\n', re.IGNORECASE)  # Excel's way to name the separator
_NUMBER = re.compile(r"([+-]?(?:\d+(?:[.,]\d+)?|[.,]\d+)(?:[eE][+-]?\d\d?)?)\s?%?")
_GROUPED = re.compile(r"[1-9]\d?[ .,'’](?!000)\d{3} ?%?")

_WORKBOOK_READER = Path(__file__).with_name("workbook_reader.py")
_MOST_MEMORY = 512 * 1024 * 1024  # bytes, on systems that can limit a process
_MOST_SECONDS = 30
_WORKBOOK_FAULTS = {
    "locked": ("the workbook is protected by a password", "save it without one"),
    "large": (
        f"the workbook holds more than the limit of {limits.TEXT_BYTES // 1024} KiB of text",
        "copy the cards into a new one",
    ),
    "unreadable": (
        "this workbook is damaged, or too large to read: a stray cell far from the cards can do that",
        "copy the cards into a new one, or save it as CSV",
    ),
}


@dataclass(frozen=True)
class FileRow:
    place: Place
    cells: list[str]
    text: str | None = None  # the line of a CSV file; a workbook has none

    @property
    def in_workbook(self) -> bool:
        return self.text is None

    @property
    def where(self) -> str:
        return f"{'row' if self.in_workbook else 'line'} {self.place.line}"

    def cell(self, column: int) -> str:
        """Return the cell's text, which is empty if the row has no such column."""
        return self.cells[column] if column < len(self.cells) else ""

    def problem(self, cause: str, remedy: str = "", column: int = 0) -> Problem:
        return Problem(cause, remedy, ("deck.file",), self.place._replace(column=self._start_of(column) + 1))

    def _start_of(self, column: int) -> int:
        if self.text is None:
            return column
        start = 0
        for cell in self.cells[:column]:
            start = max(self.text.find(cell, start), start) + len(cell) + 1
        return min(start, len(self.text))


def number_in(cell: str) -> float | None:
    """Return the number that a cell holds, such as 25 for `25,0%`, or None."""
    text = unicodedata.normalize("NFKC", cell[:40])
    if _GROUPED.fullmatch(text):  # no card has such a value, but the sum of a column does
        text = re.sub(r"\D", "", text)
    found = _NUMBER.fullmatch(text)
    return float(found[1].replace(",", ".")) if found else None


def _is_filled(cells: Sequence[str]) -> bool:
    """Return whether a row is neither empty, nor a comment, nor a fence that was pasted from Markdown."""
    return any(cell.strip(" \t\xa0,;") for cell in cells) and not cells[0].startswith(("# ", "```"))


def csv_readings(name: str, text: str) -> list[list[FileRow]]:
    """Return the rows once for each separator that the file may have, so that the header can decide.

    csv.Sniffer cannot: it fails on a title above the header, on rows of unequal length and on decimal commas.
    """
    if declared := _DECLARATION.match(text):
        return [list(_csv_rows(name, text, declared[1]))[1:]]
    return [list(_csv_rows(name, text, separator)) for separator in _SEPARATORS]


def _csv_rows(name: str, text: str, separator: str) -> Iterator[FileRow]:
    lines = text.split("\n")
    place = Place(name, 1)
    try:
        reader = csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=separator != " ")
        for cells in reader:
            if _is_filled(cells):
                yield FileRow(place, [cell.strip() for cell in cells], text=lines[place.line - 1])
            place = Place(name, reader.line_num + 1)
    except (csv.Error, ValueError) as error:
        cause = f"this is not CSV: {error}"
        remedy = "check the quotes and the separator"
        raise Refusal(Problem(cause, remedy, ("deck.file",), place)) from error


@lru_cache(maxsize=2)  # the check, the design and every attempt of `fit` ask for the same workbook
def workbook_sheets(name: str, data: bytes) -> dict[str, list[FileRow]]:
    """Return the filled rows of each visible sheet of an .xlsx or .ods workbook, by the sheet's title."""
    command = [sys.executable, "-P", str(_WORKBOOK_READER), str(_MOST_MEMORY), str(limits.TEXT_BYTES)]
    try:
        done = subprocess.run(command, input=data, capture_output=True, timeout=_MOST_SECONDS, check=True)
        answer = json.loads(done.stdout)
    except subprocess.SubprocessError:
        answer = {"fault": "unreadable"}
    if "fault" in answer:
        cause, remedy = _WORKBOOK_FAULTS[answer["fault"]]
        raise Refusal(Problem(cause, remedy, keys=("deck.file",), place=Place(name)))
    return {
        title: [FileRow(Place(name, number), cells) for number, cells in rows if _is_filled(cells)]
        for title, rows in answer["sheets"].items()
    }
