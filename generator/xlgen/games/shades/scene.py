"""Draws a game of Shades for the index page: one hand is half played, and another lies face down."""

from xlgen.draw.art import Page
from xlgen.draw.shapes import PAPER, Box, Group, Rect, Shape
from xlgen.games.playable import SCREEN
from xlgen.games.resources import Resources
from xlgen.games.shades.artwork.cards import card_faces
from xlgen.games.shades.deck import Design

_MOST_CARDS = 4
_TURNED = 2  # the cards that show their numbers
_TILTS = (-3, 2, -1, 4, 2, -2, 3, -4)  # degrees


def scene(design: Design, resources: Resources) -> Page:
    theme = resources.theme
    width, height = design.spec.card_size(SCREEN)
    gap = 0.18 * width
    across = min(_MOST_CARDS, design.spec.hand)
    ink = design.spec.deck.inks[1]
    rising = sorted(range(len(design.deck)), key=lambda index: design.deck[index][ink])
    spread = [rising[place * len(rising) // (2 * across)] for place in range(2 * across)]
    face_down = spread[::2][::-1]
    played = spread[1::2]

    page = Box(0, 0, across * (width + gap) + 3 * gap, 2 * height + 4 * gap)
    card = Box(-width / 2, -height / 2, width, height)
    shapes: list[Shape] = [Rect(page, theme.pale)]
    for place, index in enumerate([*face_down, *played]):
        row, column = divmod(place, across)
        is_turned = row == 1 and column < _TURNED
        face = card_faces(design, theme, SCREEN, index)[is_turned]
        picture = Rect(card, PAPER, theme.soft, 0.4, radius=3.5), Group(face.shapes, card.x, card.y)
        x = 2 * gap + width / 2 + column * (width + gap)
        y = 1.5 * gap + height / 2 + row * (height + gap)
        shapes.append(Group(picture, x, y, turn=_TILTS[place]))
    return Page(page.width, page.height, tuple(shapes))
