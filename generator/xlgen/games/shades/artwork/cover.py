"""Draws the front and the back of the tuck box, and the lettering on its narrow panels."""

import unicodedata
from collections.abc import Iterator

from xlgen.colour.profile import Profile
from xlgen.draw.brand import contrast
from xlgen.draw.logo import logo_size, place_logo
from xlgen.draw.shapes import Block, Box, Ink, Shape, Text, rule, stack
from xlgen.draw.style import Style
from xlgen.draw.theme import Theme
from xlgen.draw.typesetter import CENTRE, LEFT
from xlgen.games.resources import Resources
from xlgen.games.shades.artwork import icons
from xlgen.games.shades.artwork.carton import NOTCH
from xlgen.games.shades.artwork.lettering import first_printable
from xlgen.games.shades.artwork.pictures import darkening_field, sorted_hand
from xlgen.games.shades.deck import Design
from xlgen.games.shades.spec import Shades
from xlgen.model.inks import blend
from xlgen.text import Phrase

POINTS = 8  # the size of the smallest type
_PADDING = 0.085  # around the front and the back, as a share of their width
_SPACE = 3.0
_TITLE_HEIGHT = 0.28  # as a share of the front
_TITLE_CONTRAST = 5.5  # between the ground and the title's faintest letter, as the WCAG measures it
_LARGE_TYPE = 14  # points
_LOGO = (34.0, 10.0)  # its greatest width and height
_ICON = 4.0
_MOST_BLURBS = 4
_FIRST_JOINING_SCRIPT = "\u0530"  # Latin, Greek and Cyrillic come before it


def front(design: Design, resources: Resources, panel: Box, style: Style) -> list[Shape]:
    """Draw the title above the logo at the foot of the panel, and fill the rest with circles."""
    theme = resources.theme
    area = _padded(panel)
    logo_height = min(_LOGO[1], 0.16 * area.height)
    room = Box(area.x, area.bottom - logo_height, min(_LOGO[0], area.width), logo_height)
    bottom = area.bottom
    if theme.logo:
        bottom -= logo_size(theme.logo, *room.size)[1] + _SPACE / 2
    large = style._replace(size=0.5 * panel.width, bold=True, leading=0.96)
    title = theme.type.attempt(resources.title, area.width, _TITLE_HEIGHT * area.height, large)
    title = title or theme.type.fitted(resources.title, area.width, bottom - area.y, large)
    top = bottom - title.height
    field = darkening_field(design, theme, area.width, top - area.y - _SPACE / 2)
    logo = place_logo(theme.logo, room, across=0, down=1)
    return [*logo, _darkening(title, resources).at(area.x, top), field.at(area.x, area.y)]


def back(design: Design, resources: Resources, panel: Box, style: Style, *, rounds: int | None) -> list[Shape]:
    """Draw a sorted hand, what the game is about, and the imprint, which may be a legal notice and gets room first."""
    theme = resources.theme
    area = _padded(panel)
    room = area._replace(y=NOTCH + 2, height=area.bottom - NOTCH - 2)
    shapes: list[Shape] = []
    if imprint := next(iter(resources.imprints.values()), ""):
        foot = theme.type.fitted(imprint, room.width, room.height, style)
        y = room.bottom - foot.height
        shapes += [rule(room.x, y - _SPACE / 2, room.width, theme.on_ground), foot.at(room.x, y)]
        room = room._replace(height=max(0, room.height - foot.height - 1.5 * _SPACE))
    layouts = _back_layouts(design, resources, room, style, rounds)
    content = next(layout for layout in layouts if layout.height <= room.height)
    return [*shapes, content.at(room.x, room.centre[1] - content.height / 2)]


