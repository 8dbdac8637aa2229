"""The rule sheets and score sheets that every game has, one of each for each language."""

from collections.abc import Callable, Sequence
from functools import partial

from xlgen.draw.art import Art
from xlgen.draw.piece import Kind, Medium, Piece
from xlgen.draw.shapes import Block, stack
from xlgen.draw.sheet import Column, Section, flow, masthead, one_page
from xlgen.draw.theme import GAP, MARGIN
from xlgen.games.interface import Resources
from xlgen.model.problems import Problem
from xlgen.text import Texts

EMBLEM = 26.0  # the side of the square picture in a masthead

Rules = Callable[[Texts, Column], Sequence[Section]]
Scores = Callable[[Texts, float, float], Block]  # fills a width and a height


def sheets(resources: Resources, game: str, emblem: Block, rules: Rules, scores: Scores) -> list[Piece]:
    theme = resources.theme

    def head(text: Texts, kicker: str, medium: Medium) -> Block:
        return masthead(resources.theme, medium.sheet[0] - 2 * MARGIN, kicker, resources.titles[text.language], emblem)

    def rule_sheet(text: Texts, medium: Medium) -> Art:
        band = head(text, text(f"{game}-kicker"), medium)
        lead = theme.type.fitted(text(f"{game}-goal"), medium.sheet[0] - 2 * MARGIN, 60, theme.lead.inked(theme.dark))
        message = f"the rules in {text.language} do not fit both sides of one sheet at 10 pt; shorten their texts"
        too_long = Problem(message, (f"texts.{text.language}", "font", "languages"))
        opening, title = stack([band, lead], 3 * GAP), resources.titles[text.language]
        return flow(resources.theme, medium.sheet, opening, partial(rules, text), title, too_long)

    def score_sheet(text: Texts, medium: Medium) -> Art:
        band = head(text, text("common-score-sheet"), medium)
        top = band.height + 3 * GAP
        body = scores(text, medium.sheet[0] - 2 * MARGIN, medium.sheet[1] - 2 * MARGIN - top)
        return one_page(medium.sheet, band.at(0, 0), body.at(0, top))

    return [
        Piece(name, Kind.SHEET, partial(draw, text), stock, finish, language, copies)
        for name, draw, stock, finish, copies in (
            ("rules", rule_sheet, "170 g/m² matt", "laminate in a pouch", 1),
            ("score-sheet", score_sheet, "90 g/m² uncoated", "no laminate: it is written on", 25),
        )
        for language, text in resources.texts.items()
    ]
