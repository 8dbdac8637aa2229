"""Tells the cards in a table from its notes, sums and averages, and reads their values.

A sum or an average is recognised by its numbers, so that its label may be in any language.
"""

import re
import statistics
import unicodedata
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from itertools import takewhile
from typing import NamedTuple

import numpy as np

from xlgen.games.shades.deckfile.rows import FileRow, number_in
from xlgen.games.shades.deckfile.table import InkTable
from xlgen.games.shades.rules import Card, as_card
from xlgen.games.shades.spec import INKS, DeckRules
from xlgen.model.inks import SOLID
from xlgen.model.problems import BadValue, Problem, Refusal, remedy_of
from xlgen.spec.fields import quantity

_TOTALS = ("total", "sum", "totaal", "som", "summe", "gesamt", "somme")
_AVERAGES = ("average", "mean", "gemiddelde", "mittelwert", "durchschnitt", "moyenne")
_MOST_SUMMARIES = 12  # rows at one end of the table
_MOST_NAMED = 5  # skipped rows in a note
_FAILED_FORMULA = re.compile(r"#[^\s#]+[!?]|#N/?[A-Z]|#{3,}|Err:\d+")  # such as #DIV/0! or #N/A, in any language
_DIGITS = 9  # a formula's result may be off in its last few decimals


class _Row(NamedTuple):
    source: FileRow
    cells: list[str]  # those of the deck's inks
    numbers: list[float]  # those of the cells that hold one

    @property
    def line(self) -> int:
        return self.source.place.line

    @property
    def is_complete(self) -> bool:
        return len(self.numbers) == len(self.cells)


def select_cards(table: InkTable, rules: DeckRules) -> tuple[list[FileRow], list[Problem]]:
    """Return the rows that are cards, with a note on the skipped rows and a question about any doubtful ones."""
    rows = [_ink_row(row, table, rules) for row in table.rows]
    cards = [row for row in rows if not _is_note(row)]
    first_ink = min(table.columns.values())

    cards, below = _split_off_summaries(cards, first_ink)
    others, above = _split_off_summaries(cards[::-1], first_ink)
    if all(_cannot_be_card(row, others, first_ink) for row in above):
        cards = others[::-1]
    doubtful = list(takewhile(lambda row: not _cannot_be_card(row, cards, first_ink), below))
    doubt = "this row equals the average of the cards above it, so it may not be a card"
    if interruption := _first_interruption(rows, cards):
        doubtful = [row for row in [*cards, *doubtful] if row.line > interruption.line]
        cards = [row for row in cards if row.line < interruption.line]
        doubt = f"{interruption.source.where} is not a card, so the rows from here on may not belong to the deck"

    kept = {row.line for row in [*cards, *doubtful]}
    problems = _skipped_note([row.source for row in rows if row.line not in kept])
    # Only a deck.cards that already counts the doubtful rows makes them cards. `fit` is never shown them.
    count = len(cards) + len(doubtful)
    if doubtful and rules.cards == count:
        cards += doubtful
        warning = doubtful[0].source.problem(f"{doubt}, but xlgen reads on, because deck.cards is {count}")
        problems.append(replace(warning, severity="warning"))
    elif doubtful:
        advice = f"remove what is not a card, or set deck.cards to {count} if you want every row"
        problems.append(doubtful[0].source.problem(doubt, advice))
    return [row.source for row in cards], problems


def read_card(row: FileRow, table: InkTable, rules: DeckRules) -> Card:
    """Return the card in a row, or raise a Refusal at the cell that cannot be read."""
    unnamed = [] if row.in_workbook else row.cells[table.width :]
    if any(re.fullmatch(r"[\d%]+", cell) for cell in unnamed):
        cause = "this row has more numbers than the header has names"
        raise Refusal(row.problem(cause, "name the column, or drop the decimal comma"))
    cells = _ink_cells(row, table, rules)
    values = [0] * len(INKS)
    for ink, cell in cells.items():
        if ink not in rules.inks and cell in ("", "-", "–"):
            continue
        try:
            values[ink] = _value(cell, row)
        except ValueError as error:
            raise Refusal(row.problem(f"{INKS[ink]}: {error}", remedy_of(error), table.columns[ink])) from error
    return as_card(values)


def _value(cell: str, row: FileRow) -> int:
    if not cell and row.place.file.lower().endswith(".ods"):  # its failed formulas reach us as empty cells
        raise BadValue("the value is missing, or its formula shows an error", "fill it in, or remove the row")
    if not cell:
        raise BadValue("the value is missing", "fill it in, or remove the row")
    if cell.startswith("="):
        raise BadValue("the formula has no saved result", "open the file in a spreadsheet program, and save it again")
    if _FAILED_FORMULA.fullmatch(cell):
        raise BadValue(f"the formula shows {cell[:40]}", "correct that error, or type the value")
    text = unicodedata.normalize("NFKC", cell)  # East Asian keyboards type full-width digits
    number = round(float(quantity(text, "a whole number of parts", {"": "1", "%": "1"}, limits=(0, SOLID))), _DIGITS)
    if not number.is_integer():
        raise BadValue(f"`{cell}` is not a whole number of parts", "write 25 or 25% for a quarter")
    return int(number)


