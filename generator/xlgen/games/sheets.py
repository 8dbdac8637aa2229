"""The sheets that every game has: rules and a score sheet in each language, and the rules' fronts together."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import partial
from typing import NamedTuple

from xlgen.draw.art import Art, Face
from xlgen.draw.flow import LEAST_POINTS, fewest_pages, many_pages, numbered, text_area, two_columns
from xlgen.draw.piece import Kind, Medium, Piece
from xlgen.draw.shapes import Block, Size, stack
from xlgen.draw.sheet import LOW_MASTHEAD, Column, Section, masthead, one_page
from xlgen.draw.theme import GAP, MARGIN
from xlgen.games.resources import Resources
from xlgen.model.pieces import SCORE_SHEET
from xlgen.model.problems import Problem, Refusal
from xlgen.text import Phrase, Texts

EMBLEM = 26.0  # the side of the square picture in a masthead
_GOAL = 13  # points
_STOCK = "170 g/m² matt"
_FINISH = "laminate in a pouch"
_SCORE_SHEETS = 25  # in one game

Rules = Callable[[Texts, Column], Sequence[Section]]
Scores = Callable[[Texts, float, float], Block]  # fills a width and a height


class RulePages(NamedTuple):
    playing: list[Block]  # all that play needs: one page, unless it does not fit
    whole: list[Block]
    warnings: tuple[Problem, ...] = ()


def sheets(resources: Resources, game: str, emblem: Block, *, front: Rules, back: Rules, scores: Scores) -> list[Piece]:
    """`front` has all that play needs, and is set in two columns. `back` has its headings at the side."""
    maker = _Sheets(resources, game, emblem, front, back, scores)
    texts = resources.texts.values()
    laminated = partial(Piece, kind=Kind.SHEET, stock=_STOCK, finish=_FINISH)
    rules = [laminated("rules", draw=partial(maker.rules, text), language=text.language) for text in texts]
    table_rules = laminated("table-rules", draw=maker.table_rules)
    score_sheets = [
        Piece(
            SCORE_SHEET,
            Kind.SHEET,
            partial(maker.score_sheet, text),
            stock="90 g/m² uncoated",
            finish="no laminate: it is written on",
            language=text.language,
            copies=_SCORE_SHEETS,
        )
        for text in texts
    ]
    return [*rules, table_rules, *score_sheets]


@dataclass(frozen=True)
class _Sheets:
    resources: Resources
    game: str
    emblem: Block
    front: Rules
    back: Rules
    scores: Scores
    laid_out: dict[tuple[str, Size], RulePages] = field(default_factory=dict)  # two pieces show each front

    def rules(self, text: Texts, medium: Medium) -> Art:
        pages = self._pages(text, medium.sheet)
        faces = numbered(self.resources.theme, medium.sheet, pages.whole, self._footer(text))
        return Art(*medium.sheet, (faces,), warnings=pages.warnings)

    def table_rules(self, medium: Medium) -> Art:
        faces: list[Face] = []
        warnings: list[Problem] = []
        for text in self.resources.texts.values():
            pages = self._pages(text, medium.sheet)
            faces += numbered(self.resources.theme, medium.sheet, pages.playing, self._footer(text), count=False)
            warnings += pages.warnings
        return Art(*medium.sheet, (tuple(faces),), warnings=tuple(warnings))

    def score_sheet(self, text: Texts, medium: Medium) -> Art:
        width, height = (side - 2 * MARGIN for side in medium.sheet)
        title = self.resources.titles[text.language]
        band = masthead(self.resources.theme, width, text("common-score-sheet"), title, self.emblem)
        top = band.height + 3 * GAP
        body = self.scores(text, width, height - top)
        return one_page(medium.sheet, band.at(0, 0), body.at(0, top))

    def _footer(self, text: Texts) -> Phrase:
        return self.resources.imprints.get(text.language) or self.resources.titles[text.language]

    def _pages(self, text: Texts, size: Size) -> RulePages:
        key = text.language, size
        if key not in self.laid_out:
            self.laid_out[key] = self._lay_out(text, size)
        return self.laid_out[key]

    def _lay_out(self, text: Texts, size: Size) -> RulePages:
        theme = self.resources.theme
        width, height = text_area(size)
        title = self.resources.titles[text.language]
        band = masthead(theme, width, text(f"{self.game}-kicker"), title, self.emblem, height=LOW_MASTHEAD)
        goal = theme.type.fitted(text(f"{self.game}-goal"), width, 60, theme.lead.sized(_GOAL).inked(theme.dark))
        opening = stack([band, goal], 2 * GAP)

        front = self._front(text, size, opening)
        if front:
            heading = theme.type.fitted(title, width, 16, theme.title)
            back = fewest_pages(theme, size, heading, partial(self.back, text))
            warnings = () if len(back) == 1 else (_flows_on(text, "the example and the contents do not fit the back"),)
            pages = RulePages(playing=[front], whole=[front, *back], warnings=warnings)
        else:
            playing = many_pages(theme, size, opening, partial(self.front, text), keep_whole=False)
            whole = many_pages(theme, size, opening, partial(self._both, text), keep_whole=False)
            pages = RulePages(playing, whole, (_flows_on(text, "the rules do not fit the front"),))

        if any(page.height > height + 1e-6 for page in pages.whole):
            message = f"one text of the rules in {text.language} is longer than a whole page; shorten it"
            raise Refusal(Problem(message, _keys_of(text)))
        return pages

    def _front(self, text: Texts, size: Size, opening: Block) -> Block | None:
        try:
            return two_columns(self.resources.theme, size, opening, partial(self.front, text))
        except Refusal:  # a word may be too wide for a column, and not for the page; any other fault shows again there
            return None

    def _both(self, text: Texts, column: Column) -> list[Section]:
        return [*self.front(text, column), *self.back(text, column)]


def _flows_on(text: Texts, cause: str) -> Problem:
    message = (
        f"in the language {text.language}, {cause} of the sheet at {LEAST_POINTS:g} pt, so the text flows on to the "
        "next page; for one laminate, shorten the texts or use a narrower font"
    )
    return Problem(message, _keys_of(text), severity="warning")


def _keys_of(text: Texts) -> tuple[str, ...]:
    return f"texts.{text.language}", "font", "languages"
