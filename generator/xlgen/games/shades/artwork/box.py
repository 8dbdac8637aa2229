"""Sizes the tuck box for its cards, and lays its artwork out on our own die or on a shop's template."""

import math
from dataclasses import replace
from functools import partial

from xlgen.draw.art import Art, Face
from xlgen.draw.piece import Medium
from xlgen.draw.shapes import PAPER, Block, Box, Group, Rect, Shape
from xlgen.draw.style import Style
from xlgen.draw.theme import Theme
from xlgen.draw.tuckbox import BoxTemplate, Measures, TuckBox, Walls
from xlgen.games.resources import Resources
from xlgen.games.shades.artwork import cover
from xlgen.games.shades.artwork.carton import CLEARANCE, Carton
from xlgen.games.shades.artwork.marks import set_label
from xlgen.games.shades.deck import Design
from xlgen.games.shades.spec import Shades

_GLUE = 0.05  # between the two layers of a folded card
_SLEEVE = Measures(width=3.5, height=4.0, depth=0.25)  # what a standard sleeve adds to a card, with its seams and air
_USUAL_FRONT = (64.8, 90.2)  # the artwork is designed for this size, and grows with a larger box
_OVERRUN = 1.5  # how far the colour runs onto the glue flap
_LABEL = 3.2  # half the side of a set's label
_FROM_FOLD = 1.5  # kept free of lettering


def card_measures(spec: Shades, medium: Medium) -> Measures:
    """Return the size of one card as it goes into the box: folded and glued, or in a sleeve, if the spec says so."""
    width, height = spec.card_size(medium)
    thickness = 2 * spec.card.thickness + _GLUE if medium.folded else spec.card.thickness
    if spec.card.sleeves:
        return Measures(width + _SLEEVE.width, height + _SLEEVE.height, thickness + _SLEEVE.depth)
    return Measures(width, height, thickness)


def stack_of(spec: Shades, medium: Medium, *, rule_cards: int) -> Measures:
    """Return the size of all that is delivered: the deck, its rule cards, and the blank cards that fill a pack."""
    card = card_measures(spec, medium)
    return card._replace(depth=_delivered(spec, medium, rule_cards) * card.depth)


def _delivered(spec: Shades, medium: Medium, rule_cards: int) -> int:
    return math.ceil((spec.deck.cards + rule_cards) / medium.pack) * medium.pack


def box(design: Design, resources: Resources, medium: Medium, *, rule_cards: int, rounds: int | None) -> Art:
    """Draw a box for each set. `rounds` is the usual length of a game."""
    if medium.at_home:
        resources = replace(resources, theme=replace(resources.theme, ground=PAPER, on_ground=resources.theme.dark))
    spec = design.spec
    stack = stack_of(spec, medium, rule_cards=rule_cards)
    carton = Carton.around(stack)
    shapes = _artwork(design, resources, medium, carton.walls, rounds)
    base = _title_on(resources, medium, carton.base, turn=180, clear=_FROM_FOLD, ends=5)
    ground = [] if medium.at_home else _ground(resources.theme, carton, medium.bleed)
    faces = _for_each_set(spec, carton.walls, [*ground, *shapes, base])

    cards = _delivered(spec, medium, rule_cards)
    tuck_box = TuckBox(cards, inside=Measures(*(side + CLEARANCE for side in stack)), outside=carton.outside)
    if template := _smallest_template(spec, medium, cards):
        shapes = _artwork(design, resources, medium, template.walls, rounds)
        page = Rect(Box(0, 0, *template.size), resources.theme.ground)
        tuck_box = tuck_box._replace(template=template, faces=_for_each_set(spec, template.walls, [page, *shapes]))
    return Art(
        *carton.sheet.size,
        items=tuple((Face(face),) for face in faces),
        cuts=carton.cuts(),
        folds=carton.folds(),
        tuck_box=tuck_box,
    )


