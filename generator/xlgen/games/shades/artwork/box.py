"""What is printed on the tuck box."""

import math
from typing import NamedTuple

from xlgen.draw.art import Art, Face
from xlgen.draw.logo import logo_size, place_logo
from xlgen.draw.piece import Medium
from xlgen.draw.shapes import PAPER, Block, Box, Group, Rect, Shape, rule, stack
from xlgen.draw.style import Style
from xlgen.draw.theme import Theme
from xlgen.draw.tuckbox import Measures
from xlgen.draw.typesetter import CENTRE, LEFT
from xlgen.games.resources import Resources
from xlgen.games.shades.artwork import icons
from xlgen.games.shades.artwork.carton import NOTCH, Carton
from xlgen.games.shades.artwork.hands import half_played
from xlgen.games.shades.artwork.lettering import first_printable
from xlgen.games.shades.artwork.marks import set_label
from xlgen.games.shades.artwork.pictures import cover_picture
from xlgen.games.shades.deck import Design
from xlgen.games.shades.spec import Shades
from xlgen.model.problems import Problem

_USUAL = Carton(64.8, 90.2, 20)  # the measures below are for such a box, and grow with a larger one
_OVERRUN = 1.5  # of the colour, onto the glue flap
_LOGO = (34.0, 10.0)
_LEAST_LOGO = 3.0  # its height
_LABEL = 3.2  # half the side of a set's label
_ICON = 4.0
_SPACE = 3.0
_POINTS = 8  # of the smallest type, which the pictures have too
_MOST_BLURBS = 4
_LEAST_PICTURE = 9.0  # its height


class _Panel(NamedTuple):
    shapes: tuple[Shape, ...]
    warnings: tuple[Problem, ...]


def stack_of(spec: Shades, medium: Medium, *, rule_cards: int) -> Measures:
    """The deck and the rule cards, squared up."""
    return Measures(*spec.card_size(medium), depth=(spec.deck.cards + rule_cards) * spec.card.thickness)


def box(design: Design, resources: Resources, medium: Medium, *, rule_cards: int) -> Art:
    """One item for each set."""
    theme = resources.theme
    carton = Carton.around(stack_of(design.spec, medium, rule_cards=rule_cards))
    scale = max(1, min(carton.width / _USUAL.width, carton.height / _USUAL.height))
    panel = Box(0, 0, carton.width / scale, carton.height / scale)
    least = math.ceil(10 * max(_POINTS, medium.least_text) / scale) / 10  # before it is scaled, in tenths upwards
    style = Style(max(_POINTS, least), ink=theme.on_ground, leading=1.22, least=least)
    front = _front(design, resources, panel, style)
    back = _back(design, resources, panel, style)
    shapes = [
        *_ground(theme, carton, medium),
        Group(front.shapes, carton.front.x, carton.front.y, scale=scale),
        Group(back.shapes, carton.back.x, carton.back.y, scale=scale),
    ]
    has_sets = design.spec.print.sets > 1
    edges = ((carton.spine, 90), (carton.end, -90), (carton.lid, 0), (carton.base, 180))
    ends = 4 * _LABEL if has_sets else 5
    for edge, turn in edges:
        is_side = turn % 180 != 0
        shapes += _edge_title(resources, edge, turn, clear=medium.safe if is_side else 1.5, ends=ends)
    labels = [_labels(carton, index, scale) if has_sets else [] for index in range(design.spec.print.sets)]
    items = tuple((Face((*shapes, *label)),) for label in labels)
    return Art(
        carton.sheet.width,
        carton.sheet.height,
        items=items,
        cuts=carton.cuts(),
        folds=carton.folds(),
        warnings=front.warnings + back.warnings,
    )


