"""One drawing of the set's outlines: the table as on the board, and below it the pawns and the pegs."""

from collections.abc import Iterable

from xlgen.draw.art import Art, Outlines
from xlgen.draw.piece import Medium
from xlgen.draw.shapes import Box, Circle, Rect
from xlgen.games.masters.layout import lay_out
from xlgen.games.masters.spec import Masters

_WEB = 8.0  # mm of wood between two discs, which leaves room for a router's bit


def cutting(spec: Masters, medium: Medium) -> Art:
    """Return the layers in the order of work, so that the outline which frees the tabletop comes last."""
    layout = lay_out(spec)
    table = Box(0, 0, spec.table.width, spec.table.height)

    def on_table(circles: Iterable[Circle]) -> tuple[Circle, ...]:
        return tuple(Circle(*layout.on_table(circle.box).centre, circle.radius) for circle in circles)

    pawns = _discs(spec.pawns.count, spec.pawns.diameter, width=table.width, top=table.bottom)
    pegs = _discs(spec.pegs.count, spec.pegs.diameter, width=table.width, top=pawns[-1].box.bottom)
    layers = (
        Outlines("compartment", (Rect(layout.on_table(layout.compartment)),)),
        Outlines("places", on_table(layout.places)),
        Outlines("holes", on_table(layout.holes)),
        Outlines("tray", (Rect(layout.on_table(layout.tray)),)),
        Outlines("pawns", pawns, through=True),
        Outlines("pegs", pegs, through=True),
        Outlines("table", (Rect(table),), through=True),
    )
    return Art(table.width, pegs[-1].box.bottom, items=(), layers=layers)


def _discs(count: int, diameter: float, *, width: float, top: float) -> tuple[Circle, ...]:
    pitch = diameter + _WEB
    radius = diameter / 2
    across = int((width + _WEB) // pitch)
    cells = (divmod(index, across) for index in range(count))
    return tuple(Circle(radius + column * pitch, top + _WEB + radius + row * pitch, radius) for row, column in cells)
