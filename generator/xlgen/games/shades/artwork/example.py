"""The pictures of the example round: a short one for the sheet's front and the rule cards, and a long one with text."""

from collections.abc import Sequence

from xlgen.draw.shapes import Block, Group, Rect, Shape, beside, in_rows, rule, stack
from xlgen.draw.sheet import BADGE_RADIUS, Column, badge
from xlgen.draw.theme import GAP, Theme
from xlgen.draw.typesetter import RIGHT
from xlgen.games.rulebook import RuleSection
from xlgen.games.shades.artwork import icons
from xlgen.games.shades.artwork.cards import CHIP, chip, number_side
from xlgen.games.shades.artwork.lettering import wrapped
from xlgen.games.shades.artwork.pictures import blank, circle_picture, picture_grid
from xlgen.games.shades.artwork.story import Story
from xlgen.games.shades.rules import Card
from xlgen.games.shades.spec import Shades
from xlgen.games.shades.words import STEPS, ink_name
from xlgen.text import Texts

STEP_PICTURE_WIDTH = 21.0
_MINI_CARD = 6.6  # the width of a card beside a step
_VALUES_WIDTH = 13.4  # of an ink's letter, its value and a tick
_VALUE_LINE = 2 * CHIP + 0.6
_BUBBLE = 8.4  # the size of a speech bubble
_SMALL_CARD = 22.0  # the greatest width of a card in the short example
_WIDEST_CARD = 33.5
_COLUMN_GAP = 5.0
_CIRCLE_SIDE = 18.0  # the width of a face-down card in the long example
_SIGN = 3.8  # the size of a tick, a cross or an arrow


def short_example(spec: Shades, story: Story, steps: RuleSection, text: Texts, column: Column) -> Block:
    """Draw the turned cards and the named ink under the numbers of their steps, and below them the result."""
    theme = column.theme
    numbers = {rule.key: rule.number for rule in steps.rules}
    named = _named_ink(spec, theme, story)
    named_width = _BUBBLE + GAP if named.shapes else 0
    pitch = min(_SMALL_CARD + GAP, (column.width + GAP - named_width) / len(_shown_cards(story)))
    first, second, *rest = (turned_card(spec, theme, story, index, pitch - GAP) for index in _shown_cards(story))
    pictures = [
        (first, pitch),
        (second, pitch),
        (stack([Block((), pitch / 2), named], 0), named_width),
        (in_rows(rest, across=2, pitch=pitch, gap=0), len(rest) * pitch),
    ]
    placed = []
    x = 0.0
    for key, (picture, width) in zip(STEPS, pictures, strict=True):
        label: list[Shape] = []
        if width and key in numbers:
            label.append(rule(2 * BADGE_RADIUS, BADGE_RADIUS, width - GAP - 2 * BADGE_RADIUS, theme.dark))
            label += badge(theme, numbers[key], BADGE_RADIUS, BADGE_RADIUS)
        placed.append((x, stack([Block(tuple(label), 2 * BADGE_RADIUS), picture], GAP)))
        x += width
    result = "shades-rounds-example-points" if spec.rounds else "shades-example-penalty"
    words = text(result, penalty=story.penalty, points=spec.hand - story.penalty)
    return stack([beside(*placed), wrapped(theme, words, x - GAP, column.body._replace(bold=True), RIGHT)], GAP / 2)


def step_pictures(spec: Shades, theme: Theme, story: Story) -> list[Block]:
    """Draw the example in four small pictures, one to stand beside each step."""
    values_left = STEP_PICTURE_WIDTH - _VALUES_WIDTH
    cards = []
    for index in _shown_cards(story):
        card = circle_picture(story.steps[index].card, _MINI_CARD)
        values = _values(theme, story, index)
        top = max(0, (card.height - values.height) / 2)
        cards.append(Block((card.at(0, 0), values.at(values_left, top)), max(card.height, values.height)))
    first, second, *rest = cards
    named = _named_ink(spec, theme, story)
    return [first, second, beside((values_left + CHIP - _BUBBLE / 2, named)), stack(rest, GAP / 2)]


def _shown_cards(story: Story) -> list[int]:
    """Return the places of the cards that a short example shows. A long hand loses its middle."""
    places = list(range(len(story.steps)))
    return places[:2] + places[2:][-2:]


