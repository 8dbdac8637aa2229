"""Finds the header among a file's rows, and the inks among its columns."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from xlgen.games.shades.deckfile.rows import FileRow, number_in
from xlgen.games.shades.spec import ALL_INKS, FEWEST_INKS, INKS, KEY_LETTERS
from xlgen.model.problems import Place, Problem, Refusal

_NAMES = ("c cyan cyaan", "m magenta", "y yellow geel gelb g jaune j", "k key black zwart schwarz z s noir n")
_INK_OF = {name: ink for ink, names in enumerate(_NAMES) for name in names.split()}
_AMBIGUOUS_HEADINGS = ("key", "j", "n")  # headings that people also give to a column of names or running numbers
_FILLERS = ("in", "ink")
_DEEPEST_HEADER = 50  # rows
_LONGEST_HEADING = 40  # characters


class InkTable(NamedTuple):
    columns: dict[int, int]  # by ink; one that the deck leaves out need not have a column
    rows: list[FileRow]  # all those below the header
    width: int  # the number of columns


def find_table(name: str, readings: Sequence[list[FileRow]], inks: tuple[int, ...]) -> InkTable:
    """Return the table in the first reading that has a header, or else in the one with the most rows of numbers."""
    for rows in readings:
        index = header_index(rows)
        if index is not None:
            for row in rows[:index]:
                if _numbers(row) >= len(inks):
                    raise Refusal(row.problem("this card stands above the header; move the header to the top"))
            header, *below = rows[index:]
            return InkTable(_columns(header, below, inks), below, width=len(header.cells))
    rows = max(readings, key=lambda rows: sum(_numbers(row) >= len(inks) for row in rows))
    return _without_header(name, rows, inks)


def header_index(rows: list[FileRow]) -> int | None:
    for index, row in enumerate(rows[:_DEEPEST_HEADER]):
        named = set(map(_ink, row.cells)) - {None}
        if len(named) >= FEWEST_INKS:
            return index
    return None


def _ink(cell: str) -> int | None:
    """Return the ink that a heading such as `C`, `Gelb (%)` or `key (black)` names."""
    words = re.findall(r"[^\W_]+", cell[:_LONGEST_HEADING].lower())
    named = {_INK_OF.get(word) for word in words if word not in _FILLERS}
    return named.pop() if len(named) == 1 else None


def _columns(header: FileRow, cards: list[FileRow], inks: tuple[int, ...]) -> dict[int, int]:
    columns = {}
    for ink in ALL_INKS:
        named = [column for column, cell in enumerate(header.cells) if _ink(cell) == ink]
        numeric = [column for column in named if any(number_in(row.cell(column)) is not None for row in cards)]
        certain = [column for column in numeric if header.cells[column].lower() not in _AMBIGUOUS_HEADINGS]
        likeliest = (certain or numeric or named) if ink in inks else certain
        if len(likeliest) == 1:
            columns[ink] = likeliest[0]
        elif likeliest:
            message = f"the header has {len(likeliest)} columns for {INKS[ink]}; call one column {KEY_LETTERS[ink]}"
            raise Refusal(header.problem(message))
        elif ink in inks:
            message = f"the header has no column for {INKS[ink]}; call one column {KEY_LETTERS[ink]}"
            if inks == ALL_INKS:
                message += ", or leave that ink out of deck.inks"
            raise Refusal(header.problem(message))
    return columns


def _without_header(name: str, rows: list[FileRow], inks: tuple[int, ...]) -> InkTable:
    start = next((index for index, row in enumerate(rows) if _numbers(row) > 1), len(rows))
    letters = [KEY_LETTERS[ink] for ink in inks]
    for row in rows[:start]:
        if _filled(row) >= len(inks):
            headings = f"{', '.join(letters[:-1])} and {letters[-1]}"
            raise Refusal(row.problem(f"this header does not name the inks; call the columns {headings}"))
    cards = rows[start:]
    numeric = [row for row in cards if _numbers(row) > 1]
    filled = sorted({column for row in numeric for column, cell in enumerate(row.cells) if cell})
    for listed in (inks, ALL_INKS):
        if len(filled) == len(listed):
            return InkTable(dict(zip(listed, filled, strict=True)), cards, width=filled[-1] + 1)
    wanted = "four" if inks == ALL_INKS else "three"
    found = f"{len(filled)} columns" if filled else f"no rows of {wanted} numbers"
    cause = f"the file has no header and {found}"
    remedy = f"put {','.join(letters)} above the columns of the inks"
    place = next((row.place for row in numeric if _filled(row) != len(inks)), Place(name))
    raise Refusal(Problem(cause, remedy, ("deck.file",), place))


def _filled(row: FileRow) -> int:
    return sum(map(bool, row.cells))


def _numbers(row: FileRow) -> int:
    return sum(number_in(cell) is not None for cell in row.cells)