def _ink_cells(row: FileRow, table: InkTable, rules: DeckRules) -> dict[int, str]:
    """Return a row's cells by ink, with fractions such as 0.25 converted to percentages."""
    cells = {ink: row.cell(column) for ink, column in table.columns.items()}
    numbers = {ink: number for ink, cell in cells.items() if (number := number_in(cell)) is not None}
    bare = {ink: number for ink, number in numbers.items() if number <= 1 and "%" not in cells[ink]}
    percentages = {ink: SOLID * number for ink, number in bare.items()}
    # A cell that shows 100% holds the number 1, so only the card's sum tells it from one part.
    adds_up = sum(numbers.values()) != rules.parts and sum((numbers | percentages).values()) == rules.parts
    has_fraction = any(0 < number < 1 for number in bare.values())
    if (row.in_workbook and adds_up) or (bare == numbers and (has_fraction or adds_up)):
        cells |= {ink: f"{percentage:.{_DIGITS}g}%" for ink, percentage in percentages.items()}
    return cells


def _ink_row(row: FileRow, table: InkTable, rules: DeckRules) -> _Row:
    cells = [cell for ink, cell in _ink_cells(row, table, rules).items() if ink in rules.inks]
    return _Row(row, cells, [number for number in map(number_in, cells) if number is not None])


def _is_note(row: _Row) -> bool:
    """Return whether the ink columns hold words, or nothing but zeros, in place of a card's values."""
    if any(cell.startswith("=") or _FAILED_FORMULA.fullmatch(cell) for cell in row.cells):
        return False
    texts = [cell for cell in row.cells if number_in(cell) is None]
    if any(re.match(r"[^\w]*[^\W\d]", text) for text in texts):
        return len(row.numbers) <= 1
    return not any(row.numbers) and len(re.findall(r"\d+", " ".join(texts))) < len(row.cells)


def _split_off_summaries(rows: list[_Row], first_ink: int) -> tuple[list[_Row], list[_Row]]:
    """Return the rows up to the last card, and the rows after it, all of which summarise those cards."""
    repeats = Counter(tuple(row.cells) for row in rows)
    filled_down = {row.line for row in rows if not row.is_complete and repeats[tuple(row.cells)] > 1}
    ends = [index for index, row in enumerate(rows) if row.line not in filled_down][-_MOST_SUMMARIES:]
    for end in ends:
        cards = rows[: end + 1]
        rest = [row for row in rows[end + 1 :] if row.line not in filled_down]
        if all(_is_summary(row, cards, first_ink) for row in rest):
            return cards, rest
    return rows, []


def _is_summary(row: _Row, cards: list[_Row], first_ink: int) -> bool:
    if _has_word(row, _TOTALS) and not any(_has_word(card, _TOTALS) for card in cards):
        return True
    if not row.is_complete:
        return len(row.numbers) == 1 and (row.numbers[0] > SOLID or _has_odd_label(row, cards, first_ink))
    complete = [tuple(card.numbers) for card in cards if card.is_complete]
    if len(set(complete)) < 2:
        return False
    if sum(row.numbers) not in map(sum, complete) and _has_odd_label(row, cards, first_ink):
        return True
    exact = np.array([np.sum(complete, axis=0), np.mean(complete, axis=0)])
    shown = np.array(row.numbers)
    is_rounded = abs(shown - exact) <= 0.5
    is_percentage = (exact >= SOLID) & (abs(SOLID * shown - exact) <= 0.5)  # a cell that shows 1225% holds 12.25
    return bool((is_rounded | is_percentage).all(axis=1).any())


def _cannot_be_card(summary: _Row, cards: list[_Row], first_ink: int) -> bool:
    """Return whether a summary cannot be a card. An average adds up like a card, so only a label rules it out."""
    total = statistics.mode(sum(card.numbers) for card in cards)
    if not summary.is_complete or sum(summary.numbers) != total or not all(map(float.is_integer, summary.numbers)):
        return True
    has_label = any(_is_text(cell) for cell in summary.source.cells)
    is_set_apart = summary.line > cards[-1].line + 1 and cards[-1].line - cards[0].line == len(cards) - 1
    is_named = _has_word(summary, _TOTALS + _AVERAGES)
    return is_named or (has_label and is_set_apart) or _has_odd_label(summary, cards, first_ink)


def _has_odd_label(row: _Row, cards: list[_Row], first_ink: int) -> bool:
    """Return whether the row has text to the left of the inks, in a column where no card has any."""
    labelled = (column for column in range(first_ink) if _is_text(row.source.cell(column)))
    return any(not any(_is_text(card.source.cell(column)) for card in cards) for column in labelled)


def _has_word(row: _Row, words: Sequence[str]) -> bool:
    return any(cell.lower().rstrip(":") in words for cell in row.source.cells)


def _is_text(cell: str) -> bool:
    return bool(cell) and number_in(cell) is None


def _first_interruption(rows: list[_Row], cards: list[_Row]) -> _Row | None:
    """Return the first note between two cards. It may be the heading of spare cards, or a card that is mistyped."""
    between = (row for row in rows if cards and cards[0].line < row.line < cards[-1].line)
    return next(filter(_is_note, between), None)


def _skipped_note(rows: list[FileRow]) -> list[Problem]:
    if not rows:
        return []
    names = [f"{row.where} (`{next(filter(None, row.cells))[:30]}`)" for row in rows[:_MOST_NAMED]]
    if len(rows) > _MOST_NAMED:
        names.append(f"and {len(rows) - _MOST_NAMED} more, up to {rows[-1].where}")
    reason = "it is not a card" if len(rows) == 1 else "they are not cards"
    return [replace(rows[0].problem(f"skipped {', '.join(names)}, because {reason}"), severity="note")]
