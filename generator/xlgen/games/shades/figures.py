"""Draws the charts and the pictures of cards in a Shades proof.pdf."""

from collections.abc import Mapping, Sequence
from functools import partial
from itertools import combinations

import numpy as np

from xlgen.colour.profile import Profile
from xlgen.draw.charts import Chart, Series, legend
from xlgen.draw.shapes import BLACK, PAPER, Block, Box, Circle, Line, Rect, Shape, beside, stack
from xlgen.draw.theme import GAP, Theme
from xlgen.draw.typesetter import CENTRE, LEFT, RIGHT
from xlgen.games.game import Figure
from xlgen.games.shades.deck import Design
from xlgen.games.shades.hands import smallest_steps
from xlgen.games.shades.report import by_skill, penalty_odds, player_counts
from xlgen.games.shades.results import ShadesProof
from xlgen.games.shades.rules import Card, as_card, spelled
from xlgen.games.shades.spec import INKS
from xlgen.model.wording import counted

_GUTTER = 8.0
_MODEL = "The players are a model: they see each colour with a random error, which is smaller for a higher skill."

_NAMES = 16.0  # the width of the inks' names
_STEPS = 22.0  # and of their smallest steps
_WIDEST_CARD = 26.0
_LARGEST_RADIUS = 9.5
_ROW = 4.4

_MAP_HEIGHT = 52.0
_MAP_MARGIN = 8.0
_PAIR = 26.0  # the width beside the map, for the closest pair
_LARGEST_DOT = 3.0


def figures(design: Design, proof: ShadesProof, profile: Profile, theme: Theme, width: float) -> list[Figure]:
    """Return the figures of proof.pdf, at that width."""
    result = []
    facts = proof.facts
    if facts.margins and facts.hardest_hand:
        result.append(_margins(design, facts.margins, theme, width))
        result.append(_hardest_hand(design, facts.hardest_hand, facts.margins, theme, width))
    closest = facts.closest_pair
    caption = (
        f"Each circle is placed by the colour that it prints with the profile {profile.name}. That colour is measured "
        "in Lab, where L is the lightness, a runs from green to red, and b from blue to yellow. The plot shows only a "
        "and b, so circles that touch can still differ in lightness. The two most similar circles are joined by a "
        f"line. They are {closest.delta_e:.2f} dE2000 apart, on a scale of colour difference on which 1 is "
        "barely visible."
    )
    result.append(Figure("The deck", caption, _colour_map(design.deck, closest.cards, profile, theme, width)))
    if proof.play:
        result.append((_points if design.spec.rounds else _games)(design, proof, theme, width))
    return result


def _margins(design: Design, hands: Mapping[int, int], theme: Theme, width: float) -> Figure:
    margins = range(min(hands), max(hands) + 1, design.spec.deck.step)
    counts = Series("hands", theme.dark, [hands.get(margin, 0) for margin in margins])
    chart = Chart(theme=theme, width=width, axis="margin, in parts of ink", labels=margins, series=[counts])
    caption = (
        "A card's values are in parts, and one part is one percent of one ink. The margin of a hand is the smallest "
        "step between its cards, in the ink where that step is largest. The bars count all "
        f"{sum(hands.values()):,} hands by their margin. Hands further to the left are harder to lay by eye."
    )
    return Figure("How hard the hands are", caption, chart.bars())


def _hardest_hand(
    design: Design, cards: Sequence[Card], margins: Mapping[int, int], theme: Theme, width: float
) -> Figure:
    steps = smallest_steps(cards)
    margin = max(steps)
    ink = steps.index(margin) if margin else None
    alike = margins[margin]
    which = "This is the only hand" if alike == 1 else f"This is one of the {alike:,} hands"
    if ink is None:
        caption = f"{which} with a tie in every ink."
    else:
        caption = f"{which} with a margin of {counted(margin, 'part')}. No ink is easier to lay than {INKS[ink]}."
    picture = _laid_hand(cards, inks=design.spec.deck.inks, played=ink, theme=theme, width=width)
    return Figure("The hardest hand", caption, picture)


def _games(design: Design, proof: ShadesProof, theme: Theme, width: float) -> Figure:
    lengths = []
    costs = []
    for (skill, entries), ink in zip(by_skill(proof).items(), theme.series, strict=False):
        costs.append(Series(skill, ink, [100 * share for share in penalty_odds(entries)]))
        means = [entry.mean_rounds for entry in entries if entry.mean_rounds and not entry.unfinished]
        if len(means) == len(entries):
            intervals = [entry.mean_rounds_interval for entry in entries if entry.mean_rounds_interval]
            lengths.append(Series(skill, ink, means, intervals))
    half = (width - _GUTTER) / 2
    chart = partial(Chart, theme=theme, width=half)
    left = chart(axis="rounds, by the number of players", labels=player_counts(proof), series=lengths)
    penalties = range(design.spec.hand - 1)
    right = chart(axis="hands, by their penalty cards", labels=penalties, series=costs, unit="%")
    caption = (
        "The left chart shows the mean length of a game, with its 95% confidence interval, and the right chart shows "
        f"what a hand costs. {_MODEL}"
    )
    if len(lengths) < len(costs):
        caption += " A skill has no line if some of its games did not end."
    charts = beside((0, left.lines()), (half + _GUTTER, right.bars()))
    return Figure("Rounds and penalties", caption, stack([legend(theme, costs), charts], GAP / 2))


