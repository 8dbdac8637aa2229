"""Puts cards and discs on sheets with each back behind its own front, and two-sided pages in printing order."""

from collections.abc import Sequence

from xlgen.draw.art import Art, Face, Page
from xlgen.draw.piece import Kind, Piece
from xlgen.draw.shapes import Box, Circle, Group, Line, Rect, Shape, square
from xlgen.draw.theme import GAP, Theme
from xlgen.model.problems import Problem, Refusal
from xlgen.model.wording import counted
from xlgen.spec.printing import Print
from xlgen.targets.document import Document, Label, size_of
from xlgen.targets.faces import GUIDE, crop_marks, guides
from xlgen.targets.grid import Grid, fullest_grid
from xlgen.targets.settings import PrintSettings

ONE_SIDE = "one side"
BLEED = 3.0  # the most that a ground runs into the gap
_FOLD = 3.0  # kept free at each side of a fold
_CROSS = 1.2  # the length of an arm
_TICK_GAP = 0.7
_TICK_REACH = 6.0
_ROUNDING = 1e-3


def impose(piece: Piece, art: Art, settings: PrintSettings) -> list[Page]:
    """Return fronts and backs by turns, or both on one page that is folded. Items of one side have only fronts."""
    printer = settings.print
    duplex = printer.duplex if len(art.items[0]) == 2 else None
    fronts = _fronts(piece, art, printer, duplex)
    backs = _backs(fronts, printer)
    paper = fronts.paper
    reach = paper.grown(-printer.margin)
    ground = art.box.grown(min(BLEED, _gap(art, printer) / 2))

    def side(grid: Grid, faces: Sequence[Face]) -> list[Shape]:
        placed = grid.place(art, faces, ground)
        return [Group(tuple(placed), clip=reach if printer.gap else None)]  # a ground in the gap may pass the margin

    pages = []
    for items in fronts.sheets(art.items):
        front = side(fronts, [item[0] for item in items])
        back = side(backs, [item[-1] for item in items])
        if piece.kind is Kind.DISCS:
            front += fronts.place(art, [_cutting_lines(art)] * len(items), ground)
        else:
            # The first side must not show which card it is, and a cross that a cut left on it would.
            back += _ticks(backs, len(items), reach)
            back += _crosses(backs, len(items), reach, settings.theme)
        if duplex == "fold":
            middle = paper.width / 2
            fold = Line(((middle, reach.y), (middle, reach.bottom)), settings.theme.grey, dash=2)
            sides = [[*front, *back, fold]]
        elif art.folds:  # strips have one side, and get no cut marks, because most of their cuts come after folding
            below = fronts.cells[len(items) - 1].bottom
            sides = [front + _instruction(piece, below, reach, settings.theme)]
        else:
            front += _ticks(fronts, len(items), reach)
            sides = [front, back] if duplex else [front]
        pages += [Page(paper.width, paper.height, tuple(shapes)) for shapes in sides]
    return pages


def _gap(art: Art, printer: Print) -> float:
    return 0 if art.folds else printer.gap  # strips are folded while they still form a band


def _fronts(piece: Piece, art: Art, printer: Print, duplex: str | None) -> Grid:
    width, height = printer.paper_size
    portrait = Box(0, 0, width, height)
    landscape = Box(0, 0, height, width)
    papers = [portrait, landscape] if duplex == "fold" else [portrait]
    grids = []
    for paper in papers:
        area = paper.grown(-printer.margin)
        if duplex == "fold":
            area = area._replace(width=paper.width / 2 - printer.margin - _FOLD)
        elif duplex:  # once they are shifted, the backs must be within the printer's reach too
            sign = -1 if duplex == "short" else 1
            area = area.intersection(area.moved(sign * printer.offset.x, sign * printer.offset.y))
        grids.append(fullest_grid(art, paper, area, gap=_gap(art, printer)))
    grid = max(grids, key=lambda grid: len(grid.cells))
    if not grid.cells:
        raise Refusal(_too_large(piece, art, printer))
    return grid


