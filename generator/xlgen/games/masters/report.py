"""A Masters proof for people: a few sentences, a table, and the figures of proof.pdf."""

from itertools import accumulate
from typing import Any

from xlgen.colour.profile import Profile
from xlgen.draw.charts import Chart, Series, legend
from xlgen.draw.shapes import stack
from xlgen.draw.theme import GAP, Theme
from xlgen.games.game import Figure
from xlgen.games.masters.breakers import BEGINNERS_ROWS
from xlgen.games.masters.spec import Masters
from xlgen.games.sampling import percent, plus_minus
from xlgen.model.proofs import Effort, Proof
from xlgen.model.wording import counted

_WEAKEST_FIRST = ("random", "beginner", "consistent", "best")


def gist(proof: Proof) -> list[str]:
    """How many rows does it take at best, at the least, and for people?"""
    facts = proof.facts
    sentences = []
    if enough := facts["rows_enough"]:
        codes = f"each of the {facts['codes']:,} codes"
        sentences.append(f"A codebreaker who makes no mistake can crack {codes} within {counted(enough, 'row')}.")
    if too_few := facts["rows_too_few"]:
        sentence = f"No way of playing is sure to do it in {counted(too_few, 'row')}"
        if enough and enough > too_few + 1:
            sentence += f", and whether {too_few + 1} will do is not settled here"
        sentences.append(f"{sentence}.")
    for entry in facts["play"]:
        if entry["breaker"] == "beginner":
            sentences.append(
                f"A model beginner lays about {counted(round(entry['mean_rows']), 'row')}, and cracks "
                f"{percent(entry['cracked_share'])} of the codes within the {len(entry['row_odds'])} that there are."
            )
    return sentences


def table(proof: Proof) -> list[list[str]]:
    """The simulation, with a row of headings."""
    rows = [["codebreaker", "rows laid", "cracked", "codemaker's score", "a colour runs out"]]
    for entry in _entries(proof):
        rows.append(
            [
                entry["breaker"],
                plus_minus(entry["mean_rows"], entry["mean_rows_interval"]),
                percent(entry["cracked_share"]),
                f"{entry['mean_score']:.1f}",
                percent(entry["colour_runs_out_share"]),
            ]
        )
    return rows


def figures(spec: Masters, proof: Proof, profile: Profile, theme: Theme, width: float) -> list[Figure]:
    """The plots and pictures of proof.pdf."""
    result = []
    if proof.facts["codes_by_rows"]:
        result.append(_rows_needed(proof, theme, width))
    if proof.facts["play"]:
        result.append(_cracked(spec, proof, theme, width))
    return result


def _entries(proof: Proof) -> list[dict[str, Any]]:
    return sorted(proof.facts["play"], key=lambda entry: _WEAKEST_FIRST.index(entry["breaker"]))


def _rows_needed(proof: Proof, theme: Theme, width: float) -> Figure:
    counts = proof.facts["codes_by_rows"]
    total = proof.facts["strategy_total"]
    codes = proof.facts["codes"]
    others = "No strategy takes fewer." if proof.facts["optimal"] else "Another strategy may take fewer in all."
    caption = (
        f"All {codes:,} codes against the strategy in strategy.json: {total:,} rows in all, {total / codes:.2f} "
        f"a code. {others}"
    )
    rows = range(1, len(counts) + 1)
    chart = Chart(theme=theme, width=width, axis="rows", labels=rows, series=[Series("codes", theme.dark, counts)])
    return Figure("Codes by rows needed", caption, chart.bars())


def _cracked(spec: Masters, proof: Proof, theme: Theme, width: float) -> Figure:
    series = []
    for entry, ink in zip(_entries(proof), theme.series, strict=False):
        # A round that stops before the last row was cracked; one that takes the last row need not be.
        shares = [*accumulate(entry["row_odds"][:-1]), entry["cracked_share"]]
        series.append(Series(entry["breaker"], ink, [round(100 * share, 2) for share in shares]))
    chart = Chart(theme=theme, width=width, axis="rows", labels=range(1, spec.rows + 1), series=series, unit="%")
    caption = (
        f"The share of {proof.facts['play'][0]['rounds']:,} sampled rounds that is cracked within so many rows. The "
        f"codebreakers are models: random ignores the pegs, the beginner heeds only the last {BEGINNERS_ROWS} rows, "
        "consistent heeds them all, and best follows the strategy."
    )
    return Figure("How many rows are fair", caption, stack([legend(theme, series), chart.lines()], GAP / 2))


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
