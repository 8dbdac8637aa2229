"""A program that reads a workbook from standard input, and prints its cells as JSON. See workbook.py."""

import io
import json
import sys
from collections.abc import Iterator
from contextlib import suppress

from python_calamine import CalamineError, CalamineSheet, CalamineWorkbook, PasswordError, SheetVisibleEnum

NumberedRow = tuple[int, list[str]]

_DIGITS = 12  # a formula's result may be off in the last few of a float's 16


def read(data: bytes, most_text: int) -> dict[str, object]:
    """The numbered rows of each visible sheet, or the fault that keeps them from being read."""
    sheets: dict[str, list[NumberedRow]] = {}
    size = 0
    try:
        workbook = CalamineWorkbook.from_filelike(io.BytesIO(data))
        for about in workbook.sheets_metadata:
            if about.visible != SheetVisibleEnum.Visible:
                continue
            sheets[about.name] = []
            for number, cells in _rows(workbook.get_sheet_by_name(about.name)):
                size += len(",".join(cells)) + 1  # as in a CSV file
                if size > most_text:
                    return {"fault": "large"}
                sheets[about.name].append((number, cells))
    except PasswordError:
        return {"fault": "locked"}
    except CalamineError:
        return {"fault": "unreadable"}
    return {"sheets": sheets}


def _rows(sheet: CalamineSheet) -> Iterator[NumberedRow]:
    if sheet.start is None:
        return
    top, left = sheet.start
    for number, values in enumerate(sheet.to_python(), top + 1):
        cells = [""] * left + [_text(value) for value in values]
        while cells and not cells[-1]:
            cells.pop()
        if cells:
            yield number, cells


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