def _smallest_template(spec: Shades, medium: Medium, cards: int) -> BoxTemplate | None:
    """Choose by the shop's own count, because the shop knows its stock. Sleeves add depth that it does not count."""
    card = card_measures(spec, medium)
    extra_depth = cards * _SLEEVE.depth if spec.card.sleeves else 0

    def holds(template: BoxTemplate) -> bool:
        front = template.walls.front
        spare_depth = (template.cards - cards) * spec.card.thickness
        fits_card = card.width < front.width < 2 * card.width and card.height < front.height
        return spare_depth >= extra_depth and fits_card

    return min(filter(holds, medium.box_templates), key=lambda template: template.cards, default=None)


def _ground(theme: Theme, carton: Carton, bleed: float) -> list[Shape]:
    """Colour the whole die except for the glue flap, because glue holds best on bare board."""
    flap = Box(-bleed, carton.back.y, bleed + carton.back.x - _OVERRUN, carton.height)
    return [Rect(carton.sheet.grown(bleed), theme.ground), Rect(flap, PAPER)]


def _artwork(design: Design, resources: Resources, medium: Medium, walls: Walls, rounds: int | None) -> list[Shape]:
    """Draw the four walls and the lid."""
    scale = max(1, min(side / usual for side, usual in zip(walls.front.size, _USUAL_FRONT, strict=True)))
    style = _small_type(resources.theme, medium, scale)
    shapes: list[Shape] = []
    below_hinge = walls.front._replace(y=walls.front.y + walls.hinge, height=walls.front.height - walls.hinge)
    for draw, wall in ((cover.front, below_hinge), (partial(cover.back, rounds=rounds), walls.back)):
        panel = draw(design, resources, Box(0, 0, wall.width / scale, wall.height / scale), style)
        shapes.append(Group(tuple(panel), wall.x, wall.y, scale=scale))

    ends = 4 * _LABEL if design.spec.print.sets > 1 else 5
    length = walls.spine.height - 2 * ends
    facts = cover.facts(design.spec, resources.theme, length, _small_type(resources.theme, medium))
    shapes += [
        _centred(facts, length, walls.spine, turn=90),
        _title_on(resources, medium, walls.end, turn=90, clear=medium.safe, ends=ends),
        _title_on(resources, medium, walls.lid, turn=0, clear=_FROM_FOLD, ends=ends),
    ]
    return shapes


def _small_type(theme: Theme, medium: Medium, scale: float = 1) -> Style:
    """Return the style of the smallest text, which still meets the shop's least size after it is scaled."""
    least = math.ceil(10 * max(cover.POINTS, medium.least_text) / scale) / 10
    return Style(max(cover.POINTS, least), ink=theme.on_ground, leading=1.2, least=least)


def _title_on(resources: Resources, medium: Medium, panel: Box, *, turn: int, clear: float, ends: float) -> Group:
    """Draw the title along a narrow panel, `clear` mm from its long edges and `ends` mm from its short ones."""
    along, across = (panel.height, panel.width) if turn == 90 else panel.size
    length = along - 2 * ends
    height = min(across - 2 * clear, max(3, 0.55 * across))
    title = cover.edge_title(resources, length, height, _small_type(resources.theme, medium))
    return _centred(title, length, panel, turn=turn)


def _centred(block: Block, length: float, panel: Box, *, turn: int) -> Group:
    return Group((block.at(-length / 2, -block.height / 2),), *panel.centre, turn=turn)


def _for_each_set(spec: Shades, walls: Walls, shapes: list[Shape]) -> tuple[tuple[Shape, ...], ...]:
    """Add each set's mark to the lid and the sides, which show when the boxes are stacked or stand in a row."""
    if spec.print.sets == 1:
        return (tuple(shapes),)
    radius = min(_LABEL, walls.spine.width / 2 - 1)
    inset = 2.2 * _LABEL
    places = [(side.centre[0], side.y + inset) for side in (walls.spine, walls.end)]
    places.append((walls.lid.right - inset, walls.lid.centre[1]))
    return tuple(
        (*shapes, *(shape for x, y in places for shape in set_label(index, x, y, radius)))
        for index in range(spec.print.sets)
    )
