"""The rules on cards of the deck's own size: three faces of text, and one with the limits."""

import math
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

from xlgen.draw.art import Art, Face
from xlgen.draw.piece import Medium
from xlgen.draw.shapes import PT, Block, Box, Circle, Group, Rect, Shape, rule, stack
from xlgen.draw.style import Style
from xlgen.draw.theme import Theme
from xlgen.draw.typesetter import CENTRE, LEFT, RIGHT
from xlgen.games.resources import Resources
from xlgen.games.shades.artwork import icons
from xlgen.games.shades.artwork.hands import played_out
from xlgen.games.shades.artwork.lettering import first_printable, wrapped
from xlgen.games.shades.artwork.passages import (
    ABOVE_PARAGRAPH,
    ABOVE_SECTION,
    SPACE_ABOVE,
    Pages,
    Passage,
    Start,
    height_of,
    led_by,
    paged,
    sliced,
)
from xlgen.games.shades.artwork.pictures import ink_key
from xlgen.games.shades.deck import Design
from xlgen.games.shades.spec import Shades
from xlgen.games.shades.words import SIDES, STEPS, limits, rule_sections, rule_table
from xlgen.model.inks import LEAST_COLOURED_TEXT
from xlgen.model.problems import Problem, Refusal
from xlgen.text import Texts

USUAL_CARDS = 2  # for one language
_LEAST_POINTS = 7.0
_LARGER_POINTS = 7.5  # on a card of the usual size
_USUAL_SIZE = (63, 88)
_LEADING = 1.17
_HEADING = 1.15  # its size, in that of the text
_MARGIN = 4.0  # the least, so that the shops' usual safe areas give the same pages
_FOOT = 4.0
_MOST_SPREAD = 2.5  # more above a heading, where a face has room
_LOWEST_ROW = 4.6  # of the limits
_HIGHEST_ROW = 11.0
_LEAST_EMBLEM = 16.0
_CELL = 23.0  # the least width of one


RuleCardCount = Callable[[Medium], int]


