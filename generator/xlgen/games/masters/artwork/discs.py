"""Pawns and pegs, as pieces and as pictures."""

from functools import lru_cache

from xlgen.colour.profile import Profile
from xlgen.draw.art import Art, Face
from xlgen.draw.piece import Medium
from xlgen.draw.shapes import BLACK, HAIRLINE, PAPER, Block, Circle, Group, Ink, Line, Shape, polar
from xlgen.draw.theme import Theme
from xlgen.games.masters.pawns import pawn_set
from xlgen.games.masters.spec import Masters
from xlgen.games.masters.symbols import SYMBOLS
from xlgen.games.resources import Resources

# Proportions, in radii of the disc.
SYMBOL_SIZE = 0.54
_SYMBOL_BESIDE_DOT = 0.46
_DOT = 0.135
_DOT_OFFSET = 0.76
_DOT_ANGLE = 62  # between the points of all symbols, so that the dot never seems part of one

_MOST_SHRUNK = 0.88  # how far the face of a small pawn may shrink to keep its dot away from the cut
_LEAST_SYMBOL_DOT = 1.5  # mm of radius; a smaller dot has no symbol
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
    """Draw the colour with its symbol, and near the rim a dot of the colour that is underneath."""
    middle = spec.pawns.diameter / 2
    radius = min(middle, max(_MOST_SHRUNK * middle, (middle - medium.safe) / (_DOT_OFFSET + _DOT)))
    ink = spec.colours[up].ink(resources.profile)
    line = black_or_white(ink, resources.profile)
    centre = polar(middle, middle, _DOT_OFFSET * radius, _DOT_ANGLE)
    dot = pawn(spec, resources, down, *centre, _DOT * radius, rim=line)
    if _DOT * radius < _LEAST_SYMBOL_DOT:
        dot = dot._replace(shapes=dot.shapes[:1])
    return Face((symbol(spec.symbols[up], middle, middle, _SYMBOL_BESIDE_DOT * radius, line), dot), ink)


def pegs(spec: Masters, medium: Medium) -> Art:
    """Draw the pegs. Both sides are plain, so that a cut which is a little off does not show."""
    size = spec.pegs.diameter
    return Art(size, size, items=((Face((), BLACK), Face((), PAPER)),) * spec.pegs.count)


def symbol(name: str, x: float, y: float, radius: float, ink: Ink) -> Group:
    """Draw the symbol of a colour, centred on the point."""
    outlines = Group(tuple(Line(tuple(outline), fill=ink) for outline in SYMBOLS[name]), shared=True)
    return Group((outlines,), x, y, scale=radius)


def pawn(
    spec: Masters, resources: Resources, colour: int, x: float, y: float, radius: float, rim: Ink | None = None
) -> Group:
    """Picture a pawn, which is plain on a table of the user's own. On a dark ground, give it a `rim`."""
    ink = spec.colours[colour].ink(resources.profile)
    if rim is None and sum(ink) < _NEARLY_PAPER:
        rim = resources.theme.grey
    disc = Circle(0, 0, radius, ink, rim, max(HAIRLINE, 0.05 * radius))
    mark = symbol(spec.symbols[colour], 0, 0, SYMBOL_SIZE * radius, black_or_white(ink, resources.profile))
    return Group((disc,) if spec.own_table else (disc, mark), x, y)


def peg(theme: Theme, mark: str, x: float, y: float, radius: float) -> Shape:
    """Picture a `black` peg, a `blank` one, or the empty hole of `none`, on a light or a mid-tone ground."""
    if mark == "none":
        return Circle(x, y, radius, theme.mid)
    if mark == "black":
        return Circle(x, y, radius, BLACK)
    rim = max(HAIRLINE, 0.1 * radius)
    return Circle(x, y, radius - rim / 2, PAPER, theme.grey, rim)


def peg_sign(theme: Theme, mark: str, x: float, y: float, radius: float, ink: Ink) -> tuple[Shape, ...]:
    """Picture a peg in a key. The empty hole is struck through, or it would be taken for a third kind of peg."""
    if mark != "none":
        return (peg(theme, mark, x, y, radius),)
    weight = max(HAIRLINE, 0.1 * radius)
    ring = Circle(x, y, radius - weight / 2, None, ink, weight)
    return ring, Line((polar(x, y, ring.radius, 135), polar(x, y, ring.radius, 315)), ink, weight)


def emblem(spec: Masters, resources: Resources, side: float) -> Block:
    """Draw three by three pawns, for a masthead."""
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
    """Return whichever of black and white shows better on that ink."""
    return BLACK if profile.lightness(ink) > _TAKES_BLACK else PAPER
