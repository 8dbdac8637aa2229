"""A program that reads a workbook from standard input, and prints its cells as JSON.

calamine allocates memory for every cell up to the farthest one, and aborts the process if there is not enough. A file
of a few hundred bytes can ask for that, so rows.py runs this reader in a process of its own.
"""

import io
import json
import posixpath
import sys
import zipfile
from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress
from xml.etree import ElementTree

from python_calamine import CalamineError, CalamineSheet, CalamineWorkbook, PasswordError, SheetVisibleEnum

NumberedRow = tuple[int, list[str]]
Cells = dict[tuple[int, int], str]  # by row and column, both counted from 0

_DIGITS = 12  # a formula's result may be off in the last few of a float's 16


def read(data: bytes, most_text: int) -> dict[str, object]:
    """Return the numbered rows of each visible sheet, or the fault that keeps them from being read."""
    sheets: dict[str, list[NumberedRow]] = {}
    size = 0
    try:
        workbook = CalamineWorkbook.from_filelike(io.BytesIO(data))
        for about in workbook.sheets_metadata:
            if about.visible != SheetVisibleEnum.Visible:
                continue
            sheets[about.name] = []
            failed: Cells = {}
            with suppress(KeyError, StopIteration, ElementTree.ParseError, zipfile.BadZipFile):  # as for an .ods file
                failed = _failed_formulas(data, about.name)
            for number, cells in _rows(workbook.get_sheet_by_name(about.name), failed):
                size += len(",".join(cells)) + 1  # as in a CSV file
                if size > most_text:
                    return {"fault": "large"}
                sheets[about.name].append((number, cells))
    except PasswordError:
        return {"fault": "locked"}
    except CalamineError:
        return {"fault": "unreadable"}
    return {"sheets": sheets}


def _rows(sheet: CalamineSheet, failed: Cells) -> Iterator[NumberedRow]:
    rows: dict[int, dict[int, str]] = defaultdict(dict)
    top, left = sheet.start or (0, 0)
    for row, values in enumerate(sheet.to_python(), top):
        rows[row] = {column: _text(value) for column, value in enumerate(values, left) if value != ""}
    for (row, column), text in failed.items():
        rows[row][column] = text
    for row, cells in sorted(rows.items()):
        if cells:
            yield row + 1, [cells.get(column, "") for column in range(max(cells) + 1)]


def _failed_formulas(data: bytes, title: str) -> Cells:
    """Return the cells of an .xlsx sheet that calamine reports as empty: errors, and `=` for a result never saved."""
    archive = zipfile.ZipFile(io.BytesIO(data))
    sheets = ElementTree.fromstring(archive.read("xl/workbook.xml")).iterfind(".//{*}sheet")
    sheet = next(sheet for sheet in sheets if sheet.get("name") == title)
    link = next(value for name, value in sheet.items() if name.endswith("}id"))
    links = ElementTree.fromstring(archive.read("xl/_rels/workbook.xml.rels"))
    target = next(entry.attrib["Target"] for entry in links if entry.get("Id") == link)
    failed = {}
    for cell in ElementTree.fromstring(archive.read(posixpath.join("/xl", target)[1:])).iterfind(".//{*}c[@r]"):
        result = cell.findtext("{*}v")
        if cell.get("t") == "e":
            failed[_position(cell.attrib["r"])] = result or "#N/A"
        elif cell.find("{*}f") is not None and not result and cell.get("t") not in ("str", "inlineStr"):
            failed[_position(cell.attrib["r"])] = "="
    return failed


def _position(reference: str) -> tuple[int, int]:
    """Return the row and the column of a reference such as D2."""
    letters = reference.rstrip("0123456789")
    column = 0
    for letter in letters.upper():
        column = 26 * column + ord(letter) - ord("A") + 1
    return int(reference[len(letters) :]) - 1, column - 1


def _text(value: object) -> str:
    if not isinstance(value, float):
        return " ".join(str(value).split())
    value = round(value, _DIGITS)
    if 0 < value < 1:  # a cell that shows 25% holds 0.25
        return f"{100 * value:.{_DIGITS}g}%"
    return f"{value:.{_DIGITS}g}"


def _limit_memory(most: int) -> None:
    if sys.platform != "win32":
        import resource

        with suppress(ValueError, OSError):  # there is a lower limit already, or the system has none
            resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
            resource.setrlimit(resource.RLIMIT_DATA, (most, most))


if __name__ == "__main__":
    _limit_memory(int(sys.argv[1]))
    print(json.dumps(read(sys.stdin.buffer.read(), most_text=int(sys.argv[2]))))
