"""The marks that tell sets apart. They are shapes, because a letter or digit could pass for an ink or a value."""

from collections.abc import Sequence

from xlgen.draw.shapes import BLACK, PAPER, Circle, Ink, Line, Point, Rect, Shape, arc, square, star

_GREY: Ink = (0, 0, 0, 70)  # black would show through a card


def _mirrored(half: Sequence[Point]) -> list[Point]:
    return [*half, *((-x, y) for x, y in reversed(half))]


# Centred on the origin, with a radius of about 1. No outline looks like a letter, or like another one rotated.
_OUTLINES: tuple[Sequence[Point], ...] = (
    star(5, outer=1.1, inner=0.48),
    _mirrored([(0, -0.95), (0.95, 0.7)]),  # a triangle
    _mirrored([(0.72, -0.72), (0.72, 0.72)]),  # a square
    _mirrored([*arc(0.46, -0.3, 0.47, 190, 405), (0, 0.9)]),  # a heart
    [(-0.6, -0.9), (0.9, -0.35), (-0.3, 0.12), (-0.3, 0.9), (-0.6, 0.9)],  # a flag
    _mirrored([(0.3, -0.9), (0.3, -0.3), (0.9, -0.3), (0.9, 0.3), (0.3, 0.3), (0.3, 0.9)]),  # a cross
    _mirrored([(0, -0.9), (0.72, -0.15), (0.72, 0.75), (0.2, 0.75), (0.2, 0.15)]),  # a house
    [(0.45, -1.05), (0.2, -0.2), (0.7, -0.2), (-0.45, 1.05), (-0.2, 0.2), (-0.7, 0.2)],  # a lightning bolt
    _mirrored([(0, -0.8), (0.42, -0.05), (0.92, -0.55), (0.75, 0.65)]),  # a crown
    _mirrored([(0.72, -0.85), (0.14, 0), (0.72, 0.85)]),  # an hourglass
)


def set_mark(index: int, x: float, y: float, radius: float, ink: Ink = _GREY) -> list[Shape]:
    """Draw the mark of a set. The ten outlines are used solid, then hollow, then in a ring, then cut out of a disc."""
    style, outline = divmod(index, len(_OUTLINES))

    def figure(size: float, *, fill: Ink | None = None, stroke: Ink | None = None) -> Line:
        points = [(x + size * radius * across, y + size * radius * down) for across, down in _OUTLINES[outline]]
        return Line((*points, *points[:2]), stroke=stroke, weight=0.25, fill=fill)

    styles: list[list[Shape]] = [
        [figure(0.9, fill=ink)],
        [figure(0.85, stroke=ink)],
        [Circle(x, y, radius, stroke=ink, weight=0.25), figure(0.66, fill=ink)],
        [Circle(x, y, radius, fill=ink), figure(0.68, fill=PAPER)],
    ]
    return styles[style]


def set_label(index: int, x: float, y: float, radius: float) -> list[Shape]:
    """Draw the mark of a set on a white patch, so that it looks the same on a coloured box as on a card."""
    patch = square(x, y, radius)
    return [Rect(patch, PAPER, radius=0.25 * radius), *set_mark(index, x, y, 0.72 * radius, BLACK)]