def _values(theme: Theme, story: Story, index: int) -> Block:
    """List a card's values in the inks that matter, each with a tick if it rose and a cross if it did not."""
    step = story.steps[index]
    inks = story.steps[1].rising if index < 2 else story.steps[index - 1].inks
    shapes: list[Shape] = []
    for line, ink in enumerate(sorted(inks, key=lambda ink: ink != story.ink)):
        y = CHIP + line * _VALUE_LINE
        shapes += chip(theme, ink, CHIP, y, CHIP)
        shapes.append(theme.type.line(str(step.card[ink]), 9.3, y, theme.label, RIGHT))
        if index:
            sign, colour = (icons.tick, theme.good) if ink in step.rising else (icons.cross, theme.bad)
            shapes += sign(_VALUES_WIDTH - 3, y - 1.4, 2.8, colour)
    return Block(tuple(shapes), 2 * CHIP + (len(inks) - 1) * _VALUE_LINE)


def _named_ink(spec: Shades, theme: Theme, story: Story) -> Block:
    """Draw the ink that the player names in a speech bubble, or nothing if the rules name no ink."""
    if spec.declare == "never":
        return Block((), 0)
    letter = chip(theme, story.steps[1].inks[0], _BUBBLE / 2, 0.39 * _BUBBLE, CHIP)
    return Block((*icons.speech(0, 0, _BUBBLE, theme.soft), *letter), _BUBBLE)


def long_example(spec: Shades, story: Story, text: Texts, column: Column) -> Block:
    """Draw each card face down and turned over, above the sentence that explains it."""
    sentences = explanations(spec, story, text)
    pitch = (column.width + _COLUMN_GAP) / len(sentences)
    width = min(_WIDEST_CARD, pitch - _COLUMN_GAP)
    columns = []
    for index, sentence in sentences.items():
        circle = _face_down(column.theme, story.steps[index].card, width)
        numbers = turned_card(spec, column.theme, story, index, width)
        words = wrapped(column.theme, sentence, pitch - _COLUMN_GAP, column.body.sized(column.body.size - 1))
        columns.append(stack([circle, numbers, words], GAP / 2))
    return in_rows(columns, across=len(columns), pitch=pitch, gap=0)


def explanations(spec: Shades, story: Story, text: Texts) -> dict[int, str]:
    """Return the explanations by the place of their card. The last of a run of rising cards speaks for all."""

    def named(inks: Sequence[int], card: Card | None = None) -> str:
        if card is None:
            return text.join(ink_name(text, ink) for ink in inks)
        return text.join(f"{ink_name(text, ink)}\xa0{card[ink]}" for ink in inks)

    first, second, *later = story.steps
    rising = named(second.rising, second.card)
    sentences: dict[int, str] = {
        0: text("shades-example-first", ink=named([story.ink]), value=first.card[story.ink]),
        1: text("shades-example-second", count=len(second.rising), rising=rising, ink=named(second.inks)),
    }
    if good := [step for step in later if step.rising]:
        reached = named(good[-1].rising, good[-1].card)
        sentences[1 + len(good)] = text("shades-example-rise", count=len(good), last=2 + len(good), rising=reached)
    if story.penalty:
        before, after = (named(story.steps[-1].inks, step.card) for step in story.steps[-2:])
        miss = "shades-rounds-example-miss" if spec.rounds else "shades-example-miss"
        points = spec.hand - story.penalty
        sentences[len(later) + 1] = text(miss, penalty=story.penalty, points=points, before=before, after=after)
    return sentences


def _face_down(theme: Theme, mix: Card, width: float) -> Block:
    """Draw a circle side, and an arrow that points down to its number side."""
    card = circle_picture(mix, _CIRCLE_SIDE)
    down = Group(tuple(icons.arrow(0, -_SIGN / 2, _SIGN, theme.dark)), width / 2, card.height + 1.2, turn=90)
    return Block((card.at((width - _CIRCLE_SIDE) / 2, 0), down), card.height + _SIGN + 2.4)


def turned_card(spec: Shades, theme: Theme, story: Story, index: int, width: float) -> Block:
    """Draw a number side with a frame round each ink that matters, and below it a tick or a cross."""
    step = story.steps[index]
    grid = picture_grid(spec, width)
    height = grid.area.bottom + grid.area.y
    sign, colour = (icons.tick, theme.good) if step.rising else (icons.cross, theme.bad)
    framed = step.rising or step.inks
    frame_colour = colour
    if index == 0:  # nothing has risen yet, so the frame only shows the ink that the player hopes for
        framed = [story.ink]
        frame_colour = theme.grey
    shapes: list[Shape] = [blank(width, height), *number_side(theme, grid, step.card)]
    for line in map(grid.line_of, framed):
        frame = line._replace(x=line.x - 1.1, width=line.width + 2.2)
        shapes.append(Rect(frame, stroke=frame_colour, weight=0.45, radius=1.6))
    if index or spec.rounds:  # with `rounds`, the first card scores a point too
        shapes += sign((width - _SIGN) / 2, height + 1.5, _SIGN, colour)
    return Block(tuple(shapes), height + 1.5 + _SIGN)