@dataclass(frozen=True)
class RuleCards:
    """Those of one language, on cards of one size."""

    spec: Shades
    theme: Theme
    text: Texts
    title: str
    size: tuple[float, float]
    margin: float

    @classmethod
    def of(cls, spec: Shades, resources: Resources, language: str, medium: Medium) -> "RuleCards":
        size = spec.card_size(medium)
        margin = max(_MARGIN, medium.card_safe, 0.06 * min(size))
        return cls(spec, resources.theme, resources.texts[language], resources.titles[language], size, margin)

    @cached_property
    def count(self) -> int:
        """As many cards as the tightest setting takes."""
        faces = len(self._tightest) + len(self._limit_pages)
        return max(USUAL_CARDS, math.ceil(faces / 2))

    def art(self, design: Design, emblem: Block) -> Art:
        text_faces = 2 * self.count - len(self._limit_pages)
        pages = self._with_example(self._text_pages(text_faces), design)
        faces = [Face((self._placed(page), *self._foot(number))) for number, page in enumerate(pages, 1)]
        limit_faces = [self._coloured(page, emblem) for page in self._limit_pages]
        cover = self._coloured(self._cover(), emblem)
        faces += [cover] * (text_faces - len(faces))
        faces += limit_faces
        cards = tuple(zip(faces[::2], faces[1::2], strict=True))
        return Art(*self.size, items=cards, warnings=self._warnings())

    def _warnings(self) -> tuple[Problem, ...]:
        if self.count == USUAL_CARDS:
            return ()
        language = self.text.language
        width, height = self.size
        message = (
            f"in the language {language}, the rules take {self.count} cards of {width:g} × {height:g} mm at "
            f"{_LEAST_POINTS:g} pt, and the box is made for them; for {USUAL_CARDS} cards, shorten the texts or use "
            "a larger card"
        )
        return (Problem(message, ("card.width", "card.height", f"texts.{language}", "font"), severity="warning"),)

    @property
    def _area(self) -> Box:
        area = Box(0, 0, *self.size).grown(-self.margin)
        return area._replace(height=area.height - _FOOT)

    @property
    def _scale(self) -> float:
        return max(1, min(side / usual for side, usual in zip(self.size, _USUAL_SIZE, strict=True)))

    @cached_property
    def _smallest(self) -> list[Passage]:
        return list(self._passages(_LEAST_POINTS))

    @cached_property
    def _tightest(self) -> Pages:
        """Without the title, which is not worth another card."""
        return paged(self._smallest, self._area.height, at=Start.LINE)

    def _text_pages(self, faces: int) -> Pages:
        """In larger type if that keeps each section on one face; or else in the smallest, flowing on."""
        band = self._band()
        larger = self._passages(round(_LARGER_POINTS * self._scale, 1))
        pages = paged([*band, *larger], self._area.height, at=Start.SECTION)
        if len(pages) <= faces:
            return pages
        for start in reversed(Start):
            pages = paged([*band, *self._smallest], self._area.height, at=start)
            if len(pages) <= faces:
                return pages
        return self._tightest

    def _with_example(self, pages: Pages, design: Design) -> Pages:
        """A picture of a round, at the foot of the last face that has room for it."""
        picture = played_out(design, self.theme, self._area.width)
        if picture is None:
            return pages
        style = self.theme.heading.sized(_HEADING * _LARGER_POINTS * self._scale)
        example = [*self._paragraph(self.text("common-example"), style, start=Start.SECTION), Passage(picture)]
        for index, page in reversed(list(enumerate(pages))):
            if height_of([*page, *example]) <= self._area.height:
                return [*pages[:index], [*page, *example], *pages[index + 1 :]]
        return pages

    def _passages(self, points: float) -> Iterator[Passage]:
        body = Style(points, leading=_LEADING, least=points)
        heading = self.theme.heading.sized(_HEADING * points)
        yield from self._paragraph(self.text("shades-goal"), body)
        for section in rule_sections(self.spec):
            yield from self._paragraph(self.text(section.heading), heading, start=Start.SECTION)
            for key in section.keys:
                if key in STEPS:
                    yield from self._step(key, body)
                elif not rule_table(self.spec, key):  # the costs follow from the text, and the limits have their face
                    yield from self._paragraph(self.text(key), body)
                if key == SIDES:
                    yield Passage(ink_key(self.theme, self.text, self.spec.deck.inks, self._area.width, body))

    def _band(self) -> list[Passage]:
        """The title, unless it is too long for a card."""
        pad = 2.2 * self._scale
        style = self.theme.heading.sized(13 * self._scale).inked(self.theme.on_ground)
        title = self.theme.type.attempt(self.title, self._area.width - 2 * pad, 9 * self._scale, style)
        if not title:
            return []
        band = Box(0, 0, self._area.width, title.height + 2 * pad)
        return [Passage(Block((Rect(band, self.theme.banner), title.at(pad, pad + 0.2)), band.height + 1.4))]

    def _paragraph(
        self, string: str, style: Style, *, indent: float = 0, start: Start = Start.PARAGRAPH
    ) -> list[Passage]:
        first, *rest = sliced(wrapped(self.theme, string, self._area.width - indent, style), indent=indent)
        return [Passage(first, start), *(Passage(block, Start.LINE) for block in rest)]

    def _step(self, key: str, body: Style) -> list[Passage]:
        em = body.size * PT
        radius = 0.58 * em
        number = self.theme.type.line(str(STEPS.index(key) + 1), radius, 0.46 * em, body._replace(bold=True), CENTRE)
        badge = Circle(radius, 0.46 * em, radius, self.theme.soft), number
        return led_by(badge, self._paragraph(self.text(key), body, indent=2 * radius + 0.45 * em))

    @cached_property
    def _limit_pages(self) -> Pages:
        ink = self.theme.on_ground
        table = limits(self.spec)
        legend = Style(
            max(LEAST_COLOURED_TEXT, min(self._area.width, self._area.height) / 6),
            ink=ink,
            leading=1.1,
            least=LEAST_COLOURED_TEXT,
        )
        sign = legend.size * PT
        title = self.theme.title.sized(min(20 * self._scale, self._area.width / 2, self._area.height / 3)).inked(ink)
        passages = self._paragraph(self.text("shades-score-limit"), title)
        for icon, key in zip((icons.person, icons.playing_cards), table.heads, strict=True):
            passages += led_by(icon(0, 0, sign, ink), self._paragraph(self.text(key), legend, indent=1.5 * sign))

        room = self._area.height - height_of(passages) - ABOVE_SECTION
        most_rows = max(1, int(room // _LOWEST_ROW))
        across = min(math.ceil(len(table.columns) / most_rows), max(1, int(self._area.width // _CELL)))
        rows = math.ceil(len(table.columns) / across)
        pitch = max(_LOWEST_ROW, min(room / rows, _HIGHEST_ROW * self._scale, 0.2 * self._area.width / across))
        for row in range(rows):
            line = self._limit_line(table.columns[row::rows], self._area.width / across, pitch - ABOVE_PARAGRAPH)
            passages.append(Passage(line, Start.PARAGRAPH if row else Start.SECTION))
        return paged(passages, self._area.height, at=Start.PARAGRAPH)

    def _limit_line(self, cells: Sequence[tuple[int, int]], width: float, height: float) -> Block:
        """For each cell: so many players, an arrow, so many cards."""
        ink = self.theme.on_ground
        figure = Style(max(LEAST_COLOURED_TEXT, round(0.72 * height / PT)), bold=True, ink=ink)
        sign = max(2.4, 0.52 * height)
        y = (height + ABOVE_PARAGRAPH) / 2
        shapes: list[Shape] = [rule(0, 0, self._area.width, ink)]
        for place, (players, limit) in enumerate(cells):
            left = place * width
            right = left + 0.62 * width
            shapes += icons.person(left, y - sign / 2, sign, ink)
            shapes.append(self.theme.type.line(str(players), left + 1.35 * sign, y, figure._replace(bold=False), LEFT))
            shapes += icons.arrow(left + 0.46 * width - 0.4 * sign, y - 0.4 * sign, 0.8 * sign, ink)
            shapes += icons.playing_cards(right, y - sign / 2, sign, ink)
            shapes.append(self.theme.type.line(str(limit), right + 1.35 * sign, y, figure, LEFT))
        return Block(tuple(shapes), height)

    def _coloured(self, page: Sequence[Passage], emblem: Block) -> Face:
        """A face on the ground, with the emblem at its foot if there is room."""
        area = Box(0, 0, *self.size).grown(-self.margin)
        side = min(0.55 * area.width, area.height - height_of(page) - 3 * ABOVE_SECTION)
        shapes = [self._placed(page)] if page else []
        if side >= _LEAST_EMBLEM:
            shapes.append(Group(emblem.shapes, area.right - side, area.bottom - side, scale=side / emblem.height))
        return Face(tuple(shapes), self.theme.ground)

    def _cover(self) -> list[Passage]:
        """For a face that the rules leave free."""
        style = self.theme.title.sized(22 * self._scale).inked(self.theme.on_ground)
        title = self.theme.type.attempt(self.title, self._area.width, self._area.height, style)
        return [Passage(title)] if title else []

    def _placed(self, page: Sequence[Passage]) -> Shape:
        openings = sum(passage.start is Start.SECTION for passage in page[1:])
        extra = min(_MOST_SPREAD * self._scale**2, (self._area.height - height_of(page)) / max(1, openings))
        blocks = [page[0].block]
        for block, start in page[1:]:
            space = SPACE_ABOVE[start] + (extra if start is Start.SECTION else 0)
            blocks += [Block((), space), block]
        return stack(blocks, 0).at(self._area.x, self._area.y)

    def _foot(self, number: int) -> list[Shape]:
        """The language and the page, so that loose cards find their order again. The limits count as pages too."""
        style = self.theme.small.sized(_LEAST_POINTS)
        y = self._area.bottom + _FOOT - 1.3
        language = first_printable(self.theme, self.text.language.upper())
        return [
            self.theme.type.line(language, self._area.x, y, style, LEFT),
            self.theme.type.line(f"{number} / {2 * self.count}", self._area.right, y, style, RIGHT),
        ]


def rule_card_counter(spec: Shades, resources: Resources) -> RuleCardCount:
    """How many go into one box, in all languages together. Media with the same cards share one count."""
    counts: dict[object, int] = {}

    def count(medium: Medium) -> int:
        key = spec.card_size(medium), medium.card_safe
        if key not in counts:
            counts[key] = sum(_count(RuleCards.of(spec, resources, language, medium)) for language in resources.texts)
        return counts[key]

    return count


def _count(cards: RuleCards) -> int:
    try:
        return cards.count
    except Refusal:  # a text cannot be set, as the pieces that print it will say
        return USUAL_CARDS
