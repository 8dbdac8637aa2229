"""The board's colours: the theme's, but never one that a pawn would vanish on."""

from functools import lru_cache
from typing import NamedTuple

from xlgen.colour.profile import Profile
from xlgen.colour.spaces import close_pairs
from xlgen.draw.shapes import PAPER, Ink
from xlgen.games.interface import Resources
from xlgen.games.masters.artwork.discs import contrast
from xlgen.games.masters.spec import Masters

DISTINCT = 15.0  # dE2000, between a pawn and what it lies on


class Felt(NamedTuple):
    """What pawns and pegs lie on."""

    mat: Ink
    place: Ink


class Tones(NamedTuple):
    ground: Ink
    band: Ink
    figure: Ink  # on the ground and on a band
    mat: Ink
    place: Ink
    on_mat: Ink


_GREYS = (Felt((0, 0, 0, 32), (0, 0, 0, 52)), Felt((0, 0, 0, 60), (0, 0, 0, 76)))


def tones(spec: Masters, resources: Resources, *, spare_ink: bool = False) -> Tones:
    theme = resources.theme
    if spare_ink:
        return Tones(PAPER, band=PAPER, figure=theme.dark, mat=theme.pale, place=theme.soft, on_mat=theme.dark)
    choices = (Felt(theme.soft, theme.mid), *_GREYS, Felt(theme.mid, theme.dark))
    felt = _most_distinct(choices, tuple(spec.inks(resources.profile)), resources.profile)
    on_mat = contrast(felt.mat, resources.profile)
    return Tones(theme.ground, theme.band, theme.on_ground, felt.mat, felt.place, on_mat)


@lru_cache(maxsize=16)
def _most_distinct(choices: tuple[Felt, ...], pawns: tuple[Ink, ...], profile: Profile) -> Felt:
    """The first that is distinct from every pawn, or else the one that comes nearest to that."""

    def distance(felt: Felt) -> float:
        near = close_pairs(profile.lab([felt.mat, *pawns]), DISTINCT)
        return min([DISTINCT, *(apart for apart, one, other in near if 0 in (one, other))])

    return max(choices, key=distance)
