"""Presents a proof: as a summary for the terminal, and as the sheet that becomes proof.pdf."""

import textwrap
from collections.abc import Sequence
from typing import Any

from xlgen.draw.art import Art
from xlgen.draw.flow import many_pages, numbered
from xlgen.draw.shapes import BLACK, PAPER, Block, Box, Rect, Shape, beside, rule, stack
from xlgen.draw.sheet import Column, Section, masthead
from xlgen.draw.theme import GAP, MARGIN, Theme
from xlgen.draw.typesetter import CENTRE, RIGHT
from xlgen.games.game import AnyGame
from xlgen.games.resources import Resources
from xlgen.model.proofs import AnyProof, Claim
from xlgen.model.wording import counted

_TERMINAL = 100  # characters
_GIST_POINTS = 12.5
_TABLE_LINE = 5.5
_TABLE_NAMES = 20.0
_BADGE = Box(0, -0.6, 18, 4.6)
_CLAIM_INDENT = 21.0

_METHODS = (
    "A claim is proved either by examining every case (exhaustive) or by the reasoning given (argument). A claim that "
    "was only seen to hold in simulated games (sampled) is marked as observed."
)


def summary(game: AnyGame, proof: AnyProof, *, title: str, name: str) -> str:
    """Return what `xlgen prove` prints for one spec: the summary, the simulated games, and then each claim."""
    lines = [f"{title} ({name}): {proof.verdict.lower()}", ""]
    lines += [_wrapped(sentence, indent=2) for sentence in _in_short(game, proof)]
    if proof.play:
        lines += ["", *(f"  {line}" for line in aligned(game.table(proof)))]
        lines += ["", _wrapped(_table_caption(game, proof), indent=2)]
    lines.append("")
    for claim in proof.claims:
        lines.append(f"  {claim.verdict:<10}{claim.statement} [{claim.basis}]")
        if not claim.holds or claim.method == "exhaustive":
            lines.append(_wrapped(_as_sentence(claim.explanation), indent=12))
    return "\n".join(lines)


def _table_caption(game: AnyGame, proof: AnyProof) -> str:
    games = counted(proof.play[0].games, "game")
    sample = f"Each figure is from at least {games} by model players, and ± gives its 95% confidence interval."
    return f"{sample} {game.table_caption}"


def _as_sentence(clause: str) -> str:
    return f"{clause[:1].upper()}{clause[1:]}."


def _wrapped(text: str, *, indent: int) -> str:
    return textwrap.indent(textwrap.fill(text, _TERMINAL - indent), " " * indent)


def aligned(rows: Sequence[Sequence[str]]) -> list[str]:
    """Return a table as lines of text, with the first column aligned left and the others aligned right."""
    first_width, *widths = (max(map(len, column)) for column in zip(*rows, strict=True))
    return ["   ".join([name.ljust(first_width), *map(str.rjust, values, widths)]) for name, *values in rows]


def proof_sheet(
    game: AnyGame, design: Any, proof: AnyProof, resources: Resources, theme: Theme, size: tuple[float, float]
) -> Art:
    """Lay out proof.pdf. `theme` has the built-in font, so that no letter of these English notes is missing."""
    width = size[0] - 2 * MARGIN
    head = masthead(theme, width, proof.verdict, resources.title, title_type=resources.theme.type)

    def sections(column: Column) -> list[Section]:
        large = column._replace(body=theme.lead.sized(_GIST_POINTS))
        result = [Section("In short", [large.text(sentence) for sentence in _in_short(game, proof)])]
        for heading, caption, picture in game.figures(design, proof, resources.profile, theme, column.width):
            result.append(Section(heading, [stack([column.text(caption), picture], 1.5 * GAP)]))
        if proof.play:
            results = stack([column.text(_table_caption(game, proof)), _table(game.table(proof), column)], 1.5 * GAP)
            result.append(Section("Simulated games", [results]))
        result.append(Section("Claims", [column.text(_METHODS), *(_claim(claim, column) for claim in proof.claims)]))
        return result

    pages = many_pages(theme, size, head, sections)
    return Art(*size, items=(numbered(theme, size, pages, "What is proved, and what is sampled"),))


def _in_short(game: AnyGame, proof: AnyProof) -> list[str]:
    """Return the sentences of the summary. If the game cannot be played, the reason comes first."""
    obstacles = [claim for claim in proof.claims if claim.essential and not claim.holds]
    sentences = [f"{proof.verdict}: {claim.explanation}." for claim in obstacles[:1]]
    return sentences + game.gist(proof)


def _table(rows: Sequence[Sequence[str]], column: Column) -> Block:
    theme = column.theme
    cell = (column.width - _TABLE_NAMES) / (len(rows[0]) - 1)
    shapes: list[Shape] = []
    for number, (name, *values) in enumerate(rows):
        y = 1.5 + number * _TABLE_LINE
        style = theme.body if number else theme.small
        shapes.append(theme.type.line(name, 0, y, style))
        shapes.append(rule(0, y + _TABLE_LINE / 2, column.width, theme.rule))
        for place, value in enumerate(values, 1):
            shapes.append(theme.type.line(value, _TABLE_NAMES + place * cell, y, style, RIGHT, room=cell - 1))
    return Block(tuple(shapes), len(rows) * _TABLE_LINE)


def _claim(claim: Claim, column: Column) -> Block:
    theme = column.theme
    inks = {"proved": theme.good, "observed": theme.mid, "fails": theme.bad, "undecided": theme.grey}
    badge = (
        Rect(_BADGE, inks[claim.verdict], radius=_BADGE.height / 2),
        theme.type.line(claim.verdict, *_BADGE.centre, theme.small._replace(bold=True, ink=PAPER), CENTRE),
    )
    width = column.width - _CLAIM_INDENT
    statement = theme.type.paragraph(claim.statement, width, theme.label)
    style = theme.small.sized(9).inked(BLACK)
    reason = theme.type.paragraph(f"{_as_sentence(claim.explanation)} ({claim.basis})", width, style)
    words = stack([statement, reason], GAP / 2)
    return beside((0, Block(badge, 0)), (_CLAIM_INDENT, words._replace(height=words.height + GAP / 2)))
