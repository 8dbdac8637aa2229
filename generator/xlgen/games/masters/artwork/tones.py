"""The board's colours: the theme's, but never one that a pawn would vanish on."""

from functools import lru_cache
from typing import NamedTuple

from xlgen.colour.profile import Profile
from xlgen.colour.spaces import close_pairs
from xlgen.draw.shapes import BLACK, PAPER, Ink
from xlgen.games.interface import Resources
from xlgen.games.masters.artwork.discs import contrast
from xlgen.games.masters.spec import Masters

DISTINCT = 15.0  # dE2000, between a pawn and what it lies on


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
    tints = Felt(theme.soft, theme.mid), Felt(theme.mid, theme.dark)
    # The darker tints of a pale ground are muddy.
    choices = (tints[0], *_GREYS, tints[1]) if theme.on_ground == PAPER else (*_GREYS, *tints)
    felt = _most_distinct(choices, tuple(spec.inks(resources.profile)), resources.profile)
    cyan, magenta, yellow, black = (round((light + dark) / 2) for light, dark in zip(*felt, strict=True))
    return Tones(
        ground=theme.ground,
        band=theme.band,
        figure=theme.on_ground,
        mat=felt.mat,
        place=(cyan, magenta, yellow, black),
        spot=felt.spot,
        on_mat=contrast(felt.mat, resources.profile),
    )


@lru_cache(maxsize=16)
def _most_distinct(choices: tuple[Felt, ...], pawns: tuple[Ink, ...], profile: Profile) -> Felt:
    """The first that is distinct from every pawn, or else the one that comes nearest to that."""

    def distance(felt: Felt) -> float:
        near = close_pairs(profile.lab([felt.mat, *pawns]), DISTINCT)
        return min([DISTINCT, *(apart for apart, one, other in near if 0 in (one, other))])

    return max(choices, key=distance)
