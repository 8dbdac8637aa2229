"""Reads a deck from a file as spreadsheets and people save it, and writes a deck as plain CSV."""

from collections.abc import Sequence
from typing import NamedTuple

from xlgen.games.resources import Resources
from xlgen.games.shades.deckfile.cards import read_card, select_cards
from xlgen.games.shades.deckfile.rows import csv_readings, workbook_sheets
from xlgen.games.shades.deckfile.table import InkTable, find_table, header_index
from xlgen.games.shades.rules import Card
from xlgen.games.shades.spec import MOST_CARDS, DeckRules
from xlgen.model.problems import Place, Problem, Refusal

_WORKBOOK_ENDINGS = (".xlsx", ".ods")
_UNSUPPORTED_ENDINGS = (".xls", ".xlsb", ".xlsm", ".numbers")
_WORKBOOK_SIGNATURES = (b"PK", b"\xd0\xcf\x11\xe0")  # a zip archive; Excel's older container, also used for encryption
_MOST_ROWS = 2 * MOST_CARDS  # below the header, with those that are not cards
_MOST_PROBLEMS = 20


class ListedCard(NamedTuple):
    card: Card
    place: Place
    where: str  # such as "line 3" or "row 3"


class Listing(NamedTuple):
    """The cards of a file that can be read, and the problems of its other rows."""

    name: str
    entries: list[ListedCard]
    problems: list[Problem]

    @property
    def cards(self) -> tuple[Card, ...]:
        return tuple(entry.card for entry in self.entries)


def write(deck: Sequence[Card]) -> str:
    lines = ["c,m,y,k", *(",".join(map(str, card)) for card in deck)]
    return "\n".join(lines) + "\n"


def load(file: str, rules: DeckRules, resources: Resources) -> Listing:
    """Read the file that deck.file names. Raise a Refusal if it has no table of cards."""
    if file.lower().endswith(_WORKBOOK_ENDINGS + _UNSUPPORTED_ENDINGS):
        name, data = resources.read_bytes("deck.file", file)
        if data.startswith(_WORKBOOK_SIGNATURES):  # otherwise it is text, whatever its name
            return _read_workbook(name, data, rules)
    name, text = resources.read("deck.file", file)
    return read_csv(name, text, rules)


def read_csv(name: str, text: str, rules: DeckRules) -> Listing:
    return _listing(name, find_table(name, csv_readings(name, text), rules.inks), rules)


def _read_workbook(name: str, data: bytes, rules: DeckRules) -> Listing:
    if name.lower().endswith(_UNSUPPORTED_ENDINGS):
        cause = "xlgen cannot read this kind of workbook"
        remedy = "save it as .xlsx, .ods or CSV"
        raise Refusal(Problem(cause, remedy, ("deck.file",), Place(name)))
    sheets = workbook_sheets(name, data)
    listing = _listing(name, find_table(name, list(sheets.values()) or [[]], rules.inks), rules)
    decks = [title for title, rows in sheets.items() if header_index(rows) is not None]
    if len(decks) > 1:
        message = f"{len(decks)} sheets have columns of inks, and only the first, `{decks[0]}`, is read"
        advice = "hide or remove the others"
        listing.problems.append(Problem(message, advice, ("deck.file",), Place(name), severity="warning"))
    return listing


def _listing(name: str, table: InkTable, rules: DeckRules) -> Listing:
    if len(table.rows) > _MOST_ROWS:
        raise Refusal(table.rows[_MOST_ROWS].problem(f"the file has more than the limit of {_MOST_ROWS:,} rows"))
    rows, remarks = select_cards(table, rules)
    if len(rows) > MOST_CARDS:
        raise Refusal(rows[MOST_CARDS].problem(f"the deck has more than the limit of {MOST_CARDS:,} cards"))
    entries = []
    errors: list[Problem] = []
    for row in rows:
        try:
            entries.append(ListedCard(read_card(row, table, rules), row.place, row.where))
        except Refusal as refusal:
            errors += refusal.problems
    if len(errors) > _MOST_PROBLEMS:
        last = _MOST_PROBLEMS - 1
        cause = f"{len(errors) - last} more rows cannot be read, from here on"
        remedy = "correct them in the same way"
        errors[last:] = [errors[last].saying(cause, remedy)]
    return Listing(name, entries, [*remarks, *errors])
