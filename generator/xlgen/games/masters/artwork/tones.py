"""The board's colours: the theme's, but never one that a pawn would vanish on."""

from functools import lru_cache
from typing import NamedTuple

from xlgen.colour.profile import Profile
from xlgen.colour.spaces import close_pairs
from xlgen.draw.shapes import BLACK, PAPER, Ink
from xlgen.draw.theme import Theme
from xlgen.games.masters.artwork.discs import black_or_white
from xlgen.games.masters.spec import Masters
from xlgen.games.resources import Resources

DISTINCT = 15.0  # dE2000, between a pawn and what it lies on
_LIGHT_GROUND = 70  # the lightness from which the soft tint is too like the ground


class Felt(NamedTuple):
    """What pawns and pegs lie on."""

    mat: Ink
    spot: Ink


class Tones(NamedTuple):
    ground: Ink
    band: Ink
    figure: Ink  # on the ground and on a band
    mat: Ink
    place: Ink  # close to the mat, so that an empty one never looks like a pawn
    spot: Ink  # for a peg
    on_mat: Ink


_GREYS = (Felt((0, 0, 0, 38), (0, 0, 0, 58)), Felt((0, 0, 0, 60), (0, 0, 0, 76)))


def tones(spec: Masters, resources: Resources, *, spare_ink: bool = False) -> Tones:
    theme = resources.theme
    if spare_ink:
        return Tones(
            ground=PAPER,
            band=theme.soft,
            figure=theme.dark,
            mat=theme.pale,
            place=theme.soft,
            spot=theme.mid,
            on_mat=BLACK,
        )
    felt = _most_distinct(_felts(theme, resources.profile), tuple(spec.inks(resources.profile)), resources.profile)
    return Tones(
        ground=theme.ground,
        band=theme.band,
        figure=theme.on_ground,
        mat=felt.mat,
        place=_between(*felt),
        spot=felt.spot,
        on_mat=black_or_white(felt.mat, resources.profile),
    )


def _felts(theme: Theme, profile: Profile) -> tuple[Felt, ...]:
    """From the one that suits the ground best."""
    light = Felt(theme.soft, theme.mid)
    deep = Felt(theme.mid, theme.dark)
    if theme.on_ground == PAPER or profile.lightness(theme.ground) < _LIGHT_GROUND:
        return light, *_GREYS, deep
    cyan, magenta, yellow, _ = theme.ground
    if yellow >= 2 * (cyan + magenta):  # the darker tints of yellow are muddy, and white has none
        return *_GREYS, light, deep
    return Felt(_between(*light), _between(*deep)), *_GREYS, light, deep


def _between(one: Ink, other: Ink) -> Ink:
    cyan, magenta, yellow, black = (round((first + second) / 2) for first, second in zip(one, other, strict=True))
    return cyan, magenta, yellow, black


@lru_cache(maxsize=16)
def _most_distinct(choices: tuple[Felt, ...], pawns: tuple[Ink, ...], profile: Profile) -> Felt:
    """The first that is distinct from every pawn, or else the one that comes nearest to that."""

    def distance(felt: Felt) -> float:
        near = close_pairs(profile.lab([felt.mat, *pawns]), DISTINCT)
        return min([DISTINCT, *(apart for apart, one, other in near if 0 in (one, other))])

    return max(choices, key=distance)
