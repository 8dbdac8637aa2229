"""Pawns and pegs, as pieces and as pictures."""

from collections.abc import Sequence
from functools import lru_cache

from xlgen.colour.profile import Profile
from xlgen.draw.art import Art, Face
from xlgen.draw.piece import Medium
from xlgen.draw.shapes import BLACK, HAIRLINE, PAPER, Block, Box, Circle, Group, Ink, Line, Rect, Shape, polar
from xlgen.draw.theme import Theme
from xlgen.games.masters.pawns import pawn_set
from xlgen.games.masters.spec import Masters
from xlgen.games.masters.symbols import SYMBOLS
from xlgen.games.resources import Resources

# In radii of the disc.
_SYMBOL = 0.54
_FACE_SYMBOL = 0.47  # it leaves room for the dot
_DOT = 0.15
_PICTURED_DOT = 0.2  # larger than life
_DOT_OFFSET = 0.73
_PEG_FACE = 0.8  # the white inside the rim

_DOT_ANGLE = 35  # off every axis, so that it never seems part of the symbol
_MOST_SHRUNK = 0.88  # a small pawn's face, to keep its dot away from the cut
_LEAST_SYMBOL_DOT = 1.5  # mm of radius; a smaller dot is plain
_MOST_PILED = 5
_NEARLY_PAPER = 15  # percent of ink
_TAKES_BLACK = 62  # the lightness from which a black symbol shows better than a white one


def pawns(spec: Masters, resources: Resources, medium: Medium) -> Art:
    size = spec.pawns.diameter
    made = pawn_set(spec)
    kinds = {
        (one, other): (
            _face(spec, resources, medium, up=one, down=other),
            _face(spec, resources, medium, up=other, down=one),
        )
        for one, other in set(made)
    }
    return Art(size, size, tuple(kinds[pair] for pair in made))


def _face(spec: Masters, resources: Resources, medium: Medium, *, up: int, down: int) -> Face:
    """The colour with its symbol, and near the rim a dot of the colour that is underneath."""
    middle = spec.pawns.diameter / 2
    radius = min(middle, max(_MOST_SHRUNK * middle, (middle - medium.safe) / (_DOT_OFFSET + _DOT)))
    ink = spec.colours[up].ink(resources.profile)
    line = black_or_white(ink, resources.profile)
    centre = polar(middle, middle, _DOT_OFFSET * radius, _DOT_ANGLE)
    dot = pawn(spec, resources, down, *centre, _DOT * radius, rim=line)
    if _DOT * radius < _LEAST_SYMBOL_DOT:
        dot = dot._replace(shapes=dot.shapes[:1])
    return Face((symbol(spec.symbols[up], middle, middle, _FACE_SYMBOL * radius, line), dot), ink)


def both_sides(spec: Masters, resources: Resources, radius: float) -> Block:
    """A picture of the first pawn, from above and from below. A wooden one has no dot."""
    one, other = pawn_set(spec)[0]
    shapes: list[Shape] = []
    for x, up, down in ((radius, one, other), (3.15 * radius, other, one)):
        shapes.append(pawn(spec, resources, up, x, radius, radius))
        if not spec.wood:
            rim = black_or_white(spec.colours[up].ink(resources.profile), resources.profile)
            centre = polar(x, radius, _DOT_OFFSET * radius, _DOT_ANGLE)
            shapes.append(Circle(*centre, _PICTURED_DOT * radius, spec.colours[down].ink(resources.profile), rim))
    return Block(tuple(shapes), 2 * radius)


def pegs(spec: Masters, resources: Resources, medium: Medium) -> Art:
    size = spec.pegs.diameter
    black = Face((), ground=BLACK)
    white = Face((Circle(size / 2, size / 2, _PEG_FACE * size / 2, PAPER),), resources.theme.grey)
    return Art(size, size, items=((black, white),) * spec.pegs.count)


def symbol(name: str, x: float, y: float, radius: float, ink: Ink) -> Group:
    """That of a colour, centred on the point."""
    return Group((_outlines(name, ink),), x, y, scale=radius)


@lru_cache
def _outlines(name: str, ink: Ink) -> Group:
    return Group(tuple(Line(tuple(outline), fill=ink) for outline in SYMBOLS[name]), shared=True)


def pawn(
    spec: Masters, resources: Resources, colour: int, x: float, y: float, radius: float, rim: Ink | None = None
) -> Group:
    """A picture of a pawn. On paper, a white one needs an edge; on a dark ground, give all a `rim`."""
    ink = spec.colours[colour].ink(resources.profile)
    if rim is None and sum(ink) < _NEARLY_PAPER:
        rim = resources.theme.grey
    disc = Circle(0, 0, radius, ink, rim, max(HAIRLINE, 0.05 * radius))
    mark = symbol(spec.symbols[colour], 0, 0, _SYMBOL * radius, black_or_white(ink, resources.profile))
    return Group((disc, mark), x, y)


def pile(inks: Sequence[Ink], x: float, y: float, radius: float, *, edge: Ink) -> list[Shape]:
    """A picture of a loose stack of pawns in these colours, from the side."""
    shown = inks[:_MOST_PILED]
    thickness = 1.8 * radius / len(shown)
    shapes: list[Shape] = []
    for index, ink in enumerate(shown):
        askew = 0.12 * radius * (-1) ** index
        side = Box(x - radius + askew, y - 0.9 * radius + index * thickness, 2 * radius, thickness)
        shapes.append(Rect(side, ink, edge, radius=0.3 * thickness))
    return shapes


def peg(theme: Theme, mark: str, x: float, y: float, radius: float) -> Shape:
    """A picture of a `black` peg, a `blank` one, or the empty spot of `none`, for a light or a mid-tone ground."""
    if mark == "none":
        return Circle(x, y, radius, theme.mid)
    if mark == "black":
        return Circle(x, y, radius, BLACK)
    rim = max(HAIRLINE, (1 - _PEG_FACE) * radius)
    return Circle(x, y, radius - rim / 2, PAPER, theme.grey, rim)


def peg_sign(theme: Theme, mark: str, x: float, y: float, radius: float, ink: Ink) -> tuple[Shape, ...]:
    """A peg in a key. The empty spot is struck through in `ink`, or it would be taken for a third kind of peg."""
    if mark != "none":
        return (peg(theme, mark, x, y, radius),)
    weight = max(HAIRLINE, 0.1 * radius)
    ring = Circle(x, y, radius - weight / 2, None, ink, weight)
    return ring, Line((polar(x, y, ring.radius, 135), polar(x, y, ring.radius, 315)), ink, weight)


def emblem(spec: Masters, resources: Resources, side: float) -> Block:
    """Three by three pawns, for a masthead."""
    pitch = side / 2.9
    count = len(spec.colours)
    pictures = []
    for index in range(9):
        row, column = divmod(index, 3)
        colour = (index + index // count) % count
        x = (column + 0.45) * pitch
        y = (row + 0.45) * pitch
        pictures.append(pawn(spec, resources, colour, x, y, 0.44 * pitch, rim=resources.theme.on_ground))
    return Block(tuple(pictures), side)


@lru_cache
def black_or_white(ink: Ink, profile: Profile) -> Ink:
    """Whichever shows better on that ink."""
    return BLACK if profile.lightness(ink) > _TAKES_BLACK else PAPER
