"""The rules on cards of the deck's own size: three faces of text, and one with the limits."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from xlgen.draw.art import Art, Face
from xlgen.draw.piece import Medium
from xlgen.draw.shapes import PT, Block, Box, Circle, Rect, Shape, Text, rule, stack
from xlgen.draw.style import Style
from xlgen.draw.theme import Theme
from xlgen.draw.typesetter import CENTRE, LEFT, RIGHT
from xlgen.games.interface import Resources
from xlgen.games.shades.artwork import icons
from xlgen.games.shades.artwork.lettering import first_printable, wrapped
from xlgen.games.shades.artwork.pictures import ink_key
from xlgen.games.shades.spec import Shades
from xlgen.games.shades.words import SIDES, STEPS, limits, rule_sections, rule_table
from xlgen.model.problems import Problem, Refusal
from xlgen.text import Texts

USUAL_CARDS = 2  # for one language
_LEAST_POINTS = 7.0
_LARGER_POINTS = (8.0, 7.5)  # on a card of the usual size
_USUAL_SIZE = (63, 88)
_COLOURED_POINTS = 8.0  # the least for type that is white or of several inks
_LEADING = 1.17
_MARGIN = 4.0  # the least, so that the shops' usual safe areas give the same pages
_FOOT = 3.0
_PARAGRAPH = 1.1
_SECTION = 2.6
_MOST_SPREAD = 2.5  # more above a heading, where a face has room
_ROW = (4.6, 10.0)  # the least and the greatest height of a line of limits
_CELL = 23.0  # the least width of one


class _Passage(NamedTuple):
    block: Block
    opens: bool = False  # a section

    @property
    def gap(self) -> float:
        return _SECTION if self.opens else _PARAGRAPH


Pages = list[list[_Passage]]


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
        """As many cards as the smallest type takes."""
        faces = len(_paged(self._smallest, self._area.height, whole_sections=False)) + len(self._limit_pages)
        return max(USUAL_CARDS, math.ceil(faces / 2))

    def art(self) -> Art:
        pages = self._text_pages(2 * self.count - len(self._limit_pages))
        faces = [Face((self._placed(page), *self._foot(number, len(pages)))) for number, page in enumerate(pages, 1)]
        limit_faces = [Face((self._placed(page),), self.theme.ground) for page in self._limit_pages]
        spare = 2 * self.count - len(faces) - len(limit_faces)
        faces += [self._cover()] * spare + limit_faces
        return Art(*self.size, tuple(zip(faces[::2], faces[1::2], strict=True)), warnings=self._warnings())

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
    def _smallest(self) -> list[_Passage]:
        return list(self._passages(_LEAST_POINTS))

    def _text_pages(self, faces: int) -> Pages:
        """In the largest type that keeps each section on one face; or else in the smallest, flowing on."""
        for points in _LARGER_POINTS:
            passages = list(self._passages(round(points * self._scale, 1)))
            pages = _paged(passages, self._area.height, whole_sections=True)
            if len(pages) <= faces:
                return pages
        pages = _paged(self._smallest, self._area.height, whole_sections=True)
        return pages if len(pages) <= faces else _paged(self._smallest, self._area.height, whole_sections=False)

    def _passages(self, points: float) -> Iterator[_Passage]:
        body = Style(points, leading=_LEADING, least=points)
        heading = self.theme.heading.sized(1.15 * points)
        yield from self._band()
        yield from self._paragraph(self.text("shades-goal"), body)
        for section in rule_sections(self.spec):
            yield from self._paragraph(self.text(section.heading), heading, opens=True)
            for key in section.keys:
                if key in STEPS:
                    yield from self._step(key, body)
                elif not rule_table(self.spec, key):  # the costs follow from the text, and the limits have their face
                    yield from self._paragraph(self.text(key), body)
                if key == SIDES:
                    yield _Passage(ink_key(self.theme, self.text, self.spec.deck.inks, self._area.width, body))

    def _band(self) -> list[_Passage]:
        """The title, unless it is too long for a card."""
        pad = 2.2 * self._scale
        style = self.theme.heading.sized(13 * self._scale).inked(self.theme.on_ground)
        title = self.theme.type.attempt(self.title, self._area.width - 2 * pad, 9 * self._scale, style)
        if not title:
            return []
        band = Box(0, 0, self._area.width, title.height + 2 * pad)
        return [_Passage(Block((Rect(band, self.theme.ground), title.at(pad, pad + 0.2)), band.height + 0.8))]

    def _paragraph(self, string: str, style: Style, *, indent: float = 0, opens: bool = False) -> list[_Passage]:
        block = wrapped(self.theme, string, self._area.width - indent, style)
        slices = _sliced(block, self._area.height, line=style.size * PT)
        return [_Passage(Block((part.at(indent, 0),), part.height), opens) for part in slices]

    def _step(self, key: str, body: Style) -> list[_Passage]:
        em = body.size * PT
        radius = 0.58 * em
        number = self.theme.type.line(str(STEPS.index(key) + 1), radius, 0.46 * em, body._replace(bold=True), CENTRE)
        badge = Circle(radius, 0.46 * em, radius, self.theme.soft), number
        return _led_by(badge, self._paragraph(self.text(key), body, indent=2 * radius + 0.45 * em))

    @cached_property
    def _limit_pages(self) -> Pages:
        ink = self.theme.on_ground
        table = limits(self.spec)
        legend = Style(9 * self._scale, ink=ink, leading=1.1, least=_COLOURED_POINTS)
        sign = legend.size * PT
        title = self.theme.title.sized(min(20 * self._scale, self._area.width / 2)).inked(ink)
        passages = self._paragraph(self.text("shades-score-limit"), title)
        for icon, key in zip((icons.person, icons.playing_cards), table.heads, strict=True):
            passages += _led_by(icon(0, 0, sign, ink), self._paragraph(self.text(key), legend, indent=1.5 * sign))

        room = self._area.height - _height(passages) - _SECTION
        most_rows = max(1, int(room // _ROW[0]))
        across = min(math.ceil(len(table.columns) / most_rows), max(1, int(self._area.width // _CELL)))
        rows = math.ceil(len(table.columns) / across)
        pitch = max(_ROW[0], min(room / rows, _ROW[1] * self._scale, 0.2 * self._area.width / across))
        for row in range(rows):
            line = self._limit_line(table.columns[row::rows], self._area.width / across, pitch - _PARAGRAPH)
            passages.append(_Passage(line, opens=row == 0))
        return _paged(passages, self._area.height, whole_sections=False)

    def _limit_line(self, cells: Sequence[tuple[int, int]], width: float, height: float) -> Block:
        """For each cell: so many players, an arrow, so many cards."""
        ink = self.theme.on_ground
        figure = Style(max(_COLOURED_POINTS, round(0.72 * height / PT)), bold=True, ink=ink)
        sign = max(2.4, 0.52 * height)
        y = (height + _PARAGRAPH) / 2
        shapes: list[Shape] = [rule(0, 0, self._area.width, ink)]
        for place, (players, limit) in enumerate(cells):
            left = place * width
            right = left + 0.58 * width
            shapes += icons.person(left, y - sign / 2, sign, ink)
            shapes.append(self.theme.type.line(str(players), left + 1.35 * sign, y, figure._replace(bold=False), LEFT))
            shapes += icons.arrow(left + 0.44 * width - 0.4 * sign, y - 0.4 * sign, 0.8 * sign, ink)
            shapes += icons.playing_cards(right, y - sign / 2, sign, ink)
            shapes.append(self.theme.type.line(str(limit), right + 1.35 * sign, y, figure, LEFT))
        return Block(tuple(shapes), height)

    def _cover(self) -> Face:
        """For a face that the rules leave free."""
        style = self.theme.title.sized(22 * self._scale).inked(self.theme.on_ground)
        title = self.theme.type.attempt(self.title, self._area.width, self._area.height, style)
        return Face((title.at(self._area.x, self._area.y),) if title else (), self.theme.ground)

    def _placed(self, page: Sequence[_Passage]) -> Shape:
        openings = sum(passage.opens for passage in page[1:])
        extra = min(_MOST_SPREAD, (self._area.height - _height(page)) / max(1, openings))
        blocks = [page[0].block]
        for passage in page[1:]:
            blocks += [Block((), passage.gap + (extra if passage.opens else 0)), passage.block]
        return stack(blocks, 0).at(self._area.x, self._area.y)

    def _foot(self, number: int, count: int) -> list[Shape]:
        """The language and the page, so that loose cards find their order again."""
        style = self.theme.small.sized(_LEAST_POINTS)
        y = self._area.bottom + _FOOT - 1.3
        language = first_printable(self.theme, self.text.language.upper())
        return [
            self.theme.type.line(language, self._area.x, y, style, LEFT),
            self.theme.type.line(f"{number} / {count}", self._area.right, y, style, RIGHT),
        ]


def count_rule_cards(spec: Shades, resources: Resources, medium: Medium) -> int:
    """In one box, in all languages together."""
    total = 0
    for language in resources.texts:
        try:
            total += RuleCards.of(spec, resources, language, medium).count
        except Refusal:  # a text cannot be set, as the pieces that print it will say
            total += USUAL_CARDS
    return total


def _led_by(shapes: Sequence[Shape], passages: Sequence[_Passage]) -> list[_Passage]:
    first, *rest = passages
    return [_Passage(Block((*shapes, *first.block.shapes), first.block.height)), *rest]


def _sliced(block: Block, room: float, *, line: float) -> list[Block]:
    """A paragraph that is longer than a face, cut between its lines."""
    if block.height <= room:
        return [block]
    slices: list[list[Text]] = []
    tops: list[float] = []
    for text in (shape for shape in block.shapes if isinstance(shape, Text)):
        if not slices or text.y + line / 4 - tops[-1] > room / 2:
            slices.append([])
            tops.append(text.y - 3 * line / 4)
        slices[-1].append(text._replace(y=text.y - tops[-1]))
    return [Block(tuple(texts), texts[-1].y + line / 4) for texts in slices]


def _paged(passages: Sequence[_Passage], room: float, *, whole_sections: bool) -> Pages:
    """Fill faces in turn. A heading stays with what follows it, if the two fit one face."""
    groups: Pages = []
    for passage in passages:
        belongs = bool(groups) and not passage.opens and (whole_sections or groups[-1][-1].opens)
        if belongs and _height([*groups[-1], passage]) <= room:
            groups[-1].append(passage)
        else:
            groups.append([passage])
    pages: Pages = []
    for group in groups:
        if pages and _height([*pages[-1], *group]) <= room:
            pages[-1] += group
        else:
            pages.append(group)
    return pages


def _height(passages: Sequence[_Passage]) -> float:
    return sum(passage.block.height for passage in passages) + sum(passage.gap for passage in passages[1:])
