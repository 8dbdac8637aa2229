"""A tuck box for the deck: glue flap, front, side, back and side in a row, with a lid at each end."""

from xlgen.draw import style
from xlgen.draw.shapes import Box, Group, Line, Point, Rect, Shape, arc, stack
from xlgen.draw.type import CENTRE, Type
from xlgen.game import Kit
from xlgen.games.shades.artwork.cards import chip, mosaic
from xlgen.games.shades.deck import Design
from xlgen.piece import Art, Face, Format

_PLAY = 1.5  # between the deck and the box
_TUCK = 14.0
_OVERRUN = 3.0  # of the colour, beyond the cut


def box(design: Design, kit: Kit, format: Format) -> Art:
    width, height = (side + _PLAY for side in design.spec.card_size(format))
    depth = max(6, len(design.deck) * design.spec.card.thickness + _PLAY)
    glue, top = min(12, depth - 1), depth + _TUCK
    front = Box(glue, top, width, height)
    spine = Box(front.right, top, depth, height)
    back = Box(spine.right, top, width, height)
    end = Box(back.right, top, depth, height)
    dust = min(depth, width / 2 - 1, _TUCK)
    lid, base = Box(back.x, _TUCK, width, depth), Box(front.x, front.bottom, width, depth)
    outline = [
        *((0, top + 3), (glue, top)),
        *arc(front.centre[0], top, min(8, width / 6), 180, 0),  # the notch for a thumb
        *_dust_flap(spine.x, spine.right, top, -dust),
        *_lid(back.x, back.right, top, -depth),
        *_dust_flap(end.x, end.right, top, -dust),
        *_dust_flap(end.right, end.x, front.bottom, dust),
        *_dust_flap(spine.right, spine.x, front.bottom, dust),
        *_lid(front.right, front.x, front.bottom, depth),
        *((0, front.bottom - 3), (0, top + 3)),
    ]
    folds = [((panel.x, top), (panel.x, front.bottom)) for panel in (front, spine, back, end)]
    folds += [((spine.x, top), (end.right, top)), ((lid.x, lid.y), (lid.right, lid.y))]
    folds += [((left, front.bottom), (right, front.bottom)) for left, right in ((front.x, back.x), (end.x, end.right))]
    folds.append(((base.x, base.bottom), (base.right, base.bottom)))
    inked = [front, back, *(Box(side.x, top - dust, depth, height + 2 * dust) for side in (spine, end))]
    inked += [Box(lid.x, 0, width, top), base._replace(height=top)]
    shapes: list[Shape] = [Rect(panel.grown(_OVERRUN), style.NIGHT) for panel in inked]
    shapes += [*_front(design, kit, front), *_back(kit, back)]
    for panel, turn in ((spine, 90), (end, -90), (lid, 180), (base, 0)):
        shapes += _edge(kit.type, kit.title, panel, turn)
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


def _front(design: Design, kit: Kit, panel: Box) -> list[Shape]:
    pad = max(3.5, 0.1 * min(panel.width, panel.height))
    area = Box(panel.x + pad, panel.y + 10, panel.width - 2 * pad, panel.height - 10 - pad)
    look = style.TITLE.sized(0.3 * panel.width).inked(style.PAPER)
    title = kit.type.fitted(kit.title, area.width, max(0.3 * area.height, min(0.7 * area.height, 21)), look)
    side = min(area.width, area.height - title.height - 0.7 * pad)
    return [mosaic(design.deck, side, 7).at(area.x, area.y), title.at(area.x, area.bottom - title.height + 1)]


def _back(kit: Kit, panel: Box) -> list[Shape]:
    area = panel.grown(-max(3.5, 0.1 * min(panel.width, panel.height)))
    radius, look = min(4, area.width / 10), style.BODY._replace(ink=style.PAPER, least=8)
    shapes = [
        shape
        for ink in range(4)
        for shape in chip(kit.type, ink, area.x + radius * (1 + 2.5 * ink), area.y + radius, radius)
    ]
    room, texts = area.height - 2 * radius - 4, list(kit.texts.values())
    # As many languages as have room; the first must.
    for count in range(min(3, len(texts)), 1, -1):
        for size in (10, 9, 8):
            fixed = look._replace(size=size, least=size)
            blurbs = [kit.type.attempt(text("shades-box"), area.width, room, fixed) for text in texts[:count]]
            if all(blurbs) and (block := stack(filter(None, blurbs), 3.5)).height <= room:
                return [*shapes, block.at(area.x, area.bottom - block.height)]
    block = kit.type.fitted(texts[0]("shades-box"), area.width, room, look)
    return [*shapes, block.at(area.x, area.bottom - block.height)]


def _edge(type: Type, title: str, panel: Box, turn: int) -> list[Shape]:
    """The title along a narrow panel, where it has room; the front always carries it."""
    along, across = (panel.height, panel.width) if turn % 180 else (panel.width, panel.height)
    block = type.attempt(title, along - 8, across - 3, style.HEADING.inked(style.PAPER), CENTRE)
    return [Group((block.at(4 - along / 2, -block.height / 2),), *panel.centre, turn)] if block else []
