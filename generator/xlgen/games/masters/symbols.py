"""The symbols that tell pawns apart without colour. Each is about 2 wide, and distinct however it is turned."""

from xlgen.draw.shapes import Point, arc, polar, star

Outline = list[Point]


def _bar(left: float, top: float, right: float, bottom: float) -> Outline:
    return [(left, top), (right, top), (right, bottom), (left, bottom)]


def _disc(x: float, y: float, radius: float) -> Outline:
    return arc(x, y, radius, 0, 360)


SYMBOLS: dict[str, list[Outline]] = {
    "heart": [[*arc(-0.4, -0.25, 0.566, 135, 315), *arc(0.4, -0.25, 0.566, 225, 405), (0, 0.95)]],
    "star": [star(5, outer=1.12, inner=0.48)],
    "triangle": [[polar(0, 0.1, 1.1, angle) for angle in (-90, 30, 150)]],
    "drop": [[(0, -1.12), *arc(0, 0.28, 0.7, -30, 210)]],
    "ring": [[*arc(0, 0, 0.92, 0, 360), *arc(0, 0, 0.52, 360, 0)]],
    "moon": [[*arc(0.05, 0, 0.95, 5, 265), *arc(0.398, -0.348, 0.738, 234.3, 35.7)]],
    "square": [_bar(-0.75, -0.75, 0.75, 0.75)],
    "diamond": [[(0, -1.12), (0.6, 0), (0, 1.12), (-0.6, 0)]],
    "flower": [_disc(0, 0, 0.4), *(_disc(*polar(0, 0, 0.62, 72 * petal - 90), 0.38) for petal in range(5))],
    "cross": [_bar(-0.95, -0.29, 0.95, 0.29), _bar(-0.29, -0.95, 0.29, 0.95)],
    "bars": [_bar(-0.8, y - 0.19, 0.8, y + 0.19) for y in (-0.6, 0, 0.6)],
    "bolt": [[(0.35, -1.1), (-0.7, 0.2), (-0.08, 0.2), (-0.35, 1.1), (0.7, -0.2), (0.08, -0.2)]],
    "arrow": [[(0, -1), (0.85, 0), (0.3, 0), (0.3, 0.95), (-0.3, 0.95), (-0.3, 0), (-0.85, 0)]],
    "hourglass": [[(-0.7, -0.85), (0.7, -0.85), (0.1, 0), (0.7, 0.85), (-0.7, 0.85), (-0.1, 0)]],
    "dots": [_disc(*polar(0, 0, 0.6, angle), 0.4) for angle in (-90, 30, 150)],
    "sun": [star(12, outer=1.05, inner=0.7)],
}
