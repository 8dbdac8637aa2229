"""What is printed on the tuck box."""

from collections.abc import Sequence

from xlgen.draw.art import Art, Face
from xlgen.draw.logo import logo_size, place_logo
from xlgen.draw.piece import Medium
from xlgen.draw.shapes import PAPER, Block, Box, Group, Rect, Shape, rule, stack
from xlgen.draw.style import Style
from xlgen.draw.theme import Theme
from xlgen.draw.typesetter import CENTRE, LEFT
from xlgen.games.interface import Resources
from xlgen.games.shades.artwork import icons
from xlgen.games.shades.artwork.carton import NOTCH, Carton, Measures
from xlgen.games.shades.artwork.lettering import first_printable
from xlgen.games.shades.artwork.marks import set_label
from xlgen.games.shades.artwork.pictures import fan, rising_row
from xlgen.games.shades.deck import Design
from xlgen.games.shades.spec import Shades
from xlgen.model.problems import Problem

_USUAL = Carton(64.8, 90.2, 20)  # the measures below are for such a box, and grow with a larger one
_OVERRUN = 1.5  # of the colour, onto the glue flap
_LOGO = (34.0, 10.0)
_LABEL = 3.2  # half the side of a set's label
_ICON = 4.0
_SPACE = 3.0
_MOST_BLURBS = 4
_LEAST_PICTURE = 12.0  # its height


def stack_of(spec: Shades, medium: Medium, *, rule_cards: int) -> Measures:
    """The deck and the rule cards, squared up."""
    return Measures(*spec.card_size(medium), depth=(spec.deck.cards + rule_cards) * spec.card.thickness)


def box(design: Design, resources: Resources, medium: Medium, *, rule_cards: int) -> Art:
    """One item for each set."""
    theme = resources.theme
    carton = Carton.around(stack_of(design.spec, medium, rule_cards=rule_cards))
    scale = max(1, min(carton.width / _USUAL.width, carton.height / _USUAL.height))
    panel = Box(0, 0, carton.width / scale, carton.height / scale)
    least = max(theme.label.least, medium.least_text / scale)
    style = Style(least, ink=theme.on_ground, leading=1.22, least=least)
    back, warnings = _back(design, resources, panel, style)
    shapes = [
        *_ground(theme, carton, medium),
        Group(tuple(_front(design, resources, panel, style)), carton.front.x, carton.front.y, scale=scale),
        Group(tuple(back), carton.back.x, carton.back.y, scale=scale),
    ]
    has_sets = design.spec.print.sets > 1
    edges = ((carton.spine, 90), (carton.end, -90), (carton.lid, 0), (carton.base, 180))
    for edge, turn in edges:
        clear = medium.safe if turn % 180 else 1.5
        shapes += _edge_title(resources, edge, turn, clear=clear, ends=4 * _LABEL if has_sets else 5)
    labels = [_labels(carton, index, scale) if has_sets else [] for index in range(design.spec.print.sets)]
    items = tuple((Face((*shapes, *label)),) for label in labels)
    return Art(carton.sheet.width, carton.sheet.height, items, carton.cuts(), carton.folds(), warnings=warnings)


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


def _front(design: Design, resources: Resources, panel: Box, style: Style) -> list[Shape]:
    """From the top: the title, a hand with one card turned over, and the facts. The logo heads them all."""
    theme = resources.theme
    area = _padded(panel)
    beside_label = area.width - (2 * _LABEL + 1 if design.spec.print.sets > 1 else 0)
    look = theme.title._replace(size=0.42 * panel.width, ink=theme.on_ground, leading=1.0)
    usual_height = max(0.3 * area.height, min(0.7 * area.height, 19))
    title = theme.type.attempt(resources.title, beside_label, usual_height, look)
    top = area.y
    if title is None:  # it takes the whole width, below the label
        top += 2 * _LABEL + 1 if beside_label < area.width else 0
        title = theme.type.fitted(resources.title, area.width, area.bottom - top, look)
    shapes: list[Shape] = []
    logo_height = min(_LOGO[1], area.bottom - top - title.height - _SPACE, 0.16 * area.height)
    if theme.logo and logo_height > 0:
        room = Box(area.x, top, min(_LOGO[0], beside_label), logo_height)
        shapes += place_logo(theme.logo, room, across=0, down=0)
        top += logo_size(theme.logo, room.width, room.height)[1] + _SPACE - 0.5
    shapes.append(title.at(area.x, top))
    top += title.height + _SPACE - 1

    bottom = area.bottom
    if bottom - _ICON >= top:
        shapes.append(_facts(design.spec, theme, area.width, style._replace(bold=True)).at(area.x, bottom - _ICON))
        bottom -= _ICON + _SPACE
    if bottom - top >= _LEAST_PICTURE:
        shapes.append(fan(design, theme, Box(area.x, top, area.width, bottom - top)))
    return shapes


