"""Pawns and pegs, as pieces and as pictures."""

from functools import lru_cache

from xlgen.colour.profile import Profile
from xlgen.draw.art import Art, Face
from xlgen.draw.piece import Medium
from xlgen.draw.shapes import BLACK, HAIRLINE, PAPER, Block, Circle, Group, Ink, Line, Shape
from xlgen.draw.theme import Theme
from xlgen.games.interface import Resources
from xlgen.games.masters.palette import PALETTE
from xlgen.games.masters.pawns import pawn_set
from xlgen.games.masters.spec import Masters
from xlgen.games.masters.symbols import SYMBOLS
from xlgen.text import Phrase, Texts


def pawns(spec: Masters, resources: Resources, medium: Medium) -> Art:
    size = spec.pawns.diameter
    radius = size / 2
    faces = [
        Face((symbol(name, radius, radius, 0.54 * radius, _contrast(ink, resources.profile)),), ink)
        for ink, name in zip(spec.inks(resources.profile), spec.symbols, strict=True)
    ]
    return Art(size, size, tuple((faces[one], faces[other]) for one, other in pawn_set(spec)))


def pegs(spec: Masters, medium: Medium) -> Art:
    return Art(spec.pegs.diameter, spec.pegs.diameter, ((Face((), BLACK), Face(())),) * spec.pegs.count)


def symbol(name: str, x: float, y: float, radius: float, ink: Ink) -> Group:
    return Group((_outlines(name, ink),), x, y, scale=radius)


@lru_cache
def _outlines(name: str, ink: Ink) -> Group:
    return Group(tuple(Line(tuple(outline), fill=ink) for outline in SYMBOLS[name]), shared=True)


def pawn(
    spec: Masters, resources: Resources, colour: int, x: float, y: float, radius: float, rim: Ink | None = None
) -> Group:
    """A picture of a pawn. On paper, a white one needs an edge; on a dark ground, give all a `rim`."""
    theme = resources.theme
    ink = spec.colours[colour].ink(resources.profile)
    edge = rim or (theme.grey if sum(ink) < 15 else None)
    mark = symbol(spec.symbols[colour], 0, 0, 0.54 * radius, _contrast(ink, resources.profile))
    return Group((Circle(0, 0, radius, ink, edge, max(HAIRLINE, 0.05 * radius)), mark), x, y)


def peg(theme: Theme, mark: str, x: float, y: float, radius: float) -> Shape:
    """A picture of a black peg, a blank peg or an empty hole, for a mid-tone ground."""
    if mark == "none":
        return Circle(x, y, radius, theme.mid)
    return Circle(x, y, radius, BLACK if mark == "black" else PAPER, BLACK, max(HAIRLINE, radius / 12))


def emblem(spec: Masters, resources: Resources, side: float) -> Block:
    pitch = side / 2.9
    spots = [((column + 0.45) * pitch, (row + 0.45) * pitch) for row in range(3) for column in range(3)]
    shown = [(index + index // len(spec.colours)) % len(spec.colours) for index in range(len(spots))]
    pictures = (
        pawn(spec, resources, colour, *spot, 0.44 * pitch, PAPER) for colour, spot in zip(shown, spots, strict=True)
    )
    return Block(tuple(pictures), side)


def label(spec: Masters, text: Texts, index: int) -> Phrase:
    colour = spec.colours[index]
    if colour.label or colour.key not in PALETTE:
        names = colour.label or {"": colour.name}
        return Phrase.of(names.get(text.language) or names[""], f"colours.{index}.label", f"colours.{index}")
    return text(f"masters-{colour.key}")


@lru_cache
def _contrast(ink: Ink, profile: Profile) -> Ink:
    return BLACK if profile.lab(ink)[0, 0] > 62 else PAPER
