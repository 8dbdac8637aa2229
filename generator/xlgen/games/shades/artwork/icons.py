"""Icons. Each function draws one in a square of the given size, with its top left corner at x and y."""

from xlgen.draw.shapes import Box, Circle, Group, Ink, Line, Point, Rect, Shape, arc


def person(x: float, y: float, size: float, ink: Ink) -> list[Shape]:
    middle = x + size / 2
    shoulders = arc(middle, y + size, 0.43 * size, 180, 360)
    return [Circle(middle, y + 0.25 * size, 0.24 * size, ink), Line(tuple(shoulders), fill=ink)]


def playing_cards(x: float, y: float, size: float, ink: Ink) -> list[Shape]:
    card = Box(-0.28 * size, -0.42 * size, 0.56 * size, 0.84 * size)
    behind = Rect(card, stroke=ink, weight=0.07 * size, radius=0.08 * size)
    return [
        Group((behind,), x + 0.38 * size, y + 0.5 * size, turn=-14),
        Group((behind._replace(fill=ink),), x + 0.66 * size, y + 0.54 * size, turn=6),
    ]


def speech(x: float, y: float, size: float, ink: Ink) -> list[Shape]:
    tail = _placed(((0.2, 0.6), (0.2, 1), (0.6, 0.6)), x, y, size)
    return [Rect(Box(x, y + 0.05 * size, size, 0.68 * size), ink, radius=0.18 * size), Line(tail, fill=ink)]


def tick(x: float, y: float, size: float, ink: Ink) -> list[Shape]:
    return [Line(_placed(((0, 0.55), (0.36, 0.92), (1, 0.1)), x, y, size), ink, 0.18 * size)]


def cross(x: float, y: float, size: float, ink: Ink) -> list[Shape]:
    strokes = (((0.1, 0.1), (0.9, 0.9)), ((0.1, 0.9), (0.9, 0.1)))
    return [Line(_placed(stroke, x, y, size), ink, 0.18 * size) for stroke in strokes]


def arrow(x: float, y: float, size: float, ink: Ink) -> list[Shape]:
    """Draw an arrow that points to the right."""
    strokes = (((0, 0.5), (0.95, 0.5)), ((0.6, 0.15), (0.95, 0.5), (0.6, 0.85)))
    return [Line(_placed(stroke, x, y, size), ink, max(0.25, 0.1 * size)) for stroke in strokes]


def _placed(points: tuple[Point, ...], x: float, y: float, size: float) -> tuple[Point, ...]:
    return tuple((x + across * size, y + down * size) for across, down in points)
