"""The figures by which `xlgen compare` sets Masters variants side by side."""

from xlgen.games.masters.breakers import BREAKERS
from xlgen.games.masters.spec import Masters
from xlgen.games.sampling import percent, plus_minus
from xlgen.model.proofs import Effort, Proof

SKILLS = tuple(BREAKERS)


def effort_for(spec: Masters, effort: Effort) -> Effort:
    """Two always play."""
    return effort._replace(players=None)


def why_not_played(spec: Masters, effort: Effort) -> str:
    """Why nothing could be played at that table."""
    return f"Masters has no model player {effort.skill}"


def cells(proof: Proof) -> dict[str, str]:
    """The cells of a variant's row, by their headings."""
    row = dict.fromkeys(["codes", "rows needed", "rows laid", "cracked"], "-")
    row["codes"] = f"{proof.facts['codes']:,}"
    if enough := proof.facts["rows_enough"]:
        least = proof.facts["rows_too_few"] + 1
        row["rows needed"] = str(enough) if least == enough else f"{least} to {enough}"
    for entry in proof.facts["play"]:
        row["rows laid"] = plus_minus(entry["mean_rows"], entry["mean_rows_interval"])
        row["cracked"] = percent(entry["cracked_share"])
    return row
