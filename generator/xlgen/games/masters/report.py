"""Puts a Masters proof into words, tables and charts, and warns of a game that is too hard."""

from collections.abc import Iterator, Sequence
from itertools import accumulate

from xlgen.colour.profile import Profile
from xlgen.draw.charts import Chart, Series, legend
from xlgen.draw.shapes import stack
from xlgen.draw.theme import GAP, Theme
from xlgen.games.game import Figure
from xlgen.games.masters.breakers import BEGINNERS_ROWS
from xlgen.games.masters.results import MastersProof, MastersSimulation
from xlgen.games.masters.spec import Masters
from xlgen.games.sampling import FEWEST_GAMES, percent, plus_minus
from xlgen.model.problems import Problem
from xlgen.model.proofs import Effort
from xlgen.model.wording import counted

LEAST_CRACKED = 0.5  # a game in which beginners crack a smaller share of the codes gets a warning
_WEAKEST_FIRST = ("random", "beginner", "consistent", "best")

TABLE_CAPTION = (
    "The rows laid and the codemaker's score are means for one round. The last column is the share of rounds in which "
    "the tray runs out of a colour, so that a pawn has to be taken back."
)
COMPARED = {
    "codes": "the number of different codes",
    "rows needed": "the rows in which a flawless player is sure to crack any code; a range if that is undecided",
    "rows laid": "the mean number of rows that the model player lays in a round",
    "cracked": "the share of codes that the model player cracks within the table's rows",
}


def gameplay(spec: Masters, play: Sequence[MastersSimulation]) -> str:
    """Return one sentence on how often beginners crack the code."""
    entry = _beginner(play)
    return f"Model beginners crack {_cracked_share(spec, entry)}." if entry else ""


def warnings(spec: Masters, play: Sequence[MastersSimulation]) -> Iterator[Problem]:
    """Warn if beginners crack too few of the codes."""
    entry = _beginner(play)
    if entry and entry.games >= FEWEST_GAMES and entry.cracked_share < LEAST_CRACKED:
        advice = "raise rows, or let `aim: {cracked: 75%}` with `fit: yes` choose them"
        if spec.aim:
            advice = "raise aim.cracked, or make the code easier"
        finding = f"model beginners crack only {_cracked_share(spec, entry)}, so most rounds end in failure"
        keys = ("aim.cracked", "rows", "code.length", "colours", "code.repeats")
        yield Problem(finding, advice, keys, severity="warning")


def gist(proof: MastersProof) -> list[str]:
    """Return the sentences that say how many rows a flawless player needs, and how beginners fare."""
    facts = proof.facts
    sentences = []
    if enough := facts.rows_enough:
        codes = f"each of the {facts.codes:,} codes"
        sentences.append(f"A codebreaker who makes no mistake can crack {codes} within {counted(enough, 'row')}.")
    if too_few := facts.rows_too_few:
        sentence = f"No strategy is sure to crack the code within {counted(too_few, 'row')}"
        if enough and enough > too_few + 1:
            sentence += f", and the search did not decide whether {too_few + 1} rows are enough"
        sentences.append(f"{sentence}.")
    if entry := _beginner(proof.play):
        sentences.append(f"{proof.gameplay} They lay about {counted(round(entry.mean_rows), 'row')} in a round.")
    return sentences


def table(proof: MastersProof) -> list[list[str]]:
    """Return the results of the simulation, under a row of headings."""
    rows = [["codebreaker", "rows laid", "cracked", "codemaker's score", "a colour runs out"]]
    for entry in _entries(proof):
        rows.append(
            [
                entry.breaker,
                plus_minus(entry.mean_rows, entry.mean_rows_interval),
                percent(entry.cracked_share),
                f"{entry.mean_score:.1f}",
                percent(entry.colour_runs_out_share),
            ]
        )
    return rows


def why_not_played(spec: Masters, effort: Effort) -> str:
    """Return why the spec could not be simulated with that skill."""
    return f"Masters has no model player {effort.skill}"


def compared_cells(proof: MastersProof) -> dict[str, str]:
    """Return a variant's row for `xlgen compare`, by the headings in COMPARED."""
    row = dict.fromkeys(COMPARED, "-")
    row["codes"] = f"{proof.facts.codes:,}"
    if enough := proof.facts.rows_enough:
        least = proof.facts.rows_too_few + 1
        row["rows needed"] = str(enough) if least == enough else f"{least} to {enough}"
    for entry in proof.play:
        row["rows laid"] = plus_minus(entry.mean_rows, entry.mean_rows_interval)
        row["cracked"] = percent(entry.cracked_share)
    return row


def figures(spec: Masters, proof: MastersProof, profile: Profile, theme: Theme, width: float) -> list[Figure]:
    """Return the figures of proof.pdf, at that width."""
    result = []
    if proof.facts.codes_by_rows:
        result.append(_rows_needed(proof, theme, width))
    if proof.play:
        result.append(_cracked(spec, proof, theme, width))
    return result


def _beginner(play: Sequence[MastersSimulation]) -> MastersSimulation | None:
    return next((entry for entry in play if entry.breaker == "beginner"), None)


def _cracked_share(spec: Masters, entry: MastersSimulation) -> str:
    return f"{percent(entry.cracked_share)} of the codes within the {counted(spec.rows, 'row')}"


def _entries(proof: MastersProof) -> list[MastersSimulation]:
    return sorted(proof.play, key=lambda entry: _WEAKEST_FIRST.index(entry.breaker))


def _rows_needed(proof: MastersProof, theme: Theme, width: float) -> Figure:
    counts = proof.facts.codes_by_rows
    total = proof.facts.strategy_total or 0
    codes = proof.facts.codes
    others = "No other strategy takes fewer." if proof.facts.optimal else "Another strategy may take fewer."
    caption = (
        f"The strategy in strategy.json was played against all {codes:,} codes. The bars show how many codes it cracks "
        f"in each number of rows. That makes {total:,} rows in all, or {total / codes:.2f} for each code. {others}"
    )
    rows = range(1, len(counts) + 1)
    chart = Chart(theme=theme, width=width, axis="rows", labels=rows, series=[Series("codes", theme.dark, counts)])
    return Figure("The rows that a flawless player needs", caption, chart.bars())


def _cracked(spec: Masters, proof: MastersProof, theme: Theme, width: float) -> Figure:
    series = []
    for entry, ink in zip(_entries(proof), theme.series, strict=False):
        # A round that stops before the last row was cracked; one that takes the last row need not be.
        shares = [*accumulate(entry.row_odds[:-1]), entry.cracked_share]
        series.append(Series(entry.breaker, ink, [round(100 * share, 2) for share in shares]))
    chart = Chart(theme=theme, width=width, axis="rows", labels=range(1, spec.rows + 1), series=series, unit="%")
    caption = (
        f"The lines show how many of {proof.play[0].rounds:,} simulated rounds, two in each game, were "
        "cracked within each number of rows. The codebreakers are models. The random one ignores the pegs, the "
        f"beginner uses the pegs of the last {BEGINNERS_ROWS} rows, the consistent one uses all pegs, and the best one "
        "follows the strategy."
    )
    return Figure("The rows that model players need", caption, stack([legend(theme, series), chart.lines()], GAP / 2))
