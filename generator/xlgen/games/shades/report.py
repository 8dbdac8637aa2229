"""The simulation and the deck, for people: a table for the terminal and figures for proof.pdf."""

import numpy as np

from xlgen.colour.profile import Profile
from xlgen.draw import charts
from xlgen.draw.shapes import BLACK, PAPER, Block, Box, Circle, Line, Rect, Shape
from xlgen.draw.theme import Theme
from xlgen.draw.typesetter import CENTRE, LEFT, RIGHT
from xlgen.games.interface import Figure
from xlgen.games.sampling import plus_minus
from xlgen.games.shades.deck import Design
from xlgen.games.shades.players import SKILLS
from xlgen.games.shades.rules import spelled
from xlgen.model.proofs import Proof


def table(proof: Proof) -> list[list[str]]:
    counts = sorted({entry["players"] for entry in proof.facts["play"]})
    shown = sorted({counts[0], counts[(len(counts) - 1) // 2], counts[-1]})
    rows = [["skill", "clean hands", *(f"rounds for {count}" for count in shown), "play-offs"]]
    for skill in SKILLS:
        entries = {entry["players"]: entry for entry in proof.facts["play"] if entry["skill"] == skill}
        rounds = [
            "never ends"
            if entry["mean_rounds"] is None
            else "over " * bool(entry["unfinished"]) + plus_minus(entry["mean_rounds"], entry["mean_rounds_interval"])
            for entry in map(entries.__getitem__, shown)
        ]
        playoffs = np.mean([entry["playoff_share"] for entry in entries.values()])
        rows.append([skill, f"{_odds(proof, skill)[0]:.0%}", *rounds, f"{playoffs:.0%}"])
    return rows


def figures(design: Design, proof: Proof, profile: Profile, theme: Theme, width: float) -> list[Figure]:
    closest = proof.facts["closest_pair"]
    caption = (
        f"Each circle at its printed hue, through the profile {profile.name}. Circles that touch here can still "
        f"differ in lightness. The closest pair is joined: {closest['delta_e']:.2f} dE2000 apart."
    )
    result = [Figure("The deck", caption, _colour_map(design, closest["cards"], profile, theme, width))]
    if not (play := proof.facts["play"]):
        return result
    counts = sorted({entry["players"] for entry in play})
    lengths, odds = [], []
    for skill, ink in zip(SKILLS, theme.series, strict=False):
        entries = [entry for entry in play if entry["skill"] == skill]
        odds.append(charts.Series(skill, ink, [100 * share for share in _odds(proof, skill)]))
        if all(entry["mean_rounds"] and not entry["unfinished"] for entry in entries):
            means = [entry["mean_rounds"] for entry in entries]
            intervals = [entry["mean_rounds_interval"] or (entry["mean_rounds"],) * 2 for entry in entries]
            lengths.append(charts.Series(skill, ink, means, intervals))
    caption = (
        f"Mean rounds, with 95% intervals that are often smaller than the dots, sampled from {play[0]['games']:,} "
        "games at each table. The players are a model: they see each circle with noise. Skills whose games did not "
        "all end are left out."
    )
    result.append(Figure("Game length", caption, charts.lines(theme, width, "players", counts, lengths)))
    chart = charts.bars(theme, width, "penalty cards", range(design.spec.hand - 1), odds)
    result.append(Figure("What a hand costs", "Percent of the hands in the same sampled games.", chart))
    fullest = [entry for entry in play if entry["players"] == counts[-1]]
    wins = [
        charts.Series(entry["skill"], ink, [100 * share for share in entry["wins_by_seat"]])
        for entry, ink in zip(fullest, theme.series, strict=False)
    ]
    caption = "Percent of the games at a full table. All play at once, so what differs between seats is chance."
    return [*result, Figure("Wins by seat", caption, charts.bars(theme, width, "seat", range(1, counts[-1] + 1), wins))]


def _odds(proof: Proof, skill: str) -> list[float]:
    entries = [entry for entry in proof.facts["play"] if entry["skill"] == skill]
    odds = np.average([entry["penalty_odds"] for entry in entries], 0, [entry["hands"] for entry in entries])
    return [float(share) for share in odds]


def _colour_map(design: Design, pair: list[list[int]], profile: Profile, theme: Theme, width: float) -> Block:
    deck, plot = design.deck, Box(0, 0, width - 34, 76)
    lab = profile.lab(deck)
    low, high = lab[:, 1:].min(axis=0), lab[:, 1:].max(axis=0)
    spots = (lab[:, 1:] - (low + high) / 2) / np.maximum(high - low, 1) * (plot.width - 18, 18 - plot.height)
    points = [(round(x, 3), round(y, 3)) for x, y in (spots + plot.centre).tolist()]
    radius = min(3.4, 26 / len(deck) ** 0.5)
    shapes: list[Shape] = [Rect(plot, theme.wash)]
    shapes += [Circle(*point, radius, card, PAPER) for point, card in zip(points, deck, strict=True)]
    ends = [[list(card) for card in deck].index(card) for card in pair]
    shapes.append(Line(tuple(points[end] for end in ends), BLACK, 0.3))
    shapes += [
        theme.type.line("greener", 1.5, plot.height - 2.5, theme.small, LEFT),
        theme.type.line("redder", plot.width - 1.5, plot.height - 2.5, theme.small, RIGHT),
        theme.type.line("yellower", plot.width / 2, 2.5, theme.small, CENTRE),
        theme.type.line("bluer", plot.width / 2, plot.height - 2.5, theme.small, CENTRE),
        theme.type.line("Closest pair", width - 14, 2, theme.label, CENTRE),
    ]
    for index, end in enumerate(ends):
        y = 20 + 34 * index
        shapes += [Circle(*points[end], radius, deck[end], BLACK, 0.4), Circle(width - 14, y, 13, deck[end])]
        shapes.append(theme.type.line(spelled(deck[end]), width - 14, y + 16, theme.small, CENTRE))
    return Block(tuple(shapes), plot.height)
