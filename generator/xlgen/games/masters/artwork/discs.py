"""Pawns and pegs, as pieces and as pictures."""

from functools import cache, lru_cache, partial

from xlgen.colour.profile import Profile
from xlgen.draw.art import Art, Face
from xlgen.draw.piece import Medium
from xlgen.draw.shapes import BLACK, HAIRLINE, PAPER, Block, Box, Circle, Group, Ink, Line, Rect, Shape, polar, rule
from xlgen.draw.theme import Theme
from xlgen.games.masters.artwork.tones import WOOD_BARE
from xlgen.games.masters.palette import PALETTE
from xlgen.games.masters.pawns import pawn_set
from xlgen.games.masters.spec import UNPAINTED, Masters
from xlgen.games.masters.symbols import SYMBOLS
from xlgen.games.resources import Resources

# Proportions, in radii of the disc.
SYMBOL_SIZE = 0.54
_SYMBOL_BESIDE_DOT = 0.46
_DOT = 0.135
_DOT_OFFSET = 0.76
_DOT_ANGLE = 62  # between the points of all symbols, so that the dot never seems part of one

_STICKER = 0.94  # of a wooden pawn's diameter
_TUCK = 0.75  # the length of a folded peg's inner layers, as a share of its side
_LARGEST_FOLDED = 40.0  # mm; a larger peg can be picked up by its edges
_MOST_SHRUNK = 0.88  # how far the face of a small pawn may shrink to keep its dot away from the cut
_LEAST_SYMBOL_DOT = 1.5  # mm of radius; a smaller dot has no symbol
_NEARLY_PAPER = 15  # percent of ink
_TAKES_BLACK = 62  # the lightness from which a black symbol shows better than a white one


def pawns(spec: Masters, resources: Resources, medium: Medium) -> Art:
    size = spec.pawns.diameter
    face = cache(partial(pawn_face, spec, resources, size=size, safe=medium.safe))
    return Art(size, size, tuple((face(one, other), face(other, one)) for one, other in pawn_set(spec)))


def stickers(spec: Masters, resources: Resources, medium: Medium) -> Art:
    """Draw each face of the wooden pawns by itself, a little smaller than the pawn so that its edge stays down."""
    size = _STICKER * spec.pawns.diameter
    faces = []
    for ink, name in zip(spec.inks(resources.profile), spec.symbols, strict=True):
        mark = symbol(name, size / 2, size / 2, SYMBOL_SIZE * size / 2, black_or_white(ink, resources.profile))
        faces.append(Face((mark,), ink))
    colours = sorted(colour for pair in pawn_set(spec) for colour in pair)
    return Art(size, size, tuple((faces[colour],) for colour in colours))


def pawn_face(spec: Masters, resources: Resources, up: int, down: int, *, size: float, safe: float) -> Face:
    """Draw the colour with its symbol, and near the rim a dot of the colour that is underneath."""
    middle = size / 2
    radius = min(middle, max(_MOST_SHRUNK * middle, (middle - safe) / (_DOT_OFFSET + _DOT)))
    ink = spec.colours[up].ink(resources.profile)
    line = black_or_white(ink, resources.profile)
    centre = polar(middle, middle, _DOT_OFFSET * radius, _DOT_ANGLE)
    dot = pawn(spec, resources, down, *centre, _DOT * radius, rim=line)
    if _DOT * radius < _LEAST_SYMBOL_DOT:
        dot = dot._replace(shapes=dot.shapes[:1])
    return Face((symbol(spec.symbols[up], middle, middle, _SYMBOL_BESIDE_DOT * radius, line), dot), ink)


def folds_pegs(spec: Masters) -> bool:
    return spec.pegs.diameter <= _LARGEST_FOLDED


def pegs(spec: Masters, theme: Theme, medium: Medium) -> Art:
    """Draw the pegs. At home, each is a strip that folds into four layers: a tuck, black, white and another tuck."""
    size = spec.pegs.diameter
    if not (medium.at_home and folds_pegs(spec)):
        return Art(size, size, items=((Face((), BLACK), Face((), PAPER)),) * spec.pegs.count)
    tuck = Box(0, 0, size, _TUCK * size)
    black = Box(0, tuck.bottom, size, size)
    face = Face((Rect(tuck, theme.wash), Rect(black, BLACK), Rect(tuck.moved(0, black.bottom + size), theme.wash)))
    folds = tuple(rule(0, black.y + layer * size, size, BLACK) for layer in range(3))
    return Art(size, 2 * black.bottom, items=((face,),) * spec.pegs.count, folds=folds)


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


def peg_ink(spec: Masters, mark: str) -> Ink:
    """Return the colour of the peg for the right place, which is the mark `black`, or else of the other peg."""
    name = spec.peg_colours[mark != "black"]
    return WOOD_BARE if name == UNPAINTED else PALETTE[name].ink


def peg(spec: Masters, resources: Resources, mark: str, x: float, y: float, radius: float) -> Circle:
    """Picture a peg, or the empty hole of `none`, on a light or a mid-tone ground."""
    theme = resources.theme
    if mark == "none":
        return Circle(x, y, radius, theme.mid)
    rim = max(HAIRLINE, 0.1 * radius)
    return Circle(x, y, radius - rim / 2, peg_ink(spec, mark), theme.grey, rim)


def peg_sign(
    spec: Masters, resources: Resources, mark: str, x: float, y: float, radius: float, ink: Ink
) -> tuple[Shape, ...]:
    """Picture a peg in a key. The empty hole is struck through, or it would be taken for a third kind of peg."""
    if mark != "none":
        return (peg(spec, resources, mark, x, y, radius)._replace(stroke=ink),)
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