def _ground(theme: Theme, carton: Carton, medium: Medium) -> list[Shape]:
    inked = [carton.sheet]
    if medium.spare_ink:
        sides = (carton.spine, carton.end)
        inked = [side._replace(y=side.y - carton.dust, height=side.height + 2 * carton.dust) for side in sides]
        inked.append(Box(carton.front.x, 0, carton.width, carton.front.bottom))
        inked.append(carton.back._replace(height=carton.sheet.bottom - carton.back.y))
    # Glue needs bare board.
    flap = Box(-medium.bleed, carton.back.y, medium.bleed + carton.back.x - _OVERRUN, carton.height)
    return [*(Rect(area.grown(medium.bleed), theme.ground) for area in inked), Rect(flap, PAPER)]


def _padded(panel: Box) -> Box:
    return panel.grown(-max(3.5, 0.085 * min(panel.width, panel.height)))


def _front(design: Design, resources: Resources, panel: Box, style: Style) -> _Panel:
    """From the top: the logo, the title, the picture and the facts. Only the title must have room."""
    theme = resources.theme
    area = _padded(panel)
    label = 2 * _LABEL + 1 if design.spec.print.sets > 1 else 0
    look = style._replace(size=0.44 * panel.width, bold=True, leading=1.0)
    usual_height = max(0.3 * area.height, min(0.7 * area.height, 21))
    top = area.y
    title = theme.type.attempt(resources.title, area.width - label, usual_height, look)
    if title is None:  # it takes the whole width, below a set's label
        top += label
        title = theme.type.fitted(resources.title, area.width, area.bottom - top, look)

    shapes: list[Shape] = []
    logo_height = min(_LOGO[1], area.bottom - top - title.height - _SPACE, 0.16 * area.height)
    warnings = []
    if theme.logo and logo_height < _LEAST_LOGO:
        warnings.append(_left_off("the logo", "brand.logo", "title"))
    elif theme.logo:
        room = Box(area.x, top, min(_LOGO[0], area.width - label), logo_height)
        shapes += place_logo(theme.logo, room, across=0, down=0)
        top += logo_size(theme.logo, room.width, room.height)[1] + _SPACE
    shapes.append(title.at(area.x, top))
    top += title.height + _SPACE / 2

    bottom = area.bottom
    if bottom - _ICON >= top:
        shapes.append(_facts(design.spec, theme, area.width, style._replace(bold=True)).at(area.x, bottom - _ICON))
        bottom -= _ICON + _SPACE
    if bottom - top >= _LEAST_PICTURE:
        room = Box(area.x, top, area.width, bottom - top)
        shapes.append(cover_picture(design, theme, room, with_type=style.least <= _POINTS))
    return _Panel(tuple(shapes), tuple(warnings))


def _facts(spec: Shades, theme: Theme, width: float, style: Style) -> Block:
    """Players, cards and languages. Where the line is short, the cards give way first."""
    ends = [str(count) for count in sorted({spec.players.min, spec.players.max})]
    players = icons.person, first_printable(theme, "\u2013".join(ends), "-".join(ends))
    cards = icons.playing_cards, str(spec.deck.cards)
    languages = icons.speech, first_printable(theme, " ".join(spec.languages).upper())
    language_count = icons.speech, str(len(spec.languages))
    indent = _ICON + 1.2
    for facts in ([players, cards, languages], [players, languages], [players, language_count], [players]):
        widths = [indent + theme.type.width(words, style) for _, words in facts]
        gap = (width - sum(widths)) / max(1, len(facts) - 1)
        if gap >= 2:
            break
    shapes: list[Shape] = []
    for index, (icon, words) in enumerate(facts):
        x = sum(widths[:index]) + index * min(gap, 8)
        shapes += [*icon(x, 0, _ICON, style.ink), theme.type.line(words, x + indent, _ICON / 2 + 0.2, style, LEFT)]
    return Block(tuple(shapes), _ICON)


