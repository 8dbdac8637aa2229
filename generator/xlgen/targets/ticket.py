"""The layout of a job ticket, and the parts that the tickets for a shop and for a home printer share."""

from collections.abc import Mapping, Sequence
from functools import partial
from itertools import groupby
from typing import NamedTuple

from xlgen.draw.art import Art
from xlgen.draw.flow import Sections, many_pages, numbered
from xlgen.draw.piece import PRINTED, Kind, Medium, Piece
from xlgen.draw.shapes import Block, Box, Rect, beside, stack
from xlgen.draw.sheet import Column, Section, masthead
from xlgen.draw.theme import GAP, MARGIN, Theme
from xlgen.model.pieces import BOX, CARD_PIECES, TICKET, in_words
from xlgen.model.wording import and_list
from xlgen.targets.document import Label
from xlgen.targets.interface import Artwork
from xlgen.targets.settings import PrintSettings
from xlgen.text import BOLD

Labels = Mapping[str, Label]  # by the path of each file

_PAIRING_CHECK = (
    f"{BOLD}Pairing.{BOLD} The small swatch on each number side must match the circle on its reverse. "
    "One wrong pair spoils the game."
)
_OPACITY_CHECK = f"{BOLD}Opacity.{BOLD} No numbers may show through a card that lies on the table, circle up."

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

    return Piece(TICKET, Kind.SHEET, draw, stock="plain paper", finish="none")


def scope(labels: Labels, artwork: Artwork) -> str:
    """Return the notes on the number of games, on pieces that a narrowed build left out, and on the wooden set."""
    sentences = []
    if (copies := artwork.settings.print.copies) > 1:
        sentences.append(f"The quantities are the totals for {copies:,} games.")
    built = {label.piece for label in labels.values()}
    needed = [piece for piece in artwork.pieces if piece.kind in PRINTED and not piece.optional]
    missing = [in_words(piece.name) for piece in needed if not {piece.name, piece.packed_with} & built]
    if missing and len(missing) == len(needed):
        return "The game's own files have not been built yet. Build again without --only, and this ticket lists them."
    if missing:
        sentences.append(f"This is only a part of the game, without {and_list(dict.fromkeys(missing))}.")
    if artwork.has_kit:
        sentences.append("The wooden set is made separately, as wood/drawing.pdf describes.")
    return " ".join(sentences)


def deck_contents(labels: Labels, artwork: Artwork) -> list[str]:
    """Say which cards go into each box or deck. Without cards, there is nothing to say."""
    cards = [label.contents for label in entries(labels) if label.contents and label.piece in CARD_PIECES]
    if not cards:
        return []
    has_box = any(label.piece == BOX for label in labels.values())
    sentences = [f"Each {'box' if has_box else 'deck'} gets {', then '.join(cards)}."]
    if artwork.sets > 1:
        sentences.append(
            f"A game has {artwork.sets} sets, which follow one another in the files. Each set has its own mark on the "
            f"number sides{' and on the box' if has_box else ''}, so keep the same marks together."
        )
    return sentences


def deck_checks(column: Column, *more: str) -> Section:
    """Return the checks of a finished deck that need no instrument."""
    return Section("Check the deck", [column.text(check) for check in (_PAIRING_CHECK, _OPACITY_CHECK, *more)])


def files_chapter(title: str, opening: str, labels: Labels) -> list[Chapter]:
    """Return a chapter that lists these files, or none if there are no files."""
    return [Chapter(title, opening, partial(file_sections, labels))] if labels else []


def entries(labels: Labels) -> dict[Label, list[str]]:
    """Group the files whose labels differ only in their language. The label of such a group counts the languages."""
    groups: dict[Label, list[str]] = {}
    for path, label in labels.items():
        groups.setdefault(label._replace(language=None), []).append(path)
    result = {}
    for label, paths in groups.items():
        languages = len({labels[path].language for path in paths})
        each = f" in each of {languages} languages" if languages > 1 else ""
        quantity = label.quantity and label.quantity + each
        contents = label.contents and label.contents + each
        result[label._replace(quantity=quantity, contents=contents)] = paths
    return result


def file_sections(labels: Labels, column: Column) -> list[Section]:
    """Return a section for each piece, with its files and how to print them."""
    blocks: dict[str, list[Block]] = {}
    for label, paths in entries(labels).items():
        blocks.setdefault(label.piece, []).append(_entry(label, _short_names(paths), column))
    return [Section(in_words(piece).capitalize(), own) for piece, own in blocks.items()]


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
    if label.apart:
        lines.append(_plain(theme, f"Optional. {label.apart}" if label.is_optional else label.apart, column.width))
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
