"""Claims about the set, worked out from the same geometry as the artwork."""

from xlgen.draw.piece import Media
from xlgen.games.interface import Resources
from xlgen.games.masters.spec import Masters
from xlgen.model.proofs import Claim


def prove_set(design: Masters, resources: Resources, media: Media) -> list[Claim]:
    return []
