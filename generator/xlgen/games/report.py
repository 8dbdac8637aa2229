"""A proof for people: a table for the terminal, and the sheet that becomes proof.pdf."""

import textwrap
from collections.abc import Sequence
from typing import Any

from xlgen.draw.art import Art
from xlgen.draw.flow import flow
from xlgen.draw.shapes import BLACK, PAPER, Block, Box, Rect, Shape, beside, rule, stack
from xlgen.draw.sheet import Column, Section, masthead
from xlgen.draw.theme import GAP, MARGIN, Theme
from xlgen.draw.typesetter import CENTRE, RIGHT
from xlgen.games.interface import Game, Resources
from xlgen.model.proofs import Claim, Proof


def summary(game: Game[Any, Any], proof: Proof, *, title: str, name: str) -> str:
    lines = [f"{title} ({name}): {proof.verdict.lower()}", ""]
    for claim in proof.claims:
        lines.append(f"  {claim.verdict:<10}{claim.statement} [{claim.basis}]")
        if not claim.holds or claim.method == "exhaustive":
            lines.append(textwrap.fill(claim.reason, 100, initial_indent=" " * 12, subsequent_indent=" " * 12))
    if play := proof.facts["play"]:
        lines += ["", f"  Sampled: {play[0]['games']:,} games at each table, by model players; ± is a 95% interval"]
        lines += [f"  {line}" for line in aligned(game.table(proof))]
    return "\n".join(lines)


def aligned(rows: Sequence[Sequence[str]]) -> list[str]:
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    return ["   ".join([row[0].ljust(widths[0]), *map(str.rjust, row[1:], widths[1:])]) for row in rows]


def proof_sheet(
    game: Game[Any, Any], design: Any, proof: Proof, resources: Resources, theme: Theme, size: tuple[float, float]
) -> Art:
    """`theme` is that of xlgen's own notes, whose font has every letter of them."""
    head = masthead(theme, size[0] - 2 * MARGIN, proof.verdict, resources.title, face=resources.theme.type)

    def sections(column: Column) -> list[Section]:
        figures = game.figures(design, proof, resources.profile, theme, column.width)
        table = [Section("In play", [_table(game.table(proof), column)])] if proof.facts["play"] else []
        return [
            Section("Claims", [_claim(claim, column) for claim in proof.claims]),
            *(Section(heading, [column.text(caption), picture]) for heading, caption, picture in figures),
            *table,
        ]

    return flow(theme, size, head, sections, "What is proved, and what is sampled")


def _table(rows: Sequence[Sequence[str]], column: Column) -> Block:
    theme = column.theme
    line, first = 5.5, 20.0
    cell = (column.width - first) / (len(rows[0]) - 1)
    shapes: list[Shape] = []
    for number, (name, *values) in enumerate(rows):
        y, look = 1.5 + number * line, theme.body if number else theme.small
        shapes += [theme.type.line(name, 0, y, look), rule(0, y + line / 2, column.width, theme.rule)]
        shapes += [
            theme.type.line(value, first + place * cell, y, look, RIGHT, cell - 1)
            for place, value in enumerate(values, 1)
        ]
    return Block(tuple(shapes), len(rows) * line)


def _claim(claim: Claim, column: Column) -> Block:
    theme = column.theme
    width = column.width - 21
    inks = {"proved": theme.good, "observed": theme.mid, "fails": theme.bad, "undecided": theme.grey}
    look = theme.small._replace(bold=True, ink=PAPER)
    verdict = (
        Rect(Box(0, -0.6, 18, 4.6), inks[claim.verdict], radius=2.3),
        theme.type.line(claim.verdict, 9, 1.7, look, CENTRE),
    )
    reason = theme.type.paragraph(
        f"{claim.basis.capitalize()}: {claim.reason}.", width, theme.small.sized(9).inked(BLACK)
    )
    words = stack([theme.type.paragraph(claim.statement, width, theme.label), reason], GAP / 2)
    return beside((0, Block(verdict, 0)), (21, words._replace(height=words.height + GAP / 2)))