def _back_layouts(design: Design, resources: Resources, room: Box, style: Style, rounds: int | None) -> Iterator[Block]:
    """Yield ever shorter layouts: first the type gets smaller, then the picture goes, and then the languages."""
    theme = resources.theme
    texts = list(resources.texts.values())[:_MOST_BLURBS]
    phrases = []
    for text in texts:
        about = text("shades-box")
        length = text("shades-box-length", count=rounds) if rounds else ""
        phrases.append(Phrase(f"{about} {length}".strip(), about.blame, about.language))

    def blurbs(scale: float) -> list[Block]:
        sized = style.sized(scale * style.size)
        blocks = (theme.type.attempt(phrase, room.width, room.height, sized) for phrase in phrases)
        return [block for block in blocks if block]

    hand = sorted_hand(design, theme, room.width, style._replace(bold=True).sized(10))
    for scale in (1.5, 1.125, 1):
        yield stack([hand, stack(blurbs(scale), 0.7 * _SPACE)], scale * _SPACE)
    if "shades-box" in texts[0].own:  # ours may be left off a tiny box, but a user's own wording must fit
        theme.type.fitted(phrases[0], room.width, room.height, style)
    for count in range(len(phrases), -1, -1):
        yield stack(blurbs(1)[:count], 0.7 * _SPACE)


def edge_title(resources: Resources, length: float, height: float, style: Style) -> Block:
    """Set the title for a narrow panel. It is left off where it does not fit, because the front always has it."""
    title = resources.theme.type.attempt(resources.title, length, height, style._replace(bold=True).sized(16), CENTRE)
    return _darkening(title, resources) if title else Block((), 0)


def facts(spec: Shades, theme: Theme, length: float, style: Style) -> Block:
    """Give the numbers of players and cards and the languages on one centred line, as far as they fit."""
    counts = [str(count) for count in sorted({spec.players.min, spec.players.max})]
    entries = [
        (icons.person, first_printable(theme, "\u2013".join(counts), "-".join(counts))),
        (icons.playing_cards, str(spec.deck.cards)),
        (icons.speech, first_printable(theme, " ".join(spec.languages).upper())),
    ]
    bold = style._replace(bold=True).sized(10)
    shapes: list[Shape] = []
    used = 0.0
    for icon, words in entries:
        x = used + 2 * _SPACE if shapes else 0
        text_x = x + _ICON + _SPACE / 2
        right = text_x + theme.type.width(words, bold)
        if right <= length:
            shapes += [*icon(x, 0, _ICON, style.ink), theme.type.line(words, text_x, _ICON / 2 + 0.2, bold, LEFT)]
            used = right
    return Block((Block(tuple(shapes), _ICON).at((length - used) / 2, 0),), _ICON)


def _darkening(title: Block, resources: Resources) -> Block:
    """Make each letter of a bold title darker than the one before, unless the type is small or its letters join."""
    lines = [shape for shape in title.shapes if isinstance(shape, Text)]
    if not all(line.size >= _LARGE_TYPE and _has_separate_letters(line.string) for line in lines):
        return title
    letters = [letter for line in lines for letter in _letters(line, resources.theme)]
    light, dark = _title_inks(resources.theme, resources.profile)
    last = max(1, len(letters) - 1)
    shaded = (letter._replace(ink=blend(light, dark, index / last)) for index, letter in enumerate(letters))
    return Block(tuple(shaded), title.height)


def _has_separate_letters(string: str) -> bool:
    return not any(unicodedata.combining(char) or (char.isalpha() and char >= _FIRST_JOINING_SCRIPT) for char in string)


def _letters(line: Text, theme: Theme) -> Iterator[Text]:
    """Split a line into its letters, each where it stood, so that the kerning stays."""
    style = Style(line.size, bold=True)
    for end, letter in enumerate(line.string, 1):
        if not letter.isspace():
            offset = theme.type.width(line.string[:end], style) - theme.type.width(letter, style)
            yield line._replace(x=line.x + offset, string=letter)


def _title_inks(theme: Theme, profile: Profile) -> tuple[Ink, Ink]:
    """Return the lightest and the darkest colour of the title. One of them is as near the ground as is legible."""
    tints = (blend(theme.on_ground, theme.ground, percent / 100) for percent in range(80, 0, -5))
    faint = next((ink for ink in tints if contrast(ink, theme.ground, profile) >= _TITLE_CONTRAST), theme.on_ground)
    light, dark = sorted((theme.on_ground, faint), key=lambda ink: -profile.lab(ink)[0, 0])
    return light, dark


def _padded(panel: Box) -> Box:
    return panel.grown(-max(3.5, _PADDING * min(panel.size)))
