"""The rules on cards of the deck's own size, in the rule sheet's words and with the example beside the steps."""

import math
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import partial

from xlgen.draw.art import Art, Face
from xlgen.draw.flow import Spacing, largest_that_fits, overflows, paginate
from xlgen.draw.logo import logo_size, place_logo
from xlgen.draw.piece import Medium
from xlgen.draw.shapes import PT, Block, Box, Group, Rect, Shape, Text, beside, stack
from xlgen.draw.sheet import BADGE_RADIUS, Column, badge
from xlgen.draw.style import Style
from xlgen.draw.theme import GAP, Theme
from xlgen.draw.typesetter import LEFT, RIGHT
from xlgen.games.resources import Resources
from xlgen.games.rulebook import Rule
from xlgen.games.shades.artwork.example import STEP_PICTURE_WIDTH, step_pictures
from xlgen.games.shades.artwork.lettering import first_printable, wrapped
from xlgen.games.shades.artwork.rulesheet import ink_legend, table
from xlgen.games.shades.artwork.story import Story
from xlgen.games.shades.spec import Shades
from xlgen.games.shades.words import LIMITS, SIDES, STEPS, limit_table, rule_sections
from xlgen.model.pieces import RULE_CARDS
from xlgen.model.problems import Refusal
from xlgen.text import Texts

_USUAL_CARDS = 2  # for one language
_USUAL_SIZE = (63, 88)
_POINTS = (10, 9, 8.5, 8, 7.5, 7)  # the largest that fits is used
_LEADING = 1.18
_HEADING = 1.15  # the size of a heading, relative to the text
_LEAST_MARGIN = 4.0  # so that the shops' usual safe areas all give the same faces
_FOOTER_HEIGHT = 4.0
_STEP_INDENT = 2 * BADGE_RADIUS + 1.2
_PICTURED_WIDTH = 48.0  # narrower text leaves no room for the example
_SMALLEST_EMBLEM = 16.0
_LOGO = (40.0, 14.0)  # its greatest width and height
_SPACING = Spacing(paragraph=1.5, section=3.2, stretch=2.5)

RuleCardCount = Callable[[Medium], int]


