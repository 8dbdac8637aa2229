"""A Shades proof for people: a few sentences, a table, and the figures of proof.pdf."""

from functools import partial
from typing import Any

import numpy as np

from xlgen.colour.profile import Profile
from xlgen.draw.charts import Chart, Series, legend
from xlgen.draw.shapes import beside, stack
from xlgen.draw.theme import GAP, Theme
from xlgen.games.game import Figure
from xlgen.games.sampling import percent, plus_minus
from xlgen.games.shades.deck import Design
from xlgen.games.shades.hands import smallest_steps, typical_margin
from xlgen.games.shades.pictures import colour_map, laid_hand
from xlgen.games.shades.players import SKILLS
from xlgen.games.shades.spec import INKS
from xlgen.model.proofs import Proof
from xlgen.model.wording import counted

Entry = dict[str, Any]  # of `play`

_USUAL_TABLE = 4  # players
_GUTTER = 8.0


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
    if beginners := _by_skill(proof).get("beginner"):
        entry = min(beginners, key=lambda entry: abs(entry["players"] - _USUAL_TABLE))
        length = "hardly ever finish a game"
        if entry["mean_rounds"] and not entry["unfinished"]:
            length = f"play about {counted(round(entry['mean_rounds']), 'round')} with {entry['players']} at the table"
        sentences.append(f"Model beginners lay {percent(_odds(beginners)[0])} of their hands cleanly, and {length}.")
    return sentences


def table(proof: Proof) -> list[list[str]]:
    """The simulation, with a row of headings."""
    counts = _counts(proof)
    shown = sorted({counts[0], counts[(len(counts) - 1) // 2], counts[-1]})
    rows = [["skill", "clean hands", *(f"rounds for {count}" for count in shown), "play-offs"]]
    for skill, entries in _by_skill(proof).items():
        rounds = [_length(entry) for entry in entries if entry["players"] in shown]
        playoffs = float(np.mean([entry["playoff_share"] for entry in entries]))
        rows.append([skill, percent(_odds(entries)[0]), *rounds, percent(playoffs)])
    return rows


def figures(design: Design, proof: Proof, profile: Profile, theme: Theme, width: float) -> list[Figure]:
    """The plots and pictures of proof.pdf."""
    result = []
    if proof.facts["margins"]:
        result.append(_margins(design, proof, theme, width))
        result.append(_hardest_hand(design, proof, theme, width))
    closest = proof.facts["closest_pair"]
    caption = (
        f"Each circle at its printed hue, through the profile {profile.name}. Circles that touch here can still "
        f"differ in lightness. The closest pair is joined: {closest['delta_e']:.2f} dE2000 apart."
    )
    result.append(Figure("The deck", caption, colour_map(design.deck, closest["cards"], profile, theme, width)))
    if proof.facts["play"]:
        result.append(_games(design, proof, theme, width))
    return result


def _by_skill(proof: Proof) -> dict[str, list[Entry]]:
    """Perfect players are left out: they only check the simulator."""
    entries: dict[str, list[Entry]] = {}
    for entry in proof.facts["play"]:
        if SKILLS[entry["skill"]]:
            entries.setdefault(entry["skill"], []).append(entry)
    return entries


def _counts(proof: Proof) -> list[int]:
    return sorted({entry["players"] for entry in proof.facts["play"]})


def _length(entry: Entry) -> str:
    if entry["mean_rounds"] is None:
        return "never ends"
    if entry["unfinished"]:
        return f"over {int(entry['mean_rounds'])}"
    return plus_minus(entry["mean_rounds"], entry["mean_rounds_interval"])


def _odds(entries: list[Entry]) -> list[float]:
    """The share of hands at each cost, over all these tables."""
    hands = [entry["hands"] for entry in entries]
    odds = np.average([entry["penalty_odds"] for entry in entries], axis=0, weights=hands)
    return [float(share) for share in odds]


def _margins(design: Design, proof: Proof, theme: Theme, width: float) -> Figure:
    hands = {int(margin): count for margin, count in proof.facts["margins"].items()}
    margins = range(min(hands), max(hands) + 1, design.spec.deck.step)
    counts = Series("hands", theme.dark, [hands.get(margin, 0) for margin in margins])
    chart = Chart(theme=theme, width=width, axis="margin, in parts of ink", labels=margins, series=[counts])
    caption = (
        f"All {proof.facts['hands']:,} hands, counted by their margin: the smallest step between the cards, in the ink "
        "where that step is largest. The further left, the harder for the eye."
    )
    return Figure("Margins", caption, chart.bars())


def _hardest_hand(design: Design, proof: Proof, theme: Theme, width: float) -> Figure:
    cards = proof.facts["hardest_hand"]
    steps = smallest_steps(cards)
    margin = max(steps)
    ink = steps.index(margin) if margin else None
    alike = proof.facts["margins"][str(margin)]
    which = "The one hand" if alike == 1 else f"One of the {alike:,} hands"
    if ink is None:
        caption = f"{which} with a tie in every ink."
    else:
        caption = f"{which} with a margin of {counted(margin, 'part')}, laid by {INKS[ink]}. No other ink is easier."
    picture = laid_hand(cards, inks=design.spec.deck.inks, played=ink, theme=theme, width=width)
    return Figure("The hardest hand", caption, picture)


def _games(design: Design, proof: Proof, theme: Theme, width: float) -> Figure:
    lengths = []
    costs = []
    for (skill, entries), ink in zip(_by_skill(proof).items(), theme.series, strict=False):
        costs.append(Series(skill, ink, [100 * share for share in _odds(entries)]))
        if all(entry["mean_rounds"] and not entry["unfinished"] for entry in entries):
            means = [entry["mean_rounds"] for entry in entries]
            intervals = [entry["mean_rounds_interval"] for entry in entries if entry["mean_rounds_interval"]]
            lengths.append(Series(skill, ink, means, intervals))
    half = (width - _GUTTER) / 2
    chart = partial(Chart, theme=theme, width=half)
    left = chart(axis="rounds, by the number of players", labels=_counts(proof), series=lengths)
    penalties = range(design.spec.hand - 1)
    right = chart(axis="hands, by their penalty cards", labels=penalties, series=costs, unit="%")
    caption = (
        "The mean rounds of a game, and what a hand costs. The players are a model: they see each circle with noise. "
        f"Sampled from {counted(proof.facts['play'][0]['games'], 'game')} at each table, with 95% intervals."
    )
    if len(lengths) < len(costs):
        caption += " Skills whose games did not all end have no line."
    charts = beside((0, left.lines()), (half + _GUTTER, right.bars()))
    return Figure("Rounds and penalties", caption, stack([legend(theme, costs), charts], GAP / 2))
