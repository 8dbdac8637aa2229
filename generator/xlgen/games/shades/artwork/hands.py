"""A hand in play, small enough for a rule card."""

from xlgen.draw.shapes import Block, Shape
from xlgen.draw.theme import Theme
from xlgen.draw.typesetter import CENTRE
from xlgen.games.shades.artwork import icons
from xlgen.games.shades.artwork.cards import CHIP, chip
from xlgen.games.shades.artwork.pictures import TALL, number_picture
from xlgen.games.shades.artwork.story import Story, find_story
from xlgen.games.shades.deck import Design
from xlgen.games.shades.rules import Card

_MOST_CARDS = 4
_BETWEEN = 1.6  # two cards
_RULE_CARD = 7.0  # its width
_SIGN = 2.8


def played_out(design: Design, theme: Theme, width: float) -> Block | None:
    """On paper: the example's cards in a row, each with its value and a tick or a cross. None if it is too narrow."""
    story = find_story(design)
    ink, mixes = _shown(story)
    style = theme.label.sized(theme.label.least)
    beside = max(_SIGN, *(theme.type.width(str(mix[ink]), style) for mix in mixes)) + 1
    left = 2 * CHIP + 1
    pitch = min((width - left) / len(mixes), _RULE_CARD + beside + 2 * _BETWEEN)
    if pitch < _RULE_CARD + beside:
        return None
    height = TALL * _RULE_CARD
    shapes: list[Shape] = [*chip(theme, ink, CHIP, height / 2, CHIP)]
    for place, mix in enumerate(mixes):
        is_miss = bool(story.penalty) and place == len(mixes) - 1
        sign = icons.cross if is_miss else icons.tick
        colour = theme.bad if is_miss else theme.good
        x = left + place * pitch
        middle = x + _RULE_CARD + beside / 2
        shapes.append(number_picture(design.spec, theme, mix, _RULE_CARD).at(x, 0))
        shapes.append(theme.type.line(str(mix[ink]), middle, height / 2, style, CENTRE))
        if place:
            shapes += sign(middle - _SIGN / 2, height - _SIGN, _SIGN, colour)
    return Block(tuple(shapes), height)


def _shown(story: Story) -> tuple[int, list[Card]]:
    """An ink that is in play to the end, and the cards. A long hand loses its middle."""
    mixes = [step.card for step in story.steps]
    if len(mixes) > _MOST_CARDS:
        mixes = mixes[: _MOST_CARDS // 2] + mixes[-_MOST_CARDS // 2 :]
    inks = story.steps[-1].inks
    ink = story.ink if story.ink in inks else inks[0]
    return ink, mixes
