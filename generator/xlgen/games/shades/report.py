"""A Shades proof for people: a few sentences, a table, and the figures of proof.pdf."""

from typing import Any

import numpy as np

from xlgen.games.sampling import percent, plus_minus
from xlgen.games.shades.hands import typical_margin
from xlgen.games.shades.players import SKILLS
from xlgen.games.shades.spec import Shades
from xlgen.model.proofs import Effort, Proof
from xlgen.model.wording import counted, from_to

Entry = dict[str, Any]  # of `play`

_USUAL_TABLE = 4  # players


def gist(proof: Proof) -> list[str]:
    """Can it be played, how hard is it, and how long does it take?"""
    facts = proof.facts
    sentences = []
    if facts["counterexample"] is None:
        sentences.append(f"Whoever knows the numbers can lay each of the {facts['hands']:,} hands without a penalty.")
    margins = facts["margins"]
    if margins and "0" not in margins:
        least = min(margins, key=int)
        typical = typical_margin(margins)
        sentence = f"The eye must see steps of {counted(typical, 'part')} of ink in a typical hand"
        if typical > int(least):
            sentence += f", and of {least} in the hardest {counted(margins[least], 'hand')}"
        sentences.append(f"{sentence}.")
    else:
        sentences.append(f"The two most alike circles are {facts['closest_pair']['delta_e']:.2f} dE2000 apart.")
    if beginners := by_skill(proof).get("beginner"):
        entry = min(beginners, key=lambda entry: abs(entry["players"] - _USUAL_TABLE))
        length = "hardly ever finish a game"
        if entry["mean_rounds"] and not entry["unfinished"]:
            length = f"play about {counted(round(entry['mean_rounds']), 'round')} with {entry['players']} at the table"
        sentences.append(
            f"Model beginners lay {percent(penalty_odds(beginners)[0])} of their hands cleanly, and {length}."
        )
    return sentences


def table(proof: Proof) -> list[list[str]]:
    """The simulation, with a row of headings."""
    counts = player_counts(proof)
    shown = sorted({counts[0], counts[(len(counts) - 1) // 2], counts[-1]})
    rows = [["skill", "clean hands", *(f"rounds for {count}" for count in shown), "play-offs"]]
    for skill, entries in by_skill(proof).items():
        rounds = [_length(entry) for entry in entries if entry["players"] in shown]
        playoffs = float(np.mean([entry["playoff_share"] for entry in entries]))
        rows.append([skill, percent(penalty_odds(entries)[0]), *rounds, percent(playoffs)])
    return rows


def by_skill(proof: Proof) -> dict[str, list[Entry]]:
    """Perfect players are left out: they only check the simulator."""
    entries: dict[str, list[Entry]] = {}
    for entry in proof.facts["play"]:
        if SKILLS[entry["skill"]]:
            entries.setdefault(entry["skill"], []).append(entry)
    return entries


def player_counts(proof: Proof) -> list[int]:
    return sorted({entry["players"] for entry in proof.facts["play"]})


def _length(entry: Entry) -> str:
    if entry["mean_rounds"] is None:
        return "never ends"
    if entry["unfinished"]:
        return f"over {int(entry['mean_rounds'])}"
    return plus_minus(entry["mean_rounds"], entry["mean_rounds_interval"])


def penalty_odds(entries: list[Entry]) -> list[float]:
    """The share of hands at each cost, over all these tables."""
    hands = [entry["hands"] for entry in entries]
    odds = np.average([entry["penalty_odds"] for entry in entries], axis=0, weights=hands)
    return [float(share) for share in odds]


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
