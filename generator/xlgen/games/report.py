"""A proof for people: a summary for the terminal, and the sheet that becomes proof.pdf."""

import textwrap
from collections.abc import Sequence
from typing import Any

from xlgen.draw.art import Art
from xlgen.draw.flow import flow
from xlgen.draw.shapes import BLACK, PAPER, Block, Box, Rect, Shape, beside, rule, stack
from xlgen.draw.sheet import Column, Section, masthead
from xlgen.draw.theme import GAP, MARGIN, Theme
from xlgen.draw.typesetter import CENTRE, RIGHT
from xlgen.games.game import AnyGame
from xlgen.games.resources import Resources
from xlgen.model.proofs import Claim, Proof
from xlgen.model.wording import counted

_TERMINAL = 100  # characters
_MASTHEAD = 28.0
_GIST_POINTS = 12.5
_TABLE_LINE = 5.5
_TABLE_NAMES = 20.0
_BADGE = Box(0, -0.6, 18, 4.6)
_CLAIM_INDENT = 21.0


def summary(game: AnyGame, proof: Proof, *, title: str, name: str) -> str:
    """What `xlgen prove` prints for one spec."""
    lines = [f"{title} ({name}): {proof.verdict.lower()}", ""]
    for claim in proof.claims:
        lines.append(f"  {claim.verdict:<10}{claim.statement} [{claim.basis}]")
        if not claim.holds or claim.method == "exhaustive":
            lines.append(_wrapped(claim.reason, indent=12))
    if sentences := game.gist(proof):
        lines += ["", _wrapped(" ".join(sentences), indent=2)]
    if play := proof.facts["play"]:
        games = counted(play[0]["games"], "game")
        lines += ["", f"  Sampled: {games} at each table, by model players; ± is a 95% interval"]
        lines += [f"  {line}" for line in aligned(game.table(proof))]
    return "\n".join(lines)


def _wrapped(text: str, *, indent: int) -> str:
    return textwrap.indent(textwrap.fill(text, _TERMINAL - indent), " " * indent)


def aligned(rows: Sequence[Sequence[str]]) -> list[str]:
    """A table as lines of text: the first column flush left, the others flush right."""
    first_width, *widths = (max(map(len, column)) for column in zip(*rows, strict=True))
    return ["   ".join([name.ljust(first_width), *map(str.rjust, values, widths)]) for name, *values in rows]


def proof_sheet(
    game: AnyGame, design: Any, proof: Proof, resources: Resources, theme: Theme, size: tuple[float, float]
) -> Art:
    """`theme` is that of xlgen's own notes, whose font has every letter of them."""
    width = size[0] - 2 * MARGIN
    head = masthead(theme, width, proof.verdict, resources.title, face=resources.theme.type, height=_MASTHEAD)

    def sections(column: Column) -> list[Section]:
        large = column._replace(body=theme.lead.sized(_GIST_POINTS))
        result = [Section("In short", [large.text(sentence) for sentence in _in_short(game, proof)])]
        for heading, caption, picture in game.figures(design, proof, resources.profile, theme, column.width):
            result.append(Section(heading, [stack([column.text(caption), picture], 1.5 * GAP)]))
        if proof.facts["play"]:
            result.append(Section("The models in play", [_table(game.table(proof), column)]))
        result.append(Section("Claims", [_claim(claim, column) for claim in proof.claims]))
        return result

    return flow(theme, size, head, sections, "What is proved, and what is sampled")


def _in_short(game: AnyGame, proof: Proof) -> list[str]:
    """What stands in the way of playing comes first."""
    obstacles = [claim for claim in proof.claims if claim.essential and not claim.holds]
    sentences = [f"{proof.verdict}: {claim.reason}." for claim in obstacles[:1]]
    return sentences + game.gist(proof)


def _table(rows: Sequence[Sequence[str]], column: Column) -> Block:
    theme = column.theme
    cell = (column.width - _TABLE_NAMES) / (len(rows[0]) - 1)
    shapes: list[Shape] = []
    for number, (name, *values) in enumerate(rows):
        y = 1.5 + number * _TABLE_LINE
        look = theme.body if number else theme.small
        shapes.append(theme.type.line(name, 0, y, look))
        shapes.append(rule(0, y + _TABLE_LINE / 2, column.width, theme.rule))
        for place, value in enumerate(values, 1):
            shapes.append(theme.type.line(value, _TABLE_NAMES + place * cell, y, look, RIGHT, room=cell - 1))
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
    look = theme.small.sized(9).inked(BLACK)
    reason = theme.type.paragraph(f"{claim.basis.capitalize()}: {claim.reason}.", width, look)
    words = stack([statement, reason], GAP / 2)
    return beside((0, Block(badge, 0)), (_CLAIM_INDENT, words._replace(height=words.height + GAP / 2)))
