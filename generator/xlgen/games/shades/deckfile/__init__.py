"""Decks in files: read as spreadsheets and people save them, and written as plain CSV."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from xlgen.games.resources import Resources
from xlgen.games.shades.deckfile.rows import FileRow, csv_readings
from xlgen.games.shades.deckfile.table import InkTable, find_table, has_header
from xlgen.games.shades.mixes import Mixes
from xlgen.games.shades.rules import Card, as_card
from xlgen.games.shades.spec import INKS, MOST_CARDS
from xlgen.model.inks import SOLID
from xlgen.model.problems import Place, Problem, Refusal
from xlgen.spec.fields import quantity

_WORKBOOK_ENDINGS = (".xlsx", ".ods")
_UNREAD_ENDINGS = (".xls", ".xlsb", ".xlsm", ".numbers")
_WORKBOOK_MARKS = (b"PK", b"\xd0\xcf\x11\xe0")  # a zip archive; Excel's older container, which it also encrypts into
_MOST_PROBLEMS = 20
_FULL_WIDTH = str.maketrans("０１２３４５６７８９％", "0123456789%")  # noqa: RUF001 (as East Asian keyboards type them)


class ListedCard(NamedTuple):
    card: Card
    place: Place
    where: str  # such as "line 3" or "row 3"


class Listing(NamedTuple):
    """The cards of a file that can be read, and what is wrong with its other rows."""

    name: str
    entries: list[ListedCard]
    problems: list[Problem]

    @property
    def cards(self) -> tuple[Card, ...]:
        return tuple(entry.card for entry in self.entries)


def write(deck: Sequence[Card]) -> str:
    lines = ["c,m,y,k", *(",".join(map(str, card)) for card in deck)]
    return "\n".join(lines) + "\n"


def load(file: str, mixes: Mixes, resources: Resources) -> Listing:
    """The file that deck.file names. Raises a Refusal if it has no table of cards."""
    if file.lower().endswith(_WORKBOOK_ENDINGS):
        name, data = resources.read_bytes("deck.file", file)
        if data.startswith(_WORKBOOK_MARKS):  # or else it is text, whatever its name
            return _read_workbook(name, data, mixes)
    elif file.lower().endswith(_UNREAD_ENDINGS):
        name, data = resources.read_bytes("deck.file", file)
        if data.startswith(_WORKBOOK_MARKS):
            message = "xlgen cannot read this kind of workbook; save it as .xlsx, .ods or CSV"
            raise Refusal(Problem(message, ("deck.file",), Place(name)))
    name, text = resources.read("deck.file", file)
    return read_csv(name, text, mixes)


def read_csv(name: str, text: str, mixes: Mixes) -> Listing:
    return _listing(name, find_table(name, csv_readings(name, text), mixes.inks), mixes)


def _read_workbook(name: str, data: bytes, mixes: Mixes) -> Listing:
    from xlgen.games.shades.deckfile.workbook import sheets_of

    sheets = sheets_of(name, data)
    listing = _listing(name, find_table(name, list(sheets.values()) or [[]], mixes.inks), mixes)
    decks = [title for title, rows in sheets.items() if has_header(rows)]
    if len(decks) > 1:
        message = f"{len(decks)} sheets have columns of inks, and only the first, `{decks[0]}`, is read"
        advice = "hide or remove the others"
        listing.problems.append(Problem(f"{message}; {advice}", ("deck.file",), Place(name), severity="warning"))
    return listing


def _listing(name: str, table: InkTable, mixes: Mixes) -> Listing:
    if len(table.rows) > MOST_CARDS:
        raise Refusal(table.rows[MOST_CARDS].problem(f"the deck has more than the limit of {MOST_CARDS:,} cards"))
    entries = []
    problems: list[Problem] = []
    for row in table.rows:
        try:
            entries.append(ListedCard(_card(row, table.columns, mixes), row.place, row.where))
        except Refusal as refusal:
            problems += refusal.problems
    if len(problems) > _MOST_PROBLEMS:
        last = _MOST_PROBLEMS - 1
        message = f"{len(problems) - last} more rows cannot be read, from here on; mend them likewise"
        problems[last:] = [replace(problems[last], message=message)]
    return Listing(name, entries, problems)


def _card(row: FileRow, columns: dict[int, int], mixes: Mixes) -> Card:
    values = [0] * len(INKS)
    for ink, column in columns.items():
        cell = row.cell(column)
        if ink not in mixes.inks and cell in ("", "-", "–"):
            continue
        try:
            values[ink] = _value(cell)
        except ValueError as error:
            raise Refusal(row.problem(f"{INKS[ink]}: {error}", column=column)) from error
    if row.in_workbook and sum(values) != mixes.parts:
        # A cell that shows 100% holds the number 1, and the reader is not told how a cell is shown.
        as_percent = [SOLID if row.cell(columns.get(ink)) == "1" else value for ink, value in enumerate(values)]
        if sum(as_percent) == mixes.parts:
            values = as_percent
    return as_card(values)


def _value(cell: str) -> int:
    if not cell:
        raise ValueError("the value is missing; fill it in, or remove the row")
    number = quantity(cell.translate(_FULL_WIDTH), "a whole number of parts", {"": "1", "%": "1"})
    if number != int(number):
        raise ValueError(f"`{cell}` is not a whole number of parts; write 25 or 25% for a quarter")
    return int(number)