def _backs(fronts: Grid, printer: Print) -> Grid:
    backs = fronts.turned_head_over_foot() if printer.duplex == "short" else fronts.turned_sideways()
    if printer.duplex == "fold":  # both sides are printed in one pass, so they cannot shift
        return backs
    return backs.moved(right=printer.offset.x, down=-printer.offset.y)


def _cutting_lines(art: Art) -> Face:
    """Return the straight cuts around a disc, with its folds, or else with a ring for whoever wants it round."""
    ring = () if art.folds else (Circle(*art.box.centre, art.width / 2, stroke=GUIDE),)
    return Face((Rect(art.box, stroke=GUIDE), *guides(art), *ring))


def _instruction(piece: Piece, top: float, reach: Box, theme: Theme) -> list[Shape]:
    """Repeat what the ticket says about making the piece, if the sheet has room for that below `top`."""
    area = reach.grown(-GAP)
    words = theme.type.paragraph(f"To make the {piece.title}, {piece.home_finish}.", area.width, theme.body)
    return [words.at(area.x, top + 2 * GAP)] if top + 2 * GAP + words.height <= reach.bottom else []


def _ticks(grid: Grid, count: int, reach: Box) -> list[Line]:
    """Return marks in the margins, at both ends of each cut."""
    within = grid.block.grown(_TICK_REACH).intersection(reach)
    xs, ys = grid.cuts(count)
    xs = [x for x in xs if within.x <= x <= within.right]
    ys = [y for y in ys if within.y <= y <= within.bottom]
    return crop_marks(xs, ys, around=grid.block.grown(_TICK_GAP), within=within)


def _crosses(grid: Grid, count: int, reach: Box, theme: Theme) -> list[Line]:
    """Return a cross at every corner. The first cuts take the margins away, but each strip keeps its crosses."""
    limits = reach.grown(_ROUNDING)
    marks = []
    for x, y in grid.corners(count):
        if limits.contains(x, y):
            arms = square(x, y, _CROSS).intersection(reach)
            marks.append(Line(((arms.x, y), (arms.right, y)), theme.grey))
            marks.append(Line(((x, arms.y), (x, arms.bottom)), theme.grey))
    return marks


def _too_large(piece: Piece, art: Art, printer: Print) -> Problem:
    width, height = (side - 2 * printer.margin for side in printer.paper_size)
    name = "cards" if piece.kind is Kind.CARDS else piece.title  # all cards have one size, so one error covers them
    share = ", for both sides when folded" if printer.duplex == "fold" else ""
    cause = (
        f"{name} of {size_of(piece, art)} do not fit {printer.paper_name}, which has {width:g} × {height:g} mm "
        f"to print on{share}"
    )
    remedy = "make them smaller, choose larger paper, or use --target press"
    return Problem(cause, remedy, (*piece.size_keys, "print.margin", "print.paper", "print.duplex"))


def home_document(name: str, label: Label, pages: Sequence[Page], settings: PrintSettings, *, times: int) -> Document:
    """Return a file for the home printer, with the number of sheets in its label and a default for duplex printing."""
    is_one_sided = label.sides == ONE_SIDE
    quantity = counted(len(pages) if is_one_sided else len(pages) // 2, "sheet")
    if times > 1:
        quantity += f", {times:,} times"
    duplex = settings.print.duplex
    return Document(
        f"{name}.pdf",
        label._replace(quantity=quantity),
        tuple(pages),
        in_ink=settings.print.home_colour == "cmyk",
        duplex="simplex" if is_one_sided or duplex == "manual" else duplex,
    )


def in_printing_order(pages: Sequence[Page], duplex: str) -> list[Page]:
    """Reorder alternating fronts and backs. Someone who turns the stack by hand gets all fronts, then all backs."""
    if duplex != "manual":
        return list(pages)
    return [*pages[0::2], *pages[1::2]]


def two_sides(pages: int, duplex: str) -> str:
    """Say how to print a two-sided file with that many pages."""
    if duplex == "manual":
        sheets = pages // 2
        return f"two sides: {_page_range(1, sheets)}, then {_page_range(sheets + 1, 2 * sheets)} on the other side"
    return f"two sides, flip on the {duplex} edge"


def _page_range(first: int, last: int) -> str:
    return f"page {first}" if first == last else f"pages {first} to {last}"
