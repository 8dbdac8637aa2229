"""Draws the ink chart: for each ink, a row of mixes with more and more of that ink."""

from collections.abc import Iterable

from xlgen.draw.art import Art
from xlgen.draw.piece import Medium
from xlgen.draw.shapes import Block, Circle, Shape, rule, stack
from xlgen.draw.sheet import masthead, one_page
from xlgen.draw.theme import GAP, MARGIN, Theme
from xlgen.draw.typesetter import CENTRE
from xlgen.games.resources import Resources
from xlgen.games.shades.artwork.cards import chip
from xlgen.games.shades.artwork.lettering import wrapped
from xlgen.games.shades.artwork.pictures import mosaic
from xlgen.games.shades.artwork.samples import samples
from xlgen.games.shades.deck import Design
from xlgen.games.shades.rules import LETTERS, Card
from xlgen.games.sheets import EMBLEM
from xlgen.text import Phrase

_MOST_LANGUAGES = 4
_MIXES = 5  # the most in a row
_CHIP = 4.5  # its radius
_BETWEEN = 4.0  # the gap between two circles
_CAPTION = 11.5  # the height under a circle


def ink_chart(design: Design, resources: Resources, medium: Medium) -> Art:
    """Draw the chart. It shows mixes that are like the cards, but never a card."""
    theme = resources.theme
    width, height = (side - 2 * MARGIN for side in medium.sheet)
    texts = list(resources.texts.values())[:_MOST_LANGUAGES]
    names = [text("shades-ink-chart") for text in texts]
    kicker = Phrase("  /  ".join(dict.fromkeys(names)), names[0].blame)
    emblem = mosaic(samples(design), theme, EMBLEM)
    band = masthead(theme, width, kicker, resources.title, emblem)
    advice = _advice(theme, (text("shades-ink-chart-whole") for text in texts), width)
    head = stack([band, advice], 3 * GAP)
    inks = design.spec.deck.inks
    row_height = (height - head.height - 3 * GAP) / len(inks)
    rows = stack((_row(design, theme, ink, width, row_height) for ink in inks), 0)
    return one_page(medium.sheet, *stack([head, rows], 3 * GAP).shapes)


def _advice(theme: Theme, phrases: Iterable[Phrase], width: float) -> Block:
    """Say how to use the chart, on one line for each language."""
    style = theme.body.sized(11)._replace(least=8)
    blocks = (theme.type.fitted(phrase, width, 12, style) for phrase in dict.fromkeys(phrases))
    return stack(blocks, GAP / 2)


def _row(design: Design, theme: Theme, ink: int, width: float, height: float) -> Block:
    mixes = samples(design).ramp(ink, _MIXES)
    indent = 2 * _CHIP + _BETWEEN
    pitch = (width - indent + _BETWEEN) / len(mixes)
    radius = min(pitch - _BETWEEN, height - _CAPTION - 3 * GAP) / 2
    y = (height - _CAPTION) / 2
    shapes: list[Shape] = [rule(0, 0, width, theme.rule), *chip(theme, ink, _CHIP, y, _CHIP)]
    for place, mix in enumerate(mixes):
        x = indent + (place + 0.5) * pitch - _BETWEEN / 2
        caption = _caption(design, theme, mix, ink, pitch)
        shapes += [Circle(x, y, radius, mix), caption.at(x - pitch / 2, y + radius + GAP)]
    return Block(tuple(shapes), height)


def _caption(design: Design, theme: Theme, mix: Card, rising: int, width: float) -> Block:
    """Give the value of the rising ink in large type, and the other inks below it."""
    others = " ".join(f"{LETTERS[ink]}{mix[ink]}" for ink in design.spec.deck.inks if ink != rising)
    value = wrapped(theme, str(mix[rising]), width, theme.label.sized(16), CENTRE)
    return stack([value, wrapped(theme, others, width, theme.small, CENTRE)], GAP / 4)
