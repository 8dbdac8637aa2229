"""Puts cards and discs on sheets with each back behind its own front, and two-sided pages in printing order."""

from collections.abc import Sequence

from xlgen.draw.art import Art, Face, Item, Page
from xlgen.draw.piece import Kind, Piece
from xlgen.draw.shapes import BLACK, HAIRLINE, PAPER, Box, Circle, Group, Line, Shape, square
from xlgen.draw.theme import Theme
from xlgen.model.problems import Problem, Refusal
from xlgen.model.wording import counted
from xlgen.spec.printing import Print
from xlgen.targets.document import Document, Label, size_of
from xlgen.targets.faces import crop_marks, outline
from xlgen.targets.grid import Grid, fullest_grid
from xlgen.targets.settings import PrintSettings

ONE_SIDE = "one side"
BLEED = 3.0  # the most that a ground runs into the gap
_DISC_BLEED = 1.5
_DISC_CLEAR = _DISC_BLEED + 0.5  # around each disc
_FOLD = 3.0  # kept free at each side of a fold
_CROSS = 1.2  # the length of an arm
_TICK_GAP = 0.7
_TICK_REACH = 6.0
_ROUNDING = 1e-3


def impose(piece: Piece, art: Art, settings: PrintSettings) -> list[Page]:
    """Return fronts and backs by turns, or both on one page that is folded."""
    printer = settings.print
    is_folded = printer.duplex == "fold"
    fronts = _fronts(piece, art, printer)
    backs = _backs(fronts, printer)
    paper = fronts.paper
    reach = paper.grown(-printer.margin)
    bleed = _DISC_BLEED if piece.kind is Kind.DISCS else min(BLEED, printer.gap / 2)
    ground = outline(piece, art, bleed=bleed)

    def side(grid: Grid, faces: Sequence[Face]) -> list[Shape]:
        placed = grid.place(art, faces, ground)
        return [Group(tuple(placed), clip=reach if printer.gap else None)]  # a ground in the gap may pass the margin

    pages = []
    for items in fronts.sheets(art.items):
        front = side(fronts, [item[0] for item in items])
        back = side(backs, [item[1] for item in items])
        if piece.kind is Kind.DISCS:
            front += _rings(fronts, len(items))
            back += _blank_discs(backs, items, settings.theme)
        else:
            # The first side must not show which card it is, and a cross that a cut left on it would.
            back += _ticks(backs, len(items), reach)
            back += _crosses(backs, len(items), reach, settings.theme)
            if not is_folded:
                front += _ticks(fronts, len(items), reach)
        if is_folded:
            middle = paper.width / 2
            fold = Line(((middle, reach.y), (middle, reach.bottom)), settings.theme.grey, dash=2)
            sides = [[*front, *back, fold]]
        else:
            sides = [front, back]
        pages += [Page(paper.width, paper.height, tuple(shapes)) for shapes in sides]
    return pages


def _fronts(piece: Piece, art: Art, printer: Print) -> Grid:
    width, height = printer.paper_size
    portrait = Box(0, 0, width, height)
    landscape = Box(0, 0, height, width)
    papers = [portrait, landscape] if printer.duplex == "fold" else [portrait]
    grids = []
    for paper in papers:
        area = paper.grown(-printer.margin)
        if printer.duplex == "fold":
            area = area._replace(width=paper.width / 2 - printer.margin - _FOLD)
        else:  # once they are shifted, the backs must be within the printer's reach too
            sign = -1 if printer.duplex == "short" else 1
            area = area.intersection(area.moved(sign * printer.offset.x, sign * printer.offset.y))
        if piece.kind is Kind.DISCS:
            grids.append(fullest_grid(art, paper, area.grown(-_DISC_CLEAR), gap=2 * _DISC_CLEAR))
        else:
            grids.append(fullest_grid(art, paper, area, gap=printer.gap))
    grid = max(grids, key=lambda grid: len(grid.cells))
    if not grid.cells:
        raise Refusal(_too_large(piece, art, printer))
    return grid


def _backs(fronts: Grid, printer: Print) -> Grid:
    backs = fronts.turned_head_over_foot() if printer.duplex == "short" else fronts.turned_sideways()
    if printer.duplex == "fold":  # both sides are printed in one pass, so they cannot shift
        return backs
    return backs.moved(right=printer.offset.x, down=-printer.offset.y)


def _rings(fronts: Grid, count: int) -> list[Circle]:
    """Return a black and a white cutting line for each disc, so that one shows on any colour."""
    rings = []
    for cell in fronts.cells[:count]:
        rings.append(Circle(*cell.centre, cell.width / 2, stroke=BLACK))
        rings.append(Circle(*cell.centre, cell.width / 2 + HAIRLINE, stroke=PAPER))
    return rings


def _blank_discs(backs: Grid, items: Sequence[Item], theme: Theme) -> list[Circle]:
    """Outline the backs that are blank, because an empty page would look like a misprint."""
    blank = [cell for cell, item in zip(backs.cells, items, strict=False) if not (item[1].shapes or item[1].has_ground)]
    return [Circle(*cell.centre, cell.width / 2 + _DISC_BLEED, stroke=theme.rule) for cell in blank]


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
    clear = f" with {_DISC_CLEAR:g} mm around each" if piece.kind is Kind.DISCS else ""
    cause = (
        f"{name} of {size_of(piece, art)}{clear} do not fit {printer.paper_name}, which has {width:g} × {height:g} mm "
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
