"""`xlgen deck`: a deck designed afresh, whatever file or shipped deck the spec would use."""

from xlgen.colour.profile import Profile
from xlgen.games.shades.deck import Design, designed
from xlgen.games.shades.proof import prove
from xlgen.games.shades.spec import Shades
from xlgen.model.problems import Misuse
from xlgen.model.proofs import Effort, Proof
from xlgen.spec.model import Spec


def redesign(spec: Spec, profile: Profile, seed: int | None, effort: int | None) -> Proof:
    """The proof of the new deck, which has the cards as its evidence."""
    if not isinstance(spec, Shades):
        raise Misuse(f"the game {spec.game} has no deck; name a Shades spec")
    if seed is None:
        seed = spec.deck.seed
    return prove(Design(spec, designed(spec, seed, effort)), profile, Effort(games=0))
