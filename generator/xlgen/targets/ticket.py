"""The layout of a job ticket, and the parts that the tickets for a shop and for a home printer share."""

from collections.abc import Collection, Sequence
from itertools import groupby
from typing import NamedTuple

from xlgen.draw.art import Art
from xlgen.draw.flow import Sections, many_pages, numbered
from xlgen.draw.piece import PRINTED, DeckNotes, Kind, Medium, Piece
from xlgen.draw.shapes import Block, Box, Rect, beside, stack
from xlgen.draw.sheet import Column, Section, masthead
from xlgen.draw.theme import GAP, MARGIN, Theme
from xlgen.model.pieces import TICKET
from xlgen.model.wording import and_list
from xlgen.targets.document import Label, Labels, entries
from xlgen.targets.interface import Artwork
from xlgen.targets.settings import PrintSettings

_PAD_ACROSS = 6.0  # inside the box around a chapter's opening
_PAD_DOWN = 4.0
_FACT_NAME_WIDTH = 14.0
_FACT_POINTS = 9
_FACT_GAP = 3.0


class Chapter(NamedTuple):
    """A part of a ticket that starts on a new page."""

    title: str  # that of the first chapter stands in the masthead
    opening: str
    sections: Sections


def ticket(chapters: Sequence[Chapter], settings: PrintSettings) -> Piece:
    theme = settings.theme

    def draw(medium: Medium) -> Art:
        width = medium.sheet[0] - 2 * MARGIN
        pages: list[Block] = []
        for title, opening, sections in chapters:
            if pages:
                heading = theme.type.paragraph(title, width, theme.title)
            else:
                heading = masthead(theme, width, title, settings.title, title_type=settings.title_type)
            head = stack([heading, _boxed(theme, opening, width)], 2 * GAP if pages else 0)
            pages += many_pages(theme, medium.sheet, head, sections)
        return Art(*medium.sheet, (numbered(theme, medium.sheet, pages, "Job ticket"),))

    return Piece(TICKET, Kind.SHEET, draw)


def scope(labels: Labels, artwork: Artwork) -> str:
    """Return the notes on the number of games, on pieces that a narrowed build left out, and on a kit."""
    sentences = []
    if (copies := artwork.settings.print.copies) > 1:
        sentences.append(f"The quantities are the totals for {copies:,} games.")
    built = artwork.held_in(labels.values())
    missing: dict[str, list[str]] = {}
    for piece in artwork.pieces:
        if piece.kind in PRINTED and piece not in built:
            missing.setdefault(piece.title, []).append(piece.language or "")
    if missing:
        names = [f"{title} ({', '.join(codes)})" if any(codes) else title for title, codes in missing.items()]
        sentences.append(f"This order leaves out {and_list(names)}.")
    for kit in artwork.of_kind(Kind.KIT):
        sentences.append(f"The {kit.title} is made separately, from the folder wood/.")
    return " ".join(sentences)


def deck_in(labels: Labels, artwork: Artwork) -> DeckNotes | None:
    """Return what to say about the deck, if these files hold it."""
    return next((piece.deck for piece in artwork.held_in(labels.values()) if piece.deck), None)


def contents_of(labels: Labels, artwork: Artwork, kinds: Collection[Kind]) -> list[str]:
    """Return what one game gets from these files, for the pieces of those kinds."""
    names = {piece.name for piece in artwork.pieces if piece.kind in kinds}
    return [label.contents for label in entries(labels) if label.contents and label.piece in names]


def deck_contents(labels: Labels, artwork: Artwork) -> list[str]:
    """Say which cards go into each box or deck. Without cards, there is nothing to say."""
    cards = contents_of(labels, artwork, [Kind.CARDS])
    if not cards:
        return []
    has_box = contents_of(labels, artwork, [Kind.BOX])
    sentences = [f"Each {'box' if has_box else 'deck'} gets {', then '.join(cards)}."]
    if artwork.sets > 1 and (deck := deck_in(labels, artwork)):
        sentences.append(f"The {artwork.sets} sets follow one another in the files. {deck.marks}")
    return sentences


def deck_checks(column: Column, *checks: str) -> Section:
    return Section("Check the deck", list(map(column.text, checks)))


def file_sections(labels: Labels, column: Column) -> list[Section]:
    """Return a section for each piece, with its files and how to print them."""
    blocks: dict[str, list[Block]] = {}
    for label, paths in entries(labels).items():
        blocks.setdefault(label.title, []).append(_entry(label, _short_names(paths), column))
    return [Section(title.capitalize(), own) for title, own in blocks.items()]


def _boxed(theme: Theme, text: str, width: float) -> Block:
    words = theme.type.paragraph(text.strip(), width - 2 * _PAD_ACROSS, theme.body)
    height = words.height + 2 * _PAD_DOWN
    return Block((Rect(Box(0, 0, width, height), theme.pale), words.at(_PAD_ACROSS, _PAD_DOWN)), height)


def _short_names(paths: Sequence[str]) -> list[str]:
    """Return the paths, but only the first and the last of the pictures in one folder."""
    names = []
    for folder, group in groupby(paths, key=lambda path: path.rpartition("/")[0]):
        files = list(group)
        if folder and len(files) > 1:
            names.append(f"{files[0]} to {files[-1].removeprefix(f'{folder}/')}")
        else:
            names += files
    return names


def _entry(label: Label, names: Sequence[str], column: Column) -> Block:
    theme = column.theme
    lines = [theme.type.paragraph(", ".join(names), column.width, theme.label)]
    what = {"Quantity": label.quantity, "Size": label.size, "Stock": label.stock}
    how = {"Sides": label.sides, "Standard": label.standard, "Finish": label.finish}
    half = (column.width + _FACT_GAP) / 2
    left, right = (
        stack([_fact(theme, name, value, half - _FACT_GAP) for name, value in side.items() if value], GAP / 2)
        for side in (what, how)
    )
    lines.append(beside((0, left), (half, right)))
    if label.note:
        lines.append(_fact(theme, "Note", label.note, column.width))
    return stack(lines, GAP / 2)


def _fact(theme: Theme, name: str, value: str, width: float) -> Block:
    heading = theme.type.paragraph(name, _FACT_NAME_WIDTH, theme.small)
    words = _plain(theme, value, width - _FACT_NAME_WIDTH)
    return beside((0, Block((heading.at(0, 0.3),), 0)), (_FACT_NAME_WIDTH, words))


def _plain(theme: Theme, text: str, width: float) -> Block:
    style = theme.body._replace(size=_FACT_POINTS, least=_FACT_POINTS)
    return theme.type.paragraph(text.replace(" mm", "\xa0mm"), width, style)
