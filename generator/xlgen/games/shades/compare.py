"""The figures by which `xlgen compare` sets Shades variants side by side."""

from typing import Any

from xlgen.games.sampling import percent, plus_minus
from xlgen.games.shades import players
from xlgen.games.shades.hands import typical_margin
from xlgen.games.shades.spec import Shades
from xlgen.model.proofs import Effort, Proof
from xlgen.model.wording import from_to

SKILLS = tuple(players.SKILLS)


def effort_for(spec: Shades, effort: Effort) -> Effort:
    """A full table, unless the user names another."""
    return effort._replace(players=effort.players or spec.players.max)


def why_not_played(spec: Shades, effort: Effort) -> str:
    """Why nothing could be played at that table."""
    if effort.skill not in SKILLS:
        return f"Shades has no model player {effort.skill}"
    counts = from_to(spec.players.min, spec.players.max)
    return f"the game is for {counts} players, and --players is {effort.players}"


def cells(proof: Proof) -> dict[str, str]:
    """The cells of a variant's row, by their headings."""
    row = dict.fromkeys(["players", "clean hands", "rounds", "closest pair", "typical margin"], "-")
    for entry in proof.facts["play"]:
        row["players"] = str(entry["players"])
        row["clean hands"] = percent(entry["penalty_odds"][0])
        row["rounds"] = _rounds(entry)
    row["closest pair"] = f"{proof.facts['closest_pair']['delta_e']:.1f}"
    if margins := proof.facts["margins"]:
        row["typical margin"] = str(typical_margin(margins))
    return row


def _rounds(entry: dict[str, Any]) -> str:
    if entry["mean_rounds"] is None:
        return "never ends"
    rounds = plus_minus(entry["mean_rounds"], entry["mean_rounds_interval"])
    return f"over {rounds}" if entry["unfinished"] else rounds
