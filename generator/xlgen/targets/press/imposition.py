"""Imposes cards on the sheets of a printing press, each with its own bleed and each back behind its front."""

from collections.abc import Sequence

from xlgen.draw.art import Face, Page
from xlgen.draw.shapes import Box
from xlgen.model.problems import Problem, Refusal
from xlgen.model.wording import counted
from xlgen.spec.shop import ShopSheet
from xlgen.targets.document import Document, size_of, stem
from xlgen.targets.faces import crop_marks
from xlgen.targets.grid import Grid, fullest_grid
from xlgen.targets.press.shop_piece import MARK_GAP, SHOP_KEY, ShopPiece

_MARK = 3.0  # the length of a crop mark


def imposed_file(deck: ShopPiece, rule_cards: Sequence[ShopPiece], sheet: ShopSheet) -> Document:
    """Return the sheets for all sets. Each deck is followed by its rule cards, and starts where the last one ended."""
    rules = [item for cards in rule_cards for item in cards.art.items]
    items = [item for run in deck.art.runs(deck.piece.sets) for item in (*run, *rules)]
    fronts = _grid(deck, sheet)
    backs = fronts.turned_sideways()
    pages = []
    for cards in fronts.sheets(items):
        pages.append(_page(deck, fronts, [front for front, _ in cards]))
        pages.append(_page(deck, backs, [back for _, back in cards]))

    sheets = len(pages) // 2
    quantity = counted(sheets * deck.times, "sheet")
    if deck.times > 1:
        quantity += f" ({deck.times:,} × {sheets})"
    replaced = " and ".join(dict.fromkeys(cards.piece.name for cards in (deck, *rule_cards)))
    label = deck.label._replace(
        size=f"{sheet.width:g} × {sheet.height:g} mm, with {len(fronts.cells)} cards of {deck.label.size}",
        sides=f"two sides by turns: {deck.piece.sides[0]}, then {deck.piece.sides[1]}; turn over from left to right",
        quantity=quantity,
        note=f"Print this in place of the other files of {replaced}: it holds the same cards, {len(items):,} in all.",
    )
    return deck.pdf(f"{stem(deck.piece)}-imposed", pages, label)


def _grid(deck: ShopPiece, sheet: ShopSheet) -> Grid:
    paper = Box(0, 0, sheet.width, sheet.height)
    area = paper.grown(-(sheet.margin + _MARK + MARK_GAP + deck.bleed))
    grid = fullest_grid(deck.art, paper, area, gap=2 * deck.bleed)
    if not grid.cells:
        message = (
            f"{stem(deck.piece)} of {size_of(deck.piece, deck.art)} do not fit the preset's sheet, which has "
            f"{area.width:g} × {area.height:g} mm inside its margin, marks and bleed; "
            "make them smaller, or the sheet larger"
        )
        raise Refusal(Problem(message, (*deck.piece.size_keys, *SHOP_KEY)))
    return grid


def _page(deck: ShopPiece, grid: Grid, faces: Sequence[Face]) -> Page:
    """Return one side of a sheet. Its marks are all in the margins, because a trace of one would tell a card apart."""
    cards = grid.place(deck.art, faces, ground=deck.art.box.grown(deck.bleed))
    around = grid.block.grown(deck.bleed + MARK_GAP)
    marks = crop_marks(*grid.cuts(len(faces)), around=around, within=around.grown(_MARK))
    return Page(grid.paper.width, grid.paper.height, (*cards, *marks), trim=grid.block, bleed=deck.bleed, imposed=True)
