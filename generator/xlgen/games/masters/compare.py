"""The figures by which `xlgen compare` sets Masters variants side by side."""

from xlgen.games.masters.breakers import BREAKERS
from xlgen.games.masters.spec import Masters
from xlgen.games.sampling import percent, plus_minus
from xlgen.model.proofs import Effort, Proof

SKILLS = tuple(BREAKERS)


def table(spec: Masters, effort: Effort) -> Effort:
    """Two always play."""
    return effort._replace(players=None)


def lack(spec: Masters, effort: Effort) -> str:
    """Why nothing could be played at that table."""
    return f"Masters has no model player {effort.skill}"


def figures(proof: Proof) -> dict[str, str]:
    """The cells of a variant's row, by their headings."""
    cells = dict.fromkeys(["codes", "rows needed", "rows laid", "cracked"], "-")
    cells["codes"] = f"{proof.facts['codes']:,}"
    if enough := proof.facts["rows_enough"]:
        least = proof.facts["rows_too_few"] + 1
        cells["rows needed"] = str(enough) if least == enough else f"{least} to {enough}"
    for entry in proof.facts["play"]:
        cells["rows laid"] = plus_minus(entry["mean_rows"], entry["mean_rows_interval"])
        cells["cracked"] = percent(entry["cracked_share"])
    return cells
