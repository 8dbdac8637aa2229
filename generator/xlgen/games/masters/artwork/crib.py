"""What the codemaker reads inside the screen: the key to the pegs, and below it what is easily forgotten."""

from collections.abc import Sequence

from xlgen.draw.shapes import BLACK, HAIRLINE, PT, Block, Box, Group, Line, Shape, rule
from xlgen.draw.style import Style
from xlgen.draw.typesetter import CENTRE, LEFT
from xlgen.games.masters.artwork.discs import pawn, peg, peg_sign
from xlgen.games.masters.artwork.lettering import in_each_language, peg_key
from xlgen.games.masters.spec import Masters
from xlgen.games.masters.words import marks_in_use, pawns_a_stack, reminders
from xlgen.games.resources import Resources

_KEY = 0.56  # its share of the height
_PICTURE = 0.42  # its share of an entry's height
_WORDS = 0.94  # their share of an entry's width
_SMALLER = 0.85  # a reminder's words than the key's
_LIST = 0.74  # the key's share of a small screen's width
_LEAST_SIGN = 2.0  # mm of radius
_LEAST_COLUMN = 45.0  # mm; narrower ones would lose languages


def crib(spec: Masters, resources: Resources, room: Box, look: Style) -> list[Shape]:
    """In columns. A small screen gets lists."""
    marks = marks_in_use(spec)
    names = reminders(spec)
    upper = room._replace(height=_KEY * room.height)
    lower = Box(room.x, upper.bottom, room.width, room.height - upper.height)
    if not names or room.width / len(marks) < _LEAST_COLUMN:
        return _listed(spec, resources, room, look)
    key = _captions(resources, [f"masters-key-{mark}" for mark in marks], upper, look)
    notes = _captions(resources, [f"masters-remind-{name}" for name in names], lower, look.sized(_SMALLER * look.size))
    if key is None or notes is None:
        return _listed(spec, resources, room, look)

    radius = 0.42 * _PICTURE * upper.height
    pegs = [peg_sign(resources.theme, mark, 0, 0, radius, look.ink) for mark in marks]
    signs = [_sign(spec, resources, name, 0.3 * _PICTURE * lower.height, look) for name in names]
    divider = rule(room.x, upper.bottom - 0.015 * room.height, room.width, resources.theme.mid, 2 * HAIRLINE)
    return [*_columns(pegs, key, upper), divider, *_columns(signs, notes, lower)]


def _listed(spec: Masters, resources: Resources, room: Box, look: Style) -> list[Shape]:
    """The key, and at its right the pictures of the reminders without their words, if both have room."""
    names = reminders(spec)
    left = room._replace(width=_LIST * room.width)
    radius = min(0.14 * (room.width - left.width), 0.1 * room.height)
    key = peg_key(spec, resources, left, look) if names and radius >= _LEAST_SIGN else []
    if not key:
        return peg_key(spec, resources, room, look)
    x = room.right - 3 * radius
    pitch = room.height / len(names)
    signs = (
        Group(_sign(spec, resources, name, radius, look), x, room.y + (index + 0.5) * pitch)
        for index, name in enumerate(names)
    )
    return [*key, Line(((left.right, room.y), (left.right, room.bottom)), resources.theme.mid), *signs]


def _captions(resources: Resources, keys: Sequence[str], room: Box, look: Style) -> list[Block] | None:
    width = _WORDS * room.width / len(keys)
    return in_each_language(resources, keys, width, 0.85 * (1 - _PICTURE) * room.height, look, align=CENTRE)


def _columns(pictures: Sequence[tuple[Shape, ...]], captions: Sequence[Block], room: Box) -> list[Shape]:
    """Each picture, which is drawn about the origin, above its words."""
    pitch = room.width / len(pictures)
    shapes: list[Shape] = []
    for index, (picture, caption) in enumerate(zip(pictures, captions, strict=True)):
        x = room.x + (index + 0.5) * pitch
        shapes.append(Group(picture, x, room.y + _PICTURE * room.height / 2))
        shapes.append(caption.at(x - _WORDS * pitch / 2, room.y + (_PICTURE + 0.03) * room.height))
    return shapes


def _sign(spec: Masters, resources: Resources, name: str, radius: float, look: Style) -> tuple[Shape, ...]:
    """The picture of a reminder, about the origin."""
    theme = resources.theme
    weight = max(HAIRLINE, 0.14 * radius)
    if name == "order":
        tip = 0.55 * radius
        shaft = Line(((-tip, 0), (tip, 0)), BLACK, weight)
        head = Line(((0.3 * tip, -0.7 * tip), (tip, 0), (0.3 * tip, 0.7 * tip)), BLACK, weight)
        return peg(theme, "black", -2 * radius, 0, radius), shaft, head, peg(theme, "blank", 2 * radius, 0, radius)
    first = pawn(spec, resources, 0, -1.1 * radius, 0, radius)
    if name == "tray":
        style = look.sized(1.5 * radius / PT)._replace(bold=True)
        return first, theme.type.line(f"× {pawns_a_stack(spec)}", 0.25 * radius, 0, style, LEFT)
    twins = first, first._replace(x=-first.x)
    if spec.code.repeats:
        return twins
    strokes = (((0.1 * radius, side), (2.1 * radius, -side)) for side in (radius, -radius))
    return *twins, *(Line(stroke, BLACK, 1.5 * weight) for stroke in strokes)
