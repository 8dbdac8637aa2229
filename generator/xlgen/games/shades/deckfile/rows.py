"""The rows of a deck's file, and how CSV is cut into them."""

import csv
import io
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from xlgen.model.problems import Place, Problem, Refusal

_SEPARATORS = ";\t,|"
_DECLARATION = re.compile(r'\s*"?sep=(.)"?[,;\t]*\n', re.IGNORECASE)  # Excel's way to name the separator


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

    def cell(self, column: int | None) -> str:
        """Empty where the row has no such column."""
        return self.cells[column] if column is not None and column < len(self.cells) else ""

    def problem(self, message: str, column: int = 0) -> Problem:
        return Problem(message, ("deck.file",), self.place._replace(column=self._start_of(column) + 1))

    def _start_of(self, column: int) -> int:
        if self.text is None:
            return column
        start = 0
        for cell in self.cells[:column]:
            start = max(self.text.find(cell, start), start) + len(cell) + 1
        return min(start, len(self.text))


def is_filled(cells: Sequence[str]) -> bool:
    """Whether a row is neither empty, nor a comment, nor the fence around a table that was pasted from Markdown."""
    return any(cell.strip(" \t\xa0,;") for cell in cells) and not cells[0].startswith(("# ", "```"))


def csv_readings(name: str, text: str) -> list[list[FileRow]]:
    """The rows, once for each separator that the file may have."""
    if declared := _DECLARATION.match(text):
        return [list(_rows(name, text, declared[1]))[1:]]
    return [list(_rows(name, text, separator)) for separator in _SEPARATORS]


def _rows(name: str, text: str, separator: str) -> Iterator[FileRow]:
    lines = text.split("\n")
    place = Place(name, 1)
    try:
        reader = csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=separator != " ")
        for cells in reader:
            if is_filled(cells):
                yield FileRow(place, [cell.strip() for cell in cells], text=lines[place.line - 1])
            place = Place(name, reader.line_num + 1)
    except (csv.Error, ValueError) as error:
        message = f"this is not CSV: {error}; check the quotes and the separator"
        raise Refusal(Problem(message, ("deck.file",), place)) from error
