"""Imposes cards on the sheets of a printing press, each with its own bleed and each back behind its front."""

import math
from collections.abc import Sequence

from xlgen.draw.art import Face, Page
from xlgen.draw.shapes import BLACK, PT, Box, Ink, Rect, Shape
from xlgen.draw.theme import SMALLEST_TEXT
from xlgen.model.problems import Problem, Refusal
from xlgen.model.wording import counted, from_to
from xlgen.spec.shop import ShopSheet
from xlgen.targets.document import Document, size_of
from xlgen.targets.faces import crop_marks
from xlgen.targets.grid import Grid, fullest_grid
from xlgen.targets.press.pack import Pack
from xlgen.targets.press.shop_piece import MARK_GAP, ShopPiece

CONTROL_PATCHES: list[Ink] = [
    inks for tint in (100, 50, 10) for inks in ((tint, 0, 0, 0), (0, tint, 0, 0), (0, 0, tint, 0), (0, 0, 0, tint))
]

_MARK_LENGTH = 3.0
_PATCH = 6.0  # the side of a control patch, where the sheet has room
_CLEAR = 2.0  # between a crop mark and the strip or the label
_LABEL_POINTS = 8


def imposed_file(pack: Pack, sheet: ShopSheet) -> Document:
    """Return the sheets for all sets. Each set starts where the last one ended."""
    deck = pack.first
    fronts = _grid(deck, sheet)
    *sheets, rest = fronts.sheets([item for cards in pack.sets for item in cards])
    repeats = min(deck.times, len(fronts.cells) // len(rest))  # a short last sheet serves several games
    sheets.append([*rest] * repeats)
    pages = []
    for number, items in enumerate(sheets, 1):
        for side, grid in enumerate((fronts, fronts.turned_sideways())):
            caption = f"Sheet {number} of {len(sheets)}, {deck.piece.sides[side]}"
            pages.append(_page(deck, grid, [item[side] for item in items], sheet, caption))

    first, second = deck.piece.sides
    label = pack.label._replace(
        size=f"{sheet.width:g} × {sheet.height:g} mm, with {len(fronts.cells)} cards of {deck.label.size}",
        sides=f"two sides on alternate pages: {first}, then {second}; turn over from left to right",
        quantity=f"{_run(len(sheets), deck.times, repeats)}, which give {pack.label.quantity}",
    )
    return deck.pdf(f"{deck.piece.stem}-imposed", pages, label)


def _run(sheets: int, times: int, repeats: int) -> str:
    """Say how many sheets to print, if the last one has its cards for `repeats` games."""
    last_times = math.ceil(times / repeats)
    total = counted((sheets - 1) * times + last_times, "sheet")
    if times == 1:
        return total
    if repeats == 1:
        return f"{total} ({times:,} × {sheets})"
    last = f"{last_times:,} × sheet {sheets}, which has its cards {repeats} times"
    return f"{total} ({times:,} × sheet {from_to(1, sheets - 1)}, and {last})" if sheets > 1 else f"{total} ({last})"


def _grid(deck: ShopPiece, sheet: ShopSheet) -> Grid:
    paper = Box(0, 0, sheet.width, sheet.height)
    area = paper.grown(-(sheet.margin + _MARK_LENGTH + MARK_GAP + deck.bleed))
    grid = fullest_grid(deck.art, paper, area, gap=2 * deck.bleed)
    if not grid.cells:
        cause = (
            f"{deck.piece.title} of {size_of(deck.piece, deck.art)} do not fit the preset's sheet, which has "
            f"{area.width:g} × {area.height:g} mm inside its margin, marks and bleed"
        )
        remedy = "make them smaller, or the sheet larger"
        raise Refusal(Problem(cause, remedy, (*deck.piece.size_keys, "print.shop")))
    return grid


def _page(deck: ShopPiece, grid: Grid, faces: Sequence[Face], sheet: ShopSheet, caption: str) -> Page:
    """Return one side of a sheet. Its marks are all in the margins, because a trace of one would tell a card apart."""
    cards = grid.place(deck.art, faces, ground=deck.art.box.grown(deck.bleed))
    around = grid.block.grown(deck.bleed + MARK_GAP)
    shapes: list[Shape] = [
        *cards,
        *crop_marks(*grid.cuts(len(faces)), around=around, within=around.grown(_MARK_LENGTH)),
    ]

    # The strip and the label stand above and below the columns of cards, between the crop marks.
    columns = [cell.grown(-_CLEAR) for cell in sorted(grid.cells) if cell.y == grid.block.y]
    height = min(_PATCH, around.y - sheet.margin)
    for column in columns:
        shapes += _control_strip(Box(column.x, around.y - height, column.width, height))
    shapes += _label(deck, caption, columns, top=around.bottom)
    return Page(grid.paper.width, grid.paper.height, tuple(shapes), trim=grid.block, bleed=deck.bleed, imposed=True)


def _control_strip(area: Box) -> list[Rect]:
    width = min(_PATCH, area.width / len(CONTROL_PATCHES))
    patch = area._replace(x=area.centre[0] - width * len(CONTROL_PATCHES) / 2, width=width)
    return [Rect(patch.moved(index * width, 0), inks) for index, inks in enumerate(CONTROL_PATCHES)]


def _label(deck: ShopPiece, caption: str, columns: Sequence[Box], *, top: float) -> list[Shape]:
    """Put the caption below the first column, and the game's title below the second if it fits there."""
    settings = deck.settings
    points = max(_LABEL_POINTS, deck.shop.least_text)
    style = settings.theme.small._replace(
        size=points, least=max(SMALLEST_TEXT, deck.shop.least_text), ink=BLACK, leading=1
    )
    shapes: list[Shape] = []
    texts = [(settings.theme.type, caption), (settings.title_type, settings.title)]
    for column, (typesetter, text) in zip(columns, texts, strict=False):
        if block := typesetter.attempt(text, column.width, 1.5 * points * PT, style):
            shapes.append(block.at(column.x, top))
    return shapes
