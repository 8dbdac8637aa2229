"""The colours of the board. They come from the theme, but no pawn may vanish on them."""

from functools import lru_cache
from typing import NamedTuple

from xlgen.colour.profile import Profile
from xlgen.colour.spaces import distances
from xlgen.draw.shapes import PAPER, Ink
from xlgen.draw.theme import Theme
from xlgen.games.masters.spec import Masters
from xlgen.games.masters.tray import SMALLEST_HANDY_PEG
from xlgen.games.resources import Resources
from xlgen.model.inks import blend

DISTINCT = 15.0  # the least dE2000 between a pawn and the mat that it lies on
_LIGHT_GROUND = 70  # the lightness from which the theme's soft tint is too like the ground

WOOD_FACE: Ink = (4, 14, 34, 0)
WOOD_BARE: Ink = (3, 22, 52, 0)  # an unpainted peg
WOOD_EDGE: Ink = (15, 38, 62, 14)
WOOD_BURNT: Ink = (35, 60, 75, 60)


class Tones(NamedTuple):
    ground: Ink
    band: Ink  # for a pattern on the ground
    figure: Ink  # for text on the ground and in the tray
    tray: Ink
    mat: Ink
    place: Ink  # close to the mat, so that an empty place never looks like a pawn
    hole: Ink
    compartment: Ink
    code_place: Ink
    question_mark: Ink


WOODEN = Tones(
    ground=WOOD_FACE,
    band=WOOD_FACE,
    figure=WOOD_BURNT,
    tray=WOOD_EDGE,
    mat=WOOD_FACE,
    place=WOOD_EDGE,
    hole=WOOD_EDGE,
    compartment=WOOD_FACE,
    code_place=WOOD_EDGE,
    question_mark=WOOD_BURNT,
)

_GREYS = (((0, 0, 0, 38), (0, 0, 0, 58)), ((0, 0, 0, 60), (0, 0, 0, 76)))


def tones(spec: Masters, resources: Resources, *, at_home: bool = False) -> Tones:
    """Return the colours of the printed board."""
    theme = resources.theme
    mat, hole = _best_mat(theme, resources.profile, tuple(spec.inks(resources.profile)))
    colours = Tones(
        ground=theme.ground,
        band=theme.band,
        figure=theme.on_ground,
        tray=theme.band,
        mat=mat,
        place=blend(mat, hole),
        hole=hole if spec.pegs.diameter >= SMALLEST_HANDY_PEG else blend(mat, hole),  # light enough for a pencil
        compartment=theme.accent,
        code_place=blend(theme.accent, blend(theme.accent, PAPER)),
        question_mark=theme.on_accent,
    )
    if at_home:
        light = theme.pale
        return colours._replace(
            ground=PAPER, figure=theme.dark, tray=light, mat=light, place=theme.soft, hole=theme.soft
        )
    return colours


@lru_cache(maxsize=4)  # every picture of the board asks
def _best_mat(theme: Theme, profile: Profile, inks: tuple[Ink, ...]) -> tuple[Ink, Ink]:
    pawns = profile.lab(inks)

    def distance_from_pawns(pair: tuple[Ink, Ink]) -> float:
        return min(DISTINCT, float(distances(profile.lab(pair[0])[0], pawns).min()))

    return max(_mats(theme, profile), key=distance_from_pawns)


def _mats(theme: Theme, profile: Profile) -> tuple[tuple[Ink, Ink], ...]:
    """Return pairs of colours for the mat and the peg holes, beginning with the one that suits the ground best."""
    light = theme.soft, theme.mid
    deep = theme.mid, theme.dark
    if theme.on_ground == PAPER or profile.lightness(theme.ground) < _LIGHT_GROUND:
        return light, *_GREYS, deep
    cyan, magenta, yellow, _ = theme.ground
    if yellow >= 2 * (cyan + magenta):  # the darker tints of yellow are muddy, and white has none
        return *_GREYS, light, deep
    return (blend(*light), blend(*deep)), *_GREYS, light, deep
