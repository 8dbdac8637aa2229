"""Masters in the browser."""

import json
from collections.abc import Mapping
from functools import partial
from pathlib import Path
from typing import Any

from xlgen.draw.shapes import Box, Group, square
from xlgen.formats.html.drawing import Drawing, SvgWriter
from xlgen.games.masters.artwork.discs import pawn, peg
from xlgen.games.masters.artwork.example import (
    answer_plate,
    code_frame,
    example_round,
    explanation,
    pawn_row,
    plate_width,
)
from xlgen.games.masters.results import MastersProof
from xlgen.games.masters.rules import MARKS, Round
from xlgen.games.masters.spec import Masters
from xlgen.games.masters.words import PEG, colour_name, rule_sections
from xlgen.games.playable import Playable, RuleBlock, RuleSections
from xlgen.games.resources import Resources
from xlgen.games.rulebook import Rule
from xlgen.text import Texts

MOST_CODES_WITH_STRATEGY = 10_000  # for more codes, the strategy alone would take more than 300 KB

_HERE = Path(__file__).parent
_SCRIPTS = ("rules.js", "codes.js", "match.js", "board.js", "view.js")
_RADIUS = 10.0
_DISC = square(0, 0, 1.05 * _RADIUS)  # with room for its rim
_EXAMPLE_PITCH = 12.0  # from pawn to pawn


def playable(spec: Masters, proof: MastersProof, resources: Resources, svg_writer: SvgWriter) -> Playable:
    """Gather the data, pictures, scripts and texts of a spec's page."""
    example = example_round(spec)
    pawns = [pawn(spec, resources, colour, 0, 0, _RADIUS) for colour in range(len(spec.colours))]
    pegs = {mark: svg_writer.draw(_DISC, [peg(spec, resources, mark, 0, 0, _RADIUS)]) for mark in MARKS}
    has_strategy = proof.facts.codes <= MOST_CODES_WITH_STRATEGY
    data = {
        "rules": rule_settings(spec),
        "pawns": [svg_writer.draw(_DISC, [picture]) for picture in pawns],
        "strategy": _compact(spec, json.loads(proof.evidence["strategy.json"])) if has_strategy else None,
    }
    return Playable(
        data=data,
        pictures=pegs | _example_pictures(spec, example, resources, svg_writer),
        scripts=[_HERE / name for name in _SCRIPTS],
        style=_HERE / "game.css",
        words=partial(_words, spec),
        rules=partial(_rules, spec, example),
    )


def rule_settings(spec: Masters) -> dict[str, object]:
    """Return the part of the spec that rules.js needs."""
    return {
        "length": spec.code.length,
        "colours": len(spec.colours),
        "codeRepeats": spec.code.repeats,
        "guessRepeats": spec.guess.repeats,
        "rows": spec.rows,
        "perRow": spec.scoring.per_row,
        "uncrackedBonus": spec.scoring.uncracked_bonus,
        "wrongPegsBonus": spec.scoring.wrong_pegs_bonus,
    }


def _compact(spec: Masters, node: Mapping[str, Any]) -> list[object]:
    """Return a node of strategy.json as a pair of its guess, in colour numbers, and its branches."""
    guess = [spec.names.index(name) for name in node["guess"]]
    return [guess, {reply: _compact(spec, child) for reply, child in node["next"].items()}]


def _words(spec: Masters, text: Texts) -> dict[str, str]:
    colours = {f"colour-{colour}": colour_name(spec, text, colour) for colour in range(len(spec.colours))}
    return {**colours, "wrong": text("masters-wrong")}


def _rules(spec: Masters, example: Round, text: Texts) -> RuleSections:
    def block(rule: Rule) -> RuleBlock:
        icon = rule.key.removeprefix(PEG) if rule.key.startswith(PEG) else ""
        return RuleBlock(rule.words, rule.number, icon)

    sections: RuleSections = [(heading, list(map(block, rules))) for _, heading, rules in rule_sections(spec, text)]
    rows = [RuleBlock(text("masters-example-code"), figures=["example-0"])]
    for number, guess in enumerate(example.guesses, 1):
        sentences = explanation(spec, text, example, guess)
        rows.append(RuleBlock(" ".join(sentences), number=number, figures=[f"example-{number}"]))
    return [*sections, (text("common-example"), rows)]


def _example_pictures(spec: Masters, example: Round, resources: Resources, svg_writer: SvgWriter) -> dict[str, Drawing]:
    """Draw the example's code as `example-0`, and each guess with its pegs under the number of its row."""
    code = example.code
    plate_left = (len(code) + 0.25) * _EXAMPLE_PITCH
    box = Box(0, -_EXAMPLE_PITCH / 2, plate_left + plate_width(spec), _EXAMPLE_PITCH).grown(0.5)
    rows = [(code_frame(resources.theme, code, _EXAMPLE_PITCH), *pawn_row(spec, resources, code, _EXAMPLE_PITCH))]
    for guess in example.guesses:
        plate = Group(answer_plate(spec, resources, code, guess), plate_left)
        rows.append((*pawn_row(spec, resources, guess, _EXAMPLE_PITCH), plate))
    return {f"example-{number}": svg_writer.draw(box, shapes) for number, shapes in enumerate(rows)}
