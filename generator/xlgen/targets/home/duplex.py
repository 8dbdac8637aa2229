"""The ways to get a back onto a sheet: the order of the pages, and the words for it."""

from collections.abc import Sequence

from xlgen.draw.art import Page
from xlgen.targets.document import sheets_for

ONE_SIDE = "one side"


def in_printing_order(pages: Sequence[Page], duplex: str) -> list[Page]:
    """From fronts and backs by turns. Whoever turns the stack by hand gets all fronts, then a back for every one."""
    if duplex != "manual":
        return list(pages)
    fronts = pages[0::2]
    backs = list(pages[1::2])
    if len(backs) < len(fronts):  # without it, backs that are printed in reverse would miss their fronts
        backs.append(fronts[-1]._replace(shapes=()))
    return [*fronts, *backs]


def two_sides(pages: int, duplex: str) -> str:
    """How to print a file of so many sides."""
    if duplex == "manual":
        sheets = sheets_for(pages)
        return f"two sides: {_span(1, sheets)}, then {_span(sheets + 1, 2 * sheets)} on the other side"
    if duplex == "fold":
        return "two sides"
    return f"two sides, flip on the {duplex} edge"


def _span(first: int, last: int) -> str:
    return f"page {first}" if first == last else f"pages {first} to {last}"
