"""Decks as CSV: read as spreadsheets and people save them, and written plainly."""

import csv
import io
import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from xlgen.games.shades.rules import INKS, Card
from xlgen.games.shades.spec import MOST_CARDS
from xlgen.model.problems import Place, Problem, Refusal
from xlgen.spec.fields import quantity

_NAMES = ("c cyan cyaan", "m magenta", "y yellow geel gelb g", "k key black zwart schwarz z s")
_INK_OF = {name: ink for ink, names in enumerate(_NAMES) for name in names.split()}
_TOTALS = ("total", "sum", "totaal", "som", "summe", "gesamt")
_MOST_PROBLEMS = 20


class FileRow(NamedTuple):
    line: int
    cells: list[str]


class ListedCard(NamedTuple):
    card: Card
    place: Place


def write(deck: Sequence[Card]) -> str:
    return "c,m,y,k\n" + "".join(",".join(map(str, card)) + "\n" for card in deck)


def read(name: str, text: str) -> tuple[list[ListedCard], list[Problem]]:
    """The cards that can be read, and what is wrong with the other lines."""
    lines = text.split("\n")
    columns, rows = _table(name, text)
    if len(rows) > MOST_CARDS:
        raise _refusal(name, rows[MOST_CARDS].line, f"the deck has more than the limit of {MOST_CARDS:,} cards")
    entries, problems = [], []
    for row in rows:
        values = []
        for ink, column in zip(INKS, columns, strict=True):
            try:
                values.append(_value(row.cells[column] if column < len(row.cells) else ""))
            except ValueError as error:
                place = Place(name, row.line, _position(lines[row.line - 1], row.cells, column))
                problems.append(Problem(f"{ink}: {error}", ("deck.file",), place))
                break
        else:
            entries.append(ListedCard((values[0], values[1], values[2], values[3]), Place(name, row.line)))
    if len(problems) > _MOST_PROBLEMS:
        rest = f"{len(problems) - _MOST_PROBLEMS + 1} more rows cannot be read, from here on; mend them likewise"
        problems[_MOST_PROBLEMS - 1 :] = [replace(problems[_MOST_PROBLEMS - 1], message=rest)]
    return entries, problems


def _table(name: str, text: str) -> tuple[list[int], list[FileRow]]:
    """The columns of the four inks, and the rows of cards."""
    declared = re.match(r'\s*"?sep=(.)"?[,;\t]*\n', text, re.IGNORECASE)
    readings = [list(_rows(name, text, mark))[bool(declared) :] for mark in (declared[1] if declared else ";\t,|")]
    for rows in readings:
        for index, row in enumerate(rows[:50]):
            inks = [_ink(cell) for cell in row.cells]
            if len(set(inks) - {None}) >= 3:
                return _columns(name, row, inks), _below_header(name, rows, index)
    # Without a header, the separator is the first that gives the most rows of numbers.
    rows = max(readings, key=lambda rows: sum(_numbers(row) >= len(INKS) for row in rows))
    start = next((index for index, row in enumerate(rows) if _numbers(row) > 1), len(rows))
    for row in rows[:start]:
        if sum(map(bool, row.cells)) >= len(INKS):
            raise _refusal(name, row.line, "this header does not name the inks; call the columns c, m, y and k")
    filled = sorted({index for row in rows[start:] for index, cell in enumerate(row.cells) if cell})
    if len(filled) != len(INKS):
        odd = next((row.line for row in rows[start:] if sum(map(bool, row.cells)) != len(INKS)), 1)
        found = f"{len(filled)} columns" if filled else "no rows of four numbers"
        raise _refusal(name, odd, f"the file has no header and {found}; put c,m,y,k above the columns of the inks")
    return filled, rows[start:]


def _rows(name: str, text: str, separator: str) -> Iterator[FileRow]:
    line = 1
    try:
        reader = csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=separator != " ")
        for cells in reader:
            if any(cell.strip(" \t\xa0,;") for cell in cells) and not cells[0].startswith("# "):
                yield FileRow(line, [cell.strip() for cell in cells])
            line = reader.line_num + 1
    except (csv.Error, ValueError) as error:
        raise _refusal(name, line, f"this is not CSV: {error}; check the quotes and the separator") from error


def _ink(cell: str) -> int | None:
    """The ink that a heading such as `C`, `Gelb (%)` or `key (black)` names."""
    named = {_INK_OF.get(word) for word in re.findall(r"[^\W_]+", cell[:40].lower()) if word not in ("in", "ink")}
    return named.pop() if len(named) == 1 else None


def _columns(name: str, header: FileRow, inks: list[int | None]) -> list[int]:
    for ink, names in enumerate(_NAMES):
        if inks.count(ink) != 1:
            found = "no column" if ink not in inks else f"{inks.count(ink)} columns"
            raise _refusal(name, header.line, f"the header has {found} for {INKS[ink]}; call one column {names[0]}")
    return [inks.index(ink) for ink in range(len(INKS))]


def _below_header(name: str, rows: list[FileRow], header: int) -> list[FileRow]:
    for row in rows[:header]:
        if _numbers(row) >= len(INKS):
            raise _refusal(name, row.line, "this card stands above the header; move the header to the top")
    for row in rows[header + 1 :]:
        if any(re.fullmatch(r"[\d%]+", cell) for cell in row.cells[len(rows[header].cells) :]):
            message = "this row has more numbers than the header has names; name the column, or drop the decimal comma"
            raise _refusal(name, row.line, message)
    cards = rows[header + 1 :]
    return cards[:-1] if cards and any(cell.lower().rstrip(":") in _TOTALS for cell in cards[-1].cells) else cards


def _numbers(row: FileRow) -> int:
    return sum(bool(re.fullmatch(r"[+-]?\d+([.,]\d+)? ?%?", cell)) for cell in row.cells)


def _value(cell: str) -> int:
    if not cell:
        raise ValueError("the value is missing; fill it in, or remove the row")
    number = quantity(cell, "a whole number of parts", {"": "1", "%": "1"})
    if number != int(number):
        raise ValueError(f"`{cell}` is not a whole number of parts; write 25 or 25% for a quarter")
    return int(number)


def _position(line: str, cells: list[str], column: int) -> int:
    index = 0
    for cell in cells[:column]:
        index = max(line.find(cell, index), index) + len(cell) + 1
    return min(index, len(line)) + 1


def _refusal(name: str, line: int, message: str) -> Refusal:
    return Refusal(Problem(message, ("deck.file",), Place(name, line)))