@dataclass(frozen=True)
class RuleCards:
    """The rule cards of one language, for one size of card."""

    spec: Shades
    theme: Theme
    text: Texts
    title: str
    imprint: str
    size: tuple[float, float]
    scale: float  # a larger card is laid out like one of the usual size, and then enlarged
    area: Box  # for the text of a face, above its footer and before it is enlarged

    @classmethod
    def of(cls, spec: Shades, resources: Resources, language: str, medium: Medium) -> "RuleCards":
        width, height = size = spec.card_size(medium)
        scale = max(1, min(side / usual for side, usual in zip(size, _USUAL_SIZE, strict=True)))
        area = Box(0, 0, width / scale, height / scale).grown(-max(_LEAST_MARGIN, medium.card_safe / scale))
        area = area._replace(height=area.height - _FOOTER_HEIGHT)
        words = resources.texts[language], resources.titles[language], resources.imprints.get(language, "")
        return cls(spec, resources.theme, *words, size, scale, area)

    def count(self) -> int:
        """Return the number of cards, which is the usual two unless even the tightest layout needs more."""
        return max(_USUAL_CARDS, math.ceil(len(self._tightest()) / 2))

    def art(self, story: Story, emblem: Block) -> Art:
        count = self.count()
        pages = self._pages(story, faces=2 * count)
        pages += [Block((), 0)] * (2 * count - len(pages))
        pages[-1] = self._with_emblem(pages[-1], emblem)
        faces = [self._face(page, number, len(pages)) for number, page in enumerate(pages, 1)]
        cards = tuple(zip(faces[::2], faces[1::2], strict=True))
        return Art(*self.size, items=cards)

    def _pages(self, story: Story, *, faces: int) -> list[Block]:
        """Return the faces in the largest type that fits, with whole sections if possible, or else the tightest."""
        pictures = step_pictures(self.spec, self.theme, story) if self.area.width >= _PICTURED_WIDTH else []

        def attempt(points: float, *, keep_whole: bool) -> list[Block] | None:
            goal, *others = self._sections(points, pictures)
            sections = [[self._title(), *goal], *others]
            if keep_whole:
                sections = [[stack(blocks, _SPACING.paragraph)] for blocks in sections if blocks]
            pages = paginate(sections, self.area.height, _SPACING)
            return pages if len(pages) <= faces and not overflows(pages, self.area.height) else None

        whole = largest_that_fits(partial(attempt, keep_whole=True), _POINTS)
        return whole or largest_that_fits(partial(attempt, keep_whole=False), _POINTS) or self._tightest()

    def _tightest(self) -> list[Block]:
        return paginate(self._sections(_POINTS[-1], pictures=[]), self.area.height, _SPACING)

    def _sections(self, points: float, pictures: Sequence[Block]) -> list[list[Block]]:
        """Typeset the goal and the rules as blocks between which a face may end."""
        column = Column(self.theme, self.area.width, Style(points, leading=_LEADING, least=points))
        heading_style = self.theme.heading.sized(_HEADING * points)
        sections = [self._paragraph(self.text("shades-goal"), column.width, column.body)]
        for section in rule_sections(self.spec, self.text):
            blocks = self._paragraph(section.heading, column.width, heading_style)
            for rule in section.rules:
                if rule.key == LIMITS:
                    blocks += table(limit_table(self.spec, self.text), column)
                elif rule.number:
                    blocks += self._step(rule, column, pictures)
                else:
                    blocks += self._paragraph(rule.words, column.width, column.body)
                if rule.key == SIDES:
                    blocks.append(ink_legend(self.spec, self.text, column))
            opening = stack(blocks[:2], _SPACING.paragraph)  # a heading stays with its first block if both fit a face
            sections.append([opening, *blocks[2:]] if opening.height <= self.area.height else blocks)
        return [*sections, self._publisher()]

    def _publisher(self) -> list[Block]:
        """Draw the logo and the imprint, which a web shop's deck has nowhere else."""
        width = min(_LOGO[0], self.area.width)
        logo = place_logo(self.theme.logo, Box(0, 0, width, _LOGO[1]), across=0, down=0)
        _, height = logo_size(self.theme.logo, width, _LOGO[1])
        imprint = wrapped(self.theme, self.imprint, self.area.width, self.theme.small.sized(_POINTS[-1]))
        block = stack([Block(logo, height), imprint], GAP)
        return [block] if block.shapes else []

    def _step(self, rule: Rule, column: Column, pictures: Sequence[Block]) -> list[Block]:
        picture_left = column.width - STEP_PICTURE_WIDTH
        right = picture_left - 1.5 * GAP if pictures else column.width
        first, *rest = self._paragraph(rule.words, right - _STEP_INDENT, column.body)
        drop = BADGE_RADIUS - 0.45 * column.body.size * PT  # puts the first line level with the number
        shapes = [*badge(self.theme, rule.number, BADGE_RADIUS, BADGE_RADIUS), first.at(_STEP_INDENT, drop)]
        step = Block(tuple(shapes), max(2 * BADGE_RADIUS, drop + first.height))
        if pictures:
            step = beside((0, step), (picture_left, pictures[STEPS.index(rule.key)]))
            step = step._replace(height=step.height + GAP / 2)
        return [step, *(beside((_STEP_INDENT, block)) for block in rest)]

    def _paragraph(self, words: str, width: float, style: Style) -> list[Block]:
        """Typeset a text as one block, or cut it between lines if it is taller than a face."""
        block = wrapped(self.theme, words, width, style)
        room = self.area.height - 2 * GAP
        if block.height <= room:
            return [block]
        em = style.size * PT
        parts: list[list[Text]] = []
        for line in (shape for shape in block.shapes if isinstance(shape, Text)):
            if not parts or line.y - parts[-1][0].y + em > room:
                parts.append([])
            parts[-1].append(line)
        return [Block((Group(tuple(part), 0, 0.8 * em - part[0].y),), part[-1].y - part[0].y + em) for part in parts]

    def _title(self) -> Block:
        """Draw the number of players and the title on a band, leaving out what is too long for a card."""
        pad = 2.2
        width = self.area.width - 2 * pad
        style = self.theme.heading.inked(self.theme.on_ground)
        kicker = self.theme.type.attempt(self.text("shades-kicker"), width, 7, style.sized(style.least))
        title = self.theme.type.attempt(self.title, width, 9, style.sized(13))
        lines = stack((block for block in (kicker, title) if block), 0.8)
        band = Box(0, 0, self.area.width, lines.height + 2 * pad)
        return Block((Rect(band, self.theme.banner), lines.at(pad, pad + 0.2)), band.height + 1)

    def _face(self, page: Block, number: int, total: int) -> Face:
        """Add the language and the page number, so that loose cards can be put in order again."""
        style = self.theme.small.sized(_POINTS[-1])
        y = self.area.bottom + _FOOTER_HEIGHT - 1.3
        language = first_printable(self.theme, self.text.language.upper())
        shapes: list[Shape] = [
            page.at(self.area.x, self.area.y),
            self.theme.type.line(language, self.area.x, y, style, LEFT),
            self.theme.type.line(f"{number} / {total}", self.area.right, y, style, RIGHT),
        ]
        return Face((Group(tuple(shapes), scale=self.scale),))

    def _with_emblem(self, page: Block, emblem: Block) -> Block:
        """Put the emblem at the foot of a face that has room to spare, and no publisher on it."""
        side = min(
            (0.55 if page.shapes else 1) * self.area.width, self.area.height - page.height - 2 * _SPACING.section
        )
        if side < _SMALLEST_EMBLEM or (page.shapes and self._publisher()):
            return page
        picture = Group(emblem.shapes, 0, self.area.height - side - GAP, scale=side / emblem.height)
        return Block((*page.shapes, picture), self.area.height)


def rule_card_counter(spec: Shades, resources: Resources) -> RuleCardCount:
    """Return a function that counts the rule cards in one box, in all languages, once for each size of card."""
    counts: dict[object, int] = {}

    def count_language(language: str, medium: Medium) -> int:
        with suppress(Refusal):  # a text cannot be typeset, which the pieces that print it will report
            return RuleCards.of(spec, resources, language, medium).count()
        return _USUAL_CARDS

    def count(medium: Medium) -> int:
        if not spec.makes(RULE_CARDS):
            return 0
        key = spec.card_size(medium), medium.card_safe
        if key not in counts:
            counts[key] = sum(count_language(language, medium) for language in resources.texts)
        return counts[key]

    return count