def _points(design: Design, proof: ShadesProof, theme: Theme, width: float) -> Figure:
    scores = []
    for (skill, entries), ink in zip(by_skill(proof).items(), theme.series, strict=False):
        scores.append(Series(skill, ink, [100 * share for share in reversed(penalty_odds(entries))]))
    points = range(2, design.spec.hand + 1)
    chart = Chart(theme=theme, width=width, axis="hands, by their points", labels=points, series=scores, unit="%")
    caption = f"The chart shows what a hand scores. {_MODEL}"
    return Figure("Points", caption, stack([legend(theme, scores), chart.bars()], GAP / 2))


def _laid_hand(
    cards: Sequence[Sequence[int]], *, inks: Sequence[int], played: int | None, theme: Theme, width: float
) -> Block:
    """Draw the circles in a row above their values. In each ink, the values that are closest together are bold."""
    pitch = min(_WIDEST_CARD, (width - _NAMES - _STEPS) / len(cards))
    radius = min(_LARGEST_RADIUS, 0.45 * pitch)
    xs = [_NAMES + (index + 0.5) * pitch for index in range(len(cards))]
    shapes: list[Shape] = [Circle(x, radius, radius, as_card(card)) for x, card in zip(xs, cards, strict=True)]
    top = 2 * radius + 1.5
    shapes.append(theme.type.line("smallest step", width - 1.5, top - 2, theme.small, RIGHT))
    steps = smallest_steps(cards)
    plain = theme.body.sized(9)
    bold = theme.label.sized(9)
    for row, ink in enumerate(inks):
        band = Box(0, top + row * _ROW, width, _ROW)
        _, y = band.centre
        if ink == played:
            shapes.append(Rect(band, theme.pale))
        shapes.append(theme.type.line(INKS[ink], 1.5, y, plain, LEFT))
        values = [card[ink] for card in cards]
        closest = {value for pair in combinations(values, 2) if max(pair) - min(pair) == steps[ink] for value in pair}
        for x, value in zip(xs, values, strict=True):
            style = bold if value in closest else plain.inked(theme.grey)
            shapes.append(theme.type.line(str(value), x, y, style, CENTRE))
        shapes.append(theme.type.line(str(steps[ink]), width - 1.5, y, bold, RIGHT))
    return Block(tuple(shapes), top + len(inks) * _ROW)


def _colour_map(
    deck: Sequence[Card], pair: Sequence[Sequence[int]], profile: Profile, theme: Theme, width: float
) -> Block:
    """Plot every card by the a and b of its Lab colour, and draw the closest pair beside the plot."""
    plot = Box(0, 0, width - _PAIR, _MAP_HEIGHT)
    hues = profile.lab(deck)[:, 1:]
    low = hues.min(axis=0)
    high = hues.max(axis=0)
    from_middle = (hues - (low + high) / 2) / np.maximum(high - low, 1)
    spread = (plot.width - 2 * _MAP_MARGIN, -(plot.height - 2 * _MAP_MARGIN))  # yellow is up
    points = [(round(x, 3), round(y, 3)) for x, y in (from_middle * spread + plot.centre).tolist()]
    radius = min(_LARGEST_DOT, 21 / len(deck) ** 0.5)
    ends = [deck.index(as_card(card)) for card in pair]
    shapes: list[Shape] = [Rect(plot, theme.wash)]
    shapes += [Circle(*point, radius, card, PAPER) for point, card in zip(points, deck, strict=True)]
    shapes += [
        Line(tuple(points[end] for end in ends), BLACK, 0.3),
        theme.type.line("greener", 1.5, plot.bottom - 2.5, theme.small, LEFT),
        theme.type.line("redder", plot.right - 1.5, plot.bottom - 2.5, theme.small, RIGHT),
        theme.type.line("yellower", plot.width / 2, 2.5, theme.small, CENTRE),
        theme.type.line("bluer", plot.width / 2, plot.bottom - 2.5, theme.small, CENTRE),
    ]
    x = width - _LARGEST_RADIUS
    for index, end in enumerate(ends):
        y = _LARGEST_RADIUS + index * (_MAP_HEIGHT + 3) / 2
        shapes.append(Circle(*points[end], radius, deck[end], BLACK, 0.4))
        shapes.append(Circle(x, y, _LARGEST_RADIUS, deck[end]))
        shapes.append(theme.type.line(spelled(deck[end]), x, y + _LARGEST_RADIUS + 3, theme.small, CENTRE))
    return Block(tuple(shapes), plot.height)
