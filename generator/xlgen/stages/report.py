"""A proof for people: a table for the terminal, and the sheet that becomes proof.pdf."""

import textwrap
from collections.abc import Sequence
from typing import Any

from xlgen.core import Claim, Proof
from xlgen.draw import style
from xlgen.draw.art import Art
from xlgen.draw.shapes import Block, Box, Rect, Shape, beside, rule, stack
from xlgen.draw.sheet import Column, Section, flow, masthead
from xlgen.draw.style import GAP, MARGIN
from xlgen.draw.type import CENTRE, RIGHT
from xlgen.stages.job import Job

_INKS = {"proved": style.GOOD, "observed": style.SLATE, "fails": style.BAD, "undecided": style.GREY}


def summary(job: Job, proof: Proof) -> str:
    lines = [f"{job.kit.title} ({job.name}): {proof.verdict.lower()}", ""]
    for claim in proof.claims:
        lines.append(f"  {claim.verdict:<10}{claim.statement} [{claim.basis}]")
        if not claim.holds or claim.method == "exhaustive":
            lines.append(textwrap.fill(claim.reason, 100, initial_indent=" " * 12, subsequent_indent=" " * 12))
    if play := proof.facts["play"]:
        lines += ["", f"  Sampled: {play[0]['games']:,} games at each table, by model players; ± is a 95% interval"]
        lines += [f"  {line}" for line in _aligned(job.game.table(proof))]
    return "\n".join(lines)


def _aligned(rows: Sequence[Sequence[str]]) -> list[str]:
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    return ["   ".join([row[0].ljust(widths[0]), *map(str.rjust, row[1:], widths[1:])]) for row in rows]


def proof_sheet(job: Job, design: Any, proof: Proof, size: tuple[float, float]) -> Art:
    order = job.order
    head = masthead(order.type, size[0] - 2 * MARGIN, proof.verdict, order.title, face=order.title_type)

    def sections(column: Column) -> list[Section]:
        figures = job.game.figures(design, proof, order.profile, order.type, column.width)
        table = [Section("In play", [_table(job.game.table(proof), column)])] if proof.facts["play"] else []
        return [
            Section("Claims", [_claim(claim, column) for claim in proof.claims]),
            *(Section(heading, [column.text(caption), picture]) for heading, caption, picture in figures),
            *table,
        ]

    return flow(order.type, size, head, sections, "What is proved, and what is sampled")


def _table(rows: Sequence[Sequence[str]], column: Column) -> Block:
    line, first = 5.5, 20.0
    cell = (column.width - first) / (len(rows[0]) - 1)
    shapes: list[Shape] = []
    for number, (name, *values) in enumerate(rows):
        y, look = 1.5 + number * line, style.BODY if number else style.SMALL
        shapes += [column.type.line(name, 0, y, look), rule(0, y + line / 2, column.width, style.RULE)]
        shapes += [
            column.type.line(value, first + place * cell, y, look, RIGHT, cell - 1)
            for place, value in enumerate(values, 1)
        ]
    return Block(tuple(shapes), len(rows) * line)


def _claim(claim: Claim, column: Column) -> Block:
    type, width = column.type, column.width - 21
    look = style.SMALL._replace(bold=True, ink=style.PAPER)
    verdict = (
        Rect(Box(0, -0.6, 18, 4.6), _INKS[claim.verdict], radius=2.3),
        type.line(claim.verdict, 9, 1.7, look, CENTRE),
    )
    reason = type.paragraph(
        f"{claim.basis.capitalize()}: {claim.reason}.", width, style.SMALL.sized(9).inked(style.BLACK)
    )
    words = stack([type.paragraph(claim.statement, width, style.LABEL), reason], GAP / 2)
    return beside((0, Block(verdict, 0)), (21, words._replace(height=words.height + GAP / 2)))