def _facts(spec: Shades, theme: Theme, width: float, style: Style) -> Block:
    """Players, cards and languages. Where the line is short, the cards give way first."""
    least, most = spec.players.min, spec.players.max
    players = (
        icons.person,
        first_printable(theme, f"{least}\u2013{most}", f"{least}-{most}") if least < most else str(most),
    )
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
        x = sum(widths[:index]) + index * min(gap, 6)
        shapes += [*icon(x, 0, _ICON, style.ink), theme.type.line(words, x + indent, _ICON / 2 + 0.2, style, LEFT)]
    return Block(tuple(shapes), _ICON)


def _back(design: Design, resources: Resources, panel: Box, style: Style) -> tuple[list[Shape], tuple[Problem, ...]]:
    """How it is played: cards that rise in one ink, and a few words. The imprint stands at the foot."""
    theme = resources.theme
    area = _padded(panel)
    top = NOTCH + 2
    blurbs = [text("shades-box") for text in resources.texts.values()][:_MOST_BLURBS]
    bottom = area.bottom
    shapes: list[Shape] = []
    warnings = []
    if imprint := next(iter(resources.imprints.values()), ""):
        first = theme.type.fitted(blurbs[0], area.width, bottom - top, style)
        foot = theme.type.attempt(imprint, area.width, bottom - top - first.height - _SPACE, style)
        if foot:
            shapes.append(foot.at(area.x, bottom - foot.height))
            bottom -= foot.height + _SPACE
            shapes.append(rule(area.x, bottom + _SPACE / 2, area.width, theme.on_ground))
            bottom -= _SPACE / 2
        else:
            message = "the imprint has no room on the box, and is left off it; shorten it or use larger cards"
            warnings.append(Problem(message, ("brand.imprint",), severity="warning"))
    picture = rising_row(design, theme, area.width)
    words = _blurbs(
        theme, blurbs, Box(0, 0, area.width, bottom - top), style, wish=picture.height + _SPACE if picture else 0
    )
    spare = bottom - top - words.height
    if picture and spare >= picture.height + _SPACE:
        gap = min(2 * _SPACE, _SPACE + (spare - picture.height - _SPACE) / 3)
        words = stack([picture, words], gap)
    shapes.append(words.at(area.x, top + (bottom - top - words.height) / 2))
    return shapes, tuple(warnings)


def _blurbs(theme: Theme, blurbs: Sequence[str], room: Box, style: Style, *, wish: float) -> Block:
    """As many languages as have room; the first must. The type is larger if that leaves `wish` mm free."""
    trials = [(len(blurbs), points, room.height - wish) for points in (1.4 * style.size, 1.125 * style.size)]
    trials += [(count, style.size, room.height) for count in range(len(blurbs), 1, -1)]
    for count, points, height in trials:
        look = style._replace(size=points, least=points)
        blocks = [theme.type.attempt(blurb, room.width, height, look) for blurb in blurbs[:count]]
        if all(blocks) and (block := stack(filter(None, blocks), 2.2)).height <= height:
            return block
    return theme.type.fitted(blurbs[0], room.width, room.height, style)


def _edge_title(resources: Resources, edge: Box, turn: int, *, clear: float, ends: float) -> list[Shape]:
    """The title along a narrow panel, where it has room; the front always carries it."""
    theme = resources.theme
    along, across = (edge.height, edge.width) if turn % 180 else (edge.width, edge.height)
    height = min(across - 2 * clear, max(3, 0.55 * across))
    style = theme.heading.sized(16).inked(theme.on_ground)
    block = theme.type.attempt(resources.title, along - 2 * ends, height, style, CENTRE)
    return [Group((block.at(ends - along / 2, -block.height / 2),), *edge.centre, turn)] if block else []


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
