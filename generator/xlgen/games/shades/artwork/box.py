"""A tuck box for the deck: glue flap, back, side, front and side in a row, with a lid at each end."""

from xlgen.draw.art import Art, Face
from xlgen.draw.piece import Medium
from xlgen.draw.shapes import PAPER, Block, Box, Group, Line, Point, Rect, Shape, arc, stack
from xlgen.draw.theme import Theme
from xlgen.draw.typesetter import CENTRE
from xlgen.games.interface import Resources
from xlgen.games.shades.artwork.cards import dealt, mosaic
from xlgen.games.shades.deck import Design
from xlgen.text import Texts

_PLAY = 1.5  # between the deck and the box
_TUCK = 14.0
_NOTCH = 7.0  # its radius
_OVERRUN = 1.5  # of the colour, onto the glue flap


def box(design: Design, resources: Resources, medium: Medium) -> Art:
    theme = resources.theme
    width, height = (side + _PLAY for side in design.spec.card_size(medium))
    depth = max(6, len(design.deck) * design.spec.card.thickness + _PLAY)
    glue, top = min(12, depth - 1), depth + _TUCK
    back = Box(glue, top, width, height)
    spine = Box(back.right, top, depth, height)
    front = Box(spine.right, top, width, height)
    end = Box(front.right, top, depth, height)
    dust = min(depth, width / 2 - 1, _TUCK)
    lid, base = Box(front.x, _TUCK, width, depth), Box(back.x, back.bottom, width, depth)
    outline = [
        *((0, top + 3), (glue, top)),
        *arc(back.centre[0], top, _NOTCH, 180, 0),  # the notch for a thumb
        *_dust_flap(spine.x, spine.right, top, -dust),
        *_lid(front.x, front.right, top, -depth),
        *_dust_flap(end.x, end.right, top, -dust),
        *_dust_flap(end.right, end.x, back.bottom, dust),
        *_dust_flap(spine.right, spine.x, back.bottom, dust),
        *_lid(back.right, back.x, back.bottom, depth),
        *((0, back.bottom - 3), (0, top + 3)),
    ]
    folds = [((panel.x, top), (panel.x, back.bottom)) for panel in (back, spine, front, end)]
    folds += [((spine.x, top), (end.right, top)), ((lid.x, lid.y), (lid.right, lid.y))]
    folds += [((left, back.bottom), (right, back.bottom)) for left, right in ((back.x, front.x), (end.x, end.right))]
    folds.append(((base.x, base.bottom), (base.right, base.bottom)))
    inked = [back, front, *(Box(side.x, top - dust, depth, height + 2 * dust) for side in (spine, end))]
    inked += [Box(lid.x, 0, width, top), base._replace(height=top)]
    if not medium.spare_ink:
        inked = [Box(0, 0, end.right, height + 2 * top)]
    shapes: list[Shape] = [Rect(panel.grown(medium.bleed), theme.dark) for panel in inked]
    shapes.append(Rect(Box(-medium.bleed, top, medium.bleed + glue - _OVERRUN, height), PAPER))  # glue needs bare board
    shapes += [*_front(design, resources, front), *_back(design, resources, back)]
    for panel, turn in ((spine, 90), (end, -90), (lid, 0), (base, 180)):
        shapes += _edge(resources.theme, resources.title, panel, turn, medium.safe if turn % 180 else 1.5)
    cuts, creases = (Line(tuple(outline)),), tuple(Line(fold) for fold in folds)
    return Art(end.right, height + 2 * top, ((Face(tuple(shapes)),),), cuts, creases)


def _dust_flap(start: float, end: float, y: float, out: float) -> list[Point]:
    slant = (end - start) * 0.15
    return [(start, y), (start + slant, y + out), (end - slant, y + out), (end, y)]


def _lid(start: float, end: float, y: float, out: float) -> list[Point]:
    """A lid and its rounded tuck, clockwise: upwards and to the right, or downwards and to the left."""
    sign, radius = (1 if out > 0 else -1), 8.0
    centre, first = y + out + sign * (_TUCK - radius), 90 - 90 * sign
    corners = arc(start - sign * radius, centre, radius, first, first + 90)
    corners += arc(end + sign * radius, centre, radius, first + 90, first + 180)
    return [(start, y), *corners, (end, y)]


def _front(design: Design, resources: Resources, panel: Box) -> list[Shape]:
    theme = resources.theme
    area = panel.grown(-_pad(panel))
    look = theme.title.sized(0.38 * panel.width).inked(PAPER)
    title = theme.type.fitted(resources.title, area.width, max(0.3 * area.height, min(0.7 * area.height, 21)), look)
    side = min(area.width, area.height - title.height - 0.7 * _pad(panel))
    return [mosaic(design.deck, side, 7).at(area.x, area.y), title.at(area.x, area.bottom - title.height + 1)]


def _back(design: Design, resources: Resources, panel: Box) -> list[Shape]:
    """A few words, and above them, if there is room, cards that rise in one ink."""
    area = panel.grown(-_pad(panel))
    words = _blurbs(
        list(resources.texts.values()), resources.theme, area.width, panel.height - _NOTCH - 2 - _pad(panel)
    )
    by_magenta, count = sorted(design.deck, key=lambda card: card[1]), min(4, design.spec.hand)
    cards = dealt(
        [by_magenta[index * (len(by_magenta) - 1) // (count - 1)] for index in range(count)], count, area.width, None
    )
    free = area.bottom - words.height - panel.y - _NOTCH
    picture = [cards.at(area.x, panel.y + _NOTCH + (free - cards.height) / 2)] if cards.height + 6 <= free else []
    return [*picture, words.at(area.x, area.bottom - words.height)]


def _blurbs(texts: list[Texts], theme: Theme, width: float, height: float) -> Block:
    """As many languages as have room; the first must."""
    look = theme.small._replace(size=9, ink=PAPER, least=9)
    for count in range(min(3, len(texts)), 1, -1):
        blurbs = [theme.type.attempt(text("shades-box"), width, height, look) for text in texts[:count]]
        if all(blurbs) and (block := stack(filter(None, blurbs), 3.5)).height <= height:
            return block
    return theme.type.fitted(texts[0]("shades-box"), width, height, theme.body._replace(ink=PAPER, least=8))


def _pad(panel: Box) -> float:
    return max(3.5, 0.1 * min(panel.width, panel.height))


def _edge(theme: Theme, title: str, panel: Box, turn: int, clear: float) -> list[Shape]:
    """The title along a narrow panel, where it has room; the front always carries it."""
    along, across = (panel.height, panel.width) if turn % 180 else (panel.width, panel.height)
    height = min(across - 2 * clear, max(3, 0.55 * across))
    block = theme.type.attempt(title, along - 10, height, theme.heading.inked(PAPER), CENTRE)
    return [Group((block.at(5 - along / 2, -block.height / 2),), *panel.centre, turn)] if block else []
