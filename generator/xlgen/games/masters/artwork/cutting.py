"""The outlines for making the set from wood: the table as on the board, and below it the pawns and the pegs."""

from xlgen.draw.art import Art
from xlgen.draw.piece import Medium
from xlgen.draw.shapes import Box, Circle, Rect
from xlgen.games.masters.layout import lay_out
from xlgen.games.masters.spec import Masters

_WEB = 8.0  # of wood between two discs: room for a router's bit


def cutting(spec: Masters, medium: Medium) -> Art:
    layout, table = lay_out(spec), Box(0, 0, spec.table.width, spec.table.height)

    def on_table(circles: list[Circle]) -> tuple[Circle, ...]:
        return tuple(Circle(*layout.on_table(circle.box).centre, circle.radius) for circle in circles)

    pawns = _discs(spec.pawns.count, spec.pawns.diameter, table.width, table.bottom)
    pegs = _discs(spec.pegs.count, spec.pegs.diameter, table.width, pawns[-1].box.bottom)
    layers: dict[str, tuple[Rect | Circle, ...]] = {
        "table": (Rect(table),),
        "places": on_table([*layout.code, *(place for lane in layout.lanes for place in lane.places)]),
        "holes": on_table([hole for lane in layout.lanes for hole in lane.holes]),
        "tray": (Rect(layout.on_table(layout.tray)),),
        "compartment": (Rect(layout.on_table(layout.compartment)),),
        "pawns": pawns,
        "pegs": pegs,
    }
    return Art(table.width, pegs[-1].box.bottom, (), layers=tuple(layers.items()))


def _discs(count: int, diameter: float, width: float, top: float) -> tuple[Circle, ...]:
    pitch, radius = diameter + _WEB, diameter / 2
    across = int((width + _WEB) // pitch)
    return tuple(
        Circle(radius + index % across * pitch, top + _WEB + radius + index // across * pitch, radius)
        for index in range(count)
    )