def _back(design: Design, resources: Resources, panel: Box, style: Style) -> _Panel:
    """How it is played: a hand that is half turned over, and a few words. The imprint stands at the foot."""
    theme = resources.theme
    area = _padded(panel)
    room = area._replace(y=NOTCH + 2, height=area.bottom - NOTCH - 2)
    first = _first_blurb(resources, room, style)
    warnings = [] if first.shapes else [_left_off("the text shades-box", "font", "card.width", "card.height")]
    shapes: list[Shape] = []
    if imprint := next(iter(resources.imprints.values()), ""):
        foot = theme.type.attempt(imprint, room.width, room.height - first.height - 1.5 * _SPACE, style)
        if foot:
            y = room.bottom - foot.height
            shapes += [rule(room.x, y - _SPACE / 2, room.width, theme.on_ground), foot.at(room.x, y)]
            room = room._replace(height=room.height - foot.height - 1.5 * _SPACE)
        else:
            warnings.append(_left_off("the imprint", "brand.imprint"))

    picture = half_played(design, theme, room.width) if style.least <= _POINTS else None
    for_picture = picture.height + _SPACE if picture else 0
    words = _blurbs(resources, room, style, for_picture=for_picture) or first
    spare = room.height - words.height - for_picture
    if picture and spare >= 0:
        words = stack([picture, words], _SPACE + min(_SPACE, spare / 3))
    shapes.append(words.at(room.x, room.centre[1] - words.height / 2))
    return _Panel(tuple(shapes), tuple(warnings))


def _first_blurb(resources: Resources, room: Box, style: Style) -> Block:
    """A user's own text must fit. Ours may not, in a wide font on a small box."""
    text = next(iter(resources.texts.values()))
    fit = resources.theme.type.fitted if "shades-box" in text.own else resources.theme.type.attempt
    return fit(text("shades-box"), room.width, room.height, style) or Block((), 0)


def _blurbs(resources: Resources, room: Box, style: Style, *, for_picture: float) -> Block | None:
    """As many languages as have room, if that is more than one, or in larger type if that leaves the picture room."""
    blurbs = [text("shades-box") for text in resources.texts.values()][:_MOST_BLURBS]
    trials = [(len(blurbs), larger * style.size, room.height - for_picture) for larger in (1.4, 1.125)]
    trials += [(count, style.size, room.height) for count in range(len(blurbs), 1, -1)]
    for count, points, height in trials:
        look = style._replace(size=points, least=points)
        blocks = [resources.theme.type.attempt(blurb, room.width, height, look) for blurb in blurbs[:count]]
        together = stack(filter(None, blocks), gap=2.2)
        if all(blocks) and together.height <= height:
            return together
    return None


def _left_off(what: str, *keys: str) -> Problem:
    message = f"{what} has no room on the box, and is left off; use shorter texts or larger cards"
    return Problem(message, keys, severity="warning")


def _edge_title(resources: Resources, edge: Box, turn: int, *, clear: float, ends: float) -> list[Shape]:
    """The title along a narrow panel, where it has room; the front always carries it."""
    theme = resources.theme
    along, across = (edge.height, edge.width) if turn % 180 else (edge.width, edge.height)
    height = min(across - 2 * clear, max(3, 0.55 * across))
    style = theme.heading.sized(16).inked(theme.on_ground)
    block = theme.type.attempt(resources.title, along - 2 * ends, height, style, CENTRE)
    if block is None:
        return []
    centred = block.at(ends - along / 2, -block.height / 2)
    return [Group((centred,), *edge.centre, turn=turn)]


def _labels(carton: Carton, index: int, scale: float) -> list[Shape]:
    """A set's mark on the front, and on the lid and the sides, which show when boxes stand in a row."""
    area = _padded(carton.front)
    radius = _LABEL * scale
    shapes = set_label(index, area.right - radius, area.y + radius, radius)
    small = min(_LABEL, carton.depth / 2 - 1)
    inset = 2.2 * _LABEL
    places = [(side.centre[0], side.y + inset) for side in (carton.spine, carton.end)]
    for x, y in (*places, (carton.lid.right - inset, carton.lid.centre[1])):
        shapes += set_label(index, x, y, small)
    return shapes
