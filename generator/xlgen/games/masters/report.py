"""The strategy and the simulation, for people: a table for the terminal and figures for proof.pdf."""

from xlgen.colour.profile import Profile
from xlgen.draw import charts
from xlgen.draw.theme import Theme
from xlgen.games.interface import Figure
from xlgen.games.masters.spec import Masters
from xlgen.games.sampling import plus_minus
from xlgen.model.proofs import Proof


def table(proof: Proof) -> list[list[str]]:
    rows = [["codebreaker", "rows laid", "cracked", "codemaker's score", "a colour runs out"]]
    for entry in proof.facts["play"]:
        laid = plus_minus(entry["mean_rows"], entry["mean_rows_interval"])
        cracked, short = (f"{entry[key]:.0%}" for key in ("cracked_share", "colour_runs_out_share"))
        rows.append([entry["breaker"], laid, cracked, f"{entry['mean_score']:.1f}", short])
    return rows


def figures(spec: Masters, proof: Proof, profile: Profile, theme: Theme, width: float) -> list[Figure]:
    facts, result = proof.facts, []
    if counts := facts["codes_by_rows"]:
        total, codes = facts["strategy_total"], facts["codes"]
        caption = (
            f"All {codes:,} codes against the strategy in strategy.json: {total:,} rows in all, {total / codes:.2f} "
            f"a code. {'No strategy takes fewer.' if facts['optimal'] else 'Another strategy may take fewer in all.'}"
        )
        chart = charts.bars(
            theme, width, "rows", range(1, len(counts) + 1), [charts.Series("codes", theme.dark, counts)]
        )
        result.append(Figure("Codes by rows needed", caption, chart))
    if play := facts["play"]:
        series = [
            charts.Series(entry["breaker"], ink, [100 * share for share in entry["row_odds"]])
            for entry, ink in zip(reversed(play), theme.series, strict=False)
        ]
        caption = (
            f"Percent of {play[0]['rounds']:,} sampled rounds for each model of a codebreaker. Best follows the "
            "strategy, consistent lays any code that agrees with the pegs, and random ignores them."
        )
        result.append(
            Figure("Rows laid in play", caption, charts.bars(theme, width, "rows", range(1, spec.rows + 1), series))
        )
    return result
