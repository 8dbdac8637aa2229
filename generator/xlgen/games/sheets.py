"""The sheets that every game has: rules and a score sheet in each language, and table-rules with all the fronts."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial
from typing import NamedTuple

from xlgen.draw.art import Art, Face
from xlgen.draw.flow import LEAST_POINTS, largest_that_fits, many_pages, numbered, overflows, section_grid, text_area
from xlgen.draw.piece import Kind, Medium, Piece
from xlgen.draw.shapes import Block, Box, Rect, Size, beside, stack
from xlgen.draw.sheet import STEP_INDENT, Column, Section, masthead, one_page
from xlgen.draw.theme import GAP, MARGIN, Theme
from xlgen.games.resources import Resources
from xlgen.model.pieces import RULES, SCORE_SHEET, TABLE_RULES
from xlgen.model.problems import Problem, Refusal
from xlgen.text import Texts

EMBLEM = 26.0  # the side of the square picture in a masthead
_POINTS = (13, 12, 11.5, 11, 10.5, LEAST_POINTS)  # each side of a rule sheet gets the largest type that fits
_WIPE_OFF = "Players write on it with a wipe-off pen."
_GOAL_HEIGHT = 13.0  # two lines; a longer goal gets smaller type
_CHECKBOX = 4.0

Front = Callable[[Texts, Column], Sequence[Section]]
Back = Callable[[Texts, Medium, Column], Sequence[Section]]
Scores = Callable[[Texts, float, float], Block]  # fills a width and a height


def sheets(
    resources: Resources,
    game: str,
    emblem: Block,
    *,
    front: Front,
    back: Back,
    scores: Scores,
) -> list[Piece]:
    """Return a game's sheets.

    `front` has all that play needs, and `back` the longer example and the packing list.
    """
    layout = _SheetLayout(resources, game, emblem, front, back, scores)
    laminated = partial(
        Piece, kind=Kind.SHEET, stock="170 g/m² matt", finish="laminate in a pouch", home_finish="laminate in a pouch"
    )
    rules = []
    score_sheets = []
    for text in resources.texts.values():
        translated = partial(laminated, language=text.language)
        rules.append(translated(RULES, draw=partial(layout.rules, text), unit="rule sheet"))
        score_sheets.append(translated(SCORE_SHEET, draw=partial(layout.score_sheet, text), note=_WIPE_OFF))
    return [*rules, laminated(TABLE_RULES, draw=layout.table_rules, unit="table rule sheet"), *score_sheets]


def with_checkbox(theme: Theme, block: Block, *, middle: float = 2.0) -> Block:
    """Put a box to tick before an entry of a packing list, with its centre at the height `middle`."""
    if not block.shapes:
        return block
    checkbox = Rect(Box(0.15, middle - _CHECKBOX / 2, _CHECKBOX, _CHECKBOX), None, theme.dark, 0.3)
    return beside((0, Block((checkbox,), middle + _CHECKBOX / 2)), (STEP_INDENT, block))


class _FrontPages(NamedTuple):
    pages: list[Block]  # one, unless the rules do not fit
    warnings: tuple[Problem, ...]


@dataclass(frozen=True)
class _SheetLayout:
    resources: Resources
    game: str
    emblem: Block
    front: Front
    back: Back
    scores: Scores
    fronts: dict[tuple[str, Size], _FrontPages] = field(default_factory=dict)  # two pieces show each

    def rules(self, text: Texts, medium: Medium) -> Art:
        front, warnings = self._front(text, medium.sheet)
        back = self._back(text, medium)
        if len(back) > 1:
            warnings += (_flows_on(text, "the example and the contents do not fit the back"),)
        return Art(*medium.sheet, (self._faces(text, medium.sheet, front + back),), warnings=warnings)

    def table_rules(self, medium: Medium) -> Art:
        faces: list[Face] = []
        warnings: list[Problem] = []
        for text in self.resources.texts.values():
            front = self._front(text, medium.sheet)
            faces += self._faces(text, medium.sheet, front.pages)
            warnings += front.warnings
        return Art(*medium.sheet, (tuple(faces),), warnings=tuple(warnings))

    def score_sheet(self, text: Texts, medium: Medium) -> Art:
        width, height = (side - 2 * MARGIN for side in medium.sheet)
        band = self._masthead(text, "common-score-sheet", width)
        top = band.height + 3 * GAP
        return one_page(medium.sheet, band.at(0, 0), self.scores(text, width, height - top).at(0, top))

    def _masthead(self, text: Texts, kicker: str, width: float) -> Block:
        title = self.resources.titles[text.language]
        return masthead(self.resources.theme, width, text(kicker), title, self.emblem)

    def _front(self, text: Texts, size: Size) -> _FrontPages:
        key = text.language, size
        if key not in self.fronts:
            self.fronts[key] = self._lay_out_front(text, size)
        return self.fronts[key]

    def _lay_out_front(self, text: Texts, size: Size) -> _FrontPages:
        """Fit the front on one page, or else let it flow on with a warning."""
        theme = self.resources.theme
        width, _ = text_area(size)
        style = theme.lead.inked(theme.dark)
        goal = theme.type.attempt(text(f"{self.game}-goal"), width, _GOAL_HEIGHT, style)
        goal = goal or theme.type.fitted(text(f"{self.game}-goal"), width, 60, style.sized(style.least))
        head = stack([self._masthead(text, f"{self.game}-kicker", width), goal], 2.5 * GAP)
        sections = partial(self.front, text)

        def in_two_columns(points: float) -> Block | None:
            with suppress(Refusal):  # a word may be too wide for a narrow column; any other fault is raised below
                return section_grid(theme, size, head, sections, across=2, points=points)
            return None

        if page := largest_that_fits(in_two_columns, _POINTS):
            return _FrontPages([page], ())
        pages = many_pages(theme, size, head, sections, keep_whole=False)
        return _FrontPages(pages, (_flows_on(text, "the rules do not fit the front"),))

    def _back(self, text: Texts, medium: Medium) -> list[Block]:
        """Fit the back on one page below a masthead, or else let it flow in small type below a plain title."""
        theme = self.resources.theme
        width, _ = text_area(medium.sheet)
        sections = partial(self.back, text, medium)
        head = self._masthead(text, f"{self.game}-kicker", width)
        in_one_column = partial(section_grid, theme, medium.sheet, head, sections, across=1)
        if page := largest_that_fits(lambda points: in_one_column(points=points), _POINTS):
            return [page]
        title = theme.type.fitted(self.resources.titles[text.language], width, 16, theme.title)
        return many_pages(theme, medium.sheet, title, sections)

    def _faces(self, text: Texts, size: Size, pages: Sequence[Block]) -> tuple[Face, ...]:
        """Add the imprint to the pages, and number them if they take more than one sheet."""
        if overflows(pages, text_area(size)[1]):
            cause = f"one text of the rules in {text.language} is longer than a whole page"
            remedy = "shorten it"
            raise Refusal(Problem(cause, remedy, _blamed_keys(text)))
        imprint = self.resources.imprints.get(text.language, "")
        return numbered(self.resources.theme, size, pages, imprint, count=len(pages) > 2)


def _flows_on(text: Texts, cause: str) -> Problem:
    cause = (
        f"in the language {text.language}, {cause} of the sheet at {LEAST_POINTS:g} pt, so the text flows on to the "
        "next page"
    )
    remedy = "for one laminate, shorten the texts or use a narrower font"
    return Problem(cause, remedy, _blamed_keys(text), severity="warning")


def _blamed_keys(text: Texts) -> tuple[str, ...]:
    return f"texts.{text.language}", "font", "languages"
